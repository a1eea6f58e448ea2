package llm_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/llm"
)

func TestAnImageGoesWithTheFirstTurnInEveryDialect(t *testing.T) {
	t.Parallel()
	const answer = `{"choices":[{"message":{"content":"ok"}}],"content":"ok","stop_reason":"end_turn","message":{"content":"ok"},"done":true}`
	for provider, want := range map[string]string{
		"openai":    `{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw==","detail":"low"}}]},{"role":"assistant"`,
		"anthropic": `{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw=="}}]},{"role":"assistant"`,
		"ollama":    `"images":["iVBORw=="]},{"role":"assistant"`,
	} {
		bodies := make(chan string, 8)
		chain := chainTo(t, provider, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), `"messages"`) {
				bodies <- string(body)
			}
			_, _ = io.WriteString(w, answer)
		}), "")
		complete(t, chain, llm.Request{Image: []byte("\x89PNG"), Messages: []llm.Message{
			{Role: llm.User, Text: "who"}, {Role: llm.User, Text: "where"}, {Role: llm.Assistant, Text: "hm"}, {Role: llm.User, Text: "again"},
		}}, nil)
		if body := <-bodies; !json.Valid([]byte(body)) || !strings.Contains(body, want) || strings.Count(body, "iVBORw==") != 1 {
			t.Errorf("%s was sent %s", provider, body)
		}
	}
}
