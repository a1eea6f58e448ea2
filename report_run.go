package denizen

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Report writes the run as far as it has got, from the store alone.
func (r *Run) Report(ctx context.Context, out io.Writer, how Report) error {
	return r.workspace.publish(ctx, out, how, func(d *report.Document) error {
		c, err := r.chronicle(ctx, d)
		if err != nil {
			return err
		}
		c.summary()
		c.measures()
		c.rumours()
		if err := c.lives(); err != nil {
			return err
		}
		return c.methods()
	})
}

// chronicle is a run being written into a document.
type chronicle struct {
	*report.Document
	ctx       context.Context
	run       *Run
	info      Info
	line      store.Lineage
	clock     sim.Clock
	last      *sim.State
	scenarios []ScenarioAccount
	series    []Series
	end       TickMetrics
	turns
}

func (r *Run) chronicle(ctx context.Context, d *report.Document) (_ *chronicle, err error) {
	c := &chronicle{Document: d, ctx: ctx, run: r, clock: r.Rules().World.Clock}
	if c.info, err = r.Info(ctx); err != nil {
		return nil, err
	}
	if c.line, _, err = r.locate(ctx, c.info.Tick); err != nil {
		return nil, err
	}
	if c.scenarios, err = r.Scenarios(ctx); err != nil {
		return nil, err
	}
	c.scenarios = slices.DeleteFunc(c.scenarios, func(s ScenarioAccount) bool { return s.Start > c.info.Tick })
	for _, m := range r.Rules().Metrics {
		c.series = append(c.series, Series{Metric: m})
	}
	if err := r.eachMetrics(ctx, c.line, 0, c.info.Tick, func(m TickMetrics) error {
		for i := range c.series {
			s := &c.series[i]
			s.Values = s.Values.with(m.World, s.Name)
		}
		c.end = m
		return nil
	}); err != nil {
		return nil, err
	}
	c.series = slices.DeleteFunc(c.series, func(s Series) bool { return s.Values.none() })
	loaded, err := r.load(ctx, c.line, c.info.Tick)
	if err != nil {
		return nil, err
	}
	c.last = loaded.state
	return c, c.countTurns()
}

// export spells the command that prints a table, of one tick or Latest.
func (c *chronicle) export(table string, tick int) string {
	if tick == Latest {
		return command("export", c.run.name, table)
	}
	return command("export", c.run.name, table, "--tick", strconv.Itoa(tick))
}

func (s Series) moves() bool {
	lo, hi := s.Values.extremes()
	return report.Value(s.Unit, lo) != report.Value(s.Unit, hi)
}

func (s Series) story() string {
	first, last := s.Values.Ends()
	from, to, verb := report.Value(s.Unit, first), report.Value(s.Unit, last), "rose"
	if from == to {
		return fmt.Sprintf("%s ended where it began, at %s.", report.Title(s.Name), to)
	} else if last < first {
		verb = "fell"
	}
	return fmt.Sprintf("%s %s from %s to %s.", report.Title(s.Name), verb, from, to)
}

func (c *chronicle) citeSeries(s Series) report.Ref {
	first, last := s.Values.Ends()
	lo, hi := s.Values.extremes()
	lastTick := c.info.Tick
	for s.Values[lastTick] != last {
		lastTick--
	}
	r := report.Record{Command: c.export("metrics", Latest), Where: "column " + s.Name, Says: fmt.Sprintf("%s (%s): %s at tick %d and %s at tick %d; lowest %s at tick %d, highest %s at tick %d.",
		report.Title(s.Name), s.Doc, report.Exact(first), slices.Index(s.Values, first), report.Exact(last), lastTick, report.Exact(lo), slices.Index(s.Values, lo), report.Exact(hi), slices.Index(s.Values, hi))}
	if s.Headline {
		r.Claim = s.story()
	}
	return c.Cite(r)
}

