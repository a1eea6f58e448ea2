package denizen

import (
	"encoding/json"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/denizen-sim/denizen/internal/lab"
)

// Measurements are a metric's values over time. One is NaN, and null in JSON,
// where the metric had no result, as a mean of nothing has none.
type Measurements []float64

// with adds a metric's value at a tick.
func (m Measurements) with(measured map[string]float64, name string) Measurements {
	if value, has := measured[name]; has {
		return append(m, value)
	}
	return append(m, math.NaN())
}

func (m Measurements) none() bool { return len(lab.Known(m)) == 0 }

// mean is NaN if there is no result.
func (m Measurements) mean() float64 { return stat.Mean(lab.Known(m), nil) }

// Ends are the first and the last result, or NaN if there is none.
func (m Measurements) Ends() (first, last float64) {
	known := lab.Known(m)
	if len(known) == 0 {
		return math.NaN(), math.NaN()
	}
	return known[0], known[len(known)-1]
}

// MarshalJSON writes null for no result.
func (m Measurements) MarshalJSON() ([]byte, error) {
	values := make([]*float64, len(m))
	for i := range m {
		if !math.IsNaN(m[i]) {
			values[i] = &m[i]
		}
	}
	return json.Marshal(values)
}

// UnmarshalJSON reads null as no result.
func (m *Measurements) UnmarshalJSON(text []byte) error {
	var values []*float64
	err := json.Unmarshal(text, &values)
	*m = make(Measurements, len(values))
	for i, value := range values {
		if (*m)[i] = math.NaN(); value != nil {
			(*m)[i] = *value
		}
	}
	return err
}

// extremes are the lowest and the highest result. There must be one.
func (m Measurements) extremes() (lo, hi float64) {
	known := lab.Known(m)
	return slices.Min(known), slices.Max(known)
}
