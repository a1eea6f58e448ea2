package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// deleted is the status of a run that is kept, under a name that no user can
// give, only for what its forks share with it.
const deleted = "deleted"

// Deleted reports whether a run is only some fork's past.
func (r Run) Deleted() bool { return r.Status == deleted }

// ErrDeleted is the error for a handle that has outlived its run.
var ErrDeleted = errors.New("the run or experiment has been deleted")

// DeleteRun removes a run, but for what its forks need: the ticks that they share
// with it, and its later blocks of the names in answers, which they need not pay for again.
func (s *Store) DeleteRun(ctx context.Context, r Run, answers []string) error {
	return s.delete(ctx, r.ID, answers, nil, `id = ?1`, r.ID)
}

// DeleteExperiment removes an experiment, and its runs as DeleteRun does.
func (s *Store) DeleteExperiment(ctx context.Context, e Experiment, answers []string) error {
	own := []change{statement(dropFiles, e.ID), statement(`DELETE FROM trials WHERE experiment = ?`, e.ID), statement(`DELETE FROM experiments WHERE id = ?`, e.ID)}
	return s.delete(ctx, e.LockID(), answers, append(s.dismissal(e), own...), ofExperiment, e.Name)
}

func (s *Store) delete(ctx context.Context, lockID int64, answers []string, changes []change, where string, arg any) error {
	lock, err := s.Lock(ctx, lockID)
	if err != nil {
		return err
	}
	defer lock.Release()
	const gone = `(SELECT id FROM runs WHERE status = '` + deleted + `')`
	// A later tick is one that no fork shares.
	later := func(table string) string {
		return `DELETE FROM ` + table + ` WHERE run IN ` + gone + ` AND tick > (SELECT coalesce(max(forked_at), -1) FROM runs WHERE parent = run)`
	}
	var kept []any
	for _, name := range answers {
		kept = append(kept, name)
	}
	changes = append(changes,
		statement(`UPDATE runs SET status = '`+deleted+`', name = '(deleted ' || id || ') ' || name WHERE status != '`+deleted+`' AND `+where, arg),
		statement(`DELETE FROM calls WHERE run IN `+gone), statement(`DELETE FROM interviews WHERE run IN `+gone),
		dropChildless,
		statement(later("ticks")), statement(later("inputs")), statement(later("blocks")+` AND name NOT IN (''`+strings.Repeat(", ?", len(kept))+`)`, kept...))
	return s.transactUnder(ctx, lockID, inOrder(changes...))
}

// dropChildless removes the deleted runs that no living run descends from.
func dropChildless(ctx context.Context, tx *sql.Tx) error {
	const childless = `(SELECT id FROM runs WHERE status = '` + deleted + `' AND id NOT IN (SELECT parent FROM runs WHERE parent IS NOT NULL))`
	for {
		for _, table := range []string{"blocks", "ticks", "inputs"} {
			if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE run IN `+childless); err != nil {
				return err
			}
		}
		result, err := tx.ExecContext(ctx, `DELETE FROM runs WHERE id IN `+childless)
		if err != nil {
			return err
		}
		if n, err := result.RowsAffected(); n == 0 {
			return err
		}
	}
}

// Size is the bytes that the store takes on its disk.
func (s *Store) Size(ctx context.Context) (int64, error) { return s.size(ctx) }

// Reclaim gives the disk back what deleted runs took, and drops the replies that
// committed ticks have too. It holds up all writing, so it fails with ErrBusy if anything is being advanced.
func (s *Store) Reclaim(ctx context.Context) error {
	if err := s.each(ctx, func(rows *sql.Rows) error {
		var id int64
		var name string
		if err := rows.Scan(&id, &name); err != nil || !s.locked(id) {
			return err
		}
		return fmt.Errorf("%s must be paused first: %w", name, ErrBusy)
	}, `SELECT -id, name FROM experiments WHERE status = 'running' UNION ALL SELECT id, name FROM runs WHERE status = 'running' ORDER BY 1`); err != nil {
		return err
	}
	if err := s.exec(ctx, `UPDATE calls SET key = '', reply = NULL WHERE key != '' AND tick >= 0 AND tick <= (SELECT tick FROM runs WHERE runs.id = run)`); err != nil {
		return err
	}
	return s.compact(ctx)
}
