package denizen

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// ErrDiverged is matched by the error of a replay that does not match its run.
var ErrDiverged = errors.New("the replay does not match")

// Replay lives the run again from tick 0 on its recorded answers, and checks
// every tick's hash. It calls nothing outside and changes nothing.
func (r *Run) Replay(ctx context.Context) (Result, error) {
	return r.replay(ctx, func(int, sim.Metrics) error { return nil })
}

func (r *Run) replay(ctx context.Context, measured func(tick int, m sim.Metrics) error) (Result, error) {
	if err := r.needOwnRules(); err != nil {
		return Result{}, err
	}
	line, last, err := r.locate(ctx, Latest)
	if err != nil {
		return Result{}, err
	}
	start, err := r.load(ctx, line, 0)
	if err != nil {
		return Result{}, err
	}
	res, session := r.newResult(), outside.Offline(r.origin.Embedder)
	res.Status, res.Tick, res.Spend = Done, last, nothingSpent()
	err = r.store.Ticks(ctx, line, 1, last, func(stored store.Tick) (err error) {
		step, answers := engine.Step{Concurrency: runtime.GOMAXPROCS(0)}, map[string]mind.Answer{}
		if step.Inputs, err = r.inputs(ctx, line, stored.Tick); err != nil {
			return err
		}
		if err := r.transcript(ctx, line, stored.Tick, answers); err != nil {
			return err
		}
		step.Oracle = outside.Recording{Session: session, Answers: answers}
		start.state.Reseed(r.origin.seedAt(stored.Tick))
		report, err := r.engine.Tick(ctx, start.state, step)
		if errors.Is(err, outside.ErrNotRecorded) {
			return diverged(stored, err.Error())
		} else if err != nil {
			return err
		}
		if hash := start.state.Hash(); hash != stored.Hash {
			return diverged(stored, fmt.Sprintf("its state hashes to %s, and the stored one to %s", hash, stored.Hash))
		}
		if res.count(report); stored.Rules != world.RulesVersion && res.Warnings == nil {
			res.Warnings = []string{otherRules(stored)}
		}
		return measured(stored.Tick, report.Metrics)
	})
	if err != nil {
		return Result{}, err
	}
	return res, r.finishResult(ctx, &res)
}

func otherRules(t store.Tick) string {
	return fmt.Sprintf("the run was made under version %d of the rules, and this Denizen has version %d", t.Rules, world.RulesVersion)
}

func diverged(t store.Tick, how string) error {
	if t.Rules != world.RulesVersion {
		how = otherRules(t) + "; it can still be viewed, exported and forked"
	}
	return fmt.Errorf("%w at tick %d: %s", ErrDiverged, t.Tick, how)
}
