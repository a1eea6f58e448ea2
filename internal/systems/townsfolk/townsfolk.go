// Package townsfolk peoples each quarter as it comes to life, and has its
// people plan their days.
//
// Townspeople are agents like any other, so they can be met, remembered and
// mourned, but they take no turns and cost no calls until a seat speaks to them.
package townsfolk

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// System needs seats, streets, daily life and ties.
var System = sim.SystemFunc(declare)

type townsfolk struct {
	people    sim.People
	rooted    sim.Flags[sim.Agent] // they have their ties
	aim, plan sim.Labels[sim.Agent]
	outlook   sim.Column[sim.Agent, int8] // the troubles that their plan allowed for

	most sim.Setting
	live sim.Metric

	seats      sim.Seats
	streets    sim.Streets
	days       sim.Days
	almanac    sim.Almanac
	ties       sim.Ties
	talks      sim.Talks
	happenings sim.Happenings // nil if the world has none
}

func declare(s *sim.Schema) sim.Hooks {
	t := s.People.Table
	f := &townsfolk{
		people: s.People, rooted: sim.NewFlags(t, sim.Spec{Name: "rooted", Hidden: true}),
		aim:     sim.NewLabels(t, sim.Spec{Name: "aim", Doc: "the goal that a townsperson is pursuing"}),
		plan:    sim.NewLabels(t, sim.Spec{Name: "plan", Doc: "the steps that they found to it"}),
		outlook: sim.Number[int8](t, sim.Spec{Name: "outlook", Hidden: true}),
		most:    s.Setting(sim.SettingSpec{Key: "townsfolk.per_quarter", Unit: sim.Count, Default: "16", Max: "500", Doc: "the most households in a square of map, about 1 km across"}),
		live:    s.Metric(sim.Metric{Name: "townspeople", Unit: sim.Count, Doc: "townspeople within a bubble", Headline: true}),
	}
	sim.Need(s, &f.seats)
	sim.Need(s, &f.streets)
	sim.Need(s, &f.days)
	sim.Need(s, &f.almanac)
	sim.Need(s, &f.ties)
	sim.Need(s, &f.talks)
	sim.Want(s, &f.happenings)
	return sim.Hooks{Open: f.step, Step: f.step, Perceive: f.perceive, Measure: f.measure}
}

func (f *townsfolk) step(tx *sim.Tx) {
	v := tx.View
	for _, quarter := range f.streets.Opened(tx) {
		f.populate(tx, quarter)
	}
	var newcomers []sim.Agent
	for a := range v.Living() {
		if !f.rooted.Get(v, a) && f.days.Life(v, a).Home != sim.NoPlace {
			newcomers = append(newcomers, a)
			if f.seats.Seat(v, a) > 0 {
				newcomers = append(newcomers, f.family(tx, a, f.draws(v, a))...)
			}
		}
	}
	f.acquaint(tx, newcomers)
	for a := range v.Living() {
		if f.active(v, a) && f.people.Standing.Get(v, a) == sim.Active {
			f.think(tx, a)
		}
	}
}

// active is true of a townsperson whom a bubble holds.
func (f *townsfolk) active(v sim.View, a sim.Agent) bool {
	return f.seats.Seat(v, a) == 0 && f.rooted.Get(v, a) &&
		(f.streets.Live(v, f.streets.Where(v, a).At) || f.streets.Live(v, f.streets.Place(v, f.days.Life(v, a).Home).At))
}

func (f *townsfolk) measure(v sim.View, m *sim.Metrics) {
	count := 0
	for a := range v.Living() {
		if f.active(v, a) {
			count++
		}
	}
	m.Set(f.live, sim.Nowhere, float64(count))
}

func (f *townsfolk) perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	if aim := f.aim.Get(v, a); aim != "" {
		p.Now("Just now you mean to %s.", aim)
	}
}

var forPeopling = sim.NewPurpose("townsfolk.peopling")

func (f *townsfolk) draws(v sim.View, a sim.Agent) *sim.Rand {
	return new(v.LifelongRand(a, forPeopling))
}

func (f *townsfolk) add(tx *sim.Tx, attributes map[string]string) sim.Agent {
	maps.Copy(attributes, tx.World().Townsperson())
	attributes["new_ties"] = "0"
	person, _ := tx.Rules().Person(attributes) // the systems that this needs have those columns
	return tx.Add(person)
}

