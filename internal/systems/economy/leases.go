package economy

import "github.com/denizen-sim/denizen/sim"

type tenure int8

const (
	renter tenure = iota
	owner
	unhoused // in the city's shelter
)

var tenures = []string{"renter", "owner", "unhoused"}

// upheaval is what forced someone out of a home.
type upheaval int8

const (
	undisturbed upheaval = iota
	pricedOut
	soldUp
	evicted
	foreclosed
)

var upheavals = []string{"none", "rent", "sale", "eviction", "foreclosure"}

const noCap = sim.One

var (
	forTenure   = sim.NewPurpose("economy.tenure")
	forLease    = sim.NewPurpose("economy.lease")
	forEviction = sim.NewPurpose("economy.eviction")
)

type leases struct {
	tenure      sim.Column[sim.Agent, tenure]
	displacedBy sim.Column[sim.Agent, upheaval]
	displacedAt sim.Column[sim.Agent, int32] // a tick

	maxIncrease                                    sim.Lever[sim.Ratio]
	ownership, inflation, askSpread, lockIn        sim.Setting
	sales, saleResponse, arrearsMonths, evictSpeed sim.Setting
}

func (l *leases) declareLeases(s *sim.Schema) {
	t := s.People.Table
	l.tenure = sim.Number[tenure](t, sim.Spec{Name: "tenure", Labels: tenures, Input: sim.AtArrival})
	l.displacedBy = sim.Number[upheaval](t, sim.Spec{Name: "displaced_by", Doc: "what last forced them out of a home", Labels: upheavals})
	l.displacedAt = sim.Number[int32](t, sim.Spec{Name: "displaced_at", Hidden: true})
	l.maxIncrease = sim.NewLever[sim.Ratio](s, sim.OnPeople, sim.SettingSpec{
		Key: "max_increase", Unit: sim.Percentage, Default: "100", Doc: "the most that a sitting tenant's rent may rise in a year, inflation included; 100 is no cap",
	})
	l.inflation = s.Setting(sim.SettingSpec{
		Key: "economy.inflation", Unit: sim.Percentage, Default: "2.5", Min: "-20", Plausible: "1 to 4",
		Doc: "the rise in prices a year; the books are in constant dollars, so it only wears down rents that are held",
	})
	l.ownership = parameter(s, "ownership", sim.Percentage, "55", "35 to 70", "the share of generated adults in a home that their household owns", "")
	l.askSpread = parameter(s, "ask_spread", sim.Percentage, "4", "2 to 8", "how far a landlord's asking rent strays from the market's (one deviation)", "")
	l.lockIn = parameter(s, "lock_in", sim.Factor, "3", "1 to 5", "percent fewer chosen moves for each percent that a lease is below the market", "")
	l.sales = parameter(s, "sales", sim.Percentage, "1", "0.5 to 3", "the share of leases that end in a sale each year, with no cap", "")
	l.saleResponse = parameter(s, "sale_response", sim.Factor, "0.2", "0.05 to 0.5", "points added to that for each percent of the asking rent that a cap denies", "")
	l.arrearsMonths = parameter(s, "eviction_months", sim.Factor, "2", "1 to 4", "months of unpaid rent at which an eviction begins", "")
	l.evictSpeed = parameter(s, "eviction_speed", sim.Percentage, "2", "1 to 5", "the chance a day that it is then carried out", "")
}

// ownersByAge is the percentage of adults in owned homes, up to each age, in a
// sample of the 2011 ACS whose overall share is ownersInSample.
var ownersByAge = []struct{ below, percent int16 }{{25, 51}, {35, 46}, {45, 64}, {55, 77}, {65, 80}, {200, 81}}

const ownersInSample = 67 * pct

func (e *economy) drawTenure(v sim.View, a sim.Agent, income sim.Cents) tenure {
	const middling = 2500 * sim.Dollar
	band, r := 0, v.Rand(a, forTenure)
	for e.Age.Get(v, a) >= ownersByAge[band].below {
		band++
	}
	byAge := sim.Fraction(sim.Ratio(ownersByAge[band].percent)*pct, ownersInSample)
	if r.Chance(e.ownership.Ratio(v).Times(byAge).Times(sim.One + sim.Fraction(income-middling, income+middling)/2)) {
		return owner
	}
	return renter
}

