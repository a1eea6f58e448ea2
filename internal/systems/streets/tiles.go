package streets

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

const (
	mostLatitude = 80 * sim.One
	widestBubble = 5000 // metres
)

// tiles has a row for each square of the Earth that the run knows. They form a
// search tree, so that finding one needs no index of them all.
type tiles struct {
	tileTable   sim.Table[sim.Row]
	east, north sim.Column[sim.Row, int32]
	branches    [2]sim.Column[sim.Row, sim.Row]
	sheet       sim.Column[sim.Row, sim.Row]
	bubbles     sim.Column[sim.Row, int32] // that hold it
	opened      sim.Flags[sim.Row]
	lastPlace   sim.Column[sim.Row, sim.Place]

	// A sheet is a tile's drawing. Generated tiles share a few.
	sheets    sim.Table[sim.Row]
	drawing   sim.Text[sim.Row]
	generated sim.Flags[sim.Row]
	mapped    sim.Flags[sim.Row] // something in it comes from a map
	patterns  [patternSide * patternSide]sim.Column[sim.Row, sim.Row]

	fresh     sim.Table[sim.Row] // tiles in the order that they opened
	freshTile sim.Column[sim.Row, sim.Row]

	// One row.
	totals                        sim.Table[sim.Row]
	alive, waiting, peopled, made sim.Column[sim.Row, int32]
	origin                        position[sim.Row]
}

func (st *streets) declareTiles(s *sim.Schema) {
	link := func(t sim.Table[sim.Row], name string) sim.Column[sim.Row, sim.Row] {
		return sim.Number[sim.Row](t, sim.Spec{Name: name, Initial: int64(sim.NoRow)})
	}
	count := func(t sim.Table[sim.Row], name string) sim.Column[sim.Row, int32] {
		return sim.Number[int32](t, sim.Spec{Name: name})
	}
	table := func(name string) sim.Table[sim.Row] { return sim.Internal(sim.NewTable[sim.Row](s, name)) }
	st.tileTable, st.sheets, st.fresh, st.totals = table("tiles"), table("map_sheets"), table("opened_tiles"), table("map_totals")
	t := st.tileTable
	st.east, st.north, st.bubbles = count(t, "east"), count(t, "north"), count(t, "bubbles")
	st.branches, st.sheet = [2]sim.Column[sim.Row, sim.Row]{link(t, "left"), link(t, "right")}, link(t, "sheet")
	st.opened = sim.NewFlags(t, sim.Spec{Name: "opened"})
	st.lastPlace = sim.Number[sim.Place](t, sim.Spec{Name: "last_place", Initial: int64(sim.NoPlace)})
	st.drawing = sim.NewText(st.sheets, sim.Spec{Name: "drawing"})
	st.generated, st.mapped = sim.NewFlags(st.sheets, sim.Spec{Name: "generated"}), sim.NewFlags(st.sheets, sim.Spec{Name: "mapped"})
	for i := range st.patterns {
		st.patterns[i] = link(st.totals, "pattern_"+string(rune('a'+i)))
	}
	st.freshTile = link(st.fresh, "tile")
	st.alive, st.waiting, st.peopled = count(st.totals, "live"), count(st.totals, "waiting"), count(st.totals, "peopled")
	st.made = count(st.totals, "generated")
	st.origin = declarePosition(st.totals, "origin_", sim.Derived)
}

func (st *streets) key(v sim.View, row sim.Row) data.TileKey {
	return data.TileKey{st.east.Get(v, row), st.north.Get(v, row)}
}

func scramble(k data.TileKey) uint64 {
	r := sim.NewRand(int64(k[0]), int(k[1]), 0, 0)
	return r.Uint64()
}

// seek finds a tile, or else the row and the branch where it would hang. Each
// level of the tree branches on the next bit of the scrambled key.
func (st *streets) seek(v sim.View, k data.TileKey) (row, parent sim.Row, branch uint64) {
	if parent = sim.NoRow; st.tileTable.Len(v) == 0 {
		return sim.NoRow, parent, 0
	}
	for path := scramble(k); row > parent; path >>= 1 { // a branch always leads to a later row
		if st.key(v, row) == k {
			return row, parent, 0
		}
		parent, branch, row = row, path&1, st.branches[path&1].Get(v, row)
	}
	return sim.NoRow, parent, branch
}

func (st *streets) find(v sim.View, k data.TileKey) sim.Row {
	row, _, _ := st.seek(v, k)
	return row
}