// populate gives a quarter a keeper for each kind of place and then for the
// rest, as far as there is room, and a household or so besides.
func (f *townsfolk) populate(tx *sim.Tx, q sim.Quarter) {
	v := tx.View
	r := v.PlaceRand(uint64(q.Centre.Lat)<<32^uint64(q.Centre.Lon), forPeopling)
	var first, others []sim.Place
	kept := map[sim.Venue]bool{}
	for _, p := range slices.Backward(q.Places) {
		switch kind := f.streets.Place(v, p).Kind; {
		case kind == sim.Home || kind == sim.Park || kind == sim.Wilderness:
		case kept[kind]:
			others = append(others, p)
		default:
			first, kept[kind] = append(first, p), true
		}
	}
	jobs := slices.Concat(first, others, []sim.Place{sim.NoPlace})
	for _, work := range jobs[:min(len(jobs), f.most.Int(v))] {
		attributes := map[string]string{}
		if work != sim.NoPlace {
			attributes["age"] = strconv.Itoa(24 + r.Intn(40))
		}
		a := f.add(tx, attributes)
		f.days.Settle(tx, a, f.streets.House(tx, q.Centre, &r), work)
		if r.Chance(35 * sim.Percent) { // most families stay out of the story
			f.family(tx, a, &r)
		}
	}
}

// family gives someone a household, as Americans of their age had them.
func (f *townsfolk) family(tx *sim.Tx, a sim.Agent, r *sim.Rand) (kin []sim.Agent) {
	v := tx.View
	age, home, year := int(f.people.Age.Get(v, a)), f.days.Life(v, a).Home, v.World().Clock.At(v.Tick()).Year()
	name := v.Name(a)
	join := func(age int, sex string) {
		given := f.almanac.GivenName(v, r, year-age, sex)
		other := f.add(tx, map[string]string{"age": strconv.Itoa(min(age, 100)), "sex": sex, "name": given + " " + name[strings.LastIndex(name, " ")+1:]})
		f.days.Settle(tx, other, home, sim.NoPlace)
		for _, member := range append(kin, a) {
			f.talks.Bind(tx, other, sim.Tie{Other: member, Kind: "family", Strength: 850})
		}
		kin = append(kin, other)
	}
	sexes, spouse := []string{"female", "male"}, "female"
	if f.people.Sex.Get(v, a) == spouse {
		spouse = "male"
	}
	var told []string
	switch married := age >= 21 && r.Chance(72*sim.Percent); {
	case married:
		join(max(age-3+r.Intn(7), 19), spouse)
		told = append(told, "You are married to "+v.Name(kin[0])+".")
	case age < 30:
		join(age+21+r.Intn(10), "female")
		told = append(told, "You live with your mother, "+v.Name(kin[0])+".")
	default:
		return nil
	}
	for range r.Intn(3) {
		if child := 6 + r.Intn(12); age-child >= 20 && age-child <= 40 {
			join(child, sim.Pick(r, sexes))
			told = append(told, "Your child "+v.Name(kin[len(kin)-1])+" is "+strconv.Itoa(child)+".")
		}
	}
	if v.Sheet("agents").Field("background").Text(int(a)) == "" {
		tx.Alter(a, "background", strings.Join(told, " "))
	}
	return kin
}

// acquaint ties newcomers to those they work with and live near, and seats to
// the other seats of their town. These ties are the graph that gossip follows.
func (f *townsfolk) acquaint(tx *sim.Tx, newcomers []sim.Agent) {
	const neighbourhood, neighbours, friends = 1500, 2, 2
	if len(newcomers) == 0 {
		return
	}
	v, residents := tx.View, map[sim.Place][]sim.Agent{}
	for a := range v.Living() {
		life := f.days.Life(v, a)
		residents[life.Home], residents[life.Work] = append(residents[life.Home], a), append(residents[life.Work], a)
	}
	delete(residents, sim.NoPlace)
	for _, a := range newcomers {
		life, r := f.days.Life(v, a), v.Rand(a, forPeopling)
		tie := func(other sim.Agent, kind string, strength int) {
			for known := range f.ties.Of(v, a) {
				if known.Other == other {
					return
				}
			}
			f.talks.Bind(tx, a, sim.Tie{Other: other, Kind: kind, Strength: sim.Level(strength + r.Intn(200))})
		}
		var near []sim.Agent
		for _, p := range f.streets.Around(v, f.streets.Place(v, life.Home).At, neighbourhood) {
			if p != life.Home && f.streets.Place(v, p).Kind == sim.Home {
				near = append(near, residents[p]...)
			}
		}
		met := 0
		for _, other := range near {
			if f.seats.Seat(v, a) > 0 && f.seats.Seat(v, other) > 0 && met < 4 {
				tie(other, "friend", 600)
				met++
			}
		}
		if staff := residents[life.Work]; len(staff) > 0 {
			tie(sim.Pick(&r, staff), "coworker", 400)
		}
		for _, other := range near[:min(len(near), neighbours)] {
			tie(other, "neighbor", 300)
		}
		for range min(len(near), friends) {
			if other := sim.Pick(&r, near); f.people.Age.Get(v, other) < 18 == (f.people.Age.Get(v, a) < 18) {
				tie(other, "friend", 500)
			}
		}
		f.rooted.Set(tx, a, true)
	}
}
