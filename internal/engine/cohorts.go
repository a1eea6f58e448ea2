package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// CohortsLog has a row for each cohort of a tick.
const CohortsLog = "cohorts"

// CohortReason, with who they are, is the reason given for a member's decision.
const CohortReason = "were in a cohort: "

// Settings of cohorts, and their defaults.
const (
	CohortsSetting = "minds.cohorts"
	AuditSetting   = "minds.audit"

	MostCohorts = 250
	CohortSize  = 20
	Audited     = 30
)

// Cohorting is a world's settings and logs for cohorts.
type Cohorting struct {
	Most, Size sim.Setting

	log                  sim.Table[sim.Row]
	who, thought, shares sim.Text[sim.Row]
	people, unable       sim.Column[sim.Row, int32]
	example              sim.Column[sim.Row, sim.Agent]
	auditing
}

func declareCohorting(s *sim.Schema) Cohorting {
	log := sim.NewLog(s, CohortsLog)
	text := func(name string) sim.Text[sim.Row] { return sim.NewText(log, sim.Spec{Name: name}) }
	count := func(name string) sim.Column[sim.Row, int32] { return sim.Number[int32](log, sim.Spec{Name: name}) }
	return Cohorting{
		Most: s.Setting(sim.SettingSpec{Key: CohortsSetting, Unit: sim.Count, Default: strconv.Itoa(MostCohorts), Min: "1", Max: "5000", Doc: "the most cohorts in a tick; each is one call"}),
		Size: s.Setting(sim.SettingSpec{Key: "minds.cohort_size", Unit: sim.Count, Default: strconv.Itoa(CohortSize), Min: "1", Doc: "the fewest people to a cohort, on average"}),
		log:  log, who: text("who"), people: count("people"), thought: text("thought"), shares: text("reply"), unable: count("unable"),
		example: sim.Number[sim.Agent](log, sim.Spec{Name: "example"}), auditing: declareAuditing(s),
	}
}

// Limit is the most cohorts that so many people are put in.
func (c *Cohorting) Limit(v sim.View, people int) int {
	return sim.Clamp(people/c.Size.Int(v), 1, c.Most.Int(v))
}

// cohort is people alike, for whom one call is made.
type cohort struct {
	job
	mind.Division
	who, reason    string
	example        sim.Agent
	options        []sim.Option
	people, unable int
	took           []int // by option
}

// crowd is a tick's people who are in cohorts.
type crowd struct {
	cohorts []*cohort
	of      []*kind // by agent; nil for anyone else, and once rules have decided for them
	audit
}

var forExample, forOption = sim.NewPurpose("cohort.example"), sim.NewPurpose("cohort.option")

// formCohorts sorts those who are awake and in cohorts, and gives the jobs of asking about them.
func (t *tick) formCohorts() (jobs []*job) {
	v, kinds, members := t.view, map[likeness]*kind{}, 0
	if !t.Rules.UseModels.On(v) {
		return nil
	}
	for _, a := range t.awake {
		if !v.InCohort(a) {
			continue
		}
		if members++; t.crowd.of == nil {
			t.crowd.of = make([]*kind, t.Rules.People.Len(v))
		}
		l, r := likenessOf(v, a), v.Rand(a, forExample)
		k := kinds[l]
		if k == nil {
			k = &kind{likeness: l}
			kinds[l] = k
		}
		if draw := r.Uint64(); k.people == 0 || draw < k.draw {
			k.example, k.draw = a, draw
		}
		t.crowd.of[a], k.people = k, k.people+1
	}
	if members == 0 {
		return nil
	}
	for _, g := range partition(slices.Collect(maps.Values(kinds)), len(facetsOf(v)), t.Cohorts.Limit(v, members)) {
		c := t.newCohort(g)
		t.crowd.cohorts, jobs = append(t.crowd.cohorts, c), append(jobs, &c.job)
	}
	return append(jobs, t.sampleForAudit(members)...)
}

