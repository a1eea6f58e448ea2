// Package engine is the tick loop: a state machine with no clock, disk or
// network of its own.
//
// A tick admits the operator's inputs, schedules who acts, lets every job think
// on frozen state, applies what they propose in a seeded order, steps the
// systems and measures. Only thinking is concurrent, and only it reaches
// outside, through a [mind.Oracle]. The caller seals the state and commits it.
package engine

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// Engine runs one world's rules. It holds no state, so runs can share it.
type Engine struct {
	Rules *sim.Rules
	Minds *mind.Minds
	// EventRing is how many of the latest events a live run keeps at hand.
	EventRing sim.Setting
	Cohorts   Cohorting

	decisions
	memories sim.Memories
}

// New compiles a world's systems.
func New(w sim.World, systems []sim.System) (e *Engine, err error) {
	e = &Engine{}
	e.Rules, err = sim.Compile(w, append(slices.Clip(systems), sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		e.Minds = mind.Declare(s)
		e.EventRing = s.Setting(sim.SettingSpec{Key: "events.ring", Unit: sim.Count, Default: "10000", Min: "1", Max: "1000000", Doc: "the latest events that a live run keeps at hand; all are stored"})
		e.Cohorts = declareCohorting(s)
		e.declare(s)
		sim.Need(s, &e.memories)
		return sim.Hooks{Measure: e.measure}
	}))...)
	return e, err
}

// Input is an operator's action.
type Input struct {
	Action string
	Args   sim.Args
}

// Read makes a deed of an input, if it could be done now.
func (in Input) Read(v sim.View) (sim.Deed, error) {
	return v.Order(in.Action, in.Args)
}

// Step is what one tick is given.
type Step struct {
	Inputs      []Input
	Oracle      mind.Oracle
	Concurrency int
	// FailureShare is the share of decisions other than by rules whose failure
	// pauses the tick. With 0 none does.
	FailureShare float64
	// Progress, if set, counts the tick's jobs.
	Progress *Progress
	// Decided, if set, is called from any goroutine as each mind other than a
	// rule mind answers, before anything has been applied.
	Decided func(sim.Agent, sim.Decision)
}

// Progress counts a tick's jobs. It can be read while they run.
type Progress struct{ Done, Jobs atomic.Int64 }

// Report is what came of a tick.
type Report struct {
	Metrics   sim.Metrics
	Decisions map[string]int // by source
	Actions   map[string]int // by outcome
}

// TooManyFailures is the error of a tick in which the minds mostly failed.
type TooManyFailures struct {
	Failed, Decisions int
	Reason            string // of one of them
}

func (f *TooManyFailures) Error() string {
	return fmt.Sprintf("%d of %d decisions failed (%s)", f.Failed, f.Decisions, f.Reason)
}

// Tick lives the state's next tick. After an error the state is half changed,
// and must be loaded again.
func (e *Engine) Tick(ctx context.Context, state *sim.State, step Step) (_ Report, err error) {
	defer catch(&err)
	state.Next()
	for _, in := range step.Inputs {
		state.Update(func(tx *sim.Tx) { admit(tx, in) })
	}
	if step.Progress == nil {
		step.Progress = &Progress{}
	}
	t := &tick{Engine: e, Step: step, view: state.View(), report: Report{Decisions: map[string]int{}, Actions: map[string]int{}}}
	if err := t.schedule(); err != nil {
		return Report{}, err
	}
	if err := t.think(ctx); err != nil {
		return Report{}, err
	}
	state.Update(t.apply)
	for _, h := range e.Rules.Hooks {
		if h.Step != nil {
			state.Update(h.Step)
		}
	}
	t.report.Metrics = state.View().Measure()
	return t.report, nil
}

func admit(tx *sim.Tx, in Input) {
	deed, err := in.Read(tx.View)
	if err != nil {
		tx.Record(sim.Event{Kind: sim.ActionRefused, Agent: sim.Nobody, Action: in.Action, Text: err.Error()})
		return
	}
	tx.Record(sim.Event{Kind: sim.ActionExecuted, Agent: sim.Nobody, Action: in.Action, Text: tx.Describe(deed)})
	tx.Cause = sim.Cause{Kind: sim.ByAction, Agent: sim.Nobody, Name: in.Action}
	deed.Apply(tx, sim.Nobody)
}

// tick is the work in hand between thinking and applying.
type tick struct {
	*Engine
	Step
	view   sim.View
	report Report

	awake  []sim.Agent
	turns  []turn // in agent order, of the awake who do more than their routine by rules
	acts   []act  // in the order of turns
	jobs   []job  // of systems
	judges []job
	crowd  crowd
}

// turn is one agent's decision.
type turn struct {
	agent    sim.Agent
	from, to int32    // its acts
	deed     sim.Deed // a rule mind's
	why      string
	thought  *thought // any other mind's
}

type thought struct {
	job
	sim.Decision
	recalled      sim.Recollection
	recalledLines string // spelt while thinking, to keep the barrier short
}

// act is a proposal on its way through checks and judges.
type act struct {
	sim.Proposal
	refusal error
	verdict sim.Verdict
	outcome outcome
}

// job is a sim.Job and what came of it.
type job struct {
	sim.Job
	thinker *mind.Thinker
	apply   func(*sim.Tx)
	failure error
}
