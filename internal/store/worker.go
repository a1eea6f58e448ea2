package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"log/slog"
	"strconv"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
)

// ErrNeedsPostgres is the error for workers on a SQLite store.
var ErrNeedsPostgres = errors.New("workers need a store that many machines can share; give --db " + urlForm)

// Task is a trial, as a job of River's.
type Task struct {
	Sitting    int64  `json:"sitting"`
	Experiment string `json:"experiment"`
	Trial      Trial  `json:"trial"`
	Run        string `json:"run"` // empty for a whole replicate that stores no runs
	Wait       bool   `json:"wait"`
}

// Kind implements river.JobArgs.
func (Task) Kind() string { return "trial" }

// Worker is a process that takes tasks.
type Worker struct {
	Name, Queue string
	Slots, Done int
	Since       time.Time
	InHand      []TaskInHand
}

// TaskInHand is a task, and how far its run has got.
type TaskInHand struct {
	Task
	Tick, Planned int
}

// ErrUnfinished has a task wait its turn again, for any worker.
var ErrUnfinished = errors.New("the task is not finished")

type taskKey struct{}

// fenceTask fails a write made for a task that has since been withdrawn.
func fenceTask(ctx context.Context, tx *sql.Tx) error {
	id, working := ctx.Value(taskKey{}).(int64)
	if !working {
		return nil
	}
	return found(ErrLost, tx.QueryRowContext(ctx, `SELECT 1 FROM river_job WHERE id = ? FOR KEY SHARE`, id))
}

// Work does tasks until ctx is cancelled, and then waits for those in hand. Any
// error of do but ErrUnfinished goes to whoever handed the task out. Its context
// ends when the sitting does, and fences its writes.
func (s *Store) Work(ctx context.Context, w Worker, do func(context.Context, Task) error) error {
	p, is := s.backend.(*postgres)
	if !is {
		return ErrNeedsPostgres
	}
	p.mu.Lock()
	working := p.worker.Name != ""
	if !working {
		p.worker, p.tasks = w, map[int64]bool{}
	}
	p.mu.Unlock()
	if working {
		return errors.New("this store is a worker already")
	}
	defer p.note(func() { p.worker = Worker{} })
	steady := context.WithoutCancel(ctx)
	if err := p.arrive(steady); err != nil {
		return err
	}
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[Task]) error { return s.work(ctx, p, job, do) }))
	log := slog.New(slog.DiscardHandler)
	if p.log.Enabled(ctx, slog.LevelDebug) {
		log = p.log
	}
	client, err := river.NewClient(riverpgxv5.New(p.jobs), &river.Config{
		ID: strconv.FormatInt(p.process, 10), Logger: log, Workers: workers, Queues: map[string]river.QueueConfig{w.Queue: {MaxWorkers: w.Slots}},
		FetchCooldown: 5 * time.Millisecond, FetchPollInterval: 250 * time.Millisecond,
		JobTimeout: -1, // a tick takes as long as its model does; Sitting.Poll finds the tasks of dead workers
	})
	if err != nil {
		return err
	}
	if err := client.Start(steady); err != nil {
		return err
	}
	<-ctx.Done()
	return client.StopAndCancel(steady)
}

func (p *postgres) note(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

func (s *Store) work(ctx context.Context, p *postgres, job *river.Job[Task], do func(context.Context, Task) error) error {
	p.note(func() { p.tasks[job.ID] = true })
	defer p.note(func() { delete(p.tasks, job.ID) })
	wanted := func(ctx context.Context) (is bool) {
		err := s.each(ctx, into(&is), `SELECT open FROM sittings, living, river_job WHERE sittings.id = ? AND living.id = process AND river_job.id = ?`, job.Args.Sitting, job.ID)
		return is && err == nil
	}
	err := ErrLost
	task, end := context.WithCancel(context.WithValue(ctx, taskKey{}, job.ID))
	defer end()
	if wanted(task) {
		go func() {
			for looks := time.Tick(500 * time.Millisecond); task.Err() == nil; {
				if <-looks; !wanted(task) {
					end()
				}
			}
		}()
		err = do(task, job.Args)
	}
	switch {
	case err == nil:
		p.note(func() { p.worker.Done++ })
		return nil
	case errors.Is(err, ErrUnfinished) || ctx.Err() != nil:
		return river.JobSnooze(0)
	case errors.Is(err, ErrBusy): // its last holder has yet to be found dead, or to let go
		time.Sleep(lockPatience)
		return river.JobSnooze(0)
	case errors.Is(err, ErrLost) || task.Err() != nil:
		return river.JobCancel(err)
	}
	return err
}

// Workers lists those that are alive, the longest serving first. SQLite has none.
func (s *Store) Workers(ctx context.Context) (workers []Worker, err error) {
	if _, is := s.backend.(*postgres); !is {
		return nil, nil
	}
	var last int64
	err = s.each(ctx, func(rows *sql.Rows) error {
		var w Worker
		var t TaskInHand
		var id int64
		var args []byte
		if err := rows.Scan(&id, &w.Name, &w.Queue, &w.Slots, &w.Done, &w.Since, &args, &t.Tick, &t.Planned); err != nil {
			return err
		}
		if id != last {
			workers, last = append(workers, w), id
		}
		if args == nil {
			return nil
		}
		err := json.Unmarshal(args, &t.Task)
		workers[len(workers)-1].InHand = append(workers[len(workers)-1].InHand, t)
		return err
	}, `SELECT w.id, worker, w.queue, slots, done, since, args, coalesce(tick, 0), coalesce(planned, 0) FROM living w
		LEFT JOIN river_job j ON state = 'running' AND attempted_by[cardinality(attempted_by)] = w.id::text
		LEFT JOIN runs ON name = args->>'run' WHERE worker != '' ORDER BY since, w.id, j.id`)
	return workers, err
}
