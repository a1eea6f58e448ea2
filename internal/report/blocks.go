package report

import (
	"slices"

	"github.com/denizen-sim/denizen/internal/report/pdf"
)

func (p printer) block(block Block) []strip {
	switch b := block.(type) {
	case Paragraph:
		return p.paragraph(b)
	case Heading:
		t := p.text(pageWidth, in(pdf.SansBold, plain(string(b), 10.5, ink)))
		return []strip{{height: t.height() + 9, keep: true, paint: func(page *pdf.Page, y float64) { t.paint(page, margin, y+5) }}}
	case Tiles:
		return p.tiles(b)
	case Figures:
		return p.figures(b)
	case Table:
		return p.table(b)
	}
	return p.quote(block.(Quote))
}

func (p printer) paragraph(b Paragraph) (strips []strip) {
	size, colour, left, right, after := 9.5, ink, 0.0, 0.0, 7.0
	switch b.Tone {
	case Aside:
		size, colour = 8.5, muted
	case Notice:
		size, left, right = 9, 10, 10
	case Bullet:
		left, after = 12, 4
	}
	var spans []pdf.Span
	for _, s := range b.Spans {
		spans = append(spans, cited(strongIf(s.Strong, plain(s.Text, size, colour)), s.Ref)...)
	}
	t := p.text(pageWidth-left-right, spans...)
	if b.Tone == Notice {
		return []strip{gap(4, false), {height: t.height() + 24, paint: func(page *pdf.Page, y float64) {
			page.Draw(margin, y, pdf.Box(0, 0, pageWidth, t.height()+14, shaded))
			t.paint(page, margin+left, y+7)
		}}}
	}
	// An aside introduces what follows it, and no paragraph leaves one line behind.
	for i := range t.lines {
		line := t
		line.lines = t.lines[i : i+1]
		keep := b.Tone == Aside || i < len(t.lines)-1 && (i == 0 || i == len(t.lines)-2)
		strips = append(strips, strip{height: line.height(), keep: keep, paint: func(page *pdf.Page, y float64) {
			if line.paint(page, margin+left, y); i == 0 && b.Tone == Bullet {
				page.Draw(margin, y, pdf.Dot(pdf.Point{X: 3, Y: 7}, 1.7, accent))
			}
		}})
	}
	return append(strips, gap(after, b.Tone == Aside))
}

func (p printer) tiles(tiles Tiles) (strips []strip) {
	const between, padding = 8, 9
	abreast := tiles.Abreast()
	width := (pageWidth+between)/float64(abreast) - between
	for row := range slices.Chunk(tiles, abreast) {
		var texts [][]text
		var height float64
		for _, t := range row {
			lines := []text{
				p.text(width-2*padding, cited(plain(t.Label, 8.5, ink), t.Ref)...),
				p.text(width-2*padding, in(pdf.SansBold, plain(t.Value, 18, accent))),
			}
			for _, detail := range t.Details {
				lines = append(lines, p.text(width-2*padding, plain(detail, 7.5, ink)))
			}
			lines = append(lines, p.text(width-2*padding, plain(t.Meaning, 7, muted)))
			texts, height = append(texts, lines), max(height, stack(nil, 0, 0, lines...)+2*padding-2)
		}
		strips = append(strips, strip{height: height + between, paint: func(page *pdf.Page, y float64) {
			for i, t := range row {
				x := margin + float64(i)*(width+between)
				page.Draw(x, y, pdf.Box(0, 0, width, height, panel))
				page.Link(x, y, width, height, t.Ref.target())
				stack(page, x+padding, y+padding-1, texts[i]...)
			}
		}})
	}
	return strips
}

func (f Figures) width() float64 {
	if len(f) == 1 {
		return pageWidth
	}
	return (pageWidth - gutter) / 2
}

