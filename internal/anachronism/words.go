package anachronism

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A word is a word or a mark of a text, in lower case.
type word struct {
	text     string
	from, to int  // in the text
	named    bool // it has a capital that no sentence's start explains
}

// Marks that stand as words.
const (
	stop    = "."
	pause   = ","
	emoji   = "<emoji>"
	hashtag = "<hashtag>"
	handle  = "<handle>"
	dot     = "<dot>"
)

var (
	clitics = []string{"'s", "'re", "'m", "'ll", "'ve", "'d"}
	titles  = []string{"mr", "mrs", "dr", "st", "ms"}
)

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// split finds a text's words, and ends them with a stop. A hyphen is a space.
func split(text string, words []word) []word {
	mark := func(name string, from, to int) { words = append(words, word{text: name, from: from, to: to}) }
	last := func() word {
		if len(words) == 0 {
			return word{text: stop, to: -1}
		}
		return words[len(words)-1]
	}
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		next, _ := utf8.DecodeRuneInString(text[at+size:])
		switch {
		case inWord(r):
			end := wordEnd(text, at)
			w := word{strings.ReplaceAll(strings.ToLower(text[at:end]), "’", "'"), at, end, unicode.IsUpper(r) && last().text != stop}
			clitic := strings.LastIndexByte(w.text, '\'')
			if size = end - at; clitic < 0 || !slices.Contains(clitics, w.text[clitic:]) {
				words = append(words, w)
			} else {
				words = append(words, word{w.text[:clitic], at, end, w.named}, word{text: w.text[clitic:], from: end, to: end})
			}
		case r == '.' && slices.Contains(titles, last().text):
		case r == '.' && last().to == at && unicode.IsLower(next):
			mark(dot, at, at+size)
		case strings.ContainsRune(".!?\n…", r):
			mark(stop, at, at)
		case strings.ContainsRune(",;:—()", r):
			mark(pause, at, at)
		case r == '#' && unicode.IsLetter(next):
			mark(hashtag, at, wordEnd(text, at+size))
		case r == '@' && unicode.IsLetter(next):
			mark(handle, at, wordEnd(text, at+size))
		case r >= 0x1F300 && r <= 0x1FAFF, r == '✨', r == '❤':
			mark(emoji, at, at+size)
		}
		at += size
	}
	mark(stop, len(text), len(text))
	return words
}

func wordEnd(text string, from int) int {
	for i, r := range text[from:] {
		if inWord(r) {
			continue
		}
		if r != '\'' && r != '’' {
			return from + i
		} else if next, _ := utf8.DecodeRuneInString(text[from+i+utf8.RuneLen(r):]); !unicode.IsLetter(next) {
			return from + i
		}
	}
	return len(text)
}

var irregular = map[string]string{
	"be": "am is are was were been 's 're 'm isn't wasn't", "go": "went gone", "take": "took taken", "get": "got gotten", "give": "gave given",
	"have": "has had", "do": "did done", "make": "made", "throw": "threw thrown", "hold": "held", "send": "sent", "feel": "felt",
	"sit": "sat", "speak": "spoke spoken", "think": "thought", "blow": "blew blown", "catch": "caught", "drink": "drank", "bring": "brought",
	"buy": "bought", "pay": "paid", "leave": "left", "find": "found", "run": "ran", "come": "came", "write": "wrote written", "say": "said",
	"keep": "kept", "lose": "lost", "mean": "meant", "eat": "ate", "see": "saw seen", "shoot": "shot", "light": "lit", "fall": "fell", "slide": "slid",
	"understand": "understood", "person": "people", "man": "men", "woman": "women", "child": "children", "life": "lives", "self": "selves", "freeze": "froze",
}

// inflections are the forms that a word might take. Those that English lacks do no harm.
func inflections(base string) []string {
	forms := append(strings.Fields(irregular[base]), base)
	if len(base) < 3 && irregular[base] == "" || strings.ContainsAny(base, "<'") {
		return forms
	}
	stem, last := base[:len(base)-1], base[len(base)-1:]
	switch {
	case base == "be":
		return append(forms, "being")
	case last == "e":
		return append(forms, base+"s", base+"d", stem+"ing", base+"ing")
	case last == "y" && !strings.ContainsAny(stem[len(stem)-1:], "aeiou"):
		return append(forms, stem+"ies", stem+"ied", base+"ing", base+"s")
	case strings.ContainsAny(last, "sxzho"):
		return append(forms, base+"s", base+"es", base+"ed", base+"ing")
	case doubles(base):
		return append(forms, base+"s", base+last+"ed", base+last+"ing")
	}
	return append(forms, base+"s", base+"ed", base+"ing", base+last+"ed", base+last+"ing")
}

// doubles is true of a word like "tap", whose "taped" is another word's.
func doubles(base string) bool {
	vowel := strings.IndexAny(base, "aeiou")
	return vowel == len(base)-2 && !strings.ContainsAny(base[vowel+1:], "wy")
}
