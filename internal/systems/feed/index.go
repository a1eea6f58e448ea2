package feed

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/sim"
)

// Kinds lists what can be searched.
var Kinds = []string{"agent", "event", "post", "comment", "group", "chronicle"}

const (
	agentItem int8 = iota
	eventItem
	postItem
	commentItem
	groupItem
	chronicleItem
)

// IndexLog has an entry for each thing that can be found.
const IndexLog = "search_index"

// index embeds each thing in the tick after it is made. Cursors say how far it
// has got.
type index struct {
	entries                sim.Table[sim.Row]
	entryKind              sim.Column[sim.Row, int8]
	entryID, entryTick     sim.Column[sim.Row, int32]
	entryText, entryVector sim.Text[sim.Row]

	profile                sim.Text[sim.Agent] // a vector
	joined                 sim.Column[sim.Agent, int32]
	nextAgent, nextPost    sim.Column[sim.Row, int32]
	nextGroup              sim.Column[sim.Row, int32]
	lastChronicle          sim.Text[sim.Row]
	chronicleTick, written sim.Column[sim.Row, int32]

	overflow
}

// Hit is something that a search found.
type Hit struct {
	Kind  string
	ID    int // of the agent, post, group or chronicle; for an event, its tick
	Tick  int // when it was made
	Text  string
	Score sim.Level
}

// Searcher searches all that a run has ever made.
type Searcher interface {
	// Search returns the best matches that keep accepts, best first. Things too new
	// to have been embedded go through embed, and the rest come from stored.
	Search(v sim.View, query string, limit int, keep func(kind string, tick int) bool, embed func(...string) ([]sim.Vector, error), stored Candidates) ([]Hit, error)
	// Entries reads the rows of IndexLog that are in hand.
	Entries(v sim.View, each func(Hit, sim.Vector))
}

// Candidates passes on entries of IndexLog, oldest first: all, or at least the nearest.
type Candidates func(wanted sim.Vector, each func(Hit, sim.Vector)) error

type item struct {
	kind     int8
	id, tick int32
	text     string
}

func (f *feed) declareIndex(s *sim.Schema) {
	t := sim.Internal(sim.NewLog(s, IndexLog))
	f.entries, f.entryKind = t, sim.Number[int8](t, sim.Spec{Name: "kind", Labels: Kinds})
	f.entryID, f.entryTick = sim.Number[int32](t, sim.Spec{Name: "id", Sequential: true}), sim.Number[int32](t, sim.Spec{Name: "made", Sequential: true})
	f.entryText, f.entryVector = sim.NewText(t, sim.Spec{Name: "text"}), sim.NewText(t, sim.Spec{Name: "vector"})
	f.profile = sim.NewText(s.People.Table, sim.Spec{Name: "profile_vector", Hidden: true})
	f.joined = sim.Number[int32](s.People.Table, sim.Spec{Name: "joined", Doc: "the tick at which they came"})
	counter := func(name string) sim.Column[sim.Row, int32] {
		return sim.Number[int32](f.counters, sim.Spec{Name: name})
	}
	f.nextAgent, f.nextPost, f.nextGroup = counter("next_agent"), counter("next_post"), counter("next_group")
	f.declareOverflow(s)
	f.chronicleTick, f.written, f.lastChronicle = counter("chronicle_tick"), counter("chronicles"), sim.NewText(f.counters, sim.Spec{Name: "chronicle"})
}

func (f *feed) arrive(tx *sim.Tx, a sim.Agent, _ sim.Person) { f.joined.Set(tx, a, int32(tx.Tick())) }

func (f *feed) describe(v sim.View, a sim.Agent) string {
	text, topic := v.Introduce(a)+".", f.firmest(v, a)
	for name, cell := range v.Attributes(a) {
		if (name == "background" || name == "goals") && cell.String() != "" {
			text += " " + cell.String()
		}
	}
	return text + " " + f.script(topic).view[side(f.stanceOf(v, a, topic))]
}

// pending lists what was made up to a tick and is not yet embedded. A great
// influx of people is taken a part at a time.
func (f *feed) pending(v sim.View, made int) (items []item) {
	const mostAgents = 2000
	for a := sim.Agent(f.nextAgent.Get(v, 0)); a < f.Len(v) && len(items) < mostAgents; a++ {
		if !v.Offstage(a) {
			items = append(items, item{agentItem, int32(a), f.joined.Get(v, a), f.describe(v, a)})
		}
	}
	items = f.appendSpared(v, items)
	for id, row := range f.latest(v, int(f.count.Get(v, 0))-int(f.nextPost.Get(v, 0))) {
		items = append(items, item{postItem + int8(f.kind.Get(v, row)&comment), int32(id), f.tick.Get(v, row), f.text.Get(v, row)})
	}
	for g := Group(f.nextGroup.Get(v, 0)); g < f.groupTable.Len(v); g++ {
		items = append(items, item{groupItem, int32(g), f.founded.Get(v, g), f.groupName.Get(v, g)})
	}
	for _, e := range v.Started(made) {
		items = append(items, item{eventItem, int32(made), int32(made), cmp.Or(e.Description, e.Name)})
	}
	if f.written.Get(v, 0) > 0 && int(f.chronicleTick.Get(v, 0)) == made {
		items = append(items, item{chronicleItem, f.written.Get(v, 0) - 1, int32(made), f.lastChronicle.Get(v, 0)})
	}
	return items
}

