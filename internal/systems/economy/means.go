package economy

import "github.com/denizen-sim/denizen/sim"

// Spare is what a person has left each month.
func (e *economy) Spare(v sim.View, a sim.Agent) sim.Cents {
	b := e.budget(v, a, e.terms.Get(v))
	return b.spare()
}
