package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/testenv"
)

func TestPublishedValuesComeOutOfTheAlmanacsFiles(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, date, find, want string }{
		{"weather/USW00094728.dly", "1976-07-04", "", `"records":413 "tmax_c":27.8 "tmin_c":17.2 "precip_mm":0.3`},
		{"weather/USW00003870.dly", "1976-07-04", "", `"records":682 "tmax_c":22.8 "tmin_c":18.3 "precip_mm":30.5`},
		{"weather/cdo_USW00013960_dallas.csv", "1976-07-04", "", `"records":1096 "tmax_c":32.8 "tmin_c":21.7 "precip_mm":0.8`},
		{"weather/cdo_USW00012960_houston.csv", "1976-07-04", "", `"records":1096 "tmax_c":32.2 "tmin_c":22.2`},
		{"weather/cdo_USC00190736_blue_hill.csv", "1976-07-04", "", `"records":1096 "tmax_c":23.3 "tmin_c":15`},
		{"weather/ghcnd-stations.txt", "", "USW00014732", `"records":21 LAGUARDIA "lat":40.7794 "lon":-73.8803`},
		{"weather/ghcnd-stations_us_slice.csv", "", "Lubbock", `"records":1743 USW00023042 "lat":33.6542 "lon":-101.8136`},
		{"economy/ap.data.2.Gasoline.txt", "1976-07-04", "", `"gasoline" "value":0.599`},
		{"economy/AHETPI.csv", "1976-07-04", "", `"records":749 "value":5.06`},
		{"economy/federal_min_wage.csv", "1976-07-04", "", `"records":23 "value":2.3 1976-01-01`},
		{"lifetables/PerLifeTables_M_Hist_TR2020.csv.gz", "1976-07-04", "", `"records":14160 "male" "q0":0.016872 "e0":69.08 "q65":0.030886`},
		{"lifetables/PerLifeTables_F_Hist_TR2020.csv.gz", "1976-07-04", "", `"records":14160 "female" "q0":0.013608 "e0":76.77 "q65":0.014615`},
		{"names/ssa/yob1976.txt", "", "", `"records":600 Jennifer "female_count":59468 Michael "male_count":66955`},
		{"names/Names_2010Census.csv", "", "", `"records":1000 SMITH "count":2442977 ARCHER`},
		{"names/dist.all.last", "", "", `"records":1000 SMITH "percent":1.006 VANG`},
		{"culture/hot100_1975-1977.json.gz", "1976-07-10", "", `"records":157 "from":"1975-01-04" "to":"1977-12-31" Afternoon Starland`},
		{"culture/films_1975-1977.json", "1976-07-04", "", `"records":461 "in_year":171`},
		{"culture/films_1975-1977.json", "", "Rocky", `"year":"1976" Sports Drama`},
		{"culture/wikipedia_events_1975-1977.json", "1976-07-20", "", `"records":275 "in_year":80 Viking Mars`},
		{"cities/cities15000_US.txt", "", "Lubbock", `"records":2954 "lat":33.57786 "lon":-101.85517 "population":229573`},
		{"cities/us_city_populations_1790-2010.csv.gz", "1970-04-01", "Lubbock, TX", `"records":8915 "population":149101`},
	} {
		date, _ := time.Parse(time.DateOnly, c.date)
		file, err := denizen.FindInData(testenv.Data(t, c.file), c.find, date)
		shown, _ := file.MarshalJSON()
		for want := range strings.FieldsSeq(c.want) {
			if err != nil || !strings.Contains(string(shown), want) {
				t.Errorf("%s: want %s in %s (%v)", c.file, want, shown, err)
			}
		}
	}
}

func TestTheAlmanacsFactsReachPromptsOnTheirDayAndNotBefore(t *testing.T) {
	t.Parallel()
	files := map[string][]string{
		"New York": {"weather/USW00094728.dly", "economy/ap.data.2.Gasoline.txt", "economy/AHETPI.csv"}, "Greenville, SC": {"weather/USW00003870.dly"},
		"Dallas": {"weather/cdo_USW00013960_dallas.csv", "weather/cdo_USW00012960_houston.csv"}, "Houston": {"weather/cdo_USW00013960_dallas.csv", "weather/cdo_USW00012960_houston.csv"},
		"Boston": {"weather/cdo_USC00190736_blue_hill.csv"}, "Waco": {"culture/hot100_1975-1977.json.gz"}, "Tulsa": {"culture/wikipedia_events_1975-1977.json", "economy/UNRATE.csv"},
	}
	for _, c := range []struct{ town, day, want, never string }{
		{"New York", "1976-07-04", "high 82°F, low 63°F, 0.01 inches of rain|60 cents a gallon|$5.06 an hour", "Entebbe"},
		{"Greenville, SC", "1976-07-04", "high 73°F, low 65°F, 1.20 inches of rain", "turned 200"},
		{"Dallas", "1976-07-04", "high 91°F, low 71°F, 0.03 inches of rain", "Afternoon Delight"},
		{"Houston", "1976-07-04", "high 90°F, low 72°F", "Viking"},
		{"Boston", "1976-07-04", "high 74°F, low 59°F", "Rocky"},
		{"Waco", "1976-07-10", "Number one this week: Afternoon Delight, by Starland Vocal Band", "Viking"},
		{"Tulsa", "1976-07-20", "Chowchilla", "Mars"},
		{"Tulsa", "1976-07-21", "July 20: The American Viking 1 lander successfully lands on Mars", "Ewart-Biggs"},
		{"Tulsa", "1976-08-08", "7.8 percent were out of work in July", "Berkowitz"},
		{"Tulsa", "1976-12-03", "At the movies: “Rocky", "King Kong"},
	} {
		h := newHarness(t)
		world := h.write("world.yaml", fmt.Sprintf("name: dated\nstart: %s 08:00\ntick: 1 hour\nsystems: [almanac]\nagents: 1\n", c.day))
		run := h.start(withModel(denizen.Spec{World: world, Ticks: 1, Data: realFiles(t, files[c.town]...), Settings: map[string]string{"almanac.town": c.town}}))
		h.finish(run)
		prompt := h.calls()[0].Prompt
		for want := range strings.SplitSeq(c.want, "|") {
			if !strings.Contains(prompt, want) || strings.Contains(prompt, c.never) {
				t.Errorf("%s on %s: want %q and no %q in\n%s", c.town, c.day, want, c.never, prompt)
			}
		}
	}
}

func TestEachBubbleHasItsNearestStationsWeather(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	spec := withModel(hamletOf(2, 1, "streets.towns=Dallas; New York", "streets.radius_km=0.3", "start=1976-07-04 08:00"))
	spec.Data = realFiles(t, "weather/USW00094728.dly", "weather/cdo_USW00013960_dallas.csv")
	run, _ := h.run(spec)
	for town, forecast := range map[string]string{"in Dallas, TX": "high 91°F, low 71°F, 0.03 inches", "in New York, NY": "high 82°F, low 63°F, 0.01 inches"} {
		if !slices.ContainsFunc(h.calls(), func(c chatCall) bool { return strings.Contains(c.Prompt, town) && strings.Contains(c.Prompt, forecast) }) {
			t.Errorf("nobody %s was told %q", town, forecast)
		}
	}
	h.replays(run)
}
