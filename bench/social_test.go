package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// socialRun is a run in this process, so that a stretch of ticks can be timed.
type socialRun struct {
	b     *testing.B
	meter meterProcess
	*denizen.Run
}

func startSocial(b *testing.B, meter meterProcess, spec denizen.Spec) socialRun {
	w := open(b, denizen.Config{Getenv: reaching(meter.url)})
	spec.World, spec.Embedder = "social", "lexical"
	run, err := w.Start(b.Context(), spec)
	check(b, err)
	return socialRun{b, meter, run}
}

// turns lives some ticks with model minds, and returns a turn's CPU and prompt bytes.
func (r socialRun) turns(ticks int) (cpu, bytes float64) {
	cpuBefore, bytesBefore := processCPU(r.b), r.meter.stats().PromptBytes
	result, err := r.Advance(r.b.Context(), denizen.Advance{Ticks: ticks, Options: denizen.Options{Models: []string{meterModel}, MaxCalls: new(0)}})
	check(r.b, err)
	if result.Status != denizen.Done || result.Decisions["failed"] > 0 {
		r.b.Fatalf("the run does not count: %+v", result)
	}
	turns := float64(result.Decisions["model"])
	return (processCPU(r.b) - cpuBefore).Seconds() / turns, float64(r.meter.stats().PromptBytes-bytesBefore) / turns
}

// BenchmarkSocialAgeing compares the hundred ticks around tick 1,000 with those around tick 100.
func BenchmarkSocialAgeing(b *testing.B) {
	run := startSocial(b, startMeter(b), denizen.Spec{})
	run.turns(50)
	earlyCPU, earlyBytes := run.turns(100)
	run.turns(800)
	lateCPU, lateBytes := run.turns(100)
	atMost(b, lateCPU/earlyCPU, 1.3, "late÷early-cpu")
	atMost(b, lateBytes/earlyBytes, 1.3, "late÷early-prompt")
}

func BenchmarkSocialPrompts(b *testing.B) {
	const ticks, activeUsers = 100, 10
	run := startSocial(b, startMeter(b), denizen.Spec{Agents: 50})
	run.turns(ticks)
	v, err := run.At(b.Context(), denizen.Latest)
	check(b, err)
	usage, err := run.Usage(b.Context(), "agent")
	check(b, err)
	var users, all int64
	for _, u := range usage {
		a, err := v.FindAgent(u.Key)
		if all += u.Tokens.Input; err == nil && v.Role(a) == sim.Role("user") {
			users += u.Tokens.Input
		}
	}
	perUser := float64(run.meter.stats().PromptBytes) / ticks / activeUsers
	atMost(b, perUser*float64(users)/float64(all), 6700, "prompt-B/user/tick")
	b.ReportMetric(perUser, "with-offstage-B/user/tick")
}

// BenchmarkSocialPosts fills the store with planted posts, and then times turns.
func BenchmarkSocialPosts(b *testing.B) {
	meter := startMeter(b)
	turn := func(posts int) float64 {
		const perTick = 10_000
		spec := denizen.Spec{Agents: 1500, Ticks: posts/perTick + 1}
		for tick := 1; tick < spec.Ticks; tick++ {
			var steps strings.Builder
			for i := range perTick / 1000 {
				fmt.Fprintf(&steps, "  - {action: plant_story, accounts: 1000, text: the rent at the market rose by %d in week %d}\n", i, tick)
			}
			file := filepath.Join(b.TempDir(), "flood.yaml")
			check(b, os.WriteFile(file, []byte("duration: 1\ndo:\n"+steps.String()), 0o600))
			spec.Scenarios = append(spec.Scenarios, fmt.Sprint(file, "@", tick))
		}
		run := startSocial(b, meter, spec)
		_, err := run.Advance(b.Context(), denizen.Advance{})
		check(b, err)
		cpu, _ := run.turns(100)
		return cpu
	}
	few, many := turn(10_000), turn(1_000_000)
	b.ReportMetric(1e3*many, "cpu-ms/turn")
	atMost(b, many/few, 3, "1M÷10k-posts")
}
