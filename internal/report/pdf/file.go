// Package pdf sets text in any script, and writes it with simple shapes as a PDF.
//
// The Go libraries that write PDF neither shape text nor read the CFF collections
// that CJK fonts come in. So go-text shapes the text, and the outlines of the glyphs
// that were used are embedded as Type 3 fonts, mapped back to Unicode so that the
// text can be searched and copied.
//
// Lengths are in points, from the top left of an A4 page.
package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
)

// The size of a page.
const (
	Width  = 595.0
	Height = 842.0
)

// Colour is written as in CSS: "#14568c".
type Colour string

func (c Colour) operands() string {
	n, _ := strconv.ParseUint(string(c[1:]), 16, 32) // colours are constants
	return fmt.Sprintf("%.3f %.3f %.3f", float64(n>>16)/255, float64(n>>8&255)/255, float64(n&255)/255)
}

// Point is a place on a page.
type Point struct{ X, Y float64 }

// Shape is a line through some points or, with no thickness, the area inside them.
type Shape struct {
	Points    []Point
	Colour    Colour
	Thickness float64
	Faint     bool
}

// Stroke is a straight line.
func Stroke(x1, y1, x2, y2 float64, c Colour, thickness float64) Shape {
	return Shape{Points: []Point{{x1, y1}, {x2, y2}}, Colour: c, Thickness: thickness}
}

// Box is a filled rectangle.
func Box(x, y, width, height float64, c Colour) Shape {
	return Shape{Points: []Point{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}, Colour: c}
}

// Dot is a small disc.
func Dot(at Point, radius float64, c Colour) Shape {
	const sides = 16
	s := Shape{Colour: c}
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		s.Points = append(s.Points, Point{at.X + radius*cos, at.Y + radius*sin})
	}
	return s
}

// File is a PDF in the making. It is not safe for concurrent use.
type File struct {
	Pages []*Page

	typesetter
	glyphs
	targets   map[string]place
	bookmarks []string
}

type place struct {
	page int
	y    float64
}

// Page is one page of a File.
type Page struct {
	file    *File
	number  int
	content bytes.Buffer
	links   []link
}

type link struct {
	x, y, width, height float64
	target              string
}

// New starts a file.
func New() *File { return &File{typesetter: newTypesetter(), targets: map[string]place{}} }

// AddPage adds an empty page.
func (f *File) AddPage() *Page {
	p := &Page{file: f, number: len(f.Pages)}
	f.Pages = append(f.Pages, p)
	return p
}

// Draw paints shapes whose points are measured from x, y.
func (p *Page) Draw(x, y float64, shapes ...Shape) {
	for _, s := range shapes {
		fmt.Fprintf(&p.content, "q %s rg %[1]s RG %.2f w 1 j\n", s.Colour.operands(), s.Thickness)
		if s.Faint {
			p.content.WriteString("/Faint gs\n")
		}
		for i, point := range s.Points {
			fmt.Fprintf(&p.content, "%.2f %.2f %c\n", x+point.X, Height-y-point.Y, "ml"[min(i, 1)])
		}
		if s.Thickness > 0 {
			p.content.WriteString("S Q\n")
		} else {
			p.content.WriteString("f Q\n")
		}
	}
}

// Target names a place that links can lead to.
func (p *Page) Target(name string, y float64) { p.file.targets[name] = place{p.number, y} }

// Bookmark lists a place in the reader's table of contents. Its title is a target too.
func (p *Page) Bookmark(title string, y float64) {
	p.Target(title, y)
	p.file.bookmarks = append(p.file.bookmarks, title)
}

// Link makes a rectangle lead to a target.
func (p *Page) Link(x, y, width, height float64, target string) {
	p.links = append(p.links, link{x, y, width, height, target})
}

// objects are a file's numbered objects, from 1.
type objects []string

func (o *objects) add(format string, args ...any) (reference string) {
	*o = append(*o, fmt.Sprintf(format, args...))
	return fmt.Sprintf("%d 0 R", len(*o))
}

func (o *objects) stream(z *zlib.Writer, data []byte) string {
	var packed bytes.Buffer
	z.Reset(&packed)
	_, _ = z.Write(data) // a Buffer takes any write
	_ = z.Close()
	return o.add("<</Length %d /Filter /FlateDecode>>\nstream\n%s\nendstream", packed.Len(), packed.Bytes())
}

// hexText spells text as UTF-16 in hexadecimal, which needs no escaping.
func hexText(text string) string {
	var spelt strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&spelt, "%04X", unit)
	}
	return spelt.String()
}

// Write ends the file. Equal documents give equal bytes.
func (f *File) Write(out io.Writer, title string) error {
	// The catalogue, page tree and outline come first, then the pages, then the bookmarks.
	const firstPage = 4
	firstMark := firstPage + len(f.Pages)
	o := make(objects, firstMark+len(f.bookmarks)-1)
	z, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	destination := func(name string) string {
		return fmt.Sprintf("/Dest [%d 0 R /XYZ null %.0f null]", firstPage+f.targets[name].page, Height-f.targets[name].y+8)
	}
	resources := o.add("<</Font <<%s>> /ExtGState <</Faint <</ca 0.16>>>>>>", f.embed(&o, z))
	var kids strings.Builder
	for i, p := range f.Pages {
		var links strings.Builder
		for _, l := range p.links {
			links.WriteString(o.add("<</Type /Annot /Subtype /Link /Border [0 0 0] /Rect [%.1f %.1f %.1f %.1f] %s>>",
				l.x, Height-l.y-l.height, l.x+l.width, Height-l.y, destination(l.target)) + " ")
		}
		content := o.stream(z, p.content.Bytes())
		o[firstPage-1+i] = fmt.Sprintf("<</Type /Page /Parent 2 0 R /MediaBox [0 0 %v %v] /Resources %s /Contents %s /Annots [%s]>>", Width, Height, resources, content, &links)
		fmt.Fprintf(&kids, "%d 0 R ", firstPage+i)
	}
	for i, name := range f.bookmarks {
		var neighbours string
		if i > 0 {
			neighbours = fmt.Sprintf("/Prev %d 0 R", firstMark+i-1)
		}
		if i < len(f.bookmarks)-1 {
			neighbours += fmt.Sprintf(" /Next %d 0 R", firstMark+i+1)
		}
		o[firstMark-1+i] = fmt.Sprintf("<</Title <FEFF%s> /Parent 3 0 R %s %s>>", hexText(name), neighbours, destination(name))
	}
	o[0] = "<</Type /Catalog /Pages 2 0 R /Outlines 3 0 R /Lang (en) /ViewerPreferences <</DisplayDocTitle true>>>>"
	o[1] = fmt.Sprintf("<</Type /Pages /Count %d /Kids [%s]>>", len(f.Pages), &kids)
	o[2] = fmt.Sprintf("<</Type /Outlines /Count %d /First %d 0 R /Last %d 0 R>>", len(f.bookmarks), firstMark, firstMark+len(f.bookmarks)-1)
	info := o.add("<</Title <FEFF%s> /Producer (Denizen)>>", hexText(title))

	body, index := bytes.NewBufferString("%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"), &strings.Builder{}
	for i, object := range o {
		fmt.Fprintf(index, "%010d 00000 n \n", body.Len())
		fmt.Fprintf(body, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	fmt.Fprintf(body, "xref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %[1]d /Root 1 0 R /Info %[3]s>>\nstartxref\n%d\n%%%%EOF\n", len(o)+1, index, info, body.Len())
	_, err := body.WriteTo(out)
	return err
}
