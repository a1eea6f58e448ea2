package cli

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/sim"
)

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
	case math.IsNaN(value):
		return "no result"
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

// flatShare is the part of a measure's size that a sparkline spans at least, so that noise looks flat.
const flatShare = 1.0 / 50

// sparkline spans no less than leastSpan. A dot is no result.
func sparkline(values []float64, leastSpan float64) string {
	const most = 40
	known := lab.Known(values)
	if len(known) == 0 {
		return ""
	}
	bars, lo, hi := []rune("▁▂▃▄▅▆▇█"), slices.Min(known), slices.Max(known)
	span := max(hi-lo, math.Abs(hi)*flatShare, leastSpan, 1e-9)
	level := func(height float64) int { return int(math.Round(height / span * float64(len(bars)-1))) }
	base := level((span - hi + lo) / 2) // a whole bar, so that no rounding makes a step of a flat line
	var line []rune
	for _, value := range thinned(values, most) {
		if math.IsNaN(value) {
			line = append(line, '·')
			continue
		}
		line = append(line, bars[base+level(value-lo)])
	}
	return string(line)
}

// thinned picks evenly spaced values, with the first and the last.
func thinned(values []float64, most int) []float64 {
	few := make([]float64, min(len(values), most))
	for i := range few {
		few[i] = values[i*(len(values)-1)/max(len(few)-1, 1)]
	}
	return few
}

func words(name string) string { return strings.ReplaceAll(name, "_", " ") }

// headcount is how many a world starts with.
func headcount(people int) string {
	if people == 0 {
		return "an empty start"
	}
	return plural(people, "person")
}

func shareOf(x float64) string { return measure(sim.Share, x) }

func shareWithin(f denizen.Figure) string {
	if f.Low == f.High {
		return shareOf(f.Value)
	}
	return fmt.Sprintf("%s (%.1f to %.1f)", shareOf(f.Value), 100*f.Low, 100*f.High)
}

func pointsWithin(f denizen.Figure) string {
	if f.Low == f.High {
		return fmt.Sprintf("%+.1f points", 100*f.Value)
	}
	return fmt.Sprintf("%+.1f points (%+.1f to %+.1f)", 100*f.Value, 100*f.Low, 100*f.High)
}

// atTick leads a paragraph about a tick.
func atTick(tick int) string { return fmt.Sprintf("  tick %-3d ", tick) }
