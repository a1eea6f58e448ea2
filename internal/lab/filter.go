package lab

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// A Condition keeps the people whose attribute passes a test.
type Condition struct {
	Attribute string
	Values    []string

	text, operator string
	bound          float64
}

var conditionForm = regexp.MustCompile(`^\s*([^<>=!]*[^<>=!\s])\s*(<=|>=|!=|==?|<|>)\s*(\S.*)$`)

// ParseCondition reads "age>=65", "tenure=renter" or "zone!=Downtown|Midtown".
func ParseCondition(text string) (c Condition, err error) {
	m := conditionForm.FindStringSubmatch(text)
	if m == nil {
		return c, fmt.Errorf("cannot read the filter %q; write one like age>=65, sex=female or zone=Downtown|Midtown", sim.Clip(text, 80))
	}
	c = Condition{text: text, Attribute: m[1], operator: m[2], Values: sim.Names(strings.Split(m[3], "|"), strings.TrimSpace)}
	if c.ordered() {
		if c.bound, err = strconv.ParseFloat(strings.TrimSpace(m[3]), 64); err != nil {
			return c, fmt.Errorf("the filter %q needs a plain number after %s", sim.Clip(text, 80), c.operator)
		}
	}
	return c, nil
}

func (c Condition) ordered() bool { return c.operator[0] == '<' || c.operator[0] == '>' }

func (c Condition) passes(value string) bool {
	if !c.ordered() {
		return slices.ContainsFunc(c.Values, func(wanted string) bool { return strings.EqualFold(wanted, value) }) != (c.operator == "!=")
	}
	x, err := strconv.ParseFloat(value, 64)
	return err == nil && (x == c.bound && len(c.operator) == 2 || x < c.bound && c.operator[0] == '<' || x > c.bound && c.operator[0] == '>')
}

// Narrow keeps those of some people who pass. A value that none of everyone has
// is refused, since a misspelt one would quietly change who is asked.
func Narrow[T any](c Condition, people, everyone []T, value func(T) string) ([]T, error) {
	for _, wanted := range c.Values {
		if c.ordered() || slices.ContainsFunc(everyone, func(p T) bool { return strings.EqualFold(value(p), wanted) }) {
			continue
		}
		const enough = 2000
		known := slices.Compact(slices.Sorted(slices.Values(sim.Names(everyone[:min(len(everyone), enough)], value))))
		return nil, sim.Unknown(c.Attribute, wanted, slices.DeleteFunc(known, func(v string) bool { return v == "" }))
	}
	if people = slices.DeleteFunc(slices.Clone(people), func(p T) bool { return !c.passes(value(p)) }); len(people) == 0 {
		return nil, fmt.Errorf("nobody is left after the filter %q", sim.Clip(c.text, 80))
	}
	return people, nil
}
