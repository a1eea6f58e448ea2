// Package safetensors reads model weights in the safetensors format.
//
// The file is not trusted: memory is allocated only for values that it holds.
package safetensors

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/tphakala/simd/f16"
)

// A Tensor is an array in row-major order, whatever type it was stored as.
// Its values are all finite.
type Tensor struct {
	Shape  []int
	Values []float32
}

// Read decodes the tensors, by name, of a file that is size bytes long.
func Read(r io.Reader, size int64) (map[string]Tensor, error) {
	entries, dataBytes, err := readHeader(r, size)
	if err != nil {
		return nil, err
	}
	inFileOrder := slices.SortedFunc(maps.Keys(entries), func(a, b string) int {
		x, y := entries[a].Offsets, entries[b].Offsets
		return cmp.Or(cmp.Compare(x[0], y[0]), cmp.Compare(x[1], y[1]))
	})
	tensors := make(map[string]Tensor, len(entries))
	buf := make([]byte, 1<<16) // a multiple of every type's size
	var offset int64
	for _, name := range inFileOrder {
		e := entries[name]
		begin, end := e.Offsets[0], e.Offsets[1]
		switch {
		case begin != offset || end < begin:
			return nil, fmt.Errorf("tensor %q does not follow the one before it", name)
		case end > dataBytes:
			return nil, fmt.Errorf("the file ends inside tensor %q", name)
		}
		if tensors[name], err = e.read(r, buf); err != nil {
			return nil, fmt.Errorf("tensor %q: %w", name, err)
		}
		offset = end
	}
	if offset != dataBytes {
		return nil, errors.New("the file goes on after its last tensor")
	}
	return tensors, nil
}

// An entry is the header's account of one tensor.
type entry struct {
	Type    string   `json:"dtype"`
	Shape   []int    `json:"shape"`
	Offsets [2]int64 `json:"data_offsets"`
}

// readHeader returns the header's entries and how many bytes follow it.
func readHeader(r io.Reader, size int64) (map[string]entry, int64, error) {
	const lengthBytes, maxHeaderBytes = 8, 100 << 20
	var length int64
	err := binary.Read(r, binary.LittleEndian, &length)
	if err != nil || length < 0 || length > min(size-lengthBytes, maxHeaderBytes) {
		return nil, 0, errors.New("not a safetensors file")
	}
	header := make([]byte, length)
	if _, err := io.ReadFull(r, header); err != nil {
		return nil, 0, fmt.Errorf("header: %w", err)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(header, &fields); err != nil {
		return nil, 0, fmt.Errorf("header: %w", err)
	}
	delete(fields, "__metadata__")
	entries := make(map[string]entry, len(fields))
	for name, field := range fields {
		var e entry
		if err := json.Unmarshal(field, &e); err != nil {
			return nil, 0, fmt.Errorf("tensor %q: %w", name, err)
		}
		entries[name] = e
	}
	return entries, size - lengthBytes - length, nil
}

func (e entry) read(r io.Reader, buf []byte) (Tensor, error) {
	t, ok := types[e.Type]
	if !ok {
		return Tensor{}, fmt.Errorf("type %q is not supported", e.Type)
	}
	// In floating point a damaged shape cannot overflow into a plausible count.
	count := 1.0
	for _, n := range e.Shape {
		if n < 0 {
			return Tensor{}, fmt.Errorf("shape %v is negative", e.Shape)
		}
		count *= float64(n)
	}
	if size := e.Offsets[1] - e.Offsets[0]; count*float64(t.size) != float64(size) {
		return Tensor{}, fmt.Errorf("shape %v does not take %d bytes", e.Shape, size)
	}
	values := make([]float32, int(count))
	for part := range slices.Chunk(values, len(buf)/t.size) {
		if _, err := io.ReadFull(r, buf[:len(part)*t.size]); err != nil {
			return Tensor{}, err
		}
		for i := range part {
			part[i] = t.decode(buf[i*t.size:])
			if x := float64(part[i]); math.IsNaN(x) || math.IsInf(x, 0) {
				return Tensor{}, errors.New("a value is not finite")
			}
		}
	}
	return Tensor{Shape: e.Shape, Values: values}, nil
}

var le = binary.LittleEndian

var types = map[string]struct {
	size   int
	decode func([]byte) float32
}{
	"F64":  {8, func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }},
	"F32":  {4, func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }},
	"F16":  {2, func(b []byte) float32 { return f16.ToFloat32(le.Uint16(b)) }},
	"BF16": {2, func(b []byte) float32 { return math.Float32frombits(uint32(le.Uint16(b)) << 16) }},
	"I64":  {8, func(b []byte) float32 { return float32(int64(le.Uint64(b))) }},
	"I32":  {4, func(b []byte) float32 { return float32(int32(le.Uint32(b))) }},
	"I8":   {1, func(b []byte) float32 { return float32(int8(b[0])) }},
}
