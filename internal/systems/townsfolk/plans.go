package townsfolk

import (
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// Troubles, any change in which is a reason to plan again.
const (
	homeDamaged int8 = 1 << iota
	workDamaged
	errandDamaged
	inDanger
)

func (f *townsfolk) troubles(v sim.View, a sim.Agent, life sim.Life) (troubles int8) {
	for i, p := range [...]sim.Place{life.Home, life.Work, life.Bound} {
		own := i == 2 && (p == life.Home || p == life.Work)
		if !own && f.streets.Place(v, p).Trouble != "" {
			troubles |= 1 << i
		}
	}
	if sim.InDanger(v, a, f.happenings) {
		troubles |= inDanger
	}
	return troubles
}

var forPlans = sim.NewPurpose("townsfolk.plans")

// think finds a plan for the most pressing goal that has one, when the last has
// run out or the world has changed under it.
func (f *townsfolk) think(tx *sim.Tx, a sim.Agent) {
	v, life := tx.View, f.days.Life(tx.View, a)
	troubles := f.troubles(v, a, life)
	if life.Busy && troubles == f.outlook.Get(v, a) {
		return
	}
	p := planner{townsfolk: f, v: v, a: a, life: life, here: f.streets.Where(v, a), r: v.Rand(a, forPlans)}
	var known facts
	if life.Meals > 0 {
		known |= hasFood
	}
	if life.Cash >= 3*f.almanac.Wage(v, "").Amount {
		known |= hasCash
	}
	for _, goal := range []struct {
		pressing bool
		aim      string
		facts    facts
	}{
		{troubles&inDanger != 0, "get out of harm's way", sheltered},
		{life.Sleepy, "get some sleep", rested},
		{troubles&(homeDamaged|workDamaged) != 0, "put the damage right", mended},
		{life.Hungry, "get something to eat", fed},
		{life.OnShift, "do the day's work", earned},
		{life.Meals < 4, "lay in some food", hasFood},
		{life.Lonely, "find some company", cheered},
		{true, "pass the time", amused},
	} {
		if !goal.pressing {
			continue
		}
		steps := search(p.here.At, known&^goal.facts, goal.facts, p.operators(goal.facts))
		if steps == nil {
			continue
		}
		plan, pursuits := strings.Join(sim.Names(steps, func(o operator) string { return o.name }), ", then "), make([]sim.Pursuit, len(steps))
		for i, o := range steps {
			pursuits[i] = o.Pursuit
		}
		if life.Busy && goal.aim != f.aim.Get(v, a) && troubles != 0 {
			tx.Record(sim.Event{Kind: "replanned", Agent: a, Text: v.Name(a) + " now means to " + goal.aim + ": " + plan + "."})
		}
		f.aim.Set(tx, a, goal.aim)
		f.plan.Set(tx, a, plan)
		f.outlook.Set(tx, a, troubles&^errandDamaged)
		f.days.Plan(tx, a, pursuits...)
		return
	}
}

// planner lists what one townsperson could do just now.
type planner struct {
	*townsfolk
	v    sim.View
	a    sim.Agent
	life sim.Life
	here sim.Whereabouts
	r    sim.Rand
	all  []operator
}

// can adds an operator at a place, if there is one and it is open to them.
func (p *planner) can(name string, activity sim.Activity, place sim.Place, needs, gives facts, effort int) *operator {
	info := p.streets.Place(p.v, place)
	theirs := place == p.life.Home || place == p.life.Work
	if place == sim.NoPlace || activity != sim.Mending && !p.days.Open(p.v, place) && (!theirs || info.Trouble != "") {
		return &operator{}
	}
	p.all = append(p.all, operator{name, needs, gives, effort, info.At, sim.Pursuit{Activity: activity, Place: place, With: sim.Nobody}})
	return &p.all[len(p.all)-1]
}

func (p *planner) nearest(kind sim.Venue) sim.Place { return p.streets.Nearest(p.v, p.here.At, kind) }

// operators leaves out those that could not serve the goal, which keeps the search small.
func (p *planner) operators(goal facts) []operator {
	p.all = nil
	home, work := p.life.Home, p.life.Work
	if p.life.OnShift && goal&(earned|fed|hasFood|mended) != 0 {
		p.can("work", sim.Working, work, 0, earned|hasCash, 240)
	}
	if goal&(fed|hasFood) != 0 {
		p.can("buy groceries", sim.Shopping, p.nearest(sim.Grocery), hasCash, hasFood, 20).What = "groceries"
	}
	switch goal {
	case sheltered, rested:
		activity := map[facts]sim.Activity{sheltered: sim.Resting, rested: sim.Sleeping}[goal]
		p.can("go home", activity, home, 0, goal, 0)
		p.can("put up at a hotel", activity, p.nearest(sim.Hotel), 0, goal, 60)
		p.can("shelter in a church", activity, p.nearest(sim.Church), 0, goal, 90)
	case mended:
		p.can("buy supplies", sim.Shopping, p.nearest(sim.Hardware), hasCash, hasSupplies, 20).What = "hammer"
		for _, place := range []sim.Place{home, work} {
			if p.streets.Place(p.v, place).Trouble != "" {
				p.can("repair the damage", sim.Mending, place, hasSupplies, mended, 180)
				p.can("clear up by hand", sim.Mending, place, 0, mended, 480).Minutes = 480
			}
		}
	case fed:
		p.can("eat at home", sim.Eating, home, hasFood, fed, 30)
		p.can("eat out", sim.Eating, p.nearest(sim.Diner), hasCash, fed, 20+p.r.Intn(50))
		if p.life.OnShift && p.here.Place == work {
			p.can("eat a packed lunch", sim.Eating, work, hasFood, fed, 35)
		}
	case cheered:
		p.company()
	case amused:
		p.pastimes()
	}
	return p.all
}

func (p *planner) company() {
	friend := p.ties.Pick(p.v, p.a, &p.r)
	if friend == sim.Nobody {
		return
	}
	if there := p.streets.Where(p.v, friend); there.Placed && p.here.At.Metres(there.At) < 3000 {
		p.can("call on a friend", sim.Chatting, there.Place, 0, cheered, 0).With = friend
	}
	p.can("telephone a friend", sim.Phoning, p.life.Home, 0, cheered, 5+p.r.Intn(20)).With = friend
}

// pastimes cost as much as they happen not to appeal.
func (p *planner) pastimes() {
	const hour = 60
	clock := p.v.World().Clock.At(p.v.Tick() + 1).Hour()
	appeal := func(dullness int) int { return p.r.Intn(dullness) }
	if clock >= 12 {
		p.can("watch television", sim.Watching, p.life.Home, 0, amused, appeal(100))
	} else if p.life.Doing != sim.Reading {
		p.can("read the paper", sim.Reading, p.life.Home, hasCash, amused, appeal(100))
	}
	p.can("listen to the radio", sim.Listening, p.life.Home, 0, amused, appeal(200))
	p.can("do the chores", sim.Resting, p.life.Home, 0, amused, appeal(100)).Minutes = 45
	if clock < 9 || clock > 20 {
		return
	}
	outings := []struct {
		name     string
		activity sim.Activity
		kind     sim.Venue
		needs    facts
		minutes  int
	}{
		{"sit in the park", sim.Staying, sim.Park, 0, hour}, {"look in the shops", sim.Staying, sim.Store, 0, hour / 2},
		{"have a coffee", sim.Staying, sim.Diner, hasCash, hour / 2}, {"see a movie", sim.SeeingFilm, sim.Theatre, hasCash, 0},
		{"go to church", sim.Staying, sim.Church, 0, hour}, {"have a beer", sim.Staying, sim.Bar, hasCash, hour},
	}
	if p.people.Age.Get(p.v, p.a) < 21 {
		outings = outings[:len(outings)-1]
	}
	o := sim.Pick(&p.r, outings)
	p.can(o.name, o.activity, p.nearest(o.kind), o.needs, amused, appeal(40)).Minutes = o.minutes
}
