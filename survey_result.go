package denizen

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/sim"
)

// SurveyResult is what a run's people said.
type SurveyResult struct {
	Run    string   `json:"run"`
	Tick   int      `json:"tick"`
	Date   string   `json:"date"`
	Before *Moment  `json:"before,omitempty"`
	Models []string `json:"models" doc:"empty if every answer was read from the record"`

	Eligible   int      `json:"eligible" doc:"living people who pass the filters"`
	Asked      int      `json:"asked"`
	Voiced     int      `json:"voiced" doc:"of those asked, people for whom a model spoke although it is not their mind"`
	WeightedBy []string `json:"weighted_by" doc:"attributes on which the sample is matched to the eligible"`
	Effective  float64  `json:"effective" doc:"how many unweighted people would be as precise"`
	Stopped    string   `json:"stopped,omitempty" doc:"why fewer were asked than planned"`

	Questions []Tabulation `json:"questions"`
	Spend
}

// Tabulation is the answers to one question.
type Tabulation struct {
	Question  SurveyQuestion `json:"question"`
	Everyone  GroupAnswers   `json:"everyone"`
	Groups    []GroupAnswers `json:"groups" doc:"by each attribute that was asked for"`
	Responses []Response     `json:"responses" doc:"each person's, where a model answered"`
}

// GroupAnswers is how some people answered.
type GroupAnswers struct {
	Attribute string `json:"attribute,omitempty"`
	Group     string `json:"group"`
	Asked     int    `json:"asked"`
	Answers
	Before *Answers `json:"before,omitempty"`
	Change *Answers `json:"change,omitempty" doc:"after less before, among those who answered both times"`
}

// Answers are weighted, and of those who answered.
type Answers struct {
	Answered   int            `json:"answered"`
	NonAnswers map[string]int `json:"non_answers" doc:"by kind: don't know, no usable reply or not recorded"`
	Shares     []Figure       `json:"shares" doc:"in the order of the options; empty if nobody answered"`
	Mean       *Figure        `json:"mean,omitempty" doc:"of a number, or of a scale's steps counted from its min or 1; absent if too few answered"`
}

// Response is one person's answer.
type Response struct {
	Agent  sim.Agent `json:"agent"`
	Who    string    `json:"who"`
	Weight float64   `json:"weight"`
	Answer string    `json:"answer" doc:"empty for a non-answer"`
	Before string    `json:"before,omitempty"`
}

func (f *fieldwork) report(result *SurveyResult) {
	first, last, sample := f.waves[0], f.waves[len(f.waves)-1], f.eligible[:f.asked]
	result.Tick, result.Date = last.view.Tick(), last.view.World().Clock.Date(last.view.Tick())
	if f.Before != nil {
		result.Before = &Moment{first.run.name, first.view.Tick()}
	}
	var weights []float64
	weights, result.WeightedBy = f.weigh()
	result.Eligible, result.Asked, result.Effective = len(f.eligible), f.asked, lab.EffectiveSize(weights)
	everyone, members := make([]int, f.asked), make([]map[string][]int, len(f.groups))
	for place, a := range sample {
		if everyone[place] = place; len(result.Models) > 0 && !last.view.ThinksWithModel(a) {
			result.Voiced++
		}
	}
	for i, c := range f.groups {
		members[i] = map[string][]int{}
		for place, a := range sample {
			label := c.label(a)
			members[i][label] = append(members[i][label], place)
		}
	}
	for n, q := range f.Questions {
		t := tabulator{question: q, weights: weights, unseen: 1, after: last.answers[n]}
		if f.Before != nil {
			t.before = first.answers[n]
		}
		if q.From != "" {
			t.unseen = 1 - float64(f.asked)/float64(len(f.eligible))
			t.listRecorded(f.asked)
		}
		table := Tabulation{t.question, t.group("", "everyone", everyone), []GroupAnswers{}, []Response{}}
		for i, c := range f.groups {
			for _, label := range c.order {
				if places := members[i][label]; places != nil {
					table.Groups = append(table.Groups, t.group(c.attribute, label, places))
				}
			}
		}
		for place, a := range sample {
			if q.From != "" {
				break
			}
			r := Response{Agent: a, Who: last.view.Introduce(a), Weight: weights[place], Answer: t.after[place].answer}
			if t.before != nil {
				r.Before = t.before[place].answer
			}
			table.Responses = append(table.Responses, r)
		}
		result.Questions = append(result.Questions, table)
	}
}

