package era

import (
	"fmt"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// mostWaiting bounds what one tick embeds. Replies beyond it meet only two layers.
const mostWaiting = 500

// nearness embeds a tick's accepted replies together, in the next tick.
type nearness struct {
	threshold sim.Setting

	learnt       sim.Table[sim.Row]
	text, vector sim.Text[sim.Row]
	from         sim.Column[sim.Row, int16]

	waiting sim.Table[sim.Row] // a row is in use while it has words
	words   sim.Text[sim.Row]
	speaker sim.Column[sim.Row, sim.Agent]
	voice   sim.Labels[sim.Row]
}

func (n *nearness) declareNearness(s *sim.Schema) {
	n.threshold = s.Setting(sim.SettingSpec{Key: "era.nearness", Unit: sim.Share, Default: "0.6", Doc: "how like a known anachronism a reply must be to be queued for review; 1 turns that off"})
	n.learnt, n.waiting = sim.Internal(sim.NewTable[sim.Row](s, "era_corpus")), sim.Internal(sim.NewTable[sim.Row](s, "era_waiting"))
	n.text, n.vector, n.from = sim.NewText(n.learnt, unhashed("text")), sim.NewText(n.learnt, unhashed("vector")), sim.Number[int16](n.learnt, unhashed("year"))
	n.words, n.speaker, n.voice = sim.NewText(n.waiting, unhashed("text")), sim.Number[sim.Agent](n.waiting, unhashed("agent")), sim.NewLabels(n.waiting, unhashed("model"))
}

func unhashed(name string) sim.Spec { return sim.Spec{Name: name, Unhashed: true} }

func (n *nearness) await(tx *sim.Tx, r sim.Reply, texts []string) {
	const mostBytes = 500
	for row := sim.Row(0); row < mostWaiting && len(texts) > 0 && n.threshold.Ratio(tx.View) < sim.One; row++ {
		if row == n.waiting.Len(tx.View) {
			n.waiting.Add(tx)
		}
		if n.words.Get(tx.View, row) == "" {
			n.words.Set(tx, row, sim.Clip(texts[0], mostBytes))
			n.speaker.Set(tx, row, r.Agent)
			n.voice.Set(tx, row, r.Model)
			texts = texts[1:]
		}
	}
}

type known struct {
	sample
	vector sim.Vector
}

func (n *nearness) corpusOf(v sim.View) (all []known) {
	for row := range n.learnt.Len(v) {
		all = append(all, known{sample{int(n.from.Get(v, row)), n.text.Get(v, row)}, sim.AsVector(n.vector.Get(v, row))})
	}
	return all
}

// learn embeds the corpus, unless the run has it.
func (n *nearness) learn(th sim.Thinker) (all []known, keep func(*sim.Tx), err error) {
	if all = n.corpusOf(th.View()); all != nil {
		return all, func(*sim.Tx) {}, nil
	}
	vectors, err := th.Embed(sim.Names(corpus, func(s sample) string { return s.text })...)
	for i, vector := range vectors {
		all = append(all, known{corpus[i], vector})
	}
	return all, func(tx *sim.Tx) {
		for _, k := range all {
			row := n.learnt.Add(tx)
			n.text.Set(tx, row, k.text)
			n.vector.Set(tx, row, k.vector.Text())
			n.from.Set(tx, row, int16(k.year))
		}
	}, err
}

func (n *nearness) Learn(th sim.Thinker) (func(*sim.Tx), error) {
	_, keep, err := n.learn(th)
	return keep, err
}

func (e *era) nearest(v sim.View, all []known, vector sim.Vector) (found *Finding) {
	best, year := e.threshold.Ratio(v), e.yearOf(v)
	for _, k := range all {
		if near := vector.Cosine(k.vector).Ratio(); k.year > year && near > best {
			best, found = near, &Finding{Layer: Nearness, Reason: fmt.Sprintf("it is near (%v) to %s", near, sim.Quote(k.text))}
		}
	}
	return found
}

func (e *era) jobs(v sim.View) []sim.Job {
	var rows []sim.Row
	for row := range e.waiting.Len(v) {
		if e.words.Get(v, row) != "" {
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return nil
	}
	return []sim.Job{{Key: "era", Agent: sim.Nobody, Calls: 1, Run: func(th sim.Thinker) (func(*sim.Tx), error) {
		all, keep, err := e.learn(th)
		if err != nil {
			return nil, err
		}
		texts := sim.Names(rows, func(row sim.Row) string { return e.words.Get(v, row) })
		vectors, err := th.Embed(texts...)
		return func(tx *sim.Tx) {
			keep(tx)
			for i, row := range rows {
				if found := e.nearest(tx.View, all, vectors[i]); found != nil && !slices.Contains(texts[:i], texts[i]) {
					e.slip(tx, e.speaker.Get(tx.View, row), e.voice.Get(tx.View, row), texts[i], found)
				}
				e.words.Set(tx, row, "")
			}
		}, err
	}}}
}
