package sim

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Agent is a person's id: a row of the agents table. Ids are dense and never
// used twice.
type Agent int32

// Nobody stands where there is no agent, and for the operator as an actor.
const Nobody Agent = -1

// Standing is whether an agent takes turns.
type Standing int8

// A paused agent can be resumed; a stopped one cannot.
const (
	Active Standing = iota
	Paused
	Stopped
)

// Unplaced is the position of someone who has no location.
const Unplaced = math.MinInt32

// People holds the columns that every world's agents have.
type People struct {
	Table[Agent]
	Name                                      Text[Agent]
	Role                                      Column[Agent, int8]
	Age                                       Column[Agent, int16]
	Sex, Profession                           Labels[Agent]
	Income                                    Column[Agent, Cents]
	Zone                                      Column[Agent, Zone]
	Mood, Energy                              Column[Agent, Level]
	Alive                                     Flags[Agent]
	Sector, Schooling                         Labels[Agent]
	Openness, Conscientiousness, Extraversion Column[Agent, Level]
	Agreeableness, Neuroticism                Column[Agent, Level]
	Beliefs                                   []Column[Agent, Level] // by Topic
	Power                                     Column[Agent, int8]
	Mind                                      Labels[Agent]
	Standing                                  Column[Agent, Standing]
	East, North                               Column[Agent, int32]
	Wake                                      Column[Agent, int32]
	birth                                     Column[Agent, int64]
	firstSeed                                 Column[Row, int64] // of lifelong draws
	arrivalTick, arrivals                     Column[Row, int32]
}

func declarePeople(s *Schema) People {
	t, w := NewTable[Agent](s, "agents"), s.World
	level := func(name, doc string, least, initial Level) Column[Agent, Level] {
		return Number[Level](t, Spec{Name: name, Doc: doc, Min: int64(least), Max: int64(Full), Initial: int64(initial), Input: Anytime})
	}
	trait := func(name string) Column[Agent, Level] { return level(name, "Big Five score, 0 to 1", 0, Full/2) }
	label := func(name, doc string, input Input) Labels[Agent] {
		return NewLabels(t, Spec{Name: name, Doc: doc, Input: input})
	}
	metres := func(name string) Column[Agent, int32] {
		return Number[int32](t, Spec{Name: name, Doc: "location, in metres from the world's centre", Initial: Unplaced, Min: -2e7, Max: 2e7, Input: Anytime})
	}
	p := People{
		Table:             t,
		Name:              NewText(t, Spec{Name: "name", Input: Anytime}),
		Role:              Number[int8](t, Spec{Name: "role", Input: AtArrival, Labels: Names(w.Roles, func(r RoleInfo) string { return string(r.Name) })}),
		Age:               Number[int16](t, Spec{Name: "age", Doc: "in years", Max: 120, Input: Anytime}),
		Sex:               label("sex", "", Anytime),
		Profession:        label("profession", "", AtArrival),
		Income:            Number[Cents](t, Spec{Name: "income", Doc: "dollars a month, before tax", Max: int64(10_000_000 * Dollar), Input: AtArrival}),
		Zone:              Number[Zone](t, Spec{Name: "zone", Doc: "where they live", Initial: int64(Nowhere), Labels: w.ZoneNames(), Input: AtArrival}),
		Mood:              level("mood", "-1 to 1", -Full, 0),
		Alive:             NewFlags(t, Spec{Name: "alive", Initial: 1, Input: AtArrival}),
		Energy:            level("energy", "0 to 1", 0, 700),
		Sector:            label("sector", "the kind of employer", AtArrival),
		Schooling:         label("schooling", "", Anytime),
		Openness:          trait("openness"),
		Conscientiousness: trait("conscientiousness"),
		Extraversion:      trait("extraversion"),
		Agreeableness:     trait("agreeableness"),
		Neuroticism:       trait("neuroticism"),
	}
	for _, b := range w.Beliefs {
		p.Beliefs = append(p.Beliefs, level("belief_"+b.Name, "agreement, -1 to 1, that "+b.Statement, -Full, 0))
	}
	p.Power = Number[int8](t, Spec{Name: "power", Doc: "influence, 0 to 10", Max: 10, Input: Anytime})
	p.Mind = label("mind", "a tier of models, a custom mind, \"cohort\" or \"rules\", in place of the world's choice", Anytime)
	p.Standing = Number[Standing](t, Spec{Name: "standing", Labels: []string{"active", "paused", "stopped"}})
	p.East, p.North = metres("east_m"), metres("north_m")
	p.Wake = Number[int32](t, Spec{Name: "wake", Hidden: true})
	p.birth = Number[int64](t, Spec{Name: "birth", Hidden: true, Sequential: true})
	p.arrivalTick = Number[int32](s.rules.settingsTable, Spec{Name: "arrival_tick"})
	p.arrivals = Number[int32](s.rules.settingsTable, Spec{Name: "arrivals"})
	p.firstSeed = Number[int64](s.rules.settingsTable, Spec{Name: "first_seed", Unhashed: true})
	return p
}

