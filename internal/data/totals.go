package data

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// KindTotals is the kind of a census table.
const KindTotals = "census-totals"

// An Area is one geography's published estimates.
type Area struct {
	ID, Name string             // the ID is a GEOID with no summary level: "0601"
	Values   map[string]float64 // by variable, as "B01001_003E"; those not published are left out
}

// Totals is a table of the American Community Survey.
type Totals struct {
	Areas   []Area
	Year    int // 0 unless the file's name says
	repeats int
	index   map[string]int
}

// Summary counts the areas and names the tables.
func (t *Totals) Summary(time.Time) Summary {
	tables := map[string]bool{}
	for _, area := range t.Areas {
		for variable := range area.Values {
			table, _, _ := strings.Cut(variable, "_")
			tables[table] = true
		}
	}
	return Summary{KindTotals, len(t.Areas), []Fact{
		{Name: "tables", Text: strings.Join(slices.Sorted(maps.Keys(tables)), ", ")},
		{Name: "first_area", Text: t.Areas[0].Name}, numberFact("repeated_rows", t.repeats),
	}}
}

var (
	// IsVariable matches the name of an estimate, in upper case.
	IsVariable = regexp.MustCompile(`^[A-Z]+\d+[A-Z]*(_C\d+)?_\d+E$`).MatchString

	// unpublished matches the marks that stand for no estimate, and the API's codes for them.
	unpublished = regexp.MustCompile(`^(N|\(X\)|\*+|-\d{9}(\.0*)?)$`)
	openEnded   = regexp.MustCompile(`^([\d,]+)[+-]$`) // a median beyond the table's range
	yearInName  = regexp.MustCompile(`(?i)(?:acs|[15]y)[a-z_.-]*(20\d\d)|^ss(\d\d)[ph]`)
	apiStart    = regexp.MustCompile(`^\s*\[\s*\[\s*"`)

	estimate = quantity{what: "an estimate", high: 1e15}
)

const noEstimates = "there is no estimate here; it needs columns such as B01001_003E, and a row for each area"

// GeoID drops the summary level from "5001600US0601".
func GeoID(id string) string {
	if level, rest, found := strings.Cut(id, "US"); found && rest != "" && level != "" && isDigits(level[:1]) {
		return rest
	}
	return id
}

// yearOf reads a survey's year from a name such as ACSDT5Y2020.B01001-Data.csv.
func yearOf(path string) int {
	m := yearInName.FindStringSubmatch(filepath.Base(path))
	if m == nil {
		return 0
	}
	year, _ := strconv.Atoi(cmp.Or(m[1], "20"+m[2]))
	return year
}

// add keeps one of each area, and reports whether a repeat agrees with it.
func (t *Totals) add(a Area) bool {
	a.Name = cmp.Or(phrase(a.Name), a.ID)
	a.ID = cmp.Or(GeoID(a.ID), a.Name)
	if i, seen := t.index[a.ID]; seen {
		t.repeats++
		return maps.Equal(t.Areas[i].Values, a.Values)
	}
	t.index[a.ID] = len(t.Areas)
	t.Areas = append(t.Areas, a)
	return true
}

func (t *Totals) empty() bool {
	return !slices.ContainsFunc(t.Areas, func(a Area) bool { return len(a.Values) > 0 })
}

func readExport(path string) (*Totals, error) {
	t, err := openTable(path, []string{"geo_id", "label_grouping"}, "GEO_ID")
	if err != nil {
		return nil, err
	}
	defer t.close()
	t.published = true
	id, name := t.column("geo_id"), t.column("name")
	if id == absent {
		t.failFile("this is data.census.gov's view of a table, which has no variable codes; choose ZIP there, and use the file that ends in -Data.csv")
	}
	variables := make([]string, len(t.names))
	for column, name := range t.names {
		if name = strings.ToUpper(name); IsVariable(name) {
			variables[column] = name
		}
	}
	totals := &Totals{Year: yearOf(path), index: map[string]int{}}
	for t.next() {
		area := Area{ID: t.text(id), Name: t.text(name), Values: map[string]float64{}}
		if strings.EqualFold(area.ID, "Geography") || area.ID == "id" {
			continue // the second header
		}
		if area.ID == "" {
			t.failRow("the row has no GEO_ID; delete it if it is a total or a note")
		}
		for column, variable := range variables {
			if variable == "" || unpublished.MatchString(t.text(column)) || t.text(column) == "" {
				continue
			}
			if m := openEnded.FindStringSubmatch(t.text(column)); m != nil {
				t.row[column] = strings.ReplaceAll(m[1], ",", "")
			}
			area.Values[variable], _ = t.number(column, estimate)
		}
		if !totals.add(area) {
			t.failRow("%s comes twice with different figures; keep one of the rows", quote(area.Name))
		}
	}
	if totals.empty() {
		t.failFile(noEstimates)
	}
	return totals, t.err
}

func isAPIReply(head []byte) bool { return apiStart.Match(head) }

// A scalar is a JSON string, number or null, as text.
type scalar string

func (s *scalar) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		return json.Unmarshal(text, (*string)(s))
	}
	if text[0] != '[' && text[0] != '{' && string(text) != "null" {
		*s = scalar(text)
	}
	return nil
}

func readJSON[T any](path string, into *T) error {
	text, err := readWhole(path)
	if err != nil {
		return err
	}
	d := json.NewDecoder(bytes.NewReader(text))
	if err := d.Decode(into); err != nil {
		return fmt.Errorf("%s: the JSON is damaged, cut short or of another form (%w)", path, err)
	} else if d.More() {
		return fmt.Errorf("%s: more follows the JSON; keep one document to a file", path)
	}
	return nil
}

func readAPIReply(path string) (*Totals, error) {
	var rows [][]scalar
	if err := readJSON(path, &rows); err != nil {
		return nil, err
	}
	totals, header := &Totals{Year: yearOf(path), index: map[string]int{}}, rows[0]
	variable := make([]bool, len(header))
	for i, name := range header {
		variable[i] = IsVariable(string(name))
	}
	for n, row := range rows[1:] {
		if len(row) != len(header) {
			return nil, fmt.Errorf("%s, row %d: it has %d cells and the header %d", path, n+2, len(row), len(header))
		}
		area, parts := Area{Values: map[string]float64{}}, ""
		for i, name := range header {
			switch cell := trim(string(row[i])); {
			case name == "NAME":
				area.Name = cell
			case name == "GEO_ID":
				area.ID = cell
			case !variable[i] && name != "" && name[0] >= 'a': // geographies are in lower case, the widest first
				parts += cell
			case variable[i] && cell != "" && !unpublished.MatchString(cell):
				value, err := strconv.ParseFloat(cell, 64)
				if err != nil || !(value >= 0 && value <= estimate.high) {
					return nil, fmt.Errorf("%s, row %d, %s: %s is not an estimate", path, n+2, name, quote(cell))
				}
				area.Values[string(name)] = value
			}
		}
		if area.ID = cmp.Or(area.ID, parts); !totals.add(area) {
			return nil, fmt.Errorf("%s, row %d: %s comes twice with different figures; keep one of the rows", path, n+2, quote(area.Name))
		}
	}
	if totals.empty() {
		return nil, fmt.Errorf("%s: %s", path, noEstimates)
	}
	return totals, nil
}
