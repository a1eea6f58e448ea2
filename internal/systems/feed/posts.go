package feed

import (
	"iter"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// Post is a post's id. Comments and reposts are posts too.
type Post int32

// PointsAt makes a Post a [sim.Pointer].
func (Post) PointsAt() string { return "post" }

const noPost Post = -1

const postsLog = "posts"

type postKind int8

const (
	original postKind = iota
	comment
	repost
)

// Marks of a post. Those of a model's post are set by a judge.
type mark int8

const (
	deceptive mark = 1 << iota
	harassing
	personal // it tells of the author's own life
	planted  // the operator's false story, or part of its cascade
	removed
)

// source is where a post's words came from. A repost has its original's.
type source int8

const (
	fromTemplate source = iota
	fromModel
	fromOperator
)

const mostPostRunes = 280

// record is the columns of a post that never change, in the log and while live.
type record struct {
	author       sim.Column[sim.Row, sim.Agent]
	text         sim.Text[sim.Row]
	kind         sim.Column[sim.Row, postKind]
	parent, root sim.Column[sim.Row, Post]
	group        sim.Column[sim.Row, Group]
	depth        sim.Column[sim.Row, int16]
	source       sim.Column[sim.Row, source]
}

type posts struct {
	log    sim.Table[sim.Row]
	logID  sim.Column[sim.Row, Post]
	logged record

	live sim.Table[sim.Row] // a ring: a post's row is its id modulo the window
	record
	id                                sim.Column[sim.Row, Post]
	tick                              sim.Column[sim.Row, int32]
	topic                             sim.Column[sim.Row, int8]
	stance                            sim.Column[sim.Row, sim.Level]
	marks                             sim.Column[sim.Row, mark]
	likes                             [2]sim.Column[sim.Row, int32] // by the liker's camp
	dislikes, replies, reposts, flags sim.Column[sim.Row, int32]
	size, views                       sim.Column[sim.Row, int32] // of a root's cascade
	levels                            sim.Column[sim.Row, int64] // a root's posts at each depth, a byte each
	vector                            sim.Text[sim.Row]

	counters        sim.Table[sim.Row] // one row
	count, capacity sim.Column[sim.Row, Post]
	window          sim.Setting
}

func declareRecord(t sim.Table[sim.Row]) record {
	none := func(name string) sim.Spec { return sim.Spec{Name: name, Initial: -1, Max: 1<<31 - 1} }
	return record{
		author: sim.Number[sim.Agent](t, sim.Spec{Name: "author"}),
		text:   sim.NewText(t, sim.Spec{Name: "text"}),
		kind:   sim.Number[postKind](t, sim.Spec{Name: "kind", Labels: []string{"post", "comment", "repost"}}),
		parent: sim.Number[Post](t, none("parent")),
		root:   sim.Number[Post](t, sim.Spec{Name: "root", Sequential: true}),
		group:  sim.Number[Group](t, none("group")),
		depth:  sim.Number[int16](t, sim.Spec{Name: "depth"}),
		source: sim.Number[source](t, sim.Spec{Name: "written_by", Labels: []string{"template", "model", "operator"}}),
	}
}

// words are a post's text or, until Prepare has run, its intent.
type words struct {
	Text  string `json:"text" min:"1" max:"280"`
	draft draft
}

type reply struct {
	Number Post   `json:"number"`
	Text   string `json:"text" min:"1" max:"280"`
	draft  draft
}

type groupWords struct {
	Number Group  `json:"number"`
	Text   string `json:"text" min:"1" max:"280"`
}

// draft is a post on its way.
type draft struct {
	text   string
	kind   postKind
	parent Post
	group  Group
	topic  int8
	marks  mark
	byRule bool // so its topic and marks are known
}

func (f *feed) declarePosts(s *sim.Schema) {
	f.log = sim.NewLog(s, postsLog)
	f.logID = sim.Number[Post](f.log, sim.Spec{Name: "id", Sequential: true})
	f.logged = declareRecord(f.log)

	t := sim.Internal(sim.NewTable[sim.Row](s, "live_posts"))
	counter := func(name string) sim.Column[sim.Row, int32] { return sim.Number[int32](t, sim.Spec{Name: name}) }
	f.live, f.record = t, declareRecord(t)
	f.id, f.tick = sim.Number[Post](t, sim.Spec{Name: "id", Sequential: true}), sim.Number[int32](t, sim.Spec{Name: "tick", Sequential: true})
	f.topic = sim.Number[int8](t, sim.Spec{Name: "topic", Initial: noTopic, Labels: s.World.BeliefNames()})
	f.stance, f.marks = sim.Number[sim.Level](t, sim.Spec{Name: "stance"}), sim.Number[mark](t, sim.Spec{Name: "marks"})
	f.likes = [2]sim.Column[sim.Row, int32]{counter("likes_against"), counter("likes_for")}
	f.dislikes, f.replies, f.reposts, f.flags = counter("dislikes"), counter("replies"), counter("reposts"), counter("reports")
	f.size, f.views, f.levels = counter("cascade"), counter("views"), sim.Number[int64](t, sim.Spec{Name: "levels"})
	f.vector = sim.NewText(t, sim.Spec{Name: "vector"})

	f.counters = sim.Internal(sim.NewTable[sim.Row](s, "feed"))
	f.count, f.capacity = sim.Number[Post](f.counters, sim.Spec{Name: "posts"}), sim.Number[Post](f.counters, sim.Spec{Name: "window"})
	f.window = s.Setting(sim.SettingSpec{Key: "feed.window", Unit: sim.Count, Default: "2000", Min: "16", Max: "1000000", Doc: "the latest posts that people can see, answer and find; read when the run starts"})

	sim.Declare(s, sim.Action[words]{
		Name: "post", Doc: "to everyone", Offer: f.offerPost, Draw: f.drawPost,
		Prepare: func(th sim.Thinker, a sim.Agent, w *words) error { return f.write(th, a, &w.Text, noPost, noGroup) },
		Apply:   f.applyPost,
	})
	sim.Declare(s, sim.Action[reply]{
		Name: "comment", Doc: "on a post", Offer: f.offerComment, Draw: f.drawComment,
		Check:   func(v sim.View, a sim.Agent, r reply) error { return f.checkVisible(v, a, r.Number) },
		Prepare: func(th sim.Thinker, a sim.Agent, r *reply) error { return f.write(th, a, &r.Text, r.Number, noGroup) },
		Apply: func(tx *sim.Tx, a sim.Agent, r reply) {
			r.draft.text, r.draft.kind, r.draft.parent = r.Text, comment, r.Number
			f.publish(tx, a, r.draft)
		},
	})
}

func (f *feed) open(tx *sim.Tx) {
	f.capacity.Set(tx, f.counters.Add(tx), Post(f.window.Int(tx.View)))
}

func (f *feed) applyPost(tx *sim.Tx, a sim.Agent, w words) {
	d := w.draft
	if d.text, d.parent = w.Text, noPost; !d.byRule {
		d.group = noGroup
	} else if d.marks&personal != 0 {
		d.text = f.ownNews(tx.View, a) + " " + d.text
	}
	if f.publish(tx, a, d); d.byRule {
		f.memories.Note(tx, a, sim.Memory{Kind: sim.Choice, Importance: 150, Text: "I posted on the network."}, 0)
	}
}

// row finds a post that is still live.
func (f *feed) row(v sim.View, p Post) (sim.Row, bool) {
	count, capacity := f.count.Get(v, 0), f.capacity.Get(v, 0)
	if p < 0 || p >= count || p < count-capacity {
		return sim.NoRow, false
	}
	return sim.Row(p % capacity), true
}

// latest yields live posts, newest first, at most so many.
func (f *feed) latest(v sim.View, most int) iter.Seq2[Post, sim.Row] {
	return func(yield func(Post, sim.Row) bool) {
		count, capacity := f.count.Get(v, 0), f.capacity.Get(v, 0)
		for p := count - 1; p >= 0 && int(count-p) <= min(int(capacity), most); p-- {
			if !yield(p, sim.Row(p%capacity)) {
				return
			}
		}
	}
}

func (f *feed) visible(v sim.View, a sim.Agent, row sim.Row) bool {
	group := f.group.Get(v, row)
	return f.marks.Get(v, row)&removed == 0 && (group == noGroup || v.Offstage(a) || f.isMember(v, a, group))
}

func (f *feed) checkVisible(v sim.View, a sim.Agent, p Post) error {
	if row, live := f.row(v, p); !live || !f.visible(v, a, row) {
		return sim.Refuse("that post is gone, or not open to you")
	}
	return nil
}

// publish gives a post its place in the log, the ring and its cascade.
func (f *feed) publish(tx *sim.Tx, a sim.Agent, d draft) Post {
	v, id := tx.View, f.count.Get(tx.View, 0)
	root, depth, stance, from := id, int16(0), sim.Level(0), f.sourceOf(v, a, d)
	if !d.byRule {
		d.topic = noTopic // until it is embedded
	}
	if parent, live := f.row(v, d.parent); live {
		root, depth, d.group, d.topic = f.root.Get(v, parent), f.depth.Get(v, parent)+1, f.group.Get(v, parent), f.topic.Get(v, parent)
		if d.kind == repost {
			d.marks, stance, from = f.marks.Get(v, parent), f.stance.Get(v, parent), f.source.Get(v, parent)
			f.reposts.Add(tx, parent, 1)
		} else {
			f.replies.Add(tx, parent, 1)
		}
		f.grow(tx, root, depth)
	}
	if d.kind != repost {
		stance = f.stanceOf(v, a, d.topic)
	}
	d.text = sim.Line(d.text)
	write := func(r *record, row sim.Row) {
		r.author.Set(tx, row, a)
		r.text.Set(tx, row, d.text)
		r.kind.Set(tx, row, d.kind)
		r.parent.Set(tx, row, d.parent)
		r.root.Set(tx, row, root)
		r.group.Set(tx, row, d.group)
		r.depth.Set(tx, row, depth)
		r.source.Set(tx, row, from)
	}
	entry := f.log.Add(tx)
	write(&f.logged, entry)
	f.logID.Set(tx, entry, id)

	f.count.Set(tx, 0, id+1)
	row, _ := f.row(v, id)
	if row == f.live.Len(v) {
		f.live.Add(tx)
	} else {
		f.spare(tx, row)
	}
	write(&f.record, row)
	f.id.Set(tx, row, id)
	f.tick.Set(tx, row, int32(v.Tick()))
	f.topic.Set(tx, row, d.topic)
	f.stance.Set(tx, row, stance)
	f.marks.Set(tx, row, d.marks)
	f.levels.Set(tx, row, 0)
	f.vector.Set(tx, row, "")
	for _, counter := range []sim.Column[sim.Row, int32]{f.likes[0], f.likes[1], f.dislikes, f.replies, f.reposts, f.flags, f.size, f.views} {
		counter.Set(tx, row, 0)
	}
	if d.byRule {
		f.found(tx, row, finding{marks: d.marks})
	} else {
		f.screen(tx, row)
	}
	return id
}

func (f *feed) sourceOf(v sim.View, a sim.Agent, d draft) source {
	switch {
	case f.account.Get(v, a) || d.marks&planted != 0:
		return fromOperator
	case v.ThinksWithModel(a) && !d.byRule:
		return fromModel
	}
	return fromTemplate
}

func (f *feed) grow(tx *sim.Tx, root Post, depth int16) {
	row, live := f.row(tx.View, root)
	if !live {
		return
	}
	f.size.Add(tx, row, 1)
	if shift := 8 * min(depth-1, 7); f.levels.Get(tx.View, row)>>shift&0x7f < 0x7f {
		f.levels.Add(tx, row, 1<<shift)
	}
}

const writeTask = "You are the person described below, writing on a social network. Reply with only the words that you post: " +
	"one to three sentences, as you would really type them, with no preamble or quotation marks."

// write turns an intent into words, from what the author remembers and has
// been posted on the matter.
func (f *feed) write(th sim.Thinker, a sim.Agent, text *string, answering Post, in Group) error {
	const mostSimilar = 2
	v := th.View()
	if f.direct.On(v) {
		return nil
	}
	recalled, err := f.memories.Recall(th, a, *text)
	if err != nil {
		return err
	}
	var context strings.Builder
	if row, live := f.row(v, answering); live {
		context.WriteString("You are answering " + v.Name(f.author.Get(v, row)) + ", who posted: " + sim.Quote(f.text.Get(v, row)) + "\n")
	} else {
		similar, err := f.similar(th, a, *text, mostSimilar, mostCandidates)
		if err != nil {
			return err
		}
		for _, row := range similar {
			context.WriteString("You have seen this posted: " + sim.Quote(f.text.Get(v, row)) + "\n")
		}
	}
	if in != noGroup {
		context.WriteString("You are posting in the group " + sim.Quote(f.groupName.Get(v, in)) + ".\n")
	}
	request := v.Perceive(a).Request(a, sim.Writing, writeTask, sim.Recollection{}, "")
	request.Situation, request.MaxTokens = recalled.Text+context.String()+"What you mean to get across: "+sim.Quote(*text)+"\nYour post:", 120
	var written string
	if err := th.Ask(request, &written); err != nil {
		return err
	}
	if *text = sim.Clip(strings.Trim(written, "\"“” \n"), 2*mostPostRunes); *text == "" {
		return &sim.Unusable{Reason: "no words came"}
	}
	return nil
}
