package engine

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// outcome is what became of an act. The order is stored.
type outcome int8

const (
	noAct outcome = iota
	executed
	refused
	warned // and executed
	blocked
)

// Outcomes names them.
var Outcomes = []string{"", "executed", "refused", "warned", "blocked"}

var forOrder = sim.NewPurpose("engine.order")

// fairOrder shuffles n things by their agents' own draws, so nobody is always
// first, and in a fork the order of any two is as it was. A large world goes a
// neighbourhood at a time, in a shuffled order too, to stay in the processor's cache.
func fairOrder(v sim.View, n int, agent func(i int) sim.Agent) []int32 {
	groups := map[uint64][]uint64{}
	for i := range n {
		shared, own := v.Neighbourhood(agent(i), forOrder), v.Rand(agent(i), forOrder)
		group := shared.Uint64()
		groups[group] = append(groups[group], own.Uint64()<<32|uint64(i))
	}
	order := make([]int32, 0, n)
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		slices.Sort(groups[group])
		for _, key := range groups[group] {
			order = append(order, int32(uint32(key)))
		}
	}
	return order
}

func (t *tick) apply(tx *sim.Tx) {
	v, tokens := tx.View, map[sim.Agent]int{}
	keep := func(j *job) bool {
		j.thinker.Keep(tx, func(a sim.Agent, n int) { tokens[a] += n })
		if j.failure != nil {
			tx.Record(sim.Event{Kind: sim.AgentError, Agent: j.Agent, Text: j.failure.Error()})
		}
		return j.failure == nil
	}
	for _, i := range fairOrder(v, len(t.jobs), func(i int) sim.Agent { return t.jobs[i].Agent }) {
		if j := &t.jobs[i]; keep(j) && j.apply != nil {
			tx.Cause = sim.Cause{Kind: sim.ByJob}
			j.apply(tx)
		}
	}
	for i := range t.judges {
		keep(&t.judges[i])
	}
	t.keepCohorts(tx)
	for _, i := range fairOrder(v, len(t.turns), func(i int) sim.Agent { return t.turns[i].agent }) {
		if turn := &t.turns[i]; turn.thought == nil || keep(&turn.thought.job) {
			t.take(tx, turn)
		}
	}
	tx.Cause = sim.Cause{}
	t.closeTurns(tx)
	for _, a := range slices.Sorted(maps.Keys(tokens)) {
		for i := range t.Rules.Hooks {
			if spent := t.Rules.Hooks[i].Spent; spent != nil {
				spent(tx, a, tokens[a])
			}
		}
	}
}

func (t *tick) take(tx *sim.Tx, turn *turn) {
	d := turn.thought
	if d != nil && d.recalled.Keep != nil {
		d.recalled.Keep(tx, true)
	}
	done, anyBlocked := 0, false
	for i := turn.from; i < turn.to; i++ {
		switch t.acts[i].outcome = t.carryOut(tx, &t.acts[i], done, d != nil); t.acts[i].outcome {
		case executed, warned:
			done++
		case blocked:
			anyBlocked = true
		}
	}
	if d == nil {
		return
	}
	if mood, felt := d.Mood.Level(); felt {
		t.Rules.People.Mood.Set(tx, turn.agent, mood)
	}
	tx.Cause = sim.Cause{Kind: sim.ByTurn}
	tx.Shift(turn.agent, d.Beliefs)
	if !anyBlocked { // or they would remember doing what never happened
		t.memories.Remember(tx, turn.agent, sim.Memory{Kind: sim.Choice, Importance: d.importance(), Text: d.Memory})
	}
}

func (d *thought) importance() sim.Level {
	return sim.Level(sim.Clamp(d.Importance, 0, 10)) * sim.Full / 10
}

// carryOut applies an act if it still can be. With inWords, the record spells it out
// and the agent is told of a refusal.
func (t *tick) carryOut(tx *sim.Tx, a *act, done int, inWords bool) outcome {
	v, event := tx.View, sim.Event{Agent: a.Agent, Action: a.Deed.Verb().Name}
	tx.Cause = sim.Cause{Kind: sim.ByAction, Agent: a.Agent, Name: event.Action}
	tell := func(importance sim.Level, text string) {
		t.memories.Remember(tx, a.Agent, sim.Memory{Kind: sim.Observation, Importance: importance, Attention: sim.News, Text: text})
	}
	if a.verdict.Ruling == sim.Blocked {
		event.Kind, event.Text = sim.ActionBlocked, a.verdict.Reason
		tx.Record(event)
		tell(500, "I was not allowed to "+event.Action+": "+sim.Quote(a.verdict.Reason))
		if a.verdict.Sanction != sim.Active {
			tx.SetStanding(a.Agent, a.verdict.Sanction, a.verdict.Reason)
		}
		return blocked
	}
	if a.refusal == nil {
		a.refusal = t.permit(v, a, done)
	}
	if a.refusal != nil {
		event.Kind, event.Text = sim.ActionRefused, a.refusal.Error()
		if tx.Record(event); inWords {
			tell(200, "I could not "+strings.ReplaceAll(event.Action, "_", " ")+": "+sim.Quote(event.Text))
		}
		return refused
	}
	if event.Kind = sim.ActionExecuted; inWords {
		event.Text = v.Describe(a.Deed)
	}
	tx.Record(event)
	a.Deed.Apply(tx, a.Agent)
	if a.verdict.Ruling != sim.Warned {
		return executed
	}
	event.Kind, event.Text = sim.ActionWarned, a.verdict.Reason
	tx.Record(event)
	tell(500, "I was warned after I chose to "+event.Action+": "+sim.Quote(a.verdict.Reason))
	return warned
}

var errOutOfPlay = errors.New("you have been taken out of play")

func (t *tick) permit(v sim.View, a *act, done int) error {
	if t.Rules.People.Standing.Get(v, a.Agent) != sim.Active {
		return errOutOfPlay
	}
	var err error
	for i := range t.Rules.Hooks {
		if permit := t.Rules.Hooks[i].Permit; permit != nil {
			err = cmp.Or(err, permit(v, a.Agent, done))
		}
	}
	if err != nil {
		return err
	}
	return a.Deed.Check(v, a.Agent)
}

// closeTurns logs every awake agent's decision, and tells the systems of it.
func (t *tick) closeTurns(tx *sim.Tx) {
	var acted []func(*sim.Tx, sim.Agent, int)
	for _, h := range t.Rules.Hooks {
		if h.Acted != nil {
			acted = append(acted, h.Acted)
		}
	}
	var outcomes [blocked + 1]int
	turns := t.turns
	for _, a := range t.awake {
		row, done := t.log.Add(tx), 0
		t.agent.Set(tx, row, a)
		if len(turns) > 0 && turns[0].agent == a {
			acts := t.acts[turns[0].from:turns[0].to]
			for i := range acts {
				if outcomes[acts[i].outcome]++; acts[i].outcome == executed || acts[i].outcome == warned {
					done++
				}
			}
			t.record(tx, row, &turns[0], acts)
			turns = turns[1:]
		}
		t.recordCohort(tx, row, a)
		for _, hook := range acted {
			hook(tx, a, done)
		}
	}
	for o := executed; o <= blocked; o++ {
		t.report.Actions[Outcomes[o]] = outcomes[o]
	}
	t.AddSources(tx.View, t.report.Decisions)
}
