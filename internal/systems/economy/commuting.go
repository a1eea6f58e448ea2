package economy

import (
	"math"

	"github.com/denizen-sim/denizen/sim"
)

// mode is how someone gets to work.
type mode int8

const (
	car mode = iota
	transit
	foot // or bicycle
	atHome
)

var modes = []string{"car", "transit", "foot", "home"}

const (
	tripsAMonth   = 43
	hoursAMonth   = 173
	fixedHabit    = -1      // the taste of someone whose given mode no draw explains
	rethinkPerDay = 2 * pct // the chance that a rule mind weighs its journey again
)

// Minutes before and after the ride, and metres a minute during it.
var (
	accessMinutes = [...]int64{car: 6, transit: 8, foot: 0}
	metresAMinute = [...]int64{car: 500, transit: 300, foot: 150}
)

var forTaste, forRethink = sim.NewPurpose("economy.taste"), sim.NewPurpose("economy.rethink")

type commuting struct {
	mode   sim.Column[sim.Agent, mode]
	taste  sim.Column[sim.Agent, int8] // which of their lifelong draws holds
	metres [][]int32                   // by road, from a home's zone to a workplace's

	fare                 sim.Lever[sim.Cents]
	service, drivingCost sim.Lever[sim.Ratio]

	kmCost, parking, wait, timeValue, tasteSpread, transitDislike, footDislike sim.Setting
}

type journey struct {
	By mode `json:"by" enum:"car,transit,foot"`
}

func (e *economy) declareCommuting(s *sim.Schema) {
	e.mode = sim.Number[mode](s.People.Table, sim.Spec{Name: "commute", Doc: "how they get to work, when they have any; foot includes bicycle", Labels: modes, Input: sim.AtArrival})
	e.taste = sim.Number[int8](s.People.Table, sim.Spec{Name: "commute_taste", Hidden: true})
	e.metres = roads(s.World.Zones)
	e.fare = sim.NewLever[sim.Cents](s, sim.OnPeople, sim.SettingSpec{Key: "fare", Unit: sim.Dollars, Default: "2", Max: "100", Doc: "the price of one trip by transit"})
	e.service = change(s, sim.OnZones, "transit_service", "-90", "400", "change in how often transit runs, and in what it costs the city")
	e.drivingCost = change(s, sim.OnPeople, "driving_cost", "-100", "1000", "change in the cost of fuel, tolls and parking")
	e.kmCost = parameter(s, "driving_per_km", sim.Dollars, "0.25", "0.1 to 0.45", "the cost of driving a kilometre", "")
	e.parking = parameter(s, "parking", sim.Dollars, "1.5", "0 to 6", "parking and tolls, a trip", "")
	e.wait = parameter(s, "transit_wait", sim.Count, "10", "4 to 20", "minutes spent waiting for transit, a trip", "")
	e.timeValue = parameter(s, "time_value", sim.Percentage, "50", "30 to 70", "an hour of travel, as a share of an hour's pay; waiting counts double", "")
	e.tasteSpread = parameter(s, "taste_spread", sim.Dollars, "7", "4 to 12", "how much people differ in their liking for a mode, a trip (one deviation)",
		"chosen to give about the fare elasticity of -0.4 in APTA, Fare Elasticity and Its Application to Forecasting Transit Demand (1991)")
	e.transitDislike = parameter(s, "transit_dislike", sim.Dollars, "7", "2 to 12", "the mean dislike of transit against driving, a trip; it sets transit's share", "")
	e.footDislike = parameter(s, "foot_dislike", sim.Dollars, "14", "8 to 20", "the same for walking or cycling", "")
	sim.Declare(s, sim.Action[journey]{
		Name: "commute", Doc: "change how you get to work", Safe: true,
		Offer: e.offerJourney,
		Check: func(v sim.View, a sim.Agent, _ journey) error { return e.needJob(v, a) },
		Apply: func(tx *sim.Tx, a sim.Agent, j journey) {
			if e.mode.Get(tx.View, a) != j.By {
				e.mode.Set(tx, a, j.By)
				e.chose(tx, a, 300, [...]string{"I began driving to work.", "I began taking transit to work.", "I began walking or cycling to work."}[j.By], 0)
			}
		},
	})
}

