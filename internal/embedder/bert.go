package embedder

import (
	"math"

	"github.com/tphakala/simd/f32"

	"github.com/denizen-sim/denizen/internal/embedder/wordpiece"
)

// markerTokens counts the [CLS] and [SEP] that enclose every text.
const markerTokens = 2

// bert is a BERT encoder. Its matrices of activations have a row per token.
type bert struct {
	tokenizer   *wordpiece.Tokenizer
	first, last int // the markers' ids
	maxTokens   int // with the markers
	poolFirst   bool

	words, positions, segments matrix
	norm                       layerNorm
	layers                     []layer
}

func (b *bert) width() int { return b.words.width }

func (b *bert) encode(text string) []float32 {
	ids := b.tokens(text)
	x := newMatrix(len(ids), b.width())
	for i, id := range ids {
		f32.Add(x.row(i), b.words.row(id), b.segments.row(0))
		f32.Add(x.row(i), x.row(i), b.positions.row(i))
	}
	b.norm.apply(x)

	s := newScratch(x.rows, x.width, b.layers[0].expand.weight.rows)
	for i := range b.layers {
		b.layers[i].apply(x, s)
	}

	pooled := x.row(0)
	for i := 1; i < x.rows && !b.poolFirst; i++ {
		f32.Add(pooled, pooled, x.row(i))
	}
	return pooled
}

func (b *bert) tokens(text string) []int {
	ids := []int{b.first}
	for id := range b.tokenizer.Tokens(text) {
		if ids = append(ids, id); len(ids) == b.maxTokens-1 {
			break
		}
	}
	return append(ids, b.last)
}

// A layer is self-attention and then a feed-forward network.
type layer struct {
	heads                     int
	query, key, value, merge  linear
	expand, contract          linear
	attentionNorm, outputNorm layerNorm
}

// scratch is the working memory for one text, shared by the layers in turn.
type scratch struct {
	query, key, value, attended, inner, update matrix
	scores                                     []float32
}

func newScratch(tokens, width, innerWidth int) *scratch {
	return &scratch{
		query:    newMatrix(tokens, width),
		key:      newMatrix(tokens, width),
		value:    newMatrix(tokens, width),
		attended: newMatrix(tokens, width),
		inner:    newMatrix(tokens, innerWidth),
		update:   newMatrix(tokens, width),
		scores:   make([]float32, tokens),
	}
}

// apply updates x in place.
func (l *layer) apply(x matrix, s *scratch) {
	l.query.apply(s.query, x)
	l.key.apply(s.key, x)
	l.value.apply(s.value, x)
	s.attend(l.heads)
	l.merge.apply(s.update, s.attended)
	f32.Add(x.values, x.values, s.update.values)
	l.attentionNorm.apply(x)

	l.expand.apply(s.inner, x)
	gelu(s.inner.values)
	l.contract.apply(s.update, s.inner)
	f32.Add(x.values, x.values, s.update.values)
	l.outputNorm.apply(x)
}

// attend mixes, for each token and head, the values of all tokens by how well
// their keys match its query.
func (s *scratch) attend(heads int) {
	tokens, width := s.query.rows, s.query.width
	headWidth := width / heads
	f32.Scale(s.query.values, s.query.values, float32(1/math.Sqrt(float64(headWidth))))
	clear(s.attended.values)
	for lo := 0; lo < width; lo += headWidth {
		hi := lo + headWidth
		for i := range tokens {
			f32.DotProductStrided(s.scores, s.key.values[lo:], s.query.row(i)[lo:hi], tokens, headWidth, width)
			softmax(s.scores)
			mix := s.attended.row(i)[lo:hi]
			for j, share := range s.scores {
				f32.AddScaled(mix, share, s.value.row(j)[lo:hi])
			}
		}
	}
}
