package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/denizen-sim/denizen/internal/store"
)

// crew is the workers, as a sitting sees them. The sitting makes each trial's
// run, so workers need none of the user's files, and they live it.
type crew struct {
	*sitting
	tasks    *store.Sitting
	founding chan struct{} // a place for each run that may be made at once
	places   atomic.Int64  // of the living workers
	ticks    atomic.Int64  // lived so far by the tasks that are out

	handing sync.Mutex
	out     map[int64]handed
}

type handed struct {
	from int // the tick from which its run is its own
	back chan store.TaskReport
}

// mostTakeovers keeps a trial that is too large for its workers from killing them for ever.
const mostTakeovers = 5

// hire gives the sitting a crew, if workers are wanted or, by default, if any is waiting.
func (s *sitting) hire(ctx context.Context, record store.Experiment, wanted *bool) (err error) {
	c := &crew{sitting: s, out: map[int64]handed{}}
	c.founding = make(chan struct{}, min(runtime.GOMAXPROCS(0), max(mostAgentsAtOnce/max(s.design.Agents, 1), 1)))
	if err := c.count(ctx); err != nil || !*cmp.Or(wanted, new(c.places.Load() > 0)) {
		return err
	}
	spent := s.shared.Spent()
	c.tasks, err = s.store.Sit(ctx, record, workerQueue, store.Amount{Calls: spent.Calls, Cost: int64(spent.Cost)})
	if errors.Is(err, store.ErrNeedsPostgres) {
		return badInput(err)
	}
	if err == nil {
		s.workspace.notify("Workers take this experiment's runs; see them with: denizen workers")
	}
	s.crew = c
	return err
}

func (c *crew) count(ctx context.Context) error {
	workers, err := c.store.Workers(ctx)
	places := 0
	for _, w := range workers {
		if w.Queue == workerQueue {
			places += w.Slots
		}
	}
	c.places.Store(int64(places))
	return err
}

// oversee hands back each task as it ends, until the returned function is called.
func (c *crew) oversee(ctx context.Context) (end func()) {
	steady, done := context.WithoutCancel(ctx), make(chan struct{})
	var wg sync.WaitGroup
	wg.Go(func() {
		closed, recounted := false, time.Now()
		for looks := time.Tick(50 * time.Millisecond); ; {
			select {
			case <-done:
				return
			case <-looks:
			}
			if ctx.Err() != nil && !closed {
				closed = c.tasks.Close(steady) == nil
			}
			recount := time.Since(recounted) > time.Second
			if c.collect(steady, closed, recount); recount {
				recounted = time.Now()
			}
		}
	})
	return func() {
		close(done)
		wg.Wait()
	}
}

func (c *crew) collect(ctx context.Context, closed, recount bool) {
	c.handing.Lock()
	defer c.handing.Unlock()
	reports, err := c.tasks.Poll(ctx)
	var ended []int64
	ticks := 0
	for id, h := range c.out {
		if r, known := reports[id]; !known || r.State >= store.Finished || closed && r.State == store.Queued {
			ended = append(ended, id)
		} else {
			ticks += max(r.Tick-h.from, 0)
		}
	}
	if err == nil && len(ended) > 0 {
		err = c.tasks.Withdraw(ctx, ended)
	}
	if recount || len(ended) > 0 {
		_, _ = c.count(ctx), c.shared.Recount(ctx, c.store, c.name) // they only pace and show the work
	}
	c.ticks.Store(int64(ticks))
	for _, id := range ended {
		if r := reports[id]; err == nil {
			c.out[id].back <- r
		} else {
			c.out[id].back <- store.TaskReport{State: store.Failed, Reason: err.Error()}
		}
		delete(c.out, id)
	}
}

// finish has workers do a task, however many of them that takes.
func (c *crew) finish(ctx context.Context, task store.Task) error {
	task.Experiment, task.Wait = c.name, c.how.Wait
	h := handed{c.design.Spec.Ticks - c.design.ticksOf(task.Trial.Arm), make(chan store.TaskReport, 1)}
	for takeovers := 0; ctx.Err() == nil; {
		c.handing.Lock()
		id, err := c.tasks.Offer(context.WithoutCancel(ctx), task)
		if err == nil {
			c.out[id] = h
		}
		if c.handing.Unlock(); err != nil {
			return err
		}
		switch r := <-h.back; r.State {
		case store.Finished:
			return nil
		case store.Failed:
			return &trialPaused{r.Reason}
		case store.Abandoned:
			c.workspace.config.Logger.Warn("a worker was lost, and another will take over", "experiment", c.name, "run", task.Run, "tick", r.Tick)
			if takeovers++; takeovers == mostTakeovers {
				return &trialPaused{fmt.Sprintf("%d workers were lost on replicate %d; they may be short of memory", takeovers, task.Trial.Replicate+1)}
			}
		}
	}
	return ctx.Err()
}

func (c *crew) liveTrial(ctx context.Context, t store.Trial) error {
	c.founding <- struct{}{}
	err := cmp.Or(ctx.Err(), c.sameFiles())
	if err == nil {
		_, err = c.trialRun(context.WithoutCancel(ctx), t)
	}
	if <-c.founding; err != nil {
		return err
	}
	return c.credit(c.finish(ctx, store.Task{Trial: t, Run: c.design.runName(c.name, t)}), t)
}

// liveUnstored keeps at home the replicates that are made from files, since they store no run for a worker to open.
func (c *crew) liveUnstored(ctx context.Context, trials []store.Trial) error {
	if c.stamp == "" {
		return c.credit(c.finish(ctx, store.Task{Trial: trials[0]}), trials...)
	}
	c.founding <- struct{}{}
	defer func() { <-c.founding }()
	return c.sitting.liveUnstored(ctx, trials)
}

// credit counts the trials' ticks as lived, unless they failed.
func (s *sitting) credit(err error, trials ...store.Trial) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range trials {
		if err == nil {
			s.lived += s.design.ticksOf(t.Arm)
		}
	}
	return err
}
