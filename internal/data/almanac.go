package data

import (
	"maps"
	"slices"
)

// Almanac gathers the files that give a date and a place its facts.
type Almanac struct {
	Weather    []*Weather
	Stations   []Station
	Series     map[string]Series
	LifeTables []*LifeTable
	Names      []*Names
	Towns      []*Towns
	Stories    []*Stories
	Films      []*Films
	Votes      map[string]int
}

// Take reports whether a file is of use to an almanac, and keeps it if so.
func (a *Almanac) Take(file File) bool {
	switch file := file.(type) {
	case *Weather:
		a.Weather, a.Stations = append(a.Weather, file), append(a.Stations, file.Stations...)
	case *Stations:
		a.Stations = append(a.Stations, file.All...)
	case *Statistics:
		if a.Series == nil {
			a.Series = map[string]Series{}
		}
		maps.Copy(a.Series, file.Series)
		return slices.ContainsFunc(Measures, func(m Measure) bool { return m.In(file.Series) != "" })
	case *LifeTable:
		a.LifeTables = append(a.LifeTables, file)
	case *Names:
		a.Names = append(a.Names, file)
	case *Towns:
		a.Towns = append(a.Towns, file)
	case *Stories:
		a.Stories = append(a.Stories, file)
	case *Films:
		a.Films = append(a.Films, file)
	case *Votes:
		a.Votes = file.ByID
	default:
		return false
	}
	return true
}

// A Measure is something that series tell, with their ids, the most fitting first.
type Measure struct {
	Name string
	IDs  []string
}

// Names of measures. The rest are the names of goods.
const (
	ConsumerPrices = "consumer prices"
	Unemployment   = "unemployment"
	HourlyEarnings = "hourly earnings"
	MinimumWage    = "minimum wage"
)

const minimumWageID = "FEDMINNFRWG"

// Measures are the national series that an almanac uses.
var Measures = []Measure{
	{ConsumerPrices, []string{"CPIAUCNS", "CUUR0000SA0"}},
	{Unemployment, []string{"UNRATE", "LNS14000000"}},
	{HourlyEarnings, []string{"AHETPI", "CES0500000008"}},
	{MinimumWage, []string{minimumWageID}},
	{"gasoline", []string{"APU000074712", "APU000074714"}},
	{"bread", []string{"APU0000702111"}},
	{"ground beef", []string{"APU0000703112"}},
	{"eggs", []string{"APU0000708111"}},
	{"milk", []string{"APU0000709112"}},
}

// In is the id of the measure's most fitting series among some; or "".
func (m Measure) In(series map[string]Series) string {
	if i := slices.IndexFunc(m.IDs, func(id string) bool { return series[id] != nil }); i >= 0 {
		return m.IDs[i]
	}
	return ""
}

var wageColumns = []string{"date", "wage"}

// isMinimumWage fits a table of dates and wages, with at most a column of row numbers.
func isMinimumWage(head []byte) bool {
	h, _ := findHeader(head, wageColumns)
	return h.known == 2 && !slices.ContainsFunc(h.named(), func(name string) bool { return name != "rownames" && !slices.Contains(wageColumns, name) })
}

func readMinimumWage(path string) (*Statistics, error) {
	t, err := openTable(path, wageColumns, "date, wage")
	if err != nil {
		return nil, err
	}
	defer t.close()
	s := &Statistics{Series: map[string]Series{}, kind: "minimum-wage"}
	for t.next() {
		if wage, known := t.number(t.column("wage"), quantity{what: "an hour's wage", high: 1000}); known {
			s.Series[minimumWageID], s.rows = append(s.Series[minimumWageID], Observation{t.date(t.column("date")), wage}), s.rows+1
		}
	}
	return s.finish(t)
}
