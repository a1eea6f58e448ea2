package denizen

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Summary is a run in brief.
type Summary struct {
	Info
	Series     []Series          `json:"series"` // the headline metrics
	Scenarios  []ScenarioAccount `json:"scenarios"`
	Data       *DataReport       `json:"data,omitempty"`
	Findings   Findings          `json:"findings,omitzero"`
	Highlights []Highlight       `json:"highlights"`
	Mix        *Mix              `json:"mix,omitempty"` // if a model speaks for some people, but not for each alone
	Rumours    []RumourReach     `json:"rumours,omitempty"`
}

// RumourReach is how far a rumour has got. [Run.Rumours] has the way that it went.
type RumourReach struct {
	Text  string `json:"text"`
	Heard int    `json:"heard" doc:"by how many people"`
}

// Series is a metric from tick 0 on.
type Series struct {
	sim.Metric
	Values Measurements `json:"values" doc:"null where the metric had no result"`
}

// ScenarioAccount says which parts of a scenario moved the books, and which were
// only told to people.
type ScenarioAccount struct {
	Name    string            `json:"name"`
	Start   int               `json:"start"`
	End     int               `json:"end,omitempty"` // its last tick; 0 if it has none
	Started bool              `json:"started"`
	Scope   sim.Scope         `json:"scope"`
	Moved   map[string]string `json:"moved"` // its levers, and under "action" what it did
	Told    string            `json:"told"`  // its description
}

// Highlight is something that someone did, and why.
type Highlight struct {
	Tick   int       `json:"tick"`
	Agent  sim.Agent `json:"agent"`
	Who    string    `json:"who"`
	Source string    `json:"source"`
	Did    string    `json:"did"`
	Why    string    `json:"why"` // a model's thought, or a rule mind's reason
}

// Summary reads the run in brief.
func (r *Run) Summary(ctx context.Context) (s Summary, err error) {
	if s.Info, err = r.Info(ctx); err != nil {
		return s, err
	}
	s.Data = r.Data()
	line, last, err := r.locate(ctx, s.Tick)
	if err != nil {
		return s, err
	}
	for _, m := range r.engine.Rules.Metrics {
		if m.Headline {
			s.Series = append(s.Series, Series{Metric: m})
		}
	}
	if err := r.eachMetrics(ctx, line, 0, last, func(m TickMetrics) error {
		for i := range s.Series {
			s.Series[i].Values = s.Series[i].Values.with(m.World, s.Series[i].Name)
		}
		return nil
	}); err != nil {
		return s, err
	}
	if s.Findings, err = r.Findings(ctx, last); err != nil {
		return s, err
	}
	if s.Scenarios, err = r.Scenarios(ctx); err != nil {
		return s, err
	}
	l := r.take(last)
	if l == nil {
		if l, err = r.load(ctx, line, last); err != nil {
			return s, err
		}
	}
	if mix := r.mixAt(l.state.View()); mix.mixed() {
		if mix.Audit, err = (stored{r, line, last}).audit(ctx); err != nil {
			return s, err
		}
		s.Mix = &mix
	}
	for _, rumour := range rumoursIn(l.state.View()) {
		s.Rumours = append(s.Rumours, RumourReach{rumour.Text, len(rumour.Carriers)})
	}
	s.Highlights, err = r.highlights(ctx, line, last, l)
	return s, err
}

// Scenarios lists the run's scenarios, those still to come included.
func (r *Run) Scenarios(ctx context.Context) ([]ScenarioAccount, error) {
	line, last, err := r.locate(ctx, Latest)
	if err != nil {
		return nil, err
	}
	inputs, err := r.store.Inputs(ctx, line, 0, math.MaxInt32)
	if err == nil {
		inputs, err = r.withDealt(ctx, line, inputs)
	}
	accounts := []ScenarioAccount{}
	for _, in := range inputs {
		var s sim.Scenario
		if args, _ := sim.ParseArgs([]byte(in.Args)); in.Action != sim.ScenarioAction || sim.Read(args, &s) != nil {
			continue
		}
		account := ScenarioAccount{Name: s.Name, Start: in.Tick, Started: in.Tick <= last, Scope: s.Scope, Moved: map[string]string{}, Told: s.Description}
		if ticks, err := r.engine.Rules.World.Clock.ParseTicks(s.Duration); err == nil {
			account.End = in.Tick + ticks - 1
		}
		maps.Copy(account.Moved, s.Levers)
		for _, step := range s.Do {
			account.Moved["action"] = strings.TrimPrefix(account.Moved["action"]+" and "+step["action"], " and ")
		}
		accounts = append(accounts, account)
	}
	return accounts, err
}

// highlights picks from the last ticks: the weightiest of each kind of action,
// by different people, rare actions first.
func (r *Run) highlights(ctx context.Context, line store.Lineage, last int, l *live) ([]Highlight, error) {
	const wanted, mostTicks, enoughDecisions = 5, 30, 5000
	type found struct {
		engine.Decision
		tick int
	}
	v, seen, all, counts := l.state.View(), 0, []found(nil), map[string]int{}
	for tick := last; tick > max(last-mostTicks, 0) && seen < enoughDecisions; tick-- {
		if err := r.eachLog(ctx, line, l.state, engine.DecisionsLog, tick, tick, func(int) error {
			for d := range r.engine.Decisions(v) {
				if seen++; d.Source != mind.Failed && d.Thought+d.Reason != "" && (d.Thought != "" || d.Action != engine.Routine) && (d.Outcome == "executed" || d.Outcome == "") {
					if counts[d.Action]++; counts[d.Action] < enoughDecisions {
						all = append(all, found{d, tick})
					}
				}
			}
			return nil
		}); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(all, func(a, b found) int {
		return cmp.Or(cmp.Compare(b.Importance, a.Importance), counts[a.Action]-counts[b.Action])
	})
	picked, taken := []Highlight{}, map[string]bool{}
	for _, d := range all {
		if len(picked) == wanted || taken[d.Action] || slices.ContainsFunc(picked, func(h Highlight) bool { return h.Agent == d.Agent }) {
			continue
		}
		taken[d.Action] = d.Action != engine.Routine
		picked = append(picked, Highlight{d.tick, d.Agent, v.Introduce(d.Agent), d.Source, cmp.Or(d.Actions, d.Doing, d.Action), cmp.Or(d.Thought, d.Reason)})
	}
	slices.SortStableFunc(picked, func(a, b Highlight) int { return a.Tick - b.Tick })
	return picked, nil
}
