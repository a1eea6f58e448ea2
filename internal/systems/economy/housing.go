package economy

import "github.com/denizen-sim/denizen/sim"

const (
	leastHouseholds = 300 // in a zone; background tenants make up the rest

	smallestHome = 25 * pct // of a zone's typical home: a shared room
	largestHome  = 4 * sim.One

	buyersMonths = 12 // of the new home's cost: a renter who moves with this much saved buys
)

var forMove = sim.NewPurpose("economy.move")

type housing struct {
	zoneName                                     sim.Text[sim.Zone]
	usualHomes, fitHomes, households, background sim.Column[sim.Zone, int32]
	withdrawn                                    sim.Column[sim.Zone, int32]     // homes sold out of letting because of a cap
	rentIndex, trend, built                      sim.Column[sim.Zone, int64]     // billionths, as a short tick moves them very little
	sampled                                      sim.Column[sim.Zone, sim.Ratio] // the share of its first households that were not background
	landlords                                    sim.Column[sim.Zone, sim.Cents]
	homeSize                                     sim.Column[sim.Agent, int32] // a Ratio
	moved                                        sim.Column[sim.Agent, int32] // a tick
}

const indexOne = 1000 * int64(sim.One)

type removal struct {
	Zone sim.Zone `json:"zone"`
}

func (e *economy) declareHousing(s *sim.Schema) {
	e.zoneName = sim.NewText(s.Zones, sim.Spec{Name: "name"})
	e.fitHomes = sim.Number[int32](s.Zones, sim.Spec{Name: "homes"})
	e.households = sim.Number[int32](s.Zones, sim.Spec{Name: "households"})
	e.background = sim.Number[int32](s.Zones, sim.Spec{Name: "background_households"})
	e.usualHomes = sim.Number[int32](s.Zones, sim.Spec{Name: "usual_homes", Hidden: true})
	e.rentIndex = sim.Number[int64](s.Zones, sim.Spec{Name: "rent_index", Initial: indexOne, Hidden: true})
	e.trend = sim.Number[int64](s.Zones, sim.Spec{Name: "rent_trend", Initial: indexOne, Hidden: true})
	e.built = sim.Number[int64](s.Zones, sim.Spec{Name: "built", Hidden: true})
	e.withdrawn = sim.Number[int32](s.Zones, sim.Spec{Name: "homes_withdrawn"})
	e.sampled = sim.Number[sim.Ratio](s.Zones, sim.Spec{Name: "sampled", Hidden: true})
	e.landlords = sim.Number[sim.Cents](s.Zones, sim.Spec{Name: "landlords_balance"})
	e.homeSize = sim.Number[int32](s.People.Table, sim.Spec{Name: "home_size", Hidden: true})
	e.moved = sim.Number[int32](s.People.Table, sim.Spec{Name: "moved", Hidden: true})
	sim.Declare(s, sim.Action[removal]{
		Name: "move", Doc: "move to a home that suits your income; costs a month's rent",
		Offer: e.offerMove, Draw: e.drawMove, Check: e.checkMove, Apply: e.applyMove,
	})
}

// marketRent is what a zone's typical home would cost a new tenant.
func (e *economy) marketRent(v sim.View, z sim.Zone) sim.Cents {
	return v.World().Zones[z].Rent.Times(sim.Ratio(e.rentIndex.Get(v, z) / 1000))
}

func (e *economy) vacant(v sim.View, z sim.Zone) int32 {
	return e.fitHomes.Get(v, z) - e.households.Get(v, z)
}

// affordable is the size of home that an income would choose at a zone's usual
// rents, meeting the zone halfway: dear zones cost more for the same income.
func (e *economy) affordable(v sim.View, income sim.Cents, z sim.Zone) sim.Ratio {
	var average sim.Cents
	zones := v.World().Zones
	for i := range zones {
		average += zones[i].Rent / sim.Cents(len(zones))
	}
	return sim.Clamp(sim.Fraction(income.Times(e.rentShare.Ratio(v)), (zones[z].Rent+average)/2), smallestHome, largestHome)
}

