package report

import (
	"math"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/report/pdf"
	"github.com/denizen-sim/denizen/sim"
)

// Colours. Those of lines stay apart for readers who confuse red and green.
const (
	ink    pdf.Colour = "#1b2430"
	muted  pdf.Colour = "#5b6675"
	rule   pdf.Colour = "#d9dee5"
	panel  pdf.Colour = "#f3f5f8"
	accent pdf.Colour = "#14568c"
	warm   pdf.Colour = "#c4570f"
	grey   pdf.Colour = "#8d97a4"
	shaded pdf.Colour = "#fbf1dc"
)

var palette = []pdf.Colour{accent, warm, "#16856b", "#9c4f96", "#a88a00", "#4aa3d8"}

// Plot is something that can be drawn at any width.
type Plot interface{ draw(width float64) drawing }

// drawing is a plot as both printers take it: in points, from the top left.
type drawing struct {
	Width, Height float64
	Shapes        []pdf.Shape
	Labels        []label
}

type label struct {
	X, Y   float64 // of its baseline
	Text   string
	Anchor string // "start", "middle" or "end"
	Colour pdf.Colour
	Strong bool
}

const labelSize = 7.5

func (d *drawing) label(x, y float64, text, anchor string, colour pdf.Colour, strong bool) {
	d.Labels = append(d.Labels, label{x, y, Name(sim.Line(text)), anchor, colour, strong})
}

func (d *drawing) add(shapes ...pdf.Shape) { d.Shapes = append(d.Shapes, shapes...) }

// room guesses a label's width, since a browser chooses its own font.
func room(text string) (width float64) {
	for _, r := range text {
		if width += 0.55 * labelSize; r >= 0x2e80 {
			width += 0.45 * labelSize
		}
	}
	return width
}

func fit(text string, width float64) string {
	runes := []rune(sim.Clip(text, 200))
	for room(string(runes)) > width && len(runes) > 1 {
		runes = append(runes[:len(runes)-2], '…')
	}
	return string(runes)
}

// axis widens a range to round steps.
func axis(lo, hi float64) (from, to, step float64) {
	// A range of at least a fiftieth of the values keeps noise looking flat.
	least := max(math.Abs(lo), math.Abs(hi)) / 50
	if least == 0 {
		return 0, 1, 0.5
	}
	if spare := (least - hi + lo) / 2; spare > 0 {
		lo, hi = lo-spare, hi+spare
	}
	step = math.Pow(10, math.Floor(math.Log10((hi-lo)/4)))
	for _, times := range []float64{1, 2, 5, 10} {
		if (hi-lo)/(step*times) <= 4.5 {
			step *= times
			break
		}
	}
	return math.Floor(lo/step+1e-9) * step, math.Ceil(hi/step-1e-9) * step, step
}

// Lines plots values over time.
type Lines struct {
	Unit    sim.Unit
	Changes bool // the values are differences, so the axis has 0 on it
	Ticks   []int
	Date    func(tick int) string
	Series  []Series
	Shaded  [][2]int // ticks from and to
}

// Series is a value for each of a plot's ticks, and perhaps a band around it.
// Values that are NaN are passed over, but some must not be.
type Series struct {
	Name              string
	Values, Low, High []float64
	Muted             bool
}

