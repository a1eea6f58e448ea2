package tests

import (
	"reflect"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// The city is large enough for its columns to be shared out, and to have several neighbourhoods.
func TestATickOpensAlikeFromAnEarlierOneAndFromTheStore(t *testing.T) {
	t.Parallel()
	cached := newHarness(t, harnessSetup{Config: denizen.Config{CacheBytes: 1 << 30}})
	run := cached.start(denizen.Spec{Agents: 10_500, Ticks: 4})
	cached.intervene(run, "add_agent", "name=Ada Byrne", "profession=glassblower")
	cached.finish(run)
	cached.replays(run)
	plain := newHarness(t, harnessSetup{Config: denizen.Config{DB: cached.db}})
	same, err := plain.Find(t.Context(), run.Name())
	plain.ok(err)
	cells := func(r *denizen.Run, tick int) (all []sim.Cell) {
		v, err := r.At(t.Context(), tick)
		plain.ok(err)
		for a := v.Rules().People.Len(v) - 1; a >= 0; a -= 50 {
			for _, cell := range v.Attributes(a) {
				all = append(all, cell)
			}
		}
		return append(all, sim.NumberCell(v.Tick()), sim.NumberCell(v.Sheet("ties").Len()))
	}
	for _, tick := range []int{0, 1, 4, 0} {
		if !reflect.DeepEqual(cells(run, tick), cells(same, tick)) {
			t.Errorf("tick %d differs", tick)
		}
	}
}