// featured lists the headline metrics, and then others that moved.
func (c *chronicle) featured() (chosen []Series) {
	for _, headline := range []bool{true, false} {
		for _, s := range c.series {
			if s.Headline == headline && (headline || s.moves()) {
				chosen = append(chosen, s)
			}
		}
	}
	return chosen
}

// movers puts the headline metrics that changed most, for their size, first. A
// factor has no natural size, and is judged on a scale of at least 1.
func (c *chronicle) movers() []Series {
	moved := func(s Series) float64 {
		first, last := s.Values.Ends()
		size := max(math.Abs(first), math.Abs(last), 1e-9)
		if s.Unit == sim.Factor {
			size = max(size, 1)
		}
		return math.Abs(last-first) / size
	}
	all := c.featured()
	headlines := slices.DeleteFunc(slices.Clone(all), func(s Series) bool { return !s.Headline })
	slices.SortStableFunc(headlines, func(a, b Series) int { return cmp.Compare(moved(b), moved(a)) })
	return append(headlines, all[len(headlines):]...)
}

func (c *chronicle) figures(of []Series) (figures report.Figures) {
	for _, m := range of {
		figures = append(figures, report.Figure{Title: report.Title(m.Name), Note: report.Title(m.Doc), Ref: c.citeSeries(m), Plot: c.lines(m.Unit, ticksBetween(0, c.info.Tick), report.Series{Values: m.Values})})
	}
	return figures
}

func (c *chronicle) citeRun() report.Ref {
	return c.Cite(report.Record{Command: command("show", c.run.name, "--json"), Says: fmt.Sprintf("Run %s of the world %s: seed %d, %s at tick %d (%s), with %s alive and the state hash %s.",
		c.info.Name, c.info.World, c.info.Seed, c.info.Status, c.info.Tick, c.info.Date, report.Plural(int(c.end.World["population"]), "person"), c.end.Hash)})
}

func (c *chronicle) summary() {
	const mostScenarios = 3
	names := slices.Compact(sim.Names(c.scenarios, func(s ScenarioAccount) string { return s.Name }))
	c.Kind, c.Title = "Denizen · Report on one run", report.Title(c.info.World)
	if data := c.run.Data(); data != nil {
		c.Title = cmp.Or(data.Area, c.Title)
	}
	if len(names) > 0 && len(names) <= 3 {
		c.Title += " under " + inWords(names)
	}
	c.Subtitle = fmt.Sprintf("Run %s · %s to %s", report.Name(c.info.Name), c.clock.Date(0), c.info.Date)
	lead := fmt.Sprintf("This run follows %s through %s of %s.", report.Plural(int(c.end.World["population"]), "person"), report.Plural(c.info.Tick, "step"), c.clock.Span(1))
	if c.info.Parent != "" {
		lead += fmt.Sprintf(" It branched from %s on %s.", c.info.Parent, c.clock.Date(c.info.ForkedAt))
	}
	if c.info.Status != Done {
		lead += fmt.Sprintf(" It is %s, short of its planned end.", c.info.Status)
	}
	s := c.Section("Summary", report.Say(report.Body, lead, c.citeRun()))
	c.study(s)
	var tiles report.Tiles
	moved := c.movers()
	for _, m := range atMost(6, moved) {
		first, last := m.Values.Ends()
		tiles = append(tiles, report.Tile{Label: report.Title(m.Name), Value: report.Value(m.Unit, last), Ref: c.citeSeries(m),
			Details: []string{fmt.Sprintf("%s, from %s at first", report.Change(m.Unit, last-first), report.Value(m.Unit, first))}})
		if first == last {
			tiles[len(tiles)-1].Details = []string{"as at first"}
		}
	}
	s.Add(tiles, c.figures(atMost(2, moved)), report.Heading("What happened"))
	for _, scenario := range atMost(mostScenarios, c.scenarios) {
		s.Add(report.Say(report.Bullet, c.tellScenario(scenario), c.citeScenario(scenario)))
	}
	if len(c.scenarios) == 0 {
		s.Add(report.Say(report.Bullet, "No scenario was applied.", 0))
	} else if len(c.scenarios) > mostScenarios {
		s.Add(report.Say(report.Bullet, "Later scenarios are in the timeline.", 0))
	}
	c.summariseRumours(s)
	c.summariseTurns(s)
	s.Add(report.Say(report.Bullet, "One run cannot tell an effect from chance. To judge a policy, compare it with a baseline over many replicates.", 0), simulatedPeople)
}

