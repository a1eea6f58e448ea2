package pdf

import (
	"io"
	"log"
	"slices"
	"testing"

	"github.com/go-text/typesetting/fontscan"
)

func TestARightToLeftNameKeepsItsPlaceInALine(t *testing.T) {
	line := New().Set(400, false, Span{Text: "by שרה\u200e, 61", Size: 10})[0]
	var seen []rune
	for _, r := range line.runs {
		for _, g := range r.Glyphs {
			seen = append(seen, line.text[g.TextIndex()])
		}
	}
	if got := string(slices.DeleteFunc(seen, func(r rune) bool { return r == '\u200e' })); got != "by הרש, 61" {
		t.Errorf("from left to right it reads %+q", got)
	}
}

func TestArabicLettersJoin(t *testing.T) {
	f := New()
	glyphs := f.Set(400, true, Span{Text: "ببب", Size: 10})[0].runs[0].Glyphs
	if f.Missing() != nil {
		t.Skip("no installed font has Arabic")
	}
	if glyphs[0].GlyphID == glyphs[len(glyphs)-1].GlyphID && len(glyphs) == 3 {
		t.Error("the first and last letters have the same form")
	}
}

func TestALetterWithNoFontIsReported(t *testing.T) {
	f := New()
	f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if f.Set(400, false, Span{Text: "Nguyễn 李", Size: 10}); string(f.Missing()) != "李" {
		t.Errorf("missing %q", string(f.Missing()))
	}
}
