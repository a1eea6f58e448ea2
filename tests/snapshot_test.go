package tests

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"pgregory.net/rapid"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/snapshot"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

func (h *harness) save(run *denizen.Run) []byte {
	h.t.Helper()
	var file bytes.Buffer
	h.ok(run.SaveSnapshot(h.t.Context(), &file))
	return file.Bytes()
}

func (h *harness) load(file []byte, name string) (*denizen.Run, error) {
	return h.LoadSnapshot(h.t.Context(), bytes.NewReader(file), int64(len(file)), name)
}

// forge rewrites a snapshot's parts, and gives it a checksum to match.
func (h *harness) forge(file []byte, change func(store.Part) (keep bool)) []byte {
	f, err := snapshot.Open(bytes.NewReader(file), int64(len(file)))
	h.ok(err)
	var forged bytes.Buffer
	h.ok(snapshot.Write(&forged, func(put func(store.Part) error) error {
		return f.Parts(func(p store.Part) error {
			if !change(p) {
				return nil
			}
			return put(p)
		})
	}))
	return forged.Bytes()
}

func TestAColleagueReplaysAndForksASnapshot(t *testing.T) {
	mine, theirs := newHarness(t, harnessSetup{Env: map[string]string{"OPENAI_API_KEY": "sk-private"}}), newHarness(t)
	base, _ := mine.run(withModel(denizen.Spec{Name: "base", Agents: 8, Ticks: 4, Options: denizen.Options{MaxCalls: new(0)}}))
	skipped, _ := mine.fork(base, denizen.Fork{At: 3})
	branch, want := mine.fork(skipped, denizen.Fork{At: 2, Seed: new(int64(9)), Scenarios: []string{"recession"}})
	file := mine.save(branch)
	if bytes.Contains(file, []byte("sk-private")) || bytes.Contains(file, []byte("127.0.0.1")) {
		t.Error("the snapshot holds a key or an endpoint")
	}

	run, err := theirs.load(file, "shared")
	theirs.ok(err)
	if got := theirs.replays(run); got.StateHash != want.StateHash {
		t.Errorf("it replays to %s, not %s", got.StateHash, want.StateHash)
	}
	info, err := run.Info(t.Context())
	theirs.ok(err)
	if info.Parent != "shared.base" || *info.Options.MaxCalls != denizen.DefaultMaxCalls || !slices.Equal(info.Unconfirmed, []string{fakeName}) {
		t.Errorf("loaded as %+v", info)
	}

	_, forking := run.Fork(t.Context(), denizen.Fork{At: 3})
	_, resuming := run.Advance(t.Context(), denizen.Advance{Ticks: 1})
	_, asking := run.Interview(t.Context(), denizen.Question{Agent: "0", Text: "Well?"})
	for _, err := range []error{forking, resuming, asking} {
		if !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), "--confirm "+fakeName) {
			t.Errorf("before confirming: %v", err)
		}
	}
	if _, same := theirs.fork(run, denizen.Fork{At: 2, Options: denizen.Options{Confirm: []string{fakeName}}}); same.StateHash != want.StateHash || len(theirs.calls()) > 0 {
		t.Errorf("an unchanged fork reached %s in %d calls", same.StateHash, len(theirs.calls()))
	}
	if _, own := theirs.fork(run, denizen.Fork{At: 3, Scenarios: []string{"basic-income"}, Options: denizen.Options{Models: []string{fakeName}}}); own.StateHash == want.StateHash {
		t.Error("their own scenario changed nothing")
	}
	theirs.ok(run.Confirm(t.Context(), fakeName))
	if _, err := run.Draft(t.Context(), "Rents double.", denizen.Options{}); err != nil {
		t.Errorf("after confirming: %v", err)
	}
	if _, err := theirs.load(file, "shared"); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), `named "shared"`) {
		t.Errorf("loading over a run: %v", err)
	}
}

func TestASnapshotsEmbedderNeedsConfirming(t *testing.T) {
	h := newHarness(t)
	run, _ := h.run(denizen.Spec{Agents: 4, Ticks: 1})
	loaded, err := h.load(h.forge(h.save(run), func(p store.Part) bool {
		if p.Run != nil {
			p.Run.Origin = strings.Replace(p.Run.Origin, `"lexical"`, `"openai/embed"`, 1)
			p.Run.Options = `{"confirm": ["openai/embed"]}`
		}
		return true
	}), "shared")
	h.ok(err)
	if _, err := loaded.Advance(t.Context(), denizen.Advance{Ticks: 1, Options: denizen.Options{Models: []string{fakeName}}}); err == nil || !strings.Contains(err.Error(), "--confirm openai/embed") {
		t.Errorf("got %v", err)
	}
}

func TestABadSnapshotIsRefusedWhole(t *testing.T) {
	mine, theirs := newHarness(t), newHarness(t)
	run, _ := mine.run(denizen.Spec{Agents: 6, Ticks: 2})
	file := mine.save(run)
	packer, _ := zstd.NewWriter(nil)
	unpacker, _ := zstd.NewReader(nil)
	checkpoint := func(change func([]byte) []byte) []byte {
		return mine.forge(file, func(p store.Part) bool {
			if p.Block != nil && p.Block.Name == sim.CheckpointBlock {
				data, _ := unpacker.DecodeAll(p.Block.Data, nil)
				p.Block.Data = packer.EncodeAll(change(data), nil)
			}
			return true
		})
	}
	for want, bad := range map[string][]byte{
		"not a snapshot":     []byte("id,name\n"),
		"cut short":          file[:len(file)/2],
		"times its size":     checkpoint(func([]byte) []byte { return make([]byte, 64<<20) }),
		"size could hold":    checkpoint(func([]byte) []byte { return []byte("\x02\x00\x00\x02\x02\x0cagents\x00\x00\xfe\xff\xff\xff\x0f\x00") }),
		"not match its hash": checkpoint(func(data []byte) []byte { return bytes.Replace(data, []byte("Maya"), []byte("Mayo"), 1) }),
		"out of order":       mine.forge(file, func(p store.Part) bool { return p.Block == nil || p.Block.Name != sim.DeltaBlock }),
	} {
		if _, err := theirs.load(bad, "bad"); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		flipped := slices.Clone(file)
		flipped[rapid.IntRange(0, len(file)-1).Draw(t, "at")] ^= 1 << rapid.IntRange(0, 7).Draw(t, "bit")
		if _, err := theirs.load(flipped, "bad"); !errors.Is(err, denizen.ErrInput) {
			t.Fatalf("got %v", err)
		}
	})
	if runs, _ := theirs.Runs(t.Context()); len(runs) > 0 {
		t.Errorf("refused snapshots left %d runs", len(runs))
	}
	// A changed byte may leave a sound state, as in a column that is not hashed.
	rapid.Check(t, func(t *rapid.T) {
		if _, err := mine.load(checkpoint(func(data []byte) []byte {
			data[rapid.IntRange(0, len(data)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
			return data
		}), run.Name()); !errors.Is(err, denizen.ErrInput) {
			t.Fatalf("got %v", err)
		}
	})
}

func TestEveryPresetsSnapshotLoads(t *testing.T) {
	h := newHarness(t)
	for _, world := range denizen.Worlds() {
		run, _ := h.run(withModel(denizen.Spec{World: world, Agents: 12, Ticks: 3}))
		if _, err := h.load(h.save(run), world); err != nil {
			t.Errorf("%s: %v", world, err)
		}
	}
}
