// Package wordpiece splits text into BERT's tokens, as the Hugging Face
// tokenizers library does for the same tokenizer.json.
package wordpiece

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"strings"
	"unicode/utf8"
)

// A Tokenizer is safe for concurrent use.
type Tokenizer struct {
	normalizer   normalizer
	vocabulary   map[string]int
	suffixes     map[string]int // pieces that continue a word, without their "##"
	literals     []literal
	unknown      int
	maxWordRunes int
	size         int
}

// A literal is a token, such as "[SEP]", that is matched in the raw text.
type literal struct {
	ID         int    `json:"id"`
	Content    string `json:"content"`
	Special    bool   `json:"special"`
	Normalized bool   `json:"normalized"`
}

// Parse reads the contents of a tokenizer.json.
func Parse(data []byte) (*Tokenizer, error) {
	var file struct {
		Literals     []literal  `json:"added_tokens"`
		Normalizer   normalizer `json:"normalizer"`
		PreTokenizer struct {
			Type string `json:"type"`
		} `json:"pre_tokenizer"`
		Model struct {
			Unknown      string          `json:"unk_token"`
			Prefix       string          `json:"continuing_subword_prefix"`
			MaxWordRunes int             `json:"max_input_chars_per_word"`
			Vocabulary   json.RawMessage `json:"vocab"` // its type depends on the kind of model
		} `json:"model"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	// Older files name no model type, but only WordPiece limits a word's length.
	if file.Model.MaxWordRunes <= 0 || file.Normalizer.Type != "BertNormalizer" || file.PreTokenizer.Type != "BertPreTokenizer" {
		return nil, errors.New("only BERT's WordPiece tokenizer is supported")
	}
	t := &Tokenizer{
		normalizer:   file.Normalizer,
		suffixes:     make(map[string]int),
		literals:     file.Literals,
		maxWordRunes: file.Model.MaxWordRunes,
	}
	if err := json.Unmarshal(file.Model.Vocabulary, &t.vocabulary); err != nil {
		return nil, fmt.Errorf("vocabulary: %w", err)
	}
	var ok bool
	if t.unknown, ok = t.vocabulary[file.Model.Unknown]; !ok {
		return nil, errors.New("the vocabulary has no token for unknown words")
	}
	for _, l := range t.literals {
		if l.Content == "" || l.Normalized && !l.Special {
			return nil, fmt.Errorf("added token %q is not supported", l.Content)
		}
		if id, ok := t.vocabulary[l.Content]; ok && id != l.ID {
			return nil, fmt.Errorf("token %q has two ids", l.Content)
		}
		t.vocabulary[l.Content] = l.ID
	}
	for token, id := range t.vocabulary {
		if id < 0 || id >= math.MaxInt32 {
			return nil, fmt.Errorf("token %q has the id %d", token, id)
		}
		t.size = max(t.size, id+1)
		if suffix, ok := strings.CutPrefix(token, file.Model.Prefix); ok {
			t.suffixes[suffix] = id
		}
	}
	return t, nil
}

// Size is one more than the largest id.
func (t *Tokenizer) Size() int { return t.size }

// Unknown is the id given to a word that cannot be spelled with the vocabulary.
func (t *Tokenizer) Unknown() int { return t.unknown }

// ID looks up a whole token.
func (t *Tokenizer) ID(token string) (id int, ok bool) {
	id, ok = t.vocabulary[token]
	return id, ok
}

// Vocabulary yields every token, in no order.
func (t *Tokenizer) Vocabulary() iter.Seq[string] { return maps.Keys(t.vocabulary) }

// Tokens yields the ids of text's tokens, with no markers around them.
func (t *Tokenizer) Tokens(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		var ids []int
		for rest := text; rest != ""; {
			plain, l := t.cutAtLiteral(rest)
			rest = rest[len(plain):]
			for word := range words(t.normalizer.apply(plain)) {
				ids = t.appendPieces(ids[:0], word)
				for _, id := range ids {
					if !yield(id) {
						return
					}
				}
			}
			if l == nil || !yield(l.ID) {
				return
			}
			rest = rest[len(l.Content):]
		}
	}
}

// cutAtLiteral returns the first literal in text, the longest if several
// start together, and what comes before it. With none it returns all of text.
func (t *Tokenizer) cutAtLiteral(text string) (before string, found *literal) {
	for at := range len(text) {
		for i := range t.literals {
			l := &t.literals[i]
			if text[at] == l.Content[0] && strings.HasPrefix(text[at:], l.Content) &&
				(found == nil || len(l.Content) > len(found.Content)) {
				found = l
			}
		}
		if found != nil {
			return text[:at], found
		}
	}
	return text, nil
}

// appendPieces spells word with the longest pieces it can, from the left.
func (t *Tokenizer) appendPieces(ids []int, word string) []int {
	if utf8.RuneCountInString(word) > t.maxWordRunes {
		return append(ids, t.unknown)
	}
	start := len(ids)
	for pieces := t.vocabulary; word != ""; pieces = t.suffixes {
		id, length := longestPrefix(pieces, word)
		if length == 0 {
			return append(ids[:start], t.unknown)
		}
		ids, word = append(ids, id), word[length:]
	}
	return ids
}

func longestPrefix(pieces map[string]int, word string) (id, length int) {
	for length = len(word); length > 0; length-- {
		if id, ok := pieces[word[:length]]; ok {
			return id, length
		}
	}
	return 0, 0
}
