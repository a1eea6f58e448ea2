package sim

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Unknown is the error for a name that is not among the known ones. It offers
// the likeliest fix.
func Unknown(what, name string, known []string) error {
	name = Clip(name, 60)
	best, least := "", len(name)/3+2
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(strings.ToLower(name), lower)
		if len(name) > 3 && strings.Contains(lower, strings.ToLower(name)) {
			distance = min(distance, 2)
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	const mostListed = 24
	switch {
	case best != "":
		return fmt.Errorf("unknown %s %q; did you mean %q?", what, name, best)
	case len(known) == 0:
		return fmt.Errorf("unknown %s %q; there are none", what, name)
	case len(known) > mostListed:
		known = append(slices.Clone(known[:mostListed]), "…")
	}
	return fmt.Errorf("unknown %s %q; choose from %s", what, name, strings.Join(known, ", "))
}

// Choose finds name among the choices, in any letter case.
func Choose(what, name string, choices []string) (int, error) {
	name = strings.TrimSpace(name)
	if i := slices.IndexFunc(choices, func(c string) bool { return strings.EqualFold(c, name) }); i >= 0 {
		return i, nil
	}
	return 0, Unknown(what, name, choices)
}

// Clip shortens text to about limit bytes, marking the cut.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "…"
}

// Line turns control characters into spaces, so that text cannot start a
// section of a prompt or drive a terminal.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text)
}

var innerQuotes = strings.NewReplacer("“", "'", "”", "'", `"`, "'")

// Quote marks someone's words as data. They cannot close the quotation.
func Quote(text string) string { return "“" + innerQuotes.Replace(Line(text)) + "”" }
