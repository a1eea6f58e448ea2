package lab

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Bounded is an estimate and its 95% interval.
type Bounded struct{ Value, Low, High float64 }

var z95 = distuv.UnitNormal.Quantile(0.975)

// EffectiveSize is Kish's: how many equally weighted people would be as precise.
func EffectiveSize(weights []float64) float64 {
	if len(weights) == 0 {
		return 0
	}
	total := floats.Sum(weights)
	return total * total / floats.Dot(weights, weights)
}

// The estimates below take one value and one positive weight for each of at least
// one person. Unseen is the share of the population that chance could have put
// in their place: 1 where asking again could give other answers, and 0 for a census of facts.

// WeightedShare is the share of values that are 1, with Wilson's interval on the effective size.
func WeightedShare(values, weights []float64, unseen float64) Bounded {
	p := stat.Mean(values, weights)
	k := z95 * z95 * unseen / EffectiveSize(weights)
	centre, reach := (p+k/2)/(1+k), math.Sqrt(k*p*(1-p)+k*k/4)/(1+k)
	return Bounded{p, min(max(centre-reach, 0), p), max(min(centre+reach, 1), p)}
}

// ShareChange is the mean of paired differences that are -1, 0 or 1. Its interval
// adds half a person to each of the four ways of answering twice, so that a
// small sample in which nobody changed does not pass for certainty.
func ShareChange(differences, weights []float64, unseen float64) Bounded {
	n, change, changed := EffectiveSize(weights), stat.Mean(differences, weights), stat.MomentAbout(2, differences, 0, weights)
	centre := change * n / (n + 2*unseen)
	reach := z95 * math.Sqrt(unseen*max((changed*n+1)/(n+2)-centre*centre, 0)/(n+2))
	return Bounded{change, min(max(centre-reach, -1), change), max(min(centre+reach, 1), change)}
}

// WeightedMean has Student's interval on the linearised error. A sample of one
// gives no interval, and is not ok.
func WeightedMean(values, weights []float64, unseen float64) (mean Bounded, ok bool) {
	m, n, squares := stat.Mean(values, weights), float64(len(values)), 0.0
	if unseen == 0 || n < 2 {
		return Bounded{m, m, m}, unseen == 0
	}
	for i, x := range values {
		pull := weights[i] * (x - m)
		squares += pull * pull
	}
	t := distuv.StudentsT{Sigma: 1, Nu: max(EffectiveSize(weights)-1, 1)}
	reach := t.Quantile(0.975) * math.Sqrt(unseen*squares*n/(n-1)) / floats.Sum(weights)
	return Bounded{m, m - reach, m + reach}, true
}

// Margin is one attribute that a sample is weighted by.
type Margin struct {
	Groups []int     // of each person in the sample
	Totals []float64 // of each group in the population
}

// Rake weights n people, with a mean of 1, so that they match each margin as far
// as its groups are among them. No weight passes about five times the mean.
func Rake(n int, margins []Margin) []float64 {
	const rounds, most = 30, 5
	weights := make([]float64, n)
	floats.AddConst(1, weights)
	for range rounds {
		for _, m := range margins {
			sums := make([]float64, len(m.Totals))
			for i, group := range m.Groups {
				sums[group] += weights[i]
			}
			for i, group := range m.Groups {
				weights[i] *= m.Totals[group] / sums[group]
			}
			scale := float64(n) / floats.Sum(weights)
			for i := range weights {
				weights[i] = min(max(weights[i]*scale, 1.0/most), most)
			}
		}
	}
	floats.Scale(float64(n)/floats.Sum(weights), weights)
	return weights
}

// Distance is the total variation between two distributions: the share of people
// who would have to answer otherwise for one to become the other.
func Distance(a, b []float64) float64 { return floats.Distance(a, b, 1) / 2 }

// Diversity is the chance that two people drawn from a distribution answer differently.
func Diversity(shares []float64) float64 { return 1 - floats.Dot(shares, shares) }
