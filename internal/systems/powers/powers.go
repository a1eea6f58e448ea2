// Package powers is the operator's meddling: whispers, and people, things,
// events and weather out of nowhere. Those who meet them never learn the source.
package powers

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// System provides [sim.Happenings].
var System = sim.SystemFunc(declare)

var operator = []sim.Role{sim.Operator}

type powers struct {
	belongings sim.Text[sim.Agent]
	inkling    sim.Text[sim.Agent] // the latest whisper to someone who takes no turn with a model
	inklingAt  sim.Column[sim.Agent, int32]

	happenings

	memories sim.Memories
	// Each is nil if the world has none.
	seats   sim.Seats
	streets sim.Streets
	days    sim.Days
	almanac sim.Almanac
	rumours sim.Rumours
}

type whisper struct {
	Agent sim.Agent `json:"agent"`
	Text  string    `json:"text" min:"1" max:"1000"`
	As    string    `json:"as,omitempty" default:"thought" enum:"thought,sign" doc:"how it comes to them"`
}

type gift struct {
	Agent sim.Agent `json:"agent" doc:"who finds it"`
	Item  string    `json:"item" min:"1" max:"120" doc:"such as \"a brass key\""`
}

type spawning struct {
	Near       sim.Agent         `json:"near,omitempty" doc:"beside whom"`
	At         string            `json:"at,omitempty" max:"100" doc:"or where: a town, a place's name, or \"LAT LON\""`
	Seat       bool              `json:"seat,omitempty" doc:"whether they get a seat, with a mind and a bubble of their own"`
	Attributes map[string]string `json:"attributes,omitempty" doc:"any columns of the agents export; the rest are generated"`
}

type removal struct {
	Agent sim.Agent `json:"agent"`
	To    string    `json:"to" min:"1" max:"100" doc:"a town, a place's name, or \"LAT LON\""`
}

func declare(s *sim.Schema) sim.Hooks {
	t := s.People.Table
	p := &powers{
		belongings: sim.NewText(t, sim.Spec{Name: "belongings", Doc: "things that they have come by", Input: sim.Anytime}),
		inkling:    sim.NewText(t, sim.Spec{Name: "inkling", Hidden: true}), inklingAt: sim.Number[int32](t, sim.Spec{Name: "inkling_at", Hidden: true}),
	}
	sim.Provide[sim.Happenings](s, p)
	sim.Need(s, &p.memories)
	sim.Want(s, &p.seats)
	sim.Want(s, &p.streets)
	sim.Want(s, &p.days)
	sim.Want(s, &p.almanac)
	sim.Want(s, &p.rumours)
	sim.Declare(s, sim.Action[whisper]{
		Name: "whisper", Doc: "give a person a thought or a sign, whose source they cannot know; with no model they only pass it on, as a rumour", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, w whisper) error { return living(v, w.Agent) }, Apply: p.whisper,
	})
	sim.Declare(s, sim.Action[gift]{
		Name: "spawn_item", Doc: "have a person find something, and keep it", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, g gift) error { return living(v, g.Agent) }, Apply: p.give,
	})
	sim.Declare(s, sim.Action[spawning]{
		Name: "spawn_person", Doc: "bring a stranger into the world, beside someone or at a place", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, n spawning) error {
			_, _, err := p.newcomer(v, n)
			return err
		},
		Apply: p.spawn,
	})
	sim.Declare(s, sim.Action[removal]{
		Name: "move_person", Doc: "set a person down somewhere else", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, r removal) error {
			_, err := p.locate(v, sim.Nobody, r.To)
			return cmp.Or(living(v, r.Agent), err)
		},
		Apply: p.remove,
	})
	p.declareHappenings(s)
	return sim.Hooks{Perceive: p.perceive, Step: p.step}
}

func living(v sim.View, a sim.Agent) error {
	if !v.Present(a) {
		return sim.Refuse("%s is not among the living", v.Name(a))
	}
	return nil
}

