package server

import (
	"context"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// OfCitizen is embedded in the input of an operation on a citizen.
type OfCitizen struct {
	OfRun
	ID sim.Agent `path:"id" minimum:"0" maximum:"2147483647"`
}

// CitizenAt is embedded in the input of a view of a citizen at a tick.
type CitizenAt struct {
	OfCitizen
	Tick int `query:"tick" minimum:"-1" default:"-1" doc:"-1 for the latest"`
}

type searchInput struct {
	AtTick
	denizen.Paging
	Query string `query:"q" maxLength:"100" doc:"an id, or the beginnings of words in a name, profession or zone; everyone if absent"`
}

type recordInput struct {
	CitizenAt
	denizen.Paging
}

type explainInput struct {
	OfCitizen
	Tick int `path:"tick" minimum:"0"`
}

type threadInput struct {
	OfCitizen
	denizen.Paging
}

// Question is something to ask a citizen.
type Question struct {
	Question string   `json:"question" minLength:"1" maxLength:"1000"`
	Tick     *int     `json:"tick,omitempty" minimum:"-1" doc:"the latest if absent"`
	Models   []string `json:"models,omitempty" maxItems:"8" doc:"the run's if absent"`
}

type askInput struct {
	OfCitizen
	Body Question
}

func (s *Server) citizenRoutes() {
	const citizen = "/runs/{run}/citizens/{id}"
	route(s, "GET /runs/{run}/citizens", "listCitizens", "Search for citizens", onRun(s,
		func(ctx context.Context, run *denizen.Run, in searchInput) (denizen.Page[denizen.Who], error) {
			return run.Search(ctx, in.Tick, in.Query, in.Paging)
		}))
	route(s, "GET "+citizen, "getCitizen", "A citizen at a tick", onRun(s,
		func(ctx context.Context, run *denizen.Run, in CitizenAt) (denizen.Citizen, error) {
			return run.Citizen(ctx, in.Tick, in.ID)
		}))
	route(s, "GET "+citizen+"/history", "getCitizenHistory", "Their mood, belief_NAME, income and savings over time, up to a tick", onRun(s,
		func(ctx context.Context, run *denizen.Run, in CitizenAt) (denizen.Trends, error) {
			return run.Life(ctx, in.Tick, in.ID)
		}))
	route(s, "GET "+citizen+"/memories", "listMemories", "Their memories, from a tick back", onRun(s,
		func(ctx context.Context, run *denizen.Run, in recordInput) (denizen.Page[denizen.Memory], error) {
			return run.Memories(ctx, in.Tick, in.ID, in.Paging)
		}))
	route(s, "GET "+citizen+"/decisions", "listDecisions", "Their decisions, from a tick back", onRun(s,
		func(ctx context.Context, run *denizen.Run, in recordInput) (denizen.Page[denizen.Decision], error) {
			return run.Decisions(ctx, in.Tick, in.ID, in.Paging)
		}))
	route(s, "GET "+citizen+"/decisions/{tick}", "explainDecision", "The memories, prompt and reply behind a decision", onRun(s,
		func(ctx context.Context, run *denizen.Run, in explainInput) (denizen.Explanation, error) {
			return run.Explain(ctx, in.Tick, in.ID)
		}))
	route(s, "GET "+citizen+"/interview", "getInterview", "The interview so far, newest first", onRun(s,
		func(ctx context.Context, run *denizen.Run, in threadInput) (denizen.Page[denizen.Reply], error) {
			return run.Thread(ctx, in.ID, in.Paging)
		}))
	route(s, "POST "+citizen+"/interview", "ask", "Ask a question at any tick; the run is unchanged", onRun(s,
		func(ctx context.Context, run *denizen.Run, in askInput) (denizen.Reply, error) {
			return blameModel(run.Converse(ctx, orLatest(in.Body.Tick), in.ID, in.Body.Question, denizen.Options{Models: in.Body.Models}))
		}), s.costly)
}

func orLatest(tick *int) int {
	if tick == nil {
		return denizen.Latest
	}
	return *tick
}
