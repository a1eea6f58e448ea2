// Package deck lets scenarios come by themselves. Its draws are keyed by the
// run's seed and the tick, so a replay or a fork is dealt the same cards.
package deck

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// The setting that turns the deck on, and the log of what it dealt, with its column of JSON.
const (
	PerYear = "scenarios.per_year"
	Log     = "dealt_scenarios"
	Column  = "scenario"
)

var forDeal = sim.NewPurpose("deck.deal")

// New deals from the cards that the world can take and that are not in force.
func New(cards func() []sim.Scenario) sim.System {
	return sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		perYear := s.Setting(sim.SettingSpec{Key: PerYear, Unit: sim.Factor, Default: "0", Max: "365", Doc: "preset scenarios that come by themselves in a simulated year, on average"})
		log := sim.Internal(sim.NewLog(s, Log))
		dealt := sim.NewText(log, sim.Spec{Name: Column})
		return sim.Hooks{Step: func(tx *sim.Tx) {
			r := tx.Rand(sim.Nobody, forDeal)
			if !r.Chance(tx.PerTick(perYear.Ratio(tx.View).Times(sim.Fraction(sim.Day/time.Hour, sim.Year/time.Hour)))) {
				return
			}
			for left := slices.Clone(cards()); len(left) > 0; {
				i := r.Intn(len(left))
				card := left[i]
				left = slices.Delete(left, i, i+1)
				deed, err := tx.Order(sim.ScenarioAction, sim.Plain(card))
				if err != nil || slices.ContainsFunc(tx.Episodes(), func(e *sim.Episode) bool { return e.Name == card.Name }) {
					continue
				}
				deed.Apply(tx, sim.Nobody)
				text, _ := json.Marshal(card) // plain data
				dealt.Set(tx, log.Add(tx), string(text))
				return
			}
		}}
	})
}
