package llm_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/denizen-sim/denizen/internal/llm"
)

// sent is a request's body by member.
type sent map[string]json.RawMessage

func (s sent) has(field, part string) bool {
	return s[field] != nil && strings.Contains(string(s[field]), part)
}

// A quirk returns a server's objection to a request, or "".
type quirk func(sent) string

func refuses(field, part, message string) quirk {
	return func(s sent) string {
		if s.has(field, part) {
			return message
		}
		return ""
	}
}

func knowsOnly(names ...string) quirk {
	return func(s sent) string {
		for _, name := range slices.Sorted(maps.Keys(s)) {
			if !slices.Contains(names, name) && name != "model" && name != "messages" && name != "temperature" {
				return fmt.Sprintf("Unknown name %q: extra inputs are not permitted", name)
			}
		}
		return ""
	}
}

func needsWordJSON(s sent) string {
	if s.has("response_format", "json_object") && !strings.Contains(strings.ToLower(string(s["messages"])), "json") {
		return "'messages' must contain the word 'json'"
	}
	return ""
}

// A fake is a server that enforces quirks and keeps the last request that it took.
type fake struct {
	path, answer string
	status       int // of an objection
	quirks       []quirk

	mu     sync.Mutex
	calls  int
	last   sent
	header http.Header
}

func (f *fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.calls++
	var s sent
	body, _ := io.ReadAll(r.Body)
	if json.Unmarshal(body, &s) != nil || r.URL.Path != cmp.Or(f.path, "/v1/chat/completions") {
		respond(404, "no such path, or no JSON")(w, r)
		return
	}
	for _, q := range f.quirks {
		if objection := q(s); objection != "" {
			respond(cmp.Or(f.status, 400), fmt.Sprintf(`{"error":{"message":%q}}`, objection))(w, r)
			return
		}
	}
	f.last, f.header = s, r.Header
	respond(200, cmp.Or(f.answer, goodChat))(w, r)
}

// expect checks members of the last request for a part of their text; "" means absent.
func (f *fake) expect(t *testing.T, want map[string]string) {
	t.Helper()
	for field, part := range want {
		if f.last.has(field, part) == (part == "") {
			t.Errorf("%s is %s, want %q", field, f.last[field], part)
		}
	}
}

func TestProvidersNeedNoSecondTry(t *testing.T) {
	t.Parallel()
	noBounds := refuses("response_format", "maxLength", "Invalid schema: maxLength is not permitted")
	noSchema := refuses("response_format", "json_schema", "This response_format type is unavailable now")
	type want = map[string]string
	for provider, c := range map[string]struct {
		quirks []quirk
		want   want
	}{
		"openai":     {[]quirk{noBounds}, want{"response_format": `"name":"a_decision","strict":true`, "reasoning_effort": "none", "seed": "2147483641", "prompt_cache_key": ""}},
		"gemini":     {[]quirk{noBounds, knowsOnly("response_format", "max_tokens", "reasoning_effort")}, want{"reasoning_effort": "none"}},
		"qwen":       {[]quirk{noSchema, needsWordJSON}, want{"enable_thinking": "false", "messages": "maxLength"}},
		"groq":       {[]quirk{noBounds, needsWordJSON}, want{"max_completion_tokens": "200", "max_tokens": ""}},
		"together":   {[]quirk{noBounds}, want{"reasoning": `{"enabled":false}`}},
		"openrouter": {[]quirk{noBounds}, want{"provider": `"require_parameters":true`, "reasoning": "none"}},
		"deepseek":   {[]quirk{noSchema, needsWordJSON}, want{"thinking": "disabled", "seed": ""}},
		"mistral": {
			[]quirk{knowsOnly("response_format", "max_tokens", "random_seed", "reasoning_effort", "prompt_cache_key")},
			want{"random_seed": "2147483641", "prompt_cache_key": `"`, "messages": "JSON"},
		},
		"cohere":   {[]quirk{noSchema, needsWordJSON}, want{"response_format": `{"type":"json_object","schema":{`}},
		"kimi":     {[]quirk{refuses("temperature", "", "invalid temperature")}, want{"thinking": "disabled"}},
		"llamacpp": {nil, want{"response_format": `"maxLength":200`, "chat_template_kwargs": `"enable_thinking":false`}},
		"vllm":     {nil, want{"response_format": `"minimum":-1`, "max_completion_tokens": "200"}},
		"lmstudio": {[]quirk{refuses("response_format", "json_object", "must be json_schema")}, want{"response_format": `"maxLength":200`}},
		"my-own":   {[]quirk{knowsOnly("response_format", "max_tokens", "seed")}, want{"messages": `<small>`}},
	} {
		t.Run(provider, func(t *testing.T) {
			t.Parallel()
			server := &fake{quirks: c.quirks}
			reply := complete(t, chainTo(t, provider, server, ""), request(), nil)
			if reply.Text != goodObject || reply.Finish != llm.Stop || reply.Model != provider+"/m" ||
				reply.Usage != (llm.Usage{Input: 100, Cached: 60, Output: 10}) {
				t.Errorf("got %+v", reply)
			}
			if server.calls != 1 || server.header.Get("Authorization") != "Bearer "+testKey {
				t.Errorf("%d calls, with %v", server.calls, server.header)
			}
			server.expect(t, c.want)
			server.expect(t, want{"messages": `{"role":"user","content":"You are Odile.\n\nIt is \"Monday\"."}]`})
		})
	}
}

