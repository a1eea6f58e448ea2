package denizen

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Elasticity is a response that the model implies, beside a published one.
type Elasticity struct {
	Name   string `json:"name"`
	Method string `json:"method"`
	// Implied is the mean over the replicates, and Least and Most their range.
	Implied   float64 `json:"implied"`
	Least     float64 `json:"least"`
	Most      float64 `json:"most"`
	Published float64 `json:"published"`
	Source    string  `json:"source"`
	// Calibrated is true if a parameter was set from the published figure, so that agreement is no test.
	Calibrated bool `json:"calibrated"`
}

// Defaults of Elasticities.
const (
	ElasticityAgents     = 10_000
	ElasticityReplicates = 3
)

// pairedMeans is a metric's mean with a change and without it.
type pairedMeans func(metric string) (with, without float64)

func (o pairedMeans) growth(metric string) float64 {
	with, without := o(metric)
	return math.Log(with / without)
}

// A probe changes one lever at tick 1, and is read over the last quarter of its span.
type probe struct {
	lever  string
	to     func(now sim.Setting, v sim.View) string
	span   time.Duration
	gauges []gauge
}

type gauge struct {
	Elasticity
	of func(pairedMeans) float64
}

func leverAt(value string) func(sim.Setting, sim.View) string {
	return func(sim.Setting, sim.View) string { return value }
}

const diamond = "Diamond, McQuade and Qian, American Economic Review 109 (2019): San Francisco's extension of rent control, over a much longer time"

var probes = []probe{
	{"fare", func(now sim.Setting, v sim.View) string { return sim.NumberCell(now.Cents(v) * 5 / 4).String() }, sim.Year, []gauge{{
		Elasticity{Name: "ridership to fare", Method: "fare +25%, after a year", Published: -0.4, Calibrated: true, Source: "APTA, Fare Elasticity and Its Application to Forecasting Transit Demand (1991): 52 bus systems"},
		func(o pairedMeans) float64 { return o.growth("transit_ridership") / math.Log(1.25) },
	}}},
	{"transit_service", leverAt("-20%"), sim.Year, []gauge{{
		Elasticity{Name: "ridership to headway", Method: "waits +25%, after a year", Published: -0.27, Source: "Riding More Frequently: Estimating Disaggregate Ridership Elasticity for a Large Urban Bus Transit Network (TRB, 2013): Chicago"},
		func(o pairedMeans) float64 { return o.growth("transit_ridership") / math.Log(1.25) },
	}}},
	{"housing_stock", leverAt("-5%"), 2 * sim.Year, []gauge{{
		Elasticity{Name: "homes built to rent", Method: "5% of homes lost, after two years", Published: 0.08, Calibrated: true, Source: "Mayer and Somerville, Journal of Urban Economics 48 (2000): the stock against house prices"},
		func(o pairedMeans) float64 { return (o.growth("homes") - math.Log(0.95)) / o.growth("market_rent") },
	}}},
	{"demand", leverAt("-10%"), sim.Year, []gauge{{
		Elasticity{Name: "unemployment to output", Method: "demand -10%, after a year; points for each percent", Published: -0.5, Source: "Okun's law, in its textbook form"},
		func(o pairedMeans) float64 {
			with, without := o("unemployment_rate")
			return (with - without) / o.growth("gdp")
		},
	}}},
	{"max_increase", leverAt("1.5%"), 5 * sim.Year, []gauge{{
		Elasticity{Name: "renters' moves under a cap", Method: "a 1.5% cap, after five years; relative change", Published: -0.2, Source: diamond},
		func(o pairedMeans) float64 { return math.Expm1(o.growth("renter_mobility")) },
	}, {
		Elasticity{Name: "rental homes under a cap", Method: "a 1.5% cap, after five years; relative change", Published: -0.15, Source: diamond},
		func(o pairedMeans) float64 { return math.Expm1(o.growth("rental_homes")) },
	}}},
}

// Elasticities measures how a city of rule minds responds to its levers. Each
// replicate lives a baseline and each change from one seed, so with the same
// draws. Nothing is stored, and no model is called.
func (w *Workspace) Elasticities(ctx context.Context, spec Spec, replicates int) ([]Elasticity, error) {
	if spec.Agents = cmp.Or(spec.Agents, ElasticityAgents); replicates < 1 || replicates > 1000 {
		return nil, badInputf("--replicates must be between 1 and 1000")
	}
	if len(spec.Models)+len(spec.Tiers) > 0 || spec.Roster != "" {
		return nil, badInputf("elasticities are those of rule minds; to measure a model's response, use compare")
	}
	arms := append([]probe{{span: slices.MaxFunc(probes, func(a, b probe) int { return cmp.Compare(a.span, b.span) }).span}}, probes...)
	lives := make([][]map[string]float64, replicates*len(arms))
	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i := range lives {
		g.Go(func() (err error) {
			own := spec
			own.Seed += int64(i / len(arms))
			lives[i], err = w.liveProbe(ctx, own, arms[i%len(arms)])
			return err
		})
	}
	if err := g.Wait(); err != nil {
		return nil, err
	}
	var all []Elasticity
	for arm, t := range arms {
		for _, r := range t.gauges {
			r.Least, r.Most = math.Inf(1), math.Inf(-1)
			for first := 0; first < len(lives); first += len(arms) {
				value := r.of(lastQuarter(lives[first+arm], lives[first]))
				if math.IsNaN(value) || math.IsInf(value, 0) {
					return nil, badInputf("%s cannot be measured here, as there is nothing to respond; use more people, and a fare above 0", r.Name)
				}
				r.Implied, r.Least, r.Most = r.Implied+value/float64(replicates), min(r.Least, value), max(r.Most, value)
			}
			all = append(all, r.Elasticity)
		}
	}
	return all, nil
}

func lastQuarter(changed, baseline []map[string]float64) pairedMeans {
	return func(metric string) (with, without float64) {
		from := len(changed) * 3 / 4
		for tick := from; tick < len(changed); tick++ {
			with, without = with+changed[tick][metric], without+baseline[tick][metric]
		}
		return with / float64(len(changed)-from), without / float64(len(changed)-from)
	}
}

// liveProbe returns each tick's metrics.
func (w *Workspace) liveProbe(ctx context.Context, spec Spec, t probe) (metrics []map[string]float64, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	f, err := w.found(spec)
	if err == nil {
		err = needsModel(f.origin, f.state.View(), f.options)
	}
	if err != nil {
		return nil, err
	}
	v := f.state.View()
	lever, err := v.Rules().Setting(cmp.Or(t.lever, "fare"))
	if err != nil {
		return nil, badInputf("elasticities need a world with the economy system")
	}
	if t.to != nil {
		change := sim.Scenario{Name: "probe", Levers: map[string]string{t.lever: t.to(lever, v)}}
		inputs, err := schedule(v, []world.Planned{{Scenario: change, Locate: func(err error) error { return err }}})
		if err != nil {
			return nil, err
		}
		f.inputs = append(f.inputs, inputs...)
	}
	err = f.live(ctx, f.state, noModels(), f.inputs, v.Ticks(t.span), func(m sim.Metrics) { metrics = append(metrics, m.World) })
	return metrics, err
}
