package lab

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// reader gives one number for each person.
type reader = func(sim.Agent) float64

// personalOutcome is something that a person is better off for having more of.
type personalOutcome struct {
	sim.Metric
	in func(sim.View) reader // nil in a world without it
}

var personalOutcomes = []personalOutcome{
	{sim.Metric{Name: "spare_income", Unit: sim.Dollars, Doc: "income a month after tax, housing, debts and essentials"}, func(v sim.View) reader {
		means, provided := sim.Service[sim.Means](v.Rules())
		if !provided {
			return nil
		}
		return func(a sim.Agent) float64 { return means.Spare(v, a).Dollars() }
	}},
	{sim.Metric{Name: "net_savings", Unit: sim.Dollars, Doc: "savings less debt"}, func(v sim.View) reader {
		savings, debt := v.NumberReader("savings"), v.NumberReader("debt")
		if savings == nil || debt == nil {
			return savings
		}
		return func(a sim.Agent) float64 { return savings(a) - debt(a) }
	}},
	{sim.Metric{Name: "mood", Unit: sim.Factor, Doc: "how people feel, from -1 to 1"}, func(v sim.View) reader { return v.NumberReader("mood") }},
}

// PersonalOutcomes lists those that a world has.
func PersonalOutcomes(v sim.View) (present []sim.Metric) {
	for _, o := range personalOutcomes {
		if o.in(v) != nil {
			present = append(present, o.Metric)
		}
	}
	return present
}

func outcomeReader(v sim.View, name string) reader {
	return personalOutcomes[slices.IndexFunc(personalOutcomes, func(o personalOutcome) bool { return o.Name == name })].in(v)
}

func anyIncome(v sim.View) bool {
	for a := range v.Living() {
		if v.Rules().People.Income.Get(v, a) != 0 {
			return true
		}
	}
	return false
}

// Everyone is the attribute, and the group, that all people share.
const Everyone = "everyone"

const incomeBand = "income band"

var traits = []string{"openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"}

// Broad reports whether an attribute's groups are the first that a reader asks about.
func Broad(attribute string) bool {
	return attribute == Everyone || attribute == incomeBand || attribute == "tenure"
}

// Trait reports whether an attribute is one of personality.
func Trait(attribute string) bool { return slices.Contains(traits, attribute) }

// grouping sorts people by one attribute. Those with an empty label are left out.
type grouping struct {
	attribute string
	order     []string // of its labels, where they have one
	label     func(sim.Agent) string
}

func groupings(v sim.View) []grouping {
	p := &v.Rules().People
	all := []grouping{{Everyone, nil, func(sim.Agent) string { return Everyone }}}
	if anyIncome(v) {
		all = append(all, grouping{incomeBand, []string{"low", "middle", "high"}, func(a sim.Agent) string { return sim.IncomeBand(p.Income.Get(v, a)) }})
	}
	ages := []string{"under 30", "30 to 44", "45 to 64", "65 and over"}
	all = append(all, grouping{"age", ages, func(a sim.Agent) string {
		band, _ := slices.BinarySearch([]int16{29, 44, 64}, p.Age.Get(v, a))
		return ages[band]
	}})
	for _, name := range []string{"tenure", "employment", "role", "zone", "profession"} {
		if read := v.TextReader(name); read != nil && (name != "role" || len(v.World().Roles) > 1) {
			all = append(all, grouping{name, nil, read})
		}
	}
	for _, trait := range traits {
		levels, read := []string{"low", "middle", "high"}, v.NumberReader(trait)
		all = append(all, grouping{trait, levels, func(a sim.Agent) string {
			level, _ := slices.BinarySearch([]float64{0.4, 0.6}, read(a))
			return levels[level]
		}})
	}
	return all
}

// GroupKey names a group, and places it among the others.
type GroupKey struct {
	Attribute     string `json:"attribute"`
	Group         string `json:"group"`
	AttributeRank int    `json:"attribute_rank"`
	GroupRank     int    `json:"group_rank"`
}

// Compare orders groups as a reader expects them.
func (k GroupKey) Compare(other GroupKey) int {
	return cmp.Or(k.AttributeRank-other.AttributeRank, k.GroupRank-other.GroupRank, cmp.Compare(k.Group, other.Group))
}

// Meaning explains a group whose name does not.
func (k GroupKey) Meaning() string {
	if k.Attribute != incomeBand {
		return ""
	}
	return map[string]string{
		"low":    fmt.Sprintf("under %v a month", sim.MiddleIncome),
		"middle": fmt.Sprintf("%v to %v a month", sim.MiddleIncome, sim.HighIncome),
		"high":   fmt.Sprintf("%v a month or more", sim.HighIncome),
	}[k.Group]
}

// GroupTally is how one group fared in one arm of one replicate.
type GroupTally struct {
	GroupKey
	People int      `json:"people"`
	Gains  []Gained `json:"gains"` // by outcome
}

// Gained adds up people's differences from their own selves in the baseline.
type Gained struct {
	Total   float64 `json:"total"`
	Winners int     `json:"winners"`
	Losers  int     `json:"losers"`
}

// TallyGroups compares each person at an arm's end with themselves at the
// baseline's, and groups them as they were before the two parted. Whoever came
// later, or is dead in either, is left out.
func TallyGroups(before, baseline, arm sim.View, outcomes []sim.Metric) (tallies []GroupTally) {
	var inArm, inBaseline []reader
	for _, o := range outcomes {
		inArm, inBaseline = append(inArm, outcomeReader(arm, o.Name)), append(inBaseline, outcomeReader(baseline, o.Name))
	}
	by, gains, alive := groupings(before), make([]float64, len(outcomes)), before.Rules().People.Alive
	places := make([]map[string]int, len(by))
	for rank := range places {
		places[rank] = map[string]int{}
	}
	for a := range before.Living() {
		if !alive.Get(baseline, a) || !alive.Get(arm, a) {
			continue
		}
		for i := range gains {
			gains[i] = inArm[i](a) - inBaseline[i](a)
		}
		for rank, g := range by {
			label := g.label(a)
			if label == "" {
				continue
			}
			place, seen := places[rank][label]
			if !seen {
				place, places[rank][label] = len(tallies), len(tallies)
				tallies = append(tallies, GroupTally{GroupKey{g.attribute, label, rank, slices.Index(g.order, label)}, 0, make([]Gained, len(gains))})
			}
			tallies[place].add(gains)
		}
	}
	return tallies
}

func (t *GroupTally) add(gains []float64) {
	const roundOff = 1e-6 // far below a cent
	t.People++
	for i, gain := range gains {
		switch g := &t.Gains[i]; {
		case gain > roundOff:
			g.Total, g.Winners = g.Total+gain, g.Winners+1
		case gain < -roundOff:
			g.Total, g.Losers = g.Total+gain, g.Losers+1
		}
	}
}
