package economy

import (
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

var forMeans = sim.NewPurpose("economy.means")

// withoutJob are the professions of those who have none.
var withoutJob = map[employment]string{student: "student", retired: "retiree", inactive: "homemaker"}

var impliedBy = map[string]employment{
	"student": student, "retiree": retired, "retired": retired, "pensioner": retired,
	"homemaker": inactive, "none": inactive, "unemployed": unemployed,
}

// arrive gives a newcomer work, a home and savings that fit what is known of them.
func (e *economy) arrive(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v := tx.View
	if a == 0 {
		e.listTrades(tx)
	}
	if !given.Gives(e.employment) {
		e.employment.Set(tx, a, e.drawEmployment(v, a, given))
	}
	e.since.Set(tx, a, int32(v.Tick()))
	e.placeInTrade(tx, a, given)
	e.fitIncome(tx, a, given)
	e.fitCommute(tx, a, given)
	e.fitHome(tx, a, given)

	r, terms := v.Rand(a, forMeans+3), e.terms.Get(v)
	b := e.budget(v, a, terms)
	if status := e.employment.Get(v, a); b.spare() < 0 && (status != employed && status != unemployed || e.gettingBy.On(v)) {
		// The books are per adult, so a partner's or parent's help comes from outside.
		e.support.Set(tx, a, b.shortfall())
		b = e.budget(v, a, terms)
	}
	savings := e.savings.Get(v, a)
	if !given.Gives(e.savings) {
		savings = e.cushion(v, a, b).Times(50*pct + r.Share())
	}
	e.savings.Set(tx, a, 0)
	if v.Tick() == 0 {
		e.savings.Set(tx, a, savings)
	} else {
		e.Transfer(tx, sim.Nobody, a, savings)
	}
	sim.Fill(tx, given, e.Income, a, b.income())
	e.takeStock(tx, a, b)
	if !given.Gives(e.Mood) { // they have lived with these means for a while
		pull, _ := e.Welfare(v, a)
		tx.Nudge(e.Mood, a, pull)
	}
}

// listTrades makes every sector and profession known, so that a scenario can
// name one that nobody has yet.
func (e *economy) listTrades(tx *sim.Tx) {
	for _, s := range sectors {
		e.Sector.Learn(tx, s.name)
		e.Profession.Learn(tx, s.professions...)
	}
}

func (e *economy) drawEmployment(v sim.View, a sim.Agent, given sim.Person) employment {
	r, age := v.Rand(a, forMeans), e.Age.Get(v, a)
	if status, implied := impliedBy[strings.ToLower(e.Profession.Get(v, a))]; implied {
		return status
	}
	unpaid := given.Gives(e.Income) && e.Income.Get(v, a) == 0
	switch {
	case given.Gives(e.Profession) && unpaid:
		return unemployed
	case given.Gives(e.Profession):
		return employed
	case age < 18 || age < 25 && r.Chance(32*pct):
		return student
	case age >= 75 && r.Chance(93*pct), age >= 65 && age < 75 && r.Chance(74*pct), age >= 55 && age < 65 && r.Chance(20*pct):
		return retired
	case unpaid || age < 65 && r.Chance(16*pct):
		return inactive
	case r.Chance(e.unemployment.Ratio(v)):
		return unemployed
	}
	return employed
}

func (e *economy) placeInTrade(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v, r, zones := tx.View, tx.Rand(a, forMeans+1), tx.World().Zones
	workplace := sim.Zone(r.Weighted(len(zones), func(i int) int64 { return int64(zones[i].Jobs) }))
	trade := r.Weighted(len(sectors), func(i int) int64 { return sectors[i].jobs })
	title, jobless := withoutJob[e.employment.Get(v, a)]
	if named := slices.Index(sectorNames, strings.ToLower(e.Sector.Get(v, a))); named >= 0 {
		trade = named
	} else if given.Gives(e.Profession) && !jobless {
		trade = sectorOf(e.Profession.Get(v, a))
	}
	e.employer.Set(tx, a, int16(firmOf(workplace, trade)))
	if !jobless {
		title = sim.Pick(&r, sectors[trade].professions)
		e.Sector.Set(tx, a, sectors[trade].name)
	}
	if !given.Gives(e.Profession) {
		e.Profession.Set(tx, a, title)
	}
}

// drawWage is skewed upward as pay is, and follows age and the home zone.
func (e *economy) drawWage(v sim.View, a sim.Agent, r *sim.Rand, median sim.Cents) sim.Cents {
	x := r.Bell().Times(42 * pct)
	spread := sim.One + x + x.Times(x)/2 + x.Times(x).Times(x)/6 // nearly e^x
	experience := 70*pct + sim.Ratio(sim.Clamp(e.Age.Get(v, a)-18, 0, 25))*16*pct/10
	wage := median.Times(spread).Times(experience).Times(v.World().Zones[e.Zone.Get(v, a)].Affluence)
	return max(wage, 900*sim.Dollar) / (10 * sim.Dollar) * (10 * sim.Dollar)
}

// fitIncome splits an income into wage and the rest, or draws both.
func (e *economy) fitIncome(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v, r := tx.View, tx.Rand(a, forMeans+2)
	status, income, known := e.employment.Get(v, a), e.Income.Get(v, a), given.Gives(e.Income)
	earned := e.wage.Get(v, a)
	switch {
	case earned > 0:
	case status == employed && known && (income > 0 || given.Gives(e.wage)):
		earned = income
		e.wage.Set(tx, a, income)
	default:
		e.wage.Set(tx, a, e.drawWage(v, a, &r, firm(e.employer.Get(v, a)).sector().wage))
	}
	if status == unemployed {
		weeks := e.benefitWeeks.Int(v)
		e.benefitEnds.Set(tx, a, int32(v.Tick()+v.Ticks(sim.Week)*(weeks-r.Intn(weeks/2+1))))
		if earned == 0 && known {
			earned = e.budget(v, a, e.terms.Get(v)).benefit
		}
	}
	switch {
	case known && (status == employed || status == unemployed):
		e.otherIncome.Set(tx, a, max(income-earned, 0))
	case known:
		e.otherIncome.Set(tx, a, income)
	case status == retired:
		e.otherIncome.Set(tx, a, e.drawWage(v, a, &r, 2100*sim.Dollar))
	case status == student || status == inactive:
		e.otherIncome.Set(tx, a, sim.Cents(r.Intn(140))*10*sim.Dollar)
	}
}
