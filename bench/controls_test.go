package bench

import (
	"fmt"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
)

// timedCity is a city of model minds, with a store and a meter of its own.
type timedCity struct {
	*denizen.Workspace
	meter *modelmeter.Service
	spec  denizen.Spec
}

func newTimedCity(b *testing.B, o modelmeter.Options, agents, ticks int) timedCity {
	c := timedCity{meter: modelmeter.New(o), spec: denizen.Spec{World: "city", Agents: agents, Ticks: ticks, Embedder: "lexical"}}
	c.spec.Models = []string{meterModel}
	server := httptest.NewServer(c.meter)
	b.Cleanup(server.Close)
	c.Workspace = open(b, denizen.Config{Getenv: reaching(server.URL + "/v1")})
	return c
}

func (c timedCity) run(b *testing.B) (denizen.Result, time.Duration) {
	began := time.Now()
	run, err := c.Start(b.Context(), c.spec)
	check(b, err)
	result, err := run.Advance(b.Context(), denizen.Advance{})
	if err != nil || result.Status != denizen.Done || result.Decisions["failed"] > 0 {
		b.Fatalf("%v: %+v", err, result)
	}
	return result, time.Since(began)
}

// BenchmarkEightSlots drives a server that takes 8 calls at once, and does not say so.
func BenchmarkEightSlots(b *testing.B) {
	const slots = 8
	for _, concurrency := range []int{0, 64} {
		b.Run(fmt.Sprint("concurrency=", concurrency), func(b *testing.B) {
			for b.Loop() {
				c := newTimedCity(b, modelmeter.Options{Latency: 200 * time.Millisecond, Slots: slots}, 200, 3)
				c.spec.Concurrency = concurrency
				result, _ := c.run(b)
				stats := c.meter.Stats()
				b.ReportMetric(100*stats.BusySeconds/slots/stats.SpanSeconds, "%capacity")
				b.ReportMetric(float64(stats.Calls)/float64(result.Decisions["model"]), "calls/decision")
			}
		})
	}
}

// BenchmarkEstimatedTime reports estimated over real time, from a few calls made
// for the purpose and from those of an earlier run.
func BenchmarkEstimatedTime(b *testing.B) {
	for _, shape := range []struct {
		agents, ticks, concurrency int
		sigma                      float64
	}{{16, 10, 0, 0}, {200, 3, 0, 0}, {200, 3, 0, 0.5}, {1000, 2, 64, 0.5}, {30, 6, 64, 0.5}} {
		b.Run(fmt.Sprintf("%+v", shape), func(b *testing.B) {
			for b.Loop() {
				c := newTimedCity(b, modelmeter.Options{Latency: 200 * time.Millisecond, Sigma: shape.sigma}, shape.agents, shape.ticks)
				c.spec.Concurrency = shape.concurrency
				estimate := func(measure bool) float64 {
					e, err := c.Estimate(b.Context(), c.spec, measure)
					check(b, err)
					return e.Seconds
				}
				measured := estimate(true)
				_, took := c.run(b)
				b.ReportMetric(measured/took.Seconds(), "measured/real")
				b.ReportMetric(estimate(false)/took.Seconds(), "recalled/real")
			}
		})
	}
}
