package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// complete has the shell offer names for a command and those under it, by what its usage says that it takes.
func (a *app) complete(c *cobra.Command) {
	for _, inner := range c.Commands() {
		a.complete(inner)
	}
	for _, flag := range []string{"scenario", "arm"} {
		if c.Flags().Lookup(flag) != nil {
			_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(denizen.Scenarios(), cobra.ShellCompDirectiveDefault)) // it exists
		}
	}
	usage := strings.Fields(c.Use)[1:]
	if len(usage) == 0 || c.ValidArgs != nil {
		return
	}
	c.ValidArgsFunction = func(c *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		switch next := usage[min(len(args), len(usage)-1)]; {
		case strings.Contains(next, "WORLD"):
			return denizen.Worlds(), cobra.ShellCompDirectiveDefault
		case len(args) == 0 && (strings.Contains(next, "RUN") || next == "NAME"):
			return a.runNames(c), cobra.ShellCompDirectiveNoFileComp
		}
		return nil, cobra.ShellCompDirectiveDefault
	}
}

// runNames opens the store afresh, since --db was read after the program began.
func (a *app) runNames(c *cobra.Command) []string {
	w, err := denizen.Open(a.config)
	if err != nil {
		return nil
	}
	defer w.Close()
	runs, _ := w.Runs(c.Context()) // a shell has no use for the error
	return sim.Names(runs, func(r denizen.Info) string { return r.Name })
}
