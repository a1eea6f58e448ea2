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

// purseLimit is the purse as one call's limit.
type purseLimit struct {
	purse *store.Purse
	caps  Caps
	calls int // that it counts as
	stop  context.Context
}

func (p purseLimit) most(hold llm.Hold) store.Amount {
	return store.Amount{Calls: p.calls, Cost: int64(hold.Cost)}
}

func (p purseLimit) Reserve(ctx context.Context, hold llm.Hold) error {
	for {
		err := p.purse.Reserve(ctx, p.most(hold), store.Amount{Calls: p.caps.Calls, Cost: int64(p.caps.Cost)})
		short, fell := errors.AsType[*store.Shortfall](err)
		switch {
		case !fell:
			return err
		case p.caps.Calls > 0 && short.Used.Calls+p.calls > p.caps.Calls:
			return p.caps.callsReached()
		case !short.Flying:
			return p.caps.costReached(llm.NanoUSD(short.Used.Cost))
		}
		select {
		case <-time.After(100 * time.Millisecond):
		case <-p.stop.Done():
			return context.Cause(p.stop)
		}
	}
}

func (p purseLimit) release(hold llm.Hold) {
	_ = p.purse.Settle(p.most(hold)) // at worst it stays counted as spent
}

func (p purseLimit) charge(hold llm.Hold, outcome llm.Outcome, reply llm.Reply, stored bool) error {
	unused := hold.Cost
	switch {
	case !stored, outcome == llm.Unanswered: // the run's next holder charges in full for a call that is not stored
		unused = 0
	case outcome == llm.Answered:
		unused -= reply.Cost
	}
	return p.purse.Settle(store.Amount{Cost: int64(unused)})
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
