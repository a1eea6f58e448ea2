package store

import (
	"testing"

	"github.com/denizen-sim/denizen/internal/testenv"
)

func TestOnlyWhatNobodyHoldsOrFinishedIsCalledAbandoned(t *testing.T) {
	s, ctx := openAt(t, testenv.Store(t)), t.Context()
	r, e := Run{Name: "r", Status: "running"}, Experiment{Name: "e", Status: "running"}
	must(t, s.Create(ctx, &r, nil, nil))
	must(t, s.CreateExperiment(ctx, &e))
	expect := func(want string) {
		t.Helper()
		run, experiment := s.CurrentRun(ctx, r), s.CurrentExperiment(ctx, e)
		if got := [2]string{run.Status + run.Reason, experiment.Status + experiment.Reason}; got != [2]string{want, want} {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("paused" + "its process ended")

	runLock, err := s.Lock(ctx, r.ID)
	must(t, err)
	experimentLock, err := s.Lock(ctx, e.LockID())
	must(t, err)
	expect("running")

	// Both end between the reading of their records and the look at their locks.
	must(t, s.Update(ctx, Run{ID: r.ID, Status: "done"}))
	must(t, s.UpdateExperiment(ctx, Experiment{ID: e.ID, Status: "done"}))
	runLock.Release()
	experimentLock.Release()
	expect("done")
}
