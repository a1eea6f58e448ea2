// Package almanac gives each date and place its facts: weather, prices, news,
// songs, films, names, towns and the chance of dying.
//
// A fact comes from the user's files, of which the part near the run's dates is
// kept as state, or else from a small built-in book of 1976. Nothing is told
// before its date. All arithmetic on the way to a prompt is in integers.
package almanac

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// System provides [sim.Almanac], and tells people the day's forecast.
var System = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	a := &almanac{}
	a.years = s.Setting(sim.SettingSpec{Key: "almanac.years", Unit: sim.Count, Default: "2", Min: "1", Max: "50", Doc: "how many years of the data files' facts are kept with a new run"})
	a.reach = s.Setting(sim.SettingSpec{Key: "almanac.station_km", Unit: sim.Count, Default: "400", Max: "20000", Doc: "how far off a weather station may be; beyond that the weather is estimated"})
	a.town = s.Setting(sim.SettingSpec{Key: "almanac.town", Unit: sim.Words, Default: "Kansas City, MO", Doc: "whose weather people have, in a world that does not put them on the Earth"})
	a.weather.declare(s)
	a.series, a.items, a.dying = newShelf(s, "series"), newShelf(s, "items"), newShelf(s, "mortality")
	a.names, a.towns = newShelf(s, "names"), newShelf(s, "towns")
	a.townPlaces = newPlaces(a.towns.Table)
	a.townList = sim.NewIndex(s, a.listTowns)
	sim.Provide[sim.Almanac](s, a)
	sim.Provide[Importer](s, a)
	sim.Want(s, &a.streets)
	return sim.Hooks{Perceive: a.perceive}
})

type almanac struct {
	years, reach, town sim.Setting
	weather            records
	// Shelves by their group, then their position.
	series     shelf // measure, day
	items      shelf // kind, day
	dying      shelf // year and sex, age
	names      shelf // year and sex, the running count
	towns      shelf // in order of size
	townPlaces places
	townList   sim.Index[[]sim.Town]
	streets    sim.Streets // nil in a world that is on no map
}

type places struct {
	lat, lon sim.Column[sim.Row, sim.Ratio]
}

func newPlaces(t sim.Table[sim.Row]) places {
	return places{sim.Number[sim.Ratio](t, sim.Spec{Name: "lat"}), sim.Number[sim.Ratio](t, sim.Spec{Name: "lon"})}
}

func (p places) get(v sim.View, row sim.Row) sim.LatLon {
	return sim.LatLon{Lat: p.lat.Get(v, row), Lon: p.lon.Get(v, row)}
}

func (p places) set(tx *sim.Tx, row sim.Row, at sim.LatLon) {
	p.lat.Set(tx, row, at.Lat)
	p.lon.Set(tx, row, at.Lon)
}

func now(v sim.View) time.Time { return v.World().Clock.At(v.Tick()) }

func today(v sim.View) data.Day { return data.DayOf(now(v)) }

// perceive gives the day's weather as a forecast, which anyone might have heard.
// Where no system lets people read or shop, it also gives the news and prices.
func (a *almanac) perceive(v sim.View, who sim.Agent, p *sim.Prompt) {
	if at, known := a.whereabouts(v, who); known {
		w := a.Weather(v, at)
		wet := "no rain"
		if hundredths := (w.Precipitation*100 + 127) / 254; hundredths > 0 {
			wet = fmt.Sprintf("%d.%02d inches of rain or snow", hundredths/100, hundredths%100)
			if w.Low > 20 {
				wet = strings.TrimSuffix(wet, " or snow")
			}
		}
		p.Now("Today's forecast: high %d°F, low %d°F, %s.", sim.Fahrenheit(w.High), sim.Fahrenheit(w.Low), wet)
	}
	if a.streets != nil {
		return
	}
	gasoline, _ := a.Price(v, "gasoline")
	p.Now("Gasoline is %v, and most work pays about %v.", gasoline, a.Wage(v, ""))
	for _, told := range []struct {
		medium sim.Medium
		where  string
		most   int
	}{{sim.Newspaper, "In the paper", 3}, {sim.Radio, "On the radio", 1}, {sim.Cinema, "At the movies", 1}} {
		items := a.Offers(v, told.medium)
		for _, item := range items[:min(len(items), told.most)] {
			p.Now("%s: %s", told.where, sim.Quote(item.Text))
		}
	}
}

func (a *almanac) whereabouts(v sim.View, who sim.Agent) (sim.LatLon, bool) {
	if a.streets != nil {
		w := a.streets.Where(v, who)
		return w.At, w.Placed
	}
	return a.ownTown(v)
}

func (a *almanac) ownTown(v sim.View) (sim.LatLon, bool) {
	name, state, _ := strings.Cut(a.town.Text(v), ",")
	towns := a.Towns(v)
	i := slices.IndexFunc(towns, func(t sim.Town) bool {
		return strings.EqualFold(t.Name, strings.TrimSpace(name)) && (state == "" || strings.EqualFold(t.State, strings.TrimSpace(state)))
	})
	if i < 0 {
		return sim.LatLon{}, false
	}
	return towns[i].LatLon, true
}
