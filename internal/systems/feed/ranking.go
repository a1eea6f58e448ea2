package feed

import (
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

const (
	mostCandidates = 150 // the latest posts that a ranking considers
	mostShown      = 12
)

// page is a ranked feed. It is a value, so that rule minds allocate nothing.
type page struct {
	rows   [mostShown]sim.Row
	scores [mostShown]int64
	count  int
}

// add keeps the best so many, best first.
func (p *page) add(row sim.Row, score int64, most int) {
	at := p.count
	for ; at > 0 && p.scores[at-1] < score; at-- {
		if at < most {
			p.rows[at], p.scores[at] = p.rows[at-1], p.scores[at-1]
		}
	}
	if at < most {
		p.rows[at], p.scores[at], p.count = row, score, min(p.count+1, most)
	}
}

// rank orders the latest posts for a reader. Every ranking favours those whom
// they follow, their groups and answers to them, and fades with age.
func (f *feed) rank(v sim.View, a sim.Agent) (best page) {
	const unit = 1000
	var followed, muted agentSet
	for row := range f.links.Of(v, a) {
		if other := f.linked.Get(v, row); f.link.Get(v, row) == following {
			followed.add(other)
		} else if f.link.Get(v, row) == muting {
			muted.add(other)
		}
	}
	ranking, length, taste := f.positions.Get(v).ranking.For(v, a), f.length.Int(v), sim.AsVector(f.profile.Get(v, a))
	newest, r := f.count.Get(v, 0), v.Rand(a, forRanking)
	fresh, tried := 0, sim.NoRow
	for id, row := range f.latest(v, mostCandidates) {
		author, merit := f.author.Get(v, row), int64(unit)
		if author == a || muted.mayHave(author) && f.linkTo(v, a, author) == muting || !f.visible(v, a, row) {
			continue
		}
		switch ranking {
		case hot:
			merit += unit * int64(f.engagement(v, row)) / 2
		case interest:
			likeness := int64(max(taste.Cosine(sim.AsVector(f.vector.Get(v, row))), 0))
			merit += 12 * likeness * likeness / unit
		case bridging:
			merit += 4 * unit * int64(min(f.likes[0].Get(v, row), f.likes[1].Get(v, row)))
		}
		switch parent, answers := f.row(v, f.parent.Get(v, row)); {
		case answers && f.kind.Get(v, row) == comment && f.author.Get(v, parent) == a:
			merit *= 6
		case f.group.Get(v, row) != noGroup, followed.mayHave(author) && f.linkTo(v, a, author) == following:
			merit *= 4
		}
		if ranking != chronological {
			merit += merit * int64(r.Intn(unit)) / unit // so that not everyone sees the same few
		}
		best.add(row, merit*unit/int64(newest-id+20), length)
		if f.tick.Get(v, row) >= int32(v.Tick()-1) {
			if fresh++; r.Intn(fresh) == 0 {
				tried = row
			}
		}
	}
	// Without a place for something untried, only what is already seen could be seen.
	if ranking != chronological && best.count > 1 && tried != sim.NoRow && !slices.Contains(best.rows[:best.count], tried) {
		best.rows[best.count-1] = tried
	}
	return best
}

var forRanking = sim.NewPurpose("feed.ranking")

// agentSet may say yes wrongly, but never no. It spares most walks of a list.
type agentSet [16]uint64

func (s *agentSet) add(a sim.Agent) { s[a>>6&15] |= 1 << (a & 63) }

func (s *agentSet) mayHave(a sim.Agent) bool { return s[a>>6&15]>>(a&63)&1 == 1 }

func (f *feed) perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	if f.illMeaning.Get(v, a) {
		p.Self("Online you mean harm, and hide it: you enjoy misleading and provoking people.")
	}
	if !f.direct.On(v) { // not in the persona, which the call that words a post has too
		p.Now("If you post or comment, give only the gist.")
	}
	f.listGroups(v, a, p)
	if asker := f.asker.Get(v, a); asker != sim.Nobody && f.linkTo(v, a, asker) == unlinked {
		p.Now("%s wants to be friends; follow them to accept.", f.cite(v, asker, p))
	}
	if writer := f.correspondent.Get(v, a); writer != sim.Nobody && f.memories.HasMessage(v, a) {
		p.Now("%s has written to you.", f.cite(v, writer, p))
	}
	shown := f.rank(v, a)
	if shown.count == 0 {
		p.Now("Your feed is empty. Someone has to post first.")
		return
	}
	f.list(v, p, "Your feed:", shown.rows[:shown.count])
	p.Cue(f.text.Get(v, shown.rows[0]))
	ids := make([]Post, shown.count)
	for i := range ids {
		ids[i] = f.id.Get(v, shown.rows[i])
	}
	p.WhenSeen(func(tx *sim.Tx) {
		for _, id := range ids {
			if row, live := f.row(tx.View, id); live {
				f.view(tx, a, row)
			}
		}
	})
}

func (f *feed) cite(v sim.View, a sim.Agent, p *sim.Prompt) string {
	return v.Name(a) + " (person " + strconv.Itoa(p.Point(a)) + ")"
}

// list shows posts, numbered so that the reader can act on them.
func (f *feed) list(v sim.View, p *sim.Prompt, heading string, rows []sim.Row) {
	const mostBytes = 300
	p.Now("%s", heading)
	for _, row := range rows {
		how, tally := [...]string{original: "", comment: " replied", repost: " reposted"}[f.kind.Get(v, row)], ""
		if g := f.group.Get(v, row); g != noGroup {
			how += " in group " + strconv.Itoa(sim.PointAt(p, g))
		}
		if score := f.score(v, row); score != 0 {
			tally = " score " + strconv.Itoa(int(score))
		}
		if replies := f.replies.Get(v, row); replies > 0 {
			tally += " replies " + strconv.Itoa(int(replies))
		}
		p.Now("post %d, %s%s: %s%s", sim.PointAt(p, f.id.Get(v, row)), f.cite(v, f.author.Get(v, row), p), how, sim.Quote(sim.Clip(f.text.Get(v, row), mostBytes)), tally)
	}
}

func (f *feed) listGroups(v sim.View, a sim.Agent, p *sim.Prompt) {
	const mostListed = 3
	var names []string
	name := func(g Group, note string) {
		names = append(names, strconv.Itoa(sim.PointAt(p, g))+" "+sim.Quote(f.groupName.Get(v, g))+note)
	}
	for row := range f.memberships.Of(v, a) {
		if len(names) < mostListed-1 { // leaves room for one to discover
			name(f.membership.Get(v, row), " (yours)")
		}
	}
	prominent, r := f.prominent.Get(v), v.Rand(a, forRanking+1)
	for i, first := 0, r.Intn(len(prominent)); i < len(prominent) && len(names) < mostListed; i++ {
		if g := prominent[(first+i)%len(prominent)]; !f.isMember(v, a, g) {
			name(g, "")
		}
	}
	if names != nil && f.hasGroups.On(v) {
		p.Now("Groups: %s.", strings.Join(names, ", "))
	}
}

// view counts one reader toward a cascade's reach.
func (f *feed) view(tx *sim.Tx, a sim.Agent, row sim.Row) {
	if root, live := f.row(tx.View, f.root.Get(tx.View, row)); live {
		f.views.Add(tx, root, 1)
	}
	if f.marks.Get(tx.View, row)&planted != 0 {
		f.exposed.Set(tx, a, true)
	}
}
