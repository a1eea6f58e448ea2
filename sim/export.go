package sim

import (
	"slices"
	"strconv"
)

// CellKind is the type of a Cell.
type CellKind uint8

// Kinds of cell.
const (
	EmptyKind CellKind = iota
	NumberKind
	FlagKind
	TextKind
)

// Cell is one value of an export. The zero Cell is empty.
type Cell struct {
	kind     CellKind
	number   int64
	decimals int
	text     string
}

// TextCell holds text.
func TextCell(text string) Cell { return Cell{kind: TextKind, text: text} }

// FlagCell holds true or false.
func FlagCell(on bool) Cell { return Cell{kind: FlagKind, number: bit(on)} }

// NumberCell holds a number. Cents, Ratio and Level keep their decimals.
func NumberCell[T Integer](n T) Cell {
	return Cell{kind: NumberKind, number: int64(n), decimals: decimalsOf(n)}
}

// FloatCell holds a measurement.
func FloatCell(x float64) Cell {
	return Cell{kind: NumberKind, text: strconv.FormatFloat(x, 'f', -1, 64)}
}

// Kind is the cell's type.
func (c Cell) Kind() CellKind { return c.kind }

// Whole gives a number that is of a kind with no decimals, such as an id or a count.
func (c Cell) Whole() (n int64, ok bool) {
	return c.number, c.kind == NumberKind && c.text == "" && c.decimals == 0
}

// Float gives any number, and 0 for any other cell.
func (c Cell) Float() float64 {
	switch {
	case c.kind != NumberKind:
		return 0
	case c.text == "":
		return float64(c.number) / float64(pow10(c.decimals))
	}
	x, _ := strconv.ParseFloat(c.text, 64) // FloatCell wrote it
	return x
}

// String spells the cell; a number or flag is spelt as in JSON.
func (c Cell) String() string {
	switch {
	case c.kind == FlagKind:
		return strconv.FormatBool(c.number != 0)
	case c.kind == NumberKind && c.text == "":
		return formatDecimal(c.number, c.decimals)
	}
	return c.text
}

// History reads a stored run for an Export.
type History interface {
	// View is the state at the tick asked for, or at the last.
	View() View
	// Log puts each asked-for tick's rows of a log in hand, in order.
	Log(name string, each func(tick int) error) error
	// WholeLog does so for every tick of the run.
	WholeLog(name string, each func(tick int) error) error
}

// Export is a table that users can export. Every table and log has one
// already; a system declares its own only where reading takes more than that.
type Export struct {
	Name    string
	Columns []string
	Rows    func(h History, emit func(...Cell) error) error
}

// Export declares an export, in place of any table's of that name.
func (s *Schema) Export(e Export) { s.rules.exports = append(s.rules.exports, e) }

// Exports lists all that can be exported from this state.
func (s *State) Exports() []Export {
	exports := slices.Clone(s.rules.exports)
	for id, t := range s.tables {
		replaced := slices.ContainsFunc(exports, func(e Export) bool { return e.Name == t.name })
		if !replaced && (id >= len(s.rules.tables) || !s.rules.tables[id].internal) {
			exports = append(exports, t.export())
		}
	}
	return append(exports, Export{Name: "settings", Columns: []string{"key", "value"}, Rows: exportSettings})
}

func exportSettings(h History, emit func(...Cell) error) error {
	for _, setting := range h.View().Rules().Settings {
		if h.View().state.columns[setting.id].unstored {
			continue // a row would claim that an older run had it
		}
		if err := emit(TextCell(setting.Key), TextCell(setting.Text(h.View()))); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) export() Export {
	shown := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return c.Hidden })
	e := Export{Name: t.name, Columns: []string{"id"}}
	if t.log {
		e.Columns = []string{"tick"}
	}
	for _, c := range shown {
		e.Columns = append(e.Columns, c.Name)
	}
	e.Rows = func(h History, emit func(...Cell) error) error {
		cells := make([]Cell, len(e.Columns))
		rows := func(tick int) error {
			for row := range t.rows {
				if cells[0] = NumberCell(row); t.log {
					cells[0] = NumberCell(tick)
				}
				for i, c := range shown {
					cells[i+1] = c.cell(row)
				}
				if err := emit(cells...); err != nil {
					return err
				}
			}
			return nil
		}
		if t.log {
			return h.Log(t.name, rows)
		}
		return rows(0)
	}
	return e
}
