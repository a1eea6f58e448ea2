package feed

import (
	"iter"

	"github.com/denizen-sim/denizen/sim"
)

// Network is the feed's state, for those who look at a run.
type Network interface {
	// Lean is an agent's mean belief. Below 0 they are in the camp against.
	Lean(v sim.View, a sim.Agent) sim.Level
	Followers(v sim.View, a sim.Agent) int
	// Follows lists whom an agent follows, the latest first.
	Follows(v sim.View, a sim.Agent) iter.Seq[sim.Agent]
	GroupsOf(v sim.View, a sim.Agent) iter.Seq[Group]
	// Live reports whether a post is recent enough to be answered.
	Live(v sim.View, p Post) bool
}

type network struct{ *feed }

func (n network) Lean(v sim.View, a sim.Agent) sim.Level { return n.lean(v, a) }

func (n network) Followers(v sim.View, a sim.Agent) int { return int(n.followers.Get(v, a)) }

func (n network) Follows(v sim.View, a sim.Agent) iter.Seq[sim.Agent] {
	return func(yield func(sim.Agent) bool) {
		for row := range n.links.Of(v, a) {
			if n.link.Get(v, row) == following && !yield(n.linked.Get(v, row)) {
				return
			}
		}
	}
}

func (n network) GroupsOf(v sim.View, a sim.Agent) iter.Seq[Group] {
	return func(yield func(Group) bool) {
		for row := range n.memberships.Of(v, a) {
			if !yield(n.membership.Get(v, row)) {
				return
			}
		}
	}
}

func (n network) Live(v sim.View, p Post) bool {
	_, live := n.row(v, p)
	return live
}

// The kinds of post and of reaction, as their logs store them.
const (
	Original = int8(original)
	Comment  = int8(comment)

	Like    = int8(like)
	Dislike = int8(dislike)
	Report  = int8(report)
	Removal = int8(removal)
)
