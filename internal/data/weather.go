package data

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Elements of a day's weather.
const (
	High = iota
	Low
	Precipitation
)

var elements = []string{"TMAX", "TMIN", "PRCP"}

// Unrecorded stands for an element that a station did not record.
const Unrecorded = -9999

// A Reading is a day's elements, in tenths of a degree Celsius and of a millimetre.
type Reading [3]int16

// NoReading is a day on which nothing was recorded.
var NoReading = Reading{Unrecorded, Unrecorded, Unrecorded}

const (
	secondsADay     = 24 * 60 * 60
	mostStationDays = 5_000_000
)

// Day numbers the days from 1 January 1970.
type Day int32

// DayOf is the day in which a moment lies.
func DayOf(t time.Time) Day { return Day(t.Truncate(24*time.Hour).Unix() / secondsADay) }

// Time is the day's start.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// Weather is daily records of NOAA's GHCN, in any of its forms.
type Weather struct {
	Readings map[string]map[Day]Reading // by station
	Stations []Station                  // those whose place the file gives
	kind     string
	records  int
	days     int
}

// Summary describes the first station.
func (w *Weather) Summary(date time.Time) Summary {
	return Summary{w.kind, w.records, append([]Fact{numberFact("stations", len(w.Readings))}, w.Find("", date)...)}
}

// Find describes the first station whose id holds the text.
func (w *Weather) Find(text string, date time.Time) []Fact {
	ids := slices.Sorted(maps.Keys(w.Readings))
	i := bestMatch(ids, text, func(id string) string { return id })
	if i < 0 {
		return nil
	}
	days := slices.Collect(maps.Keys(w.Readings[ids[i]]))
	facts := []Fact{{Name: "station", Text: ids[i]}, {Name: "from", Text: slices.Min(days).String()}, {Name: "to", Text: slices.Max(days).String()}}
	if date.IsZero() {
		return facts
	}
	reading, recorded := w.Readings[ids[i]][DayOf(date)]
	if !recorded {
		return append(facts, Fact{Name: "note", Text: "nothing was recorded on " + DayOf(date).String()})
	}
	for element, name := range []string{"tmax_c", "tmin_c", "precip_mm"} {
		if reading[element] != Unrecorded {
			facts = append(facts, numberFact(name, float64(reading[element])/10))
		}
	}
	return facts
}

func newWeather(kind string) *Weather {
	return &Weather{Readings: map[string]map[Day]Reading{}, kind: kind}
}

func (w *Weather) add(station string, day Day, element, tenths int) error {
	switch {
	case tenths == Unrecorded:
		return nil
	case element == Precipitation && (tenths < 0 || tenths > 20000):
		return fmt.Errorf("%.1f mm cannot be the precipitation of %v", float64(tenths)/10, day)
	case element != Precipitation && (tenths < -950 || tenths > 600):
		return fmt.Errorf("%.1f°C cannot be the temperature of %v", float64(tenths)/10, day)
	case w.days > mostStationDays:
		return fmt.Errorf("the file has more than %d days of stations; use one with fewer stations", mostStationDays)
	case w.Readings[station] == nil:
		w.Readings[strings.Clone(station)] = map[Day]Reading{}
	}
	reading, known := w.Readings[station][day]
	if !known {
		reading, w.days = NoReading, w.days+1
	}
	if reading[element] != Unrecorded && int(reading[element]) != tenths {
		return fmt.Errorf("%s has two values of %s for %v; keep one", station, elements[element], day)
	}
	reading[element] = int16(tenths)
	w.Readings[station][day] = reading
	return nil
}

func (w *Weather) finish(path string, err error) (*Weather, error) {
	if err == nil && w.days == 0 {
		err = fmt.Errorf("%s: it has no value of TMAX, TMIN or PRCP", path)
	}
	return w, err
}

const stationID = `[A-Z]{2}[0-9A-Z][0-9A-Z_-]{8}`

var (
	dlyLine       = regexp.MustCompile(`^\s*(` + stationID + `)(\d{6})([A-Z0-9*]{4})[ \d-]{5}`)
	byStationLine = regexp.MustCompile(`(?m)^[ "]*` + stationID + `[ "]*[,;\t][ "]*\d{8}[ "]*[,;\t][ "]*[A-Z][A-Z0-9]{3}[ "]*[,;\t]`)
)

