package tests

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/testenv"
)

// sampledModel never answers twice alike, so only a stored reply can repeat a run.
var sampledModel = harnessSetup{Meter: modelmeter.Options{Vary: true}}

func TestConcurrencyAndReplyOrderChangeNothing(t *testing.T) {
	t.Parallel()
	hash := func(concurrency int, meter modelmeter.Options) string {
		spec := withModel(denizen.Spec{Agents: 70, Ticks: 3, Seed: 7, Scenarios: []string{"recession@2"}})
		spec.Concurrency = concurrency
		_, result := newHarness(t, harnessSetup{Meter: meter}).run(spec)
		if result.Decisions["model"] != 3*70 {
			t.Errorf("decisions at concurrency %d: %v", concurrency, result.Decisions)
		}
		return result.StateHash
	}
	if one, many := hash(1, modelmeter.Options{}), hash(64, modelmeter.Options{Latency: 2 * time.Millisecond, Sigma: 1, Messy: 0.3}); one != many {
		t.Errorf("one at a time gives %s, and 64 give %s", one, many)
	}
}

func TestStoppingAndReloadingChangesNothing(t *testing.T) {
	t.Parallel()
	for name, spec := range map[string]denizen.Spec{
		"rules": {Agents: 300, Ticks: 30, Scenarios: []string{"natural-disaster@3", "basic-income@20"}},
		"model": withModel(denizen.Spec{Agents: 5, Ticks: 22, Scenarios: []string{"recession@3"}}),
	} {
		h := newHarness(t)
		_, whole := h.run(spec)
		spec.Name = "in-steps"
		h.start(spec)
		var last denizen.Result
		for range spec.Ticks {
			run, err := h.Find(t.Context(), spec.Name) // a new handle holds no state
			h.ok(err)
			last = h.advance(run, denizen.Advance{Ticks: 1, KeepPlan: true})
		}
		if last.Status != denizen.Done || last.StateHash != whole.StateHash {
			t.Errorf("%s: in steps it is %s with hash %s, and in one go %s", name, last.Status, last.StateHash, whole.StateHash)
		}
	}
}

// retraces checks that a run replays, and that an unchanged fork at each tick
// comes to the same state for nothing.
func retraces(h *harness, run *denizen.Run, ticks ...int) {
	h.t.Helper()
	want := h.replays(run).StateHash
	for _, at := range ticks {
		before := len(h.calls())
		fork, result := h.fork(run, denizen.Fork{At: at})
		if made := len(h.calls()) - before; result.StateHash != want || made > 0 || result.ModelCalls > 0 || result.Decisions["model"] > 0 {
			h.t.Errorf("a fork of %s at %d made %d calls (%v) and has hash %s, not %s", run.Name(), at, made, result.Decisions, result.StateHash, want)
		}
		h.replays(fork)
	}
}

func TestAnUnchangedForkRetracesItsParent(t *testing.T) {
	t.Parallel()
	spec := withModel(denizen.Spec{Agents: 6, Ticks: 5, Scenarios: []string{"recession@2"}})
	other := denizen.Options{Models: []string{"openai/other"}}
	for name, parent := range map[string]func(*harness) *denizen.Run{
		"plain": func(h *harness) *denizen.Run {
			run, _ := h.run(spec)
			return run
		},
		"with a provider's embedder": func(h *harness) *denizen.Run {
			spec := spec
			spec.Embedder = "openai/vectors"
			run, _ := h.run(spec)
			return run
		},
		"with interventions": func(h *harness) *denizen.Run {
			run := h.start(spec)
			h.advance(run, denizen.Advance{Ticks: 2, KeepPlan: true})
			h.intervene(run, "grant", "agent=Maya", "dollars=5000")
			h.intervene(run, "add_agent", "name=Ada Byrne", "age=36")
			h.finish(run)
			return run
		},
		"itself a fork": func(h *harness) *denizen.Run {
			run, _ := h.run(spec)
			run, _ = h.fork(run, denizen.Fork{At: 3, Scenarios: []string{"basic-income"}})
			return run
		},
		"a fork with a new seed": func(h *harness) *denizen.Run {
			run, _ := h.run(spec)
			run, _ = h.fork(run, denizen.Fork{At: 2, Seed: new(int64(9))})
			run, _ = h.fork(run, denizen.Fork{At: 3, Seed: new(int64(10))})
			return run
		},
		"a fork with a new model": func(h *harness) *denizen.Run {
			run, _ := h.run(spec)
			run, _ = h.fork(run, denizen.Fork{At: 3, Options: other})
			return run
		},
		"resumed with a new model": func(h *harness) *denizen.Run {
			run := h.start(spec)
			h.advance(run, denizen.Advance{Ticks: 3, KeepPlan: true})
			h.advance(run, denizen.Advance{Options: other})
			return run
		},
		"rule minds resumed with a model": func(h *harness) *denizen.Run {
			run, _ := h.run(denizen.Spec{Agents: 6, Ticks: 3})
			if result := h.advance(run, denizen.Advance{Ticks: 2, Options: other}); result.Decisions["model"] != 12 {
				h.t.Errorf("after naming a model, decisions are %v", result.Decisions)
			}
			return run
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHarness(t, sampledModel)
			retraces(h, parent(h), 0, 2, 4, 5)
		})
	}
}

