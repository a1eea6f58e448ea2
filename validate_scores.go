package denizen

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/sim"
)

// Validity is how near a model came to real people.
type Validity struct {
	Survey     string   `json:"survey,omitempty" doc:"its name, if it was recognised"`
	Target     string   `json:"target"`
	Question   string   `json:"question"`
	Options    []string `json:"options" doc:"every list of shares is in this order"`
	Attributes []string `json:"attributes"`
	Weight     string   `json:"weight,omitempty"`
	Persona    string   `json:"persona" doc:"the first respondent's, as the model saw it"`
	Models     []string `json:"models"`

	Eligible int    `json:"eligible" doc:"respondents who pass the filters and answered"`
	Asked    int    `json:"asked"`
	Failed   int    `json:"failed" doc:"with no usable reply; they count as wrong"`
	Stopped  string `json:"stopped,omitempty" doc:"why fewer were asked than planned"`

	Scores
	OverMajority   Figure   `json:"over_majority" doc:"the model's accuracy less the majority answer's, on the same people"`
	OverRegression Figure   `json:"over_regression"`
	ChoseFirst     float64  `json:"chose_first" doc:"the share of replies that took the option listed first; chance is 1 ÷ options"`
	Spreads        []Spread `json:"spreads"`
	Spend
}

// Scores set three ways of guessing beside what some people really said.
type Scores struct {
	Real       []float64 `json:"real"`
	Model      Score     `json:"model"`
	Majority   Score     `json:"majority" doc:"the commonest answer, given for everyone"`
	Regression Score     `json:"regression" doc:"logistic, on the same attributes, fitted without the people that it is scored on"`
}

// Score is how one way of guessing did.
type Score struct {
	Accuracy Figure    `json:"accuracy"`
	Shares   []float64 `json:"shares" doc:"all 0 if it gave no answers"`
	Distance float64   `json:"distance" doc:"total variation from the real shares: 0 is the same, 1 has nothing in common"`
}

// Spread is how answers vary with one attribute.
type Spread struct {
	Attribute string     `json:"attribute"`
	Between   Variation  `json:"between" doc:"the mean distance of a subgroup's shares from everyone's"`
	Within    Variation  `json:"within" doc:"the chance that two people of one subgroup answer differently"`
	Groups    []Subgroup `json:"groups"`
}

// Variation is one measure of spread, in real answers and in guessed ones.
type Variation struct {
	Real       float64 `json:"real"`
	Model      float64 `json:"model"`
	Regression float64 `json:"regression"`
}

// Subgroup is the respondents who share a value.
type Subgroup struct {
	Group string `json:"group"`
	Asked int    `json:"asked"`
	Scores
}

// guesses has a row for each person: their chance of each option, or nil for no answer.
type guesses [][]float64

func certain(option, options int) (chances []float64) {
	if option >= 0 {
		chances = make([]float64, options)
		chances[option] = 1
	}
	return chances
}

// scoring is a panel's answers, real and guessed.
type scoring struct {
	weights                            []float64
	truth, model, majority, regression guesses
}

