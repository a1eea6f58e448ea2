package main

import "github.com/denizen-sim/denizen/sim"

// System lets people plant trees.
var System = sim.SystemFunc(declare)

// planting names no planter: the engine supplies the actor.
type planting struct {
	Trees int32 `json:"trees" min:"1" max:"3"`
}

func declare(s *sim.Schema) sim.Hooks {
	// These are handles. The kernel keeps the state, so it is stored, hashed and forked.
	people := s.People
	trees := sim.Number[int32](people.Table, sim.Spec{Name: "trees", Doc: "trees that they have planted"})
	plot := s.Setting(sim.SettingSpec{Key: "garden.plot", Unit: sim.Count, Default: "10", Doc: "the most trees that one person has room for"})
	planted := s.Metric(sim.Metric{Name: "trees", Unit: sim.Count, Doc: "trees planted so far", Headline: true})

	sim.Declare(s, sim.Action[planting]{
		Name: "plant", Doc: "plant trees by your home", Safe: true,
		// Rule minds do what is offered; a model reads Doc and chooses for itself.
		Offer: func(v sim.View, a sim.Agent) (planting, sim.Urge) {
			return planting{1}, sim.Urge{PerDay: people.Openness.Get(v, a).Ratio().Times(3 * sim.Percent), Why: "wanted some shade"}
		},
		Check: func(v sim.View, a sim.Agent, p planting) error {
			if int(trees.Get(v, a)+p.Trees) > plot.Int(v) {
				return sim.Refuse("your plot has no room for that")
			}
			return nil
		},
		Apply: func(tx *sim.Tx, a sim.Agent, p planting) { trees.Add(tx, a, p.Trees) },
	})

	return sim.Hooks{
		Perceive: func(v sim.View, a sim.Agent, p *sim.Prompt) {
			p.Now("Your plot has %d trees, and room for %d.", trees.Get(v, a), plot.Int(v))
		},
		Measure: func(v sim.View, m *sim.Metrics) {
			total := sim.NewTally(v)
			for a := range v.Living() {
				total.Add(people.Zone.Get(v, a), int64(trees.Get(v, a)))
			}
			m.SetTotal(planted, total, 1)
		},
	}
}
