package denizen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

func (v *verdict) groupsOf(arm, outcome string) []GroupEffect {
	return slices.DeleteFunc(slices.Clone(v.Groups), func(g GroupEffect) bool { return g.Arm != arm || g.Outcome != outcome })
}

// telling lists the outcomes in which an arm has findings for some group, those with most first.
func (v *verdict) telling(arm string) []sim.Metric {
	findings := counts{}
	for _, g := range v.Groups {
		if g.Arm == arm && g.Finding {
			findings[g.Outcome]++
		}
	}
	outcomes := slices.DeleteFunc(slices.Clone(v.Outcomes), func(m sim.Metric) bool { return findings[m.Name] == 0 })
	slices.SortStableFunc(outcomes, func(a, b sim.Metric) int { return findings[b.Name] - findings[a.Name] })
	return outcomes
}

func (g GroupEffect) String() string {
	return fmt.Sprintf("%s, %.0f people: %.4g (%.4g to %.4g), %.0f%% gain, %.0f%% lose", report.Name(g.Group), g.People, g.Effect, g.Low, g.High, 100*g.Winners, 100*g.Losers)
}

// extremes names the groups that an arm moved most, either way.
func (v *verdict) extremes(s *report.Section, arm string) {
	for _, m := range atMost(1, v.telling(arm)) {
		found := slices.DeleteFunc(v.groupsOf(arm, m.Name), func(g GroupEffect) bool { return !g.Finding })
		slices.SortStableFunc(found, func(a, b GroupEffect) int { return cmp.Compare(a.Effect, b.Effect) })
		p := report.Paragraph{Tone: report.Bullet}
		tell := func(verb string, g GroupEffect) {
			text := fmt.Sprintf("The largest clear %s in %s was for %s “%s”: %s.", verb, report.Words(m.Name), g.Attribute, report.Name(g.Group), report.Change(m.Unit, g.Effect))
			p.Spans = append(p.Spans, report.Span{Text: text, Ref: v.cite("groups: arm "+arm+", outcome "+m.Name, "", "%s (%s) under %s: %v.", report.Title(m.Name), m.Doc, arm, g)}, report.Span{Text: " "})
		}
		if most := found[len(found)-1]; most.Effect > 0 {
			tell("gain", most)
		}
		if found[0].Effect < 0 {
			tell("loss", found[0])
		}
		s.Add(p)
	}
}

func (v *verdict) groups() {
	const mostOutcomes = 2
	if len(v.Groups) == 0 {
		return
	}
	s := v.doc.Section("Winners and losers", report.Say(report.Aside, "Each person at the end, against their own self in the baseline, grouped as they were before the change. Lines are 95% intervals; grey ones are not findings. Only the largest groups of each kind are shown.", 0))
	for _, arm := range v.ArmNames {
		outcomes := v.telling(arm)
		if len(outcomes) == 0 {
			s.Add(report.Say(report.Body, "Under "+arm+", no group was clearly better or worse off.", v.cite("groups: arm "+arm, "", "No group's effect under %s stands after correction.", arm)))
		}
		for _, m := range atMost(mostOutcomes, outcomes) {
			v.plotGroups(s, arm, m)
		}
	}
}

// plotGroups draws an outcome for the largest groups of each attribute, a few attributes to a figure.
func (v *verdict) plotGroups(s *report.Section, arm string, m sim.Metric) {
	const mostOfAttribute, enoughRows = 6, 19
	all := v.groupsOf(arm, m.Name)
	var shown []GroupEffect
	heading := report.Bar{Group: true} // it also keeps every figure to one range
	for i, g := range all {
		larger := 0
		for j, other := range all {
			if other.Attribute == g.Attribute && (other.People > g.People || other.People == g.People && j < i) {
				larger++
			}
		}
		if larger < mostOfAttribute {
			shown, heading.Low, heading.High = append(shown, g), min(heading.Low, g.Low), max(heading.High, g.High)
		}
	}
	figure := report.Figure{Title: report.Title(m.Name) + " under " + arm, Note: report.Title(m.Doc)}
	var bars report.Bars
	var listed strings.Builder
	for i, g := range shown {
		if g.Attribute != g.Group && (i == 0 || shown[i-1].Attribute != g.Attribute) {
			heading.Label = report.Title(g.Attribute)
			bars = append(bars, heading)
			listed.WriteString(" By " + g.Attribute + ":")
		}
		fmt.Fprintf(&listed, " %v;", g)
		bars = append(bars, report.Bar{Label: g.Group, Value: g.Effect, Low: g.Low, High: g.High, Interval: true, Muted: !g.Finding,
			Text: fmt.Sprintf("%s  ·  %.0f%% gain, %.0f%% lose", report.Change(m.Unit, g.Effect), 100*g.Winners, 100*g.Losers)})
		if i == len(shown)-1 || len(bars) >= enoughRows && shown[i+1].Attribute != g.Attribute {
			figure.Plot, figure.Ref = bars, v.cite("groups: arm "+arm+", outcome "+m.Name, "", "%s under %s.%s.", report.Title(m.Name), arm, strings.TrimSuffix(listed.String(), ";"))
			s.Add(report.Figures{figure})
			figure, bars = report.Figure{Title: report.Title(m.Name) + " under " + arm + ", continued"}, nil
			listed.Reset()
		}
	}
}
