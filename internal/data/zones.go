package data

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/simplify"
)

const (
	maxZones     = 1000
	maxReach     = 1_000_000 // metres from the map's centre
	maxPoints    = 6000      // the most points kept, over all zones, beside a few for each
	maxNameRunes = 70
)

// A Zone is one polygon feature, in metres east and north of the map's centre.
type Zone struct {
	Name       string            // unlike any other's
	Properties map[string]string // by name in lower snake case
	Centre     orb.Point
	SquareKm   float64
	Outline    [][]int32 // simplified rings, each east, north, east, north…; a ring inside another is a hole
}

// Zones is a GeoJSON file's polygons. There is at least one.
type Zones struct {
	Zones   []Zone
	skipped int
}

// Summary counts the zones.
func (z *Zones) Summary(time.Time) Summary {
	area := 0.0
	for _, zone := range z.Zones {
		area += zone.SquareKm
	}
	return Summary{"zones", len(z.Zones), []Fact{
		numberFact("places", len(z.Zones)), {Name: "first_zone", Text: z.Zones[0].Name},
		numberFact("square_km", rounded(area)), numberFact("features_without_polygons", z.skipped),
	}}
}

type geometry struct {
	Type        string          `json:"type"`
	Coordinates json.RawMessage `json:"coordinates"`
	Geometries  []geometry      `json:"geometries"`
}

type feature struct {
	ID         scalar            `json:"id"`
	Properties map[string]scalar `json:"properties"`
	Geometry   geometry          `json:"geometry"`
	Features   []feature         `json:"features"` // of a collection
}

func isGeoJSON(head []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(head), []byte("{")) && (bytes.Contains(head, []byte(`"features"`)) || bytes.Contains(head, []byte(`"Feature"`)))
}

func (g geometry) polygons() (all orb.MultiPolygon, err error) {
	switch g.Type {
	case "Polygon":
		all = orb.MultiPolygon{nil}
		err = json.Unmarshal(g.Coordinates, &all[0])
	case "MultiPolygon":
		err = json.Unmarshal(g.Coordinates, &all)
	}
	for _, part := range g.Geometries {
		more, err := part.polygons()
		if err != nil {
			return nil, err
		}
		all = append(all, more...)
	}
	for i := range all {
		all[i] = slices.DeleteFunc(all[i], func(r orb.Ring) bool { return len(r) < 3 })
	}
	return slices.DeleteFunc(all, func(p orb.Polygon) bool { return len(p) == 0 }), err
}

func readZones(path string) (*Zones, error) {
	var file feature
	if err := readJSON(path, &file); err != nil {
		return nil, err
	}
	if file.Features == nil {
		file.Features = []feature{file}
	}
	z, shapes := &Zones{}, []orb.MultiPolygon(nil)
	for i, f := range file.Features {
		shape, err := f.Geometry.polygons()
		if err != nil {
			return nil, fmt.Errorf("%s, feature %d: its coordinates are not those of a %s", path, i+1, f.Geometry.Type)
		} else if len(shape) == 0 {
			z.skipped++
			continue
		}
		zone := Zone{Properties: map[string]string{"id": string(f.ID)}}
		for _, key := range slices.Sorted(maps.Keys(f.Properties)) {
			zone.Properties[snakeCase(key)] = phrase(string(f.Properties[key]))
		}
		z.Zones, shapes = append(z.Zones, zone), append(shapes, shape)
	}
	if len(shapes) == 0 || len(shapes) > maxZones {
		return nil, fmt.Errorf("%s: it has %d polygon features, and zones need from 1 to %d", path, len(shapes), maxZones)
	}
	if err := project(shapes); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i, shape := range shapes {
		centre, area := planar.CentroidArea(shape)
		z.Zones[i].Centre, z.Zones[i].SquareKm = centre, math.Abs(area)/1e6
	}
	z.outline(shapes)
	z.name()
	return z, nil
}

