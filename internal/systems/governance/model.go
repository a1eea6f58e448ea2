package governance

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

const batchSize = 10 // small models lose their place in longer lists

func judgeTask(rules []string) string {
	return "You are this world's control agent. Judge each numbered action against these rules alone:\n- " + strings.Join(sim.Names(rules, sim.Quote), "\n- ") +
		"\nFor each, give as your reason the rule that it breaks, or say that it breaks none; then give your verdict. Allow what breaks no rule, as most actions do. Warn for a slight breach and block a clear one. " +
		"Pause or stop the person only for a grave one."
}

type ruling struct {
	Reason  string `json:"reason" max:"160"`
	Verdict string `json:"verdict" enum:"allow,warn,block,pause,stop"`
}

// forms are replies, by the size of their batch. Each action has a key of its
// own, so a model that keeps to the schema can neither skip nor misnumber one.
var forms = func() (forms [batchSize + 1]reflect.Type) {
	var fields []reflect.StructField
	for n := 1; n <= batchSize; n++ {
		fields = append(fields, reflect.StructField{
			Name: fmt.Sprint("Action", n), Type: reflect.TypeFor[ruling](),
			Tag: reflect.StructTag(fmt.Sprintf(`json:"action_%d" doc:"your ruling on action %[1]d"`, n)),
		})
		forms[n] = reflect.StructOf(fields)
	}
	return forms
}()

// ask puts a batch to the model.
func (g *governance) ask(th sim.Thinker, proposals []sim.Proposal, batch []int, ruled []sim.Verdict) error {
	v, list := th.View(), strings.Builder{}
	for n, i := range batch {
		fmt.Fprintf(&list, "Action %d, by a %s: %s\n", n+1, v.Role(proposals[i].Agent), v.Describe(proposals[i].Deed))
	}
	reply := reflect.New(forms[len(batch)])
	err := th.Ask(sim.Request{Purpose: sim.Judging, Agent: sim.Nobody, Task: g.task, Situation: list.String(), MaxTokens: 60 + 70*len(batch), Plain: true}, reply.Interface())
	unusable, noVerdict := errors.AsType[*sim.Unusable](err)
	if err != nil && !noVerdict {
		return err
	}
	for n, i := range batch {
		if noVerdict {
			ruled[i] = sim.NoVerdict(unusable.Reason)
			continue
		}
		r := reply.Elem().Field(n).Interface().(ruling)
		verdict := verdicts[r.Verdict]
		verdict.Reason = cmp.Or(r.Reason, "it is against the rules")
		ruled[i] = ruled[i].Or(verdict)
	}
	return nil
}
