package denizen

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Arm is one way in which a world departs from the baseline.
type Arm struct {
	Name      string            `json:"name,omitempty" doc:"by default, what it changes"`
	Scenarios []string          `json:"scenarios,omitempty" doc:"each as on the command line; they all befall the arm"`
	Written   []Scenario        `json:"-"` // further scenarios, given in full
	Settings  map[string]string `json:"settings,omitempty" doc:"changed for good when the arms part"`
	// Sweep makes an arm for every combination of its values. A key is a lever of
	// the arm's scenarios, their duration, or else a setting.
	Sweep map[string][]string `json:"sweep,omitempty" doc:"values to try, by lever or setting"`

	locate func(key string, err error) error // where in a file a fault was written
}

var armJoint = regexp.MustCompile(`[^=+]\+[\pL./]`)

// ParseArm reads an arm as on the command line: scenarios with + between them.
func ParseArm(text string) Arm {
	arm := Arm{Name: text}
	if _, err := os.Stat(text); err != nil {
		for joint := armJoint.FindStringIndex(text); joint != nil; joint = armJoint.FindStringIndex(text) {
			plus := joint[0] + strings.IndexByte(text[joint[0]:], '+')
			arm.Scenarios, text = append(arm.Scenarios, text[:plus]), text[plus+1:]
		}
	}
	arm.Scenarios = append(arm.Scenarios, text)
	return arm
}

func (a Arm) title() string {
	changes := sim.Names(slices.Sorted(maps.Keys(a.Settings)), func(key string) string { return key + "=" + a.Settings[key] })
	return cmp.Or(a.Name, strings.Join(slices.Concat(a.Scenarios, sim.Names(a.Written, func(s Scenario) string { return s.Name }), changes), "+"))
}

func (a Arm) fault(key string, err error) error {
	if a.locate != nil {
		return badInput(a.locate(key, errors.New(err.Error()))) // flat, as its places are another file's
	}
	return badInput(fmt.Errorf("arm %s: %w", cmp.Or(a.title(), "of the sweep"), err))
}

// designedArm is an arm with its files read and its sweep spelt out.
type designedArm struct {
	Name      string            `json:"name"`
	Slug      string            `json:"slug"`
	Scenarios []sim.Scenario    `json:"scenarios,omitempty"`
	Settings  map[string]string `json:"settings,omitempty"`
	Inputs    []store.Input     `json:"inputs,omitempty"`
}

// draftArm is one point of an arm's sweep.
type draftArm struct {
	Arm
	planned []world.Planned
}

func (d *design) addArms(v sim.View, spec ExperimentSpec) error {
	var drafts []draftArm
	for _, arm := range spec.Arms {
		if strings.EqualFold(arm.Name, Placebo) && slices.Equal(arm.Scenarios, []string{arm.Name}) {
			continue // it is always there
		}
		points, err := arm.drafts()
		if drafts = append(drafts, points...); err != nil {
			return err
		} else if len(drafts) > MostArms {
			return errTooManyArms
		}
	}
	if len(spec.Arms) == 0 {
		return badInputf("there is nothing to compare; add an arm, as in --arm recession")
	}
	if d.At = *cmp.Or(spec.At, new(min(partingTick(drafts), d.Spec.Ticks-1))); d.At < 0 || d.At >= d.Spec.Ticks {
		return badInputf("--at must be between 0 and %d, the tick before the last", d.Spec.Ticks-1)
	}
	d.Arms = []designedArm{{Name: Baseline, Slug: Baseline}}
	for _, draft := range drafts {
		if err := d.addArm(v, draft); err != nil {
			return err
		}
	}
	d.Arms = append(d.Arms, designedArm{Name: Placebo, Slug: Placebo})
	return nil
}

var errTooManyArms = badInputf("an experiment has at most %d arms, counting each point of a sweep", MostArms)

// partingTick is the tick before the first at which any arm changes anything.
func partingTick(drafts []draftArm) int {
	var starts []int
	for _, draft := range drafts {
		if len(draft.Settings) > 0 {
			return 0
		}
		for _, p := range draft.planned {
			starts = append(starts, max(p.Start-1, 0))
		}
	}
	if starts == nil {
		return 0
	}
	return slices.Min(starts)
}

var bareSetting = regexp.MustCompile(`^[\w.]+=[^/]+$`)

