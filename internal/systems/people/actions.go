package people

import (
	"errors"
	"maps"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

type newcomer struct {
	Attributes map[string]string `json:"attributes,omitempty" doc:"any columns of the agents export; the rest are generated"`
}

type change struct {
	Agent      sim.Agent         `json:"agent"`
	Attributes map[string]string `json:"attributes" doc:"new values, by column of the agents export"`
}

type target struct {
	Agent sim.Agent `json:"agent"`
}

func (p *people) declareActions(s *sim.Schema) {
	operator := []sim.Role{sim.Operator}
	sim.Declare(s, sim.Action[newcomer]{
		Name: "add_agent", Doc: "bring a new person into the world", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, n newcomer) error {
			_, err := v.Rules().Person(n.Attributes)
			return err
		},
		Apply: func(tx *sim.Tx, _ sim.Agent, n newcomer) {
			person, _ := tx.Rules().Person(n.Attributes) // Check has read them
			tx.Record(sim.Event{Kind: sim.AgentAdded, Agent: tx.Add(person)})
		},
	})
	sim.Declare(s, sim.Action[change]{
		Name: "change_agent", Doc: "change a person's attributes", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, c change) error {
			_, err := c.read(v)
			return err
		},
		Apply: func(tx *sim.Tx, _ sim.Agent, c change) {
			changes, _ := c.read(tx.View) // Check has read them
			for _, one := range changes {
				one.Apply(tx, c.Agent)
			}
		},
	})
	p.declareStanding(s, "pause_agent", "keep a person from acting until resumed", sim.Paused)
	p.declareStanding(s, "resume_agent", "let a paused person act again", sim.Active)
	p.declareStanding(s, "stop_agent", "keep a person from acting for good", sim.Stopped)
}

func (c change) read(v sim.View) (changes []sim.Change, err error) {
	if len(c.Attributes) == 0 {
		return nil, errors.New("give an attribute to change, such as mood=0.5")
	}
	for _, name := range slices.Sorted(maps.Keys(c.Attributes)) {
		one, err := v.Rules().Change(name, c.Attributes[name])
		if err != nil {
			return nil, sim.At(name, err)
		}
		changes = append(changes, one)
	}
	return changes, nil
}

func (p *people) declareStanding(s *sim.Schema, name, doc string, to sim.Standing) {
	sim.Declare(s, sim.Action[target]{
		Name: name, Doc: doc, Roles: []sim.Role{sim.Operator},
		Check: func(v sim.View, _ sim.Agent, t target) error {
			if p.Standing.Get(v, t.Agent) == sim.Stopped {
				return sim.Refuse("%s has been stopped for good", v.Name(t.Agent))
			}
			return nil
		},
		Apply: func(tx *sim.Tx, _ sim.Agent, t target) { tx.SetStanding(t.Agent, to, "by the operator") },
	})
}
