package denizen

import (
	"context"
	"fmt"
	"slices"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/memory"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// Decision is a turn that someone took.
type Decision struct {
	Tick    int    `json:"tick"`
	Date    string `json:"date"`
	Source  string `json:"source" enum:"rules,model,reused,cohort,failed"`
	Action  string `json:"action" doc:"the first; routine if there was none"`
	Outcome string `json:"outcome" doc:"of that action: executed, refused, warned or blocked; empty for a routine"`
	Reason  string `json:"reason" doc:"a rule mind's, to follow \"they\"; or why the decision failed"`
	Thought string `json:"thought" doc:"a model's"`
	Doing   string `json:"doing"`
	Actions string `json:"actions" doc:"a model's actions with their arguments"`
}

// Explanation is all that lies behind a decision.
type Explanation struct {
	Decision
	Recalled []sim.Recalled `json:"recalled" doc:"the memories in the prompt, with the parts of their scores"`
	Calls    []Call         `json:"calls" doc:"every call on behalf of the person or their cohort in that tick; a decision's purpose is decide"`
}

// Call is exactly what a model was asked, and what it replied.
type Call struct {
	Purpose string `json:"purpose"`
	Model   string `json:"model"`
	Source  string `json:"source"`
	System  string `json:"system"`
	Prompt  string `json:"prompt"`
	Reply   string `json:"reply"`
	Tokens  Tokens `json:"tokens"`
	Image   []byte `json:"image,omitempty" doc:"the PNG that went with the prompt"`
}

// Memory is something that a person remembers.
type Memory struct {
	ID         int64    `json:"id"`
	Tick       int      `json:"tick"`
	Date       string   `json:"date"`
	Kind       string   `json:"kind" enum:"observation,decision,interaction,dialogue,reflection"`
	Importance float64  `json:"importance" doc:"0 to 1"`
	Text       string   `json:"text"`
	Recalls    []Recall `json:"recalls" doc:"when it came to mind in the latest 100 ticks, newest first"`
}

// Recall is why a memory came to mind for a decision.
type Recall struct {
	Tick       int     `json:"tick"`
	Relevance  float64 `json:"relevance"`
	Recency    float64 `json:"recency"`
	Importance float64 `json:"importance"`
	News       bool    `json:"news" doc:"it was put before them, whatever its score"`
}

func (s stored) decision(log sim.Sheet, row int) Decision {
	text := func(column string) string { return log.Field(column).Text(row) }
	return Decision{s.tick, s.date(), text("source"), text("action"), text("outcome"), text("reason"), text("thought"), text("doing"), text("actions")}
}

// Decisions lists a person's turns, from a tick back.
func (r *Run) Decisions(ctx context.Context, tick int, a sim.Agent, p Paging) (Page[Decision], error) {
	s, _, err := r.openedWith(ctx, tick, a)
	if err != nil {
		return Page[Decision]{}, err
	}
	return pageBack(s, p, func(s stored) (decisions []Decision, err error) {
		log, err := s.log(ctx, engine.DecisionsLog)
		for _, row := range log.of(a) {
			decisions = append(decisions, s.decision(log.Sheet, row))
		}
		return decisions, err
	})
}

// recalledIn lists what came to a person's mind for a decision, without the words.
func recalledIn(decisions personalLog, a sim.Agent) (all []sim.Recalled) {
	for _, row := range decisions.of(a) {
		all = append(all, engine.ParseRecalled(decisions.Field("recalled").Text(row))...)
	}
	return all
}

func (s stored) memory(v sim.View, log personalLog, row int) Memory {
	return Memory{
		ID: log.FirstID() + int64(row), Tick: s.tick, Date: s.date(), Kind: log.Field("kind").Text(row), Importance: log.Field("importance").Float(row),
		Text: memory.Words(v, log.Field("event").Text(row), log.Field("text").Text(row), int32(log.Field("value").Int(row))),
	}
}

// Memories lists a person's memories from a tick back, with when and why each came to mind.
func (r *Run) Memories(ctx context.Context, tick int, a sim.Agent, p Paging) (Page[Memory], error) {
	const recallTicks = 100
	s, v, err := r.openedWith(ctx, tick, a)
	if err != nil {
		return Page[Memory]{}, err
	}
	page, err := pageBack(s, p, func(s stored) (memories []Memory, err error) {
		log, err := s.log(ctx, memory.MemoriesLog)
		for _, row := range log.of(a) {
			memories = append(memories, s.memory(v, log, row))
		}
		return memories, err
	})
	if err != nil || len(page.Items) == 0 {
		return page, err
	}
	for t := s.tick; t >= max(page.Items[len(page.Items)-1].Tick, s.tick-recallTicks+1); t-- {
		log, err := s.at(t).log(ctx, engine.DecisionsLog)
		if err != nil {
			return page, err
		}
		for _, r := range recalledIn(log, a) {
			if i := slices.IndexFunc(page.Items, func(m Memory) bool { return m.ID == r.ID }); i >= 0 {
				page.Items[i].Recalls = append(page.Items[i].Recalls, Recall{t, r.Relevance.Float(), r.Recency.Float(), r.Importance.Float(), r.News})
			}
		}
	}
	return page, nil
}

// findMemory searches the ticks up to this one by halves, since ids rise with time.
func (s stored) findMemory(ctx context.Context, v sim.View, id int64) (Memory, error) {
	for lo, hi := 0, s.tick; lo <= hi; {
		middle := (lo + hi) / 2
		t := middle
		log, err := s.at(t).log(ctx, memory.MemoriesLog)
		for err == nil && log.Len() == 0 && t > lo {
			t--
			log, err = s.at(t).log(ctx, memory.MemoriesLog)
		}
		switch row := int(id - log.FirstID()); {
		case err != nil:
			return Memory{}, err
		case log.Len() == 0 || row >= log.Len():
			lo = middle + 1
		case row < 0:
			hi = t - 1
		default:
			return s.at(t).memory(v, log, row), nil
		}
	}
	return Memory{}, fmt.Errorf("the store is damaged: memory %d is missing", id)
}

// Explain gives what a person recalled, was asked and replied for their decision in a tick.
func (r *Run) Explain(ctx context.Context, tick int, a sim.Agent) (e Explanation, err error) {
	_, v, err := r.openedWith(ctx, Latest, a) // for names, which any later tick has
	if err != nil {
		return e, err
	}
	s, err := r.stored(ctx, tick)
	if err != nil {
		return e, err
	}
	decisions, err := s.log(ctx, engine.DecisionsLog)
	if err != nil {
		return e, err
	} else if len(decisions.of(a)) == 0 {
		return e, badInputf("%s took no turn in tick %d", v.Name(a), s.tick)
	}
	e.Decision, e.Recalled = s.decision(decisions.Sheet, decisions.of(a)[0]), recalledIn(decisions, a)
	for i, recalled := range e.Recalled {
		m, err := s.findMemory(ctx, v, recalled.ID)
		if err != nil {
			return e, err
		}
		e.Recalled[i].Tick, e.Recalled[i].Text = m.Tick, m.Text
	}
	calls, err := s.log(ctx, mind.TranscriptLogs[0])
	for _, row := range slices.Backward(append(calls.of(a), cohortCalls(calls.Sheet, e.Reason)...)) {
		text := func(column string) string { return calls.Field(column).Text(row) }
		count := func(kind string) int64 { return calls.Field(kind + "_tokens").Int(row) }
		purpose := text("purpose")
		if purpose == sim.Deciding && (e.Source == mind.FromCohort || e.Source == mind.FromRules) {
			purpose = engine.Auditing // its reply was not acted on
		}
		e.Calls = append(e.Calls, Call{purpose, text("model"), text("source"), text("system"), text("prompt"), text("reply"), Tokens{count("input"), count("cached"), count("output")}, []byte(text("image"))})
	}
	return e, err
}
