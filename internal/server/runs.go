package server

import (
	"context"
	"net/http"
	"strconv"

	"github.com/denizen-sim/denizen"
)

// Run is where a run stands.
type Run struct {
	denizen.Info
	Progress *Progress `json:"progress,omitempty" doc:"while this server advances it; a run that is running without it is another process's"`
}

// Progress is how the tick in hand is getting on.
type Progress struct {
	Speed   int    `json:"speed"`
	Done    int    `json:"done" doc:"jobs of the tick in hand"`
	Jobs    int    `json:"jobs"`
	Waiting string `json:"waiting,omitempty" doc:"for what, while a provider is down; the run goes on by itself"`
	Pausing bool   `json:"pausing" doc:"calls in flight have a few seconds to finish"`
	denizen.Spend
}

// Minds say which models a run calls, and its limits. What is absent stays as it was.
type Minds struct {
	Models       []string `json:"models,omitempty" maxItems:"8" doc:"PROVIDER/NAME, in failover order; rule minds if a run has none"`
	Concurrency  int      `json:"concurrency,omitempty" minimum:"0" maximum:"4096"`
	MaxCalls     *int     `json:"max_calls,omitempty" minimum:"0" doc:"over the run's life; 0 lifts the cap"`
	MaxCost      *float64 `json:"max_cost,omitempty" minimum:"0" doc:"dollars over the run's life; 0 lifts the cap"`
	FailureShare *float64 `json:"failure_share,omitempty" minimum:"0" maximum:"1" doc:"of a tick's decisions, whose failure pauses the run; with 0 none does"`
}

func (m Minds) options() denizen.Options {
	return denizen.Options{Models: m.Models, Concurrency: m.Concurrency, MaxCalls: m.MaxCalls, MaxCost: m.MaxCost, FailureShare: m.FailureShare}
}

// NewRun describes a run to start or to estimate.
type NewRun struct {
	World      string             `json:"world" maxLength:"100" doc:"the name of one of /worlds"`
	Name       string             `json:"name,omitempty" maxLength:"80" doc:"made up if absent"`
	Seed       *int64             `json:"seed,omitempty" doc:"1 if absent"`
	Ticks      int                `json:"ticks,omitempty" minimum:"-1" doc:"the world's if absent; -1 for no end"`
	Agents     int                `json:"agents,omitempty" minimum:"0" maximum:"2000000" doc:"the world's or the population file's if absent"`
	Population string             `json:"population,omitempty" maxLength:"40" doc:"the id of an upload"`
	Data       []string           `json:"data,omitempty" maxItems:"16" doc:"the ids of uploads of public data, as for --data"`
	Region     denizen.Region     `json:"region,omitzero" required:"false"`
	Systems    []string           `json:"systems,omitempty" maxItems:"20" doc:"further ones to switch on, such as feed"`
	Scenarios  []denizen.Scenario `json:"scenarios,omitempty" maxItems:"100"`
	Settings   map[string]string  `json:"settings,omitempty" maxProperties:"500"`
	Embedder   string             `json:"embedder,omitempty" enum:"lexical" doc:"if absent, a run with a model fetches a sentence model once"`
	Minds
}

// NewFork describes a branch.
type NewFork struct {
	At        *int               `json:"at,omitempty" minimum:"-1" doc:"the last tick shared with the parent; the latest if absent"`
	Name      string             `json:"name,omitempty" maxLength:"80"`
	Ticks     int                `json:"ticks,omitempty" minimum:"-1" doc:"to plan after that; up to the parent's last if absent"`
	Scenarios []denizen.Scenario `json:"scenarios,omitempty" maxItems:"100"`
	Seed      *int64             `json:"seed,omitempty"`
	Fresh     bool               `json:"fresh,omitempty" doc:"drop the parent's later scenarios and actions"`
	Minds
}

// Play says how to advance a run.
type Play struct {
	Speed int `json:"speed,omitempty" minimum:"1" maximum:"100" doc:"the most ticks a second; 1 if absent"`
	Ticks int `json:"ticks,omitempty" minimum:"-1" doc:"how many more, or -1 for no end; if absent, to the planned end, or 26 more from there"`
	Minds
}

