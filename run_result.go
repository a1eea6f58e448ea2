package denizen

import (
	"cmp"
	"context"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
)

// Result is where a run stands, and what was done and spent in this call.
type Result struct {
	Run       string             `json:"run"`
	Status    Status             `json:"status"`
	Reason    string             `json:"reason,omitempty"`
	Tick      int                `json:"tick"`
	Agents    int                `json:"agents"`
	StateHash string             `json:"state_hash"`
	Metrics   map[string]float64 `json:"metrics"`
	Findings  []StudyResult      `json:"findings,omitempty"`
	Decisions map[string]int     `json:"decisions"` // by source
	Actions   map[string]int     `json:"actions"`   // by outcome
	Spend
	Audit    *Audit   `json:"audit,omitempty"` // of the whole run, if cohorts decided in this call
	Warnings []string `json:"warnings,omitempty"`
}

func (r *Run) newResult() Result {
	result := Result{Run: r.name, Decisions: map[string]int{}, Actions: map[string]int{}}
	for _, source := range mind.Sources {
		result.Decisions[source] = 0
	}
	return result
}

func (res *Result) count(report engine.Report) {
	for source, n := range report.Decisions {
		res.Decisions[source] += n
	}
	for outcome, n := range report.Actions {
		res.Actions[outcome] += n
	}
}

func (r *Run) finishResult(ctx context.Context, res *Result) error {
	last, err := r.Metrics(ctx, res.Tick, res.Tick)
	if len(last) == 1 {
		res.StateHash, res.Metrics, res.Agents = last[0].Hash, last[0].World, int(cmp.Or(last[0].World["seats"], last[0].World["population"]))
		res.Findings = r.findings(res.Metrics).Items
	}
	if res.Decisions[mind.FromCohort] > 0 && err == nil {
		var s stored
		if s, err = r.stored(ctx, res.Tick); err == nil {
			res.Audit, err = s.audit(ctx)
		}
	}
	return err
}
