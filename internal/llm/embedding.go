package llm

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// An Embedding turns texts into vectors. It has no failover, because two
// models' vectors cannot be compared. It is safe for concurrent use.
type Embedding struct {
	model   *model
	dialect embeddingDialect
}

// Embedding resolves a model named "provider/name". It contacts nobody.
func (p *Pool) Embedding(model string) (*Embedding, error) {
	m, err := p.model(model)
	if err != nil {
		return nil, err
	}
	dialect, ok := m.provider.dialect.(embeddingDialect)
	if !ok {
		return nil, fmt.Errorf("%s offers no embeddings; use another provider's model for them", m.provider.name)
	}
	return &Embedding{m, dialect}, nil
}

// BatchLimit returns the most texts that one call to Embed may have.
func (e *Embedding) BatchLimit() int { return e.model.tuning.EmbedBatch }

// Embed returns a vector for each text, in order and of one width, from one
// request. It retries, pauses and uses the gate as [Chain.Complete] does.
func (e *Embedding) Embed(ctx context.Context, texts []string, gate Gate) ([][]float32, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	if len(texts) > e.BatchLimit() {
		return nil, fmt.Errorf("%s embeds at most %d texts at once, not %d", e.model.id, e.BatchLimit(), len(texts))
	}
	texts = slices.Clone(texts)
	for i, text := range texts {
		if strings.TrimSpace(text) == "" {
			texts[i] = "." // a blank text would get the whole batch refused
		}
	}
	payload, err := e.dialect.embedRequest(e.model.name, texts)
	if err != nil {
		return nil, err
	}
	x := exchange{path: e.dialect.embedPath(), payload: payload, longest: longestEmbedding}
	x.read = func(response []byte) (answer, error) {
		a, err := e.dialect.readEmbeddings(response)
		ragged := func(v []float32) bool { return len(v) == 0 || len(v) != len(a.vectors[0]) }
		if err == nil && (len(a.vectors) != len(texts) || slices.ContainsFunc(a.vectors, ragged)) {
			err = errNoAnswer
		}
		a.finish = Stop
		return a, err
	}

	var a answer
	err = persist(ctx, e.model.inOrderFor(texts[0]), func(m *model) (err error) {
		a, _, err = m.attempt(ctx, x, orOpen(gate))
		return err
	})
	if err != nil {
		return nil, err
	}
	return a.vectors, nil
}
