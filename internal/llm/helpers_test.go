package llm_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/denizen-sim/denizen/internal/llm"
)

const (
	testKey    = "k3y-0f-the-t3st"
	goodObject = `{"thought":"rent is due","mood":0.5}`
	goodChat   = `{"choices":[{"message":{"content":"{\"thought\":\"rent is due\",\"mood\":0.5}"},"finish_reason":"stop"}],
		"usage":{"prompt_tokens":100,"completion_tokens":10,"prompt_tokens_details":{"cached_tokens":60}}}`
)

var decision = llm.NewSchema("a decision", []byte(`{"type":"object","properties":{
	"thought":{"type":"string","maxLength":200},"mood":{"type":"number","minimum":-1,"maximum":1}},
	"required":["thought","mood"],"additionalProperties":false}`))

func request() llm.Request {
	return llm.Request{
		System:   "You live in a <small> town.",
		Messages: []llm.Message{{Role: llm.User, Text: "You are Odile."}, {Role: llm.User, Text: "It is \"Monday\"."}},
		Schema:   decision, MaxTokens: 200, Temperature: 1.2, Seed: -7,
	}
}

type env = map[string]string

func tryPool(config string, vars env) (*llm.Pool, error) {
	var c llm.Config
	if err := yaml.UnmarshalWithOptions([]byte(config), &c, yaml.Strict()); err != nil {
		return nil, err
	}
	return llm.NewPool(c, func(name string) string { return vars[name] }, nil)
}

func newPool(t testing.TB, config string, vars env) *llm.Pool {
	t.Helper()
	pool, err := tryPool(config, vars)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	return pool
}

func newChain(t testing.TB, pool *llm.Pool, models ...string) *llm.Chain {
	t.Helper()
	chain, err := pool.Chain(models)
	if err != nil {
		t.Fatal(err)
	}
	return chain
}

// chainTo returns a chain of one model of the provider, served by the handler.
func chainTo(t testing.TB, provider string, handler http.Handler, tuning string) *llm.Chain {
	t.Helper()
	config := "providers: {" + provider + ": {base_url: '" + serve(t, handler) + "', key_env: KEY, " + tuning + "}}"
	return newChain(t, newPool(t, config, env{"KEY": testKey}), provider+"/m")
}

func serve(t testing.TB, handler http.Handler) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/v1"
}

// closedURL is the address of a server that has just stopped.
func closedURL() string {
	server := httptest.NewServer(http.NotFoundHandler())
	server.Close()
	return server.URL
}

func respond(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// inTurn gives each call to the next handler, and the rest to the last.
func inTurn(handlers ...http.HandlerFunc) http.HandlerFunc {
	var calls atomic.Int64
	return func(w http.ResponseWriter, r *http.Request) {
		handlers[min(int(calls.Add(1)), len(handlers))-1](w, r)
	}
}

// hang never answers. It reads the body so that it notices the client leave.
func hang(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

// A ledger is a gate that records what passes it.
type ledger struct {
	mu                    sync.Mutex
	holds                 []llm.Hold
	outcomes              []llm.Outcome
	reserveErr, settleErr error
}

func (l *ledger) Reserve(_ context.Context, hold llm.Hold) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.reserveErr == nil {
		l.holds = append(l.holds, hold)
	}
	return l.reserveErr
}

func (l *ledger) Settle(_ llm.Hold, outcome llm.Outcome, _ llm.Reply) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.outcomes = append(l.outcomes, outcome)
	return l.settleErr
}

func complete(t testing.TB, chain *llm.Chain, r llm.Request, gate llm.Gate) llm.Reply {
	t.Helper()
	reply, err := chain.Complete(t.Context(), r, gate)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func pauseOf(t testing.TB, chain *llm.Chain, gate llm.Gate) *llm.Pause {
	t.Helper()
	_, err := chain.Complete(t.Context(), request(), gate)
	pause, ok := errors.AsType[*llm.Pause](err)
	if !ok {
		t.Fatalf("got %v, want a pause", err)
	}
	return pause
}

// drive makes so many calls from so many callers, who all start at once.
func drive(t testing.TB, chain *llm.Chain, r llm.Request, callers, calls int) {
	t.Helper()
	var made atomic.Int64
	var group sync.WaitGroup
	for range callers {
		group.Go(func() {
			for made.Add(1) <= int64(calls) {
				if _, err := chain.Complete(t.Context(), r, nil); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	group.Wait()
}

func readTestdata(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
