package denizen

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

func mindsInWords(o Options) string {
	if len(o.Models) == 0 {
		return "People choose by rules, from their needs, means, personality and beliefs, with no language model."
	}
	return "People think with " + strings.Join(sim.Names(slices.Sorted(maps.Keys(o.Tiers)), func(tier string) string {
		return strings.TrimPrefix(tier+" tier: ", sim.DefaultTier+" tier: ") + strings.Join(o.Tiers[tier], ", then ")
	}), "; ") + "."
}

func (c *chronicle) worldInWords() string {
	w := c.run.origin.World
	zones := ""
	if len(w.Zones) > 0 {
		zones = report.Plural(len(w.Zones), "zone") + " and "
	}
	return fmt.Sprintf("%s, with %sthe systems %s. %s", w.Name, zones, cmp.Or(inWords(w.Systems), "that every world has"), sim.Clip(w.Description, 600))
}

func peopleInWords(file string) string {
	if file == "" {
		return "Made up from the world's own description, not drawn from a census."
	}
	return "Drawn from " + file + "."
}

func (c *chronicle) methods() error {
	ref, v := c.citeRun(), c.last.View()
	facts := report.Table{Columns: []report.Column{{Weight: 1}, {Weight: 5}}}
	facts.Add(ref, "World", c.worldInWords())
	facts.Add(ref, "People", peopleInWords(c.info.Population))
	if d := c.run.Data(); d != nil && d.Notes != nil {
		facts.Add(ref, "Data", strings.Join(d.Notes, " "))
	}
	facts.Add(ref, "Minds", mindsInWords(c.info.Options)+" Memories are recalled by the embedder "+c.info.Embedder+".")
	if mix := c.run.mixAt(v); mix.mixed() {
		audit, err := stored{c.run, c.line, c.info.Tick}.audit(c.ctx)
		if err != nil {
			return err
		}
		text := "At the end, " + mix.String() + "."
		if audit != nil {
			text += " " + audit.String()
		}
		facts.Add(c.Cite(report.Record{Says: text, Command: command("audit", c.run.name)}), "Mix", text)
	}
	facts.Add(ref, "Time", fmt.Sprintf("%s of %s, from %s. In each, people propose actions, and the world's rules carry them out or refuse them.", report.Plural(c.info.Tick, "tick"), c.clock.Span(1), c.clock.Date(0)))
	var changed []string
	standard := c.run.Rules().NewState(0).View()
	for _, s := range c.run.Rules().Settings {
		if value := s.Text(v); value != s.Text(standard) {
			changed = append(changed, s.Key+" = "+sim.Clip(value, 60))
		}
	}
	if changed != nil {
		list := sim.Clip(strings.Join(changed, "; "), 2000)
		facts.Add(c.Cite(report.Record{Says: "Settings at the last tick that differ from their defaults: " + list + ".", Command: c.export("settings", c.info.Tick)}), "Settings", "Other than the defaults: "+list+".")
	}
	facts.Add(ref, "To check", fmt.Sprintf("%s lives the run again from seed %d with no model, and must reach the state hash %s.", command("replay", c.run.name), c.info.Seed, c.end.Hash))
	s := c.Section("Methods and cost", facts)
	c.data(s)
	c.sources(s)

	usage, err := c.run.Usage(c.ctx, store.ByModel)
	if s.Add(report.Heading("Cost")); len(usage) == 0 {
		s.Add(report.Say(report.Body, "This run made no model call of its own, and cost nothing.", c.Cite(report.Record{Says: "No call is stored.", Command: command("usage", c.run.name)})))
		return err
	}
	bill := report.Table{Columns: spendColumns}
	for _, u := range usage {
		addSpend(c.Document, &bill, cmp.Or(u.Key, "interrupted"), u.Spend, command("usage", c.run.name))
	}
	if c.info.Parent != "" {
		s.Add(report.Say(report.Aside, "The past that it shares with "+c.info.Parent+" was billed to that run.", 0))
	}
	s.Add(bill)
	return err
}

// data says what public data the world was made from, and how well its people fit.
func (c *chronicle) data(s *report.Section) {
	const mostRows, mostNotes = 40, 12
	data := c.run.Data()
	if data == nil {
		return
	}
	cite := func(says string) report.Ref {
		return c.Cite(report.Record{Says: says, Command: command("show", c.run.name, "--json"), Where: "under data"})
	}
	files := sim.Clip("Read: "+inWords(sim.Names(data.Files, func(f DataSource) string {
		return fmt.Sprintf("%s (%s, %s)", f.Name, f.Kind, report.Plural(f.Records, "record"))
	})), 1200) + "."
	s.Add(report.Heading("Data"), report.Say(report.Body, files, cite(files)))
	for _, note := range atMost(mostNotes, data.Notes) {
		note = sim.Clip(note, mostQuoteBytes)
		s.Add(report.Say(report.Bullet, note, cite(note)))
	}
	if len(data.Fit) == 0 {
		return
	}
	ref := cite(fmt.Sprintf("The widest gap between a drawn share and its target, over %s: %s.", report.Plural(len(data.Fit), "group"), report.Exact(data.WidestGap)))
	table := report.Table{Columns: columns(4, "Fitted to", "Published", "Drawn")}
	for _, f := range atMost(mostRows, data.Fit) {
		table.Add(ref, report.Title(f.Margin)+": "+f.Group, report.Value(sim.Share, f.Target), report.Value(sim.Share, f.Drawn))
	}
	s.Add(report.Say(report.Aside, fmt.Sprintf("No group's share is more than %.2f points from its published one.", 100*data.WidestGap), ref), table)
}

var spendColumns = columns(2.2, "Model", "Calls", "Tokens read", "Of those, cached", "Tokens written", "Cost")

func addSpend(d *report.Document, bill *report.Table, who string, s Spend, command string) {
	cost := "unknown"
	if s.CostUSD != nil {
		cost = dollars(s.CostUSD)
	}
	ref := d.Cite(report.Record{Command: command, Says: fmt.Sprintf("%s: %d calls; %d tokens in, %d of them cached, and %d out; cost %s.", who, s.ModelCalls, s.Tokens.Input, s.Tokens.Cached, s.Tokens.Output, cost)})
	bill.Add(ref, who, report.Count(s.ModelCalls), report.Count(s.Tokens.Input), report.Count(s.Tokens.Cached), report.Count(s.Tokens.Output), cost)
}
