package daily

import (
	"cmp"

	"github.com/denizen-sim/denizen/sim"
)

// stage is how far someone is with the first step of their agenda.
type stage int8

const (
	unstarted stage = iota
	going
	doing
)

type agendas struct {
	steps    sim.Lists
	activity sim.Column[sim.Row, sim.Activity]
	place    sim.Column[sim.Row, sim.Place]
	lat, lon sim.Column[sim.Row, sim.Ratio] // of a town that they go to
	by       sim.Column[sim.Row, means]
	minutes  sim.Column[sim.Row, int32]
	with     sim.Column[sim.Row, sim.Agent]
	what     sim.Text[sim.Row]

	stage        sim.Column[sim.Agent, stage]
	doing        sim.Column[sim.Agent, sim.Activity]
	since, until minute // of the stage; until is also when the next can begin
	planned      sim.Column[sim.Agent, int32]
}

type means int8

const (
	asSuits means = iota
	onFoot
	byCar
)

// step is a pursuit with how to get there.
type step struct {
	sim.Pursuit
	town sim.LatLon // if not zero
	by   means
}

func at(activity sim.Activity, place sim.Place) step {
	return step{Pursuit: sim.Pursuit{Activity: activity, Place: place, With: sim.Nobody}}
}

func (d *daily) declareAgendas(s *sim.Schema) {
	steps, people := sim.NewLists(s, "agenda"), s.People.Table
	named := func(name string) sim.Spec { return sim.Spec{Name: name, Hidden: true} }
	d.agendas = agendas{
		steps: steps, activity: sim.Number[sim.Activity](steps.Table, sim.Spec{Name: "activity", Labels: sim.Activities}),
		place: sim.Number[sim.Place](steps.Table, named("place")), by: sim.Number[means](steps.Table, named("by")),
		lat: sim.Number[sim.Ratio](steps.Table, named("latitude")), lon: sim.Number[sim.Ratio](steps.Table, named("longitude")),
		minutes: sim.Number[int32](steps.Table, named("minutes")), with: sim.Number[sim.Agent](steps.Table, named("with")), what: sim.NewText(steps.Table, named("what")),

		stage: sim.Number[stage](people, named("stage")), doing: sim.Number[sim.Activity](people, sim.Spec{Name: "activity", Doc: "what they are doing, or did last", Labels: sim.Activities}),
		since: sim.Number[int32](people, named("busy_since")), until: sim.Number[int32](people, named("busy_until")), planned: sim.Number[int32](people, named("planned_at")),
	}
}

// current is the oldest step of someone's agenda.
func (d *daily) current(v sim.View, a sim.Agent) sim.Row {
	oldest := sim.NoRow
	for row := range d.steps.Of(v, a) {
		oldest = row
	}
	return oldest
}

func (d *daily) read(v sim.View, row sim.Row) step {
	return step{
		sim.Pursuit{Activity: d.activity.Get(v, row), Place: d.place.Get(v, row), Minutes: int(d.minutes.Get(v, row)), With: d.with.Get(v, row), What: d.what.Get(v, row)},
		sim.LatLon{Lat: d.lat.Get(v, row), Lon: d.lon.Get(v, row)}, d.by.Get(v, row),
	}
}

func (d *daily) append(tx *sim.Tx, a sim.Agent, s step) {
	row := d.steps.Push(tx, a)
	d.activity.Set(tx, row, s.Activity)
	d.place.Set(tx, row, s.Place)
	d.lat.Set(tx, row, s.town.Lat)
	d.lon.Set(tx, row, s.town.Lon)
	d.by.Set(tx, row, s.by)
	d.minutes.Set(tx, row, int32(s.Minutes))
	d.with.Set(tx, row, s.With)
	d.what.Set(tx, row, s.What)
}

// intend adds a step from a turn. The turn's first takes the place of all older plans.
func (d *daily) intend(tx *sim.Tx, a sim.Agent, s step) {
	if int(d.planned.Get(tx.View, a)) != tx.Tick() {
		d.Interrupt(tx, a)
		d.planned.Set(tx, a, int32(tx.Tick()))
	}
	d.append(tx, a, s)
}

func (d *daily) Interrupt(tx *sim.Tx, a sim.Agent) { d.drop(tx, a, now(tx.View)) }

func (d *daily) drop(tx *sim.Tx, a sim.Agent, minute int) {
	if row := d.current(tx.View, a); row != sim.NoRow && d.stage.Get(tx.View, a) == doing {
		d.finish(tx, a, d.read(tx.View, row), min(minute, int(d.until.Get(tx.View, a))))
	}
	d.steps.Remove(tx, a, func(sim.Row) bool { return true })
	d.stage.Set(tx, a, unstarted)
	d.until.Set(tx, a, int32(minute))
}

func (d *daily) Plan(tx *sim.Tx, a sim.Agent, steps ...sim.Pursuit) {
	d.drop(tx, a, end(tx.View))
	for _, s := range steps {
		d.append(tx, a, step{Pursuit: s})
	}
	d.advance(tx, a)
}

// acted has someone who chose nothing carry on as they are for a while, so that they are not asked again at once.
func (d *daily) acted(tx *sim.Tx, a sim.Agent, _ int) {
	v := tx.View
	if v.Offstage(a) || d.current(v, a) != sim.NoRow {
		return
	}
	switch life, here := d.lifeAt(v, a, now(v)), d.streets.Where(v, a).Place; {
	case life.OnShift && here == life.Work && life.Doing == sim.Working && !life.Hungry:
		d.intend(tx, a, at(sim.Working, here))
	case life.Sleepy && here == life.Home:
		d.intend(tx, a, at(sim.Sleeping, here))
	default:
		d.intend(tx, a, at(sim.Resting, sim.NoPlace))
	}
}

