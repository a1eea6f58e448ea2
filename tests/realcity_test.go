package tests

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/testenv"
)

const (
	pumsPersons   = "census/acs2011_pums_us_person_a.csv.gz"
	pumsHousing   = "census/acs2011_pums_us_housing_a.csv"
	sexByAgeTable = "census/ACSDT5Y2020.B01001-Data.csv"
	metroReply    = "census/api_acs5_metro_areas.json"
)

func realFiles(t *testing.T, names ...string) (paths []string) {
	for _, name := range names {
		paths = append(paths, testenv.Data(t, name))
	}
	return paths
}

func cellOf(row map[string]string, column string) float64 {
	n, _ := strconv.ParseFloat(row[column], 64)
	return n
}

func withinOf(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f, want %.4f ± %v", what, got, want, tolerance)
	}
}

func firstMetrics(h *harness, run *denizen.Run) map[string]float64 {
	all, err := run.Metrics(context.Background(), 0, 0)
	h.ok(err)
	return all[0].World
}

// The targets are read here from the published file, and the shares from the
// export, so the fit table is not taken at its word.
func TestAFittedPopulationMeetsEveryCellOfThePublishedTable(t *testing.T) {
	h := newHarness(t)
	text, err := os.ReadFile(testenv.Data(t, sexByAgeTable))
	h.ok(err)
	line := strings.Split(string(text), "\n")[2+11]
	cells := strings.Split(strings.Trim(line, "\",\r"), `","`)
	estimate := func(n int) float64 { v, _ := strconv.ParseFloat(cells[2*n], 64); return v }
	ages := []float64{18, 20, 21, 22, 25, 30, 35, 40, 45, 50, 55, 60, 62, 65, 67, 70, 75, 80, 85, 200}
	for _, names := range [][]string{{}, {pumsPersons}, {pumsPersons, pumsHousing}} {
		run := h.start(denizen.Spec{Agents: 3000, Data: realFiles(t, append(names, sexByAgeTable)...), Region: denizen.Region{Areas: []string{cells[0]}}})
		people, adults := h.table(run, "agents", 0), 0.0
		for i := range 19 {
			adults += estimate(7+i) + estimate(31+i)
		}
		for sex, first := range map[string]int{"male": 7, "female": 31} {
			for i := range 19 {
				drawn := 0.0
				for _, p := range people {
					if age := cellOf(p, "age"); p["sex"] == sex && age >= ages[i] && age < ages[i+1] {
						drawn++
					}
				}
				withinOf(t, fmt.Sprint(names, sex, ages[i]), drawn/3000, estimate(first+i)/adults, 0.01)
			}
		}
		withinOf(t, "the widest gap", run.Data().WidestGap, 0, 0.002)
	}
}

func TestHouseholdsAreDrawnWholeAndScaledToTheRealCity(t *testing.T) {
	h := newHarness(t)
	run := h.start(denizen.Spec{
		Agents: 2000, Region: denizen.Region{Areas: []string{"lubbock"}},
		Data: realFiles(t, pumsPersons, pumsHousing, metroReply, "census/PUMS_Data_Dictionary_2017.csv", "economy/cu.data.1.AllItems.txt.gz"),
	})
	homes, teachers := map[string][]map[string]string{}, 0
	for _, p := range h.table(run, "agents", 0) {
		if homes[p["household"]] = append(homes[p["household"]], p); p["profession"] == "elementary and middle school teachers" {
			teachers++
		}
	}
	renting, children := 0.0, 0.0
	for id, members := range homes {
		first := members[0]
		for _, p := range members {
			if int(cellOf(p, "adults")) != len(members) || p["zone"]+p["east_m"]+p["tenure"] != first["zone"]+first["east_m"]+first["tenure"] {
				t.Fatalf("household %s is not whole, or lives apart: %v", id, members)
			}
		}
		if children += cellOf(first, "children"); first["tenure"] == "renter" {
			renting++
		}
	}
	if teachers == 0 || children == 0 {
		t.Errorf("%d teachers by the dictionary's title, and %v children", teachers, children)
	}
	metrics := firstMetrics(h, run)
	withinOf(t, "households", metrics["households"], 140_553, 1)
	withinOf(t, "unemployment", metrics["unemployment_rate"], 0.0502, 0.002)
	withinOf(t, "renting, with group quarters", renting/float64(len(homes)), 0.4284, 0.05)
	if notes := strings.Join(run.Data().Notes, " "); !strings.Contains(notes, "multiplied by 1.406, from dollars of 2011") { // 317.671 ÷ 225.922
		t.Error(notes)
	}
}

