package denizen

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/stat"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// ExperimentEstimate is what an experiment is expected to use at most: an arm pays
// nothing where it asks what its baseline asked.
type ExperimentEstimate struct {
	Estimate
	Replicates int `json:"replicates"`
	Runs       int `json:"runs"`
	// Affordable is how many replicates of the comparison itself its caps would pay for.
	Affordable int `json:"affordable"`
}

// EstimateExperiment scales the [Workspace.Estimate] of one run to all of an experiment's.
func (w *Workspace) EstimateExperiment(ctx context.Context, spec ExperimentSpec, measure bool) (ExperimentEstimate, error) {
	d, options, err := w.design(spec)
	if err != nil {
		return ExperimentEstimate{}, err
	}
	e, _, err := w.estimateDesign(ctx, d, options, measure)
	return e, err
}

// estimateDesign also gives the share of the tighter cap that the estimate would take.
func (w *Workspace) estimateDesign(ctx context.Context, d *design, o Options, measure bool) (e ExperimentEstimate, ofCap float64, err error) {
	if _, err := w.experimentSession(ctx, d, o); err != nil {
		return e, 0, err
	}
	e = ExperimentEstimate{Estimate{Agents: d.Agents, Ticks: d.Spec.Ticks, Measured: true, Spend: nothingSpent()}, d.Replicates, d.trials(), d.Replicates}
	byMinds := map[string]Estimate{}
	for variant, v := range d.Variants {
		one, known := byMinds[toJSON(v.Tiers)]
		if !known {
			spec := d.baseline(variant, 0)
			spec.Concurrency = o.Concurrency
			if one, err = w.Estimate(ctx, spec, measure && variant == mainVariant); err != nil {
				return e, 0, err
			}
			byMinds[toJSON(v.Tiers)] = one
		}
		runs := float64(d.Replicates) * (1 + float64((d.arms(variant)-1)*d.ticksOf(1))/float64(d.Spec.Ticks))
		e.add(one.Spend, runs)
		e.Seconds, e.Measured = e.Seconds+d.seconds(variant, one, runs), e.Measured && one.Measured
		if ofCap, _ = e.tighterCap(o); variant == mainVariant {
			e.Concurrency, e.Pilot, e.Affordable = one.Concurrency, one.Pilot, int(float64(d.Replicates)/max(ofCap, 1))
		}
	}
	return e, ofCap, nil
}

// seconds is how long a variant takes, whose ticks come to so many whole runs.
// Each replicate is founded once, and each further arm is opened from it.
func (d *design) seconds(variant int, one Estimate, runs float64) float64 {
	living, together := one.Seconds-one.foundingSeconds-secondsToOpenARun, runtime.GOMAXPROCS(0)
	opening := float64(d.arms(variant))*secondsToOpenARun + float64((d.arms(variant)-1)*one.Agents)*secondsToOpenAgent
	if d.Variants[variant].Tiers != nil { // small runs share the calls in flight
		together = max(one.Concurrency/max(one.Agents, 1), 1)
	} else if variant != mainVariant { // its runs are not stored
		living, opening = living-one.storingSeconds, 0
	}
	return (living*runs + (one.foundingSeconds+opening)*float64(d.Replicates)) / float64(together)
}

// Proposal is the size of experiment that a budget would pay for, and what it could find.
type Proposal struct {
	ExperimentEstimate
	Metrics []sim.Metric `json:"metrics"`
	// Detectable is empty for a world that cannot run without a model.
	Detectable []Detectable `json:"detectable"`
}

// Detectable is the smallest effect that would be called a finding four times in five.
type Detectable struct {
	Arm      string  `json:"arm"`
	Metric   string  `json:"metric"`
	Smallest float64 `json:"smallest"`
	Pilot    float64 `json:"pilot"` // the effect in the pilot, with rule minds
}

