package denizen

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

// Report writes what the experiment has found so far, and then looks inside one
// of its runs. Only what stands after correction is called a finding.
func (e *Experiment) Report(ctx context.Context, out io.Writer, how Report) error {
	return e.workspace.publish(ctx, out, how, func(d *report.Document) error {
		c, err := e.Comparison(ctx)
		if err != nil {
			return err
		} else if len(c.Effects) == 0 {
			return badInputf("experiment %s has %s, and a report needs two; resume it first", e.name, report.Plural(c.Completed, "whole replicate"))
		}
		run, err := e.workspace.Find(ctx, c.Arms[1].Runs[0])
		if err != nil {
			return err
		}
		sample, err := run.chronicle(ctx, d)
		if err != nil {
			return err
		}
		v := &verdict{d, c, sample.clock, command("show", e.name, "--json")}
		v.summary()
		v.effects()
		v.divergence()
		v.groups()
		v.robustness()
		d.Section("Inside one replicate", report.Say(report.Aside, fmt.Sprintf(
			"The sections from here to the methods follow a single run, the first of %s. They show how the simulation lives, and are not evidence of an effect.", c.Arms[1].Name), sample.citeRun()))
		if err := sample.lives(); err != nil {
			return err
		}
		v.methods(sample)
		return nil
	})
}

// verdict is a comparison being written into a document.
type verdict struct {
	doc *report.Document
	Comparison
	clock   sim.Clock
	command string
}

func (v *verdict) cite(where, claim, format string, args ...any) report.Ref {
	return v.doc.Cite(report.Record{Says: fmt.Sprintf(format, args...), Claim: claim, Command: v.command, Where: where})
}

func (v *verdict) metric(name string) sim.Metric {
	return v.Metrics[slices.IndexFunc(v.Metrics, func(m sim.Metric) bool { return m.Name == name })]
}

func (i Interval) span(unit sim.Unit) string {
	return strings.TrimSuffix(report.Change(unit, i.Low), "\u00a0pts") + " to " + report.Change(unit, i.High)
}

func (i Interval) exact() string {
	return fmt.Sprintf("%s (%s to %s)", report.Exact(i.Effect), report.Exact(i.Low), report.Exact(i.High))
}

// clarity is an effect's size against its interval's.
func (i Interval) clarity() float64 { return math.Abs(i.Effect) / max(i.High-i.Low, 1e-12) }

// of lists an arm's findings, headline ones and the clearest first, and then its other headline effects.
func (v *verdict) of(arm string) (shown []Effect, findings int) {
	var rest []Effect
	for _, e := range v.Effects {
		if e.Arm == arm && e.Finding {
			shown = append(shown, e)
		} else if e.Arm == arm && v.metric(e.Metric).Headline {
			rest = append(rest, e)
		}
	}
	slices.SortStableFunc(shown, func(a, b Effect) int {
		return cmp.Or(cmp.Compare(lab.Indicator(v.metric(b.Metric).Headline), lab.Indicator(v.metric(a.Metric).Headline)), cmp.Compare(b.clarity(), a.clarity()))
	})
	return append(shown, rest...), len(shown)
}

func (v *verdict) citeEffect(e Effect) report.Ref {
	var claim string
	if unit, verb := v.metric(e.Metric).Unit, "rose"; e.Finding && e.Arm != Placebo {
		if e.Effect < 0 {
			verb = "fell"
		}
		claim = fmt.Sprintf("Under %s, %s %s by %s against the baseline.", e.Arm, report.Words(e.Metric), verb, report.Change(unit, math.Abs(e.Effect))[1:])
	}
	placebo := v.placebo(e.Metric)
	return v.cite("effects: arm "+e.Arm+", metric "+e.Metric, claim, "%s (%s) under %s: %s, from a baseline of %s; corrected p %.2g. Placebo: %s.",
		report.Title(e.Metric), v.metric(e.Metric).Doc, e.Arm, e.exact(), report.Exact(e.Baseline), e.AdjustedP, placebo.exact())
}

func (v *verdict) placebo(metric string) Interval {
	for _, e := range v.Effects {
		if e.Arm == Placebo && e.Metric == metric {
			return e.Interval
		}
	}
	return Interval{}
}

