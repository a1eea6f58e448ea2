package data

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/xuri/excelize/v2"
)

func isWorkbook(archive *zip.Reader) bool {
	_, err := fs.Stat(archive, "xl/workbook.xml")
	return err == nil
}

// sheetText writes a workbook's one table as CSV, a line for each row. Numbers
// are as stored, since a cell's format may round them.
func sheetText(file io.Reader) (io.Reader, error) {
	book, err := excelize.OpenReader(file, excelize.Options{UnzipSizeLimit: maxWholeBytes, UnzipXMLSizeLimit: maxWholeBytes})
	if err != nil {
		return nil, unreadableWorkbook(err)
	}
	defer book.Close()
	var chosen string
	var rows [][]string
	for _, sheet := range book.GetSheetList() {
		if shown, _ := book.GetSheetVisible(sheet); !shown { // the name is the book's own
			continue
		}
		filled, err := sheetRows(book, sheet)
		switch {
		case err != nil:
			return nil, unreadableWorkbook(err)
		case filled == nil || rows != nil && len(filled[0]) == 1 && len(rows[0]) > 1: // notes
		case rows != nil && (len(rows[0]) > 1 || len(filled[0]) == 1):
			return nil, fmt.Errorf("the sheets %s and %s could both be the table; hide all but the one to read, or save that as CSV", quote(chosen), quote(sheet))
		default:
			chosen, rows = sheet, filled
		}
	}
	var text bytes.Buffer
	return &text, csv.NewWriter(&text).WriteAll(rows)
}

// sheetRows gives rows of equal width, or nil for an empty sheet.
func sheetRows(book *excelize.File, sheet string) (rows [][]string, err error) {
	const mostCells = 20_000_000
	each, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	width, size := 0, 0
	for each.Next() {
		row, err := each.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		for _, cell := range row {
			size += len(cell)
		}
		if rows, width = append(rows, row), max(width, len(row)); len(rows)*max(width, 1) > mostCells || size > maxWholeBytes {
			return nil, errors.New("it has over 20 million cells or 256 MiB of text")
		}
	}
	if width == 0 {
		return nil, each.Error()
	}
	for i, row := range rows {
		rows[i] = append(row, make([]string, width-len(row))...)
	}
	return rows, each.Error()
}

func unreadableWorkbook(err error) error {
	return fmt.Errorf("the workbook cannot be read (%w); save its sheet as \"CSV UTF-8\"", err)
}
