package denizen_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func orPanic[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// scratchWorkspace keeps an example's runs in a folder that goes when it ends.
func scratchWorkspace(c denizen.Config) (w *denizen.Workspace, remove func()) {
	folder := orPanic(os.MkdirTemp("", "denizen"))
	c.DB = filepath.Join(folder, "denizen.db")
	w = orPanic(denizen.Open(c))
	return w, func() {
		w.Close()
		os.RemoveAll(folder)
	}
}

func Example() {
	ctx := context.Background()
	w, remove := scratchWorkspace(denizen.Config{})
	defer remove()

	run := orPanic(w.Start(ctx, denizen.Spec{World: "city", Agents: 1000, Ticks: 20}))
	calm := orPanic(run.Advance(ctx, denizen.Advance{}))
	fork := orPanic(run.Fork(ctx, denizen.Fork{At: 4, Scenarios: []string{"recession"}}))
	slump := orPanic(fork.Advance(ctx, denizen.Advance{}))

	fmt.Println(slump.Run, "is", slump.Status, "at tick", slump.Tick)
	fmt.Println("more are out of work:", slump.Metrics["unemployment_rate"] > calm.Metrics["unemployment_rate"])
	// Output:
	// city-1-fork-1 is done at tick 20
	// more are out of work: true
}

// A system of your own declares state, actions and metrics. A mind of your own
// chooses among the same actions as any other.
func ExampleConfig_systems() {
	type planting struct {
		Trees int32 `json:"trees" min:"1" max:"3"`
	}
	garden := sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		trees := sim.Number[int32](s.People.Table, sim.Spec{Name: "trees"})
		planted := s.Metric(sim.Metric{Name: "trees", Unit: sim.Count})
		sim.Declare(s, sim.Action[planting]{
			Name: "plant", Doc: "plant trees by your home",
			Check: func(v sim.View, a sim.Agent, p planting) error {
				if trees.Get(v, a)+p.Trees > 5 {
					return sim.Refuse("your plot is full")
				}
				return nil
			},
			Apply: func(tx *sim.Tx, a sim.Agent, p planting) { trees.Add(tx, a, p.Trees) },
		})
		s.Mind("gardener", func(th sim.Thinker, a sim.Agent) (sim.Decision, error) {
			plant, err := th.View().Deed(a, "plant", sim.Args{"trees": 2})
			return sim.Decision{Thought: "More shade.", Actions: []sim.Deed{plant}}, err
		})
		return sim.Hooks{Measure: func(v sim.View, m *sim.Metrics) {
			total := sim.NewTally(v)
			for a := range v.Living() {
				total.Add(v.Rules().People.Zone.Get(v, a), int64(trees.Get(v, a)))
			}
			m.SetTotal(planted, total, 1)
		}}
	})

	ctx := context.Background()
	w, remove := scratchWorkspace(denizen.Config{Systems: []sim.System{garden}})
	defer remove()
	run := orPanic(w.Start(ctx, denizen.Spec{World: "city", Ticks: 3}))
	orPanic(run.Intervene(ctx, "add_agent", map[string]string{"name": "Ada Byrne", "mind": "gardener"}))
	result := orPanic(run.Advance(ctx, denizen.Advance{}))

	fmt.Println(result.Metrics["trees"], "trees")
	for _, e := range orPanic(run.Events(ctx)) {
		if e.Action == "plant" {
			fmt.Println(e.Tick, e.Kind, e.Text)
		}
	}
	// Output:
	// 4 trees
	// 1 action_executed plant(trees: 2)
	// 2 action_executed plant(trees: 2)
	// 3 action_refused your plot is full
}

func ExamplePlugin() {
	ctx := context.Background()
	w, remove := scratchWorkspace(denizen.Config{Plugins: []denizen.Plugin{
		{Name: "ticker", OnTick: func(t denizen.Tick) { fmt.Println("tick", t.Tick, "has", t.World["population"], "people") }},
		{Name: "clumsy", Parallel: true, OnStart: func(denizen.Info) { panic("oops") }},
	}})
	defer remove()
	run := orPanic(w.Start(ctx, denizen.Spec{World: "city", Ticks: 2}))
	result := orPanic(run.Advance(ctx, denizen.Advance{}))
	fmt.Println(result.Status, result.Warnings)
	// Output:
	// tick 1 has 16 people
	// tick 2 has 16 people
	// done [plugin clumsy panicked in OnStart: oops]
}
