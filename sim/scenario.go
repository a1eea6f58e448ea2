package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// ScenarioAction is the operator's action that starts a Scenario.
const ScenarioAction = "scenario"

// Scenario is something that befalls the world. Its description is told to the
// people in its scope; its levers move the books.
type Scenario struct {
	Name        string              `json:"name" max:"80"`
	Description string              `json:"description,omitempty" max:"600" doc:"what people are told"`
	Severity    Level               `json:"severity,omitempty" default:"0.5" min:"0" max:"1" doc:"how much the news weighs with people"`
	Scope       Scope               `json:"scope,omitempty"`
	Duration    string              `json:"duration,omitempty" doc:"in ticks or as \"6 months\"; for good if empty"`
	Levers      map[string]string   `json:"levers,omitempty"`
	Do          []map[string]string `json:"do,omitempty" max:"100" doc:"the operator's actions that it begins with, each an action and its arguments"`
}

// Scope narrows a scenario. Each list that is not empty must fit.
type Scope struct {
	Zones       []string `json:"zones,omitempty"`
	Professions []string `json:"professions,omitempty" doc:"professions or sectors"`
	IncomeBands []string `json:"income_bands,omitempty" enum:"low,middle,high" doc:"by income when the scenario starts"`
}

// The incomes a month at which bands begin.
const (
	MiddleIncome = 2500 * Dollar
	HighIncome   = 6000 * Dollar
)

// IncomeBand is low under $2,500 a month, high from $6,000, else middle.
func IncomeBand(monthly Cents) string {
	switch {
	case monthly < MiddleIncome:
		return "low"
	case monthly < HighIncome:
		return "middle"
	}
	return "high"
}

// Episode is a scenario that has started.
type Episode struct {
	Scenario
	Start, End int // it holds from Start until just before End

	band                 int64  // its bit in people's band marks, or 0
	zones                []bool // by zone; nil for all
	professions, sectors []bool // by code; nil for all
	employing            []bool // by sector code: whether it has anyone in scope
	levers               map[int]int64
}

const bandBits = 63

type scenarios struct {
	Table[Row]
	spec       Text[Row]
	start, end Column[Row, int32]
	bands      Column[Agent, int64]
	current    Index[[]*Episode]
}

func (sc *scenarios) declare(s *Schema) Hooks {
	sc.Table = NewTable[Row](s, "scenarios")
	sc.start = Number[int32](sc.Table, Spec{Name: "start"})
	sc.end = Number[int32](sc.Table, Spec{Name: "end", Initial: math.MaxInt32})
	sc.spec = NewText(sc.Table, Spec{Name: "scenario"})
	sc.bands = Number[int64](s.People.Table, Spec{Name: "scenario_bands", Hidden: true})
	sc.current = NewIndex(s, func(v View) []*Episode {
		var current []*Episode
		for row := range sc.Len(v) {
			if int(sc.end.Get(v, row)) > v.Tick() {
				e, _ := sc.episode(v, row).resolve(v) // Check has passed it
				current = append(current, e)
			}
		}
		return current
	})
	Declare(s, Action[Scenario]{
		Name: ScenarioAction, Doc: "start a scenario", Roles: []Role{Operator},
		Check: sc.check, Apply: sc.apply,
	})
	return Hooks{Step: func(tx *Tx) {
		for row := range sc.Len(tx.View) {
			if int(sc.end.Get(tx.View, row)) == tx.Tick() {
				tx.Record(Event{Kind: ScenarioEnded, Agent: Nobody, Text: sc.episode(tx.View, row).Name})
			}
		}
	}}
}

func (sc *scenarios) episode(v View, row Row) *Episode {
	e := &Episode{Start: int(sc.start.Get(v, row)), End: int(sc.end.Get(v, row))}
	_ = json.Unmarshal([]byte(sc.spec.Get(v, row)), &e.Scenario) // apply wrote it
	if len(e.Scope.IncomeBands) > 0 {
		e.band = 1 << (row % bandBits)
	}
	return e
}

func (sc *scenarios) check(v View, _ Agent, s Scenario) error {
	if strings.TrimSpace(s.Description) == "" && len(s.Levers)+len(s.Do) == 0 {
		return At("description", errors.New("a scenario needs a description, levers or both"))
	}
	if s.Duration != "" {
		if ticks, err := v.World().Clock.ParseTicks(s.Duration); err != nil {
			return At("duration", err)
		} else if ticks == 0 {
			return At("duration", errors.New("a scenario lasts at least a tick; leave the duration out for one that never ends"))
		}
	}
	for _, e := range v.Episodes() {
		if len(s.Scope.IncomeBands) > 0 && e.band == 1<<(sc.Len(v)%bandBits) {
			return Refuse("too many scenarios have started since %q, which is still scoped by income", e.Name)
		}
	}
	for i, step := range s.Do {
		if _, err := readStep(v, step); err != nil {
			return At("do", At(strconv.Itoa(i), err))
		}
	}
	_, err := (&Episode{Scenario: s}).resolve(v)
	return err
}

