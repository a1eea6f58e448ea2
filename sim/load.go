package sim

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

var errDamaged = errors.New("a stored block is damaged")

// Load brings the state to a stored tick. Its feed passes load a checkpoint, and
// then each delta after it. Columns match by name. One that is not stored keeps
// its initial value, and one that is not declared is kept, so it can be exported.
func (s *State) Load(feed func(load func(block []byte) error) error) error {
	if err := feed(func(block []byte) error {
		d := decoder{in: block}
		tick, history := s.decode(&d)
		s.history = history
		s.setTick(tick)
		return d.err
	}); err != nil {
		return err
	}
	for _, t := range s.tables {
		for _, c := range t.columns {
			c.rehash()
			c.markSaved()
		}
	}
	return nil
}

// LoadLog puts one tick's rows of a log in hand, and leaves the tables as they
// are. The state is then only for reading.
func (s *State) LoadLog(block []byte) error {
	d := decoder{in: block}
	s.decode(&d)
	return d.err
}

// decoder gives zeros after its first error.
type decoder struct {
	in  []byte
	err error
	// admit, if set, can refuse a table as it grows, before it takes any room.
	admit func(*table) error
}

func (d *decoder) fail(err error) {
	if d.err == nil {
		d.in, d.err = nil, err
	}
}

func (d *decoder) admits(t *table) bool {
	if d.admit != nil && d.err == nil {
		if err := d.admit(t); err != nil {
			d.fail(err)
		}
	}
	return d.err == nil
}

func (d *decoder) number() int64 {
	n, size := binary.Varint(d.in)
	if size <= 0 {
		d.fail(errDamaged)
		return 0
	}
	d.in = d.in[size:]
	return n
}

func (d *decoder) count(most int) int {
	n := d.number()
	if n < 0 || n > int64(most) {
		d.fail(errDamaged)
		return 0
	}
	return int(n)
}

func (d *decoder) bytes() []byte {
	n := d.count(len(d.in))
	if n > len(d.in) {
		d.fail(errDamaged)
		return nil
	}
	taken := d.in[:n]
	d.in = d.in[n:]
	return taken
}

func (s *State) decode(d *decoder) (tick int, history uint64) {
	if version := d.number(); version > formatVersion {
		d.fail(fmt.Errorf("this run is stored in format %d, and this Denizen reads up to %d; upgrade Denizen", version, formatVersion))
	}
	tick, history = d.count(math.MaxInt32), uint64(d.number())
	whole := d.number() != 0
	for range d.count(len(d.in)) {
		name, log := string(d.bytes()), d.number() != 0
		if d.err != nil {
			break
		}
		id, t := s.table(name)
		if t == nil {
			id, t = len(s.tables), &table{name: name, log: log}
			s.tables = append(s.tables, t)
		}
		if t.log {
			s.emptyLog(id)
		}
		if t.first, t.rows = d.number(), d.count(math.MaxInt32); !d.admits(t) {
			break
		}
		for _, c := range t.columns {
			c.unstored = c.unstored || whole
		}
		var columns []storedCells
		for range d.count(len(d.in)) {
			cells := s.decodeColumn(d, t, whole)
			if slices.ContainsFunc(columns, func(other storedCells) bool { return other.column == cells.column }) {
				d.fail(errDamaged)
			}
			if columns = append(columns, cells); d.err != nil {
				return tick, history
			}
		}
		sound := make([]bool, len(columns))
		eachColumn(len(columns), t.rows, func(i int) { sound[i] = columns[i].decode() })
		if slices.Contains(sound, false) {
			d.fail(errDamaged)
		}
	}
	return tick, history
}

