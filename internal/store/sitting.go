package store

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
)

// Sitting hands an experiment's tasks to workers. Whoever has it holds the experiment's lock.
type Sitting struct {
	store    *Store
	id, lock int64
	queue    string
	client   *river.Client[pgx.Tx]
}

// Dismiss withdraws an experiment's tasks, and fences off any worker that still
// has one. The caller holds the experiment's lock.
func (s *Store) Dismiss(ctx context.Context, e Experiment) error {
	return s.transactUnder(ctx, e.LockID(), inOrder(s.dismissal(e)...))
}

func (s *Store) dismissal(e Experiment) []change {
	if _, is := s.backend.(*postgres); !is {
		return nil
	}
	return []change{
		statement(`DELETE FROM river_job WHERE args->>'experiment' = ?`, e.Name),
		statement(`DELETE FROM leases WHERE id IN (SELECT id FROM runs WHERE `+ofExperiment+`)`, e.Name),
		statement(`DELETE FROM flights WHERE sitting IN (SELECT id FROM sittings WHERE experiment = ?)`, e.ID),
		statement(`DELETE FROM sittings WHERE experiment = ?`, e.ID),
	}
}

// Sit opens a sitting of a dismissed experiment, whose purse starts with what it has spent.
func (s *Store) Sit(ctx context.Context, e Experiment, queue string, spent Amount) (_ *Sitting, err error) {
	p, is := s.backend.(*postgres)
	if !is {
		return nil, ErrNeedsPostgres
	}
	t := &Sitting{store: s, lock: e.LockID(), queue: queue}
	if t.client, err = river.NewClient(riverpgxv5.New(p.jobs), &river.Config{Logger: slog.New(slog.DiscardHandler), FetchCooldown: time.Millisecond}); err != nil {
		return nil, err
	}
	return t, s.transactUnder(ctx, t.lock, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `INSERT INTO sittings (experiment, process, calls, cost) VALUES (?, ?, ?, ?) RETURNING id`, e.ID, p.process, spent.Calls, spent.Cost).Scan(&t.id)
	})
}

// Offer queues a task, and returns its id.
func (t *Sitting) Offer(ctx context.Context, task Task) (id int64, err error) {
	task.Sitting = t.id
	err = t.store.patiently(ctx, func() error {
		// Unique, as a try whose answer is lost may have queued it.
		queued, err := t.client.Insert(ctx, task, &river.InsertOpts{Queue: t.queue, MaxAttempts: 1, UniqueOpts: river.UniqueOpts{ByArgs: true}})
		if err == nil {
			id = queued.Job.ID
		}
		return err
	})
	return id, err
}

// TaskState is where a task stands.
type TaskState int

// From Finished on, a task has ended.
const (
	Queued TaskState = iota
	Taken
	Finished
	Failed
	Returned  // by a worker that lost touch, or found the sitting closed
	Abandoned // its worker died, or was cut off
)

// TaskReport is news of a task.
type TaskReport struct {
	State          TaskState
	Worker, Reason string
	Tick           int
}

// Poll reports on the tasks that have not been withdrawn, by id.
func (t *Sitting) Poll(ctx context.Context) (reports map[int64]TaskReport, err error) {
	reports, sitting := map[int64]TaskReport{}, false
	if err := t.store.each(ctx, into(&sitting), `SELECT true FROM sittings WHERE id = ?`, t.id); err != nil {
		return nil, err
	} else if !sitting {
		return nil, ErrLost
	}
	states := map[string]TaskState{"running": Taken, "completed": Finished, "discarded": Failed, "cancelled": Returned}
	err = t.store.each(ctx, func(rows *sql.Rows) error {
		var r TaskReport
		var id int64
		var state string
		var held bool
		err := rows.Scan(&id, &state, &held, &r.Worker, &r.Reason, &r.Tick)
		if r.State = states[state]; r.State == Taken && !held {
			r.State = Abandoned
		}
		reports[id] = r
		return err
	}, `SELECT j.id, state, coalesce(j.id = ANY (tasks) OR attempted_at > seen - term, false),
			coalesce(worker, ''), coalesce(errors[cardinality(errors)]->>'error', ''), coalesce(tick, 0)
		FROM river_job j LEFT JOIN living w ON attempted_by[cardinality(attempted_by)] = w.id::text LEFT JOIN runs ON name = args->>'run'
		WHERE (args->'sitting')::bigint = ? ORDER BY 1`, t.id)
	return reports, err
}

// Withdraw forgets tasks. From then on, no write that is made for one is stored.
func (t *Sitting) Withdraw(ctx context.Context, ids []int64) error {
	return t.store.execUnder(ctx, t.lock, `DELETE FROM river_job WHERE id = ANY (?)`, ids)
}

// Close has workers put its tasks down, once their calls in flight have landed.
func (t *Sitting) Close(ctx context.Context) error {
	return t.store.execUnder(ctx, t.lock, `UPDATE sittings SET open = false WHERE id = ?`, t.id)
}

// Amount is so many calls and billionths of a dollar. As a cap, zero is no limit.
type Amount struct {
	Calls int
	Cost  int64
}

// Purse is what all the workers of a sitting spend from. What a dead worker had
// reserved stays spent, since it may be billed.
type Purse struct {
	Store   *Store
	Sitting int64
}

// Shortfall is the error for a request that would pass a cap.
type Shortfall struct {
	Used   Amount
	Flying bool // whether a living worker has yet to settle, and may give some back
}

func (*Shortfall) Error() string { return "the request could pass a cap" }

func (u Purse) move(ctx context.Context, tx *sql.Tx, requests int, by Amount) (used Amount, err error) {
	if _, err := tx.ExecContext(ctx, `INSERT INTO flights VALUES (?1, ?2, ?3) ON CONFLICT (sitting, process) DO UPDATE SET requests = flights.requests + ?3`,
		u.Sitting, u.Store.backend.(*postgres).process, requests); err != nil {
		return used, err
	}
	err = tx.QueryRowContext(ctx, `UPDATE sittings SET calls = calls + ?, cost = cost + ? WHERE id = ? RETURNING calls, cost`, by.Calls, by.Cost, u.Sitting).Scan(&used.Calls, &used.Cost)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrLost
	}
	return used, err
}

// Reserve takes the most that a request may come to, or fails with a Shortfall.
func (u Purse) Reserve(ctx context.Context, most, caps Amount) error {
	return u.Store.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		used, err := u.move(ctx, tx, 1, most)
		if err != nil || (caps.Calls == 0 || used.Calls <= caps.Calls) && (caps.Cost == 0 || used.Cost <= caps.Cost) {
			return err
		}
		short := &Shortfall{Used: Amount{used.Calls - most.Calls, used.Cost - most.Cost}}
		if err := tx.QueryRowContext(ctx, `SELECT coalesce(sum(requests), 0) > 1 FROM flights JOIN living ON id = process WHERE sitting = ?`, u.Sitting).Scan(&short.Flying); err != nil {
			return err
		}
		return short
	})
}

// Settle ends a reservation, and gives back what it did not use.
func (u Purse) Settle(unused Amount) error {
	return u.Store.transact(context.Background(), func(ctx context.Context, tx *sql.Tx) error {
		_, err := u.move(ctx, tx, -1, Amount{-unused.Calls, -unused.Cost})
		return err
	})
}
