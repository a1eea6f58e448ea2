package denizen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/memory"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

// Case is what one person lived through in the traced ticks.
type Case struct {
	Agent   sim.Agent `json:"agent"`
	Who     string    `json:"who"`
	Mind    string    `json:"mind" doc:"a rule mind chooses from its circumstances, and recalls nothing"`
	Before  string    `json:"before,omitempty" doc:"the attribute that the metric counts"`
	After   string    `json:"after,omitempty"`
	Change  string    `json:"change,omitempty" doc:"in words, if they differ: rent $421 → $1,246"`
	Steps   []Step    `json:"steps" doc:"the weightiest, in order of time"`
	LeftOut int       `json:"left_out" doc:"slighter steps"`
}

// Step is a decision that someone took, or something that befell them.
type Step struct {
	Tick     int             `json:"tick"`
	Decision *TracedDecision `json:"decision,omitempty"`
	Befell   *TracedMemory   `json:"befell,omitempty"`

	weight sim.Level
}

// TracedDecision is a turn, and what was before its taker's mind.
type TracedDecision struct {
	Source  string `json:"source"`
	Did     string `json:"did"`
	Outcome string `json:"outcome,omitempty"`
	Why     string `json:"why" doc:"a model's own account, a rule's reason, or why the decision failed"`
	// The record shows that these were in the prompt, not that they swayed the model.
	Recalled []*TracedMemory `json:"recalled,omitempty" doc:"the memories that were in the prompt"`
}

// TracedMemory is a memory and where it came from.
type TracedMemory struct {
	ID     int64  `json:"id"`
	Tick   int    `json:"tick"`
	Text   string `json:"text"`
	Origin Origin `json:"origin"`
}

// Origin is how a memory came about, as recorded when it was made.
type Origin struct {
	Kind     string          `json:"kind" enum:"mechanics,scenario,operator,action,turn,dialogue,reflection,job" doc:"turn is their own diary line"`
	Name     string          `json:"name,omitempty" doc:"of the scenario or action"`
	Agent    *sim.Agent      `json:"agent,omitempty" doc:"who acted, or was talked with"`
	Who      string          `json:"who,omitempty"`
	Decision *TracedDecision `json:"decision,omitempty" doc:"in which they acted; trace them to see what they recalled"`
	Dialogue []Utterance     `json:"dialogue,omitempty"`
	Cites    []*TracedMemory `json:"cites,omitempty" doc:"the memories that a reflection rests on"`
}

// Utterance is a line of a dialogue.
type Utterance struct {
	Speaker string `json:"speaker"`
	Text    string `json:"text"`
}

func traced(d engine.Decision) *TracedDecision {
	did := cmp.Or(d.Actions, d.Doing, d.Action)
	return &TracedDecision{Source: d.Source, Did: did, Outcome: d.Outcome, Why: cmp.Or(d.Thought, d.Reason)}
}

// wanted are the memories that a trace shows, by id. Each is filled in when its tick is read.
type wanted map[int64]*TracedMemory

func (w wanted) want(id int64) *TracedMemory {
	if w[id] == nil {
		w[id] = &TracedMemory{ID: id}
	}
	return w[id]
}

func (t *tracer) change(c Case) string {
	if c.Before == c.After {
		return ""
	}
	name := t.Movers.Attribute
	if start, end := t.start.Sheet("agents").Field(name), t.View().Sheet("agents").Field(name); end.IsMoney() && c.Before != "" {
		c.Before, c.After = sim.Cents(start.Int(int(c.Agent))).String(), sim.Cents(end.Int(int(c.Agent))).String()
	}
	return fmt.Sprintf("%s %s → %s", report.Words(name), cmp.Or(c.Before, "none"), cmp.Or(c.After, "none"))
}

func (t *tracer) follow(people []sim.Agent) error {
	const mostSteps, actionWeight = 8, 500
	v, e, cases := t.View(), t.run.engine, map[sim.Agent]*Case{}
	t.Cases = make([]Case, len(people))
	for i, a := range people {
		t.Cases[i], cases[a] = Case{Agent: a, Who: v.Introduce(a), Mind: v.MindName(a), Steps: []Step{}}, &t.Cases[i]
		if t.Movers != nil && t.Movers.Attribute != "" {
			if t.Cases[i].After = v.TextReader(t.Movers.Attribute)(a); a < e.Rules.People.Len(t.start) {
				t.Cases[i].Before = t.start.TextReader(t.Movers.Attribute)(a)
			}
			t.Cases[i].Change = t.change(t.Cases[i])
		}
	}
	if err := t.read(engine.DecisionsLog, t.From.Tick+1, t.To.Tick, func(tick int) {
		for d := range e.Decisions(v) {
			if c := cases[d.Agent]; c != nil && (d.Action != engine.Routine || d.Source != mind.FromRules && d.Source != mind.FromCohort || d.Thought != "") {
				step := Step{Tick: tick, Decision: traced(d), weight: d.Importance}
				if d.Action != engine.Routine && d.Action != engine.None {
					step.weight = max(step.weight, actionWeight) + t.bearing(d.Action)
				}
				for _, r := range e.RecalledBy(v, d.Agent) {
					step.Decision.Recalled = append(step.Decision.Recalled, &TracedMemory{ID: r.ID})
				}
				c.Steps = append(c.Steps, step)
			}
		}
	}); err != nil {
		return err
	}
	if err := t.read(memory.MemoriesLog, t.From.Tick+1, t.To.Tick, func(tick int) {
		for m := range t.archive().Entries(v) {
			if c := cases[m.Owner]; c != nil && befell(m) {
				c.Steps = append(c.Steps, Step{Tick: tick, Befell: &TracedMemory{ID: m.ID}, weight: m.Importance + t.bearing(leadName(m))})
			}
		}
	}); err != nil {
		return err
	}
	memories := wanted{}
	for _, c := range cases {
		slices.SortStableFunc(c.Steps, func(a, b Step) int { return cmp.Compare(b.weight, a.weight) })
		c.Steps, c.LeftOut = c.Steps[:min(len(c.Steps), mostSteps)], max(len(c.Steps)-mostSteps, 0)
		slices.SortStableFunc(c.Steps, func(a, b Step) int {
			return cmp.Or(a.Tick-b.Tick, cmp.Compare(lab.Indicator(a.Decision == nil), lab.Indicator(b.Decision == nil)))
		})
		for i, step := range c.Steps {
			if step.Befell != nil {
				c.Steps[i].Befell = memories.want(step.Befell.ID)
				continue
			}
			for j, m := range step.Decision.Recalled {
				step.Decision.Recalled[j] = memories.want(m.ID)
			}
		}
	}
	return t.findOrigins(memories)
}

