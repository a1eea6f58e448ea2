package tests

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
)

const meterPrices = "prices:\n  openai/meter: {input: 2, cached: 1, output: 8}\n  openai/vectors: {input: 1, output: 0}\n"

// billed is the least that the meter's answers come to at those prices.
func billed(s modelmeter.Stats) float64 {
	return (float64(s.PromptBytes-s.ReusedBytes)*2 + float64(s.ReusedBytes) + float64(s.ReplyBytes)*8) / 4 / 1e6
}

func TestUsageAddsUpByAgentModelAndPurpose(t *testing.T) {
	t.Parallel()
	h := newHarness(t, harnessSetup{UserConfig: meterPrices})
	run, result := h.run(withModel(h.village(3, "agents: 8", "dialogue.pairs=1")))
	stats, tokens := h.meter.Stats(), result.Tokens
	if result.ModelCalls != stats.Calls || math.Abs(float64(tokens.Input)-float64(stats.PromptBytes)/4) > float64(stats.Calls) {
		t.Fatalf("the run counted %+v, and the meter %+v", result.Spend, stats)
	}
	if want := float64((tokens.Input-tokens.Cached)*2+tokens.Cached+tokens.Output*8) / 1e6; math.Abs(*result.CostUSD-want) > 1e-9 {
		t.Errorf("it cost %v, want %v", *result.CostUSD, want)
	}
	for by, groups := range map[string]int{"agent": 8, "model": 1, "purpose": 2} {
		usage, err := run.Usage(t.Context(), by)
		h.ok(err)
		calls, cost := 0, 0.0
		for _, u := range usage {
			calls, cost = calls+u.ModelCalls, cost+*u.CostUSD
			if logged := len(h.logOf(run, "calls").where(by, u.Key)); logged != u.ModelCalls {
				t.Errorf("%s %s has %d calls, and %d in the transcript", by, u.Key, u.ModelCalls, logged)
			}
		}
		if len(usage) != groups || calls != result.ModelCalls || math.Abs(cost-*result.CostUSD) > 1e-9 {
			t.Errorf("by %s: %d groups, %d calls, $%v", by, len(usage), calls, cost)
		}
	}
}

func TestAnUnknownPriceIsNeverNothing(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	spec := withModel(h.village(2, "agents: 8"))
	estimate, err := h.Estimate(t.Context(), spec, false)
	h.ok(err)
	run, result := h.run(spec)
	usage, err := run.Usage(t.Context(), "model")
	if h.ok(err); result.CostUSD != nil || usage[0].CostUSD != nil || estimate.CostUSD != nil {
		t.Errorf("costs %v, %v and %v, want all unknown", result.CostUSD, usage[0].CostUSD, estimate.CostUSD)
	}
	capped := denizen.Options{MaxCost: new(billed(h.meter.Stats()))}
	if _, err := run.Advance(t.Context(), denizen.Advance{Ticks: 1, Options: capped}); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), "prices:") {
		t.Errorf("a cap with no price gave %v", err)
	}

	// Once there is a price, the earlier calls count at it.
	priced := newHarness(t, harnessSetup{UserConfig: meterPrices, Config: denizen.Config{DB: h.db}})
	run, err = priced.Find(t.Context(), run.Name())
	h.ok(err)
	if result := priced.advance(run, denizen.Advance{Ticks: 1, Options: capped}); result.Status != denizen.Paused || result.ModelCalls != 0 {
		t.Errorf("with the cap spent, the run is %s after %d more calls", result.Status, result.ModelCalls)
	}
}

func TestCapsHoldUnderConcurrencyAndFailures(t *testing.T) {
	t.Parallel()
	for name, options := range map[string]denizen.Options{"--max-calls": {MaxCalls: new(75)}, "--max-cost": {MaxCost: new(0.2)}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHarness(t, harnessSetup{UserConfig: meterPrices, Meter: modelmeter.Options{Latency: 2 * time.Millisecond, Sigma: 1, Fail: 0.1}})
			spec := h.village(3, "agents: 60")
			spec.Options = options
			spec.Concurrency = 32
			run := h.start(withModel(spec))
			spent := 0.0
			for range 2 { // a cap is for the run's life
				result := h.advance(run, denizen.Advance{})
				if spent += *result.CostUSD; result.Status != denizen.Paused || !strings.Contains(result.Reason, name) {
					t.Fatalf("the run is %s: %s", result.Status, result.Reason)
				}
			}
			stats := h.meter.Stats()
			if options.MaxCalls != nil && stats.Calls != 75 || options.MaxCost != nil && (spent > 0.2 || spent < 0.15 || billed(stats) > spent*1.01) {
				t.Errorf("the meter saw %d calls worth $%v, and the run counted $%v", stats.Calls, billed(stats), spent)
			}
			result := h.advance(run, denizen.Advance{Options: denizen.Options{MaxCalls: new(0), MaxCost: new(0.0)}})
			if stats = h.meter.Stats(); result.Status != denizen.Done || stats.Answered != 180 {
				t.Errorf("with the cap lifted the run is %s, with %d answers to 180 decisions", result.Status, stats.Answered)
			}
		})
	}
}

