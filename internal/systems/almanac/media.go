package almanac

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// Groups of the shelf of items. They are stored.
const (
	events = iota
	headlines
	sportsHeadlines
	songs
	films
)

const (
	mostOffered = 8
	// delivery is when the morning's paper comes, with the news of the day before.
	delivery = 5 * time.Hour

	newsLastsDays = 10
	filmRunsDays  = 150
)

func (a *almanac) Offers(v sim.View, medium sim.Medium) []sim.Item {
	var items []sim.Item
	switch medium {
	case sim.Newspaper:
		items = a.news(v)
	case sim.SportsPage:
		items = a.stories(v, sportsHeadlines, builtIn().sport, nil)
	case sim.Radio:
		items = slices.Concat(first(a.chart(v), 5), bulletin(a.news(v)))
	case sim.Television:
		items = slices.Concat(programmes(now(v)), bulletin(a.news(v)))
	case sim.Cinema:
		items = slices.Concat(recent(builtIn().films, today(v), filmRunsDays), a.kept(v, films, today(v), filmRunsDays))
		items = newestFirst(items)
	}
	return first(items, mostOffered)
}

func first(items []sim.Item, n int) []sim.Item { return items[:min(len(items), n)] }

func newestFirst(items []sim.Item) []sim.Item {
	slices.SortStableFunc(items, func(a, b sim.Item) int { return b.Date.Compare(a.Date) })
	return items
}

// recent copies the items of some days, up to and including the last.
func recent(items []sim.Item, last data.Day, days int) (found []sim.Item) {
	for _, item := range items {
		if age := int(last - data.DayOf(item.Date)); age >= 0 && age < days {
			found = append(found, item)
		}
	}
	return found
}

// kept is recent for the user's files.
func (a *almanac) kept(v sim.View, group int, last data.Day, days int) (found []sim.Item) {
	from, to := a.items.between(v, group, int(last)-days+1, int(last))
	for row := from; row < to; row++ {
		found = append(found, sim.Item{Text: a.items.text.Get(v, row), Date: data.Day(a.items.position(v, group, row)).Time(), Source: a.items.source(v, row)})
	}
	return found
}

func edition(v sim.View) data.Day { return data.DayOf(now(v).Add(-delivery)) }

func (a *almanac) news(v sim.View) []sim.Item {
	return a.stories(v, headlines, builtIn().news, append(a.kept(v, events, edition(v)-1, newsLastsDays), a.reports(v)...))
}

// stories are the morning's real headlines, and then what happened before that morning.
func (a *almanac) stories(v sim.View, group int, own, more []sim.Item) []sim.Item {
	past := newestFirst(append(recent(own, edition(v)-1, newsLastsDays), more...))
	for i := range past {
		past[i].Text = past[i].Date.Format("January 2: ") + past[i].Text
	}
	return append(a.kept(v, group, edition(v), 1), past...)
}

func bulletin(news []sim.Item) []sim.Item {
	news = first(news, 2)
	for i := range news {
		news[i].Text = "News, " + news[i].Text
	}
	return news
}

// reports are last month's statistics, on about the days that they came out.
func (a *almanac) reports(v sim.View) (items []sim.Item) {
	const jobsDay, pricesDay = 7, 21
	for _, day := range []int{jobsDay, pricesDay} {
		yesterday := (edition(v) - 1).Time()
		issued := time.Date(yesterday.Year(), yesterday.Month(), day, 0, 0, 0, 0, time.UTC)
		month := issued.AddDate(0, -1, 1-day)
		figure := func(measure string, months int) (sim.Ratio, sim.Source, bool) {
			return a.figure(v, measure, data.DayOf(month.AddDate(0, months, 0)))
		}
		if rate, source, known := figure(data.Unemployment, 0); known && day == jobsDay {
			items = append(items, sim.Item{Text: fmt.Sprintf("The Labor Department says %v percent were out of work in %v.", rate, month.Month()), Date: issued, Source: source})
		}
		level, source, known := figure(data.ConsumerPrices, 0)
		if before, _, compared := figure(data.ConsumerPrices, -1); known && compared && day == pricesDay {
			rise := sim.Fraction(level-before, before) * 100
			verb := map[bool]string{true: "rose", false: "fell"}[rise >= 0]
			tenths := (sim.Abs(rise) + sim.One/20) / (sim.One / 10)
			items = append(items, sim.Item{Text: fmt.Sprintf("Consumer prices %s %v percent in %v.", verb, tenths*sim.One/10, month.Month()), Date: issued, Source: source})
		}
	}
	return recent(items, edition(v)-1, newsLastsDays)
}

// chart is the week's top songs, or else the latest to have been number one.
func (a *almanac) chart(v sim.View) []sim.Item {
	const numberOne = "Number one this week: "
	hits := a.kept(v, songs, today(v), 7)
	if hits == nil {
		for _, song := range newestFirst(recent(builtIn().songs, today(v), 100)) {
			if !slices.ContainsFunc(hits, func(hit sim.Item) bool { return hit.Text == song.Text }) {
				hits = append(hits, song)
			}
		}
		if all := builtIn().songs; today(v) >= data.DayOf(all[len(all)-1].Date)+7 {
			return hits // the book does not know who has taken over
		}
	}
	if hits != nil {
		hits[0].Text = numberOne + hits[0].Text
	}
	return hits
}

func programmes(at time.Time) (items []sim.Item) {
	day, hour := data.DayOf(at), at.Hour()
	for _, p := range slices.Backward(builtIn().programmes) {
		if day >= p.from && day <= p.until && hour >= p.firstHour && hour <= p.lastHour && strings.Contains(p.days, at.Format("Mon")) {
			items = append(items, sim.Item{Text: p.title, Date: day.Time(), Source: sim.Source{Credit: ownWords.Credit, Estimated: true}})
		}
	}
	return items
}
