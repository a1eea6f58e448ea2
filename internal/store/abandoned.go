package store

import "context"

// CurrentRun corrects a record that says it is running when no process holds it.
func (s *Store) CurrentRun(ctx context.Context, r Run) Run {
	return current(ctx, s, r.ID, r.Name, r, s.Run, func(r *Run) (_, _ *string) { return &r.Status, &r.Reason })
}

// CurrentExperiment is CurrentRun for an experiment.
func (s *Store) CurrentExperiment(ctx context.Context, e Experiment) Experiment {
	return current(ctx, s, e.LockID(), e.Name, e, s.Experiment, func(e *Experiment) (_, _ *string) { return &e.Status, &e.Reason })
}

func current[R any](ctx context.Context, s *Store, lock int64, name string, record R, read func(context.Context, string) (R, bool, error), standing func(*R) (status, reason *string)) R {
	status, reason := standing(&record)
	if *status != "running" || s.Locked(lock) {
		return record
	}
	// Its process may have ended well, and let go, since the record was read.
	if now, found, _ := read(ctx, name); found {
		record = now
	}
	if *status == "running" {
		*status, *reason = "paused", "its process ended"
	}
	return record
}
