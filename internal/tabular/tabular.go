// Package tabular writes a table as CSV, JSON lines, Parquet or an Excel
// workbook. Each holds a bounded number of rows at once, and keeps text as text.
package tabular

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// Table is a table that can be read more than once, with the same rows each time.
type Table struct {
	Name    string
	Columns []string
	Rows    func(emit func(...sim.Cell) error) error
}

// WriteCSV puts an apostrophe before any text that a spreadsheet would run.
func (t Table) WriteCSV(out io.Writer) error {
	w, record := csv.NewWriter(out), sim.Names(t.Columns, inert)
	if err := w.Write(record); err != nil {
		return err
	}
	if err := t.Rows(func(cells ...sim.Cell) error {
		for i, cell := range cells {
			if record[i] = cell.String(); cell.Kind() == sim.TextKind {
				record[i] = inert(record[i])
			}
		}
		return w.Write(record)
	}); err != nil {
		return err
	}
	w.Flush()
	return w.Error()
}

func inert(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0])) {
		return "'" + text
	}
	return text
}

// WriteJSONL writes an object for each row, with its keys in the columns' order.
func (t Table) WriteJSONL(out io.Writer) error {
	keys := sim.Names(t.Columns, func(c string) string { return "," + string(quoted(c)) + ":" })
	var line []byte
	return t.Rows(func(cells ...sim.Cell) error {
		line = line[:0]
		for i, cell := range cells {
			switch line = append(line, keys[i]...); cell.Kind() {
			case sim.EmptyKind:
				line = append(line, "null"...)
			case sim.TextKind:
				line = append(line, quoted(cell.String())...)
			default:
				line = append(line, cell.String()...)
			}
		}
		line[0] = '{'
		line = append(line, '}', '\n')
		_, err := out.Write(line)
		return err
	})
}

func quoted(text string) []byte {
	encoded, _ := json.Marshal(text) // any string can be
	return encoded
}
