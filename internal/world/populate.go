package world

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// Founding is what the user chose for a new run.
type Founding struct {
	Seed     int64
	Agents   int               // 0 for the world's, or the files'
	Settings map[string]string // over the world's and the files'
}

// Found makes tick 0, from the world and whatever was imported.
func (f *File) Found(rules *sim.Rules, o Founding) (state *sim.State, err error) {
	if o.Agents < 0 || o.Agents > MostAgents {
		return nil, fmt.Errorf("--agents must be between 1 and %d", MostAgents)
	}
	in := &f.imports
	var seats seating
	if in.network != nil {
		if seats, err = in.seat(); err != nil {
			return nil, err
		}
	}
	total := cmp.Or(o.Agents, len(seats.seated), f.PlannedAgents())
	if in.people != nil && !in.census() {
		total = cmp.Or(o.Agents, max(len(in.people.People), len(seats.seated)))
	}
	var drawn *fitter
	if in.fitted() && total > 0 {
		if state, err = f.empty(rules, o); err == nil {
			drawn, err = in.plan(state, o.Seed, total)
		}
	}
	if err == nil {
		state, err = f.empty(rules, o)
	}
	if err != nil {
		return nil, err
	}
	if state.Update(func(tx *sim.Tx) { err = in.fillAlmanac(tx) }); err != nil {
		return nil, err
	}
	if state.Update(func(tx *sim.Tx) { err = in.layMaps(tx) }); err != nil {
		return nil, err
	}
	state.Update(func(tx *sim.Tx) { err = f.populate(tx, o.Seed, total, drawn, seats) })
	for _, h := range rules.Hooks {
		if h.Open != nil && err == nil {
			state.Update(h.Open)
		}
	}
	return state, err
}

// empty is a state with its settings, and nobody in it.
func (f *File) empty(rules *sim.Rules, o Founding) (state *sim.State, err error) {
	implied := maps.Clone(f.imports.settings)
	maps.DeleteFunc(implied, func(key, _ string) bool { _, err := rules.Setting(key); return err != nil })
	state = rules.NewState(o.Seed)
	state.Update(func(tx *sim.Tx) {
		if err = cmp.Or(f.Locate(sim.At("settings", set(tx, f.Settings))), set(tx, implied)); err == nil {
			if field, ok := errors.AsType[*sim.FieldError](set(tx, o.Settings)); ok {
				err = fmt.Errorf("--set: %w", field.Err)
			}
		}
	})
	return state, err
}

// PlannedTicks is how long the world runs unless told otherwise.
func (f *File) PlannedTicks() int { return f.Ticks }

// PlannedAgents is how many people it starts with unless told otherwise.
func (f *File) PlannedAgents() int { return cmp.Or(f.Agents, len(f.People)) }

func set(tx *sim.Tx, settings map[string]string) error {
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if err := tx.Set(key, settings[key]); err != nil {
			return sim.At(key, err)
		}
	}
	return nil
}

func (f *File) populate(tx *sim.Tx, seed int64, total int, drawn *fitter, seats seating) error {
	in := &f.imports
	add, err := seats.adder(tx)
	switch {
	case err != nil:
	case drawn != nil:
		err = in.addFitted(tx, drawn, add)
	case in.people != nil:
		err = in.addFromFile(tx.Rules(), seed, total, add)
	case in.network == nil:
		err = f.Locate(f.addCast(tx, total))
	}
	if err != nil {
		return err
	}
	for range total - int(tx.Rules().People.Len(tx.View)) {
		add(sim.Person{})
	}
	if in.network != nil {
		return in.tie(tx, seats)
	}
	return nil
}

// addCast adds the people that the file writes out, with their ties. All are
// checked, even those that a small run leaves out.
func (f *File) addCast(tx *sim.Tx, total int) error {
	var names []string
	for i, attributes := range f.People {
		attributes = maps.Clone(attributes)
		if sex := attributes["sex"]; sex != "" {
			attributes["sex"] = data.Sex(sex)
		}
		if len(f.Ties) > 0 && attributes["new_ties"] == "" && slices.Contains(f.Systems, "bonds") {
			attributes["new_ties"] = "0"
		}
		person, err := tx.Rules().Person(attributes)
		if err != nil {
			return sim.At("people", sim.At(strconv.Itoa(i), err))
		}
		if names = append(names, attributes["name"]); i < total {
			tx.Add(person)
		}
	}
	for i, t := range f.Ties {
		if err := addTie(tx, t, names, total); err != nil && slices.Contains(f.Systems, "bonds") {
			return sim.At("ties", sim.At(strconv.Itoa(i), err))
		}
	}
	return nil
}

