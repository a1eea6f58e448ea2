package almanac

import (
	"fmt"
	"sort"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// records are the stations' days. Each station's are a run of rows, one a day.
type records struct {
	stations, days  sim.Table[sim.Row]
	credit          sim.Text[sim.Row]
	located         sim.Flags[sim.Row]
	places          places
	firstDay, count sim.Column[sim.Row, int32]
	firstRow        sim.Column[sim.Row, int32]
	elements        [len(data.NoReading)]sim.Column[sim.Row, int16]
}

func (r *records) declare(s *sim.Schema) {
	r.stations, r.days = sim.Internal(sim.NewTable[sim.Row](s, "almanac_stations")), sim.Internal(sim.NewTable[sim.Row](s, "almanac_weather"))
	r.credit, r.located, r.places = sim.NewText(r.stations, sim.Spec{Name: "credit"}), sim.NewFlags(r.stations, sim.Spec{Name: "located"}), newPlaces(r.stations)
	number := func(name string) sim.Column[sim.Row, int32] {
		return sim.Number[int32](r.stations, sim.Spec{Name: name})
	}
	r.firstDay, r.count, r.firstRow = number("first_day"), number("days"), number("first_row")
	for i, name := range []string{"high", "low", "precipitation"} {
		r.elements[i] = sim.Number[int16](r.days, sim.Spec{Name: name, Initial: data.Unrecorded})
	}
}

// nearbyMetres is how far a station can be and still stand for a place.
const nearbyMetres = 50_000

func (a *almanac) Weather(v sim.View, at sim.LatLon) sim.Weather {
	day, r := today(v), &a.weather
	w, region := estimate(day, at)
	best, least := sim.NoRow, a.reach.Int(v)*1000+1
	for station := range r.stations.Len(v) {
		since := int32(day) - r.firstDay.Get(v, station)
		row, far := sim.Row(r.firstRow.Get(v, station)+since), a.reach.Int(v)*1000 // one that cannot be placed comes last
		if r.located.Get(v, station) {
			far = at.Metres(r.places.get(v, station))
		}
		if since >= 0 && since < r.count.Get(v, station) && far < least && r.elements[data.High].Get(v, row) != data.Unrecorded && r.elements[data.Low].Get(v, row) != data.Unrecorded {
			best, least, region = row, far, -1-int(station)
			w.Source = sim.Source{Credit: r.credit.Get(v, station), Estimated: far > nearbyMetres}
		}
	}
	if best != sim.NoRow {
		w.High, w.Low = int(r.elements[data.High].Get(v, best)), int(r.elements[data.Low].Get(v, best))
		if fell := r.elements[data.Precipitation].Get(v, best); fell != data.Unrecorded {
			w.Precipitation = int(fell)
		} else {
			w.Source.Estimated = true
		}
	}
	if w.Precipitation > 0 {
		draws, hours := sim.NewRand(0, int(day), uint64(region), forShowers), sim.Clamp(1+w.Precipitation/40, 1, 14)
		w.WetFrom = draws.Intn(25 - hours)
		w.WetUntil = w.WetFrom + hours
	}
	w.Sunrise, w.Sunset = sun(day, at)
	return w
}

var (
	forWarmth  = sim.NewPurpose("almanac.warmth")
	forRain    = sim.NewPurpose("almanac.rain")
	forShowers = sim.NewPurpose("almanac.showers")
)

// estimate makes up a likely day from the nearest climate. It does not depend on
// the seed: a date has the same weather in every run.
func estimate(day data.Day, at sim.LatLon) (w sim.Weather, region int) {
	const farthestMetres, midsummer = 900_000, 203
	c, least := byLatitude(at.Lat), farthestMetres
	region = len(data.Climates) + int((at.Lat/sim.One+90)/5*100+(at.Lon/sim.One+180)/5)
	w.Source = sim.Source{Credit: "Denizen's estimate from the latitude", Estimated: true}
	for i := range data.Climates {
		if gap := at.Lat - climatePlaces[i].Lat; sim.Abs(gap).Of(111_000) > int64(least) {
			continue
		} else if far := at.Metres(climatePlaces[i]); far < least {
			c, least, region, w.Source.Credit = data.Climates[i], far, i, climateCredits[i]
		}
	}
	summer := (sim.Cosine(sim.Ratio(day.Time().YearDay()-midsummer)*360*sim.One/365) + sim.One) / 2
	seasonal := func(january, july int) sim.Ratio { return sim.Ratio(january)*sim.One + summer*sim.Ratio(july-january) }
	var spell sim.Ratio // each day's draw lasts three days, so that warm and cold spells do
	for back := range 3 {
		draws := sim.NewRand(0, int(day)-back, uint64(region), forWarmth)
		spell += draws.Bell() * 58 / 100
	}
	spell = spell.Times((2*sim.One - summer) * sim.Ratio(30+max(c.July[0]-c.January[0], c.January[0]-c.July[0])) / 18)
	high, low := seasonal(c.January[0], c.July[0])+spell, seasonal(c.January[1], c.July[1])+spell
	if draws := sim.NewRand(0, int(day), uint64(region), forRain); draws.Chance(seasonal(c.WinterWet, c.SummerWet) / 30) {
		usual, size := int64(c.InchesAYear*254/(6*(c.WinterWet+c.SummerWet))), draws.Share()
		w.Precipitation = max(int((4 * size.Times(size).Times(size)).Of(usual)), 3) // mostly light, with the usual mean
		high -= (high - low) / 5
	}
	tenths := func(fahrenheit sim.Ratio) int { return int((fahrenheit - 32*sim.One) * 50 / 9 / sim.One) }
	w.High, w.Low = tenths(high), tenths(low)
	return w, region
}

var climatePlaces, climateCredits = func() (at []sim.LatLon, credits []string) {
	for _, c := range data.Climates {
		at, credits = append(at, placeOf(c.Lat, c.Lon)), append(credits, fmt.Sprintf("Denizen's estimate from the climate of %s, %s", c.Name, c.State))
	}
	return at, credits
}()

func byLatitude(lat sim.Ratio) data.Climate {
	poleward := max(int(sim.Abs(lat)/sim.One)-15, 0)
	winter, summer := 86-poleward*4/3, 90-poleward*poleward/70
	if lat < 0 {
		winter, summer = summer, winter
	}
	return data.Climate{January: [2]int{winter, winter - 14}, July: [2]int{summer, summer - 14}, WinterWet: 10, SummerWet: 10, InchesAYear: 32}
}

func sin(degrees sim.Ratio) sim.Ratio { return sim.Cosine(degrees - 90*sim.One) }

// sun gives sunrise and sunset by the local clock, to within about a quarter of an hour.
func sun(day data.Day, at sim.LatLon) (rise, set time.Duration) {
	const tilt, horizon, halfDay = 23_440_000, -14_500, 12 * 60 // the horizon is the sine of the sun's height as it rises
	season := sim.Ratio(day.Time().YearDay()-81) * 360 * sim.One / 365
	declination := sin(season).Times(tilt)
	steady, turning := sin(at.Lat).Times(sin(declination)), sim.Cosine(at.Lat).Times(sim.Cosine(declination))
	half := sort.Search(halfDay, func(minutes int) bool {
		return steady+turning.Times(sim.Cosine(sim.Ratio(minutes)*sim.One/4)) < horizon
	})
	early := (10*sin(2*season) - 15*sim.Cosine(season)/2 - 3*sin(season)/2) / sim.One // the equation of time
	noon := halfDay - int(at.Lon*4/sim.One+early) + 60*hoursAhead(day, at)
	return time.Duration(noon-half) * time.Minute, time.Duration(noon+half) * time.Minute
}

// hoursAhead guesses the clock's difference from Greenwich, from rough American zones.
func hoursAhead(day data.Day, at sim.LatLon) int {
	lat, lon, date := at.Lat/sim.One, at.Lon/sim.One, day.Time()
	if lat < 24 || lat > 49 || lon < -125 || lon > -66 {
		return int((at.Lon+187_500_000)/(15*sim.One)) - 12
	}
	hours := -5
	for _, border := range []sim.Ratio{-86_300_000, -103_000_000, -114_500_000} {
		if at.Lon < border {
			hours--
		}
	}
	sunday := func(month time.Month, onOrBefore int) data.Day {
		t := time.Date(date.Year(), month, onOrBefore, 0, 0, 0, 0, time.UTC)
		return data.DayOf(t) - data.Day(t.Weekday())
	}
	from, until := sunday(time.April, 30), sunday(time.October, 31)
	if date.Year() >= 2007 {
		from, until = sunday(time.March, 14), sunday(time.November, 7)
	} else if date.Year() >= 1987 {
		from = sunday(time.April, 7)
	}
	if arizona := lat < 37 && lon <= -109 && hours == -7; date.Year() >= 1967 && day >= from && day < until && !arizona {
		hours++
	}
	return hours
}
