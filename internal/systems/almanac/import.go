package almanac

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// Importer is the service that takes the user's files into a new run.
type Importer interface {
	// Import keeps the facts that lie near the run's dates, and says what it kept.
	// It is called once, before anyone arrives.
	Import(*sim.Tx, *data.Almanac) (notes []string, err error)
}

const (
	mostStations   = 500
	mostTowns      = 10_000
	namesACohort   = 100
	mostSurnames   = 2000
	storiesADay    = 5
	filmsAYear     = 52
	mostStoryBytes = 240
)

type importing struct {
	*almanac
	tx          *sim.Tx
	files       *data.Almanac
	start       time.Time
	first, last data.Day
	notes       []string
}

func (a *almanac) Import(tx *sim.Tx, files *data.Almanac) ([]string, error) {
	start := tx.World().Clock.Start
	in := &importing{a, tx, files, start, data.DayOf(start) - newsLastsDays - 1, data.DayOf(start.AddDate(a.years.Int(tx.View), 0, 0)), nil}
	in.takeWeather()
	in.takeTowns()
	in.series.fill(tx, in.figures())
	in.items.fill(tx, slices.Concat(in.storyEntries(), in.filmEntries()))
	in.dying.fill(tx, in.lifeTables())
	in.names.fill(tx, in.nameEntries())
	if _, known := a.ownTown(tx.View); !known && a.town.Text(tx.View) != a.town.Default {
		return nil, sim.Unknown(a.town.Key, a.town.Text(tx.View), sim.Names(a.Towns(tx.View), func(t sim.Town) string { return t.Name + ", " + t.State }))
	}
	return in.notes, nil
}

func (in *importing) note(format string, args ...any) {
	in.notes = append(in.notes, fmt.Sprintf(format, args...))
}

func (in *importing) dates() string {
	return fmt.Sprintf("from %v to %v", data.DayOf(in.start), in.last)
}

func (in *importing) takeWeather() {
	readings, known := map[string]map[data.Day]data.Reading{}, map[string]data.Station{}
	for _, c := range data.Climates {
		known[c.ID] = c.Station
	}
	for _, s := range in.files.Stations {
		known[s.ID] = s
	}
	for _, file := range in.files.Weather {
		for id, days := range file.Readings {
			for day, reading := range days {
				if day >= data.DayOf(in.start) && day <= in.last {
					if readings[id] == nil {
						readings[id] = map[data.Day]data.Reading{}
					}
					readings[id][day] = reading
				}
			}
		}
	}
	ids, located := slices.Sorted(maps.Keys(readings)), []string(nil)
	if len(ids) > mostStations {
		in.note("Only the first %d of %d weather stations are used.", mostStations, len(ids))
	} else if len(ids) == 0 && in.files.Weather != nil {
		in.note("The weather files have no day %s, so the weather is estimated.", in.dates())
	}
	for _, id := range ids[:min(len(ids), mostStations)] {
		station, placed := known[id]
		if in.addStation(id, station, placed, readings[id]); placed {
			located = append(located, cmp.Or(station.Name, id))
		} else {
			in.note("The place of station %s is not known, so it stands for everywhere that has no other; add ghcnd-stations.txt.", id)
		}
	}
	if located != nil {
		in.note("The weather is as recorded within %d km (almanac.station_km) of %s; elsewhere it is estimated.", in.reach.Int(in.tx.View), sim.Clip(strings.Join(located, "; "), 200))
	}
}

func (in *importing) addStation(id string, s data.Station, placed bool, readings map[data.Day]data.Reading) {
	tx, r, days := in.tx, &in.weather, slices.Sorted(maps.Keys(readings))
	station, first, last := r.stations.Add(tx), days[0], days[len(days)-1]
	r.credit.Set(tx, station, strings.TrimSpace("NOAA GHCN-Daily, "+id+" "+s.Name))
	r.located.Set(tx, station, placed)
	r.places.set(tx, station, placeOf(s.Lat, s.Lon))
	r.firstDay.Set(tx, station, int32(first))
	r.count.Set(tx, station, int32(last-first+1))
	r.firstRow.Set(tx, station, int32(r.days.Len(tx.View)))
	for day := first; day <= last; day++ {
		row := r.days.Add(tx)
		if reading, recorded := readings[day]; recorded {
			for i, value := range reading {
				r.elements[i].Set(tx, row, value)
			}
		}
	}
}

// takeTowns joins the gazetteers. A town that was counted near the year wins over one that was not.
func (in *importing) takeTowns() {
	var towns []sim.Town
	seen := map[string]bool{}
	censuses := func(t *data.Towns) int { return len(t.All[0].Counts) }
	for _, file := range slices.SortedStableFunc(slices.Values(in.files.Towns), func(a, b *data.Towns) int { return censuses(b) - censuses(a) }) {
		for _, t := range townsIn(in.start.Year(), file, in.start.Year()) {
			if name := t.Name + "\t" + t.State; !seen[name] {
				towns, seen[name] = append(towns, t), true
			}
		}
	}
	slices.SortStableFunc(towns, func(a, b sim.Town) int { return cmp.Compare(b.Population, a.Population) })
	var entries []entry
	for i, t := range towns[:min(len(towns), mostTowns)] {
		entries = append(entries, entry{position: i, number: int64(t.Population), text: t.Name + "\t" + t.State, source: t.Source})
	}
	in.towns.fill(in.tx, entries)
	for i := range entries {
		in.townPlaces.set(in.tx, sim.Row(i), towns[i].LatLon)
	}
	if in.files.Towns != nil {
		in.note("%d American towns of %d are known.", len(entries), in.start.Year())
	}
}