func (s *State) decodeColumn(d *decoder, t *table, whole bool) (cells storedCells) {
	var stored columnInfo
	stored.Name, stored.kind = string(d.bytes()), columnKind(d.count(int(textColumn)))
	stored.width, stored.decimals = d.count(8), d.count(ratioDecimals)
	flags := d.number()
	stored.Hidden, stored.Unhashed, stored.Sequential = flags&hiddenFlag != 0, flags&unhashedFlag != 0, flags&sequentialFlag != 0
	stored.Initial = d.number()
	if stored.kind != textColumn && !slices.Contains([]int{1, 2, 4, 8}, stored.width) {
		d.fail(errDamaged)
	}
	if d.err != nil {
		return cells
	}
	c := t.column(stored.Name)
	if c == nil {
		c = newColumn(stored)
		s.columns, t.columns = append(s.columns, c), append(t.columns, c)
	}
	if c.kind != stored.kind || c.decimals != stored.decimals || c.width < stored.width {
		d.fail(fmt.Errorf("column %s.%s is stored with another type than is declared; a changed column needs a new name", t.name, c.Name))
		return cells
	}
	if !d.admits(t) {
		return cells
	}
	if whole {
		c.empty()
	}
	c.Initial, c.dirty, c.unstored = stored.Initial, true, false
	c.decodeLabels(d, t.log)
	cells = storedCells{c, d.count(t.rows), d.bytes(), d.bytes(), whole && stored.Sequential}
	if c.kind == textColumn {
		cells.rows = t.rows
	}
	return cells
}

func (c *column) decodeLabels(d *decoder, log bool) {
	known := d.count(len(c.Labels))
	total := d.count(known + len(d.in))
	if total <= known {
		return
	}
	labels := slices.Clone(c.Labels[:known])
	for range total - known {
		labels = append(labels, string(d.bytes()))
	}
	if log || c.kind == labelColumn || total > len(c.Labels) { // a table's enum may have gained names since
		c.Labels, c.codes = labels, nil
	}
}

// storedCells are a column's two streams, which can be read apart from the others'.
type storedCells struct {
	*column
	rows         int
	gaps, values []byte
	follow       bool
}

// By width.
var numberDecoders = [...]func(storedCells) bool{1: decodeNumbers[int8], 2: decodeNumbers[int16], 4: decodeNumbers[int32], 8: decodeNumbers[int64]}

func (s storedCells) decode() (sound bool) {
	if s.kind == textColumn {
		return s.decodeTexts()
	}
	if s.rows*s.width > len(s.raw) {
		if s.raw == nil { // later ticks will add rows
			s.raw = make([]byte, 0, (s.rows+s.rows/8)*s.width)
		}
		s.raw = s.extend(s.raw, s.rows)
	}
	return numberDecoders[s.width](s)
}

func decodeNumbers[T Integer](s storedCells) (sound bool) {
	cells, gaps, values := cellsOf[T](s.raw)[:s.rows], s.gaps, s.values
	next, before := 0, T(s.Initial)
	for g, v := 0, 0; g < len(gaps); next++ {
		gap, size := uint64(gaps[g]), 1
		if gap >= 0x80 {
			gap, size = binary.Uvarint(gaps[g:])
		}
		change, length := binary.Uvarint(values[v:])
		if size <= 0 || length <= 0 || gap >= uint64(len(cells)-next) {
			return false
		}
		row := next + int(gap)
		if g, v = g+size, v+length; !s.follow {
			next, before = row, cells[row]
		}
		for ; next < row; next++ {
			cells[next] = before
		}
		before += T(int64(change>>1) ^ -int64(change&1))
		cells[row] = before
	}
	for ; s.follow && next < len(cells); next++ {
		cells[next] = before
	}
	return true
}

func (s storedCells) decodeTexts() (sound bool) {
	all, values := string(s.values), decoder{in: s.values} // one allocation for all the texts
	for next, gaps := 0, s.gaps; len(gaps) > 0 && values.err == nil; next++ {
		gap, size := binary.Uvarint(gaps)
		if size <= 0 || gap >= uint64(s.rows-next) {
			return false
		}
		length := len(values.bytes())
		end := len(all) - len(values.in)
		gaps, next = gaps[size:], next+int(gap)
		s.setText(next, all[end-length:end])
	}
	return values.err == nil
}
