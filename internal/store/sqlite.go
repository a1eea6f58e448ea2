package store

import (
	"context"
	"database/sql"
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

// sqlite is a store in one file. Its locks are files beside it, which the
// operating system releases when their process dies, however that happens.
type sqlite struct {
	pools
	path string
}

// applicationID marks the file as ours: "DNZN".
const applicationID = 0x444e5a4e

func (s *sqlite) open(ctx context.Context, path string) (err error) {
	if s.path, err = resolve(path); err != nil {
		return err
	}
	address := (&url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(s.path)}).String() + "?_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)"
	// Folding the log into the file waits for the disk and holds up every call, so it is done rarely.
	if s.write, err = sql.Open("sqlite", address+"&_pragma=synchronous(NORMAL)&_pragma=wal_autocheckpoint(10000)&_txlock=immediate"); err != nil {
		return err
	}
	s.write.SetMaxOpenConns(1)
	if s.read, err = sql.Open("sqlite", address+"&_pragma=query_only(1)"); err != nil {
		return err
	}
	return s.migrate(ctx)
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

func (s *sqlite) migrate(ctx context.Context) error {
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
		return errForeign
	case version > latest:
		return errNewer
	case version == latest:
		return nil
	}
	release, err := s.lockNamed(ctx, "migration", time.Minute)
	if err != nil {
		return err
	}
	defer release()
	if _, err := s.write.ExecContext(ctx, fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA journal_mode = WAL`, applicationID)); err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	_, err = s.write.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, latest))
	return err
}

func (s *sqlite) commit(ctx context.Context, change change) error {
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

func (*sqlite) patiently(_ context.Context, try func() error) error { return try() }

// fence passes everything, as a living process never loses a file's lock.
func (*sqlite) fence(context.Context, *sql.Tx, int64) error { return nil }

func (s *sqlite) lockFile(name string) string { return filepath.Join(s.path+".locks", name) }

func (s *sqlite) lockNamed(ctx context.Context, name string, patience time.Duration) (release func(), _ error) {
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
	return func() { _ = file.Close() }, nil // closing the file releases it in any case
}

func (s *sqlite) lock(ctx context.Context, id int64) (func(), error) {
	return s.lockNamed(ctx, strconv.FormatInt(id, 10), lockPatience)
}

func (s *sqlite) locked(id int64) bool {
	file := flock.New(s.lockFile(strconv.FormatInt(id, 10)))
	free, err := file.TryRLock()
	_ = file.Close() // as in lockNamed
	return !free && err == nil
}

func (s *sqlite) size(context.Context) (bytes int64, _ error) {
	for _, suffix := range []string{"", "-wal"} {
		if file, err := os.Stat(s.path + suffix); err == nil {
			bytes += file.Size()
		}
	}
	return bytes, nil
}

func (s *sqlite) compact(ctx context.Context) error {
	_, err := s.write.ExecContext(ctx, `VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}
