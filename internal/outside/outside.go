// Package outside is what a run's minds reach: models, an embedder, and the
// answers that have already been paid for. It keeps the run's caps and stores
// each call as it ends.
package outside

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Config says what a session may reach.
type Config struct {
	Pool  *llm.Pool
	Tiers map[string][]string // each a failover order
	Caps  Caps
	// Allowance, if set, is kept beside Caps.
	Allowance *Allowance
	// Concurrency is the user's own figure for the default tier, if they gave one.
	Concurrency int
	Wait        bool // for a provider to come back, in place of pausing
	Log         *slog.Logger

	Overpass bool // whether it may be asked for maps

	Embedder, Fingerprint string
	EmbedderOptions       embedder.Options
}

// Session is one stretch of a run's dealings with the outside.
type Session struct {
	*Meter
	config   Config
	chains   map[string]*llm.Chain
	embedder func() (embedder.Embedder, error) // opened only if some text needs it
}

// ErrNoModel is the error for a call in a run that has no model.
var ErrNoModel = errors.New("no model is named; give one with --model PROVIDER/NAME")

// New checks a config, and contacts nobody. The context is for fetching an embedder.
func New(ctx context.Context, c Config) (*Session, error) {
	s := &Session{Meter: newMeter(c.Caps), config: c, chains: map[string]*llm.Chain{}}
	var billed []string
	for tier, models := range c.Tiers {
		chain, err := c.Pool.Chain(models)
		if err != nil {
			return nil, err
		}
		if tier == sim.DefaultTier {
			chain.Expect(c.Concurrency)
		}
		s.chains[tier], billed = chain, append(billed, models...)
	}
	if len(c.Tiers) > 0 && s.chains[sim.DefaultTier] == nil {
		return nil, fmt.Errorf("tiers need a default: %w", ErrNoModel)
	}
	s.embedder = sync.OnceValues(func() (embedder.Embedder, error) { return openLocal(ctx, c) })
	if !embedder.IsLocal(c.Embedder) {
		remote, err := c.Pool.Embedding(c.Embedder)
		if err != nil {
			return nil, fmt.Errorf("embedder %q is not lexical, minilm, potion, hf:OWNER/NAME or folder:PATH, and as a provider's: %w", c.Embedder, err)
		}
		queue := embedder.Remote(c.Embedder, remote.BatchLimit(), func(ctx context.Context, texts []string) ([][]float32, error) {
			return remote.Embed(ctx, texts, s.gate(mind.Call{Agent: sim.Nobody, Purpose: store.Embedding}, 0))
		})
		s.embedder, billed = func() (embedder.Embedder, error) { return queue, nil }, append(billed, c.Embedder)
	}
	for _, model := range billed {
		if _, priced := c.Pool.Price(model); !priced && (c.Caps.Cost > 0 || c.Allowance.capsCost()) {
			return nil, &NoPrice{model}
		}
	}
	return s, nil
}

// NoPrice is the error for a cap on cost that cannot be kept.
type NoPrice struct{ Model string }

func (n *NoPrice) Error() string {
	return fmt.Sprintf("--max-cost needs a price for %s, and none is known; add it to your config file, in dollars per million tokens:\n\n  prices:\n    %[1]s: {input: 0.50, output: 2.00}", n.Model)
}

// Carry counts the run's earlier calls against the caps, with all that a killed
// process may have had in flight. Those made at an unknown price count at
// today's. The caller holds the run's lock, and calls Finish before giving it up.
func (s *Session) Carry(ctx context.Context) error {
	if err := s.carry(ctx); err != nil || s.caps.Cost == 0 || !s.before.Unpriced {
		return err
	}
	totals, err := s.store.Totals(ctx, s.run, store.ByModel)
	if err != nil {
		return err
	}
	return s.reprice(totals)
}

func (s *Session) reprice(byModel []store.Total) error {
	for _, t := range byModel {
		if t.Unpriced == 0 || t.Answered == 0 {
			continue
		}
		price, priced := s.config.Pool.Price(t.Key)
		if !priced {
			return &NoPrice{t.Key}
		}
		cost := price.Cost(llm.Usage{Input: int(t.Input), Cached: int(t.Cached), Output: int(t.Output)})
		s.before.Cost += max(cost-llm.NanoUSD(t.Cost), 0)
	}
	return nil
}

