package data

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// MapCredit must go with anything that is shown of a Map.
const MapCredit = "© OpenStreetMap contributors, ODbL"

// TileSide is the side of a Tile, in millionths of a degree.
const TileSide = 10_000

const (
	mostNodes    = 10_000_000
	mostElements = 5_000_000  // ways and relations
	mostPoints   = 30_000_000 // along all of those
)

var errMapTooLarge = fmt.Errorf("the map has more than %d nodes, %d ways and relations, or %d points along them; cut a town out of it, as with osmium extract",
	mostNodes, mostElements, mostPoints)

// A Point is millionths of a degree east and north: of the Earth's origin, or in
// a Tile of its south-west corner.
type Point [2]int32

// A TileKey counts tiles east and north of the Earth's origin.
type TileKey [2]int32

// Overpass names the service that tiles can be fetched from.
const Overpass = "overpass"

const tileKeyForm = "%d_%d"

func (k TileKey) String() string { return fmt.Sprintf(tileKeyForm, k[0], k[1]) }

// ParseTileKey is the inverse of String.
func ParseTileKey(text string) (k TileKey, err error) {
	if _, err = fmt.Sscanf(text, tileKeyForm, &k[0], &k[1]); err != nil || k.String() != text {
		return k, fmt.Errorf("%s is not the key of a tile", quote(text))
	}
	return k, nil
}

// Tile is the key of the tile that holds the point.
func (p Point) Tile() TileKey {
	const lift = 20_000 // keeps the division above zero, so that it rounds one way
	return TileKey{(p[0]+lift*TileSide)/TileSide - lift, (p[1]+lift*TileSide)/TileSide - lift}
}

// From is the point as a tile has it.
func (p Point) From(k TileKey) Point { return Point{p[0] - k[0]*TileSide, p[1] - k[1]*TileSide} }

// In is a tile's point as the Earth has it.
func (p Point) In(k TileKey) Point { return Point{p[0] + k[0]*TileSide, p[1] + k[1]*TileSide} }

// A Tile is a square of map. It is stored with a run, as JSON.
type Tile struct {
	Streets   []Way       `json:"streets,omitempty"` // with each stretch that begins or ends in it
	Buildings []Footprint `json:"buildings,omitempty"`
	Sites     []Site      `json:"sites,omitempty"`
}

// A Way is a stretch of street.
type Way struct {
	Name   string  `json:"n,omitempty"`
	Width  int     `json:"w"` // in metres
	Points []Point `json:"p"`
}

// A Footprint is a building's outline, not closed.
type Footprint struct {
	Height int     `json:"h"`           // in metres
	Since  int     `json:"y,omitempty"` // the year it was built, where the map says
	Points []Point `json:"p"`
}

// A Site is a shop, amenity or the like.
type Site struct {
	ID      int64  `json:"-"`
	Name    string `json:"n,omitempty"`
	Tag     string `json:"t"` // "amenity=cafe"
	Branded bool   `json:"b,omitempty"`
	Since   int    `json:"y,omitempty"`
	At      Point  `json:"p"`
}

// A Map is what was read from OpenStreetMap.
type Map struct {
	Tiles map[TileKey]*Tile

	nodes, ways, relations int
	tagged                 map[string]int // elements, by the keys that a summary counts
	bounds                 []Point        // south-west and north-east, if the file says
}

// Covers reports whether the file is a map of a tile, and has not just the far
// end of some road in it.
func (m *Map) Covers(k TileKey) bool {
	t := m.Tiles[k]
	if t == nil || m.bounds == nil {
		return t != nil && len(t.Buildings)+len(t.Sites) > 0
	}
	from, to := m.bounds[0].Tile(), m.bounds[1].Tile()
	return from[0] <= k[0] && k[0] <= to[0] && from[1] <= k[1] && k[1] <= to[1]
}

// Keys lists the tiles that it covers, the busiest first.
func (m *Map) Keys() []TileKey {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(m.Tiles)), func(k TileKey) bool { return !m.Covers(k) })
	busy := func(k TileKey) int { return 10*len(m.Tiles[k].Sites) + len(m.Tiles[k].Buildings) }
	slices.SortFunc(keys, func(a, b TileKey) int { return cmp.Or(busy(b)-busy(a), slices.Compare(a[:], b[:])) })
	return keys
}

