package economy

import "github.com/denizen-sim/denizen/sim"

var (
	efforts = [...]sim.Ratio{less: 80 * pct, usual: sim.One, more: 120 * pct}
	thrifts = [...]sim.Ratio{less: 75 * pct, usual: sim.One, more: 120 * pct}
)

const (
	repaymentMonths = 24
	smoothingMonths = 12 // savings above or below the cushion are spent or rebuilt over this long
)

// budget is one person's month.
type budget struct {
	work                                sim.Cents // hours worked, at their usual pay
	pay, other, benefit, basic, support sim.Cents
	tax, rent, interest, repayment      sim.Cents
	needs, spending                     sim.Cents // spending includes needs
	fares                               sim.Cents // part of needs
}

func (b *budget) income() sim.Cents { return b.pay + b.other + b.benefit + b.basic }

func (b *budget) net() sim.Cents { return b.income() + b.support - b.tax }

func (b *budget) spare() sim.Cents { return b.net() - b.rent - b.interest - b.repayment - b.needs }

// shortfall is the family support that would leave a little to spare.
func (b *budget) shortfall() sim.Cents { return max(50*sim.Dollar-b.spare()+b.support, 0) }

func (e *economy) budget(v sim.View, a sim.Agent, t *terms) (b budget) {
	switch e.employment.Get(v, a) {
	case employed:
		b.work = e.wage.Get(v, a).Times(efforts[e.effort.Get(v, a)].Times(sim.One - t.hoursLost.For(v, a)))
		b.pay = b.work.Times(t.pay[e.employer.Get(v, a)])
		by := e.mode.Get(v, a)
		if b.needs = tripsAMonth * e.tripCost(v, a, by, t); by == transit {
			b.fares = b.needs
		}
	case unemployed, training:
		if v.Tick() < int(e.benefitEnds.Get(v, a)) {
			b.benefit = min(e.wage.Get(v, a).Times(t.benefitRate.For(v, a)), t.benefitCap)
		}
	}
	b.other, b.support, b.basic = e.otherIncome.Get(v, a), e.support.Get(v, a), t.basicIncome.For(v, a)
	if taxable := b.pay + b.other; taxable > t.allowance {
		b.tax = min((taxable-t.allowance).Times(t.incomeTax.For(v, a))+max(taxable-t.threshold, 0).Times(t.topTax.For(v, a)), taxable)
	}
	b.rent = e.rent.Get(v, a)
	if debt := e.debt.Get(v, a); debt > 0 {
		b.interest, b.repayment = debt.Times(t.monthlyInterest), max(debt/repaymentMonths, 25*sim.Dollar)
	}
	essentials := t.essentials
	if children := e.children.Get(v, a); children > 0 {
		essentials += t.childCost * sim.Cents(children) / sim.Cents(max(e.adults.Get(v, a), 1))
	}
	b.needs += essentials.Times(sim.One+t.prices.For(v, a)) + t.extraCosts.For(v, a)
	comforts := b.spare() + (e.savings.Get(v, a)-e.arrears.Get(v, a)-e.cushion(v, a, b))/smoothingMonths
	b.spending = b.needs + max(comforts, 0).Times(thrifts[e.spending.Get(v, a)])
	return b
}

// cushion is the savings that someone aims for: up to five months' income, by
// how conscientious they are.
func (e *economy) cushion(v sim.View, a sim.Agent, b budget) sim.Cents {
	care := sim.Cents(e.Conscientiousness.Get(v, a))
	return b.net() * (300 + care*care/210) / 1000
}

