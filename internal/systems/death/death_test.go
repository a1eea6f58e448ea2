package death

import (
	"math"
	"testing"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// A year's ticks of any length must add up to the table's chance for the year.
func TestTheRollIsScaledToTheTick(t *testing.T) {
	t.Parallel()
	for _, tick := range []time.Duration{time.Minute, 15 * time.Minute, sim.Week, sim.Month} {
		for _, yearly := range []sim.Ratio{300, 30_886, 400_000, 900_000} {
			perTick := float64(chanceIn(tick, force(yearly))) / certain
			if got := 1 - math.Pow(1-perTick, float64(sim.Year)/float64(tick)); math.Abs(got/yearly.Float()-1) > 0.002 {
				t.Errorf("ticks of %v give %v in a year, want %v", tick, got, yearly)
			}
		}
	}
	if got := chanceIn(sim.Month, 10_000*sim.One); got > certain || got < certain-1000 {
		t.Errorf("the greatest risk has the chance %d of %d", got, int64(certain))
	}
}
