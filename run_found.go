package denizen

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/systems/streets"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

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
	if err := file.Import(spec.Population, spec.Data, world.Region(spec.Region), spec.cache); err != nil {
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

// live takes a state of this world up to a tick, with the inputs as they fall due, and stores nothing.
func (f *founded) live(ctx context.Context, state *sim.State, oracle mind.Oracle, inputs []store.Input, until int, measured func(sim.Metrics)) (err error) {
	step := engine.Step{Oracle: oracle, Concurrency: runtime.GOMAXPROCS(0)}
	for tick := state.View().Tick() + 1; tick <= until && ctx.Err() == nil; tick++ {
		if step.Inputs, err = readInputs(slices.DeleteFunc(slices.Clone(inputs), func(in store.Input) bool { return in.Tick != tick })); err != nil {
			return err
		}
		report, err := f.engine.Tick(ctx, state, step)
		if err != nil {
			return fmt.Errorf("tick %d: %w", tick, err)
		}
		measured(report.Metrics)
	}
	return ctx.Err()
}

// noModels is the oracle of a world of rule minds.
func noModels() mind.Oracle { return outside.Oracle{Session: outside.Offline(embedder.Lexical)} }
