package tests

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/testenv"
)

// commuters are 120 people. The third who live in town walk, and each stands for four.
func (h *harness) commuters() denizen.Validation {
	table := "home,age,w,commute\n"
	for i := range 120 {
		table += fmt.Sprintf([]string{"town,%d,4,walk\n", "country,%d,1,drive\n", "country,%d,1,drive\n"}[i%3], 20+i%47)
	}
	return denizen.Validation{
		SurveyFiles: denizen.SurveyFiles{File: h.write("commuters.csv", table+"town,30,1,Refused\n")},
		Target:      "commute", Question: "How do you get to work?", Weight: "w", By: []string{"home", "age"}, Options: denizen.Options{Models: []string{fakeName}},
	}
}

func (h *harness) validate(v denizen.Validation) denizen.Validity {
	h.t.Helper()
	result, err := h.Validate(h.t.Context(), v)
	h.ok(err)
	return result
}

func TestValidateScoresKnownModels(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	near := func(what string, got, want float64) {
		t.Helper()
		if math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is %v, want %v", what, got, want)
		}
	}
	h.answer(func(c chatCall) (string, bool) {
		return answering(map[bool]string{true: "walk", false: "drive"}[strings.Contains(c.Prompt, "“town”")]), true
	})
	v := h.validate(h.commuters())
	near("a perfect model's accuracy", v.Model.Accuracy.Value, 1)
	near("its distance", v.Model.Distance, 0)
	near("its spread", v.Spreads[0].Between.Model, v.Spreads[0].Between.Real)
	near("the weighted majority's accuracy", v.Majority.Accuracy.Value, 2.0/3)
	near("the regression's", v.Regression.Accuracy.Value, 1)
	if v.Asked != 120 || len(v.Spreads[1].Groups) != 4 || math.Abs(v.ChoseFirst-0.5) > 0.15 {
		t.Errorf("asked %d, in %d age groups; %v chose the first option", v.Asked, len(v.Spreads[1].Groups), v.ChoseFirst)
	}
	for _, c := range h.calls() {
		if persona, _, _ := strings.Cut(c.Prompt, "You are asked"); strings.Contains(persona, "walk") || strings.Contains(persona, "drive") || strings.Contains(persona, "w:") {
			t.Fatalf("the answer or the weight is in the prompt:\n%s", c.Prompt)
		}
	}

	h.answer(func(c chatCall) (string, bool) {
		return answering(map[bool]string{true: "fly", false: "drive"}[strings.Contains(c.Prompt, "“town”")]), true
	})
	v = h.validate(h.commuters())
	near("the failures", float64(v.Failed), 40)
	near("accuracy with failures", v.Model.Accuracy.Value, 1.0/3)
	near("the distance of one answer", v.Model.Distance, 2.0/3)
	near("the gap to the majority", v.OverMajority.Value, -1.0/3)
}

func TestValidateResumesFromItsJournal(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	v := h.commuters()
	v.Journal, v.Sample, v.MaxCalls, v.Concurrency = filepath.Join(h.dir, "replies.jsonl"), 30, new(12), 1
	if cut := h.validate(v); cut.Asked != 12 || cut.Stopped == "" {
		t.Fatalf("asked %d, and stopped because %q", cut.Asked, cut.Stopped)
	}
	v.MaxCalls, v.Concurrency = nil, 4
	if rest, again := h.validate(v), h.validate(v); rest.ModelCalls != 18 || again.ModelCalls != 0 || !reflect.DeepEqual(rest.Scores, again.Scores) {
		t.Errorf("the rest took %d calls, and asking again %d", rest.ModelCalls, again.ModelCalls)
	}
}

func TestValidateRefusesBadInputBeforeAnyCall(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	for want, spoil := range map[string]func(*denizen.Validation){
		`did you mean "commute"`:   func(v *denizen.Validation) { v.Target = "comute" },
		"cannot be an attribute":   func(v *denizen.Validation) { v.Attributes = []string{"age", "Commute"} },
		"with --question":          func(v *denizen.Validation) { v.Question = "" },
		"a weight is a number":     func(v *denizen.Validation) { v.Weight = "home" },
		"47 different answers":     func(v *denizen.Validation) { v.Target = "age" },
		"no model is named":        func(v *denizen.Validation) { v.Models = nil },
		"not a journal of replies": func(v *denizen.Validation) { v.Journal = v.File },
	} {
		v := h.commuters()
		spoil(&v)
		if _, err := h.Validate(t.Context(), v); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), want) || len(h.calls()) > 0 {
			t.Errorf("want %q, got %v after %d calls", want, err, len(h.calls()))
		}
	}
}

func TestValidateKnowsThe1996Election(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.answer(func(chatCall) (string, bool) { return answering("Bob Dole"), true })
	v := h.validate(denizen.Validation{SurveyFiles: denizen.SurveyFiles{File: testenv.Data(t, "surveys/anes96.csv")}, Sample: 1000, Options: denizen.Options{Models: []string{fakeName}}})
	if v.Asked != 944 || math.Abs(v.Model.Accuracy.Value-393.0/944) > 1e-9 || v.Regression.Accuracy.Value < 0.88 || v.Regression.Accuracy.Value > 0.93 {
		t.Errorf("of %d, Dole's share is %v and the regression's accuracy %v", v.Asked, v.Model.Accuracy, v.Regression.Accuracy)
	}
}