func (p *powers) whisper(tx *sim.Tx, _ sim.Agent, w whisper) {
	const mostRecalled = 300 // bytes of it that a memory is sure to bring back
	lead := "A thought came to me, out of nowhere: "
	if w.As == "sign" {
		lead = "I saw what I took for a sign, and it seemed to say: "
	}
	text := lead + sim.Quote(w.Text)
	p.memories.Remember(tx, w.Agent, sim.Memory{Kind: sim.Observation, Importance: 800, Attention: sim.Message, Text: text})
	if !tx.ThinksWithModel(w.Agent) || len(w.Text) > mostRecalled {
		p.inkling.Set(tx, w.Agent, text)
		p.inklingAt.Set(tx, w.Agent, int32(tx.Tick()))
	}
	// Rules cannot act on words, but they can repeat them.
	if p.rumours != nil && !tx.Rules().UseModels.On(tx.View) && tx.Mind(w.Agent) == sim.RuleMind {
		p.rumours.Start(tx, w.Agent, sim.Clip(w.Text, mostRecalled))
	}
}

func (p *powers) give(tx *sim.Tx, _ sim.Agent, g gift) {
	const mostKept = 8
	kept := append(strings.FieldsFunc(p.belongings.Get(tx.View, g.Agent), func(r rune) bool { return r == ';' }), " "+sim.Line(g.Item))
	p.belongings.Set(tx, g.Agent, strings.TrimSpace(strings.Join(kept[max(len(kept)-mostKept, 0):], ";")))
	p.memories.Remember(tx, g.Agent, sim.Memory{Kind: sim.Observation, Importance: 600, Attention: sim.Message, Text: "I found something, and kept it: " + sim.Quote(g.Item)})
}

// locate finds where a person is, or else a place by its name.
func (p *powers) locate(v sim.View, near sim.Agent, at string) (w sim.Whereabouts, err error) {
	switch {
	case p.streets == nil:
		return w, errors.New("this world has no streets, so nothing in it has a place")
	case near != sim.Nobody && at != "":
		return w, errors.New("give near or at, not both")
	case near != sim.Nobody:
		return p.streets.Where(v, near), nil
	}
	w.At, w.Place, err = p.streets.Locate(v, at)
	w.Placed = true
	return w, err
}

func (p *powers) newcomer(v sim.View, n spawning) (person sim.Person, w sim.Whereabouts, err error) {
	attributes := map[string]string{}
	if p.seats != nil && !n.Seat {
		attributes = v.World().Townsperson()
	}
	maps.Copy(attributes, n.Attributes)
	if n.Near != sim.Nobody || n.At != "" {
		if w, err = p.locate(v, n.Near, n.At); err != nil {
			return person, w, err
		}
	}
	person, err = v.Rules().Person(attributes)
	return person, w, err
}

func (p *powers) spawn(tx *sim.Tx, _ sim.Agent, n spawning) {
	person, w, _ := p.newcomer(tx.View, n) // Check has read them
	a := tx.Add(person)
	if tx.Record(sim.Event{Kind: sim.AgentAdded, Agent: a, Text: tx.Introduce(a)}); w.Placed {
		p.streets.Put(tx, a, w.At, w.Place)
	}
	if n.Near != sim.Nobody && tx.Present(n.Near) {
		p.memories.Remember(tx, n.Near, sim.Memory{Kind: sim.Observation, Importance: 400, Attention: sim.Message, Text: "A stranger turned up: " + tx.Introduce(a) + "."})
	}
}

func (p *powers) remove(tx *sim.Tx, _ sim.Agent, r removal) {
	w, _ := p.locate(tx.View, sim.Nobody, r.To) // Check has found it
	if p.days != nil {
		p.days.Interrupt(tx, r.Agent)
	}
	p.streets.Put(tx, r.Agent, w.At, w.Place)
	p.memories.Remember(tx, r.Agent, sim.Memory{
		Kind: sim.Observation, Importance: 700, Attention: sim.Message, Text: "I found myself in " + p.streets.Town(tx.View, w.At) + ", with no idea how I got there.",
	})
}

func (p *powers) perceive(v sim.View, a sim.Agent, prompt *sim.Prompt) {
	const mostTold = 3
	if things := p.belongings.Get(v, a); things != "" {
		prompt.Now("You have with you: %s.", sim.Quote(things))
	}
	upon := p.Upon(v, a)
	for _, h := range upon[:min(len(upon), mostTold)] {
		prompt.Now("Going on around you (%s): %s", h.Kind, sim.Quote(h.Text))
		prompt.Cue(h.Text)
	}
	if text := p.inkling.Get(v, a); text != "" && v.Tick()-int(p.inklingAt.Get(v, a)) <= v.Ticks(sim.Day) {
		prompt.Now("On your mind: %s", text)
		prompt.WhenSeen(func(tx *sim.Tx) { p.inkling.Set(tx, a, "") })
	}
}
