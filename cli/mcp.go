package cli

import (
	"context"
	"errors"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/server"
)

func (a *app) mcp() *cobra.Command {
	var s server.Config
	var maxCalls int
	var maxCost float64
	c := &cobra.Command{
		Use:   "mcp",
		Short: "Let an assistant start, steer, interview and compare, over standard input and output",
		Long: `Let an assistant start, steer, interview and compare, by the Model Context Protocol.

The assistant cannot name a model, a file or a cap. The caps are for all that it does.`,
		Example: "  denizen mcp --db runs.db --model openai/gpt-4o-mini --max-cost 2",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			s.Workspace = a.config
			s.Workspace.MaxCalls, s.Workspace.MaxCost = maxCalls, maxCost
			handler, err := server.New(s)
			if err != nil {
				return err
			}
			if err = handler.MCP().Run(c.Context(), &mcp.StdioTransport{}); errors.Is(err, context.Canceled) {
				err = nil
			}
			return errors.Join(err, handler.Close())
		},
	}
	f := c.Flags()
	f.StringArrayVar(&s.Models, "model", nil, "people think with `PROVIDER/NAME`; several are a failover order")
	f.StringArrayVar(&s.Worlds, "world", nil, "offer a world `FILE` beside the presets")
	f.StringVar(&s.Embedder, "embedder", "", "the `EMBEDDER` of new runs")
	f.IntVar(&maxCalls, "max-calls", denizen.DefaultMaxCalls, "allow `N` model calls in all; 0 lifts the cap")
	f.Float64Var(&maxCost, "max-cost", 0, "allow calls that cost `USD` in all")
	return c
}
