package cli

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func mixFlags(f *pflag.FlagSet, settings map[string]string) {
	mixes := []string{sim.IndividualMix, sim.CohortMix, sim.RuleMix, denizen.AutoMix}
	f.Func("mix", "give those outside the focus group this `MIND`: individual, cohorts, rules, or auto to fit --max-cost (default individual)", func(text string) error {
		i, err := sim.Choose("mix", text, mixes)
		if err == nil {
			settings[sim.MixSetting] = mixes[i]
		}
		return err
	})
	f.Func("focus", "give the first `N` people model calls of their own; it implies --mix cohorts (default 50)", func(text string) error {
		if _, err := strconv.ParseUint(text, 10, 29); err != nil {
			return errors.New("expected a whole number of people")
		}
		if settings[sim.FocusSetting] = text; settings[sim.MixSetting] == "" {
			settings[sim.MixSetting] = sim.CohortMix
		}
		return nil
	})
}

func (a *app) audit() *cobra.Command {
	return &cobra.Command{
		Use: "audit RUN", Short: "Show a run's mix of minds, and how far its cohorts stray from people asked alone", Args: takes(1, 1),
		Example: "  denizen audit city-1",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error {
			m, err := run.Mix(ctx, denizen.Latest)
			if err != nil {
				return err
			}
			return present(a, m, func(p *page) {
				if p.mix(&m); m.Audit == nil {
					p.line("Nobody has been audited. That takes a model and --mix cohorts.")
					return
				}
				p.line("")
				p.row("ACTION", "ALONE", "COHORTS", "RULES")
				for _, row := range m.Audit.Actions {
					p.row(row.Action, measure(sim.Share, row.Alone), measure(sim.Share, row.Cohorts), measure(sim.Share, row.Rules))
				}
			})
		}),
	}
}

func (p *page) mix(m *denizen.Mix) {
	if m == nil {
		return
	}
	if m.Chosen != "" {
		p.paragraph("Mix:   ", m.Chosen)
	}
	if !strings.Contains(m.Chosen, ": "+m.String()) { // people may have been moved since
		p.paragraph("Mix:   ", m.String()+".")
	}
	if a := m.Audit; a != nil {
		p.paragraph("Audit: ", a.String())
	}
}
