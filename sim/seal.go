package sim

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/zeebo/xxh3"
)

// Block is an encoded part of a State. docs/storage.md gives the format.
type Block struct {
	Name string
	Data []byte
}

// Names of blocks. A log's block is LogPrefix and the log's name.
const (
	CheckpointBlock = "checkpoint"
	DeltaBlock      = "delta"
	LogPrefix       = "log:"
)

const formatVersion = 1

// Seal ends a tick. It returns the state's hash and the blocks to store: what
// changed since the last seal, or all tables for a checkpoint, and each log
// that has rows.
func (s *State) Seal(checkpoint bool) (hash string, blocks []Block) {
	hash, name := s.Hash(), DeltaBlock
	if checkpoint {
		name = CheckpointBlock
	}
	blocks = []Block{{name, s.encode(checkpoint, s.tables, false)}}
	for _, t := range s.tables {
		if t.log && t.rows > 0 {
			blocks = append(blocks, Block{LogPrefix + t.name, s.encode(true, []*table{t}, true)})
		}
	}
	for _, t := range s.tables {
		for _, c := range t.columns {
			if !t.log {
				c.markSaved()
			}
		}
	}
	return hash, blocks
}

// Hash ends a tick that is not to be stored. Call it, or Seal, once a tick.
func (s *State) Hash() string {
	for _, c := range s.columns {
		c.rehash()
	}
	s.history = s.digest(true).Sum64()
	sum := s.digest(false).Sum128().Bytes()
	return hex.EncodeToString(sum[:])
}

func (c *column) rehash() {
	if c.dirty && c.kind != textColumn && !c.Unhashed && len(c.raw) > 0 {
		c.sum = xxh3.Hash(c.raw)
		if c.kind == labelColumn {
			for _, label := range c.Labels {
				c.sum = mix(c.sum + xxh3.HashString(label))
			}
		}
	}
}

func (c *column) markSaved() {
	if c.dirty {
		c.touched, c.savedLabels, c.dirty = c.touched[:0], len(c.Labels), false
	}
}

// digest covers the logs or the tables. It adds up named parts and leaves out
// untouched columns, so neither the order of declarations nor a new column
// changes a hash.
func (s *State) digest(logs bool) *xxh3.Hasher {
	var total uint64
	for _, t := range s.tables {
		for _, c := range t.columns {
			if t.log == logs && !c.Unhashed && c.sum != 0 {
				total += mix(mix(xxh3.HashString(t.name)+uint64(t.rows)) ^ mix(xxh3.HashString(c.Name)+c.sum))
			}
		}
	}
	h := xxh3.New()
	_ = binary.Write(h, binary.LittleEndian, []uint64{uint64(s.tick), s.history, total}) // a hash takes any bytes
	return h
}

type encoder struct{ out, gaps, values []byte }

func (e *encoder) number(n int64) { e.out = binary.AppendVarint(e.out, n) }

func (e *encoder) text(s string) {
	e.number(int64(len(s)))
	e.out = append(e.out, s...)
}

func (s *State) encode(whole bool, tables []*table, logRows bool) []byte {
	var e encoder
	var parts [][]byte
	e.number(formatVersion)
	e.number(int64(s.tick))
	e.number(int64(s.history))
	e.number(bit(whole))
	e.number(int64(len(tables)))
	for _, t := range tables {
		e.text(t.name)
		e.number(bit(t.log))
		if t.log && !logRows { // only where its numbering has got to
			e.number(t.first + int64(t.rows))
			e.number(0)
			e.number(0)
			continue
		}
		columns := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return !whole && !c.dirty })
		e.number(t.first)
		e.number(int64(t.rows))
		e.number(int64(len(columns)))
		encoded := make([]encoder, len(columns))
		eachColumn(len(columns), t.rows, func(i int) { encoded[i].column(columns[i], whole) })
		for i := range encoded {
			parts, e.out = append(parts, e.out, encoded[i].out, encoded[i].gaps), nil
			e.number(int64(len(encoded[i].values)))
			parts, e.out = append(parts, e.out, encoded[i].values), nil
		}
	}
	return bytes.Join(append(parts, e.out), nil)
}

