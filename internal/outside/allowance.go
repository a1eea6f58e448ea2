package outside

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