// Offstage reports whether an agent has a role outside the world.
func (v View) Offstage(a Agent) bool {
	r := v.state.rules
	return r.World.Roles[r.People.Role.Get(v, a)].Offstage
}

// Present reports whether an agent is alive and in the world.
func (v View) Present(a Agent) bool { return v.state.rules.People.Alive.Get(v, a) && !v.Offstage(a) }

// Living yields every agent who is present, in order.
func (v View) Living() iter.Seq[Agent] {
	return func(yield func(Agent) bool) {
		for a := range v.state.rules.People.Len(v) {
			if v.Present(a) && !yield(a) {
				return
			}
		}
	}
}

// Name is an agent's name.
func (v View) Name(a Agent) string { return v.state.rules.People.Name.Get(v, a) }

// Introduce names an agent for a reader: "Maya Delgado, 28, barista".
func (v View) Introduce(a Agent) string {
	p := &v.state.rules.People
	if v.Offstage(a) {
		return v.Name(a)
	}
	return strings.TrimSuffix(fmt.Sprintf("%s, %d, %s", v.Name(a), p.Age.Get(v, a), p.Profession.Get(v, a)), ", ")
}

// Role is an agent's role.
func (v View) Role(a Agent) Role {
	if a == Nobody {
		return Operator
	}
	return v.World().Roles[v.state.rules.People.Role.Get(v, a)].Name
}

// Awake reports whether an agent takes a turn in this tick.
func (v View) Awake(a Agent) bool {
	r := v.state.rules
	if !r.People.Alive.Get(v, a) || r.People.Standing.Get(v, a) != Active || int(r.People.Wake.Get(v, a)) > v.Tick() {
		return false
	}
	for _, awake := range r.awake {
		if !awake(v, a) {
			return false
		}
	}
	return true
}

// FindAgent takes an id, a name, or a part of a name that fits one person.
func (v View) FindAgent(text string) (Agent, error) {
	count, want := v.state.rules.People.Len(v), strings.ToLower(strings.TrimSpace(text))
	if id, err := strconv.Atoi(want); err == nil {
		if id < 0 || id >= int(count) {
			return Nobody, fmt.Errorf("there is no agent %d; ids run from 0 to %d", id, count-1)
		}
		return Agent(id), nil
	}
	var exact, partial []Agent
	var some []string
	for a := range count {
		switch name := strings.ToLower(v.Name(a)); {
		case name == want:
			exact = append(exact, a)
		case strings.Contains(name, want) && strings.Contains(" "+name+" ", " "+want+" "):
			partial = append(partial, a)
		case a < 1000:
			some = append(some, v.Name(a))
		}
	}
	if exact == nil {
		exact = partial
	}
	switch len(exact) {
	case 0:
		return Nobody, Unknown("person", text, some)
	case 1:
		return exact[0], nil
	}
	fits := Names(exact[:min(len(exact), 5)], func(a Agent) string { return fmt.Sprintf("%d (%s)", a, v.Name(a)) })
	return Nobody, fmt.Errorf("%q fits %d people; give an id, such as %s", text, len(exact), strings.Join(fits, ", "))
}

// Person is what was given about someone who is to join the world.
type Person struct{ given []attribute }

type attribute struct {
	column int
	value
}

// Handle is a handle on any kind of column.
type Handle interface{ columnID() int }

// Gives reports whether the column's value was given, so must be left alone.
func (p Person) Gives(h Handle) bool {
	id := h.columnID()
	for i := range p.given {
		if p.given[i].column == id {
			return true
		}
	}
	return false
}

