package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (h *harness) wantTies(run *denizen.Run, tick int, want string) {
	h.t.Helper()
	ties := sim.Names(h.table(run, "relationships", tick), func(r tableRow) string { return fmt.Sprint(r["agent"], "-", r["other"], ":", r.number("strength")) })
	if slices.Sort(ties); strings.Join(ties, " ") != want {
		h.t.Errorf("the ties at tick %d are %v, want %s", tick, ties, want)
	}
}

const threeTies = allPuppets + `
people: [{name: Ada}, {name: Bo}, {name: Cy}, {name: Di}, {name: Ed}]
ties:
  - {between: [Ada, Bo], strength: 0.1}
  - {between: [Ada, Cy], strength: 0.1, kind: family}
  - {between: [Ada, Di], strength: 0.5}
`

func TestTiesFadeWithoutContactAndArePruned(t *testing.T) {
	t.Parallel()
	h := newHarness(t, puppetry(func(tick int, a sim.Agent) []cue {
		return map[bool][]cue{true: {{"say", sim.Args{"to": "Di", "words": "Hello."}}}}[a == 0 && tick == 6]
	}))
	run, _ := h.run(h.village(8, threeTies))
	h.wantTies(run, 5, "0-1:0.05 0-2:0.1 0-3:0.45")
	h.wantTies(run, 6, "0-2:0.1 0-3:0.49")
	h.wantTies(run, 8, "0-2:0.1 0-3:0.47")

	run, _ = h.run(h.village(3, threeTies, "ties.decay=0.02", "ties.prune_below=0.07", "ties.exempt=coworker , friend"))
	h.wantTies(run, 1, "0-1:0.1 0-2:0.08 0-3:0.5")
	h.wantTies(run, 2, "0-1:0.1 0-3:0.5")
}

func TestNobodyKeepsUpWithMoreThanMaxContacts(t *testing.T) {
	t.Parallel()
	h := newHarness(t, puppetry(func(int, sim.Agent) []cue { return nil }))
	run := h.start(h.village(1, threeTies, "ties.max_contacts=3", "ties.decay=0"))
	h.intervene(run, "tie", "agent=Ed", "other=Ada")
	h.finish(run)
	h.wantTies(run, 1, "0-2:0.1 0-3:0.5 0-4:0.6") // the weakest made way, and family stayed

	run, _ = h.run(denizen.Spec{Agents: 300, Ticks: 20, Settings: map[string]string{"ties.max_contacts": "4"}})
	contacts := map[string]int{}
	for _, tie := range h.logOf(run, "relationships") {
		for _, end := range []string{tie["agent"], tie["other"]} {
			if contacts[end]++; contacts[end] > 4 {
				t.Fatalf("agent %s has more than 4 contacts", end)
			}
		}
	}
}

func TestWhomSpeechReaches(t *testing.T) {
	t.Parallel()
	const street = allPuppets + `
people:
  - {name: Ada, east_m: 0, north_m: 0}
  - {name: Bo, east_m: 300, north_m: 400}
  - {name: Cy, east_m: 301, north_m: 400}
  - {name: Di, east_m: 90000, north_m: 0}
  - {name: Ed}
  - {name: Flo, east_m: 1, north_m: 0, groups: "choir, union"}
  - {name: Gus, east_m: 2, north_m: 0, groups: union}
  - {name: Hal, east_m: 3, north_m: 0, groups: club}
ties: [{between: [Ada, Di]}]
`
	for name, c := range map[string]struct {
		speaker     sim.Agent
		to, setting string
		hearers     string
	}{
		"those within the radius": {0, "", "speech.radius_km=0.5", "1"},
		"a wider radius":          {0, "", "speech.radius_km=0.501", "1 2"},
		"radius 0":                {0, "", "speech.radius_km=0", "1 2 3 4"},
		"the nearest":             {2, "", "speech.max_hearers=1", "1"},
		"from no location":        {4, "", "speech.radius_km=0.5", "0 1 2 3"},
		"someone alone":           {3, "", "speech.radius_km=0.5", ""},
		"a group":                 {5, "", "speech.radius_km=0.5", "6"},
		"a contact far away":      {0, "Di", "speech.radius_km=0.5", "3"},
		"a stranger by name":      {0, "Bo", "speech.radius_km=0.5", ""},
	} {
		h := newHarness(t, puppetry(func(_ int, a sim.Agent) []cue {
			say := aloud("The ferry is in.")
			if c.to != "" {
				say.args["to"] = c.to
			}
			return map[sim.Agent][]cue{c.speaker: {say}}[a]
		}))
		run, _ := h.run(h.village(1, street, c.setting))
		hearers := h.logOf(run, "memories").saying("The ferry is in.").valuesOf("agent")
		if slices.Sort(hearers); strings.Join(hearers, " ") != c.hearers {
			t.Errorf("%s: heard by %v, want %s", name, hearers, c.hearers)
		}
	}
}

