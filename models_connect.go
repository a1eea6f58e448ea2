package denizen

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// LocalServer is a model server on this machine that answered.
type LocalServer struct {
	Provider string   `json:"provider"`
	BaseURL  string   `json:"base_url"`
	Models   []string `json:"models" doc:"each as PROVIDER/NAME"`
}

// Size is a population that suits a model's speed.
type Size struct {
	Agents         int     `json:"agents"`
	SecondsPerTick float64 `json:"seconds_per_tick" doc:"a rough guess, from two short calls"`
}

// Connect gives a provider an address, a key or both, in memory only. A new
// address gets no key but the one given here. A run takes it up when next advanced.
func (w *Workspace) Connect(provider, baseURL, key string) error {
	if baseURL, key = strings.TrimSpace(baseURL), strings.TrimSpace(key); baseURL == "" && key == "" {
		return nil
	}
	return badInput(w.pool.Connect(provider, baseURL, key))
}

// Disconnect forgets what Connect was given.
func (w *Workspace) Disconnect(provider string) error {
	return badInput(w.pool.Connect(provider, "", ""))
}

// LocalServers asks each local provider, at its configured address, which models it has.
func (w *Workspace) LocalServers(ctx context.Context) []LocalServer {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	local := slices.DeleteFunc(w.Providers(), func(p Provider) bool { return !p.Local })
	servers := make([]LocalServer, len(local))
	var wg sync.WaitGroup
	for i, p := range local {
		wg.Go(func() {
			if names, err := w.Installed(ctx, p.Name); err == nil {
				servers[i] = LocalServer{p.Name, p.BaseURL, sim.Names(names, func(name string) string { return p.Name + "/" + name })}
			}
		})
	}
	wg.Wait()
	return slices.DeleteFunc(servers, func(s LocalServer) bool { return s.Provider == "" })
}

// Suggest gives the population whose tick a checked model should finish in about a minute.
func (w *Workspace) Suggest(c Checkup) Size {
	const tickSeconds, replyTokens, callsEach, fewest, most = 60, 200, 1.3, 4, 200
	seconds := c.SecondsPerCall
	if c.TokensPerSecond > 0 {
		seconds += replyTokens / c.TokensPerSecond
	}
	// A local server shares one processor between its calls.
	local := slices.ContainsFunc(w.Providers(), func(p Provider) bool { return p.Local && strings.HasPrefix(c.Model, p.Name+"/") })
	if chain, err := w.pool.Chain([]string{c.Model}); err == nil && !local {
		seconds /= float64(chain.Concurrency())
	}
	seconds = max(seconds*callsEach, 0.001)
	agents := sim.Clamp(int(tickSeconds/seconds), fewest, most)
	return Size{agents, seconds * float64(agents)}
}
