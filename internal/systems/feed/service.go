package feed

import "github.com/denizen-sim/denizen/sim"

// service is the feed as other systems see it.
type service struct{ *feed }

func (s service) Live(v sim.View) (first, next int) {
	count := s.count.Get(v, 0)
	return int(max(count-s.capacity.Get(v, 0), 0)), int(count)
}

func (s service) Facts(v sim.View, id int) sim.PostFacts {
	row, live := s.row(v, Post(id))
	if !live {
		return sim.PostFacts{Author: sim.Nobody}
	}
	return sim.PostFacts{
		Author: s.author.Get(v, row), Tick: int(s.tick.Get(v, row)), Kind: s.kind.Label(v, row), Text: s.text.Get(v, row),
		Likes: int(s.likes[0].Get(v, row) + s.likes[1].Get(v, row)), Dislikes: int(s.dislikes.Get(v, row)),
		Replies: int(s.replies.Get(v, row)), Reposts: int(s.reposts.Get(v, row)), Views: int(s.views.Get(v, row)),
	}
}

// Vote counts a like as from the author's own camp.
func (s service) Vote(tx *sim.Tx, id, votes int) {
	row, live := s.row(tx.View, Post(id))
	if !live {
		return
	}
	how, tally := like, s.likes[s.camp(tx.View, s.author.Get(tx.View, row))]
	if votes < 0 {
		how, tally = dislike, s.dislikes
	}
	for range sim.Abs(votes) {
		tally.Add(tx, row, 1)
		s.logReaction(tx, sim.Nobody, Post(id), how)
	}
}

// Stir makes the topic that of a rule mind's news of their own, if it moved them much.
func (s service) Stir(tx *sim.Tx, a sim.Agent, topic sim.Topic, by sim.Level) {
	const much = 200
	if sim.Abs(by) >= much {
		s.stirredOn.Set(tx, a, int8(topic))
		s.stirredAt.Set(tx, a, int32(tx.Tick()))
	}
}
