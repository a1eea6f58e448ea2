package sim

import (
	"fmt"
	"image"
)

// Purposes of requests. A world can give each a tier of its own.
const (
	Deciding     = "decide"
	Talking      = "talk"
	Reflecting   = "reflect"
	Judging      = "judge"
	Writing      = "write"
	Interviewing = "interview"
	Dividing     = "cohort"
)

// Request is a question for a model, from its stable part to its changing one.
// The engine puts the world's description before Task and the form of the reply
// after it.
type Request struct {
	Purpose   string
	Agent     Agent  // on whose behalf; Nobody for none
	Task      string // the same for every request of its kind
	Persona   string // the same for an agent from tick to tick
	Situation string
	Listed    Listed          // what the situation lists by number
	Only      []string        // the actions to offer, if not all of the role's
	MaxTokens int             // of the reply
	Tier      string          // if not the agent's or the purpose's
	Image     *image.Paletted // shown with the situation
	Plain     bool            // the same question may get the same answer, from a cache
	Exact     bool            // hold the reply to what is Listed, at the price of a schema of its own
}

// Thinker is a job's only way to the outside. All that passes through it is
// recorded, so that a replay needs no model.
type Thinker interface {
	View() View
	// Ask fills reply, a pointer to a string or to a struct that [Shape] can
	// describe. If the model's replies are no use, the error is an *Unusable.
	// Return any other error unchanged: the run is pausing.
	Ask(r Request, reply any) error
	Embed(texts ...string) ([]Vector, error)
	// Fetch gets something from a public service that the user has allowed. If
	// the service fails, the error is an *Unusable.
	Fetch(source, key string) ([]byte, error)
}

// Unusable is the error for a model that refused, or went on replying badly.
type Unusable struct{ Reason string }

func (u *Unusable) Error() string { return u.Reason }

// Job is some thinking on frozen state. It changes nothing itself, but returns
// what to do at the barrier. If it fails, that is recorded and the tick goes on.
type Job struct {
	Key   string // unique in its tick, and the same in every fork
	Agent Agent
	Calls int // how many calls it expects to make in a row; long jobs start first
	Run   func(Thinker) (apply func(*Tx), err error)
}

// JobKey names a kind of job for an agent.
func (v View) JobKey(kind string, a Agent) string {
	return fmt.Sprintf("%s/%x", kind, v.state.rules.People.birth.Get(v, a))
}
