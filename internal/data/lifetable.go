package data

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// LifeTable is the Social Security Administration's period tables for one sex.
type LifeTable struct {
	Sex   string // "female" or "male"
	Years map[int]map[int]LifeRow
	rows  int
}

// A LifeRow is one age in one year.
type LifeRow struct{ Dying, YearsLeft float64 }

// Summary gives the date's year, or else the last.
func (l *LifeTable) Summary(date time.Time) Summary {
	years := slices.Sorted(maps.Keys(l.Years))
	year := years[len(years)-1]
	facts := []Fact{{Name: "sex", Text: l.Sex}, {Name: "from", Text: fmt.Sprint(years[0])}, {Name: "to", Text: fmt.Sprint(year)}}
	if !date.IsZero() {
		year = date.Year()
	}
	if ages := l.Years[year]; ages != nil {
		facts = append(facts, Fact{Name: "year", Text: fmt.Sprint(year)}, numberFact("q0", ages[0].Dying), numberFact("e0", ages[0].YearsLeft), numberFact("q65", ages[65].Dying))
	}
	return Summary{"life-table", l.rows, facts}
}

var (
	lifeColumns = []string{"year", "x", "q_x"}
	sexInTitle  = regexp.MustCompile(`(?i)\b(female|male)s\b`)
	sexInName   = regexp.MustCompile(`(?i)(?:^|[^a-z])([mf])(?:ale|emale)?s?(?:[^a-z]|$)`)

	lifeAge     = quantity{what: "an age", high: 130, whole: true}
	probability = quantity{what: "a probability", high: 1}
)

func readLifeTable(path string) (*LifeTable, error) {
	head, err := readStart(path, readBufferBytes)
	if err != nil {
		return nil, err
	}
	m := sexInTitle.FindStringSubmatch(string(head))
	if m == nil {
		m = sexInName.FindStringSubmatch(filepath.Base(path))
	}
	if m == nil {
		return nil, fmt.Errorf("%s: it does not say whose table it is; put a line above the header that reads Males or Females", path)
	}
	t, err := (&table{path: path, repeatsNames: true}).open(lifeColumns, "Year, x, q(x)") // l(x) and L(x) are two columns
	if err != nil {
		return nil, err
	}
	defer t.close()
	t.published = true
	l := &LifeTable{Sex: map[string]string{"f": "female", "m": "male"}[strings.ToLower(m[1][:1])], Years: map[int]map[int]LifeRow{}}
	for t.next() {
		dying, known := t.number(t.column("q_x"), probability)
		year, left := t.integer(t.column("year"), calendarYear), 0.0
		if !known || year == 0 || t.text(t.column("x")) == "" {
			t.failRow("a row of a life table needs its Year, x and q(x)")
		}
		if left, _ = t.number(t.column("e_x"), observed); l.Years[year] == nil {
			l.Years[year] = map[int]LifeRow{}
		}
		l.Years[year][t.integer(t.column("x"), lifeAge)] = LifeRow{dying, left}
		l.rows++
	}
	return l, holding(l.rows, "row below its header", path, t.err)
}
