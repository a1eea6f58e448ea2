package cli

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/modelmeter"
)

func TestABadKeyIsExplainedAndResumeFinishes(t *testing.T) {
	meter := modelmeter.New(modelmeter.Options{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if key := r.Header.Get("Authorization"); key != "Bearer sk-right-0123456789" {
			http.Error(w, `{"error":{"message":"Incorrect API key provided: `+key+`"}}`, http.StatusUnauthorized)
			return
		}
		meter.ServeHTTP(w, r)
	}))
	defer server.Close()
	t.Setenv("OPENAI_BASE_URL", server.URL+"/v1")
	t.Setenv("DENIZEN_DB", filepath.Join(t.TempDir(), "denizen.db"))
	t.Setenv("DENIZEN_CONFIG", os.DevNull)

	for _, step := range []struct {
		key, command string
		status       int
		says         string
	}{
		{"wrong", "doctor openai/meter", exitFailed, "set OPENAI_API_KEY"},
		{"wrong", "run city --name a --ticks 2 --model openai/meter --embedder lexical --log-level debug", exitPaused, "Incorrect API key provided"},
		{"right", "doctor openai/meter", exitDone, "ok"},
		{"right", "resume a --max-calls 30", exitPaused, "cap of 30"},
		{"right", "resume a --max-cost 1", exitBadInput, "needs a price"},
		{"right", "resume a --max-calls 0 --json", exitDone, `"status":"done","tick":2`},
		{"right", "usage a", exitDone, "unknown"},
		{"right", "estimate city --model openai/meter", exitDone, "unknown"},
	} {
		t.Setenv("OPENAI_API_KEY", "sk-"+step.key+"-0123456789")
		var out, said strings.Builder
		status := (&app{out: &out, messages: &messages{to: &said}}).execute(t.Context(), strings.Fields(step.command))
		if all := out.String() + said.String(); status != step.status || !strings.Contains(all, step.says) || strings.Contains(all, "0123456789") {
			t.Fatalf("denizen %s: status %d, want %d and %q with no key:\n%s", step.command, status, step.status, step.says, all)
		}
	}
}