// Offline is a session with no models, for a Recording.
func Offline(embedderName string) *Session {
	c := Config{Embedder: embedderName}
	return &Session{Meter: newMeter(Caps{}), config: c, embedder: sync.OnceValues(func() (embedder.Embedder, error) {
		return openLocal(context.Background(), c)
	})}
}

func openLocal(ctx context.Context, c Config) (embedder.Embedder, error) {
	e, err := embedder.Open(ctx, c.Embedder, c.EmbedderOptions)
	if err == nil && c.Fingerprint != "" && embedder.Fingerprint(e) != c.Fingerprint {
		return nil, fmt.Errorf("the files of embedder %s are not those that this run began with, and a run never mixes two", c.Embedder)
	}
	return e, err
}

// Embedder opens the embedder, and returns its name and fingerprint for the record.
func (s *Session) Embedder() (name, fingerprint string, err error) {
	e, err := s.embedder()
	if err != nil {
		return "", "", err
	}
	return e.Name(), embedder.Fingerprint(e), nil
}

// Concurrency suits the default tier's first model.
func (s *Session) Concurrency() int {
	if chain := s.chains[sim.DefaultTier]; chain != nil {
		return chain.Concurrency()
	}
	return 1
}

// tier falls back from "heavy.2" to "heavy", and then to the default.
func (s *Session) tier(name string) string {
	if s.chains[name] == nil {
		name, _, _ = strings.Cut(name, ".")
	}
	if s.chains[name] == nil {
		return sim.DefaultTier
	}
	return name
}

// Chain names a tier's models.
func (s *Session) Chain(tier string) string { return strings.Join(s.config.Tiers[s.tier(tier)], ",") }

// Primary is the model that a tier tries first, if it has one.
func (s *Session) Primary(tier string) string {
	model, _, _ := strings.Cut(s.Chain(tier), ",")
	return model
}

// EmbedsExactly is true of the lexical embedder.
func (s *Session) EmbedsExactly() bool { return s.config.Embedder == embedder.Lexical }

// Complete asks a tier's models.
func (s *Session) Complete(ctx context.Context, call mind.Call, request llm.Request) (mind.Answer, error) {
	reply, err := s.Ask(ctx, call, request)
	return mind.Answer{Text: reply.Text, Finish: reply.Finish, Model: reply.Model, Chain: s.Chain(call.Tier), Usage: reply.Usage}, err
}

// Ask is Complete with the whole of the reply.
func (s *Session) Ask(ctx context.Context, call mind.Call, request llm.Request) (reply llm.Reply, err error) {
	chain := s.chains[s.tier(call.Tier)]
	if chain == nil {
		return reply, ErrNoModel
	}
	if request.Affinity = call.Job; call.Agent != sim.Nobody {
		request.Affinity = strconv.Itoa(int(call.Agent))
	}
	g := s.gate(call, Size(request))
	err = s.patiently(func() (err error) {
		defer s.takeOff()()
		reply, err = chain.Complete(ctx, request, g)
		return err
	})
	return reply, err
}

// Size is the bytes of a request that a provider may bill.
func Size(r llm.Request) int {
	size := len(r.System)
	if r.Image != nil {
		size += llm.ImageBytes
	}
	if r.Schema != nil {
		size += len(r.Schema.JSON)
	}
	for _, m := range r.Messages {
		size += len(m.Text)
	}
	return size
}

// Embed embeds texts, and stores a provider's vectors on arrival.
func (s *Session) Embed(ctx context.Context, call mind.Call, texts []string) ([]sim.Vector, error) {
	e, err := s.embedder()
	if err != nil {
		return nil, err
	}
	var raw [][]int8
	if err := s.patiently(func() (err error) {
		raw, err = e.Embed(ctx, texts)
		return err
	}); err != nil {
		return nil, err
	}
	vectors := make([]sim.Vector, len(raw))
	for i := range raw {
		vectors[i] = raw[i]
	}
	if embedder.IsLocal(s.config.Embedder) {
		return vectors, nil
	}
	return vectors, s.record(store.Call{Key: call.Key, Agent: int(call.Agent), Purpose: store.Embedding, Outcome: store.Kept, Reply: []byte(slices.Concat(vectors...).Text())})
}
