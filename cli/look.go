package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (a *app) runs() *cobra.Command {
	return &cobra.Command{
		Use: "runs", Short: "List the stored runs", Args: cobra.NoArgs,
		Example: "  denizen runs\n  denizen runs --db monday.db --json",
		RunE: func(c *cobra.Command, _ []string) error {
			runs, err := a.workspace.Runs(c.Context())
			if err != nil {
				return err
			}
			experiments, err := a.workspace.Experiments(c.Context())
			if err != nil {
				return err
			}
			return present(a, runs, func(p *page) {
				if len(runs) == 0 && len(experiments) > 0 {
					p.line("No runs but those of %s. See: denizen experiments", plural(len(experiments), "experiment"))
					return
				} else if len(runs) == 0 {
					p.line("No runs yet. Start one with: denizen run city")
					return
				}
				p.row("RUN", "WORLD", "STATUS", "TICK", "DATE", "MINDS", "FORKED FROM")
				for _, r := range runs {
					parent := ""
					if r.Parent != "" {
						parent = fmt.Sprintf("%s@%d", r.Parent, r.ForkedAt)
					}
					p.row(r.Name, r.World, string(r.Status), progressOf(r.Tick, r.Planned), r.Date, minds(r.Options), parent)
				}
			})
		},
	}
}

func (a *app) show() *cobra.Command {
	var all bool
	c := &cobra.Command{
		Use: "show RUN", Short: "Print a run's summary, or an experiment's findings", Args: takes(1, 1),
		Example: "  denizen show city-1\n  denizen show experiment-1 --all",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error {
			summary, err := run.Summary(ctx)
			if err != nil {
				return err
			}
			return present(a, summary, func(p *page) {
				if p.summary(summary); summary.Reason != "" {
					p.line("\nIt paused: %s", summary.Reason)
				}
			})
		}),
	}
	allFlag(c.Flags(), &all)
	return a.orExperiment(c, func(ctx context.Context, e *denizen.Experiment) error {
		comparison, err := e.Comparison(ctx)
		if err != nil {
			return err
		}
		return present(a, comparison, func(p *page) {
			if p.comparison(comparison, all); comparison.Reason != "" {
				p.line("\nIt paused: %s", comparison.Reason)
			}
		})
	})
}

func (a *app) interview() *cobra.Command {
	var q denizen.Question
	c := &cobra.Command{
		Use: "interview RUN AGENT QUESTION", Short: "Ask someone a question, without changing the run", Args: takes(3, 0),
		Example: `  denizen interview city-1 Maya "How are you managing?" --tick 12`,
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, args []string) error {
			q.Agent, q.Text = args[0], strings.Join(args[1:], " ")
			answer, err := run.Interview(ctx, q)
			if err != nil {
				return err
			}
			return present(a, answer, func(p *page) {
				voiced := ""
				if answer.Mind == sim.RuleMind || answer.Mind == sim.CohortMind {
					voiced = " (a " + strings.TrimSuffix(answer.Mind, "s") + " mind, voiced by a model from their record)"
				}
				p.line("%s, %s%s:\n", answer.Name, run.Rules().World.Clock.Date(answer.Tick), voiced)
				p.paragraph("  ", answer.Text)
				if len(answer.Memories) > 0 {
					p.line("\nDrawing on:")
				}
				for _, m := range answer.Memories {
					p.paragraph(atTick(m.Tick), m.Text)
				}
			})
		}),
	}
	tickFlag(c.Flags(), "tick", &q.Tick, "ask at tick `T` (default: the last)")
	modelFlags(c.Flags(), &q.Options)
	return c
}

func (a *app) usage() *cobra.Command {
	var by string
	c := &cobra.Command{
		Use: "usage RUN", Short: "Add up a run's calls, tokens and cost, even while it runs", Args: takes(1, 1),
		Example: "  denizen usage city-1",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error {
			usage, err := run.Usage(ctx, by)
			if err != nil {
				return err
			}
			return present(a, usage, func(p *page) {
				p.row(strings.ToUpper(by), "CALLS", "INPUT", "CACHED", "OUTPUT", "COST", "LATENCY")
				for _, u := range usage {
					if u.Key == "" || u.Key == "-1" {
						u.Key = "(none)"
					}
					p.row(u.Key, count(u.ModelCalls), count(u.Tokens.Input), count(u.Tokens.Cached), count(u.Tokens.Output), cost(u.CostUSD), fmt.Sprintf("%.2f s", u.MeanLatencySeconds))
				}
			})
		}),
	}
	c.Flags().StringVar(&by, "by", denizen.Groupings[0], "group by `WHAT`: "+strings.Join(denizen.Groupings, ", "))
	return c
}
