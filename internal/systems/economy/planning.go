package economy

import "github.com/denizen-sim/denizen/sim"

// planning is the metrics of housing, travel and the city's budget.
type planning struct {
	burden, burdened, renting, behind, evictionRate, displacement, unhousedRate, mobility sim.Metric
	homeCount, rentalHomes, householdCount, landlordIncome                                sim.Metric
	ridership, transitShare, commuteMinutes, fareRevenue                                  sim.Metric
	cityRevenue, citySpending, cityBudget, cityBalance                                    sim.Metric
}

func (p *planning) declarePlanning(s *sim.Schema) {
	metric := func(name string, unit sim.Unit, doc string) sim.Metric {
		return s.Metric(sim.Metric{Name: name, Unit: unit, Doc: doc, Headline: name == "rent_burden" || name == "transit_ridership"})
	}
	p.burden = metric("rent_burden", sim.Share, "renters' rent ÷ their income before tax")
	p.burdened = metric("rent_burdened_rate", sim.Share, "renters who pay over 30% of their income")
	p.renting = metric("renter_share", sim.Share, "renters ÷ people")
	p.behind = metric("arrears_rate", sim.Share, "renters who are behind on rent")
	p.evictionRate = metric("eviction_rate", sim.Share, "people evicted in the past year ÷ those who own no home")
	p.displacement = metric("displacement_rate", sim.Share, "people forced from a home in the past year: evicted, foreclosed on, sold up or priced out")
	p.unhousedRate = metric("unhoused_rate", sim.Share, "people in the city's shelter")
	p.mobility = metric("renter_mobility", sim.Share, "renters who moved in the past year, by choice or not")
	p.homeCount = metric("homes", sim.Count, "adults' homes fit to live in, less background tenants' share")
	p.rentalHomes = metric("rental_homes", sim.Count, "adults' homes that are let or to let; two who share a flat count as two")
	p.landlordIncome = metric("landlord_income", sim.Dollars, "all the rent that landlords charge, a month")
	p.householdCount = metric("households", sim.Count, "the households that the people stand for")
	p.ridership = metric("transit_ridership", sim.Count, "trips to and from work by transit, a month")
	p.transitShare = metric("transit_share", sim.Share, "workers who go by transit")
	p.commuteMinutes = metric("commute_minutes", sim.Factor, "workers' mean time to work, one way")
	p.fareRevenue = metric("fare_revenue", sim.Dollars, "fares taken, a month")
	p.cityRevenue = metric("city_revenue", sim.Dollars, "income tax, property tax and fares, a month")
	p.citySpending = metric("city_spending", sim.Dollars, "benefits, transit, shelter and services, a month")
	p.cityBudget = metric("city_budget", sim.Dollars, "the city's revenue less its spending, a month")
	p.cityBalance = metric("city_balance", sim.Dollars, "the city's surpluses less its deficits since the start")
}

// census counts the people of one zone.
type census struct {
	people, owners, renters, unhoused, households                  int64 // households in millionths
	rent, income, burdened, behind, evicted, displaced, newTenants int64
	workers, riders, seconds                                       int64
}

func (e *economy) countIn(c *census, v sim.View, a sim.Agent, t *terms, yearAgo int32) {
	c.people++
	c.households += int64(e.householdShare(v, a))
	switch e.tenure.Get(v, a) {
	case owner:
		c.owners++
	case unhoused:
		c.unhoused++
	case renter:
		rent, income := int64(e.rent.Get(v, a)), int64(e.Income.Get(v, a))
		c.renters, c.rent, c.income = c.renters+1, c.rent+rent, c.income+income
		c.burdened += one(10*rent > 3*income)
		c.behind += one(e.arrears.Get(v, a) > 0)
		c.newTenants += one(e.moved.Get(v, a) > yearAgo)
	}
	if e.displacedAt.Get(v, a) > yearAgo {
		c.displaced++
		c.evicted += one(e.displacedBy.Get(v, a) == evicted)
	}
	if e.employment.Get(v, a) == employed {
		by := e.mode.Get(v, a)
		seconds, _ := e.tripTime(v, a, by, t)
		c.workers, c.riders, c.seconds = c.workers+1, c.riders+one(by == transit), c.seconds+seconds
	}
}

func one(so bool) int64 {
	if so {
		return 1
	}
	return 0
}

