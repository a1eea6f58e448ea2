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
		for range d.count(len(d.in)) {
			s.decodeColumn(d, t, whole)
		}
	}
	return tick, history
}

func (s *State) decodeColumn(d *decoder, t *table, whole bool) {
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
		return
	}
	c := t.column(stored.Name)
	if c == nil {
		c = newColumn(stored)
		s.columns, t.columns = append(s.columns, c), append(t.columns, c)
	}
	if c.kind != stored.kind || c.decimals != stored.decimals || c.width < stored.width {
		d.fail(fmt.Errorf("column %s.%s is stored with another type than is declared; a changed column needs a new name", t.name, c.Name))
		return
	}
	if !d.admits(t) {
		return
	}
	if whole {
		c.empty()
	}
	c.Initial, c.dirty = stored.Initial, true
	c.decodeLabels(d, t.log)
	rows, gaps, values := d.count(t.rows), d.bytes(), decoder{in: d.bytes()}
	if c.kind != textColumn && rows*c.width > len(c.raw) {
		c.raw = c.extend(c.raw, rows)
	}
	if c.kind == textColumn {
		rows = t.rows
	}
	c.decodeCells(rows, gaps, &values, whole && stored.Sequential)
	if values.err != nil {
		d.fail(values.err)
	}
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

func (c *column) decodeCells(rows int, gaps []byte, values *decoder, follow bool) {
	next, before := 0, c.Initial
	repeat := func(until int) {
		for ; follow && next < until; next++ {
			c.put(c.raw, next, before)
		}
	}
	for len(gaps) > 0 && values.err == nil {
		gap, size := binary.Uvarint(gaps)
		if size <= 0 || gap >= uint64(rows-next) {
			values.fail(errDamaged)
			return
		}
		row := next + int(gap)
		if c.kind == textColumn {
			c.setText(row, string(values.bytes()))
		} else {
			if repeat(row); !follow {
				before = c.at(c.raw, row)
			}
			before += values.number()
			c.put(c.raw, row, before)
		}
		gaps, next = gaps[size:], row+1
	}
	if c.kind != textColumn {
		repeat(rows)
	}
}
