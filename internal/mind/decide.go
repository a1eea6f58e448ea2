package mind

import (
	"errors"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

const decideTask = "You are the person described below. Live your next turn as they really would, with their habits, limits and temper, " +
	"in their own voice. Most turns are ordinary: act only with a reason, and invent no past."

const (
	offstageTask = "Do your work for this turn."
	followUpTask = "Finish your turn, in character."
)

// Decide has an agent's model or custom mind take their turn.
func (m *Minds) Decide(th sim.Thinker, a sim.Agent) (d sim.Decision, recalled sim.Recollection, err error) {
	v := th.View()
	if custom := v.Rules().Minds[v.Mind(a)]; custom != nil {
		if d, err = custom(th, a); err == nil && slices.Contains(d.Actions, nil) {
			err = errors.New("the mind chose a nil deed")
		}
		return d, recalled, err
	}
	t := &turn{Minds: m, th: th, agent: a, prompt: v.Perceive(a)}
	if t.recalled, err = m.memories.Recall(th, a, t.prompt.Cues()); err != nil {
		return d, recalled, err
	}
	if err := t.take(); err != nil {
		return d, recalled, err
	}
	recalled = t.recalled
	recalled.Keep = func(tx *sim.Tx, hadTurn bool) {
		t.recalled.Keep(tx, hadTurn)
		t.prompt.Seen(tx)
	}
	err = t.prepare()
	return t.decision, recalled, err
}

// turn is a model mind's decision as it takes shape. Where a role can look
// things up, that may take a few rounds: the agent sees what they asked for and
// what could not be done, and chooses again.
type turn struct {
	*Minds
	th       sim.Thinker
	agent    sim.Agent
	prompt   *sim.Prompt
	recalled sim.Recollection

	decision       sim.Decision
	chosen, looked []sim.Deed
}

// work is the reply of someone offstage, who has no mood or beliefs.
type work struct {
	Thought string     `json:"thought" min:"1" max:"500" doc:"your reasoning, in a sentence or two"`
	Actions []sim.Deed `json:"actions" min:"1" max:"3" doc:"each as {\"do\":NAME, its arguments}, from:"`
}

// followUp is all that later rounds ask for, so they cost less than the first.
type followUp struct {
	Actions []sim.Deed        `json:"actions" max:"3" doc:"[] to leave it; else each as {\"do\":NAME, its arguments}, from:"`
	Beliefs []sim.BeliefShift `json:"beliefs,omitempty" max:"2" doc:"[] unless what you found changed your mind"`
}

type correction struct {
	Actions []sim.Deed `json:"actions" max:"3" doc:"[] to leave it; else each mended, as {\"do\":NAME, its arguments}, from:"`
}

// turnLength follows "the next": "week", or "15 minutes".
func turnLength(v sim.View) string { return strings.TrimPrefix(v.World().Clock.Span(1), "1 ") }

func names(deeds []sim.Deed) []string {
	return sim.Names(deeds, func(d sim.Deed) string { return d.Verb().Name })
}

func (t *turn) take() error {
	v, rounds := t.th.View(), 1
	if v.Offstage(t.agent) || slices.ContainsFunc(v.Rules().Verbs, func(verb *sim.Verb) bool { return verb.Query && verb.OpenTo(v.Role(t.agent)) }) {
		rounds = t.rounds.Int(v)
	}
	span := turnLength(v)
	task, question := t.reword(v, decideTask, "What do you think and do in the next "+span+"?", span)
	if v.Offstage(t.agent) {
		task, question = offstageTask, "What do you do?"
	}
	proposed, err := t.begin(task, question)
	// A seat's turn can last hours, too long to lose to a number that a small model made up.
	if _, seated := sim.Service[sim.Seats](v.Rules()); seated && slices.ContainsFunc(proposed, sim.Spoilt) {
		rounds = max(rounds, min(t.rounds.Int(v), 2))
	}
	for round := 2; err == nil && round <= rounds; round++ {
		lookedBefore := len(t.looked)
		var faults []sim.Deed
		if faults, err = t.sift(proposed); err != nil {
			return err
		}
		if proposed = faults; faults == nil && len(t.looked) == lookedBefore {
			break
		}
		again, failure := t.goOn(faults, len(t.looked) > lookedBefore, round == rounds)
		if _, unusable := errors.AsType[*sim.Unusable](failure); unusable {
			break // what they had decided stands
		}
		proposed, err = again, failure
	}
	if err != nil {
		return err // the reply is half read
	}
	for _, deed := range proposed {
		if deed.Verb().Query {
			deed = sim.Spoil(deed, sim.Refuse("there was no time left to look"))
		}
		t.choose(deed)
	}
	t.decision.Actions = slices.Concat(t.chosen, t.looked)
	return nil
}

// begin asks for the decision, and returns its actions.
func (t *turn) begin(task, question string) ([]sim.Deed, error) {
	request := t.prompt.Request(t.agent, sim.Deciding, task, t.recalled, question)
	if request.MaxTokens = 600; !t.th.View().Offstage(t.agent) {
		err := t.th.Ask(request, &t.decision)
		return t.decision.Actions, err
	}
	var reply work
	request.MaxTokens = 1000
	err := t.th.Ask(request, &reply)
	t.decision.Thought = reply.Thought
	return reply.Actions, err
}

// goOn asks for more actions. Someone who has looked nothing up, and whose slips can
// be mended, needs neither their persona nor the other actions. After a slip, and in
// the last round, the schema allows only listed numbers, or a small model makes them up.
func (t *turn) goOn(faults []sim.Deed, looked, last bool) ([]sim.Deed, error) {
	request := t.prompt.Request(t.agent, sim.Deciding, followUpTask, sim.Recollection{}, "You thought: "+sim.Quote(t.decision.Thought)+"\n"+t.askAgain(last))
	request.MaxTokens, request.Exact = 1000, faults != nil || last
	mendable := slices.DeleteFunc(slices.Clone(faults), func(d sim.Deed) bool { return !d.Verb().Possible(request.Listed) })
	if offstage := t.th.View().Offstage(t.agent); offstage || !looked && len(mendable) > 0 {
		var mended correction
		if !offstage {
			request.Persona, request.Only = "", slices.Compact(slices.Sorted(slices.Values(names(mendable))))
		}
		err := t.th.Ask(request, &mended)
		return mended.Actions, err
	}
	if v := t.th.View(); last {
		verbs := slices.DeleteFunc(v.Rules().VerbsOf(v.Role(t.agent)), func(verb *sim.Verb) bool { return verb.Query })
		request.Only = sim.VerbNames(verbs)
	}
	var reply followUp
	err := t.th.Ask(request, &reply)
	if err == nil {
		t.decision.Beliefs = append(t.decision.Beliefs, reply.Beliefs...)
	}
	return reply.Actions, err
}

// sift keeps the deeds that can be done and answers the queries. It returns the
// rest, having told the agent what was wrong.
func (t *turn) sift(proposed []sim.Deed) (faults []sim.Deed, err error) {
	for _, deed := range proposed {
		switch fault := deed.Check(t.th.View(), t.agent); {
		case fault != nil:
			t.prompt.Now("You cannot %s: %v.", deed.Verb().Name, fault)
			faults = append(faults, deed)
		case !deed.Verb().Query:
			t.choose(deed)
		case !t.repeats(t.looked, deed):
			if err := deed.Query(t.th, t.agent, t.prompt); err != nil {
				return nil, err
			}
			t.looked = append(t.looked, deed)
		}
	}
	return faults, nil
}

func (t *turn) repeats(deeds []sim.Deed, deed sim.Deed) bool {
	v := t.th.View()
	return slices.ContainsFunc(deeds, func(d sim.Deed) bool { return d.Verb() == deed.Verb() && v.Describe(d) == v.Describe(deed) })
}

func (t *turn) choose(deed sim.Deed) {
	const most = 5
	if len(t.chosen) < most && (t.th.View().Offstage(t.agent) || !t.repeats(t.chosen, deed)) {
		t.chosen = append(t.chosen, deed)
	}
}

func (t *turn) askAgain(last bool) string {
	question := "What do you do now?"
	if len(t.chosen) > 0 {
		question = "You have already chosen to " + strings.Join(names(t.chosen), ", ") + ". What else, if anything?"
	}
	if last {
		question += " There is no time to look further."
	}
	return question
}

// prepare completes the deeds that can be done. One whose words cannot be had is refused.
func (t *turn) prepare() error {
	for i, deed := range t.decision.Actions {
		if deed.Check(t.th.View(), t.agent) != nil {
			continue
		}
		err := deed.Prepare(t.th, t.agent)
		if _, unusable := errors.AsType[*sim.Unusable](err); unusable {
			t.decision.Actions[i] = sim.Spoil(deed, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}
