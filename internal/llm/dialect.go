package llm

import (
	"context"
	"errors"
	"iter"
	"net/http"
	"strings"
)

// A dialect is a wire format. It holds no state and knows no provider.
type dialect interface {
	// root returns the path that the dialect's own paths follow, given the configured one.
	root(path string) string
	sign(header http.Header, key string)
	// nested names the object of a request that extra_body adds to, not replaces.
	nested() string

	chatPath() string
	writeChat(*body, *draft)
	readChat(response []byte) (answer, error)

	installed(context.Context, fetcher) ([]string, error)
	// contextTokens returns the most that the server gives the model, or 0 if it does not say.
	contextTokens(ctx context.Context, fetch fetcher, model string) int
}

// An embeddingDialect also has a format for embeddings.
type embeddingDialect interface {
	embedPath() string
	embedRequest(model string, texts []string) ([]byte, error)
	readEmbeddings(response []byte) (answer, error)
}

var dialects = map[string]dialect{"openai": openAI{}, "anthropic": anthropic{}, "ollama": ollama{}}

// A fetcher makes one free request and decodes its JSON. A nil request is a GET.
type fetcher func(ctx context.Context, path string, request []byte, response any) error

// An answer is a successful response, whatever its dialect.
type answer struct {
	text    string
	finish  Finish
	usage   Usage
	thought bool // some of the output was thinking
	vectors [][]float32
}

// errNoAnswer is a reader's word for JSON that lacks what was asked for, as
// when a gateway reports an error with status 200.
var errNoAnswer = errors.New("the response holds no answer")

// A draft is a request with everything decided but its dialect.
type draft struct {
	*Request
	form          *form
	system        *systemText
	model         string // quoted
	mode          Mode   // "" for plain text
	maxTokens     int
	temperature   float64
	contextTokens int
}

func (d *draft) size() int {
	size := 512 + len(d.system.escaped) + len(d.form.fields) + 2*len(d.Image)
	for _, m := range d.Messages {
		size += 96 + len(m.Text) + len(m.Text)/8
	}
	if d.Schema != nil {
		size += len(d.Schema.asPrompt)
	}
	return size
}

func (d *draft) hasSystem() bool { return d.System != "" || d.Schema != nil }

// writeSystem writes the system text as a JSON string, with what the mode needs said in words.
func (d *draft) writeSystem(b *body) {
	var addition []byte
	switch {
	case d.Schema == nil:
	case !d.mode.enforced():
		addition = d.Schema.asPrompt
	case !d.system.saysJSON: // some servers refuse, and some models never stop, unless asked in words
		addition = []byte("Reply with one JSON object.")
	}
	b.raw(`"`)
	b.Write(d.system.escaped)
	if d.System != "" && addition != nil {
		b.raw(`\n\n`)
	}
	b.Write(addition)
	b.raw(`"`)
}

// writeMessages writes the member "messages" as OpenAI and Ollama take it.
// Turns are joined because many chat templates insist that roles alternate.
func (d *draft) writeMessages(b *body, withImage contentWriter) {
	b.raw(`,"messages":[`)
	if d.hasSystem() {
		b.raw(`{"role":"system","content":`)
		d.writeSystem(b)
		b.raw(`}`)
	}
	shown := d.Image == nil
	for role, turn := range turns(d.Messages) {
		texts := make([]string, len(turn))
		for i, m := range turn {
			texts[i] = m.Text
		}
		b.separate()
		b.raw(`{"role":"`, role, `","content":`)
		if text := strings.Join(texts, "\n\n"); shown {
			b.text(text)
		} else {
			withImage(b, d, text)
		}
		shown = true
		b.raw(`}`)
	}
	b.raw(`]`)
}

// writeSampling writes the temperature and the seed, where the server takes them.
func (d *draft) writeSampling(b *body) {
	if d.form.sends(temperature) {
		b.number(temperature, d.temperature)
	}
	if field := d.form.tuning.SeedField; d.form.sends(field) {
		// Several servers refuse a negative seed, and llama.cpp reads -1 as "any".
		b.integer(field, int(d.Seed&0x7fffffff))
	}
}

// turns yields each run of messages that share a role.
func turns(messages []Message) iter.Seq2[string, []Message] {
	return func(yield func(string, []Message) bool) {
		for rest := messages; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].Role == rest[0].Role {
				n++
			}
			if !yield(rest[0].Role, rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

func signBearer(header http.Header, key string) {
	if key != "" {
		header.Set("Authorization", "Bearer "+key)
	}
}

// finishes maps every dialect's words for an abnormal end.
var finishes = map[string]Finish{
	"length": Length, "max_tokens": Length, "model_length": Length, "model_context_window_exceeded": Length,
	"refusal": Refusal, "content_filter": Refusal,
}

func finishOf(reason string) Finish {
	if finish, ok := finishes[reason]; ok {
		return finish
	}
	return Stop
}
