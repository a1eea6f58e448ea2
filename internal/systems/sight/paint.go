package sight

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// Painter is the service that draws someone's view.
type Painter interface {
	// Paint looks along the street from where they are, or from the door if they are indoors.
	Paint(sim.View, sim.Agent) *image.Paletted
}

// The picture is in pixels, and the scene in decimetres.
const (
	width, height, horizon, focal = 384, 256, 150, 260
	eyeLevel, nearest, reach      = 17, 8, 4000
	hazes                         = 4
)

// Paints, each of which has a shade for each haze.
const (
	sky uint8 = iota * hazes
	grass
	asphalt
	stripe
	glass
	skin
	cloth
	drop
	firstWall // then a lit and a shaded one for each material
)

var paints = []color.RGBA{
	{120, 170, 230, 255}, {122, 148, 92, 255}, {84, 84, 88, 255}, {226, 200, 96, 255}, {58, 76, 96, 255}, {214, 166, 132, 255}, {168, 52, 48, 255}, {206, 214, 226, 255},
	{176, 96, 72, 255}, {132, 72, 56, 255}, {222, 208, 178, 255}, {170, 158, 136, 255}, {190, 194, 196, 255}, {142, 146, 152, 255},
}

func palette(c sim.Conditions) (p color.Palette) {
	air, light := color.RGBA{206, 222, 238, 255}, 100
	if c.Falling > 0 {
		air, light = color.RGBA{176, 180, 186, 255}, 80
	}
	if c.Dark {
		light = 28
	}
	for i, paint := range paints {
		switch {
		case uint8(i)*hazes == sky && c.Falling > 0:
			paint = color.RGBA{140, 146, 154, 255}
		case uint8(i)*hazes == grass && c.Falling > 0 && c.Temperature <= 0:
			paint = color.RGBA{240, 242, 246, 255}
		}
		for haze := range hazes {
			mix := func(own, other uint8) uint8 { return uint8((int(own)*(5-haze) + int(other)*haze) / 5 * light / 100) }
			if uint8(i)*hazes == glass && c.Dark {
				p = append(p, color.RGBA{230, 200, 120, 255})
			} else {
				p = append(p, color.RGBA{mix(paint.R, air.R), mix(paint.G, air.G), mix(paint.B, air.B), 255})
			}
		}
	}
	return p
}

// spot is to the right of the eye and ahead of it.
type spot struct{ right, ahead int64 }

type camera struct {
	*image.Paletted
	at          sim.LatLon
	east, north sim.Ratio // the way it looks, as a unit
	depth       [width * height]int64
}

func (c *camera) place(p sim.LatLon) spot {
	const tenthsPerDegree = 1_111_950
	east, north := (p.Lon - c.at.Lon).Times(sim.Cosine(c.at.Lat)).Of(tenthsPerDegree), (p.Lat - c.at.Lat).Of(tenthsPerDegree)
	return spot{c.north.Of(east) - c.east.Of(north), c.east.Of(east) + c.north.Of(north)}
}

func (c *camera) dot(x, y int, ahead int64, paint uint8) {
	if i := y*width + x; x >= 0 && x < width && y >= 0 && y < height && ahead <= c.depth[i] {
		c.depth[i], c.Pix[i] = ahead, paint+uint8(min(ahead*hazes/reach, hazes-1))
	}
}

func row(above, ahead int64) int { return horizon - int((above-eyeLevel)*focal/ahead) }

// along is the share of the way from a to b that is nearest to p.
func along(p, a, b spot) sim.Ratio {
	right, ahead := b.right-a.right, b.ahead-a.ahead
	return sim.Clamp(sim.Fraction((p.right-a.right)*right+(p.ahead-a.ahead)*ahead, right*right+ahead*ahead), 0, sim.One)
}

func squaredGap(p, a, b spot) int64 {
	share := along(p, a, b)
	right, ahead := a.right+share.Of(b.right-a.right)-p.right, a.ahead+share.Of(b.ahead-a.ahead)-p.ahead
	return right*right + ahead*ahead
}

// stand goes to the nearest street, and looks along it toward its longer part.
func (c *camera) stand(streets []sim.Street) {
	least, at, toward := int64(reach*reach/16), c.at, c.at.Moved(0, 10)
	for _, street := range streets {
		for i := 1; i < len(street.Points); i++ {
			from, to := street.Points[i-1], street.Points[i]
			if gap := squaredGap(spot{}, c.place(from), c.place(to)); gap < least && from.Metres(to) > 4 {
				share := along(spot{}, c.place(from), c.place(to))
				if least, at, toward = gap, from.Toward(to, share), to; share > sim.One/2 {
					toward = from
				}
			}
		}
	}
	east, north := at.Offset(toward)
	metres := int64(max(at.Metres(toward), 1))
	c.east, c.north = sim.Fraction(east, metres), sim.Fraction(north, metres)
	c.at = at.Moved(int(c.north.Of(3)), -int(c.east.Of(3))) // off the middle of the road
}

