package fetch

import (
	"fmt"
	"slices"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
)

// Publishers that are asked only by a user who has set their variable.
const (
	newYorkTimes, timesKey          = "The New York Times", "NYT_API_KEY"
	labourStatistics, bureauContact = "US Bureau of Labor Statistics", "BLS_CONTACT" // it refuses callers who give no address
	imdb, imdbTerms                 = "IMDb", "IMDB_NON_COMMERCIAL"
)

// weather is the whole record of each main station, in the chosen states or in all.
func weather(r Request) (downloads []Download, err error) {
	var states []string
	for _, name := range r.States {
		state, err := data.FindState(name)
		if err != nil {
			return nil, err
		}
		states = append(states, state.Code)
	}
	base := r.base("NOAA_BASE_URL", "https://www.ncei.noaa.gov") + "/pub/data/ghcn/daily/by_station/"
	for _, c := range data.Climates {
		if states == nil || slices.Contains(states, c.State) {
			downloads = append(downloads, Download{"NOAA", base + c.ID + ".csv.gz", c.ID + ".csv.gz"})
		}
	}
	if downloads == nil { // the nearest main station is in another state
		r.States = nil
		return weather(r)
	}
	return downloads, nil
}

// chronicle is prices, and the events and headlines of the world's first month.
func chronicle(r Request) (downloads []Download, err error) {
	for _, id := range []string{"CPIAUCNS", "UNRATE", "AHETPI", "FEDMINNFRWG"} {
		downloads = append(downloads, r.fredSeries(id))
	}
	if r.Getenv(bureauContact) != "" {
		for _, name := range []string{"ap.data.2.Gasoline", "ap.data.3.Food"} {
			downloads = append(downloads, Download{labourStatistics, r.base("BLS_BASE_URL", "https://download.bls.gov") + "/pub/time.series/ap/" + name, name + ".txt"})
		}
	}
	for day := r.Start.AddDate(0, 0, -3); day.Before(r.Start.AddDate(0, 1, 0)); day = day.AddDate(0, 0, 1) {
		downloads = append(downloads, Download{"Wikipedia, through byabbe.se", r.base("ON_THIS_DAY_BASE_URL", "https://byabbe.se") + day.Format("/on-this-day/1/2/events.json"), "events_" + day.Format("01-02") + ".json"})
	}
	for months := 0; months < 2 && r.Getenv(timesKey) != ""; months++ {
		month := time.Date(r.Start.Year(), r.Start.Month()+time.Month(months), 1, 0, 0, 0, 0, time.UTC)
		downloads = append(downloads, Download{newYorkTimes, r.base("NYT_BASE_URL", "https://api.nytimes.com") + "/svc/archive/v1/" + month.Format("2006/1") + ".json", "nyt_" + month.Format("2006-01") + ".json"})
	}
	if r.Getenv(imdbTerms) != "" {
		for _, name := range []string{"title.basics.tsv.gz", "title.ratings.tsv.gz"} {
			downloads = append(downloads, Download{imdb, r.base("IMDB_BASE_URL", "https://datasets.imdbws.com") + "/" + name, name})
		}
	}
	return downloads, nil
}

// vitals is life tables, names and towns.
func vitals(r Request) (downloads []Download, err error) {
	const publisher = "US Social Security Administration"
	base := r.base("SSA_BASE_URL", "https://www.ssa.gov") + "/oact/"
	for _, sex := range []string{"F", "M"} {
		name := fmt.Sprintf("PerLifeTables_%s_Hist_TR2020.csv", sex)
		downloads = append(downloads, Download{publisher, base + "HistEst/PerLifeTables/2020/" + name, name})
	}
	return append(downloads,
		Download{publisher, base + "babynames/names.zip", "names.zip"},
		Download{censusFiles, r.base("CENSUS_FILES_BASE_URL", "https://www2.census.gov") + "/topics/genealogy/1990surnames/dist.all.last", "dist.all.last"},
		Download{"GeoNames", r.base("GEONAMES_BASE_URL", "https://download.geonames.org") + "/export/dump/cities15000.zip", "cities15000.txt"},
	), nil
}
