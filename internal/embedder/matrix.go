package embedder

import (
	"math"
	"sync"

	"github.com/tphakala/simd/f32"
)

// A matrix is stored row after row.
type matrix struct {
	values      []float32
	rows, width int
}

func newMatrix(rows, width int) matrix { return matrix{make([]float32, rows*width), rows, width} }

func (m matrix) row(i int) []float32 { return m.values[i*m.width : (i+1)*m.width] }

// linear is a dense layer, with a row of weights for each output.
type linear struct {
	weight matrix
	bias   []float32
}

// apply maps each row of in to that row of out. It takes the weights a tile at
// a time, so that they come from memory once a text rather than once a token.
func (l linear) apply(out, in matrix) {
	const tileRows = 16
	for lo := 0; lo < out.width; lo += tileRows {
		tile, rows := l.weight.values[lo*in.width:], min(tileRows, out.width-lo)
		for i := range in.rows {
			f32.DotProductStrided(out.row(i)[lo:], tile, in.row(i), rows, in.width, in.width)
		}
	}
	for i := range out.rows {
		f32.Add(out.row(i), out.row(i), l.bias)
	}
}

type layerNorm struct {
	scale, bias []float32
	epsilon     float32
}

func (n layerNorm) apply(m matrix) {
	for i := range m.rows {
		x := m.row(i)
		f32.AddScalar(x, x, -f32.Mean(x))
		variance := f32.SumOfSquares(x) / float32(len(x))
		f32.Scale(x, x, float32(1/math.Sqrt(float64(variance+n.epsilon))))
		f32.FMA(x, x, n.scale, n.bias)
	}
}

func softmax(x []float32) {
	f32.AddScalar(x, x, -f32.Max(x))
	f32.ExpInPlace(x)
	f32.Scale(x, x, 1/f32.Sum(x))
}

// gelu multiplies each value by the normal distribution function at that
// value. It interpolates in a table, to within 1e-6, because [math.Erf] took a
// third of a model's time.
func gelu(x []float32) {
	cdf := normalCDF()
	for i, v := range x {
		switch at := (v + cdfReach) * cdfStepsPerUnit; {
		case at <= 0:
			x[i] = 0
		case at < cdfSteps:
			step := int(at)
			x[i] = v * (cdf[step] + (at-float32(step))*(cdf[step+1]-cdf[step]))
		}
	}
}

const (
	cdfReach        = 6 // further from zero, the function is 0 or 1
	cdfStepsPerUnit = 256
	cdfSteps        = 2 * cdfReach * cdfStepsPerUnit
)

var normalCDF = sync.OnceValue(func() *[cdfSteps + 1]float32 {
	var table [cdfSteps + 1]float32
	for i := range table {
		x := float64(i)/cdfStepsPerUnit - cdfReach
		table[i] = float32(1+math.Erf(x/math.Sqrt2)) / 2
	}
	return &table
})
