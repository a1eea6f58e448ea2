package denizen

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/outside"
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

func sampleSize(asked, eligible int) (int, error) {
	if asked < 0 || asked > MostSample {
		return 0, badInputf("a sample has 1 to %d people", MostSample)
	} else if asked == 0 {
		asked = DefaultSample
	}
	return min(asked, eligible), nil
}
