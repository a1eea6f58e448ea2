package embedder

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zeebo/xxh3"
	"golang.org/x/text/unicode/norm"
)

const (
	lexicalWidth = 384
	// maxWordBytes is how much of a word counts, so that it fits on the stack.
	maxWordBytes = 48
)

// lexical hashes a text's words into a vector. Replay recomputes these
// vectors, so any change to them changes the outcome of stored runs.
type lexical struct{}

func (lexical) Name() string { return Lexical }

func (lexical) Embed(_ context.Context, texts []string) ([][]int8, error) {
	vectors := make([][]int8, len(texts))
	for i, text := range texts {
		var b bag
		b.addText(text)
		if b == (bag{}) && !isBlank(text) {
			// Only stop words or symbols: the text can still match itself.
			b.add([]byte(strings.TrimSpace(text)))
		}
		vectors[i] = b.vector()
	}
	return vectors, nil
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// A bag is the sum of a text's hashed features.
type bag [lexicalWidth]int32

// addText adds the stems of the words in text. Scripts whose words cannot be
// told apart by spaces contribute each character and each adjacent pair.
func (b *bag) addText(text string) {
	var (
		buf      [maxWordBytes + utf8.UTFMax]byte
		word     = buf[:0]
		previous rune // the character before this one, if its script is unspaced
	)
	for _, r := range norm.NFKC.String(text) {
		r = fold(r)
		if r != 0 && !isUnspaced(r) {
			if len(word) < maxWordBytes {
				word = utf8.AppendRune(word, r)
			}
			previous = 0
			continue
		}
		b.addWord(word)
		word = word[:0]
		if r != 0 {
			b.add(utf8.AppendRune(word, r))
			if previous != 0 {
				b.add(utf8.AppendRune(utf8.AppendRune(word, previous), r))
			}
		}
		previous = r
	}
	b.addWord(word)
}

func (b *bag) addWord(word []byte) {
	if len(word) > 0 && !isStopWord(word) {
		b.add(stem(word))
	}
}

// add spreads a feature over three signed slots. Two unrelated words then
// share at most a fraction of their weight, where one slot would make one pair
// in 384 the same word; and an odd number of slots cannot cancel to nothing.
func (b *bag) add(feature []byte) {
	const slots, bitsPerSlot = 3, 21
	hash := xxh3.Hash(feature)
	for range slots {
		bits := hash & (1<<bitsPerSlot - 1)
		b[(bits>>1)%lexicalWidth] += int32(bits&1)*2 - 1
		hash >>= bitsPerSlot
	}
}

// vector scales b so that its largest component is ±127.
func (b *bag) vector() []int8 {
	var peak int32
	for _, x := range b {
		peak = max(peak, x, -x)
	}
	v := make([]int8, len(b))
	for i, x := range b {
		if x != 0 {
			v[i] = int8(int64(x) * 127 / int64(peak))
		}
	}
	return v
}

// fold returns r in lower case and without its accent, or 0 if r is no part
// of a word.
func fold(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
		return r
	case 'A' <= r && r <= 'Z':
		return r - 'A' + 'a'
	case r < utf8.RuneSelf, !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
		return 0
	case unicode.In(r, unicode.Latin, unicode.Greek):
		if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
	}
	return unicode.ToLower(r)
}

// isUnspaced reports whether r's script runs its words together or, as Korean
// does, joins particles to them.
func isUnspaced(r rune) bool {
	const prolongedSound = 'ー' // part of Japanese words, but of no script
	return r >= utf8.RuneSelf && (r == prolongedSound || unicode.In(r,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
		unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}
