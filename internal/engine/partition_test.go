package engine

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAPartitionHoldsEveryoneOnceInGroupsThatAreAlike(t *testing.T) {
	t.Parallel()
	const facets = 4
	rapid.Check(t, func(t *rapid.T) {
		var kinds []*kind
		people, most := 0, rapid.IntRange(1, 40).Draw(t, "most")
		for l, n := range rapid.MapOfN(rapid.Map(rapid.Uint64(), func(bits uint64) uint64 { return bits & 0x3131 }), rapid.IntRange(1, 1000), 1, -1).Draw(t, "kinds") {
			kinds, people = append(kinds, &kind{likeness: likeness(l) << (facetBits * (mostFacets - facets)), people: n}), people+n
		}
		groups, held := partition(kinds, facets, most), 0
		for _, g := range groups {
			for _, k := range kinds {
				if k.upTo(g.facets) == g.kinds[0].upTo(g.facets) {
					held, g.people = held+k.people, g.people-k.people
				}
			}
			if g.people != 0 {
				t.Fatalf("a group's count is off by %d from those who fit its description", g.people)
			}
		}
		if held != people || len(groups) > most || most >= len(kinds) && len(groups) != len(kinds) {
			t.Fatalf("%d people of %d kinds came to %d in %d groups, with %d allowed", people, len(kinds), held, len(groups), most)
		}
	})
}
