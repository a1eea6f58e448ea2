package mind

import (
	"errors"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

const decideTask = "You are the person described below. Live your next turn as they really would, with their habits, limits and temper, " +
	"in their own voice. Most turns are ordinary: act only with a reason, and invent no past."

// Decide has an agent's model or custom mind take their turn.
func (m *Minds) Decide(th sim.Thinker, a sim.Agent) (d sim.Decision, recalled sim.Recollection, err error) {
	v := th.View()
	if custom := v.Rules().Minds[v.Mind(a)]; custom != nil {
		if d, err = custom(th, a); err == nil && slices.Contains(d.Actions, nil) {
			err = errors.New("the mind chose a nil deed")
		}
		return d, recalled, err
	}
	prompt := v.Perceive(a)
	if recalled, err = m.memories.Recall(th, a, prompt.Cues()); err != nil {
		return d, recalled, err
	}
	span := strings.TrimPrefix(v.World().Clock.Span(1), "1 ")
	task, question := m.reword(v, decideTask, "What do you think and do in the next "+span+"?", span)
	request := prompt.Request(a, sim.Deciding, task, recalled, question)
	request.MaxTokens = 600
	err = th.Ask(request, &d)
	return d, recalled, err
}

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
