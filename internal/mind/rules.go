package mind

import (
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// RuleMind chooses among what the actions offer. It serves one goroutine.
type RuleMind struct {
	byRole [][]option
}

type option struct {
	sim.Offerer
	purpose sim.Purpose
}

// NewRuleMind prepares a rule mind for a world.
func NewRuleMind(r *sim.Rules) *RuleMind {
	m := &RuleMind{byRole: make([][]option, len(r.World.Roles))}
	for i, role := range r.World.Roles {
		for _, verb := range r.VerbsOf(role.Name) {
			if verb.NewOffer != nil {
				m.byRole[i] = append(m.byRole[i], option{verb.NewOffer(), verb.Purpose})
			}
		}
	}
	return m
}

// WithoutOptions leaves it only the actions that cohorts are not asked about.
func (m *RuleMind) WithoutOptions(r *sim.Rules) *RuleMind {
	for i, role := range r.World.Roles {
		for _, asked := range r.Options(role.Name) {
			m.byRole[i] = slices.DeleteFunc(m.byRole[i], func(o option) bool { return o.purpose == asked.Verb.Purpose })
		}
	}
	return m
}

// Choose returns the deed whose moment comes first in this tick, if any does.
// Each action has a draw of its own, so in a fork a change to one urge leaves
// the others' choices as they were.
func (m *RuleMind) Choose(v sim.View, a sim.Agent) (deed sim.Deed, why string) {
	var chosen sim.Offerer
	soonest := sim.One
	for _, o := range m.byRole[v.Rules().People.Role.Get(v, a)] {
		if urge := o.Offer(v, a); urge.PerDay > 0 {
			if wait := v.Wait(a, o.purpose, urge.PerDay); wait < soonest {
				chosen, soonest, why = o.Offerer, wait, urge.Why
			}
		}
	}
	if chosen == nil {
		return nil, ""
	}
	return chosen.Take(), why
}
