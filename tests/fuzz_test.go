package tests

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
)

// Whatever is in a user's file, a reader takes it or calls it bad input.
func takesOrRefuses(t *testing.T, err error) {
	t.Helper()
	if err != nil && !errors.Is(err, denizen.ErrInput) {
		t.Error(err)
	}
}

func fuzzFile(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func FuzzWorldFile(f *testing.F) {
	f.Add([]byte(denizen.StarterWorld("world.yaml")))
	f.Add([]byte("name: w\ntick: 15 minutes\nsystems: [bonds, feed]\nzones: [{name: A, radius_km: 1}]\npeople: [{name: Al, age: 30}, {name: Bo}]\nties: [{between: [Al, Bo]}]\n"))
	f.Add([]byte("name: w\nroles: [{name: r}]\nminds: [{mind: rules, share: 0.5}]\nrules: [{name: n, when: 'action == \"rest\"'}]\nscenarios: [{description: d, do: [{action: set}]}]\n"))
	f.Add([]byte("world: city\narms: [recession, {scenarios: rent-cap, sweep: {max_increase: [2%, 4%]}}]\n"))
	h := newHarness(f)
	f.Fuzz(func(t *testing.T, content []byte) {
		path := fuzzFile(t, content)
		_, err := h.Describe(path)
		takesOrRefuses(t, err)
		_, err = h.ReadExperiment(path)
		takesOrRefuses(t, err)
	})
}

func FuzzDataFile(f *testing.F) {
	for _, sample := range []string{
		"name;age;income\nAl;30;1.200,50\n",
		"SERIALNO,SPORDER,PWGTP,AGEP,SEX,SCHL,OCCP,PINCP,ESR\n1,1,20,43,1,19,4700,22900,1\n",
		"observation_date,UNRATE\n1976-07-01,7.8\n",
		"0 1\n1 2\n",
		"graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] ]",
		`[["NAME","B01001_001E","state"],["Texas","10","48"]]`,
		`{"type":"FeatureCollection","features":[{"type":"Feature","properties":{"name":"A"},"geometry":{"type":"Polygon","coordinates":[[[0,0],[0,0.1],[0.1,0.1],[0,0]]]}}]}`,
		"\"STATION\",\"NAME\",\"DATE\",\"PRCP\",\"TMAX\",\"TMIN\"\n\"USW00000001\",\"A, TX US\",\"1976-07-04\",\"0.03\",\"91\",\"71\"\n",
		`<osm><node id="1" lat="30" lon="-97"><tag k="amenity" v="cafe"/></node><way id="2"><nd ref="1"/><tag k="highway" v="residential"/></way></osm>`,
		`{"elements":[{"type":"node","id":1,"lat":30,"lon":-97,"tags":{"shop":"bakery"}}]}`,
	} {
		f.Add([]byte(sample))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		_, err := denizen.ShowData(fuzzFile(t, content), time.Time{})
		takesOrRefuses(t, err)
	})
}

// The checksum is made right, as anyone who edits a snapshot could.
func FuzzSnapshot(f *testing.F) {
	h := newHarness(f)
	run, _ := h.run(withModel(denizen.Spec{Agents: 2, Ticks: 1}))
	var saved bytes.Buffer
	h.ok(run.SaveSnapshot(f.Context(), &saved))
	f.Add(saved.Bytes()[:saved.Len()-sha256.Size])
	f.Fuzz(func(t *testing.T, content []byte) {
		sum := sha256.Sum256(content)
		file := bytes.NewReader(slices.Concat(content, sum[:]))
		run, err := newHarness(t).LoadSnapshot(t.Context(), file, file.Size(), "loaded")
		if takesOrRefuses(t, err); err == nil {
			takesOrRefuses(t, run.Export(t.Context(), io.Discard, "agents", denizen.Latest, "csv"))
		}
	})
}
