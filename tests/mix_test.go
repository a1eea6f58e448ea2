package tests

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func mixed(mix string, agents, ticks int, settings ...string) denizen.Spec {
	spec := withModel(denizen.Spec{World: "city", Agents: agents, Ticks: ticks, Seed: 3, Settings: map[string]string{sim.MixSetting: mix}})
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		spec.Settings[key] = value
	}
	return spec
}

func (c chatCall) ofCohort() bool { return strings.Contains(c.Prompt, "The group: people who are") }

// division is a cohort's reply in the city, with nobody doing what is not given.
func division(counts map[string]int) string {
	reply := map[string]json.RawMessage{"thought": []byte(`"Money is on their minds."`)}
	for option := range strings.FieldsSeq(`routine spend_less spend_usual spend_more borrow help work_less work_usual work_more seek_job quit_job
		retrain move commute_car commute_transit commute_foot visit petition protest`) {
		reply[option], _ = json.Marshal(counts[option])
	}
	text, _ := json.Marshal(reply)
	return string(text)
}

const cutsBack = `{"thought":"Money.","actions":[{"do":"spend","amount":"less"}],"doing":"Counting.","mood":"steady","memory":"I cut back.","importance":2}`

func TestCohortsDivideAsTheModelSaysAndTheAuditMeasuresThem(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	// Asked alone, everyone cuts back. Of cohorts the model says so only of 3 in 4 of the retired.
	h.answer(func(c chatCall) (string, bool) {
		switch {
		case !c.ofCohort():
			return cutsBack, true
		case strings.Contains(c.Prompt, "people who are retired"):
			return division(map[string]int{"routine": 25, "spend_less": 75}), true
		}
		return division(map[string]int{"routine": 1000}), true
	})
	run, result := h.run(mixed(sim.CohortMix, 3000, 1, "minds.focus=5", "minds.cohorts=40", "minds.audit=12", "dialogue.pairs=0"))
	cohorts := h.table(run, "cohorts", 1)
	if result.Decisions["model"] != 5 || result.Decisions["cohort"] != 2995 || len(cohorts) < 35 || len(cohorts) > 40 || result.ModelCalls != 5+len(cohorts)+12 {
		t.Fatalf("%d calls and %d cohorts gave the decisions %v", result.ModelCalls, len(cohorts), result.Decisions)
	}
	people := h.table(run, "agents", 1)[5:]
	retired, cutting := people.where("employment", "retired"), people.where("spending", "less")
	if share := float64(len(cutting)) / float64(len(retired)); len(cutting.where("employment", "retired")) != len(cutting) || math.Abs(share-0.75) > 0.06 {
		t.Errorf("%d people cut back, and %d are retired", len(cutting), len(retired))
	}
	if a := result.Audit; a.Asked != 12 || math.Abs(a.CohortStray-(1-float64(len(cutting))/2995)) > 1e-9 || a.RulesStray < 0.9 {
		t.Errorf("%d of 2,995 cut back, and the audit is %+v", len(cutting), a)
	}
	why, err := run.Explain(t.Context(), 1, sim.Agent(cutting[0].number("id")))
	h.ok(err)
	if len(why.Calls) == 0 || why.Calls[0].Purpose != "cohort" || !strings.Contains(why.Reason, "retired") || !strings.Contains(why.Calls[0].Reply, `"spend_less":75`) {
		t.Errorf("a member's decision is explained as %+v", why)
	}
}

func TestCohortsReplayForkAndIgnoreTheirAudit(t *testing.T) {
	t.Parallel()
	for _, world := range []string{"city", "social", "hamlet"} {
		h := newHarness(t)
		spec := mixed(sim.CohortMix, 200, 3, "minds.focus=2", "minds.audit=3")
		if spec.World = world; world == "social" {
			spec.Settings["social.active_users"] = "0"
		}
		run, result := h.run(spec)
		if result.Decisions["cohort"] < 100 || result.Actions["executed"] < 50 || result.Decisions["failed"] > 0 {
			t.Errorf("%s: decisions %v and actions %v", world, result.Decisions, result.Actions)
		}
		if again := h.replays(run); result.Audit.Asked < 3 || !reflect.DeepEqual(again.Audit, result.Audit) {
			t.Errorf("%s: the audit was %+v, and replayed is %+v", world, result.Audit, again.Audit)
		}
		if _, forked := h.fork(run, denizen.Fork{At: 1}); forked.StateHash != result.StateHash || forked.ModelCalls > 0 {
			t.Errorf("%s: a fork with no change made %d calls, or went another way", world, forked.ModelCalls)
		}
		spec.Settings["minds.audit"], spec.Concurrency = "0", 1
		if _, unaudited := h.run(spec); unaudited.Audit != nil || unaudited.Metrics["sentiment"] != result.Metrics["sentiment"] || unaudited.Actions["executed"] != result.Actions["executed"] {
			t.Errorf("%s: the audit or the concurrency changed the run", world)
		}
	}
}

