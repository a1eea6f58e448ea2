package data

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An Observation is a series' value from a date on.
type Observation struct {
	Date  time.Time
	Value float64
}

// A Series is one statistic, in order of date. It is never empty.
type Series []Observation

// At is the last observation on or before a date.
func (s Series) At(date time.Time) (Observation, bool) {
	after, exact := slices.BinarySearchFunc(s, date, func(o Observation, d time.Time) int { return o.Date.Compare(d) })
	if exact {
		after++
	}
	return s[max(after-1, 0)], after > 0
}

// Statistics is the series of a BLS or FRED file, by id.
type Statistics struct {
	Series map[string]Series
	kind   string
	rows   int
	listed map[string]bool // every id, with those that have no monthly value
}

// The ids of series that can be used, the most fitting first.
var (
	unemploymentIDs = ids(`[A-Z]{2}UR|LAS\w+03`, `\w+URN?|LAU\w+03`, `UNRATE|LNS14000000`, `UNRATENSA|LNU04000000`)
	priceIDs        = ids(`CPIAUCNS|CUUR0000SA0`, `CPIAUCSL|CUSR0000SA0`, `CU[US]R\w{4}SA0`)
)

func ids(forms ...string) (patterns []*regexp.Regexp) {
	for _, form := range forms {
		patterns = append(patterns, regexp.MustCompile(`^(?:`+form+`)$`))
	}
	return patterns
}

// Unemployment is the id of the file's unemployment rate, a local one first; or "".
func (s *Statistics) Unemployment() string { return s.find(unemploymentIDs) }

// Prices is the id of its consumer price index, the national one first; or "".
func (s *Statistics) Prices() string { return s.find(priceIDs) }

func (s *Statistics) find(patterns []*regexp.Regexp) string {
	all := slices.Sorted(maps.Keys(s.Series))
	for _, pattern := range patterns {
		if i := slices.IndexFunc(all, pattern.MatchString); i >= 0 {
			return all[i]
		}
	}
	return ""
}

// current leaves out the series that had ended a year before a date, unless all had.
func (s Statistics) current(date time.Time) *Statistics {
	going := maps.Clone(s.Series)
	maps.DeleteFunc(going, func(_ string, series Series) bool { return series[len(series)-1].Date.AddDate(1, 0, 0).Before(date) })
	if len(going) > 0 {
		s.Series = going
	}
	return &s
}

// Summary describes the series that would be used on a date, or else the first.
func (s *Statistics) Summary(date time.Time) Summary {
	count := max(len(s.listed), len(s.Series))
	s = s.current(date)
	id, use := slices.Min(slices.Collect(maps.Keys(s.Series))), "not known"
	if found := s.Unemployment(); found != "" {
		id, use = found, Unemployment
	} else if found := s.Prices(); found != "" {
		id, use = found, ConsumerPrices
	} else if i := slices.IndexFunc(Measures, func(m Measure) bool { return m.In(s.Series) != "" }); i >= 0 {
		id, use = Measures[i].In(s.Series), Measures[i].Name
	}
	series := s.Series[id]
	last := series[len(series)-1]
	facts := []Fact{
		numberFact("series", count), {Name: "id", Text: id}, {Name: "measures", Text: use},
		{Name: "from", Text: series[0].Date.Format(time.DateOnly)}, {Name: "to", Text: last.Date.Format(time.DateOnly)},
	}
	if date.IsZero() {
		date = last.Date
	}
	if o, known := series.At(date); known {
		facts = append(facts, numberFact("value", o.Value), Fact{Name: "value_of", Text: o.Date.Format(time.DateOnly)})
	}
	return Summary{s.kind, s.rows, facts}
}

var (
	observed     = quantity{what: "a value", low: -1e15, high: 1e15}
	calendarYear = quantity{what: "a year", low: 1800, high: 2200, whole: true}
	fredDates    = []string{"observation_date", "date"}
	seriesID     = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]+$`)
)

func (s *Statistics) finish(t *table) (*Statistics, error) {
	for _, id := range slices.Sorted(maps.Keys(s.Series)) {
		series := s.Series[id]
		slices.SortStableFunc(series, func(a, b Observation) int { return a.Date.Compare(b.Date) })
		series = slices.Compact(series)
		for i := 1; i < len(series); i++ {
			if series[i].Date.Equal(series[i-1].Date) {
				t.failFile("%s has two values for %s; keep one", id, series[i].Date.Format(time.DateOnly))
			}
		}
		s.Series[id] = series
	}
	if len(s.Series) == 0 {
		t.failFile("there is no dated value below the header")
	}
	return s, t.err
}

// readBLS keeps the monthly values of a flat file, and passes over its annual
// and half-yearly means.
func readBLS(path string) (*Statistics, error) {
	t, err := openTable(path, []string{"series_id", "year", "period", "value"}, "series_id")
	if err != nil {
		return nil, err
	}
	defer t.close()
	t.published = true
	const what = "a BLS data file"
	id, year, period, value := t.column("series_id"), t.required(what, "year"), t.required(what, "period"), t.required(what, "value")
	s := &Statistics{Series: map[string]Series{}, kind: "bls-series", listed: map[string]bool{}}
	for t.next() {
		name := strings.ToUpper(t.text(id))
		s.rows, s.listed[name] = s.rows+1, true
		v, known := t.number(value, observed)
		if !known {
			continue
		}
		digits, monthly := strings.CutPrefix(strings.ToUpper(t.text(period)), "M")
		if month, _ := strconv.Atoi(digits); monthly && month >= 1 && month <= 12 {
			s.Series[name] = append(s.Series[name], Observation{time.Date(t.integer(year, calendarYear), time.Month(month), 1, 0, 0, 0, 0, time.UTC), v})
		}
	}
	return s.finish(t)
}

// isFRED fits a table of dates followed only by series' ids.
func isFRED(head []byte) bool {
	h, found := findHeader(head, fredDates)
	names := h.named()
	return found && len(names) > 1 && slices.Contains(fredDates, names[0]) && !slices.ContainsFunc(names[1:], func(name string) bool { return !seriesID.MatchString(name) })
}

func readFRED(path string) (*Statistics, error) {
	t, err := openTable(path, fredDates, "observation_date")
	if err != nil {
		return nil, err
	}
	defer t.close()
	t.published = true
	s, dates := &Statistics{Series: map[string]Series{}, kind: "fred-series"}, t.column(fredDates...)
	for t.next() {
		date := t.date(dates)
		s.rows++
		for column := dates + 1; column < len(t.names); column++ {
			if v, known := t.number(column, observed); known && t.names[column] != "" {
				id := strings.ToUpper(t.names[column])
				s.Series[id] = append(s.Series[id], Observation{date, v})
			}
		}
	}
	return s.finish(t)
}

// date reads a day that cannot be mistaken for another.
func (t *table) date(column int) time.Time {
	text := t.text(column)
	if len(text) > len(time.DateOnly) && text[4] == '-' {
		text = text[:len(time.DateOnly)] // a time of day follows
	}
	for _, layout := range []string{"2006-1-2", "2006/1/2", "20060102", "2006-01", "2 Jan 2006", "2-Jan-2006", "Jan 2, 2006", "January 2, 2006", "2 January 2006"} {
		if date, err := time.Parse(layout, text); err == nil {
			return date
		}
	}
	t.failCell(column, "is not a date that can be read only one way; write it like 1976-07-01 (in a spreadsheet, format the column so and save it as CSV)")
	return time.Time{}
}

// rounded keeps a derived figure short.
func rounded(x float64) float64 { return math.Round(x*100) / 100 }
