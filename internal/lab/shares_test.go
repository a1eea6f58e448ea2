package lab

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

func TestWeightedIntervalsCoverTheTruth(t *testing.T) {
	const trials, n = 1000, 80
	r, covered := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	draw := func(p float64) float64 { return math.Floor(r.Float64() + p) }
	for range trials {
		var weights, yes, changes, amounts []float64
		for range n {
			weights, yes = append(weights, 0.3+2*r.Float64()), append(yes, draw(0.2))
			changes, amounts = append(changes, draw(0.3)-draw(0.2)), append(amounts, 5+r.NormFloat64())
		}
		mean, _ := WeightedMean(amounts, weights, 1)
		for name, holds := range map[string]struct {
			Bounded
			truth float64
		}{"share": {WeightedShare(yes, weights, 1), 0.2}, "change": {ShareChange(changes, weights, 1), 0.1}, "mean": {mean, 5}} {
			if holds.Low <= holds.truth && holds.truth <= holds.High {
				covered[name]++
			}
		}
	}
	for _, name := range []string{"share", "change", "mean"} {
		if t.Log(name, covered[name]); covered[name] < 930 || covered[name] > 970 {
			t.Errorf("the interval of a %s covered the truth %d times in %d", name, covered[name], trials)
		}
	}
}

func TestSharesStayWithinTheirIntervals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1}), 1, 30).Draw(t, "values")
		weights := rapid.SliceOfN(rapid.Float64Range(0.01, 100), len(values), len(values)).Draw(t, "weights")
		for _, b := range []Bounded{WeightedShare(values, weights, 1), ShareChange(values, weights, 1)} {
			if !(b.Low <= b.Value && b.Value <= b.High && b.Low < b.High && b.High <= 1+1e-12) {
				t.Fatalf("%+v", b)
			}
		}
	})
}

func TestRakeMatchesBothMargins(t *testing.T) {
	margins := []Margin{{[]int{0, 0, 0, 1, 1, 0}, []float64{50, 50}}, {[]int{0, 1, 1, 0, 1, 1}, []float64{40, 60}}}
	weights := Rake(6, margins)
	for _, m := range margins {
		first := 0.0
		for i, group := range m.Groups {
			first += weights[i] * float64(1-group)
		}
		if got := 100 * first / floats.Sum(weights); math.Abs(got-m.Totals[0]) > 0.01 {
			t.Errorf("the first group has %v%% of the weight, want %v%%", got, m.Totals[0])
		}
	}
}

func TestRegressionLearnsASignalAndNotItsOwnAnswers(t *testing.T) {
	const n = 900
	r := rand.New(rand.NewPCG(3, 4))
	var signal, noise []string
	var answers []int
	for i := range n {
		x := r.NormFloat64()
		signal, noise = append(signal, strconv.FormatFloat(x, 'f', 3, 64)), append(noise, "trio "+strconv.Itoa(i/3))
		answers = append(answers, int(min(max(x*100+1, 0), 1)))
	}
	accuracy := func(column []string) (right float64) {
		for i, chances := range CrossValidate([][]string{column}, answers, slices.Repeat([]float64{1}, n), 2) {
			if floats.MaxIdx(chances) == answers[i] {
				right += 1.0 / n
			}
		}
		return right
	}
	// Scored on those it was fitted to, a label for every three people would get three in four.
	if learnt, guessed := accuracy(signal), accuracy(noise); learnt < 0.97 || guessed > 0.56 {
		t.Errorf("the accuracy is %v on a signal and %v on noise", learnt, guessed)
	}
}
