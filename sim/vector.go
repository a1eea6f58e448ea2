package sim

import (
	"math"
	"unsafe"

	"github.com/tphakala/simd/i8"
)

// Vector is an embedding.
type Vector []int8

// AsVector reads a vector that is kept in a Text column. It must not be changed.
func AsVector(text string) Vector {
	return unsafe.Slice((*int8)(unsafe.Pointer(unsafe.StringData(text))), len(text))
}

// Text is the vector as a Text column keeps it.
func (v Vector) Text() string {
	return string(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(v))), len(v)))
}

// Cosine is 0 if either vector is missing. It uses floats only for a square root
// and a division, which IEEE 754 makes the same on every processor.
func (v Vector) Cosine(other Vector) Level {
	if len(v) != len(other) {
		return 0
	}
	dot := int64(i8.DotProduct(v, other))
	if dot == 0 {
		return 0
	}
	return Level(float64(dot*int64(Full)) / math.Sqrt(float64(int64(i8.DotProduct(v, v))*int64(i8.DotProduct(other, other)))))
}
