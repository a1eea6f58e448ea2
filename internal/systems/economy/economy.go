// Package economy keeps the city's books: jobs, leases, journeys, taxes and prices.
//
// Money is only ever moved, so the sum of all balances is the same at every
// tick. The world beyond the city is an account like any other.
//
// A small cast is treated as a sample of a town. Employers and zones are filled
// up with background workers and tenants, who are counts and hold no money, so
// that one person's move does not swing a market. docs/city.md has the formulas.
package economy

import (
	"errors"

	"github.com/denizen-sim/denizen/sim"
)

// System provides [sim.Ledger], [sim.Needs] and [sim.Means].
var System = sim.SystemFunc(declare)

type employment int8

const (
	employed employment = iota
	unemployed
	student
	retired
	inactive
	training
)

var employments = []string{"employed", "unemployed", "student", "retired", "inactive", "training"}

// amount is less, usual or more: of work, or of spending.
type amount int8

const (
	less amount = iota
	usual
	more
)

var amounts = []string{"less", "usual", "more"}

type money = sim.Column[sim.Agent, sim.Cents]

type economy struct {
	sim.People
	parameters
	levers
	books
	employers
	housing
	leases
	commuting
	council
	metrics
	planning

	employment                   sim.Column[sim.Agent, employment]
	since, benefitEnds, searched sim.Column[sim.Agent, int32] // ticks
	employer                     sim.Column[sim.Agent, int16] // the present one, or the last
	hours, adults, children      sim.Column[sim.Agent, int8]
	effort, spending             sim.Column[sim.Agent, amount]
	distress                     sim.Flags[sim.Agent]

	// Dollars a month.
	wage, otherIncome, support, rent, spare money
	// Balances. Debt and arrears are claims, not money.
	savings, debt, arrears money

	memories sim.Memories
	places   sim.Places
	ties     sim.Ties  // nil if the world has none
	posts    sim.Posts // likewise
}

func declare(s *sim.Schema) sim.Hooks {
	if len(s.World.Zones) == 0 {
		s.Fail(sim.At("zones", errors.New("the economy needs at least one zone")))
	}
	t := s.People.Table
	given := func(name, doc string) money {
		return sim.Number[sim.Cents](t, sim.Spec{Name: name, Doc: doc, Max: int64(1e9 * sim.Dollar), Input: sim.AtArrival})
	}
	tick := func(name string) sim.Column[sim.Agent, int32] {
		return sim.Number[int32](t, sim.Spec{Name: name, Hidden: true})
	}
	e := &economy{
		People:      s.People,
		employment:  sim.Number[employment](t, sim.Spec{Name: "employment", Labels: employments, Input: sim.AtArrival}),
		wage:        given("wage", "dollars a month from their job, or their last one"),
		hours:       sim.Number[int8](t, sim.Spec{Name: "hours", Doc: "usual hours a week", Initial: 40, Max: 100, Input: sim.AtArrival}),
		adults:      sim.Number[int8](t, sim.Spec{Name: "adults", Doc: "in their household, themselves included; 0 if not known", Max: 100, Input: sim.AtArrival}),
		children:    sim.Number[int8](t, sim.Spec{Name: "children", Doc: "in their household, whose adults share the cost", Max: 100, Input: sim.AtArrival}),
		effort:      sim.Number[amount](t, sim.Spec{Name: "working", Doc: "against their usual hours", Labels: amounts, Initial: int64(usual)}),
		spending:    sim.Number[amount](t, sim.Spec{Name: "spending", Doc: "against their usual spending", Labels: amounts, Initial: int64(usual)}),
		rent:        given("rent", "their housing cost, in dollars a month"),
		savings:     given("savings", "dollars"),
		debt:        given("debt", "dollars owed to the bank"),
		arrears:     sim.Number[sim.Cents](t, sim.Spec{Name: "arrears", Doc: "dollars of unpaid rent"}),
		distress:    sim.NewFlags(t, sim.Spec{Name: "distress", Doc: "behind on rent, or short each month with under a month's needs saved"}),
		spare:       sim.Number[sim.Cents](t, sim.Spec{Name: "spare", Doc: "dollars a month left after tax, rent, debt and essentials"}),
		otherIncome: sim.Number[sim.Cents](t, sim.Spec{Name: "other_income", Hidden: true}),
		support:     sim.Number[sim.Cents](t, sim.Spec{Name: "family_support", Hidden: true}),
		employer:    sim.Number[int16](t, sim.Spec{Name: "employer", Hidden: true}),
		since:       tick("employment_since"),
		benefitEnds: tick("benefit_ends"),
		searched:    tick("searched"),
	}
	sim.Number[int32](t, sim.Spec{Name: "household", Doc: "a number shared by those who came from one home; 0 if not known", Max: 1e9, Input: sim.AtArrival, Sequential: true})
	e.declareParameters(s)
	e.declareLevers(s)
	e.declareBooks(s)
	e.declareEmployers(s)
	e.declareMoney(s) // mild actions first, as small models lean to the top of a list
	e.declareWork(s)
	e.declareHousing(s)
	e.declareLeases(s)
	e.declareCommuting(s)
	e.declareCouncil(s)
	e.declareMetrics(s)
	e.declarePlanning(s)
	e.declareBases(s)
	e.declareFacets(s)
	sim.Provide[sim.Ledger](s, e)
	sim.Provide[sim.Needs](s, e)
	sim.Provide[sim.Means](s, e)
	sim.Need(s, &e.memories)
	sim.Need(s, &e.places)
	sim.Want(s, &e.ties)
	sim.Want(s, &e.posts)
	return sim.Hooks{Arrive: e.arrive, Open: e.open, Perceive: e.perceive, Step: e.step, Measure: e.measure}
}

func (e *economy) open(tx *sim.Tx) {
	v, terms := tx.View, e.terms.Get(tx.View)
	flows := e.newFlows(v)
	for a := range v.Living() {
		b := e.budget(v, a, terms)
		flows.count(e, v, a, &b, terms)
	}
	e.openBooks(tx, flows)
	e.openCouncil(tx, flows)
	e.openEmployers(tx, flows)
	e.openHousing(tx, flows)
	e.produce(tx, flows)
}

func (e *economy) step(tx *sim.Tx) {
	e.hireAndFire(tx)
	flows := e.keepHouseholds(tx)
	e.moveDemand(tx, flows)
	e.produce(tx, flows)
	e.moveRents(tx, flows)
	e.runCity(tx, flows)
	e.settle(tx, flows)
}

// sway moves a rule mind's belief, if the world has it. Other minds make up
// their own.
func (e *economy) sway(tx *sim.Tx, a sim.Agent, belief string, by sim.Level) {
	if topic, ok := tx.World().Topic(belief); ok && tx.Mind(a) == sim.RuleMind {
		if tx.Nudge(e.Beliefs[topic], a, by); e.posts != nil {
			e.posts.Stir(tx, a, topic, by)
		}
	}
}

// befell has an agent learn of something that happened to them.
func (e *economy) befell(tx *sim.Tx, a sim.Agent, importance sim.Level, event string, value int64) {
	e.memories.Note(tx, a, sim.Memory{Kind: sim.Observation, Importance: importance, Attention: sim.News, Text: event}, value)
}

// chose has an agent remember what they did.
func (e *economy) chose(tx *sim.Tx, a sim.Agent, importance sim.Level, event string, value int64) {
	e.memories.Note(tx, a, sim.Memory{Kind: sim.Choice, Importance: importance, Text: event}, value)
}
