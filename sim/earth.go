package sim

import "math"

const metresPerDegree = 111_195

// Cosine takes degrees, and is good to a thousandth on every processor alike.
func Cosine(degrees Ratio) Ratio {
	degrees = max(degrees, -degrees) % (360 * One)
	if degrees = min(degrees, 360*One-degrees); degrees > 90*One {
		return -Cosine(180*One - degrees)
	}
	x := degrees.Times(17_453) // in radians
	square := x.Times(x)
	return max(One-square.Times(One/2-square.Times(One/24-square/720)), 0)
}

// Offset is how far east and north another point is, in metres.
func (p LatLon) Offset(to LatLon) (east, north int64) {
	return (to.Lon - p.Lon).Times(Cosine((p.Lat + to.Lat) / 2)).Of(metresPerDegree), (to.Lat - p.Lat).Of(metresPerDegree)
}

// Metres is the distance to another point, for spans up to a continent's.
func (p LatLon) Metres(to LatLon) int {
	east, north := p.Offset(to)
	return int(math.Sqrt(float64(east*east + north*north))) // a square root is exact everywhere
}

// Moved is the point some metres east and north.
func (p LatLon) Moved(east, north int) LatLon {
	return LatLon{p.Lat + Fraction(north, metresPerDegree), p.Lon + Fraction(Fraction(east, metresPerDegree), max(Cosine(p.Lat), Percent))}
}

// Toward is the point a share of the way to another.
func (p LatLon) Toward(to LatLon, share Ratio) LatLon {
	return LatLon{p.Lat + (to.Lat - p.Lat).Times(share), p.Lon + (to.Lon - p.Lon).Times(share)}
}

// Place is a home, shop or other venue: a row of the places table.
type Place int32

// NoPlace is where someone out of doors is.
const NoPlace Place = -1

// PointsAt makes a Place a [Pointer].
func (Place) PointsAt() string { return "place" }

// Venue is a kind of place.
type Venue int8

// Venues. The order is stored.
const (
	Home Venue = iota
	Diner
	Bar
	Grocery
	Store
	Hardware
	GasStation
	Bank
	Church
	School
	Library
	Clinic
	Office
	Factory
	Theatre
	Park
	Hotel
	Wilderness
)

// Venues names them.
var Venues = []string{
	"home", "restaurant", "bar", "grocery", "store", "hardware store", "gas station", "bank", "church", "school",
	"library", "clinic", "office", "factory", "movie theater", "park", "hotel", "wilderness",
}

// PlaceInfo describes a place.
type PlaceInfo struct {
	Name, Street string
	Kind         Venue
	At           LatLon
	Generated    bool   // it is on no map
	Trouble      string // what keeps it shut, such as "flood"
}

// Whereabouts is where someone is.
type Whereabouts struct {
	At      LatLon
	Place   Place
	Placed  bool // false of someone who has no position yet
	Highway bool // between towns
}

// Journey is someone's latest way from one point to another. Its times are
// minutes from the run's start.
type Journey struct {
	Route          []LatLon
	Depart, Arrive int
}

// Street is a stretch of one.
type Street struct {
	Name      string
	Width     int // in metres
	Points    []LatLon
	Generated bool
}

// Building is a footprint and its height in metres.
type Building struct {
	Height    int
	Outline   []LatLon
	Generated bool
}

// Scenery is what stands around a point.
type Scenery struct {
	Streets   []Street
	Buildings []Building
	Places    []Place
	Credit    string // for whatever comes from a map
}

// Quarter is a square of the map, about a kilometre across.
type Quarter struct {
	Centre LatLon
	Places []Place
}

// Streets is the service that keeps the map around each seat, and who is where on it.
type Streets interface {
	Where(View, Agent) Whereabouts
	Journey(View, Agent) Journey
	Place(View, Place) PlaceInfo
	// Nearest finds a place of a kind that is in no trouble, within a walk; NoPlace if there is none.
	Nearest(v View, at LatLon, kind Venue) Place
	// Around lists the places within some metres, homes too, nearest first.
	Around(v View, at LatLon, metres int) []Place
	// Occupants lists the living who were at a place when this phase began. The caller must not change it.
	Occupants(View, Place) []Agent
	// Live reports whether a point is in some seat's bubble.
	Live(View, LatLon) bool
	// Radius is that of a bubble, in metres.
	Radius(View) int
	Scenery(v View, at LatLon, metres int) Scenery
	// Town names the town that a point is in or near.
	Town(View, LatLon) string
	// Locate finds a town ("Dallas, TX"), a place by name, or "LAT LON".
	Locate(v View, text string) (LatLon, Place, error)

	// Opened returns the quarters that have come to life for the first time since it was last called.
	Opened(*Tx) []Quarter
	// House makes a home in the quarter of a point; NoPlace until its map has come.
	House(tx *Tx, near LatLon, r *Rand) Place
	// Afflict shuts a place until a tick.
	Afflict(tx *Tx, p Place, trouble string, until int)
	// Put sets someone down, and ends their journey.
	Put(tx *Tx, a Agent, at LatLon, p Place)
	// SetOut begins a journey at a minute, and returns that of its end.
	SetOut(tx *Tx, a Agent, to LatLon, driving bool, minute int) (arrive int)
	// Proceed moves someone to where their journey has them at a minute.
	Proceed(tx *Tx, a Agent, minute int)
}

// Minute is when a tick begins, in minutes from the run's start.
func (c Clock) Minute(tick int) int { return int(int64(tick) * seconds(c.Tick) / 60) }

// PlaceRand gives draws that are the same for a spot whenever, and by whomever, it is first reached.
func (v View) PlaceRand(spot uint64, p Purpose) Rand { return NewRand(v.state.seed, 0, spot, p) }
