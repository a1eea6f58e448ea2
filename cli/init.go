package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) init() *cobra.Command {
	return &cobra.Command{
		Use: "init [FILE]", Short: "Write a world file to edit (default world.yaml)", Args: takes(0, 1),
		Example: "  denizen init harbour.yaml",
		RunE: func(_ *cobra.Command, args []string) error {
			path := append(args, "world.yaml")[0]
			file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
			if errors.Is(err, fs.ErrExist) {
				return badInput("%s exists already; name another file", path)
			} else if err != nil {
				return badInput("%v", err)
			}
			_, err = file.WriteString(denizen.StarterWorld(path))
			if err := cmp.Or(err, file.Close()); err != nil {
				return err
			}
			return present(a, map[string]string{"file": path}, func(p *page) { p.line("Wrote %s. Edit it, then: denizen run %[1]s", path) })
		},
	}
}
