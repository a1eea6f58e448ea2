package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/zeebo/xxh3"
)

const (
	bytesPerToken = 4 // about; only ever an estimate
	// hiddenTokens bounds what a server adds to a prompt: its chat template, and
	// its own instructions for structured output.
	hiddenTokens = 512
)

// A model is what the pool knows of one model on one server.
type model struct {
	pool     *Pool
	provider *provider
	name, id string
	tuning   Tuning
	price    Price
	priced   bool
	rates    rates
	door     door
	log      *slog.Logger

	servers []*model // itself, and the same model at the provider's other addresses
	seed    uint64   // of its address

	quotedName  string
	form        atomic.Pointer[form]
	thinks      atomic.Bool   // so needs room for it
	takesSchema atomic.Bool   // has answered a request with a schema
	searching   chan struct{} // held by the one call that is looking for a form
	guessedAt   time.Time     // when guessing last found none; guarded by searching
}

func newModel(pool *Pool, provider *provider, name string) *model {
	id := provider.id(name)
	m := &model{
		pool: pool, provider: provider, name: name, id: id, quotedName: string(quote(name)),
		tuning:    pool.tunings[id].over(provider.Tuning),
		rates:     newRates(pool.tunings[id], provider.rates),
		log:       pool.log.With("model", id),
		searching: make(chan struct{}, 1),
	}
	m.price, m.priced = pool.Price(id)
	m.door.patience, m.door.log = m.tuning.Patience, m.log
	m.door.window = newWindow(min(cmp.Or(m.tuning.MaxConcurrency, mostInFlight), mostInFlight))
	m.form.Store(newForm(&m.tuning, provider.dialect.nested()))
	m.thinks.Store(isSet(m.tuning.Thinking))
	m.servers, m.seed = []*model{m}, xxh3.HashString(provider.base.String())
	for _, other := range provider.others {
		m.servers = append(m.servers, newModel(pool, other, name))
	}
	return m
}

// An exchange is one request, ready for the wire.
type exchange struct {
	path      string
	payload   []byte
	maxOutput int // tokens
	longest   int64
	read      func(response []byte) (answer, error)
	// salvage, if set, finds an answer in an error.
	salvage func(*fault) (answer, bool)
}

// attempt puts one request on the wire, between the gate's Reserve and Settle.
// The error is a *fault if the server is to blame.
func (m *model) attempt(ctx context.Context, x exchange, gate Gate) (answer, Reply, error) {
	if err := m.rates.wait(ctx, len(x.payload)/bytesPerToken+x.maxOutput); err != nil {
		return answer{}, Reply{}, err
	}
	// No tokenizer makes more than one token of a byte.
	hold := Hold{Model: m.id, Cost: m.price.ceiling(len(x.payload)+hiddenTokens, x.maxOutput), Priced: m.priced}
	if err := gate.Reserve(ctx, hold); err != nil {
		return answer{}, Reply{}, err
	}

	start := time.Now()
	a, f := m.roundTrip(ctx, x)
	reply := Reply{Model: m.id, Latency: time.Since(start)}
	if f != nil {
		m.log.DebugContext(ctx, "request failed", "cause", f.cause, "message", f.message)
		return answer{}, Reply{}, cmp.Or[error](gate.Settle(hold, f.outcome, reply), ctx.Err(), f)
	}

	reply.Text, reply.Finish, reply.Priced = a.text, a.finish, m.priced
	reply.Usage, reply.Cost = a.usage, m.price.Cost(a.usage)
	if a.usage.Input <= 0 { // not counted by the server, which does not make it free
		reply.Usage = Usage{Input: len(x.payload) / bytesPerToken, Output: len(a.text) / bytesPerToken}
		reply.Cost = min(m.price.Cost(reply.Usage), hold.Cost)
	}
	return a, reply, gate.Settle(hold, Answered, reply)
}

func (m *model) roundTrip(ctx context.Context, x exchange) (answer, *fault) {
	ctx, stop := m.watch(ctx)
	defer stop()
	r, f := m.pool.send(ctx, m.provider, x.path, x.payload, x.longest)
	if f == nil {
		a, err := x.read(r.body)
		if err == nil {
			return a, nil
		}
		f = m.provider.classify(http.StatusOK, r.header, r.body)
	}
	if errors.Is(context.Cause(ctx), errSilent) {
		f.silent, f.message = true, fmt.Sprintf("the server answered nothing for %v", m.tuning.Timeout)
	}
	if x.salvage != nil {
		if a, ok := x.salvage(f); ok {
			return a, nil
		}
	}
	if f.cause == filtered || f.cause == garbled {
		f.cause = BadRequest
	}
	return answer{}, f
}

var errSilent = errors.New("the server is silent")

// watch ends a request once the server has answered no call for the whole
// timeout. A call that is queued behind others on a slow server is thus safe.
func (m *model) watch(ctx context.Context) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	timer := time.AfterFunc(m.tuning.Timeout, func() {
		for left := m.tuning.Timeout - m.door.quietFor(); left > 0; left = m.tuning.Timeout - m.door.quietFor() {
			if sleep(ctx, left) != nil {
				return
			}
		}
		cancel(errSilent)
	})
	return ctx, func() {
		timer.Stop()
		cancel(nil)
	}
}
