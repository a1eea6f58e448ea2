package denizen

import (
	"context"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/store"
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
	if q.Kinds = kinds; len(kinds) == 0 {
		q.Kinds = SearchKinds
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
	if q.To == Latest {
		q.To = last
	}
	keep := func(kind string, tick int) bool {
		return tick >= q.From && tick <= q.To && slices.Contains(q.Kinds, kind)
	}
	found, err := searcher.Search(loaded.state.View(), q.Text, q.Limit, keep, func(texts ...string) ([]sim.Vector, error) {
		return session.Embed(ctx, mind.Call{Agent: sim.Nobody}, texts)
	}, r.candidates(ctx, line, searcher, q))
	hits := make([]Hit, len(found))
	for i, h := range found {
		hits[i] = Hit{h.Kind, h.ID, h.Tick, h.Text, h.Score.Float()}
	}
	return hits, err
}

// candidates are the nearest by pgvector where the store has it, and otherwise all.
func (r *Run) candidates(ctx context.Context, line store.Lineage, searcher feed.Searcher, q Query) feed.Candidates {
	scratch := r.engine.Rules.NewState(0)
	return func(wanted sim.Vector, each func(feed.Hit, sim.Vector)) error {
		if !r.store.HasVectors() {
			return r.eachLog(ctx, line, scratch, feed.IndexLog, max(q.From, 0), line[0].Tick, func(int) error {
				searcher.Entries(scratch.View(), each)
				return nil
			})
		}
		nearest, err := r.store.Nearest(ctx, line, sim.LogPrefix+feed.IndexLog, func(block []byte) (entries []store.Entry, err error) {
			if err = scratch.LoadLog(block); err == nil {
				searcher.Entries(scratch.View(), func(h feed.Hit, vector sim.Vector) {
					entries = append(entries, store.Entry{Kind: h.Kind, ID: h.ID, Tick: h.Tick, Text: h.Text, Vector: vector})
				})
			}
			return entries, err
		}, store.Search{Vector: wanted, Kinds: q.Kinds, From: q.From, To: q.To, Limit: q.Limit})
		for _, e := range nearest {
			each(feed.Hit{Kind: e.Kind, ID: e.ID, Tick: e.Tick, Text: e.Text}, e.Vector)
		}
		return err
	}
}