func (v *verdict) citeDesign() report.Ref {
	return v.cite("", "", "Experiment %s of the world %s, %s: seed %d, %d people, %d ticks, parting after tick %d; %d of %d replicates whole.",
		v.Name, v.World, v.Status, v.Seed, v.Agents, v.Ticks, v.At, v.Completed, v.Replicates)
}

func (v *verdict) summary() {
	const mostArms = 5
	v.doc.Kind, v.doc.Title = "Denizen · Report on an experiment", report.Plural(len(v.ArmNames), "alternative")+" compared"
	if len(v.ArmNames) <= 2 {
		v.doc.Title = sim.Clip("The effects of "+inWords(v.ArmNames), 200)
	}
	v.doc.Subtitle = fmt.Sprintf("%s · Experiment %s · %s to %s", report.Title(v.World), report.Name(v.Name), v.clock.Date(v.At), v.clock.Date(v.Ticks))
	lead := fmt.Sprintf("A population of %s was simulated %s times, each time with and without the change, and with the same luck. An effect is the average difference over the period; under it is its 95%% interval.",
		report.Count(v.Agents), report.Count(v.Completed))
	if len(v.Shared) > 0 {
		lead += " All of it, the baseline too, is under " + sim.Clip(inWords(v.Shared), 200) + "."
	}
	if v.Completed < v.Replicates {
		lead += fmt.Sprintf(" The experiment is unfinished: %d replicates were planned.", v.Replicates)
	}
	s := v.doc.Section("Summary", report.Say(report.Body, lead, v.citeDesign()))
	for _, arm := range atMost(mostArms, v.Arms[1:len(v.Arms)-1]) {
		shown, findings := v.of(arm.Name)
		if len(v.ArmNames) > 2 {
			s.Add(v.armInBrief(arm.Name, shown[:findings]))
			continue
		}
		if len(v.ArmNames) == 1 {
			s.Add(v.change(arm, report.Body))
		} else {
			s.Add(report.Heading(arm.Name))
		}
		var tiles report.Tiles
		for _, e := range atMost(6/len(v.ArmNames), shown[:findings]) {
			unit := v.metric(e.Metric).Unit
			tiles = append(tiles, report.Tile{Label: report.Title(e.Metric), Value: report.Change(unit, e.Effect), Ref: v.citeEffect(e), Detail: e.span(unit) + "; baseline " + report.Value(unit, e.Baseline)})
		}
		if s.Add(tiles); len(v.ArmNames) == 1 {
			v.extremes(s, arm.Name)
		}
		if rest := sim.Names(shown[findings:], func(e Effect) string { return report.Words(e.Metric) }); len(rest) > 0 {
			text := "No clear effect on " + inWords(rest) + "."
			s.Add(report.Say(report.Bullet, text, v.cite("effects: arm "+arm.Name, "", "Under %s, none of these stands after correction: %s.", arm.Name, inWords(rest))))
		}
	}
	if len(v.ArmNames) > mostArms {
		s.Add(report.Say(report.Bullet, "The other alternatives are under Effects.", 0))
	}
	s.Add(v.paths(2))
	_, noise := v.of(Placebo)
	s.Add(report.Heading("How far to trust it"), report.Say(report.Bullet, fmt.Sprintf("A placebo, which changed nothing but the luck, showed an effect on %d of %s.", noise, report.Plural(len(v.Metrics), "measure")),
		v.cite("effects: arm placebo", "", "%d of the placebo's %d effects stand after correction.", noise, len(v.Metrics))))
	v.summariseRobustness(s)
	s.Add(report.Say(report.Bullet, mindsInWords(v.Options), v.citeDesign()), simulatedPeople)
}

func (v *verdict) armInBrief(arm string, findings []Effect) report.Paragraph {
	p := report.Paragraph{Tone: report.Bullet, Spans: []report.Span{{Text: arm + ". ", Strong: true}}}
	for _, e := range atMost(3, findings) {
		unit := v.metric(e.Metric).Unit
		p.Spans = append(p.Spans, report.Span{Text: fmt.Sprintf("%s %s (%s).", report.Title(e.Metric), report.Change(unit, e.Effect), e.span(unit)), Ref: v.citeEffect(e)}, report.Span{Text: " "})
	}
	if len(findings) == 0 {
		p.Spans = append(p.Spans, report.Span{Text: "No clear effect on any measure."})
	}
	return p
}

