package lab

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-4 {
		t.Errorf("%s is %v, not %v", what, got, want)
	}
}

// Student's own example: hours of sleep that ten patients gained on each of two drugs.
func TestReplicatesWithNoResultAreLeftOut(t *testing.T) {
	t.Parallel()
	if got, want := NewTester(4).Mean([]float64{1, math.NaN(), 2, 4}), NewTester(3).Mean([]float64{1, 2, 4}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestPairedDifferenceOfTheSleepData(t *testing.T) {
	first := []float64{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2}
	second := []float64{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4}
	d := NewTester(10).Mean(Paired(second, first))
	near(t, "the mean", d.Mean, 1.58)
	near(t, "the low end", d.Low, 0.70011)
	near(t, "the high end", d.High, 2.45989)
	near(t, "p", d.P, 0.002833)
	near(t, "the gain from pairing", PairingGain(second, first), (3.200556+4.009)/1.512889)
}

func TestDifferencesThatDoNotVary(t *testing.T) {
	if d := NewTester(3).Mean([]float64{0, 0, 0}); d != (Difference{P: 1}) {
		t.Errorf("no difference gave %+v", d)
	}
	if d := NewTester(3).Mean([]float64{2, 2, 2}); d != (Difference{2, 2, 2, 0}) {
		t.Errorf("a fixed difference gave %+v", d)
	}
	if gain := PairingGain([]float64{1.1, 2.1, 3.1}, []float64{1, 2, 3}); gain != 0 {
		t.Errorf("rounding passed for a gain of %v", gain)
	}
}

func TestHolm(t *testing.T) {
	for i, adjusted := range Holm([]float64{0.01, 0.04, 0.03, 0.005}) {
		near(t, "an adjusted p", adjusted, []float64{0.03, 0.06, 0.06, 0.02}[i])
	}
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SliceOf(rapid.Float64Range(0, 1)).Draw(t, "p")
		adjusted := Holm(p)
		for i := range p {
			if adjusted[i] < p[i] || adjusted[i] > min(p[i]*float64(len(p)), 1) {
				t.Fatalf("%v became %v, outside itself and Bonferroni's", p[i], adjusted[i])
			}
			for j := range p {
				if p[i] < p[j] && adjusted[i] > adjusted[j] {
					t.Fatalf("%v and %v changed places", p[i], p[j])
				}
			}
		}
	})
}

func TestPerHeadCoversWhenACitysPeopleMoveTogether(t *testing.T) {
	const trials, replicates, truth = 2000, 12, 3.0
	r, tester, covered := rand.New(rand.NewPCG(1, 2)), NewTester(replicates), 0
	totals, people := make([]float64, replicates), make([]float64, replicates)
	for range trials {
		for i := range totals {
			people[i] = float64(50 + r.IntN(50))
			totals[i] = people[i]*(truth+r.NormFloat64()) + math.Sqrt(people[i])*r.NormFloat64()
		}
		if d := tester.PerHead(totals, people); d.Low <= truth && truth <= d.High {
			covered++
		}
	}
	if share := float64(covered) / trials; share < 0.93 || share > 0.97 {
		t.Errorf("the interval covered the truth %.1f%% of the time", 100*share)
	}
}

func TestDetectableIsFoundFourTimesInFive(t *testing.T) {
	const trials, replicates, tests = 2000, 20, 30
	r, tester, found := rand.New(rand.NewPCG(3, 4)), NewTester(replicates), 0
	effect, values := tester.Detectable(1, tests), make([]float64, replicates)
	for range trials {
		for i := range values {
			values[i] = effect + r.NormFloat64()
		}
		if Holm(append(slices.Repeat([]float64{1}, tests-1), tester.Mean(values).P))[tests-1] < Alpha {
			found++
		}
	}
	if share := float64(found) / trials; share < 0.76 || share > 0.84 {
		t.Errorf("it was found %.1f%% of the time", 100*share)
	}
}
