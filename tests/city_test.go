package tests

import (
	"compress/gzip"
	"encoding/csv"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

func averageOf(values []float64) (mean float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	return mean
}

func booksBalance(h *harness, run *denizen.Run) {
	h.t.Helper()
	if totals := slices.Compact(h.series(run, "money_total")); len(totals) != 1 {
		h.t.Errorf("money_total of %s goes %v", run.Name(), totals)
	}
}

func TestThePresetHasItsCast(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(denizen.Spec{})
	people := h.table(run, "agents", 0)
	if zones, ties := len(h.table(run, "zones", 0)), len(h.table(run, "relationships", 0)); len(people) != 16 || zones != 6 || ties != 12 {
		t.Errorf("%d people, %d zones and %d ties", len(people), zones, ties)
	}
	for _, want := range []struct{ profession, age, income, high, low string }{
		{"barista", "28", "2200", "neuroticism agreeableness", ""},
		{"factory worker", "45", "3800", "conscientiousness", "openness"},
		{"student", "22", "1200", "openness neuroticism", ""},
		{"gig worker", "31", "2800", "neuroticism", "conscientiousness"},
		{"retiree", "62", "4500", "agreeableness", "openness"},
	} {
		found := people.where("profession", want.profession).where("age", want.age).where("income", want.income)
		if len(found) != 1 ||
			slices.ContainsFunc(strings.Fields(want.high), func(trait string) bool { return found[0].number(trait) < 0.65 }) ||
			want.low != "" && found[0].number(want.low) > 0.35 {
			t.Errorf("wanted %v, and found %v", want, found)
		}
	}
}

func TestAnExportOfAgentsComesBackAsAPopulation(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	first, _ := h.run(denizen.Spec{Agents: 300, Ticks: 15, Scenarios: []string{"recession"}})
	var exported strings.Builder
	h.ok(first.Export(t.Context(), &exported, "agents", denizen.Latest, "csv"))
	second := h.start(denizen.Spec{Population: h.write("people.csv", exported.String()), Seed: 5})
	was, is := h.table(first, "agents", denizen.Latest), h.table(second, "agents", 0)
	if len(is) != len(was) {
		t.Fatalf("%d people came back", len(is))
	}
	for _, column := range second.Rules().Attributes() {
		for i := range was {
			if column.Input != sim.Derived && is[i][column.Name] != was[i][column.Name] {
				t.Fatalf("%s comes back as %q for %v", column.Name, is[i][column.Name], was[i])
			}
		}
	}
}

func TestUnemploymentIsSteadyAtScale(t *testing.T) {
	t.Parallel()
	testenv.Large(t)
	for seed := range int64(2) {
		h := newHarness(t)
		run, _ := h.run(denizen.Spec{Agents: 10_000, Ticks: 200, Seed: seed})
		if rates := h.series(run, "unemployment_rate"); slices.Min(rates) < 0.03 || slices.Max(rates) > 0.08 {
			t.Errorf("seed %d: unemployment runs from %.3f to %.3f", seed, slices.Min(rates), slices.Max(rates))
		}
		booksBalance(h, run)
	}
}

func TestMoodStartsWhereItRests(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, _ := h.run(denizen.Spec{Agents: 2000, Ticks: 12})
	if moods := h.series(run, "sentiment"); math.Abs(averageOf(moods[8:])-moods[0]) > 0.006 {
		t.Errorf("with nothing happening, the mean mood drifts: %.3f", moods)
	}
}

func TestARecessionCostsJobsAndEndsAtScale(t *testing.T) {
	t.Parallel()
	testenv.Large(t)
	h := newHarness(t)
	run, _ := h.run(denizen.Spec{Agents: 10_000, Ticks: 120, Scenarios: []string{"recession@21"}})
	rates := h.series(run, "unemployment_rate")
	if before, peak, after := averageOf(rates[:21]), slices.Max(rates), averageOf(rates[100:]); peak < before+0.02 || math.Abs(after-before) > 0.01 {
		t.Errorf("unemployment goes from %.3f to %.3f and then %.3f", before, peak, after)
	}
}

func TestEachScenarioMovesWhatItShouldAtScale(t *testing.T) {
	t.Parallel()
	testenv.Large(t)
	// The least change, as a share of what the metric is without the scenario.
	moves := map[string]map[string]float64{
		"recession":        {"unemployment_rate": +0.3, "gdp": -0.03, "sentiment": -0.02},
		"tax-reform":       {"disposable_income": +0.01, "gini": -0.001},
		"natural-disaster": {"gdp": -0.03, "housing_occupancy": +0.01, "distress_rate": +0.05},
		"housing-shortage": {"housing_occupancy": +0.03, "market_rent": +0.01},
		"health-crisis":    {"average_income": -0.03, "gdp": -0.03, "distress_rate": +0.05},
		"automation-wave":  {"unemployment_rate": +0.2, "belief_automation": -0.01},
		"basic-income":     {"gini": -0.1, "distress_rate": -0.1, "average_income": +0.05},
	}
	h := newHarness(t)
	calm, without := h.run(denizen.Spec{Agents: 4000, Ticks: 12})
	for _, scenario := range slices.Sorted(maps.Keys(moves)) {
		run, with := h.fork(calm, denizen.Fork{Scenarios: []string{scenario}})
		for metric, least := range moves[scenario] {
			if change := (with.Metrics[metric] - without.Metrics[metric]) / math.Abs(without.Metrics[metric]); !(change/least >= 1) {
				t.Errorf("%s moves %s by %+.3f of itself, not %+.3f or more", scenario, metric, change, least)
			}
		}
		booksBalance(h, run)
	}
}

func TestADescriptionAloneIsToldAndMovesNoBooks(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	rumour := h.write("rumour.yaml", "description: A whale is stranded on the beach.\nscope: {zones: [Downtown]}")
	mayaReplies(h, func(int) string { return scriptedDecision("", "An ordinary week.", 1) })
	spec := quietCity(2, 1)
	_, without := h.run(spec)
	spec.Scenarios = []string{rumour}
	_, with := h.run(spec)
	for _, call := range h.calls()[2:] {
		if strings.Contains(call.Prompt, "whale") != call.isMayas() {
			t.Errorf("only Maya lives Downtown, but:\n%s", call.Prompt)
		}
	}
	for _, metric := range []string{"gdp", "average_income", "city_budget"} {
		if with.Metrics[metric] != without.Metrics[metric] {
			t.Errorf("words moved %s from %v to %v", metric, without.Metrics[metric], with.Metrics[metric])
		}
	}
}

func TestNobodyMakesOrLosesMoney(t *testing.T) {
	t.Parallel()
	h := newHarness(t) // its nonsense tries every action, with wild amounts
	run := h.start(withModel(denizen.Spec{Agents: 24, Ticks: 10, Scenarios: []string{"basic-income@2", "natural-disaster@3"}}))
	h.advance(run, denizen.Advance{Ticks: 4, KeepPlan: true})
	h.intervene(run, "grant", "agent=Maya", "dollars=5000")
	h.intervene(run, "add_agent", "name=Ada Byrne", "savings=90000", "debt=1234.56")
	h.intervene(run, "stop_agent", "agent=3")
	if result := h.finish(run); result.Agents != 25 || result.Actions["executed"] < 50 {
		t.Errorf("%d people did %v", result.Agents, result.Actions)
	}
	booksBalance(h, run)
}

func TestTheLengthOfATickBarelyMattersAtScale(t *testing.T) {
	t.Parallel()
	testenv.Large(t)
	h := newHarness(t)
	after := func(tick string, ticks, agents int) map[string]float64 {
		world := h.write("world.yaml", "extends: city\ntick: "+tick)
		run, result := h.run(denizen.Spec{World: world, Agents: agents, Ticks: ticks, Scenarios: []string{"recession:demand=-40%"}, Settings: map[string]string{"dialogue.pairs": "0"}})
		booksBalance(h, run)
		people := h.table(run, "agents", denizen.Latest)
		for _, person := range people {
			result.Metrics["savings"] += person.number("savings")
		}
		return result.Metrics
	}
	for _, c := range []struct {
		tick                 string
		ticks, weeks, agents int
	}{{"1 day", 84, 12, 3000}, {"15 minutes", 1344, 2, 1000}} {
		weekly, finer := after("1 week", c.weeks, c.agents), after(c.tick, c.ticks, c.agents)
		for metric, within := range map[string]float64{"unemployment_rate": 0.2, "gdp": 0.03, "average_income": 0.03, "average_rent": 0.02, "savings": 0.02} {
			if math.Abs(finer[metric]/weekly[metric]-1) > within {
				t.Errorf("after %d weeks %s is %.4g by the week, and %.4g by ticks of %s", c.weeks, metric, weekly[metric], finer[metric], c.tick)
			}
		}
	}
}

func TestPeopleAreDrawnFromPUMSByWeightAtScale(t *testing.T) {
	t.Parallel()
	testenv.Large(t)
	h, path := newHarness(t), testenv.Data(t, "census/acs2011_pums_us_person_a.csv.gz")
	file, err := os.Open(path)
	h.ok(err)
	defer func() { h.ok(file.Close()) }()
	unzipped, err := gzip.NewReader(file)
	h.ok(err)
	records, err := csv.NewReader(unzipped).ReadAll()
	h.ok(err)
	var weights, wantAge, wantWomen float64
	for _, record := range records[1:] {
		field := func(name string) float64 {
			n, _ := strconv.Atoi(record[slices.Index(records[0], name)])
			return float64(n)
		}
		if weight := field("PWGTP"); field("AGEP") >= 18 {
			weights, wantAge, wantWomen = weights+weight, wantAge+weight*field("AGEP"), wantWomen+weight*(field("SEX")-1)
		}
	}

	people := h.table(h.start(denizen.Spec{Population: path, Agents: 20_000, Seed: 3}), "agents", 0)
	var ages []float64
	for _, person := range people {
		ages = append(ages, person.number("age"))
	}
	age, women := averageOf(ages), float64(len(people.where("sex", "female")))/float64(len(people))
	figures := fmt.Sprintf("%d people aged %.2f, %.4f women; the file's adults are aged %.2f, %.4f women", len(people), age, women, wantAge/weights, wantWomen/weights)
	if t.Log(figures); len(people) != 20_000 || slices.Min(ages) < 18 || !(math.Abs(age-wantAge/weights) <= 0.5) || math.Abs(women-wantWomen/weights) > 0.01 {
		t.Fail()
	}
}
