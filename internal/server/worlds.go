package server

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"slices"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// World is a world in brief.
type World struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Question    string   `json:"question,omitempty" doc:"if it is a study"`
	Tick        string   `json:"tick" doc:"a tick's length, as in \"1 week\""`
	Ticks       int      `json:"ticks"`
	Agents      int      `json:"agents"`
	Systems     []string `json:"systems"`
}

type worldInput struct {
	World string `path:"world" maxLength:"100"`
}

type estimateInput struct {
	Measure bool `query:"measure" doc:"time the models with a few real calls; otherwise nothing is spent"`
	Body    NewRun
}

type fitInput struct{ Body NewRun }

func (s *Server) worldRoutes() {
	route(s, "GET /worlds", "listWorlds", "The worlds that a run can start from", s.listWorlds)
	route(s, "GET /worlds/{world}", "getWorld", "All that can be set, done and measured in a world",
		func(_ context.Context, in worldInput) (denizen.Description, error) {
			w, err := s.world(in.World)
			if err != nil {
				return denizen.Description{}, err
			}
			return w.describe()
		})
	route(s, "POST /estimate", "estimate", "What a run would use",
		func(ctx context.Context, in estimateInput) (denizen.Estimate, error) {
			spec, err := s.spec(in.Body)
			if err != nil {
				return denizen.Estimate{}, err
			}
			return s.workspace.Estimate(ctx, spec, in.Measure)
		}, s.costly)
	route(s, "POST /fit", "fit", "What a run would make of its uploads, and its people against their targets",
		func(_ context.Context, in fitInput) (denizen.DataReport, error) {
			spec, err := s.spec(in.Body)
			if err != nil {
				return denizen.DataReport{}, err
			}
			report, err := s.workspace.Fit(spec)
			return orZero(report), err
		}, s.costly)
	fileRoute(s, "/populations", "uploadPopulation", "Upload a file of people or of public data; /fit checks it", s.upload, created)
}

// offeredWorld is a preset, or a file that the server was started with.
type offeredWorld struct {
	source   string
	describe func() (denizen.Description, error)
}

// world is the only way from a client's word to a world, so no client names a path.
func (s *Server) world(name string) (offeredWorld, error) {
	w, offered := s.worlds[name]
	if !offered {
		return w, refusal(http.StatusNotFound, sim.Unknown("world", name, slices.Sorted(maps.Keys(s.worlds))).Error())
	}
	return w, nil
}

func (s *Server) listWorlds(context.Context, none) (page denizen.Page[World], err error) {
	for _, name := range slices.Sorted(maps.Keys(s.worlds)) {
		d, err := s.worlds[name].describe()
		if err != nil {
			return page, err
		}
		page.Items = append(page.Items, World{name, d.Description, d.Question, d.Tick, d.Ticks, d.Agents, d.Systems})
	}
	return page, nil
}

func (s *Server) spec(n NewRun) (denizen.Spec, error) {
	w, err := s.world(n.World)
	spec := denizen.Spec{
		World: w.source, Name: n.Name, Seed: *cmp.Or(n.Seed, new(int64(1))), Ticks: n.Ticks, Agents: n.Agents, Systems: n.Systems,
		Written: n.Scenarios, Settings: n.Settings, Embedder: cmp.Or(n.Embedder, s.config.Embedder), Options: n.options(), Region: n.Region,
	}
	if err == nil && n.Population != "" {
		spec.Population, err = s.uploads.path(n.Population)
	}
	for _, id := range n.Data {
		path, gone := s.uploads.path(id)
		spec.Data, err = append(spec.Data, path), cmp.Or(err, gone)
	}
	return spec, err
}
