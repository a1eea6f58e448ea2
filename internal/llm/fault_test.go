package llm_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen/internal/llm"
)

func TestErrorsAreClassed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		provider string
		status   int
		body     string
		cause    llm.Cause
		retried  bool
		message  string
	}{
		{"openai", 401, `{"error":{"message":"Incorrect API key"}}`, llm.BadKey, false, "Incorrect API key (HTTP 401)"},
		{"openai", 429, `{"error":{"message":"Check your plan","code":"insufficient_quota"}}`, llm.NoCredit, false, "Check your plan"},
		{"openai", 404, `{"error":{"message":"No such model"}}`, llm.UnknownModel, false, "No such model"},
		{"openai", 400, `{"error":{"message":"Too long","code":"context_length_exceeded"}}`, llm.ContextTooSmall, false, "Too long"},
		{"openai", 502, "<html>\n\x1bBad gateway</html>", llm.Outage, true, "<html> Bad gateway"},
		{"openai", 200, `<html>Welcome</html>`, llm.Outage, true, "the server sent something other"},
		{"qwen", 429, `{"error":{"message":"Slow down","code":"insufficient_quota"}}`, llm.Quota, true, "Slow down"},
		{"qwen", 400, `{"error":{"message":"Overdue","code":"Arrearage"}}`, llm.NoCredit, false, "Overdue"},
		{"anthropic", 400, `{"type":"error","error":{"message":"Your credit balance is too low"}}`, llm.NoCredit, false, "Your credit"},
		{"anthropic", 529, `{"type":"error","error":{"message":"Overloaded"}}`, llm.Quota, true, "Overloaded"},
		{"gemini", 400, `[{"error":{"message":"API key not valid."}}]`, llm.BadKey, false, "API key not valid"},
		{"gemini", 429, `[{"error":{"message":"quota","details":[{"quotaId":"RequestsPerDayPerProject"}]}}]`, llm.Quota, false, "quota"},
		{"gemini", 429, `[{"error":{"message":"quota","details":[{"quotaId":"RequestsPerMinute"}]}}]`, llm.Quota, true, "quota"},
		{"together", 403, `{"error":{"message":"Input validation error"}}`, llm.ContextTooSmall, false, "Input validation"},
		{"openrouter", 200, `{"error":{"code":402,"message":"Add credits"}}`, llm.NoCredit, false, "Add credits"},
		{"openrouter", 200, `{"choices":[{"finish_reason":"error","error":{"code":502,"message":"Upstream"}}]}`, llm.Outage, true, "Upstream"},
		{"kimi", 429, `{"error":{"message":"Suspended","type":"exceeded_current_quota_error"}}`, llm.NoCredit, false, "Suspended"},
		{"mistral", 422, `{"message":{"detail":[{"msg":"odd"}]}}`, llm.BadRequest, true, `{"detail"`},
		{"lmstudio", 400, `{"error":"Odd request"}`, llm.BadRequest, true, "Odd request"},
		{"ollama", 400, `{"error":"{\"error\":{\"message\":\"exceeds the available context size\"}}"}`, llm.ContextTooSmall, false, "exceeds"},
	} {
		t.Run(fmt.Sprint(c.provider, c.status, c.cause), func(t *testing.T) {
			t.Parallel()
			var gate ledger
			pause := pauseOf(t, chainTo(t, c.provider, respond(c.status, c.body), "patience: 40ms"), &gate)
			if pause.Cause != c.cause || !strings.HasPrefix(pause.Message, c.message) || pause.Fix == "" || pause.Passes() == pause.RetryAt.IsZero() {
				t.Errorf("got %#v", pause)
			}
			if len(gate.holds) > 1 != c.retried || len(gate.holds) != len(gate.outcomes) {
				t.Errorf("%d requests were reserved and %d settled", len(gate.holds), len(gate.outcomes))
			}
		})
	}
}

