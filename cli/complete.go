package cli

import (
	"slices"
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
	if c.Flags().Lookup("set") != nil {
		_ = c.RegisterFlagCompletionFunc("set", a.settingKeys) // it exists
	}
	usage := strings.Fields(c.Use)[1:]
	if len(usage) == 0 || c.ValidArgs != nil {
		return
	}
	c.ValidArgsFunction = func(c *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		switch next := usage[min(len(args), len(usage)-1)]; {
		case strings.Contains(next, "WORLD"):
			return denizen.Worlds(), cobra.ShellCompDirectiveDefault
		case strings.Contains(next, "EXPERIMENT..."), len(args) == 0 && slices.Contains([]string{"show", "resume", "report"}, c.Name()) && next != "FILE":
			return a.offer(func(w *denizen.Workspace) []string {
				experiments, _ := w.Experiments(c.Context())
				return append(runNames(c, w), sim.Names(experiments, func(e denizen.ExperimentInfo) string { return e.Name })...)
			})
		case len(args) == 0 && strings.Contains(next, "RUN"):
			return a.offer(func(w *denizen.Workspace) []string { return runNames(c, w) })
		case len(args) == 1 && usage[0] == "RUN" && namesInWorld[next] != nil:
			return a.offer(func(w *denizen.Workspace) []string {
				run, err := w.Find(c.Context(), args[0])
				if err != nil {
					return nil
				}
				setup, _ := run.Setup(c.Context())
				return namesInWorld[next](setup.Description)
			})
		}
		return nil, cobra.ShellCompDirectiveDefault
	}
}

// settingKeys are those of the world that a command has been given.
func (a *app) settingKeys(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	keys, directive := a.offer(func(w *denizen.Workspace) []string {
		d, _ := w.Describe(strings.Join(args, ""))
		return sim.Names(slices.Concat(d.Levers, d.Settings), func(s denizen.SettingValue) string { return s.Key + "=\t" + s.Doc })
	})
	return keys, directive | cobra.ShellCompDirectiveNoSpace
}

var namesInWorld = map[string]func(denizen.Description) []string{
	"TABLE": func(d denizen.Description) []string { return d.Tables },
	"METRIC": func(d denizen.Description) []string {
		return sim.Names(d.Metrics, func(m sim.Metric) string { return m.Name })
	},
	"ACTION": func(d denizen.Description) []string {
		return sim.Names(d.Operations, func(v *sim.Verb) string { return v.Name })
	},
}

// offer opens the store afresh, since --db was read after the program began. A shell has no use for errors.
func (a *app) offer(names func(*denizen.Workspace) []string) ([]string, cobra.ShellCompDirective) {
	w, err := denizen.Open(a.config)
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	defer w.Close()
	return names(w), cobra.ShellCompDirectiveNoFileComp
}

func runNames(c *cobra.Command, w *denizen.Workspace) []string {
	runs, _ := w.Runs(c.Context())
	return sim.Names(runs, func(r denizen.Info) string { return r.Name })
}