func (st *streets) ensure(tx *sim.Tx, k data.TileKey) sim.Row {
	row, parent, branch := st.seek(tx.View, k)
	if row != sim.NoRow {
		return row
	}
	if st.totals.Len(tx.View) == 0 {
		st.totals.Add(tx)
	}
	row = st.tileTable.Add(tx)
	st.east.Set(tx, row, k[0])
	st.north.Set(tx, row, k[1])
	if parent != sim.NoRow {
		st.branches[branch].Set(tx, parent, row)
	}
	return row
}

// within yields the tiles that come within some metres of a point.
func within(at sim.LatLon, metres int) iter.Seq[data.TileKey] {
	return func(yield func(data.TileKey) bool) {
		if metres <= 0 || sim.Abs(at.Lat) > mostLatitude+sim.One {
			return
		}
		metres := min(metres, widestBubble)
		p, from, to := pointOf(at), pointOf(at.Moved(-metres, -metres)).Tile(), pointOf(at.Moved(metres, metres)).Tile()
		for y := from[1]; y <= to[1]; y++ {
			for x := from[0]; x <= to[0]; x++ {
				nearest := data.Point{sim.Clamp(p[0], x*data.TileSide, (x+1)*data.TileSide), sim.Clamp(p[1], y*data.TileSide, (y+1)*data.TileSide)}
				if at.Metres(latLonOf(nearest)) <= metres && !yield(data.TileKey{x, y}) {
					return
				}
			}
		}
	}
}

// openWithin yields the rows of those that have come to life.
func (st *streets) openWithin(v sim.View, at sim.LatLon, metres int) iter.Seq[sim.Row] {
	return func(yield func(sim.Row) bool) {
		for k := range within(at, metres) {
			if row := st.find(v, k); row != sim.NoRow && st.opened.Get(v, row) && !yield(row) {
				return
			}
		}
	}
}

// hold adds a bubble to the tiles around a point, or takes one away.
func (st *streets) hold(tx *sim.Tx, at sim.LatLon, metres int, change int32) {
	v := tx.View
	for k := range within(at, metres) {
		row := st.ensure(tx, k)
		before := st.bubbles.Get(v, row)
		if st.bubbles.Set(tx, row, before+change); before != 0 && before+change != 0 {
			continue
		}
		if st.alive.Add(tx, 0, change); st.opened.Get(v, row) {
			continue
		}
		if st.waiting.Add(tx, 0, change); st.sheet.Get(v, row) != sim.NoRow || !st.overpass.On(v) {
			st.open(tx, row)
		}
	}
}

