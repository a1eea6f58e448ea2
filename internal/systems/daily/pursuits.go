package daily

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

var usualMinutes = map[sim.Activity]int{
	sim.Resting: 30, sim.Sleeping: 90, sim.Eating: 30, sim.Working: 2 * hour, sim.Shopping: 20, sim.Staying: 15,
	sim.Reading: 30, sim.Listening: 45, sim.Watching: hour, sim.FollowingSport: hour, sim.SeeingFilm: 2 * hour, sim.Mending: 3 * hour,
}

// note gives a seat a memory. Townspeople keep their few for what matters.
func (d *daily) note(tx *sim.Tx, a sim.Agent, importance sim.Level, attention sim.Attention, format string, args ...any) {
	if d.isSeat(tx.View, a) {
		d.memories.Remember(tx, a, sim.Memory{Kind: sim.Observation, Importance: importance, Attention: attention, Text: fmt.Sprintf(format, args...)})
	}
}

// begin starts a step where it is to be done, and says how long it takes. It may turn out that it cannot be.
func (d *daily) begin(tx *sim.Tx, a sim.Agent, s step, minute int) (minutes int, begun bool) {
	v := tx.View
	here := d.streets.Where(v, a).Place
	info, minutes := d.streets.Place(v, here), cmp.Or(s.Minutes, usualMinutes[s.Activity])
	letIn := s.Place == sim.NoPlace || s.Place == d.home.Get(v, a) || s.Place == d.work.Get(v, a) && info.Trouble == "" || s.Activity == sim.Mending || s.Activity == sim.Chatting
	if why := d.shut(v, s.Place, minute); why != "" && !letIn {
		d.note(tx, a, 300, sim.News, "I found %s %s.", sim.Quote(info.Name), why)
		return 0, false
	}
	switch s.Activity {
	case sim.Sleeping:
		return cmp.Or(d.tillMorning(v, a, minute), d.earlyNight(v, a, minute), minutes), true
	case sim.Working:
		// Until the shift ends, or it is time to eat.
		const early = 2 * hour
		shift := cmp.Or(d.shiftLeft(v, a, minute), min(d.shiftLeft(v, a, minute+early), early)+early)
		if tillMeal := int(d.ate.Get(v, a)) + betweenMeals - minute; tillMeal > 0 && shift > tillMeal+hour {
			return tillMeal, true
		}
		return min(shift, 5*hour), true
	case sim.Eating:
		return minutes, d.eat(tx, a, here)
	case sim.Shopping:
		return minutes, d.buy(tx, a, s.What, info)
	case sim.Chatting, sim.Phoning:
		// It lasts just into the next tick, which is when it is held.
		return end(v) + 1 - minute, d.reach(tx, a, s, minute)
	case sim.Reading, sim.Listening, sim.Watching, sim.FollowingSport, sim.SeeingFilm:
		return minutes, d.attend(tx, a, s.Activity)
	}
	if s.town != (sim.LatLon{}) {
		d.note(tx, a, 500, sim.News, "I arrived in %s.", d.streets.Town(v, s.town))
	}
	return minutes, true
}

// earlyNight is how long someone sleeps who turns in up to three hours early.
func (d *daily) earlyNight(v sim.View, a sim.Agent, minute int) int {
	const early = 3 * hour
	if left := d.tillMorning(v, a, minute+early); left > 0 {
		return left + early
	}
	return 0
}

// finish ends a step, at its time or before.
func (d *daily) finish(tx *sim.Tx, a sim.Agent, s step, minute int) {
	v := tx.View
	spent := minute - int(d.since.Get(v, a))
	switch s.Activity {
	case sim.Sleeping:
		// An hour's sleep makes up for two awake.
		d.woke.Set(tx, a, int32(min(int(d.woke.Get(v, a))+3*spent, minute)))
		d.people.Energy.Set(tx, a, sim.Level(min(int(d.people.Energy.Get(v, a))+spent, 850)))
	case sim.Eating:
		d.ate.Set(tx, a, int32(minute))
	case sim.Working:
		if pay := d.wage(v, a).Amount * sim.Cents(spent) / hour; pay > 0 && d.ledger == nil {
			d.receive(tx, a, pay)
			d.note(tx, a, 150, sim.Seen, "I put in %s at work, and earned %s.", span(spent), money(pay))
		}
	case sim.Mending:
		if info := d.streets.Place(v, s.Place); info.Trouble != "" && minute == int(d.until.Get(v, a)) {
			d.streets.Afflict(tx, s.Place, "", 0)
			tx.Record(sim.Event{Kind: "place_mended", Agent: a, Text: v.Name(a) + " has " + info.Name + " open again after the " + info.Trouble + "."})
			d.memories.Remember(tx, a, sim.Memory{Kind: sim.Choice, Importance: 700, Text: "I cleaned up " + sim.Quote(info.Name) + " after the " + info.Trouble + "."})
		}
	}
}

func span(minutes int) string {
	switch {
	case minutes < 50:
		return fmt.Sprintf("%d minutes", minutes)
	case minutes < 90:
		return "an hour"
	}
	return fmt.Sprintf("%d hours", (minutes+hour/2)/hour)
}

func money(amount sim.Cents) string { return strings.TrimSpace(sim.Price{Amount: amount}.String()) }

// pay spends money if there is enough.
func (d *daily) pay(tx *sim.Tx, a sim.Agent, cost sim.Cents, what string) bool {
	if d.balance(tx.View, a) < cost {
		d.note(tx, a, 400, sim.News, "I did not have the %s for %s.", money(cost), what)
		return false
	}
	d.receive(tx, a, -cost)
	return true
}

