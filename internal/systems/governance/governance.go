// Package governance judges actions against a world's rules before they happen.
//
// A rule with an expression needs no model and sees every action. Rules in plain
// words are put to a control agent, in batches, for a sample of the actions that
// are not safe. An action whose verdict cannot be had does not go ahead.
package governance

import (
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/formula"
	"github.com/denizen-sim/denizen/sim"
)

// Rule is one of a world's rules.
type Rule struct {
	Rule    string `json:"rule" min:"1" max:"500" doc:"the rule in plain words, as it is told to anyone who breaks it"`
	When    string `json:"when,omitempty" max:"1000" doc:"an expression that is true of an action that breaks it; without one, a model judges"`
	Verdict string `json:"verdict,omitempty" default:"block" enum:"warn,block,pause,stop" doc:"for a rule with an expression"`
}

// verdicts: pausing or stopping the agent blocks the action too.
var verdicts = map[string]sim.Verdict{
	"allow": {},
	"warn":  {Ruling: sim.Warned},
	"block": {Ruling: sim.Blocked},
	"pause": {Ruling: sim.Blocked, Sanction: sim.Paused},
	"stop":  {Ruling: sim.Blocked, Sanction: sim.Stopped},
}

type test struct {
	Rule
	program formula.Program
}

type governance struct {
	tests    []test
	reads    reads
	worded   []string
	task     string
	sampling sim.Setting
}

// New returns the system that enforces the rules. With none it does nothing.
func New(rules []Rule) sim.System {
	return sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		g := &governance{sampling: s.Setting(sim.SettingSpec{
			Key: "governance.sampling", Unit: sim.Share, Default: "1",
			Doc: "the share of actions, safe ones apart, that a model judges against rules in plain words",
		})}
		if len(rules) == 0 {
			return sim.Hooks{}
		}
		s.Finally(func(r *sim.Rules) error { return g.compile(r, rules) })
		return sim.Hooks{Judge: g.judge, Perceive: func(_ sim.View, _ sim.Agent, p *sim.Prompt) {
			p.Self("Rules here: %s", strings.Join(sim.Names(rules, func(r Rule) string { return sim.Quote(r.Rule) }), " "))
		}}
	})
}

// NeedsModel reports whether any of the rules is in plain words alone.
func NeedsModel(rules []Rule) bool {
	return slices.ContainsFunc(rules, func(r Rule) bool { return r.When == "" })
}

func (g *governance) compile(r *sim.Rules, rules []Rule) error {
	g.reads = reads{absent: sim.Args{}, attributes: map[string]bool{}}
	for i, rule := range rules {
		if rule.When == "" {
			g.worded = append(g.worded, rule.Rule)
			continue
		}
		program, err := compile(r, rule.When, &g.reads)
		if err != nil {
			return sim.At("rules", sim.At(strconv.Itoa(i), sim.At("when", err)))
		}
		g.tests = append(g.tests, test{rule, program})
	}
	g.task = judgeTask(g.worded)
	return nil
}

func (g *governance) judge(th sim.Thinker, proposals []sim.Proposal) ([]sim.Verdict, error) {
	v, ruled := th.View(), make([]sim.Verdict, len(proposals))
	var doubtful []int
	for i, p := range proposals {
		ruled[i] = g.test(v, p)
		r := v.Rand(p.Agent, forSample^p.Deed.Verb().Purpose)
		if g.worded != nil && ruled[i].Ruling != sim.Blocked && !p.Deed.Verb().Safe && r.Chance(g.sampling.Ratio(v)) {
			doubtful = append(doubtful, i)
		}
	}
	for batch := range slices.Chunk(doubtful, batchSize) {
		if err := g.ask(th, proposals, batch, ruled); err != nil {
			return nil, err
		}
	}
	return ruled, nil
}

var forSample = sim.NewPurpose("governance.sample")

func (g *governance) test(v sim.View, p sim.Proposal) (harshest sim.Verdict) {
	if g.tests == nil {
		return harshest
	}
	facts := g.reads.facts(v, p)
	for _, t := range g.tests {
		verdict := verdicts[t.Verdict]
		verdict.Reason = t.Rule.Rule
		broken, err := t.program.Run(facts)
		if err != nil {
			verdict, broken = sim.NoVerdict(err.Error()), true
		}
		if broken == true {
			harshest = harshest.Or(verdict)
		}
	}
	return harshest
}
