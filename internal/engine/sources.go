package engine

import "github.com/denizen-sim/denizen/sim"

// AddSources adds the decisions that are in hand to a count by source.
func (d *decisions) AddSources(v sim.View, total map[string]int) {
	counts := map[string]int{}
	d.countSources(v, counts)
	for source, n := range counts {
		total[source] += n
	}
}
