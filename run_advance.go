package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// ErrBusy is matched by the error for a run that is already being advanced.
var ErrBusy = store.ErrBusy

// ErrPauseAsked, as the cause of cancelling an Advance, is the reason that it gives for pausing.
var ErrPauseAsked = errors.New("it was asked to")

// Advance says how far to take a run. The zero Advance goes to its planned end.
type Advance struct {
	// Ticks is how many more to live, or Forever.
	Ticks int
	// KeepPlan leaves a later planned end as it is, so that the run pauses after Ticks.
	KeepPlan bool
	// Wait rides out an outage or a spent quota, in place of pausing.
	Wait bool
	// Workers says whether an experiment's runs go to workers. By default they do if any is waiting.
	Workers *bool
	Options

	shared *outside.Shared // the limits of the experiment that is advancing its run
}

// advance is one call of Run.Advance.
type advance struct {
	*Run
	line     store.Lineage
	record   store.Run
	options  Options
	session  *outside.Session
	current  *live
	watchers *watchers
	result   Result

	began    time.Time
	from, to int
	reached  atomic.Int64
	progress engine.Progress
}

// graceForCalls is how long calls in flight have to finish once a run is
// cancelled. They may be billed either way, so it is worth hearing them.
const graceForCalls = 5 * time.Second

// Advance lives ticks until the run's planned end, or until it pauses: for a
// cap, a provider's trouble, a request, or because ctx is cancelled. A pause is
// no error: the Result has its reason, and nothing that was paid for is lost.
func (r *Run) Advance(ctx context.Context, how Advance) (Result, error) {
	if err := r.needOwnRules(); err != nil {
		return Result{}, err
	} else if err := r.refuseEvidence(); err != nil && how.shared == nil {
		return Result{}, err
	}
	lock, err := r.store.Lock(ctx, r.id)
	if err != nil {
		return Result{}, fmt.Errorf("run %s: %w", r.name, err)
	}
	defer lock.Release()

	steady := context.WithoutCancel(ctx)
	a := &advance{Run: r, result: r.newResult(), began: time.Now()}
	if err := a.prepare(ctx, steady, how); err != nil {
		return Result{}, err
	}
	r.advance.Store(a)
	defer r.advance.Store(nil)
	calls, abandon := context.WithCancel(steady)
	defer abandon()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(graceForCalls, abandon) })()

	status, err := a.loop(ctx, steady, calls)
	return a.finish(ctx, steady, status, err)
}

func (a *advance) prepare(ctx, steady context.Context, how Advance) (err error) {
	if a.line, a.from, err = a.locate(steady, Latest); err != nil {
		return err
	}
	a.record = a.line[0]
	_, stored, err := decode(a.record)
	if err != nil {
		return err
	}
	if a.options, err = a.workspace.merge(stored, how.Options); err != nil {
		return err
	}
	if a.session, err = a.workspace.session(ctx, a.options, a.origin, how.Wait); err != nil {
		return err
	}
	if a.to, err = endAfter(a.from, how.Ticks, a.record.Planned); err != nil {
		return err
	}
	if later := a.record.Planned == Forever || a.to != Forever && a.record.Planned > a.to; !how.KeepPlan || !later {
		a.record.Planned = a.to
	}
	if a.current = a.take(a.from); a.current == nil {
		if a.current, err = a.load(steady, a.line, a.from); err != nil {
			return err
		}
	}
	a.session.Within(how.shared)
	a.session.Bill(ctx, a.store, a.id)
	if err := a.session.Carry(steady); err != nil {
		return unpricedIsInput(err)
	}
	if len(stored.Tiers) == 0 && len(a.options.Tiers) > 0 {
		if _, err := a.store.Queue(steady, a.id, a.useModels()); err != nil {
			return err
		}
	}
	a.reached.Store(int64(a.from))
	a.record.Options, a.record.Status, a.record.Reason = toJSON(a.options), string(Running), ""
	return a.store.Update(steady, a.record)
}

// endAfter is the tick to stop at, some ticks on; with none, the standard one.
func endAfter(from, ticks, standard int) (int, error) {
	const mostTicks = 1_000_000_000
	switch {
	case ticks < Forever || ticks > mostTicks:
		return 0, badInputf("--ticks must be between 0 and %d", mostTicks)
	case ticks > 0:
		return from + ticks, nil
	}
	return cmp.Or(ticks, standard), nil
}

// useModels is the input by which a run of rule minds takes to a model.
func (r *Run) useModels() store.Input {
	return store.Input{Action: "set", Args: toJSON(sim.Args{"key": r.engine.Rules.UseModels.Key, "value": "true"})}
}

// take hands over the kept state, if it is of this tick.
func (r *Run) take(tick int) *live {
	r.mu.Lock()
	defer r.mu.Unlock()
	kept := r.live
	if r.live = nil; kept == nil || kept.state.View().Tick() != tick {
		return nil
	}
	return kept
}

func (a *advance) loop(ctx, steady, calls context.Context) (Status, error) {
	log := a.workspace.config.Logger.With("run", a.name)
	a.watchers = &watchers{run: a.name, plugins: a.workspace.config.Plugins, log: log}
	if info, err := info(steady, a.store, a.record, a.line.ParentName()); err == nil {
		a.watchers.start(info)
	}
	log.Info("run started", "tick", a.from, "planned", a.record.Planned)
	var lastBegan time.Time
	for tick := a.from + 1; a.to == Forever || tick <= a.to; tick++ {
		if idler, ok := sim.Service[sim.Idler](a.engine.Rules); ok && idler.Idle(a.current.state.View()) {
			lastBegan = time.Time{} // hours with nothing to watch pass at once
		}
		if err := a.session.Rest(*a.options.Interval - time.Since(lastBegan)); err != nil {
			return Paused, err
		}
		if lastBegan = time.Now(); ctx.Err() != nil {
			return Paused, ctx.Err()
		}
		request, err := a.store.Admit(steady, a.id, tick)
		if err != nil || request != "" {
			return Status(request), err
		}
		if err := a.liveTick(steady, calls, tick); err != nil {
			a.current = nil // half changed
			if broken, ok := errors.AsType[*engine.Panic](err); ok {
				log.Error("a system panicked", "tick", tick, "stack", broken.Stack)
			}
			return Paused, err
		}
		log.Debug("tick committed", "tick", tick, "took", time.Since(lastBegan))
	}
	if a.to != a.record.Planned {
		return Paused, nil
	}
	return Done, nil
}

