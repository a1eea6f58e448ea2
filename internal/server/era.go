package server

import (
	"context"

	"github.com/denizen-sim/denizen"
)

func (s *Server) eraRoutes() {
	route(s, "GET /runs/{run}/slips", "getSlips", "The era filter's slips by model and layer, and its queue to review", onRun(s,
		func(ctx context.Context, run *denizen.Run, in AtTick) (denizen.EraReport, error) {
			return run.Slips(ctx, in.Tick)
		}))
}
