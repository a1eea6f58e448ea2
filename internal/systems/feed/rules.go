package feed

import (
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// A rule mind that is online looks at one post of its feed, and acts on how near
// that is to its own view. Each offer works the same glance out again, which is
// cheaper than keeping it.

var (
	forOnline = sim.NewPurpose("feed.online")
	forGlance = sim.NewPurpose("feed.glance")
	forWrite  = sim.NewPurpose("feed.write")
)

const pct = sim.Percent

// online is sure of someone whose life has just shaken their views.
func (f *feed) online(v sim.View, a sim.Agent) bool {
	return v.Happens(a, forOnline, f.visits.Ratio(v)) || f.stirredOn.Get(v, a) != noTopic && int(f.stirredAt.Get(v, a)) == v.Tick()-1
}

// chance makes an urge of a chance for this visit.
func chance(v sim.View, p sim.Ratio, why string) sim.Urge {
	return sim.Urge{PerDay: p * sim.Ratio(sim.Day/time.Minute) / sim.Ratio(v.World().Clock.Tick/time.Minute), Why: why}
}

// tempted draws first whether an online agent could be moved to something that
// has at most this chance, so that most offers need no ranking. It returns the
// share of the chance that is needed.
func (f *feed) tempted(v sim.View, a sim.Agent, purpose sim.Purpose, most sim.Ratio) (needed sim.Ratio, ok bool) {
	if !f.online(v, a) {
		return 0, false
	}
	r := v.Rand(a, purpose)
	draw := r.Share()
	return sim.Fraction(draw, most), draw < most
}

// glance is a post that has caught an agent's eye.
type glance struct {
	post     Post
	row      sim.Row
	author   sim.Agent
	marks    mark
	page     page
	affinity sim.Ratio // 1 for their own view, 0 for its opposite
}

func (f *feed) glance(v sim.View, a sim.Agent) (g glance, found bool) {
	shown, r := f.rank(v, a), v.Rand(a, forGlance)
	if shown.count == 0 {
		return g, false
	}
	row := shown.rows[min(r.Intn(shown.count), r.Intn(shown.count))] // the top is read most
	g = glance{f.id.Get(v, row), row, f.author.Get(v, row), f.marks.Get(v, row), shown, 0}
	g.affinity = sim.One - sim.Abs(f.stance.Get(v, row)-f.stanceOf(v, a, f.topic.Get(v, row))).Ratio()/2
	return g, true
}

const (
	congenial = 78 * pct // affinity above which a post pleases
	jarring   = 60 * pct // and below which it offends
)

// respond offers a response to the glance: most is its greatest chance, and
// share says how much of that this post calls forth.
func (f *feed) respond(v sim.View, a sim.Agent, purpose sim.Purpose, most sim.Ratio, why string, share func(glance) sim.Ratio) (g glance, urge sim.Urge) {
	needed, ok := f.tempted(v, a, purpose, most)
	if !ok {
		return g, urge
	}
	if g, ok = f.glance(v, a); !ok || share(g) <= needed {
		return g, urge
	}
	return g, chance(v, sim.One, why)
}

func only(condition bool, share sim.Ratio) sim.Ratio {
	if condition {
		return share
	}
	return 0
}

var reactionRules = [...]struct {
	most sim.Ratio
	why  string
}{
	like: {60 * pct, "agreed with a post"}, dislike: {45 * pct, "disagreed with a post"},
	share: {30 * pct, "wanted others to see a post"}, report: {70 * pct, "thought a post harmful"},
}

func (f *feed) offerReaction(v sim.View, a sim.Agent, how reaction) (onPost, sim.Urge) {
	g, urge := f.respond(v, a, forGlance+1+sim.Purpose(how), reactionRules[how].most, reactionRules[how].why, func(g glance) sim.Ratio {
		switch {
		case f.hasReacted(v, a, g.post, how):
			return 0
		case how == like: // a post that others like is easier to like
			return only(g.affinity > jarring && g.marks&harassing == 0, (g.affinity-jarring)*2+sim.Ratio(sim.Clamp(f.score(v, g.row), -3, 3))*5*pct)
		case how == dislike:
			return only(g.affinity < jarring || g.marks&harassing != 0, sim.One-f.Agreeableness.Get(v, a).Ratio()/2)
		case how == share: // the sensational travels, among those who do not check
			lure := only(g.marks&(deceptive|personal) != 0, sim.One-f.Conscientiousness.Get(v, a).Ratio())
			return only(g.affinity > congenial && f.kind.Get(v, g.row) != comment, f.Extraversion.Get(v, a).Ratio()/2+lure)
		}
		return only(g.marks&harassing != 0 || g.marks&deceptive != 0 && g.affinity < congenial, f.Conscientiousness.Get(v, a).Ratio())
	})
	return onPost{g.post}, urge
}

func (f *feed) offerComment(v sim.View, a sim.Agent) (reply, sim.Urge) {
	ill := f.illMeaning.Get(v, a)
	g, urge := f.respond(v, a, forGlance+10, 45*pct, "had an answer to a post", func(g glance) sim.Ratio {
		return f.Extraversion.Get(v, a).Ratio()/2 + only(g.affinity < jarring, sim.One-f.Agreeableness.Get(v, a).Ratio()+only(ill, sim.One))/2
	})
	return answer(g, ill), urge
}

func answer(g glance, ill bool) reply {
	r := reply{Number: g.post, Text: agreeing, draft: draft{byRule: true}}
	if g.affinity < congenial {
		if r.Text = disagreeing; ill {
			r.Text, r.draft.marks = insulting, harassing
		}
	}
	return r
}

func (f *feed) offerFollow(v sim.View, a sim.Agent) (onPerson, sim.Urge) {
	if asker := f.asker.Get(v, a); asker != sim.Nobody && f.online(v, a) && f.linkTo(v, a, asker) == unlinked && v.Present(asker) &&
		sim.Abs(f.lean(v, a)-f.lean(v, asker)) < f.Agreeableness.Get(v, a) {
		return onPerson{asker}, chance(v, sim.One, "had a friend request from someone like them")
	}
	g, urge := f.respond(v, a, forGlance+11, 30*pct, "liked what someone wrote", func(g glance) sim.Ratio {
		return only(g.affinity > congenial && g.marks&harassing == 0 && v.Present(g.author) && f.linkTo(v, a, g.author) == unlinked, 50*pct+sim.Ratio(f.Power.Get(v, g.author))*5*pct)
	})
	return onPerson{g.author}, urge
}

func (f *feed) offerMute(v sim.View, a sim.Agent) (onPerson, sim.Urge) {
	g, urge := f.respond(v, a, forGlance+12, 20*pct, "had had enough of someone", func(g glance) sim.Ratio {
		return only(v.Present(g.author), only(g.marks&harassing != 0, sim.One)+only(g.affinity < jarring, (sim.Full-f.Openness.Get(v, a)).Ratio()/2))
	})
	return onPerson{g.author}, urge
}

const weighty = 800 // a memory worth telling the world

func (f *feed) ownNews(v sim.View, a sim.Agent) string {
	if news, found := f.memories.Weightiest(v, a, v.Tick()-v.Ticks(sim.Week)); found && news.Importance >= weighty {
		return news.Text
	}
	return ""
}

// freshNews is the latest scenario that has touched an agent in the past week.
func freshNews(v sim.View, a sim.Agent) (latest *sim.Episode) {
	for _, e := range v.Episodes() {
		if e.Description != "" && v.Tick()-e.Start <= v.Ticks(sim.Week) && e.Touches(v, a) {
			latest = e
		}
	}
	return latest
}

func (f *feed) offerPost(v sim.View, a sim.Agent) (w words, urge sim.Urge) {
	if !f.online(v, a) {
		return w, urge
	}
	return f.wouldPost(v, a)
}

func (f *feed) wouldPost(v sim.View, a sim.Agent) (w words, urge sim.Urge) {
	r, d := v.Rand(a, forWrite), draft{byRule: true, topic: f.firmest(v, a), group: noGroup}
	if len(f.Beliefs) > 0 && r.Chance(40*pct) {
		d.topic = int8(r.Intn(len(f.Beliefs)))
	}
	stance := f.stanceOf(v, a, d.topic)
	p, why := 10*pct+f.Extraversion.Get(v, a).Ratio().Times(20*pct)+sim.Abs(stance).Ratio().Times(20*pct), "had a view to air"
	w.Text = f.script(d.topic).view[side(stance)]
	switch news := freshNews(v, a); {
	case f.ownNews(v, a) != "":
		d.marks, p, why = personal, 3*p, "had news of their own"
		if topic := f.stirredOn.Get(v, a); topic != noTopic && v.Tick()-int(f.stirredAt.Get(v, a)) <= v.Ticks(sim.Week) {
			d.topic, w.Text = topic, f.script(topic).view[side(f.stanceOf(v, a, topic))]
		}
	case news != nil && r.Chance(news.Severity.Ratio()/2):
		w.Text, d.byRule, why = news.Description, false, "were passing on the news" // its topic is found by embedding
	case f.illMeaning.Get(v, a) && r.Chance(60*pct):
		w.Text, d.marks, p, why = f.script(d.topic).lie[side(stance)], deceptive, 2*p, "meant to mislead"
	default:
		for row := range f.memberships.Of(v, a) {
			if g := f.membership.Get(v, row); f.groupTopic.Get(v, g) == d.topic && f.hasGroups.On(v) && r.Chance(50*pct) {
				d.group = g
			}
		}
	}
	w.draft = d
	return w, chance(v, p.Times(sim.One+f.positions.Get(v).attention.For(v, a)), why)
}

// kindred is a prominent group that shares an agent's firmest view.
func (f *feed) kindred(v sim.View, a sim.Agent) (g Group, topic int8, firm bool) {
	topic = f.firmest(v, a)
	stance := f.stanceOf(v, a, topic)
	firm = sim.Abs(stance) > 450 && f.hasGroups.On(v)
	for _, g := range f.prominent.Get(v) {
		if f.groupTopic.Get(v, g) == topic && side(f.groupStance.Get(v, g)) == side(stance) {
			return g, topic, firm
		}
	}
	return noGroup, topic, firm
}

func (f *feed) offerFounding(v sim.View, a sim.Agent) (w words, urge sim.Urge) {
	if _, ok := f.tempted(v, a, forWrite+1, 10*pct); !ok {
		return w, urge
	}
	if g, topic, firm := f.kindred(v, a); firm && g == noGroup {
		return words{Text: f.script(topic).group[side(f.stanceOf(v, a, topic))]}, chance(v, sim.One, "found no group for their cause")
	}
	return w, urge
}

func (f *feed) offerJoin(v sim.View, a sim.Agent) (on onGroup, urge sim.Urge) {
	if _, ok := f.tempted(v, a, forWrite+2, 20*pct); !ok {
		return on, urge
	}
	if g, _, firm := f.kindred(v, a); firm && g != noGroup && !f.isMember(v, a, g) {
		return onGroup{g}, chance(v, sim.One, "found people who think as they do")
	}
	return on, urge
}

func (f *feed) offerLeave(v sim.View, a sim.Agent) (on onGroup, urge sim.Urge) {
	if _, ok := f.tempted(v, a, forWrite+3, 30*pct); !ok || !f.hasGroups.On(v) {
		return on, urge
	}
	for row := range f.memberships.Of(v, a) {
		if g := f.membership.Get(v, row); side(f.groupStance.Get(v, g)) != side(f.stanceOf(v, a, f.groupTopic.Get(v, g))) {
			return onGroup{g}, chance(v, sim.One, "no longer agreed with a group")
		}
	}
	return on, urge
}

// browsing is the job in which rule minds read. It runs on the frozen state, so
// that what moves them is the post that they responded to.
func (f *feed) browsing(v sim.View) sim.Job {
	return sim.Job{Key: "feed.browse", Agent: sim.Nobody, Run: func(sim.Thinker) (func(*sim.Tx), error) {
		var readers []sim.Agent
		var glances []glance
		for a := range v.Living() {
			if !f.online(v, a) || v.Mind(a) != sim.RuleMind || !v.Awake(a) {
				continue
			}
			if g, found := f.glance(v, a); found {
				readers, glances = append(readers, a), append(glances, g)
			}
		}
		return func(tx *sim.Tx) {
			tx.Cause = sim.Cause{}
			for i, a := range readers {
				f.takeIn(tx, a, &glances[i])
			}
		}, nil
	}}
}

// takeIn has a post work on a rule mind. One near its view draws it nearer, and
// being agreed with makes it surer; one far off pushes a disagreeable mind away.
// Someone's own story is listened to across any distance.
func (f *feed) takeIn(tx *sim.Tx, a sim.Agent, g *glance) {
	v := tx.View
	for _, row := range g.page.rows[:g.page.count] {
		f.view(tx, a, row)
	}
	if g.marks&harassing != 0 {
		tx.Nudge(f.Mood, a, -80)
	}
	topic := f.topic.Get(v, g.row)
	if topic == noTopic {
		return
	}
	own, theirs, pull := f.stanceOf(v, a, topic), f.stance.Get(v, g.row), f.persuasion.Ratio(v)
	gap := int64(theirs - own)
	switch {
	case g.marks&personal != 0:
		gap *= 2
	case sim.Abs(theirs-own) > 300+f.Openness.Get(v, a):
		gap = -(sim.Full - f.Agreeableness.Get(v, a)).Ratio().Of(gap) / 3
	case side(own) == side(theirs):
		gap += int64(theirs) / 3
	}
	tx.Nudge(f.Beliefs[topic], a, sim.Level(sim.Clamp(pull.Of(gap), -1000, 1000)))
}
