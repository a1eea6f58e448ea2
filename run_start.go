package denizen

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/systems/streets"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Forever, as a number of ticks, runs until the run is paused or stopped.
const Forever = -1

// MostAgents is the largest population that a run can start with.
const MostAgents = world.MostAgents

// Spec describes a new run. Only World is needed.
type Spec struct {
	World      string            // a preset's name, or a file
	Name       string            // made up if empty
	Seed       int64             // equal specs give equal runs
	Ticks      int               // 0 for the world's, or Forever
	Agents     int               // 0 for the world's, or the population file's
	Population string            // a PUMS person file, or a CSV of people
	Data       []string          // files of public data, or folders of them: see docs/real-cities.md
	Region     Region            // which of their records to use, over the world's choice
	Systems    []string          // further ones to switch on, such as feed
	Scenarios  []string          // each as on the command line: "recession:demand=-5%@4"
	Written    []Scenario        // further scenarios, given in full
	Settings   map[string]string // by key, over the world's
	Embedder   string            // with a model, a sentence model by default; without, lexical
	Options

	chosenMix string
}

// origin is what a run is a function of, beside its inputs and first state.
type origin struct {
	World         world.Design `json:"world"`
	Seed          int64        `json:"seed"`
	Embedder      string       `json:"embedder"`
	Fingerprint   string       `json:"fingerprint,omitempty"`
	Population    string       `json:"population,omitempty"` // the file's name, for the record
	Data          *DataReport  `json:"data,omitempty"`
	CustomSystems int          `json:"custom_systems,omitempty"`
	EarlierSeeds  []seedSpan   `json:"earlier_seeds,omitempty"` // of a reseeded fork, oldest first
	// ChosenMix says what the engine chose for AutoMix, and why.
	ChosenMix string `json:"chosen_mix,omitempty"`
	// Foreign lists the models and embedder that were named by a snapshot.
	Foreign []string `json:"foreign,omitempty"`
}

func (w *Workspace) engine(from origin) (*engine.Engine, error) {
	design, err := from.World.World()
	if err != nil {
		return nil, err
	}
	systems := from.World.AllSystems()
	if from.CustomSystems == len(w.config.Systems) {
		systems = append(systems, w.config.Systems...)
	}
	return engine.New(design, systems)
}

// founded is a run that has been checked and made, but not stored.
type founded struct {
	origin
	options Options
	engine  *engine.Engine
	state   *sim.State
	inputs  []store.Input
	planned int
}

func (w *Workspace) found(spec Spec) (f founded, err error) {
	if f.options, err = w.merge(Options{}, spec.Options); err != nil {
		return f, err
	}
	if spec.Settings[sim.MixSetting] == AutoMix {
		return f, badInputf("--mix auto is for a single run; see what it would choose with denizen estimate, and give that")
	}
	file, err := world.Load(spec.World)
	if err != nil {
		return f, badInput(err)
	}
	if err := file.With(spec.Systems); err != nil {
		return f, badInput(err)
	}
	if spec.Settings, err = file.TakeDate(spec.Settings); err != nil {
		return f, badInput(err)
	}
	if _, asked := spec.Settings[streets.OverpassSetting]; asked { // by the user, and not by a file
		f.options.Confirm = append(f.options.Confirm, data.Overpass)
	}
	if err := file.Import(spec.Population, spec.Data, world.Region(spec.Region)); err != nil {
		return f, badInput(err)
	}
	f.origin = origin{World: file.Design, Seed: spec.Seed, Embedder: cmp.Or(spec.Embedder, embedder.Lexical), CustomSystems: len(w.config.Systems)}
	f.Population, f.ChosenMix = file.DrawnFrom(), spec.chosenMix
	if f.engine, err = w.engine(f.origin); err != nil {
		return f, badInput(file.Locate(err))
	}
	settings := map[string]string{}
	if len(f.options.Tiers) > 0 {
		f.Embedder, settings[f.engine.Rules.UseModels.Key] = cmp.Or(spec.Embedder, embedder.Default), "true"
	}
	maps.Copy(settings, spec.Settings)
	planned, err := parseScenarios(spec.Scenarios, spec.Written...) // before the people, who can take a while
	if err != nil {
		return f, err
	}
	if f.state, err = file.Found(f.engine.Rules, world.Founding{Seed: spec.Seed, Agents: spec.Agents, Settings: settings}); err != nil {
		return f, badInput(err)
	}
	f.Data = dataReport(file.Report())
	if f.planned, err = endAfter(0, spec.Ticks, cmp.Or(file.PlannedTicks(), Forever)); err != nil {
		return f, err
	}
	f.inputs, err = schedule(f.state.View(), append(file.Scenarios(), planned...))
	return f, err
}

