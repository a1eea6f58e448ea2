package tests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/sim"
)

func TestFailingCallsAndProseChangeNothing(t *testing.T) {
	t.Parallel()
	spec := withModel(denizen.Spec{Agents: 40, Ticks: 2})
	spec.Concurrency = 64
	_, clean := newHarness(t).run(spec)
	h := newHarness(t, harnessSetup{Meter: modelmeter.Options{Fail: 0.2, Messy: 0.3}})
	_, rough := h.run(spec)
	if stats := h.meter.Stats(); stats.Calls == stats.Answered || stats.Answered != clean.ModelCalls {
		t.Errorf("%d calls and %d answers, against %d in the clean run", stats.Calls, stats.Answered, clean.ModelCalls)
	}
	if rough.StateHash != clean.StateHash || rough.Decisions["model"] != 80 {
		t.Errorf("hash %s against %s, with decisions %v", rough.StateHash, clean.StateHash, rough.Decisions)
	}
}

func TestADeadPrimaryCostsFewCallsAndIsReturnedTo(t *testing.T) {
	t.Parallel()
	primary := newOutlet(t, 500)
	h := newHarness(t, harnessSetup{UserConfig: primary.config()})
	spec := h.village(5, "agents: 100")
	spec.Models = []string{"outlet/m", fakeName}
	run, result := h.run(spec)
	wasted, answered := int(primary.turnedAway.Load()), h.meter.Stats().Answered
	if t.Logf("%d calls to the dead primary beside %d answers", wasted, answered); wasted*20 >= answered || result.Decisions["model"] != 500 {
		t.Errorf("%d calls were wasted, with decisions %v", wasted, result.Decisions)
	}
	primary.status.Store(0)
	for tries := 0; primary.Stats().Answered < 100; tries++ {
		if h.advance(run, denizen.Advance{Ticks: 1, Options: denizen.Options{MaxCalls: new(0)}}); tries == 300 {
			t.Fatal("the calls never went back to the primary")
		}
	}
}

func TestABadKeyPausesAndIsNeverWrittenDown(t *testing.T) {
	t.Parallel()
	const key = "sk-quite-secret-0123456789"
	provider, logs := newOutlet(t, 401), new(bytes.Buffer)
	h := newHarness(t, harnessSetup{
		UserConfig: provider.config(), Env: map[string]string{"OUTLET_API_KEY": key},
		Config: denizen.Config{Logger: slog.New(slog.NewJSONHandler(logs, &slog.HandlerOptions{Level: slog.LevelDebug}))},
	})
	spec := h.village(2, "agents: 50")
	spec.Models = []string{"outlet/m"}
	run := h.start(spec)
	paused := h.advance(run, denizen.Advance{Wait: true}) // waiting mends no key
	if paused.Status != denizen.Paused || paused.Tick != 0 || !strings.Contains(paused.Reason, "the outlet is shut") || provider.turnedAway.Load() > 20 {
		t.Fatalf("after %d calls: %+v", provider.turnedAway.Load(), paused)
	}
	checkup, err := h.Check(t.Context(), "outlet/m")
	h.ok(err)
	provider.status.Store(0)
	if done := h.finish(run); done.Decisions["model"] != 100 {
		t.Errorf("decisions: %v", done.Decisions)
	}

	written := map[string]string{"the result": fmt.Sprint(paused), "the checkup": fmt.Sprint(checkup), "the log": logs.String()}
	files, _ := filepath.Glob(filepath.Join(filepath.Dir(h.db), "*.db*"))
	for _, file := range files {
		content, _ := os.ReadFile(file)
		written[file] = string(content)
	}
	for where, text := range written {
		if strings.Contains(text, key) {
			t.Errorf("the key is in %s", where)
		}
	}
	var messages []string
	for line := range strings.Lines(logs.String()) {
		var record struct{ Msg, Run string }
		if h.ok(json.Unmarshal([]byte(line), &record)); record.Run == run.Name() {
			messages = append(messages, record.Msg)
		}
	}
	if want := []string{"run started", "run ended", "run started", "tick committed", "tick committed", "run ended"}; !slices.Equal(messages, want) {
		t.Errorf("the run logged %q", messages)
	}
}

