package llm

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Extract returns the JSON object that a reply means, given the names that it
// is expected to have at its top level. With no names, any object will do.
//
// It looks past thinking, prose, fences, wrappers and stray objects, and mends
// punctuation. It never invents or completes a value, and does not choose
// between two different answers. Checking the fields is left to the caller.
// The error's text is meant for the model. The time taken is linear.
func Extract(text string, fields []string) ([]byte, error) {
	text = strings.TrimSpace(text)
	if startsAsExpected(text, fields) {
		if object := []byte(text); json.Valid(object) {
			return object, nil
		}
	}
	if strings.HasPrefix(text, `"`) { // the object may have been encoded twice
		var inner string
		if json.Unmarshal([]byte(text), &inner) == nil {
			text = inner
		}
	}

	c := choice{wanted: fields}
	for rest := text; rest != ""; {
		kind, n := markerAt(rest)
		switch {
		case kind == thoughtEnds:
			c = choice{wanted: fields}
		case rest[0] == '{':
			n = c.read(rest)
		}
		rest = rest[max(n, 1):]
	}
	return c.result()
}

func startsAsExpected(text string, fields []string) bool {
	rest, isObject := strings.CutPrefix(text, "{")
	rest, hasKey := strings.CutPrefix(strings.TrimSpace(rest), `"`)
	key, _, _ := strings.Cut(rest, `"`)
	return isObject && (len(fields) == 0 || hasKey && slices.Contains(fields, key))
}

// A choice is the best of the objects seen so far.
type choice struct {
	wanted    []string
	best      found
	object    []byte
	ambiguous bool  // another, different object is as good
	damage    error // of an object that might have been the answer
	damageWon bool  // that object came after the best
	stray     error // of one that showed no sign of being the answer
}

// read weighs the object that text starts with, and returns how much it took.
func (c *choice) read(text string) int {
	r := repairer{text: text, wanted: c.wanted}
	if err := r.value(0, inObject); err != nil {
		if r.sawWanted {
			c.damage, c.damageWon = err, true
		} else if r.sawKey {
			c.stray = err
		}
		return r.at
	}
	for _, f := range r.found {
		object := r.out[f.start:f.end]
		switch {
		case c.object == nil || f.fields > c.best.fields || f.fields == c.best.fields && f.depth < c.best.depth:
			c.best, c.object, c.ambiguous, c.damageWon = f, object, false, false
		case f.fields == c.best.fields && f.depth == c.best.depth && !bytes.Equal(object, c.object):
			c.ambiguous = true
		}
	}
	return r.at
}

func (c *choice) result() ([]byte, error) {
	// What follows a broken object may be a piece of it, unless it is a whole answer.
	whole := len(c.wanted) > 0 && c.best.fields >= len(c.wanted)
	switch {
	case c.damage != nil && (c.damageWon || !whole):
		return nil, c.damage
	case c.ambiguous:
		return nil, errors.New("the reply holds more than one JSON object; give exactly one")
	case c.object != nil:
		return c.object, nil
	case c.stray != nil:
		return nil, c.stray
	case len(c.wanted) > 0:
		return nil, fmt.Errorf("the reply holds no JSON object with the fields %s", strings.Join(c.wanted, ", "))
	}
	return nil, errors.New("the reply holds no JSON object")
}
