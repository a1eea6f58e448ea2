package lab

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"
)

// Folds is how many parts CrossValidate splits people into.
const Folds = 5

// Continuous gives a column's numbers, and NaN for any other cell, if nine in ten
// of its filled cells are numbers, and they differ more than a list of codes would.
func Continuous(column []string) (numbers []float64, ok bool) {
	const mostCodes = 12
	numbers, distinct, filled, words := make([]float64, len(column)), map[string]bool{}, 0, 0
	for i, text := range column {
		if numbers[i] = math.NaN(); text == "" {
			continue
		}
		filled++
		if x, err := strconv.ParseFloat(text, 64); err == nil && math.Abs(x) < 1e100 {
			numbers[i], distinct[text] = x, true
		} else {
			words++
		}
	}
	return numbers, len(distinct) > mostCodes && words*10 <= filled
}

// A term is one feature that a person has some of.
type term struct {
	feature int
	value   float64
}

// encode gives each person an intercept, and a term for each column: a standard
// score if it is continuous, and else an indicator. Rare values share one.
func encode(columns [][]string, people int) (rows [][]term, features int) {
	const leastCommon = 3
	rows, features = make([][]term, people), 1
	for i := range rows {
		rows[i] = append(make([]term, 0, len(columns)+1), term{0, 1})
	}
	for _, column := range columns {
		if numbers, ok := Continuous(column); ok {
			mean, deviation := stat.MeanStdDev(Known(numbers), nil)
			for i, x := range numbers {
				t := term{features, (x - mean) / deviation}
				if math.IsNaN(t.value) {
					t = term{features + 1, 1}
				}
				rows[i] = append(rows[i], t)
			}
			features += 2
			continue
		}
		counts, places := map[string]int{}, map[string]int{}
		for _, value := range column {
			counts[value]++
		}
		for i, value := range column {
			if counts[value] < leastCommon {
				value = ""
			}
			if places[value] == 0 {
				places[value], features = features, features+1
			}
			rows[i] = append(rows[i], term{places[value], 1})
		}
	}
	return rows, features
}

// CrossValidate gives each person's chance of each answer by a multinomial
// logistic regression on the columns, with a ridge penalty, that was fitted
// without them. People must be in random order.
func CrossValidate(columns [][]string, answers []int, weights []float64, options int) [][]float64 {
	rows, features := encode(columns, len(answers))
	chances, meanWeight := make([][]float64, len(answers)), stat.Mean(weights, nil)
	for fold := range Folds {
		scratch, at, gradient, loss := make([]float64, options), []float64(nil), make([]float64, features*options), 0.0
		evaluate := func(beta []float64) {
			if slices.Equal(at, beta) {
				return
			}
			at, loss = append(at[:0], beta...), floats.Dot(beta, beta)/2
			copy(gradient, beta)
			for i, row := range rows {
				if i%Folds == fold {
					continue
				}
				w := weights[i] / meanWeight
				predict(scratch, beta, row)
				loss -= w * math.Log(max(scratch[answers[i]], math.SmallestNonzeroFloat64))
				scratch[answers[i]]--
				for _, t := range row {
					floats.AddScaled(gradient[t.feature*options:][:options], w*t.value, scratch)
				}
			}
		}
		// The loss is convex, so a search that stalls has still found its least, to rounding.
		best, _ := optimize.Minimize(optimize.Problem{
			Func: func(beta []float64) float64 { evaluate(beta); return loss },
			Grad: func(into, beta []float64) { evaluate(beta); copy(into, gradient) },
		}, make([]float64, features*options), &optimize.Settings{MajorIterations: 200, GradientThreshold: 1e-4 * float64(len(rows))}, &optimize.LBFGS{})
		for i := fold; i < len(rows); i += Folds {
			chances[i] = make([]float64, options)
			predict(chances[i], best.X, rows[i])
		}
	}
	return chances
}

func predict(chances, beta []float64, row []term) {
	clear(chances)
	for _, t := range row {
		floats.AddScaled(chances, t.value, beta[t.feature*len(chances):][:len(chances)])
	}
	highest := floats.Max(chances)
	for i, score := range chances {
		chances[i] = math.Exp(score - highest)
	}
	floats.Scale(1/floats.Sum(chances), chances)
}
