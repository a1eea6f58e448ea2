package world

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/denizen-sim/denizen/internal/systems/deck"
	"github.com/denizen-sim/denizen/sim"
)

// Planned is a scenario and when it starts.
type Planned struct {
	sim.Scenario
	Start int // a tick; 0 is as soon as can be

	// Locate says where a fault in the scenario was written.
	Locate func(error) error
}

// ScenarioPresets lists the built-in scenarios.
func ScenarioPresets() []string { return listed("scenarios") }

// Scenarios are those that the world file schedules.
func (f *File) Scenarios() []Planned { return slices.Clone(f.scenarios) }

// MostScenarios is the longest list of scenarios that is read.
const MostScenarios = 10_000

// ErrManyScenarios is the error for a longer one.
var ErrManyScenarios = fmt.Errorf("a list can have at most %d scenarios", MostScenarios)

func (f *File) readScenarios(entries any) error {
	list, ok := entries.([]any)
	if !ok && entries != nil {
		return errors.New("expected a list here")
	} else if len(list) > MostScenarios {
		return ErrManyScenarios
	}
	for i, entry := range list {
		var p Planned
		var err error
		if tree, written := entry.(sim.Args); written {
			p, err = readScenario(tree, "scenario-"+strconv.Itoa(i+1))
		} else {
			p, err = ParseScenario(fmt.Sprint(entry), false) // a shared file opens no other
		}
		if err != nil {
			return sim.At(strconv.Itoa(i), err)
		}
		p.Locate = func(err error) error { return f.Locate(sim.At("scenarios", sim.At(strconv.Itoa(i), err))) }
		f.scenarios = append(f.scenarios, p)
	}
	return nil
}

var (
	scenarioForm = regexp.MustCompile(`(?s)^(.+?)(?::([\w. -]+(?:=.*?)?))?(?:@([^@/\\=]*))?$`)
	nextChange   = regexp.MustCompile(`,\s*[\w.]+=`)
)

// ParseScenario reads "recession", "my.yaml@5" or "recession:demand=-5%,duration=8@5".
func ParseScenario(text string, files bool) (Planned, error) {
	name, changes := text, map[string]string{}
	m := scenarioForm.FindStringSubmatch(text)
	if _, err := os.Stat(text); m != nil && (!files || err != nil) {
		name = m[1]
		for rest := m[2]; rest != ""; {
			one := rest
			if rest = ""; nextChange.MatchString(one) {
				cut := nextChange.FindStringIndex(one)[0]
				one, rest = one[:cut], one[cut+1:]
			}
			key, value, ok := strings.Cut(one, "=")
			if !ok {
				return Planned{}, fmt.Errorf("scenario %s: write a lever as NAME=VALUE, as in recession:demand=-5%%", text)
			}
			changes[strings.TrimSpace(key)] = value
		}
		if m[3] != "" || strings.HasSuffix(text, "@") {
			changes["start"] = m[3]
		}
	}
	return ComposeScenario(name, changes, files)
}

// ComposeScenario changes a preset or a file, or with no name starts from
// nothing. A change names a field, a part of the scope or a lever.
func ComposeScenario(name string, changes map[string]string, files bool) (Planned, error) {
	d, err := &Document{Name: "scenario", Tree: sim.Args{}}, error(nil)
	if _, preset := builtIn(builtIns, "scenarios", name); !preset && !files && name != "" {
		return Planned{}, sim.Unknown("scenario", name, ScenarioPresets())
	} else if name != "" {
		d, err = open("scenario", "scenarios", name)
	}
	if err != nil {
		return Planned{}, err
	}
	locate := func(err error) error {
		field, placed := errors.AsType[*sim.FieldError](err)
		if placed && slices.ContainsFunc(field.Path, func(key string) bool { _, changed := changes[key]; return changed }) || !strings.Contains(name, ".") && err != nil {
			return fmt.Errorf("scenario %s: %w", name, err)
		}
		return d.Locate(err)
	}
	for key, value := range changes {
		if changeSteps(d.Tree, key, value) {
			continue
		}
		section := "levers"
		if slices.Contains(sim.Keys[sim.Scope](), key) {
			section = "scope"
		} else if key == "start" || slices.Contains(sim.Keys[sim.Scenario](), key) {
			d.Tree[key] = value
			continue
		}
		inner, _ := d.Tree[section].(sim.Args)
		if inner == nil {
			inner = sim.Args{}
		}
		inner[key], d.Tree[section] = value, inner
	}
	p, err := readScenario(d.Tree, strings.TrimSuffix(filepath.Base(d.Name), filepath.Ext(d.Name)))
	p.Locate = locate
	return p, locate(err)
}

// changeSteps sets an argument of the scenario's actions, if any has it.
func changeSteps(tree sim.Args, key, value string) (changed bool) {
	steps, _ := tree["do"].([]any)
	for _, step := range steps {
		if args, _ := step.(sim.Args); args[key] != nil && !slices.Contains(sim.Keys[sim.Scenario](), key) {
			args[key], changed = value, true
		}
	}
	return changed
}

func readScenario(tree sim.Args, name string) (p Planned, err error) {
	tree = maps.Clone(tree)
	if start, given := tree["start"]; given {
		tick, err := strconv.ParseUint(strings.TrimSpace(fmt.Sprint(start)), 10, 30)
		if err != nil {
			return p, sim.At("start", fmt.Errorf("%q is not a tick; give a whole number, as in recession@5", fmt.Sprint(start)))
		}
		p.Start = int(tick)
		delete(tree, "start")
	}
	if tree["name"] == nil {
		tree["name"] = name
	}
	return p, sim.Read(tree, &p.Scenario)
}

// presetDeck has the presets that end. One that lasts for good is a policy, not an event.
var presetDeck = deck.New(sync.OnceValue(func() (cards []sim.Scenario) {
	for _, name := range ScenarioPresets() {
		if p, err := ParseScenario(name, false); err == nil && p.Duration != "" {
			cards = append(cards, p.Scenario)
		}
	}
	return cards
}))
