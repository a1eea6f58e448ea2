package embedder

import (
	"slices"
	"unicode/utf8"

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
	maxRunes  int // model2vec cuts a text by both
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
	s.maxRunes = s.maxTokens * medianTokenRunes(tokenizer)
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

func medianTokenRunes(t *wordpiece.Tokenizer) int {
	var lengths []int
	for token := range t.Vocabulary() {
		lengths = append(lengths, utf8.RuneCountInString(token))
	}
	slices.Sort(lengths)
	return (lengths[(len(lengths)-1)/2] + lengths[len(lengths)/2]) / 2
}

func (s *static) width() int { return s.vectors.width }

func (s *static) encode(text string) []float32 {
	sum := make([]float32, s.width())
	count := 0
	for id := range s.tokenizer.Tokens(firstRunes(text, s.maxRunes)) {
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

func firstRunes(text string, n int) string {
	for at := range text {
		if n == 0 {
			return text[:at]
		}
		n--
	}
	return text
}
