package denizen

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// results are the outcomes of an experiment's finished trials.
type results struct {
	*design
	outcomes map[store.Trial]*trialOutcome
}

// Comparison reads what the experiment has found so far.
func (e *Experiment) Comparison(ctx context.Context) (Comparison, error) {
	info, err := e.Info(ctx)
	if err != nil {
		return Comparison{}, err
	}
	r := results{e.design, map[store.Trial]*trialOutcome{}}
	if err := e.store.Trials(ctx, e.id, func(t store.Trial, outcome []byte) error {
		r.outcomes[t] = &trialOutcome{}
		return json.Unmarshal(outcome, r.outcomes[t])
	}); err != nil {
		return Comparison{}, err
	}
	totals, err := e.store.ExperimentTotals(ctx, e.name, store.ByPurpose)
	var spent outside.Spend
	for _, t := range totals {
		spent.Add(t)
	}
	c := r.comparison(e.name)
	c.ExperimentInfo, c.Spend = info, spendOf(spent)
	return c, err
}

func (r results) comparison(experiment string) Comparison {
	whole := r.whole(mainVariant)
	c := Comparison{
		Completed: len(whole), Metrics: r.Metrics, Dates: r.Dates, Outcomes: r.Outcomes, Notes: slices.Clone(r.Notes),
		Effects: []Effect{}, Divergence: []Divergence{}, Groups: []GroupEffect{},
	}
	for arm := range r.Arms {
		c.Arms = append(c.Arms, r.account(experiment, arm, whole))
	}
	if len(whole) < 2 {
		return c
	}
	r, notes := r.comparable(whole)
	c.Metrics, c.Notes = r.Metrics, append(c.Notes, notes...)
	// The placebo's are a family apart, so that it shows what noise alone would be called.
	for _, family := range [][2]int{{1, r.placebo()}, {r.placebo(), len(r.Arms)}} {
		c.Effects = append(c.Effects, r.effects(family[0], family[1], whole)...)
		c.Groups = append(c.Groups, r.groups(family[0], family[1], whole)...)
	}
	luck := c.Effects[len(c.Effects)-len(r.Metrics):]
	for i, e := range c.Effects {
		c.Effects[i].Size = math.Abs(e.Effect) / max(luck[i%len(luck)].margin(), e.margin(), 1e-12)
	}
	for arm := 1; arm < len(r.Arms); arm++ {
		effects := c.Effects[(arm-1)*len(r.Metrics):][:len(r.Metrics)]
		if arm != r.placebo() && !slices.ContainsFunc(effects, func(e Effect) bool { return e.Interval != Interval{} }) {
			c.Notes = append(c.Notes, fmt.Sprintf("Arm %s changed nothing that is measured. Rule minds act only on levers, and some settings matter only at a world's start.", r.Arms[arm].Name))
		}
		for metric := range r.Metrics {
			c.Divergence = append(c.Divergence, r.divergence(arm, metric, whole))
		}
	}
	if len(r.Variants) > 1 {
		c.Robustness = r.robustness(c.Effects)
	}
	return c
}

// comparable keeps the metrics for which every arm has a result, beside its
// baseline's, in at least two replicates. The notes say what was lacking.
func (r results) comparable(whole []int) (_ results, notes []string) {
	var kept []int
	var lacking, patchy []string
	for metric, m := range r.Metrics {
		fewest := len(whole)
		for arm := 1; arm < len(r.Arms); arm++ {
			fewest = min(fewest, len(lab.Known(r.differences(mainVariant, arm, metric, whole))))
		}
		if fewest < 2 {
			lacking = append(lacking, m.Name)
			continue
		}
		if kept = append(kept, metric); fewest < len(whole) {
			patchy = append(patchy, fmt.Sprintf("%s (as few as %d)", m.Name, fewest))
		}
	}
	if lacking != nil {
		notes = append(notes, "Not compared, for want of a result in two replicates of every arm: "+inWords(lacking)+".")
	}
	if patchy != nil {
		notes = append(notes, "Compared only in the replicates that had a result: "+inWords(patchy)+".")
	}
	narrowed, outcomes := *r.design, map[store.Trial]*trialOutcome{}
	narrowed.Metrics = lab.Pick(r.Metrics, kept)
	for t, o := range r.outcomes {
		outcomes[t] = &trialOutcome{lab.Pick(o.Series, kept), o.Decisions, o.Groups}
	}
	return results{&narrowed, outcomes}, notes
}