func (p printer) figures(figures Figures) []strip {
	width, strips := figures.width(), []strip{gap(5, true)}
	for row := range slices.Chunk(figures, 2) {
		var captions [][]text
		var drawings []drawing
		var above, below float64
		for _, f := range row {
			caption := []text{p.text(width, cited(in(pdf.SansBold, plain(f.Title, 9, ink)), f.Ref)...), p.text(width, plain(f.Note, 7.5, muted))}
			d := f.Plot.draw(width)
			captions, drawings, above, below = append(captions, caption), append(drawings, d), max(above, stack(nil, 0, 0, caption...)+3), max(below, d.Height)
		}
		strips = append(strips, strip{height: above + below + 12, paint: func(page *pdf.Page, y float64) {
			for i, f := range row {
				x := margin + float64(i)*(width+gutter)
				stack(page, x, y, captions[i]...)
				p.draw(page, x, y+above, drawings[i])
				page.Link(x, y+above, width, drawings[i].Height, f.Ref.target())
			}
		}})
	}
	return strips
}

func (p printer) draw(page *pdf.Page, x, y float64, d drawing) {
	page.Draw(x, y, d.Shapes...)
	for _, l := range d.Labels {
		for _, line := range p.Set(pdf.Width, false, strongIf(l.Strong, plain(l.Text, labelSize, l.Colour))) {
			page.Print(x+l.X-line.Width*map[string]float64{"middle": 0.5, "end": 1}[l.Anchor], y+l.Y, line)
		}
	}
}

func (p printer) table(t Table) (strips []strip) {
	const recordWidth, padding, between = 34, 3, 7
	row := func(cells []pdf.Span, record pdf.Span, under pdf.Colour) strip {
		var texts []text
		var height float64
		for i, cell := range cells {
			set := p.text(t.Share(i)*(pageWidth-recordWidth)-between, cell)
			set.flushedRight = t.Columns[i].Right
			texts, height = append(texts, set), max(height, set.height()+2*padding)
		}
		texts = append(texts, p.text(recordWidth, record).right())
		return strip{height: height, paint: func(page *pdf.Page, y float64) {
			x := margin
			for _, set := range texts {
				set.paint(page, x, y+padding+(cells[0].Size-set.size))
				x += set.width + between
			}
			if page.Draw(margin, y+height, pdf.Stroke(0, 0, pageWidth, 0, under, 0.5)); record.Target != "" {
				page.Link(margin, y, pageWidth, height, record.Target)
			}
		}}
	}
	var head *strip
	if t.Headed() {
		var titles []pdf.Span
		for _, c := range t.Columns {
			titles = append(titles, in(pdf.SansBold, plain(c.Title, 7.5, muted)))
		}
		head = new(row(titles, plain("Record", 7.5, muted), muted))
		strips = append(strips, *head)
		strips[0].keep = true
	}
	for i, r := range t.Rows {
		var cells []pdf.Span
		for _, cell := range r.Cells {
			cells = append(cells, strongIf(r.Strong, plain(cell, 8.5, ink)))
		}
		s := row(cells, pdf.Span{Text: r.Ref.String(), Size: 7, Colour: accent, Target: r.Ref.target()}, rule)
		s.head, s.keep = head, i < len(t.Rows)-1 && (i == 0 || i == len(t.Rows)-2)
		strips = append(strips, s)
	}
	return append(strips, gap(11, false))
}

func (p printer) quote(q Quote) []strip {
	const indent, size = 12, 11
	span, leftward := in(pdf.Serif, plain(q.Words, size, ink)), readsLeftward(q.Words)
	span.Target = q.Ref.target()
	words := text{lines: p.Set(pageWidth-indent, leftward, span), width: pageWidth - indent, size: size, flushedRight: leftward}
	who := p.text(pageWidth-indent, append([]pdf.Span{in(pdf.SansBold, plain(q.Who+" ", 8, muted))}, cited(plain(q.When, 8, muted), q.Ref)...)...)
	height := stack(nil, 0, 0, words, who)
	return []strip{{height: height + 10, paint: func(page *pdf.Page, y float64) {
		page.Draw(margin, y, pdf.Box(0, 2, 2, height-2, accent))
		stack(page, margin+indent, y, words, who)
	}}}
}
