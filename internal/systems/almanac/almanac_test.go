package almanac

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen/internal/anachronism"
	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

func open(t *testing.T, start time.Time, files *data.Almanac) (sim.Almanac, sim.View) {
	a, state := found(t, start, files)
	return a, state.View()
}

// found makes a world whose ticks fall at every hour of the day in turn.
func found(t *testing.T, start time.Time, files *data.Almanac) (sim.Almanac, *sim.State) {
	rules, err := sim.Compile(sim.World{Clock: sim.Clock{Start: start, Tick: 23 * time.Hour}, Roles: []sim.RoleInfo{{Name: "person"}}}, System)
	if err != nil {
		t.Fatal(err)
	}
	a, _ := sim.Service[sim.Almanac](rules)
	state := rules.NewState(1)
	if state.Update(func(tx *sim.Tx) { _, err = a.(Importer).Import(tx, files) }); err != nil {
		t.Fatal(err)
	}
	return a, state
}

func read(t *testing.T, paths ...string) *data.Almanac {
	files := &data.Almanac{}
	for _, path := range paths {
		if !filepath.IsAbs(path) {
			path = testenv.Data(t, path)
		}
		if file, err := data.Read(path); err != nil || !files.Take(file) {
			t.Fatal(path, err)
		}
	}
	return files
}

func morning(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 8, 0, 0, 0, time.UTC)
}

var media = []sim.Medium{sim.Newspaper, sim.Radio, sim.Television, sim.Cinema, sim.SportsPage}

func TestNothingIsOfferedBeforeItsDateOrInLaterWords(t *testing.T) {
	t.Parallel()
	files := read(t, "culture/wikipedia_events_1975-1977.json", "culture/films_1975-1977.json")
	a, state := found(t, morning(1975, 12, 1), files)
	for v := state.View(); now(v).Before(morning(1977, 4, 1)); state.Next() {
		for _, medium := range media {
			for _, item := range a.Offers(v, medium) {
				at, story := now(v), medium == sim.Newspaper || medium == sim.SportsPage
				if slip, early := anachronism.Find(item.Text, at.Year()); early || item.Date.After(at) || story && at.Sub(item.Date) < sim.Day || item.Source.Credit == "" {
					t.Fatalf("%v offers %+v at %v (%+v)", medium, item, at, slip)
				}
			}
		}
	}
}

func TestHindsightIsCutOrWithheld(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Space Race: A probe lands on Venus. It is the last to do so.":                     "A probe lands on Venus.",
		"Dr. J. Smith opens a clinic (now a museum) in Ohio; it later burns down.":         "Dr. J. Smith opens a clinic in Ohio.",
		"A shark picture opens in theaters, becoming the top earner of the decade.":        "A shark picture opens in theaters.",
		"The army takes power and starts a 7-year rule.":                                   "The army takes power.",
		"The Gale of January 1976 floods the coast.":                                       "",
		"Two young men sell kits to what would become a large industry.":                   "",
		"A maker of small machines is founded in a garage.":                                "",
		"A union leader disappears from a parking lot and is never seen again.":            "",
		"A student in Albuquerque registers the name Microsoft with the state government.": "",
	} {
		if got, _ := asNews(text, 1976); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestTheBuiltInLifeTableFollowsThePublishedOne(t *testing.T) {
	t.Parallel()
	own, ownView := open(t, morning(1976, 7, 4), &data.Almanac{})
	published, v := open(t, morning(1976, 7, 4), read(t, "lifetables/PerLifeTables_M_Hist_TR2020.csv.gz", "lifetables/PerLifeTables_F_Hist_TR2020.csv.gz"))
	if q, source := published.Mortality(v, 65, "male"); q != 30886 || source.Estimated {
		t.Errorf("q(65) is %v, from %+v", q, source)
	}
	for _, sex := range sexes {
		for age := 20; age <= oldest; age++ {
			got, source := own.Mortality(ownView, age, sex)
			want, _ := published.Mortality(v, age, sex)
			if math.Abs(got.Float()/want.Float()-1) > 0.06 || source.Estimated == slices.Contains(abridgedAges, age) {
				t.Errorf("%s at %d: %v (%+v), published as %v", sex, age, got, source, want)
			}
		}
	}
}

func TestEstimatedWeatherIsLikeTheRecord(t *testing.T) {
	t.Parallel()
	dallas, files := placeOf(32.78, -96.80), read(t, "weather/cdo_USW00013960_dallas.csv")
	var gap, rain, recordedRain int
	a, state := found(t, morning(1976, 1, 1), files)
	for day := range 366 {
		state.Next()
		v := state.View()
		recorded := a.Weather(v, dallas)
		guess, _ := estimate(today(v), dallas)
		if far := a.Weather(v, placeOf(47.6, -122.3)); recorded.Source.Estimated || !far.Source.Estimated || guess.High < guess.Low {
			t.Fatalf("day %d: %+v, %+v in Seattle, %+v guessed", day, recorded, far, guess)
		}
		gap, rain, recordedRain = gap+guess.High-recorded.High, rain+guess.Precipitation, recordedRain+recorded.Precipitation
	}
	if gap/366 > 20 || gap/366 < -20 || rain < recordedRain/2 || rain > 2*recordedRain {
		t.Errorf("highs are off by %d tenths, and %d fell against %d", gap/366, rain, recordedRain)
	}
}

func TestTheSunKeepsTheLocalClock(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		day       time.Time
		lat, lon  float64
		rise, set time.Duration
	}{
		{morning(1976, 7, 4), 40.78, -73.97, 5*time.Hour + 30*time.Minute, 20*time.Hour + 30*time.Minute},
		{morning(1976, 12, 21), 30.27, -97.74, 7*time.Hour + 23*time.Minute, 17*time.Hour + 35*time.Minute},
	} {
		if rise, set := sun(data.DayOf(c.day), placeOf(c.lat, c.lon)); (rise-c.rise).Abs() > 10*time.Minute || (set-c.set).Abs() > 10*time.Minute {
			t.Errorf("%+v: the sun is up from %v to %v", c, rise, set)
		}
	}
}

