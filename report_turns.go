package denizen

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

// turns is what one reading of a run's decisions finds.
type turns struct {
	byAction, byOutcome, bySource, byFailure counts
	telling                                  map[[2]string][]turn // the weightiest of each action and source
}

type turn struct {
	engine.Decision
	tick int
}

type counts map[string]int

// ranked lists the keys, commonest first.
func (c counts) ranked() []string {
	return slices.SortedFunc(maps.Keys(c), func(a, b string) int { return cmp.Or(c[b]-c[a], strings.Compare(a, b)) })
}

func (c counts) total() (sum int) {
	for _, n := range c {
		sum += n
	}
	return sum
}

func (c counts) String() string {
	return cmp.Or(sim.Clip(strings.Join(sim.Names(c.ranked(), func(key string) string { return fmt.Sprintf("%s %d", key, c[key]) }), ", "), 2000), "none")
}

func (c counts) share(key string) string {
	return report.Value(sim.Share, float64(c[key])/float64(max(c.total(), 1)))
}

func (c counts) bars() (bars report.Bars) {
	const most = 16
	for _, key := range atMost(most, c.ranked()) {
		bars = append(bars, report.Bar{Label: report.Title(key), Value: float64(c[key]), Text: report.Count(c[key]) + " (" + c.share(key) + ")"})
	}
	return bars
}

func (c *chronicle) countTurns() error {
	const keptOfEach, mostFailures = 6, 1000
	c.turns = turns{counts{}, counts{}, counts{}, counts{}, map[[2]string][]turn{}}
	v := c.last.View()
	return c.run.eachLog(c.ctx, c.line, c.last, engine.DecisionsLog, 0, c.info.Tick, func(tick int) error {
		for d := range c.run.engine.Decisions(v) {
			c.bySource[d.Source]++
			if d.Source == mind.Failed {
				if reason := sim.Clip(d.Reason, 160); len(c.byFailure) < mostFailures || c.byFailure[reason] > 0 {
					c.byFailure[reason]++
				}
				continue
			}
			if c.byAction[d.Action]++; d.Action != engine.Routine {
				c.byOutcome[d.Outcome]++
			}
			if d.Thought == "" && d.Reason == "" || d.Outcome != "executed" && d.Outcome != "" {
				continue
			}
			// Each tick takes over one place, so that those kept are spread over the run.
			key := [2]string{d.Action, d.Source}
			kept := c.telling[key]
			if len(kept) < keptOfEach {
				c.telling[key] = append(kept, turn{d, tick})
			} else if old := &kept[tick*keptOfEach/(c.info.Tick+1)]; d.Importance > old.Importance || d.Importance == old.Importance && old.tick != tick {
				*old = turn{d, tick}
			}
		}
		return nil
	})
}

func (c *chronicle) citeTurns(column string, by counts, claim string) report.Ref {
	return c.Cite(report.Record{Says: fmt.Sprintf("Decisions by %s, %d in all: %v.", column, by.total(), by), Claim: claim, Command: c.export("decisions", Latest), Where: "counted by column " + column})
}

func (c *chronicle) chosen() counts {
	chosen := maps.Clone(c.byAction)
	delete(chosen, engine.Routine)
	return chosen
}

func (c *chronicle) summariseTurns(s *report.Section) {
	all, chosen := c.bySource.total(), c.chosen()
	if all == 0 {
		return
	}
	if len(chosen) > 0 {
		commonest := inWords(sim.Names(atMost(3, chosen.ranked()), func(action string) string {
			return fmt.Sprintf("%s (%s)", report.Words(action), report.Count(chosen[action]))
		}))
		s.Add(report.Say(report.Bullet, "Beyond their routines, people most often chose: "+commonest+".", c.citeTurns("action", c.byAction, "")))
	}
	text := fmt.Sprintf("All %s were made by rules, with no language model.", report.Plural(all, "decision"))
	if byRule, failed := c.bySource[mind.FromRules], c.bySource[mind.Failed]; byRule < all {
		text = fmt.Sprintf("Of %s, %s were left to a language model, and %s of those failed.", report.Plural(all, "decision"), report.Count(all-byRule), report.Count(failed))
	}
	s.Add(report.Say(report.Bullet, text, c.citeTurns("source", c.bySource, text)))
}

func (c *chronicle) actions() {
	chosen := c.chosen()
	s, ref := c.Section("What people did"), c.citeTurns("action", c.byAction, "")
	if len(chosen) == 0 {
		s.Add(report.Say(report.Body, "Nobody did anything beyond their routine.", ref))
		return
	}
	figures := report.Figures{{Title: "Actions chosen", Ref: ref, Plot: chosen.bars()}}
	if c.byOutcome["executed"] < c.byOutcome.total() {
		figures = append(figures, report.Figure{Title: "What came of them", Ref: c.citeTurns("outcome", c.byOutcome, ""), Plot: c.byOutcome.bars()})
	}
	s.Add(report.Say(report.Aside, fmt.Sprintf("In %s of their turns people kept to their routine. The rest are counted by the first thing that they tried.", c.byAction.share(engine.Routine)), ref), figures)
}