func TestGroupsScopeWhoMeets(t *testing.T) {
	t.Parallel()
	world := "people:\n"
	for i := range 40 {
		world += fmt.Sprintf("  - {groups: side%d}\n", i%2)
	}
	h := newHarness(t)
	run, _ := h.run(h.village(60, world, "dialogue.pairs=3"))
	ties := h.logOf(run, "relationships")
	if len(ties) < 20 || slices.ContainsFunc(ties, func(tie tableRow) bool { return int(tie.number("agent")+tie.number("other"))%2 == 1 }) {
		t.Errorf("ties: %v", ties)
	}
}

func TestEveryMessageIsPerceivedAtTheNextTurnAndNoThoughtIs(t *testing.T) {
	t.Parallel()
	h := newHarness(t, puppetry(func(tick int, a sim.Agent) []cue {
		return map[bool][]cue{true: {aloud(fmt.Sprintf("News %d of %d.", a, tick))}}[tick <= 3]
	}))
	h.answer(func(c chatCall) (string, bool) {
		return `{"thought":"My secret.","actions":[{"do":"say","words":"Good day."}],"doing":"Resting.","mood":"steady","memory":"A dull day.","importance":1}`, strings.Contains(c.Schema, `"thought"`)
	})
	run, _ := h.run(withModel(h.village(5, "agents: 12\npeople: [{name: Ada, mind: default, sleep_from: 2, sleep_to: 4}, {name: Bo, mind: default}]\n"+allPuppets,
		"memory.recall=0", "dialogue.pairs=3")))
	calls := h.logOf(run, "calls")
	adas := calls.where("agent", "0").where("purpose", "decide")
	for speaker := 2; speaker < 12; speaker++ {
		for tick := 1; tick <= 3; tick++ {
			if news := fmt.Sprintf("News %d of %d.", speaker, tick); !strings.Contains(adas[1]["prompt"], news) || strings.Contains(adas[2]["prompt"], news) {
				t.Errorf("%q was not perceived just once, on waking", news)
			}
		}
	}
	if len(h.logOf(run, "decisions").where("thought", "My secret.")) != 8 || len(h.logOf(run, "memories").saying("Good day.")) == 0 {
		t.Fatal("nobody thought, or nobody was heard")
	}
	if slices.ContainsFunc(h.calls(), func(c chatCall) bool { return strings.Contains(c.Prompt, "My secret.") }) || len(h.logOf(run, "memories").saying("My secret.")) > 0 {
		t.Error("a thought got out")
	}
}

func TestADialogueIsPrivateAndEndsWhenIdle(t *testing.T) {
	t.Parallel()
	for reply, lines := range map[string]int{
		`{"say":"Line %d.","feel":"same","done":false}`: 6,
		`{"say":"Line %d.","feel":"same","done":true}`:  2,
		`{"say":"Line.","feel":"same","done":false}`:    1,
	} {
		h := newHarness(t)
		h.answer(func(c chatCall) (string, bool) {
			return strings.ReplaceAll(reply, "%d", fmt.Sprint(len(c.Prompt))), strings.Contains(c.Schema, `"feel"`)
		})
		run, _ := h.run(withModel(h.village(1, "people: [{name: Ada}, {name: Bo}, {name: Cy}]\nties: [{between: [Ada, Bo]}]", "dialogue.pairs=1", "dialogue.turns=6")))
		heard := h.logOf(run, "memories").saying("Line")
		if said := h.logOf(run, "dialogues"); len(said) != lines || len(heard) != 2 || len(heard.where("agent", "2")) > 0 {
			t.Errorf("%s: %d lines, want %d; remembered by %v", reply, len(said), lines, heard.valuesOf("agent"))
		}
	}
}
