package denizen

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Limits and defaults of an experiment.
const (
	DefaultReplicates = 20
	MostReplicates    = 10_000
	MostArms          = 100 // once sweeps are spelt out
)

// ExperimentSpec describes a new experiment. It needs a World and an arm.
type ExperimentSpec struct {
	// Spec is the baseline, whose scenarios befall every arm. Its caps are for the
	// whole experiment. Only the first of its Models is used, and never a failover.
	Spec
	Arms       []Arm
	Replicates int  // 0 for DefaultReplicates
	At         *int // the last tick that the arms share; by default the one before any starts
	// Robust repeats the comparison with rule minds, under each other model of
	// Models, with other wordings and orders of options, and at both ends of each
	// parameter's plausible range.
	Robust bool
	// KeepFiles copies Population and Data into the store until the experiment is
	// done, so that it can be resumed after they are gone.
	KeepFiles bool
}

// design is all that an experiment's results are a function of. It is stored as JSON.
type design struct {
	DrawnFrom   string            `json:"drawn_from,omitempty"` // the names of the files of people or totals
	Area        string            `json:"area,omitempty"`
	Basis       []string          `json:"basis,omitempty"`
	Spec        Spec              `json:"spec"`           // without a name or options
	Kept        bool              `json:"kept,omitempty"` // the spec has only its files' names, and the store has the files
	World       string            `json:"world"`
	Agents      int               `json:"agents"`
	At          int               `json:"at"`
	Dates       []string          `json:"dates"`
	Replicates  int               `json:"replicates"`
	Arms        []designedArm     `json:"arms"`     // the baseline first and the placebo last
	Variants    []designedVariant `json:"variants"` // the comparison itself first
	Metrics     []sim.Metric      `json:"metrics"`
	Outcomes    []sim.Metric      `json:"outcomes"`
	Notes       []string          `json:"notes,omitempty"`
	Fingerprint string            `json:"fingerprint"`
}

// designedVariant is the comparison under one set of assumptions.
type designedVariant struct {
	Variant
	Tiers    map[string][]string `json:"tiers,omitempty"` // none for rule minds
	Settings map[string]string   `json:"settings,omitempty"`
}

const (
	mainVariant = 0
	baselineArm = 0
	fewAgents   = 200
)

// arms is how many arms a variant has: only the comparison itself has the placebo.
func (d *design) arms(variant int) int {
	if variant == mainVariant {
		return len(d.Arms)
	}
	return len(d.Arms) - 1
}

func (d *design) placebo() int { return len(d.Arms) - 1 }

func (d *design) trials() (n int) {
	for variant := range d.Variants {
		n += d.arms(variant) * d.Replicates
	}
	return n
}

// seed is a replicate's. It is drawn, so that experiments with neighbouring seeds
// share no replicate, and is small enough for any reader of JSON.
func (d *design) seed(replicate int, purpose string) int64 {
	r := sim.NewRand(d.Spec.Seed, 0, uint64(replicate), sim.NewPurpose("experiment."+purpose))
	return int64(r.Uint64() >> 16)
}

// baseline is the spec of a replicate's first run.
func (d *design) baseline(variant, replicate int) Spec {
	spec, v := d.Spec, d.Variants[variant]
	spec.Seed, spec.Tiers, spec.Settings = d.seed(replicate, Baseline), v.Tiers, map[string]string{}
	maps.Copy(spec.Settings, d.Spec.Settings)
	maps.Copy(spec.Settings, v.Settings)
	if v.Tiers == nil && d.Variants[mainVariant].Tiers != nil {
		spec.Embedder = embedder.Lexical // rule minds recall nothing, so this is free and the same
	}
	return spec
}

