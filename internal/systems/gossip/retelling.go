package gossip

import (
	"regexp"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

var sentence = regexp.MustCompile(`[^.!?]+[.!?]*`)

// Overhear compares what was said with each rumour as the speaker has it, sentence
// by sentence, since a greeting would dilute the whole.
func (g *gossip) Overhear(th sim.Thinker, speaker, listener sim.Agent, words string) (func(*sim.Tx), error) {
	const mostRumours, alike = 8, 6 * sim.Full / 10
	v, carried := th.View(), []sim.Row(nil)
	for row := range g.known.Of(v, speaker) {
		if carrier := g.knownRow.Get(v, row); len(carried) < mostRumours && !g.knows(v, listener, g.rumour.Get(v, carrier)) {
			carried = append(carried, carrier)
		}
	}
	if carried == nil {
		return func(*sim.Tx) {}, nil
	}
	// The whole is among the parts, for a rumour of several sentences.
	parts := slices.Compact(sim.Names(append(sentence.FindAllString(words, -1), words), strings.TrimSpace))
	vectors, err := th.Embed(append(sim.Names(carried, func(carrier sim.Row) string { return g.version(v, carrier) }), parts...)...)
	if err != nil {
		return nil, err
	}
	return func(tx *sim.Tx) {
		for i, carrier := range carried {
			if slices.ContainsFunc(vectors[len(carried):], func(part sim.Vector) bool { return part.Cosine(vectors[i]) >= alike }) {
				g.tell(tx, g.rumour.Get(tx.View, carrier), speaker, listener, sim.Line(words))
			}
		}
	}, nil
}
