// Package world reads world files, scenarios and populations, and makes the
// first state of a run from them.
//
// A fault in a file names its line. Only the [Design] outlives the first state:
// whatever a run needs of imported data is in that state, so it needs no file again.
package world

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

//go:embed presets scenarios
var builtIns embed.FS

// MostAgents is the largest population that a run may start with.
const MostAgents = 10_000_000

// opening is the part that only makes the first state.
type opening struct {
	Ticks    int                 `json:"ticks,omitempty" default:"26" min:"0" max:"1000000000"`
	Agents   int                 `json:"agents,omitempty" min:"0" max:"10000000"`
	Settings map[string]string   `json:"settings,omitempty"`
	People   []map[string]string `json:"people,omitempty"`
	Region   Region              `json:"region,omitempty"`
	Ties     []tie               `json:"ties,omitempty"`
}

type tie struct {
	Between  []string `json:"between" max:"2"`
	Kind     string   `json:"kind,omitempty" default:"friend"`
	Strength string   `json:"strength,omitempty" default:"0.6"`
}

// File is a world as a user wrote it.
type File struct {
	Design
	opening
	scenarios []Planned
	document  *Document
	imports   imports
}

// Presets lists the built-in worlds.
func Presets() []string { return listed("presets") }

func listed(folder string) []string {
	entries, _ := builtIns.ReadDir(folder) // it is embedded
	return sim.Names(entries, func(e fs.DirEntry) string { return strings.TrimSuffix(e.Name(), ".yaml") })
}

// open finds a preset by name, or else a file.
func open(what, folder, name string) (*Document, error) {
	if d, ok := builtIn(builtIns, folder, name); ok {
		return d, nil
	}
	d, err := ReadDocument(name)
	if errors.Is(err, fs.ErrNotExist) {
		if strings.ContainsAny(name, `./\`) {
			return nil, fmt.Errorf("there is no %s file %s; the presets are %s", what, name, strings.Join(listed(folder), ", "))
		}
		return nil, sim.Unknown(what, name, listed(folder))
	}
	return d, err
}

// Load reads a preset or a world file.
func Load(name string) (*File, error) {
	d, err := open("world", "presets", name)
	if err != nil {
		return nil, err
	}
	f := &File{document: d}
	return f, d.Locate(f.read(d.Tree))
}

// With switches on further systems.
func (f *File) With(systems []string) error {
	for _, name := range systems {
		if err := checkSystem(name, f.Systems); err != nil {
			return err
		}
		if !slices.Contains(f.Systems, name) {
			f.Systems = append(f.Systems, name)
		}
	}
	return nil
}

// Locate says where in the file a fault in its rules is.
func (f *File) Locate(err error) error { return f.document.Locate(f.nameLacking(err)) }

func (f *File) read(tree sim.Args) error {
	tree, err := extend(tree)
	if err != nil {
		return err
	}
	design, rest := sim.Args{}, sim.Args{}
	designKeys, openingKeys := sim.Keys[Design](), sim.Keys[opening]()
	for _, key := range slices.Sorted(maps.Keys(tree)) {
		switch {
		case slices.Contains(designKeys, key):
			design[key] = tree[key]
		case slices.Contains(openingKeys, key):
			rest[key] = tree[key]
		case key != "scenarios":
			return sim.At(key, sim.Unknown("key", key, slices.Concat(designKeys, openingKeys, []string{"extends", "scenarios"})))
		}
	}
	if err := cmp.Or(sim.Read(design, &f.Design), sim.Read(rest, &f.opening)); err != nil {
		return err
	}
	if len(f.Roles) == 0 {
		f.Roles = []sim.RoleInfo{{Name: "person"}}
	}
	return cmp.Or(f.check(), sim.At("scenarios", f.readScenarios(tree["scenarios"])))
}

// extend lays a file over the preset that it extends. Its keys replace the
// preset's, except that settings and beliefs are added.
func extend(tree sim.Args) (sim.Args, error) {
	tree = maps.Clone(tree)
	if nested, ok := tree["settings"].(sim.Args); ok {
		tree["settings"] = flatten("", nested, sim.Args{})
	}
	name, extends := tree["extends"]
	if !extends {
		return tree, nil
	}
	delete(tree, "extends")
	base, ok := builtIn(builtIns, "presets", fmt.Sprint(name))
	if !ok {
		return nil, sim.At("extends", sim.Unknown("preset", fmt.Sprint(name), Presets()))
	}
	merged := base.Tree
	if _, own := tree["people"]; own {
		delete(merged, "ties")
		delete(merged, "agents")
	}
	if _, own := tree["zones"]; own {
		people, _ := merged["people"].([]any)
		for _, person := range people {
			delete(person.(sim.Args), "zone") // the preset's people find homes in the new zones
		}
	}
	for key, value := range tree {
		settings, isMap := value.(sim.Args)
		list, isList := value.([]any)
		switch {
		case key == "settings" && isMap:
			maps.Copy(merged[key].(sim.Args), settings)
		case key == "beliefs" && isList:
			inherited, _ := merged[key].([]any)
			merged[key] = append(list, slices.DeleteFunc(inherited, func(old any) bool {
				return slices.ContainsFunc(list, func(own any) bool {
					belief, _ := own.(sim.Args)
					return belief["name"] == old.(sim.Args)["name"]
				})
			})...)
		case value != nil:
			merged[key] = value
		}
	}
	return merged, nil
}

func flatten(prefix string, nested, flat sim.Args) sim.Args {
	for key, value := range nested {
		switch inner := value.(type) {
		case sim.Args:
			flatten(prefix+key+".", inner, flat)
		case []any:
			flat[prefix+key] = strings.Join(sim.Names(inner, func(item any) string { return fmt.Sprint(item) }), ",")
		default:
			flat[prefix+key] = value
		}
	}
	return flat
}

// TakeDate moves the world's start by the settings "start" and "year", and
// returns the others. Those two are fixed for a run, so they are no state.
func (f *File) TakeDate(settings map[string]string) (map[string]string, error) {
	settings = maps.Clone(settings)
	if start, given := settings["start"]; given {
		f.Start = start
	}
	w, err := f.World()
	if text, given := settings["year"]; given && err == nil {
		year, fault := strconv.Atoi(text)
		if fault != nil || year < 1900 || year > 2100 {
			return nil, fmt.Errorf("--set: year: %q is not a year from 1900 to 2100", sim.Clip(text, 40))
		}
		f.Start = w.Clock.Start.AddDate(year-w.Clock.Start.Year(), 0, 0).Format("2006-01-02 15:04")
	}
	if err != nil {
		return nil, fmt.Errorf("--set: %w", err)
	}
	delete(settings, "start")
	delete(settings, "year")
	return settings, nil
}
