package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

const noGroup = -1

// A margin divides adults, or households, into groups whose shares are known.
type margin struct {
	name    string
	groups  []string
	table   string   // of the American Community Survey
	lines   [][]int  // of that table, which add up to each group; a negative one is taken away
	needs   []string // attributes, beside age
	ofHomes bool
	group   func(*unit, *data.Person) int
	fixed   []float64 // counts from elsewhere than a table
}

// counts reads an area's groups; nil if it lacks a line.
func (m *margin) counts(values map[string]float64) []float64 {
	if m.fixed != nil {
		return m.fixed
	}
	counts := make([]float64, len(m.groups))
	for g, lines := range m.lines {
		for _, line := range lines {
			n, published := values[fmt.Sprintf("%s_%03dE", m.table, sim.Abs(line))]
			if !published {
				return nil
			} else if line < 0 {
				n = -n
			}
			counts[g] += n
		}
		counts[g] = max(counts[g], 0)
	}
	return counts
}

// band is the index of the last of the bounds that n has reached.
func band[T int | float64](bounds []T, n T) int {
	i, exact := slices.BinarySearch(bounds, n)
	if exact {
		return i
	}
	return i - 1
}

func span(from, to int) (lines []int) {
	for line := from; line <= to; line++ {
		lines = append(lines, line)
	}
	return lines
}

// byAge groups B01001's lines for adults into bands that start at the ages. With
// sexes, each band is split by them.
func byAge(name string, from []int, sexes ...string) margin {
	const firstLine, womensOffset = 7, 24
	lineAges := []int{18, 20, 21, 22, 25, 30, 35, 40, 45, 50, 55, 60, 62, 65, 67, 70, 75, 80, 85}
	index := func(sex string, age int) int {
		s := slices.Index(sexes, sex)
		if len(sexes) > 0 && s < 0 {
			return noGroup
		}
		return max(s, 0)*len(from) + band(from, age)
	}
	m := margin{name: name, table: "B01001", needs: []string{"sex"}, group: func(_ *unit, p *data.Person) int { return index(p.Sex, p.Age) }}
	for s := range max(len(sexes), 1) {
		for i, age := range from {
			label := fmt.Sprintf("%d and over", age)
			if i+1 < len(from) {
				label = fmt.Sprintf("%d to %d", age, from[i+1]-1)
			}
			if len(sexes) > 0 {
				label = strings.TrimSuffix(sexes[s]+", "+label, ", 18 and over")
			}
			m.groups, m.lines = append(m.groups, label), append(m.lines, nil)
		}
	}
	for i, age := range lineAges {
		men, women := index("male", age), index("female", age)
		m.lines[men] = append(m.lines[men], firstLine+i)
		m.lines[women] = append(m.lines[women], firstLine+womensOffset+i)
	}
	return m
}

// labelled is a margin whose groups are the values of one attribute.
func labelled(name, table string, groups []string, lines [][]int, value func(*data.Person) string, needs ...string) margin {
	return margin{name: name, table: table, groups: groups, lines: lines, needs: needs, group: func(_ *unit, p *data.Person) int { return slices.Index(groups, value(p)) }}
}

func ofHomes(m margin) margin {
	m.ofHomes = true
	return m
}

var (
	sexMargin = byAge("sex", []int{18}, "female", "male")
	ageMargin = byAge("age", []int{18, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85})

	labourMargin = labelled("labour force", "B23025", []string{data.Employed, data.Unemployed}, [][]int{{3, -5}, {5}},
		func(p *data.Person) string { return p.Employment }, "employment")

	tableMargins = []margin{
		sexMargin, ageMargin, byAge("sex by age", []int{18, 25, 35, 45, 55, 65, 75}, "female", "male"), labourMargin,
		ofHomes(labelled("tenure", "B25003", []string{data.Owner, data.Renter}, [][]int{{1, -3}, {3}}, func(p *data.Person) string { return p.Tenure }, "tenure")),
		labelled("schooling, from 25", "B15003", []string{"no diploma", "high school", "some college", "bachelor's degree", "graduate degree"},
			[][]int{span(2, 16), {17, 18}, span(19, 21), {22}, span(23, 25)}, func(p *data.Person) string {
				if p.Age < 25 {
					return ""
				}
				return p.Schooling
			}, "schooling"),
		labelled("commute", "B08301", []string{"car", "transit", "foot", "home"}, [][]int{{1, -10, -18, -19, -21}, {10}, {18, 19}, {21}}, func(p *data.Person) string {
			if p.Employment != data.Employed {
				return ""
			}
			return p.Commute
		}, "employment", "commute"),
	}
)

