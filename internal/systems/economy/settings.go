package economy

import "github.com/denizen-sim/denizen/sim"

// parameters are how the economy behaves. One with no Source is assumed.
type parameters struct {
	unemployment, churn, firing, hiring, jobElasticity, labourShare    sim.Setting
	essentials, taxAllowance, topThreshold, benefitCap, benefitWeeks   sim.Setting
	interest, creditMonths, courseFee, courseWeeks                     sim.Setting
	vacancy, rentResponse, rentReversion, rentShare                    sim.Setting
	rentTrend, supplyElasticity, childCost, realHouseholds, realAdults sim.Setting
	gettingBy                                                          sim.Setting
}

func parameter(s *sim.Schema, key string, unit sim.Unit, standard, plausible, doc, source string) sim.Setting {
	spec := sim.SettingSpec{Key: "economy." + key, Unit: unit, Default: standard, Plausible: plausible, Doc: doc, Source: source}
	switch {
	case key == "labour_share":
		spec.Min = "10"
	case key == "unemployment" || key == "vacancy":
		spec.Max = "50"
	case key == "ask_spread" || key == "rent_trend":
		spec.Max = "25"
	case unit == sim.Factor:
		spec.Max = "100"
	case unit != sim.Percentage:
		spec.Max = "1000000"
	}
	return s.Setting(spec)
}

func (p *parameters) declareParameters(s *sim.Schema) {
	p.realHouseholds = s.Setting(sim.SettingSpec{Key: "economy.households", Unit: sim.Count, Default: "0", Doc: "the real city's households, to which totals are scaled; 0 leaves them as simulated"})
	p.realAdults = s.Setting(sim.SettingSpec{Key: "economy.adults", Unit: sim.Count, Default: "0", Doc: "the real city's adults, to which totals are scaled if its households are not given"})
	p.gettingBy = s.Setting(sim.SettingSpec{Key: "economy.getting_by", Unit: sim.Switch, Default: "false", Doc: "family support is also for workers and jobseekers who start short; census records switch it on"})
	p.unemployment = parameter(s, "unemployment", sim.Percentage, "5", "3.5 to 8", "unemployment among generated and background workers at the start", "BLS, series UNRATE: 5.7% on average over 1948–2025")
	p.churn = parameter(s, "churn", sim.Percentage, "0.04", "0.03 to 0.06", "the chance a day of losing a job in ordinary times", "")
	p.firing = parameter(s, "firing", sim.Percentage, "1.5", "0.5 to 3", "the share of surplus staff laid off in a day", "")
	p.hiring = parameter(s, "hiring", sim.Percentage, "1.5", "0.5 to 3", "the share of missing staff sought in a day", "")
	p.jobElasticity = parameter(s, "job_elasticity", sim.Factor, "0.5", "0.3 to 0.8", "percent change in jobs for each percent change in demand", "")
	p.labourShare = parameter(s, "labour_share", sim.Percentage, "60", "50 to 68", "pay as a share of employers' output", "")
	p.essentials = parameter(s, "essentials", sim.Dollars, "630", "450 to 900", "an adult's food and bills, a month", "")
	p.childCost = parameter(s, "child_cost", sim.Percentage, "50", "30 to 80", "a child's essentials, against an adult's", "")
	p.taxAllowance = parameter(s, "tax_allowance", sim.Dollars, "1100", "0 to 1500", "income a month that is free of tax", "")
	p.topThreshold = parameter(s, "top_threshold", sim.Dollars, "7000", "5000 to 15000", "income a month above which top_tax is added", "")
	p.benefitCap = parameter(s, "benefit_cap", sim.Dollars, "2200", "1200 to 3500", "the most unemployment benefit a month", "")
	p.benefitWeeks = parameter(s, "benefit_weeks", sim.Count, "26", "12 to 39", "how long unemployment benefit lasts", "")
	p.interest = parameter(s, "interest", sim.Percentage, "15", "8 to 25", "interest a year on personal loans", "")
	p.creditMonths = parameter(s, "credit_months", sim.Factor, "2", "1 to 6", "months of income or last wage that a person can borrow", "")
	p.courseFee = parameter(s, "course_fee", sim.Dollars, "1500", "0 to 6000", "the cost of retraining", "")
	p.courseWeeks = parameter(s, "course_weeks", sim.Count, "12", "6 to 52", "how long retraining takes", "")
	p.vacancy = parameter(s, "vacancy", sim.Percentage, "6", "4 to 10", "the share of homes empty when rents are steady", "")
	p.rentResponse = parameter(s, "rent_response", sim.Factor, "2.5", "1 to 4", "percent rise in rents a year for each point that vacancy is below that", "")
	p.rentReversion = parameter(s, "rent_reversion", sim.Percentage, "50", "10 to 80", "the share of a rise or fall in rents that wears off in a year", "")
	p.rentTrend = parameter(s, "rent_trend", sim.Percentage, "1.5", "0 to 3", "how much faster than prices market rents rise in a year", "")
	p.supplyElasticity = parameter(s, "supply_elasticity", sim.Factor, "0.08", "0.03 to 0.5", "percent more homes built for each percent rise in market rents", "Mayer and Somerville, Journal of Urban Economics 48 (2000): 0.8% more homes for 10% higher prices")
	p.rentShare = parameter(s, "rent_share", sim.Percentage, "27", "20 to 35", "the share of income that people choose to spend on a home", "")
}

