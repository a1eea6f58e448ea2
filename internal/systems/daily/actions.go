package daily

import (
	"github.com/denizen-sim/denizen/sim"
)

type errand struct {
	Place sim.Place `json:"place"`
}

// meal takes a word and not a place, since small models make up numbers and would go hungry.
type meal struct {
	Where string `json:"where" enum:"in,out"`
}

const eatIn, eatOut = "in", "out"

type trip struct {
	Town string `json:"town" min:"1" max:"60"`
}

type purchase struct {
	What good `json:"what" enum:"groceries,gasoline,coffee,beer,cigarettes,magazine,record,shirt,aspirin,hammer"`
}

type address struct {
	Who   sim.Agent `json:"who"`
	Words string    `json:"words" max:"200"`
}

type nothing struct{}

// declareAction declares an action that adds a step to the agenda. A rule mind
// offers it, with the arguments that choose gives, when it is their wish.
func declareAction[A any](d *daily, s *sim.Schema, name, doc string, plan func(sim.View, sim.Agent, A) (step, error), choose func(wish) A) {
	sim.Declare(s, sim.Action[A]{
		Name: name, Doc: doc,
		Offer: func(v sim.View, a sim.Agent) (args A, urge sim.Urge) {
			if w := d.wishes.Get(v)[a]; w.action == name {
				return choose(w), sim.Urge{PerDay: sim.Surely, Why: w.why}
			}
			return args, urge
		},
		Check: func(v sim.View, a sim.Agent, args A) error {
			_, err := plan(v, a, args)
			return err
		},
		Apply: func(tx *sim.Tx, a sim.Agent, args A) {
			next, _ := plan(tx.View, a, args) // Check has made it
			d.intend(tx, a, next)
		},
	})
}

func (d *daily) declareActions(s *sim.Schema) {
	d.declareWishes(s)
	plain := func(name, doc string, plan func(sim.View, sim.Agent) (step, error)) {
		declareAction(d, s, name, doc, func(v sim.View, a sim.Agent, _ nothing) (step, error) { return plan(v, a) }, func(wish) nothing { return nothing{} })
	}
	pastime := func(name, doc string, activity sim.Activity) {
		if !invented(s.World, activity) {
			return
		}
		plain(name, doc, func(v sim.View, a sim.Agent) (step, error) {
			switch activity {
			case sim.Watching:
				return at(activity, d.bed(v, a)), nil
			case sim.SeeingFilm:
				return d.planCall(v, a, activity, sim.Theatre)
			}
			return at(activity, sim.NoPlace), nil
		})
	}
	toPlace, toPerson := func(w wish) errand { return errand{w.place} }, func(w wish) address { return address{w.who, w.words} }

	declareAction(d, s, "eat", "have a meal: in, of your own food, or out at a restaurant", d.planMeal, func(w wish) meal { return meal{w.words} })
	plain("go_to_work", "go to your job and work until a break", d.planWork)
	declareAction(d, s, "talk", "find someone and say something", d.planTalk(sim.Chatting), toPerson)
	declareAction(d, s, "telephone", "call someone you know", d.planTalk(sim.Phoning), toPerson)
	declareAction(d, s, "walk", "walk to a place", d.planErrand(onFoot), toPlace)
	declareAction(d, s, "drive", "drive to a place", d.planErrand(byCar), toPlace)
	declareAction(d, s, "buy", "go and buy something", d.planPurchase, func(w wish) purchase { return purchase{w.good} })
	pastime("read_paper", "read today's newspaper", sim.Reading)
	pastime("radio", "turn on the radio", sim.Listening)
	pastime("television", "watch television at home", sim.Watching)
	pastime("follow_team", "catch up on your team", sim.FollowingSport)
	pastime("see_movie", "go to the movies", sim.SeeingFilm)
	plain("clean_up", "repair your home or workplace after damage", d.planRepair)
	plain("sleep", "go to bed; by day it is a nap", func(v sim.View, a sim.Agent) (step, error) { return at(sim.Sleeping, d.bed(v, a)), nil })
	declareAction(d, s, "leave_town", "make a long trip to another town", d.planTrip, func(w wish) trip { return trip{w.words} })
}

// near reports whether a place is in the town that someone is in.
func (d *daily) near(v sim.View, a sim.Agent, p sim.Place) bool {
	return p != sim.NoPlace && d.streets.Where(v, a).At.Metres(d.streets.Place(v, p).At) <= acrossTown
}

// bed is at home, or a hotel for someone who cannot be there; failing both, wherever they are.
func (d *daily) bed(v sim.View, a sim.Agent) sim.Place {
	if home := d.home.Get(v, a); d.near(v, a, home) && d.streets.Place(v, home).Trouble == "" {
		return home
	}
	return d.streets.Nearest(v, d.streets.Where(v, a).At, sim.Hotel)
}

