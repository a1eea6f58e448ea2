package economy

import "github.com/denizen-sim/denizen/sim"

// declareFacets has cohorts divided by work, money and housing.
func (e *economy) declareFacets(s *sim.Schema) {
	s.Facet(sim.Facet{
		Rank: 10, Values: []string{employed: "employed", unemployed: "out of work", student: "students", retired: "retired", inactive: "not looking for work", training: "retraining"},
		Of: func(v sim.View, a sim.Agent) int { return int(e.employment.Get(v, a)) },
	})
	s.Facet(sim.Facet{Rank: 20, Values: []string{"unable to make ends meet", "short of money", "getting by", "well off"}, Of: func(v sim.View, a sim.Agent) int {
		switch spare := e.spare.Get(v, a); {
		case e.distress.Get(v, a):
			return 0
		case spare < 200*sim.Dollar:
			return 1
		case spare < 1500*sim.Dollar:
			return 2
		}
		return 3
	}})
	s.Facet(sim.Facet{
		Rank: 50, Values: []string{renter: "renting", owner: "home owners", unhoused: "in a shelter"},
		Of: func(v sim.View, a sim.Agent) int { return int(e.tenure.Get(v, a)) },
	})
	s.Facet(sim.Facet{
		Rank: 65, Values: []string{less: "spending less than usual", usual: "spending as usual", more: "spending more than usual"},
		Of: func(v sim.View, a sim.Agent) int { return int(e.spending.Get(v, a)) },
	})
}
