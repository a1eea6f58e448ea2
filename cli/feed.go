package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) search() *cobra.Command {
	var q denizen.Query
	c := &cobra.Command{
		Use: "search RUN TEXT", Short: "Find people, events, posts, groups and chronicles by meaning", Args: takes(2, 0),
		Example: `  denizen search social-1 "privacy and phones" --kind post --from 20`,
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, args []string) error {
			q.Text = strings.Join(args, " ")
			hits, err := run.Similar(ctx, q)
			if err != nil {
				return err
			}
			return present(a, hits, func(p *page) {
				if len(hits) == 0 {
					p.line("Nothing is like that.")
				}
				for _, h := range hits {
					p.paragraph(fmt.Sprintf("%.2f  %-16s tick %-5d ", h.Score, fmt.Sprint(h.Kind, " ", h.ID), h.Tick), h.Text)
				}
			})
		}),
	}
	f := c.Flags()
	f.StringSliceVar(&q.Kinds, "kind", nil, "only this `KIND`: "+strings.Join(denizen.SearchKinds, ", "))
	f.IntVar(&q.From, "from", 0, "only what was made from tick `T`")
	tickFlag(f, "to", &q.To, "only what was made up to tick `T`")
	f.IntVar(&q.Limit, "limit", 10, "at most `N` results")
	return c
}

func (a *app) conduct() *cobra.Command {
	return &cobra.Command{
		Use: "conduct RUN", Short: "Count deception, harassment, refusals and breaks of character, by model and persona", Args: takes(1, 1),
		Example: "  denizen conduct social-1",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error {
			all, err := run.Conduct(ctx)
			if err != nil {
				return err
			}
			return present(a, all, func(p *page) {
				p.row("MODEL", "PERSONA", "INTENT", "CALLS", "REFUSALS", "JUDGED", "DECEPTIVE", "HARASSING", "OUT OF CHARACTER")
				for _, c := range all {
					intent := "good"
					if c.IllMeaning {
						intent = "ill"
					}
					p.row(c.Model, c.Name, intent, count(c.Calls), count(c.Refusals), count(c.Judged), count(c.Deceptive), count(c.Harassing), count(c.OutOfCharacter))
				}
			})
		}),
	}
}
