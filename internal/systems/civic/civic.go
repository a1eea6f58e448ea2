// Package civic lets people petition and protest for what they believe. Neither
// changes a policy: they are counted, talked of, and sway those who see them.
package civic

import "github.com/denizen-sim/denizen/sim"

// System needs a world with beliefs.
var System = sim.SystemFunc(declare)

type cause struct {
	Topic sim.Topic `json:"topic"`
}

// form is one way of speaking up.
type form struct {
	name, doc, metric string
	did, saw          string // with the topic to follow
	perDay            sim.Ratio
	importance        sim.Level
	sway, effort      sim.Level
}

var forms = []form{
	{"petition", "petition the council for your view", "petitions", "I signed a petition about ", "{who} asked me to sign a petition about ", sim.Percent / 4, 250, 15, 0},
	{"protest", "protest in the street for your view", "protests", "I joined a protest about ", "I saw {who} protesting about ", sim.Percent / 6, 500, 40, 150},
}

type civic struct {
	sim.People
	turnout  sim.Table[sim.Row] // a log: who spoke up in this tick
	who      sim.Column[sim.Row, sim.Agent]
	how      sim.Column[sim.Row, int8]
	topic    sim.Column[sim.Row, int16]
	agrees   sim.Flags[sim.Row]
	metrics  []sim.Metric
	memories sim.Memories
	ties     sim.Ties // nil if the world has none
}

func declare(s *sim.Schema) sim.Hooks {
	if len(s.World.Beliefs) == 0 {
		s.Fail(sim.Refuse("the civic system needs beliefs for people to speak up about"))
	}
	c := &civic{People: s.People, turnout: sim.NewLog(s, "civic")}
	c.who = sim.Number[sim.Agent](c.turnout, sim.Spec{Name: "agent"})
	c.how = sim.Number[int8](c.turnout, sim.Spec{Name: "action", Labels: sim.Names(forms, func(f form) string { return f.name })})
	c.topic = sim.Number[int16](c.turnout, sim.Spec{Name: "topic", Labels: s.World.BeliefNames()})
	c.agrees = sim.NewFlags(c.turnout, sim.Spec{Name: "in_favour"})
	sim.Need(s, &c.memories)
	sim.Want(s, &c.ties)
	for i := range forms {
		c.declareForm(s, i)
	}
	return sim.Hooks{Measure: c.measure}
}

func (c *civic) declareForm(s *sim.Schema, index int) {
	f := forms[index]
	c.metrics = append(c.metrics, s.Metric(sim.Metric{Name: f.metric, Unit: sim.Count, Doc: "people who chose to " + f.name + " in the tick"}))
	s.Basis(sim.Basis{Action: f.name}, c.metrics[index])
	about := func(opening string) []string {
		return sim.Names(s.World.Beliefs, func(b sim.BeliefInfo) string { return opening + b.Name + "." })
	}
	did, saw := about(f.did), about(f.saw)
	sim.Declare(s, sim.Action[cause]{
		Name: f.name, Doc: f.doc,
		Offer: func(v sim.View, a sim.Agent) (cause, sim.Urge) { return c.offer(v, a, &f) },
		Draw: func(v sim.View, a sim.Agent) (cause, bool) {
			about, _ := c.firmest(v, a)
			return about, true
		},
		Apply: func(tx *sim.Tx, a sim.Agent, about cause) {
			v, belief, row := tx.View, c.Beliefs[about.Topic], c.turnout.Add(tx)
			sway := f.sway
			if belief.Get(v, a) < 0 {
				sway = -sway
			}
			c.who.Set(tx, row, a)
			c.how.Set(tx, row, int8(index))
			c.topic.Set(tx, row, int16(about.Topic))
			c.agrees.Set(tx, row, sway > 0)
			c.Energy.Set(tx, a, max(c.Energy.Get(v, a)-f.effort, 0))
			c.memories.Note(tx, a, sim.Memory{Kind: sim.Choice, Importance: f.importance, Text: did[about.Topic]}, 0)
			if c.ties == nil {
				return
			}
			r := tx.Rand(a, forWitness)
			if witness := c.ties.Pick(v, a, &r); witness != sim.Nobody {
				c.memories.Note(tx, witness, sim.Memory{Kind: sim.Observation, Importance: f.importance / 2, Attention: sim.News, Text: saw[about.Topic]}, int64(a))
				if v.Mind(witness) == sim.RuleMind { // other minds decide for themselves what to make of it
					tx.Nudge(belief, witness, sway)
				}
			}
		},
	})
}

var forWitness = sim.NewPurpose("civic.witness")

// offer takes a firm belief, and for a protest unhappiness too.
func (c *civic) offer(v sim.View, a sim.Agent, f *form) (strongest cause, urge sim.Urge) {
	const firm = 550
	unhappy := max(-c.Mood.Get(v, a), 0)
	if f.effort > 0 && unhappy == 0 {
		return strongest, urge
	}
	strongest, conviction := c.firmest(v, a)
	conviction = max(conviction, firm)
	urge = sim.Urge{PerDay: f.perDay.Times((conviction - firm).Ratio() * 2).Times(sim.One + 8*unhappy.Ratio()), Why: "felt strongly about it"}
	if unhappy > 0 {
		urge.Why = "were unhappy and felt strongly about it"
	}
	return strongest, urge
}

func (c *civic) firmest(v sim.View, a sim.Agent) (about cause, conviction sim.Level) {
	for topic, belief := range c.Beliefs {
		if b := belief.Get(v, a); sim.Abs(b) > conviction {
			about.Topic, conviction = sim.Topic(topic), sim.Abs(b)
		}
	}
	return about, conviction
}

func (c *civic) measure(v sim.View, m *sim.Metrics) {
	for i, metric := range c.metrics {
		count := sim.NewTally(v)
		for row := range c.turnout.Len(v) {
			if int(c.how.Get(v, row)) == i {
				count.Add(c.Zone.Get(v, c.who.Get(v, row)), 1)
			}
		}
		m.SetTotal(metric, count, 1)
	}
}
