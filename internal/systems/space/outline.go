package space

import (
	"math"

	"github.com/denizen-sim/denizen/sim"
)

// within draws a point inside an outline, or none if it is too thin to hit.
func within(outline [][]int32, r *sim.Rand) (east, north int32) {
	const tries, reach = 500, 20_000_000
	low, high := [2]int64{math.MaxInt32, math.MaxInt32}, [2]int64{math.MinInt32, math.MinInt32}
	for _, ring := range outline {
		for i, n := range ring {
			low[i%2], high[i%2] = min(low[i%2], max(int64(n), -reach)), max(high[i%2], min(int64(n), reach))
		}
	}
	for try := 0; try < tries && low[0] < high[0] && low[1] < high[1]; try++ {
		if x, y := low[0]+int64(r.Intn(int(high[0]-low[0]))), low[1]+int64(r.Intn(int(high[1]-low[1]))); inside(outline, x, y) {
			return int32(x), int32(y)
		}
	}
	return sim.Unplaced, sim.Unplaced
}

// inside counts the edges that a ray to the east crosses, in integers.
func inside(outline [][]int32, x, y int64) (odd bool) {
	for _, ring := range outline {
		points := len(ring) / 2
		for i := range points {
			j := (i + 1) % points
			ax, ay, bx, by := int64(ring[2*i]), int64(ring[2*i+1]), int64(ring[2*j]), int64(ring[2*j+1])
			if (ay > y) != (by > y) && ((x-ax)*(by-ay) < (bx-ax)*(y-ay)) == (by > ay) {
				odd = !odd
			}
		}
	}
	return odd
}
