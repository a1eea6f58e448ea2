package economy

import "github.com/denizen-sim/denizen/sim"

type nothing struct{}

type choice struct {
	Amount amount `json:"amount" enum:"less,usual,more"`
}

type course struct {
	Sector int `json:"sector" enum:"retail,hospitality,manufacturing,construction,transport,health,education,office,technology,public"`
}

var forCourse = sim.NewPurpose("economy.course")

func (e *economy) declareWork(s *sim.Schema) {
	sim.Declare(s, sim.Action[choice]{
		Name: "work", Doc: "change your hours, and so your pay and energy", Safe: true,
		Offer: e.offerWork,
		Check: func(v sim.View, a sim.Agent, _ choice) error { return e.needJob(v, a) },
		Apply: func(tx *sim.Tx, a sim.Agent, c choice) {
			if e.effort.Get(tx.View, a) != c.Amount {
				e.effort.Set(tx, a, c.Amount)
				e.chose(tx, a, 300, [...]string{"I cut back my hours.", "I went back to my usual hours.", "I took on extra hours."}[c.Amount], 0)
			}
		},
	})
	sim.Declare(s, sim.Action[nothing]{
		Name: "seek_job", Doc: "look for work, or for a better job", Safe: true,
		Offer: e.offerSeek,
		Check: func(v sim.View, a sim.Agent, _ nothing) error { return e.needNoCourse(v, a) },
		Apply: func(tx *sim.Tx, a sim.Agent, _ nothing) {
			if status := e.employment.Get(tx.View, a); status != employed && status != unemployed {
				e.become(tx, a, unemployed)
			}
			e.searched.Set(tx, a, int32(tx.Tick()))
		},
	})
	sim.Declare(s, sim.Action[nothing]{
		Name: "quit_job", Doc: "leave your job, with no benefit",
		Offer: e.offerQuit,
		Check: func(v sim.View, a sim.Agent, _ nothing) error { return e.needJob(v, a) },
		Apply: func(tx *sim.Tx, a sim.Agent, _ nothing) {
			e.leaveJob(tx, a, unemployed)
			e.chose(tx, a, 800, "I quit my job.", 0)
		},
	})
	sim.Declare(s, sim.Action[course]{
		Name: "retrain", Doc: "give up any job and pay for months of study",
		Offer: e.offerCourse, Draw: e.drawCourse, Check: e.checkCourse, Apply: e.applyCourse,
	})
}

func (e *economy) needJob(v sim.View, a sim.Agent) error {
	if e.employment.Get(v, a) != employed {
		return sim.Refuse("you have no job")
	}
	return nil
}

func (e *economy) needNoCourse(v sim.View, a sim.Agent) error {
	if e.employment.Get(v, a) == training {
		return sim.Refuse("you are still on your course")
	}
	return nil
}

func (e *economy) leaveJob(tx *sim.Tx, a sim.Agent, to employment) {
	if e.employment.Get(tx.View, a) == employed {
		e.staff.Add(tx, firm(e.employer.Get(tx.View, a)), -1)
		e.benefitEnds.Set(tx, a, 0)
	}
	e.become(tx, a, to)
}

func (e *economy) offerWork(v sim.View, a sim.Agent) (choice, sim.Urge) {
	if e.employment.Get(v, a) != employed {
		return choice{}, sim.Urge{}
	}
	effort, spare := e.effort.Get(v, a), e.spare.Get(v, a)
	switch {
	case effort != more && (spare < 0 || e.distress.Get(v, a)):
		return choice{effort + 1}, sim.Urge{PerDay: e.Conscientiousness.Get(v, a).Ratio().Times(8 * pct), Why: "were short of money"}
	case effort == more && spare > 400*sim.Dollar:
		return choice{usual}, sim.Urge{PerDay: 2 * pct, Why: "were tired and could afford to ease off"}
	case effort == less:
		return choice{usual}, sim.Urge{PerDay: pct, Why: "missed the pay"}
	case effort == usual && spare > 2000*sim.Dollar:
		return choice{less}, sim.Urge{PerDay: (sim.Full - e.Conscientiousness.Get(v, a)).Ratio().Times(pct / 40), Why: "could afford more free time"}
	}
	return choice{}, sim.Urge{}
}

func (e *economy) offerSeek(v sim.View, a sim.Agent) (nothing, sim.Urge) {
	switch status := e.employment.Get(v, a); {
	case status == unemployed && e.distress.Get(v, a):
		return nothing{}, sim.Urge{PerDay: 20 * pct, Why: "were out of work and out of money"}
	case status == unemployed:
		return nothing{}, sim.Urge{PerDay: 6*pct + e.Conscientiousness.Get(v, a).Ratio().Times(12*pct), Why: "were out of work"}
	case status == employed && e.Mood.Get(v, a) < -100:
		return nothing{}, sim.Urge{PerDay: e.Openness.Get(v, a).Ratio().Times(pct), Why: "were unhappy and hoped for better pay"}
	}
	return nothing{}, sim.Urge{}
}

func (e *economy) offerQuit(v sim.View, a sim.Agent) (nothing, sim.Urge) {
	if e.Mood.Get(v, a) > -200 || e.employment.Get(v, a) != employed || e.savings.Get(v, a) < e.Income.Get(v, a) {
		return nothing{}, sim.Urge{}
	}
	return nothing{}, sim.Urge{PerDay: (sim.Full - e.Conscientiousness.Get(v, a)).Ratio().Times(pct / 8), Why: "were miserable and had savings to fall back on"}
}

// offerCourse comes after months out of work.
func (e *economy) offerCourse(v sim.View, a sim.Agent) (c course, urge sim.Urge) {
	if e.employment.Get(v, a) != unemployed || v.Tick()-int(e.since.Get(v, a)) < v.Ticks(3*sim.Month) ||
		e.savings.Get(v, a) < 2*e.courseFee.Cents(v) || !v.Happens(a, forCourse, e.Openness.Get(v, a).Ratio().Times(pct/2)) {
		return c, urge
	}
	c, _ = e.drawCourse(v, a)
	return c, sim.Urge{PerDay: sim.Surely, Why: "had been out of work for months"}
}

func (e *economy) checkCourse(v sim.View, a sim.Agent, _ course) error {
	if fee := e.courseFee.Cents(v); e.savings.Get(v, a) < fee {
		return sim.Refuse("you cannot pay the fee of %v", fee)
	}
	return e.needNoCourse(v, a)
}

func (e *economy) applyCourse(tx *sim.Tx, a sim.Agent, c course) {
	e.Transfer(tx, a, sim.Nobody, e.courseFee.Cents(tx.View))
	e.leaveJob(tx, a, training)
	e.employer.Set(tx, a, int16(firmOf(firm(e.employer.Get(tx.View, a)).zone(), c.Sector)))
	e.chose(tx, a, 700, "I began a course to change my trade.", 0)
}

// drawCourse aims at a sector that is hiring.
func (e *economy) drawCourse(v sim.View, a sim.Agent) (course, bool) {
	r, workplace := v.Rand(a, forCourse+1), firm(e.employer.Get(v, a)).zone()
	return course{r.Weighted(len(sectors), func(i int) int64 {
		firm := firmOf(workplace, i)
		return max(int64(e.want.Get(v, firm)-e.headcount(v, firm).times(90*pct)), 1)
	})}, true
}
