package data

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// eachRow gives the cells of a table that has no header, and no line break
// inside a cell. It passes over rows of empty cells.
func eachRow(path string, each func(cells []string) error) error {
	return eachLine(path, inCells(each))
}

func inCells(each func(cells []string) error) func(line string) error {
	return func(line string) error {
		cells := splitCells(line)
		for i, cell := range cells {
			cells[i] = trim(strings.Trim(trim(cell), `"`))
		}
		if !slices.ContainsFunc(cells, hasText) {
			return nil
		}
		return each(cells)
	}
}

func splitCells(line string) []string {
	const rarestFirst = "\t;|," // as text within a cell
	separator := ','
	if i := strings.IndexFunc(rarestFirst, func(r rune) bool { return strings.ContainsRune(line, r) }); i >= 0 {
		separator = rune(rarestFirst[i])
	}
	if strings.Contains(line, `"`) {
		if cells, err := newCSVReader(strings.NewReader(line), separator).Read(); err == nil {
			return cells
		}
	}
	return strings.Split(line, string(separator))
}

// headedAll fits a table whose header has all of the names.
func headedAll(names ...string) func([]byte) bool {
	return func(head []byte) bool {
		h, _ := findHeader(head, names)
		return h.known == len(names)
	}
}

// A Finder is a File whose records have names.
type Finder interface {
	// Find describes the record that best fits the text; nil if none does.
	Find(text string, date time.Time) []Fact
}

// bestMatch is the first thing whose name is the text, or else holds it; or -1.
func bestMatch[T any](things []T, text string, name func(T) string) int {
	text = keyword(text)
	if i := slices.IndexFunc(things, func(t T) bool { return strings.ToLower(name(t)) == text }); i >= 0 {
		return i
	}
	return slices.IndexFunc(things, func(t T) bool { return strings.Contains(strings.ToLower(name(t)), text) })
}

// holding is the error of a reader, or else one for a file that held nothing.
func holding(count int, what, path string, err error) error {
	if err == nil && count == 0 {
		return fmt.Errorf("%s: it holds no %s", path, what)
	}
	return err
}
