package bonds

import (
	"cmp"

	"github.com/denizen-sim/denizen/sim"
)

// Ties is System for a world in which people must be in reach of each other to
// meet: another system makes the ties and begins the conversations.
var Ties = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	b := declareTies(s)
	sim.Want(s, &b.streets)
	b.declareBinding(s)
	b.declareDialogues(s)
	return sim.Hooks{Perceive: b.perceive, Measure: b.measure}
})

// Converse has the light tier voice whichever of the two has no model, if the other has.
func (b *bonds) Converse(v sim.View, t sim.Talk) sim.Job {
	r := v.Rand(t.Opener, forPairing)
	talk := &conversation{bonds: b, pair: [2]sim.Agent{t.Opener, t.Other}, topic: r.Intn(len(b.scripts)), opening: t.Opening, scene: t.Scene}
	job := sim.Job{Key: v.JobKey("converse", t.Opener), Agent: t.Opener, Run: talk.hold}
	if talk.lent = v.ThinksWithModel(t.Opener) || v.ThinksWithModel(t.Other); talk.lent {
		job.Calls = b.turns.Int(v)
	}
	return job
}

// voiced reports whether a model speaks for a side.
func (c *conversation) voiced(v sim.View, side int) bool {
	return c.lent || v.ThinksWithModel(c.pair[side])
}

func (c *conversation) setScene(v sim.View, me, other sim.Agent) string {
	tie, _ := c.find(v, me, other)
	if c.scene == "" {
		return "You meet " + v.Name(other) + ", your " + tie.Kind + "."
	}
	return c.scene + " " + v.Introduce(other) + " (" + cmp.Or(tie.Kind, "a stranger") + ")."
}

// reply is what a rule mind says after someone's own first words.
func (c *conversation) reply(v sim.View, a sim.Agent) string {
	switch mood := c.people.Mood.Get(v, a); {
	case mood < -200:
		return "Not so good, to tell the truth."
	case mood < 250:
		return "Oh, can't complain."
	}
	return "Never better, and good to hear from you."
}