// Summary counts its elements. Its places are the shops, amenities and the like that have a position.
func (m *Map) Summary(time.Time) Summary {
	places := 0
	for _, t := range m.Tiles {
		places += len(t.Sites)
	}
	return Summary{Kind: "map", Records: m.nodes + m.ways + m.relations, Facts: []Fact{
		numberFact("nodes", m.nodes), numberFact("ways", m.ways), numberFact("relations", m.relations), numberFact("places", places),
		numberFact("buildings", m.tagged["building"]), numberFact("amenities", m.tagged["amenity"]), numberFact("shops", m.tagged["shop"]),
		{Name: "credit", Text: MapCredit},
	}}
}

// Find describes a place by its name or its id, or counts those of a tag such as amenity=school.
func (m *Map) Find(text string, _ time.Time) []Fact {
	var sites []Site
	tagged := 0
	for k, t := range m.Tiles {
		for _, site := range t.Sites {
			if site.At = site.At.In(k); site.Tag == text {
				tagged++
			}
			sites = append(sites, site)
		}
	}
	if tagged > 0 {
		return []Fact{{Name: "tag", Text: text}, numberFact("places", tagged)}
	}
	slices.SortFunc(sites, func(a, b Site) int { return cmp.Or(cmp.Compare(a.ID, b.ID), strings.Compare(a.Name, b.Name)) })
	i := slices.IndexFunc(sites, func(s Site) bool { return strconv.FormatInt(s.ID, 10) == text })
	if i < 0 {
		i = bestMatch(sites, text, func(s Site) string { return s.Name })
	}
	if i < 0 {
		return nil
	}
	return []Fact{
		{Name: "name", Text: sites[i].Name}, {Name: "id", Text: strconv.FormatInt(sites[i].ID, 10)}, {Name: "tag", Text: sites[i].Tag},
		numberFact("latitude", float64(sites[i].At[1])/1e6), numberFact("longitude", float64(sites[i].At[0])/1e6), {Name: "credit", Text: MapCredit},
	}
}

type tags map[string]string

// siteKeys are the tags that make a site, in the order that they count.
var siteKeys = []string{"amenity", "shop", "tourism", "leisure", "office", "craft"}

func (t tags) site() string {
	for _, key := range siteKeys {
		if value := t[key]; value != "" && value != "no" {
			return key + "=" + value
		}
	}
	if t["natural"] == "wood" || t["landuse"] == "forest" {
		return "natural=wood"
	}
	return ""
}

func (t tags) building() bool { return t["building"] != "" && t["building"] != "no" }

