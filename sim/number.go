package sim

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// Cents is an amount of money.
type Cents int64

// Dollar is a hundred cents.
const Dollar Cents = 100

// String rounds to whole dollars, as people speak: "$2,200".
func (c Cents) String() string {
	if c <= -Dollar/2 {
		return "-" + (-c).String()
	}
	return "$" + humanize.Comma(int64((c+Dollar/2)/Dollar))
}

// Times scales an amount, rounding toward zero.
func (c Cents) Times(r Ratio) Cents { return Cents(r.Of(int64(c))) }

// Dollars is for metrics and display, never for state.
func (c Cents) Dollars() float64 { return float64(c) / float64(Dollar) }

// Ratio is a fixed-point number in millionths.
type Ratio int64

// Whole ratios, to build others from.
const (
	One     Ratio = 1_000_000
	Percent Ratio = One / 100
)

// Fraction is part ÷ whole, or zero if whole is.
func Fraction[T Integer](part, whole T) Ratio {
	p, w := int64(part), int64(whole)
	for Abs(p) > 1<<42 { // keeps p×One in range
		p, w = p>>1, w>>1
	}
	if w == 0 {
		return 0
	}
	return Ratio(p * int64(One) / w)
}

// Of scales n, rounding toward zero.
func (r Ratio) Of(n int64) int64 {
	const one = int64(One)
	return n/one*int64(r) + n%one*int64(r)/one
}

// Times multiplies two ratios.
func (r Ratio) Times(s Ratio) Ratio { return Ratio(s.Of(int64(r))) }

// Float is for metrics and display, never for state.
func (r Ratio) Float() float64 { return float64(r) / float64(One) }

func (r Ratio) String() string { return formatDecimal(int64(r), ratioDecimals) }

// Level is a trait, feeling or strength in thousandths: 0 to 1, or -1 to 1.
type Level int16

// Full is the highest level.
const Full Level = 1000

// Ratio widens a level.
func (l Level) Ratio() Ratio { return Ratio(l) * (One / Ratio(Full)) }

// Float is for metrics and display, never for state.
func (l Level) Float() float64 { return float64(l) / float64(Full) }

// MarshalJSON writes the level as a decimal.
func (l Level) MarshalJSON() ([]byte, error) {
	return []byte(formatDecimal(int64(l), levelDecimals)), nil
}

// UnmarshalJSON reads a decimal.
func (l *Level) UnmarshalJSON(text []byte) error {
	n, err := parseDecimal(string(text), levelDecimals)
	*l = Level(n)
	return err
}

// Plus adds to a level and keeps it between -Full and Full.
func (l Level) Plus(change Level) Level { return Clamp(l+change, -Full, Full) }

// Integer is any type that a numeric column can hold.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64
}

// Abs is the size of n.
func Abs[T Integer](n T) T { return max(n, -n) }

// Clamp keeps n between lo and hi.
func Clamp[T Integer](n, lo, hi T) T { return min(max(n, lo), hi) }

const (
	centsDecimals = 2
	levelDecimals = 3
	ratioDecimals = 6
)

func decimalsOf(number any) int {
	switch number.(type) {
	case Cents:
		return centsDecimals
	case Level:
		return levelDecimals
	case Ratio:
		return ratioDecimals
	}
	return 0
}

func pow10(n int) int64 {
	p := int64(1)
	for range n {
		p *= 10
	}
	return p
}

func formatDecimal(n int64, decimals int) string {
	sign, size, unit := "", uint64(n), uint64(pow10(decimals))
	if n < 0 {
		sign, size = "-", -size
	}
	whole := sign + strconv.FormatUint(size/unit, 10)
	if size%unit == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(strconv.FormatUint(unit+size%unit, 10)[1:], "0")
}

const mostDigits = 12

var decimalForm = regexp.MustCompile(`^([+-]?)\$?([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d*))? ?(%?)$`)

// decimalParts is decimalForm's match. A plain number, as most of a file's are, is
// taken apart by hand, many times faster.
func decimalParts(text string) []string {
	unsigned := strings.TrimPrefix(text, "-")
	whole, fraction, _ := strings.Cut(unsigned, ".")
	if strings.ContainsFunc(whole+fraction, func(r rune) bool { return r < '0' || r > '9' }) {
		return decimalForm.FindStringSubmatch(text)
	}
	return []string{text, text[:len(text)-len(unsigned)], whole, fraction, ""}
}

// parseDecimal reads "1,200", "$5.50", "-0.25", "1e-05" or "3%" as a fixed-point number.
// Digits beyond its precision are dropped, but a whole number must be whole.
func parseDecimal(text string, decimals int) (int64, error) {
	if strings.ContainsAny(text, "eE") { // as programs write very small and large numbers
		if n, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil {
			text = strconv.FormatFloat(n, 'f', -1, 64)
		}
	}
	m := decimalParts(strings.TrimSpace(text))
	if m == nil || m[2]+m[3] == "" {
		return 0, fmt.Errorf("%q is not a number", Clip(text, 40))
	}
	sign, whole, fraction, percent := m[1], strings.ReplaceAll(m[2], ",", ""), m[3], m[4] != ""
	switch {
	case len(whole) > mostDigits:
		return 0, Refuse("%s is too large", Clip(text, 40))
	case decimals == 0 && strings.Trim(fraction, "0") != "":
		return 0, fmt.Errorf("%q should be a whole number", text)
	case percent && decimals <= centsDecimals:
		return 0, fmt.Errorf("%q cannot be a percentage", text)
	case percent:
		decimals -= 2
	}
	fraction = (fraction + "000000")[:decimals]
	return strconv.ParseInt(sign+"0"+whole+fraction, 10, 64)
}

func parseFlag(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q should be true or false", Clip(text, 40))
}