// design checks a spec, and settles everything that it leaves open.
func (w *Workspace) design(spec ExperimentSpec) (_ *design, _ Options, err error) {
	d := &design{Spec: spec.Spec, Replicates: cmp.Or(spec.Replicates, DefaultReplicates)}
	if d.Replicates < 2 || d.Replicates > MostReplicates {
		return nil, Options{}, badInputf("--replicates must be between 2 and %d: one run has no interval", MostReplicates)
	}
	options, err := w.merge(Options{}, spec.Options)
	if err != nil {
		return nil, options, err
	}
	others := d.pin(&options, spec.Robust)
	d.Spec.Name, d.Spec.Options = "", Options{}
	d.Spec.cache = &data.Cache{}
	if d.Spec.Data, err = world.DataFiles(spec.Data); err != nil {
		return nil, options, badInput(err)
	}
	d.Spec.Data = sim.Names(d.Spec.Data, anchored)
	if d.Spec.Population = anchored(d.Spec.Population); !isPreset(d.Spec.World) {
		d.Spec.World = anchored(d.Spec.World)
	}
	f, err := w.found(d.baseline(mainVariant, 0))
	if err != nil {
		return nil, options, err
	}
	v := f.state.View()
	if f.planned == Forever {
		return nil, options, badInputf("an experiment needs an end; give --ticks")
	}
	if d.DrawnFrom = f.Population; f.Data != nil {
		d.Area, d.Basis = f.Data.Area, f.Data.Basis
	}
	d.World, d.Agents, d.Spec.Ticks, d.Spec.Embedder = f.World.Name, headcount(v), f.planned, f.Embedder
	d.Metrics, d.Outcomes, d.Fingerprint = v.Rules().Metrics, lab.PersonalOutcomes(v), fingerprint(f)(world.RulesVersion)
	if err := cmp.Or(needsModel(f.origin, v, options), d.addArms(v, spec), d.refuseShortcuts(v)); err != nil {
		return nil, options, err
	}
	for tick := d.At; tick <= d.Spec.Ticks; tick++ {
		d.Dates = append(d.Dates, v.World().Clock.Date(tick))
	}
	d.Basis = slices.Concat(d.Basis, d.baselineChoices(v, f.inputs))
	if d.Agents < fewAgents {
		d.Notes = append(d.Notes, "With so few people, rare events may differ in no replicate. An interval of 0 to 0 says only that, not that the effect is nil.")
	}
	if spec.Robust {
		d.addVariants(f, others)
	}
	return d, options, nil
}

// anchored names a file so that it is found from any folder.
func anchored(path string) string {
	if _, err := os.Stat(path); err != nil {
		return path
	}
	whole, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return whole
}

// pin keeps one model for each tier, and returns the default tier's others.
func (d *design) pin(o *Options, robust bool) (others []string) {
	d.Variants = []designedVariant{{}}
	for _, tier := range slices.Sorted(maps.Keys(o.Tiers)) {
		models := o.Tiers[tier]
		if len(models) < 2 {
			continue
		}
		if o.Tiers[tier] = models[:1]; robust && tier == sim.DefaultTier {
			others = models[1:]
		} else {
			d.Notes = append(d.Notes, fmt.Sprintf("An experiment never fails over, so %s stood alone and %s went unused.", models[0], strings.Join(models[1:], ", ")))
		}
	}
	if o.Models = o.Tiers[sim.DefaultTier]; len(o.Tiers) > 0 {
		d.Variants[mainVariant].Tiers = o.Tiers
	}
	return others
}

// refuseShortcuts keeps out the settings that would change what a model is asked,
// or who answers, for a reason other than the arm.
func (d *design) refuseShortcuts(v sim.View) error {
	if d.Variants[mainVariant].Tiers == nil {
		return nil
	}
	for _, shortcut := range [][3]string{{"cache.enabled", "true", "false"}, {"budget.policy", "degrade", "pause"}} {
		key, value, instead := shortcut[0], shortcut[1], shortcut[2]
		if setting, err := v.Rules().Setting(key); err == nil && setting.Text(v) == value {
			return badInputf("an experiment pins its model and prompts, so %s cannot be %s; add --set %s=%s", key, value, key, instead)
		}
	}
	return nil
}

// runName names a trial's run: taxes~recession~3.
func (d *design) runName(experiment string, t store.Trial) string {
	parts := []string{experiment, d.Arms[t.Arm].Slug, strconv.Itoa(t.Replicate + 1)}
	if t.Variant != mainVariant {
		parts = append(parts, slug(d.Variants[t.Variant].Name)+"-"+strconv.Itoa(t.Variant))
	}
	return strings.Join(parts, store.TrialMark)
}
