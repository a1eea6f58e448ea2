package denizen

import (
	"context"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/systems/feed"
	"github.com/denizen-sim/denizen/sim"
)

// SearchKinds lists what Similar can find.
var SearchKinds = feed.Kinds

// Query is a search by meaning.
type Query struct {
	Text     string
	Kinds    []string // of SearchKinds; all if empty
	From, To int      // the ticks in which it was made; a To of Latest is the last
	Limit    int      // 10 if 0
}

// Hit is something that a search found.
type Hit struct {
	Kind  string  `json:"kind"`
	ID    int     `json:"id"` // of the agent, post, group or chronicle; for an event, its tick
	Tick  int     `json:"tick"`
	Text  string  `json:"text"`
	Score float64 `json:"score"` // cosine similarity
}

// Similar finds what is nearest in meaning among all that a run with a feed has
// ever made. It embeds the query, and calls no language model.
func (r *Run) Similar(ctx context.Context, q Query) ([]Hit, error) {
	const standardLimit, mostHits, mostBytes = 10, 500, 2000
	searcher, ok := sim.Service[feed.Searcher](r.engine.Rules)
	if q.Limit == 0 {
		q.Limit = standardLimit
	}
	switch {
	case !ok:
		return nil, badInputf("run %s has no feed, so nothing to search; add feed to its world's systems", r.name)
	case strings.TrimSpace(q.Text) == "" || len(q.Text) > mostBytes || q.Limit < 0 || q.Limit > mostHits:
		return nil, badInputf("search for 1 to %d bytes of text, with a limit of at most %d", mostBytes, mostHits)
	}
	kinds := make([]string, len(q.Kinds))
	for i, kind := range q.Kinds {
		known, err := sim.Choose("kind", kind, SearchKinds)
		if err != nil {
			return nil, badInput(err)
		}
		kinds[i] = SearchKinds[known]
	}
	line, last, err := r.locate(ctx, Latest)
	if err != nil {
		return nil, err
	}
	_, options, err := decode(line[0])
	if err != nil {
		return nil, err
	}
	if options, err = r.workspace.merge(Options{Confirm: options.Confirm}, Options{}); err != nil {
		return nil, err
	}
	session, err := r.workspace.session(ctx, options, r.origin, false)
	if err != nil {
		return nil, err
	}
	loaded, err := r.load(ctx, line, last)
	if err != nil {
		return nil, err
	}
	keep := func(kind string, tick int) bool {
		return tick >= q.From && (q.To == Latest || tick <= q.To) && (len(kinds) == 0 || slices.Contains(kinds, kind))
	}
	found, err := searcher.Search(&history{ctx, r, line, loaded.state, max(q.From, 0), last}, q.Text, q.Limit, keep, func(texts ...string) ([]sim.Vector, error) {
		return session.Embed(ctx, mind.Call{Agent: sim.Nobody}, texts)
	})
	hits := make([]Hit, len(found))
	for i, h := range found {
		hits[i] = Hit{h.Kind, h.ID, h.Tick, h.Text, h.Score.Float()}
	}
	return hits, err
}
