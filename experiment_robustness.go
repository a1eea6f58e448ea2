package denizen

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// Kinds of variant.
const (
	rulesVariant     = "rules"
	modelVariant     = "model"
	wordingVariant   = "wording"
	orderVariant     = "order"
	parameterVariant = "parameter"
)

// addVariants changes one assumption at a time. Those that cost nothing come first.
func (d *design) addVariants(f founded, otherModels []string) {
	v, tiers := f.state.View(), d.Variants[mainVariant].Tiers
	add := func(kind, name string, tiers map[string][]string, settings map[string]string) {
		d.Variants = append(d.Variants, designedVariant{Variant{Name: name, Kind: kind}, tiers, settings})
	}
	parameterTiers, ruleMinds := tiers, map[string]string{}
	if tiers != nil && !f.World.NeedsModel() {
		parameterTiers, ruleMinds[v.Rules().UseModels.Key] = nil, "false"
		add(rulesVariant, "rule minds", nil, ruleMinds)
		d.Notes = append(d.Notes, "Parameters were varied with rule minds, and the change that each made there was added to the model's effect.")
	}
	var held []string
	for _, setting := range v.Rules().Settings {
		low, high, ranged := strings.Cut(setting.Plausible, " to ")
		if ranged && d.chooses(setting.Key) {
			held = append(held, setting.Key)
		} else if ranged {
			for _, value := range []string{low, high} {
				settings := maps.Clone(ruleMinds)
				settings[setting.Key] = value
				add(parameterVariant, setting.Key+"="+value, parameterTiers, settings)
			}
		}
	}
	if held != nil {
		d.Notes = append(d.Notes, fmt.Sprintf("Not varied, as the experiment itself sets them: %s.", strings.Join(held, ", ")))
	}
	if tiers == nil {
		return
	}
	for _, model := range otherModels {
		other := maps.Clone(tiers)
		other[sim.DefaultTier] = []string{model}
		add(modelVariant, model, other, nil)
	}
	for _, pair := range [][2]string{{wordingVariant, mind.WordingSetting}, {orderVariant, mind.OrderSetting}} {
		setting, _ := v.Rules().Setting(pair[1]) // every world has it
		for _, choice := range setting.Choices {
			if choice != setting.Text(v) {
				add(pair[0], setting.Key+"="+choice, tiers, map[string]string{setting.Key: choice})
			}
		}
	}
}

// chooses reports whether the user gave a setting a value, for all or in an arm.
func (d *design) chooses(key string) bool {
	has := func(values map[string]string) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(values)), func(k string) bool { return strings.EqualFold(k, key) })
	}
	return has(d.Spec.Settings) || slices.ContainsFunc(d.Arms, func(a designedArm) bool {
		return has(a.Settings) || slices.ContainsFunc(a.Scenarios, func(s sim.Scenario) bool { return has(s.Levers) })
	})
}

// repeat is a variant that has enough whole replicates to be judged.
type repeat struct {
	variant    int
	replicates []int
	tester     lab.Tester
	shifted    bool // it had rule minds, in place of the comparison's model
}

func (r results) robustness(effects []Effect) *Robustness {
	out := &Robustness{Conclusions: []Conclusion{}}
	rules := slices.IndexFunc(r.Variants, func(v designedVariant) bool { return v.Kind == rulesVariant })
	var repeats []repeat
	finished := true
	for variant := mainVariant + 1; variant < len(r.Variants); variant++ {
		v := r.Variants[variant].Variant
		one := repeat{variant: variant, replicates: r.whole(mainVariant, variant), shifted: v.Kind == parameterVariant && rules >= 0}
		if one.shifted {
			one.replicates = r.whole(mainVariant, rules, variant)
		}
		if v.Completed = len(one.replicates); v.Completed >= 2 {
			one.tester = lab.NewTester(v.Completed)
			repeats = append(repeats, one)
		}
		out.Variants, finished = append(out.Variants, v), finished && v.Completed == r.Replicates
	}
	for i, effect := range effects[:(r.placebo()-1)*len(r.Metrics)] {
		arm, metric := 1+i/len(r.Metrics), i%len(r.Metrics)
		if effect.Finding {
			out.Conclusions = append(out.Conclusions, r.conclude(effect, repeats, finished, func(one repeat) []float64 {
				differences := r.differences(one.variant, arm, metric, one.replicates)
				if one.shifted {
					floats.Add(differences, r.modelsPart(rules, arm, metric, one.replicates))
				}
				return differences
			}))
		}
		if len(repeats) > 0 && repeats[0].variant == rules {
			one := repeats[0]
			share := EffectShare{
				Arm: effect.Arm, Metric: effect.Metric,
				Mechanics: intervalOf(one.tester.Mean(r.differences(rules, arm, metric, one.replicates))),
				Model:     intervalOf(one.tester.Mean(r.modelsPart(rules, arm, metric, one.replicates))),
			}
			if !math.IsNaN(share.Model.Effect) {
				out.Shares = append(out.Shares, share)
			}
		}
	}
	return out
}

// modelsPart is each replicate's effect, less its effect with rule minds.
func (r results) modelsPart(rules, arm, metric int, replicates []int) []float64 {
	return lab.Paired(r.differences(mainVariant, arm, metric, replicates), r.differences(rules, arm, metric, replicates))
}

// conclude needs no correction to say that a finding holds, which takes every
// variant's agreement, but does to say that some variant flips it.
func (r results) conclude(finding Effect, repeats []repeat, finished bool, differences func(repeat) []float64) Conclusion {
	c := Conclusion{Arm: finding.Arm, Metric: finding.Metric, Interval: finding.Interval, Under: []VariantEffect{}}
	estimates, p := make([]lab.Difference, len(repeats)), make([]float64, len(repeats))
	for i, one := range repeats {
		estimates[i] = one.tester.Mean(differences(one))
		p[i] = estimates[i].P
	}
	for i, adjusted := range lab.Holm(p) {
		d, name := estimates[i], r.Variants[repeats[i].variant].Name
		if !math.IsNaN(d.Mean) {
			c.Under = append(c.Under, VariantEffect{name, intervalOf(d)})
		}
		switch opposite := d.Mean*finding.Effect < 0; {
		case opposite && adjusted < lab.Alpha:
			c.FlippedBy = append(c.FlippedBy, name)
		case opposite || !d.ExcludesZero():
			c.WeakenedBy = append(c.WeakenedBy, name)
		}
	}
	slices.SortStableFunc(c.Under, func(a, b VariantEffect) int { return cmp.Compare(a.Effect, b.Effect) })
	switch {
	case c.FlippedBy != nil:
		c.Verdict = Flips
	case c.WeakenedBy != nil:
		c.Verdict = Weakens
	case finished:
		c.Verdict = Holds
	default:
		c.Verdict = Untested
	}
	return c
}
