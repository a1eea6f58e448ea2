package almanac

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

var sexes = []string{"female", "male"}

// cohort is the group of a year and a sex. Surnames are of neither.
func cohort(year int, sex string) int { return year*3 + slices.Index(sexes, sex) + 1 }

const oldest = 119

// abridged is the period life table for 1976, in millionths, at the abridgedAges.
var (
	abridgedAges = []int{0, 1, 2, 5, 10, 13, 15, 17, 20, 22, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100, 105, 110, 115, oldest}
	abridged     = map[string][]sim.Ratio{
		"female": {13608, 955, 616, 337, 205, 266, 414, 548, 606, 636, 665, 808, 1155, 1851, 2959, 4512, 6709, 10163, 14615, 22097, 35562, 59170, 99350, 156400, 229703, 313676, 419770, 561746, 742114, 902044},
		"male":   {16872, 1101, 773, 472, 279, 505, 978, 1417, 1825, 2006, 1892, 1818, 2232, 3323, 5324, 8457, 13059, 20447, 30886, 44889, 65417, 94607, 138582, 198667, 274599, 356969, 455593, 581466, 742114, 902044},
	}
)

// unabridged fills in the ages between, each the same multiple of the one before.
var unabridged = func() map[string][]sim.Ratio {
	all := map[string][]sim.Ratio{}
	for sex, given := range abridged {
		var ages []sim.Ratio
		for i := range len(given) - 1 {
			years := abridgedAges[i+1] - abridgedAges[i]
			grown := func(rate sim.Ratio, years int) sim.Ratio {
				q := given[i] * 1000
				for range years {
					q = q.Times(rate)
				}
				return q / 1000
			}
			rate := sim.Ratio(sort.Search(int(2*sim.One), func(rate int) bool { return grown(sim.Ratio(rate), years) >= given[i+1] }))
			for year := range years {
				ages = append(ages, grown(rate, year))
			}
		}
		all[sex] = append(ages, given[len(given)-1])
	}
	return all
}()

func (a *almanac) Mortality(v sim.View, age int, sex string) (sim.Ratio, sim.Source) {
	age, year := sim.Clamp(age, 0, oldest), now(v).Year()
	if !slices.Contains(sexes, sex) {
		women, source := a.Mortality(v, age, sexes[0])
		men, _ := a.Mortality(v, age, sexes[1])
		return (women + men) / 2, sim.Source{Credit: source.Credit, Estimated: true}
	}
	if from, to := a.dying.between(v, cohort(year, sex), age, age); from < to {
		return sim.Ratio(a.dying.number.Get(v, from)), a.dying.source(v, from)
	}
	return unabridged[sex][age], sim.Source{Credit: socialSecurity + ", 1976", Estimated: year != builtInYear || !slices.Contains(abridgedAges, age)}
}

// drawName draws from the user's names, in proportion to their counts.
func (a *almanac) drawName(v sim.View, r *sim.Rand, group int) (string, bool) {
	from, to := a.names.between(v, group, 0, 1<<38)
	if from == to {
		return "", false
	}
	row, _ := a.names.between(v, group, 1+r.Intn(a.names.position(v, group, to-1)), 0)
	return a.names.text.Get(v, row), true
}

func (a *almanac) GivenName(v sim.View, r *sim.Rand, born int, sex string) string {
	if !slices.Contains(sexes, sex) {
		sex = sim.Pick(r, sexes)
	}
	for _, off := range []int{0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5} {
		if name, found := a.drawName(v, r, cohort(born+off, sex)); found {
			return name
		}
	}
	var names []string
	for _, decade := range builtIn().names {
		if decade.sex == sex && (names == nil || decade.from <= born) {
			names = decade.names
		}
	}
	return sim.Pick(r, names)
}

func (a *almanac) Surname(v sim.View, r *sim.Rand) string {
	if name, found := a.drawName(v, r, cohort(0, "")); found {
		return name
	}
	all := builtIn().names
	return sim.Pick(r, all[len(all)-1].names)
}

func (a *almanac) Towns(v sim.View) []sim.Town { return a.townList.Get(v) }

func (a *almanac) listTowns(v sim.View) []sim.Town {
	if a.towns.Len(v) == 0 {
		return townsIn(sim.Clamp(v.World().Clock.Start.Year(), 1970, 1980), &data.Towns{All: builtIn().towns, Credit: "US Census Bureau"}, v.World().Clock.Start.Year())
	}
	towns := make([]sim.Town, a.towns.Len(v))
	for row := range a.towns.Len(v) {
		name, state, _ := strings.Cut(a.towns.text.Get(v, row), "\t")
		towns[row] = sim.Town{Name: name, State: state, LatLon: a.townPlaces.get(v, row), Population: int(a.towns.number.Get(v, row)), Source: a.towns.source(v, row)}
	}
	return towns
}

// townsIn lists a gazetteer's American towns as they were in a year, to stand for another.
func townsIn(year int, from *data.Towns, standsFor int) (towns []sim.Town) {
	for _, t := range from.All {
		if people, counted := t.PeopleIn(year); people > 0 && t.Country == "US" {
			towns = append(towns, sim.Town{Name: t.Name, State: t.State, LatLon: placeOf(t.Lat, t.Lon), Population: people, Source: sim.Source{Credit: from.Credit, Estimated: !counted || year != standsFor}})
		}
	}
	slices.SortStableFunc(towns, func(a, b sim.Town) int { return cmp.Compare(b.Population, a.Population) })
	return towns
}
