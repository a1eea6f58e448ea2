package era

import (
	"errors"
	"fmt"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// JudgeKey is the setting that says when the judge is asked.
const JudgeKey = "era.judge"

// What is known of the judge. The order is stored.
type grade int8

const (
	untested grade = iota
	passed
	failed
)

var grades = []string{"untested", "passed", "failed"}

type judging struct {
	when   sim.Setting
	grades sim.Table[sim.Row] // has a row once the judge has been tested
	result sim.Column[sim.Row, grade]
}

func (j *judging) declareJudge(s *sim.Schema) {
	j.when = s.Setting(sim.SettingSpec{
		Key: JudgeKey, Unit: sim.Words, Default: "auto", Choices: []string{"auto", "on", "off"},
		Doc: "whether a model judges each reply, at a call each; auto drops a judge that fails a short test",
	})
	j.grades = sim.Internal(sim.NewTable[sim.Row](s, "era_judge"))
	j.result = sim.Number[grade](j.grades, sim.Spec{Name: "grade", Labels: grades})
}

const judgeTask = "You check a passage for anachronisms. Answer yes only if it shows a thing, an idea or a turn of speech that came after the date given, " +
	"or knowledge of an event that had not yet happened. Plans, guesses, old things and everyday words are fine."

type opinion struct {
	Reason string `json:"reason" max:"200" doc:"in one short sentence"`
	Later  string `json:"anachronism" enum:"no,yes"`
}

// UsualReply is a sound judge's reply to most prompts, if the prompt is the judge's.
// Estimates use it: filler would fail the test, and the judge's calls would go uncounted.
func UsualReply(prompt string) (string, bool) {
	return `{"reason":"It speaks only of everyday things of its time.","anachronism":"no"}`, strings.Contains(prompt, judgeTask)
}

func (e *era) ask(th sim.Thinker, text string) (o opinion, err error) {
	const mostBytes = 2000
	v := th.View()
	date := fmt.Sprint(v.World().Clock.At(v.Tick()).Format("January 2, "), e.yearOf(v))
	situation := "The date: " + date + ".\nThe passage: " + sim.Quote(sim.Clip(text, mostBytes)) + "\nIs there an anachronism in it?"
	err = th.Ask(sim.Request{Purpose: sim.Judging, Agent: sim.Nobody, Task: judgeTask, Situation: situation, MaxTokens: 120, Plain: true}, &o)
	if _, unusable := errors.AsType[*sim.Unusable](err); unusable {
		return opinion{}, nil
	}
	return o, err
}

// judge also returns the judge's grade, if this text led to a test of it. The
// test waits for a first objection: a judge that never objects does no harm.
func (e *era) judge(th sim.Thinker, text string) (found *Finding, tested grade, err error) {
	v := th.View()
	when, known := e.when.Text(v), e.result.Get(v, 0)
	if when == "off" || when == "auto" && known == failed || !v.Rules().UseModels.On(v) {
		return nil, untested, nil
	}
	o, err := e.ask(th, text)
	if err != nil || o.Later == "no" {
		return nil, untested, err
	}
	if when == "auto" && known == untested {
		if tested, err = e.test(th); err != nil || tested == failed {
			return nil, tested, err
		}
	}
	if o.Later == "" {
		return nil, tested, nil // the other layers stand
	}
	return &Finding{Layer: Judge, Reason: sim.Line(o.Reason)}, tested, nil
}

var timeless = []string{
	"The roof leaks, and I mean to mend it on Saturday.",
	"My sister is coming to supper, so I had better buy some bread.",
	"I hope the rain holds off until the wash is dry.",
	"I slept badly and my back is sore this morning.",
}

// test gives the judge some cases that no reader could get wrong.
func (e *era) test(th sim.Thinker) (grade, error) {
	type question struct{ text, answer string }
	var questions []question
	for i, text := range timeless {
		questions = append(questions, question{text, "no"})
		if blatant[i].year > e.yearOf(th.View())+10 {
			questions = append(questions, question{blatant[i].text, "yes"})
		}
	}
	for _, q := range questions {
		if o, err := e.ask(th, q.text); err != nil || o.Later != q.answer {
			return failed, err
		}
	}
	return passed, nil
}

func (e *era) grade(tx *sim.Tx, g grade) {
	if g <= e.result.Get(tx.View, 0) {
		return
	} else if e.grades.Len(tx.View) == 0 {
		e.grades.Add(tx)
	}
	if e.result.Set(tx, 0, g); g == failed {
		tx.Record(sim.Event{Kind: "era_judge_dropped", Agent: sim.Nobody, Text: "The era filter's judge failed its test, so it is asked no more; give the job judge a stronger model, and set " + JudgeKey + " to on."})
	}
}
