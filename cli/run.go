package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) run() *cobra.Command {
	var spec denizen.Spec
	var how denizen.Advance
	c := &cobra.Command{
		Use: "run WORLD", Short: "Start a run of a preset or a world file", Args: takes(1, 1),
		Example: `  denizen run city --agents 10000 --scenario recession@4 --ticks 52
  denizen run city --population pums.csv --agents 24 --model ollama/llama3.2`,
		RunE: func(c *cobra.Command, args []string) error {
			spec.World = args[0]
			run, err := a.workspace.Start(c.Context(), spec)
			if err != nil {
				return err
			}
			return a.advance(c.Context(), run, how)
		},
	}
	c.Flags().StringVar(&spec.Name, "name", "", "call the run `RUN` (default: the world's name and a number)")
	specFlags(c.Flags(), &spec)
	waitFlag(c.Flags(), &how.Wait)
	return c
}

func (a *app) resume() *cobra.Command {
	var how denizen.Advance
	c := &cobra.Command{
		Use: "resume RUN", Short: "Go on with a run or an experiment, paying for nothing twice", Args: takes(1, 1),
		Example: "  denizen resume city-1 --ticks 10 --max-calls 0",
		RunE:    a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error { return a.advance(ctx, run, how) }),
	}
	ticksFlag(c.Flags(), &how.Ticks, "run `N` more ticks (default: to the planned end)")
	limitFlags(c.Flags(), &how.Options)
	waitFlag(c.Flags(), &how.Wait)
	workersFlag(c.Flags(), &how.Workers)
	return a.orExperiment(c, func(ctx context.Context, e *denizen.Experiment) error { return a.advanceExperiment(ctx, e, how, false) })
}

func (a *app) fork() *cobra.Command {
	var fork denizen.Fork
	var how denizen.Advance
	c := &cobra.Command{
		Use: "fork RUN --at TICK", Short: "Branch a run at any tick, and run the branch", Args: takes(1, 1),
		Example: "  denizen fork city-1 --at 10 --name with-income --scenario basic-income",
		RunE: a.onRun(func(ctx context.Context, parent *denizen.Run, _ []string) error {
			run, err := parent.Fork(ctx, fork)
			if err != nil {
				return err
			}
			return a.advance(ctx, run, how)
		}),
	}
	f := c.Flags()
	tickFlag(f, "at", &fork.At, "the last `TICK` that the branch shares")
	_ = c.MarkFlagRequired("at") // it exists
	f.StringVar(&fork.Name, "name", "", "call the branch `NEW`")
	ticksFlag(f, &fork.Ticks, "run `N` ticks after that (default: to the parent's last)")
	scenarioFlag(f, &fork.Scenarios)
	optional(f, "seed", "draw from the seed `N` from here on", &fork.Seed, func(text string) (int64, error) { return strconv.ParseInt(text, 10, 64) })
	f.BoolVar(&fork.Fresh, "no-inherit", false, "drop the scenarios and interventions that the parent had after that tick")
	limitFlags(f, &fork.Options)
	waitFlag(f, &how.Wait)
	return c
}

func (a *app) replay() *cobra.Command {
	return &cobra.Command{
		Use: "replay RUN", Short: "Live a run again with no model, and check every tick's hash", Args: takes(1, 1),
		Example: "  denizen replay city-1",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error {
			result, err := run.Replay(ctx)
			if err != nil {
				return err
			}
			a.warn(result)
			return present(a, result, func(p *page) {
				p.line("%s replays exactly: %s, no model calls, state hash %s.", result.Run, plural(result.Tick, "tick"), result.StateHash)
			})
		}),
	}
}

func (a *app) warn(result denizen.Result) {
	for _, warning := range result.Warnings {
		a.messages.printf("denizen: %s\n", warning)
	}
}

// advance runs with progress on standard error, and prints what came of it.
func (a *app) advance(ctx context.Context, run *denizen.Run, how denizen.Advance) error {
	finish := a.messages.follow(ctx, run)
	result, err := run.Advance(ctx, how)
	finish()
	if err != nil {
		return err
	}
	var summary denizen.Summary
	if !a.json {
		if summary, err = run.Summary(context.WithoutCancel(ctx)); err != nil {
			return err
		}
	}
	if err := present(a, result, func(p *page) {
		p.summary(summary)
		p.result(result)
	}); err != nil {
		return err
	}
	return a.conclude(result)
}

func (a *app) conclude(result denizen.Result) error {
	if a.warn(result); result.Status != denizen.Paused {
		return nil
	}
	return a.paused(result.Run, fmt.Sprint("tick ", result.Tick), result.Reason)
}

// paused says how to go on with a run or an experiment.
func (a *app) paused(name, after, reason string) error {
	a.messages.printf("\ndenizen: %s paused after %s: %s\nNothing is lost. Go on with: denizen resume %[1]s\n", name, after, reason)
	return errPaused
}
