package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/denizen-sim/denizen/internal/lru"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// DefaultStretch is how many ticks a worker lives of a run before it takes the next in line.
const DefaultStretch = 100

// WaitingForWorker is an experiment's Progress.Waiting while no worker is there to take its runs.
const WaitingForWorker = "waiting for a worker; start one with: denizen worker"

// workerQueue keeps a worker from the tasks of a Denizen with other rules.
var workerQueue = "rules-" + strconv.Itoa(world.RulesVersion)

// Worker sets up Workspace.Work. The zero Worker is ready to use.
type Worker struct {
	Name    string // the host's name and the process's id by default
	Slots   int    // runs at once; one a core by default
	Stretch int    // DefaultStretch if 0
}

// worker is one call of Workspace.Work.
type worker struct {
	Worker
	workspace *Workspace
	shifts    lru.Cache[int64, *shift] // by sitting
}

// shift is a worker's part in one sitting of an experiment.
type shift struct {
	*Experiment
	how Advance
}

// Work takes experiments' runs from a PostgreSQL store, and lives them with this
// workspace's providers, until ctx is cancelled. It then gives them back.
func (w *Workspace) Work(ctx context.Context, how Worker) error {
	const mostSlots = 1024
	if how.Slots < 0 || how.Slots > mostSlots || how.Stretch < 0 {
		return badInputf("--slots must be between 1 and %d, and --stretch 1 or more", mostSlots)
	} else if !store.IsPostgres(w.config.DB) {
		return badInput(store.ErrNeedsPostgres)
	}
	st, err := w.open(ctx, true)
	if err != nil {
		return err
	}
	host, _ := os.Hostname() // the id alone will do
	k := &worker{workspace: w, Worker: Worker{
		Name:  sim.Clip(sim.Line(cmp.Or(how.Name, fmt.Sprintf("%s:%d", host, os.Getpid()))), 80),
		Slots: cmp.Or(how.Slots, runtime.GOMAXPROCS(0)), Stretch: cmp.Or(how.Stretch, DefaultStretch),
	}}
	k.shifts.Budget = 8
	w.notify("Worker %s takes runs from %s, %d at once. Ctrl-C gives them back and ends it.", k.Name, store.Label(w.config.DB), k.Slots)
	return st.Work(ctx, store.Worker{Name: k.Name, Queue: workerQueue, Slots: k.Slots}, func(ctx context.Context, task store.Task) error {
		err := k.do(ctx, task)
		switch {
		case err == nil:
			return nil
		case errors.Is(err, store.ErrLost):
			w.config.Logger.Warn("gave up a run that was taken over", "experiment", task.Experiment, "run", task.Run)
		}
		return fmt.Errorf("on worker %s: %w", k.Name, err)
	})
}

func (k *worker) join(ctx context.Context, task store.Task) (*shift, error) {
	return k.shifts.Get(task.Sitting, func() (*shift, int, error) {
		ctx := context.WithoutCancel(ctx) // it outlives the task
		e, err := k.workspace.FindExperiment(ctx, task.Experiment)
		if err != nil {
			return nil, 0, err
		}
		info, err := e.Info(ctx)
		if err != nil {
			return nil, 0, err
		}
		session, err := k.workspace.experimentSession(ctx, e.design, info.Options)
		if err != nil {
			return nil, 0, err
		}
		shared := session.ShareAcross(store.Purse{Store: e.store, Sitting: task.Sitting}, cmp.Or(info.Options.Concurrency, session.Concurrency()))
		return &shift{e, trialAdvance(info.Options, task.Wait, shared)}, 1, nil
	})
}

func (k *worker) do(ctx context.Context, task store.Task) error {
	s, err := k.join(ctx, task)
	if err != nil {
		return err
	} else if task.Run == "" {
		return s.finishUnstored(ctx, task.Trial.Variant, task.Trial.Replicate)
	}
	run, err := k.workspace.Find(ctx, task.Run)
	if err != nil {
		return err
	}
	_, from, err := run.locate(ctx, Latest)
	if err != nil {
		return err
	} else if s.design.Spec.Ticks-from <= k.Stretch {
		return s.finishTrial(ctx, task.Trial, run, s.how)
	}
	how := s.how
	how.Ticks, how.KeepPlan = k.Stretch, true
	result, err := run.Advance(ctx, how)
	switch {
	case err != nil:
		return err
	case result.Tick < from+k.Stretch:
		return &trialPaused{result.Reason}
	}
	return store.ErrUnfinished
}

// WorkerInfo describes a living worker.
type WorkerInfo struct {
	Name     string      `json:"name"`
	Since    time.Time   `json:"since"`
	Slots    int         `json:"slots" doc:"how many runs it takes at once"`
	Done     int         `json:"done" doc:"runs finished, as of a few seconds ago"`
	Outdated bool        `json:"outdated,omitempty" doc:"its Denizen has other rules than this one, so it takes none of this one's runs"`
	Runs     []WorkerRun `json:"runs"`
}

// WorkerRun is a run that a worker has in hand.
type WorkerRun struct {
	Experiment string `json:"experiment"`
	Run        string `json:"run,omitempty" doc:"absent for a check of robustness that stores no run"`
	Replicate  int    `json:"replicate" doc:"from 1"`
	Tick       int    `json:"tick"`
	Planned    int    `json:"planned"`
}

// Workers lists the living workers, the longest serving first. A SQLite store has none.
func (w *Workspace) Workers(ctx context.Context) ([]WorkerInfo, error) {
	infos := []WorkerInfo{}
	st, err := w.open(ctx, false)
	if st == nil {
		return infos, err
	}
	workers, err := st.Workers(ctx)
	for _, k := range workers {
		i := WorkerInfo{Name: k.Name, Since: k.Since, Slots: k.Slots, Done: k.Done, Outdated: k.Queue != workerQueue, Runs: []WorkerRun{}}
		for _, t := range k.InHand {
			i.Runs = append(i.Runs, WorkerRun{t.Experiment, t.Run, t.Trial.Replicate + 1, t.Tick, t.Planned})
		}
		infos = append(infos, i)
	}
	return infos, err
}
