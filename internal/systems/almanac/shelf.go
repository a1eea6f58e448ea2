package almanac

import (
	"cmp"
	"slices"
	"sort"

	"github.com/denizen-sim/denizen/sim"
)

// A shelf is a table of facts in order of a group and a position within it.
type shelf struct {
	sim.Table[sim.Row]
	key, number sim.Column[sim.Row, int64]
	text        sim.Text[sim.Row]
	credit      sim.Labels[sim.Row]
	estimated   sim.Flags[sim.Row]
}

type entry struct {
	group, position int
	number          int64
	text            string
	source          sim.Source
}

func newShelf(s *sim.Schema, name string) shelf {
	t := sim.Internal(sim.NewTable[sim.Row](s, "almanac_"+name))
	return shelf{
		t, sim.Number[int64](t, sim.Spec{Name: "key", Sequential: true}), sim.Number[int64](t, sim.Spec{Name: "number"}),
		sim.NewText(t, sim.Spec{Name: "text"}), sim.NewLabels(t, sim.Spec{Name: "credit"}), sim.NewFlags(t, sim.Spec{Name: "estimated"}),
	}
}

func keyOf(group, position int) int64 { return int64(group)<<40 + int64(position) }

// fill is called once, on an empty shelf.
func (s shelf) fill(tx *sim.Tx, entries []entry) {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(keyOf(a.group, a.position), keyOf(b.group, b.position)) })
	for _, e := range entries {
		row := s.Add(tx)
		s.key.Set(tx, row, keyOf(e.group, e.position))
		s.number.Set(tx, row, e.number)
		s.text.Set(tx, row, e.text)
		s.credit.Set(tx, row, e.source.Credit)
		s.estimated.Set(tx, row, e.source.Estimated)
	}
}

// between is the rows of a group from one position to another, both included.
func (s shelf) between(v sim.View, group, first, last int) (from, to sim.Row) {
	find := func(key int64) sim.Row {
		return sim.Row(sort.Search(int(s.Len(v)), func(i int) bool { return s.key.Get(v, sim.Row(i)) >= key }))
	}
	return find(keyOf(group, first)), find(keyOf(group, last+1))
}

func (s shelf) position(v sim.View, group int, row sim.Row) int {
	return int(s.key.Get(v, row) - keyOf(group, 0))
}

func (s shelf) source(v sim.View, row sim.Row) sim.Source {
	return sim.Source{Credit: s.credit.Get(v, row), Estimated: s.estimated.Get(v, row)}
}