// weigh matches a sample to the eligible by age, income and sex. In a very small
// one, weights would add more noise than they took away.
func (f *fieldwork) weigh() (weights []float64, by []string) {
	const leastWeighted = 50
	if f.asked < leastWeighted || f.asked == len(f.eligible) {
		return slices.Repeat([]float64{1}, f.asked), []string{}
	}
	var margins []lab.Margin
	by = []string{}
	for _, attribute := range []string{"age", "income", "sex"} {
		c, err := classify(f.waves[0].view, attribute, f.eligible)
		if err != nil {
			continue // it has too many values to weight by
		}
		m := lab.Margin{Groups: make([]int, f.asked), Totals: make([]float64, len(c.order)+1)}
		for place, a := range f.eligible {
			group := slices.Index(c.order, c.label(a)) + 1
			if m.Totals[group]++; place < f.asked {
				m.Groups[place] = group
			}
		}
		if floats.Max(m.Totals) < float64(len(f.eligible)) {
			margins, by = append(margins, m), append(by, attribute)
		}
	}
	return lab.Rake(f.asked, margins), by
}

// tabulator has one question's answers, by place in the sample.
type tabulator struct {
	question      SurveyQuestion
	weights       []float64
	unseen        float64
	before, after []response
}

// listRecorded makes a choice's options of the values that turned up. Past the
// commonest, they are counted together.
func (t *tabulator) listRecorded(asked int) {
	const others = "all others"
	if t.question.Kind != ChoiceQuestion {
		return
	}
	counts, values := map[string]int{}, []string(nil)
	waves := [][]response{t.after[:asked], t.before[:min(len(t.before), asked)]}
	for _, wave := range waves {
		for _, r := range wave {
			if counts[r.answer]++; counts[r.answer] == 1 {
				values = append(values, r.answer)
			}
		}
	}
	options := lab.InOrder(values, t.question.Options)
	if t.question.Options = options; len(options) <= mostOptions {
		return
	}
	slices.SortStableFunc(options, func(a, b string) int { return cmp.Compare(counts[b], counts[a]) })
	t.question.Options = slices.Concat(options[:mostOptions], []string{others})
	for _, wave := range waves {
		for i, r := range wave {
			if r.answer != "" && !slices.Contains(t.question.Options, r.answer) {
				wave[i].answer = others
			}
		}
	}
}

func (t *tabulator) group(attribute, label string, places []int) GroupAnswers {
	g := GroupAnswers{Attribute: attribute, Group: label, Asked: len(places), Answers: t.answers(places, t.after, nil)}
	if t.before != nil {
		g.Before, g.Change = new(t.answers(places, t.before, nil)), new(t.answers(places, t.after, t.before))
	}
	return g
}

// answers sums up one wave or, given another to take from it, the change.
func (t *tabulator) answers(places []int, wave, less []response) Answers {
	a, answered := Answers{NonAnswers: map[string]int{}, Shares: []Figure{}}, make([]int, 0, len(places))
	for _, place := range places {
		missing := wave[place].missing
		if less != nil {
			missing = cmp.Or(missing, less[place].missing)
		}
		if missing != "" {
			a.NonAnswers[missing]++
		} else {
			answered = append(answered, place)
		}
	}
	if a.Answered = len(answered); a.Answered == 0 {
		return a
	}
	weights, values := lab.Pick(t.weights, answered), make([]float64, len(answered))
	measure := func(of func(answer string) float64) []float64 {
		for i, place := range answered {
			if values[i] = of(wave[place].answer); less != nil {
				values[i] -= of(less[place].answer)
			}
		}
		return values
	}
	estimate := lab.WeightedShare
	if less != nil {
		estimate = lab.ShareChange
	}
	for _, option := range t.question.Options {
		a.Shares = append(a.Shares, figure(estimate(measure(func(answer string) float64 { return lab.Indicator(answer == option) }), weights, t.unseen)))
	}
	if kind := t.question.Kind; kind == ScaleQuestion || kind == NumberQuestion {
		if mean, ok := lab.WeightedMean(measure(t.number), weights, t.unseen); ok {
			low, high := t.limits()
			if less != nil {
				low, high = low-high, high-low
			}
			a.Mean = &Figure{mean.Value, max(mean.Low, low), min(mean.High, high)}
		}
	}
	return a
}

// limits are the least and most that an answer can be.
func (t *tabulator) limits() (low, high float64) {
	switch q := t.question; {
	case q.Min != nil:
		return *q.Min, *q.Max
	case q.Kind == ScaleQuestion:
		return 1, float64(len(q.Options))
	}
	return math.Inf(-1), math.Inf(1)
}

func (t *tabulator) number(answer string) float64 {
	if t.question.Kind == ScaleQuestion && t.question.Min == nil {
		return float64(slices.Index(t.question.Options, answer) + 1)
	}
	x, _ := strconv.ParseFloat(answer, 64) // it was checked as it came
	return x
}
