package denizen

import (
	"context"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Efficiency is what a run has used. A fork counts only its own ticks and calls.
type Efficiency struct {
	Spend
	CachedShare        float64        `json:"cached_share" doc:"of input tokens"`
	MeanLatencySeconds float64        `json:"mean_latency_seconds"`
	FailedCalls        int            `json:"failed_calls" doc:"refused or unanswered"`
	Decisions          map[string]int `json:"decisions" doc:"by source: rules, model, reused, cohort and failed"`
	SequentialSeconds  float64        `json:"sequential_seconds" doc:"the calls' times, added up"`
	ElapsedSeconds     float64        `json:"elapsed_seconds" doc:"the time in which any call was in flight"`
	Concurrency        float64        `json:"concurrency" doc:"sequential ÷ elapsed"`
	ContextTokens      float64        `json:"context_tokens" doc:"the mean input of a decision's call; 0 if there was none"`
	WorldTokens        float64        `json:"world_tokens" doc:"everyone's situation and held memories as text, estimated from 64 people"`
	ByModel            []Usage        `json:"by_model"`
	ByPurpose          []Usage        `json:"by_purpose"`
}

// Efficiency reads what the run has used so far.
func (r *Run) Efficiency(ctx context.Context) (e Efficiency, err error) {
	s, v, err := r.opened(ctx, Latest)
	if err != nil {
		return e, err
	}
	if e.Decisions, err = s.sources(ctx); err != nil {
		return e, err
	}
	if e.ByModel, err = r.Usage(ctx, store.ByModel); err != nil {
		return e, err
	}
	if e.ByPurpose, err = r.Usage(ctx, store.ByPurpose); err != nil {
		return e, err
	}
	totals, err := r.store.Totals(ctx, r.id, store.ByPurpose)
	if err != nil {
		return e, err
	}
	seconds, tokensPerByte := 0.0, 0.25
	e.Spend = nothingSpent()
	for _, t := range totals {
		e.add(spendOfTotal(t), 1)
		if seconds, e.FailedCalls = seconds+t.Latency.Seconds(), e.FailedCalls+t.Calls-t.Answered; t.Key == sim.Deciding && t.PromptBytes > 0 {
			e.ContextTokens, tokensPerByte = float64(t.Input)/float64(t.Answered), float64(t.Input)/float64(t.PromptBytes)
		}
	}
	e.CachedShare, e.MeanLatencySeconds = float64(e.Tokens.Cached)/float64(max(e.Tokens.Input, 1)), seconds/float64(max(e.ModelCalls-e.FailedCalls, 1))
	sequential, elapsed, err := r.store.CallTimes(ctx, r.id)
	if err != nil {
		return e, err
	}
	e.SequentialSeconds, e.ElapsedSeconds, e.Concurrency = sequential.Seconds(), elapsed.Seconds(), float64(sequential)/float64(max(elapsed, 1))
	bytes, err := shelved(ctx, s, "text", func(context.Context) (float64, int, error) { return worldBytes(v), 0, nil })
	e.WorldTokens = bytes * tokensPerByte
	return e, err
}

// sources counts the decisions of the run's own ticks.
func (s stored) sources(ctx context.Context) (map[string]int, error) {
	total := map[string]int{}
	for _, source := range mind.Sources {
		total[source] = 0
	}
	for tick := s.line[0].ForkedAt + 1; tick <= s.tick; tick++ {
		counts, err := shelved(ctx, s.at(tick), "sources", func(ctx context.Context) (map[string]int, int, error) {
			v, err := s.at(tick).readLog(ctx, engine.DecisionsLog)
			counts := map[string]int{}
			s.run.engine.AddSources(v, counts)
			return counts, 0, err
		})
		if err != nil {
			return nil, err
		}
		for source, n := range counts {
			total[source] += n
		}
	}
	return total, nil
}

// worldBytes is how long everyone's situation and held memories would be as text.
func worldBytes(v sim.View) float64 {
	const sampled = 64
	people, bytes, taken := v.Rules().People.Len(v), 0, 0
	for a := sim.Agent(0); a < people; a += max(people/sampled, 1) {
		if taken++; v.Rules().People.Alive.Get(v, a) {
			told := v.Perceive(a).Request(a, sim.Deciding, "", sim.Recollection{}, "")
			bytes += len(told.Persona) + len(told.Situation)
		}
	}
	total, held := float64(bytes)*float64(people)/float64(max(taken, 1)), v.Sheet("held_memories")
	event, text := held.Field("event"), held.Field("text")
	for row := range held.Len() {
		total += float64(len(event.Text(row)) + len(text.Text(row)))
	}
	return total
}
