package store

import (
	"context"
	"database/sql"
)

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
