package people

import "github.com/denizen-sim/denizen/sim"

type attempt struct {
	What string `json:"what" min:"1" max:"200"`
}

// Attempts lets people try what no other action covers. It goes last in a world,
// as models otherwise take it in place of the action that fits.
var Attempts = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	var memories sim.Memories
	var ties sim.Ties // nil if the world has none
	sim.Need(s, &memories)
	sim.Want(s, &ties)
	sim.Declare(s, sim.Action[attempt]{
		Name: "attempt", Doc: "try anything that no other action covers; others may see it",
		Apply: func(tx *sim.Tx, a sim.Agent, try attempt) {
			what := sim.Quote(try.What)
			memories.Remember(tx, a, sim.Memory{Kind: sim.Choice, Importance: 400, Text: "I set out to do this: " + what})
			if ties == nil {
				return
			}
			for _, witness := range ties.Witnesses(tx.View, a) {
				memories.Remember(tx, witness, sim.Memory{Kind: sim.Observation, Importance: 300, Attention: sim.News, Text: "I saw " + tx.Name(a) + " try this: " + what})
			}
		},
	})
	return sim.Hooks{}
})
