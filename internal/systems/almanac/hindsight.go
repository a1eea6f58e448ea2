package almanac

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/denizen-sim/denizen/internal/anachronism"
)

var (
	// heading is a label that history gave: "The Troubles: ".
	heading = regexp.MustCompile(`^(?:[^:.]{3,45}: )+`)
	aside   = regexp.MustCompile(` ?\([^)]*\)`)
	// sentenceEnd passes over initials and the likes of "Dr.".
	sentenceEnd = regexp.MustCompile(`(?:\b[a-z]{2,}|\b[A-Z][a-z]{3,}|[A-Z]{2}|\d|")(\. |; | - )`)
	// sequel begins a clause about what came of it, or how it now ranks.
	sequel = regexp.MustCompile(`(?:,| and) (?:which|thus|becoming|marking|making|leading|heralding|launching|sparking|start(?:s|ing)?|beginning|triggering|resulting|paving|setting|ushering|ending|ends|one of|the \w+est|the worst|the most)\b| (?:resulting in|in the first of|on their way to|making it)\b`)
	// knowing is a word of someone who knows what came after, or a name given since.
	knowing = regexp.MustCompile(`(?i)\b(?:later|would|will|eventual\w*|ultimately|subsequent\w*|now|then|today|current\w*|future|never|ever|still|remains?|since|until|after(?:wards?)|famous|infamous|legendary|historic|history|to date|known as|last|final|next day|following (?:day|week|month|year)|leads? to|\w+[- ]year|\w+[- ]day|\d+th century|civil war|massacre|incident|disaster|crisis|siege|uprising|\w{3,}est|worst|founded|formed|created|prototype|first flight|maiden flight|serial|secret\w*|kills? one|connections to|micrograph|\d+,\d{3}|\d{3,}-\d+|days of|turns into|\w+-hour|incorporated|fall of|judgment of|discover\w*|effectively|first of|first running)\b|\ba\.k\.a`)
	aYear   = regexp.MustCompile(`\b(?:1[5-9]|20)\d\d\b`)
)

// asNews cuts an encyclopedia's line down to what a paper could have printed the
// next morning. It errs towards printing nothing.
func asNews(text string, year int) (string, bool) {
	if strings.Contains(text, "a.k.a") {
		return "", false // a name that the public learnt afterwards
	}
	text = aside.ReplaceAllString(heading.ReplaceAllString(text, ""), "")
	if m := sentenceEnd.FindStringSubmatchIndex(text); m != nil {
		text = text[:m[2]]
	}
	if m := sequel.FindStringIndex(text); m != nil {
		text = text[:m[0]]
	}
	for _, digits := range aYear.FindAllString(text, -1) {
		if named, _ := strconv.Atoi(digits); named >= year { // nobody names their own year's storm after it
			return "", false
		}
	}
	if _, early := anachronism.Find(text, year); early || knowing.MatchString(text) || strings.Count(text, " ") < 3 {
		return "", false
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimRight(text[size:], " ,.") + ".", true
}