func readStep(v View, step map[string]string) (Deed, error) {
	args := Args{}
	for key, value := range step {
		args[key] = value
	}
	if delete(args, "action"); strings.EqualFold(step["action"], ScenarioAction) {
		return nil, errors.New("a scenario cannot start another")
	}
	return v.Order(step["action"], args)
}

func (sc *scenarios) apply(tx *Tx, _ Agent, s Scenario) {
	row := sc.Add(tx)
	spec, _ := json.Marshal(s) // plain data
	sc.spec.Set(tx, row, string(spec))
	sc.start.Set(tx, row, int32(tx.Tick()))
	if ticks, err := tx.World().Clock.ParseTicks(s.Duration); err == nil {
		sc.end.Set(tx, row, int32(tx.Tick()+ticks))
	}
	// Bands are fixed now, or a benefit would lift people out of its own scope.
	if band := sc.episode(tx.View, row).band; band != 0 {
		for a := range tx.Living() {
			marks := sc.bands.Get(tx.View, a) &^ band
			if slices.Contains(s.Scope.IncomeBands, IncomeBand(tx.Rules().People.Income.Get(tx.View, a))) {
				marks |= band
			}
			sc.bands.Set(tx, a, marks)
		}
	}
	tx.Record(Event{Kind: ScenarioStarted, Agent: Nobody, Text: s.Name})
	for _, step := range s.Do {
		if deed, err := readStep(tx.View, step); err == nil { // an earlier step may have ruled it out
			deed.Apply(tx, Nobody)
		}
	}
}

// resolve turns the names in a scenario into codes.
func (e *Episode) resolve(v View) (*Episode, error) {
	r := v.Rules()
	for _, name := range e.Scope.Zones {
		z, err := Choose("zone", name, r.World.ZoneNames())
		if err != nil {
			return e, At("scope", At("zones", err))
		}
		if e.zones == nil {
			e.zones = make([]bool, len(r.World.Zones))
		}
		e.zones[z] = true
	}
	if err := e.resolveProfessions(v); err != nil {
		return e, At("scope", At("professions", err))
	}
	e.levers = map[int]int64{}
	for _, key := range slices.Sorted(maps.Keys(e.Levers)) {
		if err := e.resolveLever(r, key); err != nil {
			return e, At("levers", At(key, err))
		}
	}
	return e, nil
}

func (e *Episode) resolveProfessions(v View) error {
	if len(e.Scope.Professions) == 0 {
		return nil
	}
	p := &v.Rules().People
	professions, sectors := p.Profession.All(v), p.Sector.All(v)
	for _, name := range e.Scope.Professions {
		if _, err := Choose("profession or sector", name, slices.Concat(sectors[1:], professions[1:])); err != nil {
			return err
		}
	}
	named := func(labels []string) []bool {
		marks := make([]bool, len(labels))
		for code, label := range labels {
			marks[code] = slices.ContainsFunc(e.Scope.Professions, func(n string) bool { return strings.EqualFold(n, label) })
		}
		return marks
	}
	e.professions, e.sectors, e.employing = named(professions), named(sectors), named(sectors)
	if slices.Contains(e.professions, true) {
		for a := range v.Living() {
			if e.professions[p.Profession.Codes.Get(v, a)] {
				e.employing[p.Sector.Codes.Get(v, a)] = true
			}
		}
	}
	return nil
}

func (e *Episode) resolveLever(r *Rules, key string) error {
	if _, err := Choose("lever", key, Names(r.Levers(), func(s Setting) string { return s.Key })); err != nil {
		return err
	}
	lever, v, err := r.readSetting(key, e.Levers[key])
	switch {
	case err != nil:
		return errors.Unwrap(err)
	case lever.Reach != OnPeople && len(e.Scope.IncomeBands) > 0:
		return fmt.Errorf("it acts on %s, which have no income band; put it in a scenario of its own", lever.Reach)
	case lever.Reach == OnZones && len(e.Scope.Professions) > 0:
		return errors.New("it acts on zones, which have no profession; put it in a scenario of its own")
	}
	e.levers[lever.id] = v.number
	return nil
}

// Episodes are the scenarios in force.
func (v View) Episodes() []*Episode { return v.state.rules.scenarios.current.Get(v) }

// Started lists the scenarios that began at a tick, even if they are over.
func (v View) Started(tick int) (started []Scenario) {
	sc := &v.state.rules.scenarios
	for row := sc.Len(v) - 1; row >= 0 && int(sc.start.Get(v, row)) >= tick; row-- {
		if int(sc.start.Get(v, row)) == tick {
			started = append(started, sc.episode(v, row).Scenario)
		}
	}
	return started
}

// Touches reports whether a person is in the scope of an episode in force.
func (e *Episode) Touches(v View, a Agent) bool {
	r := v.state.rules
	return e.covers(r.People.Zone.Get(v, a)) &&
		(e.band == 0 || r.scenarios.bands.Get(v, a)&e.band != 0) &&
		(e.professions == nil || marked(e.professions, r.People.Profession.Codes.Get(v, a)) || marked(e.sectors, r.People.Sector.Codes.Get(v, a)))
}

func (e *Episode) covers(z Zone) bool { return e.zones == nil || marked(e.zones, int32(z)) }

func marked(marks []bool, code int32) bool { return uint(code) < uint(len(marks)) && marks[code] }
