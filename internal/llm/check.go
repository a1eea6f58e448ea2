package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// leastContextTokens holds a decision's prompt, its reply and a re-ask.
const leastContextTokens = 4096

// A Checkup is what [Pool.Check] found out about a model.
type Checkup struct {
	Model           string    `json:"model"`
	Findings        []Finding `json:"findings"`
	Output          Mode      `json:"output,omitempty"`
	ContextTokens   int       `json:"context_tokens,omitempty"`
	TokensPerSecond float64   `json:"tokens_per_second,omitempty"` // of output, over a whole short call
	SecondsPerCall  float64   `json:"seconds_per_call,omitempty"`
	Installed       []string  `json:"installed,omitempty"` // on a server of the user's own
}

// A Finding is the result of one check.
type Finding struct {
	Name   string `json:"name"` // reachable, structured output, context size or speed
	OK     bool   `json:"ok"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

// OK reports whether every check passed.
func (c Checkup) OK() bool {
	return !slices.ContainsFunc(c.Findings, func(f Finding) bool { return !f.OK })
}

// Installed lists the models that a provider's server offers, by name.
func (p *Pool) Installed(ctx context.Context, provider string) ([]string, error) {
	v, err := p.provider(provider)
	if err != nil {
		return nil, err
	}
	if v.broken != nil {
		return nil, v.broken
	}
	if f := v.missingKey(); f != nil {
		return nil, f
	}
	names, err := v.dialect.installed(ctx, p.fetcher(v))
	slices.Sort(names)
	return names, err
}

var checkSchema = NewSchema("errand", []byte(`{"type":"object","properties":{
	"plan":{"type":"string","maxLength":160},"place":{"type":"string","enum":["market","park"]}},
	"required":["plan","place"],"additionalProperties":false}`))

// Check tries a model with two short calls, which are billed and pass no gate.
// The first loads the model and finds the form that it takes; the second is timed.
func (p *Pool) Check(ctx context.Context, id string) Checkup {
	c := Checkup{Model: id}
	m, err := p.model(id)
	if err != nil {
		c.Findings = []Finding{{Name: "reachable", Detail: err.Error()}}
		return c
	}
	var listErr error
	if !m.provider.needsKey {
		c.Installed, listErr = p.Installed(ctx, m.provider.name)
	}
	var reply Reply
	if f, ok := errors.AsType[*fault](listErr); ok && f.unreachable {
		err = m.provider.pause(m.name, f) // someone is watching, so there is no waiting for it to come up
	}
	for _, day := range []string{"Saturday", "Sunday"} {
		if err == nil {
			reply, err = (&Chain{[]*model{m}}).Complete(ctx, Request{
				System:   "You play a person in a town. Reply in JSON.",
				Messages: []Message{{User, "It is " + day + " morning. Give your plan in one sentence, and the place you go to."}},
				Schema:   checkSchema, MaxTokens: 256,
			}, nil)
		}
	}
	if err != nil {
		c.Findings = []Finding{unreachable(m, err, c.Installed)}
		return c
	}

	c.Output = m.form.Load().mode(checkSchema)
	c.SecondsPerCall = max(reply.Latency, time.Microsecond).Seconds()
	c.TokensPerSecond = float64(reply.Usage.Output) / c.SecondsPerCall
	offered := m.provider.dialect.contextTokens(ctx, p.fetcher(m.provider), m.name)
	c.ContextTokens = min(cmp.Or(offered, m.tuning.ContextTokens), cmp.Or(m.tuning.ContextTokens, offered))
	c.Findings = []Finding{
		{Name: "reachable", OK: true, Detail: "answers at " + m.provider.address()},
		checkOutput(m, c.Output, reply),
		checkContext(m, c.ContextTokens),
		checkSpeed(c),
	}
	c.Findings = append(c.Findings, p.checkOtherServers(ctx, m)...)
	return c
}

func unreachable(m *model, err error, installed []string) Finding {
	pause, ok := errors.AsType[*Pause](err)
	if !ok {
		return Finding{Name: "reachable", Detail: err.Error()}
	}
	f := Finding{Name: "reachable", Detail: pause.Message, Fix: pause.Fix}
	if pause.Cause == UnknownModel {
		guess := nearest(m.name, installed)
		if i := slices.IndexFunc(installed, func(name string) bool { return strings.HasPrefix(name, m.name) }); i >= 0 {
			guess = installed[i]
		}
		if guess != "" && guess != m.name {
			f.Fix = "did you mean " + m.provider.id(guess) + "? If not, " + f.Fix
		}
	}
	return f
}

var modeDetails = map[Mode]string{
	ModeGrammar:      "the server enforces the schema, with its lengths and counts",
	ModeSchema:       "the server enforces the schema",
	ModeObjectSchema: "the server enforces the schema",
	ModeJSON:         "the server enforces JSON, and the schema is in the prompt",
	ModePrompt:       "the server enforces nothing, and the schema is in the prompt",
}

// checkOutput relies on the prompt's not naming the places: only the schema does.
func checkOutput(m *model, mode Mode, reply Reply) Finding {
	var errand struct{ Place string }
	object, err := Extract(reply.Text, []string{"plan", "place"})
	if err == nil && json.Unmarshal(object, &errand) == nil && (errand.Place == "market" || errand.Place == "park") {
		return Finding{Name: "structured output", OK: true, Detail: fmt.Sprintf("%s: %s", mode, modeDetails[mode])}
	}
	f := Finding{
		Name:   "structured output",
		Detail: fmt.Sprintf("%s: the reply does not fit the schema: %q", mode, m.provider.show(reply.Text)),
		Fix:    "use a larger model, or a server that enforces schemas",
	}
	switch {
	case reply.Finish == Length:
		f.Fix = fmt.Sprintf("the reply was cut off; if the model thinks, raise thinking_tokens under models.%s in the config file", m.id)
	case mode.enforced():
		f.Fix = fmt.Sprintf("the server ignores schemas; set output: [json, prompt] under models.%s in the config file", m.id)
	}
	return f
}

func checkContext(m *model, tokens int) Finding {
	f := Finding{Name: "context size", OK: true, Detail: fmt.Sprintf("%d tokens", tokens)}
	switch {
	case tokens == 0:
		f.Detail = fmt.Sprintf("the server does not say; a run needs %d tokens", leastContextTokens)
	case tokens < leastContextTokens:
		f.OK, f.Detail = false, fmt.Sprintf("%d tokens, and a run needs %d", tokens, leastContextTokens)
		f.Fix = m.provider.fix(m.name, &fault{cause: ContextTooSmall})
	}
	return f
}

func checkSpeed(c Checkup) Finding {
	const slowSeconds = 60
	f := Finding{Name: "speed", OK: c.SecondsPerCall < slowSeconds}
	f.Detail = fmt.Sprintf("%.1f s for a short call, %.0f tokens a second", c.SecondsPerCall, c.TokensPerSecond)
	if !f.OK {
		f.Fix = "use a smaller model, or fewer agents"
	}
	return f
}
