package denizen

import (
	"context"
	"math"
	"strconv"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
	"github.com/dustin/go-humanize"
)

// Tokens counts what models read and wrote. Input includes Cached.
type Tokens struct {
	Input  int64 `json:"input"`
	Cached int64 `json:"cached"`
	Output int64 `json:"output"`
}

// Spend is what some calls came to.
type Spend struct {
	ModelCalls int      `json:"model_calls"`
	Tokens     Tokens   `json:"tokens"`
	CostUSD    *float64 `json:"cost_usd"` // nil if a price is unknown
}

func spendOf(s outside.Spend) Spend {
	spend := Spend{ModelCalls: s.Calls, Tokens: Tokens{s.Input, s.Cached, s.Output}}
	if !s.Unpriced {
		spend.CostUSD = new(s.Cost.Dollars())
	}
	return spend
}

func spendOfTotal(t store.Total) Spend {
	return spendOf(outside.Spend{Calls: t.Calls, Input: t.Input, Cached: t.Cached, Output: t.Output, Cost: llm.NanoUSD(t.Cost), Unpriced: t.Unpriced > 0})
}

// nothingSpent has a known cost, unlike the zero Spend.
func nothingSpent() Spend { return spendOf(outside.Spend{}) }

// add counts other calls, so many times over.
func (s *Spend) add(other Spend, times float64) {
	scaled := func(n int64) int64 { return int64(math.Round(float64(n) * times)) }
	s.ModelCalls += int(scaled(int64(other.ModelCalls)))
	s.Tokens = Tokens{s.Tokens.Input + scaled(other.Tokens.Input), s.Tokens.Cached + scaled(other.Tokens.Cached), s.Tokens.Output + scaled(other.Tokens.Output)}
	if s.CostUSD == nil || other.CostUSD == nil {
		s.CostUSD = nil
	} else {
		s.CostUSD = new(*s.CostUSD + *other.CostUSD*times)
	}
}

// tighterCap gives the cap of which the calls take the larger share, as its flag.
func (s Spend) tighterCap(o Options) (share float64, limit string) {
	if *o.MaxCalls > 0 {
		share, limit = float64(s.ModelCalls)/float64(*o.MaxCalls), "--max-calls "+strconv.Itoa(*o.MaxCalls)
	}
	if *o.MaxCost > 0 && s.CostUSD != nil && (limit == "" || *s.CostUSD / *o.MaxCost > share) {
		share, limit = *s.CostUSD / *o.MaxCost, "--max-cost "+humanize.Ftoa(*o.MaxCost)
	}
	return share, limit
}

// Usage is what one agent, model or purpose has used.
type Usage struct {
	Key string `json:"key"`
	Spend
	MeanLatencySeconds float64 `json:"mean_latency_seconds"`
}

// Groupings lists how Usage can group calls.
var Groupings = []string{store.ByModel, store.ByPurpose, store.ByAgent}

// Usage adds up the run's own calls, in one of the Groupings. It is current even
// while the run advances. Calls on nobody's behalf have the agent -1.
func (r *Run) Usage(ctx context.Context, by string) ([]Usage, error) {
	i, err := sim.Choose("grouping", by, Groupings)
	if err != nil {
		return nil, badInput(err)
	}
	totals, err := r.store.Totals(ctx, r.id, Groupings[i])
	usage := make([]Usage, len(totals))
	for i, t := range totals {
		usage[i] = Usage{t.Key, spendOfTotal(t), t.Latency.Seconds() / float64(max(t.Answered, 1))}
	}
	return usage, err
}
