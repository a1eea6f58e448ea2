package denizen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Description is all that a user can set, do and measure in a world.
type Description struct {
	Name        string           `json:"name"`
	Description string           `json:"description"`
	Question    string           `json:"question,omitempty"` // of its study
	Start       string           `json:"start"`
	Tick        string           `json:"tick"`
	Ticks       int              `json:"ticks"`
	Agents      int              `json:"agents"`
	Systems     []string         `json:"systems"`
	Zones       []string         `json:"zones"`
	Beliefs     []string         `json:"beliefs"`
	Levers      []SettingValue   `json:"levers"`
	Settings    []SettingValue   `json:"settings"`
	Actions     []*sim.Verb      `json:"actions"`
	Operations  []*sim.Verb      `json:"operator_actions"`
	Attributes  []Attribute      `json:"attributes"`
	Metrics     []sim.Metric     `json:"metrics"`
	Tables      []string         `json:"tables"`
	Scenarios   []ScenarioPreset `json:"scenarios"` // those that this world can take
}

// SettingValue is a setting and what the world has it at.
type SettingValue struct {
	sim.SettingSpec
	Value string `json:"value"`
}

// Attribute is something about a person that a user can give.
type Attribute struct {
	Name string `json:"name"`
	Doc  string `json:"doc"`
}

// ScenarioPreset is a built-in scenario.
type ScenarioPreset struct {
	Name        string            `json:"name"`
	Description string            `json:"description"`
	Severity    float64           `json:"severity"`
	Duration    string            `json:"duration,omitempty"`
	Scope       sim.Scope         `json:"scope"`
	Levers      map[string]string `json:"levers"`
}

// Worlds lists the preset worlds.
func Worlds() []string { return world.Presets() }

func isPreset(world string) bool { return slices.Contains(Worlds(), strings.ToLower(world)) }

// Scenarios lists the preset scenarios.
func Scenarios() []string { return world.ScenarioPresets() }

// StarterWorld is a commented world file to edit, which is to be saved at path.
func StarterWorld(path string) string { return fmt.Sprintf(world.Starter, path) }

// Describe checks a preset or a world file, and describes it.
func (w *Workspace) Describe(name string) (Description, error) {
	file, err := world.Load(name)
	if err != nil {
		return Description{}, badInput(err)
	}
	f, err := w.found(Spec{World: name, Agents: 1})
	if err != nil {
		return Description{}, err
	}
	d := describe(file.Design, f.state.View())
	d.Ticks, d.Agents = file.PlannedTicks(), file.PlannedAgents()
	return d, nil
}

func describe(file world.Design, v sim.View) Description {
	rules := v.Rules()
	d := Description{
		Name: file.Name, Description: file.Description, Question: file.Study.Question, Start: rules.World.Clock.Date(0), Tick: rules.World.Clock.Span(1),
		Systems: file.Systems, Zones: rules.World.ZoneNames(),
		Beliefs: sim.Names(file.Beliefs, func(b sim.BeliefInfo) string { return b.Name }), Metrics: rules.Metrics,
		Operations: rules.VerbsOf(sim.Operator),
		Tables:     append(sim.Names(rules.NewState(0).Exports(), func(e sim.Export) string { return e.Name }), "metrics", "zone_metrics"),
	}
	slices.Sort(d.Tables)
	d.Actions = slices.DeleteFunc(slices.Clone(rules.Verbs), func(v *sim.Verb) bool { return slices.Equal(v.Roles, []sim.Role{sim.Operator}) })
	for _, s := range rules.Settings {
		if value := (SettingValue{*s.SettingSpec, s.Text(v)}); s.Reach != "" {
			d.Levers = append(d.Levers, value)
		} else {
			d.Settings = append(d.Settings, value)
		}
	}
	for _, a := range rules.Attributes() {
		if a.Input != sim.Derived {
			d.Attributes = append(d.Attributes, Attribute{a.Name, a.Doc})
		}
	}
	d.Scenarios = presetsFor(v)
	return d
}

// presetsFor lists the preset scenarios that a world can take.
func presetsFor(v sim.View) (presets []ScenarioPreset) {
	for _, preset := range world.ScenarioPresets() {
		p, _ := world.ParseScenario(preset, false) // a test reads them all
		if _, err := schedule(v, []world.Planned{p}); err == nil {
			presets = append(presets, ScenarioPreset{p.Name, p.Description, p.Severity.Float(), p.Duration, p.Scope, p.Levers})
		}
	}
	return presets
}
