package feed

import "github.com/denizen-sim/denizen/sim"

type reaction int8

const (
	like reaction = iota
	dislike
	share
	report
	removal // by moderation, so it has no agent
)

var reactionNames = []string{"like", "dislike", "repost", "report", "removal"}

type onPost struct {
	Number Post `json:"number"`
}

type reactions struct {
	reactionLog sim.Table[sim.Row]
	reactor     sim.Column[sim.Row, sim.Agent]
	reactedTo   sim.Column[sim.Row, Post]
	reactedHow  sim.Column[sim.Row, reaction]

	// What each agent has done to live posts, so that nobody does it twice.
	done     sim.Lists
	donePost sim.Column[sim.Row, Post]
	doneHow  sim.Column[sim.Row, reaction]
}

func (f *feed) declareReactions(s *sim.Schema) {
	f.reactionLog = sim.NewLog(s, "reactions")
	f.reactor = sim.Number[sim.Agent](f.reactionLog, sim.Spec{Name: "agent"})
	f.reactedTo = sim.Number[Post](f.reactionLog, sim.Spec{Name: "post", Sequential: true})
	f.reactedHow = sim.Number[reaction](f.reactionLog, sim.Spec{Name: "reaction", Labels: reactionNames})
	f.done = sim.NewLists(s, "reacted")
	f.donePost = sim.Number[Post](f.done.Table, sim.Spec{Name: "post", Sequential: true})
	f.doneHow = sim.Number[reaction](f.done.Table, sim.Spec{Name: "reaction"})
	for how := range removal {
		sim.Declare(s, sim.Action[onPost]{
			Name: reactionNames[how], Doc: "a post", Safe: how != share, Draw: f.drawOnPost,
			Offer: func(v sim.View, a sim.Agent) (onPost, sim.Urge) { return f.offerReaction(v, a, how) },
			Check: func(v sim.View, a sim.Agent, on onPost) error {
				if err := f.checkVisible(v, a, on.Number); err != nil {
					return err
				}
				if row, _ := f.row(v, on.Number); f.author.Get(v, row) == a {
					return sim.Refuse("that post is your own")
				}
				if f.hasReacted(v, a, on.Number, how) {
					return sim.Refuse("you have already reacted so to that post")
				}
				return nil
			},
			Apply: func(tx *sim.Tx, a sim.Agent, on onPost) { f.react(tx, a, on.Number, how) },
		})
	}
}

// hasReacted treats a like and a dislike as one vote.
func (f *feed) hasReacted(v sim.View, a sim.Agent, p Post, how reaction) bool {
	for row := range f.done.Of(v, a) {
		if f.donePost.Get(v, row) == p && max(f.doneHow.Get(v, row), dislike) == max(how, dislike) {
			return true
		}
	}
	return false
}

func (f *feed) react(tx *sim.Tx, a sim.Agent, p Post, how reaction) {
	v := tx.View
	f.done.Remove(tx, a, func(row sim.Row) bool { _, live := f.row(v, f.donePost.Get(v, row)); return !live })
	done := f.done.Push(tx, a)
	f.donePost.Set(tx, done, p)
	f.doneHow.Set(tx, done, how)
	f.logReaction(tx, a, p, how)

	switch row, _ := f.row(v, p); how {
	case like:
		f.likes[f.camp(v, a)].Add(tx, row, 1)
	case dislike:
		f.dislikes.Add(tx, row, 1)
	case share:
		f.publish(tx, a, draft{text: f.text.Get(v, row), kind: repost, parent: p})
	case report:
		if f.flags.Add(tx, row, 1); int64(f.flags.Get(v, row)) >= f.positions.Get(v).reportsToRemove.For(v, f.author.Get(v, row)) {
			f.remove(tx, row)
		}
	}
}

func (f *feed) logReaction(tx *sim.Tx, a sim.Agent, p Post, how reaction) {
	entry := f.reactionLog.Add(tx)
	f.reactor.Set(tx, entry, a)
	f.reactedTo.Set(tx, entry, p)
	f.reactedHow.Set(tx, entry, how)
}

func (f *feed) remove(tx *sim.Tx, row sim.Row) {
	v := tx.View
	if f.marks.Get(v, row)&removed != 0 {
		return
	}
	f.takeDown(tx, row)
	f.memories.Note(tx, f.author.Get(v, row), sim.Memory{Kind: sim.Observation, Importance: 500, Attention: sim.News, Text: "The moderators took down one of my posts."}, 0)
}

// takeDown hides a post and its reposts, which would otherwise go on showing its words.
func (f *feed) takeDown(tx *sim.Tx, row sim.Row) {
	v, id := tx.View, f.id.Get(tx.View, row)
	f.marks.Add(tx, row, removed)
	f.logReaction(tx, sim.Nobody, id, removal)
	if f.reposts.Get(v, row) == 0 {
		return
	}
	for _, later := range f.latest(v, int(f.count.Get(v, 0)-id-1)) {
		if f.parent.Get(v, later) == id && f.kind.Get(v, later) == repost && f.marks.Get(v, later)&removed == 0 {
			f.takeDown(tx, later)
		}
	}
}

// score is likes less dislikes.
func (f *feed) score(v sim.View, row sim.Row) int32 {
	return f.likes[0].Get(v, row) + f.likes[1].Get(v, row) - f.dislikes.Get(v, row)
}

// engagement counts every kind of response, anger included.
func (f *feed) engagement(v sim.View, row sim.Row) int32 {
	return f.likes[0].Get(v, row) + f.likes[1].Get(v, row) + f.dislikes.Get(v, row) + 2*f.replies.Get(v, row) + 2*f.reposts.Get(v, row)
}
