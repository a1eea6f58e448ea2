// Package people gives every agent a self: a name, a temperament, beliefs,
// goals, a voice and a mood. It has the actions that need no other system.
package people

import (
	"github.com/denizen-sim/denizen/sim"
)

// System is part of every world.
var System = sim.SystemFunc(declare)

type people struct {
	sim.People
	goals, routine    sim.Labels[sim.Agent]
	background, voice sim.Text[sim.Agent]
	settling          sim.Setting

	population, sentiment sim.Metric
	meanBeliefs           []sim.Metric

	places sim.Places
	needs  sim.Needs // nil if the world has none
}

func declare(s *sim.Schema) sim.Hooks {
	t := s.People.Table
	p := &people{
		People:     s.People,
		goals:      sim.NewLabels(t, sim.Spec{Name: "goals", Doc: "what they want, as in \"to pay off the van\"", Input: sim.Anytime}),
		routine:    sim.NewLabels(t, sim.Spec{Name: "routine", Doc: "their habits, told to them as \"you\"", Input: sim.Anytime}),
		background: sim.NewText(t, sim.Spec{Name: "background", Doc: "their story, told to them as \"you\"", Input: sim.Anytime}),
		voice:      sim.NewText(t, sim.Spec{Name: "voice", Doc: "how they speak; drawn from their traits if empty", Input: sim.Anytime}),
		settling: s.Setting(sim.SettingSpec{
			Key: "people.settling", Unit: sim.Percentage, Default: "5", Plausible: "2 to 10",
			Doc: "how much of the way to its resting level energy, and a rule mind's mood, moves in a day",
		}),
		population: s.Metric(sim.Metric{Name: "population", Unit: sim.Count, Doc: "living people"}),
		sentiment:  s.Metric(sim.Metric{Name: "sentiment", Unit: sim.Factor, Doc: "mean mood, -1 to 1", Headline: true}),
	}
	for _, b := range s.World.Beliefs {
		p.meanBeliefs = append(p.meanBeliefs, s.Metric(sim.Metric{Name: "belief_" + b.Name, Unit: sim.Factor, Doc: "mean agreement, -1 to 1, that " + b.Statement}))
		s.Basis(sim.Basis{Attribute: "belief_" + b.Name}, p.meanBeliefs[len(p.meanBeliefs)-1])
	}
	s.Basis(sim.Basis{Attribute: "mood"}, p.sentiment)
	s.Basis(sim.Basis{Attribute: "alive", Value: "true"}, p.population)
	sim.Need(s, &p.places)
	sim.Want(s, &p.needs)
	p.declareActions(s)
	p.declareFacets(s)
	return sim.Hooks{Arrive: p.arrive, Perceive: p.perceive, Step: p.step, Measure: p.measure}
}

var forSpirits = sim.NewPurpose("people.spirits")

// temper is the mood that someone returns to when life is ordinary.
func (p *people) temper(v sim.View, a sim.Agent) sim.Level {
	return 150 + (p.Extraversion.Get(v, a)-500)/3 - (p.Neuroticism.Get(v, a)-500)*2/3
}

func (p *people) step(tx *sim.Tx) {
	const restedEnergy, upsAndDownsPerDay = 700, sim.Percent / 2
	v, pace := tx.View, min(tx.PerTick(p.settling.Ratio(tx.View)), sim.One)
	for a := range v.Living() {
		var pull, strain sim.Level
		if p.needs != nil {
			pull, strain = p.needs.Welfare(v, a)
		}
		p.settle(tx, p.Energy, a, restedEnergy+strain, pace)
		if v.Mind(a) != sim.RuleMind {
			continue // other minds say how they feel
		}
		p.settle(tx, p.Mood, a, p.temper(v, a).Plus(pull), pace)
		if v.Happens(a, forSpirits, upsAndDownsPerDay) {
			r := v.Rand(a, forSpirits+1)
			tx.Nudge(p.Mood, a, sim.Level(r.Bell().Of(int64(80+p.Neuroticism.Get(v, a)/5))))
		}
	}
}

// settle moves a level toward its target. It rounds at random, or short ticks
// would never move it, and stops when near, so that calm lives cost no storage.
func (p *people) settle(tx *sim.Tx, c sim.Column[sim.Agent, sim.Level], a sim.Agent, target sim.Level, pace sim.Ratio) {
	const nearEnough = 10
	gap := target - c.Get(tx.View, a)
	if sim.Abs(gap) < nearEnough {
		return
	}
	r := tx.Rand(a, forSpirits+2)
	step := sim.Level((sim.Ratio(sim.Abs(gap))*pace + r.Share()) / sim.One)
	if gap < 0 {
		step = -step
	}
	c.Add(tx, a, step)
}

func (p *people) measure(v sim.View, m *sim.Metrics) {
	count, mood := sim.NewTally(v), sim.NewTally(v)
	beliefs := make([]sim.Tally, len(p.Beliefs))
	for i := range beliefs {
		beliefs[i] = sim.NewTally(v)
	}
	for a := range v.Living() {
		z := p.Zone.Get(v, a)
		count.Add(z, 1)
		mood.Add(z, int64(p.Mood.Get(v, a)))
		for i, belief := range p.Beliefs {
			beliefs[i].Add(z, int64(belief.Get(v, a)))
		}
	}
	if m.SetTotal(p.population, count, 1); count.In(sim.Nowhere) == 0 {
		return // nobody has a mood or a belief
	}
	m.SetMean(p.sentiment, mood, count, int64(sim.Full))
	for i, sum := range beliefs {
		m.SetMean(p.meanBeliefs[i], sum, count, int64(sim.Full))
	}
}
