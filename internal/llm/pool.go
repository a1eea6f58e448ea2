package llm

import (
	"cmp"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/agnivade/levenshtein"
	"github.com/goccy/go-yaml"
)

// A Pool holds a process's connections, limits and knowledge of servers, so
// that every run shares them. It is safe for concurrent use.
type Pool struct {
	connected atomic.Pointer[map[string]*provider] // by name and by alias
	tunings   map[string]Tuning
	prices    map[string]Price
	transport *http.Transport
	systems   systemCache
	log       *slog.Logger

	mu     sync.Mutex
	models map[string]*model
}

// NewPool checks the config and reads the environment. It contacts nobody. The
// logger may be nil.
func NewPool(config Config, getenv func(string) string, log *slog.Logger) (*Pool, error) {
	p := &Pool{
		tunings:   map[string]Tuning{},
		transport: newTransport(),
		log:       cmp.Or(log, slog.New(slog.DiscardHandler)),
		models:    map[string]*model{},
	}
	if err := p.addProviders(config.Providers, getenv); err != nil {
		return nil, err
	}
	if err := yaml.UnmarshalWithOptions(pricesYAML, &p.prices, yaml.Strict()); err != nil {
		return nil, fmt.Errorf("built-in prices: %w", err)
	}
	if err := addByModel(p, p.prices, config.Prices); err != nil {
		return nil, fmt.Errorf("prices.%w", err)
	}
	if err := addByModel(p, p.tunings, config.Models); err != nil {
		return nil, fmt.Errorf("models.%w", err)
	}
	return p, nil
}

func (p *Pool) addProviders(overrides map[string]Profile, getenv func(string) string) error {
	var table profileTable
	if err := yaml.UnmarshalWithOptions(profilesYAML, &table, yaml.Strict()); err != nil {
		return fmt.Errorf("built-in profiles: %w", err)
	}
	wanted, providers := map[string]Profile{}, map[string]*provider{}
	p.connected.Store(&providers)
	maps.Copy(wanted, overrides)
	for name, known := range table.Providers {
		wanted[name] = overrides[name].over(overrides[known.Alias])
		delete(wanted, known.Alias)
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		provider, err := newProvider(name, &table, wanted[name], getenv)
		if err != nil {
			return fmt.Errorf("providers.%s: %w", name, err)
		}
		providers[name] = provider
		providers[cmp.Or(provider.Alias, name)] = provider
	}
	return nil
}

// addByModel checks the user's entries and files them under their models' usual names.
func addByModel[T interface{ validate() error }](p *Pool, table, entries map[string]T) error {
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		provider, name, err := p.split(key)
		if err == nil {
			err = entries[key].validate()
		}
		if err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		table[provider.id(name)] = entries[key]
	}
	return nil
}

// Close drops idle connections. The pool stays usable.
func (p *Pool) Close() { p.transport.CloseIdleConnections() }

// ProviderInfo describes a provider without its secrets.
type ProviderInfo struct {
	Name       string `json:"name"`
	BaseURL    string `json:"base_url"`
	BaseURLEnv string `json:"base_url_env"`
	KeyEnv     string `json:"key_env"`
	KeySet     bool   `json:"key_set"`
	NeedsKey   bool   `json:"needs_key"`
	Local      bool   `json:"local"`
}

// Providers lists the built-in providers and the user's own, by name.
func (p *Pool) Providers() []ProviderInfo {
	var list []ProviderInfo
	for _, name := range p.providerNames() {
		v := (*p.connected.Load())[name]
		list = append(list, ProviderInfo{
			Name: name, BaseURL: v.address(), BaseURLEnv: v.urlEnv(),
			KeyEnv: v.KeyEnv, KeySet: v.hasKey, NeedsKey: v.needsKey, Local: isSet(v.Local),
		})
	}
	return list
}

func (p *Pool) providerNames() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(*p.connected.Load())), func(key string) bool {
		return (*p.connected.Load())[key].name != key
	})
}

func (p *Pool) provider(name string) (*provider, error) {
	if found, ok := (*p.connected.Load())[name]; ok {
		return found, nil
	}
	names := p.providerNames()
	if guess := nearest(name, names); guess != "" {
		return nil, fmt.Errorf("unknown provider %q; did you mean %q?", name, guess)
	}
	return nil, fmt.Errorf("unknown provider %q; use one of %s, or openai/NAME with OPENAI_BASE_URL for any compatible server",
		name, strings.Join(names, ", "))
}

// split reads "provider/name". The name may hold more slashes.
func (p *Pool) split(model string) (*provider, string, error) {
	prefix, name, slash := strings.Cut(model, "/")
	found, err := p.provider(prefix)
	switch {
	case err != nil && !slash:
		return nil, "", fmt.Errorf("model %q names no provider; write PROVIDER/NAME, such as ollama/%s or openai/%[2]s", model, cmp.Or(model, "NAME"))
	case err != nil:
		return nil, "", err
	case strings.TrimSpace(name) == "":
		return nil, "", fmt.Errorf("model %q has no name; write %s/NAME", model, prefix)
	}
	return found, name, nil
}

// model returns the one shared state of a model.
func (p *Pool) model(id string) (*model, error) {
	provider, name, err := p.split(id)
	if err != nil {
		return nil, err
	}
	if provider.broken != nil {
		return nil, provider.broken
	}
	id = provider.id(name)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.models[id] == nil || p.models[id].provider != provider {
		p.models[id] = newModel(p, provider, name)
	}
	return p.models[id], nil
}

// nearest returns the option that word is most likely a slip for, or "".
func nearest(word string, options []string) string {
	best, least := "", max(2, len(word)/4)+1
	for _, option := range options {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(option)); d < least {
			best, least = option, d
		}
	}
	return best
}
