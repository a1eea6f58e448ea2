package sim

import (
	"fmt"
	"reflect"
	"slices"
)

// CohortMind names the mind of someone who acts as a model says that people like
// them would. To systems they are a [RuleMind]: their mood, beliefs and memories follow rules.
const CohortMind = "cohort"

// Settings that mix minds in one run.
const (
	MixSetting   = "minds.mix"
	FocusSetting = "minds.focus"
)

// Mixes say what those outside the focus group think with.
const (
	IndividualMix = "individual" // calls of their own, as the focus group does
	CohortMix     = "cohorts"
	RuleMix       = "rules"
)

type mixture struct{ kind, focus Setting }

// outsiders are the minds of the mixes, in the order of the setting's choices.
var outsiders = [...]string{DefaultTier, CohortMind, RuleMind}

type pick struct {
	Agent Agent `json:"agent"`
}

// Operator's actions on the focus group.
const (
	FocusAction   = "focus"
	UnfocusAction = "unfocus"
)

func declareMixture(s *Schema) mixture {
	m := mixture{
		s.Setting(SettingSpec{Key: MixSetting, Unit: Words, Default: IndividualMix, Choices: []string{IndividualMix, CohortMix, RuleMix}, Doc: "with a model, what those outside the focus group think with"}),
		s.Setting(SettingSpec{Key: FocusSetting, Unit: Count, Default: "50", Doc: "the first so many people are the focus group, who have model calls of their own"}),
	}
	Declare(s, Action[pick]{
		Name: FocusAction, Doc: "move a person into the focus group, with their history", Roles: []Role{Operator},
		Check: func(v View, _ Agent, p pick) error {
			switch {
			case !v.Rules().UseModels.On(v):
				return Refuse("the run has no model; give it one with: denizen resume RUN --model PROVIDER/NAME")
			case v.ThinksWithModel(p.Agent):
				return Refuse("%s already has model calls of their own", v.Name(p.Agent))
			}
			return nil
		},
		Apply: func(tx *Tx, _ Agent, p pick) { s.People.Mind.Set(tx, p.Agent, DefaultTier) },
	})
	Declare(s, Action[pick]{
		Name: UnfocusAction, Doc: "move a person out of the focus group, to a cohort or to rules", Roles: []Role{Operator},
		Check: func(v View, _ Agent, p pick) error {
			if !v.ThinksWithModel(p.Agent) || v.Offstage(p.Agent) {
				return Refuse("%s is not in the focus group", v.Name(p.Agent))
			}
			return nil
		},
		Apply: func(tx *Tx, _ Agent, p pick) {
			mind := outsiders[m.kind.Int(tx.View)]
			if mind == DefaultTier {
				mind = RuleMind
			}
			s.People.Mind.Set(tx, p.Agent, mind)
		},
	})
	return m
}

// mind is that of someone to whom the world gives none.
func (m *mixture) mind(v View, a Agent) string {
	if kind := m.kind.Int(v); kind > 0 && int(a) >= m.focus.Int(v) && !v.Offstage(a) {
		return outsiders[kind]
	}
	return DefaultTier
}

// OutsideFocus reports whether the run's mix takes model calls from an agent who is given no mind.
func (v View) OutsideFocus(a Agent) bool { return v.state.rules.mixture.mind(v, a) != DefaultTier }

// InCohort reports whether an agent has a [CohortMind].
func (v View) InCohort(a Agent) bool {
	return v.state.rules.UseModels.On(v) && v.assignedMind(a) == CohortMind && !v.Offstage(a)
}

// MindName is [View.Mind] for a reader, who wants to know of cohorts.
func (v View) MindName(a Agent) string {
	if v.InCohort(a) {
		return CohortMind
	}
	return v.Mind(a)
}

// Facet is one way in which people are alike or not. Cohorts are divided by one
// facet after another, for as long as there are calls to spare.
type Facet struct {
	Rank   int      // the lower divides first: news is 0, work 10, temperament 30 to 90
	Values []string // at most 16, each to follow "they were"; an empty one is not told
	Of     func(View, Agent) int
}

// MostFacetValues is how many values a facet can have.
const MostFacetValues = 16

// Facet declares a facet.
func (s *Schema) Facet(f Facet) {
	if len(f.Values) < 2 || len(f.Values) > MostFacetValues || f.Of == nil {
		s.Fail(fmt.Errorf("a facet needs Of and 2 to %d values, not %d", MostFacetValues, len(f.Values)))
	}
	s.rules.Facets = append(s.rules.Facets, f)
	slices.SortStableFunc(s.rules.Facets, func(a, b Facet) int { return a.Rank - b.Rank })
}

// Option is one of the things among which a cohort divides: an action, or an
// action with one of a few choices, as in spend_less.
type Option struct {
	Name, Doc string
	Verb      *Verb
	choice    string
}

// Options lists what a cohort of a role can be asked about: the actions that have
// a Draw, and those whose arguments are all choices.
func (r *Rules) Options(role Role) (options []Option) {
	const fewChoices = 4
	for _, verb := range r.VerbsOf(role) {
		switch fields := verb.Args.Fields; {
		case verb.Query:
		case verb.draw == nil && slices.ContainsFunc(fields, func(f *Shape) bool { return f.Kind != ChoiceShape || f.impossible() }):
		case verb.draw == nil && len(fields) == 1 && !fields[0].told && len(fields[0].Choices) <= fewChoices:
			for _, choice := range fields[0].Choices {
				options = append(options, Option{verb.Name + "_" + choice, verb.Doc + " (" + choice + ")", verb, choice})
			}
		default:
			options = append(options, Option{verb.Name, verb.Doc, verb, ""})
		}
	}
	return options
}

// Deed is the option as one agent would take it, if they can.
func (o *Option) Deed(v View, a Agent) (deed Deed, can bool) {
	if o.Verb.draw != nil {
		deed, can = o.Verb.draw(v, a)
		return deed, can && deed.Check(v, a) == nil
	}
	var args reflect.Value
	deed, args = o.Verb.blank()
	r := v.Rand(a, o.Verb.Purpose+1)
	for _, f := range o.Verb.Args.Fields {
		i := slices.Index(f.Choices, o.choice)
		if i < 0 {
			i = r.Intn(len(f.Choices))
		}
		if field := args.Field(f.field); field.CanInt() {
			field.SetInt(int64(i))
		} else {
			field.SetString(f.Choices[i])
		}
	}
	return deed, deed.Check(v, a) == nil
}

// Is reports whether a deed comes under the option.
func (o *Option) Is(d Deed) bool {
	return d.Verb() == o.Verb && (o.choice == "" || d.Args()[o.Verb.Args.Fields[0].Name] == o.choice)
}
