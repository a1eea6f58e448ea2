package tabular

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"

	"github.com/denizen-sim/denizen/sim"
)

func tableOf(columns []string, rows ...[]sim.Cell) Table {
	return Table{"people", columns, func(emit func(...sim.Cell) error) error {
		for _, row := range rows {
			if err := emit(row...); err != nil {
				return err
			}
		}
		return nil
	}}
}

const awkward = " 李明 <b>&\a_x0041_\n"

var people = tableOf([]string{"name", "id", "income", "alive", "late"},
	[]sim.Cell{sim.TextCell("=1+1"), sim.NumberCell(0), sim.NumberCell(sim.Cents(-150)), sim.FlagCell(true), {}},
	[]sim.Cell{sim.TextCell(awkward), sim.NumberCell(1), sim.NumberCell(sim.Cents(200)), sim.FlagCell(false), sim.FloatCell(0.25)})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCSVRunsNoFormulaAndKeepsNegativeNumbers(t *testing.T) {
	var out strings.Builder
	must(t, people.WriteCSV(&out))
	if want := "name,id,income,alive,late\n'=1+1,0,-1.5"; !strings.HasPrefix(out.String(), want) {
		t.Errorf("got %q, want it to begin %q", out.String(), want)
	}
}

func TestParquetKeepsOrderTypesAndGaps(t *testing.T) {
	var out bytes.Buffer
	must(t, people.WriteParquet(&out))
	r := parquet.NewReader(bytes.NewReader(out.Bytes()))
	got := sim.Names(r.Schema().Fields(), func(f parquet.Field) string { return f.Name() + " " + f.Type().Kind().String() })
	if want := []string{"name BYTE_ARRAY", "id INT64", "income DOUBLE", "alive BOOLEAN", "late DOUBLE"}; !slices.Equal(got, want) {
		t.Errorf("columns are %v, want %v", got, want)
	}
	rows := make([]parquet.Row, 3)
	if n, _ := r.ReadRows(rows); n != 2 || rows[0][2].Double() != -1.5 || !rows[0][4].IsNull() || rows[1][0].String() != awkward || rows[1][4].Double() != 0.25 {
		t.Errorf("read %v", rows)
	}
}

func TestWorkbookKeepsTextAsText(t *testing.T) {
	var out bytes.Buffer
	_, err := people.WriteXLSX(&out)
	must(t, err)
	book, err := excelize.OpenReader(&out)
	must(t, err)
	rows, err := book.GetRows("people")
	must(t, err)
	want := [][]string{people.Columns, {"=1+1", "0", "-1.5", "TRUE"}, {awkward, "1", "2", "FALSE", "0.25"}}
	if formula, _ := book.GetCellFormula("people", "A2"); formula != "" || !slices.EqualFunc(rows, want, slices.Equal) {
		t.Errorf("read %q with formula %q", rows, formula)
	}
}

func TestAFullSheetGoesOnToTheNext(t *testing.T) {
	var out bytes.Buffer
	sheets, err := Table{"n", []string{"id"}, func(emit func(...sim.Cell) error) error {
		row := make([]sim.Cell, 1)
		for range mostSheetRows - 1 {
			must(t, emit(row...))
		}
		return emit(sim.NumberCell(7))
	}}.WriteXLSX(&out)
	must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	must(t, err)
	part, err := archive.Open(fmt.Sprintf("xl/worksheets/sheet%d.xml", sheets))
	must(t, err)
	text, err := io.ReadAll(part)
	must(t, err)
	if sheets != 2 || !bytes.Contains(text, []byte(`>id</t></is></c></row><row r="2"><c r="A2"><v>7</v></c></row></sheetData>`)) {
		t.Errorf("%d sheets; the last is %.600s", sheets, text)
	}
}

func TestTooLongACellIsRefusedNotCut(t *testing.T) {
	var out bytes.Buffer
	_, err := tableOf([]string{"prompt"}, []sim.Cell{sim.TextCell(strings.Repeat("a", mostCellUnits+1))}).WriteXLSX(&out)
	if !errors.Is(err, ErrTooLarge) || out.Len() > 0 {
		t.Errorf("wrote %d bytes, with error %v", out.Len(), err)
	}
}