func (v *verdict) change(arm ArmAccount, tone report.Tone) report.Paragraph {
	var changes []string
	for _, scenario := range arm.Scenarios {
		changes = append(changes, fmt.Sprintf("The scenario %s applied to %s. %s", scenario.Name, scopeInWords(scenario.Scope), leversInWords(scenario.Levers)))
	}
	if len(arm.Settings) > 0 {
		changes = append(changes, leversInWords(arm.Settings))
	}
	text := sim.Clip(cmp.Or(strings.Join(changes, " "), "Nothing was changed."), 600)
	return report.Say(tone, text, v.cite("arms: "+arm.Name, "", "%s: %s", arm.Name, text))
}

func (v *verdict) effects() {
	s := v.doc.Section("Effects", report.Say(report.Aside, "Findings are in bold: they stand after correcting for the number of things compared. The placebo shows what luck alone does. Beside the findings, only headline measures are listed.", 0))
	for _, arm := range v.Arms[1 : len(v.Arms)-1] {
		s.Add(report.Heading(arm.Name), v.change(arm, report.Aside))
		table := report.Table{Columns: columns(1.9, "Measure", "Baseline", "Effect", "95% interval", "Placebo")}
		table.Columns[3].Weight = 2
		shown, _ := v.of(arm.Name)
		for _, e := range shown {
			unit := v.metric(e.Metric).Unit
			table.Rows = append(table.Rows, report.Row{Strong: e.Finding, Ref: v.citeEffect(e), Cells: []string{
				report.Title(e.Metric), report.Value(unit, e.Baseline), report.Change(unit, e.Effect), e.span(unit), report.Change(unit, v.placebo(e.Metric).Effect),
			}})
		}
		s.Add(table)
	}
}

func (v *verdict) divergence() {
	v.doc.Section("How the paths parted", report.Say(report.Aside, "Each line is the difference from the baseline, in a band that is its 95% interval at that date. The placebo's grey band is how far luck alone moves a measure. An arm shares the baseline's luck, so its effect can be clear though smaller than that.", 0), v.paths(8))
}

// paths plots the arms' clearest effects over time.
func (v *verdict) paths(mostCharts int) (figures report.Figures) {
	const mostArms = 6
	arms := atMost(mostArms, v.ArmNames)
	var metrics []string
	for rank := range mostCharts {
		for _, arm := range arms {
			if shown, _ := v.of(arm); rank < len(shown) && !slices.Contains(metrics, shown[rank].Metric) {
				metrics = append(metrics, shown[rank].Metric)
			}
		}
	}
	for _, name := range atMost(mostCharts, metrics) {
		m, ends := v.metric(name), []string(nil)
		plot := report.Lines{Unit: m.Unit, Changes: true, Ticks: ticksBetween(v.At, v.Ticks), Date: v.clock.Date}
		for _, d := range v.Divergence {
			if last := len(d.Effect) - 1; d.Metric == name && (d.Arm == Placebo || slices.Contains(arms, d.Arm)) {
				plot.Series = append(plot.Series, report.Series{Name: d.Arm, Values: d.Effect, Low: d.Low, High: d.High, Muted: d.Arm == Placebo})
				ends = append(ends, d.Arm+" "+Interval{d.Effect[last], d.Low[last], d.High[last]}.exact())
			}
		}
		if ends != nil {
			figures = append(figures, report.Figure{Title: report.Title(name) + ", against the baseline", Note: report.Title(m.Doc), Plot: plot,
				Ref: v.cite("divergence: metric "+name, "", "%s, less the baseline's, at tick %d: %s.", report.Title(name), v.Ticks, strings.Join(ends, "; "))})
		}
	}
	return figures
}

func (v *verdict) summariseRobustness(s *report.Section) {
	if v.Robustness == nil {
		s.Add(report.Say(report.Bullet, "The intervals cover luck, not the model's assumptions, which this experiment did not vary.", 0))
		return
	}
	verdicts := counts{}
	for _, c := range v.Robustness.Conclusions {
		verdicts[c.Verdict]++
	}
	s.Add(report.Say(report.Bullet, fmt.Sprintf("Repeated under %s of assumptions, %d of %s held throughout, and %d reversed under some.",
		report.Plural(len(v.Robustness.Variants), "other set"), verdicts[Holds], report.Plural(verdicts.total(), "finding"), verdicts[Flips]),
		v.cite("robustness", "", "Verdicts over %d variants: %v.", len(v.Robustness.Variants), verdicts)))
}

