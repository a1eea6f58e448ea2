package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/testenv"
)

func TestABackupHasEveryTable(t *testing.T) {
	s := openAt(t, filepath.Join(t.TempDir(), "a.db"))
	must(t, s.each(t.Context(), func(rows *sql.Rows) error {
		var name string
		err := rows.Scan(&name)
		if !slices.ContainsFunc(backedUp, func(b struct{ table, order string }) bool { return b.table == name }) {
			t.Errorf("add %s to backedUp, and to what deleting a run removes", name)
		}
		return err
	}, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`))
}

func TestOfADeletedRunOnlyWhatItsForksShareIsKept(t *testing.T) {
	s, ctx := openAt(t, testenv.Store(t)), t.Context()
	a := grow(t, s, "a", 0, 0, 9)
	b := grow(t, s, "b", a, 7, 9)
	c := grow(t, s, "c", a, 3, 4)
	for _, step := range []struct {
		run         int64
		runs, ticks int
	}{{a, 3, 7 + 3 + 2}, {b, 2, 3 + 2}, {c, 0, 0}} {
		var runs, ticks int
		must(t, s.DeleteRun(ctx, Run{ID: step.run}, nil))
		if must(t, s.each(ctx, into(&runs, &ticks), `SELECT (SELECT count(*) FROM runs), count(*) FROM ticks`)); runs != step.runs || ticks != step.ticks {
			t.Errorf("without run %d there are %d runs and %d ticks", step.run, runs, ticks)
		}
	}
}

func TestABackupWithAViewForATableIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	forged := openAt(t, path)
	_, err := forged.write.ExecContext(t.Context(), `ALTER TABLE ticks RENAME TO hidden; CREATE VIEW ticks AS SELECT * FROM hidden; PRAGMA wal_checkpoint`)
	must(t, err)
	file, err := os.ReadFile(path)
	must(t, err)
	err = openAt(t, testenv.Store(t)).Restore(t.Context(), bytes.NewReader(file), func(*Store) error { return nil })
	if !errors.Is(err, ErrNotBackup) || !strings.Contains(err.Error(), "no table of ticks") {
		t.Errorf("got %v", err)
	}
}
