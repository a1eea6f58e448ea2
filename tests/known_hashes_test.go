package tests

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/world"
)

var updateHashes = flag.Bool("update-hashes", false, "rewrite testdata/known-hashes.txt")

// The hashes are the same on every processor. The fake model's replies follow
// from its prompts, so the second changes with any word of them.
func TestKnownHashesGuardTheRulesVersion(t *testing.T) {
	t.Parallel()
	const path = "testdata/known-hashes.txt"
	h := newHarness(t)
	_, rules := h.run(denizen.Spec{Agents: 300, Ticks: 30, Seed: 1, Scenarios: []string{"recession@2", "natural-disaster@10", "basic-income@20"}})
	_, model := h.run(withModel(denizen.Spec{Agents: 6, Ticks: 21, Seed: 1, Scenarios: []string{"recession@2"}}))
	got := fmt.Sprintf("rules version %d\nrule minds %s\nmodel minds %s\n", world.RulesVersion, rules.StateHash, model.StateHash)
	if *updateHashes {
		h.ok(os.WriteFile(path, []byte(got), 0o600))
	}
	known, err := os.ReadFile(path)
	if h.ok(err); got != string(known) {
		t.Errorf("equal inputs now give another run:\n%swas:\n%sIf that is meant, raise world.RulesVersion (once between releases) and run:\n\tgo test ./tests -run KnownHashes -update-hashes", got, known)
	}
}
