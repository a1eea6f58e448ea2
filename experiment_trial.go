package denizen

import (
	"context"
	"errors"
	"slices"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// A trial is one arm of one replicate of one variant: the unit of an experiment's
// work. It is named by three numbers, and doing it again changes nothing. A
// baseline's needs the user's files; any other needs only the store, and its
// baseline finished.

// trialOutcome is what is kept of a trial.
type trialOutcome struct {
	Series    []Measurements   `json:"series"` // by the design's metric, then tick from At
	Decisions map[string]int   `json:"decisions,omitempty"`
	Groups    []lab.GroupTally `json:"groups,omitempty"`
}

func (o *trialOutcome) measure(d *design, m sim.Metrics) {
	if o.Series == nil {
		o.Series = make([]Measurements, len(d.Metrics))
	}
	for i, metric := range d.Metrics {
		o.Series[i] = o.Series[i].with(m.World, metric.Name)
	}
}

// keep stores a trial's outcome. Of a variant's, only the mean over time is ever read.
func (e *Experiment) keep(ctx context.Context, t store.Trial, o trialOutcome) error {
	if t.Variant != mainVariant {
		for i, series := range o.Series {
			o.Series[i] = Measurements{0, series[1:].mean()}
		}
	}
	return e.store.FinishTrial(ctx, e.id, t, []byte(toJSON(o)))
}

// trialPaused is the error of a trial whose run paused.
type trialPaused struct{ reason string }

func (p *trialPaused) Error() string { return p.reason }

// trialRun opens a trial's run, and makes it if need be.
func (e *Experiment) trialRun(ctx context.Context, t store.Trial) (*Run, error) {
	d, name := e.design, e.design.runName(e.name, t)
	if _, made, err := e.store.Run(ctx, name); err != nil {
		return nil, err
	} else if made {
		return e.workspace.Find(ctx, name)
	}
	if t.Arm == baselineArm {
		spec := d.baseline(t.Variant, t.Replicate)
		spec.Name = name
		return e.workspace.start(ctx, spec)
	}
	baseline, err := e.trialRun(ctx, store.Trial{Variant: t.Variant, Replicate: t.Replicate})
	if err != nil {
		return nil, err
	}
	fork := Fork{Name: name, At: d.At, inputs: d.Arms[t.Arm].Inputs}
	if t.Arm == d.placebo() {
		fork.Seed = new(d.seed(t.Replicate, Placebo))
	}
	return baseline.fork(ctx, fork)
}

// finishTrial takes a trial's run to its end, and stores what it measured.
func (e *Experiment) finishTrial(ctx context.Context, t store.Trial, run *Run, how Advance) error {
	result, err := run.Advance(ctx, how)
	if err != nil {
		return err
	} else if result.Status != Done {
		return &trialPaused{result.Reason}
	}
	ctx = context.WithoutCancel(ctx)
	outcome, err := e.measureTrial(ctx, t, run)
	if err != nil {
		return err
	}
	return e.keep(ctx, t, outcome)
}

func (e *Experiment) measureTrial(ctx context.Context, t store.Trial, run *Run) (o trialOutcome, err error) {
	d := e.design
	line, last, err := run.locate(ctx, d.Spec.Ticks)
	if err != nil {
		return o, err
	}
	if err := run.eachMetrics(ctx, line, d.At, last, func(m TickMetrics) error {
		o.measure(d, m.Metrics)
		return nil
	}); err != nil {
		return o, err
	}
	o.Decisions = map[string]int{}
	scratch := run.engine.Rules.NewState(0)
	if err := run.eachLog(ctx, line, scratch, engine.DecisionsLog, d.At+1, last, func(int) error {
		run.engine.AddSources(scratch.View(), o.Decisions)
		return nil
	}); err != nil || t.Variant != mainVariant || t.Arm == baselineArm {
		return o, err
	}
	before, errBefore := run.load(ctx, line, d.At)
	baseline, errBaseline := run.load(ctx, line[1:], last)
	if err := errors.Join(errBefore, errBaseline); err != nil {
		return o, err
	}
	o.Groups = lab.TallyGroups(before.state.View(), baseline.state.View(), run.take(last).state.View(), d.Outcomes)
	return o, nil
}

// checkInputs makes sure that a replicate, which has people of its own, can take
// an arm's inputs. Otherwise they would be refused, and the arm would change nothing.
func checkInputs(v sim.View, inputs []store.Input) error {
	for _, in := range inputs {
		args, err := sim.ParseArgs([]byte(in.Args))
		if err == nil {
			_, err = engine.Input{Action: in.Action, Args: args}.Read(v)
		}
		if err != nil {
			return badInputf("an arm does not fit the people of one replicate, so give more --agents: %w", err)
		}
	}
	return nil
}

// finishUnstored stores what every arm of a replicate measured.
func (e *Experiment) finishUnstored(ctx context.Context, variant, replicate int) error {
	outcomes, err := e.workspace.liveUnstored(ctx, e.design, variant, replicate, e.design.arms(variant))
	for arm := 0; arm < len(outcomes) && err == nil; arm++ {
		err = e.keep(ctx, store.Trial{Variant: variant, Replicate: replicate, Arm: arm}, outcomes[arm])
	}
	return err
}

// liveUnstored lives the first so many arms of a replicate with rule minds, and
// stores nothing. It measures what stored runs would: they cost nothing to
// repeat, and a check of robustness has thousands.
func (w *Workspace) liveUnstored(ctx context.Context, d *design, variant, replicate, arms int) ([]trialOutcome, error) {
	spec := d.baseline(variant, replicate)
	f, err := w.found(spec)
	if err != nil {
		return nil, err
	}
	oracle := noModels()
	shared := f.state.View().Measure()
	if err := f.live(ctx, f.state, oracle, f.inputs, d.At, func(m sim.Metrics) { shared = m }); err != nil {
		return nil, err
	}
	_, blocks := f.state.Seal(true)
	outcomes := make([]trialOutcome, arms)
	for arm := range outcomes {
		state, o := f.engine.Rules.NewState(spec.Seed), &outcomes[arm]
		if err := state.Load(func(load func([]byte) error) error { return load(blocks[0].Data) }); err != nil {
			return nil, err
		}
		if err := checkInputs(state.View(), d.Arms[arm].Inputs); err != nil {
			return nil, err
		}
		if o.measure(d, shared); arm == d.placebo() {
			state.Reseed(d.seed(replicate, Placebo))
		}
		if err := f.live(ctx, state, oracle, slices.Concat(f.inputs, d.Arms[arm].Inputs), d.Spec.Ticks, func(m sim.Metrics) { o.measure(d, m) }); err != nil {
			return nil, err
		}
	}
	return outcomes, nil
}
