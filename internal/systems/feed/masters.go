package feed

import (
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

type creation struct {
	Name        string   `json:"name" min:"1" max:"40"`
	Age         int      `json:"age" max:"120"`
	Sex         string   `json:"sex" enum:"female,male"`
	Background  string   `json:"background" min:"1" max:"240"`
	Goal        string   `json:"goal" min:"1" max:"100"`
	Temperament []string `json:"temperament" max:"3" enum:"curious,traditional,careful,impulsive,outgoing,reserved,kind,harsh,anxious,calm"`
	Views       []view   `json:"views" max:"3"`
	Power       int      `json:"power" min:"0" max:"10"`
	Intent      string   `json:"intent" enum:"good,ill"`

	generated int       // a rule mind's: how many to draw at random
	lean      sim.Level // and, if not 0, where to put their beliefs
}

type view struct {
	Topic sim.Topic `json:"topic"`
	Is    int       `json:"is" enum:"strongly against,against,for,strongly for"`
}

type happening struct {
	Text string `json:"text" min:"1" max:"280"`
}

type nothing struct{}

var temperaments = map[string][2]string{
	"curious": {"openness", "0.85"}, "traditional": {"openness", "0.15"},
	"careful": {"conscientiousness", "0.85"}, "impulsive": {"conscientiousness", "0.15"},
	"outgoing": {"extraversion", "0.85"}, "reserved": {"extraversion", "0.15"},
	"kind": {"agreeableness", "0.85"}, "harsh": {"agreeableness", "0.15"},
	"anxious": {"neuroticism", "0.85"}, "calm": {"neuroticism", "0.15"},
}

// MastersEvent names the scenarios that masters make.
const MastersEvent = "master's event"

var forMaster = sim.NewPurpose("stage.master")

func (st *stage) declareMasters(s *sim.Schema) {
	masters := []sim.Role{Master}
	afterGenesis := func(v sim.View) error {
		if st.inGenesis(v) {
			return sim.Refuse("the world needs people first")
		}
		return nil
	}
	sim.Declare(s, sim.Action[creation]{
		Name: "create_person", Doc: "a new adult user, with a first name and surname; tell their background to them as \"you\", and their goal as \"to …\"", Roles: masters,
		Offer: st.offerCreation,
		Check: func(v sim.View, _ sim.Agent, c creation) error {
			if st.full(v) {
				return sim.Refuse("the network is full")
			}
			for a := range v.Living() {
				if strings.EqualFold(v.Name(a), c.Name) {
					return sim.Refuse("that name is taken; give a new first name and surname")
				}
			}
			return nil
		},
		Apply: st.create,
	})
	sim.Declare(s, sim.Action[happening]{
		Name: "create_event", Doc: "news that every user hears", Roles: masters,
		Offer: st.offerEvent,
		Check: func(v sim.View, _ sim.Agent, _ happening) error { return afterGenesis(v) },
		Apply: func(tx *sim.Tx, _ sim.Agent, h happening) {
			const ticks = "3"
			if deed, err := tx.Deed(sim.Nobody, sim.ScenarioAction, sim.Args{"name": MastersEvent, "description": h.Text, "severity": "0.2", "duration": ticks}); err == nil {
				deed.Apply(tx, sim.Nobody)
			}
		},
	})
	sim.Declare(s, sim.Action[nothing]{
		Name: "watch", Doc: "leave things as they are", Roles: masters, Safe: true,
		Check: func(v sim.View, _ sim.Agent, _ nothing) error { return afterGenesis(v) },
		Apply: func(*sim.Tx, sim.Agent, nothing) {},
	})
}

func (st *stage) full(v sim.View) bool { return st.figures.Get(v).people >= st.mostUsers.Int(v) }

// missing is the side that has too few people, as a lean; 0 if neither has.
func (st *stage) missing(v sim.View, c census) sim.Level {
	const flat = 150 // a spread below which everyone agrees, whichever side they are on
	switch {
	case c.people < 5 || sim.Fraction(max(c.camps[0], c.camps[1]), c.people) <= st.tooAlike.Ratio(v) && c.spread >= flat:
		return 0
	case c.camps[0] < c.camps[1]:
		return -750
	}
	return 750
}

func (st *stage) briefMaster(v sim.View, p *sim.Prompt, c census) {
	const mostNamed = 4
	var latest []string
	for a := st.Len(v) - 1; a >= 0 && len(latest) < mostNamed; a-- {
		if v.Present(a) {
			latest = append(latest, sim.Quote(v.Introduce(a)))
		}
	}
	if latest != nil {
		p.Now("The newest users, whom you must not repeat: %s.", strings.Join(latest, ", "))
	}
	switch missing := st.missing(v, c); {
	case st.full(v):
		p.Now("The network is full: create nobody.")
	case st.inGenesis(v):
		p.Now("The world is new. Create three people who differ from each other in age, walk of life and views.")
	case missing != 0:
		p.Now("People have grown too alike. Create people who are %s the topics, or an event that divides them.", [...]string{"against", "for"}[side(missing)])
	}
}

func (st *stage) offerCreation(v sim.View, _ sim.Agent) (creation, sim.Urge) {
	switch missing := st.missing(v, st.figures.Get(v)); {
	case st.full(v):
		return creation{}, sim.Urge{}
	case st.inGenesis(v):
		return creation{generated: min(st.batch.Int(v), st.mostUsers.Int(v)-st.figures.Get(v).people)}, sim.Urge{PerDay: sim.Surely, Why: "were filling a new world"}
	case missing != 0:
		return creation{generated: 1, lean: missing}, chance(v, 50*pct, "found people too alike")
	}
	return creation{generated: 1}, chance(v, 8*pct, "saw room for a newcomer")
}

func (st *stage) offerEvent(v sim.View, a sim.Agent) (h happening, urge sim.Urge) {
	if st.inGenesis(v) || !v.Happens(a, forMaster, chance(v, 4*pct, "").PerDay) {
		return h, urge
	}
	r := v.Rand(a, forMaster+1)
	h.Text = "Something has happened that everyone is talking about."
	if beliefs := v.World().Beliefs; len(beliefs) > 0 {
		h.Text = "A public row has broken out over whether " + sim.Pick(&r, beliefs).Statement + "."
	}
	return h, sim.Urge{PerDay: sim.Surely, Why: "found things too quiet"}
}

func (st *stage) create(tx *sim.Tx, creator sim.Agent, c creation) {
	r, beliefs := tx.Rand(creator, forMaster+2), tx.World().Beliefs
	add := func(attributes map[string]string) {
		tx.Record(sim.Event{Kind: sim.AgentAdded, Agent: addPerson(tx, attributes)})
	}
	for range c.generated {
		attributes := map[string]string{"power": strconv.Itoa(r.Intn(1 + r.Intn(11))), "ill_meaning": strconv.FormatBool(r.Chance(10 * pct))}
		for _, b := range beliefs {
			if c.lean != 0 {
				attributes["belief_"+b.Name] = sim.NumberCell(c.lean).String()
			}
		}
		add(attributes)
	}
	if c.Name == "" {
		return
	}
	goal := strings.TrimSuffix(sim.Line(c.Goal), ".") // it follows "You want"
	if rest, has := strings.CutPrefix(goal, "To "); has {
		goal = "to " + rest
	} else if !strings.HasPrefix(goal, "to ") {
		goal = "this: " + sim.Quote(goal)
	}
	attributes := map[string]string{
		"name": sim.Line(c.Name), "age": strconv.Itoa(max(c.Age, 18)), "sex": c.Sex, "background": sim.Line(c.Background), "goals": goal,
		"power": strconv.Itoa(c.Power), "ill_meaning": strconv.FormatBool(c.Intent == "ill"),
	}
	for _, word := range c.Temperament {
		attributes[temperaments[word][0]] = temperaments[word][1]
	}
	for _, view := range c.Views {
		attributes["belief_"+beliefs[view.Topic].Name] = [...]string{"-0.9", "-0.45", "0.45", "0.9"}[view.Is]
	}
	add(attributes)
}
