package data

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	plainAge       = quantity{what: "an age in years", low: 1, high: 125, whole: true}
	weeklyHours    = quantity{what: "hours a week", high: 168}
	monthlyDollars = quantity{what: "dollars a month", high: 1e9, money: true}

	employments = []string{Employed, Unemployed, Student, Retired, Inactive}
)

// A field reads one cell of a plain file into a person.
type field func(t *table, column int, p *Person)

// fields are the columns that mark a header row. Any other is read by readExtra.
var fields = map[string]field{
	"name":       func(t *table, c int, p *Person) { p.Name = phrase(t.text(c)) },
	"profession": func(t *table, c int, p *Person) { p.Profession = phrase(t.text(c)) },
	"zone":       func(t *table, c int, p *Person) { p.Zone = phrase(t.text(c)) },
	"schooling":  func(t *table, c int, p *Person) { p.Schooling = phrase(t.text(c)) },
	"role":       func(t *table, c int, p *Person) { p.Role = keyword(t.text(c)) },
	"sector":     func(t *table, c int, p *Person) { p.Sector = keyword(t.text(c)) },
	"age":        func(t *table, c int, p *Person) { p.Age = t.integer(c, plainAge) },
	"hours":      func(t *table, c int, p *Person) { p.Hours = t.integer(c, weeklyHours) },
	"income":     func(t *table, c int, p *Person) { p.Income = cents(t, c) },
	"earnings":   func(t *table, c int, p *Person) { p.Earnings = cents(t, c) },
	"sex":        readSex,
	"employment": readEmployment,
	"id":         readExtra,
	"mood":       readExtra,
	"alive":      readExtra,
}

func plainColumns() []string { return slices.Collect(maps.Keys(fields)) }

// readPeople reads a plain table, one person a row.
func readPeople(t *table) (*Population, error) {
	readers := make([]field, len(t.names))
	for i, name := range t.names {
		switch read, known := fields[name]; {
		case known:
			readers[i] = read
		case name == "":
			readers[i] = readUnnamed
		default:
			readers[i] = readExtra
		}
	}
	var people []Person
	for t.next() {
		refuseFooter(t)
		people = append(people, Person{Line: t.line, Weight: 1})
		for column, read := range readers {
			if t.text(column) != "" {
				read(t, column, &people[len(people)-1])
			}
		}
	}
	if len(people) == 0 {
		t.failFile("there is nobody below the header; add one person a row")
	}
	if t.err != nil {
		return nil, t.err
	}
	return &Population{Kind: KindPeople, People: people, Columns: t.named()}, nil
}

// refuseFooter keeps a spreadsheet's totals and notes from becoming citizens.
func refuseFooter(t *table) {
	first := slices.IndexFunc(t.row, hasText)
	s := t.text(first)
	if word := strings.TrimSuffix(strings.ToLower(s), ":"); isTotal(s) || word == "sum" || word == "average" {
		t.failCell(first, "looks like a row of totals, not a person; delete the row")
	}
	alone := !slices.ContainsFunc(t.row[first+1:], hasText)
	if alone && (strings.HasPrefix(s, "#") || strings.HasPrefix(s, "*") || strings.Contains(s, ":")) {
		t.failCell(first, "looks like a note, not a person; delete the row")
	}
}

// phrase gives text that looks the same the same bytes.
func phrase(s string) string { return norm.NFC.String(strings.Join(strings.Fields(s), " ")) }

func keyword(s string) string { return strings.ToLower(phrase(norm.NFKC.String(s))) }

func cents(t *table, column int) *int64 {
	dollars, _ := t.number(column, monthlyDollars)
	return new(int64(math.Round(dollars * 100)))
}

// Sex spells "F" and "Woman" as "female", and so on. Any other word is put in lower case.
func Sex(written string) string {
	switch word := keyword(written); word {
	case "f", "woman":
		return "female"
	case "m", "man":
		return "male"
	default:
		return word
	}
}

func readSex(t *table, column int, p *Person) {
	if p.Sex = Sex(t.text(column)); slices.Contains([]string{"0", "1", "2"}, p.Sex) {
		t.failCell(column, "is a code, and surveys differ on its meaning; write female, male or another word")
	}
}

func readEmployment(t *table, column int, p *Person) {
	if p.Employment = keyword(t.text(column)); p.Employment == "training" { // as an export has it; the course is not kept
		p.Employment = Student
	} else if !slices.Contains(employments, p.Employment) {
		t.failCell(column, "is not a kind of employment; write one of %s", strings.Join(employments, ", "))
	}
}

func readExtra(t *table, column int, p *Person) {
	if p.Extra == nil {
		p.Extra = map[string]string{}
	}
	p.Extra[t.names[column]] = cmp.Or(t.decimal(column, false), t.text(column))
}

// readUnnamed lets through only the row numbers that R and pandas put first.
func readUnnamed(t *table, column int, _ *Person) {
	if column > 0 || !isDigits(t.text(column)) {
		t.failCell(column, "is in a column with no name; name the column or delete it")
	}
}