func TestErrorsAboutOneReplyAreReplies(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		status     int
		body, text string
		finish     llm.Finish
	}{
		{400, `{"error":{"message":"Failed to generate JSON","failed_generation":"{'a':1}"}}`, "{'a':1}", llm.Stop},
		{400, `{"error":{"message":"No","code":"content_filter"}}`, "No (HTTP 400)", llm.Refusal},
		{500, `{"error":"prediction aborted, token repeat limit reached"}`, "", llm.Stop},
		{200, `{"choices":[{"message":{"content":null,"refusal":"I cannot"},"finish_reason":"stop"}]}`, "I cannot", llm.Refusal},
	} {
		if reply := complete(t, chainTo(t, "groq", respond(c.status, c.body), ""), request(), nil); reply.Text != c.text || reply.Finish != c.finish {
			t.Errorf("%s: got %+v", c.body, reply)
		}
	}
}

func TestWaitsAsTold(t *testing.T) {
	t.Parallel()
	for name, limited := range map[string]http.HandlerFunc{
		"seconds":      respond(429, "", "Retry-After", "0.3"),
		"milliseconds": respond(503, "", "Retry-After-Ms", "300", "Retry-After", "100"),
		"body":         respond(429, `[{"error":{"details":[{"retryDelay": "0.3s"}]}}]`),
		"reset":        respond(429, "", "X-Ratelimit-Remaining-Tokens", "0", "X-Ratelimit-Reset-Tokens", "300ms", "X-Ratelimit-Reset-Requests", "1h"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			chain, start := chainTo(t, "openai", inTurn(limited, respond(200, goodChat)), ""), time.Now()
			complete(t, chain, request(), nil)
			if took := time.Since(start); took < 300*time.Millisecond || took > 10*time.Second {
				t.Errorf("took %v", took)
			}
		})
	}
}

func TestALongWaitIsAQuota(t *testing.T) {
	t.Parallel()
	end := time.Now().Add(time.Hour)
	for header, value := range map[string]string{
		"Retry-After":       end.UTC().Format(http.TimeFormat),
		"X-Ratelimit-Reset": strconv.FormatInt(end.UnixMilli(), 10),
	} {
		pause := pauseOf(t, chainTo(t, "openai", respond(429, "", header, value), ""), nil)
		if pause.Cause != llm.Quota || pause.RetryAt.Sub(end).Abs() > time.Minute {
			t.Errorf("%s: got %#v", header, pause)
		}
	}
}

func TestGateSeesEveryRequest(t *testing.T) {
	t.Parallel()
	cut := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	huge := respond(200, strings.Repeat(" ", 9<<20)+goodChat)
	var gate ledger
	complete(t, chainTo(t, "openai", inTurn(respond(500, ""), cut, huge, respond(200, goodChat)), ""), request(), &gate)
	if want := []llm.Outcome{llm.Refused, llm.Unanswered, llm.Unanswered, llm.Answered}; !slices.Equal(gate.outcomes, want) {
		t.Errorf("got %v, want %v", gate.outcomes, want)
	}
	if hold := gate.holds[0]; hold.Priced || hold.Model != "openai/m" {
		t.Errorf("a model of unknown price is held as %+v", hold)
	}
}

func TestGateErrorsComeBackUnchanged(t *testing.T) {
	t.Parallel()
	server, capped := new(fake), errors.New("capped")
	chain := chainTo(t, "openai", server, "max_concurrency: 1")
	for _, gate := range []*ledger{{reserveErr: capped}, {settleErr: capped}} {
		if _, err := chain.Complete(t.Context(), request(), gate); !errors.Is(err, capped) || errors.Unwrap(err) != nil {
			t.Errorf("got %v", err)
		}
	}
	if server.calls != 1 {
		t.Errorf("the server got %d calls, want 1", server.calls)
	}
}

