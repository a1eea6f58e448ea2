package denizen

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/memory"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Intervene checks one of the operator's actions and queues it, whether or not
// the run is being advanced. It returns the tick at which it takes effect.
//
// An action whose arguments include a set of attributes takes them loose, beside
// the others. "scenario" takes a preset or file as name, and any of its fields
// or levers; "set" takes a setting's own key.
func (r *Run) Intervene(ctx context.Context, action string, args map[string]string) (tick int, err error) {
	return r.queue(ctx, func(v sim.View) ([]store.Input, error) { return readIntervention(v, action, args) })
}

// queue stores inputs that were checked against the latest tick, and gives the tick of the last.
func (r *Run) queue(ctx context.Context, check func(sim.View) ([]store.Input, error)) (tick int, err error) {
	v, err := r.At(ctx, Latest)
	if err := cmp.Or(r.refuseEvidence(), err); err != nil {
		return 0, err
	}
	inputs, err := check(v)
	for _, in := range inputs {
		if err == nil {
			tick, err = r.store.Queue(ctx, r.id, in)
		}
	}
	return tick, err
}

func readIntervention(v sim.View, action string, args map[string]string) (inputs []store.Input, err error) {
	if action == sim.ScenarioAction {
		changes, base := maps.Clone(args), args["name"]
		if _, described := args["description"]; described && !slices.Contains(world.ScenarioPresets(), base) {
			base = "" // the name is only what to call it
		} else {
			delete(changes, "name")
		}
		planned, err := world.ComposeScenario(base, changes, true)
		if err != nil {
			return nil, badInput(err)
		}
		return schedule(v, []world.Planned{planned})
	}
	all := []sim.Args{gather(v.Rules(), action, args)}
	if _, keyed := args["key"]; action == "set" && !keyed && len(args) > 0 {
		all = nil
		for _, key := range slices.Sorted(maps.Keys(args)) {
			all = append(all, sim.Args{"key": key, "value": args[key]})
		}
	}
	for _, one := range all {
		in, err := checked(v, engine.Input{Action: action, Args: one})
		if err != nil {
			return nil, badInput(err)
		}
		inputs = append(inputs, in)
	}
	return inputs, nil
}

// gather puts the arguments that an action has no field for in its map, if it has one.
func gather(rules *sim.Rules, action string, args map[string]string) sim.Args {
	gathered, loose, fields := sim.Args{}, sim.Args{}, []string(nil)
	for _, verb := range rules.VerbsOf(sim.Operator) {
		for _, f := range verb.Args.Fields {
			if verb.Name == action && f.Kind == sim.MapShape {
				gathered[f.Name], fields = loose, verb.Args.FieldNames()
			}
		}
	}
	for key, value := range args {
		if fields != nil && !slices.Contains(fields, key) {
			loose[key] = value
		} else {
			gathered[key] = value
		}
	}
	return gathered
}

// Pause asks whoever is advancing the run, in any process, to pause after the
// tick in hand.
func (r *Run) Pause(ctx context.Context) error { return r.store.Request(ctx, r.id, string(Paused)) }

// Stop ends the run after the tick in hand, wherever its planned end was.
func (r *Run) Stop(ctx context.Context) error {
	if err := r.refuseEvidence(); err != nil {
		return err
	}
	lock, err := r.store.Lock(ctx, r.id)
	if err != nil {
		return r.store.Request(ctx, r.id, string(Stopped))
	}
	defer lock.Release()
	line, last, err := r.locate(ctx, Latest)
	if err != nil {
		return err
	}
	line[0].Status, line[0].Reason, line[0].Planned = string(Stopped), "", last
	return r.store.Update(ctx, line[0])
}

// Consolidation is what consolidating did to one agent's memory.
type Consolidation struct {
	Agent       sim.Agent `json:"agent"`
	Held        int       `json:"held"`       // memories before
	Summarised  int       `json:"summarised"` // of those, how many a reflection replaced
	Reflections int       `json:"reflections"`
}

// Consolidate summarises one agent's old, slight memories now, or with an empty
// name everyone's. State changes only in a tick, so the run lives one more. If
// that pauses there are no figures yet, and the Result says why.
func (r *Run) Consolidate(ctx context.Context, agent string, o Options) ([]Consolidation, Result, error) {
	before, err := r.Info(ctx)
	if err != nil {
		return nil, Result{}, err
	} else if before.Status == Running {
		return nil, Result{}, badInputf("run %s is being advanced; queue this with: denizen intervene %s %s", r.name, r.name, memory.ConsolidateAction)
	}
	tick, err := r.Intervene(ctx, memory.ConsolidateAction, map[string]string{"agent": agent})
	if err != nil {
		return nil, Result{}, err
	}
	res, err := r.Advance(ctx, Advance{Ticks: tick - before.Tick, KeepPlan: true, Options: o})
	if err != nil || res.Tick < tick {
		return nil, res, err
	}
	figures := []Consolidation{}
	err = r.Rows(ctx, memory.ConsolidationsLog, tick, func(_ []string, cells []sim.Cell) error {
		n := func(i int) int { value, _ := strconv.Atoi(cells[i].String()); return value }
		if cells != nil {
			figures = append(figures, Consolidation{sim.Agent(n(1)), n(2), n(3), n(4)})
		}
		return nil
	})
	return figures, res, err
}
