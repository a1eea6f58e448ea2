package economy

import "github.com/denizen-sim/denizen/sim"

type loan struct {
	Dollars sim.Cents `json:"dollars"`
}

// gift names no giver: the engine supplies the actor, so nobody can spend
// another's money.
type gift struct {
	Who     sim.Agent `json:"who"`
	Dollars sim.Cents `json:"dollars"`
}

type grant struct {
	Agent   sim.Agent `json:"agent"`
	Dollars sim.Cents `json:"dollars" min:"0.01" max:"1000000000"`
}

var forGift = sim.NewPurpose("economy.gift")

func (e *economy) declareMoney(s *sim.Schema) {
	sim.Declare(s, sim.Action[choice]{
		Name: "spend", Doc: "change what you spend on comforts", Safe: true,
		Offer: e.offerSpend,
		Apply: func(tx *sim.Tx, a sim.Agent, c choice) {
			if e.spending.Get(tx.View, a) != c.Amount {
				e.spending.Set(tx, a, c.Amount)
				e.chose(tx, a, 250, [...]string{"I tightened my belt.", "I went back to spending as usual.", "I started treating myself."}[c.Amount], 0)
			}
		},
	})
	sim.Declare(s, sim.Action[loan]{
		Name: "borrow", Doc: "take a bank loan, with interest",
		Offer: e.offerLoan, Draw: e.drawLoan, Check: e.checkLoan,
		Apply: func(tx *sim.Tx, a sim.Agent, l loan) {
			e.balance.Add(tx, bank, -l.Dollars)
			e.savings.Add(tx, a, l.Dollars)
			e.debt.Add(tx, a, l.Dollars)
			e.chose(tx, a, 500, "I borrowed {$} from the bank.", int64(l.Dollars))
		},
	})
	sim.Declare(s, sim.Action[gift]{
		Name: "help", Doc: "give money to someone you know",
		Offer: e.offerGift, Draw: e.drawGift, Check: e.checkGift, Apply: e.applyGift,
	})
	sim.Declare(s, sim.Action[grant]{
		Name: "grant", Doc: "pay a person from outside the city", Roles: []sim.Role{sim.Operator},
		Apply: func(tx *sim.Tx, _ sim.Agent, g grant) {
			e.Transfer(tx, sim.Nobody, g.Agent, g.Dollars)
			e.befell(tx, g.Agent, 700, "I came into {$} that I had not expected.", int64(g.Dollars))
		},
	})
}

func (e *economy) offerSpend(v sim.View, a sim.Agent) (choice, sim.Urge) {
	const shaky = 96 * pct
	spending, status := e.spending.Get(v, a), e.employment.Get(v, a)
	short := status == unemployed || e.spare.Get(v, a) < 0
	afraid := status == employed && e.orders.Get(v, firm(e.employer.Get(v, a))) < shaky
	switch {
	case spending != less && short:
		return choice{less}, sim.Urge{PerDay: 2*pct + e.Conscientiousness.Get(v, a).Ratio().Times(8*pct), Why: "had less coming in than going out"}
	case spending != less && afraid:
		return choice{less}, sim.Urge{PerDay: e.Neuroticism.Get(v, a).Ratio().Times(pct / 2), Why: "feared for their job"}
	case spending != usual && !short && !afraid:
		return choice{usual}, sim.Urge{PerDay: 3 * pct, Why: "felt that things were back to normal"}
	case spending == usual && e.Mood.Get(v, a) > 350:
		return choice{more}, sim.Urge{PerDay: (sim.Full - e.Conscientiousness.Get(v, a)).Ratio().Times(pct / 4), Why: "felt good and had money to spare"}
	}
	return choice{}, sim.Urge{}
}

func (e *economy) creditLeft(v sim.View, a sim.Agent) sim.Cents {
	means := e.Income.Get(v, a)
	if e.employment.Get(v, a) == unemployed {
		means = max(means, e.wage.Get(v, a)/2)
	}
	return max(means.Times(e.creditMonths.Ratio(v))-e.debt.Get(v, a), 0) / sim.Dollar * sim.Dollar
}