func (t *panel) score() Validity {
	const mostFitted = 20_000
	asked, k := len(t.replies), len(t.options)
	fitted := t.rows[:min(len(t.rows), max(mostFitted, asked))]
	answers, totals := make([]int, len(fitted)), make([]float64, k)
	for i, row := range fitted {
		answers[i] = slices.Index(t.options, t.target.Values[row])
		totals[answers[i]] += t.weights[i]
	}
	columns := make([][]string, len(t.attributes))
	for i, column := range t.attributes {
		columns[i] = lab.Pick(column.Values, fitted)
	}
	s := scoring{weights: t.weights, regression: lab.CrossValidate(columns, answers, t.weights[:len(fitted)], k)}
	v := Validity{
		Survey: t.Name, Target: t.Target, Question: t.Question, Options: t.options, Weight: t.Weight, Persona: t.persona(t.rows[0]),
		Attributes: sim.Names(t.attributes, func(c *data.Variable) string { return c.Name }), Eligible: len(t.rows), Asked: asked, Spreads: []Spread{},
	}
	everyone := make([]int, asked)
	for i, reply := range t.replies {
		s.truth, s.model, s.majority = append(s.truth, certain(answers[i], k)), append(s.model, certain(reply.option, k)), append(s.majority, certain(floats.MaxIdx(totals), k))
		everyone[i], v.Failed, v.ChoseFirst = i, v.Failed+int(lab.Indicator(reply.option < 0)), v.ChoseFirst+lab.Indicator(reply.first)
	}
	v.Scores, v.ChoseFirst = s.of(everyone), v.ChoseFirst/float64(max(asked-v.Failed, 1))
	over := func(baseline guesses) Figure {
		return figure(lab.ShareChange(floats.SubTo(make([]float64, asked), s.hits(s.model, everyone), s.hits(baseline, everyone)), t.weights[:asked], 1))
	}
	v.OverMajority, v.OverRegression = over(s.majority), over(s.regression)
	for _, column := range t.by {
		labels, order := subgroups(column, t.rows)
		v.Spreads = append(v.Spreads, s.spread(column.Name, labels[:asked], order))
	}
	return v
}

func (s scoring) hits(g guesses, people []int) []float64 {
	hits := make([]float64, len(people))
	for i, p := range people {
		hits[i] = lab.Indicator(g[p] != nil && s.truth[p][floats.MaxIdx(g[p])] == 1)
	}
	return hits
}

func (s scoring) shares(g guesses, people []int) []float64 {
	shares := make([]float64, len(s.truth[0]))
	for _, p := range people {
		if g[p] != nil {
			floats.AddScaled(shares, s.weights[p], g[p])
		}
	}
	if total := floats.Sum(shares); total > 0 {
		floats.Scale(1/total, shares)
	}
	return shares
}

func (s scoring) of(people []int) Scores {
	truth := s.shares(s.truth, people)
	score := func(g guesses) Score {
		score := Score{figure(lab.WeightedShare(s.hits(g, people), lab.Pick(s.weights, people), 1)), s.shares(g, people), 1}
		if floats.Sum(score.Shares) > 0 {
			score.Distance = lab.Distance(truth, score.Shares)
		}
		return score
	}
	return Scores{truth, score(s.model), score(s.majority), score(s.regression)}
}

func (s scoring) spread(attribute string, labels, order []string) Spread {
	spread, members := Spread{Attribute: attribute, Groups: []Subgroup{}}, map[string][]int{}
	for i, label := range labels {
		members[label] = append(members[label], i)
	}
	var groups [][]int
	for _, label := range order {
		if people := members[label]; people != nil {
			groups, spread.Groups = append(groups, people), append(spread.Groups, Subgroup{label, len(people), s.of(people)})
		}
	}
	vary := func(g guesses) (between, within float64) {
		all, total := s.shares(g, slices.Concat(groups...)), math.SmallestNonzeroFloat64
		for _, people := range groups {
			if shares, weight := s.shares(g, people), floats.Sum(lab.Pick(s.weights, people)); floats.Sum(shares) > 0 {
				between, within, total = between+weight*lab.Distance(shares, all), within+weight*lab.Diversity(shares), total+weight
			}
		}
		return between / total, within / total
	}
	spread.Between.Real, spread.Within.Real = vary(s.truth)
	spread.Between.Model, spread.Within.Model = vary(s.model)
	spread.Between.Regression, spread.Within.Regression = vary(s.regression)
	return spread
}

// subgroups labels some rows by a column's value or, if it is continuous, its quarter.
func subgroups(column *data.Variable, rows []int) (labels, order []string) {
	labels = lab.Pick(column.Values, rows)
	numbers, continuous := lab.Continuous(labels)
	if !continuous {
		return labels, lab.InOrder(labels, column.Order)
	}
	order, band := lab.Quarters(lab.Known(numbers))
	for i, x := range numbers {
		if !math.IsNaN(x) {
			labels[i] = band(x)
		}
	}
	return labels, order
}
