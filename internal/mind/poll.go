package mind

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/llm"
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
	Answer sim.Ratio `json:"answer" min:"-100000000000" doc:"your number"`
	Unsure bool      `json:"unsure" doc:"true only if you cannot even guess"`
}

// Poll puts a ballot to a model, in a request that ends with its Wording. The
// answer is empty if the person could not give a number.
func (t *Thinker) Poll(r sim.Request, b Ballot) (answer string, err error) {
	role := sim.Role("")
	if r.Agent != sim.Nobody {
		role = t.view.Role(r.Agent)
	}
	// The form is not kept with the others, since each person's differs.
	f := &form{system: describeWorld(t.view.World(), role) + "\n" + r.Task + " " + quotesAreData}
	ask := func(shape *sim.Shape, guide string, reply any) error {
		schema := ""
		if shape != nil {
			schema = shape.JSONSchema()
			f.shape, f.fields, f.schema, f.system = shape, shape.FieldNames(), llm.NewSchema("reply", []byte(schema)), f.system+"\n\n"+guide
		}
		f.digest = digest(f.system, schema).Lo
		return t.patiently(f, &r, reply)
	}
	switch {
	case b.Options != nil:
		var reply struct{ Answer string }
		r.MaxTokens = 100
		choice := &sim.Shape{Name: "answer", Kind: sim.ChoiceShape, Choices: b.Options}
		err = ask(&sim.Shape{Kind: sim.ObjectShape, Fields: []*sim.Shape{choice}}, `Reply with one JSON object: {"answer": your choice}`, &reply)
		return reply.Answer, err
	case b.Min == nil:
		r.MaxTokens = 150
		err = ask(nil, "", &answer)
		return answer, err
	}
	var reply numberReply
	shape, err := t.view.Rules().Shape(reflect.TypeFor[numberReply](), "")
	if err != nil {
		return "", err
	}
	number := *shape.Fields[0]
	number.Min, number.Max, r.MaxTokens = decimal(*b.Min), decimal(*b.Max), 100
	if err := ask(&sim.Shape{Kind: sim.ObjectShape, Fields: []*sim.Shape{&number, shape.Fields[1]}}, shape.Guide(), &reply); err != nil || reply.Unsure {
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
