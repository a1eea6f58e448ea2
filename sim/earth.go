package sim

import "math"

const metresPerDegree = 111_195

// Cosine takes degrees, and is good to a thousandth on every processor alike.
func Cosine(degrees Ratio) Ratio {
	degrees = Abs(degrees) % (360 * One)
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