// readDLY reads the fixed-width form: a line for each month of each element.
// Values that failed NOAA's quality checks are passed over.
func readDLY(path string) (*Weather, error) {
	const first, width, valueWidth, qualityFlag = 21, 8, 5, 6
	w := newWeather("ghcn-weather")
	return w.finish(path, eachLine(path, func(line string) error {
		line = trim(line)
		m := dlyLine.FindStringSubmatch(line)
		if m == nil || len(line) < first+30*width+valueWidth {
			return errors.New("expected a station, a month, an element and 31 values in 269 columns; the file is cut short or was edited")
		}
		w.records++
		month, err := time.Parse("200601", m[2])
		if err != nil {
			return fmt.Errorf("%s is not a year and a month", quote(m[2]))
		}
		element, line := slices.Index(elements, m[3]), line+"   "
		for day := 0; element >= 0 && day < month.AddDate(0, 1, -1).Day(); day++ {
			cell := line[first+day*width:][:width]
			tenths, err := strconv.Atoi(strings.TrimSpace(cell[:valueWidth]))
			if err != nil {
				return fmt.Errorf("%s is not a value for day %d", quote(cell[:valueWidth]), day+1)
			} else if cell[qualityFlag] != ' ' {
				continue
			}
			if err := w.add(m[1], DayOf(month)+Day(day), element, tenths); err != nil {
				return err
			}
		}
		return nil
	}))
}

// readByStation reads the long form: station, date, element, value, three flags and a time.
func readByStation(path string) (*Weather, error) {
	w := newWeather("ghcn-weather")
	return w.finish(path, eachRow(path, func(cells []string) error {
		cells = append(cells, make([]string, 6)...)
		date, badDate := time.Parse("20060102", cells[1])
		tenths, badValue := strconv.Atoi(cells[3])
		switch element := slices.Index(elements, cells[2]); {
		case w.records == 0 && strings.EqualFold(cells[1], "date"):
			return nil // a header, which some mirrors add
		case badDate != nil || badValue != nil:
			return errors.New("expected a row like USW00094728,19760704,TMAX,278,,,0,")
		case element < 0 || cells[5] != "":
			w.records++
			return nil
		default:
			w.records++
			return w.add(cells[0], DayOf(date), element, tenths)
		}
	}))
}

var cdoColumns = []string{"date", "tmax", "tmin", "prcp"}

func isCDO(head []byte) bool {
	h, _ := findHeader(head, cdoColumns)
	return h.known > 1 && slices.Contains(h.names, "date")
}

type observation struct {
	station       string
	day           Day
	element, line int
	value         float64
}

// readCDO reads a table with a row a day, as Climate Data Online gives it.
func readCDO(path string) (*Weather, error) {
	t, err := openTable(path, cdoColumns, "STATION, DATE, TMAX, TMIN, PRCP")
	if err != nil {
		return nil, err
	}
	defer t.close()
	t.published = true
	w, all := newWeather("ghcn-weather"), []observation(nil)
	station, date := t.required("a weather table", "station"), t.column("date")
	for t.next() {
		id, day := strings.TrimPrefix(strings.ToUpper(t.text(station)), "GHCND:"), DayOf(t.date(date))
		if w.records++; len(all) == 0 || all[len(all)-1].station != id {
			if s, placed := t.station(id); placed {
				w.Stations = append(w.Stations, s)
			}
		}
		for element, name := range cdoColumns[1:] {
			flags := append(strings.Split(t.text(t.column(name+"_attributes")), ","), "")
			if v, known := t.number(t.column(name), observed); known && v != Unrecorded && trim(flags[1]) == "" {
				all = append(all, observation{id, day, element, t.line, v})
			}
		}
	}
	inTenths := unitsOf(all)
	for _, o := range all {
		if err := w.add(o.station, o.day, o.element, int(math.Round(inTenths(o)))); err != nil {
			t.line = o.line
			t.failRow("%w; order the file in standard or metric units, and leave its values as they come", err)
		}
	}
	return w.finish(path, t.err)
}

// unitsOf tells the units of a table, which it does not state. NOAA writes metric
// temperatures with a decimal, inches with two, and its own tenths with none.
func unitsOf(all []observation) func(observation) float64 {
	const hottestFahrenheit = 135
	some := func(precipitation bool, fits func(float64) bool) bool {
		return slices.ContainsFunc(all, func(o observation) bool { return (o.element == Precipitation) == precipitation && fits(o.value) })
	}
	fraction := func(v float64) bool { return v != math.Trunc(v) }
	hundredths := func(v float64) bool { return math.Abs(v*10-math.Round(v*10)) > 1e-6 }
	switch {
	case some(false, fraction), some(true, fraction) && !some(true, hundredths) && !some(false, func(float64) bool { return true }):
		return func(o observation) float64 { return o.value * 10 }
	case !some(true, fraction) && (some(true, func(v float64) bool { return v > 2 }) || some(false, func(v float64) bool { return math.Abs(v) > hottestFahrenheit })):
		return func(o observation) float64 { return o.value }
	}
	return func(o observation) float64 {
		if o.element == Precipitation {
			return o.value * 254
		}
		return (o.value - 32) * 50 / 9
	}
}
