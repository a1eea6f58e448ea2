package tests

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
)

const commonPot = `name: pot
agents: 8
ticks: 3
study:
  values: [{name: multiplier, value: 2}]
  attributes:
    - {name: table, start: agent.id % 2}
    - {name: gave}
    - {name: purse, start: 10}
    - {name: gifts, keep: 2}
  group_by: table
  treatments:
    - name: framing
      arms: [{name: plain, weight: 3}, {name: warm, effects: [{set: agent.mood, to: 0.9}]}]
  tell:
    - text: You hold {{agent.purse}} tokens.
    - {when: agent.framing == "warm", text: These are your neighbours.}
  actions:
    - name: give
      doc: put tokens in the pot
      args: [{name: tokens, max: 10, by_rule: 'agent.framing == "warm" ? 4 : 1'}]
      when: args.tokens <= agent.purse
      refusal: you have too few
      chance: 1
      effects:
        - {set: agent.gave, to: args.tokens}
        - {set: agent.gifts, to: args.tokens}
        - {set: agent.purse, to: agent.purse - args.tokens}
  payoffs:
    - {set: agent.purse, to: 'agent.purse + study.multiplier * mean(map(group, .gave))'}
    - {set: agent.gave, to: 0}
  metrics:
    - {name: wealth, doc: all tokens, value: 'sum(map(people, .purse))'}
`

func TestAWorldFileDeclaresAGame(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	world := h.write("pot.yaml", commonPot)
	run, result := h.run(denizen.Spec{World: world})
	if got := h.series(run, "wealth"); !slices.Equal(got, []float64{80, 94, 108, 122}) || result.Metrics["study_errors"] != 0 {
		t.Errorf("two tables that each give 7, doubled, came to %v", got)
	}
	warm := h.table(run, "agents", 0).where("framing", "warm")
	if len(warm) != 2 || warm[0]["table"] == warm[1]["table"] || warm[0]["mood"] != "0.9" {
		t.Errorf("a quarter of each table should be treated: %v", warm)
	}
	if last := h.table(run, "agents", 3).where("framing", "warm")[0]; last["gifts"] != "4,4" || last["purse"] != "8.5" {
		t.Errorf("a treated person ended as %v", last)
	}
	h.replays(run)
	if _, tripled := h.run(denizen.Spec{World: world, Ticks: 1, Settings: map[string]string{"study.multiplier": "3"}}); tripled.Metrics["wealth"] != 108 {
		t.Errorf("with the pot tripled there is %v", tripled.Metrics["wealth"])
	}
}

func TestAModelPlaysAStudyUnderItsOwnPrompts(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.answer(func(chatCall) (string, bool) {
		return userReply(`{"do":"give","tokens":6},{"do":"give","tokens":5},{"do":"give","tokens":99}`), true
	})
	world := h.write("pot.yaml", commonPot+`prompts:
  - for: decide
    task: "It is a parlour game. {{standard}}"
    persona: You are a player.
    replace: {"What do you think and do": "What is your move", "put tokens": "drop tokens"}
    actions: [give]
    must_act: true
`)
	run, result := h.run(withModel(denizen.Spec{World: world, Ticks: 1}))
	if result.Metrics["wealth"] != 128 || result.Actions["refused"] != 16 || len(h.table(run, "events", 1).where("text", "you have too few")) != 8 {
		t.Errorf("only the first gift should count: %v, %v", result.Metrics["wealth"], result.Actions)
	}
	told := 0
	for _, c := range h.calls() {
		for _, want := range []string{"parlour game. You are the person", "You are a player.", "What is your move", "give(tokens: 0 to 10): drop tokens", "You hold 10 tokens.", "at least one"} {
			if !strings.Contains(c.Prompt, want) || strings.Contains(c.Prompt, "attempt(") {
				t.Fatalf("the prompt lacks %q, or offers the wrong actions:\n%s\n%s", want, c.Prompt, c.Schema)
			}
		}
		told += strings.Count(c.Prompt, "your neighbours")
	}
	if told != 2 {
		t.Errorf("%d people got the treated wording", told)
	}
	h.replays(run)
}

