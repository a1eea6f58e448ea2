package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// mostAgentsAtOnce bounds memory: the people of all the runs being lived together.
const mostAgentsAtOnce = 2_000_000

// sitting is one call of Experiment.Advance.
type sitting struct {
	*Experiment
	how         Advance // of each run
	shared      *outside.Shared
	crew        *crew // nil if the runs are lived here
	concurrency int
	stamp       string
	finished    map[store.Trial]bool // before this sitting
	began       time.Time
	from        int // ticks lived before this sitting, over all runs

	mu      sync.Mutex
	lived   int          // ticks of finished trials
	running map[*Run]int // the tick from which each is its own
}

// Advance runs the experiment's unfinished replicates, earliest first, until all
// are done or it pauses: for its caps, a provider's trouble, a request, or because
// ctx is cancelled. A pause is no error: the Comparison has its reason and what
// the whole replicates found. Of how, it takes Wait, Workers and the limits.
func (e *Experiment) Advance(ctx context.Context, how Advance) (Comparison, error) {
	if how.Ticks != 0 || len(how.Models)+len(how.Tiers)+len(how.Roster) > 0 {
		return Comparison{}, badInputf("experiment %s keeps the ticks and models that it began with; start another to change them", e.name)
	}
	lock, err := e.store.Lock(ctx, store.Experiment{ID: e.id}.LockID())
	if err != nil {
		return Comparison{}, fmt.Errorf("experiment %s: %w", e.name, err)
	}
	defer lock.Release()

	steady := context.WithoutCancel(ctx)
	s := &sitting{Experiment: e, began: time.Now(), finished: map[store.Trial]bool{}, running: map[*Run]int{}}
	if e.design.Kept {
		folder, err := os.MkdirTemp("", "denizen-experiment-")
		if err != nil {
			return Comparison{}, err
		}
		defer os.RemoveAll(folder)
		if s.Experiment, err = e.unpacked(steady, folder); err != nil {
			return Comparison{}, err
		}
	}
	record, err := s.prepare(ctx, steady, how)
	if err != nil {
		return Comparison{}, err
	}
	e.sitting.Store(s)
	defer e.sitting.Store(nil)
	ctx, halt := context.WithCancelCause(ctx)
	defer halt(nil)
	go s.heedRequests(ctx, halt)

	if s.crew != nil {
		defer s.store.Dismiss(steady, record) //nolint:errcheck // or the next sitting does
		defer s.crew.oversee(ctx)()
	}

	record.Status = string(Done)
	if err = s.liveAll(ctx); err != nil {
		record.Status, record.Reason = string(Paused), err.Error()
		if _, paused := errors.AsType[*trialPaused](err); ctx.Err() != nil {
			record.Reason, err = "it was interrupted", nil
			if errors.Is(context.Cause(ctx), ErrPauseAsked) {
				record.Reason = ErrPauseAsked.Error()
			}
		} else if paused {
			err = nil
		}
	} else if e.design.Kept {
		err = e.store.DropExperimentFiles(steady, e.id)
	}
	if err := cmp.Or(err, e.store.UpdateExperiment(steady, record)); err != nil {
		return Comparison{}, err
	}
	return e.Comparison(steady)
}

// experimentSession checks that every model of an experiment can be called within its caps.
func (w *Workspace) experimentSession(ctx context.Context, d *design, o Options) (session *outside.Session, err error) {
	for i := len(d.Variants) - 1; i >= mainVariant && err == nil; i-- {
		if o.Tiers = d.Variants[i].Tiers; o.Tiers != nil || i == mainVariant {
			session, err = w.session(ctx, o, origin{Embedder: d.Spec.Embedder}, false)
		}
	}
	return session, err
}

func (s *sitting) prepare(ctx, steady context.Context, how Advance) (store.Experiment, error) {
	w, d := s.workspace, s.design
	record, err := s.record(steady)
	if err != nil {
		return record, err
	}
	_, options, err := decodeExperiment(record)
	if err != nil {
		return record, err
	}
	if options, err = w.merge(options, how.Options); err != nil {
		return record, err
	}
	if s.stamp = d.fileStamp(); record.Trials < d.trials() && (s.designed == nil || *s.designed != s.stamp) {
		if err := s.checkUnchanged(ctx); err != nil {
			return record, err
		}
	}
	session, err := w.experimentSession(ctx, d, options)
	if err != nil {
		return record, err
	}
	if err := s.store.Dismiss(steady, record); err != nil {
		return record, err
	}
	s.concurrency = cmp.Or(options.Concurrency, session.Concurrency())
	if s.shared, err = session.Share(steady, s.store, s.name, s.concurrency); err != nil {
		return record, unpricedIsInput(err)
	}
	s.how = trialAdvance(options, how.Wait, s.shared)
	if err := s.hire(steady, record, how.Workers); err != nil {
		return record, err
	}
	if err := s.store.Trials(steady, s.id, func(t store.Trial, _ []byte) error {
		s.finished[t], s.from = true, s.from+d.ticksOf(t.Arm)
		return nil
	}); err != nil {
		return record, err
	}
	s.lived = s.from
	record.Options, record.Status, record.Reason = toJSON(options), string(Running), ""
	return record, s.store.UpdateExperiment(steady, record)
}

func trialAdvance(o Options, wait bool, shared *outside.Shared) Advance {
	o.Models, o.Tiers = nil, nil // each run has its variant's
	return Advance{Wait: wait, shared: shared, Options: o}
}

// ticksOf is how many ticks an arm lives itself.
func (d *design) ticksOf(arm int) int {
	if arm == baselineArm {
		return d.Spec.Ticks
	}
	return d.Spec.Ticks - d.At
}

