package mind

import (
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

const interviewTask = "You are the person described below, and someone is asking you about your life. Answer in your own voice, in a few sentences, " +
	"from what you know and remember. If you do not know, say so."

// Exchange is an earlier question of an interview, and its answer.
type Exchange struct{ Question, Answer string }

// Interview has a model answer as an agent, whatever their own mind.
func (m *Minds) Interview(th sim.Thinker, a sim.Agent, earlier []Exchange, question string) (answer string, recalled sim.Recollection, err error) {
	const mostEarlier = 6
	if recalled, err = m.memories.Recall(th, a, question); err != nil {
		return "", recalled, err
	}
	var talk strings.Builder
	for _, e := range earlier[max(len(earlier)-mostEarlier, 0):] {
		talk.WriteString("You were asked " + sim.Quote(sim.Clip(e.Question, 400)) + " and said " + sim.Quote(sim.Clip(e.Answer, 600)) + "\n")
	}
	talk.WriteString("You are asked: " + sim.Quote(question) + "\nWhat do you say, as " + th.View().Name(a) + "?")
	err = th.Ask(th.View().Perceive(a).Request(a, sim.Interviewing, interviewTask, recalled, talk.String()), &answer)
	return answer, recalled, err
}
