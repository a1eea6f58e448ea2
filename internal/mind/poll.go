package mind

import (
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// PollTask is the task of every survey question.
const PollTask = "You are the person described below, answering a survey. Answer as they really would."

// Ballot is a survey question as one person is shown it. It takes one of its
// Options; with none, a number between Min and Max; and with neither, free text.
type Ballot struct {
	Text     string
	Options  []string
	Min, Max *float64
}

// Wording is the end of the prompt.
func (b Ballot) Wording() string {
	asked := "You are asked: " + sim.Quote(b.Text) + "\n"
	switch {
	case b.Options != nil:
		return asked + "Answer with one of: " + strings.Join(sim.Names(b.Options, sim.Quote), ", ") + "."
	case b.Min != nil:
		return asked + "Answer with a number from " + decimal(*b.Min) + " to " + decimal(*b.Max) + "."
	}
	return asked + "Answer in a sentence or two."
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

type numberReply struct {
	Answer sim.Ratio `json:"answer" min:"-100000000000"`
}

func objectOf(field *sim.Shape) *sim.Shape {
	return &sim.Shape{Kind: sim.ObjectShape, Fields: []*sim.Shape{field}}
}

// Poll puts a ballot to a model, in a request that ends with its Wording.
func (t *Thinker) Poll(r sim.Request, b Ballot) (answer string, err error) {
	key := formKey{rule: override(t.view, &r), role: t.roleOf(r.Agent)}
	key.task = r.Task // as the rule has left it
	ask := func(read, shown *sim.Shape, reply any) error {
		var schema, guide string
		if read != nil {
			schema, guide = objectOf(shown).JSONSchema(), `Reply with one JSON object: {"answer": your `+string(shown.Kind)+"}"
		}
		// The form is not kept with the others, since each person's differs.
		return t.patiently(newForm(t.view.World(), key, read, schema, guide), &r, reply)
	}
	switch {
	case b.Options != nil:
		var reply struct{ Answer string }
		r.MaxTokens = 100
		choice := &sim.Shape{Name: "answer", Kind: sim.ChoiceShape, Choices: b.Options}
		err = ask(objectOf(choice), choice, &reply)
		return reply.Answer, err
	case b.Min == nil:
		r.MaxTokens = 150
		err = ask(nil, nil, &answer)
		return answer, err
	}
	// Local servers can hold a model to a range of whole numbers, but not of decimals.
	const wide = 20
	var reply numberReply
	shape, err := t.view.Rules().Shape(reflect.TypeFor[numberReply](), "")
	if err != nil {
		return "", err
	}
	number := *shape.Fields[0]
	if *b.Max-*b.Min >= wide && *b.Min == math.Trunc(*b.Min) && *b.Max == math.Trunc(*b.Max) {
		number = sim.Shape{Name: number.Name, Kind: sim.NumberShape}
	}
	number.Min, number.Max, r.MaxTokens = decimal(*b.Min), decimal(*b.Max), 100
	if err := ask(shape, &number, &reply); err != nil {
		return "", err
	}
	if n := reply.Answer.Float(); n < *b.Min || n > *b.Max {
		return "", &sim.Unusable{Reason: decimal(n) + " is outside the range asked for"}
	}
	return decimal(reply.Answer.Float()), nil
}

// Survey has a model answer a ballot as an agent, whatever their own mind.
func (t *Thinker) Survey(a sim.Agent, b Ballot) (string, error) {
	recalled, err := t.minds.memories.Recall(t, a, b.Text)
	if err != nil {
		return "", err
	}
	return t.Poll(t.view.Perceive(a).Request(a, sim.Interviewing, PollTask, recalled, b.Wording()), b)
}
