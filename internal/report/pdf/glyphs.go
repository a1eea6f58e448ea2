package pdf

import (
	"compress/zlib"
	"fmt"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// glyph is a shape in a font, and the text that it stands for.
type glyph struct {
	face *font.Face
	id   font.GID
	text string
}

// glyphs are those that a file has used, in subsets of at most 256 from one face.
type glyphs struct {
	subsets [][]glyph
	open    map[*font.Face]int
	codes   map[glyph]code
}

type code struct{ subset, index int }

func (g *glyphs) code(of glyph) code {
	if c, known := g.codes[of]; known {
		return c
	} else if g.codes == nil {
		g.codes, g.open = map[glyph]code{}, map[*font.Face]int{}
	}
	subset, started := g.open[of.face]
	if !started || len(g.subsets[subset]) == 256 {
		subset, g.subsets = len(g.subsets), append(g.subsets, nil)
	}
	c := code{subset, len(g.subsets[subset])}
	g.open[of.face], g.codes[of], g.subsets[subset] = subset, c, append(g.subsets[subset], of)
	return c
}

// em is the size in which glyphs are drawn, which readers assume in selecting text.
const em = 1000

func (g glyph) advance() float64 {
	return float64(int(g.face.HorizontalAdvance(g.id) * em / float32(g.face.Upem())))
}

// procedure draws the glyph.
func (g glyph) procedure() string {
	outline, _ := g.face.GlyphDataOutline(g.id) // a bitmap has none, and leaves a gap
	scale := em / float32(g.face.Upem())
	var path strings.Builder
	var at, least, most opentype.SegmentPoint
	for _, s := range outline.Segments {
		points := s.ArgsSlice()
		if s.Op == opentype.SegmentOpQuadTo { // PDF has only cubic curves
			toward := func(p opentype.SegmentPoint) opentype.SegmentPoint {
				return opentype.SegmentPoint{X: (p.X + 2*s.Args[0].X) / 3, Y: (p.Y + 2*s.Args[0].Y) / 3}
			}
			points = []opentype.SegmentPoint{toward(at), toward(s.Args[1]), s.Args[1]}
		}
		for _, at = range points {
			least.X, least.Y, most.X, most.Y = min(least.X, at.X), min(least.Y, at.Y), max(most.X, at.X), max(most.Y, at.Y)
			fmt.Fprintf(&path, "%.1f %.1f ", at.X*scale, at.Y*scale)
		}
		path.WriteString([...]string{opentype.SegmentOpMoveTo: "m\n", opentype.SegmentOpLineTo: "l\n", opentype.SegmentOpQuadTo: "c\n", opentype.SegmentOpCubeTo: "c\n"}[s.Op])
	}
	if path.Len() > 0 {
		path.WriteString("f")
	}
	return fmt.Sprintf("%v 0 %.0f %.0f %.0f %.0f d1\n%s", g.advance(), least.X*scale-1, least.Y*scale-1, most.X*scale+1, most.Y*scale+1, &path)
}

// embed adds a font for each subset, and returns their entries among a page's resources.
func (g *glyphs) embed(o *objects, z *zlib.Writer) string {
	var entries strings.Builder
	for n, subset := range g.subsets {
		var procedures, names, widths, unicode strings.Builder
		for i, glyph := range subset {
			fmt.Fprintf(&procedures, "/g%d %s ", i, o.stream(z, []byte(glyph.procedure())))
			fmt.Fprintf(&names, "/g%d", i)
			fmt.Fprintf(&widths, "%v ", glyph.advance())
			fmt.Fprintf(&unicode, "1 beginbfchar <%02X> <%s> endbfchar\n", i, hexText(glyph.text))
		}
		toUnicode := o.stream(z, []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"+
			"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"+
			"1 begincodespacerange <00> <FF> endcodespacerange\n"+unicode.String()+"endcmap CMapName currentdict /CMap defineresource pop end end"))
		fmt.Fprintf(&entries, "/F%d %s ", n, o.add("<</Type /Font /Subtype /Type3 /FontBBox [-1000 -1000 3000 2000] /FontMatrix [0.001 0 0 0.001 0 0] /CharProcs <<%s>> "+
			"/Encoding <</Type /Encoding /Differences [0 %s]>> /FirstChar 0 /LastChar %d /Widths [%s] /ToUnicode %s>>", &procedures, &names, len(subset)-1, &widths, toUnicode))
	}
	return entries.String()
}
