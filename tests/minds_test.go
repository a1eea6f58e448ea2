package tests

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/denizen-sim/denizen"
)

// scriptedDecision is a whole reply to a call for a decision.
func scriptedDecision(actions, memory string, importance int) string {
	return fmt.Sprintf(`{"thought":"Another week.","actions":[%s],"doing":"I get on.","mood":"content","beliefs":[],"memory":%q,"importance":%d}`, actions, memory, importance)
}

func (c chatCall) isDecision() bool { return strings.Contains(c.Schema, `"thought"`) }

// isMayas relies on her background, which nobody else is told.
func (c chatCall) isMayas() bool { return strings.Contains(c.Prompt, "above a laundry") }

// mayaReplies scripts the decisions of agent 0. Everyone else keeps to their routine.
func mayaReplies(h *harness, reply func(nth int) string) {
	var asked atomic.Int64
	h.answer(func(c chatCall) (string, bool) {
		if c.isDecision() && c.isMayas() {
			return reply(int(asked.Add(1))), true
		}
		return scriptedDecision("", "An ordinary week.", 1), c.isDecision()
	})
}

func quietCity(agents, ticks int) denizen.Spec {
	return withModel(denizen.Spec{Agents: agents, Ticks: ticks, Settings: map[string]string{"dialogue.pairs": "0"}})
}

func TestOneReplyIsAWholeDecision(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	mayaReplies(h, func(int) string {
		return `{"thought":"I need a cushion.","actions":[{"do":"borrow","dollars":300}],"doing":"I queue at the bank.","mood":"despairing",` +
			`"beliefs":[{"topic":"taxation","agree":"much less"}],"memory":"I took a loan.","importance":8}`
	})
	run, result := h.run(quietCity(4, 1))
	before, after := h.table(run, "agents", 0)[0], h.table(run, "agents", 1)[0]
	if after.number("debt") < 250 || after.number("mood") > -0.7 || after.number("belief_taxation") > before.number("belief_taxation")-0.1 {
		t.Errorf("she was %v and is %v", before, after)
	}
	if d := h.table(run, "decisions", 1)[0]; d["source"] != "model" || d["action"] != "borrow" || d["thought"] != "I need a cushion." || d["doing"] != "I queue at the bank." {
		t.Errorf("her decision is %v", d)
	}
	if m := h.table(run, "memories", 1).where("text", "I took a loan."); len(m) != 1 || m[0]["importance"] != "0.8" || m[0]["kind"] != "decision" {
		t.Errorf("her memory of it is %v", m)
	}
	if result.ModelCalls != 4 {
		t.Errorf("4 decisions took %d calls", result.ModelCalls)
	}
}

func TestABadReplyIsAskedAgainAndNeverStoodInFor(t *testing.T) {
	t.Parallel()
	good := scriptedDecision("", "Fine.", 2)
	for name, c := range map[string]struct {
		replies []string
		source  string
	}{
		"prose, then a decision": {[]string{"I would rather not say.", good}, "model"},
		"an unknown action":      {[]string{scriptedDecision(`{"do":"teleport"}`, "x", 2), good}, "model"},
		"the operator's action":  {slices.Repeat([]string{scriptedDecision(`{"do":"grant","agent":1,"dollars":9000}`, "x", 2)}, 3), "failed"},
		"a refusal":              {[]string{modelRefuses}, "failed"},
		"never any use":          {[]string{"no", "{}", `{"thought":`}, "failed"},
	} {
		h := newHarness(t)
		mayaReplies(h, func(nth int) string { return c.replies[min(nth, len(c.replies))-1] })
		run, result := h.run(quietCity(4, 1))
		d := h.table(run, "decisions", 1)[0]
		if d["source"] != c.source || result.ModelCalls != 3+len(c.replies) {
			t.Errorf("%s: after %d calls her decision is %v", name, result.ModelCalls, d)
		}
		if c.source == "failed" && (d["thought"] != "" || d["action"] != "none" || d["reason"] == "" || result.Decisions["failed"] != 1) {
			t.Errorf("%s: a failed decision reads %v", name, d)
		}
		retraces(h, run, 0)
	}
}

