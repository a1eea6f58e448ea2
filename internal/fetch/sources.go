// Package fetch gets public data from its publishers.
//
// [Plan] lists a world's files and contacts nobody. [Get] leaves a file under its
// name only once it is whole and can be read. No error repeats a key.
package fetch

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
)

// Request is what is known of the world that the files are for.
type Request struct {
	Systems              []string
	Start                time.Time
	States, PUMAs, Areas []string
	Towns                []Town
	Year                 int // of the survey; 0 for the usual one
	Getenv               func(string) string
}

// Download is one file. If its address ends in .zip and its name does not, it is the table inside.
type Download struct{ Publisher, URL, File string }

// sources serve the worlds that have their system. A new one is one line here.
var sources = []struct {
	system string
	plan   func(Request) ([]Download, error)
}{
	{"economy", census},
	{"economy", fred},
	{"streets", townMaps},
	{"almanac", weather},
	{"almanac", chronicle},
	{"almanac", vitals},
}

// Plan lists the files for a request.
func Plan(r Request) (all []Download, err error) {
	for _, source := range sources {
		if slices.Contains(r.Systems, source.system) {
			more, err := source.plan(r)
			if err != nil {
				return nil, err
			}
			all = append(all, slices.DeleteFunc(more, func(d Download) bool { return slices.Contains(all, d) })...)
		}
	}
	return all, nil
}

// base is a publisher's address, or the user's mirror of it.
func (r Request) base(variable, usual string) string {
	return strings.TrimRight(cmp.Or(r.Getenv(variable), usual), "/")
}

func (r Request) state() (data.State, error) {
	if len(r.States) != 1 {
		return data.State{}, errors.New("name one state to fetch, with --state or under region: in the world file")
	}
	return data.FindState(r.States[0])
}

const (
	censusFiles = "US Census Bureau"
	censusAPI   = "US Census Bureau API"

	usualYear = 2023
)

var censusTables = []string{"B01001", "B08301", "B15003", "B19001", "B23025", "B25003"}

func census(r Request) ([]Download, error) {
	state, err := r.state()
	if err != nil {
		return nil, err
	}
	year := cmp.Or(r.Year, usualYear)
	if year < 2017 || year == 2020 {
		return nil, fmt.Errorf("--survey-year %d cannot be fetched; choose 2017 or later, but not 2020, which had no ordinary one-year survey", year)
	}
	place, label, err := geography(r, state)
	if err != nil {
		return nil, err
	}
	files, code := r.base("CENSUS_FILES_BASE_URL", "https://www2.census.gov")+"/programs-surveys/acs", strings.ToLower(state.Code)
	dictionary := fmt.Sprintf("PUMS_Data_Dictionary_%d.csv", year)
	downloads := []Download{{censusFiles, files + "/tech_docs/pums/data_dict/" + dictionary, dictionary}}
	for _, record := range []string{"p", "h"} {
		downloads = append(downloads, Download{censusFiles, fmt.Sprintf("%s/data/pums/%d/1-Year/csv_%s%s.zip", files, year, record, code), fmt.Sprintf("acs%d_psam_%s%02d.csv", year, record, state.FIPS)})
	}
	for _, table := range censusTables {
		place.Set("get", "group("+table+")")
		address := fmt.Sprintf("%s/data/%d/acs/acs5?%s", r.base("CENSUS_API_BASE_URL", "https://api.census.gov"), year, strings.ReplaceAll(place.Encode(), "+", "%20"))
		downloads = append(downloads, Download{censusAPI, address, fmt.Sprintf("acs%d_%s_%s.json", year, table, label)})
	}
	return downloads, nil
}

// geography is the API's name for the one area that the totals are of.
func geography(r Request, state data.State) (query url.Values, label string, err error) {
	fips := fmt.Sprintf("%02d", state.FIPS)
	within := func(level, code string) (url.Values, string, error) {
		return url.Values{"for": {level + ":" + code}, "in": {"state:" + fips}}, fips + code, nil
	}
	switch {
	case len(r.Areas) > 0:
		id := data.GeoID(r.Areas[0])
		code, inState := strings.CutPrefix(id, fips)
		if level := map[int]string{3: "county", 5: "place"}[len(code)]; len(r.Areas) == 1 && inState && level != "" && strings.Trim(code, "0123456789") == "" {
			return within(level, code)
		}
		return nil, "", fmt.Errorf("to fetch totals, give one --area as a GEOID that begins %s: five digits for a county, or seven for a city", fips)
	case len(r.PUMAs) == 1:
		puma, err := data.ParsePUMA(r.PUMAs[0])
		if err != nil {
			return nil, "", err
		}
		return within("public use microdata area", fmt.Sprintf("%05d", puma))
	case len(r.PUMAs) > 1:
		return nil, "", errors.New("with several PUMAs, say whose totals to fetch with --area: a county's or a city's GEOID")
	}
	return url.Values{"for": {"state:" + fips}}, fips, nil
}

func fred(r Request) (downloads []Download, err error) {
	state, err := r.state()
	for _, id := range []string{state.Code + "UR", "CPIAUCNS"} {
		downloads = append(downloads, r.fredSeries(id))
	}
	return downloads, err
}

func (r Request) fredSeries(id string) Download {
	return Download{"FRED, St. Louis Fed", r.base("FRED_BASE_URL", "https://fred.stlouisfed.org") + "/graph/fredgraph.csv?id=" + id, id + ".csv"}
}
