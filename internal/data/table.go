package data

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxRows      = 10_000_000
	maxRowBytes  = 1 << 20
	maxTextBytes = 8 << 30
	maxColumns   = 2000

	absent = -1 // the index of a column that the table lacks; its cells are empty

	notUTF8 = `is not UTF-8 text; save the file as "CSV UTF-8"`
)

var errLongRow = fmt.Errorf("a row is longer than %d MiB; look for a quotation mark that is never closed", maxRowBytes>>20)

// A table reads a delimited text file a row at a time. Like bufio.Scanner it
// keeps its first error, after which next returns false, so a caller can read
// all of a row's cells and check err once at the end.
type table struct {
	header
	path string
	err  error

	published    bool // by an agency that writes a decimal point
	repeatsNames bool // so that only the first column of a name can be read

	file       *os.File
	input      rowLimiter
	csv        *csv.Reader
	linesAbove int // the lines that csv did not see

	row  []string // valid until the next call of next
	line int
	rows int
}

// openTable opens the table whose header holds some of the known names.
// Examples describes those names to someone whose file has none. With no names,
// the header is known by its shape.
func openTable(path string, known []string, examples string) (*table, error) {
	return (&table{path: path}).open(known, examples)
}

func (t *table) open(known []string, examples string) (_ *table, err error) {
	if t.file, err = os.Open(t.path); err != nil {
		return nil, err
	}
	t.start(known, examples)
	if t.err != nil {
		t.close()
		return nil, t.err
	}
	return t, nil
}

func (t *table) close() { t.file.Close() }

func (t *table) start(known []string, examples string) {
	text, err := newText(t.file)
	if err != nil {
		t.failFile("%w", err)
		return
	}
	buffered := bufio.NewReaderSize(text, readBufferBytes)
	head, err := buffered.Peek(readBufferBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		t.failFile("%w", err)
		return
	}
	if known == nil {
		known = likelyNames(head)
	}
	h, found := findHeader(head, known)
	switch {
	case len(bytes.TrimSpace(head)) == 0:
		t.failFile("the file is empty; it needs a row of column names such as %s", examples)
	case bytes.IndexByte(head, 0) >= 0:
		t.failFile("this %s, or unpack it if it is a zip archive", notUTF8)
	case !found:
		first, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("\n"))
		t.failFile("no row of column names near the top (the file begins %s); add one, separated by commas, with names such as %s",
			quote(string(first)), examples)
	case len(h.names) > maxColumns || h.endOffset == readBufferBytes:
		t.failFile("the header is too long; keep it within %d columns and the first %d KiB", maxColumns, readBufferBytes>>10)
	}
	if t.err != nil {
		return
	}
	t.header, t.line = h, h.line
	for i, name := range h.names {
		if !utf8.ValidString(h.cells[i]) {
			t.failRow("%s %s", quote(h.cells[i]), notUTF8)
		}
		if first := t.column(name); name != "" && first != i && !t.repeatsNames {
			t.failRow("columns %d and %d are both called %s; rename or delete one", first+1, i+1, quote(name))
		}
	}
	t.linesAbove = bytes.Count(head[:h.endOffset], []byte("\n"))
	_, _ = buffered.Discard(h.endOffset) // cannot fail: these bytes were peeked
	t.input.r = buffered
	t.csv = newCSVReader(&t.input, h.separator)
	t.csv.ReuseRecord = true
	// Trimming every cell is slow, and matters only before a quotation mark.
	t.csv.TrimLeadingSpace = t.csv.TrimLeadingSpace && bytes.Contains(head, []byte(` "`))
}

func newCSVReader(r io.Reader, separator rune) *csv.Reader {
	c := csv.NewReader(r)
	c.Comma = separator
	c.FieldsPerRecord = -1
	c.TrimLeadingSpace = separator != '\t' // or it would swallow empty cells
	return c
}

// A rowLimiter fails once a row has taken more than its share of the input,
// before encoding/csv can gather a whole file into one cell.
type rowLimiter struct {
	countingReader
	rowStart int64
}

func (l *rowLimiter) Read(p []byte) (int, error) {
	if l.bytes-l.rowStart > maxRowBytes {
		return 0, errLongRow
	}
	return l.countingReader.Read(p)
}

