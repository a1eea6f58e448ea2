package tests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/denizen-sim/denizen"
)

// overpassMock has one street and one café in the middle of any box.
type overpassMock struct {
	asked, inFlight, crowded atomic.Int32
	refusals                 atomic.Int32 // still to give
}

func (m *overpassMock) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if m.asked.Add(1); m.inFlight.Add(1) > 1 || !strings.HasPrefix(r.UserAgent(), "denizen (") {
		m.crowded.Add(1)
	}
	defer m.inFlight.Add(-1)
	var south, west, north, east float64
	_, box, _ := strings.Cut(r.FormValue("data"), "[bbox:")
	if _, err := fmt.Sscanf(box, "%f,%f,%f,%f]", &south, &west, &north, &east); err != nil || m.refusals.Add(-1) >= 0 {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(http.StatusTooManyRequests)
		return
	}
	lat, lon := (south+north)/2+0.001, (west+east)/2+0.001
	fmt.Fprintf(w, `{"elements":[{"type":"node","id":1,"lat":%f,"lon":%f,"tags":{"amenity":"cafe","name":"Mock Cafe"}},
		{"type":"way","id":2,"tags":{"highway":"residential","name":"Mock Street"},"geometry":[{"lat":%[1]f,"lon":%[3]f},{"lat":%[1]f,"lon":%[2]f}]}]}`, lat, lon, lon-0.002)
}

func overpassHarness(t *testing.T, refusals int32) (*harness, *overpassMock) {
	t.Helper()
	mock := &overpassMock{}
	mock.refusals.Store(refusals)
	server := httptest.NewServer(mock)
	t.Cleanup(server.Close)
	return newHarness(t, harnessSetup{Env: map[string]string{"OVERPASS_BASE_URL": server.URL, "OVERPASS_INTERVAL": "0s", "DENIZEN_CACHE": t.TempDir()}}), mock
}

func TestOverpassIsAskedPolitelyOnceForEachSquareAsBubblesMove(t *testing.T) {
	t.Parallel()
	h, mock := overpassHarness(t, 1)
	if h.run(hamletOf(1, 1)); mock.asked.Load() != 0 {
		t.Fatal("Overpass was asked without the setting")
	}
	spec := hamletOf(1, 2, "streets.overpass=true", "streets.radius_km=0.6")
	run, first := h.run(spec)
	atHome := mock.asked.Load()
	if _, again := h.run(spec); again.StateHash != first.StateHash || mock.asked.Load() != atHome {
		t.Errorf("a second run made %d more requests", mock.asked.Load()-atHome)
	}
	h.intervene(run, "move_person", "agent=0", "to=Dallas")
	result := h.advance(run, denizen.Advance{Ticks: 1})
	asked, cafes := mock.asked.Load(), h.table(run, "places", 3).where("name", "Mock Cafe")
	if h.replays(run); asked == atHome || len(cafes) != int(asked)-1 || mock.asked.Load() != asked || mock.crowded.Load() > 0 || result.Metrics["map_generated"] != 0 {
		t.Errorf("%d requests, %d of them rude, gave %d squares; %v", mock.asked.Load(), mock.crowded.Load(), len(cafes), result.Metrics)
	}
}

func TestWhenOverpassFailsTheTownIsGeneratedAndTheRecordSaysSo(t *testing.T) {
	t.Parallel()
	h, mock := overpassHarness(t, 1000)
	run, result := h.run(hamletOf(1, 1, "streets.overpass=true"))
	told := h.table(run, "events", 1).where("kind", "map_unavailable")
	if h.replays(run); len(told) != 1 || !strings.Contains(told[0]["text"], "429") || result.Metrics["map_generated"] != 1 || mock.asked.Load() != 3 {
		t.Errorf("after %d requests the record has %v", mock.asked.Load(), told)
	}
}

func TestAWorldFileCannotSendARunToOverpass(t *testing.T) {
	t.Parallel()
	h, mock := overpassHarness(t, 0)
	run := h.start(denizen.Spec{World: h.write("w.yaml", "extends: hamlet\nsettings: {streets.overpass: true, streets.radius_km: 0.1}\n"), Agents: 1, Ticks: 1})
	if result := h.advance(run, denizen.Advance{}); result.Status != denizen.Paused || !strings.Contains(result.Reason, "--confirm overpass") || mock.asked.Load() != 0 {
		t.Errorf("after %d requests: %+v", mock.asked.Load(), result)
	}
	if result := h.advance(run, denizen.Advance{Options: denizen.Options{Confirm: []string{"overpass"}}}); result.Status != denizen.Done || mock.asked.Load() == 0 {
		t.Errorf("once allowed: %+v", result)
	}
}

func TestAPlaceWhoseNameIsTooModernIsRenamed(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	file := h.write("map.osm", `<osm><node id="1" lat="30.275" lon="-97.735"><tag k="amenity" v="cafe"/><tag k="name" v="The Hashtag Cafe"/></node></osm>`)
	run := h.start(denizen.Spec{World: h.write("w.yaml", "extends: hamlet\nsystems: [almanac, seats, ties, streets, era]\n"), Agents: 1, Data: []string{file}})
	if mapped := h.table(run, "places", 0).where("generated", "false"); len(mapped) != 1 || mapped[0]["renamed"] != "true" || strings.Contains(mapped[0]["name"], "Hashtag") {
		t.Errorf("the map's places are %v", mapped)
	}
}

func TestAFetchedMapIsOneThatARunTakes(t *testing.T) {
	t.Parallel()
	h, _ := overpassHarness(t, 0)
	downloads, err := h.Downloads("hamlet", denizen.Region{}, "Austin, TX")
	h.ok(err)
	folder := t.TempDir()
	_, err = h.Fetch(t.Context(), downloads[slices.IndexFunc(downloads, func(d denizen.Download) bool { return d.File == "map_austin_tx.json" })], folder)
	h.ok(err)
	run := h.start(denizen.Spec{World: "hamlet", Agents: 1, Data: []string{folder}})
	if b := h.globe(run, 0).Bubbles[0]; b.Town != "Austin, TX" || !strings.Contains(b.At, "Mock Street") {
		t.Errorf("the seat woke at %s in %s", b.At, b.Town)
	}
}
