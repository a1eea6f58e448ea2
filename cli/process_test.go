//go:build unix

package cli_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/testenv"
)

// desk is a folder and a fake model, for real processes.
type desk struct {
	t        *testing.T
	dir, url string
	db       string
	model    *modelmeter.Service
}

func newDesk(t *testing.T) *desk {
	d := &desk{t: t, dir: t.TempDir(), db: testenv.Store(t), model: modelmeter.New(modelmeter.Options{Latency: 4 * time.Millisecond, Sigma: 0.5})}
	server := httptest.NewServer(d.model)
	t.Cleanup(server.Close)
	d.url = server.URL
	return d
}

type process struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
	ended          chan struct{}
}

func (d *desk) start(args string) *process {
	d.t.Helper()
	p := &process{Cmd: exec.CommandContext(d.t.Context(), "denizen", strings.Fields(args+" --json")...), ended: make(chan struct{})}
	p.Dir, p.Env, p.Stdout, p.Stderr = d.dir, []string{"OPENAI_BASE_URL=" + d.url + "/v1", "DENIZEN_DB=" + d.db, noRaceSleep}, &p.stdout, &p.stderr
	if err := p.Start(); err != nil {
		d.t.Fatal(err)
	}
	go func() {
		_ = p.Wait() // the status is read later
		close(p.ended)
	}()
	return p
}

func (d *desk) expect(p *process, status int) (result denizen.Result) {
	d.t.Helper()
	if <-p.ended; p.ProcessState.ExitCode() != status {
		d.t.Fatalf("%v ended with %v, not status %d: %s", p.Args, p.ProcessState, status, &p.stderr)
	}
	_ = json.Unmarshal(p.stdout.Bytes(), &result) // a failure prints none
	return result
}

// await returns once the model has had this many calls, or the process ends.
func (d *desk) await(p *process, calls int) {
	for d.model.Stats().Calls < calls {
		select {
		case <-p.ended:
			return
		case <-time.After(200 * time.Microsecond):
		}
	}
}

const (
	inFlight = 4
	modelRun = "run city --name a --agents 12 --ticks 6 --scenario recession@2 --model openai/fake --embedder lexical --concurrency 4"
)

func TestAKilledRunResumesToTheSameState(t *testing.T) {
	t.Parallel()
	const kills = 10
	d := newDesk(t)
	whole := d.expect(d.start(modelRun), 0)

	d = newDesk(t)
	command := modelRun
	for range kills {
		p := d.start(command)
		d.await(p, d.model.Stats().Calls+1+rand.IntN(whole.ModelCalls/kills))
		time.Sleep(rand.N(8 * time.Millisecond)) // into a call, the barrier or the commit
		_ = p.Process.Kill()                     // it may have finished
		<-p.ended
		command = "resume a"
	}
	resumed, stats := d.expect(d.start(command), 0), d.model.Stats()
	if resumed.StateHash != whole.StateHash || stats.Calls > whole.ModelCalls+kills*inFlight {
		t.Errorf("after %d calls it reached %s; unbroken, %s after %d", stats.Calls, resumed.StateHash, whole.StateHash, whole.ModelCalls)
	}
	t.Logf("%d kills cost %d calls more than %d", kills, stats.Calls-whole.ModelCalls, whole.ModelCalls)
	d.expect(d.start("replay a"), 0)
}

func TestAKillAtAnyMomentLeavesAStoreThatWorks(t *testing.T) {
	t.Parallel()
	const run = "run city --name a --agents 100 --ticks 30 --scenario natural-disaster@3"
	d, began := newDesk(t), time.Now()
	whole, took := d.expect(d.start(run), 0), time.Since(began)
	for range 6 {
		d := newDesk(t)
		p, moment := d.start(run), rand.N(took) // making the store included
		time.Sleep(moment)
		_ = p.Process.Kill() // it may have finished
		<-p.ended
		runs, next := d.start("runs"), run
		if d.expect(runs, 0); strings.Contains(runs.stdout.String(), `"name":"a"`) {
			next = "resume a"
		}
		if hash := d.expect(d.start(next), 0).StateHash; hash != whole.StateHash || strings.Contains(runs.stdout.String(), `"running"`) {
			t.Errorf("killed after %v, it was %s and reached %s, not %s", moment, &runs.stdout, hash, whole.StateHash)
		}
	}
}

func TestCtrlCPausesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	whole := d.expect(d.start(modelRun), 0)

	d = newDesk(t)
	p := d.start(modelRun + " --interval 1h") // so that it cannot finish first
	d.await(p, 6)
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if paused := d.expect(p, 3); paused.Status != denizen.Paused || !strings.Contains(p.stderr.String(), "denizen resume a") {
		t.Errorf("it is %s, and said: %s", paused.Status, &p.stderr)
	}
	if resumed := d.expect(d.start("resume a --interval 0s"), 0); resumed.StateHash != whole.StateHash || d.model.Stats().Calls != whole.ModelCalls {
		t.Errorf("after %d calls it reached %s; unbroken, %s after %d", d.model.Stats().Calls, resumed.StateHash, whole.StateHash, whole.ModelCalls)
	}
}

func TestASecondProcessCanSteerARunButNotAdvanceIt(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	first := d.start("run city --name a --agents 2 --ticks 0 --interval 50ms --model openai/fake --embedder lexical")
	d.await(first, 1)
	second := d.start("resume a")
	if d.expect(second, 1); !strings.Contains(second.stderr.String(), "another process") {
		t.Errorf("the second said: %s", &second.stderr)
	}
	d.expect(d.start("intervene a add_agent name=Ada"), 0)
	d.expect(d.start("run city --name b --ticks 2"), 0)
	d.expect(d.start("pause a"), 0)
	d.expect(first, 3)
	if result := d.expect(d.start("resume a --ticks 1"), 0); result.Agents != 3 {
		t.Errorf("there are %d people", result.Agents)
	}
	d.expect(d.start("replay a"), 0)
}

func TestAFullDiskLosesNothing(t *testing.T) {
	t.Parallel()
	const city = "run city --name a --agents 2000 --ticks 20 --json"
	d := newDesk(t)
	cramped := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -f 1600 && exec denizen "+city)
	cramped.Dir, cramped.Env = d.dir, append(os.Environ(), "DENIZEN_DB="+d.db)
	if said, _ := cramped.CombinedOutput(); cramped.ProcessState.ExitCode() != 1 || !strings.Contains(string(said), "storing tick") {
		t.Fatalf("with no room it ended with %v: %.300s", cramped.ProcessState, said)
	}
	roomy := newDesk(t)
	if got, want := d.expect(d.start("resume a"), 0), roomy.expect(roomy.start(city), 0); got.StateHash != want.StateHash {
		t.Errorf("it resumed to %s, not %s", got.StateHash, want.StateHash)
	}
}
