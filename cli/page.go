package cli

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/denizen-sim/denizen"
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

func count[T int | int64](n T) string { return humanize.Comma(int64(n)) }

func plural(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case noun == "person":
		return count(n) + " people"
	}
	return count(n) + " " + noun + "s"
}

func cost(dollars *float64) string {
	switch {
	case dollars == nil:
		return "unknown"
	case *dollars > 0 && *dollars < 1:
		return fmt.Sprintf("$%.4f", *dollars)
	}
	return "$" + humanize.FormatFloat("#,###.##", *dollars)
}

func tokens(t denizen.Tokens) string {
	return fmt.Sprintf("%s in (%s cached), %s out", count(t.Input), count(t.Cached), count(t.Output))
}

func roughly(d time.Duration) string {
	if d < 10*time.Second {
		return d.Round(100 * time.Millisecond).String()
	}
	return d.Round(time.Second).String()
}

func progressOf(tick, planned int) string {
	if planned == denizen.Forever || planned == tick {
		return count(tick)
	}
	return count(tick) + "/" + count(planned)
}

func minds(o denizen.Options) string {
	if len(o.Models) == 0 {
		return "rules"
	}
	return strings.Join(o.Models, " → ")
}

func measure(unit sim.Unit, value float64) string {
	switch {
	case unit == sim.Share:
		return fmt.Sprintf("%.1f%%", 100*value)
	case unit == sim.Dollars && value <= -1e6:
		return "-" + measure(unit, -value)
	case unit == sim.Dollars && value >= 1e6:
		return "$" + humanize.FormatFloat("#,###.##", value/1e6) + "M"
	case unit == sim.Dollars:
		return sim.Cents(value * float64(sim.Dollar)).String()
	case unit == sim.Count:
		return count(int64(value))
	}
	return fmt.Sprintf("%.2f", value)
}

// sparkline spans at least a fiftieth of the values' size, so noise looks flat.
func sparkline(values []float64) string {
	const most = 40
	bars, lo, hi := []rune("▁▂▃▄▅▆▇█"), slices.Min(values), slices.Max(values)
	span := max(hi-lo, math.Abs(hi)/50, 1e-9)
	line := make([]rune, min(len(values), most))
	for i := range line {
		value := values[i*(len(values)-1)/max(len(line)-1, 1)]
		line[i] = bars[int(math.Round((value-lo+(span-hi+lo)/2)/span*float64(len(bars)-1)))]
	}
	return string(line)
}
