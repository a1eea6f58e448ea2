package llm

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// ollama is Ollama's own API. Its compatible one cannot set the context size,
// and cuts a long prompt without saying so.
type ollama struct{}

func (ollama) root(path string) string {
	return strings.TrimSuffix(strings.TrimSuffix(path, "/v1"), "/api")
}
func (ollama) nested() string    { return "options" }
func (ollama) chatPath() string  { return "/api/chat" }
func (ollama) embedPath() string { return "/api/embed" }

func (ollama) sign(header http.Header, key string) { signBearer(header, key) }

func (o ollama) writeChat(b *body, d *draft) {
	b.raw(`{"model":`, d.model, `,"stream":false,"truncate":false,"shift":false`)
	d.writeMessages(b, o.writeWithImage)
	switch d.mode {
	case ModeGrammar, ModeSchema, ModeObjectSchema:
		b.raw(`,"format":`, d.Schema.in(d.mode))
	case ModeJSON:
		b.raw(`,"format":"json"`)
	case ModePrompt:
	}
	b.raw(`,"options":{"num_predict":`, strconv.Itoa(d.maxTokens))
	if d.contextTokens > 0 && d.form.sends("num_ctx") {
		b.integer("num_ctx", d.contextTokens)
	}
	d.writeSampling(b)
	b.raw(d.form.nested, `}`, d.form.fields, `}`)
}

func (ollama) readChat(response []byte) (answer, error) {
	var r struct {
		Message struct {
			Content  string `json:"content"`
			Thinking string `json:"thinking"`
		} `json:"message"`
		Done   bool   `json:"done"`
		Reason string `json:"done_reason"`
		Input  int    `json:"prompt_eval_count"`
		Cached int    `json:"prompt_eval_cached_count"`
		Output int    `json:"eval_count"`
	}
	if err := json.Unmarshal(response, &r); err != nil {
		return answer{}, err
	}
	a := answer{
		text: r.Message.Content, thought: r.Message.Thinking != "", finish: finishOf(r.Reason),
		usage: Usage{Input: r.Input, Cached: r.Cached, Output: r.Output},
	}
	switch {
	case r.Done:
	case a.text != "":
		a.finish = Length // Ollama stops a model that repeats itself, and leaves the reply open
	default:
		return answer{}, errNoAnswer
	}
	return a, nil
}

func (ollama) embedRequest(model string, texts []string) ([]byte, error) {
	return json.Marshal(struct {
		Model    string   `json:"model"`
		Input    []string `json:"input"`
		Truncate bool     `json:"truncate"`
	}{model, texts, false})
}

func (ollama) readEmbeddings(response []byte) (answer, error) {
	var r struct {
		Embeddings [][]float32 `json:"embeddings"`
		Input      int         `json:"prompt_eval_count"`
	}
	err := json.Unmarshal(response, &r)
	return answer{vectors: r.Embeddings, usage: Usage{Input: r.Input}}, err
}

func (ollama) installed(ctx context.Context, fetch fetcher) ([]string, error) {
	var r struct {
		Models []struct {
			Name string `json:"name"`
		} `json:"models"`
	}
	err := fetch(ctx, "/api/tags", nil, &r)
	var names []string
	for _, m := range r.Models {
		names = append(names, strings.TrimSuffix(m.Name, ":latest"))
	}
	return names, err
}

func (ollama) contextTokens(ctx context.Context, fetch fetcher, model string) int {
	var r struct {
		Info map[string]json.RawMessage `json:"model_info"`
	}
	if fetch(ctx, "/api/show", fmt.Appendf(nil, `{"model":%s}`, quote(model)), &r) != nil {
		return 0
	}
	family := strings.Trim(string(r.Info["general.architecture"]), `"`)
	tokens, _ := strconv.Atoi(string(r.Info[family+".context_length"])) // 0 if absent
	return tokens
}
