package denizen

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

// spirits plots mood and energy at evenly spaced ticks: fewer in a large world,
// where each takes long to open.
func (c *chronicle) spirits() error {
	const mostFollowed, peopleOpened = 4, 1_000_000
	people := c.run.Rules().People
	steps := min(c.info.Tick, sim.Clamp(peopleOpened/max(int(people.Len(c.last.View())), 1), 4, 30))
	followed := atMost(mostFollowed, c.speakers())
	levels := []struct {
		name, scale string
		column      sim.Column[sim.Agent, sim.Level]
		all         report.Series
		each        []report.Series
	}{{name: "mood", scale: "From −1 to 1", column: people.Mood}, {name: "energy", scale: "From 0 to 1", column: people.Energy}}
	for i := range levels {
		for _, t := range followed {
			levels[i].each = append(levels[i].each, report.Series{Name: c.name(t.Agent)})
		}
	}
	var ticks []int
	for step := range steps + 1 {
		tick := c.info.Tick * step / max(steps, 1)
		v, err := c.run.At(c.ctx, tick)
		if err != nil {
			return err
		}
		ticks = append(ticks, tick)
		for i := range levels {
			l := &levels[i]
			mean, low, high := spreadOf(v, l.column)
			l.all.Values, l.all.Low, l.all.High = append(l.all.Values, mean), append(l.all.Low, low), append(l.all.High, high)
			for j, t := range followed {
				l.each[j].Values = append(l.each[j].Values, l.column.Get(v, t.Agent).Float())
			}
		}
	}
	var everyone, some report.Figures
	for _, l := range levels {
		cite := func(says, where string) report.Ref {
			return c.Cite(report.Record{Says: fmt.Sprintf("%s at %s from 0 to %d. %s", report.Title(l.name), report.Plural(len(ticks), "tick"), c.info.Tick, says),
				Command: c.export("agents", c.info.Tick), Where: "and at earlier ticks; column " + l.name + ", " + where})
		}
		at := func(i int) string {
			return fmt.Sprintf("%.3f (%.3f to %.3f)", l.all.Values[i], l.all.Low[i], l.all.High[i])
		}
		everyone = append(everyone, report.Figure{
			Title: report.Title(l.name), Note: l.scale + ": the mean, and the middle 80% of people", Plot: c.lines(sim.Factor, ticks, l.all),
			Ref: cite("Mean (10th to 90th percentile): first "+at(0)+", last "+at(steps)+".", "of the living"),
		})
		if len(followed) > 0 {
			ends := sim.Names(l.each, func(s report.Series) string {
				return fmt.Sprintf("%s: first %v, last %v.", s.Name, s.Values[0], s.Values[steps])
			})
			some = append(some, report.Figure{
				Title: report.Title(l.name) + " of some who appear under Voices", Plot: c.lines(sim.Factor, ticks, l.each...),
				Ref: cite(strings.Join(ends, " "), "ids "+inWords(sim.Names(followed, func(t turn) string { return fmt.Sprint(t.Agent) }))),
			})
		}
	}
	c.Section("Mood and energy", append(everyone, some...))
	return nil
}

// spreadOf gives a level's mean among the living, and its 10th and 90th percentiles.
func spreadOf(v sim.View, column sim.Column[sim.Agent, sim.Level]) (mean, low, high float64) {
	var levels []sim.Level
	for a := range v.Living() {
		levels, mean = append(levels, column.Get(v, a)), mean+column.Get(v, a).Float()
	}
	if slices.Sort(levels); levels == nil {
		return 0, 0, 0
	}
	return mean / float64(len(levels)), levels[len(levels)/10].Float(), levels[len(levels)*9/10].Float()
}

type moment struct {
	tick   int
	text   string
	record report.Record
}

