package cli

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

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