// The store's files are copied while calls hang, which is all that a kill leaves.
func TestCallsInFlightAtAKillCountAsSpent(t *testing.T) {
	t.Parallel()
	for name, options := range map[string]denizen.Options{"calls": {MaxCalls: new(30)}, "cost": {MaxCost: new(0.15)}} {
		t.Run(name, func(t *testing.T) {
			const answered, hanging = 10, 4
			h, release := newHarness(t, harnessSetup{UserConfig: meterPrices, Config: inFile(t)}), make(chan struct{})
			var arrived atomic.Int32
			h.answer(func(chatCall) (string, bool) {
				if arrived.Add(1) > answered {
					<-release
				}
				return "", false
			})
			spec := h.village(5, "agents: 40")
			spec.Options = options
			spec.Concurrency = hanging
			run := h.start(withModel(spec))
			wait := h.meanwhile(run, denizen.Advance{})
			h.until(run, func(denizen.Progress) bool { return arrived.Load() == answered+hanging })
			copied := filepath.Join(t.TempDir(), "killed.db")
			for _, suffix := range []string{"", "-wal"} {
				bytes, err := os.ReadFile(h.db + suffix)
				h.ok(errors.Join(err, os.WriteFile(copied+suffix, bytes, 0o600)))
			}
			each := billed(h.meter.Stats()) / answered
			close(release)
			wait()

			after := newHarness(t, harnessSetup{UserConfig: meterPrices, Config: denizen.Config{DB: copied}})
			run, err := after.Find(t.Context(), run.Name())
			h.ok(err)
			result, stats := after.advance(run, denizen.Advance{}), after.meter.Stats()
			if result.Status != denizen.Paused || options.MaxCalls != nil && stats.Calls != 30-answered-hanging || each*(answered+hanging)+billed(stats) > 0.15 {
				t.Errorf("after the kill the run made %d calls worth $%v, and is %s", stats.Calls, billed(stats), result.Status)
			}
			usage, err := run.Usage(t.Context(), "purpose")
			if h.ok(err); len(usage) != 2 || usage[1].Key != "interrupted" || usage[1].ModelCalls != hanging || *usage[1].CostUSD < each*hanging {
				t.Errorf("usage: %+v", usage)
			}
		})
	}
}

func TestTheEstimateIsWithinAFifthOfTheMeterAtScale(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		world, embedder string
		ticks           int
		measure         bool
	}{
		"the city":              {ticks: 12},
		"measured":              {ticks: 6, measure: true},
		"long, with a budget":   {world: "agents: 4\nsettings: {budget.tokens_for_life: 90000}", ticks: 120},
		"a tenth awake":         {world: "agents: 2000\nsettings: {schedule.active_ratio: 0.1}", ticks: 3},
		"one model mind in 500": {world: "agents: 40000\nminds: [{mind: default, share: 0.2%}, {mind: rules}]", ticks: 2},
		"only the cast":         {world: "agents: 4000\nminds: [{mind: rules}]\npeople: [{name: Ada, mind: default}, {name: Bo, mind: default}]\nsettings: {dialogue.pairs: 0}", ticks: 5},
		"much talk":             {world: "agents: 900\nsettings: {dialogue.pairs: 60}", ticks: 1},
		"judged":                {world: "agents: 60\nrules: [{rule: Be kind.}]\nsettings: {governance.sampling: 0.5}", ticks: 4},
		"a provider's vectors":  {ticks: 6, embedder: "openai/vectors"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHarness(t, harnessSetup{UserConfig: meterPrices, Meter: modelmeter.Options{Vary: true}})
			spec := withModel(denizen.Spec{World: h.write("w.yaml", "extends: city\n"+c.world), Ticks: c.ticks, Embedder: c.embedder})
			e, err := h.Estimate(t.Context(), spec, c.measure)
			pilot := h.meter.Stats()
			if h.ok(err); e.Measured != c.measure || c.measure != (pilot.Calls > 0) || c.measure && e.Pilot.ModelCalls != pilot.Calls {
				t.Errorf("estimating made %d calls: %+v", pilot.Calls, e)
			}
			_, result := h.run(spec)
			stats := h.meter.Stats()
			for what, pair := range map[string][2]float64{
				"calls":   {float64(e.ModelCalls), float64(stats.Calls - pilot.Calls)},
				"input":   {float64(e.Tokens.Input), float64(stats.PromptBytes-pilot.PromptBytes) / 4},
				"output":  {float64(e.Tokens.Output), float64(stats.ReplyBytes-pilot.ReplyBytes) / 4},
				"dollars": {*e.CostUSD, *result.CostUSD},
			} {
				if t.Logf("%s: %+.1f%%", what, 100*(pair[0]/pair[1]-1)); math.Abs(pair[0]/pair[1]-1) > 0.2 {
					t.Errorf("%s: estimated %v, counted %v", what, pair[0], pair[1])
				}
			}
		})
	}
}
