package data

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen/internal/testenv"
)

func spellFacts(facts []Fact) (text string) {
	for _, f := range facts {
		if f.Number != nil {
			f.Text = fmt.Sprint(*f.Number)
		}
		text += f.Name + "=" + f.Text + " "
	}
	return text
}

func TestRealMapsGiveTheirCheckValues(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, counts, tags, find, found string }{
		{"austin_downtown.osm.gz", "nodes=10754 ways=1616 relations=118", "buildings=318 amenities=165", "368162040", "name=Texas State Law Library"},
		{"seattle_roosevelt.osm.gz", "nodes=3252 ways=540 relations=24", "buildings=229 amenities=76 shops=28", "", ""},
		{"harrisburg.osm.pbf", "nodes=34486 ways=3537 relations=53", "buildings=586 amenities=284", "769432190", "name=East Shore Library"},
		{"frederiksted.osm.pbf", "nodes=3690 ways=371 relations=14", "buildings=326 amenities=14", "", ""},
		{"overpass_berkeley_marina.json", "nodes=409 ways=24 relations=2", "", "4644000640", "name=Berkeley Marina K-Dock"},
		{"overpass_rouen_amenities.json.gz", "nodes=2123 ways=0", "", "amenity=pharmacy", "places=153"},
	} {
		file, err := Read(testenv.Data(t, "osm/"+c.file))
		if err != nil {
			t.Fatal(err)
		}
		got := spellFacts(file.Summary(time.Time{}).Facts) + spellFacts(file.(Finder).Find(c.find, time.Time{}))
		if !strings.Contains(got, c.counts) || !strings.Contains(got, c.tags) || !strings.Contains(got, c.found) {
			t.Errorf("%s: %s", c.file, got)
		}
	}
}

func readMapText(t *testing.T, text string) (File, error) {
	t.Helper()
	return Read(savedAs(t, "map", text))
}

func TestAStreetIsInEachTileThatItTouches(t *testing.T) {
	t.Parallel()
	file, err := readMapText(t, `{"elements":[{"type":"way","id":1,"tags":{"highway":"residential","name":"Elm"},
		"geometry":[{"lat":30.005,"lon":-97.015},{"lat":30.005,"lon":-97.011},{"lat":30.005,"lon":-97.005}]}]}`)
	if err != nil {
		t.Fatal(err)
	}
	tiles := file.(*Map).Tiles
	got := fmt.Sprint(len(tiles), tiles[TileKey{-9702, 3000}].Streets, tiles[TileKey{-9701, 3000}].Streets)
	if want := "2 [{Elm 8 [[5000 5000] [9000 5000] [15000 5000]]}] [{Elm 8 [[-1000 5000] [5000 5000]]}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDamagedMapsAreRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	pbf, err := os.ReadFile(testenv.Data(t, "osm/frederiksted.osm.pbf"))
	if err != nil {
		t.Fatal(err)
	}
	for text, cause := range map[string]string{
		string(pbf[:len(pbf)/2]):                                  "cut short",
		`<osm><node id="1" lat="1" lon="2"/><way id="2"><nd ref=`: "cut short",
		`<osm><node id="1" lat="91" lon="2"/></osm>`:              "not on the Earth",
		`{"elements":[{"type":"node","id":1,"lat":1,`:             "cut short",
		`{"elements":[],"remark":"runtime error: timed out"}`:     "timed out",
	} {
		if _, err := readMapText(t, text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: %v, want %s", text, err, cause)
		}
	}
}
