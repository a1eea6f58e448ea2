package memory

import (
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// stocktaking is an insight that may also change what someone wants and does.
type stocktaking struct {
	Reflection string `json:"reflection" min:"1" max:"400" doc:"what those memories show about your life now, in one or two sentences in the first person"`
	Goal       string `json:"goal" max:"120" doc:"what you want most now, in a few words beginning with \"to\"; empty if it has not changed"`
	Habit      string `json:"habit" max:"120" doc:"a habit that you mean to keep from now on, beginning with \"to\"; empty if none has changed"`
}

const stockQuestion = "Say what these show about your life now, and whether they change what you want or your habits."

func (m *memory) takeStock(th sim.Thinker, request sim.Request, ids []int64) (func(*sim.Tx), error) {
	var reply stocktaking
	request.MaxTokens = 350
	err := th.Ask(request, &reply)
	return func(tx *sim.Tx) {
		a := request.Agent
		m.reflect(tx, a, reply.Reflection, "", ids, false)
		if goal := infinitive(reply.Goal); goal != "" {
			tx.Alter(a, "goals", goal)
			tx.Record(sim.Event{Kind: "goal_revised", Agent: a, Text: tx.Name(a) + " now wants " + goal + "."})
		}
		if habit := infinitive(reply.Habit); habit != "" {
			tx.Alter(a, "routine", "You make it a habit "+habit+".")
			tx.Record(sim.Event{Kind: "habit_revised", Agent: a, Text: tx.Name(a) + " makes it a habit " + habit + "."})
		}
	}, err
}

// infinitive keeps a reply from its "to" on, so that it fits a sentence. One with none changes nothing.
func infinitive(text string) string {
	words := strings.Fields(sim.Line(text))
	for i, word := range words[:max(min(len(words)-1, 4), 0)] {
		if strings.EqualFold(word, "to") {
			return "to " + strings.TrimRight(strings.Join(words[i+1:], " "), ".")
		}
	}
	return ""
}
