package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (a *app) era() *cobra.Command {
	return family("era", "Check words against a year, or see a run's slips", a.eraCheck(), a.eraSlips())
}

func (a *app) eraCheck() *cobra.Command {
	var options denizen.Options
	var embedder string
	c := &cobra.Command{
		Use: "check YEAR", Short: "For each line of standard input, print a JSON line: accept, reject or review", Args: takes(1, 1),
		Example: `  echo "Let me google that." | denizen era check 1976`,
		RunE: func(c *cobra.Command, args []string) error {
			year, _ := strconv.Atoi(args[0]) // the library refuses 0
			checker, err := a.workspace.EraChecker(c.Context(), year, embedder, options)
			if err != nil {
				return err
			}
			lines, out := bufio.NewScanner(transform.NewReader(c.InOrStdin(), unicode.BOMOverride(transform.Nop))), json.NewEncoder(a.out)
			out.SetEscapeHTML(false)
			for lines.Scan() {
				verdict, err := checker.Check(c.Context(), lines.Text())
				if err == nil {
					err = out.Encode(verdict)
				}
				if err != nil {
					return err
				}
			}
			if errors.Is(lines.Err(), bufio.ErrTooLong) {
				return badInput("a line is longer than %d KiB; break it up", bufio.MaxScanTokenSize>>10)
			}
			return lines.Err()
		},
	}
	modelFlags(c.Flags(), &options)
	c.Flags().StringVar(&embedder, "embedder", "", "measure nearness by the embedder `NAME`: lexical, minilm, or PROVIDER/NAME (default lexical)")
	return c
}

var judgeStates = map[string]string{
	"on": "is asked of every reply", "off": "is off", "untested": "has objected to nothing",
	"passed": "passed its test", "failed": "failed its test, and is asked no more",
}

func (a *app) eraSlips() *cobra.Command {
	var tick int
	c := &cobra.Command{
		Use: "slips RUN", Short: "Show slips by model and layer, and the queue to review", Args: takes(1, 1),
		Example: "  denizen era slips hamlet-1",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, _ []string) error {
			report, err := run.Slips(ctx, tick)
			if err != nil {
				return err
			}
			return present(a, report, func(p *page) { p.slips(run.Name(), report) })
		}),
	}
	tickFlag(c.Flags(), "tick", &tick, "up to the tick `T` (default: the last)")
	return c
}

func (p *page) slips(run string, r denizen.EraReport) {
	if len(r.Models) == 0 {
		p.line("No model has replied in %s, so there was nothing to check.", run)
		return
	}
	p.row("MODEL", "REPLIES", "BLOCKLIST", "JUDGE", "QUEUED")
	for _, m := range r.Models {
		p.row(m.Model, count(m.Replies), count(m.Blocklist), count(m.Judge), count(m.Nearness))
	}
	p.line("\nThe year is %d. The judge %s.", r.Year, judgeStates[r.Judge])
	for _, slip := range r.Discarded[:min(len(r.Discarded), 5)] {
		p.paragraph("  ", fmt.Sprintf("Tick %d, %s, discarded: %s", slip.Tick, slip.Name, slip.Reason))
	}
	waiting := 0
	for _, slip := range r.Queue {
		if slip.Ruling != "" {
			continue
		} else if waiting++; waiting == 1 {
			p.line("\nTo review, with: denizen intervene %s review_slip id=N ruling=fine|anachronism", run)
		}
		p.paragraph("  ", fmt.Sprintf("%d. %s: %s; %s", slip.ID, slip.Name, sim.Quote(slip.Text), slip.Reason))
	}
}