func TestCancelling(t *testing.T) {
	t.Parallel()
	arrived := make(chan struct{})
	chain := chainTo(t, "openai", inTurn(func(w http.ResponseWriter, r *http.Request) {
		close(arrived)
		hang(w, r)
	}, respond(200, goodChat)), "max_concurrency: 1")
	ctx, cancel := context.WithCancel(t.Context())
	var gate ledger
	errs := make(chan error)
	for range 5 {
		go func() {
			_, err := chain.Complete(ctx, request(), &gate)
			errs <- err
		}()
	}
	<-arrived
	cancel()
	for range 5 {
		if err := <-errs; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
	if !slices.Equal(gate.outcomes, []llm.Outcome{llm.Unanswered}) {
		t.Errorf("got %v; calls that only queued should not reach the gate", gate.outcomes)
	}
	complete(t, chain, request(), nil) // the one place was given back
}

func TestNoServer(t *testing.T) {
	t.Parallel()
	var gate ledger
	pool := newPool(t, "providers: {ollama: {patience: 200ms}}", env{"OLLAMA_BASE_URL": closedURL()})
	pause := pauseOf(t, newChain(t, pool, "ollama/m"), &gate)
	if pause.Cause != llm.Outage || !strings.Contains(pause.Fix, "ollama serve") || slices.Contains(gate.outcomes, llm.Unanswered) {
		t.Errorf("got %#v after %v", pause, gate.outcomes)
	}
}

func TestMissingKey(t *testing.T) {
	t.Parallel()
	gate := ledger{reserveErr: errors.New("a request was about to be sent")}
	if pause := pauseOf(t, newChain(t, newPool(t, "", nil), "groq/m"), &gate); pause.Cause != llm.BadKey || pause.Message != "GROQ_API_KEY is not set" {
		t.Errorf("got %#v", pause)
	}
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	t.Parallel()
	elsewhere := new(fake)
	chain := chainTo(t, "openai", respond(307, "", "Location", serve(t, elsewhere)+"/chat/completions"), "")
	if pause := pauseOf(t, chain, nil); pause.Cause != llm.BadRequest || !strings.Contains(pause.Fix, "OPENAI_BASE_URL") || elsewhere.calls > 0 {
		t.Errorf("got %#v, and %d calls went elsewhere", pause, elsewhere.calls)
	}
}

func TestSecretsAreNeverShown(t *testing.T) {
	t.Parallel()
	echo := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		respond(401, fmt.Sprintf("%s at %s, or sk-pro****wxyz", r.Header.Get("Authorization"), r.URL))(w, r)
	}))
	withSecrets := func(url string) string { return strings.Replace(url, "://", "://me:hunter2@", 1) + "?token=t0ken" }
	for _, vars := range []env{
		{"OPENAI_BASE_URL": withSecrets(echo), "OPENAI_API_KEY": testKey},
		{"OPENAI_BASE_URL": withSecrets(echo)},
		{"OPENAI_BASE_URL": withSecrets(closedURL())},
		{"OPENAI_BASE_URL": "http://me:hunter2@%%"},
		{"OPENAI_BASE_URL": echo, "OPENAI_API_KEY": testKey + "\nmore"},
	} {
		var shown bytes.Buffer
		config := llm.Config{Models: map[string]llm.Tuning{"openai/m": {Patience: 40 * time.Millisecond}}}
		log := slog.New(slog.NewTextHandler(&shown, &slog.HandlerOptions{Level: slog.LevelDebug}))
		pool, err := llm.NewPool(config, func(name string) string { return vars[name] }, log)
		if err != nil {
			t.Fatal(err)
		}
		checkup := pool.Check(t.Context(), "openai/m")
		_, err = pool.Installed(t.Context(), "openai")
		fmt.Fprint(&shown, checkup, err, pool.Providers())
		for _, secret := range []string{testKey, "hunter2", "bWU6aHVudGVyMg", "t0ken", "wxyz"} {
			if checkup.OK() || strings.Contains(shown.String(), secret) {
				t.Errorf("want a failure without %q, got %s", secret, &shown)
			}
		}
	}
}