func TestAStudysActionsPointAtPostsAndPeople(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, result := h.run(denizen.Spec{Agents: 10, Ticks: 12, World: h.write("tips.yaml", `extends: social
study:
  attributes: [{name: tips, per: post}, {name: earned}]
  actions:
    - name: tip
      doc: reward a post
      chance: 0.5
      args: [{name: number, is: post, by_rule: last(posts)}, {name: who, is: person, by_rule: "last(posts)?.author"}]
      effects: [{set: args.number.tips, to: args.number.tips + 1}, {set: args.who.earned, to: args.who.earned + 1}]
  metrics:
    - {name: tips, doc: on posts, value: "sum(map(posts, .tips))"}
    - {name: earned, doc: by people, value: "sum(map(people, .earned))"}
`)})
	tips := len(h.table(run, "decisions", denizen.Latest).where("action", "tip"))
	if m := result.Metrics; tips == 0 || m["tips"] != float64(tips) || m["earned"] != float64(tips) || m["study_errors"] != 0 {
		t.Errorf("%d tips came to %v", tips, m)
	}
}

func TestAFaultyStudyIsRefusedWithItsLine(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	for _, c := range []struct{ old, faulty, want string }{
		{"agent.purse - args", "agent.pruse - args", `:28:30: unknown attribute "pruse"; did you mean "purse"?`},
		{`agent.framing == "warm",`, `agent.framing == "wram",`, `unknown framing "wram"`},
		{"map(people, .purse)", "map(people, .purs)", "unknown field purs"},
		{"to: 0}", "to: 2 ** agent.gave}", "powers differ"},
		{"to: 0}", "to: now()}", "unknown name now"},
		{"set: agent.gave, to: 0", "set: agent.income, to: 0", "income can be read, but not set"},
		{"set: agent.gave, to: 0", "set: gave, to: 0", "say whose it is: agent.gave"},
		{"when: args.tokens <= agent.purse", "when: args.tokens", "expected bool"},
		{"{name: gave}", "{name: gave, per: post}", "add feed"},
		{"{name: gave}", "{name: mood}\n    - {name: gave}", "declared twice"},
		{"name: wealth", "name: sentiment", "is taken"},
		{"{{agent.purse}}", "{{agent.purse", "has no }}"},
		{"group_by: table", "group_by: tables", `did you mean "table"`},
		{"      chance: 1\n", "", "give the action a chance"},
		{"study:", "prompts: [{for: decide, actions: [giv]}]\nstudy:", `did you mean "give"`},
		{"study:", "prompts: [{for: deciding}]\nstudy:", `unknown purpose`},
	} {
		_, err := h.Start(t.Context(), denizen.Spec{World: h.write("faulty.yaml", strings.Replace(commonPot, c.old, c.faulty, 1))})
		if !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave: %v", c.faulty, err)
		}
	}
}

func TestAnExpressionThatFailsIsOnTheRecord(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, result := h.run(denizen.Spec{Ticks: 1, World: h.write("pot.yaml", strings.Replace(commonPot, "to: 0}", "to: 1 / agent.table}", 1))})
	failures := h.table(run, "events", 1).where("kind", "study_error")
	if len(failures) != 4 || result.Metrics["study_errors"] != 4 || !strings.HasPrefix(failures[0]["text"], "study.payoffs.1.to: +Inf") {
		t.Errorf("dividing by 0 at one table gave %v", failures)
	}
}

// These check the designs, not that the results match the papers'.
func TestTheShippedStudies(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, early := h.run(denizen.Spec{World: "tipping-point", Ticks: 2})
	people := h.table(run, "agents", 2)
	for crew, want := range map[string]int{"0": 3, "2": 5, "5": 8} {
		if got := len(people.where("crew", crew).where("part", "committed")); got != want {
			t.Errorf("crew %s has %d committed", crew, got)
		}
	}
	if f := early.Findings[0]; f.Value != nil || f.Published != 0.25 || early.Decisions["rules"] != 2*87 {
		t.Errorf("after two shifts the finding is %+v, from %v", f, early.Decisions)
	}
	_, half := h.run(denizen.Spec{World: "tipping-point", Agents: 20, Ticks: 40, Settings: map[string]string{"study.least_share": "0.6"}})
	if f := half.Findings[0]; f.Value == nil || *f.Value != 0.6 || half.Metrics["study_errors"] != 0 {
		t.Errorf("a committed majority should turn its crew: %+v", f)
	}

	run, voted := h.run(denizen.Spec{World: "early-vote", Ticks: 60})
	posts, planted := h.table(run, "study_posts", denizen.Latest), h.table(run, "reactions", denizen.Latest).where("agent", "").where("reaction", "like")
	up := len(posts.where("first_vote", "up"))
	if up != len(planted) || len(posts) != len(h.table(run, "posts", denizen.Latest)) || math.Abs(float64(up)/float64(len(posts))-0.5) > 0.15 {
		t.Errorf("%d of %d posts were treated, with %d votes", up, len(posts), len(planted))
	}
	if f := voted.Findings[0]; f.Value == nil || f.Margin == nil || voted.Metrics["study_errors"] != 0 {
		t.Errorf("the finding is %+v", f)
	}
	if _, forked := h.fork(run, denizen.Fork{At: 25}); forked.StateHash != voted.StateHash {
		t.Error("an unchanged fork went another way")
	}

	h.run(withModel(denizen.Spec{World: "tipping-point", Agents: 4, Ticks: 1}))
	h.run(withModel(denizen.Spec{World: "early-vote", Agents: 20, Ticks: 2}))
	for _, c := range h.calls() {
		for _, giveaway := range []string{"minority", "convention", "committed", "experiment", "tipping", "vote"} {
			if strings.Contains(strings.ToLower(c.Prompt), giveaway) {
				t.Fatalf("a prompt speaks of %q:\n%s", giveaway, c.Prompt)
			}
		}
	}
}

