package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"strings"
)

// anthropic is the format of /messages. Its compatibility layer would ignore
// schemas and cache nothing.
type anthropic struct{}

// root accepts the bare host too, which is what Anthropic's own clients expect in ANTHROPIC_BASE_URL.
func (anthropic) root(path string) string { return strings.TrimSuffix(path, "/v1") + "/v1" }
func (anthropic) nested() string          { return "output_config" }
func (anthropic) chatPath() string        { return "/messages" }

func (anthropic) sign(header http.Header, key string) {
	header.Set("Anthropic-Version", "2023-06-01")
	if key != "" {
		header.Set("X-Api-Key", key)
	}
}

func (anthropic) writeChat(b *body, d *draft) {
	const cacheMarker = `,"cache_control":{"type":"ephemeral"}`
	b.raw(`{"model":`, d.model)
	if d.hasSystem() {
		b.raw(`,"system":[{"type":"text","text":`)
		d.writeSystem(b)
		b.raw(cacheMarker, `}]`)
	}
	b.raw(`,"messages":[`)
	first := true
	for role, turn := range turns(d.Messages) {
		b.separate()
		b.raw(`{"role":"`, role, `","content":[`)
		for i, m := range turn {
			b.separate()
			b.raw(`{"type":"text","text":`)
			if strings.TrimSpace(m.Text) == "" {
				m.Text = "(nothing)" // a blank block is refused, and a re-ask may quote a blank reply
			}
			b.text(m.Text)
			if first && i == len(turn)-2 { // all but the opening turn's last block is stable
				b.raw(cacheMarker)
			}
			b.raw(`}`)
		}
		if first && d.Image != nil {
			d.writeImage(b, `,{"type":"image","source":{"type":"base64","media_type":"image/png","data":"`, `"}}`)
		}
		b.raw(`]}`)
		first = false
	}
	b.raw(`]`)

	config := d.form.nested
	if d.Schema != nil && d.mode.enforced() {
		config += `,"format":{"type":"json_schema","schema":` + d.Schema.in(d.mode) + `}`
	}
	if config != "" {
		b.raw(`,"output_config":{`, config[1:], `}`)
	}
	b.integer(maxTokens, d.maxTokens)
	d.writeSampling(b)
	b.raw(d.form.fields, `}`)
}

func (anthropic) readChat(response []byte) (answer, error) {
	var r struct {
		Content    content `json:"content"`
		StopReason string  `json:"stop_reason"`
		Usage      struct {
			Fresh      int `json:"input_tokens"`
			CacheRead  int `json:"cache_read_input_tokens"`
			CacheWrite int `json:"cache_creation_input_tokens"`
			Output     int `json:"output_tokens"`
		} `json:"usage"`
	}
	if err := json.Unmarshal(response, &r); err != nil {
		return answer{}, err
	}
	if cmp.Or(r.StopReason, r.Content.text) == "" {
		return answer{}, errNoAnswer
	}
	u := r.Usage
	return answer{
		text: r.Content.text, thought: r.Content.thought, finish: finishOf(r.StopReason),
		usage: Usage{Input: u.Fresh + u.CacheRead + u.CacheWrite, Cached: u.CacheRead, CacheWrite: u.CacheWrite, Output: u.Output},
	}, nil
}

func (anthropic) installed(ctx context.Context, fetch fetcher) ([]string, error) {
	return openAI{}.installed(ctx, fetch)
}

func (anthropic) contextTokens(ctx context.Context, fetch fetcher, model string) int {
	return openAI{}.contextTokens(ctx, fetch, model)
}
