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
	return fmt.Sprintf("%s %s, %.0f people: %s, with %.1f%% better off and %.1f%% worse", g.Attribute, report.Name(g.Group), g.People, g.exact(), 100*g.Winners, 100*g.Losers)
}

// extremes names the groups that an arm moved most, either way.
func (v *verdict) extremes(s *report.Section, arm string) {
	for _, m := range atMost(2/len(v.ArmNames), v.telling(arm)) {
		found := slices.DeleteFunc(v.groupsOf(arm, m.Name), func(g GroupEffect) bool { return !g.Finding })
		slices.SortStableFunc(found, func(a, b GroupEffect) int { return cmp.Compare(a.Effect, b.Effect) })
		p := report.Paragraph{Tone: report.Bullet}
		tell := func(verb string, g GroupEffect) {
			text := fmt.Sprintf("%s %s most for the group %s (%s): %s.", report.Title(m.Name), verb, report.Name(g.Group), g.Attribute, report.Change(m.Unit, g.Effect))
			p.Spans = append(p.Spans, report.Span{Text: text, Ref: v.cite("groups: arm "+arm+", outcome "+m.Name, "", "%s (%s) under %s: %v.", report.Title(m.Name), m.Doc, arm, g)}, report.Span{Text: " "})
		}
		if most := found[len(found)-1]; most.Effect > 0 {
			tell("rose", most)
		}
		if found[0].Effect < 0 {
			tell("fell", found[0])
		}
		s.Add(p)
	}
}

func (v *verdict) groups() {
	const mostOutcomes, mostOfAttribute, mostRows = 2, 6, 46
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
			all := v.groupsOf(arm, m.Name)
			var bars report.Bars
			var listed []string
			attribute := ""
			for i, g := range all {
				larger := 0
				for j, other := range all {
					if other.Attribute == g.Attribute && (other.People > g.People || other.People == g.People && j < i) {
						larger++
					}
				}
				if larger >= mostOfAttribute || len(bars) >= mostRows {
					continue
				} else if g.Attribute != attribute {
					attribute, bars = g.Attribute, append(bars, report.Bar{Label: report.Title(g.Attribute), Group: true})
				}
				listed = append(listed, g.String())
				bars = append(bars, report.Bar{Label: g.Group, Value: g.Effect, Low: g.Low, High: g.High, Interval: true, Muted: !g.Finding,
					Text: fmt.Sprintf("%s  ·  %.0f%% gain, %.0f%% lose", report.Change(m.Unit, g.Effect), 100*g.Winners, 100*g.Losers)})
			}
			s.Add(report.Figures{{Title: report.Title(m.Name) + " under " + arm, Note: report.Title(m.Doc), Plot: bars,
				Ref: v.cite("groups: arm "+arm+", outcome "+m.Name, "", "%s under %s: %s.", report.Title(m.Name), arm, strings.Join(listed, "; "))}})
		}
	}
}
