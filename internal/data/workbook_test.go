package data

import (
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestAWorkbookReadsAsItsCSV(t *testing.T) {
	book := excelize.NewFile()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	saved := func() string {
		content, err := book.WriteToBuffer()
		must(err)
		return content.String()
	}
	must(book.SetSheetRow("Sheet1", "B1", &[]string{"Our people"}))
	must(book.SetSheetRow("Sheet1", "B3", &[]string{"name", "income", "zone"}))
	must(book.SetSheetRow("Sheet1", "B4", &[]any{"Lee, Ann", 2200.5, "Downtown"}))
	must(book.SetSheetRow("Sheet1", "B6", &[]any{"Bo"}))
	rounded, err := book.NewStyle(&excelize.Style{NumFmt: 3})
	must(err)
	must(book.SetCellStyle("Sheet1", "C4", "C4", rounded))
	_, err = book.NewSheet("Notes")
	must(err)
	want := mustRead(t, "\n\nname,income,zone\n\"Lee, Ann\",2200.5,Downtown\n\nBo,,\n")
	if got := mustRead(t, saved()); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}

	must(book.SetCellValue("Notes", "A1", "name"))
	if got := mustRead(t, saved()); len(got.People) != 2 {
		t.Errorf("with a sheet of notes: %+v", got)
	}
	must(book.SetCellValue("Notes", "B1", "age"))
	if _, err := readText(t, saved()); err == nil || !strings.Contains(err.Error(), `"Sheet1" and "Notes"`) {
		t.Errorf("two sheets gave %v", err)
	}
	must(book.SetSheetVisible("Notes", false))
	if got := mustRead(t, saved()); len(got.People) != 2 {
		t.Errorf("with the notes hidden: %+v", got)
	}
}
