// Package bench holds the benchmarks behind docs/performance.md. They measure real
// processes where they can, and say when a figure misses its target.
package bench

import (
	"bufio"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
)

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// build compiles one of the module's commands as a release is.
func build(b *testing.B, command string) (program string) {
	b.Helper()
	program = filepath.Join(b.TempDir(), "program")
	compile := exec.CommandContext(b.Context(), "go", "build", "-trimpath", "-o", program, "../"+command)
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(b, compile.Run())
	return program
}

// meterProcess is a model service whose work is not counted as Denizen's.
type meterProcess struct {
	b   *testing.B
	url string
}

// startMeter takes the flags of internal/modelmeter/cmd.
func startMeter(b *testing.B, flags ...string) meterProcess {
	b.Helper()
	server := exec.CommandContext(b.Context(), build(b, "internal/modelmeter/cmd"), append([]string{"-lifetime", "2h"}, flags...)...)
	out, err := server.StdoutPipe()
	check(b, err)
	check(b, server.Start())
	b.Cleanup(func() { _ = server.Wait() }) // the context has killed it
	url, err := bufio.NewReader(out).ReadString('\n')
	check(b, err)
	return meterProcess{b, strings.TrimSpace(url)}
}

// env has any openai/NAME reach the meter.
func (m meterProcess) env() string { return "OPENAI_BASE_URL=" + m.url }

func (m meterProcess) stats() (stats modelmeter.Stats) {
	m.b.Helper()
	request, err := http.NewRequestWithContext(m.b.Context(), http.MethodGet, m.url+"/stats", nil)
	check(m.b, err)
	response, err := http.DefaultClient.Do(request)
	check(m.b, err)
	check(m.b, json.NewDecoder(response.Body).Decode(&stats))
	check(m.b, response.Body.Close())
	return stats
}

// measured is what one whole process did and took, its start-up and storage included.
type measured struct {
	denizen.Result
	cpu, wall  time.Duration
	storeBytes int64
	peakMB     float64
}

// measureRun gives the binary a store of its own and no environment but env.
func measureRun(b *testing.B, args string, env ...string) (m measured) {
	b.Helper()
	m = measureProgram(b, build(b, "cmd/denizen"), filepath.Join(b.TempDir(), "denizen.db"), args, env...)
	b.ReportMetric(float64(m.wall), "ns/op") // without the builds
	return m
}

// measureProgram runs any command. Only that of a new run has a Result.
func measureProgram(b *testing.B, program, store, args string, env ...string) (m measured) {
	b.Helper()
	run := exec.CommandContext(b.Context(), program, append(strings.Fields(args), "--json")...)
	run.Env = append([]string{"DENIZEN_DB=" + store}, env...)
	var said strings.Builder
	run.Stderr = &said
	began := time.Now()
	out, err := run.Output()
	if err != nil {
		b.Fatalf("denizen %s: %v\n%s", args, err, &said)
	}
	m.wall, m.cpu = time.Since(began), run.ProcessState.UserTime()+run.ProcessState.SystemTime()
	if usage, ok := run.ProcessState.SysUsage().(*syscall.Rusage); ok {
		m.peakMB = float64(usage.Maxrss) * 1024 / 1e6 // Linux counts in KiB
	}
	if strings.HasPrefix(args, "run ") {
		check(b, json.Unmarshal(out, &m.Result))
	}
	if !strings.Contains(args, "--db") {
		file, err := os.Stat(store)
		check(b, err)
		m.storeBytes = file.Size()
	}
	return m
}

// atMost reports a figure, and says if it is over its target. Failing would hide the other figures.
func atMost(b *testing.B, figure, target float64, unit string) {
	b.Helper()
	if b.ReportMetric(figure, unit); !(figure <= target) {
		b.Logf("MISSED: %.4g %s; the target is at most %v", figure, unit, target)
	}
}

// atLeast reports a figure, and says if it is under its target.
func atLeast(b *testing.B, figure, target float64, unit string) {
	b.Helper()
	if b.ReportMetric(figure, unit); !(figure >= target) {
		b.Logf("MISSED: %.4g %s; the target is at least %v", figure, unit, target)
	}
}

func processCPU(b *testing.B) time.Duration {
	var usage syscall.Rusage
	check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// open gives a workspace a store of its own, and none of the user's config.
func open(b *testing.B, config denizen.Config) *denizen.Workspace {
	b.Helper()
	config.DB, config.ConfigFile = filepath.Join(b.TempDir(), "denizen.db"), os.DevNull
	w, err := denizen.Open(config)
	check(b, err)
	b.Cleanup(func() { check(b, w.Close()) })
	return w
}

// reaching is an environment in which any openai/NAME is at an address.
func reaching(url string) func(string) string {
	return func(key string) string { return map[string]string{"OPENAI_BASE_URL": url}[key] }
}
