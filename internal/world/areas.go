package world

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// Variables of the American Community Survey.
const (
	medianIncome = "B19013_001E"
	medianRent   = "B25064_001E"
	allPeople    = "B01003_001E"
	allHomes     = "B11001_001E"
)

// plainTotals are the properties that a map can have in place of those variables.
var plainTotals = map[string]string{
	"population": allPeople, "pop": allPeople, "total_population": allPeople, "households": allHomes,
	"median_income": medianIncome, "median_rent": medianRent, "rent": medianRent, "jobs": "jobs",
}

func (in *imports) takeTotals(path string, file *data.Totals) error {
	known := map[string]int{}
	for i, area := range in.areas {
		known[area.ID] = i
	}
	for _, area := range file.Areas {
		i, seen := known[area.ID]
		if !seen {
			in.areas = append(in.areas, area)
			continue
		}
		for _, variable := range slices.Sorted(maps.Keys(area.Values)) {
			if old, had := in.areas[i].Values[variable]; had && old != area.Values[variable] {
				return fmt.Errorf("%s: its %s for %s differs from an earlier file's; give one of them", path, variable, area.Name)
			}
		}
		maps.Copy(in.areas[i].Values, area.Values)
	}
	in.areasYear = cmp.Or(in.areasYear, file.Year)
	return nil
}

// findArea takes a GEOID, a name, or words of a name that fit one area.
func findArea(areas []data.Area, text string) (data.Area, error) {
	words := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return strings.ContainsRune(" ,;()-", r) }), " ") + " "
	}
	var partial []data.Area
	for _, area := range areas {
		if area.ID == data.GeoID(text) || words(area.Name) == words(text) {
			return area, nil
		} else if strings.Contains(words(area.Name), words(text)) {
			partial = append(partial, area)
		}
	}
	switch len(partial) {
	case 0:
		nearly := slices.DeleteFunc(slices.Clone(areas), func(a data.Area) bool { return !nearlyWithin(words(text), words(a.Name)) })
		if len(nearly) > 0 {
			return data.Area{}, fmt.Errorf("--area: no area is called %q; did you mean %s?", text, strings.Join(firstOf(nearly), " or "))
		}
		return data.Area{}, fmt.Errorf("--area: no area is called %q; the census table has %s", text, someOf(areas))
	case 1:
		return partial[0], nil
	}
	return data.Area{}, fmt.Errorf("--area: %q fits %s; give one name whole, or its number", text, someOf(partial))
}

// nearlyWithin reports whether each word of a text is a slip or two from one of a name's.
func nearlyWithin(text, name string) bool {
	for word := range strings.FieldsSeq(text) {
		if !slices.ContainsFunc(strings.Fields(name), func(other string) bool { return levenshtein.ComputeDistance(word, other) <= min(len(word)/3, 2) }) {
			return false
		}
	}
	return true
}

func firstOf(areas []data.Area) []string {
	return sim.Names(areas[:min(len(areas), 3)], func(a data.Area) string { return fmt.Sprintf("%q (%s)", a.Name, a.ID) })
}

func someOf(areas []data.Area) string {
	return fmt.Sprintf("%d areas, such as %s", len(areas), strings.Join(firstOf(areas), ", "))
}

func (in *imports) chooseAreas() error {
	if len(in.areas) == 1 && len(in.region.Areas) == 0 {
		in.targets = in.areas
	}
	for _, text := range in.region.Areas {
		if in.areas == nil {
			break
		}
		area, err := findArea(in.areas, text)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(in.targets, func(a data.Area) bool { return a.ID == area.ID }) {
			in.targets = append(in.targets, area)
		}
	}
	return nil
}

// households is an area's number of them, or 0.
func households(a data.Area) float64 {
	return cmp.Or(a.Values["B25003_001E"], a.Values[allHomes], a.Values["B19001_001E"])
}

// adults is an area's number of them. Short of a count by age, it takes the
// shares in a sample of the 2011 survey.
func adults(a data.Area) float64 {
	if counts := ageMargin.counts(a.Values); counts != nil {
		return sum(counts)
	}
	return cmp.Or(0.76*cmp.Or(a.Values[allPeople], a.Values["B01001_001E"]), 1.96*households(a))
}

func sum(numbers []float64) (total float64) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// totalsOf gathers a zone's totals from its own properties, and from the area
// that has its name or GEOID.
func totalsOf(z data.Zone, areas map[string]data.Area) (totals data.Area, matched bool) {
	totals = data.Area{Name: z.Name, Values: map[string]float64{}}
	for _, key := range slices.Sorted(maps.Keys(z.Properties)) {
		text, variable := z.Properties[key], cmp.Or(plainTotals[key], strings.ToUpper(key))
		if n, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64); err == nil && n >= 0 && n < 1e12 && (plainTotals[key] != "" || data.IsVariable(variable)) {
			totals.Values[variable] = n
		}
		if area, found := areas[strings.ToLower(data.GeoID(text))]; found && !matched && (strings.Contains(key, "geoid") || key == "geo_id" || key == "id" || strings.Contains(key, "name")) {
			maps.Copy(totals.Values, area.Values)
			matched = true
		}
	}
	return totals, matched
}

