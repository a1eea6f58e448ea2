package economy

import (
	"fmt"

	"github.com/denizen-sim/denizen/sim"
)

func (e *economy) perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	home, work := v.World().ZoneName(e.Zone.Get(v, a)), e.describeWork(v, a)
	held, t := e.tenure.Get(v, a), e.terms.Get(v)
	p.Now("You %s in %s. %s", [...]string{renter: "rent", owner: "own a home", unhoused: "sleep in a shelter"}[held], home, work)
	p.Cue(work)
	if e.employment.Get(v, a) == employed {
		p.Now("%s", e.describeJourney(v, a, t))
	}

	spare := "leaving " + e.spare.Get(v, a).String() + " after tax and essentials"
	if short := -e.spare.Get(v, a); short > 0 {
		spare = "leaving you " + short.String() + " short after tax and essentials"
		p.Cue("short of money")
	}
	extra := [...]string{less: " You are spending less than usual.", more: " You are spending more than usual."}[e.spending.Get(v, a)]
	if e.support.Get(v, a) > 0 {
		extra += " Your family helps with the bills."
	}
	if children := e.children.Get(v, a); children > 0 {
		extra += fmt.Sprintf(" Children at home: %d.", children)
	}
	if debt := e.debt.Get(v, a); debt >= sim.Dollar {
		extra += " You owe the bank " + debt.String() + "."
		p.Cue("debt borrowed")
	}
	if arrears := e.arrears.Get(v, a); arrears >= sim.Dollar {
		extra += " You are " + arrears.String() + " behind on rent."
		p.Cue("behind on rent")
	}
	p.Now("A month brings in %v and housing takes %v, %s. Savings: %v.%s", e.Income.Get(v, a), e.rent.Get(v, a), spare, e.savings.Get(v, a), extra)

	if change := sim.Fraction(e.rentIndex.Get(v, e.Zone.Get(v, a))-indexOne, indexOne); change >= 3*pct {
		p.Now("New rents near you are up %d%%.", int64(change/pct))
	}
	if limit := t.maxIncrease.For(v, a); held == renter && limit < noCap {
		p.Now("While you stay, your rent can rise at most %v%% a year.", 100*limit)
	}
}

func (e *economy) describeJourney(v sim.View, a sim.Agent, t *terms) string {
	if e.mode.Get(v, a) == atHome {
		return "You work from home."
	}
	text := "You commute by " + modes[e.mode.Get(v, a)]
	for by := range atHome {
		seconds, _ := e.tripTime(v, a, by, t)
		text += fmt.Sprintf("%s%s %d min", [...]string{" (", "; ", "; "}[by], modes[by], (seconds+30)/60)
		if by != foot {
			text += fmt.Sprintf(", $%.2f", e.tripCost(v, a, by, t).Dollars())
		}
	}
	return text + ")."
}

func (e *economy) describeWork(v sim.View, a sim.Agent) string {
	profession, employer := e.Profession.Get(v, a), firm(e.employer.Get(v, a))
	switch e.employment.Get(v, a) {
	case employed:
		work := "Your job: " + profession + [...]string{less: ", on reduced hours", more: ", with extra hours"}[e.effort.Get(v, a)]
		if e.hours.Get(v, a) < 30 {
			work += ", part time"
		}
		switch staffing := sim.Fraction(e.want.Get(v, employer), e.usualJobs.Get(v, employer)); {
		case staffing < 98*pct:
			return work + ". Your employer is cutting jobs."
		case staffing > 103*pct:
			return work + ". Your employer is hiring."
		}
		return work + "."
	case unemployed:
		work := "You have no job (your trade: " + profession + ")"
		if left := int(e.benefitEnds.Get(v, a)) - v.Tick(); left > 0 {
			work += ", with " + v.World().Clock.Span(left) + " of benefit left"
		}
		if e.jobChance.Get(v, 0) < 6*pct/10 {
			return work + ". Jobs are scarce."
		}
		return work + "."
	case training:
		return "You are retraining for work in " + employer.sector().name + "."
	case student:
		return "You are a student."
	case retired:
		return "You are retired."
	}
	return "You have no paid job and are not looking for one."
}
