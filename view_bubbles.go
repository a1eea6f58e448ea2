package denizen

import (
	"context"
	"slices"
	"time"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/sim"
)

// Spot is a point on the Earth.
type Spot struct {
	Lat float64 `json:"lat"`
	Lon float64 `json:"lon"`
}

func spotOf(at sim.LatLon) Spot { return Spot{at.Lat.Float(), at.Lon.Float()} }

// Path is longitude, latitude, longitude, latitude…
type Path []float64

func pathOf(points []sim.LatLon) Path {
	path := make(Path, 0, 2*len(points))
	for _, p := range points {
		path = append(path, p.Lon.Float(), p.Lat.Float())
	}
	return path
}

// Inhabitant is a person on the Earth, as the tick leaves them.
type Inhabitant struct {
	Who
	Spot
	Seat     int       `json:"seat" doc:"from 1; 0 for a townsperson"`
	Activity string    `json:"activity" doc:"what they are doing, or did last"`
	Aim      string    `json:"aim,omitempty" doc:"a townsperson's goal"`
	Plan     string    `json:"plan,omitempty" doc:"and their steps to it"`
	Place    sim.Place `json:"place" doc:"the id of the place that they are in; -1 out of doors"`
	At       string    `json:"at" doc:"its name"`
	Trip     *Trip     `json:"trip,omitempty" doc:"if they were on the way at some time in the tick"`
}

// Trip is a way along the streets, or between towns.
type Trip struct {
	Route  Path    `json:"route"`
	Depart float64 `json:"depart" doc:"in ticks: this one runs from its number to the next"`
	Arrive float64 `json:"arrive"`
}

// Bubble is a seat and the life around it.
type Bubble struct {
	Inhabitant
	Mind      string    `json:"mind" doc:"rules, or a tier of models"`
	Lives     int       `json:"lives" doc:"how many people the seat has been"`
	Town      string    `json:"town"`
	Highway   bool      `json:"highway" doc:"between towns, with no streets around them"`
	Weather   string    `json:"weather"`
	Dark      bool      `json:"dark"`
	UTC       time.Time `json:"utc" doc:"the moment at Greenwich, which places the sun"`
	Thought   *Decision `json:"thought,omitempty" doc:"their latest turn, if it was within 100 ticks"`
	Perceives string    `json:"perceives" doc:"what they would be told of this moment; left empty beyond the first 50 seats"`
}

// Globe is every bubble at a tick, and what is going on in the world.
type Globe struct {
	Tick    int          `json:"tick"`
	Date    string       `json:"date"`
	Time    string       `json:"time" doc:"as 1976-07-02 07:00, local everywhere"`
	Radius  int          `json:"radius" doc:"of a bubble, in metres"`
	Bubbles []Bubble     `json:"bubbles"`
	Events  []WorldEvent `json:"events"`
}

// WorldEvent is a story of the day, or something that the operator has spawned.
type WorldEvent struct {
	Kind   string `json:"kind" doc:"news, weather, or that of spawn_event"`
	Text   string `json:"text"`
	Where  *Spot  `json:"where,omitempty" doc:"absent if it is everywhere, or nowhere known"`
	Radius int    `json:"radius" doc:"in metres; 0 for news"`
	From   int    `json:"from" doc:"a tick"`
	Until  int    `json:"until" doc:"the first tick without it"`
	Credit string `json:"credit,omitempty"`
}

// earth reads a tick of a world that has streets.
type earth struct {
	sim.View
	streets sim.Streets
	seats   sim.Seats
	almanac sim.Almanac
	agents  sim.Sheet
}

func (r *Run) earth(v sim.View) (e earth, err error) {
	var has bool
	if e.streets, has = sim.Service[sim.Streets](v.Rules()); !has {
		return e, badInputf("the world of run %s has no streets, so it is on no globe", r.name)
	}
	e.seats, _ = sim.Service[sim.Seats](v.Rules()) // streets need both
	e.almanac, _ = sim.Service[sim.Almanac](v.Rules())
	e.View, e.agents = v, v.Sheet("agents")
	return e, nil
}