func (a *advance) liveTick(steady, calls context.Context, tick int) error {
	inputs, err := a.inputs(steady, a.line, tick)
	if err != nil {
		return err
	}
	answers, err := a.paidFor(steady, tick)
	if err != nil {
		return err
	}
	a.session.SetTick(tick)
	state := a.current.state
	state.Reseed(a.origin.seedAt(tick))
	report, err := a.engine.Tick(calls, state, engine.Step{
		Inputs: inputs, Oracle: outside.Oracle{Session: a.session, Answers: answers},
		Concurrency: a.concurrency(), FailureShare: *a.options.FailureShare,
		Progress: &a.progress, Decided: a.watchers.decided(state.View()),
	})
	if err != nil {
		return err
	}
	sealed := seal(state, report.Metrics, &a.current.chain, a.current.chain.CheckpointDue())
	if err := a.store.Commit(steady, a.id, sealed); err != nil {
		return fmt.Errorf("storing tick %d: %w", tick, err)
	}
	stored{a.Run, a.line, tick}.shelveLive(steady, state.View())
	a.result.count(report)
	a.progress.Done.Store(0)
	a.reached.Store(int64(tick))
	a.ring.add(state.View(), a.engine.EventRing.Int(state.View()))
	a.watchers.tick(Tick{Run: a.name, View: state.View(), TickMetrics: TickMetrics{tick, sealed.Hash, report.Metrics}})
	return nil
}

func (a *advance) concurrency() int {
	if len(a.options.Tiers) == 0 {
		return cmp.Or(a.options.Concurrency, runtime.GOMAXPROCS(0))
	}
	return cmp.Or(a.options.Concurrency, a.session.Concurrency())
}

// pauseReason tells the errors that pause a run from those that fail it.
func pauseReason(ctx context.Context, err error) (reason string, pauses bool) {
	_, provider := errors.AsType[*llm.Pause](err)
	_, capped := errors.AsType[*outside.CapReached](err)
	_, failures := errors.AsType[*engine.TooManyFailures](err)
	switch {
	case provider || capped || errors.Is(err, outside.ErrNoModel) || errors.Is(err, outside.ErrNoOverpass):
		return err.Error(), true
	case errors.Is(context.Cause(ctx), ErrPauseAsked) && (errors.Is(err, context.Canceled) || errors.Is(err, ErrPauseAsked)):
		return ErrPauseAsked.Error(), true
	case failures:
		return err.Error() + "; try another --model, or let the run go on with --failure-share 0", true
	case ctx.Err() != nil && (errors.Is(err, context.Canceled) || errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx))):
		return "it was interrupted", true
	}
	return err.Error(), false
}

func (a *advance) finish(ctx, steady context.Context, status Status, err error) (Result, error) {
	if requested, ok := errors.AsType[*outside.Requested](err); ok {
		status, err = Status(requested.Status), nil
	}
	res := &a.result
	res.Status, res.Tick, res.Spend = cmp.Or(status, Paused), int(a.reached.Load()), spendOf(a.session.Spent())
	if err != nil {
		var pauses bool
		if res.Reason, pauses = pauseReason(ctx, err); pauses {
			err = nil
		}
	} else if status == Paused {
		res.Reason = ErrPauseAsked.Error()
	}
	if status == Stopped {
		a.record.Planned = res.Tick
	}
	a.record.Status, a.record.Reason = string(res.Status), res.Reason
	err = cmp.Or(err, a.session.Finish(steady), a.store.Update(steady, a.record), a.finishResult(steady, res))
	a.mu.Lock()
	a.live = a.current
	a.mu.Unlock()
	a.watchers.log.Info("run ended", "status", res.Status, "reason", res.Reason, "tick", res.Tick, "model_calls", res.ModelCalls)
	a.watchers.stop(*res)
	res.Warnings = a.watchers.faults
	if late, _ := a.store.Inputs(steady, a.line, res.Tick+1, math.MaxInt32); res.Status == Done && len(late) > 0 { // only for the warning
		res.Warnings = append(res.Warnings, fmt.Sprintf("the run ended before a %s that is set for tick %d; reach it with: denizen resume %s --ticks %d",
			late[0].Action, late[0].Tick, a.name, late[0].Tick-res.Tick))
	}
	return *res, err
}

// Progress is how an Advance is getting on.
type Progress struct {
	From, Tick, Planned int // Tick is the last committed
	Done, Jobs          int // of the tick in hand
	Elapsed             time.Duration
	Waiting             string // for what, if a provider is down
	Spend
}

// Progress reports on this handle's Advance, if one is under way.
func (r *Run) Progress() (Progress, bool) {
	a := r.advance.Load()
	if a == nil {
		return Progress{}, false
	}
	return Progress{
		From: a.from, Tick: int(a.reached.Load()), Planned: a.to,
		Done: int(a.progress.Done.Load()), Jobs: int(a.progress.Jobs.Load()),
		Elapsed: time.Since(a.began), Waiting: a.session.Waiting(), Spend: spendOf(a.session.Spent()),
	}, true
}
