package llm

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	mostFailures = 20 // of one request on a model that answers others
	firstBackoff = 50 * time.Millisecond
	probePoll    = 25 * time.Millisecond // how often stranded calls look whether another's probe has returned
)

// A Chain is a list of models in failover order. It is safe for concurrent use.
type Chain struct{ models []*model }

// Chain resolves models named "provider/name". It contacts nobody.
func (p *Pool) Chain(models []string) (*Chain, error) {
	if len(models) == 0 {
		return nil, errors.New("no model is named; write PROVIDER/NAME")
	}
	c := new(Chain)
	for _, id := range models {
		m, err := p.model(id)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(c.models, m) {
			c.models = append(c.models, m)
		}
	}
	return c, nil
}

// Concurrency returns a good number of calls to keep in flight on the first model.
func (c *Chain) Concurrency() int {
	t := &c.models[0].tuning
	return min(t.Concurrency, cmp.Or(t.MaxConcurrency, t.Concurrency)) * len(c.models[0].servers)
}

// Expect says how many calls the user wants in flight, so that the first model
// is given as many from its first answer on.
func (c *Chain) Expect(calls int) {
	for _, server := range c.models[0].servers {
		d := &server.door
		d.mu.Lock()
		d.window.stated = max(d.window.stated, calls/len(c.models[0].servers))
		d.mu.Unlock()
	}
}

// Complete returns the reply of the first model that can give one. Its error
// is a [*Pause], the gate's, the context's, or says that the request is malformed.
func (c *Chain) Complete(ctx context.Context, request Request, gate Gate) (reply Reply, err error) {
	if err := request.validate(); err != nil {
		return Reply{}, err
	}
	gate = orOpen(gate)
	var servers []*model
	for _, m := range c.models {
		servers = append(servers, m.inOrderFor(request.Affinity)...)
	}
	err = persist(ctx, servers, func(m *model) (err error) {
		reply, err = m.chat(ctx, &request, gate)
		return err
	})
	return reply, err
}

// A candidate is one call's experience of one model.
type candidate struct {
	*model
	failures int
	refusals int    // for being busy, which is no fault of the request
	gaveUp   *fault // why the call will not try it again
}

// persist calls try until it returns anything but a *fault, on the first model
// that is up each time. When all are down it waits for those that may come back.
func persist(ctx context.Context, models []*model, try func(*model) error) error {
	candidates := make([]candidate, len(models))
	for i, m := range models {
		candidates[i] = candidate{model: m, gaveUp: m.provider.missingKey()}
	}
	start := time.Now()
	for {
		c, t, err := admit(ctx, candidates, start)
		if err != nil {
			return err
		}
		f, down, err := c.call(t, try)
		if f == nil {
			return err
		}
		if delay := c.note(f); !down {
			if err := sleep(ctx, delay); err != nil {
				return err
			}
		}
	}
}

// call gives the place back even if a gate panics.
func (c *candidate) call(t ticket, try func(*model) error) (f *fault, down bool, err error) {
	answered := false
	defer func() { down = c.door.leave(t, answered, f) }()
	err = try(c.model)
	answered = err == nil
	f, _ = errors.AsType[*fault](err)
	return f, false, err
}

// note records a fault and returns how long to wait before the next request.
func (c *candidate) note(f *fault) time.Duration {
	if f.cause == busy {
		c.refusals++
	} else {
		c.failures++
	}
	if !f.passing() || c.failures >= mostFailures || f.retryAfter > longestWait {
		c.gaveUp = f
		return 0
	}
	backoff := min(firstBackoff<<min(c.failures+c.refusals-1, 16), c.tuning.Patience/8)
	// Jitter keeps calls that were refused together from returning together.
	return f.retryAfter + backoff/2 + rand.N(backoff/2+1)
}

// admit returns a place at the first model that will have the call.
func admit(ctx context.Context, candidates []candidate, start time.Time) (*candidate, ticket, error) {
	for stranded := false; ; stranded = true {
		var wake time.Time
		for i := range candidates {
			c := &candidates[i]
			if c.gaveUp != nil {
				continue
			}
			t, shut, err := c.door.enter(ctx, start, stranded)
			switch {
			case shut == nil:
				return c, t, err
			case shut.hopeless:
				c.gaveUp = shut.fault
			case wake.IsZero() || shut.retryAt.Before(wake):
				wake = shut.retryAt
			}
		}
		if wake.IsZero() {
			return nil, ticket{}, cmp.Or[error](ctx.Err(), explain(candidates))
		}
		if stranded {
			// Another call's answer can close the breaker long before a probe is due.
			if err := sleep(ctx, min(max(time.Until(wake), probePoll), 10*probePoll)); err != nil {
				return nil, ticket{}, err
			}
		}
	}
}

// explain returns the first pause that passes, since waiting is then enough, or else the primary's.
func explain(candidates []candidate) *Pause {
	pauses := make([]*Pause, len(candidates))
	for i, c := range candidates {
		pauses[i] = c.provider.pause(c.name, c.gaveUp)
	}
	chosen := pauses[max(slices.IndexFunc(pauses, (*Pause).Passes), 0)]
	for _, other := range pauses {
		if other != chosen {
			chosen.Message += " (also " + other.Model + ": " + other.Message + ")"
		}
	}
	return chosen
}