// Propose chooses whichever of Agents and Replicates the spec leaves at 0 to fit
// its caps, and runs a pilot of that size with rule minds. It stores nothing, and
// calls a model only to measure, as Estimate does.
func (w *Workspace) Propose(ctx context.Context, spec ExperimentSpec, measure bool) (Proposal, error) {
	d, options, err := w.design(spec)
	if err != nil {
		return Proposal{}, err
	}
	first, ofCap, err := w.estimateDesign(ctx, d, options, measure)
	if err != nil {
		return Proposal{}, err
	}
	p := Proposal{ExperimentEstimate: first, Metrics: d.Metrics, Detectable: []Detectable{}}
	if ofCap > 0 && (spec.Agents == 0 || spec.Replicates == 0) {
		const margin = 0.9 // for replies longer than expected
		spec.Agents, spec.Replicates = fitBudget(margin*float64(d.Agents*d.Replicates)/ofCap, spec.Agents, spec.Replicates)
		if spec.Agents < 1 || spec.Replicates < 2 {
			return p, badInputf("the caps would not pay for two replicates; raise --max-calls or --max-cost, or give fewer --agents or --ticks")
		}
		if d, _, err = w.design(spec); err != nil {
			return p, err
		}
		if p.ExperimentEstimate, _, err = w.estimateDesign(ctx, d, options, measure); err != nil {
			return p, err
		}
		if first.Pilot != nil && p.Pilot != nil {
			p.Pilot.add(*first.Pilot, 1)
		}
	}
	f, err := w.found(d.baseline(mainVariant, 0))
	if err == nil && !f.World.NeedsModel() {
		p.Detectable, err = w.pilot(ctx, *d, f.engine.Rules.UseModels.Key)
	}
	return p, err
}

// fitBudget shares out the people that a budget pays for, over all replicates.
// Precision goes with their product, so it takes enough replicates for a steady
// interval and then as large a population as it can.
func fitBudget(people float64, agents, replicates int) (int, int) {
	const leastAgents, mostAgents, leastReplicates, mostReplicates = 16, 5000, 4, 200
	if agents == 0 {
		wanted := cmp.Or(replicates, sim.Clamp(int(people/leastAgents), leastReplicates, DefaultReplicates))
		agents = int(min(people/float64(wanted), mostAgents))
	}
	return agents, cmp.Or(replicates, int(min(people/float64(max(agents, 1)), mostReplicates)))
}

// pilot measures the noise of a few replicates with rule minds. A model's replies
// differ as soon as its prompts do, so with one it assumes that pairing helps no
// more than it helps the placebo.
func (w *Workspace) pilot(ctx context.Context, d design, useModels string) (detectable []Detectable, err error) {
	const pilotPeople, leastReplicates, mostReplicates = 16_000, 4, 16
	tester, withModel := lab.NewTester(d.Replicates), d.Variants[mainVariant].Tiers != nil
	d.Replicates = sim.Clamp(pilotPeople/max(d.Agents, 1), leastReplicates, mostReplicates)
	d.Variants = []designedVariant{{Settings: map[string]string{useModels: "false"}}}
	outcomes := make([][]trialOutcome, d.Replicates)
	var group errgroup.Group
	group.SetLimit(sim.Clamp(mostAgentsAtOnce/max(d.Agents, 1), 1, runtime.GOMAXPROCS(0)))
	for replicate := range outcomes {
		group.Go(func() (err error) {
			outcomes[replicate], err = w.liveUnstored(ctx, &d, mainVariant, replicate, len(d.Arms))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	r := results{&d, map[store.Trial]*trialOutcome{}}
	for replicate, arms := range outcomes {
		for arm := range arms {
			r.outcomes[store.Trial{Replicate: replicate, Arm: arm}] = &arms[arm]
		}
	}
	detectable, whole := []Detectable{}, r.whole(mainVariant)
	r, _ = r.comparable(whole)
	for arm := 1; arm < d.placebo(); arm++ {
		for metric, m := range r.Metrics {
			mean, deviation := stat.MeanStdDev(lab.Known(r.differences(mainVariant, arm, metric, whole)), nil)
			if withModel {
				deviation = max(deviation, stat.StdDev(lab.Known(r.differences(mainVariant, d.placebo(), metric, whole)), nil))
			}
			detectable = append(detectable, Detectable{d.Arms[arm].Name, m.Name, tester.Detectable(deviation, (d.placebo()-1)*len(r.Metrics)), mean})
		}
	}
	return detectable, nil
}
