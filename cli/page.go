package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/denizen-sim/denizen/sim"
)

const pageWidth = 100

// page is text for a terminal. What models and users wrote passes through
// sim.Line on its way here, so it cannot drive the terminal.
type page struct {
	text  strings.Builder
	table *tabwriter.Writer
}

func newPage() *page {
	p := &page{}
	p.table = tabwriter.NewWriter(&p.text, 0, 0, 2, ' ', 0)
	return p
}

func (p *page) String() string {
	_ = p.table.Flush() // a Builder takes any write
	lines := strings.Split(p.text.String(), "\n")
	return strings.Join(sim.Names(lines, func(line string) string { return strings.TrimRight(line, " ") }), "\n")
}

func (p *page) line(format string, args ...any) {
	_ = p.table.Flush()
	p.text.WriteString(printable(fmt.Sprintf(format, args...)) + "\n")
}

func printable(text string) string {
	return strings.Join(sim.Names(strings.Split(text, "\n"), sim.Line), "\n")
}

// row lines its cells up with those of the rows around it.
func (p *page) row(cells ...string) {
	_, _ = fmt.Fprintln(p.table, strings.Join(sim.Names(cells, sim.Line), "\t"))
}

// paragraph wraps text after a lead, and indents it to match.
func (p *page) paragraph(lead, text string) {
	line, indent := lead, strings.Repeat(" ", utf8.RuneCountInString(lead))
	for i, word := range strings.Fields(text) {
		if i > 0 && utf8.RuneCountInString(line+word) > pageWidth {
			p.line("%s", line)
			line = indent
		}
		line += word + " "
	}
	p.line("%s", line)
}
