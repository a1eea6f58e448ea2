package sim

import (
	"fmt"
	"slices"
	"strconv"
)

// mostSituationBytes keeps a prompt the same size however long a run goes on.
const mostSituationBytes = 5000

// Prompt is what an agent is told about themselves and the moment. Write to
// them as "you", and put other people's words in a [Quote].
type Prompt struct {
	persona, situation, cue []byte
	listed                  Listed
	seen                    []func(*Tx)
}

// Perceive has every system tell an agent what they know.
func (v View) Perceive(a Agent) *Prompt {
	p := &Prompt{persona: make([]byte, 0, 1024), situation: make([]byte, 0, 2048)}
	for i := range v.state.rules.Hooks {
		perceive := v.state.rules.Hooks[i].Perceive
		if v.Offstage(a) {
			perceive = v.state.rules.Hooks[i].Brief
		}
		if perceive != nil {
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
		grown = append(grown, '\n')
		p.situation = grown
	}
}

// Cue adds to what is on the agent's mind, which decides what they recall.
func (p *Prompt) Cue(words string) { p.cue = append(append(p.cue, words...), ' ') }

// Cues is all that is on the agent's mind.
func (p *Prompt) Cues() string { return string(p.cue) }

// Pointer is an integer type that stands for something that a prompt lists, such
// as a post. Models give its number in the list and users its id; -1 is none.
type Pointer interface{ PointsAt() string }

// Listed has the ids of what a prompt lists, by kind.
type Listed map[string][]int

const personList = "person"

func (l Listed) find(list, text string) (int, error) {
	n, err := strconv.Atoi(text)
	switch {
	case err != nil:
		return -1, fmt.Errorf("give the %s's number in your list", list)
	case n < 1 || n > len(l[list]):
		return -1, Refuse("there is no %s number %d", list, n)
	}
	return l[list][n-1], nil
}

func (p *Prompt) number(list string, id int) int {
	if p.listed == nil {
		p.listed = Listed{}
	}
	if !slices.Contains(p.listed[list], id) {
		p.listed[list] = append(p.listed[list], id)
	}
	return slices.Index(p.listed[list], id) + 1
}

// Point returns the number by which the agent can point at a person.
func (p *Prompt) Point(person Agent) int { return p.number(personList, int(person)) }

// PointAt returns the number by which the agent can point at a thing.
func PointAt[P interface {
	Pointer
	Integer
}](p *Prompt, thing P) int {
	return p.number(thing.PointsAt(), int(thing))
}

// WhenSeen has something done at the barrier if this prompt was for the agent's
// turn, such as counting the views of a post.
func (p *Prompt) WhenSeen(do func(*Tx)) { p.seen = append(p.seen, do) }

// Seen does those things.
func (p *Prompt) Seen(tx *Tx) {
	for _, do := range p.seen {
		do(tx)
	}
}

// Request asks something of the agent, after what they recall and ending with
// the question.
func (p *Prompt) Request(a Agent, purpose, task string, recalled Recollection, question string) Request {
	return Request{
		Purpose: purpose, Agent: a, Task: task, Listed: p.listed,
		Persona: string(p.persona), Situation: string(p.situation) + recalled.Text + question,
	}
}
