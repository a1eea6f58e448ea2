package tests

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
)

func TestAnExperimentFileCombinesAndSweeps(t *testing.T) {
	h := newHarness(t)
	h.write("raise.yaml", "levers: {wages: 10%}\n")
	spec, err := h.ReadExperiment(h.write("taxes.yaml", "\ufeff"+strings.ReplaceAll(`name: taxes
world: city
agents: 40
ticks: 4
at: 1
replicates: 3
arms:
  - recession:demand=+5%+raise.yaml
  - name: grant
    scenarios: basic-income:income_tax=22%,duration=9
    sweep: {basic_income: [100, 300]}
  - settings: {income_tax: 30%}
`, "\n", "\r\n")))
	h.ok(err)
	_, c := h.compare(spec)
	if want := []string{"recession:demand=+5%+raise.yaml", "grant basic_income=100", "grant basic_income=300", "income_tax=30%"}; c.Name != "taxes" || c.At != 1 || !slices.Equal(c.ArmNames, want) {
		t.Fatalf("got %+v", c.ExperimentInfo)
	}
	if both := c.Arms[1].Scenarios; len(both) != 2 || both[1].Levers["wages"] != "10%" {
		t.Errorf("the first arm has %+v", both)
	}
	for arm, grant := range map[string]float64{c.ArmNames[1]: 100, c.ArmNames[2]: 300} {
		if e := effectOf(t, c, arm, "average_income"); e.Effect < 0.8*grant || e.Effect > 1.2*grant {
			t.Errorf("%s raised incomes by %v", arm, e.Effect)
		}
	}
	if e := effectOf(t, c, "income_tax=30%", "disposable_income"); e.Effect >= 0 {
		t.Errorf("a higher tax gave %+v", e)
	}
}

func TestFaultsInAnExperimentFileHaveAPlaceAndAFix(t *testing.T) {
	for text, want := range map[string]string{
		"world: city\nreplicats: 3\narms: [recession]":                         `e.yaml:2:1: unknown key "replicats"; did you mean "replicates"?`,
		"world: citty\narms: [recession]":                                      `e.yaml:1:1: unknown world "citty"; did you mean "city"?`,
		"world: city\narms:\n  - recession\n  - tax-refrom":                    `e.yaml:4:5: unknown scenario "tax-refrom"; did you mean "tax-reform"?`,
		"world: city\narms:\n  - recession\n  - recession":                     `e.yaml:4:5: there is already an arm named "recession"`,
		"world: city\narms:\n  - name: a\n    sweep: {income_tax: [5, 500]}":   `e.yaml:4:5: income_tax: 500 is outside 0 to 100`,
		"world: city\narms:\n  - name: a\n    settings: {incme_tax: 5}":        `e.yaml:4:5: unknown setting "incme_tax"; did you mean "income_tax"?`,
		"world: city\narms:\n  - name: a":                                      `e.yaml:3:5: it changes nothing`,
		"world: city\nticks: 3\narms: [recession@9]":                           `starts at tick 9, but the last is 3; start it sooner`,
		"world: city\nsettings:\n  economy.chrun: 1\narms: [recession]":        `e.yaml:3:3: unknown setting "economy.chrun"`,
		"world: city\nreplicates: 1\narms: [recession]":                        `e.yaml:2:1: 1 is outside 2 to 10000`,
		"world: city\nmodel: openai/x\narms: [recession]":                      `e.yaml:2:1: a file cannot name a model; give it with --model`,
		"world: city\npopulation: ../people.csv\narms: [recession]":            `e.yaml:2:1: ../people.csv is outside the experiment's folder`,
		"world: city\narms: [\"recession:duration=1.5 years\", ../other.yaml]": `../other.yaml is outside the experiment's folder`,
		"world: city": `"arms" is missing`,
	} {
		h := newHarness(t)
		spec, err := h.ReadExperiment(h.write("e.yaml", text))
		if err == nil {
			_, err = h.StartExperiment(t.Context(), spec)
		}
		if stored, _ := h.Experiments(t.Context()); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), want) || len(stored) > 0 {
			t.Errorf("%s\ngave: %v\nwant: %s", text, err, want)
		}
	}
}
