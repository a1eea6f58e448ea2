package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"strings"
	"time"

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

func (a *app) describe() *cobra.Command {
	return &cobra.Command{
		Use: "describe [WORLD]", Short: "Check a world, and list its scenarios, levers, actions, settings and metrics", Args: takes(0, 1),
		Example: `  denizen describe city
  denizen describe harbour.yaml --json`,
		RunE: func(_ *cobra.Command, args []string) error {
			d, err := a.workspace.Describe(append(args, denizen.Worlds()[0])[0])
			if err != nil {
				return err
			}
			return present(a, d, func(p *page) { p.description(d) })
		},
	}
}

func (a *app) estimate() *cobra.Command {
	var spec denizen.Spec
	var measure bool
	c := &cobra.Command{
		Use: "estimate WORLD", Short: "Predict a run's calls, tokens, cost and time, spending nothing", Args: takes(1, 1),
		Example: "  denizen estimate city --agents 200 --ticks 52 --model openai/gpt-4o-mini",
		RunE: func(c *cobra.Command, args []string) error {
			spec.World = args[0]
			e, err := a.workspace.Estimate(c.Context(), spec, measure)
			if err != nil {
				return err
			}
			return present(a, e, func(p *page) { p.estimate(e, spec.Options) })
		},
	}
	specFlags(c.Flags(), &spec)
	c.Flags().StringVar(&spec.Name, "name", "", "ignored, so that a run's flags can be pasted")
	c.Flags().BoolVar(&measure, "measure", false, "make 10 to 60 real calls to each model, to learn the model's speed and length of reply")
	return c
}

func (p *page) estimate(e denizen.Estimate, o denizen.Options) {
	p.line("%s for %s:\n", headcount(e.Agents), plural(e.Ticks, "tick"))
	p.row("  model calls", count(e.ModelCalls))
	p.row("  tokens", tokens(e.Tokens))
	p.row("  cost", cost(e.CostUSD))
	p.row("  time", roughly(time.Duration(min(e.Seconds, 1e9)*float64(time.Second)))+", with "+count(e.Concurrency)+" in flight")
	p.line("")
	p.mix(e.Mix)
	if e.CostUSD == nil {
		p.line("No price is known for a model; add it under prices: in your config file.")
	} else if *e.CostUSD > 0 {
		p.line("Built-in prices are of %s.", denizen.PricesDated)
	}
	if !e.Measured {
		p.line("The model's speed and length of reply are assumed; --measure makes a few calls to learn them.")
	}
	if e.Pilot != nil {
		p.line("Measuring took %s, at a cost of %s.", plural(e.Pilot.ModelCalls, "call"), cost(e.Pilot.CostUSD))
	}
	if limit := *cmp.Or(o.MaxCalls, new(denizen.DefaultMaxCalls)); limit > 0 && e.ModelCalls > limit {
		p.line("The run would pause at its cap of %s calls; raise it with --max-calls.", count(limit))
	}
}

func (a *app) doctor() *cobra.Command {
	var options denizen.Options
	c := &cobra.Command{
		Use: "doctor [PROVIDER/NAME]...", Short: "Check models with two short calls each, and say how to mend what fails",
		Example: "  denizen doctor ollama/llama3.2",
		Long:    "Check models with two short calls each, and say how to mend what fails.\nWith no model it checks those of your rosters, or else lists the providers.",
		RunE: func(c *cobra.Command, args []string) error {
			options.Models = append(options.Models, args...)
			models, err := a.workspace.Models(options)
			if err != nil {
				return err
			} else if len(models) == 0 {
				return a.providers(c)
			}
			checkups, verdict := make([]denizen.Checkup, len(models)), error(nil)
			for i, model := range models {
				if checkups[i], err = a.workspace.Check(c.Context(), model); err != nil {
					return err
				} else if !checkups[i].OK {
					verdict = errReported
				}
			}
			return cmp.Or(present(a, checkups, func(p *page) {
				for _, checkup := range checkups {
					p.checkup(checkup)
				}
			}), verdict)
		},
	}
	modelFlags(c.Flags(), &options)
	return c
}

func (p *page) checkup(c denizen.Checkup) {
	p.line("%s", c.Model)
	for _, f := range c.Findings {
		mark := "  ok"
		if !f.OK {
			mark = "  FAIL"
		}
		if p.row(mark, f.Name, f.Detail); f.Fix != "" {
			p.row("", "", "→ "+f.Fix)
		}
	}
	if len(c.Installed) > 0 {
		p.row("", "installed", strings.Join(c.Installed, ", "))
	}
	p.line("")
}

// providers contacts only a local server whose address the user has set.
func (a *app) providers(c *cobra.Command) error {
	providers := a.workspace.Providers()
	return present(a, providers, func(p *page) {
		p.row("PROVIDER", "ADDRESS", "STATE")
		for _, provider := range providers {
			state := "set " + provider.KeyEnv
			switch {
			case provider.Local && os.Getenv(provider.BaseURLEnv) != "":
				installed, err := a.workspace.Installed(c.Context(), provider.Name)
				if state = "installed: " + cmp.Or(strings.Join(installed, ", "), "nothing"); err != nil {
					state = err.Error()
				}
			case provider.KeySet:
				state = provider.KeyEnv + " is set"
			case !provider.NeedsKey:
				state = "needs no key"
			}
			p.row(provider.Name, provider.BaseURL, state)
		}
		p.line("\nCheck a model with: denizen doctor PROVIDER/NAME")
	})
}
