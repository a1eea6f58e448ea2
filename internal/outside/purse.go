package outside

import (
	"context"
	"errors"
	"time"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/store"
)

// ShareAcross is Share for a worker, whose caps are kept in a purse with every other's.
func (s *Session) ShareAcross(purse store.Purse, concurrency int) *Shared {
	return &Shared{session: s, flying: make(chan struct{}, concurrency), purse: &purse}
}

// purseGate lets through what both the purse and a run's own caps do.
type purseGate struct {
	purse *store.Purse
	caps  Caps
	own   *gate
}

func (g purseGate) Reserve(ctx context.Context, hold llm.Hold) error {
	most := store.Amount{Calls: g.own.counted(), Cost: int64(hold.Cost)}
	for {
		err := g.purse.Reserve(ctx, most, store.Amount{Calls: g.caps.Calls, Cost: int64(g.caps.Cost)})
		short, fell := errors.AsType[*store.Shortfall](err)
		switch {
		case err == nil:
			if err = g.own.Reserve(ctx, hold); err != nil {
				_ = g.purse.Settle(most) // at worst it stays counted as spent
			}
			return err
		case !fell:
			return err
		case g.caps.Calls > 0 && short.Used.Calls+most.Calls > g.caps.Calls:
			return g.caps.callsReached()
		case !short.Flying:
			return g.caps.costReached(llm.NanoUSD(short.Used.Cost))
		}
		select {
		case <-time.After(100 * time.Millisecond):
		case <-g.own.stop.Done():
			return context.Cause(g.own.stop)
		}
	}
}

func (g purseGate) Settle(hold llm.Hold, outcome llm.Outcome, reply llm.Reply) error {
	unused := hold.Cost
	switch outcome {
	case llm.Answered:
		unused -= reply.Cost
	case llm.Unanswered:
		unused = 0
	}
	err := g.own.Settle(hold, outcome, reply)
	if err != nil {
		unused = 0 // the call is not stored, so the run's next holder charges for it in full
	}
	return errors.Join(err, g.purse.Settle(store.Amount{Cost: int64(unused)}))
}

// Recount takes what an experiment has spent from the store, where workers put it.
func (sh *Shared) Recount(ctx context.Context, st *store.Store, experiment string) error {
	totals, err := st.ExperimentTotals(ctx, experiment, store.ByPurpose)
	if err != nil {
		return err
	}
	var spent Spend
	for _, t := range totals {
		spent.Add(t)
	}
	sh.recounted.Store(&spent)
	return nil
}