func TestSeriesSetUnemploymentAsItWasWhenTheWorldStarts(t *testing.T) {
	h := newHarness(t)
	world := h.write("then.yaml", "extends: city\nname: then\nstart: 1976-07-04\n")
	for _, names := range [][]string{{}, {pumsPersons}} {
		run := h.start(denizen.Spec{World: world, Agents: 8000, Data: realFiles(t, append(names, "economy/UNRATE.csv", "economy/CPIAUCNS.csv")...)})
		withinOf(t, "unemployment", firstMetrics(h, run)["unemployment_rate"], 0.078, 0.01)
		inflation, err := run.Rules().Setting("economy.inflation")
		h.ok(err)
		v, err := run.At(context.Background(), 0)
		h.ok(err)
		withinOf(t, "inflation", inflation.Ratio(v).Float(), 57.1/54.2-1, 0.0001)
	}
}

func squareZone(properties string, west float64) string {
	return fmt.Sprintf(`{"type":"Feature","properties":{%s},"geometry":{"type":"Polygon","coordinates":[[[%[2]v,0],[%[3]v,0],[%[3]v,0.01],[%[2]v,0.01],[%[2]v,0]]]}}`, properties, west, west+0.01)
}

func TestZonesAreFilledByTheirOwnTotalsAndTheRunNeedsNoFile(t *testing.T) {
	h := newHarness(t)
	files := []string{
		h.write("zones.geojson", `{"features":[`+squareZone(`"NAME":"West","GEOID":"001"`, 0)+","+squareZone(`"NAME":"Middle","GEOID":"002"`, 0.01)+","+squareZone(`"NAME":"East"`, 0.02)+`]}`),
		h.write("totals.json", `[["NAME","B25003_001E","B25003_003E","tract"],["a","3000","2700","001"],["b","1000","100","002"]]`),
	}
	run := h.start(denizen.Spec{Agents: 600, Ticks: 3, Data: files})
	people, renters := map[string]float64{}, map[string]float64{}
	for _, p := range h.table(run, "agents", 0) {
		if people[p["zone"]]++; p["tenure"] == "renter" {
			renters[p["zone"]]++
		}
		withinOf(t, "an address in "+p["zone"], cellOf(p, "east_m"), map[string]float64{"West": -1112, "East": 1112}[p["zone"]], 557)
	}
	for i, want := range []struct {
		name            string
		people, renting float64
	}{{"West", 300, 0.9}, {"Middle", 100, 0.1}, {"East", 200, 0.7}} {
		withinOf(t, want.name+"'s people", people[want.name], want.people, 1)
		withinOf(t, want.name+"'s renters", renters[want.name]/people[want.name], want.renting, 0.01)
		if zone := run.Data().Zones[i]; zone.Synthetic != (want.name == "East") {
			t.Errorf("%+v", zone)
		}
	}
	for _, file := range files {
		h.ok(os.Remove(file))
	}
	stored, err := h.Find(context.Background(), run.Name())
	h.ok(err)
	whole := h.finish(stored)
	if _, forked := h.fork(stored, denizen.Fork{At: 1}); forked.StateHash != whole.StateHash || len(stored.Rules().World.Zones[0].Outline) != 1 {
		t.Errorf("the fork has %s, its parent %s, and zones %v", forked.StateHash, whole.StateHash, stored.Rules().World.Zones)
	}
}

func TestTiesAreThoseOfTheNetwork(t *testing.T) {
	h := newHarness(t)
	for name, want := range map[string][2]int{"networks/karate.gml": {34, 78}, "networks/facebook_combined.txt.gz": {4039, 88234}} {
		run := h.start(denizen.Spec{Data: realFiles(t, name)})
		if got := [2]int{len(h.table(run, "agents", 0)), len(h.table(run, "relationships", 0))}; got != want {
			t.Errorf("%s gave %v people and ties, want %v", name, got, want)
		}
	}
	run := h.start(denizen.Spec{Population: h.write("p.csv", "name\nAnn\nBo\nCy\n"), Data: []string{h.write("e.csv", "Source,Target,Weight,kind\nCy,Bo,8,family\nAnn,Cy,2,\n")}})
	if got := fmt.Sprint(h.table(run, "relationships", 0)); !strings.Contains(got, "agent:0 kind:friend other:2 strength:0.25") || !strings.Contains(got, "agent:1 kind:family other:2 strength:1") {
		t.Error(got)
	}
}

