package cli

import (
	"context"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) snapshot() *cobra.Command {
	return family("snapshot", "Save a run as one file to share, or load such a file", a.saveSnapshot(), a.loadSnapshot())
}

func (a *app) saveSnapshot() *cobra.Command {
	var path string
	c := &cobra.Command{
		Use: "save RUN -o FILE", Short: "Write a run and its past to one file, with no key or endpoint", Args: takes(1, 1),
		Example: "  denizen snapshot save city-1 -o city.denizen",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error {
			return a.output(path, true, func(out io.Writer) error { return run.SaveSnapshot(ctx, out) })
		}),
	}
	outputFlag(c.Flags(), &path)
	return c
}

func (a *app) loadSnapshot() *cobra.Command {
	var name string
	c := &cobra.Command{
		Use: "load FILE --name RUN", Short: "Check a snapshot, and add its run to the store", Args: takes(1, 1),
		Example: "  denizen snapshot load city.denizen --name theirs",
		RunE: func(c *cobra.Command, args []string) error {
			stat, err := os.Stat(args[0])
			if err != nil {
				return badInput("%v", err)
			} else if !stat.Mode().IsRegular() {
				return badInput("%s is not a file; a snapshot is checked whole before it is loaded, so it cannot be piped", args[0])
			}
			file, err := os.Open(args[0])
			if err != nil {
				return badInput("%v", err)
			}
			defer file.Close()
			run, err := a.workspace.LoadSnapshot(c.Context(), file, stat.Size(), name)
			if err != nil {
				return err
			}
			info, err := run.Info(c.Context())
			if err != nil {
				return err
			}
			return present(a, info, func(p *page) {
				p.line("Loaded %s: %s, ticks 0 to %s. Minds: %s.", info.Name, info.World, count(info.Tick), minds(info.Options))
				p.line("Check it, with no key: denizen replay %s", info.Name)
				if len(info.Unconfirmed) > 0 {
					p.line("It calls nothing until you say so. To fork or resume it, add: --confirm %s", strings.Join(info.Unconfirmed, " --confirm "))
				}
			})
		},
	}
	c.Flags().StringVar(&name, "name", "", "call the run `RUN` (default: its name in the snapshot)")
	return c
}