func (v *verdict) robustness() {
	if v.Robustness == nil || len(v.Robustness.Conclusions) == 0 {
		return
	}
	table := report.Table{Columns: []report.Column{{Title: "Finding", Weight: 2}, {Title: "Effect", Weight: 1, Right: true}, {Title: "Least to greatest", Weight: 1.7, Right: true}, {Title: "Verdict", Weight: 2.4}}}
	split := report.Table{Columns: columns(2.5, "Finding", "From the mechanics", "From the model")}
	for _, c := range v.Robustness.Conclusions {
		name, unit, verdict, reach := c.Arm+": "+report.Title(c.Metric), v.metric(c.Metric).Unit, report.Title(c.Verdict), c.Interval
		if by := slices.Concat(c.FlippedBy, c.WeakenedBy); len(by) > 0 {
			verdict += " under " + inWords(atMost(3, by[:cmp.Or(len(c.FlippedBy), len(by))]))
		}
		reach.Low, reach.High = c.Effect, c.Effect
		for _, under := range c.Under {
			reach.Low, reach.High = min(reach.Low, under.Effect), max(reach.High, under.Effect)
		}
		table.Add(v.cite("robustness: conclusions", "", "%s %s. The effect, and its least and greatest under any variant: %s. Flipped by: %s. Weakened by: %s.", name, c.Verdict, reach.exact(),
			sim.Clip(cmp.Or(inWords(c.FlippedBy), "none"), 600), sim.Clip(cmp.Or(inWords(c.WeakenedBy), "none"), 600)), name, report.Change(unit, c.Effect), reach.span(unit), verdict)
		for _, share := range v.Robustness.Shares {
			if share.Arm == c.Arm && share.Metric == c.Metric {
				split.Add(v.cite("robustness: shares", "", "%s: mechanics %s, model %s.", name, share.Mechanics.exact(), share.Model.exact()),
					name, report.Change(unit, share.Mechanics.Effect), report.Change(unit, share.Model.Effect))
			}
		}
	}
	s := v.doc.Section("Under other assumptions", report.Say(report.Aside, "The comparison was repeated with one assumption changed at a time. A finding weakens where its interval comes to include zero, and flips where it crosses.", 0), table)
	if split.Rows != nil {
		s.Add(split)
	}
}

func (v *verdict) methods(sample *chronicle) {
	ref := v.citeDesign()
	facts := report.Table{Columns: []report.Column{{Weight: 1}, {Weight: 5}}}
	facts.Add(ref, "World", sample.worldInWords())
	facts.Add(ref, "People", report.Plural(v.Agents, "person")+". "+peopleInWords(v.Population))
	facts.Add(ref, "Minds", mindsInWords(v.Options))
	facts.Add(ref, "Design", fmt.Sprintf("%s from seed %d. Each lives the past up to %s once; every arm then branches from it with the same random draws, and runs to %s in steps of %s.",
		report.Plural(v.Completed, "replicate"), v.Seed, v.clock.Date(v.At), v.clock.Date(v.Ticks), v.clock.Span(1)))
	facts.Add(ref, "Statistics", "An effect is the mean, over replicates, of an arm's paired difference from the baseline since they parted. Intervals are for each effect alone; findings are corrected by Holm's method over all arms and measures.")
	for _, note := range v.Notes {
		facts.Add(v.cite("notes", "", "%s", note), "Note", note)
	}
	sources := report.Table{Columns: columns(2, slices.Concat([]string{"Arm"}, sim.Names(mind.Sources, report.Title), []string{"Failure rate"})...)}
	for _, arm := range v.Arms {
		cells := sim.Names(mind.Sources, func(source string) string { return report.Count(arm.Decisions[source]) })
		sources.Add(v.cite("arms: "+arm.Name, "", "Decisions of %s by source: %v. Failure rate %s.", arm.Name, counts(arm.Decisions), report.Exact(arm.FailureRate)),
			slices.Concat([]string{arm.Name}, cells, []string{report.Value(sim.Share, arm.FailureRate)})...)
	}
	bill := report.Table{Columns: spendColumns}
	addSpend(v.doc, &bill, cmp.Or(inWords(v.Options.Models), "No model"), v.Spend, v.command)
	s := v.doc.Section("Methods and cost", facts)
	sample.data(s)
	s.Add(report.Heading("Where decisions came from"), sources, report.Heading("Cost"), bill)
}