// whole lists the replicates that have finished every arm in all these variants.
func (r results) whole(variants ...int) (replicates []int) {
	for replicate := range r.Replicates {
		finished := true
		for _, variant := range variants {
			for arm := range r.arms(variant) {
				finished = finished && r.outcome(variant, replicate, arm) != nil
			}
		}
		if finished {
			replicates = append(replicates, replicate)
		}
	}
	return replicates
}

func (r results) outcome(variant, replicate, arm int) *trialOutcome {
	return r.outcomes[store.Trial{Variant: variant, Replicate: replicate, Arm: arm}]
}

// means has each replicate's mean of a metric over the ticks since the arms parted at which it had a result.
func (r results) means(variant, arm, metric int, replicates []int) []float64 {
	means := make([]float64, len(replicates))
	for i, replicate := range replicates {
		means[i] = r.outcome(variant, replicate, arm).Series[metric][1:].mean()
	}
	return means
}

func (r results) differences(variant, arm, metric int, replicates []int) []float64 {
	return lab.Paired(r.means(variant, arm, metric, replicates), r.means(variant, baselineArm, metric, replicates))
}

func intervalOf(d lab.Difference) Interval { return Interval{d.Mean, d.Low, d.High} }

func (i Interval) margin() float64 { return (i.High - i.Low) / 2 }

func (r results) account(experiment string, arm int, whole []int) ArmAccount {
	a := ArmAccount{Name: r.Arms[arm].Name, Scenarios: r.Arms[arm].Scenarios, Settings: r.Arms[arm].Settings, Decisions: map[string]int{}, Runs: []string{}}
	thought := 0
	for _, replicate := range whole {
		a.Runs = append(a.Runs, r.runName(experiment, store.Trial{Replicate: replicate, Arm: arm}))
		for source, n := range r.outcome(mainVariant, replicate, arm).Decisions {
			if a.Decisions[source] += n; source != mind.FromRules {
				thought += n
			}
		}
	}
	a.FailureRate = float64(a.Decisions[mind.Failed]) / float64(max(thought, 1))
	return a
}

// effects are those of the arms from..to-1, corrected as one family.
func (r results) effects(from, to int, whole []int) (effects []Effect) {
	tester, p := lab.NewTester(len(whole)), []float64(nil)
	for arm := from; arm < to; arm++ {
		for metric := range r.Metrics {
			means, baseline := lab.KnownPairs(r.means(mainVariant, arm, metric, whole), r.means(mainVariant, baselineArm, metric, whole))
			d := tester.Mean(lab.Paired(means, baseline))
			p, effects = append(p, d.P), append(effects, Effect{
				Arm: r.Arms[arm].Name, Metric: r.Metrics[metric].Name, Interval: intervalOf(d),
				Baseline: stat.Mean(baseline, nil), P: d.P, PairingGain: lab.PairingGain(means, baseline),
			})
		}
	}
	for i, adjusted := range lab.Holm(p) {
		effects[i].AdjustedP, effects[i].Finding = adjusted, adjusted < lab.Alpha
	}
	return effects
}

func (r results) divergence(arm, metric int, whole []int) Divergence {
	out := Divergence{Arm: r.Arms[arm].Name, Metric: r.Metrics[metric].Name}
	tester, values, baseline := lab.NewTester(len(whole)), make([]float64, len(whole)), make([]float64, len(whole))
	for tick := range r.Dates {
		for i, replicate := range whole {
			values[i], baseline[i] = r.outcome(mainVariant, replicate, arm).Series[metric][tick], r.outcome(mainVariant, replicate, baselineArm).Series[metric][tick]
		}
		d := tester.Mean(lab.Paired(values, baseline))
		// Two replicates can give a band many times wider than parts of a whole can differ. A rise in percent is no such part.
		if r.Metrics[metric].Unit == sim.Share && !slices.ContainsFunc(slices.Concat(values, baseline), func(x float64) bool { return x < 0 || x > 1 }) {
			d.Low, d.High = max(d.Low, -1), min(d.High, 1)
		}
		out.Baseline, out.Effect = append(out.Baseline, Measurements(baseline).mean()), append(out.Effect, d.Mean)
		out.Low, out.High = append(out.Low, d.Low), append(out.High, d.High)
	}
	return out
}

