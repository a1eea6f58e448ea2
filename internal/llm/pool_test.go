package llm_test

import (
	"cmp"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/modelmeter"
)

func TestMistakesNameTheFix(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ config, model, want string }{
		{"", "olama/m", `did you mean "ollama"`},
		{"", "elsewhere/m", "OPENAI_BASE_URL"},
		{"", "llama3", "ollama/llama3"},
		{"", "ollama", "ollama/NAME"},
		{"", "ollama/", "ollama/NAME"},
		{"providers: {mine: {}}", "", "providers.mine: a new provider needs base_url or MINE_BASE_URL"},
		{"providers: {groq: {base_url: 'localhost:1'}}", "groq/m", "http://host:port"},
		{"providers: {groq: {dialect: grpc}}", "", "unknown dialect"},
		{"providers: {groq: {errors: [{means: doom}]}}", "", `cannot mean "doom"`},
		{"models: {grok/m: {}}", "", `models.grok/m: unknown provider "grok"; did you mean "groq"`},
		{"models: {groq/m: {output: [xml]}}", "", "unknown output mode"},
		{"models: {groq/m: {concurrency: -1}}", "", "negative"},
		{"models: {groq/m: {extra_body: {max_tokens: 9}}}", "", "extra_body cannot set"},
		{"prices: {groq/m: {input: -1}}", "", "prices.groq/m"},
	} {
		pool, err := tryPool(c.config, nil)
		if err == nil {
			_, err = pool.Chain([]string{cmp.Or(c.model, "openai/m")})
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s: got %v, want %q", c.config, c.model, err, c.want)
		}
	}
}

func TestTheManualsConfigLoads(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/models.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	if got := newChain(t, newPool(t, example, nil), "lab/m").Concurrency(); got != 48 {
		t.Errorf("concurrency is %d, want 48", got)
	}
}

func TestProviders(t *testing.T) {
	t.Parallel()
	pool := newPool(t, "providers: {moonshot: {concurrency: 3}}", env{"KIMI_API_KEY": testKey, "OLLAMA_HOST": "0.0.0.0"})
	list := pool.Providers()
	for _, want := range []llm.ProviderInfo{
		{Name: "kimi", BaseURL: "https://api.moonshot.ai/v1", BaseURLEnv: "KIMI_BASE_URL", KeyEnv: "MOONSHOT_API_KEY", KeySet: true, NeedsKey: true},
		{Name: "ollama", BaseURL: "http://localhost:11434", BaseURLEnv: "OLLAMA_BASE_URL", KeyEnv: "OLLAMA_API_KEY", Local: true},
	} {
		if len(list) != 15 || !slices.Contains(list, want) {
			t.Errorf("want 15 with %+v, got %+v", want, list)
		}
	}
	for model, want := range map[string]int{"kimi/m": 3, "ollama/m": 2, "openai/m": 16} {
		if got := newChain(t, pool, model).Concurrency(); got != want {
			t.Errorf("%s: concurrency is %d, want %d", model, got, want)
		}
	}
}

func TestPrices(t *testing.T) {
	t.Parallel()
	pool := newPool(t, "prices: {dashscope/m: {input: 1, output: 2}, vllm/rented: {input: 0.0000014}}", nil)
	const unknown = -1
	for model, want := range map[string]llm.NanoUSD{
		"openai/gpt-4o-mini":            600*150 + 400*75 + 100*600,
		"openai/gpt-4o-mini-2024-07-18": 600*150 + 400*75 + 100*600,
		"qwen/m":                        1000*1000 + 100*2000,
		"vllm/rented":                   1,
		"ollama/anything":               0,
		"openai/gpt-4o-mini-tts":        unknown,
		"nobody/m":                      unknown,
	} {
		price, known := pool.Price(model)
		if got := price.Cost(llm.Usage{Input: 1000, Cached: 400, Output: 100}); known != (want != unknown) || known && got != want {
			t.Errorf("%s: got %d, %v; want %d", model, got, known, want)
		}
	}
}

func TestEmbed(t *testing.T) {
	t.Parallel()
	shuffled := &fake{path: "/v1/embeddings", quirks: []quirk{refuses("input", `""`, "empty input")},
		answer: `{"data":[{"index":1,"embedding":[3,4]},{"index":0,"embedding":[1,2]}]}`}
	native := &fake{path: "/api/embed", answer: `{"embeddings":[[1,2],[3,4]]}`}
	short := respond(200, `{"data":[{"embedding":[1,2]}]}`)
	pool := newPool(t, "", env{"QWEN_BASE_URL": serve(t, inTurn(short, shuffled.ServeHTTP)), "OLLAMA_BASE_URL": serve(t, native)})
	for model, outcomes := range map[string][]llm.Outcome{"qwen/e": {llm.Unanswered, llm.Answered}, "ollama/e": {llm.Answered}} {
		embedding, err := pool.Embedding(model)
		if err != nil {
			t.Fatal(err)
		}
		var gate ledger
		got, err := embedding.Embed(t.Context(), []string{"rent", ""}, &gate)
		if err != nil || !slices.Equal(slices.Concat(got...), []float32{1, 2, 3, 4}) || !slices.Equal(gate.outcomes, outcomes) {
			t.Errorf("%s: got %v, %v after %v", model, got, err, gate.outcomes)
		}
		if _, err := embedding.Embed(t.Context(), make([]string, embedding.BatchLimit()+1), nil); err == nil {
			t.Errorf("%s took more than its limit", model)
		}
	}
	if _, err := pool.Embedding("anthropic/e"); err == nil {
		t.Error("anthropic has no embeddings")
	}
}

func TestCheck(t *testing.T) {
	t.Parallel()
	ollama := func(chat http.Handler) string {
		mux := http.NewServeMux()
		mux.Handle("GET /api/tags", respond(200, `{"models":[{"name":"qwen3:4b"},{"name":"tiny:latest"}]}`))
		mux.Handle("POST /api/show", respond(200, `{"model_info":{"general.architecture":"llama","llama.context_length":2048}}`))
		mux.Handle("POST /api/chat", chat)
		return serve(t, mux)
	}
	for _, c := range []struct {
		model, url string
		installed  []string
		fixes      []string // a part of each failed finding's fix
	}{
		{"vllm/meter", serve(t, modelmeter.New(modelmeter.Options{})), []string{"meter"}, nil},
		{"ollama/m", closedURL(), nil, []string{"ollama serve"}},
		{"ollama/qwen3", ollama(respond(404, `{"error":"not found"}`)), []string{"qwen3:4b", "tiny"}, []string{"did you mean ollama/qwen3:4b?"}},
		{
			"ollama/tiny", ollama(respond(200, `{"message":{"content":"I stay in."},"done":true}`)),
			[]string{"qwen3:4b", "tiny"}, []string{"output: [json, prompt]", "larger context"},
		},
	} {
		checkup := newPool(t, "", env{"VLLM_BASE_URL": c.url, "OLLAMA_BASE_URL": c.url}).Check(t.Context(), c.model)
		failed := slices.DeleteFunc(slices.Clone(checkup.Findings), func(f llm.Finding) bool { return f.OK })
		if !slices.EqualFunc(failed, c.fixes, func(f llm.Finding, fix string) bool { return strings.Contains(f.Fix, fix) }) ||
			!slices.Equal(checkup.Installed, c.installed) || checkup.OK() && (checkup.Output != llm.ModeGrammar || checkup.TokensPerSecond <= 0) {
			t.Errorf("%s: got %+v", c.model, checkup)
		}
	}
}
