package data

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/klauspost/compress/zlib"
	"google.golang.org/protobuf/encoding/protowire"
)

// The format is read here because the usual library needs a C zlib wherever cgo is on.
// Field numbers are those of OpenStreetMap's fileformat.proto and osmformat.proto.

const mostPBFHeader, mostPBFBlob = 64 << 10, 32 << 20 // the format's own limits

func isPBF(head []byte) bool { return bytes.Contains(head[:min(len(head), 32)], []byte("OSMHeader")) }

// protoFields holds the values of a protocol buffer by field, for fields up to 20.
type protoFields struct {
	numbers [21][]uint64
	parts   [21][][]byte
}

// A pbfReader gives empty messages after its first error.
type pbfReader struct {
	*surveyor
	err error

	fileBytes, unpackedBytes int64
}

func (r *pbfReader) parse(b []byte) (m protoFields) {
	for len(b) > 0 && r.err == nil {
		field, kind, size := protowire.ConsumeField(b)
		if size < 0 {
			r.err = protowire.ParseError(size)
			break
		}
		_, _, tag := protowire.ConsumeTag(b)
		switch {
		case int(field) >= len(m.parts):
		case kind == protowire.VarintType:
			n, _ := protowire.ConsumeVarint(b[tag:])
			m.numbers[field] = append(m.numbers[field], n)
		case kind == protowire.BytesType:
			part, _ := protowire.ConsumeBytes(b[tag:])
			m.parts[field] = append(m.parts[field], part)
		}
		b = b[size:]
	}
	return m
}

func (m *protoFields) number(field int) uint64 { return cmp.Or(m.numbers[field]...) }

func (m *protoFields) part(field int) []byte { return bytes.Join(m.parts[field], nil) }

// list reads a repeated number, packed or not.
func (r *pbfReader) list(m *protoFields, field int) []uint64 {
	list := m.numbers[field]
	for b := m.part(field); len(b) > 0; {
		n, size := protowire.ConsumeVarint(b)
		if size < 0 {
			r.err = protowire.ParseError(size)
			break
		}
		list, b = append(list, n), b[size:]
	}
	return list
}

// deltas reads a list in which each number is the step from the last.
func (r *pbfReader) deltas(m *protoFields, field int) (sums []int64) {
	var sum int64
	for _, step := range r.list(m, field) {
		sum += protowire.DecodeZigZag(step)
		sums = append(sums, sum)
	}
	return sums
}

func readPBF(path string) (*Map, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	plain, err := gunzipped(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	r, in := pbfReader{surveyor: newSurveyor(), fileBytes: info.Size()}, bufio.NewReader(plain)
	for _, end := in.Peek(1); !errors.Is(end, io.EOF) && r.err == nil; _, end = in.Peek(1) {
		r.blob(in)
	}
	return r.finish(path, r.err)
}

func (r *pbfReader) read(in io.Reader, size, most uint64) []byte {
	if size > most {
		r.err = cmp.Or(r.err, errors.New("a block is larger than the format allows"))
	}
	if r.err != nil {
		return make([]byte, 4)
	}
	b := make([]byte, size)
	_, r.err = io.ReadFull(in, b)
	return b
}

func (r *pbfReader) blob(in io.Reader) {
	header := r.parse(r.read(in, uint64(binary.BigEndian.Uint32(r.read(in, 4, 4))), mostPBFHeader))
	blob := r.parse(r.read(in, header.number(3), mostPBFBlob))
	block := blob.part(1)
	switch {
	case r.err != nil || string(header.part(1)) != "OSMData":
		return
	case blob.parts[3] != nil:
		size := int64(min(blob.number(2), mostPBFBlob))
		if r.unpackedBytes += size; isBomb(int64(len(blob.part(3))), size) || isBomb(r.fileBytes, r.unpackedBytes) {
			r.err = errExpansion
			return
		}
		var unpacked io.Reader
		unpacked, r.err = zlib.NewReader(bytes.NewReader(blob.part(3)))
		block = r.read(unpacked, blob.number(2), mostPBFBlob)
	case blob.parts[1] == nil:
		r.err = errors.New("it is packed with something other than zlib")
	}
	r.block(r.parse(block))
}

func (r *pbfReader) block(b protoFields) {
	words := r.parse(b.part(1)).parts[1]
	word := func(i uint64) string {
		if i >= uint64(len(words)) {
			r.err = errors.New("a tag is not in its table")
			return ""
		}
		return string(words[i])
	}
	tagsOf := func(m *protoFields) tags {
		t, keys, values := tags{}, r.list(m, 2), r.list(m, 3)
		for i := range min(len(keys), len(values)) {
			t[word(keys[i])] = word(values[i])
		}
		return t
	}
	step := int64(cmp.Or(b.number(17), 100))
	node := func(id, lat, lon int64, t tags) {
		r.err = cmp.Or(r.err, r.node(id, float64(int64(b.number(19))+step*lat)/1e9, float64(int64(b.number(20))+step*lon)/1e9, t))
	}
	for _, part := range b.parts[2] {
		group := r.parse(part)
		for _, part := range group.parts[1] {
			m := r.parse(part)
			node(protowire.DecodeZigZag(m.number(1)), protowire.DecodeZigZag(m.number(8)), protowire.DecodeZigZag(m.number(9)), tagsOf(&m))
		}
		dense := r.parse(group.part(2))
		ids, lats, lons, pairs := r.deltas(&dense, 1), r.deltas(&dense, 8), r.deltas(&dense, 9), r.list(&dense, 10)
		for i := range min(len(ids), len(lats), len(lons)) {
			t := tags{}
			for ; len(pairs) > 1 && pairs[0] != 0; pairs = pairs[2:] {
				t[word(pairs[0])] = word(pairs[1])
			}
			pairs = pairs[min(len(pairs), 1):]
			node(ids[i], lats[i], lons[i], t)
		}
		for _, part := range group.parts[3] {
			m := r.parse(part)
			e := element{id: int64(m.number(1)), refs: r.deltas(&m, 8), tags: tagsOf(&m)}
			if r.err = cmp.Or(r.err, r.way(e)); r.err != nil {
				return
			}
		}
		for _, part := range group.parts[4] {
			const aWay = 1
			m := r.parse(part)
			e, roles, refs, types := element{id: int64(m.number(1)), tags: tagsOf(&m)}, r.list(&m, 8), r.deltas(&m, 9), r.list(&m, 10)
			for i := range min(len(roles), len(refs), len(types)) {
				if types[i] == aWay && word(roles[i]) != "inner" {
					e.refs = append(e.refs, refs[i])
				}
			}
			if r.err = cmp.Or(r.err, r.relation(e)); r.err != nil {
				return
			}
		}
	}
}
