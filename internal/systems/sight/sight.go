// Package sight shows a model what its person sees, drawn from the run's own
// streets and buildings. It uses integers alone, so a replay draws the same picture.
package sight

import (
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// System needs streets and the almanac.
var System = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	e := &eyes{
		enabled: s.Setting(sim.SettingSpec{Key: "sight.enabled", Unit: sim.Switch, Default: "false", Doc: "add a picture of the person's view to each decision; their model must take images"}),
		tiers:   s.Setting(sim.SettingSpec{Key: "sight.tiers", Unit: sim.Words, Doc: "only for these tiers, with commas between; if empty, for all"}),
	}
	sim.Need(s, &e.streets)
	sim.Need(s, &e.almanac)
	sim.Want(s, &e.happenings)
	sim.Provide[Painter](s, e)
	return sim.Hooks{Revise: e.revise}
})

type eyes struct {
	enabled, tiers sim.Setting
	streets        sim.Streets
	almanac        sim.Almanac
	happenings     sim.Happenings // nil if the world has none
}

func (e *eyes) revise(v sim.View, a sim.Agent, r *sim.Request) {
	if r.Purpose != sim.Deciding || !e.enabled.On(v) || !e.streets.Where(v, a).Placed {
		return
	}
	tiers := strings.Fields(strings.ReplaceAll(e.tiers.Text(v), ",", " "))
	if class, _, _ := strings.Cut(v.Mind(a), "."); len(tiers) > 0 && !slices.Contains(tiers, v.Mind(a)) && !slices.Contains(tiers, class) {
		return
	}
	r.Image, r.Situation = e.Paint(v, a), "The picture shows what you see of the street.\n"+r.Situation
}