func (l Lines) draw(width float64) drawing {
	const top, bottom, mostPoints = 6, 104, 1000
	d := drawing{Width: width, Height: bottom + 15}
	var all []float64
	if l.Changes {
		all = []float64{0}
	}
	for _, s := range l.Series {
		all = slices.Concat(all, s.Values, s.Low, s.High)
	}
	all = slices.DeleteFunc(all, math.IsNaN)
	lo, hi, step := axis(slices.Min(all), slices.Max(all))
	first, last, left := l.Ticks[0], l.Ticks[len(l.Ticks)-1], 26.0
	y := func(value float64) float64 { return bottom - (value-lo)/(hi-lo)*(bottom-top) }
	var marks []string
	for n := 0.0; n < 10 && lo+n*step < hi+step/2; n++ {
		mark := spell(l.Unit, math.Round(lo/step+n)*step, step)
		if l.Changes {
			mark = strings.Replace(mark, "%", " pts", 1)
		}
		marks, left = append(marks, mark), max(left, room(mark)+6)
	}
	x := func(tick int) float64 {
		return left + float64(min(max(tick, first), last)-first)/float64(max(last-first, 1))*(width-left-3)
	}
	for _, span := range l.Shaded {
		d.add(pdf.Box(x(span[0]), top, x(span[1])-x(span[0]), bottom-top, shaded))
	}
	for n, mark := range marks {
		value, colour := lo+float64(n)*step, rule
		if math.Abs(value) < step/2 {
			colour = muted
		}
		d.add(pdf.Stroke(left, y(value), width-3, y(value), colour, 0.5))
		d.label(left-4, y(value)+2.6, mark, "end", muted, false)
	}
	d.label(left, bottom+11, l.Date(first), "start", muted, false)
	if last > first {
		d.label(width-3, bottom+11, l.Date(last), "end", muted, false)
	}
	if middle := (first + last) / 2; last-first > 5 && 3.6*room(l.Date(middle)) < width-left {
		d.label(x(middle), bottom+11, l.Date(middle), "middle", muted, false)
	}
	trace := func(values []float64) (points []pdf.Point) {
		for i, value := range values {
			if !math.IsNaN(value) && (i%(len(values)/mostPoints+1) == 0 || i == len(values)-1) {
				points = append(points, pdf.Point{X: x(l.Ticks[i]), Y: y(value)})
			}
		}
		return points
	}
	keyX := width
	for i, s := range l.Series {
		colour, thickness := palette[i%len(palette)], 1.5
		if s.Muted {
			colour, thickness = grey, 1
		}
		points := trace(s.Values)
		if points == nil {
			continue
		}
		if s.Low != nil {
			under := trace(s.Low)
			slices.Reverse(under)
			d.add(pdf.Shape{Points: append(trace(s.High), under...), Colour: colour, Faint: true})
		}
		d.add(pdf.Shape{Points: points, Colour: colour, Thickness: thickness}, pdf.Dot(points[len(points)-1], 1.9, colour))
		if name := fit(s.Name, width-left-16); name != "" {
			if keyX+room(name)+14 > width {
				keyX, d.Height = left, d.Height+11
			}
			d.add(pdf.Stroke(keyX, d.Height-5.5, keyX+9, d.Height-5.5, colour, 2))
			d.label(keyX+12, d.Height-3, name, "start", ink, false)
			keyX += room(name) + 20
		}
	}
	return d
}

// Bars plots one value to a row: as a bar, or with an interval as a dot on a line.
type Bars []Bar

// Bar is a row of Bars.
type Bar struct {
	Label, Text      string
	Value, Low, High float64
	Interval         bool
	Muted            bool
	Group            bool // it only names the rows below it
}

func (bars Bars) draw(width float64) drawing {
	const pitch = 12.5
	d := drawing{Width: width, Height: pitch*float64(len(bars)) + 4}
	var lo, hi, left, right float64
	for _, b := range bars {
		lo, hi = min(lo, b.Value, b.Low), max(hi, b.Value, b.High)
		left, right = max(left, room(b.Label)+16), max(right, room(b.Text)+6)
	}
	left = min(left, width*0.36)
	x := func(value float64) float64 { return left + (value-lo)/max(hi-lo, 1e-12)*(width-left-right-4) }
	d.add(pdf.Stroke(x(0), 1, x(0), d.Height-2, muted, 0.5))
	for i, b := range bars {
		y, colour, indent := 2+pitch*(float64(i)+0.5), accent, 0.0
		if b.Muted {
			colour = grey
		} else if b.Value < 0 {
			colour = warm
		}
		switch {
		case b.Group:
		case b.Interval:
			indent = 8
			d.add(pdf.Stroke(x(b.Low), y, x(b.High), y, colour, 1.2), pdf.Dot(pdf.Point{X: x(b.Value), Y: y}, 2.4, colour))
		default:
			d.add(pdf.Box(min(x(0), x(b.Value)), y-4, math.Abs(x(b.Value)-x(0)), 8, colour))
		}
		d.label(indent, y+2.6, fit(b.Label, left-indent-6), "start", ink, b.Group)
		d.label(width, y+2.6, b.Text, "end", muted, false)
	}
	return d
}