// live reports whether someone is within a bubble. The rest stand still, and cost nothing.
func (d *daily) live(v sim.View, a sim.Agent) bool {
	return d.isSeat(v, a) || d.streets.Live(v, d.streets.Where(v, a).At) || d.streets.Live(v, d.streets.Place(v, d.home.Get(v, a)).At)
}

func (d *daily) step(tx *sim.Tx) {
	v := tx.View
	d.house(tx)
	payday := timeAt(v, now(v)).YearDay() != timeAt(v, end(v)).YearDay()
	for a := range v.Living() {
		if d.isSeat(v, a) {
			d.tire(tx, a)
		}
		if payday && d.wage(v, a).Amount == 0 {
			d.receive(tx, a, d.people.Income.Get(v, a)*sim.Cents(max(end(v)-now(v), day))/(30*day))
		}
		due := d.stage.Get(v, a) == going || int(d.until.Get(v, a)) <= end(v)
		if !due || d.current(v, a) == sim.NoRow || !d.live(v, a) {
			continue
		}
		if stale := int(d.until.Get(v, a)) < now(v); stale {
			d.drop(tx, a, now(v))
			d.refresh(tx, a, now(v))
		}
		d.advance(tx, a)
	}
}

// tire has energy follow the hours awake.
func (d *daily) tire(tx *sim.Tx, a sim.Agent) {
	const fresh, anHour = 850, 35
	if awake := (end(tx.View) - int(d.woke.Get(tx.View, a))) / hour; !d.asleep(tx.View, a) && tx.World().Clock.Tick < sim.Day && awake != (now(tx.View)-int(d.woke.Get(tx.View, a)))/hour {
		d.people.Energy.Set(tx, a, sim.Level(sim.Clamp(fresh-anHour*awake, 0, fresh)))
	}
}

// advance lives someone's agenda up to the end of the tick.
func (d *daily) advance(tx *sim.Tx, a sim.Agent) {
	v := tx.View
	for row := d.current(v, a); row != sim.NoRow; row = d.current(v, a) {
		s, clock, stage := d.read(v, row), int(d.until.Get(v, a)), d.stage.Get(v, a)
		if stage == going {
			d.streets.Proceed(tx, a, min(clock, end(v)))
		}
		if clock > end(v) {
			return
		}
		if stage == unstarted && d.setOut(tx, a, row, clock) {
			continue
		}
		if stage == going {
			d.streets.Put(tx, a, d.streets.Where(v, a).At, s.Place)
		}
		if stage == doing {
			d.finish(tx, a, s, clock)
		} else if minutes, begun := d.begin(tx, a, s, clock); begun {
			d.enter(tx, a, doing, s.Activity, clock, clock+minutes)
			continue
		}
		d.steps.Remove(tx, a, func(r sim.Row) bool { return r == row })
		d.stage.Set(tx, a, unstarted)
	}
}

func (d *daily) enter(tx *sim.Tx, a sim.Agent, s stage, activity sim.Activity, since, until int) {
	d.stage.Set(tx, a, s)
	d.doing.Set(tx, a, activity)
	d.since.Set(tx, a, int32(since))
	d.until.Set(tx, a, int32(until))
}

const (
	stroll     = 900    // metres that people walk, though they have a car
	acrossTown = 10_000 // further than this is another town
)

// setOut starts the journey that a step needs, if it needs one.
func (d *daily) setOut(tx *sim.Tx, a sim.Agent, row sim.Row, minute int) bool {
	v := tx.View
	s, w := d.read(v, row), d.streets.Where(v, a)
	if s.Activity == sim.Chatting && !d.together(v, a, s.With) {
		s.Place = d.seek(v, s.With)
		d.place.Set(tx, row, s.Place)
	}
	to := s.town
	if s.Place != sim.NoPlace && s.Place != w.Place {
		to = d.streets.Place(v, s.Place).At
	}
	if to == (sim.LatLon{}) {
		return false
	}
	metres, activity := w.At.Metres(to), sim.Walking
	switch {
	case d.car.Get(v, a) && (metres > acrossTown || s.by == byCar || s.by == asSuits && metres > stroll):
		activity = sim.Driving
	case metres > acrossTown || s.by != onFoot && metres > 3*stroll:
		activity = sim.Riding
	}
	if activity != sim.Walking {
		d.receive(tx, a, -min(d.fare(v, metres), max(d.balance(v, a), 0)))
	}
	d.enter(tx, a, going, activity, minute, d.streets.SetOut(tx, a, to, activity != sim.Walking, minute))
	return true
}

// seek is where to look for someone: where they are, or are bound, or else their home.
func (d *daily) seek(v sim.View, a sim.Agent) sim.Place {
	p := d.streets.Where(v, a).Place
	if row := d.current(v, a); p == sim.NoPlace && row != sim.NoRow {
		p = d.place.Get(v, row)
	}
	return cmp.Or(p+1, d.home.Get(v, a)+1) - 1
}

func (d *daily) together(v sim.View, a, b sim.Agent) bool {
	const earshot = 60
	here, there := d.streets.Where(v, a), d.streets.Where(v, b)
	return here.Place == there.Place && (here.Place != sim.NoPlace || here.At.Metres(there.At) <= earshot)
}
