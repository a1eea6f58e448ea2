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

// A unit is what is drawn whole: a household's adults, or one adult.
type unit struct {
	people    []data.Person
	weight    int64
	home      *data.Home // nil with no housing record
	household bool       // it counts as one: not a place in group quarters
	children  int

	cells  []uint8      // the groups that it adds to, once for each member
	parsed []sim.Person // kept, as a small file is drawn from many times
}

// filter keeps the census records of the region, under the dictionary's titles.
func (in *imports) filter() error {
	if !in.census() {
		return nil
	}
	keep := func(flag, column string, wanted []string, parse func(string) (int, error), code func(*data.Person) int32) error {
		var codes []int32
		for _, text := range wanted {
			n, err := parse(strings.TrimSpace(text))
			if err != nil {
				return fmt.Errorf("--%s: %w", flag, err)
			}
			if !slices.ContainsFunc(in.people.People, func(p data.Person) bool { return code(&p) == int32(n) }) {
				return fmt.Errorf("--%s %s: no adult chosen from %s has %d in the column %s", flag, text, in.peoplePath, n, column)
			}
			codes = append(codes, int32(n))
		}
		if codes != nil {
			in.people.People = slices.DeleteFunc(in.people.People, func(p data.Person) bool { return !slices.Contains(codes, code(&p)) })
		}
		return nil
	}
	state := func(text string) (int, error) { s, err := data.FindState(text); return s.FIPS, err }
	if err := keep("state", "ST", in.region.States, state, func(p *data.Person) int32 { return p.State }); err != nil {
		return err
	}
	if err := keep("puma", "PUMA", in.region.PUMAs, data.ParsePUMA, func(p *data.Person) int32 { return p.PUMA }); err != nil {
		return err
	}
	people := in.people.People
	if len(in.region.PUMAs) > 0 && slices.ContainsFunc(people, func(p data.Person) bool { return p.State != people[0].State }) {
		return errors.New("--puma: the numbers repeat from state to state; choose one with --state")
	}
	if len(in.region.States)+len(in.region.PUMAs) > 0 {
		in.note("%d adults' records are in the region.", len(people))
	}
	untitled := 0
	for i := range people {
		if title, known := in.titles[int(people[i].Occupation)]; known {
			people[i].Profession = title
		} else if in.titles != nil && people[i].Profession != "" {
			untitled++
		}
	}
	if untitled > 0 {
		in.note("%d records have an occupation that the dictionary lacks, and keep a general title; is it of the survey's year?", untitled)
	}
	return nil
}

// units joins people to their housing records, where there are any.
func (in *imports) units(people []data.Person) (pool []unit, err error) {
	if in.homes != nil {
		slices.SortStableFunc(people, func(a, b data.Person) int { return strings.Compare(a.Home, b.Home) })
	}
	alone := 0
	for len(people) > 0 {
		u := unit{people: people[:1], weight: people[0].Weight, household: true}
		if home, joined := in.homes[people[0].Home]; !joined {
			alone++
		} else if u.home, u.household = &home, home.Weight > 0; u.household {
			for len(u.people) < len(people) && people[len(u.people)].Home == people[0].Home {
				u.people = people[:len(u.people)+1]
			}
			u.weight, u.children = home.Weight, in.people.Children[people[0].Home]
		}
		for i := range u.people {
			if u.home != nil {
				u.people[i].Tenure = cmp.Or(u.home.Tenure, data.Renter)
			}
		}
		pool, people = append(pool, u), people[len(u.people):]
	}
	switch {
	case in.homes == nil || alone == 0:
	case alone == len(pool):
		return nil, fmt.Errorf("no SERIALNO of %s is in the housing file; use the two files of one state and year", in.peoplePath)
	default:
		in.note("%d adults have no housing record, and are drawn alone.", alone)
	}
	return pool, nil
}

// attributes describes one of a unit's adults. They share the cost of the home
// by income, and the children equally.
func (u *unit) attributes(member int) map[string]string {
	attributes := attributesOf(&u.people[member])
	if u.home == nil {
		return attributes
	}
	attributes["adults"], attributes["children"] = strconv.Itoa(len(u.people)), strconv.Itoa(u.children)
	if u.home.Cost != nil {
		means := func(i int) int64 { return 1 + *cmp.Or(u.people[i].Income, new(int64)) }
		var total int64
		for i := range u.people {
			total += means(i)
		}
		share := sim.Cents(*u.home.Cost).Times(sim.Fraction(means(member), total))
		attributes["rent"] = strconv.Itoa(int((share + sim.Dollar/2) / sim.Dollar))
	}
	return attributes
}

// known reads the attributes that this world has, since a census has more than
// some worlds use.
func known(rules *sim.Rules) func(map[string]string) (sim.Person, error) {
	has := map[string]bool{}
	for _, spec := range rules.Attributes() {
		has[spec.Name] = true
	}
	return func(attributes map[string]string) (sim.Person, error) {
		maps.DeleteFunc(attributes, func(name, text string) bool { return !has[name] || text == "" })
		return rules.Person(attributes)
	}
}

// complete has the world make up what a target needs and a record lacks, so
// that it can be fitted like the rest.
func (in *imports) complete(scratch *sim.State, pool []unit, needed []string) (err error) {
	scratch.Update(func(tx *sim.Tx) {
		read := known(tx.Rules())
		for i := range pool {
			for j := range pool[i].people {
				p := &pool[i].people[j]
				texts := map[string]*string{"sex": &p.Sex, "schooling": &p.Schooling, "employment": &p.Employment, "tenure": &p.Tenure, "commute": &p.Commute}
				if p.Age > 0 && !slices.ContainsFunc(needed, func(name string) bool { return *texts[name] == "" }) {
					continue
				}
				attributes := pool[i].attributes(j)
				attributes["new_ties"] = "0"
				var person sim.Person
				if person, err = read(attributes); err != nil {
					err = fmt.Errorf("%s:%d: %w", in.peoplePath, p.Line, err)
					return
				}
				a := tx.Add(person)
				p.Age = int(tx.Rules().People.Age.Get(tx.View, a))
				for name, cell := range tx.Attributes(a) {
					if slices.Contains(needed, name) {
						*texts[name] = cell.String()
					}
				}
			}
		}
	})
	return err
}
