package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// Forward brings a state from one stored tick, or from -1 if it is new, to a later one.
func (s *Store) Forward(ctx context.Context, line Lineage, from, to int, load func([]byte) error) error {
	checkpoint := from
	if err := line.spans(from+1, to, func(run int64, from, to int) error {
		return s.each(ctx, into(&checkpoint), `SELECT coalesce(max(tick), ?) FROM blocks WHERE run = ? AND name = ? AND tick BETWEEN ? AND ?`,
			checkpoint, run, sim.CheckpointBlock, from, to)
	}); err != nil {
		return err
	}
	each := func(_ int, data []byte) error { return load(data) }
	if checkpoint > from {
		if err := s.Blocks(ctx, line, sim.CheckpointBlock, checkpoint, checkpoint, each); err != nil {
			return err
		}
	}
	return s.Blocks(ctx, line, sim.DeltaBlock, checkpoint+1, to, each)
}

// CallTimes adds up the latencies of a run's calls, and the time in which any was in flight.
func (s *Store) CallTimes(ctx context.Context, run int64) (sequential, elapsed time.Duration, err error) {
	var covered time.Duration
	err = s.each(ctx, func(rows *sql.Rows) error {
		var began, ended time.Duration
		err := rows.Scan(&began, &ended)
		sequential, elapsed, covered = sequential+ended-began, elapsed+max(ended-max(began, covered), 0), max(covered, ended)
		return err
	}, `SELECT (ended_ms - latency_ms) * 1000000, ended_ms * 1000000 FROM calls WHERE run = ? AND ended_ms > 0 AND outcome = ? AND purpose != ? ORDER BY 1`, run, Answered, Interviewing)
	return sequential, elapsed, err
}

// KeepReply adds to a person's interview.
func (s *Store) KeepReply(ctx context.Context, run int64, agent int, reply string) error {
	return s.exec(ctx, `INSERT INTO interviews (run, agent, reply) VALUES (?, ?, ?)`, run, agent, reply)
}

// Interview reads the latest replies of a person's interview before an id, newest first.
func (s *Store) Interview(ctx context.Context, run int64, agent, before, limit int, each func(id int, reply []byte) error) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		var id int
		var reply []byte
		if err := rows.Scan(&id, &reply); err != nil {
			return err
		}
		return each(id, reply)
	}, `SELECT id, reply FROM interviews WHERE run = ? AND agent = ? AND id < ? ORDER BY id DESC LIMIT ?`, run, agent, before, limit)
}
