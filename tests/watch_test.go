package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func criers(plugins ...denizen.Plugin) harnessSetup {
	setup := puppetry(func(tick int, _ sim.Agent) []cue { return []cue{aloud(fmt.Sprint("Hour ", tick))} })
	setup.Config.Plugins = plugins
	return setup
}

func TestPluginsHearARunInOrderAndMayPanic(t *testing.T) {
	t.Parallel()
	var heard []string
	note := func(words ...any) { heard = append(heard, strings.TrimSpace(fmt.Sprintln(words...))) }
	h := newHarness(t, criers(denizen.Plugin{
		Name: "clumsy", Parallel: true,
		OnStart: func(denizen.Info) { panic("dropped it") }, OnTick: func(denizen.Tick) { panic("dropped it") },
	}, denizen.Plugin{
		OnStart:    func(i denizen.Info) { note("start", i.Tick) },
		OnDecision: func(d denizen.Thought) { note("decision", d.View.Name(d.Agent)) },
		OnActions:  func(events []sim.Event) { note("actions", len(events), events[0].Kind) },
		OnTick:     func(tick denizen.Tick) { note("tick", tick.Tick, tick.World["population"]) },
		OnStop:     func(r denizen.Result) { note("stop", r.Status) },
	}))
	spec := h.village(2, "people: [{name: Ada}]\n"+allPuppets)
	_, result := h.run(spec)
	if want := "start 0, decision Ada, actions 1 action_executed, tick 1 1, decision Ada, actions 1 action_executed, tick 2 1, stop done"; strings.Join(heard, ", ") != want {
		t.Errorf("the plugin heard %q", heard)
	}
	if want := []string{"plugin clumsy panicked in OnStart: dropped it", "plugin clumsy panicked in OnTick: dropped it"}; !slices.Equal(result.Warnings, want) {
		t.Errorf("warnings: %q", result.Warnings)
	}
	if _, unwatched := newHarness(t, criers()).run(spec); unwatched.StateHash != result.StateHash {
		t.Error("watching changed the run")
	}
}

func TestParallelPluginsRunSideBySide(t *testing.T) {
	t.Parallel()
	baton, passed := make(chan int), 0 // one after the other, they would wait for ever
	h := newHarness(t, criers(
		denizen.Plugin{Parallel: true, OnTick: func(tick denizen.Tick) { baton <- tick.Tick }},
		denizen.Plugin{Parallel: true, OnTick: func(denizen.Tick) { passed += <-baton }},
	))
	if h.run(h.village(3, "agents: 1")); passed != 1+2+3 {
		t.Errorf("the batons add up to %d", passed)
	}
}

func TestTheLiveEventsAreTheLastOfTheStored(t *testing.T) {
	t.Parallel()
	h := newHarness(t, criers())
	run := h.start(h.village(denizen.Forever, "agents: 3\n"+allPuppets, "events.ring=7"))
	for _, ticks := range []int{1, 1, 6, 1} {
		h.advance(run, denizen.Advance{Ticks: ticks})
		stored := h.logOf(run, "events")
		want := sim.Names(stored[max(len(stored)-7, 0):], func(e tableRow) string { return e["tick"] + " " + e["agent"] + " " + e["text"] })
		reopened, err := h.Find(t.Context(), run.Name())
		h.ok(err)
		for _, handle := range []*denizen.Run{run, reopened} {
			events, err := handle.Events(t.Context())
			h.ok(err)
			if got := sim.Names(events, func(e sim.Event) string { return fmt.Sprint(e.Tick, e.Agent, " ", e.Text) }); !slices.Equal(got, want) {
				t.Errorf("the ring has %q, want %q", got, want)
			}
		}
	}
}
