package world

import (
	"cmp"
	"math"
	"slices"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// Fit is a group's share of its margin: as published, and as drawn.
type Fit struct {
	Margin, Group string
	Target, Drawn float64
}

// ZoneFit is a zone's share of adults, and the widest gap in its own margins.
type ZoneFit struct {
	Name               string
	Synthetic          bool
	Target, Drawn, Gap float64
}

// A tally counts the draw in one place, against its targets, by cell.
type tally struct {
	counts  []int32
	targets []float64
	misfit  float64
}

// A fitter draws units by weight, then swaps them for others of the same size
// for as long as that brings the counts nearer the targets. Whole people are
// fitted, so no rounding comes after. Its sums are plain IEEE arithmetic, with
// conversions that forbid fused adds, so every processor draws alike.
type fitter struct {
	pool    []unit
	margins []margin
	starts  []int // each margin's first cell, and then the number of cells
	adults  int

	bySize map[int]*urn
	every  urn
	whole  tally
	zones  []tally
	drawn  []placed
}

type placed struct{ unit, zone int32 }

// An urn draws units by weight.
type urn struct {
	units []int32
	upTo  []int64
}

func (u *urn) put(i int, weight int64) {
	if len(u.upTo) > 0 {
		weight += u.upTo[len(u.upTo)-1]
	}
	u.units, u.upTo = append(u.units, int32(i)), append(u.upTo, weight)
}

func (u *urn) draw(r *sim.Rand) int32 {
	i, _ := slices.BinarySearch(u.upTo, 1+int64(r.Intn(int(u.upTo[len(u.upTo)-1]))))
	return u.units[i]
}

func newFitter(pool []unit, margins []margin, areas []data.Area) *fitter {
	if !slices.ContainsFunc(pool, func(u unit) bool { return len(u.people) == 1 }) {
		part := pool[0] // to fill a last odd place
		part.people, part.weight = part.people[:1], 1
		pool = append(pool, part)
	}
	f := &fitter{pool: pool, margins: margins, starts: []int{0}, bySize: map[int]*urn{}}
	for m := range margins {
		f.starts = append(f.starts, f.starts[m]+len(margins[m].groups))
	}
	for i := range pool {
		u := &pool[i]
		for m := range margins {
			for j := range u.people {
				if g := margins[m].group(u, &u.people[j]); g != noGroup && (!margins[m].ofHomes || j == 0 && u.household) {
					u.cells = append(u.cells, uint8(f.starts[m]+g))
				}
			}
		}
		if f.bySize[len(u.people)] == nil {
			f.bySize[len(u.people)] = &urn{}
		}
		f.bySize[len(u.people)].put(i, u.weight)
		f.every.put(i, u.weight)
	}
	f.whole = f.newTally(areas)
	return f
}

// newTally has no targets in a margin where the areas have nobody.
func (f *fitter) newTally(areas []data.Area) (t tally) {
	for _, m := range f.margins {
		counts := make([]float64, len(m.groups))
		copy(counts, m.fixed)
		for _, area := range areas {
			for g, n := range m.counts(area.Values) {
				counts[g] += n
			}
		}
		total := sum(counts)
		for _, n := range counts {
			t.targets = append(t.targets, n/max(total, math.SmallestNonzeroFloat64))
		}
	}
	t.counts = make([]int32, len(t.targets))
	return t
}

func (f *fitter) size(t *tally, m int) (size float64) {
	for _, n := range t.counts[f.starts[m]:f.starts[m+1]] {
		size += float64(n)
	}
	return size
}

// misfit is the sum of squared gaps, in people. For the whole population each
// margin is scaled up to it, so that a point weighs the same in all.
func (f *fitter) misfit(t *tally) (total float64) {
	for m := range f.margins {
		size, squares, wanted := f.size(t, m), 0.0, 0.0
		for c := f.starts[m]; c < f.starts[m+1]; c++ {
			gap := float64(t.counts[c]) - float64(t.targets[c]*size)
			squares, wanted = squares+float64(gap*gap), wanted+t.targets[c]
		}
		if t == &f.whole {
			scale := float64(f.adults) / max(size, 1)
			squares = float64(squares * float64(scale*scale))
		}
		if wanted > 0 {
			total += squares
		}
	}
	return total
}

func (f *fitter) count(p placed, by int32) {
	for _, c := range f.pool[p.unit].cells {
		f.whole.counts[c] += by
		f.zones[p.zone].counts[c] += by
	}
}

var forFit = sim.NewPurpose("world.fit")

// fit fills each zone with its number of adults.
func (f *fitter) fit(seed int64, adults []int, totals [][]data.Area) {
	r := sim.NewRand(seed, 0, 0, forFit)
	for z, left := range adults {
		f.zones, f.adults = append(f.zones, f.newTally(totals[z])), f.adults+left
		for left > 0 {
			p := placed{f.every.draw(&r), int32(z)}
			if len(f.pool[p.unit].people) > left {
				p.unit = f.bySize[1].draw(&r)
			}
			f.count(p, 1)
			f.drawn, left = append(f.drawn, p), left-len(f.pool[p.unit].people)
		}
		f.zones[z].misfit = f.misfit(&f.zones[z])
	}
	f.whole.misfit = f.misfit(&f.whole)
	patience := 5000 + 200*len(adults)
	for tries, idle := 2_000_000+40*len(f.drawn), 0; tries > 0 && idle < patience; tries-- {
		if idle++; f.swap(&r) {
			idle = 0
		}
	}
	shuffle(&r, f.drawn) // so that ids say nothing
}

func (f *fitter) swap(r *sim.Rand) (better bool) {
	const noise = 1e-6
	old := &f.drawn[r.Intn(len(f.drawn))]
	next, zone := placed{f.bySize[len(f.pool[old.unit].people)].draw(r), old.zone}, &f.zones[old.zone]
	f.count(*old, -1)
	f.count(next, 1)
	if whole, own := f.misfit(&f.whole), f.misfit(zone); whole+own < f.whole.misfit+zone.misfit-noise {
		*old, f.whole.misfit, zone.misfit = next, whole, own
		return true
	}
	f.count(next, -1)
	f.count(*old, 1)
	return false
}

func (f *fitter) rows(t *tally) (rows []Fit, widest float64) {
	for m, margin := range f.margins {
		if sum(t.targets[f.starts[m]:f.starts[m+1]]) == 0 {
			continue
		}
		for g, group := range margin.groups {
			c := f.starts[m] + g
			row := Fit{margin.name, group, t.targets[c], float64(t.counts[c]) / max(f.size(t, m), 1)}
			rows, widest = append(rows, row), max(widest, math.Abs(row.Drawn-row.Target))
		}
	}
	return rows, widest
}

// apportion shares n among zones by largest remainder.
func apportion(n int, zones []sim.ZoneInfo) (seats []int, shares []float64) {
	total, order, left := 0.0, make([]int, len(zones)), n
	for _, z := range zones {
		total += float64(z.Residents)
	}
	for i, z := range zones {
		shares = append(shares, float64(z.Residents)/total)
		seats = append(seats, int(shares[i]*float64(n)))
		order[i], left = i, left-seats[i]
	}
	rest := func(i int) float64 { return float64(shares[i]*float64(n)) - float64(seats[i]) }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rest(b), rest(a)) })
	for _, i := range order[:left] {
		seats[i]++
	}
	return seats, shares
}
