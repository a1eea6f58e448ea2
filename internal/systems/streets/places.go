package streets

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

type places struct {
	placeTable   sim.Table[sim.Row]
	name         sim.Text[sim.Row]
	kind         sim.Column[sim.Row, sim.Venue]
	street       sim.Labels[sim.Row]
	site         position[sim.Row]
	invented     sim.Flags[sim.Row]
	renamed      sim.Flags[sim.Row]
	trouble      sim.Labels[sim.Row]
	troubleUntil sim.Column[sim.Row, int32]
	earlier      sim.Column[sim.Row, sim.Place] // in the same tile
}

func (st *streets) declarePlaces(s *sim.Schema) {
	t := sim.NewTable[sim.Row](s, "places")
	st.places = places{
		placeTable: t, name: sim.NewText(t, sim.Spec{Name: "name"}), kind: sim.Number[sim.Venue](t, sim.Spec{Name: "kind", Labels: sim.Venues}),
		street: sim.NewLabels(t, sim.Spec{Name: "street"}), site: declarePosition(t, "", sim.Derived),
		invented: sim.NewFlags(t, sim.Spec{Name: "generated"}), renamed: sim.NewFlags(t, sim.Spec{Name: "renamed"}),
		trouble: sim.NewLabels(t, sim.Spec{Name: "trouble"}), troubleUntil: sim.Number[int32](t, sim.Spec{Name: "trouble_until"}),
		earlier: sim.Number[sim.Place](t, sim.Spec{Name: "earlier", Initial: int64(sim.NoPlace), Hidden: true, Sequential: true}),
	}
}

func (st *streets) Place(v sim.View, p sim.Place) sim.PlaceInfo {
	if p < 0 {
		return sim.PlaceInfo{}
	}
	row := sim.Row(p)
	info := sim.PlaceInfo{Name: st.name.Get(v, row), Street: st.street.Get(v, row), Kind: st.kind.Get(v, row), Generated: st.invented.Get(v, row)}
	if info.At, _ = st.site.get(v, row); st.troubled(v, p) {
		info.Trouble = st.trouble.Get(v, row)
	}
	return info
}

func (st *streets) troubled(v sim.View, p sim.Place) bool {
	return int(st.troubleUntil.Get(v, sim.Row(p))) > v.Tick()
}

func (st *streets) Afflict(tx *sim.Tx, p sim.Place, trouble string, until int) {
	st.trouble.Set(tx, sim.Row(p), trouble)
	st.troubleUntil.Set(tx, sim.Row(p), int32(until))
}

func (st *streets) placesIn(v sim.View, tile sim.Row) iter.Seq[sim.Place] {
	return func(yield func(sim.Place) bool) {
		for p, after := st.lastPlace.Get(v, tile), sim.Place(st.placeTable.Len(v)); p >= 0 && p < after && yield(p); {
			p, after = st.earlier.Get(v, sim.Row(p)), p
		}
	}
}

func (st *streets) metresTo(v sim.View, from sim.LatLon, p sim.Place) int {
	at, _ := st.site.get(v, sim.Row(p))
	return from.Metres(at)
}

func (st *streets) Around(v sim.View, at sim.LatLon, metres int) []sim.Place {
	var found []int64 // distance, then place
	for tile := range st.openWithin(v, at, metres) {
		for p := range st.placesIn(v, tile) {
			if d := st.metresTo(v, at, p); d <= metres {
				found = append(found, int64(d)<<32|int64(p))
			}
		}
	}
	slices.Sort(found)
	near := make([]sim.Place, len(found))
	for i, key := range found {
		near[i] = sim.Place(int32(key))
	}
	return near
}

func (st *streets) Nearest(v sim.View, at sim.LatLon, kind sim.Venue) sim.Place {
	const longWalk = 2500
	best, least := sim.NoPlace, longWalk
	for tile := range st.openWithin(v, at, longWalk) {
		for p := range st.placesIn(v, tile) {
			if st.kind.Get(v, sim.Row(p)) != kind || st.troubled(v, p) {
				continue
			}
			if d := st.metresTo(v, at, p); d < least {
				best, least = p, d
			}
		}
	}
	return best
}

func (st *streets) addPlace(tx *sim.Tx, tile sim.Row, kind sim.Venue, name, street string, at data.Point, invented bool) sim.Place {
	row := st.placeTable.Add(tx)
	st.name.Set(tx, row, sim.Line(name))
	st.kind.Set(tx, row, kind)
	st.street.Set(tx, row, street)
	st.site.set(tx, row, latLonOf(at.In(st.key(tx.View, tile))))
	st.invented.Set(tx, row, invented)
	st.earlier.Set(tx, row, st.lastPlace.Get(tx.View, tile))
	st.lastPlace.Set(tx, tile, sim.Place(row))
	return sim.Place(row)
}

