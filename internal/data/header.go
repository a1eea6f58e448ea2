package data

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

const (
	separators    = ",;\t|"
	maxHeaderRows = 50 // rows searched for the header
)

// A header is the row that names a table's columns.
type header struct {
	cells     []string // as written
	names     []string // in lower snake case; "" for a column with no name
	separator rune
	known     int // how many of the names the reader was looking for
	line      int
	endOffset int
}

// findHeader returns the row near the start of text, under whichever separator,
// that has the most known column names. Rows above it are titles. A title can
// hold a known word too ("Zone,Downtown"), so a tie goes to the wider row.
func findHeader(text []byte, known []string) (best header, found bool) {
	for _, separator := range separators {
		r := newCSVReader(bytes.NewReader(text), separator)
		r.LazyQuotes = true // titles need not be valid CSV
		for range maxHeaderRows {
			cells, err := r.Read()
			if err != nil {
				break
			}
			h := header{cells: cells, separator: separator, endOffset: int(r.InputOffset())}
			h.line, _ = r.FieldPos(0)
			for _, cell := range cells {
				h.names = append(h.names, snakeCase(cell))
			}
			for _, name := range known {
				if slices.Contains(h.names, name) {
					h.known++
				}
			}
			if h.known > best.known || h.known == best.known && len(h.named()) > len(best.named()) {
				best = h
			}
		}
	}
	return best, best.known > 0
}

// named returns the names of the columns that have one.
func (h header) named() []string {
	return slices.DeleteFunc(slices.Clone(h.names), func(name string) bool { return name == "" })
}

func snakeCase(s string) string {
	words := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	return strings.Join(words, "_")
}

// likelyNames are those of the first row that is as wide as most rows near the
// top are, under the separator that makes the most of them alike.
func likelyNames(text []byte) (names []string) {
	most := 0
	for _, separator := range separators {
		r := newCSVReader(bytes.NewReader(text), separator)
		r.LazyQuotes = true
		rows, first := map[int]int{}, map[int][]string{} // by width
		for range maxHeaderRows {
			cells, err := r.Read()
			if err != nil {
				break
			}
			h, width := header{}, len(cells)
			for _, cell := range cells {
				h.names = append(h.names, snakeCase(cell))
			}
			if first[width] == nil && len(h.named()) > 1 {
				first[width] = h.named()
			}
			if rows[width]++; first[width] != nil && rows[width] > most {
				most, names = rows[width], first[width]
			}
		}
	}
	return names
}
