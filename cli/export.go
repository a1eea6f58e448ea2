package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) export() *cobra.Command {
	var tick int
	var format, path string
	c := &cobra.Command{
		Use: "export RUN TABLE", Short: "Write a table: metrics, agents, decisions, memories, events, relationships and more", Args: takes(2, 2),
		Example: "  denizen export city-1 metrics -o metrics.csv\n  denizen export city-1 agents --tick 10 --format jsonl",
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, args []string) error {
			if ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")); format == "" && slices.Contains([]string{"jsonl", "parquet", "xlsx"}, ending) {
				format = ending
			} else if a.json {
				format = cmp.Or(format, "jsonl")
			}
			format = cmp.Or(format, "csv")
			binary := strings.EqualFold(format, "parquet") || strings.EqualFold(format, "xlsx")
			return a.output(path, binary, func(out io.Writer) error { return run.Export(ctx, out, args[0], tick, format) })
		}),
	}
	tickFlag(c.Flags(), "tick", &tick, "the state at tick `T`, or a log's rows of that tick (default: the last state, or the whole log)")
	c.Flags().StringVar(&format, "format", "", "the `FORMAT`: "+strings.Join(denizen.Formats, ", ")+" (default: by the file's ending, else csv)")
	outputFlag(c.Flags(), &path)
	return c
}
