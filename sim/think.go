package sim

import (
	"fmt"
	"image"
	"slices"
	"strings"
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

// Decision is one turn of a mind.
type Decision struct {
	Thought    string        `json:"thought" min:"1" max:"500" doc:"what is on your mind, in a sentence or two; it is private"`
	Actions    []Deed        `json:"actions" max:"3" doc:"[] if you just carry on; else each as {\"do\":NAME, its arguments}, from:"`
	Doing      string        `json:"doing" max:"300" doc:"how you spend the time, in one sentence"`
	Mood       Feeling       `json:"mood" enum:"despairing,low,uneasy,steady,content,happy,elated" doc:"how you feel"`
	Beliefs    []BeliefShift `json:"beliefs,omitempty" max:"4" doc:"[] unless something has just changed your mind"`
	Memory     string        `json:"memory" max:"300" doc:"a diary line about this turn only, in the past tense"`
	Importance int           `json:"importance" min:"1" max:"10" doc:"of that line, from routine to life-changing"`
}

// Feeling is a mood in a word. A Decision that a custom mind returns keeps the
// agent's mood if it leaves this empty.
type Feeling string

var feelings = []Feeling{"despairing", "low", "uneasy", "steady", "content", "happy", "elated"}

const feelingStep = 300

// FeelingOf puts a mood in a word.
func FeelingOf(mood Level) Feeling {
	return feelings[Clamp((mood+3*feelingStep+feelingStep/2)/feelingStep, 0, 6)]
}

// Level is the mood that the word stands for, if it is one.
func (f Feeling) Level() (Level, bool) {
	i := slices.Index(feelings, f)
	return Level(i-3) * feelingStep, i >= 0
}

// BeliefShift is a change of mind.
type BeliefShift struct {
	Topic Topic  `json:"topic"`
	Agree string `json:"agree" enum:"much less,less,more,much more"`
}

// Shift moves an agent's beliefs.
func (tx *Tx) Shift(a Agent, shifts []BeliefShift) {
	for _, s := range shifts {
		step := Level(50)
		if strings.HasPrefix(s.Agree, "much") {
			step *= 3
		}
		if strings.HasSuffix(s.Agree, "less") {
			step = -step
		}
		tx.Nudge(tx.state.rules.People.Beliefs[s.Topic], a, step)
	}
}

// Nudge moves a mood or belief, within its range.
func (tx *Tx) Nudge(c Column[Agent, Level], a Agent, by Level) {
	c.Set(tx, a, c.Get(tx.View, a).Plus(by))
}

// Mind decides for the agents that a world gives it.
type Mind func(Thinker, Agent) (Decision, error)

// Mind declares a custom mind. Worlds assign it by name, as they do tiers.
func (s *Schema) Mind(name string, m Mind) { s.rules.Minds[name] = m }

var forMind = NewPurpose("mind")

// Mind names an agent's mind: RuleMind, a custom mind, or a tier of models.
func (v View) Mind(a Agent) string {
	r := v.state.rules
	models := r.UseModels.On(v)
	if !models && len(r.Minds) == 0 {
		return RuleMind
	}
	if mind := v.assignedMind(a); models && mind != CohortMind || r.Minds[mind] != nil {
		return mind
	}
	return RuleMind
}

func (v View) assignedMind(a Agent) string {
	p := &v.state.rules.People
	if own := p.Mind.Get(v, a); own != "" {
		return own
	}
	// Golden-ratio steps give even a few people their shares almost exactly.
	offset := NewRand(p.firstSeed.Get(v, 0), 0, 0, forMind)
	place := Ratio((offset.Uint64() + uint64(p.birth.Get(v, a))*0x9e3779b97f4a7c15) >> 32 * uint64(One) >> 32)
	for _, rule := range v.World().Minds {
		if rule.Role != "" && rule.Role != v.Role(a) || int(p.Power.Get(v, a)) < rule.Power {
			continue
		}
		if place < rule.Share {
			return rule.Mind
		}
		place -= rule.Share
	}
	return v.state.rules.mixture.mind(v, a)
}

// ThinksWithModel reports whether a model speaks for an agent.
func (v View) ThinksWithModel(a Agent) bool {
	mind := v.Mind(a)
	return mind != RuleMind && v.state.rules.Minds[mind] == nil
}
