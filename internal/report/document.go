// Package report is one model of a document, and two ways to print it: as a PDF
// and as a page of HTML that needs nothing else.
//
// Whatever a document states, it cites: [Document.Cite] adds a record to the
// appendix, and the text, tile, row, figure or quote that carries the [Ref] links to it.
package report

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// Document is a report. Its first section shares a page with the title.
type Document struct {
	Kind, Title, Subtitle string
	Sections              []*Section
	Records               []Record
}

// Record is something read from the store.
type Record struct {
	Says    string // the values, as stored
	Command string // prints them again
	Where   string // which part of what it prints
	Claim   string // if set, one plain sentence that a narrative may retell
}

// Ref is a record's number, from 1. The zero Ref cites nothing.
type Ref int

func (r Ref) String() string { return strconv.Itoa(int(r)) }

// Cite adds a record, unless the document has it already.
func (d *Document) Cite(r Record) Ref {
	if i := slices.IndexFunc(d.Records, func(o Record) bool { return o.Says == r.Says && o.Command == r.Command }); i >= 0 {
		return Ref(i + 1)
	}
	d.Records = append(d.Records, r)
	return Ref(len(d.Records))
}

// Section is a titled part of a document.
type Section struct {
	Title  string
	Blocks []Block
}

// Section adds a section.
func (d *Document) Section(title string, blocks ...Block) *Section {
	s := &Section{title, blocks}
	d.Sections = append(d.Sections, s)
	return s
}

// Add appends blocks.
func (s *Section) Add(blocks ...Block) { s.Blocks = append(s.Blocks, blocks...) }

// Block is a part of a section.
type Block interface {
	// Kind names the block's template.
	Kind() string
}

// Span is a stretch of text.
type Span struct {
	Text   string
	Ref    Ref
	Strong bool
}

// Tone is how a paragraph is set.
type Tone string

// Tones.
const (
	Body   Tone = ""
	Aside  Tone = "aside"
	Notice Tone = "notice"
	Bullet Tone = "bullet"
)

// Paragraph is running text.
type Paragraph struct {
	Tone  Tone
	Spans []Span
}

// Say is a paragraph that cites at most one record.
func Say(tone Tone, text string, ref Ref) Paragraph {
	return Paragraph{tone, []Span{{Text: text, Ref: ref}}}
}

// Heading names a part of a section.
type Heading string

// Tile is one number, large.
type Tile struct {
	Label, Value string
	Details      []string // a line each
	Meaning      string
	Ref          Ref
}

// Tiles are set in rows.
type Tiles []Tile

// Abreast is how many tiles a row has, so that none stands alone.
func (t Tiles) Abreast() int {
	if len(t) == 2 || len(t) == 4 {
		return 2
	}
	return 3
}

// Figure is a titled plot.
type Figure struct {
	Title, Note string
	Ref         Ref
	Plot        Plot
}

// Figures are set two abreast; one alone takes the whole width.
type Figures []Figure

// Table has a last column of its rows' records.
type Table struct {
	Columns []Column // with no titles, the table has no head
	Rows    []Row
}

// Column describes a table's column.
type Column struct {
	Title  string
	Weight float64 // its part of the width
	Right  bool
}

// Row is a table's row.
type Row struct {
	Cells  []string
	Ref    Ref
	Strong bool
}

// Add appends a row.
func (t *Table) Add(ref Ref, cells ...string) { t.Rows = append(t.Rows, Row{Cells: cells, Ref: ref}) }

// Headed reports whether the table has a row of titles.
func (t Table) Headed() bool { return t.Columns[len(t.Columns)-1].Title != "" }

// Share is a column's part of the width, from 0 to 1.
func (t Table) Share(column int) float64 {
	var total float64
	for _, c := range t.Columns {
		total += c.Weight
	}
	return t.Columns[column].Weight / total
}

// Quote is someone's words, or what they did.
type Quote struct {
	Words, Who, When string
	Ref              Ref
}

func (Paragraph) Kind() string { return "paragraph" }
func (Heading) Kind() string   { return "heading" }
func (Tiles) Kind() string     { return "tiles" }
func (Figures) Kind() string   { return "figures" }
func (Table) Kind() string     { return "table" }
func (Quote) Kind() string     { return "quote" }

const (
	appendixTitle = "Records"
	appendixNote  = "Each small number in this report leads to one of these. Under each is the command that reads it from the store again."
)

// Name keeps a name that is written from right to left from drawing in the
// numbers and commas after it.
func Name(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return direction(r) < 0 }) {
		return name + "\u200e"
	}
	return name
}

// direction is 1 for a letter written from left to right, -1 for the other way, and else 0.
func direction(r rune) int {
	switch p, _ := bidi.LookupRune(r); p.Class() {
	case bidi.L:
		return 1
	case bidi.R, bidi.AL:
		return -1
	}
	return 0
}

func readsLeftward(text string) bool {
	for _, r := range text {
		if d := direction(r); d != 0 {
			return d < 0
		}
	}
	return false
}
