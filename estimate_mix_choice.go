package denizen

import (
	"context"
	"fmt"
	"maps"
	"math"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/sim"
)

// AutoMix, as a Spec's value for [sim.MixSetting], has the engine choose the mix
// of minds that the run's caps allow.
const AutoMix = "auto"

// plannedShare is how much of a cap a chosen mix plans to use, since an estimate can be short.
const plannedShare = 0.8

// chooseMix gives a spec whose mix is settled and, if it was AutoMix, says how.
func (w *Workspace) chooseMix(ctx context.Context, spec Spec) (_ Spec, chosen string, err error) {
	o, err := w.merge(Options{}, spec.Options)
	switch mix := spec.Settings[sim.MixSetting]; {
	case err != nil:
		return spec, "", err
	case mix != "" && len(o.Tiers) == 0:
		return spec, "", badInputf("a mix of minds needs a model; give one with --model PROVIDER/NAME")
	case mix != AutoMix:
		return spec, "", nil
	case *o.MaxCost == 0 && *o.MaxCalls == 0:
		return spec, "", badInputf("--mix auto needs a cap to fit; give --max-cost")
	}
	for _, key := range []string{sim.FocusSetting, engine.CohortsSetting, engine.AuditSetting} {
		if _, given := spec.Settings[key]; given {
			return spec, "", badInputf("--mix auto chooses %s itself; leave one of them out", key)
		}
	}
	given, settings, turns, lastShare := spec.Settings, map[string]string{sim.MixSetting: sim.IndividualMix}, 0.0, math.Inf(1)
	for {
		spec.Settings = maps.Clone(given)
		maps.Copy(spec.Settings, settings)
		e, err := w.estimate(ctx, spec, false)
		if err != nil {
			return spec, "", err
		}
		share, limit := e.tighterCap(o)
		if share <= plannedShare {
			return spec, e.account(limit), nil
		}
		if share == lastShare {
			return spec, "", badInputf("no mix fits %s, since this world gives people their minds itself; raise it, or change the world's minds", limit)
		}
		if lastShare = share; turns == 0 {
			turns = float64(e.Agents)
		}
		// Each try is smaller than the last, so this ends.
		if turns *= 0.97 * plannedShare / share; turns < 1 {
			return spec, "", badInputf("%s would not pay for one person's model calls over %d ticks; raise it, or run fewer ticks", limit, e.Ticks)
		}
		settings = shareOut(int(turns), e.Agents)
	}
}

// shareOut spends what so many people's turns would cost: on cohorts first, then
// their audit, and the rest on the focus group.
func shareOut(turns, people int) map[string]string {
	const fewestTurns = 10 // for cohorts to be worth telling apart
	if turns < fewestTurns {
		return map[string]string{sim.MixSetting: sim.RuleMix, sim.FocusSetting: strconv.Itoa(turns)}
	}
	cohorts, audit := sim.Clamp(people/engine.CohortSize, 1, min(turns*6/10, engine.MostCohorts)), min(turns/5, engine.Audited)
	return map[string]string{
		sim.MixSetting: sim.CohortMix, sim.FocusSetting: strconv.Itoa(turns - cohorts - audit),
		engine.CohortsSetting: strconv.Itoa(cohorts), engine.AuditSetting: strconv.Itoa(audit),
	}
}

func (e *Estimate) account(limit string) string {
	mix, cost := "everyone has model calls of their own", ""
	if e.Mix != nil {
		mix = e.Mix.String()
	}
	if e.CostUSD != nil {
		cost = fmt.Sprintf(" and $%.2f", *e.CostUSD)
	}
	return fmt.Sprintf("Chosen to fit %s: %s. That should take about %s calls%s.", limit, mix, humanize.Comma(int64(e.ModelCalls)), cost)
}

// String says the mix in a phrase.
func (m Mix) String() string {
	n := func(count int) string { return humanize.Comma(int64(count)) }
	text := n(m.Focus) + " in the focus group"
	if m.InCohorts > 0 {
		text += fmt.Sprintf("; %s in up to %s cohorts, %s of them audited a tick", n(m.InCohorts), n(m.Cohorts), n(m.Audited))
	}
	if m.ByRules > 0 {
		text += "; " + n(m.ByRules) + " on rules"
	}
	return text
}
