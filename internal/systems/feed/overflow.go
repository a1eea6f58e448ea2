package feed

import "github.com/denizen-sim/denizen/sim"

// overflow holds the posts that a busy tick pushes out of the window before they
// are embedded, so that a search still finds them. Its rows are used again.
type overflow struct {
	spared               sim.Table[sim.Row]
	sparedCount          sim.Column[sim.Row, int32]
	sparedKind           sim.Column[sim.Row, int8]
	sparedID, sparedTick sim.Column[sim.Row, int32]
	sparedText           sim.Text[sim.Row]
}

func (f *feed) declareOverflow(s *sim.Schema) {
	t := sim.Internal(sim.NewTable[sim.Row](s, "unembedded_posts"))
	f.spared, f.sparedCount = t, sim.Number[int32](f.counters, sim.Spec{Name: "unembedded"})
	f.sparedKind, f.sparedText = sim.Number[int8](t, sim.Spec{Name: "kind"}), sim.NewText(t, sim.Spec{Name: "text"})
	f.sparedID, f.sparedTick = sim.Number[int32](t, sim.Spec{Name: "id", Sequential: true}), sim.Number[int32](t, sim.Spec{Name: "tick", Sequential: true})
}

// spare is called for a live post whose row is about to go to another.
func (f *feed) spare(tx *sim.Tx, post sim.Row) {
	v := tx.View
	if int32(f.id.Get(v, post)) < f.nextPost.Get(v, 0) || f.kind.Get(v, post) == repost {
		return
	}
	row := sim.Row(f.sparedCount.Get(v, 0))
	if f.sparedCount.Add(tx, 0, 1); row == f.spared.Len(v) {
		f.spared.Add(tx)
	}
	f.sparedKind.Set(tx, row, postItem+int8(f.kind.Get(v, post)))
	f.sparedID.Set(tx, row, int32(f.id.Get(v, post)))
	f.sparedTick.Set(tx, row, f.tick.Get(v, post))
	f.sparedText.Set(tx, row, f.text.Get(v, post))
}

func (f *feed) appendSpared(v sim.View, items []item) []item {
	for row := range sim.Row(f.sparedCount.Get(v, 0)) {
		items = append(items, item{f.sparedKind.Get(v, row), f.sparedID.Get(v, row), f.sparedTick.Get(v, row), f.sparedText.Get(v, row)})
	}
	return items
}

func (f *feed) clearSpared(tx *sim.Tx) {
	for row := range sim.Row(f.sparedCount.Get(tx.View, 0)) {
		f.sparedText.Set(tx, row, "")
	}
	f.sparedCount.Set(tx, 0, 0)
}
