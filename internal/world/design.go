package world

import (
	"cmp"
	"errors"
	"fmt"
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

var identifier = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

var jobKinds = []string{sim.Deciding, sim.Talking, sim.Reflecting, sim.Judging, sim.Writing, sim.Interviewing, sim.Dividing}

// Check holds a design that came from someone else's store to a world file's limits.
func (d *Design) Check() error {
	if len(d.Zones) > 1000 || len(d.Beliefs) > 40 || len(d.Roles) == 0 || max(len(d.Systems), len(d.Roles), len(d.Rules), len(d.Minds)) > 100 {
		return errors.New("its world is not one that a world file could describe")
	}
	return d.check()
}

func (d *Design) check() error {
	w, err := d.World()
	if err != nil {
		return err
	}
	roles, beliefs := w.RoleNames(), w.BeliefNames()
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
		fault("systems", i, checkSystem(name, d.Systems[:i]))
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
