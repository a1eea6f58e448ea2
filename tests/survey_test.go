package tests

import (
	"errors"
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
)

var (
	firstOption = regexp.MustCompile(`Answer with one of: “([^”]*)”`)
	fruit       = denizen.SurveyQuestion{Text: "Which fruit?", Options: []string{"apple", "pear", "plum, ripe"}}
)

func answering(text string) string { return `{"answer":"` + text + `"}` }

func (h *harness) survey(run *denizen.Run, s denizen.Survey, questions ...denizen.SurveyQuestion) denizen.SurveyResult {
	h.t.Helper()
	s.Questions, s.Tick = questions, denizen.Latest
	result, err := run.Survey(h.t.Context(), s)
	h.ok(err)
	return result
}

func voiced(s denizen.Survey) denizen.Survey {
	s.Models = []string{fakeName}
	return s
}

func TestSurveyOfTheRecordAgreesWithTheExport(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, _ := h.run(denizen.Spec{Agents: 400, Ticks: 6, Scenarios: []string{"recession@1"}})
	result := h.survey(run, denizen.Survey{Before: &denizen.Moment{}, Where: []string{"tenure=renter"}, By: []string{"zone"}}, denizen.SurveyQuestion{From: "employment"})

	renters, now := h.table(run, "agents", 0).where("tenure", "renter"), h.table(run, "agents", denizen.Latest)
	table := result.Questions[0]
	if result.Asked != len(renters) || result.ModelCalls != 0 {
		t.Fatalf("asked %d of %d renters, in %d calls", result.Asked, len(renters), result.ModelCalls)
	}
	for i, option := range table.Question.Options {
		before, after := float64(len(renters.where("employment", option))), 0.0
		for _, renter := range renters {
			if now[int(renter.number("id"))]["employment"] == option {
				after++
			}
		}
		got, n := table.Everyone, float64(len(renters))
		if s := got.Shares[i]; math.Abs(s.Value-after/n) > 1e-9 || s.Low != s.High || math.Abs(got.Change.Shares[i].Value-(after-before)/n) > 1e-9 {
			t.Errorf("%s: %v, a change of %v; the export has %v then %v of %v", option, s, got.Change.Shares[i], before, after, n)
		}
	}
	for _, g := range table.Groups {
		if want := len(renters.where("zone", g.Group)); g.Asked != want {
			t.Errorf("%s has %d, and had %d before", g.Group, g.Asked, want)
		}
	}
}

func TestSurveyIntervalsCoverThePopulation(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, tenure := h.start(denizen.Spec{Agents: 600}), denizen.SurveyQuestion{From: "tenure"}
	truth, covered := h.survey(run, denizen.Survey{}, tenure).Questions[0].Everyone.Shares[0].Value, 0
	for seed := range int64(200) {
		if s := h.survey(run, denizen.Survey{Sample: 100, Seed: seed}, tenure).Questions[0].Everyone.Shares[0]; s.Low <= truth && truth <= s.High {
			covered++
		}
	}
	if t.Logf("covered %d of 200", covered); covered < 182 || covered == 200 {
		t.Errorf("%d of 200 intervals cover the true share", covered)
	}
}

func TestSurveyShufflesCountsNonAnswersAndChangesNothing(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, before := h.run(denizen.Spec{Agents: 150, Ticks: 1})
	h.answer(func(c chatCall) (string, bool) {
		switch {
		case strings.Contains(c.Prompt, "You are Maya Delgado"):
			return answering("banana"), true
		case strings.Contains(c.Prompt, "You are Walt Kowalczyk"):
			return answering("don't know"), true
		}
		return answering(firstOption.FindStringSubmatch(c.Prompt)[1]), true
	})
	scale := denizen.SurveyQuestion{Text: "Rate it.", Kind: denizen.ScaleQuestion, Min: new(0.0), Max: new(10.0)}
	result := h.survey(run, voiced(denizen.Survey{}), fruit, scale)

	got := result.Questions[0].Everyone
	if want := map[string]int{"don't know": 1, "no usable reply": 1}; got.Answered != 148 || !reflect.DeepEqual(got.NonAnswers, want) || result.Voiced != 150 {
		t.Errorf("%d answered and %v did not; %d were voiced", got.Answered, got.NonAnswers, result.Voiced)
	}
	for _, share := range got.Shares {
		if math.Abs(share.Value-1.0/3) > 0.12 {
			t.Errorf("a model that takes the first option gave the shares %v", got.Shares)
		}
	}
	if rated := result.Questions[1].Everyone; math.Abs(rated.Shares[0].Value+rated.Shares[10].Value-1) > 1e-9 || rated.Mean.Low > 5 || rated.Mean.High < 5 {
		t.Errorf("a scale should start at either end: %v, mean %v", rated.Shares, rated.Mean)
	}
	usage, err := run.Usage(t.Context(), "purpose")
	if h.ok(err); len(usage) != 1 || usage[0].ModelCalls != len(h.calls()) || result.ModelCalls != len(h.calls()) {
		t.Errorf("%d calls were made, %d reported and %+v recorded", len(h.calls()), result.ModelCalls, usage)
	}
	if after := h.replays(run); after.StateHash != before.StateHash {
		t.Error("the survey changed the run")
	}
}

