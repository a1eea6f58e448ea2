package denizen

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Status is where a run stands.
type Status string

// Any run that is not Running can be advanced again.
const (
	Running Status = "running"
	Paused  Status = "paused"
	Done    Status = "done" // it reached its planned end
	Stopped Status = "stopped"
)

// Latest, as a tick, is a run's last committed one.
const Latest = -1

// Run is a handle on a stored run. It is safe for concurrent use.
type Run struct {
	workspace *Workspace
	store     *store.Store
	id        int64
	name      string
	origin    origin
	engine    *engine.Engine

	mu      sync.Mutex
	live    *live // the latest state, kept between advances
	ring    ring
	advance atomic.Pointer[advance]

	lookedAt atomic.Int64 // when a tick was last opened, in Unix seconds
}

type live struct {
	state *sim.State
	chain store.Chain
}

// Info describes a run.
type Info struct {
	Name       string    `json:"name"`
	World      string    `json:"world"`
	Status     Status    `json:"status"`
	Reason     string    `json:"reason,omitempty"` // why it paused
	Tick       int       `json:"tick"`
	Planned    int       `json:"planned"` // the tick to stop at, or Forever
	Date       string    `json:"date"`    // simulated, of Tick
	Seed       int64     `json:"seed"`
	Parent     string    `json:"parent,omitempty"`
	ForkedAt   int       `json:"forked_at,omitempty"`
	Created    time.Time `json:"created"`
	Population string    `json:"population,omitempty"`
	Embedder   string    `json:"embedder"`
	Options    Options   `json:"options"`
	// Unconfirmed lists what a snapshot named, and the run will not use until it is in Options.Confirm.
	Unconfirmed []string `json:"unconfirmed,omitempty"`
}

func (w *Workspace) newRun(record store.Run, from origin, e *engine.Engine) *Run {
	return &Run{workspace: w, store: w.store, id: record.ID, name: record.Name, origin: from, engine: e}
}

func decode(record store.Run) (from origin, o Options, err error) {
	if err = json.Unmarshal([]byte(record.Origin), &from); err == nil {
		err = json.Unmarshal([]byte(record.Options), &o)
	}
	if err != nil {
		err = fmt.Errorf("the record of run %s is damaged: %w", record.Name, err)
	}
	return from, o, err
}

func info(ctx context.Context, st *store.Store, record store.Run, parent string) (Info, error) {
	record = st.CurrentRun(ctx, record)
	from, options, err := decode(record)
	if err != nil {
		return Info{}, err
	}
	design, err := from.World.World()
	i := Info{
		Name: record.Name, World: from.World.Name, Status: Status(record.Status), Reason: record.Reason,
		Tick: record.Tick, Planned: record.Planned, Date: design.Clock.Date(record.Tick), Seed: from.Seed,
		Parent: parent, ForkedAt: max(record.ForkedAt, 0), Created: record.Created,
		Population: from.Population, Embedder: from.Embedder, Options: options, Unconfirmed: unconfirmed(options, from),
	}
	return i, err
}

// Runs lists every run, oldest first.
func (w *Workspace) Runs(ctx context.Context) ([]Info, error) {
	infos := []Info{}
	st, err := w.open(ctx, false)
	if st == nil {
		return infos, err
	}
	records, err := st.Runs(ctx)
	names := map[int64]string{}
	for _, record := range records {
		names[record.ID] = record.Name
		i, err := info(ctx, st, record, names[record.Parent])
		if err != nil {
			return nil, err
		}
		infos = append(infos, i)
	}
	return infos, err
}

// Find opens a run by name.
func (w *Workspace) Find(ctx context.Context, name string) (*Run, error) {
	st, err := w.open(ctx, false)
	if err != nil {
		return nil, err
	} else if st == nil {
		return nil, badInputf("there is no store at %s, so no run %q; give its path with --db", w.config.DB, name)
	}
	record, found, err := st.Run(ctx, name)
	if err != nil {
		return nil, err
	} else if experiment, _, ofOne := strings.Cut(name, "~"); !found && ofOne {
		return nil, badInputf("unknown run %q; an experiment's runs are listed by: denizen show %s --json", sim.Clip(name, 320), sim.Clip(experiment, 80))
	} else if !found {
		others, _ := st.Runs(ctx) // only for the hint
		return nil, badInput(sim.Unknown("run", name, sim.Names(others, func(r store.Run) string { return r.Name })))
	}
	from, _, err := decode(record)
	if err != nil {
		return nil, err
	}
	e, err := w.engine(from)
	if err != nil {
		return nil, err
	}
	return w.newRun(record, from, e), nil
}

