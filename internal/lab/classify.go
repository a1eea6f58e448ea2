package lab

import (
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// Bands sorts people by age, income or a trait into the groups that comparisons
// use. It is nil for any other attribute.
func Bands(v sim.View, attribute string) (order []string, label func(sim.Agent) string) {
	all := groupings(v)
	if i := slices.IndexFunc(all, func(g grouping) bool { return strings.TrimSuffix(g.attribute, " band") == attribute && g.order != nil }); i >= 0 {
		return all[i].order, all[i].label
	}
	return nil, nil
}
