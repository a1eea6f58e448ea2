package denizen

import (
	"context"
	"maps"
	"slices"

	"github.com/denizen-sim/denizen/internal/llm"
)

// Checkup is what Check found out about a model.
type Checkup struct {
	Model           string    `json:"model"`
	OK              bool      `json:"ok"`
	Findings        []Finding `json:"findings"`
	TokensPerSecond float64   `json:"tokens_per_second,omitempty"`
	SecondsPerCall  float64   `json:"seconds_per_call,omitempty"`
	Installed       []string  `json:"installed,omitempty"` // on a local server
}

// Finding is the result of one check, and how to mend it.
type Finding struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

// Provider is a service that has models. It holds no secret.
type Provider struct {
	Name       string `json:"name"`
	BaseURL    string `json:"base_url"`
	BaseURLEnv string `json:"base_url_env"`
	KeyEnv     string `json:"key_env"`
	KeySet     bool   `json:"key_set"`
	NeedsKey   bool   `json:"needs_key"`
	Local      bool   `json:"local"`
}

// Providers lists the built-in providers and the user's own.
func (w *Workspace) Providers() (providers []Provider) {
	for _, p := range w.pool.Providers() {
		providers = append(providers, Provider(p))
	}
	return providers
}

// Installed asks a provider's server which models it has.
func (w *Workspace) Installed(ctx context.Context, provider string) ([]string, error) {
	return w.pool.Installed(ctx, provider)
}

// Models lists those that the options name or, if they name none, all that the
// user's rosters do.
func (w *Workspace) Models(o Options) (models []string, err error) {
	if o, err = w.merge(Options{}, o); err != nil {
		return nil, err
	}
	models = slices.Concat(slices.Collect(maps.Values(o.Tiers))...)
	for _, roster := range w.user.Rosters {
		for _, tier := range roster {
			if len(o.Tiers) == 0 {
				models = append(models, tier...)
			}
		}
	}
	slices.Sort(models)
	return slices.Compact(models), nil
}

// Check tries a model with two short calls: whether it can be reached, gives
// structured output, has room for a prompt, and how fast it is.
func (w *Workspace) Check(ctx context.Context, model string) (Checkup, error) {
	if _, err := w.pool.Chain([]string{model}); err != nil {
		return Checkup{}, badInput(err)
	}
	found := w.pool.Check(ctx, model)
	c := Checkup{Model: model, OK: found.OK(), TokensPerSecond: found.TokensPerSecond, SecondsPerCall: found.SecondsPerCall, Installed: found.Installed}
	for _, f := range found.Findings {
		c.Findings = append(c.Findings, Finding(f))
	}
	return c, nil
}

// PricesDated is the month of the built-in prices.
const PricesDated = llm.PricesDated
