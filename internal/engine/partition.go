package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// A likeness is a person's role in its top byte, and then four bits for each facet.
type likeness uint64

const (
	facetBits  = 4
	mostFacets = 56 / facetBits
)

func facetsOf(v sim.View) []sim.Facet {
	return v.Rules().Facets[:min(len(v.Rules().Facets), mostFacets)]
}

func likenessOf(v sim.View, a sim.Agent) likeness {
	l := likeness(v.Rules().People.Role.Get(v, a))
	for _, f := range facetsOf(v) {
		l = l<<facetBits | likeness(sim.Clamp(f.Of(v, a), 0, len(f.Values)-1))
	}
	return l << (facetBits * (mostFacets - len(facetsOf(v))))
}

// upTo keeps the role and so many facets.
func (l likeness) upTo(facets int) likeness { return l >> (facetBits * (mostFacets - facets)) }

// kind is the people of one likeness.
type kind struct {
	likeness
	people  int
	example sim.Agent // the one with the lowest draw
	draw    uint64
	cohort  *cohort
}

// group is the kinds that share a role and their first facets.
type group struct {
	kinds          []*kind // in order of likeness
	facets, people int
}

// divide parts a group by the facets up to the one given.
func (g group) divide(facets int) (parts []group) {
	first := 0
	for i, k := range g.kinds {
		if i == 0 || k.upTo(facets) != g.kinds[first].upTo(facets) {
			parts, first = append(parts, group{facets: facets}), i
		}
		part := &parts[len(parts)-1]
		part.kinds, part.people = g.kinds[first:i+1], part.people+k.people
	}
	return parts
}

// partition divides the largest group by its next facet, again and again, while
// that leaves no more than most. Roles are always apart.
func partition(kinds []*kind, facets, most int) (settled []group) {
	slices.SortFunc(kinds, func(a, b *kind) int { return cmp.Compare(a.likeness, b.likeness) })
	for open := (group{kinds: kinds}).divide(0); len(open) > 0; {
		largest := 0
		for i := range open {
			if open[i].people > open[largest].people {
				largest = i
			}
		}
		g := open[largest]
		open = slices.Delete(open, largest, largest+1)
		if g.facets < facets {
			if parts := g.divide(g.facets + 1); len(settled)+len(open)+len(parts) <= most {
				open = append(open, parts...)
				continue
			}
		}
		settled = append(settled, g)
	}
	slices.SortFunc(settled, func(a, b group) int { return cmp.Compare(a.kinds[0].likeness, b.kinds[0].likeness) })
	return settled
}

// describe says what a group's people have in common, in words that follow "they were".
func (g group) describe(v sim.View) string {
	var words []string
	if roles := v.World().Roles; len(roles) > 1 {
		words = append(words, "in the role of "+string(roles[g.kinds[0].upTo(0)].Name))
	}
	for i, f := range facetsOf(v)[:g.facets] {
		if value := f.Values[g.kinds[0].upTo(i+1)%sim.MostFacetValues]; value != "" {
			words = append(words, value)
		}
	}
	return cmp.Or(strings.Join(words, ", "), "of every kind")
}
