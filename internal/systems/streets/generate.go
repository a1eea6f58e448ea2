package streets

import (
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// A generated town repeats a square of tiles, one of which is its main street.
// A street runs through whole rows of them, and so keeps its name.
const (
	patternSide = 3
	mainStreet  = 0
	blocks      = 8 // along a tile
	blockSide   = data.TileSide / blocks
)

var forPattern = sim.NewPurpose("streets.pattern")

var avenues = strings.Fields(`Oak Elm Maple Cedar Main Market Church Mill Walnut Pine Chestnut Locust
	Washington Jefferson Lincoln Madison Jackson Grant Spring Park Hill Lake Union Prospect`)

func patternOf(k data.TileKey) int {
	place := func(n int32) int { return int(n%patternSide+patternSide) % patternSide }
	return place(k[1])*patternSide + place(k[0])
}

// downtown is the middle of the nearest main street.
func downtown(at sim.LatLon) sim.LatLon {
	k := pointOf(at).Tile()
	for axis, n := range k {
		k[axis] = n + 1 - ((n+1)%patternSide+patternSide)%patternSide
	}
	return centreOf(k)
}

// generate lays out a grid of streets with buildings along them.
func generate(pattern int) (t data.Tile) {
	for line := range int32(blocks) {
		width := 8
		if line == blocks/2 {
			width = 14
		}
		avenue := data.Way{Name: avenues[pattern%patternSide*blocks+int(line)] + " Avenue", Width: width}
		street := data.Way{Name: humanize.Ordinal(pattern/patternSide*blocks+int(line)+1) + " Street", Width: width}
		for along := int32(-1); along <= blocks; along++ { // from the tile before, so that the two join
			avenue.Points = append(avenue.Points, data.Point{line * blockSide, along * blockSide})
			street.Points = append(street.Points, data.Point{along * blockSide, line * blockSide})
		}
		// In turn, so that corners are named after both.
		if line%2 == 0 {
			avenue, street = street, avenue
		}
		t.Streets = append(t.Streets, avenue, street)
	}
	r := sim.NewRand(0, 0, uint64(pattern), forPattern)
	for block := range int32(blocks * blocks) {
		x, y := block%blocks, block/blocks
		central := pattern == mainStreet && min(x, y) >= 2 && max(x, y) < blocks-2
		t.Buildings = append(t.Buildings, buildBlock(&r, data.Point{x * blockSide, y * blockSide}, central)...)
	}
	return t
}

// buildBlock lines a block's north and south sides with houses, or with shops that stand wall to wall.
func buildBlock(r *sim.Rand, corner data.Point, central bool) (all []data.Footprint) {
	const lots, margin = 3, 130
	const lot = (blockSide - 2*margin) / lots
	for i := range int32(2 * lots) {
		width, depth, height := int32(130+10*r.Intn(7)), int32(90+10*r.Intn(5)), 4+r.Intn(4)
		if central {
			width, depth, height = lot-10, int32(300+20*r.Intn(8)), 6+3*r.Intn(3)*r.Intn(4)
		}
		x, y := corner[0]+margin+i%lots*lot, corner[1]+margin
		if i >= lots {
			y = corner[1] + blockSide - margin - depth
		}
		if central || r.Chance(85*sim.Percent) {
			all = append(all, data.Footprint{Height: height, Points: []data.Point{{x, y}, {x + width, y}, {x + width, y + depth}, {x, y + depth}}})
		}
	}
	return all
}
