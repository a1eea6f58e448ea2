package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (a *app) rumours() *cobra.Command {
	var tick int
	var all bool
	c := &cobra.Command{
		Use: "rumours RUN [PERSON]", Aliases: []string{"rumors"}, Short: "Follow rumours: who heard each, from whom, when, and in what words", Args: takes(1, 2),
		Example: `  denizen intervene town plant_rumour "text=The bank is about to fail."
  denizen resume town --ticks 48
  denizen rumours town
  denizen rumours town "Helen Long"    how it came to her, and whom she told`,
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, args []string) error {
			rumours, err := run.Rumours(ctx, tick)
			if err != nil {
				return err
			}
			if len(args) > 0 {
				return a.rumoursOf(ctx, run, tick, args[0], rumours)
			}
			return present(a, rumours, func(p *page) {
				if len(rumours) == 0 {
					p.line("No rumour yet. In a world with gossip, such as the hamlet, plant one and then let time pass:\n  denizen intervene %s plant_rumour \"text=…\"\n  denizen resume %[1]s --ticks 48", run.Name())
					return
				}
				for _, r := range rumours {
					p.rumour(r, all)
				}
				p.line("To see how one came to someone: denizen rumours %s NAME", run.Name())
			})
		}),
	}
	tickFlag(c.Flags(), "tick", &tick, "as things stood at tick `T` (default: the last)")
	c.Flags().BoolVar(&all, "all", false, "list everyone who has heard, not only the first and those who were told it in new words")
	return c
}

// rumoursOf keeps of each rumour the way by which it came to someone, and those whom they told.
func (a *app) rumoursOf(ctx context.Context, run *denizen.Run, tick int, person string, rumours []denizen.Rumour) error {
	v, err := run.At(ctx, tick)
	if err != nil {
		return err
	}
	who, err := v.FindAgent(person)
	if err != nil {
		return badInput("%v", err)
	}
	heard := []denizen.Rumour{}
	for _, r := range rumours {
		if chain := r.Chain(who); chain != nil {
			r.Carriers = slices.Concat(chain, slices.DeleteFunc(r.Carriers, func(c denizen.Carrier) bool { return c.From != who }))
			heard = append(heard, r)
		}
	}
	return present(a, heard, func(p *page) {
		if len(heard) == 0 {
			p.line("%s has heard no rumour.", v.Name(who))
			return
		}
		for _, r := range heard {
			p.paragraph("", sim.Quote(r.Text))
			p.carriers(r, len(r.Carriers))
		}
		p.line("With a model, ask them: denizen interview %s %d \"What have you heard, and who told you?\"", run.Name(), who)
	})
}

func (p *page) rumour(r denizen.Rumour, all bool) {
	p.paragraph("", sim.Quote(r.Text))
	story := "Heard by " + plural(len(r.Carriers), "person")
	if slices.ContainsFunc(r.Carriers, func(c denizen.Carrier) bool { return c.Words != r.Text }) {
		story += ", some of them in other words."
	} else {
		story += ", word for word."
	}
	if r.FirstSeat == nil {
		story += " It has not reached a seat."
	} else if r.FirstSeat.ID != r.Carriers[0].ID {
		story += fmt.Sprintf(" It reached a seat, %s, in %s.", r.FirstSeat.Name, r.Took)
	}
	p.paragraph("", story)
	listed := 15
	if all {
		listed = len(r.Carriers)
	}
	p.carriers(r, listed)
}

// carriers lists the first so many, and any later one who was told it in new words.
func (p *page) carriers(r denizen.Rumour, first int) {
	p.line("")
	p.row("  TICK", "WHEN", "ID", "WHO", "FROM")
	earlier, hidden := map[sim.Agent]denizen.Carrier{sim.Nobody: {Who: denizen.Who{Name: "(first to hear)"}, Words: r.Text}}, 0
	for i, c := range r.Carriers {
		teller := earlier[c.From]
		if earlier[c.ID] = c; c.Words != teller.Words {
			teller.Name += ": " + sim.Quote(c.Words)
		} else if i >= first {
			hidden++
			continue
		}
		p.row("  "+strconv.Itoa(c.Tick), c.Date, strconv.Itoa(int(c.ID)), fmt.Sprintf("%s, %d, %s", c.Name, c.Age, c.Profession), teller.Name)
	}
	if hidden > 0 {
		p.line("  And %s more; --all lists them.", count(hidden))
	}
	p.line("")
}
