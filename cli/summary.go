package cli

import (
	"fmt"
	"maps"
	"math"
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
		first, _ := series.Values.Ends()
		if math.IsNaN(first) {
			p.row("  "+words(series.Name), "no result", "", "", "")
			continue
		}
		last := series.Values[len(series.Values)-1]
		p.row("  "+words(series.Name), sparkline(series.Values, 0), measure(series.Unit, first), "→", measure(series.Unit, last))
	}
	p.findings(s.Findings)
	if s.Data != nil {
		p.sources(s.Name, s.Data)
	}
	for _, scenario := range s.Scenarios {
		p.scenario(scenario)
	}
	if len(s.Rumours) > 0 {
		p.line("\nGoing around (denizen rumours %s):", s.Name)
	}
	const latest = 5
	for _, r := range s.Rumours[max(len(s.Rumours)-latest, 0):] {
		p.paragraph("  ", sim.Quote(r.Text)+" Heard by "+plural(r.Heard, "person")+".")
	}
	if len(s.Highlights) > 0 {
		p.line("\nSome of what people did:")
	}
	for _, h := range s.Highlights {
		lead := atTick(h.Tick)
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
