package daily

import (
	"fmt"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

func (d *daily) sky(v sim.View, a sim.Agent) sim.Conditions {
	return sim.SkyOver(v, a, d.streets.Where(v, a).At, d.almanac, d.happenings)
}

var sounds = map[sim.Venue]string{
	sim.Home: "the refrigerator humming", sim.Diner: "plates and a hissing griddle", sim.Bar: "a jukebox and low talk", sim.Grocery: "a cash register ringing",
	sim.Store: "the bell over the door", sim.Hardware: "a key being cut", sim.GasStation: "the pump bell", sim.Bank: "adding machines",
	sim.Church: "footsteps echoing", sim.School: "a bell down the hall", sim.Library: "pages turning", sim.Clinic: "names being called",
	sim.Office: "typewriters and a telephone", sim.Factory: "machines pounding", sim.Theatre: "the popcorn machine", sim.Park: "birds and far-off traffic",
	sim.Hotel: "an ice machine", sim.Wilderness: "wind in the trees",
}

func (d *daily) sound(v sim.View, w sim.Whereabouts, sky sim.Conditions) string {
	switch {
	case sky.Falling > 0 && sky.Temperature > 0:
		return "the rain"
	case w.Highway:
		return "tires on the road"
	case w.Place != sim.NoPlace:
		return sounds[d.streets.Place(v, w.Place).Kind]
	case sky.Dark:
		return "a dog barking, far off"
	}
	return "cars going by"
}

func oClock(h int) string {
	if h%24 < 12 {
		return fmt.Sprintf("%d in the morning", (h+11)%12+1)
	}
	return fmt.Sprintf("%d in the %s", (h+11)%12+1, []string{"afternoon", "evening"}[h%24/18])
}

func (d *daily) perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	w, life := d.streets.Where(v, a), d.lifeAt(v, a, now(v))
	if life.Home == sim.NoPlace {
		return
	}
	d.describeSelf(v, a, life, p)
	sky := d.sky(v, a)
	p.Now("It is %s out: %v. You hear %s.", map[bool]string{true: "dark", false: "light"}[sky.Dark], sky, d.sound(v, w, sky))
	d.describeCompany(v, a, w, p)
	if w.Place != sim.NoPlace {
		if tags := d.priceTags(v, d.streets.Place(v, w.Place).Kind); tags != "" {
			p.Now("Prices here: %s.", tags)
		}
	}
	if d.isSeat(v, a) {
		yours := fmt.Sprintf("Your home is place %d.", sim.PointAt(p, life.Home))
		if life.Work != sim.NoPlace {
			yours += fmt.Sprintf(" Your work is place %d.", sim.PointAt(p, life.Work))
		}
		p.Now("%s You have %s, and food for %d meals.", yours, money(max(life.Cash, 0)), life.Meals)
	}
	d.describeBody(v, a, life, p)
}

func (d *daily) describeSelf(v sim.View, a sim.Agent, life sim.Life, p *sim.Prompt) {
	home, t, profession := d.streets.Place(v, life.Home), d.trade(v, a), d.people.Profession.Get(v, a)
	p.Self("You live at %s in %s, and have %s car.", sim.Quote(home.Name), d.streets.Town(v, home.At), map[bool]string{true: "a", false: "no"}[d.car.Get(v, a)])
	p.Self("Your ball club is the %s.", d.team(v, a))
	if life.Work == sim.NoPlace {
		p.Self("Your occupation: %s.", profession)
		return
	}
	pay := ""
	if wage := d.wage(v, a); wage.Amount > 0 && d.ledger == nil {
		pay = ", for " + wage.String()
	}
	p.Self("Your occupation: %s at %s, from %s to %s%s.", profession, sim.Quote(d.streets.Place(v, life.Work).Name), oClock(t.starts), oClock(t.starts+t.hours), pay)
}

func (d *daily) describeCompany(v sim.View, a sim.Agent, w sim.Whereabouts, p *sim.Prompt) {
	const mostSeen = 5
	var seen []string
	for _, other := range d.streets.Occupants(v, w.Place) {
		if other != a && len(seen) < mostSeen {
			seen = append(seen, fmt.Sprintf("%d %s (%s)", p.Point(other), v.Introduce(other), sim.Activities[d.doing.Get(v, other)]))
			p.Cue(v.Name(other))
		}
	}
	if seen != nil {
		p.Now("You see, by number: %s.", strings.Join(seen, "; "))
	}
}

// describeBody comes last, as it is what most needs an answer.
func (d *daily) describeBody(v sim.View, a sim.Agent, life sim.Life, p *sim.Prompt) {
	var lines []string
	say := func(when bool, line string) {
		if when {
			lines = append(lines, line)
			p.Cue(line)
		}
	}
	activity := sim.Activities[life.Doing]
	say(life.Busy, "You are "+activity+".")
	say(!life.Busy && life.Doing == sim.Sleeping || v.Tick() <= 1 && clockAt(v, now(v)) < 9*hour, "You have just woken.")
	say(!life.Busy && life.Doing != sim.Sleeping && life.Doing != sim.Resting, "You have been "+activity+".")
	say(life.Hungry, "You are hungry.")
	say(life.Sleepy, "You are sleepy, and it is time for bed.")
	say(life.Lonely && !life.Sleepy, "You would like some company.")
	say(life.OnShift, "You are due at work.")
	for _, place := range []sim.Place{life.Home, life.Work} {
		info := d.streets.Place(v, place)
		say(info.Trouble != "", sim.Quote(info.Name)+" has been damaged by the "+info.Trouble+".")
	}
	if lines != nil {
		p.Now("%s", strings.Join(lines, " "))
	}
}