// study sets the run's results beside the published ones.
func (c *chronicle) study(s *report.Section) {
	f := c.run.findings(c.end.World)
	if f.Question != "" {
		s.Add(report.Heading(f.Question))
	}
	for _, item := range f.Items {
		found := report.Tile{Label: "This run", Value: "No result", Meaning: report.Title(item.Doc)}
		if item.Value != nil {
			if found.Value = report.Value(item.Unit, *item.Value); item.Margin != nil {
				found.Details = []string{"95% interval " + report.Value(item.Unit, *item.Value-*item.Margin) + " to " + report.Value(item.Unit, *item.Value+*item.Margin)}
			}
		}
		published := report.Value(item.Unit, item.Published)
		found.Ref = c.Cite(report.Record{Command: command("show", c.run.name, "--json"), Where: "under findings",
			Says: fmt.Sprintf("%s at tick %d: %s. Published: %s (%s).", report.Title(item.Metric), c.info.Tick, found.Value, published, item.Source)})
		s.Add(report.Tiles{found, {Label: "Published", Value: published, Meaning: item.Source, Ref: found.Ref}})
	}
	if f.Errors > 0 {
		s.Add(report.Say(report.Body, fmt.Sprintf("The study's expressions failed %s, so trust none of this.", report.Plural(f.Errors, "time")), 0))
	}
}

func (c *chronicle) tellScenario(s ScenarioAccount) string {
	text := fmt.Sprintf("The scenario %s began on %s", s.Name, c.clock.Date(s.Start))
	if s.End > 0 && s.End < c.info.Tick {
		text += " and lasted until " + c.clock.Date(s.End)
	}
	return text + ". " + leversInWords(c.run.Rules(), s.Moved, report.Words)
}

// withUnit gives a setting's value the sign that a user may leave out.
func withUnit(rules *sim.Rules, key, value string) string {
	setting, unknown := rules.Setting(key)
	if _, err := strconv.ParseFloat(value, 64); unknown != nil || err != nil {
		return value
	}
	switch setting.Unit {
	case sim.Percentage:
		return value + "%"
	case sim.Dollars:
		return strings.Replace("$"+value, "$-", "-$", 1)
	}
	return value
}

func leversInWords(rules *sim.Rules, levers map[string]string, name func(key string) string) string {
	if len(levers) == 0 {
		return "It changed no rule; people were only told of it."
	}
	return "It set " + inWords(sim.Names(slices.Sorted(maps.Keys(levers)), func(key string) string { return name(key) + " to " + withUnit(rules, key, levers[key]) })) + "."
}

func (c *chronicle) citeScenario(s ScenarioAccount) report.Ref {
	return c.Cite(report.Record{
		Says:    fmt.Sprintf("From tick %d. %s Scope: %s. People were told: %s", s.Start, c.tellScenario(s), scopeInWords(s.Scope), sim.Quote(s.Told)),
		Claim:   fmt.Sprintf("The scenario %s began on %s.", s.Name, c.clock.Date(s.Start)),
		Command: command("show", c.run.name, "--json"), Where: "under scenarios",
	})
}

func scopeInWords(s sim.Scope) string {
	return cmp.Or(inWords(slices.Concat(s.Zones, s.Professions, sim.Names(s.IncomeBands, func(band string) string { return band + " incomes" }))), "everyone")
}

