package tests

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (h *harness) trace(run *denizen.Run, in denizen.Inquiry) denizen.Trace {
	h.t.Helper()
	trace, err := run.Trace(h.t.Context(), in)
	h.ok(err)
	return trace
}

func TestTraceFindsWhoLostTheirJobs(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	parent, _ := h.run(denizen.Spec{Agents: 500, Ticks: 10})
	run, _ := h.fork(parent, denizen.Fork{Name: "slump", At: 3, Scenarios: []string{"recession:demand=-40%"}})
	got, series := h.trace(run, denizen.Inquiry{Metric: "unemployment_rate", From: denizen.Latest, To: denizen.Latest}), h.series(run, "unemployment_rate")
	if got.From.Value != slices.Min(series) || got.To.Value != slices.Max(series) || len(got.Scenarios) != 1 {
		t.Fatalf("traced %+v to %+v of %v, with %v", got.From, got.To, series, got.Scenarios)
	}
	jobless := func(tick int) int { return len(h.table(run, "agents", tick).where("employment", "unemployed")) }
	if net := jobless(got.To.Tick) - jobless(got.From.Tick); got.Movers.With-got.Movers.Against != net {
		t.Errorf("%+v do not add up to %d", got.Movers, net)
	}
	if lead := got.Leads[0]; lead.Name != "I lost my job." || lead.Movers < got.Movers.Main*9/10 {
		t.Errorf("the first lead is %+v", lead)
	}
	for _, c := range got.Cases {
		origins := map[string]string{}
		for _, step := range c.Steps {
			if step.Befell != nil {
				origins[step.Befell.Origin.Kind+" "+step.Befell.Origin.Name] += step.Befell.Text
			} else if step.Decision.Source != "rules" || step.Decision.Why == "" || step.Decision.Recalled != nil {
				t.Errorf("a rule mind's decision is %+v", step.Decision)
			}
		}
		if c.After != "unemployed" || !strings.Contains(origins["mechanics "], "I lost my job.") || !strings.Contains(origins["scenario recession"], "I heard the news") {
			t.Errorf("%s is %s after %v", c.Who, c.After, origins)
		}
	}
	if unexplained := h.trace(run, denizen.Inquiry{Metric: "gini", From: 5, To: 8}); unexplained.Movers != nil || unexplained.Leads[0].Before == nil {
		t.Errorf("gini counts no one attribute, yet has the movers %+v", unexplained.Movers)
	}
}

func TestTraceFollowsRecalledMemoriesToTheirOrigins(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.answer(func(c chatCall) (string, bool) {
		actions := ""
		if strings.Contains(c.Prompt, "You are Walt Kowalczyk") {
			actions = `{"do":"say","to":0,"words":"The plant is closing."}`
		}
		return `{"thought":"They should know.","actions":[` + actions + `],"doing":"Work.","mood":"low","memory":"I worked.","importance":5}`, strings.Contains(c.Schema, "thought")
	})
	run, _ := h.run(withModel(denizen.Spec{Agents: 6, Ticks: 5, Settings: map[string]string{"speech.radius_km": "0", "memory.reflect_every": "2", "memory.recall": "20"}}))
	stored, kinds := h.table(run, "memories", denizen.Latest), map[string]bool{}
	var check func(owner sim.Agent, m *denizen.TracedMemory)
	check = func(owner sim.Agent, m *denizen.TracedMemory) {
		row, o := stored[m.ID], m.Origin
		if kinds[o.Kind] = true; row["text"] != m.Text || row["agent"] != fmt.Sprint(owner) || row["tick"] != strconv.Itoa(m.Tick) {
			t.Errorf("%+v is stored as %v", m, row)
		}
		switch {
		case strings.HasPrefix(m.Text, "I heard Walt") && (o.Who != "Walt Kowalczyk" || o.Name != "say" || o.Decision.Why != "They should know."),
			m.Text == "I worked." && o.Kind != "turn",
			row["kind"] == "dialogue" && (len(o.Dialogue) == 0 || !strings.HasPrefix(m.Text, "I talked with "+o.Who)),
			row["kind"] == "reflection" && len(o.Cites) == 0:
			t.Errorf("%q came from %+v", m.Text, o)
		}
		for _, cited := range o.Cites {
			check(owner, cited)
		}
	}
	for a := range 6 {
		c := h.trace(run, denizen.Inquiry{Metric: "sentiment", From: 3, To: 5, Agent: strconv.Itoa(a)}).Cases[0]
		for _, step := range c.Steps {
			if step.Decision == nil {
				continue
			}
			for _, m := range step.Decision.Recalled {
				if check(c.Agent, m); m.Tick >= step.Tick {
					t.Errorf("a memory of tick %d was recalled at %d", m.Tick, step.Tick)
				}
			}
		}
	}
	if !kinds["action"] || !kinds["turn"] || !kinds["dialogue"] || !kinds["reflection"] {
		t.Errorf("recalled memories came only from %v", kinds)
	}
}

func TestTraceTakesEveryMetricOfEveryPreset(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	for _, world := range denizen.Worlds() {
		run, _ := h.run(denizen.Spec{World: world, Agents: 20, Ticks: 2})
		midway, err := run.Pulse(t.Context(), 1)
		h.ok(err)
		for _, m := range run.Rules().Metrics {
			if _, yet := midway.World[m.Name]; !yet {
				if _, err := run.Trace(t.Context(), denizen.Inquiry{Metric: m.Name, To: 2}); !errors.Is(err, denizen.ErrInput) {
					t.Errorf("%s in %s has no two results to trace between: %v", m.Name, world, err)
				}
			} else if got := h.trace(run, denizen.Inquiry{Metric: m.Name, To: 2}); len(got.Values) != 3 {
				t.Errorf("%s in %s has the values %v", m.Name, world, got.Values)
			}
		}
		for _, bad := range []denizen.Inquiry{{Metric: "luck", To: 1}, {Metric: "sentiment", From: 2, To: 1}, {Metric: "sentiment", To: 3}, {Metric: "sentiment", To: 1, Follow: "zzz"}} {
			if _, err := run.Trace(t.Context(), bad); !errors.Is(err, denizen.ErrInput) {
				t.Errorf("%+v: %v", bad, err)
			}
		}
	}
}
