package mind

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// Routine is what someone does who takes no action.
const Routine = "routine"

const divideTask = "You predict how a group of similar people will really behave. " +
	"Most turns are ordinary: people act only with a reason, and few take a large step."

// Division is how a model says that some people would divide among their options.
type Division struct {
	Thought string
	Routine int
	Counts  []int // by option, in the order of [sim.Rules.Options]
}

// Draw picks an option by its count, or -1 for the routine.
func (d *Division) Draw(r *sim.Rand) int {
	return r.Weighted(1+len(d.Counts), func(i int) int64 {
		if i == 0 {
			return int64(d.Routine)
		}
		return int64(d.Counts[i-1])
	}) - 1
}

// DescribeCohort begins the prompt of a cohort's call, and no other's in its tick.
func DescribeCohort(who string) string { return "The group: people who are " + who + ".\n" }

// Divide asks how a cohort would divide. It shows one member's moment too, which
// carries whatever the world's systems have to tell.
func (m *Minds) Divide(th sim.Thinker, who string, member sim.Agent, options []sim.Option) (Division, error) {
	const replyTokens, tokensAnOption = 200, 12
	v := th.View()
	order := m.optionOrder(v, options)
	request := sim.Request{
		Purpose: sim.Dividing, Agent: sim.Nobody, Task: divideTask, Persona: DescribeCohort(who), MaxTokens: replyTokens + tokensAnOption*len(options),
		Situation: "One of them, drawn at random, is told:\n" + v.Perceive(member).Request(member, sim.Dividing, "", sim.Recollection{}, "").Situation +
			"\nOf 1000 people in this group, how many would mainly do each thing in the next " + turnLength(v) + "?",
	}
	for _, role := range v.World().Roles {
		if role.Name == v.Role(member) && role.Brief != "" {
			request.Persona += "Each is told: " + strings.TrimSpace(role.Brief) + "\n"
		}
	}
	reply := reflect.New(divisionForm(options, order))
	if err := th.Ask(request, reply.Interface()); err != nil {
		return Division{}, err
	}
	fields := reply.Elem()
	d := Division{Thought: fields.Field(0).String(), Routine: int(fields.Field(1).Int()), Counts: make([]int, len(options))}
	for place, option := range order {
		d.Counts[option] = int(fields.Field(2 + place).Int())
	}
	return d, nil
}

// optionOrder lists the options' indexes in the order that a model sees them.
func (p *phrasing) optionOrder(v sim.View, options []sim.Option) []int {
	order := make([]int, len(options))
	for i := range order {
		order[i] = i
	}
	switch p.order.Int(v) {
	case reversedOrder:
		slices.Reverse(order)
	case shuffledOrder:
		slices.SortFunc(order, func(a, b int) int {
			return cmp.Compare(sim.NewPurpose(options[a].Name), sim.NewPurpose(options[b].Name))
		})
	}
	return order
}

// divisionForm has a key for each option, so that a model can neither skip nor
// invent one. Counts are taken as proportions, so they need not add up.
func divisionForm(options []sim.Option, order []int) reflect.Type {
	fields := []reflect.StructField{
		{Name: "Thought", Type: reflect.TypeFor[string](), Tag: `json:"thought" min:"1" max:"300" doc:"what weighs on such people now, in one sentence"`},
		{Name: "Routine", Type: reflect.TypeFor[int](), Tag: `json:"` + Routine + `" min:"1" max:"1000" doc:"just carry on as usual"`},
	}
	for _, i := range order {
		tag := fmt.Sprintf(`json:%q min:"0" max:"1000" doc:%q`, options[i].Name, options[i].Doc)
		fields = append(fields, reflect.StructField{Name: "Option" + strconv.Itoa(i), Type: reflect.TypeFor[int](), Tag: reflect.StructTag(tag)})
	}
	return reflect.StructOf(fields)
}
