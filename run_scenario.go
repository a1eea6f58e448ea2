package denizen

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/goccy/go-yaml"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/systems/deck"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Scenario is something that is to befall a world.
type Scenario struct {
	Name        string            `json:"name" minLength:"1" maxLength:"80" doc:"a preset's name with no description or lever is that preset"`
	Description string            `json:"description,omitempty" maxLength:"600" doc:"what people are told"`
	Severity    *float64          `json:"severity,omitempty" minimum:"0" maximum:"1" doc:"how much the news weighs with people; 0.5 if absent"`
	Duration    string            `json:"duration,omitempty" maxLength:"40" doc:"in ticks or as \"6 months\"; for good if absent"`
	Scope       sim.Scope         `json:"scope,omitzero"`
	Levers      map[string]string `json:"levers,omitempty" maxProperties:"100" doc:"by key, as in {\"demand\": \"-10%\"}"`
	Start       int               `json:"start,omitempty" minimum:"0" maximum:"1000000000" doc:"its first tick; as soon as can be if absent"`
}

// Setup is a world's Description with what forms need to offer choices.
type Setup struct {
	Description
	Topics      []sim.BeliefInfo `json:"topics"`
	Professions []string         `json:"professions"`
	Sectors     []string         `json:"sectors"`
	Formats     []string         `json:"formats" doc:"of exports"`
}

// Setup describes the run's world as it now is. Its Ticks is the run's planned end.
func (r *Run) Setup(ctx context.Context) (Setup, error) {
	s, v, err := r.opened(ctx, Latest)
	if err != nil {
		return Setup{}, err
	}
	setup, err := shelved(ctx, s, "setup", func(context.Context) (Setup, int, error) {
		p := &v.Rules().People
		return Setup{describe(r.origin.World, v), v.World().Beliefs, slices.Sorted(slices.Values(p.Profession.All(v)[1:])), slices.Sorted(slices.Values(p.Sector.All(v)[1:])), Formats}, 1 << 16, nil
	})
	setup.Ticks, setup.Agents = s.line[0].Planned, int(v.Rules().People.Len(v))
	return setup, err
}

func (s Scenario) planned() world.Planned {
	if s.Description == "" && len(s.Levers) == 0 {
		if p, err := world.ComposeScenario(s.Name, nil, false); err == nil && s.Name != "" {
			p.Start, p.Duration = s.Start, cmp.Or(s.Duration, p.Duration)
			if len(s.Scope.Zones)+len(s.Scope.Professions)+len(s.Scope.IncomeBands) > 0 {
				p.Scope = s.Scope
			}
			return p
		}
	}
	severity := sim.Level(math.Round(min(max(*cmp.Or(s.Severity, new(0.5)), -2), 2) * float64(sim.Full)))
	return world.Planned{
		Scenario: sim.Scenario{Name: s.Name, Description: s.Description, Severity: severity, Scope: s.Scope, Duration: s.Duration, Levers: s.Levers},
		Start:    s.Start, Locate: func(err error) error { return err },
	}
}

// YAML writes the scenario as a file.
func (s Scenario) YAML() (string, error) {
	text, err := yaml.JSONToYAML([]byte(toJSON(s)))
	return string(text), err
}

// Schedule checks a scenario and queues it. It returns its first tick, and opens no file.
func (r *Run) Schedule(ctx context.Context, s Scenario) (tick int, err error) {
	return r.queue(ctx, func(v sim.View) ([]store.Input, error) { return schedule(v, []world.Planned{s.planned()}) })
}

// Act is Intervene with arguments in the action's own shape. It opens no file.
func (r *Run) Act(ctx context.Context, action string, args sim.Args) (tick int, err error) {
	if len(args) > 0 {
		if args, err = sim.ParseArgs([]byte(toJSON(args))); err != nil { // floats become exact numbers
			return 0, badInput(err)
		}
	}
	return r.queue(ctx, func(v sim.View) ([]store.Input, error) {
		in, err := checked(v, engine.Input{Action: action, Args: args})
		return []store.Input{in}, badInput(err)
	})
}

// SetAutomatic has preset scenarios come by themselves, so many in a simulated year, from the tick returned.
func (r *Run) SetAutomatic(ctx context.Context, perYear float64) (tick int, err error) {
	return r.Act(ctx, "set", sim.Args{"key": deck.PerYear, "value": strconv.FormatFloat(perYear, 'f', 3, 64)})
}

// Automatic is how many scenarios a year will come by themselves, once what is queued has taken effect.
func (r *Run) Automatic(ctx context.Context) (perYear float64, err error) {
	s, v, err := r.opened(ctx, Latest)
	if err != nil {
		return 0, err
	}
	setting, err := v.Rules().Setting(deck.PerYear)
	if err != nil {
		return 0, err
	}
	perYear = setting.Ratio(v).Float()
	queued, err := r.store.Inputs(ctx, s.line, s.tick+1, s.tick+2) // the tick in hand, and the next
	for _, in := range queued {
		if args, _ := sim.ParseArgs([]byte(in.Args)); in.Action == "set" && args["key"] == deck.PerYear {
			text, _ := args["value"].(string)
			if value, err := strconv.ParseFloat(text, 64); err == nil {
				perYear = value
			}
		}
	}
	return perYear, err
}

// withDealt adds the scenarios that came by themselves to a run's inputs.
func (r *Run) withDealt(ctx context.Context, line store.Lineage, inputs []store.Input) ([]store.Input, error) {
	state := r.engine.Rules.NewState(0)
	err := r.eachLog(ctx, line, state, deck.Log, 0, line[0].Tick, func(tick int) error {
		inputs = append(inputs, store.Input{Tick: tick, Action: sim.ScenarioAction, Args: state.View().Sheet(deck.Log).Field(deck.Column).Text(0)})
		return nil
	})
	slices.SortStableFunc(inputs, func(a, b store.Input) int { return a.Tick - b.Tick })
	return inputs, err
}

func parseScenarios(texts []string, written ...Scenario) (planned []world.Planned, err error) {
	if len(texts) > world.MostScenarios {
		return nil, badInput(world.ErrManyScenarios)
	}
	for _, s := range written {
		planned = append(planned, s.planned())
	}
	for _, text := range texts {
		p, err := world.ParseScenario(text, true)
		if err != nil {
			return nil, badInput(err)
		}
		planned = append(planned, p)
	}
	return planned, nil
}

// schedule checks scenarios against a state, and makes them inputs for later ticks.
func schedule(v sim.View, planned []world.Planned) (inputs []store.Input, err error) {
	for _, p := range planned {
		if p.Start > 0 && p.Start <= v.Tick() {
			return nil, badInputf("scenario %s: tick %d is already past; start it at %d or later", p.Name, p.Start, v.Tick()+1)
		}
		in, err := checked(v, engine.Input{Action: sim.ScenarioAction, Args: sim.Plain(p.Scenario)})
		if err != nil {
			return nil, badInput(p.Locate(err))
		}
		in.Tick = max(p.Start, v.Tick()+1)
		inputs = append(inputs, in)
	}
	return inputs, nil
}

// checked gives an input as it is stored, with people by id.
func checked(v sim.View, in engine.Input) (store.Input, error) {
	deed, err := in.Read(v)
	if err != nil {
		return store.Input{}, err
	}
	return store.Input{Action: deed.Verb().Name, Args: toJSON(deed.Args())}, nil
}
