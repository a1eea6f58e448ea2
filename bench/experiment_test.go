package bench

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

// planted measures unemployment with a known fault: a lever is each worker's
// chance, in each tick, of being counted as jobless once more. So its true effect
// on the measure is exactly the lever, whatever else goes on in the city.
var planted = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	chance := s.Setting(sim.SettingSpec{Key: "planted", Unit: sim.Share, Default: "0"})
	rate, purpose := s.Metric(sim.Metric{Name: "planted_rate", Unit: sim.Share}), sim.NewPurpose("planted")
	return sim.Hooks{Measure: func(v sim.View, m *sim.Metrics) {
		workers, extra, employment := 0.0, 0.0, v.TextReader("employment")
		for a := range v.Living() {
			if r, e := v.Rand(a, purpose), employment(a); e == "employed" || e == "unemployed" {
				if workers++; r.Chance(chance.Ratio(v)) {
					extra++
				}
			}
		}
		m.Set(rate, sim.Nowhere, m.World["unemployment_rate"]+extra/workers)
	}}
})

// compareOnce runs an experiment on the city in a store of its own, and gives its effects by arm and metric.
func compareOnce(b *testing.B, config denizen.Config, spec denizen.ExperimentSpec) map[[2]string]denizen.Effect {
	b.Helper()
	folder := b.TempDir()
	defer os.RemoveAll(folder)
	config.DB, config.ConfigFile = filepath.Join(folder, "denizen.db"), os.DevNull
	w, err := denizen.Open(config)
	check(b, err)
	defer w.Close()
	spec.World, spec.Embedder, spec.MaxCalls = "city", "lexical", new(0)
	e, err := w.StartExperiment(b.Context(), spec)
	check(b, err)
	c, err := e.Advance(b.Context(), denizen.Advance{})
	if err != nil || c.Status != denizen.Done {
		b.Fatal(c.Reason, err)
	}
	effects := map[[2]string]denizen.Effect{}
	for _, effect := range c.Effects {
		effects[[2]string{effect.Arm, effect.Metric}] = effect
	}
	return effects
}

// BenchmarkIntervalsCover runs 200 seeded comparisons. A recession's true effect
// is not known, so it is taken from 2,000 replicates of another seed.
func BenchmarkIntervalsCover(b *testing.B) {
	const comparisons, plantedEffect = 200, 0.02
	config := denizen.Config{Systems: []sim.System{planted}}
	spec := denizen.ExperimentSpec{Spec: denizen.Spec{Agents: 200, Ticks: 12}, Replicates: 2000, Arms: []denizen.Arm{denizen.ParseArm("recession")}}
	recession := compareOnce(b, config, spec)[[2]string{"recession", "unemployment_rate"}].Effect
	spec.Replicates, spec.Arms = 10, append(spec.Arms, denizen.Arm{Name: "planted", Settings: map[string]string{"planted": "0.02"}})
	var falseAlarms, falseFindings, coversPlanted, coversRecession float64
	share := func(happened bool) float64 { return map[bool]float64{true: 100.0 / comparisons}[happened] }
	covers := func(e denizen.Effect, truth float64) bool { return e.Low <= truth && truth <= e.High }
	for spec.Seed = 1; spec.Seed <= comparisons; spec.Seed++ {
		effects, found := compareOnce(b, config, spec), false
		for _, e := range effects {
			found = found || e.Arm == denizen.Placebo && e.Finding
		}
		falseFindings += share(found)
		falseAlarms += share(!covers(effects[[2]string{denizen.Placebo, "unemployment_rate"}], 0))
		coversPlanted += share(covers(effects[[2]string{"planted", "planted_rate"}], plantedEffect))
		coversRecession += share(covers(effects[[2]string{"recession", "unemployment_rate"}], recession))
	}
	b.ReportMetric(falseAlarms, "%placebo-excludes-0")
	b.ReportMetric(falseFindings, "%placebo-has-a-finding")
	b.ReportMetric(coversPlanted, "%covers-planted")
	b.ReportMetric(coversRecession, "%covers-recession")
	if falseAlarms < 2 || falseAlarms > 9 || coversPlanted < 91 || coversPlanted > 99 {
		b.Errorf("the placebo excluded zero %.1f%% of the time, and the planted effect was covered %.1f%%", falseAlarms, coversPlanted)
	}
}

// BenchmarkPairingGain reports, for tax-reform, how many times more replicates it
// would take for the same width: with independent runs, and with forks of one
// past that draw afresh, as the placebo does.
func BenchmarkPairingGain(b *testing.B) {
	report := func(b *testing.B, config denizen.Config, spec denizen.Spec, replicates int) map[[2]string]denizen.Effect {
		spec.Seed = 1
		effects := compareOnce(b, config, denizen.ExperimentSpec{Spec: spec, Replicates: replicates, Arms: []denizen.Arm{denizen.ParseArm("tax-reform")}})
		for _, metric := range []string{"unemployment_rate", "disposable_income", "gdp", "sentiment"} {
			e, placebo := effects[[2]string{"tax-reform", metric}], effects[[2]string{denizen.Placebo, metric}]
			wider := (placebo.High - placebo.Low) / (e.High - e.Low)
			b.Logf("%s: %.1f× independent runs, %.1f× forks with fresh draws", metric, e.PairingGain, wider*wider)
		}
		return effects
	}
	b.Run("rules", func(b *testing.B) {
		for key, e := range report(b, denizen.Config{}, denizen.Spec{Agents: 1000}, 40) {
			if key[0] != denizen.Placebo && e.PairingGain > 0 && e.PairingGain < 2 {
				b.Logf("under 2×: %s, %.1f×", e.Metric, e.PairingGain)
				if e.Metric == "unemployment_rate" {
					b.Fail()
				}
			}
		}
	})
	b.Run("stand-in", func(b *testing.B) {
		server := httptest.NewServer(modelmeter.New(modelmeter.Options{}))
		defer server.Close()
		config := denizen.Config{Getenv: reaching(server.URL + "/v1")}
		report(b, config, denizen.Spec{Agents: 50, Ticks: 8, Options: denizen.Options{Models: []string{meterModel}}}, 20)
	})
	b.Run("real", func(b *testing.B) {
		report(b, denizen.Config{}, denizen.Spec{Agents: 3, Ticks: 1, Settings: map[string]string{"dialogue.pairs": "0"}, Options: denizen.Options{Models: []string{testenv.Model(b)}}}, 6)
	})
}
