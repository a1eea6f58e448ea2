package economy

import (
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// workers counts people in millionths, since background workers move as a fluid.
type workers int64

const (
	oneWorker      workers = 1_000_000
	leastWorkforce         = 2000 * oneWorker // background workers make up the rest

	mostJobChance = 3 * pct  // a day: even in a boom, finding work takes weeks
	idleSearch    = 35 * pct // the chance of someone who did not look, against one who did
)

var (
	forLayoff = sim.NewPurpose("economy.layoff")
	forHire   = sim.NewPurpose("economy.hire")
)

type employers struct {
	firms                   sim.Table[firm]
	firmZone                sim.Column[firm, sim.Zone]
	firmSector              sim.Column[firm, int8]
	staff                   sim.Column[firm, int32]
	usualJobs, others, want sim.Column[firm, workers]
	orders                  sim.Column[firm, sim.Ratio] // demand against the start
	output, cash            sim.Column[firm, sim.Cents]
}

func (e *economy) declareEmployers(s *sim.Schema) {
	t := sim.NewTable[firm](s, "employers")
	e.firms = t
	e.firmZone = sim.Number[sim.Zone](t, sim.Spec{Name: "zone", Labels: s.World.ZoneNames()})
	e.firmSector = sim.Number[int8](t, sim.Spec{Name: "sector", Labels: sectorNames})
	e.staff = sim.Number[int32](t, sim.Spec{Name: "staff"})
	e.orders = sim.Number[sim.Ratio](t, sim.Spec{Name: "demand", Initial: int64(sim.One)})
	e.output = sim.Number[sim.Cents](t, sim.Spec{Name: "output"})
	e.cash = sim.Number[sim.Cents](t, sim.Spec{Name: "balance"})
	count := func(name string) sim.Column[firm, workers] {
		return sim.Number[workers](t, sim.Spec{Name: name, Hidden: true})
	}
	e.usualJobs, e.others, e.want = count("usual_jobs"), count("background"), count("wanted")
}

func (w workers) times(r sim.Ratio) workers { return workers(r.Of(int64(w))) }

// openEmployers takes the jobs that people came with as the usual number.
func (e *economy) openEmployers(tx *sim.Tx, f *flows) {
	v, zones := tx.View, tx.World().Zones
	missing, weights := leastWorkforce, sim.Ratio(0)
	for _, staff := range f.staff {
		missing -= workers(staff) * oneWorker
	}
	for _, z := range zones {
		weights += z.Jobs
	}
	var background workers
	for range firmCount(v) {
		firm := e.firms.Add(tx)
		others := max(missing.times(sim.Fraction(zones[firm.zone()].Jobs, weights))*workers(firm.sector().jobs)/100, oneWorker)
		jobs := others + workers(f.staff[firm])*oneWorker
		e.firmZone.Set(tx, firm, firm.zone())
		e.firmSector.Set(tx, firm, int8(int(firm)%len(sectors)))
		e.staff.Set(tx, firm, f.staff[firm])
		e.others.Set(tx, firm, others)
		e.usualJobs.Set(tx, firm, jobs)
		e.want.Set(tx, firm, jobs)
		background += others
	}
	e.backgroundForce.Set(tx, 0, background.times(sim.Fraction(sim.One, sim.One-e.unemployment.Ratio(v))))
	e.jobChance.Set(tx, 0, sim.Fraction(e.churn.Ratio(v), max(e.unemployment.Ratio(v), pct)))
}

func (e *economy) headcount(v sim.View, f firm) workers {
	return workers(e.staff.Get(v, f))*oneWorker + e.others.Get(v, f)
}

// moveDemand sets each employer's orders from local spending and the outside
// world, and the staff that it wants for them.
func (e *economy) moveDemand(tx *sim.Tx, f *flows) {
	const adjustsPerDay = 5 * pct
	v := tx.View
	var all, background workers
	for firm := range firmCount(v) {
		all, background = all+e.headcount(v, firm), background+e.others.Get(v, firm)
	}
	// Background households spend as usual.
	usual := e.usualSpend.Get(v, 0)
	local := sim.One + sim.Clamp(sim.Fraction(f.monthlySpending-usual, usual), -sim.One, 3*sim.One).Times(sim.Fraction(all-background, all))
	demand, jobs, automation, services := e.demand.Now(v), e.jobs.Now(v), e.automation.Now(v), e.cityServices.Now(v)
	for firm := range firmCount(v) {
		z, s := firm.zone(), firm.sector()
		target := s.local.Times(local) + (sim.One - s.local).Times(sim.One+demand.At(v, z, s.name))
		if s.name == "public" {
			target = target.Times(sim.One + services.In(z))
		}
		e.orders.Add(tx, firm, (target - e.orders.Get(v, firm)).Times(min(v.PerTick(adjustsPerDay), sim.One)))
		need := max(sim.One+(e.orders.Get(v, firm)-sim.One).Times(e.jobElasticity.Ratio(v)), 0)
		e.want.Set(tx, firm, e.usualJobs.Get(v, firm).times(need).times(sim.One+jobs.At(v, z, s.name)).times(sim.One-automation.At(v, z, s.name)))
		e.staff.Set(tx, firm, f.staff[firm])
	}
}

// produce values the work done. Staff who are kept on through a slump make less,
// and those who remain after automation make more.
func (e *economy) produce(tx *sim.Tx, f *flows) {
	const mostStretch = 125 * pct
	v := tx.View
	jobs, automation := e.jobs.Now(v), e.automation.Now(v)
	for firm := range firmCount(v) {
		z, name := firm.zone(), firm.sector().name
		asked := e.usualJobs.Get(v, firm).times(e.orders.Get(v, firm)).times(sim.One + jobs.At(v, z, name))
		pace := min(sim.Fraction(asked, e.headcount(v, firm)), sim.Fraction(mostStretch, sim.One-automation.At(v, z, name)))
		e.output.Set(tx, firm, f.work[firm].Times(sim.Fraction(pace, e.labourShare.Ratio(v))))
	}
}

// market is the labour market of one tick. Rates are per day.
type market struct {
	layoff   []sim.Ratio // by firm
	openings []workers
	total    workers
	chance   sim.Ratio
}

func (e *economy) search(v sim.View, a sim.Agent) sim.Ratio {
	if looked := int(e.searched.Get(v, a)); looked > 0 && v.Tick()-looked < v.Ticks(sim.Week) {
		return sim.One
	}
	return idleSearch
}

func (e *economy) openMarket(v sim.View) (m market, backgroundSeekers workers) {
	backgroundSeekers = e.backgroundForce.Get(v, 0)
	for firm := range firmCount(v) {
		head := e.headcount(v, firm)
		missing := e.want.Get(v, firm) - head
		openings := max(head.times(e.churn.Ratio(v))+max(missing, 0).times(e.hiring.Ratio(v)), 0)
		m.layoff = append(m.layoff, e.churn.Ratio(v)+sim.Fraction(max(-missing, 0), head).Times(e.firing.Ratio(v)))
		m.openings, m.total = append(m.openings, openings), m.total+openings
		backgroundSeekers -= e.others.Get(v, firm)
	}
	seekers := backgroundSeekers
	for a := range v.Living() {
		if e.employment.Get(v, a) == unemployed {
			seekers += oneWorker.times(e.search(v, a))
		}
	}
	m.chance = min(sim.Fraction(m.total, max(seekers, oneWorker)), mostJobChance)
	return m, backgroundSeekers
}

func (e *economy) hireAndFire(tx *sim.Tx) {
	v := tx.View
	m, backgroundSeekers := e.openMarket(v)
	e.jobChance.Set(tx, 0, m.chance)
	inTick := func(w workers, perDay sim.Ratio) workers {
		return min(workers(v.PerTick(sim.Ratio(w.times(perDay)))), w)
	}
	hired := inTick(backgroundSeekers, m.chance)
	for firm := range firmCount(v) {
		others := e.others.Get(v, firm)
		e.others.Add(tx, firm, hired.times(sim.Fraction(m.openings[firm], m.total))-inTick(others, m.layoff[firm]))
	}
	course := v.Ticks(time.Duration(min(e.courseWeeks.Int(v), 520)) * sim.Week)
	for a := range v.Living() {
		switch e.employment.Get(v, a) {
		case employed:
			if v.Happens(a, forLayoff, m.layoff[e.employer.Get(v, a)]) {
				e.layOff(tx, a)
			} else if int(e.searched.Get(v, a)) == v.Tick() && v.Happens(a, forHire, m.chance/2) {
				e.hire(tx, a, &m)
			}
		case unemployed:
			if v.Happens(a, forHire, m.chance.Times(e.search(v, a))) {
				e.hire(tx, a, &m)
			}
		case training:
			if v.Tick()-int(e.since.Get(v, a)) >= course {
				e.graduate(tx, a)
			}
		}
	}
}

func (e *economy) become(tx *sim.Tx, a sim.Agent, status employment) {
	e.employment.Set(tx, a, status)
	e.since.Set(tx, a, int32(tx.Tick()))
	e.effort.Set(tx, a, usual)
}

func (e *economy) layOff(tx *sim.Tx, a sim.Agent) {
	v, firm := tx.View, firm(e.employer.Get(tx.View, a))
	e.become(tx, a, unemployed)
	e.benefitEnds.Set(tx, a, int32(v.Tick()+e.benefitWeeks.Int(v)*v.Ticks(sim.Week)))
	if automation := e.automation.Now(v); automation.At(v, firm.zone(), firm.sector().name) > 0 {
		e.befell(tx, a, 900, "I lost my job as machines took over the work.", 0)
		e.sway(tx, a, "automation", -500)
		return
	}
	e.befell(tx, a, 900, "I lost my job.", 0)
}

func (e *economy) hire(tx *sim.Tx, a sim.Agent, m *market) {
	const ownTradeOdds, stepUp = 25, 106 * pct
	v, r := tx.View, tx.Rand(a, forHire+1)
	trade, wage := firm(e.employer.Get(v, a)).sector(), e.wage.Get(v, a)
	next := firm(r.Weighted(len(m.openings), func(i int) int64 {
		if firm(i).sector() == trade {
			return int64(m.openings[i]) * ownTradeOdds
		}
		return int64(m.openings[i])
	}))
	if e.employment.Get(v, a) == employed {
		wage = wage.Times(stepUp)
	} else if next.sector() != trade {
		wage = (wage + e.drawWage(v, a, &r, next.sector().wage)) / 2
	}
	if next.sector() != trade || e.Sector.Get(v, a) == "" {
		e.takeUp(tx, a, next, &r)
	}
	e.employer.Set(tx, a, int16(next))
	e.wage.Set(tx, a, wage)
	e.become(tx, a, employed)
	support := sim.Cents(0)
	if e.gettingBy.On(v) { // the new wage may not be enough either
		b := e.budget(v, a, e.terms.Get(v))
		support = min(b.support, b.shortfall())
	}
	e.support.Set(tx, a, support)
	e.befell(tx, a, 800, "I got a new job, paying {$} a month.", int64(wage))
}

func (e *economy) takeUp(tx *sim.Tx, a sim.Agent, f firm, r *sim.Rand) {
	e.Sector.Set(tx, a, f.sector().name)
	e.Profession.Set(tx, a, sim.Pick(r, f.sector().professions))
}

func (e *economy) graduate(tx *sim.Tx, a sim.Agent) {
	v, r, firm := tx.View, tx.Rand(a, forHire+2), firm(e.employer.Get(tx.View, a))
	e.takeUp(tx, a, firm, &r)
	e.wage.Set(tx, a, (e.wage.Get(v, a)+e.drawWage(v, a, &r, firm.sector().wage))/2)
	e.become(tx, a, unemployed)
	e.befell(tx, a, 600, "I finished my course and can look for work in my new trade.", 0)
}