func TestSomeonePickedForTheFocusGroupBringsTheirHistory(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(mixed(sim.RuleMix, 100, 1, "minds.focus=0"))
	h.intervene(run, "grant", "agent=77", "dollars=4321")
	if before := h.finish(run); before.ModelCalls != 0 || before.Decisions["rules"] != 100 {
		t.Fatalf("with nobody in focus: %d calls, and decisions %v", before.ModelCalls, before.Decisions)
	}
	h.intervene(run, sim.FocusAction, "agent=77")
	if after := h.advance(run, denizen.Advance{Ticks: 1}); after.Decisions["model"] != 1 || !strings.Contains(h.calls()[0].Prompt, "$4,321 that I had not expected") {
		t.Fatalf("decisions %v; the first prompt: %s", after.Decisions, h.calls()[0].Prompt)
	}
	if _, err := run.Intervene(t.Context(), sim.FocusAction, map[string]string{"agent": "77"}); !errors.Is(err, denizen.ErrInput) {
		t.Errorf("picking them twice gave %v", err)
	}
	h.intervene(run, sim.UnfocusAction, "agent=77")
	if after := h.advance(run, denizen.Advance{Ticks: 1}); after.Decisions["rules"] != 100 {
		t.Errorf("once they have left, the decisions are %v", after.Decisions)
	}
	h.replays(run)
}

func TestACohortWithNoReplyDoesNothingAndSaysSo(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.answer(func(c chatCall) (string, bool) { return modelRefuses, c.ofCohort() })
	run := h.start(mixed(sim.CohortMix, 100, 1, "minds.focus=0", "minds.audit=2"))
	if paused := h.advance(run, denizen.Advance{}); paused.Status != denizen.Paused || !strings.Contains(paused.Reason, "100 of 100 decisions failed") {
		t.Fatalf("the run is %s: %s", paused.Status, paused.Reason)
	}
	result := h.advance(run, denizen.Advance{Options: denizen.Options{FailureShare: new(0.0)}})
	if result.Decisions["failed"] != 100 || result.Actions["executed"] != 0 || h.table(run, "decisions", 1)[0]["reason"] != "the model refused" {
		t.Errorf("decisions %v and actions %v", result.Decisions, result.Actions)
	}
}

func TestAChosenMixFitsTheCapAndItsEstimate(t *testing.T) {
	t.Parallel()
	h := newHarness(t, harnessSetup{UserConfig: "prices:\n  openai/meter: {input: 1, output: 4}\n"})
	spec := mixed(denizen.AutoMix, 6000, 2)
	spec.MaxCost = new(0.5)
	e, err := h.Estimate(t.Context(), spec, false)
	h.ok(err)
	run, result := h.run(spec)
	mix, err := run.Mix(t.Context(), denizen.Latest)
	h.ok(err)
	if mix.Chosen != e.Mix.Chosen || !strings.Contains(mix.Chosen, "--max-cost 0.5") || mix.Focus != e.Mix.Focus || mix.Focus == 0 || mix.InCohorts != 6000-mix.Focus {
		t.Errorf("the estimate's mix is %+v, and the run's %+v", e.Mix, mix)
	}
	if off := float64(e.ModelCalls)/float64(result.ModelCalls) - 1; *result.CostUSD < 0.2 || math.Abs(off) > 0.15 {
		t.Errorf("%d calls were estimated; %d were made, for $%.2f", e.ModelCalls, result.ModelCalls, *result.CostUSD)
	}
	spec.MaxCost = new(0.0001)
	if _, err := h.Start(t.Context(), spec); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), "would not pay for one person") {
		t.Errorf("a cap that buys nothing gave %v", err)
	}
}
