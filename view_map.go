package denizen

import (
	"context"
	"math"

	"github.com/denizen-sim/denizen/sim"
)

// Map is where people are at a tick, and one thing about them.
type Map struct {
	Tick       int       `json:"tick"`
	Date       string    `json:"date"`
	Population int       `json:"population"`
	Overlay    Overlay   `json:"overlay" doc:"what each value is"`
	Overlays   []Overlay `json:"overlays" doc:"all that this world has"`
	Zones      []MapZone `json:"zones"`
	Sampled    bool      `json:"sampled" doc:"the dots are a sample, of the same people at every tick"`
	Dots       Dots      `json:"dots"`
	Density    Density   `json:"density"`
}

// Overlay is something that a map can show.
type Overlay struct {
	Name string   `json:"name" doc:"mood, rent, unemployment or belief_NAME"`
	Doc  string   `json:"doc"`
	Unit sim.Unit `json:"unit"`
}

// MapZone is a zone, drawn as its outline or else as a disc.
type MapZone struct {
	Name        string    `json:"name"`
	Description string    `json:"description"`
	East        int       `json:"east" doc:"of its centre, in metres"`
	North       int       `json:"north"`
	Radius      int       `json:"radius" doc:"in metres; 0 if its people have no location"`
	Outline     [][]int32 `json:"outline,omitempty" doc:"rings of east, north, east, north… in metres; a ring inside another is a hole"`
	Synthetic   bool      `json:"synthetic,omitempty" doc:"a real place whose people come from no totals of its own"`
	Population  int       `json:"population"`
	Mood        float64   `json:"mood" doc:"the mean, -1 to 1"`
	Value       *float64  `json:"value" doc:"the overlay's mean; null if it applies to nobody here"`
}

// Dots are people who have a location, as lists of equal length.
type Dots struct {
	ID    []sim.Agent `json:"id"`
	East  []int32     `json:"east" doc:"metres"`
	North []int32     `json:"north"`
	Zone  []sim.Zone  `json:"zone" doc:"an index of zones, or -1"`
	Mood  []float32   `json:"mood" doc:"-1 to 1"`
	Value []*float32  `json:"value" doc:"the overlay's; null where it does not apply"`
	Name  []string    `json:"name" doc:"empty unless there are 200 dots or fewer"`
}

// Density counts everyone on a square grid. Its lists have an entry for each cell with people in it.
type Density struct {
	West   int        `json:"west" doc:"the grid's edge, in metres east"`
	South  int        `json:"south"`
	Cell   int        `json:"cell" doc:"a cell's side in metres"`
	Column []int      `json:"column" doc:"from the west"`
	Row    []int      `json:"row" doc:"from the south"`
	Count  []int      `json:"count"`
	Mood   []float32  `json:"mood"`
	Value  []*float32 `json:"value"`
}

const (
	mostDots      = 2000
	mostNamedDots = 200
	gridSide      = 48
)

// overlayReader gives a person's value, if the overlay applies to them.
type overlayReader func(row int) (float64, bool)

func overlaysOf(v sim.View) (all []Overlay, readers []overlayReader) {
	people := v.Sheet("agents")
	add := func(o Overlay) {
		if f := people.Field(o.Name); f.Exists() {
			all, readers = append(all, o), append(readers, func(row int) (float64, bool) { return f.Float(row), true })
		}
	}
	add(Overlay{"mood", "from despairing at -1 to elated at 1", sim.Factor})
	add(Overlay{"rent", "housing cost a month", sim.Dollars})
	if f := people.Field("employment"); f.Exists() {
		all = append(all, Overlay{"unemployment", "out of work, among those in or seeking work", sim.Share})
		readers = append(readers, func(row int) (float64, bool) {
			if f.Text(row) == "unemployed" {
				return 1, true
			}
			return 0, f.Text(row) == "employed"
		})
	}
	for _, b := range v.World().Beliefs {
		add(Overlay{"belief_" + b.Name, "agreement, -1 to 1, that " + b.Statement, sim.Factor})
	}
	return all, readers
}

