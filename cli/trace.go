package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (a *app) trace() *cobra.Command {
	var in denizen.Inquiry
	c := &cobra.Command{
		Use: "trace RUN METRIC", Short: "Go from a change in a metric to the events, decisions and memories behind it", Args: takes(2, 2),
		Example: `  denizen trace city-1 unemployment_rate                 its largest rise or fall
  denizen trace city-1 sentiment --from 4 --to 8 --zone Downtown
  denizen trace city-1 gdp --follow "lost my job" --people 5`,
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, args []string) error {
			in.Metric = args[0]
			t, err := run.Trace(ctx, in)
			if err != nil {
				return err
			}
			return present(a, t, func(p *page) { p.trace(t) })
		}),
	}
	f := c.Flags()
	tickFlag(f, "from", &in.From, "trace from tick `T` (default: where the largest rise or fall began)")
	tickFlag(f, "to", &in.To, "trace to tick `T`")
	f.StringVar(&in.Zone, "zone", "", "trace the metric of one `ZONE`")
	f.StringVar(&in.Follow, "follow", "", "follow the people of the lead that has these `WORDS`")
	f.StringVar(&in.Agent, "agent", "", "follow one person, by `NAME` or id")
	f.IntVar(&in.People, "people", 0, "follow `N` people (default 3)")
	return c
}

func (p *page) trace(t denizen.Trace) {
	p.line("%s%s went from %s at tick %d (%s) to %s at tick %d (%s).", t.Metric.Name, strings.TrimSuffix(" in "+t.Zone, " in "),
		measure(t.Metric.Unit, t.From.Value), t.From.Tick, t.From.Date, measure(t.Metric.Unit, t.To.Value), t.To.Tick, t.To.Date)
	p.line("  %s  over the whole run", sparkline(t.Values, 0))
	if len(t.Scenarios)+len(t.Interventions) > 0 {
		p.line("\nIn force or done in these ticks:")
	}
	for _, s := range t.Scenarios {
		levers := sim.Names(slices.Sorted(maps.Keys(s.Moved)), func(key string) string { return ", " + key + "=" + s.Moved[key] })
		p.paragraph("  ", fmt.Sprintf("the scenario %s, from tick %d%s", s.Name, s.Start, strings.Join(levers, "")))
	}
	for _, e := range t.Interventions {
		p.paragraph("  ", fmt.Sprintf("the operator's %s, at tick %d", e.Text, e.Tick))
	}
	p.line("")
	if m := t.Movers; m == nil {
		p.line("The world does not say what this metric counts of each person, so the change is put down to nobody.")
	} else {
		main := "those " + count(m.Main)
		if m.Main < m.With {
			main = "the " + count(m.Main) + " who moved furthest"
		}
		p.paragraph("", fmt.Sprintf("It counts %s. %s moved as it did, and %s the other way. The main movers are %s.",
			counted(m.Basis), plural(m.With, "person"), count(m.Against), main))
	}
	p.leads(t)
	if len(t.Cases) > 0 {
		p.line("\nFollowing %s.", t.Followed)
	}
	for _, c := range t.Cases {
		p.traceCase(c)
	}
	p.line("")
	p.paragraph("", "A lead went with the change, and may be its cause, its effect or chance. A recalled memory was in the prompt, "+
		"which does not show that it swayed the model. To test a cause, use denizen compare.")
}

func counted(b sim.Basis) string {
	switch {
	case b.Action != "":
		return "people who chose to " + b.Action + " in the tick"
	case b.Value != "":
		return "people whose " + b.Attribute + " is " + b.Value
	}
	return "each person's " + b.Attribute
}

func (p *page) leads(t denizen.Trace) {
	const most, width = 8, 56
	for i, l := range t.Leads[:min(len(t.Leads), most)] {
		heads, cells := []string{"  LEAD", "", "TIMES"}, []string{"  " + l.Kind, sim.Clip(l.Name, width), count(l.Count)}
		if l.Before != nil {
			heads, cells = append(heads, "IN AS LONG BEFORE"), append(cells, count(*l.Before))
		}
		if m := t.Movers; m != nil && m.Main > 0 {
			heads = append(heads, "MAIN MOVERS", "OTHERS")
			cells = append(cells, shareOf(float64(l.Movers)/float64(m.Main)), shareOf(float64(l.Others)/float64(max(m.Others, 1))))
		}
		if i == 0 {
			p.line("")
			p.row(heads...)
		}
		p.row(cells...)
	}
}

func (p *page) traceCase(c denizen.Case) {
	p.line("\n%s (id %d, mind: %s)%s", c.Who, c.Agent, c.Mind, strings.TrimSuffix(": "+c.Change, ": "))
	const indent = "           "
	for _, step := range c.Steps {
		lead := atTick(step.Tick)
		if step.Befell != nil {
			p.tracedMemory(lead, "", step.Befell)
			continue
		}
		p.paragraph(lead, "Decided: "+decided(step.Decision))
		for _, m := range step.Decision.Recalled {
			p.tracedMemory(indent+"  ", fmt.Sprintf("recalled, from tick %d: ", m.Tick), m)
		}
	}
	if c.LeftOut > 0 {
		p.line("%sand %s", indent, plural(c.LeftOut, "slighter step"))
	} else if len(c.Steps) == 0 {
		p.line("  The record has no decision or event of theirs in these ticks.")
	}
}

func decided(d *denizen.TracedDecision) string {
	did := d.Did
	if d.Outcome != "" && d.Outcome != "executed" && !strings.Contains(did, d.Outcome) {
		did += " [" + d.Outcome + "]"
	}
	switch d.Source {
	case "failed":
		return "nothing; the decision failed: " + d.Why
	case "rules":
		return did + strings.TrimSuffix(", as they "+d.Why, ", as they ") + " (by rule)"
	case "cohort":
		return did + ", as they " + d.Why
	}
	return did + ", thinking " + sim.Quote(d.Why)
}

func (p *page) tracedMemory(lead, opening string, m *denizen.TracedMemory) {
	o, indent := m.Origin, strings.Repeat(" ", len(lead)+2)
	from := map[string]string{
		"mechanics": "the world's mechanics", "scenario": "the scenario " + o.Name, "operator": "the operator's " + o.Name,
		"action": o.Who + "'s " + o.Name, "turn": "their own account of a turn", "dialogue": "a dialogue with " + o.Who,
		"reflection": "a reflection", "job": "a system's thinking",
	}[o.Kind]
	p.paragraph(lead, opening+m.Text+" ← "+from)
	if o.Decision != nil {
		p.paragraph(indent, o.Who+" decided: "+decided(o.Decision))
	}
	for _, line := range o.Dialogue {
		if !strings.Contains(m.Text, sim.Quote(line.Text)) {
			p.paragraph(indent, line.Speaker+": "+sim.Quote(line.Text))
		}
	}
	for _, cited := range o.Cites {
		p.tracedMemory(indent, fmt.Sprintf("citing, from tick %d: ", cited.Tick), cited)
	}
}
