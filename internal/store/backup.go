package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
)

// backedUp lists the tables that hold users' work, each after those that it refers to.
var backedUp = []struct{ table, order string }{
	{"runs", "id"}, {"experiments", "id"}, {"ticks", "run, tick"}, {"blocks", "run, name, tick"}, {"inputs", "id"},
	{"calls", "id"}, {"trials", "experiment"}, {"experiment_files", "experiment"}, {"interviews", "id"},
}

// refersTo has the table whose id is in a column of each name.
var refersTo = map[string]string{"parent": "runs", "run": "runs", "experiment": "experiments"}

// inScratch lends the path of a file in a folder that is removed afterwards.
func inScratch(use func(path string) error) error {
	folder, err := os.MkdirTemp("", "denizen-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder) // failing to is no reason to disown a finished backup or restore
	return use(filepath.Join(folder, "backup.db"))
}

// Backup writes the store as it was at one moment, while runs go on. A backup is a SQLite store.
func (s *Store) Backup(ctx context.Context, out io.Writer) error {
	return inScratch(func(path string) error {
		backup, err := Open(ctx, path, slog.New(slog.DiscardHandler))
		if err != nil {
			return err
		}
		if err := errors.Join(backup.add(ctx, s), backup.Close()); err != nil {
			return err
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(out, file)
		return err
	})
}

// ErrNotBackup is the error for a file that cannot be restored.
var ErrNotBackup = errors.New("this is not a whole backup of Denizen's")

// Restore adds all of a backup or none, if vet passes it. It changes nothing that is here.
func (s *Store) Restore(ctx context.Context, in io.Reader, vet func(backup *Store) error) error {
	return inScratch(func(path string) error {
		file, err := os.Create(path)
		if err != nil {
			return err
		}
		size, err := io.Copy(file, in)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		} else if size == 0 {
			return fmt.Errorf("%w: it is empty", ErrNotBackup)
		}
		b := &sqlite{}
		defer b.close()
		if err = b.open(ctx, path); err == nil {
			err = b.checkWhole(ctx)
		}
		if err != nil {
			return fmt.Errorf("%w: %w", ErrNotBackup, err)
		}
		backup := &Store{backend: b, read: b.read, write: b.write}
		if err := vet(backup); err != nil {
			return err
		}
		return s.add(ctx, backup)
	})
}

// checkWhole also refuses a view in a table's place, which could give rows without end.
func (s *sqlite) checkWhole(ctx context.Context) error {
	var verdict string
	if err := s.read.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	} else if verdict != "ok" {
		return errors.New("it is damaged")
	}
	for _, t := range backedUp {
		var stored bool
		if err := s.read.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = ? AND type = 'table' AND rootpage > 0)`, t.table).Scan(&stored); err != nil {
			return err
		} else if !stored {
			return fmt.Errorf("it has no table of %s", t.table)
		}
	}
	return nil
}

// add copies another store's rows, under new ids.
func (s *Store) add(ctx context.Context, from *Store) error {
	return s.transact(ctx, func(_ context.Context, to *sql.Tx) error {
		moment, err := from.read.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
		if err != nil {
			return err
		}
		defer func() { _ = moment.Rollback() }() // it changed nothing
		c := copying{from: moment, to: to, ids: map[string]map[int64]int64{"runs": {}, "experiments": {}}}
		for _, t := range backedUp {
			if err := c.table(ctx, t.table, t.order); err != nil {
				return err
			}
		}
		return nil
	})
}

type copying struct {
	from, to *sql.Tx
	ids      map[string]map[int64]int64 // by table, the new for the old
}

// columns are a table's own in the destination, but for its id. Nothing that a backup says becomes SQL.
func (c copying) columns(ctx context.Context, table string) (names []string, err error) {
	rows, err := c.to.QueryContext(ctx, `SELECT * FROM `+table+` LIMIT 0`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	if names, err = rows.Columns(); err == nil && names[0] == "id" {
		names = names[1:]
	}
	return names, err
}

func (c copying) table(ctx context.Context, table, order string) error {
	columns, err := c.columns(ctx, table)
	if err != nil {
		return err
	}
	id, list := "0", strings.Join(columns, ", ")
	text := `INSERT INTO ` + table + ` (` + list + `) VALUES (?` + strings.Repeat(", ?", len(columns)-1) + `)`
	if c.ids[table] != nil {
		id, text = "id", text+` RETURNING id`
	}
	insert, err := c.to.PrepareContext(ctx, text)
	if err != nil {
		return err
	}
	defer insert.Close()
	rows, err := c.from.QueryContext(ctx, `SELECT `+id+`, `+list+` FROM `+table+` ORDER BY `+order)
	if err != nil {
		return err
	}
	defer rows.Close()
	var old int64
	values, targets := make([]any, len(columns)), []any{&old}
	for i := range values {
		targets = append(targets, &values[i])
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		switch known := c.renumber(columns, values); {
		case !known && table == "calls": // of an interview that ended after its run was deleted
		case !known:
			err = fmt.Errorf("%w: a row of %s belongs to nothing", ErrNotBackup, table)
		case c.ids[table] != nil:
			c.ids[table][old], err = c.insertNamed(ctx, insert, values)
		default:
			_, err = insert.ExecContext(ctx, values...)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

func (c copying) renumber(columns []string, values []any) (known bool) {
	for i, column := range columns {
		if old, is := values[i].(int64); is && refersTo[column] != "" {
			if values[i], known = c.ids[refersTo[column]][old]; !known {
				return false
			}
		}
	}
	return true
}

// insertNamed inserts a run or an experiment, whose first value is its name.
func (c copying) insertNamed(ctx context.Context, insert *sql.Stmt, values []any) (id int64, err error) {
	for {
		var taken bool
		name := fmt.Sprint(values[0])
		if err := c.to.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM runs WHERE name = ?1) OR EXISTS (SELECT 1 FROM experiments WHERE name = ?1)`, name).Scan(&taken); err != nil {
			return 0, err
		} else if !taken {
			err = insert.QueryRowContext(ctx, values...).Scan(&id)
			return id, err
		} else if !strings.HasPrefix(name, "(") {
			return 0, fmt.Errorf("%q: %w", name, ErrNameTaken)
		}
		values[0] = name + "'" // nobody sees a deleted run's name
	}
}
