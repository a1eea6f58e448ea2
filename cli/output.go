package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"
	"golang.org/x/term"
)

func outputFlag(f *pflag.FlagSet, path *string) {
	f.StringVarP(path, "output", "o", "", "write to `FILE` (default: standard output)")
}

// output writes to standard output or a file. The file is replaced only once the
// new one is whole, so a failure spoils nothing.
func (a *app) output(path string, binary bool, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		if f, ok := a.out.(*os.File); ok && binary && term.IsTerminal(int(f.Fd())) {
			return badInput("this format is not for a terminal; name a file with -o")
		}
		return write(a.out)
	}
	if a.workspace.IsStore(path) {
		return badInput("%s is the store itself; write to another file", path)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft, mode := filepath.Join(filepath.Dir(path), ".denizen-"+rand.Text()), os.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		if mode = old.Mode().Perm(); !old.Mode().IsRegular() {
			draft = path // a pipe or a device, which is not to be replaced
		}
	}
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE, mode)
	if err != nil {
		return badInput("cannot write %s: %v", path, errors.Unwrap(err))
	}
	if err = cmp.Or(write(file), file.Close()); draft == path {
		return err
	} else if err == nil {
		return os.Rename(draft, path)
	}
	return errors.Join(err, os.Remove(draft))
}
