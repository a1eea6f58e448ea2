package tests

import (
	"context"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
)

func lastMetricsOf(h *harness, spec denizen.Spec) map[string]float64 {
	run, result := h.run(spec)
	all, err := run.Metrics(context.Background(), 0, result.Tick)
	h.ok(err)
	for _, m := range all {
		if m.World["money_total"] != all[0].World["money_total"] {
			h.t.Fatalf("money_total changed by tick %d", m.Tick)
		}
	}
	return all[len(all)-1].World
}

func TestPoliciesMoveWhatTheyShould(t *testing.T) {
	h := newHarness(t)
	const shortage = "housing-shortage:duration=3 years,housing_stock=-4%"
	for _, c := range []struct {
		ticks        int
		past, policy string
		up, down     []string
	}{
		{130, shortage, "rent-cap:max_increase=3%@10", []string{"market_rent"}, []string{"average_rent", "rent_burden", "rent_burdened_rate", "rental_homes"}},
		{26, "tax-reform", "transit-fare", []string{"transit_ridership", "commute_minutes"}, []string{"fare_revenue", "city_balance"}},
		{26, "tax-reform", "transit-fare:fare=4", []string{"fare_revenue"}, []string{"transit_ridership"}},
		{52, "tax-reform", "recession:demand=-40%,duration=1 year,unemployment_benefit=0%", []string{"eviction_rate", "displacement_rate", "unhoused_rate"}, []string{"city_revenue"}},
	} {
		without := lastMetricsOf(h, denizen.Spec{Agents: 2500, Ticks: c.ticks, Scenarios: []string{c.past}})
		with := lastMetricsOf(h, denizen.Spec{Agents: 2500, Ticks: c.ticks, Scenarios: []string{c.past, c.policy}})
		for sign, metrics := range map[float64][]string{1: c.up, -1: c.down} {
			for _, metric := range metrics {
				if sign*(with[metric]-without[metric]) <= 0 {
					t.Errorf("%s took %s from %v to %v", c.policy, metric, without[metric], with[metric])
				}
			}
		}
	}
}

func TestNoSittingTenantPaysMoreThanTheCap(t *testing.T) {
	h := newHarness(t)
	run, _ := h.run(denizen.Spec{Agents: 1000, Ticks: 53, Scenarios: []string{"housing-shortage", "rent-cap"}, Settings: map[string]string{"economy.inflation": "0"}})
	before, held := h.table(run, "agents", 0), 0
	for i, p := range h.table(run, "agents", 53) {
		if was := before[i]; p["tenure"] == "renter" && p["east_m"] == was["east_m"] {
			limit := 1.03 * cellOf(was, "rent")
			if rent := cellOf(p, "rent"); rent > limit {
				t.Errorf("%s's rent went from %s to %s", p["name"], was["rent"], p["rent"])
			} else if rent > limit-1 {
				held++
			}
		}
	}
	if held < 100 {
		t.Errorf("the cap held only %d rents", held)
	}
}

func TestAGivenWayToWorkLastsUntilSomethingChanges(t *testing.T) {
	h := newHarness(t)
	people := "profession,income,commute\n" + strings.Repeat("nurse,4000,transit\n", 300)
	spec := denizen.Spec{Population: h.write("riders.csv", people), Ticks: 20}
	steady := lastMetricsOf(h, spec)["transit_share"]
	spec.Scenarios = []string{"transit-fare:fare=8"}
	if dear := lastMetricsOf(h, spec)["transit_share"]; steady < 0.9 || dear > 0.6 {
		t.Errorf("%.2f still ride at the old fare, and %.2f at four times it", steady, dear)
	}
}

func TestElasticitiesHaveThePublishedSigns(t *testing.T) {
	if testing.Short() {
		t.Skip("it lives several years")
	}
	h := newHarness(t)
	all, err := h.Elasticities(context.Background(), denizen.Spec{World: "city", Seed: 1, Agents: 3000}, 1)
	h.ok(err)
	for _, e := range all {
		if ratio := e.Implied / e.Published; !(ratio > 0.1 && ratio < 4) {
			t.Errorf("%s is %.3f, and %v is published", e.Name, e.Implied, e.Published)
		}
	}
}
