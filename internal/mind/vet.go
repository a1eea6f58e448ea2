package mind

import (
	"github.com/denizen-sim/denizen/sim"
)

// vet puts a usable answer before each system that vets, until one objects.
func (t *Thinker) vet(f *form, r *sim.Request, a Answer) (sim.Vetting, error) {
	reply := sim.Reply{Agent: r.Agent, Purpose: r.Purpose, Model: a.Model}
	for i := range t.view.Rules().Hooks {
		vet := t.view.Rules().Hooks[i].Vet
		if vet == nil || r.Purpose == sim.Judging {
			continue
		} else if reply.Texts == nil {
			reply.Texts = f.texts(a)
		}
		vetting, err := vet(t, reply)
		if vetting.Keep != nil {
			t.vetted = append(t.vetted, vetting.Keep)
		}
		if err != nil || vetting.Objection != "" {
			return vetting, err
		}
	}
	return sim.Vetting{}, nil
}
