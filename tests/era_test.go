package tests

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/anachronism"
	"github.com/denizen-sim/denizen/sim"
)

const datedWorld = "name: dated\nstart: 1976-07-04 08:00\ntick: 1 hour\nsystems: [bonds, era]\nagents: 2\n"

func thinking(thought string) string {
	return fmt.Sprintf(`{"thought":%q,"actions":[],"doing":"I sit on the porch.","mood":"steady","memory":"I sat a while.","importance":2}`, thought)
}

func judged(c chatCall) bool { return strings.Contains(c.Schema, `"anachronism"`) }

func askedAgain(c chatCall) bool { return strings.Contains(c.Prompt, "Remember that it is 1976") }

// objectingTo is a judge that finds an anachronism in any of the words.
func objectingTo(c chatCall, words ...string) (string, bool) {
	for _, word := range words {
		if strings.Contains(c.Prompt, word) {
			return `{"reason":"It had not happened.","anachronism":"yes"}`, true
		}
	}
	return `{"reason":"It fits.","anachronism":"no"}`, true
}

func slipsOf(h *harness, run *denizen.Run) denizen.EraReport {
	report, err := run.Slips(h.t.Context(), denizen.Latest)
	h.ok(err)
	return report
}

func TestASlipIsDiscardedAndAskedForAgain(t *testing.T) {
	t.Parallel()
	for layer, slip := range map[string]string{"blocklist": "Let me google that.", "judge": "Too bad that Elvis passed on."} {
		h := newHarness(t)
		h.answer(func(c chatCall) (string, bool) {
			switch {
			case judged(c):
				return objectingTo(c, "Elvis", "YouTube", "COVID", "Obama", "Facebook")
			case askedAgain(c):
				return thinking("I will ask the librarian."), true
			}
			return thinking(slip), strings.Contains(c.Schema, `"thought"`)
		})
		run, _ := h.run(withModel(denizen.Spec{World: h.write("world.yaml", datedWorld), Ticks: 2}))
		decisions, slips := h.table(run, "decisions", denizen.Latest), h.table(run, "slips", denizen.Latest)
		if n := len(decisions); n == 0 || len(decisions.where("thought", "I will ask the librarian.")) != n || len(slips.where("layer", layer)) != n {
			t.Errorf("%s: decided %v, with slips %v", layer, decisions, slips)
		}
		report := slipsOf(h, run)
		if m := report.Models[0]; m.Blocklist+m.Judge != len(slips) || m.Replies < 2*len(slips) || m.Model != fakeName || !strings.Contains(report.Discarded[0].Text, slip) {
			t.Errorf("%s: %+v", layer, report)
		}
		for _, c := range h.calls() {
			if !judged(c) && strings.Contains(c.Prompt, slip) {
				t.Errorf("a discarded reply came back in %s", c.Prompt)
			}
		}
		h.replays(run)
	}
}

func TestAModelThatKeepsSlippingFailsAfterAFewTries(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.answer(func(c chatCall) (string, bool) { return thinking("What an iconic vibe."), true })
	run, _ := h.run(withModel(denizen.Spec{World: h.write("world.yaml", datedWorld), Agents: 1, Ticks: 1}))
	failed := h.table(run, "decisions", denizen.Latest).where("source", "failed")
	if len(failed) != 1 || failed[0]["thought"] != "" || !strings.Contains(failed[0]["reason"], "iconic") || len(h.calls()) != 3 {
		t.Errorf("%v, after %d calls", failed, len(h.calls()))
	}
	h.replays(run)
}

func TestAJudgeThatObjectsToEverythingIsDropped(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.answer(func(c chatCall) (string, bool) {
		if judged(c) {
			return objectingTo(c, "")
		}
		return thinking("A fine morning for it."), true
	})
	run, result := h.run(withModel(denizen.Spec{World: h.write("world.yaml", datedWorld), Agents: 1, Ticks: 3}))
	if report := slipsOf(h, run); report.Judge != "failed" || len(report.Discarded) > 0 || result.Decisions["failed"] > 0 || len(h.calls()) != result.Decisions["model"]+2 {
		t.Errorf("%+v, after %d calls for %v", report, len(h.calls()), result.Decisions)
	}
	h.replays(run)
}

func TestANearReplyStandsButIsQueuedAndCanBeBanned(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	const near = "I called her from the phone in my coat, the one I carry."
	h.answer(func(c chatCall) (string, bool) {
		return thinking(map[bool]string{false: near, true: "I wrote to her."}[askedAgain(c)]), true
	})
	run, _ := h.run(withModel(denizen.Spec{World: h.write("world.yaml", datedWorld), Agents: 1, Ticks: 2, Settings: map[string]string{"era.judge": "off"}}))
	if report := slipsOf(h, run); len(report.Queue) != 1 || report.Queue[0].Text != near || len(report.Discarded) > 0 {
		t.Fatalf("%+v", report)
	}
	h.intervene(run, "review_slip", "id=1", "ruling=anachronism", "term=phone in my coat")
	h.advance(run, denizen.Advance{Ticks: 1})
	if report := slipsOf(h, run); report.Queue[len(report.Queue)-1].Ruling != "anachronism" || len(report.Discarded) != 1 {
		t.Errorf("%+v", report)
	}
	h.replays(run)
}

func TestTheHamletsOwnPromptsPassTheFilter(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	var turns atomic.Int32
	h.scriptSeats(func(string) []string {
		return []string{[]string{
			`{"do":"read_paper"}`, `{"do":"radio"}`, `{"do":"television"}`, `{"do":"follow_team"}`, `{"do":"see_movie"}`,
			`{"do":"go_to_work"}`, `{"do":"talk","who":1,"words":"Good day."}`, `{"do":"walk","place":2}`, `{"do":"eat"}`,
		}[turns.Add(1)%9]}
	})
	run := h.start(withModel(hamletOf(3, 100, "era.judge=off", "streets.radius_km=0.5")))
	h.intervene(run, "whisper", "agent=0", "text=Look up.")
	h.intervene(run, "spawn_weather", "kind=storm")
	h.intervene(run, "spawn_event", "kind=flood", "near=1", "severity=0.01")
	if result := h.finish(run); result.Decisions["failed"] > 0 || result.Actions["refused"] > result.Actions["executed"]/4 {
		t.Fatalf("decisions %v, actions %v", result.Decisions, result.Actions)
	}
	byRules, _ := h.run(hamletOf(6, 96, "streets.radius_km=0.5"))
	texts := sim.Names(h.table(byRules, "memories", denizen.Latest), func(row tableRow) string { return row["text"] })
	for _, c := range h.calls() {
		texts = append(texts, c.Prompt, c.Schema)
	}
	all := strings.Join(texts, "\n")
	for _, seen := range []string{"Today's forecast", "Number one this week", "Air and Space Museum", "Your memories", `"say"`} {
		if !strings.Contains(all, seen) {
			t.Errorf("no prompt had %q", seen)
		}
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(all))) {
		if slip, found := anachronism.Find(line, 1976); found {
			t.Errorf("%+v in %s", slip, line)
		}
	}
}
