package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// ErrDeleted is matched by the error for using a run that has been deleted since it was found.
var ErrDeleted = store.ErrDeleted

// Storage describes a store.
type Storage struct {
	Kind        string `json:"kind" enum:"SQLite,PostgreSQL"`
	Bytes       int64  `json:"bytes" doc:"on its disk"`
	Runs        int    `json:"runs" doc:"without experiments' own"`
	Experiments int    `json:"experiments"`
	Vectors     bool   `json:"pgvector" doc:"whether pgvector serves searches by meaning"`
}

// Storage measures the store.
func (w *Workspace) Storage(ctx context.Context) (Storage, error) {
	st, err := w.open(ctx, false)
	if st == nil {
		return Storage{Kind: "SQLite"}, err
	}
	s, err := measureStore(ctx, st)
	if store.IsPostgres(w.config.DB) {
		s.Kind = "PostgreSQL"
	}
	return s, err
}

func measureStore(ctx context.Context, st *store.Store) (Storage, error) {
	runs, errRuns := st.Runs(ctx)
	runs = slices.DeleteFunc(runs, func(r store.Run) bool { return strings.Contains(r.Name, store.TrialMark) })
	experiments, errExperiments := st.Experiments(ctx)
	bytes, err := st.Size(ctx)
	return Storage{"SQLite", bytes, len(runs), len(experiments), st.HasVectors()}, cmp.Or(errRuns, errExperiments, err)
}

func (w *Workspace) existing(ctx context.Context) (*store.Store, error) {
	st, err := w.open(ctx, false)
	if st == nil && err == nil {
		err = badInputf("there is no store at %s; give its path with --db", w.config.DB)
	}
	return st, err
}

// Delete removes runs, and experiments with their runs, for good. A fork of one
// keeps its whole past. If a name is unknown, nothing is deleted. Reclaim frees the space.
func (w *Workspace) Delete(ctx context.Context, names ...string) error {
	st, err := w.existing(ctx)
	if err != nil {
		return err
	}
	answers := sim.Names(mind.TranscriptLogs, func(log string) string { return sim.LogPrefix + log })
	deletions := make([]func() error, len(names))
	for i, name := range names {
		e, isExperiment, errExperiment := st.Experiment(ctx, name)
		r, isRun, err := st.Run(ctx, name)
		switch experiment, _, isEvidence := strings.Cut(name, store.TrialMark); {
		case err != nil || errExperiment != nil:
			return cmp.Or(err, errExperiment)
		case isExperiment:
			deletions[i] = func() error { return st.DeleteExperiment(ctx, e, answers) }
		case isRun && isEvidence:
			return badInputf("run %s is evidence of the experiment %s, and goes only with it", name, experiment)
		case isRun:
			deletions[i] = func() error { return st.DeleteRun(ctx, r, answers) }
		default:
			_, err := w.Find(ctx, name) // for its hint
			return err
		}
	}
	for i, remove := range deletions {
		if err := remove(); errors.Is(err, ErrBusy) {
			return fmt.Errorf("%s must be paused first: %w", names[i], err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// Reclaimed is a store's size before and after Reclaim.
type Reclaimed struct {
	Before int64 `json:"bytes_before"`
	After  int64 `json:"bytes_after"`
}

// Reclaim rewrites the store without what was deleted, which needs room for a copy
// of the rest. It fails with ErrBusy while anything is being advanced.
func (w *Workspace) Reclaim(ctx context.Context) (r Reclaimed, err error) {
	st, err := w.existing(ctx)
	if err != nil {
		return r, err
	}
	if r.Before, err = st.Size(ctx); err != nil {
		return r, err
	}
	if err := st.Reclaim(ctx); err != nil {
		return r, err
	}
	r.After, err = st.Size(ctx)
	return r, err
}

// Backup writes every run and experiment as it is at one moment, while runs go on.
// The backup is itself a SQLite store. Unlike a snapshot, it names the user's files and caps.
func (w *Workspace) Backup(ctx context.Context, out io.Writer) error {
	st, err := w.existing(ctx)
	if err != nil {
		return err
	}
	return st.Backup(ctx, out)
}

// Restore says how far a backup is trusted.
type Restore struct {
	// WithoutPaths refuses a backup that could have this process open files, or fetch an embedder, of its choosing.
	WithoutPaths bool
}

// Restore adds a backup's runs and experiments to the store, of either kind: all of
// them, or none if one's name is taken. It describes the backup.
func (w *Workspace) Restore(ctx context.Context, in io.Reader, how Restore) (held Storage, err error) {
	st, err := w.open(ctx, true)
	if err != nil {
		return held, err
	}
	err = st.Restore(ctx, in, func(backup *store.Store) (err error) {
		if held, err = measureStore(ctx, backup); err == nil {
			err = vetBackup(ctx, backup, how)
		}
		return cmp.Or(ctx.Err(), badInput(err))
	})
	switch {
	case errors.Is(err, store.ErrNameTaken):
		err = badInputf("%v here, so nothing was restored; delete it first, or restore into a new store", err)
	case errors.Is(err, store.ErrNotBackup):
		err = badInput(err)
	}
	return held, err
}

func vetBackup(ctx context.Context, backup *store.Store, how Restore) error {
	refuse := func(name string) error {
		return fmt.Errorf("%s names files or an embedder to fetch, so this backup can be restored only with denizen restore", name)
	}
	opens := func(embedder string) bool {
		return strings.HasPrefix(embedder, "folder:") || strings.HasPrefix(embedder, "hf:")
	}
	runs, errRuns := backup.AllRuns(ctx)
	for _, r := range runs {
		if from, _, err := decode(r); err != nil {
			return err
		} else if how.WithoutPaths && opens(from.Embedder) {
			return refuse(r.Name)
		}
	}
	experiments, err := backup.Experiments(ctx)
	for _, e := range experiments {
		if d, _, err := decodeExperiment(e); err != nil {
			return err
		} else if how.WithoutPaths && (opens(d.Spec.Embedder) || d.namesFiles()) {
			return refuse(e.Name)
		}
	}
	return cmp.Or(errRuns, err)
}

func (d *design) namesFiles() bool {
	spec := d.Spec
	return len(spec.files()) > 0 && !d.Kept || !isPreset(spec.World) ||
		slices.ContainsFunc(spec.Scenarios, func(text string) bool {
			_, err := world.ParseScenario(text, false)
			return err != nil
		})
}
