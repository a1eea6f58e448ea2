package tabular

import (
	"bufio"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"

	"github.com/xuri/excelize/v2"

	"github.com/denizen-sim/denizen/sim"
)

// ErrTooLarge is matched by the error for a table that Excel cannot hold.
var ErrTooLarge = errors.New("export it as parquet, csv or jsonl instead")

// Excel's limits.
const (
	mostSheetRows = 1 << 20
	mostCellUnits = 32_767 // of UTF-16
)

// WriteXLSX writes a workbook, going on to a new sheet whenever one is full. It
// reads the table twice, so that one with too long a cell is refused, not cut.
//
// It writes the parts itself because excelize holds the whole archive in memory.
func (t Table) WriteXLSX(out io.Writer) (sheets int, err error) {
	if err := t.Rows(func(cells ...sim.Cell) error {
		for i, cell := range cells {
			if cell.Kind() == sim.TextKind && len(cell.String()) > mostCellUnits && len(utf16.Encode([]rune(cell.String()))) > mostCellUnits {
				return fmt.Errorf("column %s of %s has a text longer than the 32,767 characters of an Excel cell; %w", t.Columns[i], t.Name, ErrTooLarge)
			}
		}
		return nil
	}); err != nil {
		return 0, err
	}
	b := &workbook{archive: zip.NewWriter(out)}
	b.archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for i, name := range t.Columns {
		letters, err := excelize.ColumnNumberToName(i + 1)
		if err != nil {
			return 0, err
		}
		b.header, b.letters = append(b.header, sim.TextCell(name)), append(b.letters, letters)
	}
	if err := b.openSheet(); err != nil {
		return 0, err
	}
	if err := t.Rows(func(cells ...sim.Cell) error {
		if b.rows == mostSheetRows {
			if err := errors.Join(b.closeSheet(), b.openSheet()); err != nil {
				return err
			}
		}
		return b.row(cells, "")
	}); err != nil {
		return 0, err
	}
	return b.sheets, errors.Join(b.closeSheet(), b.finish(t.Name))
}

type workbook struct {
	archive      *zip.Writer
	sheet        *bufio.Writer // keeps its first error
	header       []sim.Cell
	letters      []string
	sheets, rows int
}

const (
	schemas     = "http://schemas.openxmlformats.org/"
	spreadsheet = schemas + "spreadsheetml/2006/main"
	related     = schemas + "officeDocument/2006/relationships"
	partType    = "application/vnd.openxmlformats-officedocument.spreadsheetml."
)

func (b *workbook) openSheet() error {
	b.sheets, b.rows = b.sheets+1, 0
	part, err := b.archive.Create(fmt.Sprintf("xl/worksheets/sheet%d.xml", b.sheets))
	if err != nil {
		return err
	}
	b.sheet = bufio.NewWriterSize(part, 1<<16)
	b.put(xml.Header, `<worksheet xmlns="`, spreadsheet, `"><sheetViews><sheetView workbookViewId="0">`,
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`,
		`<sheetFormatPr defaultColWidth="16" defaultRowHeight="15"/><sheetData>`)
	return b.row(b.header, ` s="1"`)
}

func (b *workbook) closeSheet() error {
	b.put(`</sheetData></worksheet>`)
	return b.sheet.Flush()
}

func (b *workbook) put(parts ...string) {
	for _, part := range parts {
		_, _ = b.sheet.WriteString(part)
	}
}

// row writes each text as a string, which Excel never takes for a formula.
func (b *workbook) row(cells []sim.Cell, style string) error {
	b.rows++
	n := strconv.Itoa(b.rows)
	b.put(`<row r="`, n, `">`)
	for i, cell := range cells {
		switch text := cell.String(); {
		case text == "":
		case cell.Kind() == sim.TextKind:
			b.put(`<c r="`, b.letters[i], n, `"`, style, ` t="inlineStr"><is><t xml:space="preserve">`, escapeCell(text), `</t></is></c>`)
		case cell == sim.FlagCell(true):
			b.put(`<c r="`, b.letters[i], n, `" t="b"><v>1</v></c>`)
		case cell.Kind() == sim.FlagKind:
			b.put(`<c r="`, b.letters[i], n, `" t="b"><v>0</v></c>`)
		default:
			b.put(`<c r="`, b.letters[i], n, `"><v>`, text, `</v></c>`)
		}
	}
	_, err := b.sheet.WriteString(`</row>`)
	return err
}

var cellEscape = regexp.MustCompile(`_(x[[:xdigit:]]{4})`)

// escapeCell spells what XML cannot hold as Excel does, _x0007_, and protects
// text that already looks like that.
func escapeCell(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r >= 0xFFFD || r == '&' || r == '<' || r == '>' }) && !strings.Contains(text, "_x") {
		return text
	}
	var escaped strings.Builder
	for _, r := range cellEscape.ReplaceAllString(text, "_x005F_$1") {
		switch {
		case r == '&' || r == '<' || r == '>' || r == '\r':
			fmt.Fprintf(&escaped, "&#%d;", r)
		case r < ' ' && r != '\t' && r != '\n' || r == 0xFFFE || r == 0xFFFF:
			fmt.Fprintf(&escaped, "_x%04X_", r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

var notInSheetName = regexp.MustCompile(`\W`)

// finish writes the parts that list the sheets.
func (b *workbook) finish(name string) error {
	var types, sheets, links strings.Builder
	name = notInSheetName.ReplaceAllString(name, "_")
	for n := 1; n <= b.sheets; n++ {
		title := name[:min(len(name), 24)]
		if n > 1 {
			title += " " + strconv.Itoa(n)
		}
		fmt.Fprintf(&types, `<Override PartName="/xl/worksheets/sheet%d.xml" ContentType="%sworksheet+xml"/>`, n, partType)
		fmt.Fprintf(&sheets, `<sheet name="%s" sheetId="%d" r:id="rId%[2]d"/>`, title, n)
		fmt.Fprintf(&links, `<Relationship Id="rId%d" Type="%s/worksheet" Target="worksheets/sheet%[1]d.xml"/>`, n, related)
	}
	const relationships = `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	for _, part := range [][2]string{
		{"[Content_Types].xml", `<Types xmlns="` + schemas + `package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>` +
			`<Override PartName="/xl/workbook.xml" ContentType="` + partType + `sheet.main+xml"/>` +
			`<Override PartName="/xl/styles.xml" ContentType="` + partType + `styles+xml"/>` + types.String() + `</Types>`},
		{"_rels/.rels", relationships + `<Relationship Id="rId1" Type="` + related + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
		{"xl/workbook.xml", `<workbook xmlns="` + spreadsheet + `" xmlns:r="` + related + `"><bookViews><workbookView/></bookViews><sheets>` + sheets.String() + `</sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", relationships + links.String() + `<Relationship Id="rId0" Type="` + related + `/styles" Target="styles.xml"/></Relationships>`},
		{"xl/styles.xml", `<styleSheet xmlns="` + spreadsheet + `">` +
			`<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
			`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
			`<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>` +
			`<cellXfs count="2"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/></cellXfs>` +
			`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`},
	} {
		w, err := b.archive.Create(part[0])
		if err != nil {
			return err
		}
		if _, err := io.WriteString(w, xml.Header+part[1]); err != nil {
			return err
		}
	}
	return b.archive.Close()
}
