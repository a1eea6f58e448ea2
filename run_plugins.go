package denizen

import (
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/denizen-sim/denizen/sim"
)

// Plugin watches runs. Any hook may be nil, and none can change a run. A hook
// that panics is logged and named in Result.Warnings, and the run goes on.
type Plugin struct {
	Name string
	// Parallel lets its hooks run beside other plugins'. The run waits for all.
	Parallel bool

	OnStart func(Info)
	// OnDecision is called from many goroutines, as each model or custom mind
	// answers. Nothing has been applied, and the tick may yet pause.
	OnDecision func(Thought)
	// OnActions has a committed tick's actions: executed, refused, warned and blocked.
	OnActions func([]sim.Event)
	OnTick    func(Tick)
	OnStop    func(Result)
}

// Tick is a tick that has just been committed. Its View holds only until the hook returns.
type Tick struct {
	Run  string
	View sim.View
	TickMetrics
}

// Thought is a decision as it arrives. Its View holds only until the hook returns.
type Thought struct {
	Run   string
	View  sim.View
	Agent sim.Agent
	sim.Decision
}

type watchers struct {
	run     string
	plugins []Plugin
	log     *slog.Logger

	mu     sync.Mutex
	faults []string
}

// tell passes a value to one hook of every plugin.
func tell[T any](w *watchers, hookName string, hook func(*Plugin) func(T), value func() T) {
	var wg sync.WaitGroup
	for i := range w.plugins {
		p := &w.plugins[i]
		if hook(p) == nil {
			continue
		}
		call := func() {
			defer w.report(p, hookName)
			hook(p)(value())
		}
		if p.Parallel {
			wg.Go(call)
		} else {
			call()
		}
	}
	wg.Wait()
}

func (w *watchers) report(p *Plugin, hookName string) {
	const mostFaults = 20
	cause := recover()
	if cause == nil {
		return
	}
	w.log.Error("plugin panicked", "plugin", p.Name, "hook", hookName, "panic", cause)
	w.mu.Lock()
	defer w.mu.Unlock()
	if fault := fmt.Sprintf("plugin %s panicked in %s: %v", p.Name, hookName, cause); len(w.faults) < mostFaults && !slices.Contains(w.faults, fault) {
		w.faults = append(w.faults, fault)
	}
}

func (w *watchers) start(i Info) {
	tell(w, "OnStart", func(p *Plugin) func(Info) { return p.OnStart }, func() Info { return i })
}

func (w *watchers) decided(v sim.View) func(sim.Agent, sim.Decision) {
	return func(a sim.Agent, d sim.Decision) {
		tell(w, "OnDecision", func(p *Plugin) func(Thought) { return p.OnDecision }, func() Thought { return Thought{w.run, v, a, d} })
	}
}

func (w *watchers) tick(t Tick) {
	tell(w, "OnActions", func(p *Plugin) func([]sim.Event) { return p.OnActions }, func() []sim.Event {
		return slices.DeleteFunc(t.View.Events(math.MaxInt), func(e sim.Event) bool { return !strings.HasPrefix(e.Kind, "action_") })
	})
	tell(w, "OnTick", func(p *Plugin) func(Tick) { return p.OnTick }, func() Tick { return t })
}

func (w *watchers) stop(r Result) {
	tell(w, "OnStop", func(p *Plugin) func(Result) { return p.OnStop }, func() Result { return r })
}
