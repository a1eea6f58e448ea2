package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/testenv"
)

func TestPostgresStoresOnceWhatItCommittedUnheard(t *testing.T) {
	t.Parallel()
	line, ctx := testenv.NewLine(t, testenv.Postgres(t)), t.Context()
	s := openAt(t, line.URL)
	a := grow(t, s, "a", 0, 0, 0)
	for name, write := range map[string]func() error{
		"an input": func() error { _, err := s.Queue(ctx, a, Input{Action: "gift"}); return err },
		"a call":   func() error { return s.Record(ctx, Call{Run: a, Outcome: Answered}) },
		"a tick":   func() error { return s.Commit(ctx, a, &Tick{Tick: 1, Metrics: []byte("{}")}) },
		"a run":    func() error { return s.Create(ctx, &Run{Name: "b"}, nil, nil) },
	} {
		if broke, err := line.BreakAt("COMMIT"), write(); err != nil || !broke() {
			t.Errorf("%s gave %v, and its answer was lost: %v", name, err, broke())
		}
	}
	var counts [4]int
	must(t, s.each(ctx, into(&counts[0], &counts[1], &counts[2], &counts[3]),
		`SELECT (SELECT count(*) FROM inputs), (SELECT count(*) FROM calls), (SELECT count(*) FROM ticks), (SELECT count(*) FROM runs)`))
	if counts != [4]int{1, 1, 2, 2} {
		t.Errorf("inputs, calls, ticks and runs: %v", counts)
	}
}

func TestPostgresGivesEachRowOnceThroughABreak(t *testing.T) {
	t.Parallel()
	line := testenv.NewLine(t, testenv.Postgres(t))
	s, broke, next := openAt(t, line.URL), line.BreakAt("row 900 "), 1
	must(t, s.each(t.Context(), func(rows *sql.Rows) error {
		var text string
		err := rows.Scan(&text)
		if next++; strings.TrimSpace(text) != fmt.Sprint("row ", next-1) {
			return fmt.Errorf("row %d is %.10s", next-1, text)
		}
		return err
	}, `SELECT rpad('row ' || n, 500) FROM generate_series(1, 1000) AS n ORDER BY n`))
	if next != 1001 || !broke() {
		t.Errorf("%d rows; broken: %v", next-1, broke())
	}
}

func TestPostgresFencesOffWhoeverWasTakenOver(t *testing.T) {
	t.Parallel()
	url, ctx := testenv.Postgres(t), t.Context()
	first, second := openAt(t, url), openAt(t, url)
	a, b := grow(t, first, "a", 0, 0, 0), grow(t, first, "b", 0, 0, 0)
	old, err := first.Lock(ctx, a)
	must(t, err)
	testenv.SQL(t, url, `UPDATE processes SET term = '0'`)
	taken, err := second.Lock(ctx, a)
	must(t, err)
	next := &Tick{Tick: 1, Metrics: []byte("{}")}
	_, admitted := first.Admit(ctx, a, 1)
	for i, err := range []error{admitted, first.Commit(ctx, a, next), first.Update(ctx, Run{ID: a}), first.Hold(ctx, a, 1, 1), first.ChargeHeld(ctx, a), first.Record(ctx, Call{Run: a})} {
		if !errors.Is(err, ErrLost) {
			t.Errorf("write %d gave %v", i, err)
		}
	}
	if old.Release(); !second.Locked(a) {
		t.Error("the old holder released the new one's lock")
	}
	must(t, errors.Join(second.Commit(ctx, a, next), first.Record(ctx, Call{Run: b})))
	taken.Release()
}

func TestPostgresRefusesWhatIsNotOursAndKeepsThePasswordToItself(t *testing.T) {
	t.Parallel()
	const password = testenv.PostgresPassword
	foreign, newer := testenv.Postgres(t), testenv.Postgres(t)
	testenv.SQL(t, foreign, `CREATE TABLE runs (miles int)`)
	openAt(t, newer)
	testenv.SQL(t, newer, `INSERT INTO denizen_version (version_id, is_applied) VALUES (9999, true)`)
	closed, err := testenv.FreePort()
	must(t, err)
	with := func(old, changed string) string { return strings.Replace(foreign, old, changed, 1) }
	for _, c := range [][2]string{
		{foreign, "another program"}, {newer, "upgrade"},
		{with(password, password+"x"), "password authentication failed"},
		{with("?", "x?"), "does not exist"},
		{with("disable", "maybe&password="+password), "sslmode"},
		{fmt.Sprintf("postgres://me:%s@127.0.0.1:%d/db", password, closed), "refused"},
		{with(password, "1/"+password), "percent-encoded"}, {with(password, "x@"+password), "percent-encoded"},
		{with(password, "%"+password), "percent-encoded"}, {with(password, "#"+password), "percent-encoded"},
		{with("postgres://", "postgres:/"), "must be a file or"}, {with("postgres://", "mysql://"), "not supported"},
		{"dbname=x password=" + password, "must be a file or"},
	} {
		if _, err := Open(t.Context(), c[0], quiet); !strings.Contains(fmt.Sprint(err), c[1]) || strings.Contains(fmt.Sprint(err), password) {
			t.Errorf("want %q and no password, got %v", c[1], err)
		}
	}
}
