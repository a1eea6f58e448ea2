package study

import (
	"math"
	"slices"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"

	"github.com/denizen-sim/denizen/internal/formula"
	"github.com/denizen-sim/denizen/sim"
)

type metric struct {
	sim.Metric
	value *expression
}

func (st *study) declareMetrics(top place) {
	var earlier []string
	declare := func(at place, key, source string, m sim.Metric) {
		st.metrics = append(st.metrics, metric{st.schema.Metric(m), st.expression(at.in(key), source, scope{metrics: earlier}, averagesOfNothing)})
		earlier = append(slices.Clip(earlier), m.Name)
		st.schema.Finally(func(r *sim.Rules) error {
			namesakes := slices.DeleteFunc(slices.Clone(r.Metrics), func(other sim.Metric) bool { return other.Name != m.Name })
			st.checkName(at, m.Name, len(namesakes) > 1 || m.Name == "tick")
			return nil
		})
	}
	for i, m := range st.Metrics {
		at := top.item("metrics", i)
		if m.Published != 0 && m.Source == "" {
			st.schema.Fail(at.in("published").faultf("give the published result's source"))
		}
		declare(at, "value", m.Value, sim.Metric{Name: m.Name, Unit: m.Unit, Doc: m.Doc, Headline: m.Source == ""})
		if m.Margin != "" {
			declare(at, "margin", m.Margin, sim.Metric{Name: m.Name + MarginSuffix, Unit: m.Unit, Doc: "half the 95% interval of " + m.Name})
		}
	}
	// Metrics that read the same fields share a tick's lists, which are most of their cost.
	st.schema.Finally(func(*sim.Rules) error {
		var read []string
		for _, m := range st.metrics {
			read = append(read, m.value.read...)
		}
		for _, m := range st.metrics {
			m.value.read = slices.Compact(slices.Sorted(slices.Values(read)))
		}
		return nil
	})
	st.errors = st.schema.Metric(sim.Metric{Name: ErrorsMetric, Unit: sim.Count, Doc: "the study's expressions that have failed so far, and its metrics that did in the tick"})
}

// averagesOfNothing makes the mean or median of an empty list no result, where Expr's own gives 0.
func averagesOfNothing(c *conf.Config) {
	for _, name := range []string{"mean", "median"} {
		expr.Function(name, func(args ...any) (any, error) {
			if list, isList := args[0].([]any); isList && len(list) == 0 && len(args) == 1 {
				return math.NaN(), nil
			}
			return builtin.Builtins[builtin.Index[name]].Func(args...)
		}, new(func(any, ...any) float64))(c)
	}
}

// measure leaves out a metric that has no value yet: nil, or a division by 0.
func (st *study) measure(v sim.View, into *sim.Metrics) {
	failures, m := st.failures.Get(v, 0), moment{agent: sim.Nobody, metrics: sim.Args{}, lists: lists{}}
	for _, metric := range st.metrics {
		m.metrics[metric.Name] = math.NaN()
		value, err := metric.value.run(v, m)
		_, fractional := value.(float64)
		switch n, unfit := formula.Number(value); {
		case err == nil && unfit == nil:
			m.metrics[metric.Name] = n
			into.Set(metric.Metric, sim.Nowhere, n)
		case err != nil || value != nil && !fractional:
			failures++
		}
	}
	into.Set(st.errors, sim.Nowhere, float64(failures))
}