func (s *Server) runRoutes() {
	route(s, "GET /runs", "listRuns", "Every run, oldest first; parent and forked_at make the tree of forks", s.listRuns)
	route(s, "POST /runs", "startRun", "Make a run, paused at tick 0; nothing is spent until it plays", s.startRun, created, s.costly)
	route(s, "GET /runs/{run}", "getRun", "Where a run stands", onRun(s,
		func(ctx context.Context, run *denizen.Run, _ OfRun) (Run, error) { return s.standing(ctx, run, nil) }))
	route(s, "GET /runs/{run}/world", "getRunWorld", "A run's systems, levers, actions, metrics, tables and preset scenarios", onRun(s,
		func(ctx context.Context, run *denizen.Run, _ OfRun) (denizen.Setup, error) { return run.Setup(ctx) }))
	route(s, "GET /runs/{run}/fit", "getRunFit", "The files that a run was made from, and its first people against their targets", onRun(s,
		func(_ context.Context, run *denizen.Run, _ OfRun) (denizen.DataReport, error) {
			return orZero(run.Data()), nil
		}))
	route(s, "POST /runs/{run}/play", "play", "Play; if it is playing, change its speed alone", onRun(s,
		func(ctx context.Context, run *denizen.Run, in withBody[*Play]) (Run, error) {
			return s.standing(ctx, run, s.play(ctx, run, orZero(in.Body)))
		}))
	route(s, "POST /runs/{run}/step", "step", "Live one tick; the reply waits up to two seconds for it", onRun(s,
		func(ctx context.Context, run *denizen.Run, in withBody[*Minds]) (Run, error) {
			return s.standing(ctx, run, s.step(ctx, run, orZero(in.Body)))
		}))
	route(s, "POST /runs/{run}/pause", "pause", "Pause, whichever process is advancing it", onRun(s,
		func(ctx context.Context, run *denizen.Run, _ OfRun) (Run, error) {
			return s.standing(ctx, run, s.pause(ctx, run))
		}))
	route(s, "POST /runs/{run}/forks", "fork", "Branch from a tick; the branch is paused", onRun(s, s.fork), created)
}

func orZero[T any](body *T) (value T) {
	if body != nil {
		value = *body
	}
	return value
}

// standing is the reply to whatever was done to a run, unless that failed.
func (s *Server) standing(ctx context.Context, run *denizen.Run, err error) (Run, error) {
	if err != nil {
		return Run{}, err
	}
	info, err := run.Info(ctx)
	return s.withProgress(info), err
}

func (s *Server) listRuns(ctx context.Context, in denizen.Paging) (page denizen.Page[Run], err error) {
	from, err := strconv.ParseUint("0"+in.Cursor, 10, 31)
	if err != nil {
		return page, refusal(http.StatusUnprocessableEntity, "the cursor is not one that this list gave")
	}
	infos, err := s.workspace.Runs(ctx)
	if infos = infos[min(int(from), len(infos)):]; len(infos) > in.Limit {
		infos, page.Next = infos[:in.Limit], strconv.Itoa(int(from)+in.Limit)
	}
	for _, info := range infos {
		page.Items = append(page.Items, s.withProgress(info))
	}
	return page, err
}

func (s *Server) startRun(ctx context.Context, in struct{ Body NewRun }) (Run, error) {
	spec, err := s.spec(in.Body)
	if err != nil {
		return Run{}, err
	}
	run, err := s.workspace.Start(ctx, spec)
	return s.standing(ctx, s.keep(run), err)
}

func (s *Server) fork(ctx context.Context, run *denizen.Run, in withBody[NewFork]) (Run, error) {
	f := in.Body
	fork, err := run.Fork(ctx, denizen.Fork{Name: f.Name, At: orLatest(f.At), Ticks: f.Ticks, Written: f.Scenarios, Seed: f.Seed, Fresh: f.Fresh, Options: f.options()})
	return s.standing(ctx, s.keep(fork), err)
}