const patchyStudy = `
name: patchy
agents: 4
ticks: 4
study:
  question: Does it come late?
  values: [{name: level, value: 10}]
  metrics:
    - {name: late, doc: from tick 3, value: 'tick > 2 ? study.level : nil', published: 12.5, source: A paper}
    - {name: never, doc: the mean age of nobody, value: 'mean(map(filter(people, .age > 200), .age))'}
`

func TestAMetricWithNoResultIsNeverTakenForZero(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	spec := denizen.Spec{World: h.write("patchy.yaml", patchyStudy), Name: "one"}
	run, _ := h.run(spec)
	trends, err := run.Trends(t.Context(), denizen.TrendsQuery{Metrics: []string{"late"}, To: denizen.Latest, Points: 9})
	h.ok(err)
	if values, err := json.Marshal(trends.Series[0].Values); err != nil || string(values) != "[null,null,null,10,10]" {
		t.Errorf("the chart has %s: %v", values, err)
	}

	spec.Name = "many"
	arm := denizen.Arm{Name: "higher", Settings: map[string]string{"study.level": "14"}}
	e, err := h.StartExperiment(t.Context(), denizen.ExperimentSpec{Spec: spec, Arms: []denizen.Arm{arm}, Replicates: 2, Robust: true})
	h.ok(err)
	c, err := e.Advance(t.Context(), denizen.Advance{})
	h.ok(err)
	_, err = json.Marshal(c)
	h.ok(err)
	effects := map[string]denizen.Effect{}
	for _, effect := range c.Effects {
		effects[effect.Arm+" "+effect.Metric] = effect
	}
	if _, compared := effects["higher never"]; compared || effects["higher late"].Effect != 4 || effects["higher late"].Baseline != 10 || !strings.Contains(strings.Join(c.Notes, " "), "every arm: never.") {
		t.Errorf("the effects are %+v, with the notes %q", effects, c.Notes)
	}
	for _, name := range []string{"one", "many"} {
		if text := h.sound(name); !strings.Contains(text, "Published: 12.50 (A paper)") {
			t.Errorf("the report on %s lacks the published figure", name)
		}
	}
}

func TestTheBandOfAShareThatPassesOneIsNotCut(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	world := h.write("growth.yaml", "name: growth\nagents: 2\nticks: 1\nstudy:\n  values: [{name: level, value: 1}]\n  metrics: [{name: growth, unit: share, doc: a rise, value: study.level * random()}]\n")
	e, err := h.StartExperiment(t.Context(), denizen.ExperimentSpec{Spec: denizen.Spec{World: world}, Arms: []denizen.Arm{{Settings: map[string]string{"study.level": "9"}}}, Replicates: 3})
	h.ok(err)
	c, err := e.Advance(t.Context(), denizen.Advance{})
	h.ok(err)
	i := slices.IndexFunc(c.Effects, func(e denizen.Effect) bool { return e.Metric == "growth" })
	if effect, band := c.Effects[i], c.Divergence[i]; band.Low[1] != effect.Low || band.High[1] != effect.High {
		t.Errorf("over one tick the interval is %+v, but the band %v to %v", effect.Interval, band.Low[1], band.High[1])
	}
}
