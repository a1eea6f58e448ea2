package daily

import (
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// good is one of the almanac's goods that people go out to buy.
type good string

const (
	groceries good = "groceries"

	mealOut   = "meal"
	newspaper = "newspaper"
	ticket    = "movie ticket"

	mealsInABag = 9
)

// sellers has an entry for each choice of a purchase.
var sellers = map[good]sim.Venue{
	groceries: sim.Grocery, "gasoline": sim.GasStation, "coffee": sim.Diner, "beer": sim.Bar, "cigarettes": sim.Grocery, "magazine": sim.Store,
	"record": sim.Store, "shirt": sim.Store, "aspirin": sim.Store, "hammer": sim.Hardware,
}

var onDisplay = map[sim.Venue][]string{
	sim.Grocery: {"groceries", "bread", "milk", "eggs", "cigarettes"}, sim.GasStation: {"gasoline", "soda"}, sim.Diner: {mealOut, "hamburger", "coffee"},
	sim.Bar: {"beer"}, sim.Store: {"magazine", "record", "shirt", "aspirin"}, sim.Hardware: {"hammer"}, sim.Theatre: {ticket}, sim.Hotel: {"motel room"},
}

func (d *daily) price(v sim.View, good string) sim.Price {
	price, _ := d.almanac.Price(v, good) // each that is named here has one
	return price
}

func (d *daily) priceTags(v sim.View, kind sim.Venue) string {
	return strings.Join(sim.Names(onDisplay[kind], func(good string) string { return good + " " + d.price(v, good).String() }), ", ")
}

// fare is for gasoline at 14 miles a gallon, which is about what a bus asks too.
func (d *daily) fare(v sim.View, metres int) sim.Cents {
	const metresAGallon = 22_500
	if metres <= acrossTown {
		return 0 // it comes out of the tank
	}
	return d.price(v, "gasoline").Amount * sim.Cents(metres) / metresAGallon
}

func (d *daily) buy(tx *sim.Tx, a sim.Agent, what string, shop sim.PlaceInfo) bool {
	const tankful = 10 // gallons
	price := d.price(tx.View, what)
	cost := price.Amount
	if what == "gasoline" {
		cost *= tankful
	}
	if !d.pay(tx, a, cost, what) {
		return false
	}
	if good(what) == groceries {
		d.meals.Set(tx, a, min(d.meals.Get(tx.View, a)+mealsInABag, 100))
	}
	d.note(tx, a, 200, sim.Seen, "I bought %s at %s, at %v.", what, sim.Quote(shop.Name), price)
	return true
}
