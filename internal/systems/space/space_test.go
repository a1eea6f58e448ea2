package space_test

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/denizen-sim/denizen/internal/systems/space"
	"github.com/denizen-sim/denizen/sim"
)

func TestNearAgreesWithLookingAtEveryone(t *testing.T) {
	rules, err := sim.Compile(sim.World{Clock: sim.Clock{Tick: sim.Day}, Roles: []sim.RoleInfo{{Name: "person"}}}, space.System)
	if err != nil {
		t.Fatal(err)
	}
	places, _ := sim.Service[sim.Places](rules)
	p := rules.People
	rapid.Check(t, func(t *rapid.T) {
		spread := rapid.SampledFrom([]int32{2, 100, 20_000_000}).Draw(t, "spread") // from a crush to a continent
		state, metres := rules.NewState(1), rapid.Int32Range(-spread, spread)
		state.Update(func(tx *sim.Tx) {
			for range rapid.IntRange(1, 120).Draw(t, "people") {
				if a := tx.Add(sim.Person{}); a%11 != 10 {
					p.East.Set(tx, a, metres.Draw(t, "east"))
					p.North.Set(tx, a, metres.Draw(t, "north"))
					p.Alive.Set(tx, a, a%7 != 6)
				}
			}
		})
		v, fits := state.View(), func(a sim.Agent) bool { return a%5 != 4 }
		radius, limit := rapid.IntRange(1, 2*int(spread)).Draw(t, "radius"), rapid.IntRange(0, 6).Draw(t, "limit")
		squared := func(a sim.Agent) int {
			east, north := int(p.East.Get(v, a)-p.East.Get(v, 0)), int(p.North.Get(v, a)-p.North.Get(v, 0))
			return east*east + north*north
		}
		want := slices.DeleteFunc(slices.Collect(v.Living()), func(a sim.Agent) bool {
			return a == 0 || !fits(a) || p.East.Get(v, a) == sim.Unplaced || squared(a) > radius*radius
		})
		slices.SortStableFunc(want, func(a, b sim.Agent) int { return cmp.Compare(squared(a), squared(b)) })
		if limit > 0 {
			want = want[:min(limit, len(want))]
		}
		if got := places.Near(v, 0, radius, limit, fits); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
