package feed

import (
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// Group is a group's id.
type Group int32

// PointsAt makes a Group a [sim.Pointer].
func (Group) PointsAt() string { return "group" }

const (
	noGroup Group = -1

	mostGroups      = 5000
	mostMemberships = 5 // the oldest makes way
)

type groups struct {
	groupTable  sim.Table[Group]
	groupName   sim.Text[Group]
	founder     sim.Column[Group, sim.Agent]
	founded     sim.Column[Group, int32]
	members     sim.Column[Group, int32]
	groupTopic  sim.Column[Group, int8]
	groupStance sim.Column[Group, sim.Level]
	prominent   sim.Index[[]Group]

	memberships sim.Lists
	membership  sim.Column[sim.Row, Group]
}

type onGroup struct {
	Number Group `json:"number"`
}

func (f *feed) declareGroups(s *sim.Schema) {
	t := sim.NewTable[Group](s, "groups")
	f.groupTable, f.groupName = t, sim.NewText(t, sim.Spec{Name: "name"})
	f.founder, f.founded, f.members = sim.Number[sim.Agent](t, sim.Spec{Name: "founder"}), sim.Number[int32](t, sim.Spec{Name: "founded"}), sim.Number[int32](t, sim.Spec{Name: "members"})
	f.groupTopic = sim.Number[int8](t, sim.Spec{Name: "topic", Initial: noTopic, Labels: s.World.BeliefNames()})
	f.groupStance = sim.Number[sim.Level](t, sim.Spec{Name: "stance"})
	f.prominent = sim.NewIndex(s, f.findProminent)
	f.memberships = sim.NewLists(s, "group_memberships")
	f.membership = sim.Number[Group](f.memberships.Table, sim.Spec{Name: "group"})
	s.Export(sim.Export{Name: "memberships", Columns: []string{"agent", "group"}, Rows: f.exportMemberships})

	sim.Declare(s, sim.Action[words]{
		Name: "found_group", Doc: "text is its name", Offer: f.offerFounding,
		Check: func(v sim.View, _ sim.Agent, w words) error {
			switch {
			case !f.hasGroups.On(v) || f.groupTable.Len(v) >= mostGroups:
				return sim.Refuse("no group can be founded here")
			case slices.ContainsFunc(f.prominent.Get(v), func(g Group) bool { return strings.EqualFold(f.groupName.Get(v, g), groupTitle(w.Text)) }):
				return sim.Refuse("there is such a group already")
			}
			return nil
		},
		Apply: f.applyFounding,
	})
	sim.Declare(s, sim.Action[onGroup]{
		Name: "join", Doc: "a group", Safe: true, Offer: f.offerJoin,
		Check: func(v sim.View, a sim.Agent, on onGroup) error { return f.checkGroup(v, a, on.Number, false) },
		Apply: func(tx *sim.Tx, a sim.Agent, on onGroup) { f.join(tx, a, on.Number) },
	})
	sim.Declare(s, sim.Action[onGroup]{
		Name: "leave", Doc: "a group", Safe: true, Offer: f.offerLeave,
		Check: func(v sim.View, a sim.Agent, on onGroup) error { return f.checkGroup(v, a, on.Number, true) },
		Apply: func(tx *sim.Tx, a sim.Agent, on onGroup) {
			f.leave(tx, a, func(g Group) bool { return g == on.Number })
		},
	})
	sim.Declare(s, sim.Action[groupWords]{
		Name: "post_in", Doc: "a group, which joins it",
		Check: func(v sim.View, a sim.Agent, w groupWords) error {
			return f.checkGroup(v, a, w.Number, f.isMember(v, a, w.Number))
		},
		Prepare: func(th sim.Thinker, a sim.Agent, w *groupWords) error {
			return f.write(th, a, &w.Text, noPost, w.Number)
		},
		Apply: func(tx *sim.Tx, a sim.Agent, w groupWords) {
			f.join(tx, a, w.Number)
			f.publish(tx, a, draft{text: w.Text, parent: noPost, group: w.Number})
		},
	})
}

func groupTitle(text string) string { return sim.Clip(sim.Line(text), 48) }

// findProminent lists the groups that people hear of: the largest, and the newest.
func (f *feed) findProminent(v sim.View) (prominent []Group) {
	const largest, newest = 12, 4
	count := f.groupTable.Len(v)
	for g := range max(count-newest, 0) {
		at := len(prominent)
		for at > 0 && f.members.Get(v, prominent[at-1]) < f.members.Get(v, g) {
			at--
		}
		if at < largest && f.members.Get(v, g) > 0 {
			prominent = slices.Insert(prominent[:min(len(prominent), largest-1)], at, g)
		}
	}
	for g := max(count-newest, 0); g < count; g++ {
		prominent = append(prominent, g)
	}
	return prominent
}

func (f *feed) isMember(v sim.View, a sim.Agent, g Group) bool {
	for row := range f.memberships.Of(v, a) {
		if f.membership.Get(v, row) == g {
			return true
		}
	}
	return false
}

func (f *feed) checkGroup(v sim.View, a sim.Agent, g Group, member bool) error {
	switch {
	case !f.hasGroups.On(v) || g < 0 || g >= f.groupTable.Len(v):
		return sim.Refuse("there is no such group")
	case member && !f.isMember(v, a, g):
		return sim.Refuse("you are not in that group")
	case !member && f.isMember(v, a, g):
		return sim.Refuse("you are in that group already")
	}
	return nil
}

func (f *feed) applyFounding(tx *sim.Tx, a sim.Agent, w words) {
	g, topic := f.groupTable.Add(tx), f.firmest(tx.View, a)
	f.groupName.Set(tx, g, groupTitle(w.Text))
	f.founder.Set(tx, g, a)
	f.founded.Set(tx, g, int32(tx.Tick()))
	f.groupTopic.Set(tx, g, topic)
	f.groupStance.Set(tx, g, f.stanceOf(tx.View, a, topic))
	f.join(tx, a, g)
}

func (f *feed) join(tx *sim.Tx, a sim.Agent, g Group) {
	kept := 0
	f.leave(tx, a, func(other Group) bool { kept++; return other == g || kept >= mostMemberships })
	f.membership.Set(tx, f.memberships.Push(tx, a), g)
	f.members.Add(tx, g, 1)
}

func (f *feed) leave(tx *sim.Tx, a sim.Agent, which func(Group) bool) {
	f.memberships.Remove(tx, a, func(row sim.Row) bool {
		g := f.membership.Get(tx.View, row)
		leaves := which(g)
		if leaves {
			f.members.Add(tx, g, -1)
		}
		return leaves
	})
}

func (f *feed) exportMemberships(h sim.History, emit func(...sim.Cell) error) error {
	v := h.View()
	for a := range f.Len(v) {
		for row := range f.memberships.Of(v, a) {
			if err := emit(sim.NumberCell(a), sim.NumberCell(f.membership.Get(v, row))); err != nil {
				return err
			}
		}
	}
	return nil
}
