package data

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Station is where weather is recorded.
type Station struct {
	ID, Name, State string
	Lat, Lon        float64
}

// Stations is a list of GHCN's stations.
type Stations struct{ All []Station }

// Summary counts the stations.
func (s *Stations) Summary(time.Time) Summary {
	return Summary{Kind: "ghcn-stations", Records: len(s.All)}
}

// Find takes a station's id or name.
func (s *Stations) Find(text string, _ time.Time) []Fact {
	i := bestMatch(s.All, text, func(s Station) string { return s.Name })
	if i < 0 {
		i = bestMatch(s.All, text, func(s Station) string { return s.ID })
	}
	if i < 0 {
		return nil
	}
	found := s.All[i]
	return []Fact{{Name: "station", Text: found.ID}, {Name: "name", Text: found.Name}, numberFact("lat", found.Lat), numberFact("lon", found.Lon)}
}

var (
	stationLine = regexp.MustCompile(`^\s*(` + stationID + `) +(-?\d+\.\d+) +(-?\d+\.\d+) +-?\d+\.\d+ (..) (.{1,30})`)

	latitude  = quantity{what: "a latitude", low: -90, high: 90}
	longitude = quantity{what: "a longitude", low: -180, high: 180}

	stationIDs     = []string{"siteid", "station", "station_id", "id"}
	stationColumns = []string{"siteid", "station_nam", "station_name", "station_id", "lat", "latitude"}
)

func parseLatLon(latText, lonText string) (lat, lon float64, ok bool) {
	lat, badLat := strconv.ParseFloat(strings.Replace(latText, ",", ".", 1), 64)
	lon, badLon := strconv.ParseFloat(strings.Replace(lonText, ",", ".", 1), 64)
	return lat, lon, badLat == nil && badLon == nil && math.Abs(lat) <= 90 && math.Abs(lon) <= 180
}

func readStationList(path string) (*Stations, error) {
	s := &Stations{}
	return s, eachLine(path, func(line string) error {
		if m := stationLine.FindStringSubmatch(trim(line)); m != nil {
			if lat, lon, ok := parseLatLon(m[2], m[3]); ok {
				s.All = append(s.All, Station{m[1], phrase(m[5]), trim(m[4]), lat, lon})
				return nil
			}
		}
		return errors.New("expected a station's id, latitude, longitude, elevation, state and name, as in ghcnd-stations.txt")
	})
}

func isStationTable(head []byte) bool {
	h, _ := findHeader(head, stationColumns)
	return h.known > 1 && (slices.Contains(h.names, "lat") || slices.Contains(h.names, "latitude"))
}

// station reads the place that a row gives, if it gives one.
func (t *table) station(id string) (Station, bool) {
	lat, hasLat := t.number(t.column("latitude", "lat"), latitude)
	lon, hasLon := t.number(t.column("longitude", "long", "lon"), longitude)
	return Station{id, phrase(t.text(t.column("station_nam", "station_name", "name"))), t.text(t.column("state")), lat, lon}, hasLat && hasLon
}

func readStationTable(path string) (*Stations, error) {
	t, err := openTable(path, stationColumns, "station_id, lat, lon")
	if err != nil {
		return nil, err
	}
	defer t.close()
	t.published = true
	s := &Stations{}
	for t.next() {
		if station, placed := t.station(strings.ToUpper(t.text(t.column(stationIDs...)))); placed && station.ID != "" {
			s.All = append(s.All, station)
		}
	}
	return s, holding(len(s.All), "station with an id, a latitude and a longitude", path, t.err)
}
