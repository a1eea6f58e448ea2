package data

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	// typography reduces minus signs to "-", and marks that can only group digits to " ".
	typography = strings.NewReplacer("\u2212", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "'", " ", "’", " ")

	// accountantsMinus matches "(500)" and "500-".
	accountantsMinus = regexp.MustCompile(`^(?:\((.+)\)|(.+)-)$`)

	// figure finds the sign, digits and exponent inside "-$1,200.50" or "1 200,50 USD".
	figure = regexp.MustCompile(`^([-+]?)(?:(?:US\$|\$|USD) *)?(-?)([.,]?\d(?:[\d., ]*\d)?)([eE][-+]?\d+)?(?: *(?:\$|USD))?$`)

	pointStyle = numberStyle{regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+)(\.\d+)?$`), strings.NewReplacer(",", "", " ", "")}
	commaStyle = numberStyle{regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:[. ]\d{3})+)(,\d+)?$`), strings.NewReplacer(".", "", " ", "", ",", ".")}
)

// A numberStyle is one convention for the decimal mark and the grouping of digits.
type numberStyle struct {
	pattern *regexp.Regexp
	plain   *strings.Replacer
}

// readings returns s in the form that strconv reads, once as if its writer used
// a decimal point and once a decimal comma. A reading that does not fit is "".
func readings(s string) (point, comma string) {
	if isDigits(s) { // most cells, and far cheaper
		return s, s
	}
	if !strings.ContainsAny(s, "0123456789") {
		return "", ""
	}
	// As programs write fractions. Those such as 2.200 could be grouped, so are read below.
	unsigned := strings.TrimPrefix(s, "-")
	if whole, fraction, _ := strings.Cut(unsigned, "."); whole != "" && fraction != "" && isDigits(whole+fraction) && (len(fraction) != 3 || whole == "0") {
		return s[:len(s)-len(unsigned)] + shortest(unsigned), ""
	}
	m := figure.FindStringSubmatch(accountantsMinus.ReplaceAllString(typography.Replace(s), "-$1$2"))
	if m == nil || m[1] != "" && m[2] != "" {
		return "", ""
	}
	sign, digits, exponent := strings.TrimPrefix(m[1], "+")+m[2], m[3], m[4]
	read := func(style numberStyle) string {
		if !style.pattern.MatchString(digits) {
			return ""
		}
		plain := style.plain.Replace(digits)
		if exponent != "" && len(plain) < len(digits) { // scientific notation is never grouped
			return ""
		}
		return sign + shortest(plain) + exponent
	}
	return read(pointStyle), read(commaStyle)
}

// decimal returns a cell's number with a decimal point and no grouping, or ""
// if it holds none. Only figures such as 2,200 and 2.200 can be read two ways.
// A leading dollar sign, commas between cells or an American publisher implies a decimal point, but
// in money, which seldom has three decimals, that is no reason to trust 2.200.
func (t *table) decimal(column int, money bool) string {
	s := t.text(column)
	point, comma := readings(s)
	switch {
	case point == "":
		return comma
	case comma == "" || comma == point:
		return point
	}
	pointImplied := t.separator == ',' || t.published && t.separator != ';' || strings.Contains(s[:strings.IndexAny(s, ".,")], "$")
	if !pointImplied || money && strings.Contains(s, ".") {
		t.failCell(column, "could mean %s or %s; write it with no thousands separator, or with more or fewer than three decimals", point, comma)
	}
	return point
}

// writtenCount matches a whole number as a spreadsheet may leave it.
const writtenCount = `\d+(?:[,. \x{a0}]\d{3})*(?:\.0+)?`

// parseCount reads a number that can only be whole, so that 2,200 and 2.200 are alike.
func parseCount(s string) (int, bool) {
	point, comma := readings(s)
	n, err := strconv.Atoi(point)
	if grouped, fault := strconv.Atoi(comma); fault == nil && (err != nil || grouped > n) { // 2.000 is not 2
		n, err = grouped, nil
	}
	return n, err == nil && n >= 0 && n <= math.MaxInt32
}

// shortest writes 12.0 as 12 and .50 as 0.5, so that equal numbers are equal text.
func shortest(decimal string) string {
	whole, fraction, _ := strings.Cut(decimal, ".")
	return strings.TrimSuffix(cmp.Or(whole, "0")+"."+strings.TrimRight(fraction, "0"), ".")
}

// A quantity is what a numeric column may hold.
type quantity struct {
	what      string // completes "… is not"
	low, high float64
	whole     bool
	money     bool
}

// number returns a cell's value, and whether it has a valid one.
func (t *table) number(column int, q quantity) (float64, bool) {
	if t.text(column) == "" {
		return 0, false
	}
	v, err := strconv.ParseFloat(t.decimal(column, q.money), 64)
	if err != nil || v < q.low || v > q.high || q.whole && v != math.Trunc(v) {
		kind := "number"
		if q.whole {
			kind = "whole number"
		}
		t.failCell(column, "is not %s; write a %s from %.0f to %.0f, or leave the cell empty", q.what, kind, q.low, q.high)
		return 0, false
	}
	return v, true
}

// integer returns a cell's value to the nearest whole number, or 0 if it is empty.
func (t *table) integer(column int, q quantity) int {
	v, _ := t.number(column, q)
	return int(math.Round(v))
}

func isDigits(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}
