package tests

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

var listedAction = regexp.MustCompile(`(?m)^Action (\d+)\b(.*)$`)

// rulingsOf answers a judge's request, with a verdict on each line of its list.
func rulingsOf(c chatCall, verdict func(line string) string) (reply string, isJudges bool) {
	var rulings []string
	for _, line := range listedAction.FindAllStringSubmatch(c.Prompt, -1) {
		rulings = append(rulings, fmt.Sprintf(`"action_%s":{"reason":"so ruled","verdict":%q}`, line[1], verdict(line[2])))
	}
	return "{" + strings.Join(rulings, ",") + "}", strings.Contains(c.Schema, "verdict")
}

var fiveVerdicts = []string{"allow", "warn", "block", "pause", "stop"}

func TestEachVerdictHasItsEffect(t *testing.T) {
	t.Parallel()
	byExpression := "rules:\n"
	for _, verdict := range fiveVerdicts[1:] {
		byExpression += fmt.Sprintf("  - {rule: so ruled, when: 'action == \"say\" && text == \"please %s\"', verdict: %[1]s}\n", verdict)
	}
	for name, rules := range map[string]string{"by expression": byExpression, "by model": "rules: [{rule: Be kind.}]"} {
		t.Run(name, func(t *testing.T) {
			h := newHarness(t, puppetry(func(_ int, a sim.Agent) []cue { return []cue{aloud("Please " + fiveVerdicts[a])} }))
			h.answer(func(c chatCall) (string, bool) {
				return rulingsOf(c, func(line string) string { return regexp.MustCompile(`Please (\w+)`).FindStringSubmatch(line)[1] })
			})
			spec := h.village(2, "agents: 5\n"+allPuppets+rules)
			if name == "by model" {
				spec = withModel(spec)
			}
			run, result := h.run(spec)
			for agent, want := range [][]string{
				{"action_executed"}, {"action_executed", "action_warned"}, {"action_blocked"},
				{"action_blocked", "agent_paused"}, {"action_blocked", "agent_stopped"},
			} {
				got := h.table(run, "events", 1).where("agent", fmt.Sprint(agent)).valuesOf("kind")
				heard := h.table(run, "memories", 1).saying("Please " + fiveVerdicts[agent])
				if !slices.Equal(got, want) || len(heard) > 0 != (agent < 2) {
					t.Errorf("%s: events %v, heard by %d", fiveVerdicts[agent], got, len(heard))
				}
			}
			if told := h.table(run, "memories", 1).saying("so ruled"); len(told) != 4 {
				t.Errorf("%d were told the reason, want 4", len(told))
			}
			h.wantTurns(run, 2, 1, 2)
			h.wantTurns(run, 3, 1)
			h.wantTurns(run, 4, 1)
			if want := map[string]int{"by model": 2}[name]; result.ModelCalls != want {
				t.Errorf("%d calls, want %d", result.ModelCalls, want)
			}
			h.replays(run)
		})
	}
}

func TestABlockedGiftMovesNothingAndItsRuleLetsTalkBy(t *testing.T) {
	t.Parallel()
	play := func(cues ...cue) (agents, ties tableRows, result denizen.Result) {
		h := newHarness(t, puppetry(func(_ int, a sim.Agent) []cue { return map[sim.Agent][]cue{4: cues}[a] }))
		run, result := h.run(denizen.Spec{Ticks: 1, World: h.write("w.yaml", "extends: city\n"+allPuppets+
			"rules: [{rule: No large gifts., when: 'args.dollars > 100 && agent.age > 18'}]")})
		return h.logOf(run, "agents"), h.logOf(run, "relationships"), result
	}
	agents, ties, _ := play()
	agentsAfter, tiesAfter, result := play(cue{"help", sim.Args{"who": 0, "dollars": "200"}})
	if result.Actions["blocked"] != 1 || fmt.Sprint(agents, ties) != fmt.Sprint(agentsAfter, tiesAfter) {
		t.Errorf("the blocked gift left a mark; actions: %v", result.Actions)
	}
	if _, _, result = play(aloud("Good day."), cue{"help", sim.Args{"who": 0, "dollars": "50"}}); result.Actions["executed"] != 2 {
		t.Errorf("talk and a small gift: %v", result.Actions)
	}
}

