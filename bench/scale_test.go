package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// cityOf runs a city of rule minds for 50 ticks. It gives a tick's times, which
// leave out making the people, and a way to use the stored run.
func cityOf(b *testing.B, agents int) (whole, tick measured, then func(args string, env ...string) measured) {
	const ticks = 50
	program, store := build(b, "cmd/denizen"), filepath.Join(b.TempDir(), "denizen.db")
	then = func(args string, env ...string) measured { return measureProgram(b, program, store, args, env...) }
	whole = then(fmt.Sprintf("run city --name city --agents %d --ticks %d", agents, ticks))
	first := then(fmt.Sprintf("run city --agents %d --ticks 1", agents))
	return whole, measured{cpu: (whole.cpu - first.cpu) / (ticks - 1), wall: (whole.wall - first.wall) / (ticks - 1)}, then
}

// BenchmarkMillion sets a million against a tenth as many, and against Mesa if that is installed.
func BenchmarkMillion(b *testing.B) {
	agents := millionOrShort()
	_, tenth, _ := cityOf(b, agents/10)
	whole, tick, then := cityOf(b, agents)
	b.ReportMetric(tick.wall.Seconds(), "s/tick")
	b.ReportMetric(tick.cpu.Seconds(), "cpu-s/tick")
	b.ReportMetric((whole.wall - 50*tick.wall).Seconds(), "start-s")
	atMost(b, whole.peakMB, 1400, "peak-MB")
	atMost(b, float64(whole.storeBytes)/float64(whole.Decisions["rules"]), 20, "stored-B/citizen/tick")
	atMost(b, float64(tick.cpu)/float64(10*tenth.cpu), 1.5, "cpu/citizen÷tenth's")

	// The dearest tick to open is the one before a checkpoint, wherever that fell.
	var dearest measured
	meter, at := startMeter(b), 0
	for t := 5; t <= 50; t += 5 {
		if m := then(fmt.Sprintf("interview city %d rent --tick %d --model %s", agents-1, t, meterModel), meter.env()); m.cpu > dearest.cpu {
			dearest, at = m, t
		}
	}
	atMost(b, float64(dearest.cpu)/float64(tick.cpu), 4, "ticks/interview")
	atMost(b, float64(then(fmt.Sprintf("fork city --at %d --ticks 1", at)).cpu)/float64(tick.cpu)-1, 4, "ticks/fork")
	if os.Getenv(peersVariable) != "" {
		const ticks = 3
		mesa := runPeer(b, "mesa", agents, ticks, "")
		b.ReportMetric(mesa.WallSeconds/ticks, "mesa-s/tick")
		b.ReportMetric(mesa.CPUSeconds/ticks, "mesa-cpu-s/tick")
		b.ReportMetric(mesa.PeakMB, "mesa-peak-MB")
		atMost(b, tick.wall.Seconds()/(mesa.WallSeconds/ticks), 0.2, "tick÷mesa's")
	}
	b.ReportMetric(float64(whole.wall), "ns/op")
}

func millionOrShort() int {
	if testing.Short() {
		return 50_000
	}
	return 1_000_000
}

// BenchmarkCohorts is a worst case for CPU, since the meter has most people act in every tick.
func BenchmarkCohorts(b *testing.B) {
	const ticks = 3
	meter := startMeter(b)
	run := measureRun(b, fmt.Sprintf("run city --agents %d --ticks %d --mix cohorts%s", millionOrShort(), ticks, meterFlags), meter.env())
	if run.Decisions["cohort"]+run.Decisions["model"] != ticks*millionOrShort() {
		b.Fatalf("the run does not count: %v", run.Decisions)
	}
	atMost(b, float64(meter.stats().Calls)/ticks, 500, "calls/tick")
	b.ReportMetric(run.cpu.Seconds(), "cpu-s")
	b.ReportMetric(run.peakMB, "peak-MB")
}

func BenchmarkManyMinds(b *testing.B) {
	cpu := func(agents int) float64 {
		run, _, decisions := meteredCity(b, agents, 10)
		return 1e3 * run.cpu.Seconds() / decisions
	}
	few, many := cpu(1000), cpu(10_000)
	b.ReportMetric(few, "cpu-ms/decision@1000")
	b.ReportMetric(many, "cpu-ms/decision@10000")
	atMost(b, many/few, 1.3, "10000÷1000")
}

func BenchmarkLongTail(b *testing.B) {
	_, stats, _ := meteredCity(b, 1000, 20, "-latency", "200ms", "-sigma", "0.5")
	atLeast(b, 100*stats.BusySeconds/callsInFlight/stats.SpanSeconds, 85, "%busy")
}
