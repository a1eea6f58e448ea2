package tests

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/testenv"
)

// Tests with Upkeep in their names are run on PostgreSQL too.

func (h *harness) find(name string) *denizen.Run {
	h.t.Helper()
	run, err := h.Find(h.t.Context(), name)
	h.ok(err)
	return run
}

// hashes opens every tick of a run.
func (h *harness) hashes(name string) (hashes []string) {
	h.t.Helper()
	run := h.find(name)
	ticks, err := run.Metrics(h.t.Context(), 0, denizen.Latest)
	h.ok(err)
	for _, tick := range ticks {
		hashes = append(hashes, fmt.Sprint(tick.Hash, h.table(run, "agents", tick.Tick)))
	}
	return hashes
}

func (h *harness) backup() *bytes.Reader {
	h.t.Helper()
	var file bytes.Buffer
	h.ok(h.Backup(h.t.Context(), &file))
	return bytes.NewReader(file.Bytes())
}

func TestUpkeepDeletingInAnyOrderLeavesEveryOtherRunWhole(t *testing.T) {
	t.Parallel()
	for seed := range 3 {
		h, ctx := newHarness(t), t.Context()
		draw := rapid.SliceOfN(rapid.IntRange(0, 999), 15, 15).Example(seed)
		next := func(n int) (i int) { i, draw = draw[0]%n, draw[1:]; return i }
		h.run(denizen.Spec{Name: "r0", Agents: 5, Ticks: 5, Scenarios: []string{"recession@3"}})
		names, want := []string{"r0"}, map[string][]string{"r0": h.hashes("r0")}
		for i := 1; i < 5; i++ {
			name := fmt.Sprint("r", i)
			h.fork(h.find(names[next(i)]), denizen.Fork{Name: name, At: next(5), Seed: new(int64(i))})
			names, want[name] = append(names, name), h.hashes(name)
		}
		for len(names) > 0 {
			i := next(len(names))
			h.ok(h.Delete(ctx, names[i]))
			names = slices.Delete(names, i, i+1)
			for _, name := range names {
				if h.replays(h.find(name)); !slices.Equal(h.hashes(name), want[name]) {
					t.Fatalf("seed %d: with %v left, %s has changed", seed, names, name)
				}
			}
			if runs, err := h.Runs(ctx); err != nil || len(runs) != len(names) {
				t.Fatalf("seed %d: with %v left, it lists %d runs: %v", seed, names, len(runs), err)
			}
		}
	}
}

func TestUpkeepAnOrphanPaysForNothingAndCanBeShared(t *testing.T) {
	t.Parallel()
	h, ctx := newHarness(t), t.Context()
	parent, want := h.run(withModel(denizen.Spec{Name: "parent", Agents: 5, Ticks: 4}))
	fork, err := parent.Fork(ctx, denizen.Fork{Name: "fork", At: 2})
	h.ok(errors.Join(err, h.Delete(ctx, "parent")))
	_, err = h.Reclaim(ctx)
	h.ok(err)
	if _, err := parent.Fork(ctx, denizen.Fork{At: 4}); !errors.Is(err, denizen.ErrDeleted) {
		t.Errorf("forking what was deleted gives %v", err)
	}
	h.run(denizen.Spec{Name: "parent", Agents: 3, Ticks: 1}) // the name is free
	info, err := fork.Info(ctx)
	if got := h.finish(fork); err != nil || got.StateHash != want.StateHash || got.ModelCalls != 0 || info.Parent != "" {
		t.Errorf("the fork of %q reached %s with %d calls, not %s: %v", info.Parent, got.StateHash, got.ModelCalls, want.StateHash, err)
	}
	loaded, err := h.load(h.save(fork), "shared")
	h.ok(err)
	h.replays(loaded)
}

func TestUpkeepDeletesAnExperimentAndReclaimsItsSpace(t *testing.T) {
	t.Parallel()
	h, ctx := newHarness(t), t.Context()
	e, c := h.compare(comparing(300, 4, 3, "recession@2"))
	evidence := h.evidence(c, 1, 0)
	h.fork(evidence, denizen.Fork{Name: "mine", At: 3})
	want := h.hashes("mine")
	for _, names := range [][]string{{evidence.Name()}, {"mine", "nobody"}} {
		if err := h.Delete(ctx, names...); !errors.Is(err, denizen.ErrInput) {
			t.Errorf("deleting %v gives %v", names, err)
		}
	}
	full, err := h.Reclaim(ctx)
	h.ok(errors.Join(err, h.Delete(ctx, e.Name())))
	emptied, err := h.Reclaim(ctx)
	h.ok(err)
	s, err := h.Storage(ctx)
	if _, gone := e.Info(ctx); err != nil || !errors.Is(gone, denizen.ErrDeleted) || s.Runs != 1 || s.Experiments != 0 || emptied.After > full.After-100_000 || !slices.Equal(h.hashes("mine"), want) {
		t.Errorf("from %d bytes it went to %+v: %v, %v", full.After, s, gone, err)
	}
	if _, again := h.compare(comparing(300, 4, 3, "recession@2")); !reflect.DeepEqual(again.Effects, c.Effects) {
		t.Error("a new experiment of the same name finds something else")
	}
}