// awaited lists the tiles that are in a bubble, but whose map has not come.
func (st *streets) awaited(v sim.View) (rows []sim.Row) {
	if st.waiting.Get(v, 0) == 0 {
		return nil
	}
	for _, a := range st.seats.Holders(v) {
		at, _ := st.anchor.get(v, a)
		for k := range within(at, int(st.reach.Get(v, a))) {
			if row := st.find(v, k); row != sim.NoRow && !st.opened.Get(v, row) {
				rows = append(rows, row)
			}
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

// open brings a tile to life, as a generated one if it has no map.
func (st *streets) open(tx *sim.Tx, row sim.Row) {
	v, k := tx.View, st.key(tx.View, row)
	if st.sheet.Get(v, row) == sim.NoRow {
		shared := st.patterns[patternOf(k)]
		if shared.Get(v, 0) == sim.NoRow {
			shared.Set(tx, 0, st.draw(tx, generate(patternOf(k)), true, false))
		}
		st.sheet.Set(tx, row, shared.Get(v, 0))
		st.made.Add(tx, 0, 1)
	}
	if st.opened.Set(tx, row, true); st.bubbles.Get(v, row) > 0 {
		st.waiting.Add(tx, 0, -1)
	}
	st.freshTile.Set(tx, st.fresh.Add(tx), row)
	st.furnish(tx, row)
}

func (st *streets) draw(tx *sim.Tx, t data.Tile, generated, mapped bool) sim.Row {
	text, _ := json.Marshal(t) // plain data
	sheet := st.sheets.Add(tx)
	st.drawing.Set(tx, sheet, string(text))
	st.generated.Set(tx, sheet, generated)
	st.mapped.Set(tx, sheet, mapped)
	return sheet
}

// chart gives a tile its map, as it stood in the run's year. A map of places
// alone gets generated streets.
func (st *streets) chart(tx *sim.Tx, k data.TileKey, t data.Tile) {
	row, year := st.ensure(tx, k), tx.World().Clock.Start.Year()
	if st.sheet.Get(tx.View, row) != sim.NoRow {
		return
	}
	t.Buildings = slices.DeleteFunc(slices.Clone(t.Buildings), func(f data.Footprint) bool { return f.Since > year })
	t.Sites = slices.DeleteFunc(slices.Clone(t.Sites), func(site data.Site) bool { _, stood := venueOf(site, year); return !stood })
	bare := len(t.Streets)+len(t.Buildings) == 0 && len(t.Sites) > 0
	if bare {
		made := generate(patternOf(k))
		t.Streets, t.Buildings = made.Streets, made.Buildings
	}
	st.sheet.Set(tx, row, st.draw(tx, t, bare, true))
}

func (st *streets) Live(v sim.View, at sim.LatLon) bool {
	row := st.find(v, pointOf(at).Tile())
	return row != sim.NoRow && st.bubbles.Get(v, row) > 0
}

func (st *streets) Opened(tx *sim.Tx) (quarters []sim.Quarter) {
	v := tx.View
	for i := sim.Row(st.peopled.Get(v, 0)); i < st.fresh.Len(v); i++ {
		row := st.freshTile.Get(v, i)
		quarters = append(quarters, sim.Quarter{Centre: centreOf(st.key(v, row)), Places: slices.Collect(st.placesIn(v, row))})
		st.peopled.Add(tx, 0, 1)
	}
	return quarters
}

func centreOf(k data.TileKey) sim.LatLon {
	return latLonOf(data.Point{data.TileSide / 2, data.TileSide / 2}.In(k))
}

// A plan is a sheet that has been read.
type plan struct {
	data.Tile
	corners []data.Point                // every point of a street
	ways    []int                       // by corner, a street that it is on
	leads   map[data.Point][]data.Point // the neighbours of each
}

// plans holds no state: a plan follows from its text alone.
var plans, _ = lru.New[string, *plan](512) // only a size below 1 is an error

func (st *streets) planOf(v sim.View, row sim.Row) *plan {
	if row == sim.NoRow || st.sheet.Get(v, row) == sim.NoRow {
		return &plan{}
	}
	text := st.drawing.Get(v, st.sheet.Get(v, row))
	if known, ok := plans.Get(text); ok {
		return known
	}
	p := &plan{leads: map[data.Point][]data.Point{}}
	_ = json.NewDecoder(strings.NewReader(text)).Decode(&p.Tile) // a damaged sheet is a blank one
	for way, street := range p.Streets {
		for i, point := range street.Points {
			if p.leads[point] == nil {
				p.corners, p.ways = append(p.corners, point), append(p.ways, way)
			}
			if i > 0 {
				p.leads[point] = append(p.leads[point], street.Points[i-1])
			}
			if i+1 < len(street.Points) {
				p.leads[point] = append(p.leads[point], street.Points[i+1])
			}
		}
	}
	plans.Add(text, p)
	return p
}

// nearestCorner is an index of corners, or -1.
func (p *plan) nearestCorner(to data.Point, fits func(street *data.Way) bool) int {
	best, least := -1, int64(1)<<62
	for i, c := range p.corners {
		east, north := int64(c[0]-to[0]), int64(c[1]-to[1])
		if d := east*east + north*north; d < least && fits(&p.Streets[p.ways[i]]) {
			best, least = i, d
		}
	}
	return best
}

// street names the nearest street that has a name.
func (p *plan) street(at data.Point) string {
	if i := p.nearestCorner(at, func(street *data.Way) bool { return street.Name != "" }); i >= 0 {
		return sim.Line(p.Streets[p.ways[i]].Name)
	}
	return ""
}

func (st *streets) streetAt(v sim.View, at sim.LatLon) string {
	k := pointOf(at).Tile()
	return st.planOf(v, st.find(v, k)).street(pointOf(at).From(k))
}

func (st *streets) Scenery(v sim.View, at sim.LatLon, metres int) (s sim.Scenery) {
	for row := range st.openWithin(v, at, metres) {
		k, p, generated := st.key(v, row), st.planOf(v, row), st.generated.Get(v, st.sheet.Get(v, row))
		onEarth := func(points []data.Point) []sim.LatLon {
			all := make([]sim.LatLon, len(points))
			for i, point := range points {
				all[i] = latLonOf(point.In(k))
			}
			return all
		}
		for _, way := range p.Streets {
			s.Streets = append(s.Streets, sim.Street{Name: way.Name, Width: way.Width, Points: onEarth(way.Points), Generated: generated})
		}
		for _, f := range p.Buildings {
			if len(f.Points) > 2 && at.Metres(latLonOf(f.Points[0].In(k))) <= metres {
				s.Buildings = append(s.Buildings, sim.Building{Height: f.Height, Outline: onEarth(f.Points), Generated: generated})
			}
		}
		if st.mapped.Get(v, st.sheet.Get(v, row)) {
			s.Credit = data.MapCredit
		}
	}
	s.Places = st.Around(v, at, metres)
	return s
}