func TestARefusedActionIsToldAndNotAskedAgain(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	mayaReplies(h, func(int) string { return scriptedDecision(`{"do":"help","who":99,"dollars":50}`, "Hm.", 2) })
	run, result := h.run(quietCity(4, 2))
	refusals := h.table(run, "events", 1).where("kind", "action_refused")
	if len(refusals) != 1 || result.Actions["refused"] != 2 || result.ModelCalls != 8 {
		t.Fatalf("%d calls gave the refusals %v", result.ModelCalls, refusals)
	}
	if !slices.ContainsFunc(h.calls()[4:], func(c chatCall) bool { return c.isMayas() && strings.Contains(c.Prompt, refusals[0]["text"]) }) {
		t.Errorf("her next prompt does not say %q", refusals[0]["text"])
	}
}

func TestManyFailuresPauseTheRunBeforeTheTickCommits(t *testing.T) {
	t.Parallel()
	_, unbroken := newHarness(t).run(quietCity(6, 2))
	h := newHarness(t)
	run := h.start(quietCity(6, 2))
	h.advance(run, denizen.Advance{Ticks: 1, KeepPlan: true})
	h.answer(func(chatCall) (string, bool) { return "Sorry, no.", true })
	if paused := h.advance(run, denizen.Advance{}); paused.Status != denizen.Paused || paused.Tick != 1 || !strings.Contains(paused.Reason, "6 of 6") {
		t.Fatalf("the run is %s at tick %d: %s", paused.Status, paused.Tick, paused.Reason)
	}
	h.answer(nil)
	if mended := h.finish(run); mended.StateHash != unbroken.StateHash || mended.Decisions["failed"] > 0 {
		t.Errorf("resumed with a mended model, it has decisions %v and hash %s, not %s", mended.Decisions, mended.StateHash, unbroken.StateHash)
	}
	retraces(h, run, 1)
}

func TestAnAttemptIsWitnessedAndRemembered(t *testing.T) {
	t.Parallel()
	const what = "paint a heron on the laundry wall"
	h := newHarness(t)
	mayaReplies(h, func(nth int) string {
		if nth > 1 {
			return scriptedDecision("", "Nothing.", 1)
		}
		return scriptedDecision(`{"do":"attempt","what":"`+what+`"}`, "A good day.", 5)
	})
	run, _ := h.run(quietCity(16, 2))
	memories := slices.DeleteFunc(h.table(run, "memories", 1), func(m tableRow) bool { return !strings.Contains(m["text"], what) })
	if len(memories.where("agent", "0")) != 1 || len(memories.where("kind", "observation")) == 0 {
		t.Errorf("memories of it: %v", memories)
	}
	if !slices.ContainsFunc(h.calls(), func(c chatCall) bool { return !c.isMayas() && strings.Contains(c.Prompt, what) }) {
		t.Error("no witness is told of it")
	}
}

