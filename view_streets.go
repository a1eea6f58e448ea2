package denizen

import (
	"bytes"
	"context"
	"image/png"
	"slices"

	"github.com/denizen-sim/denizen/internal/systems/sight"
	"github.com/denizen-sim/denizen/sim"
)

// Townscape is what stands around a person. It changes only as they move, so it need not be read at every tick.
type Townscape struct {
	Tick      int        `json:"tick"`
	Centre    Spot       `json:"centre"`
	Radius    int        `json:"radius" doc:"in metres"`
	Town      string     `json:"town"`
	Credit    string     `json:"credit" doc:"to show with it; empty if none of it comes from a map"`
	Generated bool       `json:"generated" doc:"some of its streets are on no map"`
	Streets   []Street   `json:"streets"`
	Buildings []Building `json:"buildings"`
}

// Street is a stretch of one.
type Street struct {
	Name      string `json:"name"`
	Width     int    `json:"width" doc:"in metres"`
	Path      Path   `json:"path"`
	Generated bool   `json:"generated"`
}

// Building is a footprint, not closed.
type Building struct {
	Height    int  `json:"height" doc:"in metres"`
	Outline   Path `json:"outline"`
	Generated bool `json:"generated"`
}

// Locale is the places and people around a person at a tick.
type Locale struct {
	Tick   int          `json:"tick"`
	Places []Venue      `json:"places" doc:"nearest first"`
	People []Inhabitant `json:"people" doc:"the living, seats too"`
}

// Venue is a home, shop or other place.
type Venue struct {
	ID sim.Place `json:"id"`
	Spot
	Name      string `json:"name"`
	Kind      string `json:"kind"`
	Street    string `json:"street"`
	Generated bool   `json:"generated"`
	Trouble   string `json:"trouble,omitempty" doc:"what keeps it shut, such as flood"`
}

// around opens a tick, and finds a person on the Earth.
func (r *Run) around(ctx context.Context, tick int, a sim.Agent) (earth, sim.LatLon, error) {
	_, v, err := r.openedWith(ctx, tick, a)
	if err != nil {
		return earth{}, sim.LatLon{}, err
	}
	e, err := r.earth(v)
	if err != nil {
		return e, sim.LatLon{}, err
	}
	w := e.streets.Where(v, a)
	if !w.Placed {
		err = badInputf("%s is nowhere yet at tick %d", v.Name(a), v.Tick())
	}
	return e, w.At, err
}

// Townscape reads the streets and buildings of the bubble around a person.
func (r *Run) Townscape(ctx context.Context, tick int, a sim.Agent) (Townscape, error) {
	e, at, err := r.around(ctx, tick, a)
	if err != nil {
		return Townscape{}, err
	}
	scenery := e.streets.Scenery(e.View, at, e.streets.Radius(e.View))
	t := Townscape{
		Tick: e.Tick(), Centre: spotOf(at), Radius: e.streets.Radius(e.View), Town: e.streets.Town(e.View, at), Credit: scenery.Credit,
		Generated: slices.ContainsFunc(scenery.Streets, func(s sim.Street) bool { return s.Generated }), Streets: []Street{}, Buildings: []Building{},
	}
	for _, s := range scenery.Streets {
		t.Streets = append(t.Streets, Street{s.Name, s.Width, pathOf(s.Points), s.Generated})
	}
	for _, b := range scenery.Buildings {
		t.Buildings = append(t.Buildings, Building{b.Height, pathOf(b.Outline), b.Generated})
	}
	return t, nil
}

// Locale reads the places and people of the bubble around a person.
func (r *Run) Locale(ctx context.Context, tick int, a sim.Agent) (Locale, error) {
	e, at, err := r.around(ctx, tick, a)
	if err != nil {
		return Locale{}, err
	}
	l, radius := Locale{Tick: e.Tick(), Places: []Venue{}, People: []Inhabitant{}}, e.streets.Radius(e.View)
	for _, id := range e.streets.Around(e.View, at, radius) {
		p := e.streets.Place(e.View, id)
		l.Places = append(l.Places, Venue{id, spotOf(p.At), p.Name, sim.Venues[p.Kind], p.Street, p.Generated, p.Trouble})
	}
	for other := range e.Living() {
		if w := e.streets.Where(e.View, other); w.Placed && at.Metres(w.At) <= radius {
			l.People = append(l.People, e.inhabitant(other))
		}
	}
	return l, nil
}

// Sight draws a person's view as the tick leaves them, as a PNG.
func (r *Run) Sight(ctx context.Context, tick int, a sim.Agent) ([]byte, error) {
	e, _, err := r.around(ctx, tick, a)
	if err != nil {
		return nil, err
	}
	painter, has := sim.Service[sight.Painter](e.Rules())
	if !has {
		return nil, badInputf("the world of run %s has no sight", r.name)
	}
	var file bytes.Buffer
	err = png.Encode(&file, painter.Paint(e.View, a))
	return file.Bytes(), err
}
