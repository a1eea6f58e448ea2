package sim

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/zeebo/xxh3"
)

// columnKind is stored: its values never change.
type columnKind uint8

const (
	numberColumn    columnKind = iota
	referenceColumn            // a row of some table; negative for none
	flagColumn
	enumColumn
	labelColumn
	textColumn
)

type columnInfo struct {
	Spec
	kind            columnKind
	width, decimals int
}

const pageRows = 256

// column holds the cells of one column of one State.
type column struct {
	columnInfo

	// raw holds numbers in the processor's byte order. Rows past its end have the
	// initial value, so a column that nobody writes takes no room.
	raw   []byte
	saved []byte // raw as last sealed, if the column is dirty
	codes map[string]int32

	pages   []*[pageRows]string
	touched []int32 // text rows written since the last seal

	dirty       bool
	unstored    bool // declared since the loaded tick was stored
	savedLabels int
	sum         uint64 // of raw as last sealed, or the running sum of the texts
}

func newColumn(info columnInfo) *column {
	info.Labels = slices.Clip(info.Labels) // the declaration is shared between states
	return &column{columnInfo: info}
}

// touch comes before any write. A state that is only read thus keeps no second copy.
func (c *column) touch() {
	if !c.dirty {
		c.saved, c.dirty = append(c.saved[:0], c.raw...), true
	}
}

func (c *column) extend(raw []byte, rows int) []byte {
	from := len(raw) / c.width
	raw = append(raw, make([]byte, (rows-from)*c.width)...)
	for row := from; row < rows && c.Initial != 0; row++ {
		c.put(raw, row, c.Initial)
	}
	return raw
}

// cellsOf reads raw as numbers.
func cellsOf[T Integer](raw []byte) []T {
	var cell T
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(raw))), len(raw)/int(unsafe.Sizeof(cell)))
}

func (c *column) at(raw []byte, row int) int64 {
	if row*c.width >= len(raw) {
		return c.Initial
	}
	switch p := unsafe.Pointer(&raw[row*c.width]); c.width {
	case 1:
		return int64(*(*int8)(p))
	case 2:
		return int64(*(*int16)(p))
	case 4:
		return int64(*(*int32)(p))
	default:
		return *(*int64)(p)
	}
}

func (c *column) put(raw []byte, row int, n int64) {
	switch p := unsafe.Pointer(&raw[row*c.width]); c.width {
	case 1:
		*(*int8)(p) = int8(n)
	case 2:
		*(*int16)(p) = int16(n)
	case 4:
		*(*int32)(p) = int32(n)
	default:
		*(*int64)(p) = n
	}
}

func (c *column) intern(label string) int32 {
	if label == "" {
		return 0
	}
	if c.codes == nil {
		c.codes = make(map[string]int32, len(c.Labels))
		for code, known := range c.Labels {
			c.codes[known] = int32(code)
		}
	}
	code, known := c.codes[label]
	if !known {
		c.touch()
		code = int32(len(c.Labels))
		c.codes[label], c.Labels = code, append(c.Labels, label)
	}
	return code
}

func (c *column) text(row int) string {
	if page := row / pageRows; page < len(c.pages) && c.pages[page] != nil {
		return c.pages[page][row%pageRows]
	}
	return ""
}

func (c *column) setText(row int, text string) {
	old := c.text(row)
	if old == text {
		return
	}
	page := row / pageRows
	if page >= len(c.pages) {
		c.pages = append(c.pages, make([]*[pageRows]string, page+1-len(c.pages))...)
	}
	if c.pages[page] == nil {
		c.pages[page] = new([pageRows]string)
	}
	c.pages[page][row%pageRows] = text
	c.touched, c.dirty = append(c.touched, int32(row)), true
	if !c.Unhashed {
		c.sum += textHash(row, text) - textHash(row, old)
	}
}

func textHash(row int, text string) uint64 {
	if text == "" {
		return 0
	}
	return mix(xxh3.HashString(text) + uint64(row))
}

// empty forgets every cell but keeps the room.
func (c *column) empty() {
	c.raw, c.saved, c.touched, c.pages = c.raw[:0], c.saved[:0], c.touched[:0], nil
	c.sum, c.savedLabels, c.dirty = 0, 0, false
}

// value is a cell as parsed from a user's text.
type value struct {
	number int64
	text   string
}

const mostInputBytes = 2000

func (c *columnInfo) parse(text string) (value, error) {
	switch c.kind {
	case textColumn, labelColumn:
		if len(text) > mostInputBytes {
			return value{}, fmt.Errorf("text is longer than %d bytes", mostInputBytes)
		}
		return value{text: strings.TrimSpace(Line(text))}, nil
	case flagColumn:
		on, err := parseFlag(text)
		return value{number: bit(on)}, err
	case enumColumn:
		code, err := Choose(c.Name, text, c.Labels)
		return value{number: int64(code)}, err
	}
	n, err := parseDecimal(text, c.decimals)
	lo, hi := c.Min, c.Max
	if lo == 0 && hi == 0 {
		hi = 1<<(8*c.width-1) - 1
		lo = -hi
	}
	if err == nil && (n < lo || n > hi) {
		err = fmt.Errorf("%s is outside %s to %s", text, formatDecimal(lo, c.decimals), formatDecimal(hi, c.decimals))
	}
	return value{number: n}, err
}

func (c *column) assign(row int, v value) {
	switch c.kind {
	case textColumn:
		c.setText(row, v.text)
		return
	case labelColumn:
		v.number = int64(c.intern(v.text))
	}
	if c.at(c.raw, row) == v.number {
		return
	}
	if c.touch(); row*c.width >= len(c.raw) {
		c.raw = c.extend(c.raw, row+1)
	}
	c.put(c.raw, row, v.number)
}

func (c *column) cell(row int) Cell {
	if c.kind == textColumn {
		return TextCell(c.text(row))
	}
	switch n := c.at(c.raw, row); {
	case c.kind == flagColumn:
		return FlagCell(n != 0)
	case c.kind == numberColumn && n == c.Initial && n < c.Min && c.Min < c.Max:
		return Cell{} // a mark for "none", such as Unplaced
	case c.kind == numberColumn:
		return Cell{kind: NumberKind, number: n, decimals: c.decimals}
	case n < 0:
		return Cell{}
	case c.kind == referenceColumn || int(n) >= len(c.Labels):
		return NumberCell(n)
	default:
		return TextCell(c.Labels[n])
	}
}
