package server

import (
	"context"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// Queued says when something will take effect.
type Queued struct {
	Tick int `json:"tick"`
}

// Automatic is how often scenarios come by themselves, drawn from the presets by the run's seed.
type Automatic struct {
	PerYear float64 `json:"per_year" minimum:"0" maximum:"365" doc:"scenarios in a simulated year, on average; 0 is off, and 6 suits the city"`
}

// Timeline is a run's scenarios, past and to come.
type Timeline struct {
	Scenarios []denizen.ScenarioAccount `json:"scenarios"`
	Automatic Automatic                 `json:"automatic" doc:"as it will be from the next tick"`
}

// Sentence asks for a scenario.
type Sentence struct {
	Sentence string   `json:"sentence" minLength:"1" maxLength:"600"`
	Models   []string `json:"models,omitempty" maxItems:"8" doc:"the run's if absent"`
}

// ScenarioFile is a scenario as --scenario reads it.
type ScenarioFile struct {
	YAML string `json:"yaml"`
}

// Action is one of the world's operator_actions.
type Action struct {
	Action string   `json:"action" maxLength:"100"`
	Args   sim.Args `json:"args,omitempty" doc:"by the action's shape; text may stand for a number or flag, and a person is an id or a name"`
}

// withBody is the input of an operation on a run that takes a body.
type withBody[T any] struct {
	OfRun
	Body T
}

func queued(tick int, err error) (Queued, error) { return Queued{tick}, err }

func (s *Server) steerRoutes() {
	route(s, "GET /runs/{run}/scenarios", "listScenarios", "The spans of a run's scenarios", onRun(s, timeline))
	route(s, "POST /runs/{run}/scenarios", "injectScenario", "Inject a scenario now, or schedule it", onRun(s,
		func(ctx context.Context, run *denizen.Run, in withBody[denizen.Scenario]) (Queued, error) {
			return queued(run.Schedule(ctx, in.Body))
		}), created)
	route(s, "POST /runs/{run}/scenarios/draft", "draftScenario", "Have a model fill in a scenario from a sentence; nothing is injected", onRun(s,
		func(ctx context.Context, run *denizen.Run, in withBody[Sentence]) (denizen.Draft, error) {
			return blameModel(run.Draft(ctx, in.Body.Sentence, denizen.Options{Models: in.Body.Models}))
		}), s.costly)
	route(s, "PUT /runs/{run}/automatic", "setAutomatic", "Let scenarios come by themselves, or stop them", onRun(s,
		func(ctx context.Context, run *denizen.Run, in withBody[Automatic]) (Queued, error) {
			return queued(run.SetAutomatic(ctx, in.Body.PerYear))
		}))
	route(s, "POST /runs/{run}/actions", "act", "Queue an operator's action for the next tick", onRun(s,
		func(ctx context.Context, run *denizen.Run, in withBody[Action]) (Queued, error) {
			return queued(run.Act(ctx, in.Body.Action, in.Body.Args))
		}), created)
	route(s, "POST /scenarios/yaml", "scenarioYAML", "Write a scenario as YAML",
		func(_ context.Context, in struct{ Body denizen.Scenario }) (ScenarioFile, error) {
			text, err := in.Body.YAML()
			return ScenarioFile{text}, err
		})
}

func timeline(ctx context.Context, run *denizen.Run, _ OfRun) (t Timeline, err error) {
	if t.Scenarios, err = run.Scenarios(ctx); err == nil {
		t.Automatic.PerYear, err = run.Automatic(ctx)
	}
	return t, err
}
