package engine

import (
	"fmt"
	"sort"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// RecalledBy lists the memories that were in the prompt of an agent's decision,
// if that is in hand. They have their ids and scores, but no tick or text.
func (d *decisions) RecalledBy(v sim.View, a sim.Agent) []sim.Recalled {
	rows := int(d.log.Len(v))
	row := sort.Search(rows, func(i int) bool { return d.agent.Get(v, sim.Row(i)) >= a })
	if row == rows || d.agent.Get(v, sim.Row(row)) != a {
		return nil
	}
	return ParseRecalled(d.recalled.Get(v, sim.Row(row)))
}

// ParseRecalled reads a cell of the decisions log's recalled column.
func ParseRecalled(cell string) (recalled []sim.Recalled) {
	for line := range strings.Lines(cell) {
		var r sim.Recalled
		if _, err := fmt.Sscanf(line, recalledForm, &r.ID, &r.Relevance, &r.Recency, &r.Importance, &r.News); err == nil {
			recalled = append(recalled, r)
		}
	}
	return recalled
}

// recalledForm is a line of the recalled column: id, relevance, recency, importance and news.
const recalledForm = "%d %d %d %d %t\n"

func spellRecalled(all []sim.Recalled) string {
	lines := make([]byte, 0, 32*len(all))
	for _, r := range all {
		lines = fmt.Appendf(lines, recalledForm, r.ID, r.Relevance, r.Recency, r.Importance, r.News)
	}
	return string(lines)
}
