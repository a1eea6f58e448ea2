package report

import (
	_ "embed" // the page's template
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/denizen-sim/denizen/internal/report/pdf"
	"github.com/denizen-sim/denizen/sim"
)

//go:embed page.html
var pageText string

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"next":    func(i int) int { return i + 1 },
		"round":   func(x float64) string { return fmt.Sprintf("%.1f", x) },
		"percent": func(share float64) string { return fmt.Sprintf("%.1f%%", 95*share) },
		"draw":    func(f Figure, among Figures) drawing { return f.Plot.draw(among.width()) },
		"points": func(points []pdf.Point) string {
			return strings.Join(sim.Names(points, func(p pdf.Point) string { return fmt.Sprintf("%.1f,%.1f", p.X, p.Y) }), " ")
		},
		"appendixTitle": func() string { return appendixTitle },
		"appendixNote":  func() string { return appendixNote },
	}).Parse(pageText))
})

// WriteHTML writes one page, with no script and nothing to fetch.
func (d *Document) WriteHTML(out io.Writer) error { return pageTemplate().Execute(out, d) }
