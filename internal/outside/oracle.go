package outside

import (
	"context"
	"errors"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// Oracle is a session with one tick's recorded answers.
type Oracle struct {
	*Session
	Answers map[string]mind.Answer
}

// Recorded finds an answer by its key.
func (o Oracle) Recorded(call mind.Call) (mind.Answer, bool) {
	answer, found := o.Answers[call.Key]
	switch {
	case !found || call.Tier == "" || answer.Inherited:
	case !answer.Final:
		answer.Chain = o.Chain(call.Tier) // the run's own, whichever model it then had
	case answer.Chain != o.Chain(call.Tier):
		return mind.Answer{}, false
	}
	return answer, found
}

// ErrNotRecorded is the error for a call that a replay has no answer to.
var ErrNotRecorded = errors.New("a mind asked something that the stored run did not")

// Recording is an oracle that answers only from a tick's transcript.
type Recording struct {
	*Session
	Answers map[string]mind.Answer
}

// Recorded finds an answer by its key.
func (r Recording) Recorded(call mind.Call) (mind.Answer, bool) {
	answer, found := r.Answers[call.Key]
	return answer, found
}

// Complete fails.
func (Recording) Complete(context.Context, mind.Call, llm.Request) (mind.Answer, error) {
	return mind.Answer{}, ErrNotRecorded
}

// Embed fails unless the embedder is exact.
func (r Recording) Embed(ctx context.Context, call mind.Call, texts []string) ([]sim.Vector, error) {
	if !r.EmbedsExactly() {
		return nil, ErrNotRecorded
	}
	return r.Session.Embed(ctx, call, texts)
}

// Fetch fails.
func (Recording) Fetch(context.Context, string, string) ([]byte, error) { return nil, ErrNotRecorded }