func (e *economy) fitHome(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v, z, r := tx.View, e.Zone.Get(tx.View, a), tx.Rand(a, forMove)
	b := e.budget(v, a, e.terms.Get(v))
	income := b.income()
	if e.employment.Get(v, a) == unemployed {
		income = max(income, e.wage.Get(v, a)) // they took the home when they had work
	}
	if !given.Gives(e.tenure) && !given.Gives(e.rent) {
		e.tenure.Set(tx, a, e.drawTenure(v, a, income))
	}
	if e.tenure.Get(v, a) == unhoused {
		e.rent.Set(tx, a, 0)
		return
	}
	size := e.affordable(v, income, z).Times(75*pct + sim.Ratio(r.Intn(int(50*pct))))
	if given.Gives(e.rent) {
		size = min(sim.Fraction(e.rent.Get(v, a), e.marketRent(v, z)), 2000*sim.One)
	}
	e.homeSize.Set(tx, a, int32(size))
	sim.Fill(tx, given, e.rent, a, e.rentFor(v, z, size))
}

func (e *economy) rentFor(v sim.View, z sim.Zone, size sim.Ratio) sim.Cents {
	return (e.marketRent(v, z).Times(size) + sim.Dollar/2) / sim.Dollar * sim.Dollar
}

func (e *economy) openHousing(tx *sim.Tx, f *flows) {
	v := tx.View
	for z := range v.Rules().Zones.Len(v) {
		households := max(f.residents[z], leastHouseholds)
		homes := int32(sim.Fraction(sim.One, sim.One-e.vacancy.Ratio(v)).Of(2*int64(households))+1) / 2
		e.zoneName.Set(tx, z, v.World().ZoneName(z))
		e.background.Set(tx, z, households-f.residents[z])
		e.households.Set(tx, z, households)
		e.sampled.Set(tx, z, sim.Fraction(f.residents[z], households))
		e.usualHomes.Set(tx, z, homes)
		e.fitHomes.Set(tx, z, homes)
	}
}

// moveRents raises market rents where homes are scarce and lowers them where
// they stand empty. Builders follow, over about a year, and never pull down.
func (e *economy) moveRents(tx *sim.Tx, f *flows) {
	const newcomers = 25 * pct // of those who buy a withdrawn home; the rest leave another empty
	v, stock := tx.View, e.homes.Now(tx.View)
	inTick := func(yearly sim.Ratio, of int64) int64 { return int64(v.PerTick(sim.Ratio(yearly.Of(of) / 365))) }
	for z := range v.Rules().Zones.Len(v) {
		index, trend, built := e.rentIndex.Get(v, z), e.trend.Get(v, z), e.built.Get(v, z)
		e.built.Add(tx, z, inTick(sim.One, max(e.supplyElasticity.Ratio(v).Of(index-indexOne)-built, 0)))
		e.households.Set(tx, z, f.residents[z]+e.background.Get(v, z)+int32(newcomers.Of(int64(e.withdrawn.Get(v, z)))))
		e.fitHomes.Set(tx, z, max(int32((sim.One+stock.In(z)+sim.Ratio(built/1000)).Of(int64(e.usualHomes.Get(v, z)))), 1))

		scarcity := sim.Clamp(e.vacancy.Ratio(v)-sim.Fraction(e.vacant(v, z), e.fitHomes.Get(v, z)), -30*pct, 30*pct)
		yearly := e.rentTrend.Ratio(v) + scarcity.Times(e.rentResponse.Ratio(v)) - sim.Fraction(index-trend, trend).Times(e.rentReversion.Ratio(v))
		e.rentIndex.Set(tx, z, sim.Clamp(index+inTick(yearly, index), indexOne/10, indexOne*10))
		e.trend.Set(tx, z, min(trend+inTick(e.rentTrend.Ratio(v), trend), indexOne*10))
	}
}

func (e *economy) newRent(v sim.View, a sim.Agent, z sim.Zone) (rent sim.Cents, size sim.Ratio) {
	size = e.affordable(v, e.Income.Get(v, a), z)
	return e.rentFor(v, z, size), size
}

