package daily

import (
	"slices"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

type trade struct {
	name          string
	at            sim.Venue
	men, women    int64 // weights, after the occupations of the 1970s
	starts, hours int
	heavy         bool
}

// trades has each kind of place's keeper before its other staff.
var trades = []trade{
	{"cook", sim.Diner, 3, 3, 7, 9, false}, {"waitress", sim.Diner, 0, 7, 11, 8, false}, {"bartender", sim.Bar, 2, 1, 15, 8, false},
	{"grocer", sim.Grocery, 3, 1, 8, 9, false}, {"cashier", sim.Grocery, 1, 5, 10, 8, false},
	{"shopkeeper", sim.Store, 4, 2, 9, 8, false}, {"sales clerk", sim.Store, 4, 8, 9, 8, false}, {"hardware dealer", sim.Hardware, 2, 1, 8, 9, false},
	{"mechanic", sim.GasStation, 8, 0, 8, 9, true}, {"bank teller", sim.Bank, 1, 3, 9, 7, false}, {"minister", sim.Church, 1, 0, 9, 7, false},
	{"teacher", sim.School, 3, 8, 8, 8, false}, {"janitor", sim.School, 4, 2, 8, 8, false}, {"librarian", sim.Library, 1, 2, 9, 8, false},
	{"nurse", sim.Clinic, 1, 8, 8, 8, false}, {"doctor", sim.Clinic, 2, 1, 8, 9, false},
	{"bookkeeper", sim.Office, 3, 7, 9, 8, false}, {"secretary", sim.Office, 0, 18, 9, 8, false}, {"insurance agent", sim.Office, 9, 2, 9, 8, false},
	{"machinist", sim.Factory, 12, 1, 8, 8, true}, {"factory worker", sim.Factory, 20, 12, 8, 8, true}, {"carpenter", sim.Factory, 10, 0, 8, 8, true},
	{"projectionist", sim.Theatre, 1, 1, 14, 9, false}, {"hotel clerk", sim.Hotel, 1, 2, 8, 9, false},
}

var (
	pupil   = trade{name: "student", at: sim.School, starts: 8, hours: 7}
	desk    = trade{at: sim.Office, starts: 9, hours: 8} // for a profession that is not listed
	jobless = []string{"", "homemaker", "retiree", "retired", "unemployed", "none"}
)

var tradeNamed = func() map[string]*trade {
	named := map[string]*trade{pupil.name: &pupil}
	for i := range trades {
		named[trades[i].name] = &trades[i]
	}
	for _, name := range jobless {
		named[name] = &trade{}
	}
	return named
}()

func (d *daily) trade(v sim.View, a sim.Agent) *trade {
	if t := tradeNamed[d.people.Profession.Get(v, a)]; t != nil {
		return t
	}
	return &desk
}

// shiftLeft is how much of someone's shift is left at a minute; 0 outside it.
func (d *daily) shiftLeft(v sim.View, a sim.Agent, minute int) int {
	t, date := d.trade(v, a), timeAt(v, minute)
	since := clockAt(v, minute) - t.starts*hour
	if d.work.Get(v, a) == sim.NoPlace || since < 0 || !hours[t.at].keeps(date) || t == &pupil && date.Month() >= time.June && date.Month() <= time.August {
		return 0
	}
	return max(t.hours*hour-since, 0)
}

// opening is a kind of place's hours, and how many days from Monday it keeps them.
type opening struct{ from, to, days int }

func (o opening) keeps(t time.Time) bool { return (int(t.Weekday())+6)%7 < o.days }

var hours = map[sim.Venue]opening{
	sim.Home: {0, 24, 7}, sim.Diner: {6, 22, 7}, sim.Bar: {11, 24, 6}, sim.Grocery: {7, 21, 6}, sim.Store: {9, 18, 6}, sim.Hardware: {7, 18, 6},
	sim.GasStation: {6, 22, 6}, sim.Bank: {9, 16, 5}, sim.Church: {7, 21, 7}, sim.School: {7, 17, 5}, sim.Library: {9, 20, 6}, sim.Clinic: {0, 24, 6},
	sim.Office: {8, 18, 5}, sim.Factory: {7, 17, 5}, sim.Theatre: {13, 23, 7}, sim.Park: {0, 24, 7}, sim.Hotel: {0, 24, 7}, sim.Wilderness: {0, 24, 7},
}

func (d *daily) Open(v sim.View, p sim.Place) bool { return d.shut(v, p, end(v)) == "" }

// shut says why a place takes no callers at a minute, if it does not.
func (d *daily) shut(v sim.View, p sim.Place, minute int) string {
	if p == sim.NoPlace {
		return "not to be found"
	}
	info, t := d.streets.Place(v, p), timeAt(v, minute)
	switch o := hours[info.Kind]; {
	case info.Trouble != "":
		return "shut by the " + info.Trouble
	case !o.keeps(t) || t.Hour() < o.from || t.Hour() >= o.to:
		return "closed"
	}
	return ""
}

var (
	forMeans = sim.NewPurpose("daily.means")
	forHouse = sim.NewPurpose("daily.house")
)

func (d *daily) drawTrade(v sim.View, a sim.Agent, r *sim.Rand) string {
	age, woman := d.people.Age.Get(v, a), d.people.Sex.Get(v, a) == "female"
	switch {
	case age < 18:
		return pupil.name
	case age >= 65 && r.Chance(87*sim.Percent), age >= 75:
		return "retiree"
	case woman && r.Chance(42*sim.Percent):
		return "homemaker"
	case r.Chance(7 * sim.Percent):
		return "unemployed"
	}
	return trades[r.Weighted(len(trades), func(i int) int64 {
		if woman {
			return trades[i].women
		}
		return trades[i].men
	})].name
}

func (d *daily) arrive(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v, r := tx.View, tx.Rand(a, forMeans)
	if drawn := d.drawTrade(v, a, &r); d.people.Profession.Get(v, a) == "" {
		d.people.Profession.Set(tx, a, drawn)
	}
	if drives := r.Chance(80 * sim.Percent); !given.Gives(d.car) {
		d.car.Set(tx, a, drives && d.people.Age.Get(v, a) >= 18)
	}
	sim.Fill(tx, given, d.meals, a, int16(4+r.Intn(9)))
	purse := d.almanac.Wage(v, "").Amount * sim.Cents(8+r.Intn(50))
	if given.Gives(d.cash) {
		purse = d.cash.Get(v, a)
	}
	d.cash.Set(tx, a, 0)
	d.receive(tx, a, purse)
	if !given.Gives(d.people.Income) {
		d.reckonIncome(tx, a)
	}
	d.refresh(tx, a, end(v))
}

func (d *daily) wage(v sim.View, a sim.Agent) sim.Price {
	if t := d.trade(v, a); t.hours == 0 || t == &pupil {
		return sim.Price{}
	}
	return d.almanac.Wage(v, d.people.Profession.Get(v, a))
}

// reckonIncome gives those without wages a pension, or their share of a household's.
func (d *daily) reckonIncome(tx *sim.Tx, a sim.Agent) {
	const hoursAMonth, pensionHours = 173, 45
	if d.ledger != nil {
		return
	}
	income := d.wage(tx.View, a).Amount * hoursAMonth
	if income == 0 && d.trade(tx.View, a) != &pupil {
		income = d.almanac.Wage(tx.View, "").Amount * pensionHours
	}
	d.people.Income.Set(tx, a, income)
}

// refresh sets a body as an ordinary day would have it at a minute, for someone
// who is new or whose bubble has come back.
func (d *daily) refresh(tx *sim.Tx, a sim.Agent, minute int) {
	r, clock := tx.Rand(a, forMeans+1), clockAt(tx.View, minute)
	sinceMeal := (clock - 7*hour - 30 + day) % day
	if sinceMeal < 11*hour {
		sinceMeal %= 5*hour + 30
	}
	d.ate.Set(tx, a, int32(minute-sinceMeal))
	d.woke.Set(tx, a, int32(minute-max(clock-7*hour, 0)))
	d.spoke.Set(tx, a, int32(minute-r.Intn(7*hour)))
}

// house finds homes for those who have none, once their quarter is on the map.
func (d *daily) house(tx *sim.Tx) {
	v := tx.View
	for a := range v.Living() {
		if d.home.Get(v, a) != sim.NoPlace {
			continue
		}
		w, r := d.streets.Where(v, a), v.Rand(a, forHouse)
		if !w.Placed {
			continue
		}
		if home := d.streets.House(tx, w.At, &r); home != sim.NoPlace {
			d.Settle(tx, a, home, sim.NoPlace)
			if w.Place != sim.NoPlace { // they were set down somewhere on purpose
				d.streets.Put(tx, a, w.At, w.Place)
			}
		}
	}
}

func (d *daily) Settle(tx *sim.Tx, a sim.Agent, home, work sim.Place) {
	v, at := tx.View, d.streets.Place(tx.View, home).At
	if work != sim.NoPlace {
		kind := d.streets.Place(v, work).Kind
		if i := slices.IndexFunc(trades, func(t trade) bool { return t.at == kind }); i >= 0 && d.ledger == nil {
			d.people.Profession.Set(tx, a, trades[i].name)
			d.reckonIncome(tx, a)
		}
	} else if t := d.trade(v, a); t.hours > 0 {
		work = d.streets.Nearest(v, at, t.at)
	}
	d.home.Set(tx, a, home)
	d.work.Set(tx, a, work)
	d.streets.Put(tx, a, at, home)
}
