// Package streets keeps the map that is alive: a bubble around each seat.
//
// The Earth is cut into tiles. One comes to life when a bubble first touches it,
// from a map if the run has one and generated if not, and is kept from then on,
// so bubbles that overlap or return share one reality. Nothing here looks at
// more tiles than a bubble holds.
package streets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// System provides [sim.Streets] and [Atlas].
var System = sim.SystemFunc(declare)

const unplaced = -999 * sim.One

// position is a pair of columns.
type position[R sim.RowID] struct{ lat, lon sim.Column[R, sim.Ratio] }

func declarePosition[R sim.RowID](t sim.Table[R], prefix string, input sim.Input) position[R] {
	degrees := func(name string, most sim.Ratio) sim.Column[R, sim.Ratio] {
		return sim.Number[sim.Ratio](t, sim.Spec{Name: prefix + name, Doc: "in degrees", Initial: int64(unplaced), Min: -int64(most), Max: int64(most), Input: input, Hidden: prefix != ""})
	}
	return position[R]{degrees("latitude", mostLatitude), degrees("longitude", 180*sim.One)}
}

func (p position[R]) get(v sim.View, row R) (at sim.LatLon, placed bool) {
	at = sim.LatLon{Lat: p.lat.Get(v, row), Lon: p.lon.Get(v, row)}
	return at, at.Lat != unplaced && at.Lon != unplaced
}

func (p position[R]) set(tx *sim.Tx, row R, at sim.LatLon) {
	p.lat.Set(tx, row, at.Lat)
	p.lon.Set(tx, row, at.Lon)
}

type streets struct {
	people     sim.People
	at, anchor position[sim.Agent] // the anchor is where their bubble is held
	reach      sim.Column[sim.Agent, int32]
	inside     sim.Column[sim.Agent, sim.Place]
	occupants  sim.Index[map[sim.Place][]sim.Agent]

	radius, overpass          sim.Setting
	liveTiles, generatedShare sim.Metric

	tiles
	places
	journeys
	towns

	seats   sim.Seats
	almanac sim.Almanac
	period  sim.Period // nil if the world has no era filter
}

func declare(s *sim.Schema) sim.Hooks {
	t := s.People.Table
	st := &streets{
		people: s.People, at: declarePosition(t, "", sim.AtArrival), anchor: declarePosition(t, "bubble_", sim.Derived),
		reach:     sim.Number[int32](t, sim.Spec{Name: "bubble_metres", Hidden: true}),
		inside:    sim.Number[sim.Place](t, sim.Spec{Name: "place", Doc: "where they are: a row of places, or -1 out of doors", Initial: int64(sim.NoPlace)}),
		radius:    s.Setting(sim.SettingSpec{Key: "streets.radius_km", Unit: sim.Factor, Default: "2", Min: "0.1", Max: "5", Doc: "how much is alive around each seat"}),
		overpass:  s.Setting(sim.SettingSpec{Key: OverpassSetting, Unit: sim.Switch, Default: "false", Doc: "ask an Overpass server for OpenStreetMap's streets as bubbles move"}),
		liveTiles: s.Metric(sim.Metric{Name: "live_tiles", Unit: sim.Count, Doc: "squares of map, each about 1 km across, that are in some bubble"}),
	}
	st.generatedShare = s.Metric(sim.Metric{Name: "map_generated", Unit: sim.Share, Doc: "of the squares that have come to life, those that are on no map", Headline: true})
	st.declareTiles(s)
	st.declarePlaces(s)
	st.declareJourneys(s)
	st.declareTowns(s)
	st.occupants = sim.NewIndex(s, func(v sim.View) map[sim.Place][]sim.Agent {
		all := map[sim.Place][]sim.Agent{}
		for a := range v.Living() {
			if p := st.inside.Get(v, a); p != sim.NoPlace {
				all[p] = append(all[p], a)
			}
		}
		return all
	})
	sim.Provide[sim.Streets](s, st)
	sim.Provide[Atlas](s, st)
	sim.Need(s, &st.seats)
	sim.Need(s, &st.almanac)
	sim.Want(s, &st.period)
	return sim.Hooks{Open: st.step, Perceive: st.perceive, Jobs: st.jobs, Step: st.step, Measure: func(v sim.View, m *sim.Metrics) {
		m.Set(st.liveTiles, sim.Nowhere, float64(st.alive.Get(v, 0)))
		m.Set(st.generatedShare, sim.Nowhere, float64(st.made.Get(v, 0))/float64(max(st.fresh.Len(v), 1)))
	}}
}

func (st *streets) Where(v sim.View, a sim.Agent) sim.Whereabouts {
	at, placed := st.at.get(v, a)
	return sim.Whereabouts{At: at, Place: st.inside.Get(v, a), Placed: placed, Highway: st.highway.Get(v, a)}
}

