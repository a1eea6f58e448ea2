package mind

import (
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/sim"
)

// cache answers plain requests that have lately been asked word for word. It is
// state and changes only at the barrier, so a resumed run hits and misses as an
// unbroken one does.
type cache struct {
	enabled, size, life sim.Setting

	entries          sim.Table[sim.Row]
	question, answer sim.Text[sim.Row]
	answerer         sim.Labels[sim.Row]
	made, used       sim.Column[sim.Row, int32] // ticks
	byQuestion       sim.Index[map[string]sim.Row]
}

func declareCache(s *sim.Schema) cache {
	t := sim.Internal(sim.NewTable[sim.Row](s, "response_cache"))
	spec := func(name string) sim.Spec { return sim.Spec{Name: name, Unhashed: true} }
	c := cache{
		enabled: s.Setting(sim.SettingSpec{Key: "cache.enabled", Unit: sim.Switch, Default: "false", Doc: "reuse replies to identical plain prompts, such as verdicts and summaries; never decisions"}),
		size:    s.Setting(sim.SettingSpec{Key: "cache.entries", Unit: sim.Count, Default: "500", Min: "1", Max: "100000", Doc: "replies kept; the least recently used goes first"}),
		life:    s.Setting(sim.SettingSpec{Key: "cache.ttl", Unit: sim.Count, Default: "5", Min: "1", Doc: "ticks for which a reply can be reused"}),
		entries: t, question: sim.NewText(t, spec("question")), answer: sim.NewText(t, spec("answer")), answerer: sim.NewLabels(t, spec("model")),
		made: sim.Number[int32](t, spec("made")), used: sim.Number[int32](t, spec("used")),
	}
	c.byQuestion = sim.NewIndex(s, func(v sim.View) map[string]sim.Row {
		rows := map[string]sim.Row{}
		for row := range t.Len(v) {
			rows[c.question.Get(v, row)] = row
		}
		return rows
	})
	return c
}

func (c *cache) fresh(v sim.View, row sim.Row) bool {
	return v.Tick()-int(c.made.Get(v, row)) <= c.life.Int(v)
}

func (c *cache) lookUp(v sim.View, chain, content string) (Answer, bool) {
	if !c.enabled.On(v) {
		return Answer{}, false
	}
	row, found := c.byQuestion.Get(v)[chain+" "+content]
	if !found || !c.fresh(v, row) {
		return Answer{}, false
	}
	return Answer{Text: c.answer.Get(v, row), Finish: llm.Stop, Model: c.answerer.Get(v, row), Chain: chain}, true
}

func (c *cache) store(tx *sim.Tx, e *exchange) {
	v := tx.View
	if !c.enabled.On(v) {
		return
	}
	rows := c.byQuestion.Get(v) // kept true below, as the barrier has one writer
	row, found := rows[e.cacheKey]
	if !found {
		row = c.vacate(tx)
		delete(rows, c.question.Get(v, row))
		rows[e.cacheKey] = row
	}
	if !found || !c.fresh(v, row) {
		c.question.Set(tx, row, e.cacheKey)
		c.answer.Set(tx, row, e.Text)
		c.answerer.Set(tx, row, e.Model)
		c.made.Set(tx, row, int32(v.Tick()))
	}
	c.used.Set(tx, row, int32(v.Tick()))
}

func (c *cache) vacate(tx *sim.Tx) (oldest sim.Row) {
	v := tx.View
	if int(c.entries.Len(v)) < c.size.Int(v) {
		return c.entries.Add(tx)
	}
	for row := range c.entries.Len(v) {
		if c.used.Get(v, row) < c.used.Get(v, oldest) {
			oldest = row
		}
	}
	return oldest
}
