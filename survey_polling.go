package denizen

import (
	"context"
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/sim"
)

// What surveys of simulated people and of real ones share.

// Limits of a survey or a validation.
const (
	DefaultSample = 200
	MostSample    = 100_000

	mostOptions, mostOptionBytes = 30, 120
	mostWordingBytes             = 1000
	mostGroups                   = 60
)

// Figure is an estimate and its 95% interval.
type Figure struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func figure(b lab.Bounded) Figure { return Figure(b) }

func indicator(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

// askInOrder asks people 0 to n-1, some at once, and returns how many from the
// first on were asked in full. They are in random order, so when a cap, an outage
// or the user cuts the asking short, those are still a fair sample.
func askInOrder(ctx context.Context, n, concurrency int, ask func(i int) error) (whole int, stopped string, err error) {
	done := make([]bool, n)
	// Calls under way are paid for, so a failure only keeps more from starting.
	group, halted := errgroup.WithContext(ctx)
	group.SetLimit(concurrency)
	for i := 0; i < n && halted.Err() == nil; i++ {
		group.Go(func() error {
			if halted.Err() != nil {
				return nil
			}
			err := ask(i)
			done[i] = err == nil
			return err
		})
	}
	err = group.Wait()
	if whole = slices.Index(done, false); whole < 0 {
		return n, "", nil
	}
	_, capped := errors.AsType[*outside.CapReached](err)
	_, paused := errors.AsType[*llm.Pause](err)
	switch {
	case whole == 0 && capped:
		return 0, "", badInputf("nobody was asked in full: %w", err)
	case whole > 0 && ctx.Err() != nil:
		return whole, "it was interrupted", nil
	case whole > 0 && (capped || paused):
		return whole, err.Error(), nil
	}
	return 0, "", errors.Join(err, context.Cause(ctx))
}

// shuffled puts options in an order that depends on the keys alone.
func shuffled[T any](options []T, seed int64, key uint64) []T {
	options = slices.Clone(options)
	rand.New(rand.NewPCG(uint64(seed), key)).Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] }) //nolint:gosec // seeded on purpose
	return options
}

// A condition keeps the people whose attribute passes a test.
type condition struct {
	text, attribute, operator string
	values                    []string
	bound                     float64
}

var conditionForm = regexp.MustCompile(`^\s*([^<>=!]*[^<>=!\s])\s*(<=|>=|!=|==?|<|>)\s*(\S.*)$`)

// parseCondition reads "age>=65", "tenure=renter" or "zone!=Downtown|Midtown".
func parseCondition(text string) (c condition, err error) {
	m := conditionForm.FindStringSubmatch(text)
	if m == nil {
		return c, badInputf("cannot read the filter %q; write one like age>=65, sex=female or zone=Downtown|Midtown", sim.Clip(text, 80))
	}
	c = condition{text: text, attribute: m[1], operator: m[2], values: sim.Names(strings.Split(m[3], "|"), strings.TrimSpace)}
	if c.ordered() {
		if c.bound, err = strconv.ParseFloat(strings.TrimSpace(m[3]), 64); err != nil {
			return c, badInputf("the filter %q needs a plain number after %s", sim.Clip(text, 80), c.operator)
		}
	}
	return c, nil
}

func (c condition) ordered() bool { return c.operator[0] == '<' || c.operator[0] == '>' }

func (c condition) passes(value string) bool {
	if !c.ordered() {
		return slices.ContainsFunc(c.values, func(wanted string) bool { return strings.EqualFold(wanted, value) }) != (c.operator == "!=")
	}
	x, err := strconv.ParseFloat(value, 64)
	return err == nil && (x == c.bound && len(c.operator) == 2 || x < c.bound && c.operator[0] == '<' || x > c.bound && c.operator[0] == '>')
}

// narrow keeps those of some people who pass. A value that none of everyone has
// is refused, since a misspelt one would quietly change who is asked.
func narrow[T any](c condition, people, everyone []T, value func(T) string) ([]T, error) {
	for _, wanted := range c.values {
		if c.ordered() || slices.ContainsFunc(everyone, func(p T) bool { return strings.EqualFold(value(p), wanted) }) {
			continue
		}
		const enough = 2000
		known := slices.Compact(slices.Sorted(slices.Values(sim.Names(everyone[:min(len(everyone), enough)], value))))
		return nil, badInput(sim.Unknown(c.attribute, wanted, slices.DeleteFunc(known, func(v string) bool { return v == "" })))
	}
	if people = slices.DeleteFunc(slices.Clone(people), func(p T) bool { return !c.passes(value(p)) }); len(people) == 0 {
		return nil, badInputf("nobody is left after the filter %q", sim.Clip(c.text, 80))
	}
	return people, nil
}

func sampleSize(asked, eligible int) (int, error) {
	if asked < 0 || asked > MostSample {
		return 0, badInputf("a sample has 1 to %d people", MostSample)
	} else if asked == 0 {
		asked = DefaultSample
	}
	return min(asked, eligible), nil
}
