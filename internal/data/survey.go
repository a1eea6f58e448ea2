package data

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

const maxSurveyCells = 20_000_000

// A Survey is real people's answers, with codes turned into words.
type Survey struct {
	Columns     []Variable
	Respondents int // at least one
	// Study is what to ask of a survey that is recognised; else it is zero.
	Study Study
}

// A Variable is one column of a survey.
type Variable struct {
	Name   string   // in lower snake case
	Title  string   // as a persona tells it
	Values []string // by respondent; "" where there is no answer
	Order  []string // of its values, where a codebook gives one
}

// A Study is a question to withhold, and the columns that describe who answered it.
type Study struct {
	Name, Setting    string
	Target, Question string
	Attributes, By   []string
	Weight           string
}

// SurveyFiles name a survey and what explains it.
type SurveyFiles struct {
	File   string // a delimited table or, with a Layout, fixed-width records; either may be gzipped
	Layout string // a Stata dictionary; by default, the .dct beside a .dat
	Labels string // a table of variable, code and label
}

// layoutBeside is the .dct that lies beside a .dat file, or empty.
func layoutBeside(path string) string {
	stem, fixed := strings.CutSuffix(strings.TrimSuffix(path, ".gz"), ".dat")
	if !fixed {
		return ""
	} else if _, err := os.Stat(stem + ".dct"); err != nil {
		return ""
	}
	return stem + ".dct"
}

// Summary counts the respondents.
func (s *Survey) Summary(time.Time) Summary {
	return Summary{"survey", s.Respondents, []Fact{{Name: "columns", Text: strings.Join(s.Names(), ", ")}}}
}

// Column finds a variable by its name as written anywhere, or is nil.
func (s *Survey) Column(name string) *Variable {
	if i := slices.IndexFunc(s.Columns, func(v Variable) bool { return v.Name == snakeCase(name) }); i >= 0 {
		return &s.Columns[i]
	}
	return nil
}

// Names lists the columns.
func (s *Survey) Names() (names []string) {
	for _, column := range s.Columns {
		names = append(names, column.Name)
	}
	return names
}

// ReadSurvey reads one respondent a row. Expected are columns that it should
// have, which tell its header from any titles above.
func ReadSurvey(files SurveyFiles, expected ...string) (s *Survey, err error) {
	if layout := cmp.Or(files.Layout, layoutBeside(files.File)); layout != "" {
		s, err = readFixedWidth(files.File, layout)
	} else {
		s, err = readDelimitedSurvey(files.File, expected)
	}
	if err != nil {
		return nil, err
	} else if s.Respondents == 0 {
		return nil, fmt.Errorf("%s: there are no respondents in it; add one a row", files.File)
	}
	if files.Labels != "" {
		if err := s.label(files.Labels); err != nil {
			return nil, err
		}
	}
	s.recognise()
	for _, column := range s.Columns {
		column.tidy()
	}
	return s, nil
}

func readDelimitedSurvey(path string, expected []string) (*Survey, error) {
	const examples = "age, sex, education and vote (a fixed-width file needs its .dct layout)"
	known := []string{"age", "partyid", "vote"}
	for _, name := range expected {
		known = append(known, snakeCase(name))
	}
	t, err := openTable(path, slices.DeleteFunc(known, func(name string) bool { return name == "" }), examples)
	if err != nil {
		if t, err = openTable(path, nil, examples); err != nil {
			return nil, err
		}
	}
	defer t.close()
	s, places, seen := &Survey{}, []int(nil), map[string]string{}
	for i, name := range t.names {
		if name != "" {
			s.Columns, places = append(s.Columns, Variable{Name: name, Title: strings.ReplaceAll(phrase(strings.Trim(trim(t.cells[i]), "'")), "_", " ")}), append(places, i)
		}
	}
	for t.next() {
		refuseFooter(t)
		if s.Respondents++; s.Respondents*len(places) > maxSurveyCells {
			t.failRow("the file has more than %d cells; keep only the columns and rows that you need", maxSurveyCells)
		}
		for i, place := range places {
			text := t.text(place)
			value, met := seen[text]
			if !met {
				value = strings.Clone(cmp.Or(t.decimal(place, false), phrase(text)))
				seen[strings.Clone(text)] = value
			}
			s.Columns[i].Values = append(s.Columns[i].Values, value)
		}
	}
	return s, t.err
}

// label turns codes into the words of a user's codebook.
func (s *Survey) label(path string) error {
	const names = "variable, code and label"
	t, err := openTable(path, []string{"variable", "code", "label"}, names)
	if err != nil {
		return err
	}
	defer t.close()
	variable, code, label := t.column("variable"), t.column("code"), t.column("label")
	if variable == absent || code == absent || label == absent {
		t.failFile("a table of labels needs the columns %s", names)
	}
	books := map[*Variable][][2]string{}
	for t.next() {
		if column := s.Column(t.text(variable)); column != nil {
			books[column] = append(books[column], [2]string{cmp.Or(t.decimal(code, false), t.text(code)), phrase(t.text(label))})
		}
	}
	for column, book := range books {
		column.recode(book)
	}
	return t.err
}

// recode replaces each value that is the first of a pair, in any letter case, by the second.
func (v *Variable) recode(book [][2]string) {
	words, listed := map[string]string{}, map[string]bool{"": true}
	v.Order = nil
	for _, pair := range book {
		if words[strings.ToLower(pair[0])] = pair[1]; !listed[pair[1]] {
			v.Order, listed[pair[1]] = append(v.Order, pair[1]), true
		}
	}
	for i, value := range v.Values {
		if word, found := words[strings.ToLower(value)]; found {
			v.Values[i] = word
		}
	}
}

var nonAnswers = []string{"no answer", "don't know", "don’t know", "dont know", "refused", "not applicable"}

// tidy empties the cells that say there is no answer. Values that differ only in
// case, width or a last full stop take their commonest spelling, or the first.
func (v Variable) tidy() {
	counts, commonest, spelt := map[string]int{}, map[string]string{}, map[string]string{}
	var distinct []string
	for _, value := range v.Values {
		if counts[value]++; counts[value] == 1 {
			distinct = append(distinct, value)
		}
	}
	fold := func(value string) string { return strings.TrimSuffix(keyword(value), ".") }
	for _, value := range distinct {
		if rival := commonest[fold(value)]; rival == "" || counts[value] > counts[rival] {
			commonest[fold(value)] = value
		}
	}
	for value := range counts {
		folded := fold(value)
		if n, err := strconv.ParseFloat(folded, 64); err == nil && strings.ContainsAny(folded, "0123456789") {
			if spelt[value] = folded; strings.Contains(folded, "e+") || strings.Contains(folded, "e-") { // as R writes 100000
				spelt[value] = strconv.FormatFloat(n, 'f', -1, 64)
			}
		} else if !slices.Contains(nonAnswers, folded) {
			spelt[value] = commonest[folded]
		}
	}
	for i, value := range v.Values {
		v.Values[i] = spelt[value]
	}
}
