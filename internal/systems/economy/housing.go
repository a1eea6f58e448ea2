package economy

import "github.com/denizen-sim/denizen/sim"

const (
	leastHouseholds = 300 // in a zone; background tenants make up the rest

	smallestHome = 25 * pct // of a zone's typical home: a shared room
	largestHome  = 4 * sim.One
)

var forMove = sim.NewPurpose("economy.move")

type housing struct {
	zoneName                                     sim.Text[sim.Zone]
	usualHomes, fitHomes, households, background sim.Column[sim.Zone, int32]
	rentIndex                                    sim.Column[sim.Zone, int64] // billionths, as a short tick moves it very little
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
	e.landlords = sim.Number[sim.Cents](s.Zones, sim.Spec{Name: "landlords_balance"})
	e.homeSize = sim.Number[int32](s.People.Table, sim.Spec{Name: "home_size", Hidden: true})
	e.moved = sim.Number[int32](s.People.Table, sim.Spec{Name: "moved", Hidden: true})
	sim.Declare(s, sim.Action[removal]{
		Name: "move", Doc: "move to a home that suits your income; costs a month's rent",
		Offer: e.offerMove, Check: e.checkMove, Apply: e.applyMove,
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
	size := e.affordable(v, income, z).Times(75*pct + sim.Ratio(r.Intn(int(55*pct))))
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
		e.usualHomes.Set(tx, z, homes)
		e.fitHomes.Set(tx, z, homes)
	}
}

// moveRents raises market rents where homes are scarce and lowers them where
// they stand empty.
func (e *economy) moveRents(tx *sim.Tx, f *flows) {
	v, stock := tx.View, e.homes.Now(tx.View)
	for z := range v.Rules().Zones.Len(v) {
		e.households.Set(tx, z, f.residents[z]+e.background.Get(v, z))
		e.fitHomes.Set(tx, z, max(int32((sim.One+stock.In(z)).Of(int64(e.usualHomes.Get(v, z)))), 1))
		index := e.rentIndex.Get(v, z)
		scarcity := sim.Clamp(e.vacancy.Ratio(v)-sim.Fraction(e.vacant(v, z), e.fitHomes.Get(v, z)), -30*pct, 30*pct)
		yearly := scarcity.Times(e.rentResponse.Ratio(v)) - sim.Fraction(index-indexOne, indexOne).Times(e.rentReversion.Ratio(v))
		daily := sim.Ratio(yearly.Of(index) / 365)
		e.rentIndex.Set(tx, z, sim.Clamp(index+int64(v.PerTick(daily)), indexOne/10, indexOne*10))
	}
}

// renewLease brings a rent to the market's, once a year.
func (e *economy) renewLease(tx *sim.Tx, a sim.Agent) {
	v, old := tx.View, e.rent.Get(tx.View, a)
	rent := e.rentFor(v, e.Zone.Get(v, a), sim.Ratio(e.homeSize.Get(v, a)))
	e.rent.Set(tx, a, rent)
	if rise := sim.Fraction(rent-old, old); rise >= 3*pct {
		e.befell(tx, a, 600, "My rent went up by {$} a month.", int64(rent-old))
		e.sway(tx, a, "housing", sim.Level(min(rise, 30*pct).Of(1500)))
	}
}

func (e *economy) newRent(v sim.View, a sim.Agent, z sim.Zone) (rent sim.Cents, size sim.Ratio) {
	size = e.affordable(v, e.Income.Get(v, a), z)
	return e.rentFor(v, z, size), size
}

// offerMove looks among empty homes: often when rent is a burden, else seldom.
func (e *economy) offerMove(v sim.View, a sim.Agent) (to removal, urge sim.Urge) {
	perDay, why := pct/60, "wanted a change of home"
	squeezed := e.spare.Get(v, a) < 0 && e.rent.Get(v, a)*2 > e.Income.Get(v, a)
	if squeezed {
		perDay, why = pct/3, "could not afford the rent"
	}
	if !v.Happens(a, forMove, perDay) {
		return to, urge
	}
	r := v.Rand(a, forMove+1)
	to.Zone = sim.Zone(r.Weighted(len(v.World().Zones), func(i int) int64 { return int64(e.vacant(v, sim.Zone(i))) }))
	if to.Zone == sim.Nowhere || e.obstacleToMove(v, a, to.Zone) != "" {
		return to, urge
	}
	if rent, _ := e.newRent(v, a, to.Zone); squeezed && rent >= e.rent.Get(v, a) {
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
	rent, size := e.newRent(tx.View, a, to.Zone)
	e.Transfer(tx, a, sim.Nobody, rent)
	e.households.Add(tx, e.Zone.Get(tx.View, a), -1)
	e.households.Add(tx, to.Zone, 1)
	e.places.Settle(tx, a, to.Zone)
	e.homeSize.Set(tx, a, int32(size))
	e.rent.Set(tx, a, rent)
	e.moved.Set(tx, a, int32(tx.Tick()))
	e.chose(tx, a, 700, "I moved to a new home in {zone}.", int64(to.Zone))
}
