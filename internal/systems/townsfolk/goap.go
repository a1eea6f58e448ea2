package townsfolk

import (
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// facts are what is true of someone, as far as planning goes.
type facts uint16

const (
	hasFood facts = 1 << iota
	hasCash
	hasSupplies
	fed
	rested
	earned
	cheered
	amused
	mended
	sheltered
)

// An operator is something to do, with what it needs and what it makes true.
type operator struct {
	name         string
	needs, gives facts
	effort       int // in minutes, besides the way there
	at           sim.LatLon
	sim.Pursuit
}

// search finds the cheapest steps from what is true to a goal, or nil if there
// are none. The way from one step's place to the next counts in the cost.
func search(from sim.LatLon, known, goal facts, operators []operator) []operator {
	const metresAMinute = 80
	type node struct {
		known facts
		at    sim.LatLon
		cost  int
		steps []operator
	}
	for open := []node{{known: known, at: from}}; len(open) > 0; {
		i := 0
		for j := range open {
			if open[j].cost < open[i].cost {
				i = j
			}
		}
		n := open[i]
		if open = slices.Delete(open, i, i+1); n.known&goal == goal {
			return n.steps
		}
		for _, o := range operators {
			// Each step must make something new true, so the search ends.
			if n.known&o.needs == o.needs && o.gives&^n.known != 0 {
				open = append(open, node{n.known | o.gives, o.at, n.cost + o.effort + n.at.Metres(o.at)/metresAMinute, append(slices.Clip(n.steps), o)})
			}
		}
	}
	return nil
}