func addTie(tx *sim.Tx, t tie, names []string, total int) error {
	if len(t.Between) != 2 {
		return errors.New("a tie is between two people, by name")
	}
	a, errA := sim.Choose("person", t.Between[0], names)
	b, errB := sim.Choose("person", t.Between[1], names)
	if err := cmp.Or(errA, errB); err != nil || max(a, b) >= total {
		return err
	}
	return bind(tx, a, b, t.Kind, t.Strength)
}

func bind(tx *sim.Tx, a, b int, kind, strength string) error {
	deed, err := tx.Order("tie", sim.Args{"agent": a, "other": b, "kind": kind, "strength": strength})
	if err == nil {
		deed.Apply(tx, sim.Nobody)
	}
	return err
}

func (in *imports) addFromFile(rules *sim.Rules, seed int64, total int, add func(sim.Person) sim.Agent) (err error) {
	file, columns := in.people, rules.AttributeNames()
	for _, column := range file.Columns {
		if !slices.Contains(columns, column) && column != "id" && column != "earnings" {
			return fmt.Errorf("%s: %w", in.peoplePath, sim.Unknown("column", column, columns))
		}
	}
	rows := make([]int32, len(file.People))
	for i := range rows {
		rows[i] = int32(i)
	}
	if in.census() {
		rows = draw(file.People, rows, total, seed)
	}
	read, kept := known(rules), map[int32]sim.Person{} // a small file is drawn from many times
	for i, row := range rows {
		person, ok := kept[row]
		if !ok {
			if person, err = read(attributesOf(&file.People[row])); err != nil {
				return fmt.Errorf("%s:%d: %w", in.peoplePath, file.People[row].Line, err)
			}
			if total > len(file.People) {
				kept[row] = person
			}
		}
		if i < total {
			add(person)
		}
	}
	return nil
}

var forDraw = sim.NewPurpose("world.draw")

// draw takes n records by weight. It steps evenly through them in order of sex
// and age from a random start, so even a small draw is in proportion, and then
// shuffles so that ids say nothing.
func draw(people []data.Person, rows []int32, n int, seed int64) []int32 {
	slices.SortStableFunc(rows, func(i, j int32) int {
		return cmp.Or(strings.Compare(people[i].Sex, people[j].Sex), people[i].Age-people[j].Age)
	})
	var total int64
	for i := range people {
		total += people[i].Weight
	}
	r := sim.NewRand(seed, 0, 0, forDraw)
	drawn, reached := make([]int32, 0, n), int64(r.Intn(int(total))) // in units of 1/n of a weight
	for _, row := range rows {
		for reached += people[row].Weight * int64(n); reached >= total; reached -= total {
			drawn = append(drawn, row)
		}
	}
	shuffle(&r, drawn)
	return drawn
}

func shuffle[T any](r *sim.Rand, all []T) {
	for i := range all {
		j := r.Intn(i + 1)
		all[i], all[j] = all[j], all[i]
	}
}

func attributesOf(p *data.Person) map[string]string {
	attributes := map[string]string{
		"name": p.Name, "role": p.Role, "sex": p.Sex, "profession": p.Profession, "sector": p.Sector,
		"zone": p.Zone, "schooling": p.Schooling, "employment": p.Employment, "commute": p.Commute, "tenure": p.Tenure,
	}
	for name, n := range map[string]int{"age": p.Age, "hours": p.Hours} {
		if n > 0 {
			attributes[name] = strconv.Itoa(n)
		}
	}
	for name, cents := range map[string]*int64{"income": p.Income, "wage": p.Earnings} {
		if cents != nil {
			attributes[name] = sim.NumberCell(sim.Cents(*cents)).String()
		}
	}
	maps.Copy(attributes, p.Extra)
	return attributes
}
