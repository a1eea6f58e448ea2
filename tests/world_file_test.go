package tests

import (
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
)

func TestAWorldSpellsSexAsAPopulationFileDoes(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(denizen.Spec{World: h.write("w.yaml", "name: w\npeople: [{sex: Female}, {sex: F}, {sex: female}]\n")})
	if people := h.table(run, "agents", 0); len(people.where("sex", "female")) != 3 {
		t.Errorf("got %v", people)
	}
}

func TestAnEndlessListOfScenariosIsRefused(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	list := "scenarios:\n" + strings.Repeat("- recession\n", 10_001)
	_, ofWorld := h.Describe(h.write("w.yaml", "name: w\n"+list))
	_, ofExperiment := h.ReadExperiment(h.write("e.yaml", "world: city\narms: [recession]\n"+list))
	for _, err := range []error{ofWorld, ofExperiment} {
		if err == nil || !strings.Contains(err.Error(), "at most 10000 scenarios") {
			t.Errorf("got %v", err)
		}
	}
}
