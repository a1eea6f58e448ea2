package daily

import "github.com/denizen-sim/denizen/sim"

// clubs are baseball's, with their towns in tenths of a degree, and the year from which they played there under that name.
var clubs = []struct {
	name            string
	lat, lon, since int
}{
	{"Red Sox", 423, -711, 1908}, {"Yankees", 408, -739, 1913}, {"Phillies", 399, -752, 1890}, {"Orioles", 393, -766, 1954}, {"Pirates", 404, -800, 1891},
	{"Indians", 415, -817, 1915}, {"Reds", 391, -845, 1890}, {"Tigers", 423, -831, 1901}, {"Cubs", 419, -877, 1903}, {"Brewers", 430, -880, 1970},
	{"Twins", 449, -932, 1961}, {"Cardinals", 386, -902, 1900}, {"Royals", 391, -945, 1969}, {"Braves", 337, -844, 1966}, {"Astros", 297, -954, 1965},
	{"Rangers", 328, -971, 1972}, {"Dodgers", 341, -1182, 1958}, {"Padres", 328, -1171, 1969}, {"Giants", 377, -1224, 1958}, {"Mariners", 476, -1223, 1977},
}

// team is the club nearest to someone's home.
func (d *daily) team(v sim.View, a sim.Agent) (name string) {
	home, least := d.streets.Place(v, d.home.Get(v, a)).At, 1<<30
	for _, c := range clubs {
		metres := home.Metres(sim.LatLon{Lat: sim.Ratio(c.lat) * sim.One / 10, Lon: sim.Ratio(c.lon) * sim.One / 10})
		if metres < least && c.since <= v.World().Clock.Start.Year() {
			name, least = c.name, metres
		}
	}
	return name
}
