package outside

import (
	"context"
	"sync/atomic"

	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/store"
)

// Shared is one pair of caps, and one limit on calls in flight, for many sessions.
type Shared struct {
	session   *Session
	flying    chan struct{}
	purse     *store.Purse          // on a worker
	recounted atomic.Pointer[Spend] // where workers do the spending
}

// Share makes a session's caps and embedder those of others. It makes no call
// itself. What the experiment's runs have spent counts, as in Carry.
func (s *Session) Share(ctx context.Context, st *store.Store, experiment string, concurrency int) (*Shared, error) {
	if err := st.ChargeHeldByExperiment(ctx, experiment); err != nil {
		return nil, err
	}
	totals, err := st.ExperimentTotals(ctx, experiment, store.ByPurpose)
	for _, t := range totals {
		s.before.Add(t)
	}
	if err == nil && s.caps.Cost > 0 && s.before.Unpriced {
		if totals, err = st.ExperimentTotals(ctx, experiment, store.ByModel); err == nil {
			err = s.reprice(totals)
		}
	}
	return &Shared{session: s, flying: make(chan struct{}, concurrency)}, err
}

// Spent is what has been used, now and earlier.
func (sh *Shared) Spent() Spend {
	if spent := sh.recounted.Load(); spent != nil {
		return *spent
	}
	before, now := sh.session.before, sh.session.Spent()
	return Spend{
		Calls: before.Calls + now.Calls, Input: before.Input + now.Input, Cached: before.Cached + now.Cached, Output: before.Output + now.Output,
		Cost: before.Cost + now.Cost, Unpriced: before.Unpriced || now.Unpriced,
	}
}

// Affords reports whether the caps would hold if this many times as much again were spent.
func (sh *Shared) Affords(times float64) bool {
	caps, spent := sh.session.caps, sh.Spent()
	return (caps.Calls == 0 || float64(spent.Calls)*(1+times) <= float64(caps.Calls)) &&
		(caps.Cost == 0 || float64(spent.Cost)*(1+times) <= float64(caps.Cost))
}

// Within puts a session under shared limits, beside its own. They may be nil.
func (s *Session) Within(sh *Shared) {
	if s.shared = sh; sh != nil && embedder.IsLocal(s.config.Embedder) && s.config.Embedder == sh.session.config.Embedder {
		s.embedder = sh.session.embedder
	}
}

// takeOff waits for room among the shared calls in flight.
func (m *Meter) takeOff() (land func()) {
	if m.shared == nil {
		return func() {}
	}
	m.shared.flying <- struct{}{}
	return func() { <-m.shared.flying }
}
