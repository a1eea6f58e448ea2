package denizen

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Experiment is a handle on a stored experiment. It is safe for concurrent use.
type Experiment struct {
	workspace *Workspace
	store     *store.Store
	id        int64
	name      string
	design    *design
	designed  *string // the files' stamp, if this handle made the design from them
	sitting   atomic.Pointer[sitting]
}

// StartExperiment checks a spec and stores it. It runs nothing: Advance does.
func (w *Workspace) StartExperiment(ctx context.Context, spec ExperimentSpec) (*Experiment, error) {
	if err := checkName(spec.Name); err != nil {
		return nil, err
	}
	d, options, err := w.design(spec)
	if err != nil {
		return nil, err
	}
	if _, err := w.experimentSession(ctx, d, options); err != nil {
		return nil, err
	}
	st, err := w.open(ctx, true)
	if err != nil {
		return nil, err
	}
	var kept []string
	if spec.KeepFiles {
		kept = d.keepFiles()
	}
	record := store.Experiment{Created: time.Now(), Design: toJSON(d), Options: toJSON(options), Status: string(Paused)}
	for n := 1; ; n++ {
		record.Name = cmp.Or(spec.Name, "experiment-"+strconv.Itoa(n))
		switch err := st.CreateExperiment(ctx, &record, kept...); {
		case err == nil:
			return &Experiment{workspace: w, store: st, id: record.ID, name: record.Name, design: d, designed: new(d.fileStamp())}, nil
		case !errors.Is(err, store.ErrNameTaken):
			return nil, err
		case spec.Name != "":
			return nil, badInputf("there is already an experiment or a run named %q; resume it, or choose another name", spec.Name)
		}
	}
}

func decodeExperiment(record store.Experiment) (d *design, o Options, err error) {
	if err = json.Unmarshal([]byte(record.Design), &d); err == nil {
		err = json.Unmarshal([]byte(record.Options), &o)
	}
	if err != nil {
		err = fmt.Errorf("the record of experiment %s is damaged: %w", record.Name, err)
	}
	return d, o, err
}

func experimentInfo(ctx context.Context, st *store.Store, record store.Experiment) (ExperimentInfo, error) {
	record = st.CurrentExperiment(ctx, record)
	d, options, err := decodeExperiment(record)
	if err != nil {
		return ExperimentInfo{}, err
	}
	i := ExperimentInfo{
		Name: record.Name, World: d.World, Status: Status(record.Status), Reason: record.Reason, Created: record.Created,
		Seed: d.Spec.Seed, Agents: d.Agents, Ticks: d.Spec.Ticks, At: d.At, Replicates: d.Replicates,
		ArmNames: sim.Names(d.Arms[1:d.placebo()], func(a designedArm) string { return a.Name }),
		Runs:     d.trials(), RunsDone: record.Trials, Embedder: d.Spec.Embedder, Options: options, Area: d.Area, Basis: d.Basis,
	}
	i.Population, i.Shared = d.DrawnFrom, slices.Concat(d.Spec.Scenarios, sim.Names(d.Spec.Written, func(s Scenario) string { return s.Name }))
	return i, nil
}

// Experiments lists every experiment, oldest first.
func (w *Workspace) Experiments(ctx context.Context) ([]ExperimentInfo, error) {
	infos := []ExperimentInfo{}
	st, err := w.open(ctx, false)
	if st == nil {
		return infos, err
	}
	records, err := st.Experiments(ctx)
	for _, record := range records {
		i, err := experimentInfo(ctx, st, record)
		if err != nil {
			return nil, err
		}
		infos = append(infos, i)
	}
	return infos, err
}

// FindExperiment opens an experiment by name. If there is none, the error matches ErrInput.
func (w *Workspace) FindExperiment(ctx context.Context, name string) (*Experiment, error) {
	st, err := w.open(ctx, false)
	if err != nil {
		return nil, err
	} else if st == nil {
		return nil, badInputf("there is no store at %s, so no experiment %q; give its path with --db", w.config.DB, name)
	}
	record, found, err := st.Experiment(ctx, name)
	if err != nil {
		return nil, err
	} else if !found {
		others, _ := st.Experiments(ctx) // only for the hint
		return nil, badInput(sim.Unknown("experiment", name, sim.Names(others, func(e store.Experiment) string { return e.Name })))
	}
	d, _, err := decodeExperiment(record)
	if err != nil {
		return nil, err
	}
	d.Spec.cache = &data.Cache{}
	return &Experiment{workspace: w, store: st, id: record.ID, name: record.Name, design: d}, nil
}

// Name is the experiment's name.
func (e *Experiment) Name() string { return e.name }

func (e *Experiment) record(ctx context.Context) (store.Experiment, error) {
	record, _, err := e.store.Experiment(ctx, e.name)
	if err == nil && record.ID != e.id {
		err = ErrDeleted
	}
	return record, err
}

// Info reads where the experiment stands.
func (e *Experiment) Info(ctx context.Context) (ExperimentInfo, error) {
	record, err := e.record(ctx)
	if err != nil {
		return ExperimentInfo{}, err
	}
	return experimentInfo(ctx, e.store, record)
}

// Pause asks whoever is advancing the experiment, in any process, to pause.
func (e *Experiment) Pause(ctx context.Context) error {
	return e.store.RequestOfExperiment(ctx, e.id, string(Paused))
}

// refuseEvidence keeps an experiment's runs as the experiment made them.
func (r *Run) refuseEvidence() error {
	if experiment, _, is := strings.Cut(r.name, store.TrialMark); is {
		return badInputf("run %s is evidence of the experiment %s, and cannot be changed; fork it, or resume the experiment", r.name, experiment)
	}
	return nil
}
