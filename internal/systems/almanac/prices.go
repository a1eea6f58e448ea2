package almanac

import (
	"slices"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// The Bureau of Labor Statistics' figures for each month of 1976, in thousandths.
var monthly = map[string][12]sim.Ratio{
	data.ConsumerPrices: {55600, 55800, 55900, 56100, 56500, 56800, 57100, 57400, 57600, 57900, 58000, 58200},
	data.HourlyEarnings: {4900, 4930, 4950, 4980, 5010, 5030, 5060, 5110, 5140, 5160, 5210, 5230},
	data.Unemployment:   {7900, 7700, 7600, 7700, 7400, 7600, 7800, 7800, 7600, 7700, 7800, 7800},
	"gasoline":          {584, 578, 569, 567, 576, 592, 599, 603, 604, 603, 602, 600},
}

const thousandth = sim.One / 1000

// A point is a figure at some position; those between lie on a line.
type point struct {
	at    int
	value sim.Ratio
}

func along(points []point, at int) sim.Ratio {
	i := slices.IndexFunc(points, func(p point) bool { return p.at > at })
	switch i {
	case -1:
		return points[len(points)-1].value
	case 0:
		return points[0].value
	}
	from, to := points[i-1], points[i]
	return from.value + (to.value-from.value)*sim.Ratio(at-from.at)/sim.Ratio(to.at-from.at)
}

// priceLevels are the consumer price index by year, in thousandths.
var priceLevels = []point{
	{1915, 10100}, {1920, 20000}, {1922, 16800}, {1929, 17100}, {1933, 13000}, {1940, 14000}, {1945, 18000}, {1948, 24100}, {1955, 26800},
	{1960, 29600}, {1965, 31500}, {1970, 38800}, {1973, 44400}, {1975, 53800}, {1976, 56900}, {1978, 65200}, {1981, 90900}, {1986, 109600},
	{1990, 130700}, {2000, 172200}, {2008, 215303}, {2015, 237017}, {2020, 258811}, {2022, 292655}, {2025, 321943},
}

// figure is a measure on a day: from the user's series, or else the built-in months.
func (a *almanac) figure(v sim.View, measure string, day data.Day) (sim.Ratio, sim.Source, bool) {
	group, lasts := slices.IndexFunc(data.Measures, func(m data.Measure) bool { return m.Name == measure }), 62
	if measure == data.MinimumWage {
		lasts = 1 << 20
	}
	if from, to := a.series.between(v, group, int(day)-lasts, int(day)); group >= 0 && from < to {
		return sim.Ratio(a.series.number.Get(v, to-1)), a.series.source(v, to-1), true
	}
	if year, month, _ := day.Time().Date(); year == builtInYear && measure == data.MinimumWage {
		return 2300 * thousandth, sim.Source{Credit: "Fair Labor Standards Act"}, true
	} else if months, known := monthly[measure]; year == builtInYear && known {
		return months[month-1] * thousandth, sim.Source{Credit: labourStatistics}, true
	}
	return 0, sim.Source{}, false
}

// sinceJuly1976 is what prices have become.
func (a *almanac) sinceJuly1976(v sim.View) sim.Ratio {
	level, _, known := a.figure(v, data.ConsumerPrices, today(v))
	if !known {
		level = along(priceLevels, now(v).Year()) * thousandth
	}
	return sim.Fraction(level, monthly[data.ConsumerPrices][time.July-1]*thousandth)
}

func centsOf(dollars sim.Ratio) sim.Cents { return sim.Cents((dollars + sim.Percent/2) / sim.Percent) }

func (a *almanac) Goods() []string { return slices.Clone(builtIn().goodNames) }

func (a *almanac) Price(v sim.View, name string) (sim.Price, bool) {
	i := slices.Index(builtIn().goodNames, name)
	if i < 0 {
		return sim.Price{}, false
	}
	g := builtIn().goods[i]
	if dollars, source, known := a.figure(v, name, today(v)); known {
		return sim.Price{Amount: centsOf(dollars), Per: g.per, Source: source}, true
	}
	return sim.Price{Amount: max(centsOf(a.sinceJuly1976(v)*sim.Ratio(g.cents)/100), 1), Per: g.per, Source: ownGuess}, true
}

func (a *almanac) Wage(v sim.View, job string) sim.Price {
	hourly, source, known := a.figure(v, data.HourlyEarnings, today(v))
	if !known {
		hourly, source = a.sinceJuly1976(v).Times(monthly[data.HourlyEarnings][time.July-1]*thousandth), ownGuess
	}
	words := strings.Fields(strings.ToLower(job))
	for _, t := range builtIn().trades {
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(t.words, word) }) {
			hourly, source = hourly.Times(t.pay), ownGuess
			break
		}
	}
	if least, law, known := a.figure(v, data.MinimumWage, today(v)); known && hourly < least {
		hourly, source = least, law
	}
	return sim.Price{Amount: centsOf(hourly), Per: "an hour", Source: source}
}
