package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (a *app) describe() *cobra.Command {
	return &cobra.Command{
		Use: "describe [WORLD]", Short: "Check a world, and list its scenarios, levers, actions, settings and metrics", Args: takes(0, 1),
		Example: `  denizen describe city
  denizen describe harbour.yaml --json`,
		RunE: func(_ *cobra.Command, args []string) error {
			d, err := a.workspace.Describe(append(args, denizen.Worlds()[0])[0])
			if err != nil {
				return err
			}
			return present(a, d, func(p *page) { p.description(d) })
		},
	}
}

func (p *page) description(d denizen.Description) {
	p.line("%s: %s for %s of %s, from %s.", d.Name, headcount(d.Agents), plural(d.Ticks, "tick"), d.Tick, d.Start)
	p.paragraph("", d.Description)
	p.line("")
	for _, list := range []struct {
		title string
		items []string
	}{{"Systems: ", d.Systems}, {"Zones:   ", d.Zones}, {"Beliefs: ", d.Beliefs}, {"Tables:  ", d.Tables}} {
		if len(list.items) > 0 {
			p.paragraph(list.title, strings.Join(list.items, ", "))
		}
	}
	if len(d.Scenarios) > 0 {
		p.line("\nScenarios (--scenario NAME[:LEVER=VALUE,…][@TICK]):")
	}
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
	p.row("  start", "", `when a new run opens, such as "1976-12-24 06:45"`)
	p.row("  year", "", "the same day in another year, 1900 to 2100")
	for _, s := range d.Settings {
		const widestValue = 16 // a longer one would push every line's words off the screen
		if len(s.Value) > widestValue {
			s.Value, s.Doc = "…", s.Doc+"; now "+s.Value
		}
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