func (s *sitting) heedRequests(ctx context.Context, halt context.CancelCauseFunc) {
	for ticks := time.Tick(250 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			if record, _, _ := s.store.Experiment(ctx, s.name); record.Request != "" { // a failed read is tried again
				halt(ErrPauseAsked)
			}
		}
	}
}

// liveAll opens replicates in order, and waits for those that are open.
func (s *sitting) liveAll(ctx context.Context) (err error) {
	d, ended := s.design, make(chan error)
	open, paid := 0, 0 // paid counts the whole replicates that had a model
	wait := func() {
		open--
		if fault := <-ended; fault != nil {
			err = cmp.Or(err, fault)
		}
	}
	for variant, v := range d.Variants {
		lanes, runs := s.room(v)
		for replicate := 0; replicate < d.Replicates && err == nil; replicate++ {
			if len(s.unfinished(variant, replicate)) > 0 {
				// A replicate joins others only if the caps should see them all through.
				for open >= s.widened(lanes) || open > 0 && v.Tiers != nil && (paid <= open || !s.shared.Affords(float64(open+1)/float64(paid-open))) {
					wait()
				}
				if err = cmp.Or(err, ctx.Err()); err == nil {
					open++
					go func() { ended <- s.liveReplicate(ctx, variant, replicate, runs) }()
				}
			}
			if v.Tiers != nil {
				paid++
			}
		}
		for open > 0 {
			wait()
		}
	}
	return err
}

// room says how many replicates may be open at once, and has a place for each run
// that may be lived at once: one a core, or with a model enough to keep it busy.
func (s *sitting) room(v designedVariant) (lanes int, runs chan struct{}) {
	const mostModelLanes = 8
	lanes, places := runtime.GOMAXPROCS(0)+1, runtime.GOMAXPROCS(0)+1 // one more, to work while another stores
	if v.Tiers != nil {
		lanes = sim.Clamp(2*s.concurrency/max(s.design.Agents, 1), 1, mostModelLanes)
		places = lanes * len(s.design.Arms)
	}
	return lanes, make(chan struct{}, sim.Clamp(mostAgentsAtOnce/max(s.design.Agents, 1), 1, places))
}

// widened is how many replicates may be open just now. Workers come and go, and none is to stand idle.
func (s *sitting) widened(lanes int) int {
	if s.crew == nil {
		return lanes
	}
	return 2*int(s.crew.places.Load()) + 1
}

func (s *sitting) unfinished(variant, replicate int) (trials []store.Trial) {
	for arm := range s.design.arms(variant) {
		if t := (store.Trial{Variant: variant, Replicate: replicate, Arm: arm}); !s.finished[t] {
			trials = append(trials, t)
		}
	}
	return trials
}

// liveReplicate finishes the baseline before the other arms, so that wherever they
// ask what it asked they get its answer, for nothing.
func (s *sitting) liveReplicate(ctx context.Context, variant, replicate int, runs chan struct{}) error {
	inTurn := func(work func() error) error {
		runs <- struct{}{}
		defer func() { <-runs }()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return work()
	}
	liveTrial, liveUnstored := s.liveTrial, s.liveUnstored
	if s.crew != nil {
		liveTrial, liveUnstored, inTurn = s.crew.liveTrial, s.crew.liveUnstored, func(work func() error) error { return work() }
	}
	trials := s.unfinished(variant, replicate)
	if variant != mainVariant && s.design.Variants[variant].Tiers == nil {
		return inTurn(func() error { return liveUnstored(ctx, trials) })
	}
	var arms errgroup.Group
	for _, t := range trials {
		work := func() error { return inTurn(func() error { return liveTrial(ctx, t) }) }
		if t.Arm != baselineArm {
			arms.Go(work)
		} else if err := work(); err != nil {
			return err
		}
	}
	return arms.Wait()
}

func (s *sitting) liveTrial(ctx context.Context, t store.Trial) error {
	if err := s.sameFiles(); err != nil {
		return err
	}
	run, err := s.trialRun(context.WithoutCancel(ctx), t)
	if err != nil {
		return err
	}
	s.mu.Lock()
	s.running[run] = s.design.Spec.Ticks - s.design.ticksOf(t.Arm)
	s.mu.Unlock()
	err = s.finishTrial(ctx, t, run, s.how)
	s.mu.Lock()
	delete(s.running, run)
	s.mu.Unlock()
	return s.credit(err, t)
}

// liveUnstored does the trials, which are of one replicate, together.
func (s *sitting) liveUnstored(ctx context.Context, trials []store.Trial) error {
	if err := s.sameFiles(); err != nil {
		return err
	}
	return s.credit(s.finishUnstored(ctx, trials[0].Variant, trials[0].Replicate), trials...)
}

// Progress reports on this handle's Advance, if one is under way. Its ticks are
// summed over all the experiment's runs, and its Spend over all its life.
func (e *Experiment) Progress() (Progress, bool) {
	s := e.sitting.Load()
	if s == nil {
		return Progress{}, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	d := e.design
	p := Progress{From: s.from, Tick: s.lived, Elapsed: time.Since(s.began), Spend: spendOf(s.shared.Spent())}
	p.Planned = d.trials()*(d.Spec.Ticks-d.At) + len(d.Variants)*d.Replicates*d.At
	for run, from := range s.running {
		if own, running := run.Progress(); running {
			p.Tick, p.Waiting = p.Tick+own.Tick-from, cmp.Or(p.Waiting, own.Waiting)
		}
	}
	if s.crew != nil {
		if p.Tick += int(s.crew.ticks.Load()); s.crew.places.Load() == 0 {
			p.Waiting = WaitingForWorker
		}
	}
	return p, true
}