type levers struct {
	demand, jobs, automation, wages sim.Lever[sim.Ratio]
	incomeTax, topTax, benefitRate  sim.Lever[sim.Ratio]
	hoursLost, prices, homes        sim.Lever[sim.Ratio]
	basicIncome, extraCosts         sim.Lever[sim.Cents]
	terms                           sim.Index[*terms]
}

// terms are the levers and parameters that every household meets in a tick.
type terms struct {
	incomeTax, topTax, benefitRate, hoursLost, prices sim.Position[sim.Ratio]
	maxIncrease, drivingCost                          sim.Position[sim.Ratio]
	basicIncome, extraCosts, fare                     sim.Position[sim.Cents]
	waitSeconds                                       []int64     // for transit, by zone
	pay                                               []sim.Ratio // by employer: One plus the wages lever

	essentials, allowance, threshold, benefitCap sim.Cents
	kmCost, parking, bedCost, childCost          sim.Cents
	monthlyInterest, propertyTax                 sim.Ratio
}

// change declares a lever that scenarios add to, in percent.
func change(s *sim.Schema, reach sim.Reach, key, least, most, doc string) sim.Lever[sim.Ratio] {
	return sim.NewLever[sim.Ratio](s, reach, sim.SettingSpec{Key: key, Unit: sim.Percentage, Default: "0", Min: least, Max: most, Doc: doc, Stacks: true})
}

func (e *economy) declareLevers(s *sim.Schema) {
	rate := func(key, standard, plausible, doc string) sim.Lever[sim.Ratio] {
		return sim.NewLever[sim.Ratio](s, sim.OnPeople, sim.SettingSpec{Key: key, Unit: sim.Percentage, Default: standard, Plausible: plausible, Doc: doc})
	}
	monthly := func(key, doc string) sim.Lever[sim.Cents] {
		return sim.NewLever[sim.Cents](s, sim.OnPeople, sim.SettingSpec{Key: key, Unit: sim.Dollars, Default: "0", Max: "100000", Doc: doc, Stacks: true})
	}
	e.demand = change(s, sim.OnEmployers, "demand", "-95", "200", "change in orders from outside the city")
	e.jobs = change(s, sim.OnEmployers, "jobs", "-95", "1000", "change in employers' size, as when a firm opens or closes")
	e.automation = change(s, sim.OnEmployers, "automation", "0", "95", "jobs done by machines, with no loss of output")
	e.wages = change(s, sim.OnEmployers, "wages", "-90", "200", "change in pay")
	e.homes = change(s, sim.OnZones, "housing_stock", "-90", "200", "change in the number of homes fit to live in")
	e.hoursLost = change(s, sim.OnPeople, "hours_lost", "0", "100", "paid hours lost to illness or closures")
	e.prices = change(s, sim.OnPeople, "prices", "-90", "500", "change in the price of essentials")
	e.incomeTax = rate("income_tax", "22", "10 to 35", "tax on income above the allowance")
	e.topTax = rate("top_tax", "8", "0 to 25", "further tax on income above the top threshold")
	e.benefitRate = rate("unemployment_benefit", "45", "30 to 60", "benefit as a share of the last wage")
	e.basicIncome = monthly("basic_income", "paid by the city to each adult, a month")
	e.extraCosts = monthly("extra_costs", "unavoidable costs such as repairs or medicine, a month")

	e.terms = sim.NewIndex(s, func(v sim.View) *terms {
		t := &terms{
			incomeTax: e.incomeTax.Now(v), topTax: e.topTax.Now(v), benefitRate: e.benefitRate.Now(v),
			hoursLost: e.hoursLost.Now(v), prices: e.prices.Now(v),
			basicIncome: e.basicIncome.Now(v), extraCosts: e.extraCosts.Now(v),
			essentials: e.essentials.Cents(v), allowance: e.taxAllowance.Cents(v), threshold: e.topThreshold.Cents(v),
			benefitCap: e.benefitCap.Cents(v), monthlyInterest: e.interest.Ratio(v) / 12,
			maxIncrease: e.maxIncrease.Now(v), drivingCost: e.drivingCost.Now(v), fare: e.fare.Now(v),
			kmCost: e.kmCost.Cents(v), parking: e.parking.Cents(v), bedCost: e.bedCost.Cents(v),
			childCost: e.essentials.Cents(v).Times(e.childCost.Ratio(v)), propertyTax: e.propertyTax.Ratio(v),
		}
		service := e.service.Now(v)
		for z := range v.Rules().Zones.Len(v) {
			t.waitSeconds = append(t.waitSeconds, sim.Fraction(sim.One, sim.One+service.In(z)).Of(60*int64(e.wait.Int(v))))
		}
		wages := e.wages.Now(v)
		for firm := range firmCount(v) {
			t.pay = append(t.pay, sim.One+wages.At(v, firm.zone(), firm.sector().name))
		}
		return t
	})
}
