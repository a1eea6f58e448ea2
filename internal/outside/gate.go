package outside

import (
	"context"
	"database/sql"
	"errors"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/store"
)

// gate puts a call behind the run's own caps, those that it shares, and the process's allowance.
func (s *Session) gate(call mind.Call, promptBytes int) llm.Gate {
	own := &gate{s.Meter, call, promptBytes}
	var g llm.Gate = own
	switch sh := s.shared; {
	case sh == nil:
	case sh.purse != nil:
		g = behind{purseLimit{sh.purse, sh.session.caps, own.counted(), s.stop}, g}
	default:
		g = behind{&gate{Meter: sh.session.Meter, call: call}, g}
	}
	if a := s.config.Allowance; a != nil {
		g = behind{&gate{Meter: a.meter, call: call}, g}
	}
	return g
}

// limit is a pair of caps that several runs spend under.
type limit interface {
	Reserve(context.Context, llm.Hold) error
	// release gives back the reservation of a request that was never sent.
	release(llm.Hold)
	// charge ends a reservation, once the run has stored the call or failed to.
	charge(hold llm.Hold, outcome llm.Outcome, reply llm.Reply, stored bool) error
}

// behind lets through what both an outer limit and an inner gate do.
type behind struct {
	outer limit
	inner llm.Gate
}

func (b behind) Reserve(ctx context.Context, hold llm.Hold) error {
	if err := b.outer.Reserve(ctx, hold); err != nil {
		return err
	}
	err := b.inner.Reserve(ctx, hold)
	if err != nil {
		b.outer.release(hold)
	}
	return err
}

func (b behind) Settle(hold llm.Hold, outcome llm.Outcome, reply llm.Reply) error {
	err := b.inner.Settle(hold, outcome, reply)
	return errors.Join(err, b.outer.charge(hold, outcome, reply, err == nil))
}

// gate is the meter as one call's llm.Gate.
type gate struct {
	*Meter
	call        mind.Call
	promptBytes int
}

func (g *gate) counted() int {
	if g.call.Purpose == store.Embedding {
		return 0
	}
	return 1
}

func (g *gate) Reserve(ctx context.Context, hold llm.Hold) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	// A hold is far more than a call usually costs, so wait for those in flight
	// to give theirs back before giving up.
	for g.caps.Cost > 0 && g.before.Cost+g.spent.Cost+g.inFlight.Cost+hold.Cost > g.caps.Cost {
		if g.inFlight.Calls == 0 {
			return g.caps.costReached(g.before.Cost + g.spent.Cost)
		}
		g.settled.Wait()
	}
	if g.stop.Err() != nil {
		return context.Cause(g.stop)
	}
	if g.caps.Calls > 0 && g.before.Calls+g.spent.Calls+g.counted() > g.caps.Calls {
		return g.caps.callsReached()
	}
	calls, cost := g.lost.Calls+g.inFlight.Calls+1, g.lost.Cost+g.inFlight.Cost+hold.Cost
	if g.holds && (calls > g.held.Calls || cost > g.held.Cost) {
		// A mark that only rises costs a few writes a session, not one a call.
		mark := Spend{Calls: max(calls, g.held.Calls), Cost: max(cost+cost/16, g.held.Cost)}
		if err := g.store.Hold(ctx, g.run, mark.Calls, int64(mark.Cost)); err != nil {
			return err
		}
		g.held = mark
	}
	g.inFlight.Calls, g.inFlight.Cost = g.inFlight.Calls+1, g.inFlight.Cost+hold.Cost
	g.spent.Calls += g.counted()
	return nil
}

func (g *gate) Settle(hold llm.Hold, outcome llm.Outcome, reply llm.Reply) error {
	c := store.Call{Agent: int(g.call.Agent), Purpose: g.call.Purpose, Model: reply.Model, Outcome: store.Refused, Cost: sql.NullInt64{Valid: true}}
	switch outcome {
	case llm.Answered:
		c.Outcome, c.Key, c.Finish, c.Reply = store.Answered, g.call.Key, string(reply.Finish), []byte(reply.Text)
		c.Input, c.Cached, c.Output = reply.Usage.Input, reply.Usage.Cached, reply.Usage.Output
		c.Cost, c.Latency, c.PromptBytes = sql.NullInt64{Int64: int64(reply.Cost), Valid: reply.Priced}, reply.Latency, g.promptBytes
	case llm.Unanswered:
		c.Outcome, c.Cost = store.Unanswered, sql.NullInt64{Int64: int64(hold.Cost), Valid: hold.Priced}
	}
	err := g.record(c)

	g.mu.Lock()
	defer g.mu.Unlock()
	total := store.Total{Key: c.Purpose, Input: int64(c.Input), Cached: int64(c.Cached), Output: int64(c.Output), Cost: c.Cost.Int64}
	if !c.Cost.Valid {
		total.Unpriced = 1
	}
	if g.spent.Add(total); err != nil {
		g.lost.Calls, g.lost.Cost = g.lost.Calls+1, g.lost.Cost+llm.NanoUSD(total.Cost)
	}
	g.inFlight.Calls, g.inFlight.Cost = g.inFlight.Calls-1, g.inFlight.Cost-hold.Cost
	g.settled.Broadcast()
	return err
}

func (g *gate) release(hold llm.Hold) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.spent.Calls -= g.counted()
	g.inFlight.Calls, g.inFlight.Cost = g.inFlight.Calls-1, g.inFlight.Cost-hold.Cost
	g.settled.Broadcast()
}

func (g *gate) charge(hold llm.Hold, outcome llm.Outcome, reply llm.Reply, _ bool) error {
	return g.Settle(hold, outcome, reply)
}
