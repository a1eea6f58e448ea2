// Package news tells people of the scenarios that touch them.
package news

import (
	"cmp"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// System is part of every world.
var System = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	n := &news{}
	sim.Need(s, &n.memories)
	s.Facet(sim.Facet{Values: heard, Of: whichHeard})
	return sim.Hooks{Perceive: perceive, Step: n.step}
})

type news struct{ memories sim.Memories }

const mostTold = 3 // the gravest scenarios in a prompt

// Minor news is told while it lasts, but leaves no memory of its own.
const notable = 250

var gravities = [...]string{"minor", "notable", "serious", "grave"}

func perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	touching := slices.DeleteFunc(slices.Clone(v.Episodes()), func(e *sim.Episode) bool { return e.Description == "" || !e.Touches(v, a) })
	slices.SortStableFunc(touching, func(a, b *sim.Episode) int { return cmp.Or(cmp.Compare(b.Severity, a.Severity), b.Start-a.Start) })
	for _, e := range touching[:min(len(touching), mostTold)] {
		since := "just in"
		if e.Start < v.Tick() {
			since = v.World().Clock.Span(v.Tick()-e.Start) + " old"
		}
		p.Now("News that touches you (%s, %s): %s", gravities[min(e.Severity/notable, 3)], since, sim.Quote(e.Description))
		p.Cue(e.Description)
	}
}

// heard keeps apart the cohorts of those whom different news touches. The news
// itself is in the moment of the member whom the model is shown.
var heard = []string{"", "touched by the news", "touched by earlier news", "touched by the latest news and by earlier"}

// whichHeard has a bit for the latest news, and one for any before it.
func whichHeard(v sim.View, a sim.Agent) (bits int) {
	bit := 1
	for _, e := range slices.Backward(v.Episodes()) {
		if e.Description == "" {
			continue
		}
		if e.Touches(v, a) {
			bits |= bit
		}
		bit = 2
	}
	return bits
}

// Braces in a user's text must not be read as a life event's blanks.
var noBlanks = strings.NewReplacer("{", "(", "}", ")")

func (n *news) step(tx *sim.Tx) {
	for _, e := range tx.Episodes() {
		if e.Start != tx.Tick() || e.Description == "" || e.Severity < notable {
			continue
		}
		heard := sim.Memory{Kind: sim.Observation, Importance: e.Severity, Text: "I heard the news: " + sim.Quote(noBlanks.Replace(e.Description))}
		tx.Cause = sim.Cause{Kind: sim.ByScenario, Name: e.Name}
		for a := range tx.Living() {
			if e.Touches(tx.View, a) {
				n.memories.Note(tx, a, heard, 0)
			}
		}
	}
}
