package tabular

import (
	"io"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/denizen-sim/denizen/sim"
)

// kinds is the set of kinds of value that a column has.
type kinds uint8

const (
	flags kinds = 1 << iota
	wholes
	decimals
	texts
)

func kindOf(cell sim.Cell) kinds {
	if _, whole := cell.Whole(); whole {
		return wholes
	}
	return [...]kinds{sim.NumberKind: decimals, sim.FlagKind: flags, sim.TextKind: texts}[cell.Kind()]
}

func (k kinds) node() parquet.Node {
	switch k {
	case flags:
		return parquet.Leaf(parquet.BooleanType)
	case wholes:
		return parquet.Int(64)
	case decimals, decimals | wholes:
		return parquet.Leaf(parquet.DoubleType)
	}
	return parquet.Encoded(parquet.String(), &parquet.RLEDictionary)
}

func (k kinds) value(cell sim.Cell) parquet.Value {
	switch k {
	case flags:
		return parquet.BooleanValue(cell == sim.FlagCell(true))
	case wholes:
		n, _ := cell.Whole()
		return parquet.Int64Value(n)
	case decimals, decimals | wholes:
		return parquet.DoubleValue(cell.Float())
	}
	return parquet.ValueOf(strings.ToValidUTF8(cell.String(), "\uFFFD"))
}

// ordered is a group whose fields keep the table's order, not the alphabet's.
type ordered struct {
	parquet.Group
	columns []string
}

func (o ordered) Fields() []parquet.Field {
	fields := o.Group.Fields()
	slices.SortFunc(fields, func(a, b parquet.Field) int {
		return slices.Index(o.columns, a.Name()) - slices.Index(o.columns, b.Name())
	})
	return fields
}

// WriteParquet reads the table twice: a column's type, which comes first in the
// file, is the narrowest that holds all its cells.
func (t Table) WriteParquet(out io.Writer) error {
	const batchRows, groupBytes = 256, 32 << 20
	types := make([]kinds, len(t.Columns))
	if err := t.Rows(func(cells ...sim.Cell) error {
		for i, cell := range cells {
			types[i] |= kindOf(cell)
		}
		return nil
	}); err != nil {
		return err
	}
	group := parquet.Group{}
	for i, name := range t.Columns {
		group[name] = parquet.Optional(types[i].node())
	}
	w := parquet.NewGenericWriter[parquet.Row](out, parquet.NewSchema(t.Name, ordered{group, t.Columns}), parquet.Compression(&parquet.Zstd))
	batch, rows, held := make([]parquet.Row, batchRows), 0, 0
	write := func() error {
		_, err := w.WriteRows(batch[:rows])
		if rows = 0; err != nil || held < groupBytes {
			return err
		}
		held = 0
		return w.Flush()
	}
	if err := t.Rows(func(cells ...sim.Cell) error {
		row := batch[rows][:0]
		for i, cell := range cells {
			if held += 8; cell.Kind() == sim.EmptyKind {
				row = append(row, parquet.NullValue().Level(0, 0, i))
				continue
			} else if cell.Kind() == sim.TextKind {
				held += len(cell.String())
			}
			row = append(row, types[i].value(cell).Level(0, 1, i))
		}
		if batch[rows], rows = row, rows+1; rows < batchRows {
			return nil
		}
		return write()
	}); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	return w.Close()
}
