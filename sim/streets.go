package sim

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
