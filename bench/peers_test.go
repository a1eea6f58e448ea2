package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// peersVariable names the folder that was given to peers/install.sh.
const peersVariable = "DENIZEN_PEERS"

type peerRun struct {
	Decisions   float64
	CPUSeconds  float64 `json:"cpu_seconds"`
	WallSeconds float64 `json:"wall_seconds"`
	PeakMB      float64 `json:"peak_mb"`
}

func runPeer(b *testing.B, peer string, agents, ticks int, meter string) (run peerRun) {
	folder := os.Getenv(peersVariable)
	if folder == "" {
		b.Skipf("run peers/install.sh FOLDER, and set %s to that folder", peersVariable)
	}
	script := exec.CommandContext(b.Context(), filepath.Join(folder, peer, "bin", "python"), "peers/run_"+peer+".py", fmt.Sprint(agents), fmt.Sprint(ticks), meter)
	script.Env = []string{"HOME=" + b.TempDir(), "PYTHONPYCACHEPREFIX=" + filepath.Join(folder, "cache")}
	out, err := script.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		b.Fatalf("%s: %s", peer, failed.Stderr)
	}
	check(b, err)
	_, report, _ := strings.Cut(string(out), `{"decisions"`) // a peer may log to the same place
	check(b, json.NewDecoder(strings.NewReader(`{"decisions"`+report)).Decode(&run))
	return run
}

// BenchmarkPeers gives each the same meter and as many people. A peer's CPU leaves
// out its start-up, and Denizen's does not.
func BenchmarkPeers(b *testing.B) {
	const agents, ticks = 20, 10
	for _, name := range []string{"city", "social", "concordia", "oasis"} {
		b.Run(name, func(b *testing.B) {
			meter, run := startMeter(b), peerRun{}
			if flags, ours := map[string]string{"city": "", "social": " --set social.active_users=0"}[name]; ours {
				m := measureRun(b, fmt.Sprintf("run %s --agents %d --ticks %d%s%s", name, agents, ticks, flags, meterFlags), meter.env())
				run.Decisions, run.CPUSeconds = float64(m.Decisions["model"]), m.cpu.Seconds()
			} else {
				run = runPeer(b, name, agents, ticks, meter.url)
			}
			stats := meter.stats()
			if float64(stats.Answered) < run.Decisions {
				b.Fatalf("the run does not count: %d calls for %v decisions", stats.Answered, run.Decisions)
			}
			b.ReportMetric(float64(stats.Calls)/run.Decisions, "calls/decision")
			b.ReportMetric(float64(stats.PromptBytes)/run.Decisions, "prompt-B/decision")
			b.ReportMetric(float64(stats.PromptBytes-stats.ReusedBytes)/run.Decisions, "unreusable-B/decision")
			b.ReportMetric(1e3*run.CPUSeconds/run.Decisions, "cpu-ms/decision")
		})
	}
}
