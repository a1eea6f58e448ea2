// Package anachronism finds words that had not yet arrived in a given year.
//
// The list is the text files in terms/, whose form terms/classes.txt explains.
package anachronism

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

//go:embed terms
var files embed.FS

// A Slip is a term that was used before its time.
type Slip struct {
	Words string // as the text has them
	Kind  string // such as "technology" or "slang"
	Year  int    // in which the term, in this sense, came into ordinary American use
}

// A place is one position of a term: any of some words, or a gap.
type place struct {
	words map[string]bool
	named bool
	gap   bool
}

const longestGap = 3

type term struct {
	places       []place
	with, unless map[string]bool // in the same sentence
	kind         string
	year         int
}

type list struct {
	classes map[string][]string
	byFirst map[string][]*term
}

var builtIn = sync.OnceValue(func() *list {
	l := &list{classes: map[string][]string{}, byFirst: map[string][]*term{}}
	names, _ := fs.Glob(files, "terms/*.txt") // they are embedded
	for _, name := range slices.Insert(slices.DeleteFunc(names, func(n string) bool { return n == classes }), 0, classes) {
		text, _ := files.ReadFile(name)
		for line := range strings.Lines(string(text)) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				l.read(strings.TrimSuffix(strings.TrimPrefix(name, "terms/"), ".txt"), line)
			}
		}
	}
	return l
})

const classes = "terms/classes.txt"

func (l *list) read(kind, line string) {
	head, rest, _ := strings.Cut(line, " ")
	if head[0] == '$' {
		l.classes[head] = l.forms(strings.Fields(rest))
		return
	}
	year, err := strconv.Atoi(head)
	if err != nil {
		panic(fmt.Sprintf("terms/%s.txt: %q has no year", kind, line))
	}
	for entry := range strings.SplitSeq(rest, ";") {
		entry, unless, _ := strings.Cut(entry, " ~ ")
		entry, with, _ := strings.Cut(entry, " + ")
		t := &term{kind: kind, year: year, with: l.set(strings.Fields(with)), unless: l.set(strings.Fields(unless))}
		for _, options := range strings.Fields(entry) {
			t.places = append(t.places, place{l.set(strings.Split(strings.ToLower(options), "/")), unicode.IsUpper(rune(options[0])), options == "..."})
		}
		for first := range t.places[0].words {
			l.byFirst[first] = append(l.byFirst[first], t)
		}
	}
}

func (l *list) forms(options []string) (forms []string) {
	for _, option := range options {
		if exact, ok := strings.CutSuffix(option, "!"); ok {
			forms = append(forms, exact)
		} else if option[0] != '$' {
			forms = append(forms, inflections(option)...)
		} else if forms = append(forms, l.classes[option]...); l.classes[option] == nil {
			panic("the list of terms has no class " + option)
		}
	}
	return forms
}

func (l *list) set(options []string) map[string]bool {
	if len(options) == 0 {
		return nil
	}
	set := map[string]bool{}
	for _, form := range l.forms(options) {
		set[form] = true
	}
	return set
}

// Find gives the first slip of a text that is said in a year. It passes over any
// whose words are among the allowed.
func Find(text string, year int, allowed ...string) (Slip, bool) {
	var room [96]word
	l, words := builtIn(), split(text, room[:0])
	for len(words) > 0 {
		sentence := words[:slices.IndexFunc(words, func(w word) bool { return w.text == stop })+1]
		for i, w := range sentence {
			for _, t := range l.byFirst[w.text] {
				if t.year <= year {
					continue
				}
				if length := match(t.places, sentence[i:]); length > 0 && t.fits(sentence) {
					slip := Slip{strings.TrimSpace(text[w.from:sentence[i+length-1].to]), t.kind, t.year}
					if _, let := Says(slip.Words, allowed...); !let {
						return slip, true
					}
				}
			}
			if later := yearOf(w); later > year && l.looksBack(sentence, i, later-year) {
				return Slip{w.text, "date", later}, true
			}
		}
		words = words[len(sentence):]
	}
	return Slip{}, false
}

// match is how many words fill the places; 0 if they do not.
func match(places []place, words []word) int {
	for i, p := range places {
		switch {
		case i == len(words):
			return 0
		case p.gap:
			for skipped := 0; skipped <= longestGap && i+skipped < len(words); skipped++ {
				if rest := match(places[i+1:], words[i+skipped:]); rest > 0 {
					return i + skipped + rest
				} else if words[i+skipped].text == pause {
					break
				}
			}
			return 0
		case !p.words[words[i].text], p.named && !words[i].named:
			return 0
		}
	}
	return len(places)
}

func (t *term) fits(sentence []word) bool {
	has := func(set map[string]bool) bool {
		return slices.ContainsFunc(sentence, func(w word) bool { return set[w.text] })
	}
	return (t.with == nil || has(t.with)) && (t.unless == nil || !has(t.unless))
}

func yearOf(w word) int {
	digits := strings.TrimSuffix(w.text, "s")
	if len(digits) != 4 || !strings.HasPrefix(digits, "19") && !strings.HasPrefix(digits, "20") {
		return 0
	}
	year, _ := strconv.Atoi(digits)
	return year
}

// looksBack reports whether a sentence speaks of a later year as if it had come.
// People may look ahead, and a number may be an address or a price.
func (l *list) looksBack(sentence []word, at, ahead int) bool {
	const nearFuture = 10
	before := func(n int) string { return sentence[max(at-n, 0)].text }
	if slices.ContainsFunc(sentence, func(w word) bool { return slices.Contains(l.classes["$future"], w.text) }) {
		return false
	}
	dated := before(1) == "in" || before(2) == "in" && before(1) == "the"
	return before(1) == "since" || dated && (ahead > nearFuture || before(2) == "back" || before(3) == "back")
}

// Says finds the first of some phrases that a text holds, in any inflection.
func Says(text string, phrases ...string) (string, bool) {
	if len(phrases) == 0 {
		return "", false
	}
	words := split(text, nil)
	for _, phrase := range phrases {
		wanted := slices.DeleteFunc(split(phrase, nil), func(w word) bool { return w.text == stop })
		for i := 0; len(wanted) > 0 && i+len(wanted) <= len(words); i++ {
			if slices.EqualFunc(wanted, words[i:i+len(wanted)], func(a, b word) bool { return slices.Contains(inflections(a.text), b.text) }) {
				return text[words[i].from:words[i+len(wanted)-1].to], true
			}
		}
	}
	return "", false
}
