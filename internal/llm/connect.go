package llm

import (
	"errors"
	"maps"
)

// Connect gives a provider an address or a key, in memory; with neither it is
// as the config and the environment have it. An address gets only the key that
// comes with it, so no key can be led to a new place. Chains already made keep
// the provider that they had.
func (p *Pool) Connect(name, address, key string) error {
	old, err := p.provider(name)
	if err != nil {
		return err
	}
	if len(splitAddresses(address)) > 1 {
		return errors.New("give one address here; several servers are listed in " + old.urlEnv() + " or the config file")
	}
	if address == old.address() {
		if address = ""; key == "" {
			return nil
		}
	}
	next := old.unconnected
	if address != "" || key != "" {
		if address == "" {
			address = old.given
		}
		env := map[string]string{old.urlEnv(): address, old.KeyEnv: key}
		if next, err = old.remake(func(name string) string { return env[name] }); err != nil {
			return err
		} else if next.broken != nil {
			return next.broken
		}
		next.unconnected = old.unconnected
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	providers := maps.Clone(*p.connected.Load())
	for alias, known := range providers {
		if known.name == old.name {
			providers[alias] = next
		}
	}
	p.connected.Store(&providers)
	return nil
}