func (c *chronicle) sources(s *report.Section) {
	meanings := map[string]string{
		mind.FromModel: "Model: a language model's fresh reply", mind.Reused: "Reused: a reply that had been paid for before", "cohort": "Cohort: a model's reply for people alike",
		mind.FromRules: "Rules: no model was asked", mind.Failed: "Failed: no usable reply, so the person did nothing",
	}
	ref, table := c.citeTurns("source", c.bySource, ""), report.Table{Columns: columns(4, "Source", "Decisions", "Share")}
	for _, source := range mind.Sources {
		if c.bySource[source] > 0 || source == mind.Failed {
			table.Add(ref, cmp.Or(meanings[source], source), report.Count(c.bySource[source]), c.bySource.share(source))
		}
	}
	s.Add(report.Heading("Where decisions came from"), table)
	if asked := c.bySource.total() - c.bySource[mind.FromRules]; asked > 0 {
		s.Add(report.Say(report.Body, fmt.Sprintf("The failure rate, among decisions left to a model, was %s.", report.Value(sim.Share, float64(c.bySource[mind.Failed])/float64(asked))), ref))
	}
	if len(c.byFailure) > 0 {
		ref, reasons := c.citeTurns("reason", c.byFailure, ""), report.Table{Columns: columns(5, "Commonest causes of failure", "Decisions")}
		for _, reason := range atMost(3, c.byFailure.ranked()) {
			reasons.Add(ref, reason, report.Count(c.byFailure[reason]))
		}
		s.Add(reasons)
	}
}

// speakers picks turns by different people: models' before rules', and one of each
// action, weighty and rare ones first, before a second of any.
func (c *chronicle) speakers() (picked []turn) {
	const wanted = 8
	var all []turn
	for _, kept := range c.telling {
		all = append(all, kept...)
	}
	slices.SortFunc(all, func(a, b turn) int {
		return cmp.Or(min(len(b.Thought), 1)-min(len(a.Thought), 1), cmp.Compare(b.Importance, a.Importance), c.byAction[a.Action]-c.byAction[b.Action], b.tick-a.tick, cmp.Compare(a.Agent, b.Agent))
	})
	for _, again := range []bool{false, true} {
		for _, t := range all {
			if len(picked) < wanted && !slices.ContainsFunc(picked, func(p turn) bool {
				return p.Agent == t.Agent || p.Thought+p.Reason == t.Thought+t.Reason || p.Action == t.Action && !again
			}) {
				picked = append(picked, t)
			}
		}
	}
	return picked
}

func (c *chronicle) name(a sim.Agent) string { return report.Name(c.last.View().Name(a)) }

func (c *chronicle) introduce(a sim.Agent) string {
	v := c.last.View()
	return c.name(a) + strings.TrimPrefix(v.Introduce(a), v.Name(a))
}

const mostQuoteBytes = 700

func (c *chronicle) voices() error {
	speakers := c.speakers()
	slices.SortStableFunc(speakers, func(a, b turn) int { return a.tick - b.tick })
	posts, err := c.posts()
	if len(speakers)+len(posts) == 0 {
		return err
	}
	s := c.Section("Voices", report.Say(report.Aside, "Chosen for weight and variety, so not typical. Words in quotation marks are as stored; a rule mind has none, only the reason that its rule recorded.", 0))
	for _, t := range speakers {
		did, words := sim.Clip(cmp.Or(t.Actions, t.Doing, report.Words(t.Action)), 200), "“"+sim.Clip(t.Thought, mostQuoteBytes)+"”"
		when := fmt.Sprintf("· %s · %s", c.clock.Date(t.tick), did)
		if t.Thought == "" {
			words, when = fmt.Sprintf("%s: they %s.", report.Title(did), sim.Clip(t.Reason, mostQuoteBytes)), "· "+c.clock.Date(t.tick)+" · by rule"
		}
		s.Add(report.Quote{Words: words, Who: c.introduce(t.Agent), When: when, Ref: c.Cite(report.Record{
			Says:    fmt.Sprintf("%s; source %s, action %s: %s", c.introduce(t.Agent), t.Source, t.Action, sim.Clip(cmp.Or(t.Thought, t.Reason), mostQuoteBytes)),
			Command: c.export("decisions", t.tick), Where: fmt.Sprintf("agent %d", t.Agent),
		})})
	}
	s.Add(posts...)
	return err
}

// posts quotes the latest posts, in a world that has any.
func (c *chronicle) posts() (quotes []report.Block, err error) {
	const wanted = 3
	if !slices.ContainsFunc(c.last.Exports(), func(e sim.Export) bool { return e.Name == "posts" }) {
		return nil, nil
	}
	type post struct {
		id, tick, author int
		text             string
	}
	var latest []post
	err = c.run.Rows(c.ctx, "posts", Latest, func(columns []string, cells []sim.Cell) error {
		cell := func(name string) sim.Cell {
			if i := slices.Index(columns, name); i >= 0 && cells != nil {
				return cells[i]
			}
			return sim.Cell{}
		}
		p := post{int(cell("id").Float()), int(cell("tick").Float()), int(cell("author").Float()), sim.Clip(cell("text").String(), mostQuoteBytes)}
		if p.text != "" && cell("author").Kind() == sim.NumberKind && p.author >= 0 && p.tick <= c.info.Tick &&
			!slices.ContainsFunc(latest, func(o post) bool { return o.text == p.text || o.author == p.author }) {
			latest = append(latest[max(len(latest)-wanted+1, 0):], p)
		}
		return nil
	})
	for _, p := range latest {
		who, when := c.introduce(sim.Agent(p.author)), "· "+c.clock.Date(p.tick)+" · in a post"
		if !c.last.View().ThinksWithModel(sim.Agent(p.author)) {
			when += ", worded by rule"
		}
		quotes = append(quotes, report.Quote{Words: "“" + p.text + "”", Who: who, When: when, Ref: c.Cite(report.Record{
			Says: who + " posted: " + p.text, Command: c.export("posts", Latest), Where: fmt.Sprintf("id %d", p.id),
		})})
	}
	return quotes, err
}
