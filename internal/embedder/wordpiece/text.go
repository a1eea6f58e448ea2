package wordpiece

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A normalizer holds the settings of a BertNormalizer.
type normalizer struct {
	Type         string `json:"type"`
	Clean        bool   `json:"clean_text"`
	SplitChinese bool   `json:"handle_chinese_chars"`
	Lowercase    bool   `json:"lowercase"`
	StripAccents *bool  `json:"strip_accents"` // follows Lowercase if unset
}

func (n normalizer) apply(text string) string {
	stripAccents := n.Lowercase
	if n.StripAccents != nil {
		stripAccents = *n.StripAccents
	}
	if stripAccents {
		text = norm.NFD.String(text)
	}
	var b strings.Builder
	b.Grow(len(text))
	for _, r := range text {
		switch ascii := r < utf8.RuneSelf; {
		case n.Clean && isInvisible(r):
		case !ascii && stripAccents && unicode.Is(unicode.Mn, r):
		case !ascii && n.SplitChinese && unicode.Is(ideographs, r):
			b.WriteByte(' ')
			b.WriteRune(r)
			b.WriteByte(' ')
		case n.Lowercase:
			b.WriteRune(unicode.ToLower(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// words yields the runs of text between spaces, and each punctuation mark.
func words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.FieldsSeq(text) {
			for field != "" {
				end := strings.IndexFunc(field, isPunctuation)
				switch end {
				case -1:
					end = len(field)
				case 0:
					_, end = utf8.DecodeRuneInString(field)
				}
				if !yield(field[:end]) {
					return
				}
				field = field[end:]
			}
		}
	}
}

func isInvisible(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r'
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co)
}

// isPunctuation counts ASCII's symbols, such as "$", as BERT does.
func isPunctuation(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r)
}

// ideographs is the reference's list, which is not quite [unicode.Han].
var ideographs = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x3400, Hi: 0x4DBF, Stride: 1},
		{Lo: 0x4E00, Hi: 0x9FFF, Stride: 1},
		{Lo: 0xF900, Hi: 0xFAFF, Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x20000, Hi: 0x2A6DF, Stride: 1},
		{Lo: 0x2A700, Hi: 0x2B81F, Stride: 1},
		{Lo: 0x2B920, Hi: 0x2CEAF, Stride: 1},
		{Lo: 0x2F800, Hi: 0x2FA1F, Stride: 1},
	},
}
