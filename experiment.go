package denizen

import (
	"context"

	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Experiment is a handle on a stored experiment. It is safe for concurrent use.
type Experiment struct {
	workspace *Workspace
	store     *store.Store
	id        int64
	name      string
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
	return &Experiment{workspace: w, store: st, id: record.ID, name: record.Name}, nil
}

// Name is the experiment's name.
func (e *Experiment) Name() string { return e.name }

// Comparison reads what the experiment has found so far.
func (e *Experiment) Comparison(ctx context.Context) (Comparison, error) {
	record, _, err := e.store.Experiment(ctx, e.name)
	return Comparison{ExperimentInfo: ExperimentInfo{Name: record.Name, Status: Status(record.Status), Created: record.Created}}, err
}
