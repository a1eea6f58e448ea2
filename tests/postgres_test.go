package tests

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/testenv"
)

func onBothStores(t *testing.T) (file, postgres *harness) {
	return newHarness(t, harnessSetup{Config: inFile(t)}), newHarness(t, harnessSetup{Config: denizen.Config{DB: testenv.Postgres(t)}})
}

func TestPostgresHasTheHashesOfSQLiteAndTradesSnapshotsWithIt(t *testing.T) {
	t.Parallel()
	file, postgres := onBothStores(t)
	for _, spec := range []denizen.Spec{{Name: "rules", Agents: 200, Ticks: 6}, withModel(denizen.Spec{Name: "model", World: "social", Agents: 6, Ticks: 3})} {
		var all [][]denizen.TickMetrics
		for _, pair := range [][2]*harness{{file, postgres}, {postgres, file}} {
			from, to := pair[0], pair[1]
			parent, _ := from.run(spec)
			fork, _ := from.fork(parent, denizen.Fork{At: 1, Seed: new(int64(7))})
			moved, err := to.load(from.save(fork), spec.Name+"-moved")
			to.ok(err)
			to.replays(moved)
			for _, run := range []*denizen.Run{fork, moved} {
				ticks, err := run.Metrics(t.Context(), 0, denizen.Latest)
				to.ok(err)
				if all = append(all, ticks); len(ticks) != spec.Ticks+1 || !reflect.DeepEqual(ticks, all[0]) {
					t.Errorf("%s has other ticks than the first", run.Name())
				}
			}
		}
	}
}

func TestPostgresFindsWithPgvectorWhatAScanDoes(t *testing.T) {
	t.Parallel()
	file, postgres := onBothStores(t)
	var found [2][][]denizen.Hit
	for i, h := range []*harness{file, postgres} {
		search := func(run *denizen.Run) {
			for _, q := range []denizen.Query{
				{Text: "a leaked report", To: denizen.Latest}, {Text: "I support the idea", To: denizen.Latest, Limit: 200},
				{Text: "I agree", Kinds: []string{"comment", "post"}, From: 2, To: 5, Limit: 3}, {Text: "?!", To: denizen.Latest},
			} {
				hits, err := run.Similar(t.Context(), q)
				h.ok(err)
				found[i] = append(found[i], hits)
			}
		}
		run, _ := h.run(denizen.Spec{World: "social", Agents: 150, Ticks: 6})
		search(run)
		h.advance(run, denizen.Advance{Ticks: 4})
		search(run)
		fork, _ := h.fork(run, denizen.Fork{At: 3, Seed: new(int64(2))})
		search(fork)
	}
	if len(found[0][1]) < 20 || !reflect.DeepEqual(found[0], found[1]) {
		t.Errorf("a scan finds\n%v\nand pgvector\n%v", found[0], found[1])
	}
	testenv.SQL(t, postgres.db, `SELECT 1 / count(*) FROM vectors`) // fails if it was not used
}

func TestARestartOfPostgresDuringARunLosesNothing(t *testing.T) {
	t.Parallel()
	server, plain := testenv.OwnPostgres(t), newHarness(t, harnessSetup{Config: inFile(t)})
	spec := withModel(denizen.Spec{Agents: 12, Ticks: 6, Options: denizen.Options{Concurrency: 4}})
	_, want := plain.run(spec)

	var logs bytes.Buffer
	h := newHarness(t, harnessSetup{Config: denizen.Config{DB: server.URL, Logger: slog.New(slog.NewTextHandler(&logs, nil))}})
	var arrived atomic.Int32
	var restarts sync.WaitGroup
	var oneAtATime sync.Mutex
	h.answer(func(chatCall) (string, bool) {
		if mode := map[int32]string{10: "fast", 40: "immediate"}[arrived.Add(1)]; mode != "" {
			oneAtATime.Lock()
			restarts.Go(func() { // while the replies come in
				defer oneAtATime.Unlock()
				if err := server.Restart(mode); err != nil {
					t.Error(err)
				}
			})
		} else if int(arrived.Load()) == want.ModelCalls {
			restarts.Wait() // so that the run cannot be over first
		}
		return "", false
	})
	run, got := h.run(spec)
	restarts.Wait()
	usage, err := run.Usage(t.Context(), "model")
	h.ok(err)
	if got.StateHash != want.StateHash || len(h.calls()) != want.ModelCalls || usage[0].ModelCalls != want.ModelCalls {
		t.Errorf("after %d calls, %d of them stored, it reached %s; unbroken, %s after %d", len(h.calls()), usage[0].ModelCalls, got.StateHash, want.StateHash, want.ModelCalls)
	}
	h.replays(run)
	if text := logs.String(); !strings.Contains(text, "waiting for PostgreSQL") || strings.Contains(text, testenv.PostgresPassword) {
		t.Errorf("it logged: %s", text)
	}
}

func TestPostgresKeepsAnExperimentsFilesForWorkersUntilItIsDone(t *testing.T) {
	t.Parallel()
	h := newHarness(t, harnessSetup{Config: denizen.Config{DB: testenv.Postgres(t)}})
	people := filepath.Join(t.TempDir(), "people.csv")
	h.ok(os.WriteFile(people, []byte("name,age\nAda Moss,40\nBen Hill,51\n"), 0o600))
	e, err := h.StartExperiment(t.Context(), denizen.ExperimentSpec{
		Spec: denizen.Spec{World: "city", Population: people, Ticks: 1}, Arms: []denizen.Arm{denizen.ParseArm("recession")}, Replicates: 2, KeepFiles: true,
	})
	h.ok(errors.Join(err, os.Remove(people)))
	ctx, stop := context.WithCancel(t.Context())
	var worker sync.WaitGroup
	defer worker.Wait()
	defer stop()
	worker.Go(func() { _ = h.Work(ctx, denizen.Worker{}) })
	if c, err := e.Advance(t.Context(), denizen.Advance{Workers: new(true)}); err != nil || c.Status != denizen.Done {
		t.Fatalf("it is %s, as %s: %v", c.Status, c.Reason, err)
	}
	testenv.SQL(t, h.db, `SELECT 1 / (count(*) = 0)::int FROM experiment_files`) // fails if any is left
}
