package study

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

type effect struct {
	when, to *expression
	target   *target
	remember template
}

// target is the attribute that an effect sets, and whose it is.
type target struct {
	field
	of    *subjects
	whose func(sim.View, moment) int // below 0 for nobody
}

func (st *study) effects(parent place, key string, written []Effect, in scope) []effect {
	all := make([]effect, len(written))
	for i, e := range written {
		at := parent.item(key, i)
		all[i].when = st.condition(at, e.When, in)
		switch {
		case e.Remember != "" && e.Set+e.To == "":
			all[i].remember = st.template(at.in("remember"), e.Remember, in)
		case e.Remember == "" && e.Set != "" && e.To != "":
			all[i].to, all[i].target = st.expression(at.in("to"), e.To, in, nil), &target{}
			st.schema.Finally(func(*sim.Rules) error { return at.in("set").fault(st.aim(all[i].target, e.Set, in)) })
		default:
			st.schema.Fail(at.faultf("an effect has either set and to, or remember"))
		}
	}
	return all
}

func (st *study) aim(t *target, path string, in scope) error {
	owners := map[string]target{"agent": {of: &st.persons, whose: func(_ sim.View, m moment) int { return int(m.agent) }}}
	if in.peers && st.Pairs {
		owners["partner"] = target{of: &st.persons, whose: func(v sim.View, m moment) int { return int(st.grouping.Get(v).partnerOf(m.agent)) }}
	}
	if in.post {
		owners["post"] = target{of: &st.posts, whose: func(_ sim.View, m moment) int { return m.post }}
	}
	for _, a := range in.args {
		if a.points() {
			owners["args."+a.Name] = target{of: st.subjectsOf(a), whose: func(_ sim.View, m moment) int { return m.args[a.Name].(int) }}
		}
	}
	dot := strings.LastIndex(path, ".")
	owner, name := path[:max(dot, 0)], path[dot+1:]
	if *t = owners[owner]; t.of == nil {
		return errors.New("say whose it is: " + strings.Join(slices.Sorted(maps.Keys(owners)), "."+name+" or ") + "." + name)
	}
	switch t.field = t.of.fields[name]; {
	case t.get == nil:
		return sim.Unknown("attribute", name, t.of.names())
	case t.set == nil:
		return errors.New(name + " can be read, but not set")
	}
	return nil
}

// plan works an effect out, and returns the change to make.
func (st *study) plan(v sim.View, e effect, m moment) func(*sim.Tx) {
	change, err := st.change(v, e, m)
	return func(tx *sim.Tx) {
		if err == nil && change != nil {
			err = change(tx)
		}
		st.failed(tx, m.agent, err)
	}
}

func (st *study) change(v sim.View, e effect, m moment) (func(*sim.Tx) error, error) {
	if holds, err := e.when.holds(v, m); !holds {
		return nil, err
	}
	if e.target == nil {
		text, err := e.remember.fill(v, m)
		return func(tx *sim.Tx) error {
			st.memories.Remember(tx, m.agent, sim.Memory{Kind: sim.Observation, Importance: 400, Attention: sim.News, Text: text})
			return nil
		}, err
	}
	id := e.target.whose(v, m)
	if id < 0 {
		return nil, e.to.at.faultf("they have no partner; add when: partner != nil")
	}
	value, err := e.to.run(v, m)
	return func(tx *sim.Tx) error { return e.to.at.fault(e.target.set(tx, id, value)) }, err
}

// apply has each effect see what those before it did.
func (st *study) apply(tx *sim.Tx, effects []effect, m moment) {
	for _, e := range effects {
		st.plan(tx.View, e, m)(tx)
	}
}
