package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path, quiet)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

var quiet = slog.New(slog.DiscardHandler)

// grow stores a run whose ticks from..to each have its name for a hash.
func grow(t *testing.T, s *Store, name string, parent int64, from, to int) int64 {
	t.Helper()
	r := Run{Name: name, Parent: parent, ForkedAt: from - 1, Tick: max(from-1, 0)}
	must(t, s.Create(t.Context(), &r, nil, nil))
	for tick := from; tick <= to; tick++ {
		must(t, s.Commit(t.Context(), r.ID, &Tick{Tick: tick, Hash: name, Metrics: []byte("{}")}))
	}
	return r.ID
}

func TestManyCanMakeOneStoreAtOnce(t *testing.T) {
	path := testenv.Store(t)
	var wg sync.WaitGroup
	for i := range 6 {
		wg.Go(func() {
			s, err := Open(t.Context(), path, quiet)
			if err == nil {
				err = errors.Join(s.Create(t.Context(), &Run{Name: fmt.Sprint(i)}, nil, nil), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if runs, err := openAt(t, path).Runs(t.Context()); len(runs) != 6 {
		t.Errorf("%d runs, %v", len(runs), err)
	}
}

func execAt(t *testing.T, path, statements string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.ExecContext(t.Context(), statements)
	must(t, errors.Join(err, db.Close()))
}

func TestTheFirstVersionOfAStoreIsMigratedWithItsRuns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.db")
	first, err := migrations.ReadFile("migrations/00001_runs.sql")
	must(t, err)
	execAt(t, path, fmt.Sprintf(`%s
		CREATE TABLE goose_db_version (id INTEGER PRIMARY KEY, version_id INTEGER, is_applied INTEGER, tstamp TIMESTAMP DEFAULT (datetime('now')));
		INSERT INTO goose_db_version (version_id, is_applied) VALUES (0, 1), (1, 1);
		INSERT INTO runs (name, forked_at, created, origin, options, planned, tick, admitted, status) VALUES ('old', -1, 0, '{}', '{}', 5, 3, 3, 'paused');
		PRAGMA application_id = %d; PRAGMA user_version = 1`, first, applicationID))
	s := openAt(t, path)
	all, _ := migrations.ReadDir("migrations")
	var applied int
	must(t, s.read.QueryRowContext(t.Context(), `SELECT count(*) - 1 FROM goose_db_version`).Scan(&applied))
	if r, found, err := s.Run(t.Context(), "old"); !found || r.Tick != 3 || applied != len(all) {
		t.Errorf("after %d of %d migrations the run is %+v, %v", applied, len(all), r, err)
	}
}

func TestAFileThatIsNotOursIsRefusedUntouched(t *testing.T) {
	for want, prepare := range map[string]func(path string){
		"not a database":  func(path string) { must(t, os.WriteFile(path, []byte("name,age\nAnn,30\n"), 0o600)) },
		"another program": func(path string) { execAt(t, path, `CREATE TABLE runs (miles)`) },
		"upgrade": func(path string) {
			execAt(t, path, fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = 9999`, applicationID))
		},
	} {
		path := filepath.Join(t.TempDir(), "theirs")
		prepare(path)
		before, _ := os.ReadFile(path)
		if _, err := Open(t.Context(), path, quiet); !errors.Is(err, ErrUnusable) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", want)
		}
	}
}

func TestAForkReadsItsAncestorsTicks(t *testing.T) {
	s := openAt(t, testenv.Store(t))
	a := grow(t, s, "a", 0, 0, 6)
	b := grow(t, s, "b", a, 4, 7)
	for _, c := range []struct {
		run      int64
		from, to int
		want     string
	}{
		{a, 0, 99, "aaaaaaa"}, {b, 0, 99, "aaaabbbb"}, {b, 3, 4, "ab"}, {b, 5, 4, ""},
		{grow(t, s, "c", b, 6, 7), 0, 99, "aaaabbcc"},
		{grow(t, s, "d", b, 2, 4), 0, 99, "aaddd"}, // from before its parent branched
	} {
		line, err := s.Lineage(t.Context(), c.run)
		must(t, err)
		got := ""
		must(t, s.Ticks(t.Context(), line, c.from, c.to, func(tick Tick) error {
			got += tick.Hash
			return nil
		}))
		if got != c.want {
			t.Errorf("ticks %d–%d of %s are %q, not %q", c.from, c.to, line[0].Name, got, c.want)
		}
	}
}

func TestARunOrTickIsStoredWholeOrNotAtAll(t *testing.T) {
	s, ctx := openAt(t, testenv.Store(t)), t.Context()
	clashing := []sim.Block{{Name: "twice", Data: []byte("1")}, {Name: "twice", Data: []byte("2")}}
	a := grow(t, s, "a", 0, 0, 1)
	if s.Create(ctx, &Run{Name: "b"}, []Input{{Tick: 1}}, &Tick{Metrics: []byte("{}"), Blocks: clashing}) == nil ||
		s.Commit(ctx, a, &Tick{Tick: 2, Metrics: []byte("{}"), Blocks: clashing}) == nil ||
		s.Commit(ctx, a, &Tick{Tick: 1, Metrics: []byte("{}")}) == nil ||
		!errors.Is(s.Create(ctx, &Run{Name: "a"}, nil, nil), ErrNameTaken) {
		t.Error("a clash was stored")
	}
	var rows int
	must(t, s.read.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM blocks) + (SELECT count(*) FROM inputs)`).Scan(&rows))
	if runs, _ := s.Runs(ctx); len(runs) != 1 || runs[0].Tick != 1 || rows > 0 {
		t.Errorf("left behind: %d rows and %+v", rows, runs)
	}
}

func TestAnInputWaitsForATickThatIsStillOpen(t *testing.T) {
	s := openAt(t, testenv.Store(t))
	a := grow(t, s, "a", 0, 0, 0)
	queue := func(wanted int) int {
		tick, err := s.Queue(t.Context(), a, Input{Tick: wanted})
		must(t, err)
		return tick
	}
	first := queue(0)
	_, err := s.Admit(t.Context(), a, 1)
	must(t, err)
	if got := []int{first, queue(0), queue(1), queue(9)}; !slices.Equal(got, []int{1, 2, 2, 9}) {
		t.Errorf("inputs went to ticks %v", got)
	}
}

func TestDamageIsFoundOnLoading(t *testing.T) {
	rules, err := sim.Compile(sim.World{Clock: sim.Clock{Tick: sim.Day}, Roles: []sim.RoleInfo{{Name: "person"}}})
	must(t, err)
	for _, damage := range []string{
		`DELETE FROM blocks WHERE tick = 0`,
		`DELETE FROM blocks WHERE tick = 1`,
		`UPDATE blocks SET data = substr(data, 1, 30) || 'zz' || substr(data, 33) WHERE tick = 2`,
	} {
		s, state := openAt(t, testenv.Store(t)), rules.NewState(1)
		a := grow(t, s, "a", 0, 0, -1)
		for tick := range 3 {
			_, blocks := state.Seal(tick == 0)
			must(t, s.Commit(t.Context(), a, &Tick{Tick: tick, Metrics: []byte("{}"), Blocks: blocks}))
			state.Next()
		}
		line, _ := s.Lineage(t.Context(), a)
		_, err := s.Load(t.Context(), line, 2, rules.NewState(1))
		must(t, errors.Join(err, s.exec(t.Context(), damage)))
		if _, err := s.Load(t.Context(), line, 2, rules.NewState(1)); !strings.Contains(fmt.Sprint(err), "damaged") {
			t.Errorf("%s gives %v", damage, err)
		}
	}
}

func TestALockHoldsThroughAnyNameForTheStore(t *testing.T) {
	path, link := testenv.Store(t), filepath.Join(t.TempDir(), "link")
	one := openAt(t, path)
	if IsPostgres(path) {
		link = path + "&application_name=other"
	} else {
		must(t, os.Symlink(path, link))
	}
	other := openAt(t, link)
	lock, err := one.Lock(t.Context(), 1)
	must(t, err)
	if _, err := other.Lock(t.Context(), 1); !errors.Is(err, ErrBusy) || !other.Locked(1) || other.Locked(2) {
		t.Errorf("a second lock gives %v", err)
	}
	lock.Release()
	lock, err = other.Lock(t.Context(), 1)
	must(t, err)
	lock.Release()
}

func TestABlockThatClaimsGigabytesIsNotUnpacked(t *testing.T) {
	const frame = "\x28\xb5\x2f\xfd\xe0\x00\x00\x00\x00\x01\x00\x00\x00" // of 4 GiB
	if _, err := unpack([]byte(frame)); !errors.Is(err, ErrBomb) {
		t.Errorf("got %v", err)
	}
}
