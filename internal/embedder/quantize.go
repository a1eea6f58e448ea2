package embedder

import (
	"errors"
	"math"
)

// quantize scales v so that its largest component is ±127.
func quantize(v []float32) ([]int8, error) {
	var peak float64
	for _, x := range v {
		peak = max(peak, math.Abs(float64(x)))
	}
	if math.IsNaN(peak) || math.IsInf(peak, 0) {
		return nil, errors.New("a vector is not finite")
	}
	q := make([]int8, len(v))
	if peak > 0 {
		for i, x := range v {
			q[i] = int8(math.Round(float64(x) * 127 / peak))
		}
	}
	return q, nil
}
