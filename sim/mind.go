package sim

import (
	"slices"
	"strings"
)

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
