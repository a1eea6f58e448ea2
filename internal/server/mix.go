package server

import (
	"context"

	"github.com/denizen-sim/denizen"
)

func (s *Server) mixRoutes() {
	route(s, "GET /runs/{run}/mix", "getMix", "A run's focus group, cohorts and rule minds, and how far the cohorts stray from people asked alone", onRun(s,
		func(ctx context.Context, run *denizen.Run, in AtTick) (denizen.Mix, error) {
			return run.Mix(ctx, in.Tick)
		}))
}
