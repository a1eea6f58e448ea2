// Package world reads world files, scenarios and populations, and makes the
// first state of a run from them.
package world

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/internal/systems/governance"
	"github.com/denizen-sim/denizen/internal/systems/study"
	"github.com/denizen-sim/denizen/sim"
)

//go:embed presets scenarios
var builtIns embed.FS

// MostAgents is the largest population that a run may start with.
const MostAgents = 10_000_000

// Design is the part of a world that a run needs for as long as it lasts. It is
// stored with the run, as JSON.
type Design struct {
	Name        string            `json:"name" min:"1" max:"60"`
	Description string            `json:"description,omitempty" doc:"told to every mind"`
	Start       string            `json:"start,omitempty" default:"2025-01-06"`
	Tick        string            `json:"tick,omitempty" default:"1 day"`
	Systems     []string          `json:"systems,omitempty" max:"100"`
	Zones       []sim.ZoneInfo    `json:"zones,omitempty" max:"1000"`
	Beliefs     []sim.BeliefInfo  `json:"beliefs,omitempty" max:"40"`
	Roles       []sim.RoleInfo    `json:"roles,omitempty" max:"100"`
	Rules       []governance.Rule `json:"rules,omitempty" max:"100"`
	Minds       []sim.MindRule    `json:"minds,omitempty" max:"100"`
	Jobs        map[string]string `json:"jobs,omitempty" doc:"a tier for each kind of job"`
	Prompts     []sim.PromptRule  `json:"prompts,omitempty" max:"100"`
	Study       study.Design      `json:"study,omitzero"`
}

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
		if optional[name] == nil {
			return sim.Unknown("system", name, slices.Sorted(maps.Keys(optional)))
		}
		if !slices.Contains(f.Systems, name) {
			f.Systems = append(f.Systems, name)
		}
	}
	return nil
}

// Locate says where in the file a fault in its rules is.
func (f *File) Locate(err error) error { return f.document.Locate(err) }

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

var identifier = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

var jobKinds = []string{sim.Deciding, sim.Talking, sim.Reflecting, sim.Judging, sim.Writing, sim.Interviewing, sim.Dividing}

func (d *Design) check() error {
	w, err := d.World()
	if err != nil {
		return err
	}
	roles := sim.Names(d.Roles, func(r sim.RoleInfo) string { return string(r.Name) })
	beliefs := sim.Names(d.Beliefs, func(b sim.BeliefInfo) string { return b.Name })
	err = cmp.Or(distinct("zones", w.ZoneNames()), distinct("beliefs", beliefs), distinct("systems", d.Systems), distinct("roles", roles))
	fault := func(key string, i int, e error) { err = cmp.Or(err, sim.At(key, sim.At(strconv.Itoa(i), e))) }
	for i, name := range beliefs {
		if !identifier.MatchString(name) {
			fault("beliefs", i, fmt.Errorf("a belief's name becomes a column, so write %q in lower case, with _ for spaces", name))
		}
	}
	if i := slices.Index(roles, string(sim.Operator)); i >= 0 {
		fault("roles", i, errors.New("the operator is you; give the role another name"))
	}
	for i, name := range d.Systems {
		if optional[name] == nil {
			fault("systems", i, sim.Unknown("system", name, slices.Sorted(maps.Keys(optional))))
		}
	}
	for i, rule := range d.Minds {
		if rule.Role != "" && !slices.Contains(roles, string(rule.Role)) {
			fault("minds", i, sim.Unknown("role", string(rule.Role), roles))
		}
	}
	for _, job := range slices.Sorted(maps.Keys(d.Jobs)) {
		if !slices.Contains(jobKinds, job) {
			err = cmp.Or(err, sim.At("jobs", sim.At(job, sim.Unknown("job", job, jobKinds))))
		}
	}
	return err
}

func distinct(key string, names []string) error {
	for i, name := range names {
		if name == "" || slices.ContainsFunc(names[:i], func(earlier string) bool { return strings.EqualFold(earlier, name) }) {
			return sim.At(key, sim.At(strconv.Itoa(i), fmt.Errorf("the name %q is empty or used twice", name)))
		}
	}
	return nil
}

// World is the design as the kernel takes it.
func (d *Design) World() (w sim.World, err error) {
	w = sim.World{Name: d.Name, Description: d.Description, Zones: d.Zones, Beliefs: d.Beliefs, Roles: d.Roles, Minds: d.Minds, JobTiers: d.Jobs, Prompts: d.Prompts}
	if w.Clock.Tick, err = sim.ParseSpan(d.Tick); err == nil && w.Clock.Tick > sim.Month {
		err = errors.New("a tick can be at most a month")
	}
	if err != nil {
		return w, sim.At("tick", err)
	}
	for _, layout := range []string{time.DateOnly, "2006-01-02 15:04", time.DateTime, "2006-01-02T15:04", time.RFC3339} {
		if w.Clock.Start, err = time.Parse(layout, d.Start); err == nil {
			return w, nil
		}
	}
	return w, sim.At("start", fmt.Errorf("%q is not a date; write it like 2025-01-06 or 1976-07-04 08:00", d.Start))
}

// NeedsModel reports whether the world has a rule that only a model can judge.
func (d *Design) NeedsModel() bool { return governance.NeedsModel(d.Rules) }
