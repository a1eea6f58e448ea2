package sim

import "unsafe"

// Row is a row of a table or log.
type Row int32

// RowID is Row, Agent or Zone: what a table's rows are numbered by.
type RowID interface{ ~int32 }

// Table is a handle on a table or a log.
type Table[R RowID] struct {
	schema *Schema
	id     int
}

// NewTable declares a table. Its rows are dense and never removed.
func NewTable[R RowID](s *Schema, name string) Table[R] {
	return Table[R]{s, s.declareTable(name, false)}
}

// NewLog declares an append-only log. Only the rows of the tick in hand can be
// read: the rest are in the store, so a long run's memory stays flat.
func NewLog(s *Schema, name string) Table[Row] { return Table[Row]{s, s.declareTable(name, true)} }

// Len is the number of rows; for a log, of the tick in hand.
func (t Table[R]) Len(v View) R { return R(v.state.tables[t.id].rows) }

// Add appends a row of initial values.
func (t Table[R]) Add(tx *Tx) R {
	table := tx.state.tables[t.id]
	table.rows++
	return R(table.rows - 1)
}

// ID numbers a log's row among all that the run has written.
func (t Table[R]) ID(v View, row R) int64 { return v.state.tables[t.id].first + int64(row) }

// Input says when a user may give the value of a column of the agents table.
type Input uint8

// When a column may be given.
const (
	Derived   Input = iota // never: its system works it out
	AtArrival              // in a world file, a population file or add_agent
	Anytime                // by change_agent too
)

// Spec describes a column. Stored columns are matched to it by Name.
type Spec struct {
	Name, Doc  string
	Initial    int64
	Labels     []string // names for the values 0, 1, 2…; add new ones at the end
	Min, Max   int64    // the range that a user may give, if not both zero
	Input      Input
	Hidden     bool // left out of exports
	Unhashed   bool // about how the run was made, not about the world
	Sequential bool // values mostly follow the row before, and are stored so
}

// Column is a handle on a numeric column.
type Column[R RowID, T Integer] struct{ id int }

// Number declares a numeric column. Cents, Ratio and Level export as decimals.
func Number[T Integer, R RowID](t Table[R], spec Spec) Column[R, T] {
	var zero T
	info := columnInfo{Spec: spec, width: int(unsafe.Sizeof(zero)), decimals: decimalsOf(zero)}
	switch any(zero).(type) {
	case Agent, Zone, Row:
		info.kind = referenceColumn
	}
	if spec.Labels != nil {
		info.kind = enumColumn
	}
	return Column[R, T]{t.schema.declareColumn(t.id, info)}
}

// Get reads a cell.
func (c Column[R, T]) Get(v View, row R) (value T) {
	col := v.state.columns[c.id]
	if at := uint(row) * uint(unsafe.Sizeof(value)); at < uint(len(col.raw)) {
		return *(*T)(unsafe.Pointer(&col.raw[at]))
	}
	return T(col.Initial)
}

// Set writes a cell.
func (c Column[R, T]) Set(tx *Tx, row R, value T) {
	col := tx.state.columns[c.id]
	at := int(row) * int(unsafe.Sizeof(value))
	if at >= len(col.raw) {
		if int64(value) == col.Initial {
			return
		}
		col.touch()
		col.raw = col.extend(col.raw, int(row)+1)
	}
	if cell := (*T)(unsafe.Pointer(&col.raw[at])); *cell != value {
		col.touch()
		*cell = value
	}
}

// Add changes a cell by an amount.
func (c Column[R, T]) Add(tx *Tx, row R, amount T) { c.Set(tx, row, c.Get(tx.View, row)+amount) }

// Label spells a cell as an export does.
func (c Column[R, T]) Label(v View, row R) string {
	return v.state.columns[c.id].cell(int(row)).String()
}

func (c Column[R, T]) columnID() int { return c.id }

// Flags is a handle on a column of true and false.
type Flags[R RowID] struct{ Column[R, int8] }

// NewFlags declares a column of true and false.
func NewFlags[R RowID](t Table[R], spec Spec) Flags[R] {
	id := t.schema.declareColumn(t.id, columnInfo{Spec: spec, kind: flagColumn, width: 1})
	return Flags[R]{Column[R, int8]{id}}
}

// Get reads a cell.
func (f Flags[R]) Get(v View, row R) bool { return f.Column.Get(v, row) != 0 }

// Set writes a cell.
func (f Flags[R]) Set(tx *Tx, row R, on bool) { f.Column.Set(tx, row, int8(bit(on))) }

func bit(on bool) int64 {
	if on {
		return 1
	}
	return 0
}

// Labels is a handle on a column of short texts that many rows share. Each is
// stored once, and a row holds its code.
type Labels[R RowID] struct{ Codes Column[R, int32] }

// NewLabels declares a column of shared texts. Code 0 is the empty text.
func NewLabels[R RowID](t Table[R], spec Spec) Labels[R] {
	spec.Labels = append([]string{""}, spec.Labels...)
	id := t.schema.declareColumn(t.id, columnInfo{Spec: spec, kind: labelColumn, width: 4})
	return Labels[R]{Column[R, int32]{id}}
}

// Get reads a cell.
func (l Labels[R]) Get(v View, row R) string { return l.All(v)[l.Codes.Get(v, row)] }

// Set writes a cell.
func (l Labels[R]) Set(tx *Tx, row R, label string) {
	l.Codes.Set(tx, row, tx.state.columns[l.Codes.id].intern(label))
}

// Learn makes labels known before any row has them.
func (l Labels[R]) Learn(tx *Tx, labels ...string) {
	for _, label := range labels {
		tx.state.columns[l.Codes.id].intern(label)
	}
}

// All lists the labels by code. The caller must not change it.
func (l Labels[R]) All(v View) []string { return v.state.columns[l.Codes.id].Labels }

func (l Labels[R]) columnID() int { return l.Codes.id }

// Text is a handle on a column of free text or bytes. Empty cells cost nothing.
type Text[R RowID] struct{ id int }

// NewText declares a column of free text.
func NewText[R RowID](t Table[R], spec Spec) Text[R] {
	return Text[R]{t.schema.declareColumn(t.id, columnInfo{Spec: spec, kind: textColumn})}
}

// Get reads a cell.
func (t Text[R]) Get(v View, row R) string { return v.state.columns[t.id].text(int(row)) }

// Set writes a cell.
func (t Text[R]) Set(tx *Tx, row R, text string) { tx.state.columns[t.id].setText(int(row), text) }

func (t Text[R]) columnID() int { return t.id }