// timeline lists what the operator and the world did, the first of each other kind
// of event, and the sharpest move of each headline metric.
func (c *chronicle) timeline() error {
	const mostMoments = 30
	var moments []moment
	kinds, firsts, v, unlisted := counts{}, map[string]sim.Event{}, c.last.View(), 0
	if err := c.run.eachLog(c.ctx, c.line, c.last, sim.EventsLog, 0, c.info.Tick, func(tick int) error {
		for _, e := range v.Events(math.MaxInt) {
			switch e.Tick = tick; {
			case e.Action == sim.ScenarioAction: // it has an event of its own
			case e.Agent == sim.Nobody && len(moments) == mostMoments:
				unlisted++
			case e.Agent == sim.Nobody:
				moments = append(moments, c.event(e, ""))
			case e.Kind != sim.ActionExecuted && e.Kind != sim.ActionRefused:
				if kinds[e.Kind]++; kinds[e.Kind] == 1 {
					firsts[e.Kind] = e
				}
			}
		}
		return nil
	}); err != nil {
		return err
	}
	for _, kind := range atMost(mostMoments/3, kinds.ranked()) {
		moments = append(moments, c.event(firsts[kind], fmt.Sprintf(" (the first of %s)", report.Count(kinds[kind]))))
	}
	if c.info.Parent != "" {
		text := fmt.Sprintf("This run branched from %s.", c.info.Parent)
		moments = append(moments, moment{c.info.ForkedAt, text, report.Record{Says: text, Command: "denizen runs"}})
	}
	for _, s := range c.series {
		if at := s.sharpestTick(); s.Headline && s.moves() && at > 0 {
			moments = append(moments, c.move(s, at))
		}
	}
	if moments == nil {
		return nil
	}
	slices.SortStableFunc(moments, func(a, b moment) int { return a.tick - b.tick })
	table := report.Table{Columns: []report.Column{{Title: "When", Weight: 1.2}, {Title: "What", Weight: 4.5}}}
	for _, m := range moments {
		table.Add(c.Cite(m.record), c.clock.Date(m.tick), m.text)
	}
	if s := c.Section("Timeline", table); unlisted > 0 {
		text := fmt.Sprintf("Later events of the world and its operator, which are not listed: %d.", unlisted)
		s.Add(report.Say(report.Body, text, c.Cite(report.Record{Says: text, Command: c.export("events", Latest), Where: "with no agent"})))
	}
	return nil
}

func (c *chronicle) event(e sim.Event, more string) moment {
	what := report.Title(e.Kind)
	if e.Agent != sim.Nobody {
		what += ", " + c.name(e.Agent)
	} else if e.Kind == sim.ActionExecuted {
		what = "The operator stepped in"
	}
	text := strings.TrimSuffix(what+more+": "+sim.Clip(e.Text, 240), ": ")
	return moment{e.Tick, text, report.Record{Says: fmt.Sprintf("Tick %d. %s", e.Tick, text), Command: c.export("events", e.Tick), Where: "kind " + e.Kind}}
}

// sharpestTick is 0 if no two ticks in a row have results that differ.
func (s Series) sharpestTick() (at int) {
	largest := 0.0
	for tick := 1; tick < len(s.Values); tick++ {
		if step := math.Abs(s.Values[tick] - s.Values[tick-1]); step > largest {
			at, largest = tick, step
		}
	}
	return at
}

func (c *chronicle) move(s Series, at int) moment {
	return moment{at, fmt.Sprintf("%s made its sharpest move: %s, to %s.", report.Title(s.Name), report.Change(s.Unit, s.Values[at]-s.Values[at-1]), report.Value(s.Unit, s.Values[at])), report.Record{
		Says:    fmt.Sprintf("%s: %s at tick %d and %s at tick %d.", report.Title(s.Name), report.Exact(s.Values[at-1]), at-1, report.Exact(s.Values[at]), at),
		Command: c.export("metrics", Latest), Where: "column " + s.Name,
	}}
}

// tieTally compares the ties of one kind at a run's two ends.
type tieTally struct{ before, after, formed, lost, strengthBefore, strengthAfter int }

// grown is a tie, and how strong it was at the start.
type grown struct {
	sim.Tie
	agent sim.Agent
	was   sim.Level
}

