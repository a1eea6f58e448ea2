package denizen

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// Mix is how a run's people are shared among kinds of mind. The settings
// [sim.MixSetting] and [sim.FocusSetting] make it.
type Mix struct {
	Focus     int    `json:"focus" doc:"people with model calls of their own"`
	InCohorts int    `json:"in_cohorts" doc:"people who draw from a model's reply about people like them"`
	ByRules   int    `json:"by_rules" doc:"people who call no model"`
	Cohorts   int    `json:"cohorts" doc:"the most in a tick; each is one call"`
	Audited   int    `json:"audited" doc:"members of cohorts who are also asked alone in each tick"`
	Chosen    string `json:"chosen,omitempty" doc:"what the engine chose and why, if it did"`
	Audit     *Audit `json:"audit,omitempty"`
}

// Audit says how far cohorts, and rule minds, stray from the same people asked alone. A
// stray is the share of decisions that would have to change for the actions' shares to match.
type Audit struct {
	Asked       int           `json:"asked" doc:"decisions asked for alone, over all ticks"`
	CohortStray float64       `json:"cohort_stray" doc:"0 to 1"`
	RulesStray  float64       `json:"rules_stray" doc:"0 to 1"`
	Chance      float64       `json:"chance" doc:"about how far faultless cohorts would stray, with so few asked"`
	Actions     []AuditAction `json:"actions" doc:"commonest first"`
}

// String says the audit in a sentence.
func (a Audit) String() string {
	return fmt.Sprintf("Against %s decisions of people asked alone, cohorts strayed by %.0f%% and rule minds by %.0f%%; chance would give about %.0f%%.",
		humanize.Comma(int64(a.Asked)), 100*a.CohortStray, 100*a.RulesStray, 100*a.Chance)
}

// AuditAction is the share of decisions that began with an action, by how they were made.
type AuditAction struct {
	Action  string  `json:"action"`
	Alone   float64 `json:"alone"`
	Cohorts float64 `json:"cohorts"`
	Rules   float64 `json:"rules"`
}

// Mix reads the mix of minds at a tick, or Latest, and the audit of all ticks up to it.
func (r *Run) Mix(ctx context.Context, tick int) (Mix, error) {
	s, v, err := r.opened(ctx, tick)
	if err != nil {
		return Mix{}, err
	}
	m := r.mixAt(v)
	m.Audit, err = s.audit(ctx)
	return m, err
}

func (r *Run) mixAt(v sim.View) Mix {
	m := countMinds(v, func(sim.Agent) float64 { return 1 })
	m.Chosen = r.origin.ChosenMix
	return m.withCohorts(r.engine, v)
}

func countMinds(v sim.View, standsFor func(sim.Agent) float64) Mix {
	var focus, inCohorts, byRules float64
	seats, seated := sim.Service[sim.Seats](v.Rules())
	for a := range v.Living() {
		switch {
		case seated && seats.Seat(v, a) == 0: // a townsperson takes no turns
		case v.ThinksWithModel(a):
			focus += standsFor(a)
		case v.InCohort(a):
			inCohorts += standsFor(a)
		default:
			byRules += standsFor(a)
		}
	}
	return Mix{Focus: int(math.Round(focus)), InCohorts: int(math.Round(inCohorts)), ByRules: int(math.Round(byRules))}
}

func (m Mix) withCohorts(e *engine.Engine, v sim.View) Mix {
	if m.InCohorts > 0 {
		m.Cohorts, m.Audited = e.Cohorts.Limit(v, m.InCohorts), min(e.Cohorts.Audit.Int(v), m.InCohorts)
	}
	return m
}

// mixed is true if a model speaks for some people, but not for each alone.
func (m Mix) mixed() bool { return m.InCohorts > 0 || m.Focus > 0 && m.ByRules > 0 }

// audit pools the ticks up to this one, each by how many it asked. It is nil if none asked any.
func (s stored) audit(ctx context.Context) (*Audit, error) {
	scratch, pooled, asked := s.run.engine.Rules.NewState(0), map[string]AuditAction{}, 0.0
	err := s.run.eachLog(ctx, s.line, scratch, engine.AuditLog, 1, s.tick, func(int) error {
		log := scratch.View().Sheet(engine.AuditLog)
		count := func(column string, row int) float64 { return log.Field(column).Float(row) }
		var total AuditAction
		for row := range log.Len() {
			total.Alone, total.Cohorts, total.Rules = total.Alone+count("alone", row), total.Cohorts+count("cohorts", row), total.Rules+count("rules", row)
		}
		for row := range log.Len() {
			name := log.Field("action").Text(row)
			a := pooled[name]
			pooled[name] = AuditAction{
				name, a.Alone + count("alone", row),
				a.Cohorts + total.Alone*count("cohorts", row)/max(total.Cohorts, 1), a.Rules + total.Alone*count("rules", row)/max(total.Rules, 1),
			}
		}
		asked += total.Alone
		return nil
	})
	if err != nil || asked == 0 {
		return nil, err
	}
	audit := &Audit{Asked: int(asked)}
	for _, name := range slices.Sorted(maps.Keys(pooled)) {
		a := AuditAction{name, pooled[name].Alone / asked, pooled[name].Cohorts / asked, pooled[name].Rules / asked}
		audit.Actions = append(audit.Actions, a)
		audit.CohortStray += math.Abs(a.Cohorts-a.Alone) / 2
		audit.RulesStray += math.Abs(a.Rules-a.Alone) / 2
		// The mean deviation of a sampled share: the normal's, or for a rare action the binomial's.
		variance := max(a.Cohorts*(1-a.Cohorts), 0)
		audit.Chance += min(math.Sqrt(2*variance/(math.Pi*asked)), 2*variance) / 2
	}
	slices.SortStableFunc(audit.Actions, func(a, b AuditAction) int { return cmp.Compare(b.Alone+b.Cohorts, a.Alone+a.Cohorts) })
	return audit, nil
}

// cohortCalls finds in a tick's transcript, last first, the calls of the cohort that a decision's reason names.
func cohortCalls(calls sim.Sheet, reason string) (rows []int) {
	who, inCohort := strings.CutPrefix(reason, engine.CohortReason)
	for row := calls.Len() - 1; inCohort && row >= 0; row-- {
		if strings.HasPrefix(calls.Field("prompt").Text(row), mind.DescribeCohort(who)) {
			rows = append(rows, row)
		}
	}
	return rows
}