// lines is a plot over some ticks, shaded where a scenario was in force.
func (c *chronicle) lines(unit sim.Unit, ticks []int, series ...report.Series) report.Lines {
	l := report.Lines{Unit: unit, Ticks: ticks, Date: c.clock.Date, Series: series}
	for _, s := range c.scenarios {
		l.Shaded = append(l.Shaded, [2]int{s.Start, cmp.Or(s.End, c.info.Tick)})
	}
	return l
}

func ticksBetween(from, to int) (ticks []int) {
	for tick := from; tick <= to; tick++ {
		ticks = append(ticks, tick)
	}
	return ticks
}

func (c *chronicle) measures() {
	const mostCharts = 8
	s := c.Section("How the measures moved")
	if len(c.scenarios) > 0 {
		s.Add(report.Say(report.Aside, "Shading marks when a scenario was in force.", 0))
	}
	table := report.Table{Columns: columns(2.4, "Measure", "Start", "End", "Change", "Lowest", "Highest")}
	for _, m := range c.featured() {
		first, last := m.Values.Ends()
		lo, hi := m.Values.extremes()
		table.Add(c.citeSeries(m), report.Title(m.Name), report.Value(m.Unit, first), report.Value(m.Unit, last), report.Change(m.Unit, last-first),
			report.Value(m.Unit, lo), report.Value(m.Unit, hi))
	}
	moving := slices.DeleteFunc(c.movers(), func(m Series) bool { lo, hi := m.Values.extremes(); return lo == hi })
	s.Add(c.figures(atMost(mostCharts, moving)), report.Heading("The headline measures, and every other that moved"), table)
	c.zones(s)
}

// columns are one of words, some times as wide as the columns of numbers after it.
func columns(weight float64, titles ...string) []report.Column {
	all := []report.Column{{Title: titles[0], Weight: weight}}
	for _, title := range titles[1:] {
		all = append(all, report.Column{Title: title, Weight: 1, Right: true})
	}
	return all
}

func (c *chronicle) zones(s *report.Section) {
	const mostZones, mostMetrics = 20, 5
	zones := c.run.Rules().World.ZoneNames()
	if len(zones) < 2 {
		return
	}
	slices.SortStableFunc(zones, func(a, b string) int { return cmp.Compare(c.end.Zones[b]["population"], c.end.Zones[a]["population"]) })
	metrics := []sim.Metric{{Name: "population", Unit: sim.Count}}
	for _, m := range c.run.Rules().Metrics {
		if _, byZone := c.end.Zones[zones[0]][m.Name]; byZone && m.Headline && len(metrics) < mostMetrics {
			metrics = append(metrics, m)
		}
	}
	table := report.Table{Columns: columns(1.5, append([]string{"Zone"}, sim.Names(metrics, func(m sim.Metric) string { return report.Title(m.Name) })...)...)}
	for _, zone := range atMost(mostZones, zones) {
		values := c.end.Zones[zone]
		exact := sim.Names(metrics, func(m sim.Metric) string { return m.Name + " " + report.Exact(values[m.Name]) })
		ref := c.Cite(report.Record{Says: report.Name(zone) + ": " + strings.Join(exact, ", ") + ".", Command: c.export("zone_metrics", c.info.Tick), Where: "zone " + zone})
		table.Add(ref, append([]string{zone}, sim.Names(metrics, func(m sim.Metric) string { return report.Value(m.Unit, values[m.Name]) })...)...)
	}
	title := "By zone, at the end"
	if len(zones) > mostZones {
		title = "The most populous zones, at the end"
	}
	s.Add(report.Heading(title), table)
}

// lives adds the sections on what people did, felt and said.
func (c *chronicle) lives() error {
	c.actions()
	if err := cmp.Or(c.spirits(), c.timeline(), c.ties()); err != nil {
		return err
	}
	return c.voices()
}
