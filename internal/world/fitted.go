package world

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// madeUp is how many people the world generates to draw from, with no census file.
const madeUp = 20_000

// fitted reports whether people are drawn to targets or as households.
func (in *imports) fitted() bool {
	return in.census() && (in.targets != nil || in.homes != nil || in.unemployment > 0) || in.people == nil && in.targets != nil
}

// plan draws the population and reports on it. The scratch state is used up.
func (in *imports) plan(scratch *sim.State, seed int64, total int) (*fitter, error) {
	people := slices.Repeat([]data.Person{{Weight: 1}}, madeUp)
	if in.census() {
		people = in.people.People
	}
	pool, err := in.units(people)
	if err != nil {
		return nil, err
	}
	has := scratch.View().Rules().AttributeNames()
	margins := slices.DeleteFunc(in.withDefaults(in.margins(), pool), func(m margin) bool {
		return slices.ContainsFunc(m.needs, func(name string) bool { return !slices.Contains(has, name) })
	})
	var needed []string
	for _, m := range margins {
		if needed = append(needed, m.needs...); m.ofHomes && in.homes == nil {
			in.note("With no housing records, the %s of households is applied to adults.", m.name)
		}
	}
	if err := in.complete(scratch, pool, needed); err != nil {
		return nil, err
	}
	if len(in.targets) > 0 && !slices.ContainsFunc(in.targets, func(a data.Area) bool { return adults(a) > 0 }) && !slices.ContainsFunc(margins, func(m margin) bool { return m.fixed == nil }) {
		return nil, errors.New("the census table gives no target and no size; use whole tables B01001, B08301, B15003, B19001, B23025 or B25003")
	}
	in.noteUnused(margins)
	in.scale(pool)

	f, zones := newFitter(pool, margins, in.targets), scratch.View().World().Zones
	seats, shares, totals := []int{total}, []float64(nil), [][]data.Area{in.targets}
	if in.zoneTotals != nil {
		seats, shares = apportion(total, zones)
		totals = nil
		for z, area := range in.zoneTotals {
			if totals = append(totals, []data.Area{area}); zones[z].Synthetic {
				totals[z] = in.targets
			}
		}
	}
	f.fit(seed, seats, totals)
	for z, share := range shares {
		_, gap := f.rows(&f.zones[z])
		in.Zones = append(in.Zones, ZoneFit{zones[z].Name, zones[z].Synthetic, share, float64(seats[z]) / float64(total), gap})
	}
	var widest float64
	if in.Fit, widest = f.rows(&f.whole); widest > 0.01 {
		in.note("The draw misses a target by %.1f points. It needs more people (--agents), or more records to draw from.", 100*widest)
	}
	return f, nil
}

// addFitted brings in the draw. A household shares a number, an address and,
// unless a network says otherwise, family ties.
func (in *imports) addFitted(tx *sim.Tx, f *fitter, add func(sim.Person) sim.Agent) error {
	read, people := known(tx.Rules()), tx.Rules().People
	_, noBonds := tx.Rules().Setting("ties.decay")
	for n, p := range f.drawn {
		u, shared := &f.pool[p.unit], map[string]string{}
		if in.zoneTotals != nil {
			shared["zone"] = tx.World().Zones[p.zone].Name
		}
		if u.home != nil {
			shared["household"] = strconv.Itoa(n + 1)
		}
		for j := range u.people {
			if j == len(u.parsed) {
				person, err := read(u.attributes(j))
				if err != nil {
					return fmt.Errorf("%s:%d: %w", in.peoplePath, u.people[j].Line, err)
				}
				u.parsed = append(u.parsed, person)
			}
			home, err := read(shared)
			if err != nil {
				return err
			}
			a := add(u.parsed[j].And(home))
			if j == 0 && len(u.people) > 1 && people.East.Get(tx.View, a) != sim.Unplaced {
				shared["east_m"], shared["north_m"] = people.East.Label(tx.View, a), people.North.Label(tx.View, a)
			}
			if j == 0 && len(u.people) > 1 {
				shared["zone"] = tx.World().ZoneName(people.Zone.Get(tx.View, a))
			}
			for other := a - sim.Agent(j); other < a && noBonds == nil && in.network == nil; other++ {
				if err := bind(tx, int(a), int(other), "family", "0.9"); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
