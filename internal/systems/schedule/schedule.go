// Package schedule decides who takes a turn in each tick.
package schedule

import (
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// System is part of every world.
var System = sim.SystemFunc(declare)

type count = sim.Column[sim.Agent, int32]

type schedule struct {
	activeRatio                     sim.Setting
	ownRatio                        sim.Column[sim.Agent, sim.Level]
	sleepFrom, sleepTo, sleepPeriod count
	cooldown, perHour               count
	hour, doneInHour                count
	wake                            count
	memories                        sim.Memories
}

const worldsRatio = -1

func declare(s *sim.Schema) sim.Hooks {
	t := s.People.Table
	limit := func(name, doc string) count {
		return sim.Number[int32](t, sim.Spec{Name: name, Doc: doc, Max: 1e6, Input: sim.Anytime, Hidden: true})
	}
	sc := &schedule{
		activeRatio: s.Setting(sim.SettingSpec{Key: "schedule.active_ratio", Unit: sim.Share, Default: "1", Doc: "the share of people who take a turn in a tick"}),
		ownRatio: sim.Number[sim.Level](t, sim.Spec{
			Name: "active_ratio", Doc: "their chance of a turn in a tick, in place of the world's",
			Initial: worldsRatio, Max: int64(sim.Full), Input: sim.Anytime, Hidden: true,
		}),
		sleepFrom:   limit("sleep_from", "the tick of the sleep period at which they fall asleep"),
		sleepTo:     limit("sleep_to", "the tick at which they are awake again; below sleep_from, it wraps"),
		sleepPeriod: limit("sleep_period", "ticks in a cycle of sleep; 0 sleeps once"),
		cooldown:    limit("cooldown_ticks", "ticks of rest after each turn"),
		perHour:     limit("actions_per_hour", "most actions in a simulated hour; 0 is no limit"),
		hour:        sim.Number[int32](t, sim.Spec{Name: "action_hour", Hidden: true}),
		doneInHour:  sim.Number[int32](t, sim.Spec{Name: "actions_in_hour", Hidden: true}),
		wake:        s.People.Wake,
	}
	sim.Need(s, &sc.memories)
	return sim.Hooks{Awake: sc.awake, Permit: sc.permit, Acted: sc.acted}
}

var forTurn = sim.NewPurpose("schedule.turn")

func (sc *schedule) awake(v sim.View, a sim.Agent) bool {
	if sc.asleep(v, a) {
		return false
	}
	ratio, own := sc.activeRatio.Ratio(v), sc.ownRatio.Get(v, a)
	switch {
	case own != worldsRatio:
		ratio = own.Ratio()
	case ratio == sim.One || sc.memories.HasMessage(v, a):
		return true
	}
	r := v.Rand(a, forTurn)
	return r.Chance(ratio)
}

func (sc *schedule) asleep(v sim.View, a sim.Agent) bool {
	from, to, now := sc.sleepFrom.Get(v, a), sc.sleepTo.Get(v, a), int32(v.Tick())
	if from == to {
		return false
	}
	if period := sc.sleepPeriod.Get(v, a); period > 0 {
		now %= period
	}
	if from < to {
		return from <= now && now < to
	}
	return from <= now || now < to
}

// left is how many more actions this hour allows. A tick longer than an hour
// has each of its hours' allowance.
func (sc *schedule) left(v sim.View, a sim.Agent) int {
	allowed := int(sc.perHour.Get(v, a)) * max(int(v.World().Clock.Tick/time.Hour), 1)
	if hour, _ := v.Hour(); int(sc.hour.Get(v, a)) == hour {
		allowed -= int(sc.doneInHour.Get(v, a))
	}
	return allowed
}

func (sc *schedule) permit(v sim.View, a sim.Agent, done int) error {
	if sc.perHour.Get(v, a) > 0 && done >= sc.left(v, a) {
		return sim.Refuse("there is no time for more this hour")
	}
	return nil
}

func (sc *schedule) acted(tx *sim.Tx, a sim.Agent, actions int) {
	v := tx.View
	if rest := sc.cooldown.Get(v, a); rest > 0 {
		sc.wake.Set(tx, a, max(sc.wake.Get(v, a), int32(v.Tick())+1+rest))
	}
	if sc.perHour.Get(v, a) == 0 {
		return
	}
	hour, next := v.Hour()
	if int(sc.hour.Get(v, a)) != hour {
		sc.hour.Set(tx, a, int32(hour))
		sc.doneInHour.Set(tx, a, 0)
	}
	sc.doneInHour.Add(tx, a, int32(actions))
	if sc.left(v, a) <= 0 {
		sc.wake.Set(tx, a, max(sc.wake.Get(v, a), int32(next)))
	}
}
