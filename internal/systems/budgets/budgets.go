// Package budgets limits the tokens that each agent may use.
//
// Use is counted at the barrier from what was recorded, so a replay agrees with
// its run. The turn that passes a budget therefore completes; the policy holds
// from the next.
package budgets

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// System is part of every world.
var System = sim.SystemFunc(declare)

const (
	perTick = iota
	perHour
	forLife
	windows
)

// never is the tick at which a life's window rolls over.
const never = math.MaxInt32

var windowNames = [windows]string{"tokens_per_tick", "tokens_per_hour", "tokens_for_life"}

type policy int8

const (
	pause policy = iota
	stop
	degrade
	worldsPolicy policy = -1
)

var policies = []string{"pause", "stop", "degrade"}

type budgets struct {
	worldLimits [windows]sim.Setting
	ownLimits   [windows]sim.Column[sim.Agent, int64]
	worldPolicy sim.Setting
	ownPolicy   sim.Column[sim.Agent, policy]

	used     [windows]sim.Column[sim.Agent, int64]
	hour     sim.Column[sim.Agent, int32]
	until    sim.Column[sim.Agent, int32] // the tick at which the policy lifts; 0 if none holds
	holding  sim.Column[sim.Agent, policy]
	standing sim.Column[sim.Agent, sim.Standing]
}

func declare(s *sim.Schema) sim.Hooks {
	t := s.People.Table
	b := &budgets{standing: s.People.Standing}
	for w, name := range windowNames {
		b.worldLimits[w] = s.Setting(sim.SettingSpec{Key: "budget." + name, Unit: sim.Count, Default: "0", Doc: "each agent's tokens, in and out, " + [...]string{"in a tick", "in a simulated hour", "for life"}[w] + "; 0 is no limit"})
		b.ownLimits[w] = sim.Number[int64](t, sim.Spec{Name: name, Doc: "in place of budget." + name, Max: 1e12, Input: sim.Anytime, Hidden: true})
		b.used[w] = sim.Number[int64](t, sim.Spec{Name: "used_" + name, Hidden: true, Unhashed: true})
	}
	b.worldPolicy = s.Setting(sim.SettingSpec{Key: "budget.policy", Unit: sim.Words, Default: "pause", Choices: policies, Doc: "what happens to an agent who passes a budget"})
	b.ownPolicy = sim.Number[policy](t, sim.Spec{Name: "budget_policy", Doc: "in place of budget.policy", Initial: int64(worldsPolicy), Labels: policies, Input: sim.Anytime, Hidden: true})
	b.hour = sim.Number[int32](t, sim.Spec{Name: "budget_hour", Hidden: true, Unhashed: true})
	b.until = sim.Number[int32](t, sim.Spec{Name: "over_budget_until", Hidden: true})
	b.holding = sim.Number[policy](t, sim.Spec{Name: "over_budget_policy", Hidden: true})
	return sim.Hooks{Revise: b.revise, Spent: b.spent, Stood: b.stood, Step: b.step}
}

const briefly = " Be very brief: a few words for each part of your reply."

func (b *budgets) revise(v sim.View, a sim.Agent, r *sim.Request) {
	if b.until.Get(v, a) > 0 && b.holding.Get(v, a) == degrade {
		r.MaxTokens /= 2
		r.Situation += briefly
	}
}

func (b *budgets) spent(tx *sim.Tx, a sim.Agent, tokens int) {
	v := tx.View
	hour, nextHour := v.Hour()
	b.used[perTick].Set(tx, a, 0)
	if int(b.hour.Get(v, a)) != hour {
		b.hour.Set(tx, a, int32(hour))
		b.used[perHour].Set(tx, a, 0)
	}
	// A window that is no longer than a tick has ended before its excess is known,
	// so its policy holds for the next tick.
	lifts := [windows]int{v.Tick() + 2, nextHour, never}
	if v.World().Clock.Tick >= time.Hour {
		lifts[perHour] = lifts[perTick]
	}
	passed := -1
	for w := range windows {
		if b.used[w].Add(tx, a, int64(tokens)); b.usedUp(v, a, w) && (passed < 0 || lifts[w] >= lifts[passed]) {
			passed = w
		}
	}
	if passed >= 0 {
		b.enforce(tx, a, windowNames[passed], lifts[passed])
	}
}

func (b *budgets) usedUp(v sim.View, a sim.Agent, window int) bool {
	limit := cmp.Or(b.ownLimits[window].Get(v, a), int64(b.worldLimits[window].Int(v)))
	if window == perHour {
		limit *= max(int64(v.World().Clock.Tick/time.Hour), 1)
	}
	return limit > 0 && b.used[window].Get(v, a) >= limit
}

func (b *budgets) enforce(tx *sim.Tx, a sim.Agent, window string, until int) {
	v, why := tx.View, fmt.Sprintf("used up their budget of %s", window)
	chosen := b.ownPolicy.Get(v, a)
	if chosen == worldsPolicy {
		chosen = policy(b.worldPolicy.Int(v))
	}
	switch {
	case chosen == stop:
		tx.SetStanding(a, sim.Stopped, why)
		return
	case b.standing.Get(v, a) != sim.Active:
		return // a judge has paused them, and that must not lift with the window
	case chosen == pause:
		tx.SetStanding(a, sim.Paused, why)
	case b.until.Get(v, a) == 0:
		tx.Record(sim.Event{Kind: "agent_degraded", Agent: a, Text: why})
	}
	b.holding.Set(tx, a, chosen)
	b.until.Set(tx, a, max(b.until.Get(v, a), int32(until)))
}

// stood hands a budget's pause over to whoever gives a later order. If that
// resumes the agent, every allowance is fresh; if not, no window lifts it.
func (b *budgets) stood(tx *sim.Tx, a sim.Agent, to sim.Standing) {
	if b.until.Get(tx.View, a) == 0 || b.holding.Get(tx.View, a) != pause {
		return
	}
	if b.until.Set(tx, a, 0); to == sim.Active {
		for _, used := range b.used {
			used.Set(tx, a, 0)
		}
	}
}

func (b *budgets) step(tx *sim.Tx) {
	v := tx.View
	for a := range v.Rules().People.Len(v) {
		switch until := int(b.until.Get(v, a)); {
		case until == 0:
		case until <= v.Tick()+1:
			b.lift(tx, a, "their budget's window rolled over")
		case until == never && !b.usedUp(v, a, forLife):
			b.lift(tx, a, "their budget was raised")
		}
	}
}

func (b *budgets) lift(tx *sim.Tx, a sim.Agent, why string) {
	if b.until.Set(tx, a, 0); b.holding.Get(tx.View, a) == pause {
		tx.SetStanding(a, sim.Active, why)
	}
}