func (in *importing) figures() (entries []entry) {
	for group, measure := range data.Measures {
		id, before := measure.In(in.files.Series), len(entries)
		series, source := in.files.Series[id], sim.Source{Credit: labourStatistics + ", " + id}
		if measure.Name == data.MinimumWage {
			source.Credit = "Fair Labor Standards Act"
		}
		for i, o := range series {
			// Reports look two months back, and a figure holds until the next.
			if data.DayOf(o.Date) <= in.last && (i+1 == len(series) || series[i+1].Date.After(in.start.AddDate(0, -3, 0))) {
				entries = append(entries, entry{group, int(data.DayOf(o.Date)), int64(ratioOf(o.Value)), "", source})
			}
		}
		if len(entries) > before {
			in.note("The almanac has %s from %s.", measure.Name, id)
		}
	}
	return entries
}

func (in *importing) storyEntries() (entries []entry) {
	counts, withheld := map[[2]int]int{}, 0
	for _, file := range in.files.Stories {
		for _, s := range file.All {
			if s.Day < in.first || s.Day > in.last {
				continue
			}
			group, printable := headlines, true
			switch {
			case file.Kind == data.KindCharts:
				group = songs
			case file.Kind == data.KindEvents:
				group = events
				s.Text, printable = asNews(s.Text, s.Day.Time().Year())
			case s.Sport:
				group = sportsHeadlines
			}
			if slot := [2]int{group, int(s.Day)}; !printable {
				withheld++
			} else if counts[slot]++; counts[slot] <= storiesADay {
				entries = append(entries, entry{group, int(s.Day), 0, sim.Clip(s.Text, mostStoryBytes), sim.Source{Credit: file.Credit}})
			}
		}
	}
	if in.files.Stories != nil {
		in.note("%d events, headlines and songs are kept, %s; %d events are withheld for their hindsight.", len(entries), in.dates(), withheld)
	}
	return entries
}

// filmEntries shows a film whose opening day is not known in the year after its
// own, a week apart, so that none is seen too soon.
func (in *importing) filmEntries() (entries []entry) {
	counts, seen := map[int]int{}, map[string]bool{}
	for _, file := range in.files.Films {
		near := slices.DeleteFunc(slices.Clone(file.All), func(f data.Film) bool { return f.Year < in.start.Year()-2 || f.Year >= in.last.Time().Year() })
		slices.SortStableFunc(near, func(a, b data.Film) int {
			return cmp.Or(in.files.Votes[b.ID]-in.files.Votes[a.ID], len(b.Cast)-len(a.Cast))
		})
		for _, f := range near {
			title := strings.ToLower(f.Title)
			if _, dated := builtIn().opened[title]; dated || seen[title] || counts[f.Year] == filmsAYear {
				continue
			}
			day := data.DayOf(time.Date(f.Year+1, 1, 1+7*counts[f.Year], 0, 0, 0, 0, time.UTC))
			counts[f.Year], seen[title] = counts[f.Year]+1, true
			text := f.Title + ": " + cmp.Or(strings.ToLower(strings.Join(f.Genres, ", ")), "a feature")
			if len(f.Cast) > 0 {
				text += ", with " + f.Cast[0]
			}
			if day > in.first-filmRunsDays && day <= in.last {
				entries = append(entries, entry{films, int(day), 0, sim.Clip(text, mostStoryBytes), sim.Source{Credit: file.Credit, Estimated: true}})
			}
		}
	}
	if in.files.Films != nil {
		in.note("%d films are kept. Their files give no opening day, so each is shown in the year after its own.", len(entries))
	}
	return entries
}

func (in *importing) lifeTables() (entries []entry) {
	for _, table := range in.files.LifeTables {
		years := slices.Sorted(maps.Keys(table.Years))
		for year := in.start.Year(); year <= in.last.Time().Year(); year++ {
			after, _ := slices.BinarySearch(years, year+1)
			nearest := years[max(after-1, 0)]
			for age, row := range table.Years[nearest] {
				entries = append(entries, entry{cohort(year, table.Sex), age, int64(ratioOf(row.Dying)), "", sim.Source{Credit: fmt.Sprint(socialSecurity, ", ", nearest), Estimated: nearest != year}})
			}
		}
	}
	return entries
}

func (in *importing) nameEntries() (entries []entry) {
	counts, totals, owner := map[int]int{}, map[int]int{}, map[int]*data.Names{}
	for _, file := range in.files.Names {
		for _, n := range file.All {
			group, most, name := cohort(n.Born, n.Sex), namesACohort, n.Name
			if n.Sex == "" {
				most, name = mostSurnames, asSurname(name)
			} else if n.Born < in.start.Year()-100 || n.Born > in.last.Time().Year() {
				continue
			}
			if owner[group] = cmp.Or(owner[group], file); owner[group] == file && counts[group] < most {
				counts[group], totals[group] = counts[group]+1, totals[group]+max(int(ratioOf(n.Count/file.All[0].Count)), 1)
				entries = append(entries, entry{group: group, position: totals[group], text: name})
			}
		}
	}
	return entries
}

// asSurname spells "MCDONALD" as its bearers do.
func asSurname(name string) string {
	letters := []rune(strings.ToLower(name))
	if strings.HasPrefix(name, "MC") && len(letters) > 2 {
		return "Mc" + asSurname(string(letters[2:]))
	}
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}