func (a Arm) drafts() ([]draftArm, error) {
	planned, err := parseScenarios(a.Scenarios, a.Written...)
	if err != nil {
		if a.locate == nil && len(a.Scenarios) == 1 && bareSetting.MatchString(a.Scenarios[0]) {
			err = fmt.Errorf("an arm is a scenario; to compare a setting, give --sweep %s", a.Scenarios[0])
		}
		return nil, a.fault("scenarios", err)
	} else if len(planned)+len(a.Settings)+len(a.Sweep) == 0 {
		return nil, a.fault("name", errors.New("it changes nothing; give it scenarios, settings or a sweep"))
	}
	a.Name = a.title()
	drafts := []draftArm{{a, planned}}
	for _, key := range slices.Sorted(maps.Keys(a.Sweep)) {
		if len(a.Sweep[key]) == 0 {
			return nil, a.fault("sweep", fmt.Errorf("%s has no values to try", key))
		} else if len(drafts)*len(a.Sweep[key]) > MostArms {
			return nil, errTooManyArms
		}
		var points []draftArm
		for _, draft := range drafts {
			for _, value := range a.Sweep[key] {
				points = append(points, draft.with(key, strings.TrimSpace(value)))
			}
		}
		drafts = points
	}
	return drafts, nil
}

func (a draftArm) with(key, value string) draftArm {
	a.Name, a.planned = strings.TrimSpace(a.Name+" "+key+"="+value), slices.Clone(a.planned)
	ofScenario := false
	for i := range a.planned {
		p := &a.planned[i]
		if _, moves := p.Levers[key]; moves {
			p.Levers, ofScenario = maps.Clone(p.Levers), true
			p.Levers[key] = value
		} else if key == "duration" {
			p.Duration, ofScenario = value, true
		}
	}
	if !ofScenario {
		settings := map[string]string{}
		maps.Copy(settings, a.Settings)
		settings[key], a.Settings = value, settings
	}
	return a
}

func (d *design) addArm(v sim.View, draft draftArm) (err error) {
	arm := designedArm{Name: sim.Line(draft.Name), Slug: slug(draft.Name), Settings: draft.Settings}
	if arm.Name == Placebo || slices.ContainsFunc(d.Arms, func(other designedArm) bool { return other.Name == arm.Name }) {
		return draft.fault("name", fmt.Errorf("there is already an arm named %q", arm.Name))
	}
	for arm.Slug == Placebo || slices.ContainsFunc(d.Arms, func(other designedArm) bool { return other.Slug == arm.Slug }) {
		arm.Slug += "-" + strconv.Itoa(len(d.Arms))
	}
	for _, key := range slices.Sorted(maps.Keys(draft.Settings)) {
		in, err := checked(v, engine.Input{Action: "set", Args: sim.Args{"key": key, "value": draft.Settings[key]}})
		if err == nil && strings.EqualFold(key, v.Rules().UseModels.Key) {
			err = errors.New("arms cannot differ in their minds; --robust compares a model's with rule minds")
		}
		if _, swept := draft.Sweep[key]; err != nil {
			return draft.fault(map[bool]string{true: "sweep", false: "settings"}[swept], err)
		}
		in.Tick = d.At + 1
		arm.Inputs = append(arm.Inputs, in)
	}
	for _, p := range draft.planned {
		if p.Start = cmp.Or(p.Start, d.At+1); p.Start <= d.At {
			return draft.fault("scenarios", fmt.Errorf("scenario %s starts at tick %d, but the arms share the ticks up to %d; start it later, or lower --at", p.Name, p.Start, d.At))
		} else if p.Start > d.Spec.Ticks {
			return draft.fault("scenarios", fmt.Errorf("scenario %s starts at tick %d, but the last is %d; start it sooner, or raise --ticks", p.Name, p.Start, d.Spec.Ticks))
		}
		inputs, err := schedule(v, []world.Planned{p})
		if err != nil {
			return draft.fault("scenarios", err)
		}
		arm.Scenarios, arm.Inputs = append(arm.Scenarios, p.Scenario), append(arm.Inputs, inputs...)
	}
	d.Arms = append(d.Arms, arm)
	return nil
}

var notInSlug = regexp.MustCompile(`[^\pL\pM\pN_=.-]+`)

// slug is a name that needs no quoting in a shell or an address.
func slug(name string) string {
	const mostLetters = 48
	letters := []rune(strings.Trim(notInSlug.ReplaceAllString(name, "-"), "-"))
	return cmp.Or(string(letters[:min(len(letters), mostLetters)]), "arm")
}

// baselineChoices names the alternative that the baseline has wherever an arm
// picks another, such as a feed's ranking, unless a scenario of its own picks one.
func (d *design) baselineChoices(v sim.View, shared []store.Input) (sentences []string) {
	for _, s := range v.Rules().Settings {
		sets := func(in store.Input) bool { return strings.Contains(strings.ToLower(in.Args), strconv.Quote(s.Key)) }
		if s.Choices != nil && !slices.ContainsFunc(shared, sets) && slices.ContainsFunc(d.Arms, func(a designedArm) bool { return slices.ContainsFunc(a.Inputs, sets) }) {
			sentences = append(sentences, fmt.Sprintf("In the baseline, %s is %s.", s.Key, s.Text(v)))
		}
	}
	return sentences
}
