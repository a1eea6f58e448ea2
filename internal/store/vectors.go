package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// Entry is something that can be found by its meaning.
type Entry struct {
	Kind     string
	ID, Tick int // Tick is when it was made
	Text     string
	Vector   sim.Vector
}

// Search asks for the entries that are nearest to a vector.
type Search struct {
	Vector   sim.Vector
	Kinds    []string
	From, To int // the ticks in which they were made
	Limit    int
}

// addVectors is no migration, since pgvector may be installed later, or never.
func (p *postgres) addVectors(ctx context.Context) error {
	var available bool
	err := p.write.QueryRowContext(ctx, `SELECT to_regclass('vectors') IS NOT NULL, EXISTS (SELECT 1 FROM pg_available_extensions WHERE name = 'vector')`).Scan(&p.vectors, &available)
	if err != nil || p.vectors || !available {
		return err
	}
	_, err = p.write.ExecContext(ctx, `
		CREATE EXTENSION IF NOT EXISTS vector;
		CREATE TABLE vectors (
			run       bigint NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
			tick      bigint NOT NULL,
			n         bigint NOT NULL,
			kind      text   NOT NULL,
			item      bigint NOT NULL,
			made      bigint NOT NULL,
			words     bytea  NOT NULL,
			embedding vector NOT NULL,
			PRIMARY KEY (run, tick, n)
		)`)
	if p.vectors = err == nil; sqlState(err) != "" && !passes(err) {
		p.log.Info("searches will go without pgvector", "cause", err)
		return nil
	}
	return err
}

// HasVectors reports whether Nearest can be used.
func (s *Store) HasVectors() bool {
	p, is := s.backend.(*postgres)
	return is && p.vectors
}

// Nearest has pgvector find a lineage's best entries, and gives them oldest first.
// It ranks them as sim.Vector.Cosine does, the newer first among equals. Entries
// are copied from a log's blocks, by read, when they are first searched.
func (s *Store) Nearest(ctx context.Context, line Lineage, log string, read func(block []byte) ([]Entry, error), q Search) (found []Entry, err error) {
	var runs, ends []int64
	err = line.spans(0, line[0].Tick, func(run int64, from, to int) error {
		runs, ends = append(runs, run), append(ends, int64(to))
		if err := s.each(ctx, into(&from), `SELECT coalesce(max(tick) + 1, ?) FROM vectors WHERE run = ?`, from, run); err != nil {
			return err
		}
		return s.Blocks(ctx, Lineage{{ID: run, ForkedAt: -1}}, log, from, to, func(tick int, block []byte) error {
			entries, err := read(block)
			if err != nil {
				return err
			}
			return s.index(ctx, run, tick, entries)
		})
	})
	if err != nil || !hasDirection(q.Vector) {
		return nil, err
	}
	err = s.each(ctx, func(rows *sql.Rows) error {
		var e Entry
		var vector []byte
		if err := rows.Scan(&e.Kind, &e.ID, &e.Tick, &e.Text, &vector); err != nil {
			return err
		}
		err := json.Unmarshal(vector, (*[]int8)(&e.Vector))
		found = append(found, e)
		return err
	}, `SELECT kind, item, made, words, embedding::text FROM (
			SELECT v.* FROM unnest(?1::bigint[], ?2::bigint[]) AS span (run, last) JOIN vectors v ON v.run = span.run AND v.tick <= span.last
			WHERE kind = ANY (?3) AND made BETWEEN ?4 AND ?5
			ORDER BY trunc(-(embedding <#> ?6::vector) * ?7 / sqrt((embedding <#> embedding) * (?6::vector <#> ?6::vector))) DESC, tick DESC, n DESC LIMIT ?8
		) AS best ORDER BY tick, n`, runs, ends, q.Kinds, q.From, q.To, vectorText(q.Vector), float64(sim.Full), q.Limit)
	return found, err
}

func hasDirection(v sim.Vector) bool {
	return slices.ContainsFunc(v, func(x int8) bool { return x != 0 })
}

func vectorText(v sim.Vector) string {
	text, _ := json.Marshal([]int8(v)) // only numbers
	return string(text)
}

func (s *Store) index(ctx context.Context, run int64, tick int, entries []Entry) error {
	var kinds, vectors []string
	var items, made []int
	var words [][]byte
	for _, e := range entries {
		if hasDirection(e.Vector) {
			kinds, items, made = append(kinds, e.Kind), append(items, e.ID), append(made, e.Tick)
			words, vectors = append(words, []byte(e.Text)), append(vectors, vectorText(e.Vector))
		}
	}
	return s.exec(ctx, `
		INSERT INTO vectors SELECT ?, ?, n, kind, item, made, words, embedding::vector
		FROM unnest(?::text[], ?::bigint[], ?::bigint[], ?::bytea[], ?::text[]) WITH ORDINALITY AS e (kind, item, made, words, embedding, n)
		ON CONFLICT DO NOTHING`, run, tick, kinds, items, made, words, vectors)
}
