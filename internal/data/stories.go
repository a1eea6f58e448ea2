package data

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Kinds of Stories.
const (
	KindEvents    = "events"
	KindHeadlines = "headlines"
	KindCharts    = "charts"
)

// A Story is an event, a headline or a song's place in a chart.
type Story struct {
	Day   Day
	Rank  int // on its day, from 1; a headline's is its page
	Text  string
	Sport bool
}

// Stories are in order of day and rank.
type Stories struct {
	Kind, Credit string
	All          []Story
	records      int
}

// Summary gives the date's first story, or the latest before it.
func (s *Stories) Summary(date time.Time) Summary {
	facts := []Fact{{Name: "from", Text: s.All[0].Day.String()}, {Name: "to", Text: s.All[len(s.All)-1].Day.String()}}
	if date.IsZero() {
		return Summary{s.Kind, s.records, facts}
	}
	from := func(day Day) int {
		i, _ := slices.BinarySearchFunc(s.All, day, func(s Story, d Day) int { return cmp.Compare(s.Day, d) })
		return i
	}
	if end := from(DayOf(date) + 1); end > 0 {
		first := s.All[from(s.All[end-1].Day)]
		facts = append(facts, Fact{Name: "first", Text: first.Text}, Fact{Name: "first_of", Text: first.Day.String()})
	}
	newYear := time.Date(date.Year(), 1, 1, 0, 0, 0, 0, time.UTC)
	if s.Kind != KindCharts {
		facts = append(facts, numberFact("in_year", from(DayOf(newYear.AddDate(1, 0, 0)))-from(DayOf(newYear))))
	}
	return Summary{s.Kind, s.records, facts}
}

// Find gives the earliest story that holds the text.
func (s *Stories) Find(text string, _ time.Time) []Fact {
	if i := bestMatch(s.All, text, func(s Story) string { return s.Text }); i >= 0 {
		return []Fact{{Name: "found", Text: s.All[i].Text}, {Name: "found_of", Text: s.All[i].Day.String()}}
	}
	return nil
}

func (s *Stories) finish(path string) (*Stories, error) {
	slices.SortStableFunc(s.All, func(a, b Story) int { return cmp.Or(cmp.Compare(a.Day, b.Day), a.Rank-b.Rank) })
	return s, holding(len(s.All), "dated "+strings.TrimSuffix(s.Kind, "s"), path, nil)
}

// jsonWith fits JSON that has all of the keys near its start.
func jsonWith(keys ...string) func([]byte) bool {
	forms := []*regexp.Regexp{regexp.MustCompile(`^\s*[\[{]`)}
	for _, key := range keys {
		forms = append(forms, regexp.MustCompile(`"`+key+`"\s*:`))
	}
	return func(head []byte) bool {
		return !isGeoJSON(head) && !slices.ContainsFunc(forms, func(form *regexp.Regexp) bool { return !form.Match(head) })
	}
}

// several is a list in JSON, or one thing alone.
type several[T any] []T

func (s *several[T]) UnmarshalJSON(text []byte) error {
	if text[0] == '[' {
		return json.Unmarshal(text, (*[]T)(s))
	}
	*s = make([]T, 1)
	return json.Unmarshal(text, &(*s)[0])
}

// readEvents reads Wikipedia's day pages, in the JSON of "On this day".
func readEvents(path string) (*Stories, error) {
	var days several[struct {
		Date   string
		Events []struct {
			Year        scalar
			Description string
		}
	}]
	if err := readJSON(path, &days); err != nil {
		return nil, err
	}
	s := &Stories{Kind: KindEvents, Credit: "Wikipedia contributors, CC BY-SA"}
	for _, day := range days {
		if _, err := time.Parse("January 2 2006", phrase(day.Date)+" 2000"); err != nil {
			return nil, fmt.Errorf("%s: %s is not a day like \"July 4\"", path, quote(day.Date))
		}
		for i, e := range day.Events {
			s.records++
			if date, err := time.Parse("January 2 2006", phrase(day.Date+" "+string(e.Year))); err == nil { // "44 BC" is of no use
				s.All = append(s.All, Story{Day: DayOf(date), Rank: i + 1, Text: phrase(e.Description)})
			}
		}
	}
	return s.finish(path)
}

// readCharts reads weekly charts of songs.
func readCharts(path string) (*Stories, error) {
	var charts several[struct {
		Date string
		Data []struct {
			Song, Artist scalar
			Place        scalar `json:"this_week"`
		}
	}]
	if err := readJSON(path, &charts); err != nil {
		return nil, err
	}
	s := &Stories{Kind: KindCharts, Credit: "Billboard Hot 100", records: len(charts)}
	for _, chart := range charts {
		date, err := time.Parse(time.DateOnly, trim(chart.Date))
		if err != nil {
			return nil, fmt.Errorf("%s: %s is not a chart's date; write it like 1976-07-10", path, quote(chart.Date))
		}
		for _, entry := range chart.Data {
			place, err := strconv.Atoi(string(entry.Place))
			if err != nil || place < 1 {
				return nil, fmt.Errorf("%s: %s has no place in the chart of %s", path, quote(string(entry.Song)), chart.Date)
			}
			s.All = append(s.All, Story{Day: DayOf(date), Rank: place, Text: phrase(string(entry.Song + ", by " + entry.Artist))})
		}
	}
	return s.finish(path)
}

// readHeadlines reads a month of the New York Times Archive API.
func readHeadlines(path string) (*Stories, error) {
	const insidePage = 99
	var reply struct {
		Response struct {
			Docs []struct {
				Headline several[struct{ Main string }] // an empty one comes as a list
				Date     string                         `json:"pub_date"`
				Page     scalar                         `json:"print_page"`
				Desk     scalar                         `json:"news_desk"`
				Section  scalar                         `json:"section_name"`
			}
		}
	}
	if err := readJSON(path, &reply); err != nil {
		return nil, err
	}
	s := &Stories{Kind: KindHeadlines, Credit: "The New York Times", records: len(reply.Response.Docs)}
	for _, doc := range reply.Response.Docs {
		date, err := time.Parse(time.DateOnly, doc.Date[:min(len(doc.Date), len(time.DateOnly))])
		if err != nil || len(doc.Headline) == 0 || trim(doc.Headline[0].Main) == "" {
			continue
		}
		page, _ := strconv.Atoi(string(doc.Page))
		s.All = append(s.All, Story{DayOf(date), cmp.Or(max(page, 0), insidePage), phrase(doc.Headline[0].Main), strings.Contains(string(doc.Desk+doc.Section), "Sports")})
	}
	return s.finish(path)
}
