package memory

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

const (
	reflectTask = "You are looking back over your own memories. Speak as yourself, in the first person, and add nothing that is not in them."
	// Small models heed the end of a prompt, and wander unless it says what to do.
	summaryQuestion = "Sum up what happened in these memories, keeping the names and facts that matter."
	insightQuestion = "Pick the memories that belong together, and say what they show about your life now."

	mostRecent = 15 // memories behind an insight
)

type summary struct {
	Reflection string `json:"reflection" min:"1" max:"400" doc:"what happened in those memories, in one or two sentences of your own"`
}

// insight cites first, so that what a model then writes follows from that.
type insight struct {
	From       []int
	Reflection string
}

// insightForms are insight as it is asked for, by the length of the list. Only
// the list's numbers can be cited, and From holds their indexes.
var insightForms = func() (forms [mostRecent + 1]reflect.Type) {
	var numbers []string
	for n := 1; n <= mostRecent; n++ {
		numbers = append(numbers, strconv.Itoa(n))
		from := `json:"from" min:"1" max:"6" enum:"` + strings.Join(numbers, ",") + `" doc:"a list of the numbers of the memories that belong together"`
		forms[n] = reflect.StructOf([]reflect.StructField{
			{Name: "From", Type: reflect.TypeFor[[]int](), Tag: reflect.StructTag(from)},
			{Name: "Reflection", Type: reflect.TypeFor[string](), Tag: `json:"reflection" min:"1" max:"400" doc:"what they show, in one or two sentences in the first person"`},
		})
	}
	return forms
}()

// job has a model write a summary of some memories, or else an insight.
func (m *memory) job(v sim.View, a sim.Agent, rows []sim.Row, summarise bool) sim.Job {
	const mostListed, mostBytes = 40, 240
	m.sortOldestFirst(v, rows)
	rows = rows[:min(len(rows), mostListed)]
	kind, question := "insight", insightQuestion
	if summarise {
		kind, question = "summary", summaryQuestion
	}
	return sim.Job{Key: v.JobKey(kind, a), Agent: a, Calls: 1, Run: func(th sim.Thinker) (func(*sim.Tx), error) {
		var list strings.Builder
		ids := make([]int64, len(rows))
		for i, row := range rows {
			ids[i] = m.id.Get(v, row)
			fmt.Fprintf(&list, "%d. %s\n", i+1, sim.Clip(m.holding.words(v, row), mostBytes))
		}
		request := v.Perceive(a).Request(a, sim.Reflecting, reflectTask, sim.Recollection{}, "")
		request.Situation, request.MaxTokens, request.Plain = "Your memories:\n"+list.String()+question, 250, summarise
		if summarise {
			var reply summary
			err := th.Ask(request, &reply)
			return func(tx *sim.Tx) { m.reflect(tx, a, reply.Reflection, "", ids, true) }, err
		}
		if m.revise.On(v) {
			request.Situation = "Your memories:\n" + list.String() + stockQuestion
			return m.takeStock(th, request, ids)
		}
		form := reflect.New(insightForms[len(rows)])
		err := th.Ask(request, form.Interface())
		reply := form.Elem().Convert(reflect.TypeFor[insight]()).Interface().(insight)
		var cited []int64
		for i, id := range ids {
			if len(reply.From) == 0 || slices.Contains(reply.From, i) { // naming none, it rests on all
				cited = append(cited, id)
			}
		}
		return func(tx *sim.Tx) { m.reflect(tx, a, reply.Reflection, "", cited, false) }, err
	}}
}