// roads gives the mean trip between each pair of zones.
func roads(zones []sim.ZoneInfo) [][]int32 {
	const detour, shortest = 130 * pct, 1500
	all := make([][]int32, len(zones))
	for i, from := range zones {
		all[i] = make([]int32, len(zones))
		for j, to := range zones {
			east, north, within := (from.EastKm - to.EastKm).Of(1000), (from.NorthKm - to.NorthKm).Of(1000), (from.RadiusKm + to.RadiusKm).Of(500)
			straight := int64(math.Sqrt(float64(east*east + north*north + within*within))) // exact on every processor
			all[i][j] = int32(max(detour.Of(straight), shortest))
		}
	}
	return all
}

func (e *economy) distance(v sim.View, a sim.Agent) int64 {
	return int64(e.metres[e.Zone.Get(v, a)][firm(e.employer.Get(v, a)).zone()])
}

// tripCost is the money for one way.
func (e *economy) tripCost(v sim.View, a sim.Agent, by mode, t *terms) sim.Cents {
	switch by {
	case car:
		return (t.parking + t.kmCost*sim.Cents(e.distance(v, a))/1000).Times(sim.One + t.drivingCost.For(v, a))
	case transit:
		return t.fare.For(v, a)
	}
	return 0
}

// tripTime is one way, in seconds, and the part of it spent waiting.
func (e *economy) tripTime(v sim.View, a sim.Agent, by mode, t *terms) (seconds, waiting int64) {
	if by == atHome {
		return 0, 0
	}
	if by == transit {
		waiting = t.waitSeconds[e.Zone.Get(v, a)]
	}
	return 60*accessMinutes[by] + 60*e.distance(v, a)/metresAMinute[by] + waiting, waiting
}

// bestMode has the least sum of money, time and dislike. Tastes last a lifetime,
// so people switch only when prices, pay or places change.
func (e *economy) bestMode(v sim.View, a sim.Agent, taste int8, t *terms) (best mode) {
	r, least := v.LifelongRand(a, forTaste+sim.Purpose(taste)), sim.Cents(math.MaxInt64)
	hourly := (e.wage.Get(v, a) / hoursAMonth).Times(e.timeValue.Ratio(v))
	dislike := [...]sim.Cents{transit: e.transitDislike.Cents(v), foot: e.footDislike.Cents(v)}
	for by := range atHome {
		seconds, waiting := e.tripTime(v, a, by, t)
		if cost := e.tripCost(v, a, by, t) + hourly*sim.Cents(seconds+waiting)/3600 + dislike[by] + e.tasteSpread.Cents(v).Times(r.Bell()); cost < least {
			best, least = by, cost
		}
	}
	return best
}

// fitCommute draws a mode, or for a given one draws tastes until they explain it.
func (e *economy) fitCommute(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v, t := tx.View, e.terms.Get(tx.View)
	sim.Fill(tx, given, e.mode, a, e.bestMode(v, a, 0, t))
	by := e.mode.Get(v, a)
	for taste := int8(0); by != atHome && taste < math.MaxInt8; taste++ {
		if e.bestMode(v, a, taste, t) == by {
			e.taste.Set(tx, a, taste)
			return
		}
	}
	e.taste.Set(tx, a, fixedHabit)
}

func (e *economy) offerJourney(v sim.View, a sim.Agent) (j journey, urge sim.Urge) {
	if e.employment.Get(v, a) != employed || !v.Happens(a, forRethink, rethinkPerDay) || e.taste.Get(v, a) == fixedHabit {
		return j, urge
	}
	if j.By = e.bestMode(v, a, e.taste.Get(v, a), e.terms.Get(v)); j.By != e.mode.Get(v, a) {
		urge = sim.Urge{PerDay: sim.Surely, Why: "found it the better way for the time and money"}
	}
	return j, urge
}
