// Package store keeps runs in SQLite. It moves blocks of bytes and knows
// nothing of what is in them.
//
// A tick is one transaction, so a killed process leaves whole ticks. Any number
// of processes may share a store; a [Lock] lets one at a time advance a run.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open store. It is safe for concurrent use.
type Store struct {
	path        string
	read, write *sql.DB
	journal     journal
}

// applicationID marks the file as ours: "DNZN".
const applicationID = 0x444e5a4e

// ErrUnusable is the error for a path that cannot be opened as a store.
var ErrUnusable = errors.New("cannot be used as a store")

// Open opens the store at path, making or migrating it as needed.
func Open(ctx context.Context, path string) (_ *Store, err error) {
	s := &Store{}
	defer func() {
		if err != nil {
			_ = s.Close() // the first error is the one to tell
			err = fmt.Errorf("%s %w: %w", path, ErrUnusable, err)
		}
	}()
	if s.path, err = resolve(path); err != nil {
		return nil, err
	}
	address := (&url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(s.path)}).String() + "?_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)"
	// Folding the log into the file waits for the disk and holds up every call, so it is done rarely.
	if s.write, err = sql.Open("sqlite", address+"&_pragma=synchronous(NORMAL)&_pragma=wal_autocheckpoint(10000)&_txlock=immediate"); err != nil {
		return nil, err
	}
	s.write.SetMaxOpenConns(1)
	if s.read, err = sql.Open("sqlite", address+"&_pragma=query_only(1)"); err != nil {
		return nil, err
	}
	if err := s.migrate(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// resolve makes the file if need be and follows links, so that every name for
// it leads to the same locks.
func resolve(path string) (string, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		f, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o644)
		if err != nil {
			return "", err
		}
		if err := f.Close(); err != nil {
			return "", err
		}
	}
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func (s *Store) migrate(ctx context.Context) error {
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.write, files)
	if err != nil {
		return err
	}
	latest := provider.ListSources()[len(provider.ListSources())-1].Version
	var id, version, tables int64
	err = s.write.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &tables)
	switch {
	case err != nil:
		return err
	case id != applicationID && tables > 0:
		return errors.New("this is another program's database")
	case version > latest:
		return errors.New("a newer Denizen wrote it; upgrade Denizen")
	case version == latest:
		return nil
	}
	lock, err := s.lock(ctx, "migration", time.Minute)
	if err != nil {
		return err
	}
	defer lock.Release()
	if _, err := s.write.ExecContext(ctx, fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA journal_mode = WAL`, applicationID)); err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	_, err = s.write.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, latest))
	return err
}

// Close closes the store.
func (s *Store) Close() (err error) {
	for _, db := range []*sql.DB{s.read, s.write} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}

// transact commits all of change or none. A cancelled context does not abandon
// it, since what is being stored may have been paid for.
func (s *Store) transact(ctx context.Context, change func(context.Context, *sql.Tx) error) error {
	ctx = context.WithoutCancel(ctx)
	tx, err := s.write.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := change(ctx, tx); err != nil {
		_ = tx.Rollback() // the first error is the one to tell
		return err
	}
	return tx.Commit()
}

func (s *Store) exec(ctx context.Context, statement string, args ...any) error {
	_, err := s.write.ExecContext(context.WithoutCancel(ctx), statement, args...)
	return err
}

// each calls scan on every row of a query.
func (s *Store) each(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := s.read.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err has anything that went wrong
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// ErrBusy is the error for a run that someone else is advancing.
var ErrBusy = errors.New("another process is advancing it")

// Lock is the right to advance a run. The operating system releases it when its
// process dies, however that happens.
type Lock struct{ file *flock.Flock }

// Release gives the lock up.
func (l *Lock) Release() { _ = l.file.Close() } // closing the file releases it in any case

func (s *Store) lockFile(name string) string { return filepath.Join(s.path+".locks", name) }

func (s *Store) lock(ctx context.Context, name string, patience time.Duration) (*Lock, error) {
	if err := os.MkdirAll(s.lockFile(""), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	file := flock.New(s.lockFile(name))
	if _, err := file.TryLockContext(ctx, 10*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrBusy
	} else if err != nil {
		return nil, err
	}
	return &Lock{file}, nil
}

// Lock takes a run's lock, or fails with ErrBusy. It outwaits a look by Locked.
func (s *Store) Lock(ctx context.Context, run int64) (*Lock, error) {
	return s.lock(ctx, strconv.FormatInt(run, 10), 200*time.Millisecond)
}

// Locked reports whether a live process is advancing a run.
func (s *Store) Locked(run int64) bool {
	file := flock.New(s.lockFile(strconv.FormatInt(run, 10)))
	free, err := file.TryRLock()
	_ = file.Close() // as in Release
	return !free && err == nil
}
