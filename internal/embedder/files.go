package embedder

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"slices"

	"github.com/denizen-sim/denizen/internal/embedder/safetensors"
	"github.com/denizen-sim/denizen/internal/embedder/wordpiece"
)

const (
	configFile    = "config.json"
	tokenizerFile = "tokenizer.json"
	weightsFile   = "model.safetensors"
)

// modelFiles reads a model's files and keeps a digest of them.
type modelFiles struct {
	fsys   fs.FS
	digest hash.Hash
}

func newModelFiles(fsys fs.FS) *modelFiles { return &modelFiles{fsys, sha256.New()} }

// fingerprint covers every file read so far. Stored runs hold it, so a change
// to which files are read, or to their order, would strand those runs.
func (m *modelFiles) fingerprint() string { return hex.EncodeToString(m.digest.Sum(nil)[:16]) }

// read hands the named file to parse, which must consume it.
func (m *modelFiles) read(name string, parse func(r io.Reader, size int64) error) error {
	f, err := m.fsys.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	if err := parse(io.TeeReader(f, m.digest), info.Size()); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// readWhole is read for a file that is parsed in one piece.
func readWhole[T any](m *modelFiles, name string, parse func([]byte) (T, error)) (v T, err error) {
	err = m.read(name, func(r io.Reader, _ int64) error {
		data, err := io.ReadAll(r)
		if err == nil {
			v, err = parse(data)
		}
		return err
	})
	return v, err
}

func readJSON[T any](m *modelFiles, name string) (T, error) {
	return readWhole(m, name, func(data []byte) (v T, err error) {
		err = json.Unmarshal(data, &v)
		return v, err
	})
}

// tokenizerAndWeights reads the two files that every kind of model has.
func (m *modelFiles) tokenizerAndWeights() (*wordpiece.Tokenizer, *weights, error) {
	tokenizer, err := readWhole(m, tokenizerFile, wordpiece.Parse)
	if err != nil {
		return nil, nil, err
	}
	w := new(weights)
	err = m.read(weightsFile, func(r io.Reader, size int64) (err error) {
		w.tensors, err = safetensors.Read(r, size)
		return err
	})
	return tokenizer, w, err
}

// weights hands out tensors after checking their shapes, so that a model that
// loads cannot index out of range. It keeps the first error, to be checked once.
type weights struct {
	tensors map[string]safetensors.Tensor
	err     error
}

func (w *weights) has(name string) bool {
	_, ok := w.tensors[name]
	return ok
}

func (w *weights) vector(name string, length int) []float32 { return w.shaped(name, length) }

func (w *weights) matrix(name string, rows, width int) matrix {
	return matrix{w.shaped(name, rows, width), rows, width}
}

// table returns a matrix whose shape is the file's to choose.
func (w *weights) table(name string) matrix {
	shape := w.tensors[name].Shape
	if len(shape) != 2 || slices.Contains(shape, 0) {
		w.fail("tensor %q is missing or is not a table", name)
		return matrix{}
	}
	return w.matrix(name, shape[0], shape[1])
}

func (w *weights) shaped(name string, shape ...int) []float32 {
	t, ok := w.tensors[name]
	switch {
	case !ok:
		w.fail("tensor %q is missing", name)
	case !slices.Equal(t.Shape, shape):
		w.fail("tensor %q has the shape %v, not %v", name, t.Shape, shape)
	}
	return t.Values
}

func (w *weights) fail(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf(weightsFile+": "+format, args...)
	}
}
