package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func TestATenthActEachTickAndNobodyStarves(t *testing.T) {
	t.Parallel()
	const people, ticks = 500, 120
	h := newHarness(t)
	run, _ := h.run(h.village(ticks, fmt.Sprint("agents: ", people), "schedule.active_ratio=0.1"))
	inTick, lastTurn, again := map[float64]int{}, map[string]float64{}, 0
	turns := h.logOf(run, "decisions")
	for _, turn := range turns {
		tick := turn.number("tick")
		if last, had := lastTurn[turn["agent"]]; had && last == tick-1 {
			again++
		}
		inTick[tick]++
		lastTurn[turn["agent"]] = tick
	}
	variance := 0.0
	for _, n := range inTick {
		variance += float64((n-people/10)*(n-people/10)) / ticks
	}
	if len(inTick) != ticks || variance < 28 || variance > 62 { // a binomial's is 45, give or take 6
		t.Errorf("the number who act varies by %.1f over %d ticks", variance, len(inTick))
	}
	// Independent draws give a tenth of those who acted the next turn too.
	if share := float64(again) / float64(len(turns)); len(lastTurn) != people || len(turns) < 5700 || len(turns) > 6300 || share < 0.08 || share > 0.12 {
		t.Errorf("%d people took %d turns, %.3f of them straight after another", len(lastTurn), len(turns), share)
	}
}

func TestEachPersonsScheduleHoldsAndSleepersCostNothing(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, result := h.run(withModel(h.village(9, `
people:
  - {name: Napper, sleep_from: 1, sleep_to: 3, sleep_period: 4}
  - {name: Night owl, sleep_from: 3, sleep_to: 1, sleep_period: 4}
  - {name: Sleeper, sleep_from: 2, sleep_to: 8}
  - {name: Rester, cooldown_ticks: 2}
  - {name: Idler, active_ratio: 0}
`, "dialogue.pairs=2", "memory.reflect_every=2")))
	turns := [][]int{{3, 4, 7, 8}, {1, 2, 5, 6, 9}, {1, 8, 9}, {1, 4, 7}, nil}
	for agent, want := range turns {
		h.wantTurns(run, agent, want...)
	}
	for _, call := range h.logOf(run, "calls") {
		if !slices.Contains(turns[int(call.number("agent"))], int(call.number("tick"))) {
			t.Errorf("agent %s paid to %s in tick %s", call["agent"], call["purpose"], call["tick"])
		}
	}
	if result.Decisions["model"] != 15 {
		t.Errorf("decisions: %v", result.Decisions)
	}
}

func TestActionsAreLimitedByTheSimulatedHour(t *testing.T) {
	t.Parallel()
	h := newHarness(t, puppetry(func(int, sim.Agent) []cue { return []cue{aloud("One."), aloud("Two.")} }))
	run, _ := h.run(h.village(8, "tick: 15 minutes\npeople: [{name: Ada, actions_per_hour: 3}]\n"+allPuppets))
	perHour := map[int]int{}
	for _, tick := range ticksOf(h.logOf(run, "events").where("kind", "action_executed")) {
		perHour[run.Rules().World.Clock.At(tick).Hour()]++
	}
	if perHour[0] != 3 || perHour[1] != 3 || len(h.logOf(run, "decisions")) > 5 {
		t.Errorf("actions by hour: %v, in turns at %v", perHour, ticksOf(h.logOf(run, "decisions")))
	}
}

func TestAMessageWinsOneTurnWhateverTheWorldsRatio(t *testing.T) {
	t.Parallel()
	for _, mind := range []string{"default", "puppet", "rules"} {
		h := newHarness(t, puppetry(func(tick int, a sim.Agent) []cue {
			return map[bool][]cue{true: {{"say", sim.Args{"to": 1, "words": "Wake up."}}}}[tick == 2 && a == 0]
		}))
		run, _ := h.run(withModel(h.village(6, "people: [{name: Ada, mind: puppet, active_ratio: 1}, {name: Bo, mind: "+mind+"}, {name: Cy}]\n"+
			"ties: [{between: [Ada, Bo]}]", "schedule.active_ratio=0", "speech.radius_km=0.001")))
		h.wantTurns(run, 0, 1, 2, 3, 4, 5, 6)
		if h.wantTurns(run, 1, 3); mind == "default" && !strings.Contains(h.calls()[0].Prompt, "Wake up.") {
			t.Errorf("the message is not in the prompt:\n%s", h.calls()[0].Prompt)
		}
	}
}

