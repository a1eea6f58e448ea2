package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

func (p *page) comparison(c denizen.Comparison, all bool) {
	p.line("%s: %s, %s replicates of %s with %s. Minds: %s.", c.Name, c.Status, progressOf(c.Completed, c.Replicates), cmp.Or(c.Area, c.World), headcount(c.Agents), minds(c.Options))
	if len(c.Shared) > 0 {
		p.line("The baseline and every arm have %s.", strings.Join(c.Shared, ", "))
	}
	if len(c.Basis) > 0 {
		p.paragraph("", strings.Join(c.Basis, " "))
	}
	if len(c.Effects) == 0 {
		p.line("There are no effects yet: an interval takes two whole replicates.")
	} else {
		p.line("Each effect is the mean difference from the baseline over ticks %d to %d, with its 95%% interval.", c.At+1, c.Ticks)
		p.line("* marks a finding: an effect that stands after correcting for all the arms and metrics. The largest come first, and beliefs last.")
		for _, arm := range c.ArmNames {
			p.effects(c, arm, all)
			p.groups(c, arm, all)
			p.robustness(c, arm)
		}
		if len(c.ArmNames) == 0 {
			p.effects(c, denizen.Placebo, true)
		}
	}
	p.line("")
	for _, note := range c.Notes {
		p.paragraph("", note)
	}
	if len(c.Options.Models) > 0 {
		for _, arm := range c.Arms {
			p.row("  "+arm.Name, count(arm.Decisions["model"])+" decisions asked", count(arm.Decisions["reused"])+" reused", fmt.Sprintf("%s failed (%.1f%%)", count(arm.Decisions["failed"]), 100*arm.FailureRate))
		}
		p.line("In all: %s; tokens %s; cost %s.", plural(c.ModelCalls, "model call"), tokens(c.Tokens), cost(c.CostUSD))
	}
	if runs := c.Arms[1].Runs; len(runs) > 0 {
		p.line("Each replicate's runs can be opened, as in: denizen show %s", runs[0])
		if len(c.Effects) > 0 {
			p.line("For charts, and what each metric means: denizen report %s -o report.pdf", c.Name)
		}
	}
}

// amount spells a difference to three figures, and a share's in percentage points.
func amount(unit sim.Unit, value float64) string {
	if unit == sim.Share {
		value *= 100
	}
	if value == 0 {
		return "0"
	}
	size := math.Abs(value)
	if unit == sim.Dollars && size >= 100 {
		return measure(unit, math.Round(size))
	}
	decimals := sim.Clamp(2-int(math.Floor(math.Log10(size))), 0, 5)
	text := humanize.FormatFloat("#,###."+strings.Repeat("#", decimals), size)
	switch unit {
	case sim.Share:
		return text + "pt"
	case sim.Dollars:
		return "$" + fmt.Sprintf("%.2f", size)
	}
	return text
}

func change(unit sim.Unit, value float64) string {
	return [...]string{"-", "", "+"}[cmp.Compare(value, 0)+1] + amount(unit, value)
}

func bounds(unit sim.Unit, i denizen.Interval) string {
	return change(unit, i.Low) + " to " + change(unit, i.High)
}

func star(finding bool) string {
	if finding {
		return " *"
	}
	return ""
}

func (p *page) effects(c denizen.Comparison, arm string, all bool) {
	p.line("")
	p.row(arm, "baseline", "effect", "95% interval", "placebo", "over time")
	shown := slices.Concat(c.Ranked(arm))
	for _, e := range c.Effects {
		if all && e.Arm == arm && !slices.Contains(shown, e) {
			shown = append(shown, e)
		}
	}
	placebo := c.Effects[len(c.Effects)-len(c.Metrics):]
	for _, e := range shown {
		i, m := slices.Index(c.Effects, e), c.Metric(e.Metric)
		noise := placebo[i%len(c.Metrics)]
		luck := noise.High - noise.Effect
		p.row("  "+words(e.Metric), measure(m.Unit, e.Baseline), change(m.Unit, e.Effect)+star(e.Finding), bounds(m.Unit, e.Interval),
			change(m.Unit, noise.Effect)+" ± "+amount(m.Unit, luck), sparkline(thinned(c.Divergence[i].Effect, 14), max(math.Abs(e.Baseline)*flatShare, luck)))
	}
	if slices.ContainsFunc(shown, denizen.Effect.Unsettled) {
		p.line("  An interval that leaves out zero but has no * is unsettled; more --replicates would tell.")
	}
	if hidden := len(c.Metrics) - len(shown); hidden > 0 {
		p.line("  No finding in %s more; --all shows them.", plural(hidden, "metric"))
	}
}

