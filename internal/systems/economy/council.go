package economy

import "github.com/denizen-sim/denizen/sim"

// line is one item of the city's budget.
type line int32

const (
	incomeTaxes line = iota
	propertyTaxes
	fares
	benefits // the first of the outgoings
	transitRunning
	shelter
	services
	lines
)

var lineNames = [lines]string{"income tax", "property tax", "fares", "benefits", "transit", "shelter", "services"}

// council keeps the city's budget. Amounts are dollars a month.
type council struct {
	items            sim.Table[line]
	item             sim.Text[line]
	monthly, atStart sim.Column[line, sim.Cents] // outgoings are negative

	cityServices                      sim.Lever[sim.Ratio]
	propertyTax, tripRunning, bedCost sim.Setting
}

func (c *council) declareCouncil(s *sim.Schema) {
	c.items = sim.NewTable[line](s, "city_budget")
	c.item = sim.NewText(c.items, sim.Spec{Name: "item"})
	c.monthly = sim.Number[sim.Cents](c.items, sim.Spec{Name: "dollars_a_month"})
	c.atStart = sim.Number[sim.Cents](c.items, sim.Spec{Name: "at_start"})
	c.cityServices = change(s, sim.OnZones, "city_services", "-90", "200", "change in the city's spending on services, and so in public jobs")
	c.propertyTax = parameter(s, "property_tax", sim.Percentage, "10", "5 to 20", "the share of rents and owners' housing costs that goes to the city", "")
	c.tripRunning = parameter(s, "transit_cost", sim.Dollars, "6", "3 to 10", "what running transit costs the city for each trip made at the start", "")
	c.bedCost = parameter(s, "shelter_cost", sim.Dollars, "1500", "800 to 3500", "what a place in the shelter costs the city, a month", "")
}

// openCouncil sets the spending on services so that the budget balances.
func (e *economy) openCouncil(tx *sim.Tx, f *flows) {
	f.lines[transitRunning] = -sim.Cents(f.riders) * tripsAMonth * e.tripRunning.Cents(tx.View)
	f.lines[services] = -max(f.surplus(), 0)
	for l, name := range lineNames {
		e.item.Set(tx, e.items.Add(tx), name)
		e.monthly.Set(tx, line(l), f.lines[l])
		e.atStart.Set(tx, line(l), f.lines[l])
	}
}

func (f *flows) surplus() (total sim.Cents) {
	for _, amount := range f.lines {
		total += amount
	}
	return total
}

// runCity pays for what the city buys. Nothing makes it balance its books: a
// deficit draws its account below zero, for all to see.
func (e *economy) runCity(tx *sim.Tx, f *flows) {
	v := tx.View
	f.lines[transitRunning] = e.atStart.Get(v, transitRunning).Times(sim.One + f.overResidents(e.service.Now(v)))
	f.lines[services] = e.atStart.Get(v, services).Times(sim.One + f.overResidents(e.cityServices.Now(v)))
	bought := v.Accrued(-f.lines[transitRunning] - f.lines[shelter] - f.lines[services])
	f.accounts[city] -= bought
	f.accounts[outside] += bought
	for l, amount := range f.lines {
		e.monthly.Set(tx, line(l), amount)
	}
}

// overResidents is the mean of a lever over where people live.
func (f *flows) overResidents(lever sim.Position[sim.Ratio]) sim.Ratio {
	var sum, people sim.Ratio
	for z, residents := range f.residents {
		sum, people = sum+lever.In(sim.Zone(z))*sim.Ratio(residents), people+sim.Ratio(residents)
	}
	return sum / max(people, 1)
}