func TestDataThatCannotBeUsedIsRefused(t *testing.T) {
	h := newHarness(t)
	persons, own := testenv.Data(t, pumsPersons), h.write("own.csv", "name\nAnn\n")
	for want, spec := range map[string]denizen.Spec{
		"choose one as the area":      {Data: realFiles(t, metroReply)},
		"fits 2 areas":                {Data: realFiles(t, metroReply), Region: denizen.Region{Areas: []string{"Aberdeen"}}},
		`"Tucson, AZ Metro Area"`:     {Data: realFiles(t, metroReply), Region: denizen.Region{Areas: []string{"Tuscon"}}},
		"needs the person file":       {Data: realFiles(t, pumsHousing)},
		"one state and year":          {Population: persons, Data: realFiles(t, "census/psam_h02.csv.gz")},
		"is not a state":              {Population: persons, Region: denizen.Region{States: []string{"Texsa"}}},
		"has 72 in the column ST":     {Population: persons, Region: denizen.Region{States: []string{"PR"}}},
		"repeat from state to state":  {Population: persons, Region: denizen.Region{PUMAs: []string{"00100"}}},
		"is taken row by row":         {Population: own, Data: realFiles(t, metroReply)},
		"name or id of exactly one":   {Population: own, Data: []string{h.write("e.csv", "from,to\nAnn,Bo\n")}},
		"no target and no size":       {Data: []string{h.write("t.json", `[["NAME","B19083_001E"],["a","0.4"]]`)}},
		"no kind of file":             {Data: []string{h.write("x.txt", "hello")}},
		"save the file in WGS 84":     {Data: []string{h.write("m.json", squareZone("", 5e5))}},
		"can be read only one way":    {Data: []string{h.write("u.csv", "DATE,UNRATE\n1/2/2020,4\n")}},
		"twice with different figure": {Data: []string{h.write("d.csv", "GEO_ID,B01003_001E\n1,5\n1,6\n")}},
	} {
		spec.World = "city"
		if _, err := h.Start(context.Background(), spec); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestShowDataGivesThePublishedCheckValues(t *testing.T) {
	for name, want := range map[string]string{
		pumsPersons:                                     `"kind":"pums","records":3114`,
		"census/psam_h02.csv.gz":                        `"records":3767,"weighted_homes":327889`,
		sexByAgeTable:                                   `"records":53,`,
		metroReply:                                      `"records":935,`,
		"census/PUMS_Data_Dictionary_2021.csv":          `"records":5990,`,
		"economy/UNRATE.csv":                            `"records":936,…"value":7.8,`,
		"economy/cu.data.1.AllItems.txt.gz":             `"records":63630,"series":201,…"value":57.1,`,
		"economy/ap.data.2.Gasoline.txt":                `"records":2778,…"value":0.599,`,
		"districts/seattle_mcpp_neighbourhoods.geojson": `"records":61,"places":61,"first_zone":"ALASKA JUNCTION"`,
	} {
		d, err := denizen.ShowData(testenv.Data(t, name), time.Date(1976, 7, 4, 0, 0, 0, 0, time.UTC))
		if text, _ := d.MarshalJSON(); err != nil || !regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*")).Match(text) {
			t.Errorf("%s: %s, %v; want %s", name, text, err, want)
		}
	}
	d, err := denizen.ShowData(testenv.Data(t, "economy/ap.data.2.Gasoline.txt"), time.Date(2020, 1, 15, 0, 0, 0, 0, time.UTC))
	if text, _ := d.MarshalJSON(); err != nil || !strings.Contains(string(text), `"value_of":"2020-01-01"`) {
		t.Errorf("leaded petrol ended in 1991, but 2020 shows %s, %v", text, err)
	}
}

func TestBigFiveScoresGoTogetherAsInRealAnswers(t *testing.T) {
	h := newHarness(t)
	people := h.table(h.start(denizen.Spec{Agents: 4000}), "agents", 0)
	for pair, want := range map[[2]string]float64{{"extraversion", "agreeableness"}: 0.47, {"conscientiousness", "neuroticism"}: -0.23, {"openness", "neuroticism"}: -0.08} {
		var xy, xx, yy float64
		for _, p := range people {
			x, y := cellOf(p, pair[0])-0.5, cellOf(p, pair[1])-0.5
			xy, xx, yy = xy+x*y, xx+x*x, yy+y*y
		}
		withinOf(t, fmt.Sprint(pair), xy/math.Sqrt(xx*yy), want, 0.05)
	}
}
