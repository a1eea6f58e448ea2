package llm

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"
)

var nextAddress = regexp.MustCompile(`\s*,\s*(https?://)`)

// splitAddresses reads base URLs with commas between. A comma inside one stays.
func splitAddresses(list string) []string {
	return strings.Split(nextAddress.ReplaceAllString(list, "\n$1"), "\n")
}

// connectAll gives the provider the first of its addresses, and a copy of it each other.
func (p *provider) connectAll(list, key string) error {
	addresses := splitAddresses(list)
	blank := *p
	err := p.connect(addresses[0], key)
	for _, address := range addresses[1:] {
		other := new(blank)
		other.rates = newRates(p.Tuning, rates{})
		err, p.others = cmp.Or(err, other.connect(address, key)), append(p.others, other)
	}
	return err
}

// inOrderFor lists a model's servers as one caller tries them. Each server draws a
// score for the caller (rendezvous hashing), so the loss of one moves only its own callers.
func (m *model) inOrderFor(affinity string) []*model {
	if len(m.servers) == 1 {
		return m.servers
	}
	score := func(s *model) uint64 { return xxh3.HashStringSeed(affinity, s.seed) }
	return slices.SortedFunc(slices.Values(m.servers), func(a, b *model) int { return cmp.Compare(score(a), score(b)) })
}

// checkOtherServers asks each further server for its list of models, which costs nothing.
func (p *Pool) checkOtherServers(ctx context.Context, m *model) (findings []Finding) {
	for _, other := range m.provider.others {
		finding := Finding{Name: "reachable", OK: true, Detail: "answers at " + other.address()}
		_, err := other.dialect.installed(ctx, p.fetcher(other))
		if f, ok := errors.AsType[*fault](err); ok && f.unreachable {
			finding = unreachable(m, other.pause(m.name, f), nil)
		}
		findings = append(findings, finding)
	}
	return findings
}
