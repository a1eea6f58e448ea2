package denizen

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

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
		v := &verdict{d, c, e.design, run.Rules(), sample.clock, command("show", e.name, "--json")}
		v.summary(run.findings(nil))
		v.effects()
		v.divergence()
		v.groups()
		v.robustness()
		d.Section("Inside one replicate", report.Say(report.Aside, fmt.Sprintf(
			"The sections from here to the methods follow a single run, the first under %s. They show how the simulation lives, and are not evidence of an effect.", v.armName(c.Arms[1].Name)), sample.citeRun()))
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
	design  *design
	rules   *sim.Rules
	clock   sim.Clock
	command string
}

func (v *verdict) cite(where, claim, format string, args ...any) report.Ref {
	return v.doc.Cite(report.Record{Says: fmt.Sprintf(format, args...), Claim: claim, Command: v.command, Where: where})
}

// scenarioText is a scenario as typed or swept: its name, its levers, its start, and the sweep's values.
var scenarioText = regexp.MustCompile(`^([a-z-]+)(?::([^@ ]+))?(?:@\d+)?((?: [\w.]+=\S+)*)$`)

// spelt turns "rent-cap:max_increase=2@4" into "rent cap (max increase 2%)". It leaves other names as they are.
func (v *verdict) spelt(arm string) string {
	var scenarios []string
	for _, text := range ParseArm(arm).Scenarios {
		parts := scenarioText.FindStringSubmatch(text)
		if parts == nil {
			return arm
		}
		name := strings.ReplaceAll(parts[1], "-", " ")
		if levers := strings.Fields(strings.ReplaceAll(parts[2], ",", " ") + parts[3]); len(levers) > 0 {
			name += " (" + strings.Join(sim.Names(levers, func(lever string) string {
				key, value, _ := strings.Cut(lever, "=")
				return strings.TrimSpace(report.Words(key) + " " + withUnit(v.rules, key, value))
			}), ", ") + ")"
		}
		scenarios = append(scenarios, name)
	}
	return strings.Join(scenarios, " with ")
}

// armName spells an arm in words, unless another arm would read the same.
func (v *verdict) armName(arm string) string {
	if slices.ContainsFunc(v.ArmNames, func(other string) bool { return other != arm && v.spelt(other) == v.spelt(arm) }) {
		return arm
	}
	return v.spelt(arm)
}

func (i Interval) span(unit sim.Unit) string {
	return strings.TrimSuffix(report.Change(unit, i.Low), "\u00a0pts") + " to " + report.Change(unit, i.High)
}

func (i Interval) exact() string {
	return fmt.Sprintf("%s (%s to %s)", report.Exact(i.Effect), report.Exact(i.Low), report.Exact(i.High))
}

// atTheEnd is an effect at the last tick alone.
func (v *verdict) atTheEnd(arm, metric string) Interval {
	d := v.Divergence[slices.IndexFunc(v.Divergence, func(d Divergence) bool { return d.Arm == arm && d.Metric == metric })]
	last := len(d.Effect) - 1
	return Interval{d.Effect[last], d.Low[last], d.High[last]}
}

