package streets

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// Settings that the making of a run must know of.
const (
	OverpassSetting = "streets.overpass"
	TownsSetting    = "streets.towns"
)

// Atlas is the service that takes maps, before anyone arrives.
type Atlas interface {
	// Lay adds a map, and returns how many of its tiles were too far out to keep.
	Lay(*sim.Tx, *data.Map) (dropped int)
	// Towns lists the middles of the towns that the setting names.
	Towns(sim.View) ([]sim.LatLon, error)
}

type towns struct {
	named, perTown sim.Setting
	maps           sim.Table[sim.Row]
	middle         position[sim.Row]
}

func (st *streets) declareTowns(s *sim.Schema) {
	st.named = s.Setting(sim.SettingSpec{Key: TownsSetting, Unit: sim.Words, Doc: "where seats wake, such as \"Lubbock, TX; Dallas\" or \"30.27 -97.74\"; if empty, on the maps given, or else in towns drawn by size"})
	st.perTown = s.Setting(sim.SettingSpec{Key: "streets.seats_per_town", Unit: sim.Count, Default: "3", Min: "1", Doc: "seats who share a town that is drawn"})
	st.maps = sim.Internal(sim.NewTable[sim.Row](s, "maps"))
	st.middle = declarePosition(st.maps, "", sim.Derived)
}

func (st *streets) Lay(tx *sim.Tx, m *data.Map) (dropped int) {
	const mostMetres = 30_000
	keys := m.Keys()
	if len(keys) == 0 {
		return 0
	}
	middle := centreOf(keys[0])
	for _, k := range keys {
		if middle.Metres(centreOf(k)) > mostMetres {
			dropped++
		} else {
			st.chart(tx, k, *m.Tiles[k])
		}
	}
	st.middle.set(tx, st.maps.Add(tx), middle)
	return dropped
}

var stateCode = regexp.MustCompile(`^\s*[A-Za-z]{2}\s*$`)

// TownNames splits a list in which a comma may also stand before a state.
func TownNames(text string) (names []string) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == ',' }) {
		if stateCode.MatchString(part) && names != nil {
			names[len(names)-1] += ", " + strings.TrimSpace(part)
		} else if strings.TrimSpace(part) != "" {
			names = append(names, strings.TrimSpace(part))
		}
	}
	return names
}

func (st *streets) Towns(v sim.View) (all []sim.LatLon, err error) {
	for _, name := range TownNames(st.named.Text(v)) {
		at, _, err := st.Locate(v, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", TownsSetting, err)
		}
		all = append(all, at)
	}
	return all, nil
}

func titleOf(t sim.Town) string { return t.Name + ", " + t.State }

var coordinates = regexp.MustCompile(`^(-?[\d.]+)[\s,]+(-?[\d.]+)$`)

func (st *streets) Locate(v sim.View, text string) (sim.LatLon, sim.Place, error) {
	text = strings.TrimSpace(text)
	if m := coordinates.FindStringSubmatch(text); m != nil {
		var at struct {
			Latitude  sim.Ratio `json:"latitude" min:"-80" max:"80"`
			Longitude sim.Ratio `json:"longitude" min:"-179.9" max:"179.9"`
		}
		err := sim.Read(sim.Args{"latitude": m[1], "longitude": m[2]}, &at)
		return sim.LatLon{Lat: at.Latitude, Lon: at.Longitude}, sim.NoPlace, err
	}
	towns := st.almanac.Towns(v)
	for _, t := range towns {
		if strings.EqualFold(t.Name, text) || strings.EqualFold(titleOf(t), text) || strings.EqualFold(t.Name+" "+t.State, text) {
			return st.heartOf(v, t.LatLon), sim.NoPlace, nil
		}
	}
	for row := range st.placeTable.Len(v) {
		if strings.EqualFold(st.name.Get(v, row), text) {
			return st.Place(v, sim.Place(row)).At, sim.Place(row), nil
		}
	}
	return sim.LatLon{}, sim.NoPlace, sim.Unknown("town or place", text, sim.Names(towns, func(t sim.Town) string { return t.Name }))
}

// heartOf is where life in a town is: on its map if the run has one, and else at its main street.
func (st *streets) heartOf(v sim.View, at sim.LatLon) sim.LatLon {
	for row := range st.maps.Len(v) {
		if middle, _ := st.middle.get(v, row); middle.Metres(at) < acrossTown {
			return middle
		}
	}
	if st.overpass.On(v) {
		return at
	}
	return downtown(at)
}

func (st *streets) Town(v sim.View, at sim.LatLon) string {
	const limits, county = 20_000, 80_000
	name, least := "a small town", county
	for _, t := range st.almanac.Towns(v) {
		if gap := t.Lat - at.Lat; sim.Abs(gap) > sim.One {
			continue
		}
		if d := at.Metres(t.LatLon); d < least {
			if name, least = titleOf(t), d; d > limits {
				name = "a small town near " + name
			}
		}
	}
	return name
}

var forTowns = sim.NewPurpose("streets.towns")

// lodge gives newcomers a town, by their seat's number: so the reborn wake where
// their seat began.
func (st *streets) lodge(tx *sim.Tx, newcomers []sim.Agent) {
	if len(newcomers) == 0 {
		return
	}
	v := tx.View
	chosen, _ := st.Towns(v) // checked as the run is made; a later slip leaves the usual towns
	if chosen == nil {
		for row := range st.maps.Len(v) {
			middle, _ := st.middle.get(v, row)
			chosen = append(chosen, middle)
		}
	}
	var drawn []sim.Town
	if chosen == nil {
		drawn = st.shuffledTowns(v)
	}
	for _, a := range newcomers {
		seat := max(st.seats.Seat(v, a)-1, 0)
		if chosen != nil {
			st.Put(tx, a, chosen[seat%len(chosen)], sim.NoPlace)
			continue
		}
		// When the towns run out, their outskirts follow.
		const apart, row = 7000, 5
		n := seat / st.perTown.Int(v)
		lap := n / len(drawn)
		st.Put(tx, a, st.heartOf(v, drawn[n%len(drawn)].Moved(lap%row*apart, lap/row%100*apart)), sim.NoPlace)
	}
}

// shuffledTowns puts the larger earlier on the whole, as a random American's would be.
func (st *streets) shuffledTowns(v sim.View) []sim.Town {
	type lot struct {
		sim.Town
		draw int64
	}
	var lots []lot
	for _, t := range st.almanac.Towns(v) {
		r := v.PlaceRand(scramble(pointOf(t.LatLon).Tile()), forTowns)
		lots = append(lots, lot{t, int64(r.Uint64()>>8) / int64(max(t.Population, 1))})
	}
	slices.SortStableFunc(lots, func(a, b lot) int { return cmp.Compare(a.draw, b.draw) })
	towns := make([]sim.Town, max(len(lots), 1))
	for i, l := range lots {
		towns[i] = l.Town
	}
	return towns
}
