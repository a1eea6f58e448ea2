package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Run is a run's record.
type Run struct {
	ID, Parent      int64 // Parent is 0 for none
	Name            string
	ForkedAt        int // the last tick that is the parent's; -1 without one
	Created         time.Time
	Origin, Options string // JSON
	Planned, Tick   int
	Status, Reason  string
}

// Input is an operator's action, queued for a tick.
type Input struct {
	Tick         int
	Action, Args string
}

// ErrNameTaken is the error for a second run of one name.
var ErrNameTaken = errors.New("a run of that name exists")

// Create stores a new run with its inputs and, unless it is a fork, its first
// tick: all of it or nothing. It fills in the run's id.
func (s *Store) Create(ctx context.Context, r *Run, inputs []Input, first *Tick) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := insertRun(ctx, tx, r)
		for _, in := range inputs {
			if err == nil {
				err = insertInput(ctx, tx, r.ID, in)
			}
		}
		if err == nil && first != nil {
			err = insertTick(ctx, tx, r.ID, first)
		}
		return err
	})
}

func insertRun(ctx context.Context, tx *sql.Tx, r *Run) error {
	if r.Parent != 0 { // writing the parent's row keeps it from being deleted meanwhile
		if err := found(ErrDeleted, tx.QueryRowContext(ctx, `UPDATE runs SET tick = tick WHERE id = ? AND status != ? RETURNING 1`, r.Parent, deleted)); err != nil {
			return err
		}
	}
	err := tx.QueryRowContext(ctx, `
		INSERT INTO runs (name, parent, forked_at, created, origin, options, planned, tick, admitted, status)
		VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO NOTHING RETURNING id`,
		r.Name, r.Parent, r.ForkedAt, r.Created.Unix(), r.Origin, r.Options, r.Planned, r.Tick, r.Tick, r.Status).Scan(&r.ID)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNameTaken
	}
	return err
}

// Runs lists the runs, oldest first. Of an experiment's, it has only those that a user has forked.
func (s *Store) Runs(ctx context.Context) ([]Run, error) {
	return s.runs(ctx, `status != ?1 AND (name NOT LIKE '%~%' OR id IN (SELECT parent FROM runs WHERE name NOT LIKE '%~%' AND status != ?1))`, deleted)
}

// AllRuns lists experiments' runs and deleted ones too.
func (s *Store) AllRuns(ctx context.Context) ([]Run, error) { return s.runs(ctx, `true`) }

// Run finds a run by name.
func (s *Store) Run(ctx context.Context, name string) (Run, bool, error) {
	found, err := s.runs(ctx, `name = ? AND status != ?`, name, deleted)
	if len(found) == 0 {
		return Run{}, false, err
	}
	return found[0], true, err
}

func (s *Store) runs(ctx context.Context, where string, args ...any) (found []Run, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var r Run
		var created int64
		err := rows.Scan(&r.ID, &r.Name, &r.Parent, &r.ForkedAt, &created, &r.Origin, &r.Options, &r.Planned, &r.Tick, &r.Status, &r.Reason)
		r.Created = time.Unix(created, 0)
		found = append(found, r)
		return err
	}, `SELECT id, name, coalesce(parent, 0), forked_at, created, origin, options, planned, tick, status, reason FROM runs WHERE `+where+` ORDER BY id`, args...)
	return found, err
}

// Lineage is a run and then its ancestors, nearest first.
type Lineage []Run

// Lineage reads a run and its ancestors as they stand.
func (s *Store) Lineage(ctx context.Context, run int64) (line Lineage, err error) {
	for run != 0 {
		found, err := s.runs(ctx, `id = ?`, run)
		switch {
		case err != nil:
			return nil, err
		case line == nil && (len(found) == 0 || found[0].Deleted()):
			return nil, ErrDeleted
		case len(found) == 0:
			return nil, errors.New("a run's parent is missing from the store")
		}
		line, run = append(line, found[0]), found[0].Parent
	}
	return line, nil
}

// ParentName is empty if the run has no parent, or that has been deleted.
func (l Lineage) ParentName() string {
	if len(l) < 2 || l[1].Deleted() {
		return ""
	}
	return l[1].Name
}

// spans calls each with every run's part of the ticks from..to, oldest first.
func (l Lineage) spans(from, to int, each func(run int64, from, to int) error) error {
	if len(l) > 1 && from <= l[0].ForkedAt {
		if err := l[1:].spans(from, min(to, l[0].ForkedAt), each); err != nil {
			return err
		}
	}
	if to <= l[0].ForkedAt {
		return nil
	}
	return each(l[0].ID, max(from, l[0].ForkedAt+1), to)
}

// Update stores a run's options, planned end, status and reason, and drops any
// request for a status.
func (s *Store) Update(ctx context.Context, r Run) error {
	return s.execUnder(ctx, r.ID, `UPDATE runs SET options = ?, planned = ?, status = ?, reason = ?, request = '' WHERE id = ?`, r.Options, r.Planned, r.Status, r.Reason, r.ID)
}

// Request asks whoever is advancing a run to leave it in a status.
func (s *Store) Request(ctx context.Context, run int64, status string) error {
	return s.exec(ctx, `UPDATE runs SET request = ? WHERE id = ?`, status, run)
}

// Requested is the status that has been asked for, if any.
func (s *Store) Requested(ctx context.Context, run int64) (status string, err error) {
	err = s.each(ctx, into(&status), `SELECT request FROM runs WHERE id = ?`, run)
	return status, err
}

func insertInput(ctx context.Context, tx *sql.Tx, run int64, in Input) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO inputs (run, tick, action, args) VALUES (?, ?, ?, ?)`, run, in.Tick, in.Action, in.Args)
	return err
}

// Queue stores an input for its tick, or for the first that is still open if
// that is later, and returns which.
func (s *Store) Queue(ctx context.Context, run int64, in Input) (tick int, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		// Writing the row makes Admit wait until the input is in.
		if err := tx.QueryRowContext(ctx, `UPDATE runs SET admitted = admitted WHERE id = ? RETURNING admitted + 1`, run).Scan(&tick); err != nil {
			return err
		}
		tick = max(tick, in.Tick)
		return insertInput(ctx, tx, run, Input{tick, in.Action, in.Args})
	})
	return tick, err
}

// Admit closes a tick to further inputs, unless a status has been requested,
// which it then returns.
func (s *Store) Admit(ctx context.Context, run int64, tick int) (request string, err error) {
	err = s.transactUnder(ctx, run, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `UPDATE runs SET admitted = CASE request WHEN '' THEN ? ELSE admitted END WHERE id = ? RETURNING request`, tick, run).Scan(&request)
	})
	return request, err
}

// Inputs lists a lineage's inputs for the ticks from..to, in order.
func (s *Store) Inputs(ctx context.Context, line Lineage, from, to int) (inputs []Input, err error) {
	err = line.spans(from, to, func(run int64, from, to int) error {
		return s.each(ctx, func(rows *sql.Rows) error {
			inputs = append(inputs, Input{})
			in := &inputs[len(inputs)-1]
			return rows.Scan(&in.Tick, &in.Action, &in.Args)
		}, `SELECT tick, action, args FROM inputs WHERE run = ? AND tick BETWEEN ? AND ? ORDER BY tick, id`, run, from, to)
	})
	return inputs, err
}
