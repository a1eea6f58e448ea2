package denizen

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/sim"
)

// Defaults of Options.
const (
	DefaultMaxCalls     = 10_000
	DefaultFailureShare = 0.5
)

// Options say which models a run calls, and within what limits. They are kept
// with the run; when it is advanced or forked, those left unset stay as they were.
type Options struct {
	// Models is the default tier: PROVIDER/NAME, in failover order.
	Models []string `json:"models,omitempty"`
	// Tiers are further failover orders by name. A tier that is missing means the default.
	Tiers map[string][]string `json:"tiers,omitempty"`
	// Roster names a set of tiers in the user's config file.
	Roster string `json:"roster,omitempty"`
	// Confirm allows models or an embedder that a snapshot named. Naming a model above does too.
	Confirm []string `json:"confirm,omitempty"`
	// Concurrency is the most calls in flight. With 0 it suits the provider.
	Concurrency int `json:"concurrency,omitempty"`
	// MaxCalls and MaxCost (in dollars) cap the run's whole life. 0 lifts a cap.
	MaxCalls *int     `json:"max_calls,omitempty"`
	MaxCost  *float64 `json:"max_cost,omitempty"`
	// FailureShare is the share of a tick's decisions whose failure pauses the run. With 0 none does.
	FailureShare *float64 `json:"failure_share,omitempty"`
	// Interval is the least real time from one tick's start to the next.
	Interval *time.Duration `json:"interval,omitempty"`
}

const mostConcurrency = 4096

// merge lays changes over a run's options. In the result, Tiers has every tier.
func (w *Workspace) merge(o, changes Options) (Options, error) {
	o.Tiers = maps.Clone(o.Tiers)
	if o.Tiers == nil || changes.Roster != "" {
		o.Tiers = map[string][]string{}
	}
	roster, known := w.user.rosters()[changes.Roster]
	if changes.Roster != "" && !known {
		return o, badInput(sim.Unknown("roster", changes.Roster, slices.Sorted(maps.Keys(w.user.rosters()))))
	}
	for tier, models := range roster {
		o.Tiers[tier] = models
	}
	maps.Copy(o.Tiers, changes.Tiers)
	if len(changes.Models) > 0 {
		o.Tiers[sim.DefaultTier] = changes.Models
	}
	named := slices.Concat(o.Confirm, changes.Confirm, changes.Models, slices.Concat(slices.Collect(maps.Values(changes.Tiers))...))
	for _, models := range roster {
		named = append(named, models...)
	}
	o.Confirm = slices.Compact(slices.Sorted(slices.Values(named)))
	o.Models, o.Concurrency = o.Tiers[sim.DefaultTier], cmp.Or(changes.Concurrency, o.Concurrency)
	o.MaxCalls, o.MaxCost = cmp.Or(changes.MaxCalls, o.MaxCalls, new(DefaultMaxCalls)), cmp.Or(changes.MaxCost, o.MaxCost, new(0.0))
	o.FailureShare = cmp.Or(changes.FailureShare, o.FailureShare, new(DefaultFailureShare))
	o.Interval = cmp.Or(changes.Interval, o.Interval, new(time.Duration(0)))
	switch {
	case o.Concurrency < 0 || o.Concurrency > mostConcurrency:
		return o, badInputf("--concurrency must be between 1 and %d", mostConcurrency)
	case *o.Interval < 0 || !validCaps(*o.MaxCalls, *o.MaxCost):
		return o, badInputf("--max-calls, --max-cost and --interval cannot be negative; 0 lifts them")
	case !(*o.FailureShare >= 0 && *o.FailureShare <= 1):
		return o, badInputf("--failure-share must be between 0 and 1")
	case o.Tiers[sim.RuleMind] != nil:
		return o, badInputf("%q means rule minds, and cannot name a tier", sim.RuleMind)
	case o.Tiers[sim.CohortMind] != nil:
		return o, badInputf("%q is a kind of mind, and cannot name a tier; docs/scale.md shows how to give cohorts a model of their own", sim.CohortMind)
	}
	return o, nil
}

func caps(calls int, dollars float64) outside.Caps {
	return outside.Caps{Calls: calls, Cost: llm.NanoUSD(math.Ceil(dollars * 1e9))}
}

func validCaps(calls int, dollars float64) bool { return calls >= 0 && dollars >= 0 && dollars < 1e9 }

// session connects merged options and a run's embedder to the outside.
func (w *Workspace) session(ctx context.Context, o Options, from origin, wait bool) (*outside.Session, error) {
	if err := needsConfirming(o, from); err != nil {
		return nil, err
	}
	s, err := outside.New(ctx, outside.Config{
		Pool: w.pool, Tiers: o.Tiers, Concurrency: o.Concurrency, Wait: wait, Log: w.config.Logger,
		Caps: caps(*o.MaxCalls, *o.MaxCost), Allowance: w.allowance, Overpass: slices.Contains(o.Confirm, data.Overpass),
		Embedder: from.Embedder, Fingerprint: from.Fingerprint,
		EmbedderOptions: embedder.Options{CacheDir: w.config.Getenv("DENIZEN_CACHE"), Getenv: w.config.Getenv, Progress: w.config.Notify},
	})
	return s, badInput(err)
}

// noTick is the tick of calls that are no part of a run's life, such as an interview's.
const noTick = -1

// aside connects a run's models for such calls, which are billed to it apart from its caps.
func (r *Run) aside(ctx context.Context, changes Options) (*outside.Session, Options, error) {
	info, err := r.Info(ctx)
	if err != nil {
		return nil, changes, err
	}
	own := info.Options
	o, err := r.workspace.merge(Options{Tiers: own.Tiers, Confirm: own.Confirm, Concurrency: own.Concurrency}, changes)
	if err != nil {
		return nil, o, err
	} else if len(o.Tiers) == 0 {
		return nil, o, badInput(ErrNoModel)
	}
	session, err := r.workspace.session(ctx, o, r.origin, false)
	if err == nil {
		session.Bill(ctx, r.store, r.id)
		session.SetTick(noTick)
	}
	return session, o, err
}