func TestAnthropic(t *testing.T) {
	t.Parallel()
	server := &fake{
		path: "/v1/messages",
		answer: `{"content":[{"type":"thinking","thinking":"hm"},{"type":"text","text":"{}"}],"stop_reason":"max_tokens",
			"usage":{"input_tokens":10,"cache_read_input_tokens":1000,"cache_creation_input_tokens":100,"output_tokens":20}}`,
		quirks: []quirk{
			knowsOnly("system", "max_tokens", "thinking", "output_config"),
			refuses("messages", `"system"`, "Unexpected role"),
			refuses("messages", `"text":""`, "text content blocks must be non-empty"),
			refuses("output_config", "minimum", "minimum is not supported"),
			refuses("temperature", "1.", "temperature: range: 0..1"),
		},
	}
	pool := newPool(t, "models: {anthropic/claude-haiku-4-5-20251001: {extra_body: {output_config: {effort: low}}}}",
		env{"ANTHROPIC_BASE_URL": strings.TrimSuffix(serve(t, server), "/v1"), "ANTHROPIC_API_KEY": testKey})
	r := request()
	r.Messages = append(r.Messages, llm.Message{Role: llm.Assistant}, llm.Message{Role: llm.User, Text: "Again."})
	var gate ledger
	reply := complete(t, newChain(t, pool, "anthropic/claude-haiku-4-5-20251001"), r, &gate)

	const marker = `,"cache_control":{"type":"ephemeral"}}`
	server.expect(t, map[string]string{
		"system":        `JSON object."` + marker,
		"messages":      `"You are Odile."` + marker + `,{"type":"text","text":"It is \"Monday\"."}]}`,
		"output_config": `{"effort":"low","format":{"type":"json_schema","schema":{"type":"object","properties":{"thought"`,
		"thinking":      "disabled", "max_tokens": "200",
	})
	if server.calls != 1 || server.header.Get("X-Api-Key") != testKey || server.header.Get("Anthropic-Version") == "" {
		t.Errorf("%d calls, with %v", server.calls, server.header)
	}
	const cost = 10*1000 + 1000*100 + 100*1250 + 20*5000
	if reply.Text != "{}" || reply.Finish != llm.Length || !reply.Priced || reply.Cost != cost || gate.holds[0].Cost < cost ||
		reply.Usage != (llm.Usage{Input: 1110, Cached: 1000, CacheWrite: 100, Output: 20}) {
		t.Errorf("got %+v under %+v", reply, gate.holds)
	}
}

func TestOllama(t *testing.T) {
	t.Parallel()
	server := &fake{path: "/api/chat", answer: `{"message":{"content":"{}"},"done":true,"done_reason":"stop","prompt_eval_count":30,"eval_count":2}`}
	url := serve(t, server)
	root := strings.TrimSuffix(url, "/v1")
	for _, vars := range []env{{"OLLAMA_BASE_URL": url + "/"}, {"OLLAMA_BASE_URL": root}, {"OLLAMA_HOST": strings.TrimPrefix(root, "http://")}} {
		pool := newPool(t, "models: {'ollama/m:1b': {context_tokens: 16384, extra_body: {keep_alive: 1h, options: {seed: 5}}}}", vars)
		reply := complete(t, newChain(t, pool, "ollama/m:1b"), request(), nil)
		if reply.Text != "{}" || reply.Usage != (llm.Usage{Input: 30, Output: 2}) || !reply.Priced || reply.Cost != 0 {
			t.Errorf("%v: got %+v", vars, reply)
		}
		server.expect(t, map[string]string{
			"stream": "false", "truncate": "false", "shift": "false", "think": "false", "keep_alive": "1h", "format": `"maxLength":200`,
			"options": `{"num_predict":200,"num_ctx":16384,"temperature":1.2,"seed":5}`,
		})
	}
}