// And adds what else was given, which wins where both give a column.
func (p Person) And(more Person) Person { return Person{slices.Concat(p.given, more.given)} }

// Attributes lists the columns of the agents table that users see or give.
func (r *Rules) Attributes() []Spec {
	var specs []Spec
	for _, c := range r.columns {
		if c.table == r.People.id && c.visible() {
			specs = append(specs, c.Spec)
		}
	}
	return specs
}

func (s *Spec) visible() bool { return !s.Hidden || s.Input != Derived }

// Person reads attributes named as in the agents export. Those that systems
// work out are passed over, so that an export can be read back.
func (r *Rules) Person(attributes map[string]string) (Person, error) {
	var p Person
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		if name == "id" {
			continue
		}
		a, err := r.attribute(name, attributes[name])
		if err != nil {
			return Person{}, At(name, err)
		}
		if r.columns[a.column].Input != Derived && attributes[name] != "" {
			p.given = append(p.given, a)
		}
	}
	return p, nil
}

func (r *Rules) attribute(name, text string) (attribute, error) {
	for id := range r.columns {
		if c := &r.columns[id]; c.table == r.People.id && c.Name == name && c.visible() {
			if text == "" && c.kind != textColumn && c.kind != labelColumn {
				return attribute{id, value{number: c.Initial}}, nil
			}
			v, err := c.parse(text)
			return attribute{id, v}, err
		}
	}
	return attribute{}, Unknown("attribute", name, Names(r.Attributes(), func(s Spec) string { return s.Name }))
}

// Add brings a person into the world.
func (tx *Tx) Add(p Person) Agent {
	r, tick := tx.state.rules, int32(tx.Tick())
	if r.People.arrivalTick.Get(tx.View, 0) != tick {
		r.People.arrivalTick.Set(tx, 0, tick)
		r.People.arrivals.Set(tx, 0, 0)
	}
	r.People.arrivals.Add(tx, 0, 1)
	// The birth key is not the id, which an earlier arrival in a fork would shift.
	a := r.People.Add(tx)
	r.People.birth.Set(tx, a, int64(tick)<<32|int64(r.People.arrivals.Get(tx.View, 0)))
	for _, given := range p.given {
		tx.state.columns[given.column].assign(int(a), given.value)
	}
	for i := range r.Hooks {
		if arrive := r.Hooks[i].Arrive; arrive != nil && !tx.Offstage(a) {
			arrive(tx, a, p)
		}
	}
	return a
}

// Change is a new value for one attribute.
type Change struct{ attribute }

// Change reads a new value for an attribute that can change at any time.
func (r *Rules) Change(name, text string) (Change, error) {
	a, err := r.attribute(name, text)
	if err == nil && r.columns[a.column].Input != Anytime {
		err = errors.New(name + " follows from what a person does, and cannot be changed directly")
	}
	return Change{a}, err
}

// Apply makes the change.
func (c Change) Apply(tx *Tx, a Agent) { tx.state.columns[c.column].assign(int(a), c.value) }

// SetStanding pauses, resumes or stops an agent, and records why.
func (tx *Tx) SetStanding(a Agent, to Standing, why string) {
	standing := tx.state.rules.People.Standing
	if from := standing.Get(tx.View, a); from != to && from != Stopped {
		standing.Set(tx, a, to)
		tx.Record(Event{Kind: [...]string{AgentResumed, AgentPaused, AgentStopped}[to], Agent: a, Text: why})
	}
	for i := range tx.state.rules.Hooks {
		if stood := tx.state.rules.Hooks[i].Stood; stood != nil {
			stood(tx, a, to)
		}
	}
}

// Fill sets a new person's attribute unless it was given.
func Fill[T Integer](tx *Tx, p Person, c Column[Agent, T], a Agent, value T) {
	if !p.Gives(c) {
		c.Set(tx, a, value)
	}
}

// Attributes yields an agent's row of the agents export, by column.
func (v View) Attributes(a Agent) iter.Seq2[string, Cell] {
	return func(yield func(string, Cell) bool) {
		for _, c := range v.state.tables[v.state.rules.People.id].columns {
			if !c.Hidden && !yield(c.Name, c.cell(int(a))) {
				return
			}
		}
	}
}