func (t *tick) newCohort(g group) *cohort {
	c := &cohort{who: g.describe(t.view), people: g.people}
	for _, k := range g.kinds {
		k.cohort = c
	}
	c.example = slices.MinFunc(g.kinds, func(a, b *kind) int { return cmp.Compare(a.draw, b.draw) }).example
	c.reason, c.options = CohortReason+c.who, t.Rules.Options(t.view.Role(c.example))
	c.took = make([]int, len(c.options))
	key := fmt.Sprintf("%s/%d/%x", sim.Dividing, g.facets, g.kinds[0].upTo(g.facets))
	c.Job = sim.Job{Key: key, Agent: sim.Nobody, Calls: 1, Run: func(th sim.Thinker) (_ func(*sim.Tx), err error) {
		c.Division, err = t.Minds.Divide(th, c.who, c.example, c.options)
		return nil, err
	}}
	return c
}

// drawInCohorts has each member draw from their cohort's reply. Whoever draws no
// action may still do by rules one that cohorts are not asked about.
func (t *tick) drawInCohorts() error {
	if t.crowd.cohorts == nil {
		return nil
	}
	var failures TooManyFailures
	for _, c := range t.crowd.cohorts {
		if failures.Decisions += c.people; c.failure != nil {
			failures.Failed, failures.Reason = failures.Failed+c.people, c.failure.Error()
		}
	}
	if err := t.tooMany(failures); err != nil {
		return err
	}
	t.crowd.begin(t)
	v, others, rules := t.view, t.turns, mind.NewRuleMind(t.Rules).WithoutOptions(t.Rules)
	t.turns = make([]turn, 0, len(others)+failures.Decisions/4)
	for _, a := range t.awake {
		if len(others) > 0 && others[0].agent == a {
			t.turns, others = append(t.turns, others[0]), others[1:]
		}
		if t.crowd.of[a] == nil || t.crowd.of[a].cohort.failure != nil {
			continue
		}
		if deed := t.crowd.of[a].cohort.draw(v, a); deed != nil {
			t.turns = append(t.turns, turn{agent: a, deed: deed})
		} else if deed, why := rules.Choose(v, a); deed != nil {
			t.turns, t.crowd.of[a] = append(t.turns, turn{agent: a, deed: deed, why: why}), nil
			t.crowd.count(deed.Verb().Name).cohorts++
		}
	}
	return nil
}

func (c *cohort) draw(v sim.View, a sim.Agent) sim.Deed {
	r := v.Rand(a, forOption)
	i := c.Draw(&r)
	if i < 0 {
		return nil
	}
	deed, can := c.options[i].Deed(v, a)
	if !can {
		c.unable++
		return nil
	}
	c.took[i]++
	return deed
}

// keepCohorts writes down the cohorts and the audit. Their calls are on nobody's budget.
func (t *tick) keepCohorts(tx *sim.Tx) {
	keep := func(j *job) {
		j.thinker.Keep(tx, func(sim.Agent, int) {})
		if j.failure != nil {
			tx.Record(sim.Event{Kind: sim.AgentError, Agent: sim.Nobody, Text: j.Key + ": " + j.failure.Error()})
		}
	}
	log := &t.Cohorts
	for _, c := range t.crowd.cohorts {
		keep(&c.job)
		row := log.log.Add(tx)
		log.who.Set(tx, row, c.who)
		log.people.Set(tx, row, int32(c.people))
		log.example.Set(tx, row, c.example)
		log.unable.Set(tx, row, int32(c.unable))
		log.thought.Set(tx, row, c.Thought)
		log.shares.Set(tx, row, c.spell())
	}
	for i := range t.crowd.asked {
		keep(&t.crowd.asked[i].job)
	}
	t.crowd.end(tx, t)
}

func (c *cohort) spell() string {
	if c.failure != nil {
		return mind.Failed
	}
	parts := []string{fmt.Sprint(Routine, " ", c.Routine)}
	for i, n := range c.Counts {
		if n > 0 {
			parts = append(parts, fmt.Sprint(c.options[i].Name, " ", n))
		}
	}
	return strings.Join(parts, ", ")
}

var cohortSource = sourceCode(mind.FromCohort)

// recordCohort says in a member's row of the decisions log where their decision came from.
func (t *tick) recordCohort(tx *sim.Tx, row sim.Row, a sim.Agent) {
	if int(a) >= len(t.crowd.of) || t.crowd.of[a] == nil {
		return
	}
	c := t.crowd.of[a].cohort
	if c.failure != nil {
		t.recordFailure(tx, row, c.failure)
		return
	}
	t.source.Set(tx, row, cohortSource)
	t.why.Set(tx, row, c.reason)
}