func TestRefusalsAreLearntOnce(t *testing.T) {
	t.Parallel()
	type want = map[string]string
	for name, c := range map[string]struct {
		quirks  []quirk
		refused int
		want    want
	}{
		"schema": {
			[]quirk{refuses("response_format", "json_schema", "response_format json_schema is not supported")},
			1, want{"response_format": "json_object", "messages": "maxLength", "seed": "1"},
		},
		"any format": {
			[]quirk{refuses("response_format", "", "unknown field response_format")},
			2, want{"response_format": "", "messages": "fits this schema"},
		},
		"reasoning model": {
			[]quirk{
				refuses("max_tokens", "", "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
				refuses("temperature", "", "Unsupported value: 'temperature' does not support 1.2"),
				refuses("reasoning_effort", "none", "Unsupported value: 'reasoning_effort' does not support 'none'"),
			},
			3, want{"max_completion_tokens": "200", "temperature": "", "reasoning_effort": "minimal", "response_format": "json_schema"},
		},
		"unexplained seed":   {[]quirk{refuses("seed", "", "no")}, 2, want{"response_format": "json_schema"}},
		"unexplained switch": {[]quirk{refuses("reasoning_effort", "", "no")}, 1, want{"temperature": "1.2", "seed": "1"}},
		"unexplained schema": {[]quirk{refuses("response_format", "json_schema", "no")}, 3, want{"response_format": "json_object", "seed": "1"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := &fake{quirks: c.quirks}
			drive(t, chainTo(t, "openai", server, ""), request(), 64, 100)
			// Three more calls may have set out before the first was refused.
			if refused := server.calls - 100; refused < c.refused || refused > c.refused+3 {
				t.Errorf("%d calls were refused, want %d", refused, c.refused)
			}
			server.expect(t, c.want)
		})
	}
}

func TestOneBadRequestDegradesNoOther(t *testing.T) {
	t.Parallel()
	server := &fake{quirks: []quirk{refuses("response_format", "oneOf", "Invalid schema"), refuses("messages", "poison", "no")}}
	chain := chainTo(t, "openai", server, "")
	complete(t, chain, request(), nil)

	odd := request()
	odd.Schema = llm.NewSchema("odd", []byte(`{"oneOf":[{"type":"object"}]}`))
	complete(t, chain, odd, nil)
	server.expect(t, map[string]string{"response_format": "json_object"})
	odd = request()
	odd.System = "poison"
	if _, err := chain.Complete(t.Context(), odd, nil); err == nil {
		t.Error("a request refused in every form was answered")
	}

	complete(t, chain, request(), nil)
	server.expect(t, map[string]string{"response_format": "json_schema", "seed": "1"})
}

func TestThinking(t *testing.T) {
	t.Parallel()
	asked := new(fake)
	complete(t, chainTo(t, "deepseek", asked, "thinking: true, thinking_tokens: 1000, temperature: 0"), request(), nil)
	asked.expect(t, map[string]string{"thinking": "enabled", "max_tokens": "1200", "temperature": "0"})

	unasked := &fake{answer: `{"choices":[{"message":{"content":""},"finish_reason":"length"}]}`}
	chain := chainTo(t, "openai", unasked, "thinking_tokens: 1000")
	if reply := complete(t, chain, request(), nil); reply.Finish != llm.Length || reply.Usage.Input == 0 {
		t.Errorf("got %+v, want a reply that was cut off, with its usage estimated", reply)
	}
	complete(t, chain, request(), nil)
	unasked.expect(t, map[string]string{"max_tokens": "1200"})
}

func TestPortableSchema(t *testing.T) {
	t.Parallel()
	server := new(fake)
	r := request()
	r.Schema = llm.NewSchema("s", []byte(`{"properties": {"z": {"items": {"anyOf": [{"minimum": 1}]}, "maxItems": 3},
		"maximum": {"const": {"minimum": 2}}, "a": {"properties": {}}}, "required": ["z"]}`))
	complete(t, chainTo(t, "openai", server, ""), r, nil)
	server.expect(t, map[string]string{"response_format": `{"properties":{"z":{"items":{"anyOf":[{}]}},"maximum":{"const":{"minimum":2}},` +
		`"a":{"properties":{},"required":[],"additionalProperties":false}},"required":["z","maximum","a"],"additionalProperties":false}`})
}

func TestPlainText(t *testing.T) {
	t.Parallel()
	server := new(fake)
	complete(t, chainTo(t, "openai", server, ""), llm.Request{Messages: []llm.Message{{Role: llm.User, Text: "Hi"}}}, nil)
	server.expect(t, map[string]string{"messages": `[{"role":"user","content":"Hi"}]`, "response_format": "", "temperature": "0", "max_tokens": "1024"})
}