// groups are those of the arms from..to-1, corrected as one family.
func (r results) groups(from, to int, whole []int) (effects []GroupEffect) {
	var p []float64
	for arm := from; arm < to; arm++ {
		keys, tallies := r.tallies(arm, whole)
		for outcome, o := range r.Outcomes {
			for _, key := range keys {
				var totals, people []float64
				e := GroupEffect{Arm: r.Arms[arm].Name, Outcome: o.Name, Attribute: key.Attribute, Group: key.Group, Meaning: key.Meaning()}
				for _, t := range tallies[key] {
					gained := t.Gains[outcome]
					totals, people = append(totals, gained.Total), append(people, float64(t.People))
					e.Winners, e.Losers = e.Winners+float64(gained.Winners), e.Losers+float64(gained.Losers)
				}
				d, all := lab.NewTester(len(people)).PerHead(totals, people), floats.Sum(people)
				e.Interval, e.People, e.Winners, e.Losers = intervalOf(d), all/float64(len(whole)), e.Winners/all, e.Losers/all
				p, effects = append(p, d.P), append(effects, e)
			}
		}
	}
	var everyone Interval // which comes first of each outcome's
	for i, adjusted := range lab.Holm(p) {
		e := &effects[i]
		if e.Attribute == lab.Everyone {
			everyone = e.Interval
		}
		e.Finding = adjusted < lab.Alpha
		e.Apart = e.Finding && (e.Low > everyone.High || e.High < everyone.Low)
	}
	return effects
}

// tallies gathers each group's replicates. It keeps the largest groups of each
// attribute, and none that half the replicates lack.
func (r results) tallies(arm int, whole []int) ([]lab.GroupKey, map[lab.GroupKey][]lab.GroupTally) {
	const mostGroups = 16
	tallies, sizes := map[lab.GroupKey][]lab.GroupTally{}, map[lab.GroupKey]int{}
	for _, replicate := range whole {
		for _, t := range r.outcome(mainVariant, replicate, arm).Groups {
			tallies[t.GroupKey], sizes[t.GroupKey] = append(tallies[t.GroupKey], t), sizes[t.GroupKey]+t.People
		}
	}
	var keys []lab.GroupKey
	kept := map[string]int{}
	for _, key := range slices.SortedFunc(maps.Keys(sizes), func(a, b lab.GroupKey) int { return cmp.Or(sizes[b]-sizes[a], a.Compare(b)) }) {
		if len(tallies[key]) >= max(len(whole)/2+1, 2) && kept[key.Attribute] < mostGroups {
			keys, kept[key.Attribute] = append(keys, key), kept[key.Attribute]+1
		}
	}
	slices.SortFunc(keys, lab.GroupKey.Compare)
	return keys, tallies
}

// Metric finds the description of a metric, or of an outcome, by its name.
func (c Comparison) Metric(name string) sim.Metric {
	all := slices.Concat(c.Metrics, c.Outcomes, []sim.Metric{{Name: name}})
	return all[slices.IndexFunc(all, func(m sim.Metric) bool { return m.Name == name })]
}

// Ranked lists what a reader should see of an arm: its findings, the largest
// first and those on beliefs last, and then its other effects on headline
// metrics, the largest unsettled first.
func (c Comparison) Ranked(arm string) (findings, others []Effect) {
	for _, e := range c.Effects {
		if e.Arm == arm && e.Finding {
			findings = append(findings, e)
		} else if e.Arm == arm && c.Metric(e.Metric).Headline {
			others = append(others, e)
		}
	}
	// Luck hardly moves a mean belief, so by size alone the slightest shift in one would lead.
	belief := func(e Effect) float64 { return lab.Indicator(strings.HasPrefix(e.Metric, "belief_")) }
	slices.SortStableFunc(findings, func(a, b Effect) int { return cmp.Or(cmp.Compare(belief(a), belief(b)), cmp.Compare(b.Size, a.Size)) })
	unsettled := func(e Effect) float64 { return lab.Indicator(e.Unsettled()) * e.Size }
	slices.SortStableFunc(others, func(a, b Effect) int { return cmp.Compare(unsettled(b), unsettled(a)) })
	return findings, others
}

// Unsettled reports whether an effect's own interval leaves out zero, though it does not stand after correction.
func (e Effect) Unsettled() bool { return !e.Finding && (e.Low > 0 || e.High < 0) }
