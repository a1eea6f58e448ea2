package denizen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

func (v *verdict) groupsOf(arm, outcome string) []GroupEffect {
	return slices.DeleteFunc(slices.Clone(v.Groups), func(g GroupEffect) bool { return g.Arm != arm || g.Outcome != outcome })
}

// telling lists the outcomes in which an arm has findings for some group.
func (v *verdict) telling(arm string) []sim.Metric {
	return slices.DeleteFunc(slices.Clone(v.Outcomes), func(m sim.Metric) bool {
		return !slices.ContainsFunc(v.groupsOf(arm, m.Name), func(g GroupEffect) bool { return g.Finding })
	})
}

func (g GroupEffect) String() string {
	return fmt.Sprintf("%s, %.0f people: %.4g (%.4g to %.4g), %.1f%% gain, %.1f%% lose", report.Name(g.Group), g.People, g.Effect, g.Low, g.High, 100*g.Winners, 100*g.Losers)
}

// broadGroups plots the first telling outcome for the groups that a reader asks about first.
func (v *verdict) broadGroups(arm string) (figures report.Figures) {
	for _, m := range atMost(1, v.telling(arm)) {
		broad := slices.DeleteFunc(v.groupsOf(arm, m.Name), func(g GroupEffect) bool { return !lab.Broad(g.Attribute) })
		figures = v.plotGroups(arm, m, broad)
		figures[0].Title = "Who gains and who loses: " + report.Words(m.Name) + " at the end"
	}
	return figures
}

func (v *verdict) groups() {
	const mostOutcomes = 2
	if len(v.Groups) == 0 {
		return
	}
	s := v.doc.Section("Winners and losers", report.Say(report.Aside, "Each person at the end, against their own self in the baseline, grouped as they were before the change. Lines are 95% intervals; grey ones are not findings. "+
		"Only the largest groups of each kind are shown, and a trait of personality only where it made a clear difference. Whatever befalls others than these people, such as firms or a government, is under Effects.", 0))
	for _, arm := range v.ArmNames {
		outcomes := v.telling(arm)
		if len(outcomes) == 0 {
			s.Add(report.Say(report.Body, "Under "+v.armName(arm)+", no group was clearly better or worse off.", v.cite("groups: arm "+arm, "", "No group's effect under %s stands after correction.", arm)))
		}
		for _, m := range atMost(mostOutcomes, outcomes) {
			for _, figure := range v.plotGroups(arm, m, worthPlotting(v.groupsOf(arm, m.Name))) {
				s.Add(report.Figures{figure})
			}
		}
	}
}

func worthPlotting(all []GroupEffect) (shown []GroupEffect) {
	const mostOfAttribute = 6
	for i, g := range all {
		larger, matters := 0, !lab.Trait(g.Attribute)
		for j, other := range all {
			if other.Attribute != g.Attribute {
				continue
			}
			if matters = matters || other.Apart; other.People > g.People || other.People == g.People && j < i {
				larger++
			}
		}
		if matters && larger < mostOfAttribute {
			shown = append(shown, g)
		}
	}
	return shown
}

// plotGroups draws an outcome for some groups, a few attributes to a figure.
func (v *verdict) plotGroups(arm string, m sim.Metric, groups []GroupEffect) (figures report.Figures) {
	const enoughRows = 19
	heading := report.Bar{Group: true} // it also keeps every figure to one range
	for _, g := range groups {
		heading.Low, heading.High = min(heading.Low, g.Low), max(heading.High, g.High)
	}
	title := report.Title(m.Name) + " under " + v.armName(arm)
	figure := report.Figure{Title: title, Note: report.Title(m.Doc) + ": the mean change for each person, and the shares who gain and lose"}
	var bars report.Bars
	var listed strings.Builder
	for i, g := range groups {
		if g.Attribute != g.Group && (i == 0 || groups[i-1].Attribute != g.Attribute) {
			heading.Label = report.Title(g.Attribute)
			bars = append(bars, heading)
			listed.WriteString(" By " + g.Attribute + ":")
		}
		fmt.Fprintf(&listed, " %v;", g)
		bars = append(bars, report.Bar{Label: strings.TrimSuffix(g.Group+": "+g.Meaning, ": "), Value: g.Effect, Low: g.Low, High: g.High, Interval: true, Muted: !g.Finding,
			Text: fmt.Sprintf("%s  ·  %s gain, %s lose", report.Change(m.Unit, g.Effect), report.Portion(g.Winners), report.Portion(g.Losers))})
		if i == len(groups)-1 || len(bars) >= enoughRows && groups[i+1].Attribute != g.Attribute {
			figure.Plot, figure.Ref = bars, v.cite("groups: arm "+arm+", outcome "+m.Name, "", "%s under %s.%s.", report.Title(m.Name), arm, strings.TrimSuffix(listed.String(), ";"))
			figures = append(figures, figure)
			figure, bars = report.Figure{Title: title + ", continued"}, nil
			listed.Reset()
		}
	}
	return figures
}
