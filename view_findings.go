package denizen

import (
	"context"

	"github.com/denizen-sim/denizen/internal/systems/study"
	"github.com/denizen-sim/denizen/sim"
)

// Findings are a study's results at a tick, beside the published ones.
type Findings struct {
	Question string        `json:"question"`
	Items    []StudyResult `json:"items"`
	Errors   int           `json:"errors" doc:"expressions that have failed; the events of kind study_error say why"`
}

// StudyResult is a metric for which a world file names a published result.
type StudyResult struct {
	Metric    string   `json:"metric"`
	Doc       string   `json:"doc"`
	Unit      sim.Unit `json:"unit"`
	Value     *float64 `json:"value,omitempty" doc:"absent if the run has no result"`
	Margin    *float64 `json:"margin,omitempty" doc:"half its 95% interval"`
	Published float64  `json:"published"`
	Source    string   `json:"source"`
}

// Findings reads the results of the run's study. A world with none has no items.
func (r *Run) Findings(ctx context.Context, tick int) (Findings, error) {
	_, tick, err := r.locate(ctx, tick)
	if err != nil {
		return Findings{}, err
	}
	at, err := r.Metrics(ctx, tick, tick)
	if err != nil || len(at) == 0 {
		return Findings{}, err
	}
	return r.findings(at[0].World), nil
}

func (r *Run) findings(metrics map[string]float64) Findings {
	measured := func(name string) *float64 {
		if value, has := metrics[name]; has {
			return &value
		}
		return nil
	}
	design := r.origin.World.Study
	f := Findings{Question: design.Question, Errors: int(metrics[study.ErrorsMetric])}
	for _, m := range design.Metrics {
		if m.Source != "" {
			f.Items = append(f.Items, StudyResult{m.Name, m.Doc, m.Unit, measured(m.Name), measured(m.Name + study.MarginSuffix), m.Published.Float(), m.Source})
		}
	}
	return f
}