// Name is the run's name.
func (r *Run) Name() string { return r.name }

// Rules are what the run's systems declared.
func (r *Run) Rules() *sim.Rules { return r.engine.Rules }

// Info reads where the run stands.
func (r *Run) Info(ctx context.Context) (Info, error) {
	line, err := r.store.Lineage(ctx, r.id)
	if err != nil {
		return Info{}, err
	}
	return info(ctx, r.store, line[0], line.ParentName())
}

// Deleted reports whether the run has been deleted since it was found.
func (r *Run) Deleted(ctx context.Context) bool {
	_, err := r.store.Lineage(ctx, r.id)
	return errors.Is(err, ErrDeleted)
}

// locate reads the run's lineage, and turns Latest into a tick that it has.
func (r *Run) locate(ctx context.Context, tick int) (store.Lineage, int, error) {
	line, err := r.store.Lineage(ctx, r.id)
	switch {
	case err != nil:
		return nil, 0, err
	case tick == Latest:
		return line, line[0].Tick, nil
	case tick < 0 || tick > line[0].Tick:
		return nil, 0, badInputf("run %s has ticks 0 to %d, not %d", r.name, line[0].Tick, tick)
	}
	return line, tick, nil
}

func (r *Run) load(ctx context.Context, line store.Lineage, tick int) (_ *live, err error) {
	l := &live{state: r.engine.Rules.NewState(r.origin.seedAt(tick))}
	l.chain, err = r.store.Load(ctx, line, tick, l.state)
	return l, err
}

// At opens the world as it was at a tick, or Latest. No rule or model is run.
func (r *Run) At(ctx context.Context, tick int) (sim.View, error) {
	line, tick, err := r.locate(ctx, tick)
	if err != nil {
		return sim.View{}, err
	}
	if r.workspace.config.CacheBytes > 0 {
		return stored{r, line, tick}.view(ctx)
	}
	l, err := r.load(ctx, line, tick)
	if err != nil {
		return sim.View{}, err
	}
	return l.state.View(), nil
}

// TickMetrics are one tick's measurements.
type TickMetrics struct {
	Tick int    `json:"tick"`
	Hash string `json:"state_hash"`
	sim.Metrics
}

// Metrics reads the measurements of the ticks from..to, where to may be Latest.
func (r *Run) Metrics(ctx context.Context, from, to int) (all []TickMetrics, err error) {
	line, to, err := r.locate(ctx, to)
	if err != nil {
		return nil, err
	}
	err = r.eachMetrics(ctx, line, from, to, func(m TickMetrics) error {
		all = append(all, m)
		return nil
	})
	return all, err
}

func (r *Run) eachMetrics(ctx context.Context, line store.Lineage, from, to int, each func(TickMetrics) error) error {
	return r.store.Ticks(ctx, line, from, to, func(t store.Tick) error {
		m := TickMetrics{Tick: t.Tick, Hash: t.Hash}
		if err := json.Unmarshal(t.Metrics, &m.Metrics); err != nil {
			return err
		}
		return each(m)
	})
}

// eachLog puts a log's rows of the ticks from..to in a state's hand, one tick at a time.
func (r *Run) eachLog(ctx context.Context, line store.Lineage, state *sim.State, log string, from, to int, each func(tick int) error) error {
	return r.store.Blocks(ctx, line, sim.LogPrefix+log, from, to, func(tick int, block []byte) error {
		if err := state.LoadLog(block); err != nil {
			return err
		}
		return each(tick)
	})
}

func (r *Run) needOwnRules() error {
	if n := r.origin.CustomSystems; n > 0 && n != len(r.workspace.config.Systems) {
		return badInputf("run %s was made by a program with %d systems of its own, and only that program can advance or replay it", r.name, n)
	}
	return nil
}
