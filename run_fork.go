package denizen

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Fork describes a branch of a run.
type Fork struct {
	Name      string     // made up if empty
	At        int        // the last tick shared with the parent, or Latest
	Ticks     int        // how many to plan after that; 0 for up to the parent's last, or Forever
	Scenarios []string   // each starts just after At unless it says otherwise
	Written   []Scenario // further scenarios, given in full
	Seed      *int64     // fresh draws, and so fresh replies, from here on
	// Fresh drops the interventions and scenarios that the parent had after At.
	Fresh bool
	Options

	inputs []store.Input // an experiment's arm
}

// Fork stores a branch, which points at its parent and copies no history. Where
// it asks what its parent asked, it pays nothing. It calls no model: Advance does.
func (r *Run) Fork(ctx context.Context, f Fork) (*Run, error) {
	if err := cmp.Or(checkName(f.Name), r.needOwnRules()); err != nil {
		return nil, err
	}
	return r.fork(ctx, f)
}

func (r *Run) fork(ctx context.Context, f Fork) (*Run, error) {
	line, at, err := r.locate(ctx, f.At)
	if err != nil {
		return nil, err
	}
	from, inherited, err := decode(line[0])
	if err != nil {
		return nil, err
	}
	options, err := r.workspace.merge(inherited, f.Options)
	if err != nil {
		return nil, err
	}
	if _, err := r.workspace.session(ctx, options, from, false); err != nil {
		return nil, err
	}
	planned, err := parseScenarios(f.Scenarios, f.Written...)
	if err != nil {
		return nil, err
	}
	v, start, err := r.forkPoint(ctx, line, at)
	if err != nil {
		return nil, err
	}
	added, err := schedule(v, planned)
	if err := cmp.Or(err, checkInputs(v, f.inputs)); err != nil {
		return nil, err
	}
	var inputs []store.Input
	if !f.Fresh {
		if inputs, err = r.store.Inputs(ctx, line, at+1, math.MaxInt32); err != nil {
			return nil, err
		}
	}
	// A model named here starts here. An inherited one starts when it did in the parent.
	named := len(f.Models) > 0 || len(f.Tiers) > 0 || f.Roster != ""
	if named && !v.Rules().UseModels.On(v) {
		first := r.useModels()
		first.Tick = at + 1
		added = append(added, first)
	}

	if f.Seed != nil {
		from.reseed(at, *f.Seed)
	} else if f.Fresh {
		from.reseed(at, from.seedAt(at))
	}
	record := store.Run{Name: f.Name, Parent: r.id, ForkedAt: at, Tick: at, Origin: toJSON(from), Options: toJSON(options)}
	if record.Planned, err = endAfter(at, f.Ticks, line[0].Tick); err != nil {
		return nil, err
	}
	if err := r.workspace.create(ctx, &record, r.name+"-fork", slices.Concat(inputs, added, f.inputs), nil); err != nil {
		return nil, err
	}
	fork := r.workspace.newRun(record, from, r.engine)
	fork.live = start
	return fork, nil
}

// forkPoint opens a tick. Where opened ticks are shared, the fork loads its own when it is advanced.
func (r *Run) forkPoint(ctx context.Context, line store.Lineage, at int) (v sim.View, own *live, err error) {
	if r.workspace.config.CacheBytes > 0 {
		v, err = stored{r, line, at}.view(ctx)
	} else if own, err = r.load(ctx, line, at); err == nil {
		v = own.state.View()
	}
	return v, own, err
}

// seedSpan is a seed and the last tick that drew from it.
type seedSpan struct {
	Seed  int64 `json:"seed"`
	Until int   `json:"until"`
}

// seedAt is the seed of a tick. A fork inherits later changes of seed as it does
// later inputs, so that it retraces its parent from any tick.
func (o origin) seedAt(tick int) int64 {
	for _, span := range o.EarlierSeeds {
		if tick <= span.Until {
			return span.Seed
		}
	}
	return o.Seed
}

// reseed has every tick after this one draw from a seed.
func (o *origin) reseed(tick int, seed int64) {
	last := seedSpan{o.seedAt(tick), tick}
	o.EarlierSeeds = append(slices.DeleteFunc(o.EarlierSeeds, func(s seedSpan) bool { return s.Until >= tick }), last)
	o.Seed = seed
}
