package llm

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"
)

// Config is the user's changes to the built-in tables. The zero value changes nothing.
type Config struct {
	Providers map[string]Profile `yaml:"providers,omitempty"` // a new name adds a provider
	Models    map[string]Tuning  `yaml:"models,omitempty"`    // by provider/name
	Prices    map[string]Price   `yaml:"prices,omitempty"`    // by provider/name
}

// A Profile describes a provider. A field left at zero keeps the built-in value.
type Profile struct {
	Dialect string      `yaml:"dialect,omitempty"` // openai, anthropic or ollama
	BaseURL string      `yaml:"base_url,omitempty"`
	KeyEnv  string      `yaml:"key_env,omitempty"` // the variable that holds the key
	Local   *bool       `yaml:"local,omitempty"`   // free, and needs no key
	Errors  []ErrorRule `yaml:"errors,omitempty"`  // tried before the built-in rules
	Tuning  `yaml:",inline"`
}

// Tuning is what can be set for a whole provider or for one model. A field
// left at zero keeps the provider's value.
type Tuning struct {
	Concurrency       int           `yaml:"concurrency,omitempty"`     // suggested to callers
	MaxConcurrency    int           `yaml:"max_concurrency,omitempty"` // never exceeded
	RequestsPerMinute int           `yaml:"requests_per_minute,omitempty"`
	TokensPerMinute   int           `yaml:"tokens_per_minute,omitempty"`
	Timeout           time.Duration `yaml:"timeout,omitempty"`  // for a server that answers no call at all
	Patience          time.Duration `yaml:"patience,omitempty"` // with a server that is down
	ContextTokens     int           `yaml:"context_tokens,omitempty"`
	EmbedBatch        int           `yaml:"embed_batch,omitempty"`

	Output         []Mode   `yaml:"output,omitempty"`      // best first
	Temperature    *float64 `yaml:"temperature,omitempty"` // replaces the request's
	MaxTemperature float64  `yaml:"max_temperature,omitempty"`
	MaxTokensField string   `yaml:"max_tokens_field,omitempty"`
	SeedField      string   `yaml:"seed_field,omitempty"`
	CacheKeyField  string   `yaml:"cache_key_field,omitempty"`
	Omit           []string `yaml:"omit,omitempty"` // optional fields never to send
	ExtraBody      Fields   `yaml:"extra_body,omitempty"`

	Thinking       *bool    `yaml:"thinking,omitempty"`
	ThinkingTokens int      `yaml:"thinking_tokens,omitempty"` // added to the cap of a model that thinks
	ThinkingOff    []Fields `yaml:"thinking_off,omitempty"`    // ways to say so, best first
	ThinkingOn     []Fields `yaml:"thinking_on,omitempty"`
}

// Fields are members of a request's body. Their values are any JSON.
type Fields map[string]any

// Mode is a way of asking for JSON.
type Mode string

// The modes, from the strongest guarantee to none.
const (
	ModeGrammar      Mode = "grammar"       // the whole schema, bounds included
	ModeSchema       Mode = "schema"        // the portable schema
	ModeObjectSchema Mode = "object_schema" // the portable schema inside JSON mode, as Cohere takes it
	ModeJSON         Mode = "json"          // JSON mode, with the schema in the system text
	ModePrompt       Mode = "prompt"        // the schema in the system text alone
)

var modes = []Mode{ModeGrammar, ModeSchema, ModeObjectSchema, ModeJSON, ModePrompt}

// enforced reports whether the server holds replies to the schema.
func (m Mode) enforced() bool { return m != ModeJSON && m != ModePrompt }

// over returns base with the fields that p sets replaced.
func (p Profile) over(base Profile) Profile {
	return Profile{
		Dialect: cmp.Or(p.Dialect, base.Dialect),
		BaseURL: cmp.Or(p.BaseURL, base.BaseURL),
		KeyEnv:  cmp.Or(p.KeyEnv, base.KeyEnv),
		Local:   cmp.Or(p.Local, base.Local),
		Errors:  slices.Concat(p.Errors, base.Errors),
		Tuning:  p.Tuning.over(base.Tuning),
	}
}

func (t Tuning) over(base Tuning) Tuning {
	extra := Fields{}
	maps.Copy(extra, base.ExtraBody)
	maps.Copy(extra, t.ExtraBody)
	return Tuning{
		Concurrency:       cmp.Or(t.Concurrency, base.Concurrency),
		MaxConcurrency:    cmp.Or(t.MaxConcurrency, base.MaxConcurrency),
		RequestsPerMinute: cmp.Or(t.RequestsPerMinute, base.RequestsPerMinute),
		TokensPerMinute:   cmp.Or(t.TokensPerMinute, base.TokensPerMinute),
		Timeout:           cmp.Or(t.Timeout, base.Timeout),
		Patience:          cmp.Or(t.Patience, base.Patience),
		ContextTokens:     cmp.Or(t.ContextTokens, base.ContextTokens),
		EmbedBatch:        cmp.Or(t.EmbedBatch, base.EmbedBatch),
		Output:            listOr(t.Output, base.Output),
		Temperature:       cmp.Or(t.Temperature, base.Temperature),
		MaxTemperature:    cmp.Or(t.MaxTemperature, base.MaxTemperature),
		MaxTokensField:    cmp.Or(t.MaxTokensField, base.MaxTokensField),
		SeedField:         cmp.Or(t.SeedField, base.SeedField),
		CacheKeyField:     cmp.Or(t.CacheKeyField, base.CacheKeyField),
		Omit:              listOr(t.Omit, base.Omit),
		ExtraBody:         extra,
		Thinking:          cmp.Or(t.Thinking, base.Thinking),
		ThinkingTokens:    cmp.Or(t.ThinkingTokens, base.ThinkingTokens),
		ThinkingOff:       listOr(t.ThinkingOff, base.ThinkingOff),
		ThinkingOn:        listOr(t.ThinkingOn, base.ThinkingOn),
	}
}

// listOr lets an empty list, unlike an absent one, replace the base.
func listOr[T any](list, base []T) []T {
	if list == nil {
		return base
	}
	return list
}

func isSet(flag *bool) bool { return flag != nil && *flag }

// reservedFields decide what a call means or can cost, so extra_body may not set them.
var reservedFields = []string{"model", "messages", "system", "stream", "n", maxTokens, maxCompletionTokens}

func (t Tuning) validate() error {
	if min(t.Concurrency, t.MaxConcurrency, t.RequestsPerMinute, t.TokensPerMinute, t.ContextTokens, t.EmbedBatch, t.ThinkingTokens) < 0 ||
		min(t.Timeout, t.Patience) < 0 {
		return errors.New("limits and times cannot be negative")
	}
	if t.Temperature != nil && !(*t.Temperature >= 0) {
		return errors.New("temperature must be 0 or more")
	}
	if t.Output != nil && len(t.Output) == 0 {
		return fmt.Errorf("output is empty; list some of %v", modes)
	}
	for _, mode := range t.Output {
		if !slices.Contains(modes, mode) {
			return fmt.Errorf("unknown output mode %q; the modes are %v", mode, modes)
		}
	}
	for _, name := range reservedFields {
		if _, ok := t.ExtraBody[name]; ok {
			return fmt.Errorf("extra_body cannot set %q", name)
		}
	}
	for _, fields := range slices.Concat(t.ThinkingOff, t.ThinkingOn, []Fields{t.ExtraBody}) {
		if _, err := fields.encode(); err != nil {
			return err
		}
	}
	return nil
}
