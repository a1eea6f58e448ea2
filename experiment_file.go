package denizen

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// experimentFile is an experiment as a user writes it. It names no model: a file
// that is passed around must not choose whom its reader pays.
type experimentFile struct {
	Name       string            `json:"name,omitempty" max:"80"`
	World      string            `json:"world" min:"1"`
	Population string            `json:"population,omitempty"`
	Data       []string          `json:"data,omitempty" max:"100"`
	Region     Region            `json:"region,omitempty"`
	Agents     int               `json:"agents,omitempty" min:"1" max:"10000000"`
	Ticks      int               `json:"ticks,omitempty" min:"1" max:"1000000000"`
	At         int               `json:"at,omitempty" max:"1000000000"`
	Seed       int64             `json:"seed,omitempty" default:"1"`
	Replicates int               `json:"replicates,omitempty" min:"2" max:"10000"`
	Robust     bool              `json:"robust,omitempty"`
	Scenarios  []string          `json:"scenarios,omitempty"`
	Settings   map[string]string `json:"settings,omitempty"`
	Arms       []Arm             `json:"arms" max:"100"`
}

// ReadExperiment reads an experiment file. Given a preset's name or a world file,
// it returns a spec of that world, with no arms. Each fault that is later found
// in the file's arms names its line.
func (w *Workspace) ReadExperiment(path string) (ExperimentSpec, error) {
	d, err := world.ReadDocument(path)
	if err != nil || isPreset(path) || d.Tree["arms"] == nil && d.Tree["world"] == nil {
		return ExperimentSpec{Spec: Spec{World: path, Seed: 1}}, nil //nolint:nilerr // the reader of worlds says what is wrong
	}
	spec, err := w.readExperiment(d, filepath.Dir(path))
	return spec, badInput(d.Locate(err))
}

func (w *Workspace) readExperiment(d *world.Document, folder string) (spec ExperimentSpec, err error) {
	for _, key := range []string{"model", "models"} {
		if _, named := d.Tree[key]; named {
			return spec, sim.At(key, errors.New("a file cannot name a model; give it with --model"))
		}
	}
	arms, _ := d.Tree["arms"].([]any)
	for i, entry := range arms {
		if text, short := entry.(string); short {
			arms[i] = sim.Plain(ParseArm(text))
		} else if keyed, ok := entry.(sim.Args); ok {
			if one, short := keyed["scenarios"].(string); short {
				keyed["scenarios"] = []any{one} // its commas part levers, not scenarios
			}
		}
	}
	var f experimentFile
	if err := sim.Read(d.Tree, &f); err != nil {
		return spec, err
	}
	spec = ExperimentSpec{
		Spec: Spec{Name: f.Name, World: f.World, Population: f.Population, Data: sim.Names(f.Data, func(name string) string { return "./" + name }), Region: f.Region, Agents: f.Agents, Ticks: f.Ticks, Seed: f.Seed, Scenarios: f.Scenarios, Settings: f.Settings},
		Arms: f.Arms, Replicates: f.Replicates, Robust: f.Robust,
	}
	if d.Tree["at"] != nil {
		spec.At = &f.At
	}
	if err := cmp.Or(
		sim.At("name", checkName(f.Name)),
		sim.At("world", beside(folder, &spec.World)),
		sim.At("population", beside(folder, &spec.Population)),
		sim.At("data", allBeside(folder, spec.Data)),
		sim.At("scenarios", allBeside(folder, spec.Scenarios)),
	); err != nil {
		return spec, err
	}
	for i := range spec.Arms {
		arm := &spec.Arms[i]
		place := func(key string, err error) error { return sim.At("arms", sim.At(strconv.Itoa(i), sim.At(key, err))) }
		arm.Name, arm.locate = arm.title(), func(key string, err error) error { return d.Locate(place(key, err)) }
		if err := allBeside(folder, arm.Scenarios); err != nil {
			return spec, place("scenarios", err)
		}
	}
	return spec, w.checkBaseline(spec.Spec)
}

// beside finds a file from the experiment file's folder, and opens none outside
// it. A preset's name, which has no dot or slash, stays as it is.
func beside(folder string, name *string) error {
	file, _, _ := strings.Cut(*name, ":")
	switch {
	case !strings.ContainsAny(file, `./\`):
	case !filepath.IsLocal(file):
		return fmt.Errorf("%s is outside the experiment's folder; move it there, or give it on the command line", file)
	default:
		*name = filepath.Join(folder, *name)
	}
	return nil
}

func allBeside(folder string, names []string) error {
	for i := range names {
		if err := beside(folder, &names[i]); err != nil {
			return sim.At(strconv.Itoa(i), err)
		}
	}
	return nil
}

// checkBaseline finds faults in the world, scenarios and settings while their places are known.
func (w *Workspace) checkBaseline(spec Spec) (err error) {
	flat := func(err error) error { return errors.New(err.Error()) } // its places are another file's
	file, err := world.Load(spec.World)
	if err != nil {
		return sim.At("world", flat(err))
	}
	e, err := w.engine(origin{World: file.Design, CustomSystems: len(w.config.Systems)})
	if err != nil {
		return sim.At("world", flat(file.Locate(err)))
	}
	if _, err := parseScenarios(spec.Scenarios); err != nil {
		return sim.At("scenarios", flat(err))
	}
	e.Rules.NewState(0).Update(func(tx *sim.Tx) {
		for _, key := range slices.Sorted(maps.Keys(spec.Settings)) {
			err = cmp.Or(err, sim.At("settings", sim.At(key, tx.Set(key, spec.Settings[key]))))
		}
	})
	return err
}
