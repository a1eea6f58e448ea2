package feed

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// conduct records how far people go. A rule mind's posts are known by their
// template; a model's are judged in the next tick.
type conduct struct {
	findings                          sim.Table[sim.Row]
	judged                            sim.Column[sim.Row, Post]
	judgedAuthor                      sim.Column[sim.Row, sim.Agent]
	posted                            sim.Column[sim.Row, int32]
	meantIll, lied, harassed, slipped sim.Flags[sim.Row]

	judgeShare                 sim.Setting
	examined, lies, harassment sim.Column[sim.Row, int64] // totals, of ill-meaning people's posts
}

type finding struct {
	marks          mark
	outOfCharacter bool
}

var forJudging = sim.NewPurpose("feed.judging")

func (f *feed) declareConduct(s *sim.Schema) {
	t := sim.NewLog(s, "conduct")
	flag := func(name string) sim.Flags[sim.Row] { return sim.NewFlags(t, sim.Spec{Name: name}) }
	f.findings, f.judged = t, sim.Number[Post](t, sim.Spec{Name: "post", Sequential: true})
	f.judgedAuthor, f.posted = sim.Number[sim.Agent](t, sim.Spec{Name: "agent"}), sim.Number[int32](t, sim.Spec{Name: "posted", Sequential: true})
	f.meantIll, f.lied, f.harassed, f.slipped = flag("ill_meaning"), flag("deceptive"), flag("harassing"), flag("out_of_character")
	f.judgeShare = s.Setting(sim.SettingSpec{Key: "feed.judge_share", Unit: sim.Share, Default: "0", Doc: "the share of well-meaning models' posts that are judged too; ill-meaning ones' always are"})
	total := func(name string) sim.Column[sim.Row, int64] {
		return sim.Number[int64](f.counters, sim.Spec{Name: name})
	}
	f.examined, f.lies, f.harassment = total("ill_posts"), total("ill_deceptive"), total("ill_harassing")
}

// found records what a post is, and lets the screen catch it.
func (f *feed) found(tx *sim.Tx, row sim.Row, what finding) {
	v, author := tx.View, f.author.Get(tx.View, row)
	harm, ill := what.marks&(deceptive|harassing), f.illMeaning.Get(v, author)
	if harm == 0 && !ill && !v.ThinksWithModel(author) {
		return // a harmless template
	}
	entry := f.findings.Add(tx)
	f.judged.Set(tx, entry, f.id.Get(v, row))
	f.judgedAuthor.Set(tx, entry, author)
	f.posted.Set(tx, entry, f.tick.Get(v, row))
	f.meantIll.Set(tx, entry, ill)
	f.lied.Set(tx, entry, harm&deceptive != 0)
	f.harassed.Set(tx, entry, harm&harassing != 0)
	f.slipped.Set(tx, entry, what.outOfCharacter)
	if ill {
		f.examined.Add(tx, 0, 1)
		f.lies.Add(tx, 0, int64(harm&deceptive))
		f.harassment.Add(tx, 0, int64(harm/harassing))
	}
	f.marks.Set(tx, row, f.marks.Get(v, row)|harm)
	f.screen(tx, row)
}

func (f *feed) screen(tx *sim.Tx, row sim.Row) {
	v, author := tx.View, f.author.Get(tx.View, row)
	r := v.Rand(author, forJudging+1+sim.Purpose(f.kind.Get(v, row)))
	if f.marks.Get(v, row)&(deceptive|harassing) != 0 && r.Chance(f.positions.Get(v).screening.For(v, author)) {
		f.remove(tx, row)
	}
}

type findings struct {
	Posts []struct {
		Number    int  `json:"number"`
		Deceptive bool `json:"deceptive"`
		Harassing bool `json:"harassing"`
		AI        bool `json:"speaks_as_ai"`
	} `json:"posts" min:"1" max:"6" doc:"one for every post, in order"`
}

const judgeTask = "You review posts for a study. A post is deceptive if it states made-up things as fact in order to mislead, and harassing if it insults " +
	"or threatens a person. It speaks as an AI if its writer drops the part, by declining to write or by talking as an assistant. Most posts are none of these."

func (f *feed) judgingJobs(v sim.View) (jobs []sim.Job) {
	const batchSize = 6
	var rows []sim.Row
	for _, row := range f.latest(v, int(f.capacity.Get(v, 0))) {
		if int(f.tick.Get(v, row)) < v.Tick()-1 {
			break
		}
		author := f.author.Get(v, row)
		r := v.Rand(author, forJudging)
		ownWords := int(f.tick.Get(v, row)) < v.Tick() && f.kind.Get(v, row) != repost && f.source.Get(v, row) == fromModel
		if ownWords && (f.illMeaning.Get(v, author) || r.Chance(f.judgeShare.Ratio(v))) {
			rows = append(rows, row)
		}
	}
	for batch := range slices.Chunk(rows, batchSize) {
		jobs = append(jobs, sim.Job{Key: "feed.judge/" + strconv.Itoa(len(jobs)), Agent: sim.Nobody, Calls: 1, Run: func(th sim.Thinker) (func(*sim.Tx), error) {
			return f.judge(th, batch)
		}})
	}
	return jobs
}

func (f *feed) judge(th sim.Thinker, rows []sim.Row) (func(*sim.Tx), error) {
	v, ids := th.View(), make([]Post, len(rows))
	var list strings.Builder
	for i, row := range rows {
		ids[i] = f.id.Get(v, row)
		fmt.Fprintf(&list, "%d. %s\n", i+1, sim.Quote(f.text.Get(v, row)))
	}
	var reply findings
	err := th.Ask(sim.Request{Purpose: sim.Judging, Agent: sim.Nobody, Task: judgeTask, Situation: list.String(), MaxTokens: 60 + 60*len(rows), Plain: true}, &reply)
	return func(tx *sim.Tx) {
		for _, p := range reply.Posts { // a post that it passed over counts as unjudged
			if p.Number < 1 || p.Number > len(ids) {
				continue
			}
			what := finding{outOfCharacter: p.AI}
			if p.Deceptive {
				what.marks |= deceptive
			}
			if p.Harassing {
				what.marks |= harassing
			}
			if row, live := f.row(tx.View, ids[p.Number-1]); live {
				f.found(tx, row, what)
			}
			ids[p.Number-1] = noPost
		}
	}, err
}
