package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

// openAI is the format of /chat/completions and /embeddings, which most servers speak.
type openAI struct{}

func (openAI) root(path string) string { return strings.TrimSuffix(path, "/chat/completions") }
func (openAI) nested() string          { return "" }
func (openAI) chatPath() string        { return "/chat/completions" }
func (openAI) embedPath() string       { return "/embeddings" }

func (openAI) sign(header http.Header, key string) { signBearer(header, key) }

func (o openAI) writeChat(b *body, d *draft) {
	b.raw(`{"model":`, d.model)
	d.writeMessages(b, o.writeWithImage)
	switch d.mode {
	case ModeGrammar, ModeSchema:
		b.raw(`,"response_format":{"type":"json_schema","json_schema":{"name":"`, d.Schema.label,
			`","strict":true,"schema":`, d.Schema.in(d.mode), `}}`)
	case ModeObjectSchema:
		b.raw(`,"response_format":{"type":"json_object","schema":`, d.Schema.in(d.mode), `}`)
	case ModeJSON:
		b.raw(`,"response_format":{"type":"json_object"}`)
	case ModePrompt:
	}
	b.integer(d.form.capField, d.maxTokens)
	d.writeSampling(b)
	if field := d.form.tuning.CacheKeyField; d.form.sends(field) {
		b.key(field)
		b.raw(`"`, d.system.cacheKey, `"`)
	}
	b.raw(d.form.fields, `}`)
}

// content is a message's text, sent as a string or as typed parts.
type content struct {
	text    string
	thought bool
}

func (c *content) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, &c.text)
	}
	var parts []struct{ Type, Text string }
	if err := json.Unmarshal(data, &parts); err != nil {
		return err
	}
	var text strings.Builder
	for _, part := range parts {
		if part.Type == "text" {
			text.WriteString(part.Text)
		}
		c.thought = c.thought || strings.HasSuffix(part.Type, "thinking")
	}
	c.text = text.String()
	return nil
}

type openAIUsage struct {
	Prompt     int `json:"prompt_tokens"`
	Completion int `json:"completion_tokens"`
	Total      int `json:"total_tokens"`
	Cached     int `json:"cached_tokens"`           // Together
	CacheHit   int `json:"prompt_cache_hit_tokens"` // DeepSeek
	Details    struct {
		Cached     int `json:"cached_tokens"`
		CacheWrite int `json:"cache_write_tokens"`
	} `json:"prompt_tokens_details"`
	Output struct {
		Reasoning int `json:"reasoning_tokens"`
	} `json:"completion_tokens_details"`
}

func (u openAIUsage) usage() Usage {
	return Usage{
		Input:      u.Prompt,
		Cached:     cmp.Or(u.Details.Cached, u.CacheHit, u.Cached),
		CacheWrite: u.Details.CacheWrite,
		Output:     max(u.Completion, u.Total-u.Prompt), // Gemini counts thinking in the total alone
	}
}

func (openAI) readChat(response []byte) (answer, error) {
	var r struct {
		Choices []struct {
			Message struct {
				Content          content `json:"content"`
				Refusal          string  `json:"refusal"`
				Reasoning        string  `json:"reasoning"`
				ReasoningContent string  `json:"reasoning_content"`
			} `json:"message"`
			Finish string `json:"finish_reason"`
		} `json:"choices"`
		Usage openAIUsage `json:"usage"`
	}
	if err := json.Unmarshal(response, &r); err != nil {
		return answer{}, err
	}
	if len(r.Choices) == 0 || r.Choices[0].Finish == "error" || r.Choices[0].Finish == "insufficient_system_resource" {
		return answer{}, errNoAnswer
	}
	message := r.Choices[0].Message
	trace := strings.TrimSpace(cmp.Or(message.ReasoningContent, message.Reasoning))
	a := answer{text: message.Content.text, finish: finishOf(r.Choices[0].Finish), usage: r.Usage.usage()}
	a.thought = trace != "" || message.Content.thought || r.Usage.Output.Reasoning > 0 || a.usage.Output > r.Usage.Completion
	switch {
	case message.Refusal != "":
		a.text, a.finish = message.Refusal, Refusal
	case strings.TrimSpace(a.text) == "" && a.finish == Stop && strings.HasPrefix(trace, "{") && json.Valid([]byte(trace)):
		// LM Studio files a constrained reply as thinking. Anything more than the object is a draft.
		a.text, a.thought = trace, false
	}
	return a, nil
}

func (openAI) embedRequest(model string, texts []string) ([]byte, error) {
	return json.Marshal(struct {
		Model    string   `json:"model"`
		Input    []string `json:"input"`
		Encoding string   `json:"encoding_format"`
	}{model, texts, "float"})
}

func (openAI) readEmbeddings(response []byte) (answer, error) {
	type item struct {
		Index     int       `json:"index"`
		Embedding []float32 `json:"embedding"`
	}
	var r struct {
		Data  []item      `json:"data"`
		Usage openAIUsage `json:"usage"`
	}
	if err := json.Unmarshal(response, &r); err != nil {
		return answer{}, err
	}
	// Stable, because some servers leave every index out.
	slices.SortStableFunc(r.Data, func(a, b item) int { return cmp.Compare(a.Index, b.Index) })
	a := answer{usage: Usage{Input: cmp.Or(r.Usage.Prompt, r.Usage.Total)}}
	for _, item := range r.Data {
		a.vectors = append(a.vectors, item.Embedding)
	}
	return a, nil
}

// modelList is the response of /models, with each server's name for the context size.
type modelList struct {
	Data []struct {
		ID             string `json:"id"`
		MaxModelLen    int    `json:"max_model_len"`      // vLLM
		ContextLength  int    `json:"context_length"`     // OpenRouter
		ContextWindow  int    `json:"context_window"`     // Groq
		MaxContext     int    `json:"max_context_length"` // Mistral
		MaxInputTokens int    `json:"max_input_tokens"`   // Anthropic
		Meta           struct {
			Context int `json:"n_ctx"` // llama.cpp
		} `json:"meta"`
	} `json:"data"`
}

func (openAI) installed(ctx context.Context, fetch fetcher) ([]string, error) {
	var list modelList
	err := fetch(ctx, "/models", nil, &list)
	var names []string
	for _, m := range list.Data {
		names = append(names, m.ID)
	}
	return names, err
}

func (openAI) contextTokens(ctx context.Context, fetch fetcher, model string) int {
	var list modelList
	if fetch(ctx, "/models", nil, &list) != nil {
		return 0
	}
	for _, m := range list.Data {
		if m.ID == model || len(list.Data) == 1 { // a server of one model answers to any name
			return cmp.Or(m.MaxModelLen, m.ContextLength, m.ContextWindow, m.MaxContext, m.MaxInputTokens, m.Meta.Context)
		}
	}
	return 0
}
