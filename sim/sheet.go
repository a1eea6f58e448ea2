package sim

import (
	"math"
)

// Sheet reads a table or log by name, for those who look at a run and have none
// of its systems' handles. One that the world lacks has no rows.
type Sheet struct{ table *table }

// Sheet finds a table, or the rows of a log that are in hand.
func (v View) Sheet(name string) Sheet {
	if _, t := v.state.table(name); t != nil {
		return Sheet{t}
	}
	return Sheet{&table{}}
}

// Len is the number of rows.
func (s Sheet) Len() int { return s.table.rows }

// FirstID is the id of a log's first row in hand.
func (s Sheet) FirstID() int64 { return s.table.first }

// Field finds a column, hidden or not. One that is missing reads as 0 or as empty.
func (s Sheet) Field(name string) Field {
	if c := s.table.column(name); c != nil {
		return Field{c}
	}
	return Field{missing}
}

var missing = &column{columnInfo: columnInfo{kind: textColumn}}

// Field is a column of a Sheet.
type Field struct{ column *column }

// Exists reports whether the sheet has the column.
func (f Field) Exists() bool { return f.column != missing }

// IsMoney reports whether the column holds Cents.
func (f Field) IsMoney() bool { return f.column.decimals == decimalsOf(Cents(0)) }

// Int reads a cell as it is stored.
func (f Field) Int(row int) int64 { return f.column.at(f.column.raw, row) }

// Float reads a number with its decimals.
func (f Field) Float(row int) float64 { return float64(f.Int(row)) / math.Pow10(f.column.decimals) }

// Cell reads a cell as an export does.
func (f Field) Cell(row int) Cell { return f.column.cell(row) }

// Text spells a cell as an export does.
func (f Field) Text(row int) string { return f.column.cell(row).String() }