// byIncome groups households by dollars a year, as the table counts them.
func (in *imports) byIncome(m margin, from ...float64) margin {
	factor, _ := in.sinceYear(cmp.Or(in.areasYear, in.region.Year))
	m.ofHomes, m.group = true, func(u *unit, _ *data.Person) int {
		if u.home == nil || u.home.Income == nil {
			return noGroup
		}
		return band(from, float64(*u.home.Income)*0.12/factor)
	}
	return m
}

// margins lists what the files give targets for.
func (in *imports) margins() (margins []margin) {
	// Tables split tenure either way, and an extract may have only one of the two lines.
	for _, area := range slices.Concat(in.targets, in.zoneTotals) {
		all, hasAll := area.Values["B25003_001E"]
		if owners, has := area.Values["B25003_002E"]; has && hasAll {
			area.Values["B25003_003E"] = all - owners
		}
	}
	all := slices.Clone(tableMargins)
	if in.homes != nil {
		all = append(all, in.byIncome(margin{
			name: "household income", table: "B19001", groups: []string{"under $25,000", "to $50,000", "to $75,000", "to $100,000", "to $150,000", "$150,000 and over"},
			lines: [][]int{span(2, 5), span(6, 10), {11, 12}, {13}, {14, 15}, {16, 17}},
		}, 0, 25e3, 50e3, 75e3, 100e3, 150e3))
		if len(in.targets) == 1 && in.targets[0].Values[medianIncome] > 0 {
			all = append(all, in.byIncome(margin{name: "median income", table: "B19013", groups: []string{"below it", "above it"}, fixed: []float64{1, 1}}, 0, in.targets[0].Values[medianIncome]))
		}
	}
	for _, m := range all {
		if len(in.targets) > 0 && !slices.ContainsFunc(in.targets, func(a data.Area) bool { return m.counts(a.Values) == nil }) {
			margins = append(margins, m)
		}
	}
	return margins
}

// withDefaults adds targets that no table gave: unemployment from a series, and
// for households the sex and age that the survey's own person weights give.
func (in *imports) withDefaults(margins []margin, pool []unit) []margin {
	lacks := func(m margin) bool {
		return !slices.ContainsFunc(margins, func(other margin) bool { return other.name == m.name })
	}
	if m := labourMargin; in.unemployment > 0 && lacks(m) {
		m.fixed = []float64{1 - in.unemployment, in.unemployment}
		margins = append(margins, m)
	}
	for _, m := range []margin{sexMargin, ageMargin} {
		if !in.census() || !lacks(m) {
			continue
		}
		m.fixed = make([]float64, len(m.groups))
		for i := range pool {
			for j := range pool[i].people {
				if p := &pool[i].people[j]; m.group(&pool[i], p) != noGroup {
					m.fixed[m.group(&pool[i], p)] += float64(p.Weight)
				}
			}
		}
		margins = append(margins, m)
	}
	return margins
}

// noteUnused names the tables that gave no target and no size.
func (in *imports) noteUnused(margins []margin) {
	unused := map[string]bool{}
	for _, area := range in.targets {
		for variable := range area.Values {
			table, _, _ := strings.Cut(variable, "_")
			unused[table] = true
		}
	}
	for _, m := range margins {
		if m.fixed == nil || m.table == "B19013" {
			delete(unused, m.table)
		}
	}
	sizes := []string{"jobs", "B01003", "B11001"}
	if in.zoneTotals != nil {
		sizes = append(sizes, "B19013", "B25064")
	}
	maps.DeleteFunc(unused, func(table string, _ bool) bool { return slices.Contains(sizes, table) })
	if len(unused) > 0 {
		in.note("Not fitted: %s. Targets come from whole tables B01001, B08301, B15003, B23025 and B25003, and with housing records B19001 and B19013.",
			strings.Join(slices.Sorted(maps.Keys(unused)), ", "))
	}
}