func TestAChangedForkPaysFromTheChangeOn(t *testing.T) {
	t.Parallel()
	h := newHarness(t, sampledModel)
	parent, was := h.run(withModel(denizen.Spec{Agents: 6, Ticks: 5}))
	for name, c := range map[string]struct {
		fork        denizen.Fork
		reused, new int
	}{
		"seed":     {denizen.Fork{At: 2, Seed: new(int64(9))}, 0, 18},
		"model":    {denizen.Fork{At: 2, Options: denizen.Options{Models: []string{"openai/other"}}}, 0, 18},
		"scenario": {denizen.Fork{At: 2, Scenarios: []string{"recession@5"}}, 12, 6},
		"longer":   {denizen.Fork{At: 4, Ticks: 2}, 6, 6},
	} {
		fork, result := h.fork(parent, c.fork)
		if result.Decisions["reused"] != c.reused || result.Decisions["model"] != c.new || result.StateHash == was.StateHash {
			t.Errorf("%s: decisions are %v, want %d reused and %d new", name, result.Decisions, c.reused, c.new)
		}
		h.replays(fork)
	}
	if _, again := h.run(withModel(denizen.Spec{Agents: 6, Ticks: 1})); again.Decisions["reused"] > 0 {
		t.Errorf("an unrelated run reused replies: %v", again.Decisions)
	}
}

func TestAForkCanDropItsParentsLaterInputs(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	_, calm := h.run(denizen.Spec{Agents: 50, Ticks: 6})
	troubled, _ := h.run(denizen.Spec{Agents: 50, Ticks: 6, Scenarios: []string{"recession@4"}})
	if _, fresh := h.fork(troubled, denizen.Fork{At: 3, Fresh: true}); fresh.StateHash != calm.StateHash {
		t.Errorf("without the recession the fork has hash %s, and a run that never had it %s", fresh.StateHash, calm.StateHash)
	}
}

func TestCancellingPausesAndPaysForNothingTwice(t *testing.T) {
	t.Parallel()
	spec := withModel(denizen.Spec{Ticks: 3, Options: denizen.Options{Concurrency: 4}})
	_, whole := newHarness(t).run(spec)

	h := newHarness(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	h.answer(func(chatCall) (string, bool) {
		if len(h.calls()) >= whole.ModelCalls/2 {
			cancel()
		}
		return "", false
	})
	run := h.start(spec)
	paused, err := run.Advance(ctx, denizen.Advance{})
	if err != nil || paused.Status != denizen.Paused || paused.Tick != 1 {
		t.Fatalf("cancelled in tick 2, the run is %+v, %v", paused, err)
	}
	if rest := h.finish(run); rest.StateHash != whole.StateHash || len(h.calls()) != whole.ModelCalls {
		t.Errorf("it took %d calls to reach %s; unbroken, %d to reach %s", len(h.calls()), rest.StateHash, whole.ModelCalls, whole.StateHash)
	}
}

func TestOneAdvancesARunAndInputsWaitForTheBarrier(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(withModel(denizen.Spec{Name: "shared", Agents: 3, Ticks: 2}))
	var once sync.Once
	h.answer(func(chatCall) (string, bool) {
		once.Do(func() {
			second, _ := h.Find(t.Context(), "shared")
			if _, err := second.Advance(t.Context(), denizen.Advance{}); !errors.Is(err, denizen.ErrBusy) {
				t.Errorf("a second advance gave %v", err)
			}
			if tick, err := second.Intervene(t.Context(), "grant", map[string]string{"agent": "0", "dollars": "10"}); tick != 2 {
				t.Errorf("an intervention during tick 1 is for tick %d (%v)", tick, err)
			}
		})
		return "", false
	})
	h.finish(run)
	if !slices.ContainsFunc(h.table(run, "events", 2), func(e tableRow) bool { return e["action"] == "grant" }) {
		t.Error("tick 2 has no grant")
	}
	h.replays(run)
}

func TestTheDefaultCapAtScale(t *testing.T) {
	t.Parallel()
	testenv.Large(t)
	h := newHarness(t)
	world := h.write("bare.yaml", "name: bare\nagents: 5005\nticks: 2\n")
	run := h.start(withModel(denizen.Spec{World: world, Options: denizen.Options{Concurrency: 64}}))
	paused := h.advance(run, denizen.Advance{})
	if paused.Status != denizen.Paused || paused.Tick != 1 || len(h.calls()) != 10_000 || !strings.Contains(paused.Reason, "--max-calls") {
		t.Fatalf("after %d calls the run is %s at tick %d: %s", len(h.calls()), paused.Status, paused.Tick, paused.Reason)
	}
	if done := h.advance(run, denizen.Advance{Options: denizen.Options{MaxCalls: new(0)}}); done.Status != denizen.Done || done.ModelCalls != 10 {
		t.Errorf("with the cap lifted it is %s after %d more calls", done.Status, done.ModelCalls)
	}
}
