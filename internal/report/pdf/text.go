package pdf

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"log"
	"maps"
	"math"
	"slices"
	"sort"
	"unicode"

	"github.com/go-fonts/liberation/liberationsansbold"
	"github.com/go-fonts/liberation/liberationsansregular"
	"github.com/go-fonts/liberation/liberationserifbold"
	"github.com/go-fonts/liberation/liberationserifregular"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Font is one of the built-in fonts, which have Latin, Greek, Cyrillic and
// Hebrew. Other scripts are set in the system's fonts.
type Font int

// Fonts.
const (
	Sans Font = iota
	SansBold
	Serif
	SerifBold
)

// Span is text in one style.
type Span struct {
	Text   string
	Font   Font
	Size   float64
	Colour Colour
	Rise   float64 // above the baseline
	Target string  // that it links to
}

// Line is a line of set text.
type Line struct {
	Width float64
	runs  []run // from left to right
	text  []rune
}

type run struct {
	shaping.Output
	span Span
}

type typesetter struct {
	faces     [4]*font.Face
	system    *fontscan.FontMap // scanned only if some letter needs it
	font      Font
	script    language.Script
	missing   map[rune]bool
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

func newTypesetter() typesetter {
	t := typesetter{missing: map[rune]bool{}}
	for i, data := range [][]byte{liberationsansregular.TTF, liberationsansbold.TTF, liberationserifregular.TTF, liberationserifbold.TTF} {
		t.faces[i], _ = font.ParseTTF(bytes.NewReader(data)) // they are compiled in
	}
	t.shaper.SetFontCacheSize(32)
	return t
}

// SetScript is told by the segmenter what it is about to resolve.
func (t *typesetter) SetScript(s language.Script) { t.script = s }

// ResolveFace chooses a letter's font for the segmenter.
func (t *typesetter) ResolveFace(r rune) *font.Face {
	own := t.faces[t.font]
	if _, has := own.NominalGlyph(r); has || !unicode.IsGraphic(r) {
		return own
	}
	if t.system == nil {
		t.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = t.system.UseSystemFonts("") // with none, the letter is reported as missing
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if t.font == SansBold || t.font == SerifBold {
		query.Aspect.Weight = font.WeightBold
	}
	t.system.SetQuery(query)
	t.system.SetScript(t.script)
	if face := t.system.ResolveFace(r); face != nil {
		if id, has := face.NominalGlyph(r); has {
			if _, drawn := face.GlyphDataOutline(id); drawn {
				return face
			}
		}
	}
	t.missing[r] = true
	return own
}

// Missing lists the letters that no font had, which were printed as boxes.
func (f *File) Missing() []rune { return slices.Sorted(maps.Keys(f.missing)) }

// grain is the shaper's units to a point. It takes only whole sizes.
const grain = 10

func points(x fixed.Int26_6) float64 { return float64(x) / 64 / grain }

// Set shapes a paragraph and breaks it into lines.
func (f *File) Set(width float64, leftward bool, spans ...Span) (lines []Line) {
	var text []rune
	var ends []int
	for _, s := range spans {
		text = append(text, []rune(s.Text)...)
		ends = append(ends, len(text))
	}
	direction := di.DirectionLTR
	if leftward {
		direction = di.DirectionRTL
	}
	var shaped []shaping.Output
	for i, s := range spans {
		if f.font = s.Font; s.Text == "" {
			continue
		}
		whole := shaping.Input{Text: text, RunStart: ends[i] - len([]rune(s.Text)), RunEnd: ends[i], Direction: direction, Size: fixed.I(int(s.Size * grain))}
		for _, input := range f.segmenter.Split(whole, &f.typesetter) {
			shaped = append(shaped, f.shaper.Shape(input))
		}
	}
	if shaped == nil {
		return nil
	}
	wrapped, _ := f.wrapper.WrapParagraph(shaping.WrapConfig{Direction: direction}, int(width*grain), text, shaping.NewSliceIterator(shaped))
	for _, outputs := range wrapped {
		line := Line{text: text}
		for _, o := range outputs {
			line.runs, line.Width = append(line.runs, run{o, spans[sort.SearchInts(ends, o.Runes.Offset+1)]}), line.Width+points(o.Advance)
		}
		slices.SortFunc(line.runs, func(a, b run) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
		lines = append(lines, line)
	}
	return lines
}

// Print paints a line from x, on the baseline y.
func (p *Page) Print(x, y float64, line Line) {
	for _, r := range line.runs {
		if r.span.Target != "" {
			p.Link(x, y-r.span.Rise-r.span.Size, points(r.Advance), 1.3*r.span.Size, r.span.Target)
		}
		if len(r.Glyphs) > 0 {
			p.printRun(x, y-r.span.Rise, r, line.text)
		}
		x += points(r.Advance)
	}
}

func (p *Page) printRun(x, y float64, r run, text []rune) {
	size, subset, cluster, lift := points(r.Size), -1, -1, fixed.Int26_6(0)
	fmt.Fprintf(&p.content, "BT %s rg %.2f %.2f Td ", r.span.Colour.operands(), x, Height-y)
	var pen, wanted float64 // where a reader has got to, and the shaper
	for _, g := range r.Glyphs {
		// A cluster's first glyph stands for all its text, and the rest for nothing visible.
		used := glyph{r.Face, g.GlyphID, "\u200b"}
		if g.TextIndex() != cluster {
			cluster = g.TextIndex()
			used.text = string(text[cluster : cluster+g.RunesCount()])
		}
		c := p.file.code(used)
		if c.subset != subset || g.YOffset != lift {
			if subset >= 0 {
				p.content.WriteString("] TJ ")
			}
			subset, lift = c.subset, g.YOffset
			fmt.Fprintf(&p.content, "/F%d %.1f Tf %.2f Ts [", subset, size, points(lift))
		}
		if shift := math.Round((pen - wanted - points(g.XOffset)) / size * em); shift != 0 {
			fmt.Fprintf(&p.content, "%v", shift)
			pen -= shift * size / em
		}
		fmt.Fprintf(&p.content, "<%02x>", c.index)
		pen, wanted = pen+used.advance()*size/em, wanted+points(g.Advance)
	}
	p.content.WriteString("] TJ ET\n")
}