func TestWaitingRidesOutAnOutage(t *testing.T) {
	t.Parallel()
	provider := newOutlet(t, 503)
	h := newHarness(t, harnessSetup{UserConfig: provider.config()})
	spec := h.village(2, "agents: 4")
	spec.Models = []string{"outlet/m"}
	run, waiting := h.start(spec), func(p denizen.Progress) bool { return strings.Contains(p.Waiting, "the outlet is shut") }
	if result := h.advance(run, denizen.Advance{}); result.Status != denizen.Paused {
		t.Fatalf("without waiting the run is %s", result.Status)
	}

	wait := h.meanwhile(run, denizen.Advance{Wait: true})
	h.until(run, waiting)
	h.ok(run.Pause(t.Context()))
	if result := wait(); result.Status != denizen.Paused || result.Reason != "it was asked to" {
		t.Fatalf("asked to pause while waiting, the run is %s: %s", result.Status, result.Reason)
	}

	wait = h.meanwhile(run, denizen.Advance{Wait: true})
	h.until(run, waiting)
	provider.status.Store(0)
	if result := wait(); result.Status != denizen.Done || result.Decisions["model"] != 8 {
		t.Errorf("with the provider back: %+v", result)
	}
}

func TestReplayIsExactWithEveryControlOn(t *testing.T) {
	t.Parallel()
	primary := newOutlet(t, 0)
	setup := puppetry(func(int, sim.Agent) []cue { return []cue{aloud("Fresh fish!")} })
	setup.UserConfig, setup.Meter = primary.config(), modelmeter.Options{Vary: true, Messy: 0.3}
	h := newHarness(t, setup)
	spec := h.village(10, `
tick: 15 minutes
agents: 24
rules: [{rule: Be kind.}, {rule: No rain., when: 'text contains "rain"', verdict: warn}]
people: [{name: Ada, mind: puppet}, {name: Bo, budget_policy: degrade}]
`, "budget.tokens_per_hour=1500", "cache.enabled=true", "governance.sampling=0.7", "dialogue.pairs=2", "memory.reflect_every=3")
	spec.Models, spec.Embedder = []string{"outlet/m", fakeName}, "openai/vectors"
	run := h.start(spec)
	h.advance(run, denizen.Advance{Ticks: 3, KeepPlan: true})
	primary.status.Store(402)
	h.advance(run, denizen.Advance{Ticks: 3, KeepPlan: true})
	// With puppets alone, the judge is asked the same from tick to tick.
	h.intervene(run, "set", "governance.sampling=1")
	for agent := 1; agent < 24; agent++ {
		h.intervene(run, "change_agent", fmt.Sprint("agent=", agent), "active_ratio=0")
	}
	h.intervene(run, "add_agent", "name=Cy", "mind=puppet")
	h.answer(func(c chatCall) (string, bool) { return rulingsOf(c, func(string) string { return "warn" }) })
	result := h.finish(run)

	calls, events := h.logOf(run, "calls"), h.logOf(run, "events")
	for what, rows := range map[string]tableRows{
		"primary": calls.where("model", "outlet/m"), "fallback": calls.where("model", fakeName), "cache": calls.where("source", "cached"),
		"judge": events.where("kind", "action_blocked"), "budget": events.saying("budget"),
	} {
		if len(rows) == 0 {
			t.Errorf("the %s played no part", what)
		}
	}
	embedded := h.meter.Stats().EmbedCalls
	if replayed := h.replays(run); replayed.StateHash != result.StateHash || h.meter.Stats().EmbedCalls != embedded {
		t.Errorf("the replay ends in %s, and the run in %s", replayed.StateHash, result.StateHash)
	}
}