// eachColumn shares out the columns of a large table among the processors.
func eachColumn(columns, rows int, do func(i int)) {
	const rowsWorthSharing = 10_000
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)); i <= columns; i = int(next.Add(1)) {
			do(i - 1)
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, rows/rowsWorthSharing) {
		others.Go(work)
	}
	work()
	others.Wait()
}

const (
	hiddenFlag = 1 << iota
	unhashedFlag
	sequentialFlag
)

// column leaves its head in out, ending with the length of the first stream.
func (e *encoder) column(c *column, whole bool) {
	e.text(c.Name)
	flags := bit(c.Hidden)*hiddenFlag | bit(c.Unhashed)*unhashedFlag | bit(c.Sequential)*sequentialFlag
	knownLabels := c.savedLabels
	if whole {
		knownLabels = 0
	}
	for _, n := range []int64{int64(c.kind), int64(c.width), int64(c.decimals), flags, c.Initial, int64(knownLabels), int64(len(c.Labels))} {
		e.number(n)
	}
	for _, label := range c.Labels[knownLabels:] {
		e.text(label)
	}
	if c.kind == textColumn {
		e.number(0)
		e.texts(c, whole)
	} else {
		e.number(int64(len(c.raw) / c.width))
		numberEncoders[c.width](e, c, whole)
	}
	e.number(int64(len(e.gaps)))
}

// By width.
var numberEncoders = [...]func(*encoder, *column, bool){1: encodeNumbers[int8], 2: encodeNumbers[int16], 4: encodeNumbers[int32], 8: encodeNumbers[int64]}

// encodeNumbers writes the rows that differ from what a reader would assume, as two
// streams that compress well apart: the gaps between them, and the differences.
func encodeNumbers[T Integer](e *encoder, c *column, whole bool) {
	const strideRows = 32
	cells, base, follow := cellsOf[T](c.raw), cellsOf[T](c.saved), whole && c.Sequential
	if whole {
		base = nil
	}
	var gaps, values []byte
	next, before := 0, c.Initial
	for from := 0; from < len(cells); from += strideRows {
		to := min(from+strideRows, len(cells))
		if to <= len(base) && bytes.Equal(c.raw[from*c.width:to*c.width], c.saved[from*c.width:to*c.width]) {
			continue
		}
		gaps, values = withRoom(gaps, from, len(cells)), withRoom(values, from, len(cells))
		for row := from; row < to; row++ {
			now, assumed := int64(cells[row]), c.Initial
			if row < len(base) {
				assumed = int64(base[row])
			} else if follow {
				assumed, before = before, now
			}
			if now != assumed {
				gaps, values = binary.AppendUvarint(gaps, uint64(row-next)), binary.AppendVarint(values, now-assumed)
				next = row + 1
			}
		}
	}
	e.gaps, e.values = gaps, values
}

// withRoom grows a long stream that is nearly full to the length that it is heading
// for. Growing by steps would make five times its size in garbage.
func withRoom(stream []byte, row, rows int) []byte {
	const long, nearly = 8192, 512
	if len(stream) < long || cap(stream)-len(stream) > nearly {
		return stream
	}
	return slices.Grow(stream, len(stream)*(rows-row)/row*9/8+nearly)
}

func (e *encoder) texts(c *column, whole bool) {
	rows := c.touched
	if whole {
		rows = nil
		for p, page := range c.pages {
			for i := 0; page != nil && i < pageRows; i++ {
				if page[i] != "" {
					rows = append(rows, int32(p*pageRows+i))
				}
			}
		}
	}
	slices.SortFunc(rows, cmp.Compare)
	rows = slices.Compact(rows)
	next, size := int32(0), 0
	for _, row := range rows {
		size += len(c.text(int(row))) + binary.MaxVarintLen16
	}
	e.values = slices.Grow(e.values, size)
	for _, row := range rows {
		text := c.text(int(row))
		e.gaps = binary.AppendUvarint(e.gaps, uint64(row-next))
		e.values = append(binary.AppendVarint(e.values, int64(len(text))), text...)
		next = row + 1
	}
}
