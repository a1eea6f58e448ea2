package economy

import "github.com/denizen-sim/denizen/sim"

// declareBases covers the metrics that rise with one attribute of each person.
func (e *economy) declareBases(s *sim.Schema) {
	s.Basis(sim.Basis{Attribute: "employment", Value: "unemployed"}, e.unemploymentRate)
	s.Basis(sim.Basis{Attribute: "income"}, e.averageIncome, e.disposableIncome)
	s.Basis(sim.Basis{Attribute: "rent"}, e.averageRent, e.burden, e.burdened)
	s.Basis(sim.Basis{Attribute: "arrears"}, e.behind)
	s.Basis(sim.Basis{Attribute: "distress", Value: "true"}, e.distressed)
	s.Basis(sim.Basis{Attribute: "tenure", Value: "renter"}, e.renting)
	s.Basis(sim.Basis{Attribute: "tenure", Value: "unhoused"}, e.unhousedRate)
	s.Basis(sim.Basis{Attribute: "commute", Value: "transit"}, e.transitShare, e.ridership)
}
