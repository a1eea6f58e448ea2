package engine

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// schedule finds who is awake, and has the rule minds among them choose. They
// work in ranges of ids, one to a processor.
func (t *tick) schedule() error {
	const leastRange = 8192
	v, people := t.view, int(t.Rules.People.Len(t.view))
	ranges := make([]struct {
		awake []sim.Agent
		turns []turn
	}, sim.Clamp(people/leastRange, 1, runtime.GOMAXPROCS(0)))
	var wg sync.WaitGroup
	panics := make([]error, len(ranges))
	for i := range ranges {
		wg.Go(func() {
			defer catch(&panics[i])
			from, to := sim.Agent(i*people/len(ranges)), sim.Agent((i+1)*people/len(ranges))
			rules, awake, turns := mind.NewRuleMind(t.Rules), make([]sim.Agent, 0, to-from), make([]turn, 0, (to-from)/4)
			for a := from; a < to; a++ {
				if !v.Awake(a) {
					continue
				}
				if awake = append(awake, a); v.Mind(a) != sim.RuleMind {
					turns = append(turns, turn{agent: a, thought: &thought{}})
				} else if v.InCohort(a) {
					continue
				} else if deed, why := rules.Choose(v, a); deed != nil {
					turns = append(turns, turn{agent: a, deed: deed, why: why})
				}
			}
			ranges[i].awake, ranges[i].turns = awake, turns
		})
	}
	wg.Wait()
	t.awake, t.turns = ranges[0].awake, ranges[0].turns
	for _, r := range ranges[1:] {
		t.awake, t.turns = append(t.awake, r.awake...), append(t.turns, r.turns...)
	}
	return cmp.Or(panics...)
}

func (t *tick) think(ctx context.Context) error {
	for _, h := range t.Rules.Hooks {
		if h.Jobs != nil {
			for _, j := range h.Jobs(t.view) {
				t.jobs = append(t.jobs, job{Job: j})
			}
		}
	}
	pool := append(pointers(t.jobs), t.formCohorts()...)
	for _, turn := range t.turns {
		if turn.thought != nil {
			pool = append(pool, t.decision(turn.agent, turn.thought))
		}
	}
	t.Progress.Done.Store(0)
	t.Progress.Jobs.Store(0)
	if err := t.run(ctx, pool); err != nil {
		return err
	}
	if err := t.countFailures(); err != nil {
		return err
	}
	if err := t.drawInCohorts(); err != nil {
		return err
	}
	t.gatherActs()
	return t.judge(ctx)
}

func pointers(jobs []job) []*job {
	all := make([]*job, len(jobs))
	for i := range jobs {
		all[i] = &jobs[i]
	}
	return all
}

func (t *tick) decision(a sim.Agent, into *thought) *job {
	into.Job = sim.Job{Key: t.view.JobKey(sim.Deciding, a), Agent: a, Calls: 1, Run: func(th sim.Thinker) (_ func(*sim.Tx), err error) {
		if into.Decision, into.recalled, err = t.Minds.Decide(th, a); err == nil && t.Decided != nil {
			t.Decided(a, into.Decision)
		}
		into.recalledLines = spellRecalled(into.recalled.Recalled)
		return nil, err
	}}
	return &into.job
}

// run does jobs in one pool, longest first. When one is halted from outside, no
// more start, but those under way finish: their calls are paid for.
func (t *tick) run(ctx context.Context, jobs []*job) error {
	slices.SortStableFunc(jobs, func(a, b *job) int { return b.Calls - a.Calls })
	t.Progress.Jobs.Add(int64(len(jobs)))
	var next atomic.Int64
	var halt atomic.Pointer[error]
	var wg sync.WaitGroup
	for range min(max(t.Concurrency, 1), len(jobs)) {
		wg.Go(func() {
			for i := next.Add(1); i <= int64(len(jobs)) && halt.Load() == nil; i = next.Add(1) {
				j := jobs[i-1]
				j.thinker = t.Minds.Thinker(ctx, t.view, t.Oracle, j.Key)
				j.run()
				if err := j.thinker.Halted(); err != nil {
					halt.CompareAndSwap(nil, &err)
				}
				t.Progress.Done.Add(1)
			}
		})
	}
	wg.Wait()
	if err := halt.Load(); err != nil {
		return *err
	}
	return nil
}

func (j *job) run() {
	defer func() {
		if cause := recover(); cause != nil {
			j.failure = fmt.Errorf("panic: %v", cause)
		}
	}()
	j.apply, j.failure = j.Run(j.thinker)
}

func (t *tick) countFailures() error {
	var f TooManyFailures
	for _, turn := range t.turns {
		if turn.thought != nil {
			if f.Decisions++; turn.thought.failure != nil {
				f.Failed, f.Reason = f.Failed+1, turn.thought.failure.Error()
			}
		}
	}
	return t.tooMany(f)
}

func (t *tick) tooMany(f TooManyFailures) error {
	const leastFailures = 3
	if t.FailureShare > 0 && f.Failed >= leastFailures && float64(f.Failed) >= t.FailureShare*float64(f.Decisions) {
		return &f
	}
	return nil
}

func (t *tick) gatherActs() {
	t.acts = make([]act, 0, len(t.turns))
	for i := range t.turns {
		turn := &t.turns[i]
		turn.from = int32(len(t.acts))
		if turn.thought == nil {
			t.acts = append(t.acts, act{Proposal: sim.Proposal{Agent: turn.agent, Deed: turn.deed}})
		} else if turn.thought.failure == nil {
			for _, deed := range turn.thought.Actions {
				t.acts = append(t.acts, act{Proposal: sim.Proposal{Agent: turn.agent, Deed: deed}, refusal: deed.Check(t.view, turn.agent)})
			}
		}
		turn.to = int32(len(t.acts))
	}
}