// next moves to the next row that holds data. It passes over blank rows, the
// repeated header of files that were joined end to end, and totals that were
// added to a published table.
func (t *table) next() bool {
	for t.err == nil && t.read() {
		filled := slices.IndexFunc(t.row, hasText)
		if filled < 0 || t.repeatsHeader() || t.published && isTotal(t.row[filled]) {
			continue
		}
		width := len(t.names)
		switch {
		case len(t.row) > width && slices.ContainsFunc(t.row[width:], hasText):
			t.failRow("the row has %d cells and the header %d; put quotation marks round any value that contains %q",
				len(t.row), width, t.separator)
		case len(t.row) < width && slices.ContainsFunc(t.cells[len(t.row):], hasText):
			t.failRow("the row that begins %s has %d of the header's %d cells; add a %q for each empty cell, or delete the row if it is a note",
				quote(t.row[filled]), len(t.row), width, t.separator)
		default:
			return true
		}
	}
	return false
}

func isTotal(cell string) bool {
	cell = strings.TrimSuffix(trim(cell), ":")
	return slices.ContainsFunc([]string{"total", "totals", "subtotal", "grand total"}, func(word string) bool { return strings.EqualFold(cell, word) })
}

func (t *table) repeatsHeader() bool {
	return slices.EqualFunc(t.row, t.cells, func(a, b string) bool { return trim(a) == trim(b) })
}

func (t *table) read() bool {
	t.input.rowStart = t.csv.InputOffset()
	row, err := t.csv.Read()
	if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
		t.line = t.linesAbove + syntax.StartLine
		t.failRow(`a quotation mark is stray or never closed; write a value that contains one like "Ann ""Red"" Lee"`)
		return false
	}
	if err != nil {
		if !errors.Is(err, io.EOF) {
			t.failFile("after line %d: %w", t.line, err)
		}
		return false
	}
	line, _ := t.csv.FieldPos(0)
	t.row, t.line = row, t.linesAbove+line
	t.rows++
	if t.rows > maxRows || t.input.bytes > maxTextBytes {
		t.failRow("the file has more than %d rows or %d GiB of text; use a part of it", maxRows, maxTextBytes>>30)
	}
	return t.err == nil
}

// column returns the index of the first of the names that the table has, or absent.
func (t *table) column(names ...string) int {
	for _, name := range names {
		if i := slices.Index(t.names, name); i >= 0 {
			return i
		}
	}
	return absent
}

// required is column for one that a kind of file cannot do without.
func (t *table) required(kind, name string) int {
	if t.column(name) == absent {
		t.failRow("%s needs the column %s; add it to the extract", kind, strings.ToUpper(name))
	}
	return t.column(name)
}

// text returns a cell of the current row without its padding, or "" if it has no value.
func (t *table) text(column int) string {
	if column == absent || column >= len(t.row) || !hasText(t.row[column]) {
		return ""
	}
	s := trim(t.row[column])
	if !utf8.ValidString(s) {
		t.failCell(column, "%s", notUTF8)
	}
	if strings.ContainsFunc(s, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
		t.failCell(column, "contains a control character; type the cell again")
	}
	// An apostrophe keeps a spreadsheet from reading a formula or a number.
	if len(s) > 1 && s[0] == '\'' && strings.IndexByte("=+-@$0123456789", s[1]) >= 0 {
		return s[1:]
	}
	return s
}

func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
}

// hasText reports whether a cell holds more than padding or a mark for a missing value.
func hasText(cell string) bool {
	switch trim(cell) {
	case "", "NA", "N/A", "n/a", "#N/A", "NaN", "NULL", "null", "-", ".":
		return false
	}
	return true
}

func (t *table) fail(place, format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf("%s: %w", place, fmt.Errorf(format, args...))
	}
}

func (t *table) failFile(format string, args ...any) { t.fail(t.path, format, args...) }

func (t *table) failRow(format string, args ...any) {
	t.fail(fmt.Sprintf("%s, line %d", t.path, t.line), format, args...)
}

// failCell reports a cell. The message continues a sentence that begins with its value.
func (t *table) failCell(column int, format string, args ...any) {
	label := strconv.Itoa(column + 1)
	if t.names[column] != "" {
		label = quote(trim(t.cells[column]))
	}
	t.fail(fmt.Sprintf("%s, line %d, column %s", t.path, t.line, label),
		"%s %s", quote(trim(t.row[column])), fmt.Sprintf(format, args...))
}

// quote makes text from a file short and safe to print.
func quote(s string) string {
	const maxRunes = 60
	if utf8.RuneCountInString(s) > maxRunes {
		return fmt.Sprintf("%.*q…", maxRunes, s)
	}
	return strconv.Quote(s)
}