// squeezed is true of someone whom housing leaves short, with little to fall back on.
func (e *economy) squeezed(v sim.View, a sim.Agent) bool {
	return e.spare.Get(v, a) < 0 && e.rent.Get(v, a)*2 > e.Income.Get(v, a) && e.savings.Get(v, a) < 3*e.rent.Get(v, a)
}

// offerMove looks among empty homes: often when rent is a burden, else seldom,
// and less still on a lease that is below the market.
func (e *economy) offerMove(v sim.View, a sim.Agent) (to removal, urge sim.Urge) {
	perDay, why := pct/100, "wanted a change of home"
	held, squeezed := e.tenure.Get(v, a), e.squeezed(v, a)
	switch {
	case held == unhoused:
		perDay, why = 5*pct, "could afford a home again"
	case squeezed:
		perDay, why = pct/3, "could not afford their home"
	case held == renter:
		perDay = pct / 25
	}
	if !v.Happens(a, forMove, perDay) {
		return to, urge
	}
	if stay := v.Rand(a, forMove+2); held == renter && !squeezed && stay.Chance(e.discount(v, a).Times(e.lockIn.Ratio(v))) {
		return to, urge
	}
	to, can := e.drawMove(v, a)
	if !can {
		return to, urge
	}
	if rent, _ := e.newRent(v, a, to.Zone); squeezed && rent >= e.rent.Get(v, a) || held == unhoused && rent > e.spare.Get(v, a) {
		return to, urge
	}
	return to, sim.Urge{PerDay: sim.Surely, Why: why}
}

func (e *economy) obstacleToMove(v sim.View, a sim.Agent, z sim.Zone) string {
	rent, _ := e.newRent(v, a, z)
	switch moved := int(e.moved.Get(v, a)); {
	case moved > 0 && v.Tick()-moved < v.Ticks(3*sim.Month):
		return "you have only just moved"
	case e.vacant(v, z) <= 0:
		return "there are no homes to be had there"
	case e.savings.Get(v, a) < rent:
		return "you have not the money for the move"
	}
	return ""
}

func (e *economy) checkMove(v sim.View, a sim.Agent, to removal) error {
	if obstacle := e.obstacleToMove(v, a, to.Zone); obstacle != "" {
		return &sim.Refusal{Reason: obstacle}
	}
	return nil
}

func (e *economy) applyMove(tx *sim.Tx, a sim.Agent, to removal) {
	v, next := tx.View, renter
	rent, _ := e.newRent(v, a, to.Zone)
	switch {
	case e.squeezed(v, a) && rent < e.rent.Get(v, a):
		e.markDisplaced(tx, a, pricedOut)
	case e.tenure.Get(v, a) == owner, e.tenure.Get(v, a) == renter && e.savings.Get(v, a) >= buyersMonths*rent:
		next = owner
	}
	e.Transfer(tx, a, sim.Nobody, rent)
	e.rehouse(tx, a, to.Zone, next)
	e.chose(tx, a, 700, "I moved to a new home in {zone}.", int64(to.Zone))
}

func (e *economy) rehouse(tx *sim.Tx, a sim.Agent, z sim.Zone, as tenure) {
	v := tx.View
	rent, size := e.newRent(v, a, z)
	if e.tenure.Get(v, a) != unhoused {
		e.households.Add(tx, e.Zone.Get(v, a), -1)
	}
	e.households.Add(tx, z, 1)
	e.places.Settle(tx, a, z)
	e.tenure.Set(tx, a, as)
	e.homeSize.Set(tx, a, int32(size))
	e.rent.Set(tx, a, rent)
	e.moved.Set(tx, a, int32(tx.Tick()))
}

// drawMove looks among empty homes.
func (e *economy) drawMove(v sim.View, a sim.Agent) (to removal, can bool) {
	r := v.Rand(a, forMove+1)
	to.Zone = sim.Zone(r.Weighted(len(v.World().Zones), func(i int) int64 { return int64(e.vacant(v, sim.Zone(i))) }))
	return to, to.Zone != sim.Nowhere && e.obstacleToMove(v, a, to.Zone) == ""
}