// takeZones replaces the world's zones with the map's.
func (f *File) takeZones() error {
	in := &f.imports
	if in.shapes != nil {
		f.Zones = in.makeZones()
		for _, person := range f.People {
			delete(person, "zone")
		}
	}
	if in.areas != nil && in.targets == nil {
		return fmt.Errorf("the census table has %s; choose one as the area (--area), or give a map whose zones have their names or GEOIDs", someOf(in.areas))
	}
	return nil
}

func (in *imports) makeZones() []sim.ZoneInfo {
	byKey := map[string]data.Area{}
	for _, area := range in.areas {
		byKey[strings.ToLower(area.ID)], byKey[strings.ToLower(area.Name)] = area, area
	}
	var totals, own []data.Area
	var people, land, incomes, withIncome, jobs, withJobs float64
	for _, z := range in.shapes.Zones {
		area, matched := totalsOf(z, byKey)
		_, counted := area.Values[allPeople]
		if !matched && !counted && adults(area) == 0 {
			totals = append(totals, data.Area{Name: z.Name})
			continue
		}
		totals, own, people, land = append(totals, area), append(own, area), people+adults(area), land+z.SquareKm
		if income := area.Values[medianIncome]; income > 0 {
			incomes, withIncome = incomes+income, withIncome+1
		}
		if n, given := area.Values["jobs"]; given {
			jobs, withJobs = jobs+n, withJobs+adults(area)
		}
	}
	density := 1000.0
	if people > 0 {
		in.zoneTotals, density = totals, people/max(land, 1e-6)
		if len(in.region.Areas) > 0 {
			in.note("The zones' own totals take the place of --area.")
		}
		in.targets = own
	}
	ratio := func(x, least, most float64) sim.Ratio { return sim.Ratio(math.Round(min(max(x, least), most) * 1e6)) }
	zones, synthetic := make([]sim.ZoneInfo, len(totals)), 0
	for i, z := range in.shapes.Zones {
		values, residents := totals[i].Values, adults(totals[i])
		info := sim.ZoneInfo{
			Name: z.Name, Outline: z.Outline, Synthetic: values == nil || people == 0, Affluence: sim.One,
			EastKm: ratio(z.Centre[0]/1000, -1000, 1000), NorthKm: ratio(z.Centre[1]/1000, -1000, 1000), RadiusKm: ratio(math.Sqrt(z.SquareKm/math.Pi), 0.001, 100),
			Rent: sim.Cents(min(max(cmp.Or(values[medianRent], 1100), 1), 1e5)) * sim.Dollar,
		}
		if info.Synthetic {
			residents, synthetic = z.SquareKm*density, synthetic+1
		}
		info.Residents, info.Jobs = ratio(residents, 0.001, 1e8), ratio(residents, 0.001, 1e8)
		if n, given := values["jobs"]; given && jobs > 0 && withJobs > 0 {
			info.Jobs = ratio(n/jobs*withJobs, 0.001, 1e8)
		}
		if income := values[medianIncome]; income > 0 {
			info.Affluence = ratio(income/incomes*withIncome, 0.5, 2)
		}
		zones[i] = info
	}
	if synthetic > 0 {
		in.note("%d of %d zones have no totals of their own. They are synthetic: filled by land area, with people like the rest.", synthetic, len(zones))
	}
	return zones
}

// scale has the run's totals stand for the real place.
func (in *imports) scale(pool []unit) {
	var homes, people float64
	counted := true
	for _, area := range in.targets {
		homes, people, counted = homes+households(area), people+adults(area), counted && (households(area) > 0 || adults(area) == 0)
	}
	if in.targets == nil && in.homes != nil {
		for i := range pool {
			if pool[i].household {
				homes += float64(pool[i].weight)
			}
		}
	}
	switch {
	case in.zoneTotals != nil && len(in.targets) < len(in.zoneTotals):
		in.noteBasis("Totals are not scaled, since the real size of the synthetic zones is not known; set economy.households.")
	case homes >= 1 && counted:
		in.settings["economy.households"] = fmt.Sprintf("%.0f", homes)
		in.noteBasis("Totals are scaled to %s households.", humanize.Comma(int64(math.Round(homes))))
	case people >= 1:
		in.settings["economy.adults"] = fmt.Sprintf("%.0f", people)
		in.noteBasis("Totals are scaled to %s adults.", humanize.Comma(int64(math.Round(people))))
	}
}