func TestNamesTownsAndWagesComeFromFiles(t *testing.T) {
	t.Parallel()
	a, v := open(t, morning(1976, 7, 4), read(t, "names/ssa/yob1976.txt", "names/dist.all.last", "cities/cities15000_US.txt", "cities/us_city_populations_1790-2010.csv.gz", "economy/federal_min_wage.csv"))
	drawn, draws := map[string]int{}, sim.NewRand(1, 0, 0, 0)
	for range 4000 {
		drawn[a.GivenName(v, &draws, 1976, "female")]++
		drawn[a.Surname(v, &draws)]++
	}
	if drawn["Jennifer"] < 3*drawn["Amy"]/2 || drawn["Amy"] == 0 || drawn["Smith"] < 60 || drawn["McDonald"] == 0 {
		t.Errorf("drew %v", drawn)
	}
	towns := a.Towns(v)
	if lubbock := towns[slices.IndexFunc(towns, func(t sim.Town) bool { return t.Name == "Lubbock" })]; lubbock.Population != 149101+(174361-149101)*6/10 {
		t.Errorf("%+v", lubbock)
	}
	if wage := a.Wage(v, "waitress"); wage.String() != "$2.30 an hour" {
		t.Errorf("a waitress gets %v", wage)
	}
}

func TestHeadlinesAndFilmsComeFromTheirPublishersForms(t *testing.T) {
	t.Parallel()
	var paths []string
	for name, text := range map[string]string{
		"nyt.json": `{"copyright":"x","response":{"meta":{"hits":4},"docs":[
			{"headline":{"main":"Inside"},"print_page":"14","pub_date":"1976-07-04T05:00:00+0000"},
			{"headline":{"main":"Front"},"print_page":1,"pub_date":"1976-07-04T00:00:00Z","news_desk":null},
			{"headline":{"main":"Box Score"},"section_name":"Sports","pub_date":"1976-07-04"},
			{"headline":[],"pub_date":"1976-07-04"},{"headline":{"main":"Tomorrow"},"pub_date":"1976-07-05"}]}}`,
		"title.basics.tsv": "tconst\ttitleType\tprimaryTitle\toriginalTitle\tisAdult\tstartYear\tendYear\truntimeMinutes\tgenres\n" +
			"tt1\tmovie\tObscure\tx\t0\t1975\t\\N\t90\t\\N\ntt2\tmovie\t\"Known\tx\t0\t1975\t\\N\t90\tDrama,War\ntt3\tshort\tShort\tx\t0\t1975\t\\N\t9\tDrama\ntt4\tmovie\tNot Out\tx\t0\t1976\t\\N\t90\tDrama\n",
		"title.ratings.tsv": "tconst\taverageRating\tnumVotes\ntt1\t5.0\t7\ntt2\t7.0\t9000\n",
		"station.csv":       "USW00094728,19760704,TMAX,278,,,0,\nUSW00094728,19760704,TMIN,172,,,0,\nUSW00094728,19760704,PRCP,999,,X,0,\n",
	} {
		paths = append(paths, filepath.Join(t.TempDir(), name))
		if err := os.WriteFile(paths[len(paths)-1], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	offered := func(at time.Time, medium sim.Medium) string {
		a, v := open(t, at, read(t, paths...))
		return strings.Join(sim.Names(a.Offers(v, medium), func(i sim.Item) string { return i.Text }), "|")
	}
	paper, sport, cinema := offered(morning(1976, 7, 4), sim.Newspaper), offered(morning(1976, 7, 4), sim.SportsPage), offered(morning(1976, 1, 2), sim.Cinema)
	if !strings.HasPrefix(paper, "Front|Inside|July 3: ") || !strings.HasPrefix(sport, "Box Score|") || !strings.HasPrefix(cinema, `"Known: drama, war|The Hindenburg`) {
		t.Errorf("%s\n%s\n%s", paper, sport, cinema)
	}
	a, v := open(t, morning(1976, 7, 4), read(t, paths...))
	if w := a.Weather(v, placeOf(40.75, -73.98)); w.High != 278 || w.Precipitation == 999 {
		t.Errorf("a value that failed its check should be passed over: %+v", w)
	}
}
