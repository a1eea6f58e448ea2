package denizen

import (
	"fmt"
	"slices"
	"sort"

	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

// widestRumours are the few that most people have heard.
func (c *chronicle) widestRumours(most int) []Rumour {
	rumours := rumoursIn(c.last.View())
	slices.SortStableFunc(rumours, func(a, b Rumour) int { return len(b.Carriers) - len(a.Carriers) })
	return atMost(most, rumours)
}

func (c *chronicle) citeRumour(r Rumour) report.Ref {
	return c.Cite(report.Record{Command: command("rumours", c.run.name, "--all"),
		Says: fmt.Sprintf("Rumour %d, from tick %d, heard by %s: %s", r.ID, r.Planted, report.Plural(len(r.Carriers), "person"), sim.Quote(sim.Clip(r.Text, mostQuoteBytes)))})
}

func (c *chronicle) tellRumour(tone report.Tone, r Rumour) report.Paragraph {
	return report.Say(tone, fmt.Sprintf("A rumour began on %s and reached %s: %s",
		c.clock.Date(r.Planted), report.Plural(len(r.Carriers), "person"), sim.Quote(sim.Clip(r.Text, 160))), c.citeRumour(r))
}

func (c *chronicle) summariseRumours(s *report.Section) {
	for _, r := range c.widestRumours(1) {
		s.Add(c.tellRumour(report.Bullet, r))
	}
}

// rumours plots how each spread, and lists the first who heard it.
func (c *chronicle) rumours() {
	const mostRumours, mostCarriers = 3, 8
	var blocks []report.Block
	for _, r := range c.widestRumours(mostRumours) {
		ref, ticks := c.citeRumour(r), ticksBetween(0, c.info.Tick)
		heard := make([]float64, len(ticks))
		for tick := range heard {
			heard[tick] = float64(sort.Search(len(r.Carriers), func(i int) bool { return r.Carriers[i].Tick > tick }))
		}
		first, names := report.Table{Columns: []report.Column{{Title: "When", Weight: 1}, {Title: "The first to hear", Weight: 1.6}, {Title: "From", Weight: 1}}}, map[sim.Agent]string{}
		for _, carrier := range atMost(mostCarriers, r.Carriers) {
			names[carrier.ID] = report.Name(carrier.Name)
			first.Add(ref, carrier.Date, fmt.Sprintf("%s, %d, %s", names[carrier.ID], carrier.Age, carrier.Profession), names[carrier.From])
		}
		blocks = append(blocks, c.tellRumour(report.Body, r), report.Figures{{Title: "People who had heard it", Ref: ref, Plot: c.lines(sim.Count, ticks, report.Series{Values: heard})}}, first)
	}
	if blocks != nil {
		c.Section("Rumours", blocks...)
	}
}
