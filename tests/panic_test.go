package tests

import (
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// brokenSystem panics in the second tick: in its step, or else in what it offers rule minds.
type brokenSystem struct{ inStep bool }

func (b brokenSystem) Declare(s *sim.Schema) sim.Hooks {
	fail := func(v sim.View, here bool) {
		if here && v.Tick() == 2 {
			panic("out of cheese")
		}
	}
	sim.Declare(s, sim.Action[struct{}]{
		Name: "nibble", Doc: "nibble", Apply: func(*sim.Tx, sim.Agent, struct{}) {},
		Offer: func(v sim.View, _ sim.Agent) (struct{}, sim.Urge) {
			fail(v, !b.inStep)
			return struct{}{}, sim.Urge{}
		},
	})
	return sim.Hooks{Step: func(tx *sim.Tx) { fail(tx.View, b.inStep) }}
}

func TestASystemsPanicFailsOnlyItsRun(t *testing.T) {
	t.Parallel()
	for _, system := range []brokenSystem{{true}, {false}} {
		h := newHarness(t, harnessSetup{Config: denizen.Config{Systems: []sim.System{system}}})
		result, err := h.start(denizen.Spec{Agents: 4, Ticks: 3}).Advance(t.Context(), denizen.Advance{})
		if err == nil || !strings.Contains(err.Error(), "out of cheese") || result.Tick != 1 {
			t.Errorf("%+v: at tick %d, got %v", system, result.Tick, err)
		}
	}
}