func (st *streets) Occupants(v sim.View, p sim.Place) []sim.Agent { return st.occupants.Get(v)[p] }

func (st *streets) Radius(v sim.View) int { return int(st.radius.Ratio(v).Of(1000)) }

func (st *streets) Put(tx *sim.Tx, a sim.Agent, at sim.LatLon, p sim.Place) {
	st.highway.Set(tx, a, false)
	st.inside.Set(tx, a, p)
	st.move(tx, a, at)
}

func (st *streets) move(tx *sim.Tx, a sim.Agent, at sim.LatLon) {
	st.at.set(tx, a, at)
	// The kernel's flat map is centred on the first town.
	origin, known := st.origin.get(tx.View, 0)
	if !known {
		origin = at
		st.origin.set(tx, 0, at)
	}
	east, _ := origin.Offset(sim.LatLon{Lat: origin.Lat, Lon: at.Lon})
	_, north := origin.Offset(at)
	st.people.East.Set(tx, a, int32(east))
	st.people.North.Set(tx, a, int32(north))
	if st.seats.Seat(tx.View, a) > 0 {
		st.carry(tx, a)
	}
}

// carry has a seat's bubble follow them. The dead have none, and on the highway
// it holds no town.
func (st *streets) carry(tx *sim.Tx, a sim.Agent) {
	v := tx.View
	to, placed := st.at.get(v, a)
	from, _ := st.anchor.get(v, a)
	reach, held := st.Radius(v), int(st.reach.Get(v, a))
	if !placed || !v.Present(a) || st.highway.Get(v, a) {
		reach = 0
	}
	if to == from && reach == held {
		return
	}
	st.hold(tx, to, reach, 1)
	st.hold(tx, from, held, -1)
	st.anchor.set(tx, a, to)
	st.reach.Set(tx, a, int32(reach))
}

func (st *streets) step(tx *sim.Tx) {
	v := tx.View
	var homeless []sim.Agent
	for a := range st.people.Len(v) {
		if _, placed := st.at.get(v, a); !placed && v.Present(a) {
			homeless = append(homeless, a)
		} else if st.seats.Seat(v, a) > 0 {
			st.carry(tx, a)
		}
	}
	st.lodge(tx, homeless)
	if !st.overpass.On(v) {
		for _, row := range st.awaited(v) {
			st.open(tx, row)
		}
	}
}

// distance puts metres as an American would.
func distance(metres int) string {
	const block, mile = 120, 1609
	switch {
	case metres < block:
		return "a few steps"
	case metres < 2*block:
		return "a block"
	case metres < mile:
		return fmt.Sprintf("%d blocks", metres/block)
	}
	return fmt.Sprintf("%d.%d miles", metres/mile, metres%mile*10/mile)
}

func (st *streets) perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	const mostListed, closeBy = 12, 3
	w := st.Where(v, a)
	switch {
	case !w.Placed:
		return
	case w.Highway:
		p.Now("You are on the highway, in open country.")
		return
	case w.Place == sim.NoPlace:
		p.Now("You are outside on %s, in %s.", sim.Quote(cmp.Or(st.streetAt(v, w.At), "the road")), st.Town(v, w.At))
	default:
		here := st.Place(v, w.Place)
		p.Now("You are at %s (%s), in %s.", sim.Quote(here.Name), sim.Venues[here.Kind], st.Town(v, w.At))
		p.Cue(here.Name)
	}
	if st.seats.Seat(v, a) == 0 {
		return // they only ever answer
	}
	// The very nearest, whatever they are, and then one of each other kind.
	var listed []string
	var kinds []sim.Venue
	for _, place := range st.Around(v, w.At, st.Radius(v)) {
		kind := st.kind.Get(v, sim.Row(place))
		if kind == sim.Home || place == w.Place || len(listed) >= closeBy && slices.Contains(kinds, kind) {
			continue
		}
		info := st.Place(v, place)
		about := sim.Venues[kind] + ", " + distance(w.At.Metres(info.At))
		if info.Trouble != "" {
			about += ", shut by " + info.Trouble
		}
		if listed, kinds = append(listed, fmt.Sprintf("%d %s (%s)", sim.PointAt(p, place), sim.Quote(info.Name), about)), append(kinds, kind); len(listed) == mostListed {
			break
		}
	}
	if listed != nil {
		p.Now("Places near you, by number: %s.", strings.Join(listed, ", "))
	}
}

func pointOf(at sim.LatLon) data.Point { return data.Point{int32(at.Lon), int32(at.Lat)} }

func latLonOf(p data.Point) sim.LatLon { return sim.LatLon{Lat: sim.Ratio(p[1]), Lon: sim.Ratio(p[0])} }
