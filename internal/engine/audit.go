package engine

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// AuditLog counts, for each action in a tick, the cohorts' members who took it, and
// those of two random samples of them who would have: asked alone, and by rules.
const AuditLog = "audit"

// Auditing begins the key of a job that asks a member of a cohort alone.
const Auditing = "audit"

type auditing struct {
	Audit sim.Setting

	audits                   sim.Table[sim.Row]
	action                   sim.Labels[sim.Row]
	alone, inCohorts, byRule sim.Column[sim.Row, int32]
}

func declareAuditing(s *sim.Schema) auditing {
	log := sim.NewLog(s, AuditLog)
	count := func(name string) sim.Column[sim.Row, int32] { return sim.Number[int32](log, sim.Spec{Name: name}) }
	return auditing{
		Audit:  s.Setting(sim.SettingSpec{Key: AuditSetting, Unit: sim.Count, Default: strconv.Itoa(Audited), Max: "1000", Doc: "members of cohorts who are also asked alone in each tick, to measure the cohorts; their answers change nothing"}),
		audits: log, action: sim.NewLabels(log, sim.Spec{Name: "action"}), alone: count("alone"), inCohorts: count("cohorts"), byRule: count("rules"),
	}
}

// audit is a tick's check on its cohorts.
type audit struct {
	sample  []sim.Agent // in a random order
	asked   []thought   // the first of those
	tallies map[string]*tally
}

type tally struct{ alone, cohorts, rules int }

var forAudit = sim.NewPurpose("cohort.audit")

// sampleForAudit gives the jobs of asking some members just as a model mind is asked.
func (t *tick) sampleForAudit(members int) (jobs []*job) {
	const sampled = 20_000 // for rules, which are cheap
	v, c := t.view, &t.crowd
	if t.Cohorts.Audit.Int(v) == 0 {
		return nil
	}
	draw := func(a sim.Agent) uint64 { r := v.Rand(a, forAudit); return r.Uint64() }
	limit := math.MaxUint64 / uint64(members) * uint64(min(members, sampled))
	for _, a := range t.awake {
		if c.of[a] != nil && draw(a) <= limit {
			c.sample = append(c.sample, a)
		}
	}
	slices.SortFunc(c.sample, func(a, b sim.Agent) int { return cmp.Compare(draw(a), draw(b)) })
	c.asked = make([]thought, min(t.Cohorts.Audit.Int(v), len(c.sample)))
	for i := range c.asked {
		a, into := c.sample[i], &c.asked[i]
		into.Job = sim.Job{Key: v.JobKey(Auditing, a), Agent: a, Calls: 1, Run: func(th sim.Thinker) (_ func(*sim.Tx), err error) {
			into.Decision, _, err = t.Minds.Decide(th, a)
			return nil, err
		}}
		jobs = append(jobs, &into.job)
	}
	return jobs
}

func (a *audit) count(action string) *tally {
	if a.tallies[action] == nil {
		a.tallies[action] = &tally{}
	}
	return a.tallies[action]
}

// begin counts the samples, each person by the first thing that they chose and
// could do. It leaves out those whose cohort has no reply.
func (c *crowd) begin(t *tick) {
	v, rules := t.view, mind.NewRuleMind(t.Rules)
	c.tallies = map[string]*tally{}
	for i, a := range c.sample {
		own := c.of[a].cohort
		first := func(deeds ...sim.Deed) *tally {
			for _, deed := range deeds {
				if deed == nil || deed.Verb().Query || deed.Check(v, a) != nil {
					continue
				}
				if i := slices.IndexFunc(own.options, func(o sim.Option) bool { return o.Is(deed) }); i >= 0 {
					return c.count(own.options[i].Name)
				}
				return c.count(deed.Verb().Name)
			}
			return c.count(Routine)
		}
		if own.failure != nil {
			continue
		}
		deed, _ := rules.Choose(v, a)
		if first(deed).rules++; i < len(c.asked) && c.asked[i].failure == nil {
			first(c.asked[i].Actions...).alone++
		}
	}
}

// end counts what the cohorts drew, and logs it all.
func (c *crowd) end(tx *sim.Tx, t *tick) {
	if len(c.asked) == 0 {
		return
	}
	idle := 0
	for _, cohort := range c.cohorts {
		if cohort.failure == nil {
			idle += cohort.people
		}
		for i, n := range cohort.took {
			c.count(cohort.options[i].Name).cohorts += n
		}
	}
	for _, n := range c.tallies {
		idle -= n.cohorts
	}
	c.count(Routine).cohorts = idle
	log := &t.Cohorts.auditing
	for _, action := range slices.Sorted(maps.Keys(c.tallies)) {
		if n := *c.tallies[action]; n != (tally{}) {
			row := log.audits.Add(tx)
			log.action.Set(tx, row, action)
			log.alone.Set(tx, row, int32(n.alone))
			log.inCohorts.Set(tx, row, int32(n.cohorts))
			log.byRule.Set(tx, row, int32(n.rules))
		}
	}
}
