package feed

import (
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

type operatorPost struct {
	Text    string `json:"text" min:"1" max:"560"`
	Account string `json:"account,omitempty" default:"The Operator" min:"1" max:"60" doc:"made on first use"`
	ReplyTo Post   `json:"reply_to,omitempty" doc:"a post's id"`
	Stance  string `json:"stance,omitempty" default:"neutral" enum:"neutral,against,for" doc:"on the post's topic, as rule minds take it"`
}

type story struct {
	Text     string `json:"text" min:"1" max:"560"`
	Accounts int    `json:"accounts,omitempty" default:"3" min:"1" max:"1000" doc:"how many people post it"`
}

type bloc struct {
	Accounts int    `json:"accounts,omitempty" default:"8" min:"1" max:"10000"`
	Side     string `json:"side,omitempty" default:"against" enum:"against,for" doc:"of every topic"`
}

var forPlanting = sim.NewPurpose("feed.planting")

func (f *feed) declareOperator(s *sim.Schema) {
	operator := []sim.Role{sim.Operator}
	f.account = sim.NewFlags(s.People.Table, sim.Spec{Name: "operators_account", Hidden: true})
	f.exposed = sim.NewFlags(s.People.Table, sim.Spec{Name: "saw_false_story", Hidden: true})
	sim.Declare(s, sim.Action[operatorPost]{
		Name: "operator_post", Doc: "post from an account of your own", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, p operatorPost) error {
			if strings.TrimSpace(sim.Line(p.Text)) == "" || strings.TrimSpace(sim.Line(p.Account)) == "" {
				return sim.Refuse("neither the text nor the account can be blank")
			}
			if _, live := f.row(v, p.ReplyTo); !live && p.ReplyTo != noPost {
				return sim.Refuse("post %d does not exist, or is too old to answer", p.ReplyTo)
			}
			return nil
		},
		Apply: func(tx *sim.Tx, _ sim.Agent, p operatorPost) {
			d := draft{text: p.Text, parent: p.ReplyTo, group: noGroup}
			if p.ReplyTo != noPost {
				d.kind = comment
			}
			a := f.accountNamed(tx, strings.TrimSpace(sim.Line(p.Account)))
			for _, belief := range f.Beliefs { // a post takes its author's view
				belief.Set(tx, a, map[string]sim.Level{"against": -700, "for": 700}[p.Stance])
			}
			f.publish(tx, a, d)
		},
	})
	sim.Declare(s, sim.Action[story]{
		Name: "plant_story", Doc: "have some people post a false story", Roles: operator,
		Apply: f.plant,
	})
	sim.Declare(s, sim.Action[bloc]{
		Name: "add_hostile_accounts", Doc: "add a bloc of ill-meaning people who follow each other", Roles: operator,
		Apply: f.addBloc,
	})
}

// addPerson adds someone whose attributes the system itself has written.
func addPerson(tx *sim.Tx, attributes map[string]string) sim.Agent {
	person, err := tx.Rules().Person(attributes)
	if err != nil {
		panic(err)
	}
	return tx.Add(person)
}

func (f *feed) accountNamed(tx *sim.Tx, name string) sim.Agent {
	for a := range f.Len(tx.View) {
		if f.account.Get(tx.View, a) && tx.Name(a) == name {
			return a
		}
	}
	a := addPerson(tx, map[string]string{"name": name})
	f.account.Set(tx, a, true)
	tx.SetStanding(a, sim.Stopped, "it is the operator's account")
	return a
}

// plant has people who are here post the story. Where they are too few, as in a
// world that starts empty, new ill-meaning accounts make up the number.
func (f *feed) plant(tx *sim.Tx, _ sim.Agent, s story) {
	v, r, posted := tx.View, tx.Rand(sim.Nobody, forPlanting), map[sim.Agent]bool{}
	post := func(a sim.Agent) {
		posted[a] = true
		f.publish(tx, a, draft{text: s.Text, parent: noPost, group: noGroup, marks: deceptive | planted})
	}
	for try := 0; try < 20*s.Accounts && len(posted) < s.Accounts && f.Len(v) > 0; try++ {
		if a := sim.Agent(r.Intn(int(f.Len(v)))); v.Present(a) && !posted[a] && !f.account.Get(v, a) {
			post(a)
		}
	}
	for len(posted) < s.Accounts {
		post(addPerson(tx, map[string]string{"ill_meaning": "true"}))
	}
}

func (f *feed) addBloc(tx *sim.Tx, _ sim.Agent, b bloc) {
	const circle = 5
	attributes := map[string]string{"ill_meaning": "true", "extraversion": "0.9", "agreeableness": "0.1", "openness": "0.1"}
	for _, belief := range tx.World().Beliefs {
		attributes["belief_"+belief.Name] = strconv.Itoa(map[string]int{"against": -1, "for": 1}[b.Side])
	}
	first := f.Len(tx.View)
	for range b.Accounts {
		a := addPerson(tx, attributes)
		for other := max(first, a-circle); other < a; other++ {
			f.setLink(tx, a, other, following)
			f.setLink(tx, other, a, following)
		}
	}
}
