package feed

import (
	"math"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

const mostResults = 4

type recentIn struct {
	Number Group `json:"number,omitempty"`
}

func (f *feed) declareQueries(s *sim.Schema) {
	sim.Declare(s, sim.Action[onPost]{
		Name: "read", Doc: "see a post's thread first",
		Check: func(v sim.View, a sim.Agent, on onPost) error { return f.checkVisible(v, a, on.Number) },
		Query: func(th sim.Thinker, a sim.Agent, on onPost, p *sim.Prompt) error {
			v := th.View()
			row, _ := f.row(v, on.Number)
			root := f.root.Get(v, row)
			thread := f.newest(v, a, 2*mostResults, func(row sim.Row) bool { return f.root.Get(v, row) == root && f.kind.Get(v, row) != repost })
			slices.Reverse(thread)
			f.show(v, p, "The thread:", thread)
			return nil
		},
	})
	sim.Declare(s, sim.Action[onPerson]{
		Name: "profile", Doc: "see a person first",
		Query: func(th sim.Thinker, a sim.Agent, on onPerson, p *sim.Prompt) error {
			v := th.View()
			p.Now("%s has %d followers.", v.Introduce(on.Number), f.followers.Get(v, on.Number))
			f.show(v, p, "Their posts:", f.newest(v, a, mostResults, func(row sim.Row) bool { return f.author.Get(v, row) == on.Number }))
			return nil
		},
	})
	sim.Declare(s, sim.Action[recentIn]{
		Name: "recent", Doc: "see a group's latest first; 0 for everyone's",
		Query: func(th sim.Thinker, a sim.Agent, in recentIn, p *sim.Prompt) error {
			v := th.View()
			f.show(v, p, "The latest:", f.newest(v, a, mostResults, func(row sim.Row) bool { return f.group.Get(v, row) == in.Number }))
			return nil
		},
	})
	sim.Declare(s, sim.Action[words]{
		Name: "search", Doc: "find posts first",
		Query: func(th sim.Thinker, a sim.Agent, w words, p *sim.Prompt) error {
			rows, err := f.similar(th, a, w.Text, mostResults, math.MaxInt)
			f.show(th.View(), p, "Found:", rows)
			return err
		},
	})
}

func (f *feed) show(v sim.View, p *sim.Prompt, heading string, rows []sim.Row) {
	if len(rows) == 0 {
		heading += " nothing."
	}
	f.list(v, p, heading, rows)
}

func (f *feed) newest(v sim.View, a sim.Agent, most int, fits func(sim.Row) bool) (rows []sim.Row) {
	for _, row := range f.latest(v, math.MaxInt) {
		if fits(row) && f.visible(v, a, row) {
			if rows = append(rows, row); len(rows) == most {
				break
			}
		}
	}
	return rows
}

// similar finds those nearest in meaning to a text among the latest posts.
func (f *feed) similar(th sim.Thinker, a sim.Agent, text string, most, among int) ([]sim.Row, error) {
	v := th.View()
	if f.count.Get(v, 0) == 0 {
		return nil, nil
	}
	vectors, err := th.Embed(text)
	if err != nil {
		return nil, err
	}
	var best page
	for _, row := range f.latest(v, among) {
		likeness := int64(vectors[0].Cosine(sim.AsVector(f.vector.Get(v, row))))
		if likeness > 0 && (best.count < most || likeness > best.scores[most-1]) && f.kind.Get(v, row) != repost && f.visible(v, a, row) {
			best.add(row, likeness, most)
		}
	}
	return slices.Clone(best.rows[:best.count]), nil
}
