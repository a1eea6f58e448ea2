package engine

import (
	"iter"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// DecisionsLog has a row for each turn that anyone took.
const DecisionsLog = "decisions"

// Actions of a decision that has none.
const (
	Routine = mind.Routine
	None    = "none" // the decision failed
)

type decisions struct {
	log                               sim.Table[sim.Row]
	agent                             sim.Column[sim.Row, sim.Agent]
	source                            sim.Column[sim.Row, int8]
	action                            sim.Column[sim.Row, int16] // the first
	outcome                           sim.Column[sim.Row, outcome]
	why                               sim.Labels[sim.Row] // a rule mind's reason, or a failure's
	thought, doing, actions, recalled sim.Text[sim.Row]
	weight                            sim.Column[sim.Row, sim.Level]

	names     []string // of actions, by code
	codes     map[*sim.Verb]int16
	diversity sim.Metric
}

// declare comes after every other system, so it knows every action.
func (d *decisions) declare(s *sim.Schema) {
	d.names, d.codes = []string{Routine, None}, map[*sim.Verb]int16{}
	for _, verb := range s.Verbs() {
		if !slices.Equal(verb.Roles, []sim.Role{sim.Operator}) {
			d.codes[verb], d.names = int16(len(d.names)), append(d.names, verb.Name)
		}
	}
	d.log = sim.NewLog(s, DecisionsLog)
	d.agent = sim.Number[sim.Agent](d.log, sim.Spec{Name: "agent", Sequential: true})
	d.source = sim.Number[int8](d.log, sim.Spec{Name: "source", Labels: mind.Sources, Unhashed: true})
	d.action = sim.Number[int16](d.log, sim.Spec{Name: "action", Labels: d.names})
	d.outcome = sim.Number[outcome](d.log, sim.Spec{Name: "outcome", Labels: Outcomes})
	d.why = sim.NewLabels(d.log, sim.Spec{Name: "reason"})
	d.thought = sim.NewText(d.log, sim.Spec{Name: "thought"})
	d.doing = sim.NewText(d.log, sim.Spec{Name: "doing"})
	d.actions = sim.NewText(d.log, sim.Spec{Name: "actions"})
	d.weight = sim.Number[sim.Level](d.log, sim.Spec{Name: "importance"})
	d.recalled = sim.NewText(d.log, sim.Spec{Name: "recalled", Hidden: true})
	d.diversity = s.Metric(sim.Metric{Name: "decision_diversity", Unit: sim.Factor, Doc: "the chance that two of the tick's decisions, drawn at random, begin with different actions"})
}

func (d *decisions) record(tx *sim.Tx, row sim.Row, t *turn, acts []act) {
	if len(acts) > 0 {
		d.action.Set(tx, row, d.codes[acts[0].Deed.Verb()])
		d.outcome.Set(tx, row, acts[0].outcome)
	}
	th := t.thought
	if th == nil {
		d.why.Set(tx, row, t.why)
		return
	}
	if th.failure != nil {
		d.recordFailure(tx, row, th.failure)
		return
	}
	d.source.Set(tx, row, sourceCode(th.thinker.Source()))
	d.thought.Set(tx, row, th.Thought)
	d.doing.Set(tx, row, th.Doing)
	d.weight.Set(tx, row, th.importance())
	d.actions.Set(tx, row, strings.Join(sim.Names(acts, func(a act) string {
		if a.outcome == executed {
			return tx.Describe(a.Deed)
		}
		return tx.Describe(a.Deed) + " [" + Outcomes[a.outcome] + "]"
	}), "; "))
	d.recalled.Set(tx, row, th.recalledLines)
}

func sourceCode(source string) int8 { return int8(slices.Index(mind.Sources, source)) }

func (d *decisions) recordFailure(tx *sim.Tx, row sim.Row, failure error) {
	d.source.Set(tx, row, sourceCode(mind.Failed))
	d.action.Set(tx, row, int16(slices.Index(d.names, None)))
	d.why.Set(tx, row, failure.Error())
}

// AddSources adds the decisions that are in hand to a count by source.
func (d *decisions) AddSources(v sim.View, into map[string]int) {
	counts := make([]int, len(mind.Sources))
	for row := range d.log.Len(v) {
		counts[d.source.Get(v, row)]++
	}
	for code, source := range mind.Sources {
		into[source] += counts[code]
	}
}

func (d *decisions) measure(v sim.View, m *sim.Metrics) {
	all, byAction := sim.NewTally(v), make([]sim.Tally, len(d.names))
	for i := range byAction {
		byAction[i] = sim.NewTally(v)
	}
	for row := range d.log.Len(v) {
		if v.Offstage(d.agent.Get(v, row)) {
			continue
		}
		z := v.Rules().People.Zone.Get(v, d.agent.Get(v, row))
		all.Add(z, 1)
		byAction[d.action.Get(v, row)].Add(z, 1)
	}
	for z := sim.Nowhere; int(z) < len(v.World().Zones); z++ {
		pairs := all.In(z) * all.In(z)
		different := pairs
		for _, tally := range byAction {
			different -= tally.In(z) * tally.In(z)
		}
		m.Set(d.diversity, z, float64(different)/float64(max(pairs, 1)))
	}
}

// Decision is a row of the decisions log.
type Decision struct {
	Agent                           sim.Agent
	Source, Action, Outcome, Reason string
	Thought, Doing, Actions         string
	Importance                      sim.Level
}

// Decisions yields the decisions that are in hand, in agent order.
func (d *decisions) Decisions(v sim.View) iter.Seq[Decision] {
	return func(yield func(Decision) bool) {
		for row := range d.log.Len(v) {
			if !yield(Decision{
				Agent: d.agent.Get(v, row), Source: d.source.Label(v, row), Action: d.action.Label(v, row), Outcome: d.outcome.Label(v, row),
				Reason: d.why.Get(v, row), Thought: d.thought.Get(v, row), Doing: d.doing.Get(v, row), Actions: d.actions.Get(v, row), Importance: d.weight.Get(v, row),
			}) {
				return
			}
		}
	}
}