func (v *verdict) citeEffect(e Effect) report.Ref {
	var claim string
	if unit, verb := v.Metric(e.Metric).Unit, "rose"; e.Finding && e.Arm != Placebo {
		if e.Effect < 0 {
			verb = "fell"
		}
		claim = fmt.Sprintf("Under %s, %s %s by %s against the baseline.", v.armName(e.Arm), report.Words(e.Metric), verb, report.Change(unit, math.Abs(e.Effect))[1:])
	}
	placebo := v.placebo(e.Metric)
	return v.cite("effects: arm "+e.Arm+", metric "+e.Metric, claim, "%s (%s) under %s: %s, from a baseline of %s; corrected p %.2g. At the last tick: %s. Placebo: %s.",
		report.Title(e.Metric), v.Metric(e.Metric).Doc, e.Arm, e.exact(), report.Exact(e.Baseline), e.AdjustedP, v.atTheEnd(e.Arm, e.Metric).exact(), placebo.exact())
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

// change says what an arm did to the world, and when.
func (v *verdict) change(arm ArmAccount, tone report.Tone) report.Paragraph {
	const mostExplained = 2 // on the first page
	levers := len(arm.Settings)
	for _, scenario := range arm.Scenarios {
		levers += len(scenario.Levers)
	}
	explained := func(key string) string {
		setting, err := v.rules.Setting(key)
		if err != nil || tone == report.Body && levers > mostExplained {
			return report.Words(key)
		}
		meaning, _, _ := strings.Cut(setting.Doc, ";")
		return report.Words(key) + " (" + meaning + ")"
	}
	inputs := v.design.Arms[slices.IndexFunc(v.design.Arms, func(a designedArm) bool { return a.Name == arm.Name })].Inputs
	var changes []string
	for i, scenario := range arm.Scenarios {
		start := inputs[len(inputs)-len(arm.Scenarios)+i].Tick // each has one, after the settings'
		changes = append(changes, fmt.Sprintf("The scenario %s applied to %s from %s. %s", scenario.Name, scopeInWords(scenario.Scope), v.clock.Date(start), leversInWords(v.rules, scenario.Levers, explained)))
	}
	if len(arm.Settings) > 0 {
		changes = append(changes, leversInWords(v.rules, arm.Settings, explained))
	}
	text := sim.Clip(cmp.Or(strings.Join(changes, " "), "Nothing was changed."), 600)
	return report.Say(tone, text, v.cite("arms: "+arm.Name, "", "%s: %s", arm.Name, text))
}

func (v *verdict) effects() {
	s := v.doc.Section("Effects", report.Say(report.Aside, "An effect is the average difference from the baseline over the period. Findings are in bold, the largest against luck first and beliefs last: they stand after correcting for the number of things compared. The placebo shows what luck alone does. Beside the findings, only headline measures are listed.", 0))
	meanings := report.Table{Columns: []report.Column{{Weight: 1}, {Weight: 3.6}}}
	for _, arm := range v.Arms[1 : len(v.Arms)-1] {
		s.Add(report.Heading(report.Title(v.armName(arm.Name))), v.change(arm, report.Aside))
		table := report.Table{Columns: columns(1.7, "Measure", "Baseline", "Effect", "95% interval", "At the end", "Placebo")}
		table.Columns[3].Weight = 2.1
		for _, e := range slices.Concat(v.Ranked(arm.Name)) {
			unit := v.Metric(e.Metric).Unit
			table.Rows = append(table.Rows, report.Row{Strong: e.Finding, Ref: v.citeEffect(e), Cells: []string{
				report.Title(e.Metric), report.Value(unit, e.Baseline), report.Change(unit, e.Effect), e.span(unit),
				report.Change(unit, v.atTheEnd(e.Arm, e.Metric).Effect), report.Change(unit, v.placebo(e.Metric).Effect),
			}})
			if doc := v.Metric(e.Metric).Doc; doc != "" && !slices.ContainsFunc(meanings.Rows, func(r report.Row) bool { return r.Cells[0] == report.Title(e.Metric) }) {
				meanings.Add(v.citeEffect(e), report.Title(e.Metric), report.Title(doc))
			}
		}
		s.Add(table)
	}
	if meanings.Rows != nil {
		s.Add(report.Heading("What the measures mean"), meanings)
	}
}

func (v *verdict) divergence() {
	v.doc.Section("How the paths parted", report.Say(report.Aside, "Each line is the difference from the baseline, in a band that is its 95% interval at that date. The placebo's grey band is how far luck alone moves a measure. An arm shares the baseline's luck, so its effect can be clear though smaller than that.", 0), v.paths(6))
}

// paths plots the arms' clearest effects over time.
func (v *verdict) paths(mostCharts int) (figures report.Figures) {
	const mostArms = 6
	arms := atMost(mostArms, v.ArmNames)
	var metrics []string
	for rank := range mostCharts {
		for _, arm := range arms {
			if shown := slices.Concat(v.Ranked(arm)); rank < len(shown) && !slices.Contains(metrics, shown[rank].Metric) {
				metrics = append(metrics, shown[rank].Metric)
			}
		}
	}
	for _, name := range atMost(mostCharts, metrics) {
		m, ends := v.Metric(name), []string(nil)
		plot := report.Lines{Unit: m.Unit, Changes: true, Ticks: ticksBetween(v.At, v.Ticks), Date: v.clock.Date}
		for _, d := range v.Divergence {
			if d.Metric == name && (d.Arm == Placebo || slices.Contains(arms, d.Arm)) {
				plot.Series = append(plot.Series, report.Series{Name: v.armName(d.Arm), Values: d.Effect, Low: d.Low, High: d.High, Muted: d.Arm == Placebo})
				ends = append(ends, d.Arm+" "+v.atTheEnd(d.Arm, name).exact())
			}
		}
		if ends != nil {
			figures = append(figures, report.Figure{Title: report.Title(name) + ", against the baseline", Note: report.Title(m.Doc), Plot: plot,
				Ref: v.cite("divergence: metric "+name, "", "%s, less the baseline's, at tick %d: %s.", report.Title(name), v.Ticks, strings.Join(ends, "; "))})
		}
	}
	return figures
}

func (v *verdict) robustness() {
	if v.Robustness == nil || len(v.Robustness.Conclusions) == 0 {
		return
	}
	table := report.Table{Columns: []report.Column{{Title: "Finding", Weight: 2}, {Title: "Effect", Weight: 1, Right: true}, {Title: "Least to greatest", Weight: 1.7, Right: true}, {Title: "Verdict", Weight: 2.4}}}
	split := report.Table{Columns: columns(2.5, "Finding", "From the mechanics", "From the model")}
	for _, c := range v.Robustness.Conclusions {
		name, unit, verdict, reach := report.Title(v.armName(c.Arm))+": "+report.Words(c.Metric), v.Metric(c.Metric).Unit, report.Title(c.Verdict), c.Interval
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
	facts.Add(ref, "People", report.Plural(v.Agents, "person")+" at the start. "+peopleInWords(v.Population))
	facts.Add(ref, "Minds", mindsInWords(v.Options))
	facts.Add(ref, "Design", fmt.Sprintf("%s from seed %d. Each lives the past up to %s once; every arm then branches from it with the same random draws, and runs to %s in steps of %s.",
		report.Plural(v.Completed, "replicate"), v.Seed, v.clock.Date(v.At), v.clock.Date(v.Ticks), v.clock.Span(1)))
	facts.Add(ref, "Statistics", "An effect is the mean, over replicates, of an arm's paired difference from the baseline since they parted. Intervals are for each effect alone; findings are corrected by Holm's method over all arms and measures.")
	for _, s := range sample.scenarios {
		if slices.ContainsFunc(v.Shared, func(shared string) bool { return strings.Contains(shared, s.Name) }) {
			facts.Add(sample.citeScenario(s), "In every run", sample.tellScenario(s))
		}
	}
	for _, note := range v.Notes {
		facts.Add(v.cite("notes", "", "%s", note), "Note", note)
	}
	s := v.doc.Section("Methods and cost", facts)
	if sample.data(s); len(v.Options.Tiers) == 0 {
		return // every decision is by rules, and free
	}
	sources := report.Table{Columns: columns(2, slices.Concat([]string{"Arm"}, sim.Names(mind.Sources, report.Title), []string{"Failure rate"})...)}
	for _, arm := range v.Arms {
		cells := sim.Names(mind.Sources, func(source string) string { return report.Count(arm.Decisions[source]) })
		sources.Add(v.cite("arms: "+arm.Name, "", "Decisions of %s by source: %v. Failure rate %s.", arm.Name, counts(arm.Decisions), report.Exact(arm.FailureRate)),
			slices.Concat([]string{arm.Name}, cells, []string{report.Value(sim.Share, arm.FailureRate)})...)
	}
	bill := report.Table{Columns: spendColumns}
	addSpend(v.doc, &bill, cmp.Or(inWords(v.Options.Models), "Models"), v.Spend, v.command)
	s.Add(report.Heading("Where decisions came from"), sources, report.Heading("Cost"), bill)
}
