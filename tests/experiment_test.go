package tests

import (
	"cmp"
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// comparing is a small experiment on the city.
func comparing(agents, ticks, replicates int, arms ...string) denizen.ExperimentSpec {
	spec := denizen.ExperimentSpec{Spec: denizen.Spec{World: "city", Agents: agents, Ticks: ticks, Seed: 1, Embedder: "lexical"}, Replicates: replicates}
	for _, arm := range arms {
		spec.Arms = append(spec.Arms, denizen.ParseArm(arm))
	}
	return spec
}

func (h *harness) compare(spec denizen.ExperimentSpec) (*denizen.Experiment, denizen.Comparison) {
	h.t.Helper()
	e, err := h.StartExperiment(h.t.Context(), spec)
	h.ok(err)
	c, err := e.Advance(h.t.Context(), denizen.Advance{})
	h.ok(err)
	return e, c
}

func (h *harness) evidence(c denizen.Comparison, arm, replicate int) *denizen.Run {
	h.t.Helper()
	run, err := h.Find(h.t.Context(), c.Arms[arm].Runs[replicate])
	h.ok(err)
	return run
}

func firstOf[T any](t testing.TB, all []T, fits func(T) bool) T {
	t.Helper()
	i := slices.IndexFunc(all, fits)
	if i < 0 {
		t.Fatalf("none of %d %T fits", len(all), all)
	}
	return all[i]
}

func effectOf(t testing.TB, c denizen.Comparison, arm, metric string) denizen.Effect {
	t.Helper()
	return firstOf(t, c.Effects, func(e denizen.Effect) bool { return e.Arm == arm && e.Metric == metric })
}

func TestAnEffectIsWhatItsEvidenceShows(t *testing.T) {
	h := newHarness(t)
	_, c := h.compare(comparing(120, 8, 4, "recession@4"))
	if c.Status != denizen.Done || c.At != 3 || c.Completed != 4 || c.Arms[2].Name != denizen.Placebo {
		t.Fatalf("got %+v with arms %+v", c.ExperimentInfo, c.Arms)
	}
	var sum float64
	for replicate := range 4 {
		baseline, arm := h.series(h.evidence(c, 0, replicate), "gdp"), h.series(h.evidence(c, 1, replicate), "gdp")
		if placebo := h.series(h.evidence(c, 2, replicate), "gdp"); !slices.Equal(arm[:4], baseline[:4]) || !slices.Equal(placebo[:4], baseline[:4]) || slices.Equal(placebo, baseline) {
			t.Errorf("replicate %d: the arms must share ticks 0 to 3 and then part:\n%v\n%v\n%v", replicate, baseline, arm, placebo)
		}
		for tick := 4; tick <= 8; tick++ {
			sum += arm[tick] - baseline[tick]
		}
	}
	if e := effectOf(t, c, "recession@4", "gdp"); math.Abs(e.Effect-sum/20) > 1e-6 || e.High >= 0 {
		t.Errorf("the runs differ by %v on average, but the effect is %+v", sum/20, e)
	}
	band := firstOf(t, c.Divergence, func(d denizen.Divergence) bool { return d.Metric == "gdp" })
	if len(band.Effect) != len(c.Dates) || band.Effect[0] != 0 || band.High[5] >= 0 {
		t.Errorf("the band should start at nothing and end below it: %+v", band)
	}

	arm := h.evidence(c, 1, 0)
	h.replays(arm)
	if runs, _ := h.Runs(t.Context()); len(runs) != 0 {
		t.Errorf("%d of the experiment's runs are listed", len(runs))
	}
	if _, err := arm.Advance(t.Context(), denizen.Advance{Ticks: 1}); !errors.Is(err, denizen.ErrInput) {
		t.Errorf("evidence was advanced: %v", err)
	}
	_, intervened := arm.Intervene(t.Context(), "set", map[string]string{"income_tax": "30%"})
	_, scheduled := arm.Schedule(t.Context(), denizen.Scenario{Name: "recession"})
	_, acted := arm.Act(t.Context(), "set", sim.Args{"key": "income_tax", "value": "30%"})
	for _, err := range []error{intervened, scheduled, acted} {
		if err == nil || !strings.Contains(err.Error(), "is evidence") {
			t.Errorf("evidence was steered: %v", err)
		}
	}
	h.fork(arm, denizen.Fork{Name: "mine", At: 6})
	if runs, _ := h.Runs(t.Context()); len(runs) != 2 || runs[1].Parent != arm.Name() {
		t.Errorf("a fork of evidence should be listed with its parent: %+v", runs)
	}
}

func TestTaxReformHasWinnersAndLosersAndGainsFromPairing(t *testing.T) {
	_, c := newHarness(t).compare(comparing(400, 8, 10, "tax-reform", "tax-reform:income_tax=22%"))
	for _, metric := range []string{"unemployment_rate", "disposable_income", "gdp"} {
		if e := effectOf(t, c, "tax-reform", metric); e.PairingGain < 2 && e.High > e.Low {
			t.Errorf("pairing saves too little for %s: %+v", metric, e)
		}
	}
	band := func(arm, band string) denizen.GroupEffect {
		return firstOf(t, c.Groups, func(g denizen.GroupEffect) bool {
			return g.Arm == arm && g.Outcome == "spare_income" && g.Attribute == "income band" && g.Group == band
		})
	}
	if g := band("tax-reform", "middle"); !g.Finding || g.Low <= 0 || g.Winners < 0.8 {
		t.Errorf("middle incomes should gain from a lower basic rate: %+v", g)
	}
	if g := band("tax-reform:income_tax=22%", "high"); !g.Finding || g.High >= 0 || g.Losers < 0.4 {
		t.Errorf("high incomes should lose by the top rate alone: %+v", g)
	}
	for _, attribute := range []string{"tenure", "age", "zone", "profession", "neuroticism"} {
		firstOf(t, c.Groups, func(g denizen.GroupEffect) bool { return g.Attribute == attribute })
	}
}

// A fresh seed once gave everyone new tastes, and so a burst of changes of commute.
func TestThePlaceboFindsNothing(t *testing.T) {
	_, c := newHarness(t).compare(comparing(300, 2, 30, denizen.Placebo))
	for _, e := range c.Effects {
		if e.AdjustedP < 0.001 {
			t.Errorf("a fresh seed alone has an effect: %+v", e)
		}
	}
}

func TestPeopleAreGroupedAsTheyWereBeforeTheFork(t *testing.T) {
	_, c := newHarness(t).compare(comparing(60, 2, 2, "basic-income:basic_income=9000"))
	people := func(arm string) float64 {
		return firstOf(t, c.Groups, func(g denizen.GroupEffect) bool {
			return g.Arm == arm && g.Attribute == "income band" && g.Group == "low"
		}).People
	}
	if people(c.ArmNames[0]) != people(denizen.Placebo) {
		t.Error("a benefit lifted people out of the band that they began in")
	}
}

func TestAnInterruptedExperimentEndsAsAnUnbrokenOne(t *testing.T) {
	spec := comparing(6, 3, 3, "recession@2")
	spec.Models = []string{fakeName}
	whole := newHarness(t)
	_, want := whole.compare(spec)

	h := newHarness(t)
	e, err := h.StartExperiment(t.Context(), spec)
	h.ok(err)
	var got denizen.Comparison
	pauses := -1
	for ; got.Status != denizen.Done && pauses < 50; pauses++ {
		ctx, interrupt := context.WithCancel(t.Context())
		var calls atomic.Int32
		h.answer(func(chatCall) (string, bool) {
			if calls.Add(1) == 25 {
				interrupt()
			}
			return "", false
		})
		e, err = h.FindExperiment(ctx, e.Name())
		h.ok(err)
		got, err = e.Advance(ctx, denizen.Advance{})
		interrupt()
		h.ok(err)
	}
	if pauses < 2 || !reflect.DeepEqual(got.Effects, want.Effects) || !reflect.DeepEqual(got.Groups, want.Groups) {
		t.Errorf("after %d pauses it found other effects", pauses)
	}
	if len(h.calls()) != len(whole.calls()) || got.ModelCalls != len(h.calls()) {
		t.Errorf("it made %d calls and counted %d; unbroken it makes %d", len(h.calls()), got.ModelCalls, len(whole.calls()))
	}
}

func TestOneCapHoldsOverAllRunsAndLeavesWholeReplicates(t *testing.T) {
	const prices = "prices:\n  openai/meter: {input: 1, output: 1}\n"
	spec := comparing(6, 2, 12, "recession", "tax-reform")
	spec.Models, spec.Concurrency = []string{fakeName}, 32
	_, free := newHarness(t, harnessSetup{UserConfig: prices}).compare(spec)
	for name, limit := range map[string]denizen.Options{"calls": {MaxCalls: new(free.ModelCalls * 11 / 24)}, "cost": {MaxCost: new(*free.CostUSD * 11 / 24)}} {
		t.Run(name, func(t *testing.T) {
			h, capped := newHarness(t, harnessSetup{UserConfig: prices}), spec
			capped.MaxCalls, capped.MaxCost = limit.MaxCalls, limit.MaxCost
			e, _ := h.compare(capped)
			c, err := e.Advance(t.Context(), denizen.Advance{}) // a second sitting has no more to spend
			h.ok(err)
			if len(h.calls()) > *cmp.Or(limit.MaxCalls, new(math.MaxInt)) || *c.CostUSD > *cmp.Or(limit.MaxCost, new(math.Inf(1))) {
				t.Errorf("it made %d calls for $%v", len(h.calls()), *c.CostUSD)
			}
			if c.Status != denizen.Paused || !strings.Contains(c.Reason, "--max-"+name) || c.Completed < 4 || len(c.Effects) == 0 {
				t.Errorf("a cap of five and a half replicates left %d, %s: %s", c.Completed, c.Status, c.Reason)
			}
			c, err = e.Advance(t.Context(), denizen.Advance{Options: denizen.Options{MaxCalls: new(0), MaxCost: new(0.0)}})
			if h.ok(err); !reflect.DeepEqual(c.Effects, free.Effects) || len(h.calls()) != free.ModelCalls {
				t.Errorf("with the cap lifted it came to other effects, or to %d calls and not %d", len(h.calls()), free.ModelCalls)
			}
		})
	}
}

func TestAnExperimentPinsItsModelAndCountsFailuresByArm(t *testing.T) {
	h := newHarness(t)
	h.answer(func(call chatCall) (string, bool) {
		return "No.", strings.Contains(call.Prompt, "recession has hit") && strings.Contains(call.Prompt, "You are Maya")
	})
	spec := comparing(5, 1, 2, "recession", "tax-reform")
	spec.Models = []string{fakeName, "openai/spare"}
	e, c := h.compare(spec)
	if rates := sim.Names(c.Arms, func(a denizen.ArmAccount) string { return sim.FloatCell(a.FailureRate).String() }); !slices.Equal(rates, []string{"0", "0.2", "0", "0"}) {
		t.Errorf("failure rates are %v", rates)
	}
	if run, _ := h.evidence(c, 1, 0).Info(t.Context()); !slices.Equal(run.Options.Models, []string{fakeName}) || !strings.Contains(strings.Join(c.Notes, ""), "openai/spare") {
		t.Errorf("a run could fail over among %v; notes: %v", run.Options.Models, c.Notes)
	}
	if placebo := c.Arms[3].Decisions; placebo["reused"] != 0 || placebo["model"] != 10 {
		t.Errorf("the placebo's replies should all be fresh: %v", placebo)
	}
	if _, err := e.Advance(t.Context(), denizen.Advance{Options: denizen.Options{Models: []string{"openai/spare"}}}); !errors.Is(err, denizen.ErrInput) {
		t.Errorf("its model could be changed: %v", err)
	}
	for key, value := range map[string]string{"cache.enabled": "true", "budget.policy": "degrade"} {
		spec.Settings = map[string]string{key: value}
		if _, err := h.StartExperiment(t.Context(), spec); !errors.Is(err, denizen.ErrInput) {
			t.Errorf("%s=%s gave %v", key, value, err)
		}
	}
}

func TestAnExperimentRefusesAWorldThatHasChanged(t *testing.T) {
	h, spec := newHarness(t), comparing(20, 2, 2, "recession")
	spec.World = h.write("world.yaml", "extends: city\n")
	e, err := h.StartExperiment(t.Context(), spec)
	h.ok(err)
	h.write("world.yaml", "extends: city\nsettings: {economy.churn: 0.1}\n")
	if _, err := e.Advance(t.Context(), denizen.Advance{}); !errors.Is(err, denizen.ErrInput) {
		t.Fatalf("it went on in another world: %v", err)
	}
	h.write("world.yaml", "extends: city\n")
	if c, err := e.Advance(t.Context(), denizen.Advance{}); err != nil || c.Status != denizen.Done {
		t.Errorf("with the world put back: %s, %v", c.Status, err)
	}
}

func TestAProposalFitsItsBudget(t *testing.T) {
	h, spec := newHarness(t), comparing(0, 2, 0, "recession")
	spec.Models, spec.MaxCalls = []string{fakeName}, new(900)
	p, err := h.Propose(t.Context(), spec, false)
	h.ok(err)
	d := firstOf(t, p.Detectable, func(d denizen.Detectable) bool { return d.Metric == "gdp" })
	if stored, _ := h.Experiments(t.Context()); len(h.calls())+len(stored) > 0 || d.Smallest <= 0 || d.Pilot >= 0 {
		t.Errorf("%d calls, %d experiments stored, and for gdp %+v", len(h.calls()), len(stored), d)
	}
	spec.Agents, spec.Replicates = p.Agents, p.Replicates
	if _, c := h.compare(spec); c.Status != denizen.Done || c.ModelCalls < 450 {
		t.Errorf("%d people by %d replicates came to %d of 900 calls, and is %s", p.Agents, p.Replicates, c.ModelCalls, c.Status)
	}
}
