package sim

import (
	"fmt"
	"slices"
)

// mostSituationBytes keeps a prompt the same size however long a run goes on.
const mostSituationBytes = 5000

// Prompt is what an agent is told about themselves and the moment. Write to
// them as "you", and put other people's words in a [Quote].
type Prompt struct {
	persona, situation, cue []byte
	people                  []Agent
}

// Perceive has every system tell an agent what they know.
func (v View) Perceive(a Agent) *Prompt {
	p := &Prompt{persona: make([]byte, 0, 1024), situation: make([]byte, 0, 2048)}
	for i := range v.state.rules.Hooks {
		if perceive := v.state.rules.Hooks[i].Perceive; perceive != nil {
			perceive(v, a, p)
		}
	}
	return p
}

// Self adds a line that stays the same from tick to tick, so providers cache it.
func (p *Prompt) Self(format string, args ...any) {
	p.persona = append(fmt.Appendf(p.persona, format, args...), '\n')
}

// Now adds a line about this moment, if the prompt has room.
func (p *Prompt) Now(format string, args ...any) {
	if grown := fmt.Appendf(p.situation, format, args...); len(grown) < mostSituationBytes {
		p.situation = append(grown, '\n')
	}
}

// Cue adds to what is on the agent's mind, which decides what they recall.
func (p *Prompt) Cue(words string) { p.cue = append(append(p.cue, words...), ' ') }

// Cues is all that is on the agent's mind.
func (p *Prompt) Cues() string { return string(p.cue) }

// Point returns the number by which the agent can point at a person.
func (p *Prompt) Point(person Agent) int {
	if !slices.Contains(p.people, person) {
		p.people = append(p.people, person)
	}
	return slices.Index(p.people, person) + 1
}

// Request asks something of the agent, after what they recall and ending with
// the question.
func (p *Prompt) Request(a Agent, purpose, task string, recalled Recollection, question string) Request {
	return Request{
		Purpose: purpose, Agent: a, Task: task, People: p.people,
		Persona: string(p.persona), Situation: string(p.situation) + recalled.Text + question,
	}
}
