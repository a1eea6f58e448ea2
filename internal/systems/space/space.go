// Package space knows where people are, and who is near whom.
package space

import (
	"cmp"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// System is part of every world. It provides [sim.Places].
var System = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	sp := &space{People: s.People}
	sp.tree = sim.NewIndex(s, sp.plant)
	sim.Provide[sim.Places](s, sp)
	return sim.Hooks{}
})

type space struct {
	sim.People
	tree sim.Index[[]point]
}

type point struct {
	at    [2]int32
	agent sim.Agent
}

var forAddress = sim.NewPurpose("space.address")

func (sp *space) Settle(tx *sim.Tx, a sim.Agent, z sim.Zone) {
	sp.Zone.Set(tx, a, z)
	zone, r := &tx.World().Zones[z], tx.Rand(a, forAddress)
	radius := int(zone.RadiusKm.Of(1000))
	east, north := int32(sim.Unplaced), int32(sim.Unplaced)
	if len(zone.Outline) > 0 {
		east, north = within(zone.Outline, &r)
	}
	for radius > 0 && east == sim.Unplaced {
		if x, y := r.Intn(2*radius+1)-radius, r.Intn(2*radius+1)-radius; x*x+y*y <= radius*radius {
			east, north = int32(zone.EastKm.Of(1000))+int32(x), int32(zone.NorthKm.Of(1000))+int32(y)
		}
	}
	sp.East.Set(tx, a, east)
	sp.North.Set(tx, a, north)
}

func (sp *space) locate(v sim.View, a sim.Agent) (p point, placed bool) {
	p = point{[2]int32{sp.East.Get(v, a), sp.North.Get(v, a)}, a}
	return p, p.at[0] != sim.Unplaced && p.at[1] != sim.Unplaced
}

// plant lays the living out as a k-d tree: each span's middle splits it, by east
// and north in turn. Unlike a grid, it suits a crowded street and a continent.
func (sp *space) plant(v sim.View) []point {
	points := make([]point, 0, sp.Len(v))
	for a := range v.Living() {
		if p, placed := sp.locate(v, a); placed {
			points = append(points, p)
		}
	}
	split(points, 0)
	return points
}

func split(points []point, axis int) {
	if len(points) < 2 {
		return
	}
	middle := len(points) / 2
	for lo, hi := 0, len(points)-1; lo < hi; { // quickselect
		pivot, i, j := points[middle].at[axis], lo, hi
		for i <= j {
			for points[i].at[axis] < pivot {
				i++
			}
			for points[j].at[axis] > pivot {
				j--
			}
			if i <= j {
				points[i], points[j] = points[j], points[i]
				i, j = i+1, j-1
			}
		}
		if j < middle {
			lo = i
		}
		if middle < i {
			hi = j
		}
	}
	split(points[:middle], 1-axis)
	split(points[middle+1:], 1-axis)
}

func (sp *space) Near(v sim.View, a sim.Agent, radiusMetres, limit int, fits func(sim.Agent) bool) []sim.Agent {
	var near []sim.Agent
	centre, placed := sp.locate(v, a)
	if !placed || radiusMetres == 0 {
		for other := range v.Living() {
			if other != a && fits(other) {
				near = append(near, other)
			}
		}
		return near
	}
	s := search{centre: centre, reach: int64(radiusMetres) * int64(radiusMetres), limit: limit, fits: fits}
	s.visit(sp.tree.Get(v), 0)
	s.trim()
	for _, h := range s.hits {
		near = append(near, h.agent)
	}
	return near
}

type hit struct {
	distance int64 // squared
	agent    sim.Agent
}

type search struct {
	centre point
	reach  int64 // squared; it shrinks once there are enough hits
	limit  int
	fits   func(sim.Agent) bool
	hits   []hit
}

func (s *search) visit(points []point, axis int) {
	if len(points) == 0 {
		return
	}
	middle := len(points) / 2
	p := points[middle]
	along, across := int64(s.centre.at[axis]-p.at[axis]), int64(s.centre.at[1-axis]-p.at[1-axis])
	if d := along*along + across*across; d <= s.reach && p.agent != s.centre.agent && s.fits(p.agent) {
		if s.hits = append(s.hits, hit{d, p.agent}); s.limit > 0 && len(s.hits) >= 2*s.limit {
			s.trim()
		}
	}
	nearer, farther := points[:middle], points[middle+1:]
	if along > 0 {
		nearer, farther = farther, nearer
	}
	s.visit(nearer, 1-axis)
	if along*along <= s.reach {
		s.visit(farther, 1-axis)
	}
}

func (s *search) trim() {
	slices.SortFunc(s.hits, func(a, b hit) int { return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.agent, b.agent)) })
	if s.limit > 0 && len(s.hits) >= s.limit {
		s.hits = s.hits[:s.limit]
		s.reach = s.hits[s.limit-1].distance
	}
}
