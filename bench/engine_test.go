package bench

import (
	"fmt"
	"testing"

	"github.com/denizen-sim/denizen/internal/modelmeter"
)

const callsInFlight = 64

// meteredCity runs a city of model minds. The meter replies with nonsense, so the
// figures count only if that left the work as it should be.
func meteredCity(b *testing.B, agents, ticks int, flags ...string) (run measured, stats modelmeter.Stats, decisions float64) {
	b.Helper()
	meter := startMeter(b, flags...)
	run = measureRun(b, fmt.Sprintf("run city --agents %d --ticks %d --concurrency %d%s", agents, ticks, callsInFlight, meterFlags), meter.env())
	stats, decisions = meter.stats(), float64(run.Decisions["model"])
	calls, actions := float64(stats.Calls)/decisions, 0
	if decisions != float64(agents*ticks) || calls > 1.3 {
		b.Fatalf("the run does not count: %d calls gave the decisions %v", stats.Calls, run.Decisions)
	}
	for _, n := range run.Actions {
		actions += n
	}
	b.ReportMetric(calls, "calls/decision")
	b.ReportMetric(100*float64(run.Actions["refused"])/float64(actions), "%refused")
	return run, stats, decisions
}

// BenchmarkDecision charges every call, dialogues and reflections too, to the decisions.
func BenchmarkDecision(b *testing.B) {
	run, stats, decisions := meteredCity(b, 1000, 10, "-latency", "0s")
	atMost(b, 1e3*run.cpu.Seconds()/decisions, 0.26, "cpu-ms/decision")
	atMost(b, float64(stats.PromptBytes)/decisions, 6700, "prompt-B/decision")
	atMost(b, float64(stats.PromptBytes-stats.ReusedBytes)/decisions, 1600, "unreusable-B/decision")
	b.ReportMetric(float64(run.storeBytes)/decisions, "stored-B/decision")
}

func BenchmarkProviderBusy(b *testing.B) {
	_, stats, _ := meteredCity(b, 1000, 10, "-latency", "200ms")
	atLeast(b, 100*stats.BusySeconds/callsInFlight/stats.SpanSeconds, 93, "%busy")
}

// BenchmarkRuleMinds runs the preset's half year. Making the people is included.
func BenchmarkRuleMinds(b *testing.B) {
	run := measureRun(b, "run city --agents 100000 --ticks 26")
	turns := float64(run.Decisions["rules"])
	atMost(b, 1e6*run.cpu.Seconds()/turns, 4, "cpu-µs/mind/tick")
	b.ReportMetric(float64(run.storeBytes)/turns, "stored-B/mind/tick")
}
