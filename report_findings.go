package denizen

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

// summary is the first page of an experiment's report, which must do for a reader who goes no further.
func (v *verdict) summary(study Findings) {
	const mostArms = 5
	v.doc.Kind, v.doc.Title = "Denizen · Report on an experiment", report.Plural(len(v.ArmNames), "alternative")+" compared"
	if len(v.ArmNames) <= 2 {
		v.doc.Title = report.Title(sim.Clip(cmp.Or(inWords(sim.Names(v.ArmNames, v.armName)), Placebo), 200)) + ": simulated effects"
	}
	v.doc.Subtitle = fmt.Sprintf("%s · %s to %s · Experiment %s", cmp.Or(v.Area, report.Title(v.World)), v.clock.Date(v.At), v.clock.Date(v.Ticks), report.Name(strings.TrimPrefix(v.Name, "experiment-")))
	s := v.doc.Section("Summary", report.Say(report.Body, v.lead(), v.citeDesign()))
	v.published(s, study)
	var groups report.Figures
	for _, arm := range atMost(mostArms, v.Arms[1:len(v.Arms)-1]) {
		switch len(v.ArmNames) {
		case 1:
			s.Add(v.change(arm, report.Body))
			v.findings(s, arm.Name, 6)
			groups = v.broadGroups(arm.Name)
		case 2:
			s.Add(report.Heading(report.Title(v.armName(arm.Name))))
			v.findings(s, arm.Name, 3)
		default:
			s.Add(v.armInBrief(arm.Name))
		}
	}
	if len(v.ArmNames) > mostArms {
		s.Add(report.Say(report.Bullet, "The other alternatives are under Effects.", 0))
	}
	if groups != nil {
		s.Add(groups)
	} else if len(v.ArmNames) != 2 { // two rows of tiles leave no room on the page
		s.Add(v.paths(2))
	}
	noise, _ := v.Ranked(Placebo)
	s.Add(report.Heading("How far to trust it"), report.Say(report.Bullet, fmt.Sprintf("A placebo, which changed nothing but the luck, showed an effect on %d of %s.", len(noise), report.Plural(len(v.Metrics), "measure")),
		v.cite("effects: arm placebo", "", "%d of the placebo's %d effects stand after correction.", len(noise), len(v.Metrics))))
	v.summariseRobustness(s)
	s.Add(report.Say(report.Bullet, mindsInWords(v.Options), v.citeDesign()), simulatedPeople)
}

func (v *verdict) lead() string {
	people := report.Plural(v.Agents, "person")
	if v.Area != "" {
		people += ", fitted to the area's census totals,"
	}
	if people = "A population of " + people; v.Agents == 0 {
		people = "A world that starts empty, and fills as it runs,"
	}
	lead := []string{fmt.Sprintf("%s was simulated %s times, each time with and without the change, and with the same luck. An effect is the average difference over the period.", people, report.Count(v.Completed))}
	if len(v.Shared) > 0 {
		lead = append(lead, "Every run, the baseline too, has the scenario "+sim.Clip(inWords(sim.Names(v.Shared, v.spelt)), 200)+".")
	}
	if v.Completed < v.Replicates {
		lead = append(lead, fmt.Sprintf("The experiment is unfinished: %d replicates were planned.", v.Replicates))
	}
	return strings.Join(append(lead, v.Basis...), " ")
}

// published sets the baseline's end beside a study's published results.
func (v *verdict) published(s *report.Section, study Findings) {
	for _, item := range study.Items {
		reached := math.NaN()
		if i := slices.IndexFunc(v.Divergence, func(d Divergence) bool { return d.Metric == item.Metric }); i >= 0 {
			reached = v.Divergence[i].Baseline[v.Ticks-v.At]
		}
		text := fmt.Sprintf("%s at the end, in the baseline's average replicate: %s. Published: %s (%s).",
			report.Title(item.Metric), report.Value(item.Unit, reached), report.Value(item.Unit, item.Published), item.Source)
		s.Add(report.Say(report.Body, text, v.cite("divergence: metric "+item.Metric, "", "%s", text)))
	}
}

// findings gives an arm's largest findings a tile each, and names the headline metrics that have none.
func (v *verdict) findings(s *report.Section, arm string, mostTiles int) {
	findings, others := v.Ranked(arm)
	var tiles report.Tiles
	for _, e := range atMost(mostTiles, findings) {
		m := v.Metric(e.Metric)
		tiles = append(tiles, report.Tile{Label: report.Title(e.Metric), Value: report.Change(m.Unit, e.Effect), Ref: v.citeEffect(e), Meaning: report.Title(sim.Clip(m.Doc, 120)), Details: []string{
			"95% interval " + e.span(m.Unit),
			"Baseline " + report.Value(m.Unit, e.Baseline),
		}})
	}
	s.Add(tiles)
	named := func(effects []Effect) string {
		return inWords(sim.Names(effects, func(e Effect) string { return report.Words(e.Metric) }))
	}
	var rest []string
	if more := len(findings) - len(tiles); more > 0 {
		rest = append(rest, "The next section has "+report.Plural(more, "more finding")+".")
	}
	var unsettled []string
	for _, e := range others {
		if e.Unsettled() {
			unsettled = append(unsettled, fmt.Sprintf("%s (%s)", report.Words(e.Metric), report.Change(v.Metric(e.Metric).Unit, e.Effect)))
		}
	}
	if unsettled != nil {
		rest = append(rest, "Unsettled: "+inWords(unsettled)+". Among so many measures that could be luck; more replicates would tell.")
	}
	if unmoved := slices.DeleteFunc(slices.Clone(others), Effect.Unsettled); len(unmoved) > 0 {
		rest = append(rest, "No clear effect on "+named(unmoved)+".")
	}
	if rest != nil {
		s.Add(report.Say(report.Bullet, strings.Join(rest, " "), v.cite("effects: arm "+arm, "", "Under %s, these stand after correction: %s. These do not: %s.", arm, cmp.Or(named(findings), "none"), cmp.Or(named(others), "no headline measure"))))
	}
}

func (v *verdict) armInBrief(arm string) report.Paragraph {
	findings, _ := v.Ranked(arm)
	p := report.Paragraph{Tone: report.Bullet, Spans: []report.Span{{Text: report.Title(v.armName(arm)) + ". ", Strong: true}}}
	for _, e := range atMost(3, findings) {
		unit := v.Metric(e.Metric).Unit
		p.Spans = append(p.Spans, report.Span{Text: fmt.Sprintf("%s %s (%s).", report.Title(e.Metric), report.Change(unit, e.Effect), e.span(unit)), Ref: v.citeEffect(e)}, report.Span{Text: " "})
	}
	if len(findings) == 0 {
		p.Spans = append(p.Spans, report.Span{Text: "No clear effect on any measure."})
	}
	return p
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