func compareTies(ties sim.Ties, first, last sim.View) (byKind map[string]tieTally, most []grown) {
	const mostNamed = 4
	byKind, people, old := map[string]tieTally{}, &last.Rules().People, []sim.Tie(nil)
	for a := range people.Len(last) {
		old = old[:0]
		if a < people.Len(first) {
			old = slices.DeleteFunc(slices.AppendSeq(old, ties.Of(first, a)), func(t sim.Tie) bool { return t.Other < a })
		}
		for _, tie := range old {
			t := byKind[tie.Kind]
			t.before, t.lost, t.strengthBefore = t.before+1, t.lost+1, t.strengthBefore+int(tie.Strength)
			byKind[tie.Kind] = t
		}
		for tie := range ties.Of(last, a) {
			if tie.Other < a {
				continue
			}
			t, g := byKind[tie.Kind], grown{Tie: tie, agent: a}
			i := slices.IndexFunc(old, func(o sim.Tie) bool { return o.Other == tie.Other })
			if i >= 0 {
				g.was = old[i].Strength
			}
			if t.after, t.strengthAfter = t.after+1, t.strengthAfter+int(tie.Strength); i >= 0 && old[i].Kind == tie.Kind {
				t.lost--
			} else {
				t.formed++
			}
			byKind[tie.Kind] = t
			if at, _ := slices.BinarySearchFunc(most, g, func(o, g grown) int { return cmp.Or(cmp.Compare(g.Strength-g.was, o.Strength-o.was), -1) }); at < mostNamed && g.Strength > g.was {
				most = atMost(mostNamed, slices.Insert(most, at, g))
			}
		}
	}
	return byKind, most
}

func (c *chronicle) ties() error {
	const mostKinds = 20
	ties, has := sim.Service[sim.Ties](c.run.Rules())
	if !has {
		return nil
	}
	first, err := c.run.At(c.ctx, 0)
	if err != nil {
		return err
	}
	byKind, most := compareTies(ties, first, c.last.View())
	if len(byKind) == 0 {
		return nil
	}
	cite := func(says, where string) report.Ref {
		return c.Cite(report.Record{Says: says, Command: c.export("relationships", c.info.Tick), Where: "against --tick 0; " + where})
	}
	mean := func(sum, n int) string {
		if n == 0 {
			return "none"
		}
		return report.Value(sim.Factor, float64(sum)/float64(n*int(sim.Full)))
	}
	table := report.Table{Columns: columns(1.4, "Kind of tie", "At the start", "Gained", "Lost", "At the end", "Strength then", "Strength now")}
	for _, kind := range atMost(mostKinds, slices.Sorted(maps.Keys(byKind))) {
		t := byKind[kind]
		then, now := mean(t.strengthBefore, t.before), mean(t.strengthAfter, t.after)
		table.Add(cite(fmt.Sprintf("Ties of kind %s: %d at the start, mean strength %s; %d at the end, mean strength %s; %d only at the end, %d only at the start.", kind, t.before, then, t.after, now, t.formed, t.lost), "kind "+kind),
			report.Title(kind), report.Count(t.before), report.Count(t.formed), report.Count(t.lost), report.Count(t.after), then, now)
	}
	s := c.Section("How ties changed", report.Say(report.Aside, "A tie's strength runs from 0 to 1. It grows with contact and fades without.", 0), table)
	if most == nil {
		return nil
	}
	closer := report.Table{Columns: columns(3.5, "Who grew closest", "Tie", "Strength then", "Strength now")}
	for _, g := range most {
		pair := c.name(g.agent) + " and " + c.name(g.Other)
		closer.Add(cite(fmt.Sprintf("%s, %s: strength %v, then %v.", pair, g.Kind, g.was.Float(), g.Strength.Float()), fmt.Sprintf("agent %d, other %d", g.agent, g.Other)),
			pair, g.Kind, report.Value(sim.Factor, g.was.Float()), report.Value(sim.Factor, g.Strength.Float()))
	}
	s.Add(closer)
	return nil
}
