package economy

import (
	"math/bits"

	"github.com/denizen-sim/denizen/sim"
)

type metrics struct {
	unemploymentRate, participation, averageIncome, disposableIncome, gini, distressed sim.Metric
	occupancy, averageRent, askingRent, grossProduct, moneyTotal                       sim.Metric
}

func (m *metrics) declareMetrics(s *sim.Schema) {
	headline := func(name string, unit sim.Unit, doc string) sim.Metric {
		return s.Metric(sim.Metric{Name: name, Unit: unit, Doc: doc, Headline: true})
	}
	other := func(name string, unit sim.Unit, doc string) sim.Metric {
		return s.Metric(sim.Metric{Name: name, Unit: unit, Doc: doc})
	}
	m.unemploymentRate = headline("unemployment_rate", sim.Share, "unemployed ÷ (employed + unemployed)")
	m.averageIncome = headline("average_income", sim.Dollars, "mean income a month before tax, benefits included")
	m.occupancy = headline("housing_occupancy", sim.Share, "homes lived in ÷ homes fit to live in")
	m.grossProduct = headline("gdp", sim.Dollars, "employers' output plus rents, a month")
	m.gini = headline("gini", sim.Factor, "Gini coefficient of income after tax")
	m.distressed = headline("distress_rate", sim.Share, "people unhoused, behind on rent, or short each month with under a month's needs saved")
	m.participation = other("participation_rate", sim.Share, "(employed + unemployed) ÷ people")
	m.disposableIncome = other("disposable_income", sim.Dollars, "mean income a month after tax")
	m.averageRent = headline("average_rent", sim.Dollars, "mean rent a month for each adult renter; those who share a home split it")
	m.askingRent = other("market_rent", sim.Dollars, "what a typical home costs a new tenant, averaged over people")
	m.moneyTotal = other("money_total", sim.Dollars, "the sum of every balance, the outside world's included; it never changes")
}

func (e *economy) measure(v sim.View, m *sim.Metrics) {
	tally := func() sim.Tally { return sim.NewTally(v) }
	people, force, jobless, distressed := tally(), tally(), tally(), tally()
	income, disposable, rent, asking, output, homes, lived := tally(), tally(), tally(), tally(), tally(), tally(), tally()
	spreads, terms, savings := make([]spread, len(people)), e.terms.Get(v), sim.Cents(0)
	zones, yearAgo := make([]census, len(v.World().Zones)), int32(max(v.Tick()-v.Ticks(sim.Year), 0))
	tenants, theirRent := tally(), tally()
	for a := range e.Len(v) {
		if savings += e.savings.Get(v, a); !v.Present(a) {
			continue
		}
		z, gross := e.Zone.Get(v, a), e.Income.Get(v, a)
		people.Add(z, 1)
		e.countIn(&zones[z], v, a, terms, yearAgo)
		switch e.employment.Get(v, a) {
		case unemployed:
			jobless.Add(z, 1)
			fallthrough
		case employed:
			force.Add(z, 1)
		}
		if e.distress.Get(v, a) {
			distressed.Add(z, 1)
		}
		b := e.budget(v, a, terms)
		net := b.income() - b.tax
		income.Add(z, int64(gross))
		disposable.Add(z, int64(net))
		rent.Add(z, int64(b.rent))
		spreads[0].add(net)
		spreads[z+1].add(net)
	}
	for z := range v.Rules().Zones.Len(v) {
		asking.Add(z, int64(e.marketRent(v, z))*people.In(z))
		output.Add(z, rent.In(z))
		tenants.Add(z, zones[z].renters)
		theirRent.Add(z, zones[z].rent)
		homes.Add(z, int64(e.fitHomes.Get(v, z)))
		lived.Add(z, int64(min(e.households.Get(v, z), e.fitHomes.Get(v, z))))
	}
	for firm := range firmCount(v) {
		output.Add(firm.zone(), int64(e.output.Get(v, firm)))
	}
	const dollar = int64(sim.Dollar)
	m.SetMean(e.unemploymentRate, jobless, force, 1)
	m.SetMean(e.participation, force, people, 1)
	m.SetMean(e.distressed, distressed, people, 1)
	m.SetMean(e.averageIncome, income, people, dollar)
	m.SetMean(e.disposableIncome, disposable, people, dollar)
	m.SetMean(e.averageRent, theirRent, tenants, dollar)
	m.SetMean(e.askingRent, asking, people, dollar)
	m.SetMean(e.occupancy, lived, homes, 1)
	e.setScaled(v, m, e.grossProduct, output, dollar)
	for i := range spreads {
		m.Set(e.gini, sim.Zone(i-1), spreads[i].gini())
	}
	e.reportPlanning(v, m, zones)
	m.Set(e.moneyTotal, sim.Nowhere, (savings + e.institutions(v)).Dollars())
}

// spread groups incomes into bands 1/32 of their size wide, so that a Gini
// coefficient needs no sort. Grouping lowers it by less than 0.001.
type spread [32 * 32]struct{ people, income int64 }

func (s *spread) add(income sim.Cents) {
	dollars := uint64(sim.Clamp(income/sim.Dollar, 0, 1<<34))
	shift := max(bits.Len64(dollars)-6, 0)
	band := &s[shift*32+int(dollars>>shift)]
	band.people, band.income = band.people+1, band.income+int64(income)
}

func (s *spread) gini() float64 {
	var people, below int64
	var area float64
	for _, band := range s {
		area += float64(float64(band.people) * float64(2*below+band.income)) // the conversion forbids a fused add
		people, below = people+band.people, below+band.income
	}
	if below <= 0 {
		return 0
	}
	return 1 - area/float64(float64(people)*float64(below))
}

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