// keepHouseholds pays and charges everyone. Nobody's savings go below zero:
// needs come first, then rent, then the bank, and only then comforts.
func (e *economy) keepHouseholds(tx *sim.Tx) *flows {
	v, terms, f := tx.View, e.terms.Get(tx.View), e.newFlows(tx.View)
	leaseTicks := v.Ticks(sim.Year)
	for a := range v.Living() {
		if e.arrears.Get(v, a) > 0 {
			e.pursueArrears(tx, a)
		}
		if e.tenure.Get(v, a) == renter && (int(a)+v.Tick())%leaseTicks == 0 {
			e.renewLease(tx, a, terms)
		}
		b := e.budget(v, a, terms)
		f.count(e, v, a, &b, terms)

		pay, fromCity, fromOutside := v.Accrued(b.pay), v.Accrued(b.benefit+b.basic), v.Accrued(b.other+b.support)
		cash := e.savings.Get(v, a) + pay + fromCity + fromOutside
		take := func(due sim.Cents) sim.Cents {
			paid := min(due, cash)
			cash -= paid
			return paid
		}
		f.wages[e.employer.Get(v, a)] += pay
		f.accounts[city] += take(v.Accrued(b.tax+b.fares)) - fromCity
		f.accounts[outside] += take(v.Accrued(b.needs-b.fares)) - fromOutside

		owed := v.Accrued(b.rent) + e.arrears.Get(v, a)
		rent := take(owed)
		if e.tenure.Get(v, a) == renter {
			f.rents[e.Zone.Get(v, a)] += rent
		} else {
			f.upkeep += rent
		}
		e.arrears.Set(tx, a, owed-rent)

		if debt := e.debt.Get(v, a); debt > 0 {
			debt += v.Accrued(b.interest)
			repaid := take(min(v.Accrued(b.interest+b.repayment), debt))
			f.accounts[bank] += repaid
			e.debt.Set(tx, a, debt-repaid)
		}
		f.accounts[outside] += take(v.Accrued(b.spending - b.needs))
		e.savings.Set(tx, a, cash)
		e.notice(tx, a, b)
		e.Income.Set(tx, a, b.income())
		e.takeStock(tx, a, b)
	}
	return f
}

// notice has a person feel a change in what they have left when their income is
// the same, as after a change of tax or prices.
func (e *economy) notice(tx *sim.Tx, a sim.Agent, b budget) {
	const noticeable = 40 * sim.Dollar
	v := tx.View
	change := b.spare() - e.spare.Get(v, a)
	if sim.Abs(change) < noticeable || b.income() != e.Income.Get(v, a) || !e.scenarioTurns(v) {
		return
	}
	if change > 0 {
		e.befell(tx, a, 350, "I have {$} a month more left over than before.", int64(change))
	} else {
		e.befell(tx, a, 500, "I have {$} a month less left over than before.", int64(-change))
	}
	if fare := &e.terms.Get(v).fare; b.fares > 0 && fare.Moved(v, a) {
		e.sway(tx, a, "transit", 100) // riders want more spent, whether they gained or lost
	}
	if e.taxMoved(v, a) {
		e.sway(tx, a, "taxation", sim.Level(sim.Clamp(change/sim.Dollar, -200, 100)))
	}
}

func (e *economy) scenarioTurns(v sim.View) bool {
	for _, episode := range v.Episodes() {
		if episode.Start == v.Tick() {
			return true
		}
	}
	return false
}

func (e *economy) taxMoved(v sim.View, a sim.Agent) bool {
	t := e.terms.Get(v)
	return t.incomeTax.Moved(v, a) || t.topTax.Moved(v, a)
}

func (e *economy) takeStock(tx *sim.Tx, a sim.Agent, b budget) {
	v, spare := tx.View, b.spare()
	e.spare.Set(tx, a, spare)
	distress := e.arrears.Get(v, a) > 0 || e.tenure.Get(v, a) == unhoused || spare < 0 && e.savings.Get(v, a) < b.rent+b.needs
	if distress && !e.distress.Get(v, a) && v.Tick() > 0 {
		e.befell(tx, a, 700, "I can no longer make ends meet.", 0)
	}
	e.distress.Set(tx, a, distress)
}

// Welfare lifts mood with money to spare, by less and less, and lowers it with
// joblessness and distress.
func (e *economy) Welfare(v sim.View, a sim.Agent) (mood, energy sim.Level) {
	const halfway = 1200 * sim.Dollar
	spare := e.spare.Get(v, a)
	mood = sim.Level(450*spare/(sim.Abs(spare)+halfway)) - 150
	switch e.employment.Get(v, a) {
	case unemployed:
		mood -= 250
	case employed:
		energy = sim.Level(usual-e.effort.Get(v, a)) * 250
	}
	if e.distress.Get(v, a) {
		mood, energy = mood-300, energy-150
	}
	return mood, energy
}