// embedAll embeds each different text once, as rule minds repeat themselves.
func embedAll(texts []string, embed func(...string) ([]sim.Vector, error)) (map[string]sim.Vector, error) {
	texts = slices.Compact(slices.Sorted(slices.Values(texts)))
	vectors, err := embed(texts...)
	byText := make(map[string]sim.Vector, len(vectors))
	for i, vector := range vectors {
		byText[texts[i]] = vector
	}
	return byText, err
}

func (f *feed) embeddingJobs(v sim.View) (jobs []sim.Job) {
	const batchSize = 256
	posts, groups := int32(f.count.Get(v, 0)), int32(f.groupTable.Len(v))
	for batch := range slices.Chunk(f.pending(v, v.Tick()-1), batchSize) {
		jobs = append(jobs, sim.Job{Key: "feed.embed/" + strconv.Itoa(len(jobs)), Agent: sim.Nobody, Run: func(th sim.Thinker) (func(*sim.Tx), error) {
			texts := sim.Names(batch, func(it item) string { return it.text })
			if slices.ContainsFunc(batch, func(it item) bool { return f.lacksTopic(v, it) }) {
				texts = append(texts, sim.Names(v.World().Beliefs, topicText)...)
			}
			vectors, err := embedAll(texts, th.Embed)
			return func(tx *sim.Tx) {
				f.nextPost.Set(tx, 0, posts)
				f.clearSpared(tx)
				f.nextGroup.Set(tx, 0, groups)
				for _, it := range batch {
					f.file(tx, it, vectors)
				}
			}, err
		}})
	}
	return jobs
}

func topicText(b sim.BeliefInfo) string { return b.Name + ": " + b.Statement }

func (f *feed) lacksTopic(v sim.View, it item) bool {
	row, live := f.row(v, Post(it.id))
	return (it.kind == postItem || it.kind == commentItem) && live && f.topic.Get(v, row) == noTopic
}

func (f *feed) file(tx *sim.Tx, it item, vectors map[string]sim.Vector) {
	v, vector := tx.View, vectors[it.text]
	switch row, live := f.row(v, Post(it.id)); {
	case it.kind == agentItem:
		f.profile.Set(tx, sim.Agent(it.id), vector.Text())
		f.nextAgent.Set(tx, 0, max(f.nextAgent.Get(v, 0), it.id+1))
	case (it.kind == postItem || it.kind == commentItem) && live:
		if f.vector.Set(tx, row, vector.Text()); f.lacksTopic(v, it) {
			f.placeOnTopic(tx, row, vector, vectors)
		}
		if f.kind.Get(v, row) == repost {
			return // the original is what a search should find
		}
	}
	entry := f.entries.Add(tx)
	f.entryKind.Set(tx, entry, it.kind)
	f.entryID.Set(tx, entry, it.id)
	f.entryTick.Set(tx, entry, it.tick)
	f.entryText.Set(tx, entry, it.text)
	f.entryVector.Set(tx, entry, vector.Text())
}

// placeOnTopic gives free text the nearest topic, if any is near, and its
// author's view of that, so that rule minds can respond to it.
func (f *feed) placeOnTopic(tx *sim.Tx, row sim.Row, vector sim.Vector, vectors map[string]sim.Vector) {
	nearest := sim.Level(200)
	for topic, belief := range tx.World().Beliefs {
		if likeness := vector.Cosine(vectors[topicText(belief)]); likeness > nearest {
			nearest = likeness
			f.topic.Set(tx, row, int8(topic))
			f.stance.Set(tx, row, f.stanceOf(tx.View, f.author.Get(tx.View, row), int8(topic)))
		}
	}
}

func (f *feed) Search(v sim.View, query string, limit int, keep func(string, int) bool, embed func(...string) ([]sim.Vector, error), stored Candidates) (hits []Hit, err error) {
	fresh := slices.DeleteFunc(f.pending(v, v.Tick()), func(it item) bool {
		row, live := f.row(v, Post(it.id))
		return !keep(Kinds[it.kind], int(it.tick)) || it.kind == postItem && live && f.kind.Get(v, row) == repost
	})
	vectors, err := embedAll(append(sim.Names(fresh, func(it item) string { return it.text }), query), embed)
	if err != nil {
		return nil, err
	}
	wanted := vectors[query]
	consider := func(hit Hit, vector sim.Vector) {
		if !keep(hit.Kind, hit.Tick) {
			return
		}
		if hit.Score = wanted.Cosine(vector); hit.Score <= 0 || len(hits) == limit && hit.Score < hits[limit-1].Score {
			return
		}
		at, _ := slices.BinarySearchFunc(hits, hit.Score, func(h Hit, score sim.Level) int { return cmp.Compare(score, h.Score) }) // the newer first
		hits = slices.Insert(hits, at, hit)
		hits = hits[:min(len(hits), limit)]
	}
	err = stored(wanted, consider)
	for _, it := range fresh {
		consider(it.hit(), vectors[it.text])
	}
	return hits, err
}

func (it item) hit() Hit {
	return Hit{Kind: Kinds[it.kind], ID: int(it.id), Tick: int(it.tick), Text: it.text}
}

func (f *feed) Entries(v sim.View, each func(Hit, sim.Vector)) {
	for row := range f.entries.Len(v) {
		it := item{f.entryKind.Get(v, row), f.entryID.Get(v, row), f.entryTick.Get(v, row), f.entryText.Get(v, row)}
		each(it.hit(), sim.AsVector(f.entryVector.Get(v, row)))
	}
}
