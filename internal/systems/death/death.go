// Package death ages people, and rolls for their lives in every tick: from the
// period's life table, and from what they are doing and what is upon them.
//
// The dead stay in the record, and in the memories of those who knew them.
package death

import (
	"fmt"
	"math/bits"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// System needs only the almanac.
var System = sim.SystemFunc(declare)

// Event is the kind of event that a death is recorded as.
const Event = "died"

type death struct {
	people sim.People
	tick   sim.Column[sim.Agent, int32]
	cause  sim.Labels[sim.Agent]

	hazards, driving, heavyWork, wilderness sim.Setting
	levers                                  []sim.Lever[sim.Ratio] // by calamities
	deaths                                  sim.Metric

	almanac  sim.Almanac
	memories sim.Memories
	// Each is nil if the world has none.
	ties       sim.Ties
	days       sim.Days
	streets    sim.Streets
	happenings sim.Happenings
}

var calamities = []string{"war", "disaster", "disease"}

type ending struct {
	Agent sim.Agent `json:"agent"`
	Cause string    `json:"cause,omitempty" default:"a sudden illness" min:"1" max:"80"`
}

func declare(s *sim.Schema) sim.Hooks {
	rate := func(key, standard, doing string) sim.Setting {
		return s.Setting(sim.SettingSpec{Key: "death." + key, Unit: sim.Factor, Default: standard, Max: "10000", Doc: "deaths for each whole year spent " + doing})
	}
	d := &death{
		people:  s.People,
		tick:    sim.Number[int32](s.People.Table, sim.Spec{Name: "died_at", Doc: "the tick of their death", Initial: -1, Max: 1 << 30}),
		cause:   sim.NewLabels(s.People.Table, sim.Spec{Name: "died_of"}),
		hazards: s.Setting(sim.SettingSpec{Key: "death.hazards", Unit: sim.Switch, Default: "true", Doc: "whether what people do, and what befalls them, adds to the life table's risk"}),
		// About 3 deaths in 100 million miles at 30 miles an hour, and 50 a year in 100,000 workers.
		driving: rate("driving", "0.008", "on the road"), heavyWork: rate("heavy_work", "0.002", "at heavy work"), wilderness: rate("wilderness", "0.02", "in the wilderness"),
		deaths: s.Metric(sim.Metric{Name: "deaths", Unit: sim.Count, Doc: "people who have died so far", Headline: true}),
	}
	for _, name := range calamities {
		d.levers = append(d.levers, sim.NewLever[sim.Ratio](s, sim.OnPeople, sim.SettingSpec{
			Key: name + "_deaths", Unit: sim.Factor, Default: "0", Max: "10000", Stacks: true, Doc: "deaths from " + name + " for each person in a year",
		}))
	}
	sim.Need(s, &d.almanac)
	sim.Need(s, &d.memories)
	sim.Want(s, &d.ties)
	sim.Want(s, &d.days)
	sim.Want(s, &d.streets)
	sim.Want(s, &d.happenings)
	sim.Declare(s, sim.Action[ending]{
		Name: "end_life", Doc: "have a person die", Roles: []sim.Role{sim.Operator},
		Check: func(v sim.View, _ sim.Agent, e ending) error {
			if !v.Present(e.Agent) {
				return sim.Refuse("%s is not among the living", v.Name(e.Agent))
			}
			return nil
		},
		Apply: func(tx *sim.Tx, _ sim.Agent, e ending) { d.die(tx, e.Agent, sim.Line(e.Cause)) },
	})
	return sim.Hooks{Step: d.step, Measure: d.measure}
}

// force is the steady rate that gives a chance of dying within a year: −ln(1 − chance), by its series.
func force(chance sim.Ratio) (rate sim.Ratio) {
	const scale = 1000 // for more digits on the way
	chance = sim.Clamp(chance, 0, 99*sim.Percent)
	for n, power := sim.Ratio(1), scale*chance; power > 0; n, power = n+1, power.Times(chance) {
		rate += power / n
	}
	return (rate + scale/2) / scale
}

// Chances are in 40 binary places, since a child's in a quarter of an hour is far under a millionth.
const certain = 1 << 40

// chanceIn is that of something with a rate per year, within a tick: 1 − e^−x.
func chanceIn(tick time.Duration, perYear sim.Ratio) uint64 {
	const whole = uint64(sim.One) * uint64(sim.Year/time.Second)
	hi, lo := bits.Mul64(uint64(max(perYear, 0))*uint64(tick/time.Second), certain)
	x, _ := bits.Div64(hi, lo, whole)
	// By halving x until a few terms will do, and surviving each part.
	halvings := max(bits.Len64(x)-30, 0)
	x >>= halvings
	chance := x - x*x/(2*certain)
	for range halvings {
		hi, lo = bits.Mul64(chance, chance)
		chance = 2*chance - (hi<<24 | lo>>40)
	}
	return min(chance, certain)
}

var (
	forDeath    = sim.NewPurpose("death.roll")
	forBirthday = sim.NewPurpose("death.birthday")
)

func (d *death) step(tx *sim.Tx) {
	type group struct {
		age int16
		sex int32
	}
	v, forces := tx.View, map[group]sim.Ratio{}
	var positions []sim.Position[sim.Ratio]
	for _, lever := range d.levers {
		positions = append(positions, lever.Now(v))
	}
	for a := range v.Living() {
		g := group{d.people.Age.Get(v, a), d.people.Sex.Codes.Get(v, a)}
		if _, known := forces[g]; !known {
			chance, _ := d.almanac.Mortality(v, int(g.age), d.people.Sex.Get(v, a))
			forces[g] = force(chance)
		}
		// Each cause has a draw of its own, so one more hazard changes no other death.
		cause := ""
		roll := func(name string, n sim.Purpose, perYear sim.Ratio) {
			if r := v.Rand(a, forDeath+n); cause == "" && perYear > 0 && r.Uint64()>>24 < chanceIn(v.World().Clock.Tick, perYear) {
				cause = name
			}
		}
		roll("natural causes", 0, forces[g])
		if d.hazards.On(v) {
			name, perYear := d.peril(v, a)
			roll(name, 1, perYear)
			for i, name := range calamities {
				roll(name, sim.Purpose(2+i), positions[i].For(v, a))
			}
			for i, h := range d.upon(v, a) {
				roll("the "+h.Kind, sim.Purpose(8+i), h.Deadliness)
			}
		}
		if cause != "" {
			d.die(tx, a, cause)
		} else {
			d.age(tx, a)
		}
	}
}

// frozen is true of someone outside every bubble, who is doing nothing.
func (d *death) frozen(v sim.View, a sim.Agent) bool {
	w := d.streets.Where(v, a)
	return !w.Highway && !d.streets.Live(v, w.At)
}

func (d *death) upon(v sim.View, a sim.Agent) []sim.Happening {
	if d.happenings == nil {
		return nil
	}
	return d.happenings.Upon(v, a)
}

func (d *death) peril(v sim.View, a sim.Agent) (cause string, perYear sim.Ratio) {
	if d.days == nil || d.streets == nil {
		return "", 0
	}
	switch life := d.days.Life(v, a); {
	case life.Doing == sim.Driving:
		cause, perYear = "a car crash", d.driving.Ratio(v)
	case life.Doing == sim.Mending || life.Doing == sim.Working && life.HeavyWork:
		cause, perYear = "an accident at work", d.heavyWork.Ratio(v)
	case d.streets.Place(v, d.streets.Where(v, a).Place).Kind == sim.Wilderness:
		cause, perYear = "an accident in the wild", d.wilderness.Ratio(v)
	}
	if perYear > 0 && d.frozen(v, a) {
		return "", 0
	}
	return cause, perYear
}

// age adds a year on someone's birthday.
func (d *death) age(tx *sim.Tx, a sim.Agent) {
	const year, oldest = int(sim.Year / time.Minute), 120
	r, clock := tx.LifelongRand(a, forBirthday), tx.World().Clock
	if since := r.Intn(year); (since+clock.Minute(tx.Tick()))/year > (since+clock.Minute(tx.Tick()-1))/year {
		d.people.Age.Set(tx, a, min(d.people.Age.Get(tx.View, a)+1, oldest))
	}
}

func (d *death) die(tx *sim.Tx, a sim.Agent, cause string) {
	v := tx.View
	d.people.Alive.Set(tx, a, false)
	d.tick.Set(tx, a, int32(v.Tick()))
	d.cause.Set(tx, a, cause)
	tx.Record(sim.Event{Kind: Event, Agent: a, Text: v.Introduce(a) + ", died of " + cause + "."})
	if d.ties == nil {
		return
	}
	for tie := range d.ties.Of(v, a) {
		if !v.Present(tie.Other) {
			continue
		}
		news := sim.Memory{Kind: sim.Observation, Importance: min(500+tie.Strength*2/3, sim.Full), Attention: sim.News}
		if news.Text = fmt.Sprintf("I learned that %s (%s) has died of %s.", v.Name(a), tie.Kind, cause); tie.Strength > sim.Full/2 {
			news.Attention = sim.Message
		}
		d.memories.Remember(tx, tie.Other, news)
		tx.Nudge(d.people.Mood, tie.Other, -tie.Strength)
	}
}

func (d *death) measure(v sim.View, m *sim.Metrics) {
	dead := sim.NewTally(v)
	for a := range d.people.Len(v) {
		if d.tick.Get(v, a) >= 0 {
			dead.Add(d.people.Zone.Get(v, a), 1)
		}
	}
	m.SetTotal(d.deaths, dead, 1)
}
