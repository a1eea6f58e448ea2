package llm

import (
	"cmp"
	_ "embed"
	"errors"
	"math"
	"regexp"
)

// PricesDated is the month of the newest source of the built-in prices.
const PricesDated = "2026-11"

//go:embed prices.yaml
var pricesYAML []byte

// A Price is in dollars per million tokens.
type Price struct {
	Input      float64 `json:"input"                 yaml:"input"`
	Cached     float64 `json:"cached,omitempty"      yaml:"cached,omitempty"`      // 0 means the same as Input
	CacheWrite float64 `json:"cache_write,omitempty" yaml:"cache_write,omitempty"` // 0 means the same as Input
	Output     float64 `json:"output"                yaml:"output"`
}

// Cost returns what the tokens cost, rounded up. It is computed in integers,
// so every processor agrees.
func (p Price) Cost(u Usage) NanoUSD {
	pico := func(tokens int, dollarsPerMillion float64) int64 {
		return int64(max(tokens, 0)) * int64(math.Round(dollarsPerMillion*1e6))
	}
	total := pico(u.Input-u.Cached-u.CacheWrite, p.Input) +
		pico(u.Cached, cmp.Or(p.Cached, p.Input)) +
		pico(u.CacheWrite, cmp.Or(p.CacheWrite, p.Input)) +
		pico(u.Output, p.Output)
	return NanoUSD((total + 999) / 1000)
}

// ceiling returns the most that so many tokens can cost, whatever the cache does.
func (p Price) ceiling(input, output int) NanoUSD {
	dearest := Price{Input: max(p.Input, p.Cached, p.CacheWrite), Output: p.Output}
	return dearest.Cost(Usage{Input: input, Output: output})
}

func (p Price) validate() error {
	for _, rate := range []float64{p.Input, p.Cached, p.CacheWrite, p.Output} {
		if !(rate >= 0 && rate <= 1e6) {
			return errors.New("a price is dollars per million tokens, from 0 to 1,000,000")
		}
	}
	return nil
}

var snapshotDate = regexp.MustCompile(`-20\d\d-?\d\d-?\d\d$`)

// Price returns a model's price, if it is known. A dated snapshot costs the
// same as its model, and a local model nothing unless the config says so.
func (p *Pool) Price(model string) (Price, bool) {
	provider, name, err := p.split(model)
	if err != nil {
		return Price{}, false
	}
	for _, name := range []string{name, snapshotDate.ReplaceAllString(name, "")} {
		if price, ok := p.prices[provider.id(name)]; ok {
			return price, true
		}
	}
	return Price{}, isSet(provider.Local)
}
