package study

import (
	"cmp"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

type treatment struct {
	Treatment
	field
	at      place
	purpose sim.Purpose
	weights []*expression // by arm
	effects [][]effect
}

func (st *study) declareTreatments(top place) {
	for i, written := range st.Treatments {
		t := treatment{Treatment: written, at: top.item("treatments", i), purpose: sim.NewPurpose("study.treatment." + written.Name)}
		if len(t.Arms) < 2 {
			st.schema.Fail(t.at.faultf("a treatment needs at least two arms"))
			continue
		}
		var in scope
		t.field, _, _, in = st.declareAttribute(t.at, Attribute{Name: t.Name, Doc: "assigned at random", Per: t.Per, Choices: sim.Names(t.Arms, func(a Arm) string { return a.Name })})
		for n, arm := range t.Arms {
			at := t.at.item("arms", n)
			if arm.Scripted && in.post {
				st.schema.Fail(at.in("scripted").faultf("only people can be scripted"))
			}
			t.weights, t.effects = append(t.weights, st.expression(at.in("weight"), arm.Weight, in, nil)), append(t.effects, st.effects(at, "effects", arm.Effects, in))
		}
		st.treatments = append(st.treatments, t)
	}
}

// treat gives a subject the arm that lies at a place, from 0 to 1, along the arms'
// weights. One who was given an arm keeps it.
func (st *study) treat(tx *sim.Tx, t treatment, m moment, along sim.Ratio) {
	id := int(m.agent)
	if t.Per == "post" {
		id = m.post
	}
	arm := slices.Index(t.choices, t.get(tx.View, id).(string))
	if arm < 0 {
		var err error
		if arm, err = t.armAt(tx.View, m, along); err != nil {
			st.failed(tx, m.agent, err)
			return
		}
		st.failed(tx, m.agent, t.set(tx, id, t.choices[arm]))
	}
	st.apply(tx, t.effects[arm], m)
}

func (t treatment) armAt(v sim.View, m moment, along sim.Ratio) (int, error) {
	reached, total := make([]float64, len(t.weights)), 0.0
	for i, weight := range t.weights {
		n, err := weight.number(v, m)
		if err != nil {
			return 0, err
		}
		total += max(n, 0)
		reached[i] = total
	}
	if total == 0 {
		return 0, t.at.faultf("no arm has a weight above 0")
	}
	return slices.IndexFunc(reached, func(sum float64) bool { return sum/total > along.Float() }), nil
}

// treatGroups deals the first people out in a random order, so that each group has
// each arm's share as nearly as its size allows.
func (st *study) treatGroups(tx *sim.Tx) {
	for _, t := range st.treatments {
		if t.Per == "post" {
			continue
		}
		for _, group := range st.group(tx.View).groups {
			for i, a := range shuffled(tx.View, group, t.purpose) {
				st.treat(tx, t, moment{agent: a}, sim.Fraction(2*i+1, 2*len(group)))
			}
		}
	}
}

// treatAlone draws for a post, or for someone who comes later.
func (st *study) treatAlone(tx *sim.Tx, post bool, m moment) {
	for _, t := range st.treatments {
		if r := tx.Rand(m.agent, t.purpose+sim.Purpose(m.nth)); post == (t.Per == "post") {
			st.treat(tx, t, m, r.Share())
		}
	}
}

func (st *study) awake(v sim.View, a sim.Agent) bool {
	for _, t := range st.treatments {
		for _, arm := range t.Arms {
			if arm.Scripted && t.get(v, int(a)) == arm.Name {
				return false
			}
		}
	}
	return true
}

func shuffled(v sim.View, people []sim.Agent, p sim.Purpose) []sim.Agent {
	lot := func(a sim.Agent) uint64 {
		r := v.Rand(a, p)
		return r.Uint64()
	}
	return slices.SortedFunc(slices.Values(people), func(a, b sim.Agent) int { return cmp.Compare(lot(a), lot(b)) })
}
