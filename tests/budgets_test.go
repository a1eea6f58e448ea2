package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
)

// quarterHours is a run of one person who does nothing, and about what a turn of theirs uses.
func quarterHours(t *testing.T, person string) (h *harness, spec denizen.Spec, turn int) {
	h = newHarness(t)
	h.answer(func(chatCall) (string, bool) {
		return `{"thought":"Hm.","actions":[],"doing":"Nothing.","mood":"steady","memory":"","importance":1}`, true
	})
	world := "tick: 15 minutes\npeople: [{name: Ada%s}]"
	_, one := h.run(withModel(h.village(1, fmt.Sprintf(world, ""))))
	return h, withModel(h.village(9, fmt.Sprintf(world, person))), int(one.Tokens.Input + one.Tokens.Output)
}

func TestEachBudgetWithEachPolicy(t *testing.T) {
	t.Parallel()
	// An hour is ticks 1 to 4, 5 to 8, and so on. The turn that passes a budget completes.
	for _, c := range []struct {
		window          string
		turns           float64 // that it allows
		paused, stopped []int   // the turns taken
		brief           []int
	}{
		{"tokens_per_tick", 0.5, []int{1, 3, 5, 7, 9}, []int{1}, []int{2, 3, 4, 5, 6, 7, 8, 9}},
		{"tokens_per_tick", 1.5, []int{1, 2, 3, 4, 5, 6, 7, 8, 9}, []int{1, 2, 3, 4, 5, 6, 7, 8, 9}, nil},
		{"tokens_per_hour", 1.5, []int{1, 2, 5, 6, 9}, []int{1, 2}, []int{3, 4, 7, 8}},
		{"tokens_per_hour", 3.5, []int{1, 2, 3, 4, 5, 6, 7, 8, 9}, []int{1, 2, 3, 4}, nil},
		{"tokens_for_life", 4.5, []int{1, 2, 3, 4, 5}, []int{1, 2, 3, 4, 5}, []int{6, 7, 8, 9}},
	} {
		t.Run(fmt.Sprint(c.window, " ", c.turns), func(t *testing.T) {
			h, spec, turn := quarterHours(t, "")
			spec.Settings["budget."+c.window] = fmt.Sprint(int(c.turns * float64(turn)))
			for policy, want := range map[string][]int{"pause": c.paused, "stop": c.stopped, "degrade": {1, 2, 3, 4, 5, 6, 7, 8, 9}} {
				spec.Settings["budget.policy"] = policy
				run, _ := h.run(spec)
				h.wantTurns(run, 0, want...)
				brief := slices.DeleteFunc(h.logOf(run, "calls"), func(call tableRow) bool { return !strings.Contains(call["prompt"], "Be very brief") })
				if want := map[string][]int{"degrade": c.brief}[policy]; !slices.Equal(ticksOf(brief), want) {
					t.Errorf("%s: brief at %v, want %v", policy, ticksOf(brief), want)
				}
				h.replays(run)
			}
		})
	}
}

func TestAPersonsOwnBudgetComesBeforeTheWorlds(t *testing.T) {
	t.Parallel()
	h, spec, _ := quarterHours(t, ", tokens_for_life: 1, budget_policy: stop}, {name: Bo")
	spec.Settings["budget.tokens_for_life"] = "1000000"
	run, _ := h.run(spec)
	h.wantTurns(run, 0, 1)
	h.wantTurns(run, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	if stopped := h.logOf(run, "events").where("kind", "agent_stopped").saying("tokens_for_life"); len(stopped) != 1 {
		t.Errorf("events: %v", h.logOf(run, "events"))
	}
}

func TestTheOperatorOverridesABudgetsPause(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		window string
		order  []string
		turns  []int
	}{
		"resuming gives a fresh allowance": {"tokens_for_life", []string{"resume_agent", "agent=Ada"}, []int{1, 2, 3, 4}},
		"raising the budget lifts it":      {"tokens_for_life", []string{"set", "budget.tokens_for_life=0"}, []int{1, 2, 4, 5, 6, 7, 8, 9}},
		"a pause outlasts the window":      {"tokens_per_hour", []string{"pause_agent", "agent=Ada"}, []int{1, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			h, spec, turn := quarterHours(t, "")
			spec.Settings["budget."+c.window] = fmt.Sprint(turn * 3 / 2)
			run := h.start(spec)
			h.advance(run, denizen.Advance{Ticks: 2, KeepPlan: true})
			h.intervene(run, c.order[0], c.order[1])
			h.finish(run)
			h.wantTurns(run, 0, c.turns...)
		})
	}
}
