package modelmeter_test

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/modelmeter"
)

func chat(s *modelmeter.Service, text string) *httptest.ResponseRecorder {
	body := `{"model":"m","messages":[{"role":"user","content":"` + text + `"}]}`
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/v1/chat/completions", strings.NewReader(body)))
	return w
}

func TestCounters(t *testing.T) {
	var log strings.Builder
	s := modelmeter.New(modelmeter.Options{Log: &log})
	shared := strings.Repeat("x", 130) // two whole blocks
	for _, end := range []string{"a", "b", "a"} {
		chat(s, shared+end)
	}
	got := s.Stats()
	if got.Calls != 3 || got.ByModel["m"] != 3 || got.Repeats != 1 || got.PromptBytes != 3*137 || got.ReusedBytes != 2*128 {
		t.Errorf("got %+v", got)
	}
	if lines := strings.Count(log.String(), "\n"); lines != 3 {
		t.Errorf("logged %d lines, want 3", lines)
	}
}

func TestStatus(t *testing.T) {
	s := modelmeter.New(modelmeter.Options{Status: http.StatusTooManyRequests})
	w := chat(s, "a")
	if got := s.Stats(); w.Code != http.StatusTooManyRequests || w.Header().Get("Retry-After") != "1" || got.Calls != 1 || got.Answered != 0 {
		t.Errorf("got %d with %v, and %+v", w.Code, w.Header(), got)
	}
}

func TestInstanceFitsItsSchema(t *testing.T) {
	schema := []byte(`{"$defs":{"n":{"type":"integer","minimum":3,"maximum":5}},"properties":{
		"kind":{"enum":["a","b"]},"counts":{"type":"array","minItems":2,"items":{"$ref":"#/$defs/n"}}}}`)
	for seed := range uint64(50) {
		var v struct {
			Kind   string
			Counts []int
		}
		text := modelmeter.Instance(schema, rand.New(rand.NewPCG(seed, 0)))
		if json.Unmarshal([]byte(text), &v) != nil || v.Kind != "a" && v.Kind != "b" ||
			len(v.Counts) < 2 || slices.Min(v.Counts) < 3 || slices.Max(v.Counts) > 5 {
			t.Fatalf("seed %d gave %s", seed, text)
		}
	}
}