func (e *economy) reportPlanning(v sim.View, m *sim.Metrics, zones []census) {
	tally := func(of func(sim.Zone, *census) int64) sim.Tally {
		t := sim.NewTally(v)
		for z := range zones {
			t.Add(sim.Zone(z), of(sim.Zone(z), &zones[z]))
		}
		return t
	}
	share := func(metric sim.Metric, of func(*census) (part, whole int64)) {
		parts := tally(func(_ sim.Zone, c *census) int64 { part, _ := of(c); return part })
		m.SetMean(metric, parts, tally(func(_ sim.Zone, c *census) int64 { _, whole := of(c); return whole }), 1)
	}
	share(e.burden, func(c *census) (int64, int64) { return min(c.rent, c.income), c.income })
	share(e.burdened, func(c *census) (int64, int64) { return c.burdened, c.renters })
	share(e.renting, func(c *census) (int64, int64) { return c.renters, c.people })
	share(e.behind, func(c *census) (int64, int64) { return c.behind, c.renters })
	share(e.evictionRate, func(c *census) (int64, int64) { return c.evicted, c.people - c.owners })
	share(e.displacement, func(c *census) (int64, int64) { return c.displaced, c.people })
	share(e.unhousedRate, func(c *census) (int64, int64) { return c.unhoused, c.people })
	share(e.mobility, func(c *census) (int64, int64) { return c.newTenants, c.renters })
	share(e.transitShare, func(c *census) (int64, int64) { return c.riders, c.workers })
	share(e.commuteMinutes, func(c *census) (int64, int64) { return c.seconds, 60 * c.workers })

	homes := func(z sim.Zone, _ *census) int64 { return e.sampled.Get(v, z).Of(int64(e.fitHomes.Get(v, z))) }
	e.setScaled(v, m, e.homeCount, tally(homes), 1)
	e.setScaled(v, m, e.rentalHomes, tally(func(z sim.Zone, c *census) int64 {
		return max(homes(z, c)-c.owners-int64(e.withdrawn.Get(v, z)), 0)
	}), 1)
	e.setScaled(v, m, e.householdCount, tally(func(_ sim.Zone, c *census) int64 { return c.households }), int64(sim.One))
	e.setScaled(v, m, e.landlordIncome, tally(func(_ sim.Zone, c *census) int64 { return c.rent }), int64(sim.Dollar))
	e.setScaled(v, m, e.ridership, tally(func(_ sim.Zone, c *census) int64 { return c.riders * tripsAMonth }), 1)

	var revenue, spending sim.Cents
	for l := range lines {
		if l < benefits {
			revenue += e.monthly.Get(v, l)
		} else {
			spending -= e.monthly.Get(v, l)
		}
	}
	total := func(metric sim.Metric, amount sim.Cents) { m.Set(metric, sim.Nowhere, amount.Dollars()*e.scaling(v)) }
	total(e.fareRevenue, e.monthly.Get(v, fares))
	total(e.cityRevenue, revenue)
	total(e.citySpending, spending)
	total(e.cityBudget, revenue-spending)
	total(e.cityBalance, e.balance.Get(v, city))
}

// setScaled reports a total for the real city that the people are a sample of.
func (e *economy) setScaled(v sim.View, m *sim.Metrics, metric sim.Metric, sum sim.Tally, unit int64) {
	for z := sim.Nowhere; int(z) < len(v.World().Zones); z++ {
		m.Set(metric, z, float64(sum.In(z))/float64(unit)*e.scaling(v))
	}
}

// scaling is how many real people each simulated one stands for.
func (e *economy) scaling(v sim.View) float64 {
	if actual, drawn := e.realHouseholds.Int(v), e.firstHouseholds.Get(v, 0); actual > 0 && drawn > 0 {
		return float64(actual) / drawn.Float()
	}
	if actual, drawn := e.realAdults.Int(v), e.firstAdults.Get(v, 0); actual > 0 && drawn > 0 {
		return float64(actual) / float64(drawn)
	}
	return 1
}

// householdShare is the part of a household that an adult makes up.
func (e *economy) householdShare(v sim.View, a sim.Agent) sim.Ratio {
	const usualAdults = 196 * pct // in a sample of the 2011 ACS
	if adults := e.adults.Get(v, a); adults > 0 {
		return sim.One / sim.Ratio(adults)
	}
	return sim.One * sim.One / usualAdults
}
