// Package data reads files of public or users' own data into plain values.
//
// A file as people really save it gives the same result as a clean one. Where
// it could mean two things, the error names the file, line, column and value,
// and the likely fix. Nothing here knows about the simulation.
package data

import (
	"strconv"
	"strings"
	"time"
)

// The kinds of population file.
const (
	KindPUMS   = "pums"   // an American Community Survey person file
	KindPeople = "people" // a plain table, one person a row
)

// The values of Person.Employment.
const (
	Employed   = "employed"
	Unemployed = "unemployed"
	Student    = "student"
	Retired    = "retired"
	Inactive   = "inactive"
)

// A Person is one row of a population file. A zero or nil field means that
// the file does not say.
type Person struct {
	Line   int   // where the row starts
	Weight int64 // how many people the row stands for; 1 in a plain file

	Name       string
	Role       string
	Sex        string // "female", "male", or the file's own word in lower case
	Profession string // in PUMS, the last job of someone out of work
	Sector     string
	Zone       string
	Schooling  string
	Employment string

	Age      int
	Income   *int64 // cents a month, from all sources
	Earnings *int64 // cents a month, from work
	Hours    int    // usual hours of work a week

	// Only from PUMS.
	Home                    string // the household's serial number
	Commute, Tenure         string // the tenure comes from a housing record
	State, PUMA, Occupation int32

	// Extra holds a plain file's other non-empty cells by column name. Numbers
	// have a decimal point and no grouping or dollar sign.
	Extra map[string]string
}

// A Population is the people of one file, in its order. There is at least one.
type Population struct {
	Kind    string
	People  []Person
	Columns []string // a plain file's column names, in lower snake case

	// Only from PUMS.
	Children map[string]int // those under 18, by Person.Home
	Year     int            // of the survey; 0 if neither the file nor its name says
	leftOut  int
}

// Summary counts the rows, and describes the adults of a census file.
func (p *Population) Summary(time.Time) Summary {
	s := Summary{Kind: p.Kind, Records: len(p.People) + p.leftOut}
	if p.Kind != KindPUMS {
		s.Facts = []Fact{{Name: "columns", Text: strings.Join(p.Columns, ", ")}}
		return s
	}
	var weight, years, women int64
	states := map[int32]bool{}
	for i := range p.People {
		person := &p.People[i]
		if weight, years = weight+person.Weight, years+person.Weight*int64(person.Age); person.Sex == "female" {
			women += person.Weight
		}
		states[person.State] = true
	}
	delete(states, 0)
	s.Facts = []Fact{
		numberFact("adults", len(p.People)), numberFact("weighted_adults", weight), numberFact("states", len(states)),
		numberFact("adults_mean_age", rounded(float64(years)/float64(weight))), numberFact("percent_women", rounded(100*float64(women)/float64(weight))),
	}
	if p.Year > 0 {
		s.Facts = append(s.Facts, Fact{Name: "year", Text: strconv.Itoa(p.Year)})
	}
	return s
}

// ReadPopulation reads a PUMS person file or a plain table of people, either
// of which may be gzipped. Of a PUMS file it keeps the adults.
func ReadPopulation(path string) (*Population, error) {
	t, err := openTable(path, append(plainColumns(), pumsMarks...),
		"name, age, sex, profession, income or zone (AGEP and PWGTP in a census file)")
	if err != nil {
		return nil, err
	}
	defer t.close()
	for _, mark := range pumsMarks {
		if t.column(mark) != absent {
			return readPUMS(t)
		}
	}
	return readPeople(t)
}
