package cli

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/denizen-sim/denizen"
)

func (a *app) compare() *cobra.Command {
	var given denizen.ExperimentSpec
	var how denizen.Advance
	var plan, measure, all bool
	sweep := map[string][]string{}
	c := &cobra.Command{
		Use: "compare WORLD|EXPERIMENT.yaml", Short: "Measure what scenarios change, with intervals, over many paired runs", Args: takes(1, 1),
		Example: `  denizen compare city --agents 1000 --arm recession --arm tax-reform
  denizen compare city --agents 1000 --arm basic-income --sweep basic_income=250,500,1000
  denizen compare city --agents 500 --arm recession+tax-reform --robust
  denizen compare city --arm tax-reform --model openai/gpt-4o-mini --max-cost 5 --plan`,
		RunE: func(c *cobra.Command, args []string) error {
			spec, err := a.workspace.ReadExperiment(args[0])
			if err != nil {
				return err
			}
			overlay(&spec, given, sweep, c.Flags())
			if plan {
				proposal, err := a.workspace.Propose(c.Context(), spec, measure)
				if err != nil {
					return err
				}
				return present(a, proposal, func(p *page) { p.proposal(proposal, spec.Options) })
			}
			experiment, err := a.workspace.StartExperiment(c.Context(), spec)
			if err != nil {
				return err
			}
			return a.advanceExperiment(c.Context(), experiment, how, all)
		},
	}
	f := c.Flags()
	f.Func("arm", "compare with the baseline a `SCENARIO`, or several with + between them", func(text string) error {
		given.Arms = append(given.Arms, denizen.ParseArm(text))
		return nil
	})
	f.Func("sweep", "repeat each arm for every value of a lever or setting: `KEY=A,B,C`", func(text string) error {
		return pair(text, func(key, values string) { sweep[key] = strings.Split(values, ",") })
	})
	f.IntVar(&given.Replicates, "replicates", denizen.DefaultReplicates, "run `N` worlds, each with every arm")
	optional(f, "at", "the last `TICK` that the arms share (default: the one before any starts)", &given.At, strconv.Atoi)
	f.BoolVar(&given.Robust, "robust", false, "repeat with rule minds, each further --model, other prompts, and each parameter at both ends of its range")
	f.BoolVar(&plan, "plan", false, "only propose the agents and replicates that the caps would pay for, and what they could detect")
	f.BoolVar(&measure, "measure", false, "with --plan, make a few real calls to learn the model's speed and length of reply")
	f.StringVar(&given.Name, "name", "", "call the experiment `NAME` (default: experiment and a number)")
	allFlag(f, &all)
	specFlags(f, &given.Spec)
	waitFlag(f, &how.Wait)
	workersFlag(f, &how.Workers)
	f.Lookup("model").Usage = "think with `PROVIDER/NAME`; there is no failover, and --robust tries each further one"
	f.Lookup("scenario").Usage = "add a `SCENARIO` to the baseline and every arm"
	f.Lookup("max-calls").Usage = "pause at `N` model calls over the whole experiment; 0 lifts the cap (default 10000)"
	f.Lookup("max-cost").Usage = "pause before the whole experiment's cost passes `USD`; 0 lifts the cap"
	return c
}

func allFlag(f *pflag.FlagSet, into *bool) {
	f.BoolVar(into, "all", false, "print every metric and group of an experiment, not only the headlines and findings")
}

// overlay lays the command line over an experiment file.
func overlay(spec *denizen.ExperimentSpec, given denizen.ExperimentSpec, sweep map[string][]string, f *pflag.FlagSet) {
	file := spec.Spec
	spec.Spec = given.Spec
	spec.World, spec.Name, spec.Population = file.World, cmp.Or(given.Name, file.Name), cmp.Or(given.Population, file.Population)
	spec.Data, spec.Region = slices.Concat(file.Data, given.Data), given.Region.Over(file.Region)
	spec.Agents, spec.Ticks, spec.At = cmp.Or(given.Agents, file.Agents), cmp.Or(given.Ticks, file.Ticks), cmp.Or(given.At, spec.At)
	spec.Scenarios, spec.Arms, spec.Settings = slices.Concat(file.Scenarios, given.Scenarios), append(spec.Arms, given.Arms...), map[string]string{}
	maps.Copy(spec.Settings, file.Settings)
	maps.Copy(spec.Settings, given.Settings)
	if !f.Changed("seed") {
		spec.Seed = file.Seed
	}
	if f.Changed("replicates") {
		spec.Replicates = cmp.Or(given.Replicates, -1) // 0 is a slip, not the default
	}
	if f.Changed("robust") {
		spec.Robust = given.Robust
	}
	if len(sweep) > 0 && len(spec.Arms) == 0 {
		spec.Arms = []denizen.Arm{{}}
	}
	for i, arm := range spec.Arms {
		spec.Arms[i].Sweep = maps.Clone(sweep)
		for key, values := range arm.Sweep {
			if sweep[key] == nil {
				spec.Arms[i].Sweep[key] = values
			}
		}
	}
}

func (a *app) advanceExperiment(ctx context.Context, e *denizen.Experiment, how denizen.Advance, all bool) error {
	finish := a.messages.follow(ctx, e)
	comparison, err := e.Advance(ctx, how)
	finish()
	if err != nil {
		return err
	}
	if err := present(a, comparison, func(p *page) { p.comparison(comparison, all) }); err != nil || comparison.Status != denizen.Paused {
		return err
	}
	return a.paused(e.Name(), plural(comparison.Completed, "whole replicate"), comparison.Reason)
}

func (a *app) experiments() *cobra.Command {
	return &cobra.Command{
		Use: "experiments", Short: "List the stored experiments", Args: cobra.NoArgs,
		Example: "  denizen experiments",
		RunE: func(c *cobra.Command, _ []string) error {
			all, err := a.workspace.Experiments(c.Context())
			if err != nil {
				return err
			}
			return present(a, all, func(p *page) {
				if len(all) == 0 {
					p.line("No experiments yet. Start one with: denizen compare city --agents 1000 --arm recession")
					return
				}
				p.row("EXPERIMENT", "WORLD", "STATUS", "RUNS", "MINDS", "ARMS")
				for _, e := range all {
					p.row(e.Name, e.World, string(e.Status), progressOf(e.RunsDone, e.Runs), minds(e.Options), strings.Join(e.ArmNames, ", "))
				}
			})
		},
	}
}
