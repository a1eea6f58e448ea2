package almanac

import (
	"embed"
	"math"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

//go:embed facts
var facts embed.FS

// builtInYear is the year that the built-in facts are of.
const builtInYear = 1976

var (
	ownWords  = sim.Source{Credit: "Denizen's summary of the public record"}
	ownGuess  = sim.Source{Credit: "Denizen's estimate", Estimated: true}
	billboard = sim.Source{Credit: "Billboard Hot 100"}
)

const (
	labourStatistics = "US Bureau of Labor Statistics"
	socialSecurity   = "US Social Security Administration"
)

// A row is a line of a file of facts. A fault in one is a fault of the program.
type row []string

func rows(name string) (all []row) {
	for line := range strings.Lines(string(must(facts.ReadFile("facts/" + name + ".txt")))) {
		if line[0] != '#' {
			all = append(all, strings.Split(strings.TrimSpace(line), "|"))
		}
	}
	return all
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r row) int(i int) int      { return must(strconv.Atoi(r[i])) }
func (r row) day(i int) data.Day { return data.DayOf(must(time.Parse(time.DateOnly, r[i]))) }

func (r row) place(i int) sim.LatLon {
	return placeOf(must(strconv.ParseFloat(r[i], 64)), must(strconv.ParseFloat(r[i+1], 64)))
}

func ratioOf(x float64) sim.Ratio { return sim.Ratio(math.Round(x * float64(sim.One))) }

func placeOf(lat, lon float64) sim.LatLon { return sim.LatLon{Lat: ratioOf(lat), Lon: ratioOf(lon)} }

type good struct {
	name, per string
	cents     sim.Cents // in July 1976
}

type trade struct {
	pay   sim.Ratio // against the average
	words []string
}

type programme struct {
	from, until         data.Day
	days, title         string
	firstHour, lastHour int
}

type givenNames struct {
	from  int
	sex   string
	names []string
}

type book struct {
	news, sport, songs, films []sim.Item // in order of date
	opened                    map[string]data.Day
	programmes                []programme
	goods                     []good
	goodNames                 []string
	trades                    []trade
	names                     []givenNames
	towns                     []data.Town
}

var builtIn = sync.OnceValue(func() *book {
	b := &book{opened: map[string]data.Day{}}
	stories := func(name string) (items []sim.Item) {
		for _, r := range rows(name) {
			items = append(items, sim.Item{Text: r[3], Date: r.day(0).Time(), Place: new(r.place(1)), Source: ownWords})
		}
		return items
	}
	b.news, b.sport = stories("news"), stories("sport")
	for _, r := range rows("songs") {
		b.songs = append(b.songs, sim.Item{Text: r[1], Date: r.day(0).Time(), Source: billboard})
	}
	for _, r := range rows("films") {
		b.films, b.opened[strings.ToLower(r[1])] = append(b.films, sim.Item{Text: r[1] + ": " + r[2], Date: r.day(0).Time(), Source: ownWords}), r.day(0)
	}
	for _, r := range rows("television") {
		b.programmes = append(b.programmes, programme{r.day(0), r.day(1), r[2], r[5], r.int(3), r.int(4)})
	}
	for _, r := range rows("goods") {
		b.goods, b.goodNames = append(b.goods, good{r[0], r[2], sim.Cents(r.int(1))}), append(b.goodNames, r[0])
	}
	for _, r := range rows("trades") {
		b.trades = append(b.trades, trade{sim.Ratio(r.int(0)) * sim.Percent, strings.Fields(r[1])})
	}
	for _, r := range rows("names") {
		b.names = append(b.names, givenNames{r.int(0), r[1], strings.Fields(r[2])})
	}
	for _, r := range rows("towns") {
		at := r.place(2)
		b.towns = append(b.towns, data.Town{Name: r[0], State: r[1], Country: "US", Lat: at.Lat.Float(), Lon: at.Lon.Float(), Counts: []data.Count{{Year: 1970, People: r.int(4)}, {Year: 1980, People: r.int(5)}}})
	}
	return b
})