func (d *daily) eat(tx *sim.Tx, a sim.Agent, here sim.Place) bool {
	v := tx.View
	if info := d.streets.Place(v, here); here != sim.NoPlace && (info.Kind == sim.Diner || info.Kind == sim.Bar) && here != d.work.Get(v, a) {
		cost := d.price(v, mealOut).Amount
		paid := d.pay(tx, a, cost, "a meal")
		if paid {
			d.note(tx, a, 150, sim.Seen, "I ate at %s for %s.", sim.Quote(info.Name), money(cost))
		}
		return paid
	}
	if d.trade(v, a) == &pupil && d.people.Age.Get(v, a) < 18 {
		return true // their family feeds them
	}
	if d.meals.Get(v, a) == 0 {
		d.note(tx, a, 300, sim.News, "I had nothing left to eat.")
		return false
	}
	d.meals.Add(tx, a, -1)
	return true
}

var media = map[sim.Activity]struct {
	medium sim.Medium
	good   string
	told   string
	most   int
	since  int // about when most homes had it
}{
	sim.Reading:        {sim.Newspaper, newspaper, "I read in the paper:", 3, 0},
	sim.Listening:      {sim.Radio, "", "On the radio I heard:", 2, 1925},
	sim.Watching:       {sim.Television, "", "On television I watched:", 1, 1952},
	sim.FollowingSport: {sim.SportsPage, "", "I caught up on the sports:", 2, 0},
	sim.SeeingFilm:     {sim.Cinema, ticket, "At the movies I saw:", 1, 1910},
}

// invented reports whether the world's year has what an activity takes.
func invented(w *sim.World, activity sim.Activity) bool {
	return media[activity].since <= w.Clock.Start.Year()
}

var forTaste = sim.NewPurpose("daily.taste")

// attend takes in what a medium has today.
func (d *daily) attend(tx *sim.Tx, a sim.Agent, activity sim.Activity) bool {
	v, m := tx.View, media[activity]
	if !invented(v.World(), activity) || m.good != "" && !d.pay(tx, a, d.price(v, m.good).Amount, "the "+m.good) {
		return false
	}
	if !d.isSeat(v, a) {
		return true
	}
	items, r := d.almanac.Offers(v, m.medium), v.Rand(a, forTaste)
	if team := d.team(v, a); m.medium == sim.SportsPage {
		ours := func(item sim.Item) bool { return strings.Contains(item.Text, team) }
		if i := slices.IndexFunc(items, ours); i > 0 {
			items = slices.Concat(items[i:i+1], items[:i], items[i+1:])
		}
	}
	if spare := len(items) - m.most; spare > 0 {
		first := r.Intn(spare + 1)
		if m.medium == sim.Newspaper || m.medium == sim.SportsPage {
			first = 0 // nobody misses the front page
		}
		items = items[first : first+m.most]
	}
	for _, item := range items {
		d.note(tx, a, 300, sim.News, "%s %s", m.told, sim.Quote(item.Text))
	}
	if len(items) == 0 {
		d.note(tx, a, 100, sim.News, "%s nothing to speak of.", m.told)
	}
	return true
}

// reach finds out whether the other person can talk.
func (d *daily) reach(tx *sim.Tx, a sim.Agent, s step, minute int) bool {
	v := tx.View
	there := d.streets.Where(v, s.With).Place
	switch {
	case s.Activity == sim.Phoning && (!v.Present(s.With) || d.asleep(v, s.With) || there == sim.NoPlace):
		d.note(tx, a, 150, sim.News, "I telephoned %s, but nobody picked up.", v.Name(s.With))
	case s.Activity == sim.Chatting && (!v.Present(s.With) || !d.together(v, a, s.With)):
		d.note(tx, a, 150, sim.News, "I looked for %s, but missed them.", v.Name(s.With))
	case d.asleep(v, s.With):
		d.note(tx, a, 150, sim.News, "%s was asleep.", v.Name(s.With))
	default:
		d.spoke.Set(tx, a, int32(minute))
		d.spoke.Set(tx, s.With, int32(minute))
		if !d.isSeat(v, a) && !d.isSeat(v, s.With) {
			d.ties.Meet(tx, a, s.With, 20) // out of any seat's hearing, so in no words
		}
		return true
	}
	d.spoke.Add(tx, a, hour) // they will try again later
	return false
}

// jobs holds the conversations that began in the last tick, if a seat is in them.
func (d *daily) jobs(v sim.View) (jobs []sim.Job) {
	held := map[[2]sim.Agent]bool{}
	for a := range v.Living() {
		activity := d.doing.Get(v, a)
		if activity != sim.Chatting && activity != sim.Phoning || d.stage.Get(v, a) != doing {
			continue
		}
		s := d.read(v, d.current(v, a))
		fresh := int(d.until.Get(v, a)) == now(v)+1
		if !fresh || !v.Present(s.With) || !d.isSeat(v, a) && !d.isSeat(v, s.With) || held[[2]sim.Agent{s.With, a}] {
			continue
		}
		held[[2]sim.Agent{a, s.With}] = true
		talk := sim.Talk{Opener: a, Other: s.With, Opening: s.What, Scene: "You are talking with"}
		if activity == sim.Phoning {
			talk.Scene = "You are on the telephone with"
		}
		jobs = append(jobs, d.talks.Converse(v, talk))
	}
	return jobs
}
