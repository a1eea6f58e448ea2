package world

import (
	"cmp"
	"fmt"
	"math"
	"time"
)

// booksDate is the month whose dollars the economy's parameters are in.
var booksDate = time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)

const monthForm = "January 2006"

// calibrate sets unemployment and inflation as they were when the world starts.
func (in *imports) calibrate(start time.Time) error {
	if in.census() { // a record's income leaves out what the household, and aid in kind, provide
		in.settings["economy.getting_by"] = "true"
	}
	if id := in.statistics.Unemployment(); id != "" {
		o, known := in.statistics.Series[id].At(start)
		if !known || o.Value <= 0 || o.Value > 50 {
			return fmt.Errorf("the series %s has no rate between 0 and 50%% for %s or before, when the world starts", id, start.Format(monthForm))
		}
		in.unemployment, in.settings["economy.unemployment"] = o.Value/100, fmt.Sprintf("%.2f", o.Value)
		in.note("Unemployment is %v%%, from %s for %s.", o.Value, id, o.Date.Format(monthForm))
	}
	id := in.statistics.Prices()
	if id == "" {
		if in.census() && in.surveyYear() > 0 {
			in.noteBasis("Incomes and housing costs are in dollars of %d, as no price index was given.", in.surveyYear())
		}
		return nil
	}
	series := in.statistics.Series[id]
	now, _ := series.At(start)
	before, known := series.At(now.Date.AddDate(-1, 0, 0))
	rise := 100 * (now.Value/before.Value - 1)
	if !known || !(rise >= -20 && rise <= 100) {
		return fmt.Errorf("the series %s needs a price index for the year up to %s, when the world starts", id, start.Format(monthForm))
	}
	in.settings["economy.inflation"] = fmt.Sprintf("%.2f", rise)
	in.note("Inflation is %.1f%%, from %s for the year to %s.", rise, id, now.Date.Format(monthForm))
	if in.census() {
		in.adjustDollars()
	}
	return nil
}

// sinceYear is what a dollar of mid-year has become in the books, as far as the
// price index goes; 1 if that cannot be told.
func (in *imports) sinceYear(year int) (factor float64, until time.Time) {
	if series := in.statistics.Series[in.statistics.Prices()]; series != nil {
		now, _ := series.At(booksDate)
		if then, known := series.At(time.Date(year, time.July, 1, 0, 0, 0, 0, time.UTC)); known && then.Value > 0 && then.Date.Year() == year {
			return now.Value / then.Value, now.Date
		}
	}
	return 1, time.Time{}
}

func (in *imports) surveyYear() int { return cmp.Or(in.region.Year, in.people.Year) }

func (in *imports) adjustDollars() {
	year := in.surveyYear()
	factor, until := in.sinceYear(year)
	if until.IsZero() {
		in.noteBasis("Incomes stay in the survey's dollars, as its year is not known or is beyond the price index; give it with --survey-year.")
		return
	}
	scale := func(amounts ...*int64) {
		for _, cents := range amounts {
			if cents != nil {
				*cents = int64(math.Round(float64(*cents) * factor))
			}
		}
	}
	for i := range in.people.People {
		scale(in.people.People[i].Income, in.people.People[i].Earnings)
	}
	for _, home := range in.homes {
		scale(home.Cost, home.Income)
	}
	in.noteBasis("Incomes and housing costs are multiplied by %.3f, from dollars of %d to those of %s.", factor, year, until.Format(monthForm))
}