// bearing favours the steps that are of the lead being followed.
func (t *tracer) bearing(name string) sim.Level {
	if name != "" && name == t.lead {
		return sim.Full
	}
	return 0
}

// findOrigins reads the run backwards until it has met every memory, since a
// reflection cites only what came before it.
func (t *tracer) findOrigins(memories wanted) error {
	v, archive, found := t.View(), t.archive(), 0
	for tick := t.To.Tick; tick >= 0 && found < len(memories); tick-- {
		if err := t.read(memory.CitationsLog, tick, tick, func(int) {
			for reflection, cited := range archive.Citations(v) {
				if m := memories[reflection]; m != nil {
					m.Origin.Cites = append(m.Origin.Cites, memories.want(cited))
				}
			}
		}); err != nil {
			return err
		}
		acts, talks := map[sim.Agent][]*Origin{}, map[sim.Agent][]*Origin{}
		if err := t.read(memory.MemoriesLog, tick, tick, func(int) {
			for e := range archive.Entries(v) {
				m := memories[e.ID]
				if m == nil {
					continue
				}
				o := &m.Origin
				m.Tick, m.Text, o.Kind, o.Name, found = tick, archive.Words(v, e), sim.CauseKinds[sim.Clamp(e.Cause.Kind, sim.ByMechanics, sim.ByScenario)], e.Cause.Name, found+1
				switch {
				case e.Kind == sim.Reflection:
					o.Kind = "reflection"
				case e.Kind == sim.Dialogue && e.Cause.Kind == sim.ByJob:
					o.Kind, talks[e.Owner] = "dialogue", append(talks[e.Owner], o)
				case e.Cause.Kind == sim.ByAction && e.Cause.Agent == sim.Nobody:
					o.Kind = "operator"
				case e.Cause.Kind == sim.ByAction:
					o.Agent, o.Who, acts[e.Cause.Agent] = &e.Cause.Agent, v.Name(e.Cause.Agent), append(acts[e.Cause.Agent], o)
				}
			}
		}); err != nil {
			return err
		}
		if err := errors.Join(t.findActs(tick, acts), t.findTalks(tick, talks)); err != nil {
			return err
		}
	}
	// No reflection cites another. Were a damaged record to, the trace would have no end.
	for _, m := range memories {
		m.Origin.Cites = slices.DeleteFunc(m.Origin.Cites, func(cited *TracedMemory) bool { return cited.Origin.Kind == "" || cited.Origin.Kind == "reflection" })
	}
	return nil
}

func (t *tracer) findActs(tick int, acts map[sim.Agent][]*Origin) error {
	if len(acts) == 0 {
		return nil
	}
	return t.read(engine.DecisionsLog, tick, tick, func(int) {
		for d := range t.run.engine.Decisions(t.View()) {
			for _, origin := range acts[d.Agent] {
				origin.Decision = traced(d)
			}
		}
	})
}

// findTalks relies on nobody being in two dialogues in a tick.
func (t *tracer) findTalks(tick int, talks map[sim.Agent][]*Origin) error {
	exports := t.state.Exports()
	i := slices.IndexFunc(exports, func(e sim.Export) bool { return e.Name == "dialogues" })
	if len(talks) == 0 || i < 0 {
		return nil
	}
	t.from, t.to = tick, tick
	return exports[i].Rows(&t.history, func(cells ...sim.Cell) error {
		cell := func(name string) sim.Cell { return cells[max(slices.Index(exports[i].Columns, name), 0)] }
		pair := [2]sim.Agent{sim.Agent(cell("speaker").Float()), sim.Agent(cell("listener").Float())}
		for side, a := range pair {
			for _, origin := range talks[a] {
				origin.Agent, origin.Who = &pair[1-side], t.View().Name(pair[1-side])
				origin.Dialogue = append(origin.Dialogue, Utterance{t.View().Name(pair[0]), cell("text").String()})
			}
		}
		return nil
	})
}
