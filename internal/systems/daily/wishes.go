package daily

import (
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// wish is what a rule mind would do next.
type wish struct {
	action, why string
	place       sim.Place
	who         sim.Agent
	good        good
	words       string
}

// wishes are worked out once a tick, though every action asks.
type wishes map[sim.Agent]wish

func (d *daily) declareWishes(s *sim.Schema) {
	d.wishes = sim.NewIndex(s, func(v sim.View) wishes {
		all := wishes{}
		for _, a := range d.seats.Holders(v) {
			if v.Awake(a) && v.Mind(a) == sim.RuleMind {
				all[a] = d.wish(v, a)
			}
		}
		return all
	})
}

var forWish = sim.NewPurpose("daily.wish")

func (d *daily) canCall(v sim.View, a sim.Agent, kind sim.Venue) (sim.Place, bool) {
	next, err := d.planCall(v, a, sim.Staying, kind)
	return next.Place, err == nil
}

// goTo walks unless it is far and they have a car.
func (d *daily) goTo(v sim.View, a sim.Agent, p sim.Place, why string) wish {
	if d.car.Get(v, a) && d.streets.Where(v, a).At.Metres(d.streets.Place(v, p).At) > stroll {
		return wish{action: "drive", why: why, place: p}
	}
	return wish{action: "walk", why: why, place: p}
}

// wish takes what has just befallen them first, then needs, duties and what they like.
func (d *daily) wish(v sim.View, a sim.Agent) wish {
	life, w, r := d.lifeAt(v, a, now(v)), d.streets.Where(v, a), v.Rand(a, forWish)
	t, meal := timeAt(v, now(v)), d.price(v, mealOut).Amount
	_, broken := d.planRepair(v, a)
	if calling := life.Busy && life.Doing == sim.Phoning; d.memories.HasMessage(v, a) && !calling && !sim.InDanger(v, a, d.happenings) {
		if friend := d.ties.Pick(v, a, &r); friend != sim.Nobody {
			return wish{action: "telephone", why: "had something on their mind", who: friend, words: "I just had to talk to somebody. How are you?"}
		}
	}
	switch danger := sim.InDanger(v, a, d.happenings); {
	case danger && w.Place != life.Home && d.near(v, a, life.Home) && d.streets.Place(v, life.Home).Trouble == "":
		return d.goTo(v, a, life.Home, "ran for cover")
	case life.Busy:
		return wish{}
	case life.Sleepy:
		return wish{action: "sleep", why: "were tired"}
	case life.Hungry:
		_, open := d.canCall(v, a, sim.Diner)
		if treat := t.Hour() > 10 && life.Cash > 10*meal && r.Chance(35*sim.Percent); open && life.Cash >= meal && (treat || life.Meals == 0 || !d.near(v, a, life.Home)) {
			return wish{action: "eat", why: "were hungry, and ate out", words: eatOut}
		} else if life.Meals > 0 {
			return wish{action: "eat", why: "were hungry", words: eatIn}
		}
	}
	switch {
	case broken == nil && !sim.InDanger(v, a, d.happenings):
		return wish{action: "clean_up", why: "had damage to see to"}
	case !d.near(v, a, life.Home) && (t.Hour() >= 16 || life.OnShift):
		return d.goTo(v, a, life.Home, "had been away long enough")
	case life.OnShift && d.near(v, a, life.Work) && d.streets.Place(v, life.Work).Trouble == "":
		return wish{action: "go_to_work", why: "were due at work"}
	}
	if _, open := d.canCall(v, a, sim.Grocery); open && life.Meals < 4 && life.Cash >= d.price(v, string(groceries)).Amount {
		return wish{action: "buy", why: "were low on food", good: groceries}
	}
	if friend := d.company(v, a, &r); life.Lonely && friend != sim.Nobody {
		call := wish{action: "telephone", why: "wanted to hear a friendly voice", who: friend, words: d.smallTalk(v, a, &r)}
		if d.together(v, a, friend) || t.Hour() >= 9 && t.Hour() < 21 && d.near(v, a, d.seek(v, friend)) && r.Chance(60*sim.Percent) {
			call.action, call.why = "talk", "wanted company"
		}
		return call
	}
	return d.leisure(v, a, life, t, &r)
}

// company is mostly a friend, by the strength of the tie, and sometimes whoever is there.
func (d *daily) company(v sim.View, a sim.Agent, r *sim.Rand) sim.Agent {
	if here := d.streets.Occupants(v, d.streets.Where(v, a).Place); len(here) > 1 && r.Chance(40*sim.Percent) {
		if other := sim.Pick(r, here); other != a {
			return other
		}
	}
	return d.ties.Pick(v, a, r)
}

func (d *daily) smallTalk(v sim.View, a sim.Agent, r *sim.Rand) string {
	weather := "Fair weather we're having."
	switch sky := d.sky(v, a); {
	case sky.Falling > 0:
		weather = "It's really coming down out there."
	case sky.Temperature > 290:
		weather = "Hot enough for you?"
	case sky.Temperature < 50:
		weather = "Cold enough for you?"
	}
	return sim.Pick(r, []string{weather, "How have you been keeping?", "What's the news with you?", "How is the family?"})
}

func (d *daily) leisure(v sim.View, a sim.Agent, life sim.Life, t time.Time, r *sim.Rand) wish {
	taste, h := v.LifelongRand(a, forWish), t.Hour()
	fan, devout := taste.Chance(45*sim.Percent), taste.Chance(40*sim.Percent)
	sky, here, flush := d.sky(v, a), d.streets.Where(v, a).Place, life.Cash > 8*d.price(v, mealOut).Amount
	fair, free := sky.Falling == 0 && !sky.Dark && sky.Temperature > 50 && !sim.InDanger(v, a, d.happenings), d.shiftLeft(v, a, now(v)+2*hour) == 0
	var options []wish
	var weights []int64
	offer := func(when bool, weight int64, w wish) {
		if when {
			options, weights = append(options, w), append(weights, weight)
		}
	}
	outing := func(when bool, weight int64, kind sim.Venue, why string) {
		if !when || !free {
			return
		}
		if p, open := d.canCall(v, a, kind); open && p != here {
			offer(true, weight, d.goTo(v, a, p, why))
		}
	}
	offer(life.Doing != sim.Reading && (h < 9 || h == 17) && flush, 8, wish{action: "read_paper", why: "wanted the news"})
	offer(life.Doing != sim.Listening, 3, wish{action: "radio", why: "felt like some music"})
	offer(free && h >= 12, int64(h-11), wish{action: "television", why: "had time to put their feet up"})
	offer(fan && h >= 13 && life.Doing != sim.FollowingSport, 3, wish{action: "follow_team", why: "wondered how their team had done"})
	offer(here == life.Home, 4, wish{})
	offer(here != life.Home && d.near(v, a, life.Home) && free, 8, d.goTo(v, a, life.Home, "were ready to go home"))
	if _, open := d.canCall(v, a, sim.Theatre); open {
		offer(flush && free && h < 21 && life.Doing != sim.SeeingFilm, 1, wish{action: "see_movie", why: "felt like a movie"})
	}
	if _, open := d.canCall(v, a, sim.GasStation); open {
		offer(flush && d.car.Get(v, a) && life.Doing != sim.Shopping && r.Chance(30*sim.Percent), 1, wish{action: "buy", why: "were low on gas", good: "gasoline"})
	}
	outing(devout && t.Weekday() == time.Sunday && h == 10, 100, sim.Church, "go to church on Sundays")
	outing(fair && h >= 8, 3, sim.Park, "wanted some air")
	outing(h >= 17 && flush && d.people.Age.Get(v, a) >= 21, int64(d.people.Extraversion.Get(v, a)/150), sim.Bar, "wanted to see who was about")
	outing(true, int64(d.people.Openness.Get(v, a)/400), sim.Library, "wanted something to read")
	outing(flush, 2, sim.Store, "had an errand to run")
	if t.Weekday() == time.Saturday && h == 9 && flush && free && d.near(v, a, life.Home) {
		town := d.dayTrip(v, a)
		offer(town != "", 2, wish{action: "leave_town", why: "felt like a day out", words: town})
	}
	if i := r.Weighted(len(options), func(i int) int64 { return weights[i] }); i >= 0 {
		return options[i]
	}
	return wish{}
}

// dayTrip names the largest other town within a morning's drive.
func (d *daily) dayTrip(v sim.View, a sim.Agent) string {
	const least, most = 25_000, 200_000
	here := d.streets.Where(v, a).At
	for _, town := range d.almanac.Towns(v) {
		if metres := here.Metres(town.LatLon); metres > least && metres < most {
			return town.Name + ", " + town.State
		}
	}
	return ""
}
