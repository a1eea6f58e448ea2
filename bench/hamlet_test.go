package bench

import (
	"fmt"
	"testing"
)

// BenchmarkBubbles lives a day with every seat in a town of their own, so that no
// two bubbles share any work. Start-up, which would flatter the
// larger run, is measured by a run of one tick and taken off both.
func BenchmarkBubbles(b *testing.B) {
	const ticks = 96
	perBubble := func(seats, times int) float64 {
		var seconds, tiles, people float64
		for seed := range times {
			args := fmt.Sprintf("run hamlet --agents %d --seed %d --set streets.seats_per_town=1 --ticks ", seats, seed)
			day, opening := measureRun(b, args+fmt.Sprint(1+ticks)), measureRun(b, args+"1")
			seconds, tiles, people = seconds+(day.cpu-opening.cpu).Seconds(), tiles+day.Metrics["live_tiles"], people+day.Metrics["townspeople"]
		}
		bubbles := float64(seats * times)
		b.ReportMetric(tiles/bubbles, fmt.Sprintf("tiles/bubble-of-%d", seats))
		b.ReportMetric(people/bubbles, fmt.Sprintf("townspeople/bubble-of-%d", seats))
		b.ReportMetric(1e6*seconds/bubbles/ticks, fmt.Sprintf("cpu-µs/tick/bubble-of-%d", seats))
		return seconds / bubbles
	}
	few := perBubble(9, 3)
	atMost(b, perBubble(1000, 1)/few, 1.5, "cost-ratio")
}
