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

// The draws below are how anyone would go about an action, whether rules or their cohort chose it.

// drawLoan covers a month's rent and any arrears.
func (e *economy) drawLoan(v sim.View, a sim.Agent) (loan, bool) {
	sum := min(e.arrears.Get(v, a)+e.rent.Get(v, a), e.creditLeft(v, a)) / (50 * sim.Dollar) * (50 * sim.Dollar)
	return loan{sum}, sum >= 200*sim.Dollar
}

func (e *economy) drawGift(v sim.View, a sim.Agent) (gift, bool) {
	if e.ties == nil {
		return gift{}, false
	}
	r := v.Rand(a, forGift+1)
	friend := e.ties.Pick(v, a, &r)
	return gift{friend, min(e.savings.Get(v, a)/20, 500*sim.Dollar) / (10 * sim.Dollar) * (10 * sim.Dollar)}, friend != sim.Nobody
}

// drawCourse aims at a sector that is hiring.
func (e *economy) drawCourse(v sim.View, a sim.Agent) (course, bool) {
	r, workplace := v.Rand(a, forCourse+1), firm(e.employer.Get(v, a)).zone()
	return course{r.Weighted(len(sectors), func(i int) int64 {
		firm := firmOf(workplace, i)
		return max(int64(e.want.Get(v, firm)-e.headcount(v, firm).times(90*pct)), 1)
	})}, true
}

// drawMove looks among empty homes.
func (e *economy) drawMove(v sim.View, a sim.Agent) (to removal, can bool) {
	r := v.Rand(a, forMove+1)
	to.Zone = sim.Zone(r.Weighted(len(v.World().Zones), func(i int) int64 { return int64(e.vacant(v, sim.Zone(i))) }))
	return to, to.Zone != sim.Nowhere && e.obstacleToMove(v, a, to.Zone) == ""
}