func TestSurveyStopsAtItsCapAndPaysOnlyForTheRest(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, s := h.start(denizen.Spec{Agents: 80}), voiced(denizen.Survey{Sample: 20})
	number := denizen.SurveyQuestion{Text: "How many?", Min: new(1.0), Max: new(9.0)}
	s.MaxCalls, s.Concurrency = new(15), 1
	if cut := h.survey(run, s, fruit, number); cut.Asked != 7 || cut.Stopped == "" || len(h.calls()) != 15 {
		t.Fatalf("asked %d in %d calls, and stopped because %q", cut.Asked, len(h.calls()), cut.Stopped)
	}
	s.MaxCalls, s.Concurrency = nil, 8
	whole := h.survey(run, s, fruit, number)
	again := h.survey(run, s, fruit, number)
	if whole.Asked != 20 || whole.ModelCalls != 25 || again.ModelCalls != 0 || !reflect.DeepEqual(whole.Questions, again.Questions) {
		t.Errorf("the rest took %d calls, and asking again %d", whole.ModelCalls, again.ModelCalls)
	}
	if s.Models = []string{"openai/other"}; h.survey(run, s, fruit).ModelCalls != 20 {
		t.Error("one model's answers stood in for another's")
	}
}

func TestSurveyAsksTheSamePeopleInTwoBranches(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	parent, _ := h.run(denizen.Spec{Name: "calm", Agents: 60, Ticks: 2})
	branch, _ := h.fork(parent, denizen.Fork{Name: "slump", Scenarios: []string{"recession"}})
	h.answer(func(c chatCall) (string, bool) {
		return answering(map[bool]string{true: "pear", false: "apple"}[strings.Contains(c.Prompt, "recession has hit")]), true
	})
	got := h.survey(branch, voiced(denizen.Survey{Sample: 10, Before: &denizen.Moment{Run: "calm", Tick: denizen.Latest}}), fruit).Questions[0]
	if change := got.Everyone.Change.Shares; change[0].Value != -1 || change[1].Low <= 0 || change[2].High <= 0 || got.Responses[0].Before != "apple" {
		t.Errorf("the changes are %v", change)
	}
}

func TestSurveyRefusesWhatItCannotAnswer(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, mood := h.start(denizen.Spec{Agents: 30}), []denizen.SurveyQuestion{{From: "mood"}}
	h.start(denizen.Spec{Name: "stranger", Agents: 30})
	one := func(q denizen.SurveyQuestion) denizen.Survey {
		return denizen.Survey{Questions: []denizen.SurveyQuestion{q}}
	}
	for want, s := range map[string]denizen.Survey{
		"--from belief_taxation": one(fruit),
		"is there twice":         one(denizen.SurveyQuestion{Text: "?", Options: []string{"yes", "Yes"}}),
		"a greater max":          one(denizen.SurveyQuestion{Text: "?", Min: new(2.0), Max: new(math.NaN())}),
		"2 to 30 options":        one(denizen.SurveyQuestion{Text: "?", Kind: "scale", Min: new(0.0), Max: new(1e10)}),
		"gives the wording":      one(denizen.SurveyQuestion{Text: "Ban cars?", From: "belief_transit"}),
		`did you mean "renter"`:  {Questions: mood, Where: []string{"tenure!=rentr"}},
		"nobody is left":         {Questions: mood, Where: []string{"age>200"}},
		"share no past":          {Questions: mood, Before: &denizen.Moment{Run: "stranger"}},
		`did you mean "zone"`:    {Questions: mood, By: []string{"zoen"}},
	} {
		if _, err := run.Survey(t.Context(), s); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestSurveyOnARealModel(t *testing.T) {
	h, model := realHarness(t)
	got := h.survey(h.start(denizen.Spec{Agents: 20}), denizen.Survey{Sample: 2, Options: denizen.Options{Models: model}}, fruit)
	if answers := got.Questions[0].Everyone; answers.Answered+answers.NonAnswers["don't know"] != 2 {
		t.Errorf("the answers are %+v", answers)
	}
}
