package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/snapshot"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// MostSnapshotBytes is the size of the largest snapshot that can be loaded.
const MostSnapshotBytes = snapshot.MostBytes

// SaveSnapshot writes one file that holds the run and as much of each ancestor as
// it grew from. It has the names of models, and no endpoint, key, path or cap.
func (r *Run) SaveSnapshot(ctx context.Context, out io.Writer) error {
	line, _, err := r.locate(ctx, Latest)
	if err != nil {
		return err
	}
	return snapshot.Write(out, func(put func(store.Part) error) error {
		return r.store.CopyOut(ctx, line, func(p store.Part) error {
			if p.Run != nil {
				from, options, err := decode(*p.Run)
				if err != nil {
					return err
				}
				if folder, local := strings.CutPrefix(from.Embedder, "folder:"); local {
					from.Embedder = "folder:" + filepath.Base(folder)
				}
				from.Foreign = nil
				p.Run.Origin, p.Run.Options = toJSON(from), toJSON(Options{Tiers: options.Tiers})
			}
			return put(p)
		})
	})
}

// LoadSnapshot checks every tick of a snapshot, and stores all of it or nothing.
// With no name the run keeps its own; its ancestors are named NAME.ANCESTOR.
//
// The run can be read and replayed at once. It calls no model, and opens no
// embedder but the lexical one, until that is named in Options or its Confirm.
func (w *Workspace) LoadSnapshot(ctx context.Context, file io.ReaderAt, size int64, name string) (*Run, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	f, err := snapshot.Open(file, size)
	if err != nil {
		return nil, badInput(err)
	}
	runs, err := f.Check(ctx, w.foreignRules)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), badInput(err))
	}
	name = cmp.Or(name, strings.ReplaceAll(runs[len(runs)-1].Name, store.TrialMark, "-"), "loaded")
	if err := cmp.Or(checkName(name), w.adopt(runs, name)); err != nil {
		return nil, badInput(err)
	}
	st, err := w.open(ctx, true)
	if err != nil {
		return nil, err
	}
	var last *store.Run
	if err = st.CopyIn(ctx, func(put func(store.Part) error) error {
		rest := runs
		return f.Parts(func(p store.Part) error {
			if p.Run != nil && len(rest) > 0 {
				last, rest = &rest[0], rest[1:]
				p.Run = last
			}
			return cmp.Or(ctx.Err(), put(p))
		})
	}); errors.Is(err, store.ErrNameTaken) {
		if _, taken, _ := st.Run(ctx, name); taken { // the ancestors come first, and are named after it
			last.Name = name
		}
		return nil, badInputf("there is already a run named %q; load it under another name", last.Name)
	} else if err != nil {
		return nil, err
	}
	return w.Find(ctx, name)
}

func (w *Workspace) foreignRules(record store.Run) (*sim.Rules, error) {
	from, _, err := decode(record)
	if err != nil {
		return nil, err
	}
	if err := from.World.Check(); err != nil {
		return nil, err
	}
	e, err := w.engine(from)
	if err != nil {
		return nil, err
	}
	return e.Rules, nil
}

// adopt makes a snapshot's records this user's: under their names and default
// caps, with everything outside that the file names marked as foreign.
func (w *Workspace) adopt(runs []store.Run, name string) error {
	first, _, _ := decode(runs[0]) // foreignRules has read it
	for i := range runs {
		r := &runs[i]
		from, shared, err := decode(*r)
		if err != nil {
			return err
		} else if toJSON(from.World) != toJSON(first.World) || from.CustomSystems != first.CustomSystems {
			return errors.New("the snapshot's runs are of different worlds")
		}
		options, err := w.merge(Options{Tiers: shared.Tiers}, Options{})
		if err != nil {
			return err
		}
		from.Foreign = outsiders(options, from)
		for _, name := range from.Foreign {
			if name != sim.Line(name) || strings.Contains(name, "://") {
				return fmt.Errorf("the snapshot names %q as a model, which cannot be one", sim.Clip(name, 60))
			}
		}
		r.Origin, r.Options, r.Status = toJSON(from), toJSON(options), string(Paused)
		if r.Tick == r.Planned {
			r.Status = string(Done)
		}
		switch ancestor := name + "." + r.Name; {
		case i == len(runs)-1:
			r.Name = name
		case checkName(ancestor) == nil:
			r.Name = ancestor
		default:
			r.Name = fmt.Sprintf("%s.%d", name, i+1)
		}
	}
	return nil
}

// Confirm lets a loaded run, and its later forks, use models or an embedder that
// are among its Info's Unconfirmed.
func (r *Run) Confirm(ctx context.Context, names ...string) error {
	lock, err := r.store.Lock(ctx, r.id)
	if err != nil {
		return fmt.Errorf("run %s: %w", r.name, err)
	}
	defer lock.Release()
	line, _, err := r.locate(ctx, Latest)
	if err != nil {
		return err
	}
	from, options, err := decode(line[0])
	if err != nil {
		return err
	}
	for _, name := range names {
		if !slices.Contains(from.Foreign, name) {
			return badInput(sim.Unknown("model or embedder of a snapshot", name, from.Foreign))
		}
	}
	if options, err = r.workspace.merge(options, Options{Confirm: names}); err != nil {
		return err
	}
	line[0].Options = toJSON(options)
	return r.store.Update(ctx, line[0])
}

// outsiders lists the models and embedder that a run would reach for.
func outsiders(o Options, from origin) []string {
	names := slices.Concat(slices.Collect(maps.Values(o.Tiers))...)
	if from.Embedder != embedder.Lexical {
		names = append(names, from.Embedder)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// unconfirmed lists those of them that only a snapshot has named.
func unconfirmed(o Options, from origin) []string {
	return slices.DeleteFunc(outsiders(o, from), func(name string) bool {
		return !slices.Contains(from.Foreign, name) || slices.Contains(o.Confirm, name)
	})
}

func needsConfirming(o Options, from origin) error {
	names := unconfirmed(o, from)
	if len(names) == 0 {
		return nil
	}
	return badInputf("this run came from a snapshot, and uses %s, which you have not named; allow that with --confirm %s, or think with another model by --model",
		strings.Join(names, " and "), strings.Join(names, " --confirm "))
}
