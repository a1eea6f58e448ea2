// Package seats numbers the lives that a run follows, binds each to a mind, and
// wakes a seat as someone new when its person dies. It also makes everyone an
// American of the run's year.
package seats

import (
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// System provides [sim.Seats].
var System = sim.SystemFunc(declare)

type seats struct {
	people sim.People
	number sim.Column[sim.Agent, int32]
	table  sim.Table[sim.Row]
	holder sim.Column[sim.Row, sim.Agent]
	lives  sim.Column[sim.Row, int32]

	minds, rebirth sim.Setting
	count          sim.Metric
	almanac        sim.Almanac
}

func declare(s *sim.Schema) sim.Hooks {
	t := sim.NewTable[sim.Row](s, "seats")
	st := &seats{
		people: s.People, table: t,
		number:  sim.Number[int32](s.People.Table, sim.Spec{Name: "seat", Doc: "the seat that they have or had, from 1; 0 for a townsperson", Max: 1e8, Input: sim.AtArrival}),
		holder:  sim.Number[sim.Agent](t, sim.Spec{Name: "agent", Sequential: true}),
		lives:   sim.Number[int32](t, sim.Spec{Name: "lives"}),
		minds:   s.Setting(sim.SettingSpec{Key: "seats.minds", Unit: sim.Words, Doc: "the tier of models of each new seat in turn, with commas between"}),
		rebirth: s.Setting(sim.SettingSpec{Key: "seats.rebirth", Unit: sim.Switch, Default: "true", Doc: "whether a seat wakes as someone new when its person dies"}),
		count:   s.Metric(sim.Metric{Name: "seats", Unit: sim.Count, Doc: "seats that have a living person", Headline: true}),
	}
	sim.Provide[sim.Seats](s, st)
	sim.Need(s, &st.almanac)
	return sim.Hooks{Arrive: st.arrive, Step: st.step, Measure: st.measure}
}

func (st *seats) Seat(v sim.View, a sim.Agent) int { return int(st.number.Get(v, a)) }

func (st *seats) Holders(v sim.View) []sim.Agent {
	holders := make([]sim.Agent, st.table.Len(v))
	for row := range st.table.Len(v) {
		holders[row] = st.holder.Get(v, row)
	}
	return holders
}

func (st *seats) arrive(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v := tx.View
	st.date(tx, a, given)
	row := sim.Row(st.number.Get(v, a)) - 1
	if given.Gives(st.number) && row < 0 {
		return
	}
	if row < 0 || row >= st.table.Len(v) || v.Present(st.holder.Get(v, row)) {
		row = st.table.Add(tx)
		tiers := strings.Split(st.minds.Text(v), ",")
		if !given.Gives(st.people.Mind) && len(v.World().Minds) == 0 && !v.OutsideFocus(a) {
			st.people.Mind.Set(tx, a, strings.TrimSpace(tiers[int(row)%len(tiers)]))
		}
	}
	st.number.Set(tx, a, int32(row)+1)
	st.holder.Set(tx, row, a)
	st.lives.Add(tx, row, 1)
}

func (st *seats) step(tx *sim.Tx) {
	v := tx.View
	for row := range st.table.Len(v) {
		last := st.holder.Get(v, row)
		if v.Present(last) || !st.rebirth.On(v) {
			continue
		}
		seat := strconv.Itoa(int(row) + 1)
		person, _ := v.Rules().Person(map[string]string{"seat": seat, "mind": st.people.Mind.Get(v, last), "role": string(v.Role(last))}) // each is a value that its column had
		a := tx.Add(person)
		tx.Record(sim.Event{Kind: "reborn", Agent: a, Text: "Seat " + seat + " wakes as " + v.Introduce(a) + "."})
	}
}

func (st *seats) measure(v sim.View, m *sim.Metrics) {
	filled := 0
	for _, a := range st.Holders(v) {
		if v.Present(a) {
			filled++
		}
	}
	m.Set(st.count, sim.Nowhere, float64(filled))
}

var forPeriod = sim.NewPurpose("seats.period")

// schoolings has, in percent, about what American adults had in 1976 and in 2020.
var schoolings = []struct {
	name      string
	then, now int
}{{"no diploma", 36, 9}, {"high school", 36, 28}, {"some college", 13, 26}, {"bachelor's degree", 10, 23}, {"graduate degree", 5, 14}}

var habits = []string{
	"You read the paper over coffee every morning.", "You keep the radio on from breakfast to bedtime.", "You never miss the evening news.",
	"You take a walk after supper, whatever the weather.", "You stop for a beer on the way home.", "You telephone your kin more than you can afford.",
	"You eat lunch at the same counter every day.", "You go to the movies whenever the picture changes.", "You can recite the box scores.",
	"You clip coupons and know what everything costs.", "You sit on the porch and keep track of the neighbors.", "You putter in the yard until dark.",
}

// date gives a newcomer the name, schooling and habits of their time.
func (st *seats) date(tx *sim.Tx, a sim.Agent, given sim.Person) {
	const then, now = 1976, 2020
	v, p, r := tx.View, &st.people, tx.Rand(a, forPeriod)
	year := v.World().Clock.At(v.Tick()).Year()
	if name := st.almanac.GivenName(v, &r, year-int(p.Age.Get(v, a)), p.Sex.Get(v, a)) + " " + st.almanac.Surname(v, &r); !given.Gives(p.Name) {
		p.Name.Set(tx, a, name)
	}
	since := sim.Clamp(year, then, now) - then
	level := r.Weighted(len(schoolings), func(i int) int64 { return int64(schoolings[i].then*(now-then-since) + schoolings[i].now*since) })
	switch age := p.Age.Get(v, a); {
	case age < 18:
		level = 0
	case age < 22:
		level = min(level, 2)
	}
	if !given.Gives(p.Schooling) {
		p.Schooling.Set(tx, a, schoolings[level].name)
	}
	if habit := sim.Pick(&r, habits); !v.Rules().Given(given, "routine") {
		tx.Alter(a, "routine", habit)
	}
}
