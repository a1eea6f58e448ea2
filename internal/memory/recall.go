package memory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

const (
	mostNewsBytes   = 6000 // more than this waits for the turn after
	mostMemoryBytes = 400
)

type candidate struct {
	sim.Recalled
	row    sim.Row
	vector sim.Vector
	fresh  bool // its vector was made just now
	score  sim.Ratio
}

func (m *memory) Recall(th sim.Thinker, a sim.Agent, cue string) (sim.Recollection, error) {
	v := th.View()
	all, query, err := m.embedded(th, a, cue)
	if err != nil {
		return sim.Recollection{}, err
	}
	for i := range all {
		c := &all[i]
		c.Relevance = c.vector.Cosine(query)
		c.Recency = halved(v.Tick()-int(m.tick.Get(v, c.row)), m.halfLife.Int(v))
		c.score = m.relevanceWeight.Ratio(v).Times(c.Relevance.Ratio()) + m.recencyWeight.Ratio(v).Times(c.Recency.Ratio()) +
			m.importanceWeight.Ratio(v).Times(c.Importance.Ratio())
	}
	slices.SortFunc(all, func(x, y candidate) int { return cmp.Or(cmp.Compare(y.score, x.score), cmp.Compare(y.ID, x.ID)) })

	var best, news, kept []candidate
	for _, c := range all {
		if c.News {
			news = append(news, c)
		} else if len(best) < m.recallCount.Int(v) {
			best = append(best, c)
		}
		if c.fresh {
			kept = append(kept, c)
		}
	}
	var text strings.Builder
	var recalled sim.Recollection
	m.tell(v, &text, &recalled, "You remember:\n", best)
	news = m.tell(v, &text, &recalled, "Just now:\n", news)
	recalled.Text = text.String()
	recalled.Keep = func(tx *sim.Tx, hadTurn bool) {
		// A row may have gone to a newer memory since.
		for _, c := range kept {
			if m.id.Get(tx.View, c.row) == c.ID {
				m.vector.Set(tx, c.row, c.vector.Text())
			}
		}
		for _, c := range news {
			if hadTurn && m.id.Get(tx.View, c.row) == c.ID {
				m.unseen.Set(tx, c.row, sim.Seen)
			}
		}
	}
	return recalled, nil
}

// embedded returns an agent's memories and the cue with their vectors, making
// in one call all those that are not yet made.
func (m *memory) embedded(th sim.Thinker, a sim.Agent, cue string) (all []candidate, query sim.Vector, err error) {
	v, texts := th.View(), []string{cue}
	all = make([]candidate, 0, 16)
	for row := range m.held.Of(v, a) {
		stored := m.vector.Get(v, row)
		all = append(all, candidate{
			Recalled: sim.Recalled{ID: m.id.Get(v, row), Importance: m.holding.importance.Get(v, row), News: m.unseen.Get(v, row) != sim.Seen},
			row:      row, fresh: stored == "",
			vector: sim.AsVector(stored),
		})
		if stored == "" {
			texts = append(texts, m.holding.words(v, row))
		}
	}
	if len(all) == 0 {
		return nil, nil, nil
	}
	vectors, err := th.Embed(texts...)
	if err != nil {
		return nil, nil, err
	}
	query, vectors = vectors[0], vectors[1:]
	for i := range all {
		if all[i].fresh {
			all[i].vector, vectors = vectors[0], vectors[1:]
		}
	}
	return all, query, nil
}

// tell lists memories oldest first, and returns those that there was room for.
func (m *memory) tell(v sim.View, text *strings.Builder, into *sim.Recollection, heading string, memories []candidate) []candidate {
	slices.SortFunc(memories, func(x, y candidate) int { return cmp.Compare(x.ID, y.ID) })
	start := text.Len()
	for i, c := range memories {
		if c.News && text.Len()-start > mostNewsBytes {
			return memories[:i]
		}
		if i == 0 {
			text.WriteString(heading)
		}
		text.WriteString("- ")
		c.Tick, c.Text = int(m.tick.Get(v, c.row)), m.holding.words(v, c.row)
		if age := v.Tick() - c.Tick; !c.News && age > 0 {
			text.WriteString(v.World().Clock.Span(age))
			text.WriteString(" ago: ")
		}
		text.WriteString(sim.Clip(c.Text, mostMemoryBytes))
		text.WriteByte('\n')
		into.Recalled = append(into.Recalled, c.Recalled)
	}
	return memories
}

// halved is 2^(-age ÷ halfLife), by a cubic that is good to a thousandth.
func halved(age, halfLife int) sim.Level {
	f := sim.Fraction(age%halfLife, halfLife)
	part := sim.One + f.Times(-691_400+f.Times(230_900-f.Times(39_500)))
	return sim.Level((part>>min(age/halfLife, 62) + 500).Of(int64(sim.Full)))
}
