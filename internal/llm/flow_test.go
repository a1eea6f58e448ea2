package llm_test

import (
	"errors"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/modelmeter"
)

func TestDeadPrimaryCostsLittle(t *testing.T) {
	t.Parallel()
	for _, status := range []int{400, 401, 429, 500} {
		dead := modelmeter.New(modelmeter.Options{Status: status})
		spare := modelmeter.New(modelmeter.Options{Latency: 20 * time.Millisecond})
		pool := newPool(t, "", env{"OPENAI_BASE_URL": serve(t, dead), "GROQ_BASE_URL": serve(t, spare)})
		const calls = 400
		drive(t, newChain(t, pool, "openai/m", "groq/m"), request(), 64, calls)
		if wasted := dead.Stats().Calls; wasted >= calls/20 || spare.Stats().Calls != calls {
			t.Errorf("status %d: %d calls went to the primary and %d to the spare", status, wasted, spare.Stats().Calls)
		}
	}
}

// switchable fails with the status while that is not 0.
func switchable(status *atomic.Int64) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if code := status.Load(); code != 0 {
			respond(int(code), "")(w, r)
			return
		}
		respond(200, goodChat)(w, r)
	}
}

func TestCallsReturnToThePrimary(t *testing.T) {
	t.Parallel()
	var status atomic.Int64
	pool := newPool(t, "providers: {openai: {patience: 8ms}}", env{"OPENAI_BASE_URL": serve(t, switchable(&status)), "GROQ_BASE_URL": serve(t, new(fake))})
	chain := newChain(t, pool, "openai/m", "groq/m")
	for _, phase := range []struct {
		status int64
		want   string
	}{{0, "openai/m"}, {503, "groq/m"}, {0, "openai/m"}} {
		status.Store(phase.status)
		drive(t, chain, request(), 1, 110)
		if got := complete(t, chain, request(), nil).Model; got != phase.want {
			t.Errorf("with status %d, %s answered", phase.status, got)
		}
	}
}

func TestEveryCallerPausesAndResumes(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int64]llm.Cause{401: llm.BadKey, 503: llm.Outage, 429: llm.Quota} {
		var status atomic.Int64
		chain := chainTo(t, "openai", switchable(&status), "patience: 100ms")
		drive(t, chain, request(), 16, 32)

		status.Store(code)
		var group sync.WaitGroup
		for range 16 {
			group.Go(func() {
				_, err := chain.Complete(t.Context(), request(), nil)
				if pause, ok := errors.AsType[*llm.Pause](err); !ok || pause.Cause != cause {
					t.Errorf("status %d: got %v", code, err)
				}
			})
		}
		group.Wait()

		status.Store(0)
		drive(t, chain, request(), 16, 32)
	}
}

func TestPauseThatPassesIsPreferred(t *testing.T) {
	t.Parallel()
	pool := newPool(t, "providers: {groq: {patience: 40ms}}",
		env{"OPENAI_BASE_URL": serve(t, respond(401, "bad key")), "GROQ_BASE_URL": serve(t, respond(503, "down"))})
	if pause := pauseOf(t, newChain(t, pool, "openai/m", "groq/m"), nil); pause.Model != "groq/m" || !strings.Contains(pause.Message, "bad key") {
		t.Errorf("got %#v", pause)
	}
}

func TestTimeoutNeedsSilence(t *testing.T) {
	t.Parallel()
	if pause := pauseOf(t, chainTo(t, "openai", http.HandlerFunc(hang), "timeout: 50ms, patience: 40ms"), nil); !strings.Contains(pause.Fix, "timeout") {
		t.Errorf("got %#v", pause)
	}

	// The last of these waits in the server's queue for twice the timeout.
	var queue sync.Mutex
	var calls atomic.Int64
	chain := chainTo(t, "openai", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		queue.Lock()
		defer queue.Unlock()
		time.Sleep(50 * time.Millisecond)
		respond(200, goodChat)(w, r)
	}), "timeout: 1s")
	drive(t, chain, request(), 60, 60)
	if calls.Load() != 60 {
		t.Errorf("60 calls took %d requests", calls.Load())
	}
}

func TestStatedLimitsAreKept(t *testing.T) {
	t.Parallel()
	// Each allows about 10 calls at once and then 10 a second.
	for _, limit := range []string{"requests_per_minute: 600", "tokens_per_minute: 200000"} {
		meter, start := modelmeter.New(modelmeter.Options{Latency: 5 * time.Millisecond}), time.Now()
		drive(t, chainTo(t, "openai", meter, limit+", max_concurrency: 2"), request(), 16, 16)
		if took, peak := time.Since(start), meter.Stats().PeakInFlight; took < 500*time.Millisecond || peak > 2 {
			t.Errorf("%s: took %v with %d at once", limit, took, peak)
		}
	}
}

// BenchmarkComplete makes a decision's call to the meter at MODELMETER_URL,
// which runs in its own process so that the CPU time is the client's alone.
func BenchmarkComplete(b *testing.B) {
	url := os.Getenv("MODELMETER_URL")
	if url == "" {
		b.Skip("MODELMETER_URL is not set")
	}
	r := request()
	r.System = strings.Repeat("People here say \"good morning\" and mean it.\n", 105)
	r.Messages[0].Text = strings.Repeat("You are a baker of forty.\n", 25)
	r.Messages[1].Text = strings.Repeat("The rent went up again this week.\n", 28)
	chain := newChain(b, newPool(b, "", env{"OPENAI_BASE_URL": url}), "openai/m")
	b.ReportAllocs()
	b.ResetTimer()
	drive(b, chain, r, 64, b.N)
}