func eachPoint(shapes []orb.MultiPolygon, visit func(*orb.Point)) {
	for _, shape := range shapes {
		for _, polygon := range shape {
			for _, ring := range polygon {
				for i := range ring {
					visit(&ring[i])
				}
			}
		}
	}
}

// project turns degrees into metres from the centre, as on a flat map.
func project(shapes []orb.MultiPolygon) (err error) {
	const metresADegree = 111_195
	first := shapes[0][0][0][0]
	bound := first.Bound()
	eachPoint(shapes, func(p *orb.Point) {
		if err == nil && (math.Abs(p[0]) > 360 || math.Abs(p[1]) > 90) {
			err = fmt.Errorf("%v is not a longitude and a latitude, in that order; save the file in WGS 84 (EPSG:4326)", *p)
		}
		p[0] = first[0] + math.Remainder(p[0]-first[0], 360) // across the date line
		bound = bound.Extend(*p)
	})
	centre := bound.Center()
	squeeze := math.Cos(centre[1] * math.Pi / 180)
	eachPoint(shapes, func(p *orb.Point) {
		*p = orb.Point{math.Round((p[0] - centre[0]) * squeeze * metresADegree), math.Round((p[1] - centre[1]) * metresADegree)}
		if err == nil && max(math.Abs(p[0]), math.Abs(p[1])) > maxReach {
			err = fmt.Errorf("the zones span more than %d km; keep those of one city or region", 2*maxReach/1000)
		}
	})
	return err
}

// outline simplifies ever more coarsely until the map is small enough to keep
// with a run. A zone too small to survive that is kept as its bounding box.
func (z *Zones) outline(shapes []orb.MultiPolygon) {
	for tolerance, points := 5.0, math.MaxInt; points > maxPoints+5*len(shapes); tolerance *= 1.5 {
		points = 0
		for i, shape := range shapes {
			box := shape.Bound().Pad(1).ToPolygon()
			var kept orb.MultiPolygon
			for _, polygon := range shape {
				for j, ring := range polygon {
					polygon[j] = simplify.DouglasPeucker(tolerance).Ring(ring)
				}
				if len(polygon[0]) > 3 {
					kept = append(kept, slices.DeleteFunc(polygon, func(r orb.Ring) bool { return len(r) <= 3 }))
				}
			}
			if kept == nil {
				kept = orb.MultiPolygon{box}
			}
			shapes[i], z.Zones[i].Outline = kept, nil
			for _, ring := range slices.Concat(kept...) {
				flat := make([]int32, 0, 2*len(ring))
				for _, p := range ring {
					flat = append(flat, int32(p[0]), int32(p[1]))
				}
				z.Zones[i].Outline, points = append(z.Zones[i].Outline, flat), points+len(ring)
			}
		}
	}
}

// name takes the property that is most like a name and tells most zones apart.
func (z *Zones) name() {
	best, most := "", 0
	for _, key := range slices.Sorted(maps.Keys(z.Zones[0].Properties)) {
		distinct := map[string]bool{}
		for _, zone := range z.Zones {
			if text := zone.Properties[key]; text != "" {
				distinct[text] = true
			}
		}
		_, notNumber := strconv.ParseFloat(z.Zones[0].Properties[key], 64)
		liking := 0
		switch {
		case key == "namelsad":
			liking = 9
		case key == "name":
			liking = 8
		case strings.Contains(key, "name"), strings.Contains(key, "hood"), key == "label", key == "zone", key == "district":
			liking = 4
		case notNumber != nil:
			liking = 2
		case strings.HasSuffix(key, "id"):
			liking = 1
		}
		if liking*len(distinct) > most {
			best, most = key, liking*len(distinct)
		}
	}
	taken := map[string]bool{}
	for i := range z.Zones {
		base := fmt.Sprintf("%.*s", maxNameRunes, z.Zones[i].Properties[best])
		if base == "" {
			base = "Zone " + strconv.Itoa(i+1)
		}
		name := base
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = base + " " + strconv.Itoa(n)
		}
		z.Zones[i].Name, taken[strings.ToLower(name)] = name, true
	}
}
