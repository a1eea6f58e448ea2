// Package daily is everyday life: a body, a home, a job, and the actions that
// fill a day.
//
// An action adds a step to someone's agenda. They go to its place and spend its
// time, and take no turn until the agenda is empty or something breaks in, so a
// night's sleep costs one call. Times are minutes from the run's start.
package daily

import (
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// System provides [sim.Days].
var System = sim.SystemFunc(declare)

const (
	hour = 60
	day  = 24 * hour

	betweenMeals = 4*hour + 45
)

type minute = sim.Column[sim.Agent, int32]

type daily struct {
	people           sim.People
	home, work       sim.Column[sim.Agent, sim.Place]
	car              sim.Flags[sim.Agent]
	cash             sim.Column[sim.Agent, sim.Cents]
	meals            sim.Column[sim.Agent, int16]
	ate, woke, spoke minute

	books   sim.Table[sim.Row] // one row
	outside sim.Column[sim.Row, sim.Cents]
	busy    sim.Metric

	agendas
	wishes sim.Index[wishes]

	seats      sim.Seats
	streets    sim.Streets
	almanac    sim.Almanac
	memories   sim.Memories
	ties       sim.Ties
	talks      sim.Talks
	ledger     sim.Ledger     // nil if the world has none
	happenings sim.Happenings // likewise
}

func declare(s *sim.Schema) sim.Hooks {
	t := s.People.Table
	place := func(name, doc string) sim.Column[sim.Agent, sim.Place] {
		return sim.Number[sim.Place](t, sim.Spec{Name: name, Doc: doc, Initial: int64(sim.NoPlace)})
	}
	when := func(name string) minute { return sim.Number[int32](t, sim.Spec{Name: name, Hidden: true}) }
	d := &daily{
		people: s.People, home: place("home_place", "a row of places"), work: place("work_place", "a row of places, or -1"),
		car:   sim.NewFlags(t, sim.Spec{Name: "has_car", Input: sim.Anytime}),
		cash:  sim.Number[sim.Cents](t, sim.Spec{Name: "cash", Doc: "dollars, unless the world has an economy", Max: int64(1e9 * sim.Dollar), Input: sim.AtArrival}),
		meals: sim.Number[int16](t, sim.Spec{Name: "meals", Doc: "in the larder", Max: 1000, Input: sim.Anytime}),
		ate:   when("ate_at"), woke: when("woke_at"), spoke: when("spoke_at"),
		books: sim.Internal(sim.NewTable[sim.Row](s, "cash_books")),
		busy:  s.Metric(sim.Metric{Name: "seats_busy", Unit: sim.Count, Doc: "seats in the midst of a long action, which costs no calls"}),
	}
	d.outside = sim.Number[sim.Cents](d.books, sim.Spec{Name: "outside"})
	d.declareAgendas(s)
	d.declareActions(s)
	sim.Provide[sim.Days](s, d)
	sim.Provide[sim.Idler](s, d)
	sim.Need(s, &d.seats)
	sim.Need(s, &d.streets)
	sim.Need(s, &d.almanac)
	sim.Need(s, &d.memories)
	sim.Need(s, &d.ties)
	sim.Need(s, &d.talks)
	sim.Want(s, &d.ledger)
	sim.Want(s, &d.happenings)
	return sim.Hooks{Arrive: d.arrive, Open: d.house, Awake: d.awake, Perceive: d.perceive, Jobs: d.jobs, Acted: d.acted, Step: d.step, Measure: d.measure}
}

// now is when this tick begins, and end when it ends.
func now(v sim.View) int { return v.World().Clock.Minute(v.Tick()) }
func end(v sim.View) int { return v.World().Clock.Minute(v.Tick() + 1) }

func timeAt(v sim.View, minute int) time.Time {
	return time.Unix(v.World().Clock.Start.Unix()+60*int64(minute), 0).UTC()
}

// clockAt is the minutes since midnight.
func clockAt(v sim.View, minute int) int {
	t := timeAt(v, minute)
	return t.Hour()*hour + t.Minute()
}

func (d *daily) isSeat(v sim.View, a sim.Agent) bool { return d.seats.Seat(v, a) > 0 }

// awake gives a seat a turn when their plans run out, or a message breaks in.
func (d *daily) awake(v sim.View, a sim.Agent) bool {
	return v.Offstage(a) || d.isSeat(v, a) && d.home.Get(v, a) != sim.NoPlace && (d.current(v, a) == sim.NoRow || d.memories.HasMessage(v, a))
}

// Idle is true while every seat sleeps.
func (d *daily) Idle(v sim.View) bool {
	for _, a := range d.seats.Holders(v) {
		if !d.asleep(v, a) {
			return false
		}
	}
	return true
}

func (d *daily) asleep(v sim.View, a sim.Agent) bool {
	return d.stage.Get(v, a) == doing && d.doing.Get(v, a) == sim.Sleeping
}

func (d *daily) measure(v sim.View, m *sim.Metrics) {
	busy := 0
	for _, a := range d.seats.Holders(v) {
		if v.Present(a) && d.current(v, a) != sim.NoRow {
			busy++
		}
	}
	m.Set(d.busy, sim.Nowhere, float64(busy))
}

func (d *daily) Life(v sim.View, a sim.Agent) sim.Life { return d.lifeAt(v, a, end(v)) }

func (d *daily) lifeAt(v sim.View, a sim.Agent, minute int) sim.Life {
	life := sim.Life{
		Home: d.home.Get(v, a), Work: d.work.Get(v, a), Doing: d.doing.Get(v, a), Bound: sim.NoPlace, With: sim.Nobody,
		Meals: int(d.meals.Get(v, a)), Cash: d.balance(v, a), HeavyWork: d.trade(v, a).heavy,
		Hungry: minute-int(d.ate.Get(v, a)) >= betweenMeals, Sleepy: d.tillMorning(v, a, minute) > 0 || minute-int(d.woke.Get(v, a)) > 20*hour,
		Lonely:  minute-int(d.spoke.Get(v, a)) > 14*hour-int(d.people.Extraversion.Get(v, a))*12*hour/int(sim.Full),
		OnShift: d.shiftLeft(v, a, minute+20) > 40,
	}
	if row := d.current(v, a); row != sim.NoRow {
		if life.Busy, life.Bound = true, d.place.Get(v, row); d.stage.Get(v, a) == doing {
			life.With = d.with.Get(v, row)
		}
	}
	return life
}

var forRhythm = sim.NewPurpose("daily.rhythm")

// tillMorning is how long someone would sleep from a minute of their night; 0 by day.
func (d *daily) tillMorning(v sim.View, a sim.Agent, minute int) int {
	const night = 8 * hour
	r := v.LifelongRand(a, forRhythm)
	rises := 6*hour + 15*r.Intn(5)
	if starts := d.trade(v, a).starts; starts > 10 {
		rises += 2 * hour
	}
	if left := (rises - clockAt(v, minute) + day) % day; left <= night {
		return left
	}
	return 0
}

func (d *daily) balance(v sim.View, a sim.Agent) sim.Cents {
	if d.ledger != nil {
		return d.ledger.Balance(v, a)
	}
	return d.cash.Get(v, a)
}

// receive moves money from the world outside, or if it is negative to there.
func (d *daily) receive(tx *sim.Tx, a sim.Agent, amount sim.Cents) {
	switch {
	case d.ledger == nil:
		if d.books.Len(tx.View) == 0 {
			d.books.Add(tx)
		}
		d.cash.Add(tx, a, amount)
		d.outside.Add(tx, 0, -amount)
	case amount < 0: // an economy pays wages itself
		d.ledger.Transfer(tx, a, sim.Nobody, -amount)
	}
}
