package people

import (
	"github.com/denizen-sim/denizen/sim"
)

var (
	forBirth = sim.NewPurpose("people.birth")
	forHome  = sim.NewPurpose("people.home")
)

// adultsByAge is roughly the United States' adults, in percent, from each age
// to the next.
var adultsByAge = []struct{ from, percent int }{{18, 12}, {25, 18}, {35, 17}, {45, 16}, {55, 16}, {65, 13}, {75, 8}, {90, 0}}

// traitMix turns five free draws into Big Five scores that go together as real
// ones do. It is the Cholesky factor, in thousandths, of the scales' correlations
// among the 2,436 complete answers in the SAPA project's bfi data (W. Revelle).
var traitMix = [5][5]sim.Ratio{
	{1000},
	{195, 981},
	{219, 234, 947},
	{141, 233, 407, 872},
	{-82, -223, -170, -63, 954},
}

// arrive draws every attribute and keeps those that were not given, so that
// giving one never changes another.
func (p *people) arrive(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v, r := tx.View, tx.Rand(a, forBirth)
	band := r.Weighted(len(adultsByAge), func(i int) int64 { return int64(adultsByAge[i].percent) })
	age := adultsByAge[band].from + r.Intn(adultsByAge[band+1].from-adultsByAge[band].from)
	sim.Fill(tx, given, p.Age, a, int16(age))

	label := func(c sim.Labels[sim.Agent], options []string) {
		if drawn := sim.Pick(&r, options); !given.Gives(c) {
			c.Set(tx, a, drawn)
		}
	}
	label(p.Sex, []string{"female", "male"})
	label(p.Schooling, schoolings)
	first := firstNames[p.Sex.Get(v, a)]
	if first == nil {
		first = firstNames[""]
	}
	if given, family := sim.Pick(&r, first), sim.Pick(&r, surnames); v.Name(a) == "" {
		p.Name.Set(tx, a, given+" "+family)
	}
	draws := [...]sim.Ratio{r.Bell(), r.Bell(), r.Bell(), r.Bell(), r.Bell()}
	for i, trait := range p.traits() {
		var score sim.Ratio
		for j, draw := range draws {
			score += draw * traitMix[i][j] / 1000
		}
		sim.Fill(tx, given, trait, a, sim.Clamp(500+sim.Level(score.Of(170)), 20, 980))
	}
	// Views go together, and with temperament, as they do in surveys.
	outlook := sim.Level(r.Bell().Of(200)) + (p.Openness.Get(v, a)-500)/2 + (p.Agreeableness.Get(v, a)-500)/4
	for i, b := range v.World().Beliefs {
		sim.Fill(tx, given, p.Beliefs[i], a, b.Mean.Plus(outlook+sim.Level(r.Bell().Of(330))))
	}
	sim.Fill(tx, given, p.Mood, a, p.temper(v, a))
	label(p.goals, goalsAt(int(p.Age.Get(v, a))))
	label(p.routine, routines[p.lifestyle(v, a)])

	if zones := v.World().Zones; !given.Gives(p.Zone) && len(zones) > 0 {
		p.Zone.Set(tx, a, p.drawZone(v, a, given))
	}
	if z := p.Zone.Get(v, a); z != sim.Nowhere && !given.Gives(p.East) {
		p.places.Settle(tx, a, z)
	}
}

func (p *people) traits() [5]sim.Column[sim.Agent, sim.Level] {
	return [...]sim.Column[sim.Agent, sim.Level]{p.Openness, p.Conscientiousness, p.Extraversion, p.Agreeableness, p.Neuroticism}
}

func (p *people) lifestyle(v sim.View, a sim.Agent) (style int) {
	if p.Conscientiousness.Get(v, a) >= 500 {
		style++
	}
	if p.Extraversion.Get(v, a) >= 500 {
		style += 2
	}
	return style
}

// drawZone favours affluent zones for high incomes and plain ones for low.
func (p *people) drawZone(v sim.View, a sim.Agent, given sim.Person) sim.Zone {
	const middling = 3000 * sim.Dollar
	var lean sim.Ratio
	if income := p.Income.Get(v, a); given.Gives(p.Income) {
		lean = 3 * sim.Fraction(income-middling, income+middling)
	}
	zones, r := v.World().Zones, v.Rand(a, forHome)
	return sim.Zone(r.Weighted(len(zones), func(i int) int64 {
		return int64(zones[i].Residents.Times(max(sim.One+lean.Times(zones[i].Affluence-sim.One), sim.One/10)))
	}))
}
