package denizen

import (
	"context"
	"errors"
	"strings"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/sim"
)

// Question is something to ask one of a run's people.
type Question struct {
	Agent   string // an id or a name
	Text    string
	Tick    int        // when to ask it, or Latest
	Earlier []Exchange // the interview so far
	Options            // over the run's, for this question alone
}

// Exchange is a question and its answer.
type Exchange struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

// Answer is what someone said, and what they drew on.
type Answer struct {
	Agent    sim.Agent      `json:"agent"`
	Name     string         `json:"name"`
	Tick     int            `json:"tick"`
	Mind     string         `json:"mind"` // their own in the run; a model voices a rule mind from their record
	Text     string         `json:"answer"`
	Memories []sim.Recalled `json:"memories"`
	Spend
}

// ErrNoModel is matched by the error for something that needs a model and has none.
var ErrNoModel = outside.ErrNoModel

// Interview asks a person a question at any stored tick. The run is unchanged,
// and the call is billed apart from its caps.
func (r *Run) Interview(ctx context.Context, q Question) (Answer, error) {
	const mostQuestionBytes = 4000
	if q.Text = strings.TrimSpace(q.Text); q.Text == "" || len(q.Text) > mostQuestionBytes {
		return Answer{}, badInputf("ask a question of 1 to %d bytes", mostQuestionBytes)
	}
	v, err := r.At(ctx, q.Tick)
	if err != nil {
		return Answer{}, err
	}
	agent, err := v.FindAgent(q.Agent)
	if err != nil {
		return Answer{}, badInput(err)
	}
	session, _, err := r.aside(ctx, q.Options)
	if errors.Is(err, ErrNoModel) {
		return Answer{}, badInputf("%s has a rule mind, which a model can voice from their record, but %w", v.Name(agent), ErrNoModel)
	} else if err != nil {
		return Answer{}, err
	}
	earlier := make([]mind.Exchange, len(q.Earlier))
	for i, e := range q.Earlier {
		earlier[i] = mind.Exchange(e)
	}
	thinker := r.engine.Minds.Thinker(ctx, v, outside.Oracle{Session: session}, v.JobKey(sim.Interviewing, agent))
	text, recalled, err := r.engine.Minds.Interview(thinker, agent, earlier, q.Text)
	if unusable, ok := errors.AsType[*sim.Unusable](err); ok {
		err = errors.New(v.Name(agent) + " gave no answer: " + unusable.Reason)
	}
	return Answer{agent, v.Name(agent), v.Tick(), v.MindName(agent), text, append([]sim.Recalled{}, recalled.Recalled...), spendOf(session.Spent())}, err
}
