package tests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/sim"
)

// village is a small world with ties and no economy, in which nobody talks or
// reflects unless the YAML's settings say so.
func (h *harness) village(ticks int, yaml string, settings ...string) denizen.Spec {
	spec := denizen.Spec{
		World: h.write("village.yaml", "name: village\nsystems: [bonds]\n"+yaml), Ticks: ticks, Seed: 1,
		Settings: map[string]string{"dialogue.pairs": "0", "memory.summarise_every": "0", "memory.reflect_at": "0"},
	}
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		spec.Settings[key] = value
	}
	return spec
}

// cue is an action that a puppet is to take.
type cue struct {
	action string
	args   sim.Args
}

func aloud(words string) cue { return cue{"say", sim.Args{"words": words}} }

// puppetry declares the mind "puppet", which does as its script says.
func puppetry(script func(tick int, a sim.Agent) []cue) harnessSetup {
	return harnessSetup{Config: denizen.Config{Systems: []sim.System{sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		s.Mind("puppet", func(th sim.Thinker, a sim.Agent) (d sim.Decision, _ error) {
			for _, c := range script(th.View().Tick(), a) {
				deed, err := th.View().Deed(a, c.action, c.args)
				if err != nil {
					return d, err
				}
				d.Actions = append(d.Actions, deed)
			}
			return d, nil
		})
		return sim.Hooks{}
	})}}}
}

const allPuppets = "minds: [{mind: puppet}]\n"

// ticksOf lists the tick of each row.
func ticksOf(rows tableRows) (ticks []int) {
	for _, row := range rows {
		ticks = append(ticks, int(row.number("tick")))
	}
	return ticks
}

// wantTurns fails the test unless an agent took turns at just these ticks.
func (h *harness) wantTurns(run *denizen.Run, agent int, want ...int) {
	h.t.Helper()
	if got := ticksOf(h.logOf(run, "decisions").where("agent", fmt.Sprint(agent))); !slices.Equal(got, want) {
		h.t.Errorf("agent %d took turns at %v, want %v", agent, got, want)
	}
}

func (h *harness) logOf(run *denizen.Run, name string) tableRows {
	h.t.Helper()
	return h.table(run, name, denizen.Latest)
}

// saying keeps the rows whose text has these words in it.
func (rows tableRows) saying(words string) tableRows {
	return slices.DeleteFunc(slices.Clone(rows), func(row tableRow) bool { return !strings.Contains(row["text"], words) })
}

func (rows tableRows) valuesOf(column string) []string {
	return sim.Names(rows, func(row tableRow) string { return row[column] })
}

// outlet is a model service that can be switched off.
type outlet struct {
	*modelmeter.Service
	url        string
	status     atomic.Int32 // refuses with this, unless it is 0
	turnedAway atomic.Int32
}

func newOutlet(t *testing.T, status int32) *outlet {
	o := &outlet{Service: modelmeter.New(modelmeter.Options{})}
	o.status.Store(status)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		status := int(o.status.Load())
		if status == 0 {
			o.ServeHTTP(w, r)
			return
		}
		o.turnedAway.Add(1)
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(status)
		fmt.Fprintf(w, `{"error":{"message":"the outlet is shut to %s"}}`, r.Header.Get("Authorization"))
	}))
	t.Cleanup(server.Close)
	o.url = server.URL + "/v1"
	return o
}

// config adds the outlet as the provider "outlet", which is soon given up on.
func (o *outlet) config() string {
	return "providers:\n  outlet: {base_url: " + o.url + ", output: [schema], patience: 100ms}\n"
}

// meanwhile advances a run, and returns what waits for the result.
func (h *harness) meanwhile(run *denizen.Run, how denizen.Advance) (wait func() denizen.Result) {
	var result denizen.Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = run.Advance(h.t.Context(), how)
		done <- err
	}()
	return func() denizen.Result {
		h.t.Helper()
		h.ok(<-done)
		return result
	}
}

// until waits for a run's progress to meet a condition.
func (h *harness) until(run *denizen.Run, met func(denizen.Progress) bool) {
	h.t.Helper()
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(2 * time.Millisecond) {
		if progress, advancing := run.Progress(); advancing && met(progress) {
			return
		}
	}
	h.t.Fatal("the run never got there")
}
