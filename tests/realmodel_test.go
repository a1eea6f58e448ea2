package tests

import (
	"os"
	"slices"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

// realHarness reaches the test model, and returns its name.
func realHarness(t *testing.T) (*harness, []string) {
	model := testenv.Model(t)
	return newHarness(t, harnessSetup{Env: map[string]string{"OLLAMA_BASE_URL": os.Getenv("OLLAMA_BASE_URL")}}), []string{model}
}

func TestACityOfCensusRecordsOnARealModel(t *testing.T) {
	h, model := realHarness(t)
	run, result := h.run(denizen.Spec{
		Population: testenv.Data(t, "census/acs2011_pums_us_person_a.csv.gz"), Agents: 2, Ticks: 2, Seed: 1,
		Scenarios: []string{"recession@1"}, Settings: map[string]string{"dialogue.pairs": "0"}, Options: denizen.Options{Models: model},
	})
	if result.Decisions["model"] != 4 {
		t.Errorf("the decisions are %v", result.Decisions)
	}
	if replayed := h.replays(run); replayed.StateHash != result.StateHash {
		t.Errorf("it replayed to %s, not %s", replayed.StateHash, result.StateHash)
	}
	answer, err := run.Interview(t.Context(), denizen.Question{Agent: "1", Text: "What has happened lately?", Tick: denizen.Latest})
	h.ok(err)
	own := h.table(run, "memories", denizen.Latest).where("agent", "1")
	foreign := func(m sim.Recalled) bool { return len(own.where("text", m.Text)) == 0 }
	if answer.Text == "" || len(answer.Memories) == 0 || slices.ContainsFunc(answer.Memories, foreign) {
		t.Errorf("the answer is %+v", answer)
	}
}
