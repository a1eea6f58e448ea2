package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (p *page) summary(s denizen.Summary) {
	p.line("%s: %s at tick %s, %s. Minds: %s.", s.Name, s.Status, progressOf(s.Tick, s.Planned), s.Date, minds(s.Options))
	if s.Parent != "" {
		p.line("Forked from %s at tick %d.", s.Parent, s.ForkedAt)
	}
	p.mix(s.Mix)
	p.line("")
	for _, series := range s.Series {
		first, last := series.Values[0], series.Values[len(series.Values)-1]
		p.row("  "+strings.ReplaceAll(series.Name, "_", " "), sparkline(series.Values), measure(series.Unit, first), "→", measure(series.Unit, last))
	}
	p.findings(s.Findings)
	if s.Data != nil {
		p.sources(s.Name, s.Data)
	}
	for _, scenario := range s.Scenarios {
		p.scenario(scenario)
	}
	if len(s.Highlights) > 0 {
		p.line("\nSome of what people did:")
	}
	for _, h := range s.Highlights {
		lead := fmt.Sprintf("  tick %-3d ", h.Tick)
		if h.Source == "rules" {
			p.paragraph(lead, fmt.Sprintf("%s: %s, as they %s (by rule).", h.Who, h.Did, h.Why))
			continue
		}
		if h.Source == "cohort" {
			p.paragraph(lead, fmt.Sprintf("%s: %s, as they %s.", h.Who, h.Did, h.Why))
			continue
		}
		p.paragraph(lead, h.Who+": "+h.Did)
		p.paragraph(strings.Repeat(" ", len(lead)), sim.Quote(h.Why))
	}
}

func (p *page) scenario(s denizen.ScenarioAccount) {
	when := fmt.Sprintf("from tick %d", s.Start)
	if s.End > 0 {
		when = fmt.Sprintf("ticks %d to %d", s.Start, s.End)
	}
	if !s.Started {
		p.line("\nScenario %s is still to come, %s.", s.Name, when)
		return
	}
	p.line("\nScenario %s, %s%s:", s.Name, when, scope(s.Scope))
	if len(s.Moved) == 0 {
		p.line("  Moved the books: nothing. Only a model's minds can act on what they are told.")
	} else {
		p.paragraph("  Moved the books: ", levers(s.Moved))
	}
	if s.Told != "" {
		p.paragraph("  Only told:       ", sim.Quote(s.Told))
	}
}

func scope(s sim.Scope) string {
	parts := slices.Concat(s.Zones, s.Professions, sim.Names(s.IncomeBands, func(band string) string { return band + " incomes" }))
	if len(parts) == 0 {
		return ""
	}
	return ", for " + strings.Join(parts, ", ")
}

func levers(values map[string]string) string {
	return strings.Join(sim.Names(slices.Sorted(maps.Keys(values)), func(key string) string { return key + "=" + values[key] }), ", ")
}

func (p *page) result(r denizen.Result) {
	tally := func(counts map[string]int) (parts []string) {
		for _, key := range slices.Sorted(maps.Keys(counts)) {
			if counts[key] > 0 {
				parts = append(parts, count(counts[key])+" "+key)
			}
		}
		return parts
	}
	p.line("")
	p.row("  people", count(r.Agents))
	if decisions := tally(r.Decisions); decisions != nil {
		p.row("  decisions", strings.Join(decisions, ", "))
	}
	if actions := tally(r.Actions); actions != nil {
		p.row("  actions", strings.Join(actions, ", "))
	}
	if r.ModelCalls > 0 {
		p.row("  model calls", count(r.ModelCalls)+"; tokens "+tokens(r.Tokens)+"; cost "+cost(r.CostUSD))
	}
	p.row("  state hash", r.StateHash)
}

func (p *page) description(d denizen.Description) {
	p.line("%s: %s for %s of %s, from %s.", d.Name, headcount(d.Agents), plural(d.Ticks, "tick"), d.Tick, d.Start)
	p.paragraph("", d.Description)
	p.line("")
	for _, list := range []struct {
		title string
		items []string
	}{{"Systems: ", d.Systems}, {"Zones:   ", d.Zones}, {"Beliefs: ", d.Beliefs}, {"Tables:  ", d.Tables}} {
		p.paragraph(list.title, strings.Join(list.items, ", "))
	}
	p.line("\nScenarios (--scenario NAME[:LEVER=VALUE,…][@TICK]):")
	for _, s := range d.Scenarios {
		if s.Duration == "" {
			s.Duration = "for good"
		}
		p.row("  "+s.Name, s.Duration, levers(s.Levers)+scope(s.Scope))
	}
	p.line("\nLevers, which scenarios move:")
	for _, s := range d.Levers {
		p.row("  "+s.Key, s.Value, "on "+string(s.Reach), s.Doc+evidence(s))
	}
	p.line("\nWhat people can do:")
	p.verbs(d.Actions)
	p.line("\nWhat you can do (denizen intervene RUN ACTION KEY=VALUE…):")
	p.verbs(d.Operations)
	p.line("\nSettings (--set KEY=VALUE):")
	for _, s := range d.Settings {
		p.row("  "+s.Key, s.Value, s.Doc+evidence(s))
	}
	p.line("\nAttributes of a person, in a world file or a population file:")
	for _, attribute := range d.Attributes {
		p.row("  "+attribute.Name, attribute.Doc)
	}
	p.line("\nMetrics:")
	for _, m := range d.Metrics {
		p.row("  "+m.Name, string(m.Unit), m.Doc)
	}
}

func evidence(s denizen.SettingValue) string {
	switch {
	case s.Choices != nil:
		return " [" + strings.Join(s.Choices, ", ") + "]"
	case s.Plausible == "":
		return ""
	case s.Source == "":
		return " [plausible: " + s.Plausible + "; assumed]"
	}
	return " [plausible: " + s.Plausible + "; " + s.Source + "]"
}

func (p *page) verbs(verbs []*sim.Verb) {
	for _, v := range verbs {
		p.row("  "+v.Name, strings.Join(v.Args.FieldNames(), " "), v.Doc)
	}
}

// headcount is how many a world starts with.
func headcount(people int) string {
	if people == 0 {
		return "an empty start"
	}
	return plural(people, "person")
}
