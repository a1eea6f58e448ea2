package denizen

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Kinds of SurveyQuestion.
const (
	ChoiceQuestion = "choice"
	ScaleQuestion  = "scale"
	NumberQuestion = "number"
	TextQuestion   = "text"
)

// SurveyQuestion is put to a model in words or, with From, read from each
// person's record, which needs no model.
type SurveyQuestion struct {
	Text    string   `json:"text,omitempty"`
	Kind    string   `json:"kind,omitempty" enum:"choice,scale,number,text" doc:"if absent: a choice given options, a number given a range, else text"`
	Options []string `json:"options,omitempty" doc:"a scale's from lowest to highest; five steps of agreement if it has none"`
	Min     *float64 `json:"min,omitempty" doc:"of a number, or of a scale of whole numbers"`
	Max     *float64 `json:"max,omitempty"`
	From    string   `json:"from,omitempty" doc:"an attribute, such as belief_housing, tenure or savings"`
}

// agreement is the default scale. Its steps are those in which a prompt tells people their beliefs.
var agreement = []string{"strongly disagree", "disagree", "neither agree nor disagree", "agree", "strongly agree"}

// ReadQuestions reads a YAML file with a list called questions.
func ReadQuestions(path string) ([]SurveyQuestion, error) {
	d, err := world.ReadDocument(path)
	if err != nil {
		return nil, badInput(err)
	}
	var file struct {
		Questions []SurveyQuestion `json:"questions"`
	}
	if d.Body != nil {
		err = d.Syntax(yaml.NodeToValue(d.Body, &file, yaml.Strict()))
	}
	if err == nil && len(file.Questions) == 0 {
		err = fmt.Errorf("%s has no questions; list them under \"questions:\"", path)
	}
	return file.Questions, badInput(err)
}

func prepareQuestions(v sim.View, questions []SurveyQuestion) ([]SurveyQuestion, error) {
	const mostQuestions = 50
	if len(questions) == 0 || len(questions) > mostQuestions {
		return nil, fmt.Errorf("a survey has 1 to %d questions", mostQuestions)
	}
	questions = slices.Clone(questions)
	for i := range questions {
		prepare := questions[i].word
		if questions[i].From != "" {
			prepare = func() error { return questions[i].bind(v) }
		}
		if err := prepare(); err != nil {
			return nil, fmt.Errorf("question %d: %w", i+1, err)
		}
	}
	return questions, nil
}

// word checks a question for a model, and fills in what was left out.
func (q *SurveyQuestion) word() error {
	const mostNumber = 1e11
	ranged := q.Min != nil || q.Max != nil
	if q.Text = strings.TrimSpace(q.Text); q.Text == "" || len(q.Text) > mostWordingBytes {
		return fmt.Errorf("it needs a text of 1 to %d bytes", mostWordingBytes)
	} else if ranged && (q.Min == nil || q.Max == nil || !(-mostNumber <= *q.Min && *q.Min < *q.Max && *q.Max <= mostNumber)) {
		return errors.New("a range needs a min and a greater max, within 100 billion of 0")
	}
	switch {
	case q.Kind != "":
		kinds := []string{ChoiceQuestion, ScaleQuestion, NumberQuestion, TextQuestion}
		i, err := sim.Choose("kind", q.Kind, kinds)
		if q.Kind = kinds[i]; err != nil {
			return err
		}
	case len(q.Options) > 0:
		q.Kind = ChoiceQuestion
	case ranged:
		q.Kind = NumberQuestion
	default:
		q.Kind = TextQuestion
	}
	switch listed := len(q.Options) > 0; {
	case q.Kind == NumberQuestion && ranged && !listed, q.Kind == TextQuestion && !ranged && !listed:
		return nil
	case q.Kind == ScaleQuestion && !ranged && !listed:
		q.Options = agreement
	case q.Kind == ScaleQuestion && !listed && *q.Min == math.Trunc(*q.Min) && *q.Max == math.Trunc(*q.Max):
		for n := int(*q.Min); n <= int(*q.Max) && len(q.Options) <= mostOptions; n++ {
			q.Options = append(q.Options, strconv.Itoa(n))
		}
	case ranged || q.Kind == NumberQuestion || q.Kind == TextQuestion:
		return errors.New("a choice takes options, a scale takes options or a range of whole numbers, a number takes a range, and text takes neither")
	}
	return q.checkOptions()
}

func (q *SurveyQuestion) checkOptions() error {
	// "Don't know" is always offered last, and counted apart.
	q.Options = slices.DeleteFunc(sim.Names(q.Options, func(o string) string { return strings.TrimSpace(sim.Line(o)) }),
		func(o string) bool { return strings.EqualFold(strings.ReplaceAll(o, "’", "'"), dontKnow) })
	if len(q.Options) < 2 || len(q.Options) > mostOptions {
		return fmt.Errorf("it needs 2 to %d options", mostOptions)
	}
	for i, option := range q.Options {
		if option == "" || len(option) > mostOptionBytes {
			return fmt.Errorf("an option has 1 to %d bytes", mostOptionBytes)
		} else if first, _ := sim.Choose("", option, q.Options); first != i {
			return fmt.Errorf("the option %q is there twice", option)
		}
	}
	return nil
}

// bind makes a question of an attribute, whose type decides its kind.
func (q *SurveyQuestion) bind(v sim.View) error {
	if q.Text != "" || q.Kind != "" || len(q.Options) > 0 || q.Min != nil || q.Max != nil {
		return errors.New("with from, the record gives the wording and the options; leave them out, or leave from out to ask a model")
	}
	spec, err := findAttribute(v, q.From)
	if err != nil {
		return err
	}
	q.From, q.Kind, q.Text = spec.Name, ChoiceQuestion, strings.TrimSuffix(spec.Name+": "+spec.Doc, ": ")
	if topic, isBelief := beliefTopic(v, q.From); isBelief {
		q.Kind, q.Options, q.Text = ScaleQuestion, agreement, "Agree or disagree: "+v.World().Beliefs[topic].Statement
	} else if isNumber(v, q.From) {
		q.Kind = NumberQuestion
	} else {
		q.Options = spec.Labels // the order of those that turn up
	}
	return nil
}