// groups prints the first outcome's broadest groups, and of the others that
// fared differently those that lie furthest each way.
func (p *page) groups(c denizen.Comparison, arm string, all bool) {
	const eachEnd = 2
	for i, outcome := range c.Outcomes {
		var groups, findings []denizen.GroupEffect
		for _, g := range c.Groups {
			switch {
			case g.Arm != arm || g.Outcome != outcome.Name || i > 0 && !all:
			case all || lab.Broad(g.Attribute):
				groups = append(groups, g)
			case g.Apart:
				findings = append(findings, g)
			}
		}
		slices.SortStableFunc(findings, func(a, b denizen.GroupEffect) int { return cmp.Compare(b.Effect, a.Effect) })
		if len(findings) > 2*eachEnd {
			findings = slices.Delete(findings, eachEnd, len(findings)-eachEnd)
		}
		if groups = append(groups, findings...); len(groups) == 0 {
			continue
		}
		p.line("")
		p.row("  "+words(outcome.Name)+" at the end", "people", "effect", "95% interval", "better off", "worse off")
		for _, g := range groups {
			p.row("    "+strings.TrimPrefix(g.Attribute+": ", g.Group+": ")+strings.TrimSuffix(g.Group+", "+g.Meaning, ", "), count(int(math.Round(g.People))), change(outcome.Unit, g.Effect)+star(g.Finding),
				bounds(outcome.Unit, g.Interval), report.Portion(g.Winners), report.Portion(g.Losers))
		}
		p.line("  %s: %s.", words(outcome.Name), outcome.Doc)
	}
}

func (p *page) robustness(c denizen.Comparison, arm string) {
	r := c.Robustness
	if r == nil || !slices.ContainsFunc(r.Conclusions, func(k denizen.Conclusion) bool { return k.Arm == arm }) {
		return
	}
	p.line("")
	p.row("  under "+plural(len(r.Variants), "other assumption"), "effect ranges", "verdict")
	for _, k := range r.Conclusions {
		if k.Arm != arm {
			continue
		}
		spread := denizen.Interval{Low: k.Effect, High: k.Effect}
		for _, under := range k.Under {
			spread.Low, spread.High = min(spread.Low, under.Effect), max(spread.High, under.Effect)
		}
		p.row("    "+words(k.Metric), bounds(c.Metric(k.Metric).Unit, spread), map[string]string{
			denizen.Holds: "holds throughout", denizen.Untested: "holds so far",
			denizen.Flips: "flips with " + few(k.FlippedBy), denizen.Weakens: "unclear with " + few(k.WeakenedBy),
		}[k.Verdict])
	}
	if len(r.Shares) == 0 {
		return
	}
	p.line("")
	p.row("  whose effect it is", "the mechanics'", "the model's")
	for _, s := range r.Shares {
		found := func(e denizen.Effect) bool { return e.Arm == arm && e.Metric == s.Metric && e.Finding }
		if unit := c.Metric(s.Metric).Unit; s.Arm == arm && slices.ContainsFunc(c.Effects, found) {
			p.row("    "+words(s.Metric), change(unit, s.Mechanics.Effect)+" ("+bounds(unit, s.Mechanics)+")", change(unit, s.Model.Effect)+" ("+bounds(unit, s.Model)+")")
		}
	}
}

func few(names []string) string {
	if len(names) > 2 {
		return fmt.Sprintf("%s and %d more", names[0], len(names)-1)
	}
	return strings.Join(names, " or ")
}

func (p *page) proposal(plan denizen.Proposal, o denizen.Options) {
	p.line("Proposed: --agents %d --replicates %d, which is %s of up to", plan.Agents, plan.Replicates, plural(plan.Runs, "run"))
	o.MaxCalls = new(0) // the caps are spoken of below, in replicates
	p.estimate(plan.Estimate, o)
	if plan.Affordable < plan.Replicates {
		p.line("The caps would pay for about %s; raise --max-calls or --max-cost.", plural(plan.Affordable, "replicate"))
	}
	if len(plan.Detectable) == 0 {
		return
	}
	p.line("The smallest effects that it would find four times in five, from a pilot with rule minds:")
	for i, d := range plan.Detectable {
		m := plan.Metrics[slices.IndexFunc(plan.Metrics, func(m sim.Metric) bool { return m.Name == d.Metric })]
		if i == 0 || d.Arm != plan.Detectable[i-1].Arm {
			p.line("")
			p.row(d.Arm, "detectable", "in the pilot")
		}
		if m.Headline {
			p.row("  "+words(m.Name), amount(m.Unit, d.Smallest), change(m.Unit, d.Pilot))
		}
	}
}