func (e earth) inhabitant(a sim.Agent) Inhabitant {
	w, text := e.streets.Where(e.View, a), func(column string) string { return e.agents.Field(column).Text(int(a)) }
	f := Inhabitant{
		Who: Brief(e.View, a), Spot: spotOf(w.At), Seat: e.seats.Seat(e.View, a), Activity: text("activity"), Aim: text("aim"), Plan: text("plan"),
		Place: w.Place, At: e.streets.Place(e.View, w.Place).Name,
	}
	clock := e.World().Clock
	if j := e.streets.Journey(e.View, a); j.Route != nil && j.Arrive > clock.Minute(e.Tick()) {
		f.Trip = &Trip{pathOf(j.Route), float64(j.Depart) / clock.Tick.Minutes(), float64(j.Arrive) / clock.Tick.Minutes()}
	}
	return f
}

// Globe reads the seats and the world's events at a tick. The caller must not change it.
func (r *Run) Globe(ctx context.Context, tick int) (Globe, error) {
	s, v, err := r.opened(ctx, tick)
	if err != nil {
		return Globe{}, err
	}
	e, err := r.earth(v)
	if err != nil {
		return Globe{}, err
	}
	return shelved(ctx, s, "globe", func(ctx context.Context) (Globe, int, error) {
		const mostPerceived = 50
		g := Globe{Tick: s.tick, Date: s.date(), Time: v.World().Clock.Stamp(s.tick), Radius: e.streets.Radius(v), Bubbles: []Bubble{}, Events: e.events()}
		happenings, _ := sim.Service[sim.Happenings](v.Rules())
		for row, a := range e.seats.Holders(v) {
			w := e.streets.Where(v, a)
			if !w.Placed {
				continue // just reborn
			}
			sky := sim.SkyOver(v, a, w.At, e.almanac, happenings)
			b := Bubble{
				Inhabitant: e.inhabitant(a), Mind: v.Mind(a), Lives: int(v.Sheet("seats").Field("lives").Int(row)),
				Town: e.streets.Town(v, w.At), Highway: w.Highway, Weather: sky.String(), Dark: sky.Dark, UTC: e.greenwich(w.At),
			}
			if row < mostPerceived && v.Present(a) {
				b.Perceives = v.Perceive(a).Request(a, "", "", sim.Recollection{}, "").Situation
			}
			g.Bubbles = append(g.Bubbles, b)
		}
		return g, 2000 * len(g.Bubbles), s.latestThoughts(ctx, g.Bubbles)
	})
}

// greenwich tells a place's time zone from when its clocks show the sun at its highest.
func (e earth) greenwich(at sim.LatLon) time.Time {
	w, solarNoon := e.almanac.Weather(e.View, at), 12*time.Hour-time.Duration(at.Lon.Of(4))*time.Minute
	return e.World().Clock.At(e.Tick()).Add((solarNoon - (w.Sunrise+w.Sunset)/2).Round(time.Hour))
}

func (s stored) latestThoughts(ctx context.Context, bubbles []Bubble) error {
	const mostTicks = 100
	for tick, left := s.tick, len(bubbles); tick > max(s.tick-mostTicks, 0) && left > 0; tick-- {
		log, err := s.at(tick).log(ctx, engine.DecisionsLog)
		if err != nil {
			return err
		}
		for i := range bubbles {
			if rows := log.of(bubbles[i].ID); bubbles[i].Thought == nil && rows != nil {
				bubbles[i].Thought, left = new(s.at(tick).decision(log.Sheet, rows[0])), left-1
			}
		}
	}
	return nil
}

func (e earth) events() []WorldEvent {
	events := []WorldEvent{}
	if happenings, has := sim.Service[sim.Happenings](e.Rules()); has {
		for _, h := range slices.Backward(happenings.All(e.View)) {
			event := WorldEvent{Kind: h.Kind, Text: h.Text, Radius: h.Metres, From: h.From, Until: h.Until}
			if h.Metres > 0 {
				event.Where = new(spotOf(h.At))
			}
			if h.Until > e.Tick() {
				events = append(events, event)
			}
		}
	}
	for _, item := range e.almanac.Offers(e.View, sim.Newspaper) {
		event := WorldEvent{Kind: "news", Text: item.Text, From: e.Tick(), Until: e.Tick() + 1, Credit: item.Source.Credit}
		if item.Place != nil {
			event.Where = new(spotOf(*item.Place))
		}
		events = append(events, event)
	}
	return events
}