// name is on one line and of a bounded length, whatever the file holds.
func (t tags) name() string {
	runes := []rune(strings.Join(strings.FieldsFunc(t["name"], func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	return string(runes[:min(len(runes), 80)])
}

func (t tags) since() int {
	date := strings.TrimLeft(t["start_date"], "~")
	year, _ := strconv.Atoi(date[:min(len(date), 4)]) // 0 if it is no year
	return year
}

func (t tags) height() int {
	const storey, usual, tallest = 3.5, 7, 900
	number := func(key string) float64 {
		n, _ := strconv.ParseFloat(strings.TrimRight(t[key], " m"), 64) // 0 if it is no number
		return n
	}
	if metres := cmp.Or(number("height"), storey*number("building:levels")); metres >= 2 && metres <= tallest {
		return int(metres)
	}
	return usual
}

// streetWidths has the kinds of highway that people go along, in metres.
var streetWidths = map[string]int{
	"motorway": 18, "trunk": 16, "primary": 14, "secondary": 12, "tertiary": 10, "residential": 8, "unclassified": 8, "living_street": 6,
	"road": 8, "service": 4, "pedestrian": 4, "track": 3,
}

// An element is a way or a relation, until every node has been read.
type element struct {
	id     int64
	refs   []int64 // a way's nodes, or a relation's outer ways
	points []Point // where the file gives them in place
	tags   tags
}

// A surveyor makes a Map of elements in any order.
type surveyor struct {
	Map
	at              map[int64]Point
	lines, compound []element
	points          int
}

func newSurveyor() *surveyor {
	return &surveyor{Map: Map{Tiles: map[TileKey]*Tile{}, tagged: map[string]int{}}, at: map[int64]Point{}}
}

func pointAt(lat, lon float64) (Point, error) {
	if !(math.Abs(lat) <= 90 && math.Abs(lon) <= 180) {
		return Point{}, fmt.Errorf("latitude %v and longitude %v are not on the Earth", lat, lon)
	}
	return Point{int32(math.Round(lon * 1e6)), int32(math.Round(lat * 1e6))}, nil
}

func (s *surveyor) count(t tags) {
	for _, key := range []string{"building", "amenity", "shop"} {
		if _, has := t[key]; has {
			s.tagged[key]++
		}
	}
}

func (s *surveyor) node(id int64, lat, lon float64, t tags) error {
	p, err := pointAt(lat, lon)
	if err != nil {
		return fmt.Errorf("node %d: %w", id, err)
	}
	if s.nodes++; s.nodes > mostNodes {
		return errMapTooLarge
	}
	if s.at[id] = p; len(t) > 0 {
		s.count(t)
		s.site(id, t, p)
	}
	return nil
}

func (s *surveyor) way(e element) error {
	s.ways++
	s.count(e.tags)
	s.lines = append(s.lines, e)
	return s.allow(len(e.refs) + len(e.points))
}

func (s *surveyor) relation(e element) error {
	s.relations++
	if s.count(e.tags); e.tags.building() || e.tags.site() != "" {
		s.compound = append(s.compound, e)
	}
	return s.allow(len(e.refs) + len(e.points))
}

// allow counts further points against the limits.
func (s *surveyor) allow(points int) error {
	if s.points += points; s.points > mostPoints || s.ways+s.relations > mostElements {
		return errMapTooLarge
	}
	return nil
}

func (s *surveyor) tile(k TileKey) *Tile {
	if s.Tiles[k] == nil {
		s.Tiles[k] = &Tile{}
	}
	return s.Tiles[k]
}

func (s *surveyor) site(id int64, t tags, at Point) {
	if tag := t.site(); tag != "" {
		tile := s.tile(at.Tile())
		tile.Sites = append(tile.Sites, Site{id, t.name(), tag, t["brand"] != "", t.since(), at.From(at.Tile())})
	}
}

// Middle is the mean of some points.
func Middle(points []Point) Point {
	var east, north int64
	for _, p := range points {
		east, north = east+int64(p[0]), north+int64(p[1])
	}
	n := int64(max(len(points), 1))
	return Point{int32(east / n), int32(north / n)}
}

func (s *surveyor) outline(t tags, points []Point) {
	if !t.building() || len(points) < 4 || points[0] != points[len(points)-1] {
		return
	}
	k, f := Middle(points).Tile(), Footprint{Height: t.height(), Since: t.since()}
	for _, p := range points[1:] {
		f.Points = append(f.Points, p.From(k))
	}
	s.tile(k).Buildings = append(s.tile(k).Buildings, f)
}

func (s *surveyor) street(t tags, points []Point) {
	width := streetWidths[strings.TrimSuffix(t["highway"], "_link")]
	reached := map[TileKey]int{} // the last point that the tile's newest stretch has
	for i := 1; i < len(points) && width > 0; i++ {
		for _, k := range slices.Compact([]TileKey{points[i-1].Tile(), points[i].Tile()}) {
			tile := s.tile(k)
			if last, begun := reached[k]; !begun || last != i-1 {
				tile.Streets = append(tile.Streets, Way{t.name(), width, []Point{points[i-1].From(k)}})
			}
			way := &tile.Streets[len(tile.Streets)-1]
			way.Points, reached[k] = append(way.Points, points[i].From(k)), i
		}
	}
}

// finish makes the map, unless reading it ended in an error.
func (s *surveyor) finish(path string, err error) (*Map, error) {
	if err == nil {
		err = s.draw()
	}
	switch {
	case errors.Is(err, errMapTooLarge), errors.Is(err, errExpansion):
		return nil, fmt.Errorf("%s: %w", path, err)
	case err != nil:
		return nil, fmt.Errorf("%s: the map is damaged or cut short: %w", path, err)
	}
	m := s.Map // without the nodes
	return &m, nil
}

func (s *surveyor) draw() error {
	shapes := map[int64][]Point{}
	for _, e := range s.lines {
		for _, ref := range e.refs {
			if p, known := s.at[ref]; known { // an extract leaves out those beyond its edge
				e.points = append(e.points, p)
			}
		}
		if shapes[e.id] = e.points; len(e.points) > 0 {
			s.site(e.id, e.tags, Middle(e.points))
			s.outline(e.tags, e.points)
			s.street(e.tags, e.points)
		}
	}
	for _, e := range s.compound {
		points := 0
		for _, ref := range e.refs {
			points += len(shapes[ref])
		}
		if err := s.allow(points); err != nil {
			return err
		}
		for _, ref := range e.refs {
			s.outline(e.tags, shapes[ref])
			e.points = append(e.points, shapes[ref]...)
		}
		if len(e.points) > 0 {
			s.site(e.id, e.tags, Middle(e.points))
		}
	}
	return nil
}
