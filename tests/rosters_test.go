package tests

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
)

const threeTiers = `
rosters:
  mixed:
    default: openai/plain
    light: [openai/small]
    heavy: openai/large
`

func TestEachWayOfAssigningAModel(t *testing.T) {
	t.Parallel()
	const cast = `
agents: 40
roles: [{name: villager}, {name: mayor}]
people:
  - {name: Ada, mind: heavy}
  - {name: Bo, role: mayor}
  - {name: Cy, power: 7}
  - {name: Di, power: 6}
`
	for name, c := range map[string]struct {
		world        string
		small, large int
		first        []string // the models of Ada, Bo, Cy and Di
	}{
		"by agent":       {"", 0, 1, []string{"large", "plain", "plain", "plain"}},
		"by role":        {"minds: [{mind: light, role: mayor}]", 1, 1, []string{"large", "small", "plain", "plain"}},
		"by power":       {"minds: [{mind: heavy, power: 7}, {mind: light}]", 38, 2, []string{"large", "small", "large", "small"}},
		"by job":         {"jobs: {decide: light}", 40, 0, []string{"small", "small", "small", "small"}},
		"a missing tier": {"minds: [{mind: enormous}]", 0, 1, []string{"large", "plain", "plain", "plain"}},
		"a share of 0":   {"minds: [{mind: light, share: 0}]", 0, 1, nil},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHarness(t, harnessSetup{UserConfig: threeTiers})
			spec := h.village(1, cast+c.world)
			spec.Roster = "mixed"
			run, _ := h.run(spec)
			calls := h.logOf(run, "calls")
			if got := h.meter.Stats().ByModel; got["small"] != c.small || got["large"] != c.large || got["plain"] != 40-c.small-c.large {
				t.Errorf("the models answered %v", got)
			}
			for agent, want := range c.first {
				if got := calls.where("agent", string(rune('0'+agent))).valuesOf("model"); !slices.Equal(got, []string{"openai/" + want}) {
					t.Errorf("agent %d was answered by %v, want %s", agent, got, want)
				}
			}
		})
	}
}

func TestSharesOfThePopulationKeepTheirModels(t *testing.T) {
	t.Parallel()
	h := newHarness(t, harnessSetup{UserConfig: threeTiers})
	spec := h.village(2, "agents: 200\nminds: [{mind: heavy, share: 10%}, {mind: light, share: 0.25}, {mind: rules}]")
	spec.Roster = "mixed"
	run, result := h.run(spec)
	for model, want := range map[string]int{"openai/large": 20, "openai/small": 50, "openai/plain": 0} {
		calls := h.logOf(run, "calls").where("model", model)
		first, second := calls.where("tick", "1").valuesOf("agent"), calls.where("tick", "2").valuesOf("agent")
		slices.Sort(first)
		if slices.Sort(second); !slices.Equal(first, second) || len(first) < want-2 || len(first) > want+2 {
			t.Errorf("%s spoke for %v and then %v, want the same %d", model, first, second, want)
		}
	}
	if result.Decisions["rules"]+result.Decisions["model"] != 400 {
		t.Errorf("decisions: %v", result.Decisions)
	}
}

func TestJobsHaveTiersOfTheirOwn(t *testing.T) {
	t.Parallel()
	h := newHarness(t, harnessSetup{UserConfig: threeTiers})
	spec := h.village(3, "agents: 12\njobs: {judge: heavy, reflect: light}\nrules: [{rule: Be kind.}]", "memory.reflect_every=2", "dialogue.pairs=2")
	spec.Roster = "mixed"
	run, _ := h.run(spec)
	for purpose, want := range map[string]string{"decide": "plain", "talk": "plain", "judge": "large", "reflect": "small"} {
		if got := slices.Compact(h.logOf(run, "calls").where("purpose", purpose).valuesOf("model")); !slices.Equal(got, []string{"openai/" + want}) {
			t.Errorf("%s went to %v, want %s", purpose, got, want)
		}
	}
}

func TestBadRostersAndConfigsSayWhatToMend(t *testing.T) {
	t.Parallel()
	h := newHarness(t, harnessSetup{UserConfig: threeTiers})
	for want, options := range map[string]denizen.Options{
		"mixed":              {Roster: "mixd"},
		"need a default":     {Tiers: map[string][]string{"light": {fakeName}}},
		"means rule minds":   {Models: []string{fakeName}, Tiers: map[string][]string{"rules": {fakeName}}},
		"cannot be negative": {MaxCalls: new(-1)},
	} {
		if _, err := h.Start(t.Context(), denizen.Spec{World: "city", Options: options}); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want bad input with %q", err, want)
		}
	}
	_, err := denizen.Open(denizen.Config{ConfigFile: h.write("typo.yaml", "prices:\n  openai/x: {inptu: 1}\n")})
	if !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), "typo.yaml:2") || !strings.Contains(err.Error(), "input") {
		t.Errorf("a misspelt key gave %v", err)
	}
}

func TestTheDoctorChecksEveryModelOfTheRosters(t *testing.T) {
	t.Parallel()
	shut := newOutlet(t, 401)
	h := newHarness(t, harnessSetup{UserConfig: shut.config() + "rosters:\n  a: {default: [openai/meter, outlet/m]}\n  b: {default: openai/meter}"})
	models, err := h.Models(denizen.Options{})
	if h.ok(err); !slices.Equal(models, []string{fakeName, "outlet/m"}) {
		t.Fatalf("models: %v", models)
	}
	well, err := h.Check(t.Context(), fakeName)
	if h.ok(err); !well.OK || well.SecondsPerCall <= 0 || len(well.Findings) < 3 {
		t.Errorf("a sound model: %+v", well)
	}
	ill, err := h.Check(t.Context(), "outlet/m")
	if h.ok(err); ill.OK || !strings.Contains(ill.Findings[0].Detail, "the outlet is shut") || !strings.Contains(ill.Findings[0].Fix, "OUTLET_API_KEY") {
		t.Errorf("a bad key: %+v", ill)
	}
	if installed, err := h.Installed(t.Context(), "openai"); err != nil || !slices.Equal(installed, []string{"meter"}) {
		t.Errorf("installed: %v, %v", installed, err)
	}
	if _, err := h.Check(t.Context(), "opnai/x"); !errors.Is(err, denizen.ErrInput) {
		t.Errorf("an unknown provider gave %v", err)
	}
}
