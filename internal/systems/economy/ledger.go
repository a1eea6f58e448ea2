package economy

import "github.com/denizen-sim/denizen/sim"

// account is one of the accounts that belong to no person, employer or zone.
type account int32

const (
	outside account = iota
	city
	bank
	accounts
)

type books struct {
	accounts sim.Table[account]
	holder   sim.Text[account]
	balance  sim.Column[account, sim.Cents]

	// One row. Amounts are dollars a month.
	totals          sim.Table[sim.Row]
	usualSpend      sim.Column[sim.Row, sim.Cents]
	firstAdults     sim.Column[sim.Row, int32]
	firstHouseholds sim.Column[sim.Row, sim.Ratio]
	backgroundForce sim.Column[sim.Row, workers]
	jobChance       sim.Column[sim.Row, sim.Ratio] // a day, for someone who looks
}

func (e *economy) declareBooks(s *sim.Schema) {
	e.accounts = sim.NewTable[account](s, "accounts")
	e.holder = sim.NewText(e.accounts, sim.Spec{Name: "holder"})
	e.balance = sim.Number[sim.Cents](e.accounts, sim.Spec{Name: "balance"})
	e.totals = sim.Internal(sim.NewTable[sim.Row](s, "economy"))
	e.usualSpend = sim.Number[sim.Cents](e.totals, sim.Spec{Name: "usual_spending"})
	e.firstAdults = sim.Number[int32](e.totals, sim.Spec{Name: "first_adults"})
	e.firstHouseholds = sim.Number[sim.Ratio](e.totals, sim.Spec{Name: "first_households"})
	e.backgroundForce = sim.Number[workers](e.totals, sim.Spec{Name: "background_force"})
	e.jobChance = sim.Number[sim.Ratio](e.totals, sim.Spec{Name: "job_chance"})
}

func (e *economy) openBooks(tx *sim.Tx, f *flows) {
	for _, holder := range [accounts]string{"outside", "city", "bank"} {
		e.holder.Set(tx, e.accounts.Add(tx), holder)
	}
	e.totals.Add(tx)
	for a := range tx.Living() {
		e.firstAdults.Add(tx, 0, 1)
		e.firstHouseholds.Add(tx, 0, e.householdShare(tx.View, a))
	}
	e.usualSpend.Set(tx, 0, f.monthlySpending)
}

func (e *economy) Balance(v sim.View, a sim.Agent) sim.Cents { return e.savings.Get(v, a) }

func (e *economy) Transfer(tx *sim.Tx, from, to sim.Agent, amount sim.Cents) {
	e.credit(tx, from, -amount)
	e.credit(tx, to, amount)
}

func (e *economy) credit(tx *sim.Tx, a sim.Agent, amount sim.Cents) {
	if a == sim.Nobody {
		e.balance.Add(tx, outside, amount)
	} else {
		e.savings.Add(tx, a, amount)
	}
}

// flows gathers the other side of what households paid and were paid in a tick,
// and what the markets need to know of them.
type flows struct {
	accounts [accounts]sim.Cents
	wages    []sim.Cents // paid, by firm
	rents    []sim.Cents // received, by zone
	upkeep   sim.Cents   // paid by owners

	work            []sim.Cents // hours worked at their usual pay, a month, by firm
	staff           []int32
	residents       []int32
	riders          int32
	monthlySpending sim.Cents
	lines           [lines]sim.Cents // of the city's budget
}

func (e *economy) newFlows(v sim.View) *flows {
	firms, zones := firmCount(v), len(v.World().Zones)
	return &flows{
		wages: make([]sim.Cents, firms), work: make([]sim.Cents, firms), staff: make([]int32, firms),
		rents: make([]sim.Cents, zones), residents: make([]int32, zones),
	}
}

func (f *flows) count(e *economy, v sim.View, a sim.Agent, b *budget, t *terms) {
	if e.employment.Get(v, a) == employed {
		firm := e.employer.Get(v, a)
		f.staff[firm]++
		f.work[firm] += b.work
		f.riders += int32(one(e.mode.Get(v, a) == transit))
	}
	if e.tenure.Get(v, a) == unhoused {
		f.lines[shelter] -= t.bedCost
	} else {
		f.residents[e.Zone.Get(v, a)]++
	}
	f.lines[incomeTaxes] += b.tax
	f.lines[propertyTaxes] += b.rent.Times(t.propertyTax)
	f.lines[fares] += b.fares
	f.lines[benefits] -= b.benefit + b.basic
	f.monthlySpending += b.spending
}

// settle posts the tick's flows. Shoppers' money and the price of all output
// both pass through the outside account, and so do owners' takings.
func (e *economy) settle(tx *sim.Tx, f *flows) {
	const payoutPerDay = 3 * pct
	v := tx.View
	payout := min(v.PerTick(payoutPerDay), sim.One)
	for firm := range firmCount(v) {
		sales := v.Accrued(e.output.Get(v, firm))
		takings := max(e.cash.Get(v, firm), 0).Times(payout)
		e.cash.Add(tx, firm, sales-f.wages[firm]-takings)
		f.accounts[outside] += takings - sales
	}
	afterTax := func(paid sim.Cents) sim.Cents {
		tax := paid.Times(e.propertyTax.Ratio(v))
		f.accounts[city] += tax
		return paid - tax
	}
	f.accounts[outside] += afterTax(f.upkeep)
	for z, rents := range f.rents {
		takings := e.landlords.Get(v, sim.Zone(z)).Times(payout)
		e.landlords.Add(tx, sim.Zone(z), afterTax(rents)-takings)
		f.accounts[outside] += takings
	}
	for i, change := range f.accounts {
		e.balance.Add(tx, account(i), change)
	}
}

// institutions is the money that no person holds.
func (e *economy) institutions(v sim.View) (total sim.Cents) {
	for account := range accounts {
		total += e.balance.Get(v, account)
	}
	for firm := range firmCount(v) {
		total += e.cash.Get(v, firm)
	}
	for z := range v.Rules().Zones.Len(v) {
		total += e.landlords.Get(v, z)
	}
	return total
}

// Spare is what a person has left each month.
func (e *economy) Spare(v sim.View, a sim.Agent) sim.Cents {
	b := e.budget(v, a, e.terms.Get(v))
	return b.spare()
}
