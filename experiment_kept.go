package denizen

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/internal/data"
)

// files points at the paths of a spec's people and data.
func (s *Spec) files() (paths []*string) {
	if s.Population != "" {
		paths = append(paths, &s.Population)
	}
	for i := range s.Data {
		paths = append(paths, &s.Data[i])
	}
	return paths
}

// keepFiles leaves the design only its files' names, and returns their paths for the store to copy.
func (d *design) keepFiles() (paths []string) {
	// A file that is named as both is read once, but two copies of it would not be.
	d.Spec.Data = slices.DeleteFunc(d.Spec.Data, func(path string) bool { return path == d.Spec.Population })
	for _, path := range d.Spec.files() {
		paths, *path, d.Kept = append(paths, *path), filepath.Base(*path), true
	}
	return paths
}

// unpacked is a handle whose design reads the kept files from a folder, to which it copies them.
func (e *Experiment) unpacked(ctx context.Context, folder string) (*Experiment, error) {
	d := *e.design
	d.Spec.Data, d.Spec.cache = slices.Clone(d.Spec.Data), &data.Cache{}
	for i, path := range d.Spec.files() {
		// Names may repeat, and a file's can tell its year.
		*path = filepath.Join(folder, strconv.Itoa(i), filepath.Base(*path))
		if err := os.MkdirAll(filepath.Dir(*path), 0o700); err != nil {
			return nil, err
		}
		file, err := os.Create(*path)
		if err != nil {
			return nil, err
		}
		if err := errors.Join(e.store.CopyExperimentFile(ctx, file, e.id, i), file.Close()); err != nil {
			return nil, err
		}
	}
	return &Experiment{workspace: e.workspace, store: e.store, id: e.id, name: e.name, design: &d}, nil
}