func (e *economy) offerLoan(v sim.View, a sim.Agent) (loan, sim.Urge) {
	if !e.distress.Get(v, a) || e.savings.Get(v, a) > e.rent.Get(v, a)/2 {
		return loan{}, sim.Urge{}
	}
	l, worthwhile := e.drawLoan(v, a)
	if !worthwhile {
		return loan{}, sim.Urge{}
	}
	return l, sim.Urge{PerDay: 4 * pct, Why: "could not cover the rent"}
}

func (e *economy) checkLoan(v sim.View, a sim.Agent, l loan) error {
	switch left := e.creditLeft(v, a); {
	case l.Dollars <= 0:
		return sim.Refuse("a loan must be more than nothing")
	case l.Dollars > left:
		return sim.Refuse("the bank will lend you no more than %v", left)
	}
	return nil
}

func (e *economy) offerGift(v sim.View, a sim.Agent) (gift, sim.Urge) {
	const kindly, comfortable = 450, 3000 * sim.Dollar
	kindness, savings := e.Agreeableness.Get(v, a), e.savings.Get(v, a)
	if kindness < kindly || savings < comfortable || !v.Happens(a, forGift, kindness.Ratio().Times(2*pct)) {
		return gift{}, sim.Urge{}
	}
	g, can := e.drawGift(v, a)
	if !can || !e.distress.Get(v, g.Who) {
		return gift{}, sim.Urge{}
	}
	return g, sim.Urge{PerDay: sim.Surely, Why: "saw that someone close was struggling"}
}

func (e *economy) checkGift(v sim.View, giver sim.Agent, g gift) error {
	switch {
	case g.Dollars <= 0:
		return sim.Refuse("a gift must be more than nothing")
	case g.Who == giver || !v.Present(g.Who):
		return sim.Refuse("you cannot give to %s", v.Name(g.Who))
	case e.savings.Get(v, giver) < g.Dollars:
		return sim.Refuse("you cannot afford %v", g.Dollars)
	}
	return nil
}

func (e *economy) applyGift(tx *sim.Tx, giver sim.Agent, g gift) {
	const gratitude = 200
	e.Transfer(tx, giver, g.Who, g.Dollars)
	thanks := sim.Memory{Kind: sim.Interaction, Importance: 600, Attention: sim.News, Text: "{who} helped me out with money."}
	if tx.Mind(g.Who) == sim.RuleMind {
		e.memories.Note(tx, g.Who, thanks, int64(giver))
	} else {
		thanks.Text = tx.Name(giver) + " gave me " + g.Dollars.String() + "."
		e.memories.Remember(tx, g.Who, thanks)
	}
	e.memories.Note(tx, giver, sim.Memory{Kind: sim.Interaction, Importance: 350, Text: "I helped {who} out with money."}, int64(g.Who))
	if e.ties != nil {
		e.ties.Meet(tx, giver, g.Who, gratitude)
	}
}

// drawLoan covers a month's rent and any arrears.
func (e *economy) drawLoan(v sim.View, a sim.Agent) (loan, bool) {
	sum := min(e.arrears.Get(v, a)+e.rent.Get(v, a), e.creditLeft(v, a)) / (50 * sim.Dollar) * (50 * sim.Dollar)
	return loan{sum}, sum >= 200*sim.Dollar
}

func (e *economy) drawGift(v sim.View, a sim.Agent) (gift, bool) {
	if e.ties == nil {
		return gift{}, false
	}
	r := v.Rand(a, forGift+1)
	friend := e.ties.Pick(v, a, &r)
	return gift{friend, min(e.savings.Get(v, a)/20, 500*sim.Dollar) / (10 * sim.Dollar) * (10 * sim.Dollar)}, friend != sim.Nobody
}
