package world

import (
	"sync"

	"github.com/denizen-sim/denizen/internal/systems/deck"
	"github.com/denizen-sim/denizen/sim"
)

// presetDeck has the presets that end. One that lasts for good is a policy, not an event.
var presetDeck = deck.New(sync.OnceValue(func() (cards []sim.Scenario) {
	for _, name := range ScenarioPresets() {
		if p, err := ParseScenario(name, false); err == nil && p.Duration != "" {
			cards = append(cards, p.Scenario)
		}
	}
	return cards
}))
