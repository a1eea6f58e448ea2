package mind

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// Settings that change how a decision is asked for, and not what it means. A
// finding that depends on them is about the prompt.
const (
	WordingSetting = "minds.wording"
	OrderSetting   = "minds.option_order"
)

// paraphrases follow the standard wording, in the order of the setting's choices.
var paraphrases = []struct{ task, question string }{
	{
		"Below is a description of someone. Take their place for one turn, keeping to what they are used to, what they can afford and what they are like, " +
			"and speak as they speak. Usually nothing special happens, so do something only for a reason, and do not make up earlier events.",
		"The next %s lies ahead. What is on your mind, and what will you do?",
	},
	{
		"Your task is to predict, in the first person and in their own words, what the individual in the following profile would think and do next. " +
			"Be faithful to their routines, means and character. An uneventful turn is the usual case: every action needs a motive, and no history may be invented.",
		"State your thoughts and actions for the coming %s.",
	},
}

// Orders of options.
const (
	declaredOrder = iota
	reversedOrder
	shuffledOrder
)

type phrasing struct{ wording, order sim.Setting }

func declarePhrasing(s *sim.Schema) phrasing {
	return phrasing{
		s.Setting(sim.SettingSpec{Key: WordingSetting, Unit: sim.Words, Default: "standard", Choices: []string{"standard", "casual", "formal"}, Doc: "which paraphrase asks a model for a decision"}),
		s.Setting(sim.SettingSpec{Key: OrderSetting, Unit: sim.Words, Default: "declared", Choices: []string{"declared", "reversed", "shuffled"}, Doc: "the order in which a model sees actions and choices"}),
	}
}

// reword gives a decision's task and question in the world's wording.
func (p *phrasing) reword(v sim.View, task, question, span string) (string, string) {
	if n := p.wording.Int(v); n > 0 {
		return paraphrases[n-1].task, fmt.Sprintf(paraphrases[n-1].question, span)
	}
	return task, question
}

// shown is a reply's shape as a model sees it.
func shown(shape *sim.Shape, order int) *sim.Shape {
	switch order {
	case reversedOrder:
		return shape.Reordered(slices.Reverse, true)
	case shuffledOrder:
		return shape.Reordered(func(verbs []*sim.Verb) {
			slices.SortFunc(verbs, func(a, b *sim.Verb) int { return cmp.Compare(sim.NewPurpose(a.Name), sim.NewPurpose(b.Name)) })
		}, false)
	}
	return shape
}
