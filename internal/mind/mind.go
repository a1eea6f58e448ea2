// Package mind turns an agent's situation into a decision, by rules or by
// asking a model, and keeps the transcript of all that was asked.
package mind

import (
	"context"
	"sync"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/sim"
)

// Sources of a decision or an answer.
const (
	FromModel  = "model"
	Reused     = "reused"
	FromCohort = "cohort"
	FromRules  = "rules"
	Failed     = "failed"
	Cached     = "cached" // an answer only: a decision never comes from the cache
)

// Sources are those of decisions. The order is stored.
var Sources = []string{FromRules, FromModel, Reused, FromCohort, Failed}

// Call says who is asking, and for what.
type Call struct {
	Key                string // of the seed, tick, job, call number, tier and request
	Agent              sim.Agent
	Job, Purpose, Tier string
}

// Answer is a model's reply, or some vectors laid end to end.
type Answer struct {
	Text   string
	Finish llm.Finish
	Model  string
	Chain  string // the tier's models when it was asked
	Usage  llm.Usage
	Final  bool // from a committed tick, so not to be asked again if it was no use
	// Inherited is true of an ancestor's answer that stands whatever its Chain.
	Inherited bool
}

// Oracle is everything outside a run, for one tick. It is safe for concurrent use.
type Oracle interface {
	// Recorded finds an answer that has already been paid for.
	Recorded(Call) (Answer, bool)
	// Chain names the models of a tier.
	Chain(tier string) string
	Complete(context.Context, Call, llm.Request) (Answer, error)
	Embed(context.Context, Call, []string) ([]sim.Vector, error)
	// EmbedsExactly is true if Embed gives the same everywhere, and so need not be recorded.
	EmbedsExactly() bool
}

// Minds is one world's minds.
type Minds struct {
	transcript
	cache
	phrasing
	temperature, rounds sim.Setting
	memories            sim.Memories
	forms               sync.Map // formKey → *form
}

// Declare declares the transcript, the response cache and their settings.
func Declare(s *sim.Schema) *Minds {
	m := &Minds{transcript: declareTranscript(s), cache: declareCache(s), phrasing: declarePhrasing(s)}
	m.temperature = s.Setting(sim.SettingSpec{Key: "minds.temperature", Unit: sim.Factor, Default: "0.8", Max: "2", Doc: "how freely models answer; judges answer at 0"})
	m.rounds = s.Setting(sim.SettingSpec{Key: "minds.rounds", Unit: sim.Count, Default: "3", Min: "1", Max: "10", Doc: "the most replies in a turn, for roles that can look things up and mend their slips"})
	sim.Need(s, &m.memories)
	return m
}
