// Package lab is the statistics of experiments and surveys. It is pure: numbers
// and states go in, and estimates come out.
package lab

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Alpha is the chance of a false finding that is accepted.
const Alpha = 0.05

// Difference is an estimated mean, its 95% interval, and the two-sided p-value
// against zero.
type Difference struct{ Mean, Low, High, P float64 }

// ExcludesZero reports whether the whole interval is on one side.
func (d Difference) ExcludesZero() bool { return d.Low > 0 || d.High < 0 }

// Tester estimates differences from a fixed number of replicates, at least two.
type Tester struct {
	t        distuv.StudentsT
	critical float64
}

// NewTester works out the critical value, which costs far more than an estimate.
func NewTester(replicates int) Tester {
	t := distuv.StudentsT{Sigma: 1, Nu: float64(replicates - 1)}
	return Tester{t, t.Quantile(1 - Alpha/2)}
}

// Known leaves out the values that are NaN, which stands for no result.
func Known(values []float64) []float64 { return slices.DeleteFunc(slices.Clone(values), math.IsNaN) }

// KnownPairs leaves out each place at which either has no result.
func KnownPairs(a, b []float64) (knownA, knownB []float64) {
	for i := range a {
		if !math.IsNaN(a[i] - b[i]) {
			knownA, knownB = append(knownA, a[i]), append(knownB, b[i])
		}
	}
	return knownA, knownB
}

// Mean is Student's t on one value from each replicate that has a result. If
// fewer than two have, the difference is NaN.
func (t Tester) Mean(values []float64) Difference {
	if values = Known(values); len(values) < 2 {
		return Difference{math.NaN(), math.NaN(), math.NaN(), 1}
	} else if len(values) != int(t.t.Nu)+1 {
		t = NewTester(len(values))
	}
	mean, deviation := stat.MeanStdDev(values, nil)
	return t.around(mean, stat.StdErr(deviation, float64(len(values))))
}

// PerHead estimates a total per person, from each replicate's total and number
// of people. A city's people are not independent, so the error is clustered by
// replicate.
func (t Tester) PerHead(totals, people []float64) Difference {
	mean := floats.Sum(totals) / floats.Sum(people)
	residuals := floats.AddScaledTo(make([]float64, len(totals)), totals, -mean, people)
	return t.around(mean, stat.StdErr(stat.StdDev(residuals, nil), float64(len(totals)))/stat.Mean(people, nil))
}

func (t Tester) around(mean, standardError float64) Difference {
	d := Difference{mean, mean - t.critical*standardError, mean + t.critical*standardError, 0}
	if mean == 0 {
		d.P = 1
	} else if standardError > 0 {
		d.P = 2 * t.t.CDF(-math.Abs(mean)/standardError)
	}
	return d
}

// Detectable is the smallest true effect that would be found four times in five,
// given the deviation of one replicate's difference and the number of tests that
// a finding is corrected for.
func (t Tester) Detectable(deviation float64, tests int) float64 {
	const power = 0.8
	return (t.t.Quantile(1-Alpha/2/float64(tests)) + t.t.Quantile(power)) * deviation / math.Sqrt(t.t.Nu+1)
}

// Paired is a − b, replicate by replicate.
func Paired(a, b []float64) []float64 { return floats.SubTo(make([]float64, len(a)), a, b) }

// PairingGain is the variance of a difference between independent runs over that
// between paired ones: how many times more replicates they would need. It is 0
// if the paired differences do not vary.
func PairingGain(arm, baseline []float64) float64 {
	const roundOff = 1e-18
	paired, independent := stat.Variance(Paired(arm, baseline), nil), stat.Variance(arm, nil)+stat.Variance(baseline, nil)
	if paired <= independent*roundOff {
		return 0
	}
	return independent / paired
}

// Holm adjusts p-values so that the chance of any false finding among them is at
// most Alpha, however they depend on each other.
func Holm(p []float64) []float64 {
	order := make([]int, len(p))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(p[i], p[j]) })
	adjusted, highest := make([]float64, len(p)), 0.0
	for rank, i := range order {
		highest = max(highest, min(p[i]*float64(len(p)-rank), 1))
		adjusted[i] = highest
	}
	return adjusted
}
