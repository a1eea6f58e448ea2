package denizen_test

import (
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
)

func TestConcurrencyAndReplyOrderChangeNothing(t *testing.T) {
	t.Parallel()
	hash := func(concurrency int, meter modelmeter.Options) string {
		spec := withModel(denizen.Spec{Agents: 70, Ticks: 3, Seed: 7, Scenarios: []string{"recession@2"}})
		spec.Concurrency = concurrency
		_, result := newHarness(t, harnessSetup{Meter: meter}).run(spec)
		if result.Decisions["model"] != 3*70 {
			t.Errorf("decisions at concurrency %d: %v", concurrency, result.Decisions)
		}
		return result.StateHash
	}
	if one, many := hash(1, modelmeter.Options{}), hash(64, modelmeter.Options{Latency: 2 * time.Millisecond, Sigma: 1}); one != many {
		t.Errorf("one at a time gives %s, and 64 give %s", one, many)
	}
}
