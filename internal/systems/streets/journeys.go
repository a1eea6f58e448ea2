package streets

import (
	"cmp"
	"container/heap"
	"encoding/binary"
	"slices"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// Metres a minute.
const (
	walking      = 80
	inTraffic    = 420
	onTheHighway = 1200 // as the crow flies: 55 miles an hour on a road a fifth longer

	acrossTown = 10_000 // metres; anything further is by highway
)

type journeys struct {
	route          sim.Text[sim.Agent] // steps east and north, as varints
	depart, arrive sim.Column[sim.Agent, int32]
	highway        sim.Flags[sim.Agent]
}

func (st *streets) declareJourneys(s *sim.Schema) {
	t := s.People.Table
	st.journeys = journeys{
		sim.NewText(t, sim.Spec{Name: "route", Hidden: true}),
		sim.Number[int32](t, sim.Spec{Name: "departed", Hidden: true}), sim.Number[int32](t, sim.Spec{Name: "arrives", Hidden: true}),
		sim.NewFlags(t, sim.Spec{Name: "on_highway", Hidden: true}),
	}
}

func (st *streets) Journey(v sim.View, a sim.Agent) sim.Journey {
	j := sim.Journey{Depart: int(st.depart.Get(v, a)), Arrive: int(st.arrive.Get(v, a))}
	var at data.Point
	for rest, axis := []byte(st.route.Get(v, a)), 0; len(rest) > 0; axis = 1 - axis {
		step, size := binary.Varint(rest)
		if size <= 0 {
			break
		}
		if at[axis], rest = at[axis]+int32(step), rest[size:]; axis == 1 {
			j.Route = append(j.Route, latLonOf(at))
		}
	}
	return j
}

func length(route []sim.LatLon) (metres int) {
	for i := 1; i < len(route); i++ {
		metres += route[i-1].Metres(route[i])
	}
	return metres
}

func (st *streets) SetOut(tx *sim.Tx, a sim.Agent, to sim.LatLon, driving bool, minute int) int {
	from, _ := st.at.get(tx.View, a)
	points, speed := []data.Point{pointOf(from), pointOf(to)}, onTheHighway
	if from.Metres(to) <= acrossTown {
		if points, speed = st.way(tx.View, pointOf(from), pointOf(to)), walking; driving {
			speed = inTraffic
		}
	}
	var packed []byte
	var last data.Point
	for _, p := range points {
		packed, last = binary.AppendVarint(binary.AppendVarint(packed, int64(p[0]-last[0])), int64(p[1]-last[1])), p
	}
	st.route.Set(tx, a, string(packed))
	arrive := minute + 1 + length(st.Journey(tx.View, a).Route)/speed
	st.depart.Set(tx, a, int32(minute))
	st.arrive.Set(tx, a, int32(arrive))
	st.highway.Set(tx, a, speed == onTheHighway)
	st.inside.Set(tx, a, sim.NoPlace)
	return arrive
}

func (st *streets) Proceed(tx *sim.Tx, a sim.Agent, minute int) {
	j := st.Journey(tx.View, a)
	left := int(sim.Fraction(minute-j.Depart, j.Arrive-j.Depart).Of(int64(length(j.Route))))
	for i := 1; i < len(j.Route); i++ {
		leg := j.Route[i-1].Metres(j.Route[i])
		if left < leg || i == len(j.Route)-1 {
			st.move(tx, a, j.Route[i-1].Toward(j.Route[i], sim.Clamp(sim.Fraction(left, leg), 0, sim.One)))
			return
		}
		left -= leg
	}
}

// way finds the shortest way along the streets. Where they do not join, as at a
// map's edge, it crosses the gap at about its narrowest.
func (st *streets) way(v sim.View, from, to data.Point) []data.Point {
	f := finder{streets: st, v: v, read: map[data.TileKey]*plan{}}
	start, end := f.corner(from), f.corner(to)
	out := f.toward(start, end)
	if reached := out[len(out)-1]; reached != end {
		back := f.toward(end, reached)
		slices.Reverse(back)
		out = append(out, back...)
	}
	return straightened(slices.Concat([]data.Point{from}, out, []data.Point{to}))
}

// straightened leaves out the points at which a way does not turn.
func straightened(points []data.Point) []data.Point {
	kept := points[:1]
	for i := 1; i < len(points)-1; i++ {
		a, b, c := kept[len(kept)-1], points[i], points[i+1]
		if int64(b[0]-a[0])*int64(c[1]-b[1]) != int64(b[1]-a[1])*int64(c[0]-b[0]) {
			kept = append(kept, b)
		}
	}
	return append(kept, points[len(points)-1])
}

type finder struct {
	*streets
	v    sim.View
	read map[data.TileKey]*plan
}

func (f *finder) plan(k data.TileKey) *plan {
	if f.read[k] == nil {
		f.read[k] = f.planOf(f.v, f.find(f.v, k))
	}
	return f.read[k]
}

// corner is the nearest point of a through street, since drives and alleys may lead nowhere.
func (f *finder) corner(at data.Point) data.Point {
	k := at.Tile()
	if i := f.plan(k).nearestCorner(at.From(k), func(street *data.Way) bool { return street.Width > 4 }); i >= 0 {
		return f.plan(k).corners[i].In(k)
	}
	return at
}

// toward searches by A*, and returns the way to the goal or to the nearest that it came.
func (f *finder) toward(start, goal data.Point) []data.Point {
	const mostVisited = 3000
	type visit struct {
		from   data.Point
		metres int
	}
	between := func(a, b data.Point) int { return latLonOf(a).Metres(latLonOf(b)) }
	visits, open := map[data.Point]visit{start: {start, 0}}, &frontier{{start, 0, between(start, goal)}}
	nearest := (*open)[0]
	for n := 0; open.Len() > 0 && n < mostVisited && nearest.at != goal; n++ {
		next := heap.Pop(open).(lead)
		if next.left < nearest.left || next.at == goal {
			nearest = next
		}
		k := next.at.Tile()
		for _, p := range f.plan(k).leads[next.at.From(k)] {
			p = p.In(k)
			metres := next.gone + between(next.at, p)
			if known, seen := visits[p]; !seen || metres < known.metres {
				visits[p] = visit{next.at, metres}
				heap.Push(open, lead{p, metres, between(p, goal)})
			}
		}
	}
	way := []data.Point{nearest.at}
	for at := nearest.at; at != start; way = append(way, at) {
		at = visits[at].from
	}
	slices.Reverse(way)
	return way
}

type lead struct {
	at         data.Point
	gone, left int
}

// frontier is a heap of the most promising lead first.
type frontier []lead

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(l any)   { *f = append(*f, l.(lead)) }

func (f frontier) Less(i, j int) bool {
	return cmp.Or(f[i].gone+f[i].left-f[j].gone-f[j].left, f[i].left-f[j].left) < 0
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
