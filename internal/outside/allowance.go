package outside

import "github.com/denizen-sim/denizen/internal/llm"

// Allowance caps all the sessions of one process together, whatever they are for.
type Allowance struct{ meter *Meter }

// NewAllowance is nil if there are no caps.
func NewAllowance(caps Caps) *Allowance {
	if caps == (Caps{}) {
		return nil
	}
	return &Allowance{newMeter(caps)}
}

func (a *Allowance) capsCost() bool { return a != nil && a.meter.caps.Cost > 0 }

// around puts a call's gate behind the allowance.
func (a *Allowance) around(g *gate) llm.Gate {
	if a == nil {
		return g.within()
	}
	return gates{&gate{Meter: a.meter, call: g.call}, g.within()}
}