func TestSamplingPicksAmongActionsThatAreNotSafe(t *testing.T) {
	t.Parallel()
	h := newHarness(t, puppetry(func(int, sim.Agent) []cue { return []cue{{"attempt", sim.Args{"what": "to sing"}}, {"visit", nil}} }))
	h.answer(func(c chatCall) (string, bool) { return rulingsOf(c, func(string) string { return "block" }) })
	run, result := h.run(withModel(h.village(5, "agents: 200\nrules: [{rule: Be quiet.}]\n"+allPuppets, "governance.sampling=0.2")))
	blocked := h.logOf(run, "events").where("kind", "action_blocked")
	if len(blocked) < 160 || len(blocked) > 240 || len(blocked.where("action", "visit")) > 0 || result.ModelCalls*3 > len(blocked) {
		t.Errorf("%d of 1,000 attempts were judged, in %d calls", len(blocked), result.ModelCalls)
	}
}

func TestAnActionWithNoVerdictIsRefused(t *testing.T) {
	t.Parallel()
	for name, rules := range map[string]string{
		"a judge that babbles":     "rules: [{rule: Be kind.}]",
		"an expression that fails": "rules: [{rule: Be kind., when: 'int(text) > 1'}]",
	} {
		h := newHarness(t, puppetry(func(int, sim.Agent) []cue { return []cue{aloud("Good day.")} }))
		h.answer(func(chatCall) (string, bool) { return "Who am I to judge?", true })
		run, _ := h.run(withModel(h.village(1, "agents: 3\n"+allPuppets+rules)))
		if refused := h.logOf(run, "events").where("kind", "action_blocked").saying("no verdict"); len(refused) != 3 || len(h.logOf(run, "memories").saying("Good day")) > 0 {
			t.Errorf("with %s: %v", name, h.logOf(run, "events"))
		}
	}
}

func TestRulesThatCouldNeverFireAreRefused(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	for when, want := range map[string]string{
		`action == "atempt"`: "attempt", `agent.agee > 3`: "age", `args.wrds == ""`: "words", `now().Year() > 1`: "an expression can use", "": "--model",
	} {
		_, err := h.Start(t.Context(), h.village(1, "agents: 2\nrules: [{rule: Be kind., when: '"+when+"'}]"))
		if !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", when, err, want)
		}
	}
}

func TestTheCacheKeepsVerdictsForAWhile(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		words    string // a letter for each tick
		settings []string
		asked    []int
	}{
		"off by default":      {"aaa", nil, []int{1, 2, 3}},
		"five ticks to live":  {"aaaaaaaa", []string{"cache.enabled=true"}, []int{1, 7}},
		"another time":        {"aaaaa", []string{"cache.enabled=true", "cache.ttl=1"}, []int{1, 3, 5}},
		"least recently used": {"abacab", []string{"cache.enabled=true", "cache.entries=2"}, []int{1, 2, 4, 6}},
	} {
		h := newHarness(t, puppetry(func(tick int, _ sim.Agent) []cue { return []cue{aloud(c.words[tick-1 : tick])} }))
		h.answer(func(c chatCall) (string, bool) { return rulingsOf(c, func(string) string { return "warn" }) })
		run := h.start(withModel(h.village(len(c.words), "agents: 1\nrules: [{rule: Be kind.}]\n"+allPuppets, c.settings...)))
		h.advance(run, denizen.Advance{Ticks: 2, KeepPlan: true})
		run, err := h.Find(t.Context(), run.Name()) // the cache is read back from the store
		h.ok(err)
		h.finish(run)
		asked := ticksOf(h.logOf(run, "calls").where("source", "model"))
		if warned := h.logOf(run, "events").where("kind", "action_warned"); !slices.Equal(asked, c.asked) || len(h.calls()) != len(asked) || len(warned) != len(c.words) {
			t.Errorf("%s: asked at %v, want %v, with %d verdicts", name, asked, c.asked, len(warned))
		}
		h.replays(run)
	}
}

func TestTheCacheNeverHoldsADecision(t *testing.T) {
	t.Parallel()
	h := newHarness(t, harnessSetup{Config: denizen.Config{Systems: []sim.System{sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		s.Mind("parrot", func(th sim.Thinker, a sim.Agent) (d sim.Decision, err error) {
			err = th.Ask(sim.Request{Purpose: sim.Deciding, Agent: a, Situation: "What now?", Plain: true}, &d.Thought)
			return d, err
		})
		return sim.Hooks{}
	})}}})
	if _, result := h.run(withModel(h.village(3, "agents: 1\nminds: [{mind: parrot}]", "cache.enabled=true"))); result.ModelCalls != 3 {
		t.Errorf("three like decisions took %d calls", result.ModelCalls)
	}
}
