// Mind gives one person in twenty a mind written in Go: a grumbler, who
// complains aloud when in low spirits.
//
//	go run ./examples/mind run examples/mind/world.yaml
package main

import (
	"github.com/denizen-sim/denizen/cli"
	"github.com/denizen-sim/denizen/sim"
)

func main() {
	cli.Main(sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		s.Mind("grumbler", grumble)
		return sim.Hooks{}
	}))
}

var forComplaint = sim.NewPurpose("grumbler.complaint")

// grumble must depend on nothing but the view, its keyed draws and what it asks
// through th, or the run will not replay.
func grumble(th sim.Thinker, a sim.Agent) (sim.Decision, error) {
	v := th.View()
	if v.Rules().People.Mood.Get(v, a) >= sim.Full/5 {
		return sim.Decision{Thought: "It could be worse."}, nil
	}
	complaints, r := []string{"The rent is too high.", "The buses never come."}, v.Rand(a, forComplaint)
	say, err := v.Deed(a, "say", sim.Args{"words": complaints[r.Intn(len(complaints))]})
	return sim.Decision{Thought: "Someone should hear about this.", Actions: []sim.Deed{say}}, err
}
