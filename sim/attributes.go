package sim

import (
	"errors"
	"iter"
	"maps"
	"slices"
)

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

// AttributeNames names those columns.
func (r *Rules) AttributeNames() []string {
	return Names(r.Attributes(), func(s Spec) string { return s.Name })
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
	return attribute{}, Unknown("attribute", name, r.AttributeNames())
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

func (v View) attributeColumn(name string) *column {
	return v.state.tables[v.state.rules.People.id].column(name)
}

// NumberReader reads one numeric attribute of anyone, in the unit of the agents
// export. It is nil if the world has no such attribute.
func (v View) NumberReader(attribute string) func(Agent) float64 {
	c := v.attributeColumn(attribute)
	if c == nil || c.kind != numberColumn {
		return nil
	}
	unit := float64(pow10(c.decimals))
	return func(a Agent) float64 { return float64(c.at(c.raw, int(a))) / unit }
}

// TextReader spells one attribute of anyone, as the agents export does. It is nil
// if the world has no such attribute.
func (v View) TextReader(attribute string) func(Agent) string {
	c := v.attributeColumn(attribute)
	if c == nil {
		return nil
	}
	return func(a Agent) string { return c.cell(int(a)).String() }
}
