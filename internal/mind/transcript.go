package mind

import (
	"strings"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/sim"
)

// TranscriptLogs hold all that a tick took from outside.
var TranscriptLogs = []string{"calls", "embeddings"}

// transcript is not hashed: it says how the world was reached, not what it is.
type transcript struct {
	calls                                               sim.Table[sim.Row]
	agent                                               sim.Column[sim.Row, sim.Agent]
	purpose, tier, chain, model, source, finish, system sim.Labels[sim.Row]
	input, cached, output                               sim.Column[sim.Row, int32]
	key, prompt, reply, image                           sim.Text[sim.Row]

	embeddings            sim.Table[sim.Row]
	embeddingKey, vectors sim.Text[sim.Row]
}

func declareTranscript(s *sim.Schema) transcript {
	t := transcript{calls: sim.NewLog(s, TranscriptLogs[0]), embeddings: sim.Internal(sim.NewLog(s, TranscriptLogs[1]))}
	spec := func(name string) sim.Spec {
		return sim.Spec{Name: name, Unhashed: true, Hidden: name == "key" || name == "image"}
	}
	label := func(name string) sim.Labels[sim.Row] { return sim.NewLabels(t.calls, spec(name)) }
	count := func(name string) sim.Column[sim.Row, int32] { return sim.Number[int32](t.calls, spec(name)) }
	t.agent = sim.Number[sim.Agent](t.calls, spec("agent"))
	t.purpose, t.tier, t.chain, t.model, t.source = label("purpose"), label("tier"), label("chain"), label("model"), label("source")
	t.input, t.cached, t.output = count("input_tokens"), count("cached_tokens"), count("output_tokens")
	t.finish, t.system = label("finish"), label("system")
	t.key, t.prompt, t.reply = sim.NewText(t.calls, spec("key")), sim.NewText(t.calls, spec("prompt")), sim.NewText(t.calls, spec("reply"))
	t.image = sim.NewText(t.calls, spec("image"))
	t.embeddingKey, t.vectors = sim.NewText(t.embeddings, spec("key")), sim.NewText(t.embeddings, spec("vectors"))
	return t
}

// Keep writes down a job's exchanges at the barrier, and reports the tokens of each.
func (t *Thinker) Keep(tx *sim.Tx, spent func(a sim.Agent, tokens int)) {
	m := t.minds
	for i := range t.exchanges {
		e, row := &t.exchanges[i], m.calls.Add(tx)
		m.agent.Set(tx, row, e.Agent)
		m.purpose.Set(tx, row, e.Purpose)
		m.tier.Set(tx, row, e.Tier)
		m.chain.Set(tx, row, e.Chain)
		m.model.Set(tx, row, e.Model)
		m.source.Set(tx, row, e.source)
		m.input.Set(tx, row, int32(e.Usage.Input))
		m.cached.Set(tx, row, int32(e.Usage.Cached))
		m.output.Set(tx, row, int32(e.Usage.Output))
		m.finish.Set(tx, row, string(e.Finish))
		m.system.Set(tx, row, e.request.System)
		m.key.Set(tx, row, e.Key)
		m.prompt.Set(tx, row, e.prompt)
		m.reply.Set(tx, row, e.Text)
		m.image.Set(tx, row, string(e.request.Image))
		if e.cacheKey != "" {
			m.store(tx, e)
		}
		if e.Agent != sim.Nobody {
			spent(e.Agent, e.Usage.Input+e.Usage.Output)
		}
	}
	for _, keep := range t.vetted {
		keep(tx)
	}
	for _, e := range t.embeddings {
		row := m.embeddings.Add(tx)
		m.embeddingKey.Set(tx, row, e.Key)
		m.vectors.Set(tx, row, e.Text)
	}
}

func spellAll(messages []llm.Message) string { return strings.Join(sim.Names(messages, spell), "\n") }

func spell(m llm.Message) string {
	if m.Role == llm.Assistant {
		return "[The model replied: " + m.Text + "]"
	}
	return m.Text
}

// Answers yields by key the answers of the transcript that is in hand.
func (t *transcript) Answers(v sim.View, each func(key string, a Answer)) {
	for row := range t.calls.Len(v) {
		each(t.key.Get(v, row), Answer{
			Text: t.reply.Get(v, row), Finish: llm.Finish(t.finish.Get(v, row)), Model: t.model.Get(v, row), Chain: t.chain.Get(v, row), Final: true,
			Usage: llm.Usage{Input: int(t.input.Get(v, row)), Cached: int(t.cached.Get(v, row)), Output: int(t.output.Get(v, row))},
		})
	}
	for row := range t.embeddings.Len(v) {
		each(t.embeddingKey.Get(v, row), Answer{Text: t.vectors.Get(v, row), Final: true})
	}
}
