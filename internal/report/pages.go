package report

import (
	"fmt"
	"io"

	"github.com/denizen-sim/denizen/internal/report/pdf"
	"github.com/denizen-sim/denizen/sim"
)

// The page, in points. The margins let it print on US Letter too.
const (
	margin     = 54.0
	pageWidth  = pdf.Width - 2*margin
	pageBottom = pdf.Height - 66
	gutter     = 22.0
	leading    = 1.42
)

// strip is as much as must stay on one page.
type strip struct {
	height float64
	keep   bool   // with the strip after it
	head   *strip // repeated above it, if it begins a page
	paint  func(p *pdf.Page, y float64)
}

func gap(height float64, keep bool) strip { return strip{height: height, keep: keep} }

// printer turns blocks into strips.
type printer struct{ *pdf.File }

// WritePDF writes the document, and returns the letters that no font had.
func (d *Document) WritePDF(out io.Writer) (missing []rune, err error) {
	p := printer{pdf.New()}
	var body []strip
	for i, s := range d.Sections {
		if i == 0 {
			p.flow(p.summary(d))
			continue
		}
		body = append(body, p.sectionTitle(s.Title))
		for _, b := range s.Blocks {
			body = append(body, p.block(b)...)
		}
		body = append(body, gap(14, body[len(body)-1].keep))
	}
	if body != nil {
		p.flow(body)
	}
	p.flow(p.appendix(d.Records))
	title := p.text(pageWidth-70, plain(fit(d.Title, pageWidth-80), 7.5, muted))
	for i, page := range p.Pages {
		page.Draw(margin, pageBottom+16, pdf.Stroke(0, 0, pageWidth, 0, rule, 0.5))
		title.paint(page, margin, pageBottom+21)
		p.text(pageWidth, plain(fmt.Sprintf("%d of %d", i+1, len(p.Pages)), 7.5, muted)).right().paint(page, margin, pageBottom+21)
	}
	return p.Missing(), p.Write(out, d.Title)
}

// summary is the first section. Its figures, which later sections have too, give way to keep it on one page.
func (p printer) summary(d *Document) []strip {
	whole, brief := p.masthead(d), p.masthead(d)
	for _, b := range d.Sections[0].Blocks {
		strips := p.block(b)
		if whole = append(whole, strips...); b.Kind() != (Figures{}).Kind() {
			brief = append(brief, strips...)
		}
	}
	y := margin
	for _, s := range whole {
		if y += s.height; y > pageBottom && s.paint != nil {
			return brief
		}
	}
	return whole
}

// flow lays strips on new pages.
func (p printer) flow(strips []strip) {
	page, y := p.AddPage(), margin
	for i, s := range strips {
		if s.paint == nil { // a gap begins no page
			y += s.height
			continue
		}
		needed := s.height
		for j := i; strips[j].keep && j+1 < len(strips); j++ {
			needed += strips[j+1].height
		}
		if follows := i > 0 && strips[i-1].keep; y+s.height > pageBottom || y+needed > pageBottom && !follows {
			if page, y = p.AddPage(), margin; s.head != nil {
				s.head.paint(page, y)
				y += s.head.height
			}
		}
		s.paint(page, y)
		y += s.height
	}
}

// text is set lines.
type text struct {
	lines        []pdf.Line
	width, size  float64
	flushedRight bool
}

func plain(words string, size float64, colour pdf.Colour) pdf.Span {
	return pdf.Span{Text: sim.Line(words), Size: size, Colour: colour}
}

func in(font pdf.Font, s pdf.Span) pdf.Span {
	s.Font = font
	return s
}

func strongIf(strong bool, s pdf.Span) pdf.Span {
	if strong {
		s.Font = pdf.SansBold
	}
	return s
}

func (r Ref) target() string { return "record " + r.String() }

// cited is a span that links to a record, and the record's number.
func cited(s pdf.Span, ref Ref) []pdf.Span {
	if ref == 0 {
		return []pdf.Span{s}
	}
	s.Target = ref.target()
	return []pdf.Span{s, {Text: "\u202f" + ref.String(), Size: 6, Rise: s.Size / 3, Colour: accent, Target: s.Target}}
}

func (p printer) text(width float64, spans ...pdf.Span) text {
	return text{lines: p.Set(width, false, spans...), width: width, size: spans[0].Size}
}

func (t text) right() text {
	t.flushedRight = true
	return t
}

func (t text) height() float64 { return float64(len(t.lines)) * t.size * leading }

func (t text) paint(page *pdf.Page, x, y float64) {
	for i, line := range t.lines {
		from := x
		if t.flushedRight {
			from += t.width - line.Width
		}
		page.Print(from, y+t.size*(leading*float64(i)+1.05), line)
	}
}

// stack paints texts one below another, and gives their height. With no page it only measures.
func stack(page *pdf.Page, x, y float64, texts ...text) (height float64) {
	for _, t := range texts {
		if page != nil {
			t.paint(page, x, y+height)
		}
		height += t.height()
	}
	return height
}

func (p printer) masthead(d *Document) []strip {
	size := 25.0
	if len(d.Title) > 44 {
		size = 19
	}
	texts := []text{
		p.text(pageWidth, in(pdf.SansBold, plain(d.Kind, 9, accent))),
		p.text(pageWidth, in(pdf.SerifBold, plain(d.Title, size, ink))),
		p.text(pageWidth, plain(d.Subtitle, 10.5, muted)),
	}
	return []strip{{height: stack(nil, 0, 0, texts...) + 28, paint: func(page *pdf.Page, y float64) {
		page.Bookmark(d.Sections[0].Title, y)
		page.Draw(margin, y, pdf.Box(0, 0, pageWidth, 4, accent))
		stack(page, margin, y+14, texts...)
	}}}
}

func (p printer) sectionTitle(title string) strip {
	t := p.text(pageWidth, in(pdf.SerifBold, plain(title, 16, ink)))
	return strip{height: t.height() + 11, keep: true, paint: func(page *pdf.Page, y float64) {
		page.Bookmark(title, y)
		t.paint(page, margin, y)
		page.Draw(margin, y+t.height()+2, pdf.Stroke(0, 0, pageWidth, 0, rule, 0.75))
	}}
}

func (p printer) appendix(records []Record) []strip {
	const indent = 22
	strips := append([]strip{p.sectionTitle(appendixTitle)}, p.paragraph(Say(Aside, appendixNote, 0))...)
	for i, r := range records {
		ref := Ref(i + 1)
		number := p.text(indent, in(pdf.SansBold, plain(ref.String(), 7.5, accent)))
		texts := []text{
			p.text(pageWidth-indent, plain(r.Says, 7.5, ink)),
			p.text(pageWidth-indent, plain(r.Command, 7, accent), plain("  "+r.Where, 7, muted)),
		}
		strips = append(strips, strip{height: stack(nil, 0, 0, texts...) + 3.5, paint: func(page *pdf.Page, y float64) {
			page.Target(ref.target(), y)
			number.paint(page, margin, y)
			stack(page, margin+indent, y, texts...)
		}})
	}
	return strips
}
