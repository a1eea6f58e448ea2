package llm

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	deepest    = 64
	longestKey = 128 // bounds every look ahead, which keeps the time linear
)

var (
	errCutOff = errors.New("the JSON object stops before its end; give a shorter, complete one")
	errQuotes = errors.New(`a string in the JSON object has unmatched quotes; write a quote inside a string as \"`)
)

// A repairer rewrites one loosely written JSON value as strict JSON, in one
// pass. It changes punctuation only: quotes, commas, comments and escapes.
type repairer struct {
	text   string
	at     int
	out    []byte
	wanted []string

	found     []found // outermost objects that have a wanted field
	sawKey    bool
	sawWanted bool
}

// found locates an object in a repairer's output.
type found struct{ start, end, depth, fields int }

// place is where a string stands, which decides what may follow it.
type place int

const (
	asKey place = iota
	inObject
	inArray
)

func (r *repairer) rest() string { return r.text[r.at:] }

// take skips space and comments, and then one of the tokens if it is next.
func (r *repairer) take(tokens ...string) bool {
	for {
		rest := trimSpace(r.rest())
		switch {
		case strings.HasPrefix(rest, "//"):
			_, rest, _ = strings.Cut(rest, "\n")
		case strings.HasPrefix(rest, "/*"):
			_, rest, _ = strings.Cut(rest, "*/")
		default:
			rest, ok := cutAny(rest, tokens...)
			r.at = len(r.text) - len(rest)
			return ok
		}
		r.at = len(r.text) - len(rest)
	}
}

func (r *repairer) unexpected(wanted string) error {
	if r.rest() == "" {
		return errCutOff
	}
	return fmt.Errorf("the JSON object is malformed: expected %s at %.20q", wanted, r.rest())
}

func (r *repairer) value(depth int, where place) error {
	switch {
	case depth > deepest:
		return errors.New("the JSON object is nested too deeply")
	case r.take("{"):
		return r.object(depth)
	case r.take("["):
		return r.list('[', "]", func() error { return r.value(depth+1, inArray) })
	case closersOf(r.rest()) != "":
		return r.string(where)
	}
	return r.literal()
}

// list reads items up to a closing bracket. Commas may be missing, doubled or trailing.
func (r *repairer) list(open byte, closer string, item func() error) error {
	r.out = append(r.out, open)
	for first := true; ; first = false {
		for r.take(",", "，") {
			continue
		}
		if r.take(closer) {
			r.out = append(r.out, closer...)
			return nil
		}
		if !first {
			r.out = append(r.out, ',')
		}
		if err := item(); err != nil {
			return err
		}
	}
}

func (r *repairer) object(depth int) error {
	start, inner := len(r.out), len(r.found)
	var fields []string
	err := r.list('{', "}", func() error {
		key, err := r.key()
		if err != nil {
			return err
		}
		wanted := slices.Contains(r.wanted, key)
		if wanted && !slices.Contains(fields, key) {
			fields = append(fields, key)
		}
		r.sawKey, r.sawWanted = true, r.sawWanted || wanted || len(r.wanted) == 0
		return r.value(depth+1, inObject)
	})
	if err == nil && (len(fields) > 0 || len(r.wanted) == 0) {
		r.found = append(r.found[:inner], found{start, len(r.out), depth, len(fields)})
	}
	return err
}

// key reads a name, quoted or bare, and its colon.
func (r *repairer) key() (string, error) {
	start := len(r.out)
	if closersOf(r.rest()) != "" {
		if err := r.string(asKey); err != nil {
			return "", err
		}
	} else {
		name := word(r.rest())
		if name == "" {
			return "", r.unexpected("a field's name")
		}
		r.at += len(name)
		r.out = append(append(append(r.out, '"'), name...), '"')
	}
	if !r.take(":", "：") {
		return "", r.unexpected("a colon")
	}
	name := string(r.out[start+1 : len(r.out)-1])
	r.out = append(r.out, ':')
	return name, nil
}

