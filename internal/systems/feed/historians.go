package feed

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

type chronicles struct {
	every sim.Setting

	book           sim.Table[sim.Row]
	entry          sim.Column[sim.Row, int32]
	chronicler     sim.Column[sim.Row, sim.Agent]
	prose, sources sim.Text[sim.Row]
}

type chronicle struct {
	Text  string `json:"text" min:"1" max:"600"`
	Cites []Post `json:"cites" max:"5"`
}

func (st *stage) declareHistorians(s *sim.Schema) {
	st.every = s.Setting(sim.SettingSpec{Key: "social.chronicle_every", Unit: sim.Count, Default: "1", Min: "1", Doc: "ticks between historians' turns"})
	st.book = sim.NewLog(s, "chronicles")
	st.entry, st.chronicler = sim.Number[int32](st.book, sim.Spec{Name: "id"}), sim.Number[sim.Agent](st.book, sim.Spec{Name: "author"})
	st.prose, st.sources = sim.NewText(st.book, sim.Spec{Name: "text"}), sim.NewText(st.book, sim.Spec{Name: "cites"})
	sim.Declare(s, sim.Action[chronicle]{
		Name: "write_chronicle", Doc: "a short, neutral note of patterns and shifts in feeling, and the numbers of the posts that show them", Roles: []sim.Role{Historian}, Safe: true,
		Offer: st.offerChronicle,
		Check: func(v sim.View, a sim.Agent, c chronicle) error {
			for row := range st.book.Len(v) {
				if st.chronicler.Get(v, row) == a {
					return sim.Refuse("one note a turn is enough")
				}
			}
			if slices.ContainsFunc(c.Cites, func(p Post) bool { return p < 0 || p >= st.count.Get(v, 0) }) {
				return sim.Refuse("cite only posts that exist")
			}
			if first := st.earlier(v); len(c.Cites) == 0 && first.count > 0 {
				return sim.Refuse("cite at least one post")
			}
			return nil
		},
		Apply: func(tx *sim.Tx, a sim.Agent, c chronicle) {
			row, text := st.book.Add(tx), sim.Line(c.Text)
			st.entry.Set(tx, row, st.written.Get(tx.View, 0))
			st.chronicler.Set(tx, row, a)
			st.prose.Set(tx, row, text)
			st.sources.Set(tx, row, strings.Join(sim.Names(slices.Compact(slices.Sorted(slices.Values(c.Cites))), func(p Post) string { return strconv.Itoa(int(p)) }), " "))
			if row > 0 { // several historians' notes of one tick are read and searched as one
				text = st.lastChronicle.Get(tx.View, 0) + " " + text
			}
			st.written.Add(tx, 0, 1)
			st.chronicleTick.Set(tx, 0, int32(tx.Tick()))
			st.lastChronicle.Set(tx, 0, sim.Clip(text, 1500))
		},
	})
}

// earlier picks the posts of earlier ticks that a historian reads closely: from
// every group, the most answered first, and new ones before old.
func (st *stage) earlier(v sim.View) (notable page) {
	const mostRead = 5
	for _, row := range st.latest(v, mostCandidates) {
		if age := int64(v.Tick()) - int64(st.tick.Get(v, row)); age > 0 && st.kind.Get(v, row) != repost {
			notable.add(row, int64(1+st.engagement(v, row))*1000/(age+int64(st.every.Int(v))), mostRead)
		}
	}
	return notable
}

// digest counts all that was posted since the historians' last turn.
func (st *stage) digest(v sim.View) string {
	var kinds [3]int
	var inGroups, taken int
	topics := make([]int, len(st.Beliefs))
	for _, row := range st.latest(v, int(st.capacity.Get(v, 0))) {
		if int(st.tick.Get(v, row)) < v.Tick()-st.every.Int(v) {
			break
		}
		if kinds[st.kind.Get(v, row)]++; st.group.Get(v, row) != noGroup {
			inGroups++
		}
		if st.marks.Get(v, row)&removed != 0 {
			taken++
		}
		if topic := st.topic.Get(v, row); topic != noTopic {
			topics[topic]++
		}
	}
	text := fmt.Sprintf("Since the last note: posts %d, comments %d, reposts %d; in groups %d, taken down %d.", kinds[original], kinds[comment], kinds[repost], inGroups, taken)
	if len(topics) > 0 && slices.Max(topics) > 0 {
		text += " Most were about " + v.World().Beliefs[slices.Index(topics, slices.Max(topics))].Name + "."
	}
	return text
}

func (st *stage) briefHistorian(v sim.View, p *sim.Prompt) {
	notable := st.earlier(v)
	p.Now("%s", st.digest(v))
	st.show(v, p, "Notable posts:", notable.rows[:notable.count])
}

func (st *stage) offerChronicle(v sim.View, _ sim.Agent) (c chronicle, urge sim.Urge) {
	const mostCited = 3
	figures, notable := st.figures.Get(v), st.earlier(v)
	c.Text = fmt.Sprintf("%s Of %d users, %d lean for and %d against; polarisation is %.2f and the mood is %s.",
		st.digest(v), figures.people, figures.camps[1], figures.camps[0], figures.spread.Float(), sim.FeelingOf(figures.mood))
	for _, row := range notable.rows[:min(notable.count, mostCited)] {
		c.Cites = append(c.Cites, st.id.Get(v, row))
	}
	return c, sim.Urge{PerDay: sim.Surely, Why: "keep the record"}
}
