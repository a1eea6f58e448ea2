package streets

import (
	"testing"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
	"pgregory.net/rapid"
)

func TestTodaysBusinessesAreRemovedOrRenamedForTheYear(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		site data.Site
		year int
		want string
	}{
		{data.Site{Name: "Starbuck's", Tag: "amenity=cafe"}, 1976, "renamed"},
		{data.Site{Name: "Starbucks", Tag: "amenity=cafe", Branded: true}, 1995, "kept"},
		{data.Site{Name: "7-Eleven", Tag: "shop=convenience", Branded: true}, 1976, "kept"},
		{data.Site{Name: "Holiday Inn Express", Tag: "tourism=hotel"}, 1976, "renamed"},
		{data.Site{Name: "Zippy Bowls", Tag: "amenity=fast_food", Branded: true}, 1976, "renamed"},
		{data.Site{Name: "Scholz Garten", Tag: "amenity=pub"}, 1976, "kept"},
		{data.Site{Name: "Joe's Phones", Tag: "shop=mobile_phone"}, 1976, "removed"},
		{data.Site{Name: "New Library", Tag: "amenity=library", Since: 2017}, 1976, "removed"},
		{data.Site{Tag: "amenity=charging_station"}, 1976, "removed"},
	} {
		got := "kept"
		if _, stood := venueOf(c.site, c.year); !stood {
			got = "removed"
		} else if tooNew(c.site, c.year) {
			got = "renamed"
		}
		if got != c.want {
			t.Errorf("%+v in %d is %s, want %s", c.site, c.year, got, c.want)
		}
	}
	for _, list := range []map[string]int{trades, brands} {
		for name, year := range list {
			if year < 1900 {
				t.Errorf("%q has no year", name)
			}
		}
	}
}

func TestABubbleHoldsEveryPointWithinItsRadius(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		at := sim.LatLon{Lat: sim.Ratio(rapid.IntRange(-70e6, 70e6).Draw(t, "lat")), Lon: sim.Ratio(rapid.IntRange(-179e6, 179e6).Draw(t, "lon"))}
		other := at.Moved(rapid.IntRange(-1400, 1400).Draw(t, "east"), rapid.IntRange(-1400, 1400).Draw(t, "north"))
		for k := range within(at, 2000) {
			if k == pointOf(other).Tile() {
				return
			}
		}
		t.Fatalf("%v, %d m away, is in no tile", other, at.Metres(other))
	})
}