// renewLease comes once a year. The landlord asks about the market's rent, never
// names a lower figure than before, and is likelier to sell if a cap denies them.
func (e *economy) renewLease(tx *sim.Tx, a sim.Agent, t *terms) {
	v, r, z, old := tx.View, tx.Rand(a, forLease), e.Zone.Get(tx.View, a), e.rent.Get(tx.View, a)
	raised := func(by sim.Ratio) sim.Cents {
		return old.Times(sim.Fraction(sim.One+by, sim.One+e.inflation.Ratio(v))) / sim.Dollar * sim.Dollar
	}
	size := sim.Ratio(e.homeSize.Get(v, a)).Times(sim.One + r.Bell().Times(e.askSpread.Ratio(v)))
	asked := max(e.rentFor(v, z, size), raised(0))
	rent := asked
	if limit := t.maxIncrease.For(v, a); limit < noCap {
		rent = min(asked, raised(limit))
	}
	// As many homes come to be let as leave in ordinary sales, so only the others count.
	draw, ordinary := r.Share(), e.sales.Ratio(v)
	if draw < ordinary+sim.Fraction(asked-rent, asked).Times(e.saleResponse.Ratio(v)) {
		if draw >= ordinary {
			e.withdrawn.Add(tx, z, 1)
		}
		e.displace(tx, a, soldUp)
		return
	}
	e.rent.Set(tx, a, rent)
	if rise := sim.Fraction(rent-old, old); rise >= 5*pct {
		e.befell(tx, a, 600, "My rent went up by {$} a month.", int64(rent-old))
		e.sway(tx, a, "housing", sim.Level(min(rise, 30*pct).Of(1000)))
	}
}

// discount is how far someone's rent is below the market's for their home.
func (e *economy) discount(v sim.View, a sim.Agent) sim.Ratio {
	market := e.rentFor(v, e.Zone.Get(v, a), sim.Ratio(e.homeSize.Get(v, a)))
	return sim.Fraction(market-e.rent.Get(v, a), market)
}

// pursueArrears takes the home of someone far enough behind, and writes off what they owed.
func (e *economy) pursueArrears(tx *sim.Tx, a sim.Agent) {
	v := tx.View
	if e.arrears.Get(v, a) < e.rent.Get(v, a).Times(e.arrearsMonths.Ratio(v)) || !v.Happens(a, forEviction, e.evictSpeed.Ratio(v)) {
		return
	}
	e.arrears.Set(tx, a, 0)
	if e.tenure.Get(v, a) == owner {
		e.displace(tx, a, foreclosed)
	} else {
		e.displace(tx, a, evicted)
	}
}

var upheavalNews = [...]string{
	soldUp:     "My landlord sold my home, and I had to leave.",
	evicted:    "I was evicted for unpaid rent.",
	foreclosed: "The bank took my home.",
}

// displace finds a new lease for someone who must leave, even in a full zone, or
// else a bed in the shelter.
func (e *economy) displace(tx *sim.Tx, a sim.Agent, by upheaval) {
	v, r := tx.View, tx.Rand(a, forEviction+1)
	e.markDisplaced(tx, a, by)
	e.befell(tx, a, 900, upheavalNews[by], 0)
	e.sway(tx, a, "housing", 300)
	tx.Record(sim.Event{Kind: "displaced", Agent: a, Text: upheavals[by]})

	z := sim.Zone(r.Weighted(len(v.World().Zones), func(i int) int64 { return max(int64(e.vacant(v, sim.Zone(i))), 1) }))
	means := e.spare.Get(v, a) + e.rent.Get(v, a) + e.savings.Get(v, a)/smoothingMonths
	if rent, _ := e.newRent(v, a, z); rent <= means {
		e.rehouse(tx, a, z, renter)
		return
	}
	e.households.Add(tx, e.Zone.Get(v, a), -1)
	e.tenure.Set(tx, a, unhoused)
	e.rent.Set(tx, a, 0)
	e.befell(tx, a, 950, "I could afford no other home, and went to the city's shelter.", 0)
}

func (e *economy) markDisplaced(tx *sim.Tx, a sim.Agent, by upheaval) {
	e.displacedBy.Set(tx, a, by)
	e.displacedAt.Set(tx, a, int32(tx.Tick()))
}
