package denizen

import (
	"context"
	"maps"
	"slices"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// What came from outside a run, read back for a tick: the operator's inputs, and models' answers.

func (r *Run) inputs(ctx context.Context, line store.Lineage, tick int) ([]engine.Input, error) {
	stored, err := r.store.Inputs(ctx, line, tick, tick)
	if err != nil {
		return nil, err
	}
	return readInputs(stored)
}

func readInputs(stored []store.Input) (_ []engine.Input, err error) {
	inputs := make([]engine.Input, len(stored))
	for i, in := range stored {
		if inputs[i].Action = in.Action; err == nil {
			inputs[i].Args, err = sim.ParseArgs([]byte(in.Args))
		}
	}
	return inputs, err
}

// paidFor gathers a tick's answers from the run's ancestors, as far as they have
// committed it, and then from its own unfinished tries.
func (a *advance) paidFor(ctx context.Context, tick int) (map[string]mind.Answer, error) {
	answers := map[string]mind.Answer{}
	if _, fetches := sim.Service[sim.Streets](a.engine.Rules); len(a.options.Tiers) == 0 && a.session.EmbedsExactly() && (!fetches || len(a.line) == 1) {
		return answers, nil
	}
	for i, ancestor := range slices.Backward(a.line[1:]) {
		_, theirs, err := decode(ancestor)
		if err != nil {
			return nil, err
		}
		had := map[string]mind.Answer{}
		if err := a.transcript(ctx, a.line[1+i:], tick, had); err != nil {
			return nil, err
		}
		// A fork that keeps its ancestor's models has changed nothing, even at a
		// tick that the ancestor lived before taking to them.
		kept := maps.EqualFunc(theirs.Tiers, a.options.Tiers, slices.Equal)
		for key, answer := range had {
			if answer.Inherited = kept; kept || !answers[key].Inherited {
				answers[key] = answer
			}
		}
	}
	return answers, a.replies(ctx, tick, answers)
}

// replies adds the answers that were stored as they came, and that no committed tick holds.
func (r *Run) replies(ctx context.Context, tick int, into map[string]mind.Answer) error {
	calls, err := r.store.Replies(ctx, r.id, tick)
	for _, c := range calls {
		into[c.Key] = mind.Answer{Text: string(c.Reply), Finish: llm.Finish(c.Finish), Model: c.Model, Usage: llm.Usage{Input: c.Input, Cached: c.Cached, Output: c.Output}}
	}
	return err
}

// transcript adds a committed tick's answers.
func (r *Run) transcript(ctx context.Context, line store.Lineage, tick int, into map[string]mind.Answer) error {
	scratch := r.engine.Rules.NewState(0)
	for _, log := range mind.TranscriptLogs {
		if err := r.eachLog(ctx, line, scratch, log, tick, tick, func(int) error { return nil }); err != nil {
			return err
		}
	}
	r.engine.Minds.Answers(scratch.View(), func(key string, answer mind.Answer) { into[key] = answer })
	return nil
}