func TestUpkeepBacksUpARunInMidTickAndWillNotDeleteIt(t *testing.T) {
	t.Parallel()
	h, ctx := newHarness(t), t.Context()
	reached, release := make(chan struct{}), make(chan struct{})
	h.answer(func(chatCall) (string, bool) {
		if len(h.calls()) == 8 {
			close(reached)
			<-release
		}
		return "", false
	})
	run := h.start(withModel(denizen.Spec{Name: "a", Agents: 5, Ticks: 3, Options: denizen.Options{Concurrency: 1}}))
	wait := h.meanwhile(run, denizen.Advance{})
	<-reached
	backup := h.backup()
	if _, err := h.Reclaim(ctx); !errors.Is(err, denizen.ErrBusy) || !errors.Is(h.Delete(ctx, "a"), denizen.ErrBusy) {
		t.Errorf("reclaiming gives %v", err)
	}
	close(release)
	wait()

	other := newHarness(t)
	_, err := other.Restore(ctx, backup, denizen.Restore{})
	h.ok(err)
	if got := other.finish(other.find("a")); !slices.Equal(other.hashes("a"), h.hashes("a")) || got.ModelCalls != len(h.calls())-7 {
		t.Errorf("restored with 7 of %d replies, it made %d calls", len(h.calls()), got.ModelCalls)
	}
}

func TestUpkeepRestoresAllOrNothing(t *testing.T) {
	t.Parallel()
	from, to, ctx := newHarness(t), newHarness(t), t.Context()
	parent, _ := from.run(denizen.Spec{Name: "parent", Agents: 5, Ticks: 3, Scenarios: []string{"recession@2"}})
	from.fork(parent, denizen.Fork{Name: "fork", At: 2})
	from.ok(from.Delete(ctx, "parent"))
	_, want := from.compare(comparing(20, 2, 2, "recession"))
	to.run(denizen.Spec{Name: "experiment-1", Agents: 3, Ticks: 1})

	var whole bytes.Buffer
	from.ok(from.Backup(ctx, &whole))
	for cause, file := range map[string][]byte{
		"experiment-1": whole.Bytes(), "empty": nil, "not a database": []byte("name,age\nAnn,30\n"), "not a whole backup": whole.Bytes()[:whole.Len()/2],
	} {
		_, err := to.Restore(ctx, bytes.NewReader(file), denizen.Restore{})
		if runs, _ := to.Runs(ctx); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), cause) || len(runs) != 1 {
			t.Errorf("want %q, got %v and %d runs", cause, err, len(runs))
		}
	}
	to.ok(to.Delete(ctx, "experiment-1"))
	held, err := to.Restore(ctx, &whole, denizen.Restore{WithoutPaths: true})
	to.ok(err)
	e, err := to.FindExperiment(ctx, "experiment-1")
	to.ok(err)
	got, err := e.Comparison(ctx)
	if to.replays(to.find("fork")); err != nil || held.Runs != 1 || !reflect.DeepEqual(got, want) || !slices.Equal(to.hashes("fork"), from.hashes("fork")) {
		t.Errorf("%+v was restored as something else: %v", held, err)
	}

	spec := comparing(0, 2, 2, "recession")
	spec.Population = from.write("people.csv", "name,age\nAnn,30\nBo,41\n")
	_, err = from.StartExperiment(ctx, spec)
	from.ok(err)
	if _, err := to.Restore(ctx, from.backup(), denizen.Restore{WithoutPaths: true}); !strings.Contains(fmt.Sprint(err), "names files") {
		t.Errorf("a backup with a path gives %v", err)
	}
}

func TestABackupMovesAStoreToPostgres(t *testing.T) {
	t.Parallel()
	file, postgres := newHarness(t, harnessSetup{Config: inFile(t)}), newHarness(t, harnessSetup{Config: denizen.Config{DB: testenv.Postgres(t)}})
	file.run(withModel(denizen.Spec{Name: "a", Agents: 4, Ticks: 2}))
	_, err := postgres.Restore(t.Context(), file.backup(), denizen.Restore{})
	postgres.ok(err)
	if got, want := postgres.advance(postgres.find("a"), denizen.Advance{Ticks: 1}), file.advance(file.find("a"), denizen.Advance{Ticks: 1}); got.StateHash != want.StateHash || got.Tick != 3 {
		t.Errorf("it goes on to %s at tick %d, not %s", got.StateHash, got.Tick, want.StateHash)
	}
}
