package report

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/denizen-sim/denizen/sim"
)

const noResult = "no result"

// Value spells a measurement.
func Value(unit sim.Unit, x float64) string { return spell(unit, x, 0) }

// Change spells a difference with its sign, and with enough decimals to tell it
// from nothing. That of two shares is in points.
func Change(unit sim.Unit, x float64) string {
	step := math.Abs(x) / 10
	if unit == sim.Dollars && math.Abs(x) < 100 {
		step = 0.01
	}
	text := spell(unit, x, step)
	if x > 0 && strings.ContainsAny(text, "123456789") {
		text = "+" + text
	}
	return strings.Replace(text, "%", "\u00a0pts", 1)
}

// spell gives at least enough decimals to show a step, if that is not 0.
func spell(unit sim.Unit, x, step float64) string {
	if math.IsNaN(x) {
		return noResult
	}
	prefix, suffix, scale, decimals := "", "", 1.0, 2
	switch size := math.Abs(x); {
	case unit == sim.Share:
		suffix, scale, decimals = "%", 100, 1
	case unit == sim.Percentage:
		suffix, decimals = "%", 1
	case unit == sim.Dollars && size >= 1e9:
		prefix, suffix, scale = "$", "bn", 1e-9
	case unit == sim.Dollars && size >= 1e6:
		prefix, suffix, scale = "$", "M", 1e-6
	case unit == sim.Dollars:
		prefix, decimals = "$", 0
	case unit == sim.Count && x == math.Trunc(x), size >= 100:
		decimals = 0
	}
	if step > 0 && (unit != sim.Count || x != math.Trunc(x)) {
		decimals = min(max(decimals, int(math.Ceil(-math.Log10(step*scale)-1e-9))), 5)
	}
	if unit == sim.Dollars && decimals == 1 {
		decimals = 2
	}
	digits := strconv.FormatFloat(math.Abs(x*scale), 'f', decimals, 64)
	if x < 0 && strings.Trim(digits, "0.") != "" {
		prefix = "−" + prefix
	}
	if whole, fraction, _ := strings.Cut(digits, "."); len(whole) > 3 {
		n, _ := strconv.ParseFloat(whole, 64) // just written
		digits = strings.TrimSuffix(humanize.Commaf(n)+"."+fraction, ".")
	}
	return prefix + digits + suffix
}

// Portion spells a share of people in whole percent, and never rounds a few to none.
func Portion(share float64) string {
	if share > 0 && share < 0.005 {
		return "<1%"
	}
	return strconv.FormatFloat(100*share, 'f', 0, 64) + "%"
}

// Exact spells a number for a record, to six figures, or all that are before the point.
func Exact(x float64) string {
	if math.IsNaN(x) {
		return noResult
	} else if math.Abs(x) >= 1e5 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64) // just written
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Count spells a whole number.
func Count[T int | int64](n T) string { return humanize.Comma(int64(n)) }

// Plural counts things: "1 tick", "2 people".
func Plural(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case noun == "person":
		return Count(n) + " people"
	}
	return Count(n) + " " + noun + "s"
}

var plainWords = map[string]string{"gdp": "GDP", "gini": "inequality (Gini)", "sentiment": "mood"}

// Words spells a name for the middle of a sentence.
func Words(name string) string {
	return cmp.Or(plainWords[name], strings.ReplaceAll(name, "_", " "))
}

// Title makes a label of a name: "unemployment_rate" gives "Unemployment rate".
func Title(name string) string {
	if name = Words(strings.Replace(name, "belief_", "belief: ", 1)); name == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