var (
	forPlaces = sim.NewPurpose("streets.places")

	outskirts = []sim.Venue{sim.Church, sim.Park, sim.GasStation, sim.Wilderness, sim.School, sim.Diner, sim.Factory, sim.Bar}
)

// furnish gives a tile the places of its map. A main street also gets each kind
// that it lacks, so that any bubble has what a day needs.
func (st *streets) furnish(tx *sim.Tx, tile sim.Row) {
	v, k := tx.View, st.key(tx.View, tile)
	p, year := st.planOf(v, tile), v.World().Clock.Start.Year()
	r := v.PlaceRand(scramble(k), forPlaces)
	has := map[sim.Venue]bool{sim.Home: true, sim.Wilderness: true}
	taken := map[data.Point]bool{}
	for _, site := range p.Sites {
		kind, _ := venueOf(site, year)
		name, renamed := site.Name, site.Name != "" && (tooNew(site, year) || st.period != nil && st.period.Anachronistic(v, site.Name))
		if name == "" || renamed {
			name = st.coin(v, &r, kind)
		}
		st.renamed.Set(tx, sim.Row(st.addPlace(tx, tile, kind, name, p.street(site.At), site.At, false)), renamed)
		has[kind], taken[site.At] = true, true
	}
	invent := func(kind sim.Venue, central bool) {
		at := p.lot(&r, central)
		for tries := 0; taken[at] && tries < 10; tries++ {
			at = p.lot(&r, central)
		}
		taken[at] = true
		st.addPlace(tx, tile, kind, st.coin(v, &r, kind), p.street(at), at, true)
	}
	switch {
	case len(p.Streets) == 0: // open country, or water
	case patternOf(k) == mainStreet:
		for kind := range sim.Venue(len(sim.Venues)) {
			if !has[kind] {
				invent(kind, true)
			}
		}
	case !st.mapped.Get(v, st.sheet.Get(v, tile)):
		invent(sim.Pick(&r, outskirts), false)
	}
}

// lot draws a building, or failing that a spot by a street. Of a few it takes
// the nearest to the middle if it is to be central, and else the smallest.
func (p *plan) lot(r *sim.Rand, central bool) data.Point {
	const middle = data.TileSide / 2
	best, least := data.Point{middle, middle}, int32(1)<<30
	if len(p.Buildings) == 0 && len(p.corners) > 0 {
		best = sim.Pick(r, p.corners)
	}
	span := func(a, b data.Point) int32 { return max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1]) }
	for range min(len(p.Buildings), 8) {
		points := sim.Pick(r, p.Buildings).Points
		at := data.Middle(points)
		score := span(at, data.Point{middle, middle})
		if !central && len(points) > 0 {
			score = span(at, points[0]) / 150 // any house is as good as another
		}
		if score < least {
			best, least = at, score
		}
	}
	return data.Point{sim.Clamp(best[0], 0, data.TileSide-1), sim.Clamp(best[1], 0, data.TileSide-1)}
}

func (st *streets) House(tx *sim.Tx, near sim.LatLon, r *sim.Rand) sim.Place {
	v := tx.View
	tile := st.find(v, pointOf(near).Tile())
	if tile == sim.NoRow || !st.opened.Get(v, tile) {
		return sim.NoPlace
	}
	p := st.planOf(v, tile)
	at := p.lot(r, false)
	street := cmp.Or(p.street(at), "County Road")
	return st.addPlace(tx, tile, sim.Home, fmt.Sprintf("%d %s", 100+(at[0]+at[1])/10, street), street, at, true)
}

// signs are how places are named, with a surname in the blank.
var signs = map[sim.Venue][]string{
	sim.Diner: {"%s's Diner", "%s's Cafe", "%s's Grill"}, sim.Bar: {"%s's Tavern", "%s's Bar"}, sim.Grocery: {"%s's Market", "%s Grocery"},
	sim.Store: {"%s's Variety", "%s Drug", "%s Dry Goods"}, sim.Hardware: {"%s Hardware"}, sim.GasStation: {"%s's Service Station"},
	sim.Bank: {"%s Savings and Loan"}, sim.Church: {"%s Memorial Church"}, sim.School: {"%s School"}, sim.Library: {"%s Public Library"},
	sim.Clinic: {"%s Clinic"}, sim.Office: {"%s Insurance", "%s and Sons"}, sim.Factory: {"%s Manufacturing", "%s Tool and Die"},
	sim.Theatre: {"The %s Theater"}, sim.Park: {"%s Park"}, sim.Hotel: {"%s Motor Lodge", "Hotel %s"}, sim.Wilderness: {"%s's Woods", "%s Creek"},
}

func (st *streets) coin(v sim.View, r *sim.Rand, kind sim.Venue) string {
	if len(signs[kind]) == 0 {
		return sim.Venues[kind]
	}
	return fmt.Sprintf(sim.Pick(r, signs[kind]), st.almanac.Surname(v, r))
}
