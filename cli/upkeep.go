package cli

import (
	"io"
	"os"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func size(bytes int64) string { return humanize.Bytes(uint64(bytes)) }

func holdings(s denizen.Storage) string {
	return plural(s.Runs, "run") + " and " + plural(s.Experiments, "experiment")
}

func (a *app) storage() *cobra.Command {
	return &cobra.Command{
		Use: "storage", Short: "Say what the store holds, and how large it is", Args: cobra.NoArgs,
		Example: "  denizen storage",
		RunE: func(c *cobra.Command, _ []string) error {
			s, err := a.workspace.Storage(c.Context())
			if err != nil {
				return err
			}
			return present(a, s, func(p *page) {
				if s.Vectors {
					s.Kind += " with pgvector"
				}
				p.line("%s: %s in %s.", s.Kind, holdings(s), size(s.Bytes))
			})
		},
	}
}

func (a *app) backup() *cobra.Command {
	var path string
	c := &cobra.Command{
		Use: "backup -o FILE", Short: "Write the whole store to one file, while runs go on", Args: cobra.NoArgs,
		Example: "  denizen backup -o monday.db\n  denizen runs --db monday.db    a backup is a SQLite store",
		RunE: func(c *cobra.Command, _ []string) error {
			return a.output(path, true, func(out io.Writer) error { return a.workspace.Backup(c.Context(), out) })
		},
	}
	outputFlag(c.Flags(), &path)
	return c
}

func (a *app) restore() *cobra.Command {
	return &cobra.Command{
		Use: "restore FILE", Short: "Add a backup's runs and experiments to the store: all or none", Args: takes(1, 1),
		Example: "  denizen restore monday.db --db postgres://denizen@localhost/denizen\n  zstdcat monday.db.zst | denizen restore -",
		RunE: func(c *cobra.Command, args []string) (err error) {
			file := os.Stdin
			if args[0] != "-" {
				if file, err = os.Open(args[0]); err != nil {
					return badInput("%v", err)
				}
				defer file.Close()
			}
			if stat, err := file.Stat(); err == nil && stat.IsDir() {
				return badInput("%s is a folder, not a backup", args[0])
			}
			if log, err := os.Stat(args[0] + "-wal"); err == nil && log.Size() > 0 {
				return badInput("%s is a store in use, and its latest work is in %[1]s-wal; first make a backup with: denizen backup --db %[1]s -o FILE", args[0])
			}
			held, err := a.workspace.Restore(c.Context(), file, denizen.Restore{})
			if err != nil {
				return err
			}
			return present(a, held, func(p *page) { p.line("Restored %s.", holdings(held)) })
		},
	}
}

func (a *app) delete() *cobra.Command {
	return &cobra.Command{
		Use: "delete RUN|EXPERIMENT...", Short: "Delete runs and experiments for good; their forks stay whole", Args: takes(1, 0),
		Example: "  denizen delete city-1 experiment-2",
		RunE: func(c *cobra.Command, names []string) error {
			if err := a.workspace.Delete(c.Context(), names...); err != nil {
				return err
			}
			return present(a, map[string][]string{"deleted": names}, func(p *page) {
				p.line("Deleted %s. Give the space back to the disk with: denizen reclaim", strings.Join(names, ", "))
			})
		},
	}
}

func (a *app) reclaim() *cobra.Command {
	return &cobra.Command{
		Use: "reclaim", Short: "Give the disk back the space of what was deleted", Args: cobra.NoArgs,
		Example: "  denizen reclaim",
		RunE: func(c *cobra.Command, _ []string) error {
			r, err := a.workspace.Reclaim(c.Context())
			if err != nil {
				return err
			}
			return present(a, r, func(p *page) { p.line("The store took %s, and now takes %s.", size(r.Before), size(r.After)) })
		},
	}
}
