package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) intervene() *cobra.Command {
	type queued struct {
		Run    string `json:"run"`
		Action string `json:"action"`
		Tick   int    `json:"tick"`
	}
	return &cobra.Command{
		Use: "intervene RUN ACTION [KEY=VALUE]...", Short: "Act on a run as its operator, at the next tick", Args: takes(2, 0),
		Long: "Act on a run as its operator, at the next tick, even while it is running.\n'denizen describe WORLD' lists the operator's actions.",
		Example: `  denizen intervene city-1 scenario name=recession duration=10
  denizen intervene city-1 set income_tax=30%
  denizen intervene city-1 grant agent="Maya Delgado" dollars=5000
  denizen intervene city-1 add_agent name="Ada Byrne" age=36 profession=welder`,
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, args []string) error {
			values := map[string]string{}
			for _, arg := range args[1:] {
				if err := pair(arg, func(key, value string) { values[key] = value }); err != nil {
					return badInput("%v", err)
				}
			}
			tick, err := run.Intervene(ctx, args[0], values)
			if err != nil {
				return err
			}
			info, err := run.Info(ctx)
			if err != nil {
				return err
			}
			return present(a, queued{run.Name(), args[0], tick}, func(p *page) {
				if p.line("Queued for tick %d of %s.", tick, run.Name()); info.Status != denizen.Running {
					p.line("Go on with: denizen resume %s --ticks %d", run.Name(), max(info.Planned, tick)-info.Tick)
				}
			})
		}),
	}
}

func (a *app) request(verb, short string, ask func(*denizen.Run, context.Context) error) *cobra.Command {
	return &cobra.Command{
		Use: verb + " RUN", Short: short, Args: takes(1, 1),
		Example: "  denizen " + verb + " city-1",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error {
			if err := ask(run, ctx); err != nil {
				return err
			}
			info, err := run.Info(ctx)
			if err != nil {
				return err
			}
			return present(a, info, func(p *page) {
				if info.Status == denizen.Running {
					p.line("%s will %s after the tick in hand.", info.Name, verb)
				} else {
					p.line("%s is %s at tick %d.", info.Name, info.Status, info.Tick)
				}
			})
		}),
	}
}

func (a *app) pause() *cobra.Command {
	c := a.request("pause", "Pause a run that another process is advancing", (*denizen.Run).Pause)
	return a.orExperiment(c, func(ctx context.Context, e *denizen.Experiment) error {
		info, err := e.Info(ctx)
		if err != nil {
			return err
		} else if info.Status != denizen.Running {
			return badInput("experiment %s is %s, not running", info.Name, info.Status)
		}
		if err := e.Pause(ctx); err != nil {
			return err
		}
		return present(a, info, func(p *page) { p.line("Asked %s to pause.", info.Name) })
	})
}

func (a *app) stop() *cobra.Command {
	return a.request("stop", "End a run after the tick in hand", (*denizen.Run).Stop)
}

func (a *app) consolidate() *cobra.Command {
	var options denizen.Options
	c := &cobra.Command{
		Use: "consolidate RUN [AGENT]", Short: "Summarise old, slight memories now, in one more tick", Args: takes(1, 2),
		Example: "  denizen consolidate city-1 3",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, args []string) error {
			figures, result, err := run.Consolidate(ctx, append(args, "")[0], options)
			if err != nil {
				return err
			} else if figures == nil {
				return a.conclude(result)
			}
			return present(a, figures, func(p *page) {
				p.row("AGENT", "HELD", "SUMMARISED", "REFLECTIONS")
				for _, f := range figures {
					p.row(count(int(f.Agent)), count(f.Held), count(f.Summarised), count(f.Reflections))
				}
			})
		}),
	}
	limitFlags(c.Flags(), &options)
	return c
}
