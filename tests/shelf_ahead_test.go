package tests

import (
	"reflect"
	"testing"

	"github.com/denizen-sim/denizen"
)

func TestATickThatWasFollowedLooksAsItDoesFromTheStore(t *testing.T) {
	t.Parallel()
	for _, world := range []string{"city", "social"} {
		var looks [2][]any
		for i, cache := range []int{0, 1 << 28} {
			h := newHarness(t, harnessSetup{Config: denizen.Config{CacheBytes: cache}})
			run := h.start(denizen.Spec{World: world, Agents: 40, Ticks: 4, Seed: 1})
			keep := func(view any, err error) { h.ok(err); looks[i] = append(looks[i], view) }
			keep(run.Map(t.Context(), 0, "mood"))
			h.finish(run)
			h.ok(run.OpenAround(t.Context(), 2, "mood"))
			for tick := range 5 {
				keep(run.Map(t.Context(), tick, "mood"))
				keep(run.Citizen(t.Context(), tick, 3))
				keep(run.Feed(t.Context(), tick, "", denizen.Paging{Limit: 100}))
				keep(h.table(run, "agents", tick), nil)
			}
		}
		for i := range looks[0] {
			if !reflect.DeepEqual(looks[0][i], looks[1][i]) {
				t.Fatalf("%s from the store:\n%.900v\nfollowed:\n%.900v", world, looks[0][i], looks[1][i])
			}
		}
	}
}