// Map draws a tick with one of its overlays. The caller must not change it.
func (r *Run) Map(ctx context.Context, tick int, overlay string) (Map, error) {
	s, err := r.stored(ctx, tick)
	if err != nil {
		return Map{}, err
	}
	return shelved(ctx, s, "map:"+overlay, func(ctx context.Context) (Map, int, error) {
		v, err := s.view(ctx)
		if err != nil {
			return Map{}, 0, err
		}
		overlays, readers := overlaysOf(v)
		i, err := sim.Choose("overlay", overlay, sim.Names(overlays, func(o Overlay) string { return o.Name }))
		if err != nil {
			return Map{}, 0, badInput(err)
		}
		m := Map{Tick: s.tick, Date: s.date(), Overlay: overlays[i], Overlays: overlays}
		m.draw(v, readers[i])
		return m, 50 * (len(m.Dots.ID) + len(m.Density.Count)), nil
	})
}

// patch adds up the people of a zone or a cell.
type patch struct {
	people, valued int
	mood, value    float64
}

func (p *patch) add(mood, value float64, applies bool) {
	if p.people, p.mood = p.people+1, p.mood+mood; applies {
		p.valued, p.value = p.valued+1, p.value+value
	}
}

func meanOrNil[T float32 | float64](sum float64, count int) *T {
	if count == 0 {
		return nil
	}
	return new(T(math.Round(1000*sum/float64(count)) / 1000))
}

func (m *Map) draw(v sim.View, read overlayReader) {
	p, d, g := &v.Rules().People, &m.Dots, &m.Density
	m.frame(v)
	zones, cells := make([]patch, len(m.Zones)), make([]patch, gridSide*gridSide)
	m.Sampled = p.Len(v) > mostDots
	// A person's lot depends on their id alone, so the sample holds as people come and go.
	bar := uint64(mostDots) << 32 / uint64(max(p.Len(v), 1))
	for a := range v.Living() {
		value, applies := read(int(a))
		mood, zone, east, north := p.Mood.Get(v, a).Float(), p.Zone.Get(v, a), p.East.Get(v, a), p.North.Get(v, a)
		if m.Population++; zone != sim.Nowhere {
			zones[zone].add(mood, value, applies)
		}
		if east == sim.Unplaced || north == sim.Unplaced {
			continue
		}
		column, row := sim.Clamp((int(east)-g.West)/g.Cell, 0, gridSide-1), sim.Clamp((int(north)-g.South)/g.Cell, 0, gridSide-1)
		if cells[row*gridSide+column].add(mood, value, applies); uint64(uint32(a)*2654435769) >= bar {
			continue
		}
		d.ID, d.East, d.North = append(d.ID, a), append(d.East, east), append(d.North, north)
		d.Zone, d.Mood, d.Value = append(d.Zone, zone), append(d.Mood, float32(mood)), append(d.Value, nil)
		if applies {
			d.Value[len(d.Value)-1] = new(float32(value))
		}
	}
	if len(d.ID) <= mostNamedDots {
		d.Name = sim.Names(d.ID, v.Name)
	}
	for i, z := range zones {
		m.Zones[i].Population, m.Zones[i].Mood, m.Zones[i].Value = z.people, z.mood/float64(max(z.people, 1)), meanOrNil[float64](z.value, z.valued)
	}
	for i, c := range cells {
		if c.people > 0 {
			g.Column, g.Row, g.Count = append(g.Column, i%gridSide), append(g.Row, i/gridSide), append(g.Count, c.people)
			g.Mood, g.Value = append(g.Mood, *meanOrNil[float32](c.mood, c.people)), append(g.Value, meanOrNil[float32](c.value, c.valued))
		}
	}
}

// frame lays out the zones, and a grid that covers them and everyone.
func (m *Map) frame(v sim.View) {
	west, south, east, north := math.MaxInt32, math.MaxInt32, math.MinInt32, math.MinInt32
	cover := func(x, y, radius int) {
		west, south, east, north = min(west, x-radius), min(south, y-radius), max(east, x+radius), max(north, y+radius)
	}
	for _, info := range v.World().Zones {
		z := MapZone{Name: info.Name, Description: info.Description, East: int(info.EastKm.Of(1000)), North: int(info.NorthKm.Of(1000)), Radius: int(info.RadiusKm.Of(1000))}
		z.Outline, z.Synthetic = info.Outline, info.Synthetic
		m.Zones = append(m.Zones, z)
		cover(z.East, z.North, z.Radius)
	}
	p := &v.Rules().People
	for a := range v.Living() {
		if x, y := p.East.Get(v, a), p.North.Get(v, a); x != sim.Unplaced && y != sim.Unplaced {
			cover(int(x), int(y), 0)
		}
	}
	if west > east {
		cover(0, 0, 0)
	}
	m.Density = Density{West: west, South: south, Cell: max(east-west, north-south)/gridSide + 1}
}