func (c *camera) paintGround(streets []sim.Street) {
	for y := range height {
		for x := range width {
			if c.depth[y*width+x] = 2 * reach; y <= horizon {
				c.Pix[y*width+x] = sky + uint8(y*hazes/(horizon+1))
			}
		}
	}
	type stretch struct {
		a, b spot
		half int64
	}
	var all, crossing []stretch
	for _, street := range streets {
		for i := 1; i < len(street.Points); i++ {
			all = append(all, stretch{c.place(street.Points[i-1]), c.place(street.Points[i]), 5 * int64(street.Width)})
		}
	}
	for y := horizon + 1; y < height; y++ {
		ahead := eyeLevel * focal / int64(y-horizon)
		crossing = slices.DeleteFunc(append(crossing[:0], all...), func(s stretch) bool {
			return min(s.a.ahead, s.b.ahead)-s.half > ahead || max(s.a.ahead, s.b.ahead)+s.half < ahead
		})
		for x := range width {
			p, paint := spot{int64(x-width/2) * ahead / focal, ahead}, grass
			for _, s := range crossing {
				if gap := squaredGap(p, s.a, s.b); gap <= 2 && s.half > 20 {
					paint = stripe
				} else if gap <= s.half*s.half && paint == grass {
					paint = asphalt
				}
			}
			c.dot(x, y, ahead, paint)
		}
	}
}

// paintWall finds where each column's ray meets a wall.
func (c *camera) paintWall(a, b spot, tall, length int64, paint uint8) {
	const storey, bay = 35, 30
	for x := range width {
		ray := int64(x - width/2)
		before, after := a.right*focal-ray*a.ahead, b.right*focal-ray*b.ahead
		if before < 0 == (after < 0) {
			continue
		}
		share := sim.Fraction(before, before-after)
		ahead := a.ahead + share.Of(b.ahead-a.ahead)
		if ahead < nearest {
			continue
		}
		for y := max(row(tall, ahead), 0); y <= min(row(0, ahead), height-1); y++ {
			above, across := eyeLevel+int64(horizon-y)*ahead/focal, share.Of(length)%bay
			if above%storey > 10 && above%storey < 26 && across > 9 && across < 21 && above < tall-8 && ahead < reach/2 {
				c.dot(x, y, ahead, glass)
			} else {
				c.dot(x, y, ahead, paint)
			}
		}
	}
}

func (c *camera) paintBuilding(b sim.Building) {
	material := firstWall + 2*hazes*uint8(uint64(b.Outline[0].Lat/7+b.Outline[0].Lon/11)%3)
	for i, from := range b.Outline {
		to, paint := b.Outline[(i+1)%len(b.Outline)], material
		if east, north := from.Offset(to); sim.Abs(east) < sim.Abs(north) {
			paint += hazes
		}
		if p, q := c.place(from), c.place(to); max(p.ahead, q.ahead) > nearest {
			c.paintWall(p, q, 10*int64(b.Height), 10*int64(from.Metres(to)), paint)
		}
	}
}

func (c *camera) paintPerson(p spot) {
	if p.ahead < 2*nearest {
		return
	}
	for _, part := range []struct {
		from, to, half int64
		paint          uint8
	}{{0, 8, 2, asphalt}, {8, 15, 3, cloth}, {15, 18, 1, skin}} {
		for x := (p.right - part.half) * focal / p.ahead; x <= (p.right+part.half)*focal/p.ahead; x++ {
			for y := row(part.to, p.ahead); y <= row(part.from, p.ahead); y++ {
				c.dot(width/2+int(x), y, p.ahead, part.paint)
			}
		}
	}
}

var forRain = sim.NewPurpose("sight.rain")

func (e *eyes) Paint(v sim.View, a sim.Agent) *image.Paletted {
	w := e.streets.Where(v, a)
	weather := sim.SkyOver(v, a, w.At, e.almanac, e.happenings)
	c := &camera{Paletted: image.NewPaletted(image.Rect(0, 0, width, height), palette(weather)), at: w.At, north: sim.One}
	scenery := e.streets.Scenery(v, w.At, reach/10)
	if w.Highway {
		scenery = sim.Scenery{Streets: []sim.Street{{Width: 14, Points: []sim.LatLon{w.At.Moved(0, -10), w.At.Moved(0, reach/10)}}}}
	}
	c.stand(scenery.Streets)
	c.paintGround(scenery.Streets)
	for _, b := range scenery.Buildings {
		c.paintBuilding(b)
	}
	for other := range v.Living() {
		if there := e.streets.Where(v, other); other != a && there.Placed && there.Place == sim.NoPlace && w.At.Metres(there.At) < reach/10 {
			c.paintPerson(c.place(there.At))
		}
	}
	r := v.Rand(a, forRain)
	for range min(8*weather.Falling, 900) {
		x, y := r.Intn(width), r.Intn(height)
		for i := range cmp.Or(min(max(weather.Temperature, 0), 6), 2) { // streaks of rain, or flakes
			c.dot(x, y+i, 0, drop)
		}
	}
	return c.Paletted
}
