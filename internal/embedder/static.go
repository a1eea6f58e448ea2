package embedder

import (
	"github.com/tphakala/simd/f32"

	"github.com/denizen-sim/denizen/internal/embedder/wordpiece"
)

type staticConfig struct {
	MaxTokens int `json:"max_length"`
}

// static is a model2vec model: a text is the sum of its tokens' vectors.
type static struct {
	tokenizer *wordpiece.Tokenizer
	maxTokens int
	vectors   matrix
	// Both are by token id, and optional.
	scales []float32
	rows   []float32 // for models whose tokens share vectors
}

func loadStatic(files *modelFiles, config staticConfig) (*static, error) {
	tokenizer, w, err := files.tokenizerAndWeights()
	if err != nil {
		return nil, err
	}
	s := &static{tokenizer: tokenizer, maxTokens: config.MaxTokens, vectors: w.table("embeddings")}
	if s.maxTokens <= 0 {
		s.maxTokens = 512 // model2vec's default
	}
	if w.has("weights") {
		s.scales = w.vector("weights", tokenizer.Size())
	}
	if w.has("mapping") {
		s.rows = w.vector("mapping", tokenizer.Size())
	} else if s.vectors.rows != tokenizer.Size() {
		w.fail("%d vectors for %d tokens", s.vectors.rows, tokenizer.Size())
	}
	for _, row := range s.rows {
		if row < 0 || row >= float32(s.vectors.rows) {
			w.fail("a token maps to vector %v of %d", row, s.vectors.rows)
		}
	}
	return s, w.err
}

func (s *static) width() int { return s.vectors.width }

func (s *static) encode(text string) []float32 {
	sum := make([]float32, s.width())
	count := 0
	for id := range s.tokenizer.Tokens(text) {
		if id != s.tokenizer.Unknown() {
			s.add(sum, id)
		}
		if count++; count == s.maxTokens {
			break
		}
	}
	return sum
}

func (s *static) add(sum []float32, id int) {
	row, scale := id, float32(1)
	if s.rows != nil {
		row = int(s.rows[id])
	}
	if s.scales != nil {
		scale = s.scales[id]
	}
	f32.AddScaled(sum, scale, s.vectors.row(row))
}
