package data

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Film is known by its year alone: no file gives the day it opened. Summaries
// are not kept, since they are written with hindsight.
type Film struct {
	ID, Title    string
	Year         int
	Genres, Cast []string
}

// Films is a list of feature films.
type Films struct {
	All    []Film
	Credit string
}

// Summary counts the films, and those of the date's year.
func (f *Films) Summary(date time.Time) Summary {
	s := Summary{Kind: "films", Records: len(f.All)}
	if !date.IsZero() {
		s.Facts = []Fact{numberFact("in_year", len(slices.DeleteFunc(slices.Clone(f.All), func(film Film) bool { return film.Year != date.Year() })))}
	}
	return s
}

// Find takes a title.
func (f *Films) Find(text string, _ time.Time) []Fact {
	i := bestMatch(f.All, text, func(f Film) string { return f.Title })
	if i < 0 {
		return nil
	}
	return []Fact{{Name: "title", Text: f.All[i].Title}, {Name: "year", Text: strconv.Itoa(f.All[i].Year)}, {Name: "genres", Text: strings.Join(f.All[i].Genres, ", ")}}
}

func readFilmList(path string) (*Films, error) {
	var list several[struct {
		Title, Year  scalar
		Genres, Cast []string
	}]
	if err := readJSON(path, &list); err != nil {
		return nil, err
	}
	f := &Films{Credit: "Wikipedia contributors, CC BY-SA"}
	for _, film := range list {
		year, err := strconv.Atoi(string(film.Year))
		if err != nil {
			return nil, fmt.Errorf("%s: the film %s has no year", path, quote(string(film.Title)))
		}
		f.All = append(f.All, Film{Title: phrase(string(film.Title)), Year: year, Genres: film.Genres, Cast: film.Cast})
	}
	return f, holding(len(f.All), "film", path, nil)
}

// eachIMDbRow gives the named cells of one of IMDb's files. They are too long for
// a table, and their quotation marks are only text.
func eachIMDbRow(path string, names []string, each func(cells []string) error) error {
	var columns []int
	picked := make([]string, len(names))
	return eachLine(path, func(line string) error {
		cells := strings.Split(line, "\t")
		if columns == nil {
			for _, name := range names {
				columns = append(columns, slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(trim(cell), name) }))
			}
			if slices.Contains(columns, absent) {
				return fmt.Errorf("expected the columns %s, with tabs between them, as IMDb gives the file", strings.Join(names, ", "))
			}
			return nil
		}
		for i, column := range columns {
			if column >= len(cells) {
				return errors.New("the row is cut short")
			}
			picked[i] = strings.TrimPrefix(trim(cells[column]), `\N`)
		}
		return each(picked)
	})
}

// readIMDbTitles keeps the feature films of title.basics.tsv.
func readIMDbTitles(path string) (*Films, error) {
	f := &Films{Credit: "Information courtesy of IMDb"}
	err := eachIMDbRow(path, []string{"tconst", "titleType", "primaryTitle", "isAdult", "startYear", "genres"}, func(cells []string) error {
		if year, err := strconv.Atoi(cells[4]); err == nil && cells[1] == "movie" && cells[3] == "0" {
			f.All = append(f.All, Film{ID: cells[0], Title: phrase(cells[2]), Year: year, Genres: strings.FieldsFunc(cells[5], func(r rune) bool { return r == ',' })})
		}
		return nil
	})
	return f, holding(len(f.All), "feature film", path, err)
}

// Votes says how many have rated each of IMDb's titles, which tells the well known from the obscure.
type Votes struct{ ByID map[string]int }

// Summary counts the titles.
func (v *Votes) Summary(time.Time) Summary {
	return Summary{Kind: "film-ratings", Records: len(v.ByID)}
}

func readIMDbRatings(path string) (*Votes, error) {
	v := &Votes{ByID: map[string]int{}}
	err := eachIMDbRow(path, []string{"tconst", "numVotes"}, func(cells []string) (err error) {
		if v.ByID[cells[0]], err = strconv.Atoi(cells[1]); err != nil {
			return fmt.Errorf("%s is not a number of votes", quote(cells[1]))
		}
		return nil
	})
	return v, holding(len(v.ByID), "rating", path, err)
}