var (
	constants = map[string]string{"true": "true", "false": "false", "null": "null", "True": "true", "False": "false", "None": "null"}
	noZero    = regexp.MustCompile(`^(-?)\.`)
)

func (r *repairer) literal() error {
	token := word(r.rest())
	strict, ok := constants[token]
	if !ok {
		strict = noZero.ReplaceAllString(strings.TrimPrefix(token, "+"), "${1}0.")
		if !json.Valid([]byte(strict)) {
			return r.unexpected("a value")
		}
	}
	r.at += len(token)
	r.out = append(r.out, strict...)
	return nil
}

// string reads a quoted string. A quote ends it only where what follows could
// follow a string; any other is part of the text.
func (r *repairer) string(where place) error {
	closers := closersOf(r.rest())
	_, size := utf8.DecodeRuneInString(r.rest())
	r.at += size
	r.out = append(r.out, '"')
	for inner := 0; r.at < len(r.text); {
		c, size := utf8.DecodeRuneInString(r.rest())
		r.at += size
		switch {
		case c == '\\':
			r.escape()
			continue
		case !strings.ContainsRune(closers, c):
		case where == asKey || endsString(r.rest(), where):
			if inner%2 != 0 {
				return errQuotes
			}
			r.out = append(r.out, '"')
			return nil
		case strings.HasPrefix(r.rest(), ":"):
			return errQuotes // the string has run on into the next field
		case c != '\'' && c != '’': // apostrophes need no partner
			inner++
		}
		switch {
		case c == '"':
			r.out = append(r.out, `\"`...)
		case c < ' ':
			r.out = append(r.out, escape(string(c))...)
		default:
			r.out = utf8.AppendRune(r.out, c)
		}
	}
	return errCutOff
}

var validEscape = regexp.MustCompile(`^(["\\/bfnrt]|u[[:xdigit:]]{4})`)

// escape reads what follows a backslash. One that escapes nothing is text.
func (r *repairer) escape() {
	rest := r.rest()
	switch valid := validEscape.FindString(rest[:min(len(rest), 5)]); {
	case valid != "":
		r.out = append(append(r.out, '\\'), valid...)
		r.at += len(valid)
	case strings.HasPrefix(rest, "'"):
		r.out = append(r.out, '\'')
		r.at++
	default:
		r.out = append(r.out, `\\`...)
	}
}

// closersOf returns the quotes that can close the one that text starts with, or "".
func closersOf(text string) string {
	switch c, _ := utf8.DecodeRuneInString(text); c {
	case '"':
		return `"`
	case '\'':
		return `'`
	case '“', '”':
		return `“”"`
	case '‘':
		return `’`
	}
	return ""
}

// endsString reports whether rest is what could follow a string.
func endsString(rest string, where place) bool {
	rest, comma := cutAny(trimSpace(rest), ",", "，")
	rest = trimSpace(rest)
	if _, comment := cutAny(rest, "//", "/*"); comment || rest == "" {
		return true
	}
	if where == inObject {
		return rest[0] == '}' || startsWithKey(rest, comma)
	}
	_, constant := constants[word(rest[:min(len(rest), longestKey)])]
	return rest[0] == ']' || comma && (constant || closersOf(rest) != "" || strings.ContainsRune("{[-0123456789", rune(rest[0])))
}

func startsWithKey(text string, mayBeBare bool) bool {
	text = text[:min(len(text), longestKey)]
	key := repairer{text: text}
	_, err := key.key()
	return err == nil && (mayBeBare || closersOf(text) != "")
}

// word returns the bare name, number or constant that text starts with.
func word(text string) string {
	rest := strings.TrimLeftFunc(text, func(c rune) bool {
		return unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune("_+-.", c)
	})
	return text[:len(text)-len(rest)]
}

func trimSpace(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

func cutAny(text string, prefixes ...string) (string, bool) {
	for _, prefix := range prefixes {
		if rest, ok := strings.CutPrefix(text, prefix); ok {
			return rest, true
		}
	}
	return text, false
}