func TestADialogueMovesTheTieBeliefsAndMemories(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	world := h.write("pair.yaml", `
extends: city
people:
  - {name: Ann Oak, background: You keep bees., belief_transit: 0}
  - {name: Bo Elm, background: You mend clocks., belief_transit: 0}
ties: [{between: [Ann Oak, Bo Elm], strength: 0.3}]
`)
	h.answer(func(c chatCall) (string, bool) {
		bees, clocks := strings.Contains(c.Prompt, "keep bees"), strings.Contains(c.Prompt, "mend clocks")
		if bees == clocks {
			t.Errorf("a prompt should have one person's mind in it:\n%s", c.Prompt)
		}
		if c.isDecision() {
			return scriptedDecision("", "Quiet.", 1), true
		}
		say := map[bool]string{true: "The hives are thriving.", false: "The buses run late."}[bees]
		return `{"say":"` + say + `","feel":"warmer","beliefs":[{"topic":"transit","agree":"more"}],"done":true}`, true
	})
	run, _ := h.run(withModel(denizen.Spec{World: world, Ticks: 1}))
	if lines := h.table(run, "dialogues", 1); len(lines) != 2 || lines[0]["speaker"] != lines[1]["listener"] {
		t.Errorf("the dialogue is %v", lines)
	}
	if tie := h.table(run, "relationships", 1)[0]; tie.number("strength") <= 0.3 {
		t.Errorf("their tie is %v", tie)
	}
	for _, person := range h.table(run, "agents", 1) {
		heard := h.table(run, "memories", 1).where("agent", person["id"]).where("kind", "dialogue")
		if person.number("belief_transit") <= 0 || len(heard) != 1 || !strings.Contains(heard[0]["text"], "hives") || !strings.Contains(heard[0]["text"], "buses") {
			t.Errorf("%s believes %s and remembers %v", person["name"], person["belief_transit"], heard)
		}
	}
}

func TestAnInterviewDrawsOnThePersonsOwnMemories(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	mayaReplies(h, func(nth int) string {
		if nth == 2 {
			return scriptedDecision("", "My bicycle was stolen outside the library.", 3)
		}
		return scriptedDecision("", "Same old shifts.", 3)
	})
	run, result := h.run(quietCity(3, 12))
	told := func(agent string, tick int) bool {
		answer, err := run.Interview(t.Context(), denizen.Question{Agent: agent, Text: "Was your bicycle stolen?", Tick: tick})
		h.ok(err)
		cited, _ := json.Marshal(answer.Memories)
		inPrompt := strings.Contains(h.calls()[len(h.calls())-1].Prompt, "outside the library")
		if answer.Text == "" || inPrompt != strings.Contains(string(cited), "outside the library") {
			t.Errorf("the answer is %+v", answer)
		}
		return inPrompt
	}
	if her, earlier, another := told("Maya", denizen.Latest), told("Maya", 1), told("Walt", denizen.Latest); !her || earlier || another {
		t.Errorf("it came to her: %t; before it happened: %t; to another: %t", her, earlier, another)
	}
	if h.replays(run).StateHash != result.StateHash {
		t.Error("interviews changed the run")
	}
}

func TestPromptsStayWithinTheirBudget(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(withModel(denizen.Spec{Agents: 4, Settings: map[string]string{"memory.capacity": "40"}}))
	meanBytes := func(ticks int) int {
		before := h.meter.Stats()
		h.advance(run, denizen.Advance{Ticks: ticks})
		after := h.meter.Stats()
		return (after.PromptBytes - before.PromptBytes) / (after.Answered - before.Answered)
	}
	meanBytes(5)
	early := meanBytes(15)
	meanBytes(65)
	if late := meanBytes(15); late > early*11/10 {
		t.Errorf("prompts average %d bytes at ticks 6–20, and %d at 86–100", early, late)
	}
}

func TestAnAbsurdSumSpoilsOneActionAndAHalfReadReplySaysWhy(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	mayaReplies(h, func(nth int) string {
		if nth == 1 {
			return scriptedDecision(`{"do":"borrow","dollars":2001489653667786},{"do":"spend","amount":"less"}`, "I asked for the moon.", 3)
		}
		return scriptedDecision(`{"do":"borrow","dollars":"lots"},{"do":"spend","amount":"more"}`, "", 1)
	})
	run, _ := h.run(quietCity(2, 2))
	hers := h.table(run, "decisions", denizen.Latest).where("agent", "0")
	if hers[0]["actions"] != "borrow [refused]; spend(amount: less)" || !strings.Contains(hers[1]["reason"], `"lots" is not a number`) {
		t.Errorf("her decisions are %v", hers)
	}
}