func TestOneAgentsFailureNeverStopsATick(t *testing.T) {
	t.Parallel()
	h := newHarness(t, puppetry(func(_ int, a sim.Agent) []cue {
		if a == 0 {
			panic("out of cheese")
		}
		return map[sim.Agent][]cue{1: {{"fly", nil}}}[a]
	}))
	run, result := h.run(h.village(2, "agents: 6\n"+allPuppets))
	if errs := h.logOf(run, "events").where("kind", "agent_error"); result.Decisions["failed"] != 4 || result.Decisions["rules"] != 8 || len(errs.saying("out of cheese")) != 2 {
		t.Errorf("decisions %v, errors %v", result.Decisions, errs)
	}
}

func TestPeopleArePausedResumedStoppedAndAdded(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(withModel(h.village(5, "people: [{name: Ada}, {name: Bo}]")))
	h.advance(run, denizen.Advance{Ticks: 1, KeepPlan: true})
	h.intervene(run, "pause_agent", "agent=Ada")
	h.intervene(run, "stop_agent", "agent=Bo")
	h.advance(run, denizen.Advance{Ticks: 2, KeepPlan: true})
	h.intervene(run, "resume_agent", "agent=Ada")
	h.intervene(run, "add_agent", "name=Cy", "age=36")
	if _, err := run.Intervene(t.Context(), "resume_agent", map[string]string{"agent": "Bo"}); err == nil {
		t.Error("someone who was stopped can be resumed")
	}
	h.finish(run)
	h.wantTurns(run, 0, 1, 4, 5)
	h.wantTurns(run, 1, 1)
	h.wantTurns(run, 2, 4, 5)
	for kind, want := range map[string][]int{"agent_paused": {2}, "agent_stopped": {2}, "agent_resumed": {4}, "agent_added": {4}} {
		if got := ticksOf(h.logOf(run, "events").where("kind", kind)); !slices.Equal(got, want) {
			t.Errorf("%s at %v, want %v", kind, got, want)
		}
	}
	h.replays(run)
}

func TestARunPausesAndStopsAfterTheTickInHand(t *testing.T) {
	t.Parallel()
	var run *denizen.Run
	h := newHarness(t, puppetry(func(tick int, _ sim.Agent) []cue {
		if ask := map[int]func() error{3: func() error { return run.Pause(t.Context()) }, 5: func() error { return run.Stop(t.Context()) }}[tick]; ask != nil {
			if err := ask(); err != nil {
				t.Error(err)
			}
		}
		return nil
	}))
	run = h.start(h.village(denizen.Forever, "agents: 2\n"+allPuppets))
	for _, want := range []string{"paused 3", "stopped 5", "done 5"} {
		if result := h.advance(run, denizen.Advance{}); fmt.Sprint(result.Status, " ", result.Tick) != want {
			t.Errorf("the run is %s at %d, want %s", result.Status, result.Tick, want)
		}
	}
}

func TestARunRestsBetweenTicksAndCanBeStoppedMeanwhile(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	spec := h.village(5, "agents: 2")
	spec.Interval = new(time.Hour)
	run := h.start(spec)
	wait := h.meanwhile(run, denizen.Advance{})
	h.until(run, func(p denizen.Progress) bool { return p.Tick == 1 && p.Elapsed > 100*time.Millisecond })
	h.ok(run.Stop(t.Context()))
	if result := wait(); result.Status != denizen.Stopped || result.Tick != 1 {
		t.Errorf("the run is %s at tick %d", result.Status, result.Tick)
	}
}