// planMeal has someone at work eat what they brought, and anyone with no food go out.
func (d *daily) planMeal(v sim.View, a sim.Agent, m meal) (step, error) {
	if m.Where == eatOut || d.meals.Get(v, a) == 0 {
		return d.planCall(v, a, sim.Eating, sim.Diner)
	}
	atWork := d.streets.Where(v, a).Place == d.work.Get(v, a) && d.shiftLeft(v, a, now(v)) > 0
	if home := d.home.Get(v, a); !atWork && d.near(v, a, home) {
		return at(sim.Eating, home), nil
	}
	return at(sim.Eating, sim.NoPlace), nil
}

func (d *daily) planWork(v sim.View, a sim.Agent) (step, error) {
	work := d.work.Get(v, a)
	switch {
	case work == sim.NoPlace:
		return step{}, sim.Refuse("you have no job to go to")
	case !d.near(v, a, work):
		return step{}, sim.Refuse("your work is in another town")
	case d.shiftLeft(v, a, now(v))+d.shiftLeft(v, a, now(v)+2*hour) == 0:
		return step{}, sim.Refuse("it is not time for work")
	}
	return at(sim.Working, work), nil
}

func (d *daily) planRepair(v sim.View, a sim.Agent) (step, error) {
	for _, p := range []sim.Place{d.home.Get(v, a), d.work.Get(v, a)} {
		if d.near(v, a, p) && d.streets.Place(v, p).Trouble != "" {
			return at(sim.Mending, p), nil
		}
	}
	return step{}, sim.Refuse("nothing of yours is damaged")
}

func (d *daily) planTalk(activity sim.Activity) func(sim.View, sim.Agent, address) (step, error) {
	return func(v sim.View, a sim.Agent, to address) (step, error) {
		switch {
		case to.Who == a:
			return step{}, sim.Refuse("that is you")
		case !v.Present(to.Who):
			return step{}, sim.Refuse("%s is dead", v.Name(to.Who))
		case activity == sim.Chatting && !d.together(v, a, to.Who) && !d.near(v, a, d.seek(v, to.Who)):
			return step{}, sim.Refuse("%s is in another town", v.Name(to.Who))
		}
		return step{Pursuit: sim.Pursuit{Activity: activity, Place: sim.NoPlace, With: to.Who, What: to.Words}}, nil
	}
}

func (d *daily) planErrand(by means) func(sim.View, sim.Agent, errand) (step, error) {
	return func(v sim.View, a sim.Agent, e errand) (step, error) {
		next := at(sim.Staying, e.Place)
		switch next.by = by; {
		case d.streets.Place(v, e.Place).Name == "":
			return next, sim.Refuse("there is no such place")
		case by == byCar && !d.car.Get(v, a):
			return next, sim.Refuse("you have no car")
		}
		if kind := d.streets.Place(v, e.Place).Kind; kind == sim.Bar || kind == sim.Church || kind == sim.Park || kind == sim.Library || kind == sim.Wilderness {
			next.Minutes = hour
		}
		return next, nil
	}
}

// planCall goes to the nearest place of a kind.
func (d *daily) planCall(v sim.View, a sim.Agent, activity sim.Activity, kind sim.Venue) (step, error) {
	p := d.streets.Nearest(v, d.streets.Where(v, a).At, kind)
	if p == sim.NoPlace {
		return step{}, sim.Refuse("there is no %s open near you", sim.Venues[kind])
	}
	if why := d.shut(v, p, end(v)); why != "" {
		return step{}, sim.Refuse("the %s is %s", sim.Venues[kind], why)
	}
	return at(activity, p), nil
}

func (d *daily) planPurchase(v sim.View, a sim.Agent, p purchase) (step, error) {
	next, err := d.planCall(v, a, sim.Shopping, sellers[p.What])
	next.What = string(p.What)
	return next, err
}

func (d *daily) planTrip(v sim.View, a sim.Agent, t trip) (step, error) {
	const longestDrive = 5_000_000
	to, place, err := d.streets.Locate(v, t.Town)
	metres, next := d.streets.Where(v, a).At.Metres(to), at(sim.Staying, place)
	switch next.town = to; {
	case err != nil || metres > longestDrive:
		return next, sim.Refuse("you know of no road to %s", sim.Quote(t.Town))
	case metres < stroll:
		return next, sim.Refuse("you are there already")
	case d.balance(v, a) < d.fare(v, metres):
		return next, sim.Refuse("the trip costs %s, which you do not have", money(d.fare(v, metres)))
	}
	return next, nil
}
