package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/denizen-sim/denizen"
)

func (a *app) worker() *cobra.Command {
	var how denizen.Worker
	c := &cobra.Command{
		Use: "worker", Short: "Take experiments' runs from a PostgreSQL store, beside other machines", Args: cobra.NoArgs,
		Example: `  export DENIZEN_DB=postgres://denizen@db.example.org/denizen
  denizen worker                                          on each machine, with its own keys
  denizen compare city --agents 100000 --arm recession    on any one`,
		RunE: func(c *cobra.Command, _ []string) error { return a.workspace.Work(c.Context(), how) },
	}
	f := c.Flags()
	f.StringVar(&how.Name, "name", "", "call the worker `NAME` (default: its host and process)")
	f.IntVar(&how.Slots, "slots", 0, "live `N` runs at once (default: one a core)")
	f.IntVar(&how.Stretch, "stretch", denizen.DefaultStretch, "live `N` ticks of a run before taking the next in line")
	return c
}

func workersFlag(f *pflag.FlagSet, into **bool) {
	f.BoolFunc("workers", "give an experiment's runs to workers, and wait for one if need be (default: if any is waiting)", func(text string) error {
		wanted, err := strconv.ParseBool(text)
		*into = &wanted
		return err
	})
}

func (a *app) workers() *cobra.Command {
	return &cobra.Command{
		Use: "workers", Short: "List the workers, and what each is doing", Args: cobra.NoArgs,
		Example: "  denizen workers --db postgres://denizen@db.example.org/denizen",
		RunE: func(c *cobra.Command, _ []string) error {
			all, err := a.workspace.Workers(c.Context())
			if err != nil {
				return err
			}
			return present(a, all, func(p *page) {
				if len(all) == 0 {
					p.line("No workers. Start one with: denizen worker --db postgres://…")
					return
				}
				p.row("WORKER", "SLOTS", "FINISHED", "DOING")
				for _, w := range all {
					p.row(w.Name, count(w.Slots), count(w.Done), doing(w))
				}
			})
		},
	}
}

func doing(w denizen.WorkerInfo) string {
	var runs []string
	for _, r := range w.Runs {
		if r.Run == "" {
			runs = append(runs, fmt.Sprintf("%s, checking replicate %d", r.Experiment, r.Replicate))
		} else {
			runs = append(runs, r.Run+" at tick "+progressOf(r.Tick, r.Planned))
		}
	}
	if w.Outdated {
		runs = append(runs, "its version has other rules")
	}
	return cmp.Or(strings.Join(runs, "; "), "waiting")
}
