package server

import (
	"context"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// Charted is embedded in the input of a view of metrics over time.
type Charted struct {
	Metrics []string `query:"metrics" maxItems:"200" doc:"with commas between; all if absent"`
	Zone    string   `query:"zone" doc:"the whole world if absent"`
	From    int      `query:"from" minimum:"0"`
	Points  int      `query:"points" minimum:"2" maximum:"2000" default:"300" doc:"the most ticks to give"`
}

func (c Charted) upTo(tick int) denizen.TrendsQuery {
	return denizen.TrendsQuery{Metrics: c.Metrics, Zone: c.Zone, From: c.From, To: tick, Points: c.Points}
}

type trendsInput struct {
	AtTick
	Charted
}

type mapInput struct {
	AtTick
	Overlay string `query:"overlay" default:"mood" doc:"one of the map's overlays"`
}

type feedInput struct {
	AtTick
	denizen.Paging
	Kind string `query:"kind" enum:"decision,dialogue,event" doc:"all if absent"`
}

type graphInput struct {
	AtTick
	Around sim.Agent `query:"around" minimum:"-1" default:"-1" doc:"the citizen to start from"`
	Limit  int       `query:"limit" minimum:"1" maximum:"1000" default:"150" doc:"the most people"`
}

type divergenceInput struct {
	Runs []string `query:"runs" required:"true" minItems:"2" maxItems:"8" doc:"with commas between; the first is the baseline"`
	Tick int      `query:"tick" minimum:"-1" default:"-1" doc:"-1 for the last that all have reached"`
	Charted
}

func (s *Server) viewRoutes() {
	route(s, "GET /runs/{run}/pulse", "getPulse", "One tick's metrics, for the world and each zone", onRun(s,
		func(ctx context.Context, run *denizen.Run, in AtTick) (denizen.Pulse, error) {
			return run.Pulse(ctx, in.Tick)
		}))
	route(s, "GET /runs/{run}/metrics", "getMetrics", "Metrics over time, up to a tick", onRun(s,
		func(ctx context.Context, run *denizen.Run, in trendsInput) (denizen.Trends, error) {
			return run.Trends(ctx, in.upTo(in.Tick))
		}))
	route(s, "GET /runs/{run}/map", "getMap", "Zones, dots and density at a tick", onRun(s,
		func(ctx context.Context, run *denizen.Run, in mapInput) (denizen.Map, error) {
			m, err := run.Map(ctx, in.Tick, in.Overlay)
			s.openAround(run, m)
			return m, err
		}))
	route(s, "GET /runs/{run}/feed", "getFeed", "Decisions, dialogues and events of note, from a tick back", onRun(s,
		func(ctx context.Context, run *denizen.Run, in feedInput) (denizen.Page[denizen.FeedItem], error) {
			return run.Feed(ctx, in.Tick, in.Kind, in.Paging)
		}))
	route(s, "GET /runs/{run}/graph", "getGraph", "A connected sample of the social graph", onRun(s,
		func(ctx context.Context, run *denizen.Run, in graphInput) (denizen.Graph, error) {
			return run.Graph(ctx, in.Tick, in.Around, in.Limit)
		}))
	route(s, "GET /runs/{run}/efficiency", "getEfficiency", "What a run has used", onRun(s,
		func(ctx context.Context, run *denizen.Run, _ OfRun) (denizen.Efficiency, error) {
			return run.Efficiency(ctx)
		}))
	route(s, "GET /divergence", "getDivergence", "Branches side by side", s.divergence)
}

func (s *Server) divergence(ctx context.Context, in divergenceInput) (d denizen.Branching, err error) {
	runs := make([]*denizen.Run, len(in.Runs))
	for i, name := range in.Runs {
		if runs[i], err = s.find(ctx, name); err != nil {
			return d, err
		}
	}
	return denizen.Diverge(ctx, runs, in.Tick, in.upTo(denizen.Latest))
}