func (f *founded) inputsAt(tick int) (inputs []engine.Input) {
	for _, in := range f.inputs {
		if args, err := sim.ParseArgs([]byte(in.Args)); in.Tick == tick && err == nil {
			inputs = append(inputs, engine.Input{Action: in.Action, Args: args})
		}
	}
	return inputs
}

func needsModel(from origin, v sim.View, o Options) error {
	switch {
	case len(o.Tiers) > 0:
	case from.World.NeedsModel():
		return badInputf("this world has rules in plain words, which only a model can judge; give one with --model, or give each rule a `when` expression")
	case v.Rules().UseModels.On(v):
		return badInputf("%s is on, but no model is named; give one with --model PROVIDER/NAME", v.Rules().UseModels.Key)
	}
	return nil
}

func parseScenarios(texts []string, written ...Scenario) (planned []world.Planned, err error) {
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

func toJSON[T any](value T) string {
	text, _ := json.Marshal(value) // only ever plain data
	return string(text)
}

// Start checks a spec and stores its tick 0. It calls no model: Advance does.
func (w *Workspace) Start(ctx context.Context, spec Spec) (*Run, error) {
	if err := checkName(spec.Name); err != nil {
		return nil, err
	}
	spec, chosen, err := w.chooseMix(ctx, spec)
	if err != nil {
		return nil, err
	}
	if spec.chosenMix = chosen; chosen != "" {
		w.notify("%s", chosen)
	}
	return w.start(ctx, spec)
}

func (w *Workspace) start(ctx context.Context, spec Spec) (*Run, error) {
	f, err := w.found(spec)
	if err != nil {
		return nil, err
	}
	if err := needsModel(f.origin, f.state.View(), f.options); err != nil {
		return nil, err
	}
	session, err := w.session(ctx, f.options, f.origin, false)
	if err != nil {
		return nil, err
	}
	if f.Embedder, f.Fingerprint, err = session.Embedder(); err != nil {
		if spec.Embedder != "" {
			err = badInput(err)
		}
		return nil, err
	}
	record := store.Run{Name: spec.Name, ForkedAt: -1, Origin: toJSON(f.origin), Options: toJSON(f.options), Planned: f.planned}
	metrics, chain := f.state.View().Measure(), store.Chain{}
	first := seal(f.state, metrics, &chain, true)
	if err := w.create(ctx, &record, f.World.Name, f.inputs, first); err != nil {
		return nil, err
	}
	run := w.newRun(record, f.origin, f.engine)
	run.live = &live{state: f.state, chain: chain}
	return run, nil
}

func seal(state *sim.State, metrics sim.Metrics, chain *store.Chain, checkpoint bool) *store.Tick {
	t := &store.Tick{Tick: state.View().Tick(), Rules: world.RulesVersion, Metrics: []byte(toJSON(metrics))}
	collectGarbage(state.View())
	if t.Hash, t.Blocks = state.Seal(checkpoint); checkpoint {
		collectGarbage(state.View())
	}
	chain.Add(t.Blocks[0])
	return t
}

// collectGarbage keeps a large world's heap from doubling before the runtime would
// collect it. That is quick, as columns hold no pointers.
func collectGarbage(v sim.View) {
	const large = 250_000
	if v.Rules().People.Len(v) >= large {
		runtime.GC()
	}
}

var nameForm = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN ._+=-]*$`)

func checkName(name string) error {
	if name != "" && !nameForm.MatchString(name) || utf8.RuneCountInString(name) > 80 {
		return badInputf("%q cannot be a name; use up to 80 letters, digits, dots, dashes and underscores", name)
	}
	return nil
}

// create stores a run, naming it after stem if it has no name.
func (w *Workspace) create(ctx context.Context, record *store.Run, stem string, inputs []store.Input, first *store.Tick) error {
	st, err := w.open(ctx, true)
	if err != nil {
		return err
	}
	record.Created, record.Status = time.Now(), string(Paused)
	if record.Name != "" {
		if _, taken, _ := st.Experiment(ctx, record.Name); taken { // if the store is failing, Create says so
			return badInputf("there is already an experiment named %q; choose another name", record.Name)
		}
		if err = st.Create(ctx, record, inputs, first); errors.Is(err, store.ErrNameTaken) {
			return badInputf("there is already a run named %q; resume it, or choose another name", record.Name)
		}
		return err
	}
	if stem = strings.ReplaceAll(stem, " ", "-"); checkName(stem+"-0000") != nil {
		stem = "run"
	}
	others, err := st.Runs(context.WithoutCancel(ctx))
	for n := 1; err == nil || errors.Is(err, store.ErrNameTaken); n++ {
		if record.Name = stem + "-" + strconv.Itoa(n); !slices.ContainsFunc(others, func(r store.Run) bool { return r.Name == record.Name }) {
			if err = st.Create(ctx, record, inputs, first); err == nil {
				break
			}
		}
	}
	return err
}
