package sim

import (
	"fmt"
	"iter"
	"math"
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
		Role:              Number[int8](t, Spec{Name: "role", Input: AtArrival, Labels: w.RoleNames()}),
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
