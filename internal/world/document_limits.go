package world

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/token"
)

// Limits on a YAML file, far above real use.
const (
	mostFileBytes = 4 << 20
	mostMarks     = 500_000 // the parser takes about a kilobyte for each
	mostNesting   = 32
	mostKeyBytes  = 1024   // of a key and those above it; every value holds a copy
	mostKeys      = 2000   // side by side; the parser's time grows with their square
	mostBlanks    = 10_000 // values left out; for each, the parser moves all that follows
)

func countMarks(text string) (n int) {
	for _, mark := range []string{"\n", ",", "[", "{"} {
		n += strings.Count(text, mark)
	}
	return n
}

// A level is a list or a mapping that is open around a token.
type level struct {
	column   int // 0 within brackets
	braces   bool
	keys     int
	keyBytes int // of its latest key
}

// levels are in order from the outermost.
type levels []level

// enter gives the levels that are open at a token.
func (open levels) enter(t *token.Token) levels {
	bracketed := len(open) > 0 && open[len(open)-1].column == 0
	switch {
	case t.Type == token.SequenceStartType, t.Type == token.MappingStartType:
		return append(open, level{braces: t.Type == token.MappingStartType})
	case bracketed && (t.Type == token.SequenceEndType || t.Type == token.MappingEndType):
		return open[:len(open)-1]
	case t.Type == token.SequenceEntryType, t.Type == token.MappingKeyType, !bracketed && isKey(t):
		open = slices.DeleteFunc(open, func(l level) bool { return l.column > t.Position.Column })
		if len(open) == 0 || open[len(open)-1].column < t.Position.Column {
			return append(open, level{column: t.Position.Column})
		}
	}
	return open
}

func isKey(t *token.Token) bool { return t.NextType() == token.MappingValueType }

// lacksValue reports whether a value could follow the token, and none does.
func (l level) lacksValue(t *token.Token) bool {
	next := t.NextType()
	switch {
	case l.braces && (next == token.CollectEntryType || next == token.MappingEndType):
		return t.Type == token.MappingValueType || t.PreviousType() == token.MappingStartType || t.PreviousType() == token.CollectEntryType
	case t.Type == token.SequenceEntryType, t.Type == token.MappingValueType && next != token.SequenceEntryType:
		return t.Next != nil && t.Next.Position.Column <= l.column
	}
	return t.Type == token.MappingValueType && t.Next.Position.Column < l.column // a key's list may be level with it
}

// checkSize refuses what would take the parser too long, or too much memory.
func (d *Document) checkSize(tokens token.Tokens) error {
	var open levels
	blanks := 0
	for _, t := range tokens {
		if t.Type == token.AliasType {
			return d.at(t, errors.New("YAML aliases are not read; write the value out, or quote it if it is text"))
		} else if open = open.enter(t); len(open) == 0 {
			continue
		}
		inner, keyBytes := &open[len(open)-1], 0
		if isKey(t) {
			inner.keys, inner.keyBytes = inner.keys+1, len(t.Value)
		}
		for _, l := range open {
			keyBytes += l.keyBytes
		}
		if inner.lacksValue(t) {
			blanks++
		}
		switch {
		case len(open) > mostNesting:
			return d.at(t, fmt.Errorf("this is nested more than %d deep", mostNesting))
		case inner.keys > mostKeys:
			return d.at(t, fmt.Errorf("there are more than %d keys side by side here", mostKeys))
		case keyBytes > mostKeyBytes:
			return d.at(t, fmt.Errorf("this key, with those above it, is over %d bytes", mostKeyBytes))
		case blanks > mostBlanks:
			return d.at(t, fmt.Errorf("more than %d values are blank; leave their keys out", mostBlanks))
		}
	}
	return nil
}
