// Package store keeps runs in SQLite or PostgreSQL. It moves blocks of bytes and
// knows nothing of what is in them.
//
// A tick is one transaction, so a killed process leaves whole ticks. Any number
// of processes may share a store; a [Lock] lets one at a time advance a run.
//
// Every statement and migration is written once, in SQL that both databases take,
// with ? or ?N for its arguments.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"time"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open store. It is safe for concurrent use.
type Store struct {
	backend
	read, write *sql.DB
	journal     journal
}

// backend is all that differs between the databases.
type backend interface {
	open(ctx context.Context, address string) error
	connections() pools
	close() error
	// commit makes a change exactly once, though it may run it again to do so.
	commit(ctx context.Context, change change) error
	// patiently tries again for as long as the database may be coming back.
	patiently(ctx context.Context, try func() error) error
	lock(ctx context.Context, id int64) (release func(), err error)
	locked(id int64) bool
	// fence fails with ErrLost if this store took a lock and another has taken it
	// over. Otherwise none can until the transaction ends.
	fence(ctx context.Context, tx *sql.Tx, id int64) error
	size(ctx context.Context) (bytes int64, err error)
	compact(ctx context.Context) error
}

// change is all or part of a transaction.
type change func(context.Context, *sql.Tx) error

type pools struct{ read, write *sql.DB }

func (p *pools) connections() pools { return *p }

func (p *pools) close() (err error) {
	for _, db := range []*sql.DB{p.read, p.write} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}

// ErrUnusable is the error for an address that cannot be opened as a store.
var ErrUnusable = errors.New("cannot be used as a store")

var (
	errForeign = errors.New("this is another program's database")
	errNewer   = errors.New("a newer Denizen wrote it; upgrade Denizen")
)

// Open opens the store at a path or a postgres:// URL, making or migrating it as needed.
func Open(ctx context.Context, address string, log *slog.Logger) (*Store, error) {
	if err := CheckAddress(address); err != nil {
		return nil, err
	}
	var b backend = &sqlite{}
	if IsPostgres(address) {
		b = &postgres{log: log}
	}
	if err := b.open(ctx, address); err != nil {
		_ = b.close() // the first error is the one to tell
		return nil, fmt.Errorf("%s %w: %w", Label(address), ErrUnusable, err)
	}
	return &Store{backend: b, read: b.connections().read, write: b.connections().write}, nil
}

// Close closes the store.
func (s *Store) Close() error { return s.close() }

// transact commits all of change or none. A cancelled context does not abandon
// it, since what is being stored may have been paid for. It may run change again.
func (s *Store) transact(ctx context.Context, change change) error {
	return s.commit(context.WithoutCancel(ctx), change)
}

// transactUnder is transact for a change that only a lock's holder may make.
func (s *Store) transactUnder(ctx context.Context, lock int64, change change) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.fence(ctx, tx, lock); err != nil {
			return err
		}
		return change(ctx, tx)
	})
}

func statement(text string, args ...any) change {
	return func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, text, args...)
		return err
	}
}

func inOrder(changes ...change) change {
	return func(ctx context.Context, tx *sql.Tx) error {
		for _, change := range changes {
			if err := change(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	}
}

func (s *Store) exec(ctx context.Context, text string, args ...any) error {
	return s.transact(ctx, statement(text, args...))
}

func (s *Store) execUnder(ctx context.Context, lock int64, text string, args ...any) error {
	return s.transactUnder(ctx, lock, statement(text, args...))
}

// each calls scan on every row of a query. If the connection breaks it asks again
// and passes over as many rows as it had, so a query of many needs an order.
func (s *Store) each(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) (stopped error) {
	had := 0
	err := s.patiently(ctx, func() error {
		rows, err := s.read.QueryContext(ctx, query, args...)
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }() // Err has anything that went wrong
		for n := 1; rows.Next(); n++ {
			if n <= had {
				continue
			}
			if had, stopped = n, scan(rows); stopped != nil {
				return nil
			}
		}
		return rows.Err()
	})
	if err != nil {
		return err
	}
	return stopped
}

// into scans a query's only row, if it has one.
func into(values ...any) func(*sql.Rows) error {
	return func(rows *sql.Rows) error { return rows.Scan(values...) }
}

// ErrBusy is the error for a run that someone else is advancing.
var ErrBusy = errors.New("another process is advancing it")

// ErrLost is the error for a write by a process whose work another has taken over.
var ErrLost = errors.New("this process lost touch with the store, and another has taken over")

// lockPatience outwaits a look by Locked, and a server's noticing that a process died.
const lockPatience = 200 * time.Millisecond

// Lock is the right to advance a run. It ends when its process dies, however that happens.
type Lock struct{ Release func() }

// Lock takes a run's lock, or fails with ErrBusy.
func (s *Store) Lock(ctx context.Context, run int64) (*Lock, error) {
	release, err := s.lock(context.WithoutCancel(ctx), run)
	if err != nil {
		return nil, err
	}
	return &Lock{release}, nil
}

// Locked reports whether a live process is advancing a run.
func (s *Store) Locked(run int64) bool { return s.locked(run) }
