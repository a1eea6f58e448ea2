package bench

import (
	"runtime"
	"testing"

	"github.com/denizen-sim/denizen"
)

// BenchmarkSoak lives each open-ended world for 10,000 ticks with rule minds, and compares
// the live heap at the end with that at half way, when every bounded table has filled.
func BenchmarkSoak(b *testing.B) {
	const ticks = 10_000
	for _, world := range []string{"city", "social", "hamlet"} {
		b.Run(world, func(b *testing.B) {
			heap := map[int]float64{}
			weigh := denizen.Plugin{Name: "weigh", OnTick: func(t denizen.Tick) {
				if t.Tick%(ticks/2) == 0 {
					var stats runtime.MemStats
					runtime.GC()
					runtime.GC() // the second empties pools
					runtime.ReadMemStats(&stats)
					heap[t.Tick] = float64(stats.HeapAlloc)
				}
			}}
			w := open(b, denizen.Config{Plugins: []denizen.Plugin{weigh}})
			run, err := w.Start(b.Context(), denizen.Spec{World: world, Ticks: ticks, Seed: 7})
			check(b, err)
			result, err := run.Advance(b.Context(), denizen.Advance{})
			if check(b, err); result.Tick != ticks {
				b.Fatalf("it ended at tick %d: %s", result.Tick, result.Reason)
			}
			b.ReportMetric(heap[ticks]/1e6, "heap-MB")
			b.ReportMetric(float64(result.Agents), "people")
			atMost(b, heap[ticks]/heap[ticks/2], 1.1, "growth")
		})
	}
}
