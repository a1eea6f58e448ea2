package data

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// A Town is a place, and its population at each count.
type Town struct {
	Name, State, Country string
	Lat, Lon             float64
	Counts               []Count // in order of year
}

// A Count is a population in a year, which is 0 where the file does not say.
type Count struct{ Year, People int }

// PeopleIn is the population in a year: on a line between the counts on either
// side, or the last. It is 0 for a town that was first counted later.
func (t Town) PeopleIn(year int) (people int, counted bool) {
	for i, c := range slices.Backward(t.Counts) {
		if c.Year > year {
			continue
		} else if i == len(t.Counts)-1 || c.Year == year {
			return c.People, c.Year == year
		}
		next := t.Counts[i+1]
		return c.People + (next.People-c.People)*(year-c.Year)/(next.Year-c.Year), false
	}
	return 0, false
}

// Towns is a gazetteer. Towns with no position are counted, but not kept.
type Towns struct {
	All    []Town
	Credit string
	rows   int
}

// Summary describes the largest town.
func (t *Towns) Summary(date time.Time) Summary {
	return Summary{"towns", t.rows, append([]Fact{numberFact("located", len(t.All))}, t.Find("", date)...)}
}

// Find takes "Lubbock" or "Lubbock, TX".
func (t *Towns) Find(text string, date time.Time) []Fact {
	year := 9999
	if !date.IsZero() {
		year = date.Year()
	}
	people := func(town Town) int { n, _ := town.PeopleIn(year); return n }
	towns := slices.SortedStableFunc(slices.Values(t.All), func(a, b Town) int { return cmp.Compare(people(b), people(a)) })
	i := bestMatch(towns, text, func(t Town) string { return t.Name })
	if i < 0 {
		i = bestMatch(towns, text, func(t Town) string { return t.Name + ", " + t.State })
	}
	if i < 0 {
		return nil
	}
	return []Fact{{Name: "town", Text: towns[i].Name + ", " + towns[i].State}, numberFact("lat", towns[i].Lat), numberFact("lon", towns[i].Lon), numberFact("population", people(towns[i]))}
}

var (
	geoNamesLine = regexp.MustCompile(`^\s*"?` + writtenCount + `"?[\t;,].+[\t;,](?:"?-?\d[\d.,]*"?[\t;,]){2}"?[A-Z]"?[\t;,]`)
	townColumns  = []string{"city", "st", "lat", "lon"}
)

func readGeoNames(path string) (*Towns, error) {
	const name, lat, lon, class, country, state, population = 1, 4, 5, 6, 8, 10, 14
	t := &Towns{Credit: "GeoNames, CC BY"}
	err := eachRow(path, func(cells []string) error {
		cells = append(cells, make([]string, population)...)
		north, east, placed := parseLatLon(cells[lat], cells[lon])
		people, counted := parseCount(cells[population])
		if t.rows++; !placed || !counted {
			return errors.New("expected GeoNames' 19 columns, with a latitude, a longitude and a population; delete the row if it is a total or a note")
		} else if t.rows > maxRows {
			return errors.New("there are too many places; use one of the cities files")
		} else if cells[class] == "P" && people > 0 {
			t.All = append(t.All, Town{phrase(cells[name]), cells[state], cells[country], north, east, []Count{{0, people}}})
		}
		return nil
	})
	return t, holding(len(t.All), "town with a population", path, err)
}

// readTownHistory reads a table with a column for each census.
func readTownHistory(path string) (*Towns, error) {
	t, err := openTable(path, townColumns, "City, ST, LAT, LON, 1970")
	if err != nil {
		return nil, err
	}
	defer t.close()
	t.published = true
	towns := &Towns{Credit: "US Census Bureau, and the Spatial History Project at Stanford"}
	for t.next() {
		place, placed := t.station("")
		town := Town{phrase(t.text(t.column("city"))), t.text(t.column("st")), "US", place.Lat, place.Lon, nil}
		for column, name := range t.names {
			if year, err := strconv.Atoi(name); err == nil && year > 1600 {
				if people := t.integer(column, quantity{what: "a population", high: 1e8}); people > 0 {
					town.Counts = append(town.Counts, Count{year, people})
				}
			}
		}
		slices.SortFunc(town.Counts, func(a, b Count) int { return a.Year - b.Year })
		if towns.rows++; placed && town.Lat != 0 && town.Counts != nil {
			towns.All = append(towns.All, town)
		}
	}
	return towns, holding(len(towns.All), "town with a position and a population", path, t.err)
}
