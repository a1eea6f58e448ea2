package tests

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Whatever is in a user's file, a reader takes it or calls it bad input.
func takesOrRefuses(t *testing.T, err error) {
	t.Helper()
	if err != nil && !errors.Is(err, denizen.ErrInput) {
		t.Error(err)
	}
}

// fuzzFile has a name that gives a year and a sex, which some kinds of data need.
func fuzzFile(t *testing.T, h *harness, content []byte) string {
	path := filepath.Join(h.dir, "1976_f")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// livesOn has a run that was taken export its people and live a tick, and then deletes it.
func livesOn(t *testing.T, h *harness, run *denizen.Run) error {
	takesOrRefuses(t, run.Export(t.Context(), io.Discard, "agents", denizen.Latest, "csv"))
	_, err := run.Advance(t.Context(), denizen.Advance{Ticks: 1})
	takesOrRefuses(t, h.Delete(t.Context(), run.Name()))
	return err
}

func FuzzWorldFile(f *testing.F) {
	f.Add([]byte(denizen.StarterWorld("world.yaml")))
	f.Add([]byte("name: w\ntick: 15 minutes\nsystems: [bonds, feed]\nzones: [{name: A, radius_km: 1}]\npeople: [{name: Al, age: 30}, {name: Bo}]\nties: [{between: [Al, Bo]}]\n"))
	f.Add([]byte("name: w\nroles: [{name: r}]\nminds: [{mind: rules, share: 0.5}]\nrules: [{name: n, when: 'action == \"rest\"'}]\nscenarios: [{description: d, do: [{action: set}]}]\n"))
	f.Add([]byte("world: city\narms: [recession, {scenarios: rent-cap, sweep: {max_increase: [2%, 4%]}}]\n"))
	f.Add([]byte("name: w\nsystems: [economy]\nzones: [{name: A, residents: 1, jobs: 2, rent: 900}]\nsettings: {income_tax: 9%}\n" +
		"scenarios: [{description: d, duration: 2, scope: {zones: [A]}, levers: {jobs: 5%}}]\n"))
	f.Add([]byte("name: w\nstudy:\n attributes: [{name: a, keep: 2}, {name: b, start: agent.id}]\n group_by: b\n pairs: true\n treatments: [{name: t, arms: [{name: x, weight: 2}]}]\n" +
		" actions: [{name: go, doc: d, chance: 1, args: [{name: k, by_rule: 3}], effects: [{set: agent.a, to: args.k / 2}]}]\n metrics: [{name: m, doc: d, value: 'sum(people, .b)'}]\n"))
	f.Add([]byte("questions: [{text: t, options: [a, b]}, {from: mood}]\n"))
	h := newHarness(f)
	f.Fuzz(func(t *testing.T, content []byte) {
		path := fuzzFile(t, h, content)
		_, err := h.ReadExperiment(path)
		takesOrRefuses(t, err)
		_, err = denizen.ReadQuestions(path)
		takesOrRefuses(t, err)
		run, err := h.Start(t.Context(), denizen.Spec{World: path, Agents: 4})
		if takesOrRefuses(t, err); err == nil {
			takesOrRefuses(t, livesOn(t, h, run))
		}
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
		"SERIALNO,WGTP,TEN,GRNTP,HINCP,ADJINC\n1,20,3,800,30000,1000000\n",
		"VAL,OCCP,C,4,0010,0010,MGR-Chiefs\n",
		"GEO_ID,NAME,B01001_001E\n0400000US48,Texas,10\n",
		"series_id\tyear\tperiod\tvalue\nCUUR0000SA0\t1976\tM07\t57.1\n",
		"date,wage\n1976-01-01,2.3\n",
		"source,target,weight\nAl,Bo,2\n",
		"Year,x,q(x),e(x)\n1976,0,0.01,70\n",
		"name,rank,count\nLEE,1,9\n",
		"LEE 1.006 1.006 1\n",
		"Ann,F,9\n",
		"City,ST,LAT,LON,1970,1980\nElm,TX,33,-101,5,9\n",
		"1\tElm\tElm\t\t33.5\t-101.5\tP\tPPL\tUS\t\tTX\t\t\t\t9\n",
		"USW00000001197607TMAX" + strings.Repeat("  278  0", 31),
		"USW00000001,19760704,TMAX,278,,,0,\n",
		"USW00000001  33.6542 -101.8136  993.0 TX ELM\n",
		"station_id,lat,lon\nA,33,-101\n",
		"tconst\ttitleType\tprimaryTitle\tisAdult\tstartYear\tgenres\nt\tmovie\tA\t0\t1976\tB\n",
		`[{"title":"A","year":1976,"genres":["B"]}]`,
		`{"date":"July 4","events":[{"year":"1976","description":"A"}]}`,
		`{"date":"1976-07-03","data":[{"song":"A","artist":"B","this_week":1}]}`,
		`{"response":{"docs":[{"headline":{"main":"A"},"pub_date":"1976-07-04"}]}}`,
		// A PBF that is not packed: one node, and a way through it.
		"\x00\x00\x00\x0d\x0a\x09OSMHeader\x18\x00\x00\x00\x00\x0b\x0a\x07OSMData\x18\x2d" +
			"\x0a\x2b\x0a\x08\x0a\x00\x0a\x04shop\x12\x1f\x12\x0e\x0a\x01\x02\x42\x01\x02\x4a\x01\x02\x52\x03\x01\x01\x00\x1a\x0d\x08\x02\x12\x01\x01\x1a\x01\x01\x42\x03\x02\x00\x00",
	} {
		f.Add([]byte(sample))
	}
	h := newHarness(f)
	f.Fuzz(func(t *testing.T, content []byte) {
		shown, err := denizen.ShowData(fuzzFile(t, h, content), time.Date(1976, 7, 4, 0, 0, 0, 0, time.UTC))
		takesOrRefuses(t, err)
		if _, err := json.Marshal(shown); err != nil { // as for a figure that is no number
			t.Error(err)
		}
	})
}

// Each three bytes of edits put a byte somewhere in one part, once that is unpacked.
// The hashes and the checksum are then made right, as anyone who edits a snapshot could.
func FuzzSnapshot(f *testing.F) {
	h := newHarness(f)
	run, _ := h.run(denizen.Spec{Agents: 3, Ticks: 1, Systems: []string{"feed"}, Scenarios: []string{"recession@2"}})
	saved, parts := h.save(run), uint8(0)
	h.forge(saved, func(store.Part) bool { f.Add(parts, []byte{0, 9, 1}); parts++; return true })
	f.Add(parts, []byte{})
	rules := rulesOfSnapshot(h, saved)
	packer, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest))
	f.Fuzz(func(t *testing.T, which uint8, edits []byte) {
		h.t = t
		defer func() { h.t = f }()
		var at uint8
		var hashes []string
		edit := func(data []byte) []byte {
			for e := edits; at == which%parts && len(e) >= 3; e = e[3:] {
				data[int(binary.BigEndian.Uint16(e))%len(data)] = e[2]
			}
			return data
		}
		unpacked := func(packed []byte) []byte { data, _ := store.Unpack(packed, 1<<20); return edit(data) }
		state := rules.NewState(0)
		file := h.forge(saved, func(p store.Part) bool {
			switch {
			case p.Run != nil:
				p.Run.Origin = string(edit([]byte(p.Run.Origin)))
			case p.Input != nil:
				p.Input.Args = string(edit([]byte(p.Input.Args)))
			case p.Tick != nil:
				p.Tick.Metrics = packer.EncodeAll(unpacked(p.Tick.Metrics), nil)
			case p.Block != nil:
				data := unpacked(p.Block.Data)
				p.Block.Data = packer.EncodeAll(data, nil)
				if !strings.HasPrefix(p.Block.Name, sim.LogPrefix) && !slices.Contains(hashes, "") {
					hash, _ := state.Admit(sim.Block{Name: p.Block.Name, Data: data}, len(hashes), 1<<20) // loading will say why not
					hashes = append(hashes, hash)
				}
			}
			at++
			return true
		})
		file = h.forge(file, func(p store.Part) bool {
			if p.Tick != nil && p.Tick.Tick < len(hashes) {
				p.Tick.Hash = cmp.Or(hashes[p.Tick.Tick], p.Tick.Hash)
			}
			return true
		})
		run, err := h.load(file, "loaded")
		if takesOrRefuses(t, err); err == nil {
			err = livesOn(t, h, run)
			if _, impossibleState := errors.AsType[*engine.Panic](err); !impossibleState {
				takesOrRefuses(t, err)
			}
		}
		if err != nil && len(edits) == 0 {
			t.Errorf("unchanged, it gives %v", err)
		}
	})
}

func rulesOfSnapshot(h *harness, file []byte) *sim.Rules {
	var origin struct{ World world.Design }
	h.forge(file, func(p store.Part) bool {
		if p.Run != nil {
			h.ok(json.Unmarshal([]byte(p.Run.Origin), &origin))
		}
		return true
	})
	design, err := origin.World.World()
	h.ok(err)
	e, err := engine.New(design, origin.World.AllSystems())
	h.ok(err)
	return e.Rules
}
