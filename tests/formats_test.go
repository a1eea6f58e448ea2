package tests

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zeebo/xxh3"

	"github.com/denizen-sim/denizen"
)

var addFormat = flag.String("add-format", "", "write today's store and snapshot to testdata/formats/`NAME`")

// formatDigests are of each column of each table, by run, so that later versions may add to them.
type formatDigests map[string]map[string]map[string]string

func digestTables(h *harness, run *denizen.Run, tables []string) map[string]map[string]string {
	digests := map[string]map[string]string{}
	for _, table := range tables {
		digests[table] = map[string]string{}
		for _, row := range h.table(run, table, denizen.Latest) {
			for column, value := range row {
				digests[table][column] = strconv.FormatUint(xxh3.HashString(digests[table][column]+value), 36)
			}
		}
	}
	return digests
}

func harnessOnFile(t *testing.T) (h *harness, db string) {
	db = filepath.Join(t.TempDir(), "denizen.db")
	return newHarness(t, harnessSetup{Config: denizen.Config{DB: db}}), db
}

func (h *harness) gunzip(path string) []byte {
	file, err := os.Open(path)
	h.ok(err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	h.ok(err)
	content, err := io.ReadAll(unpacked)
	h.ok(err)
	return content
}

func TestAnExperimentOfOlderRulesGoesOnOnlyIfItReplays(t *testing.T) {
	t.Parallel()
	resume := func(change string) (denizen.Comparison, error) {
		h, path := harnessOnFile(t)
		h.ok(os.WriteFile(path, h.gunzip("testdata/formats/1/denizen.db.gz"), 0o600))
		db, err := sql.Open("sqlite", path)
		h.ok(err)
		_, err = db.ExecContext(t.Context(), `DELETE FROM trials WHERE replicate = 1; UPDATE experiments SET status = 'paused';`+change)
		h.ok(errors.Join(err, db.Close()))
		e, err := h.FindExperiment(t.Context(), "experiment")
		h.ok(err)
		return e.Advance(t.Context(), denizen.Advance{})
	}
	if c, err := resume(""); err != nil || c.Completed != 2 {
		t.Errorf("it went on to %d replicates: %v", c.Completed, err)
	}
	if _, err := resume(`UPDATE ticks SET hash = 'other' WHERE tick = 2`); !errors.Is(err, denizen.ErrInput) || !strings.Contains(err.Error(), "version 1 of the rules") {
		t.Errorf("it went on under rules that give other results: %v", err)
	}
	// Its trials hold a 0 wherever a metric had no result, and new ones would not.
	if _, err := resume(`UPDATE experiments SET design = replace(design, '"name":"gini"', '"name":"unmeasured"')`); !errors.Is(err, denizen.ErrInput) {
		t.Errorf("it went on though a metric is measured otherwise: %v", err)
	}
}

// Each folder is what a released version wrote. None may ever be changed or removed.
func TestEveryReleasedFormatStillOpens(t *testing.T) {
	t.Parallel()
	if *addFormat != "" {
		writeFormat(t, filepath.Join("testdata/formats", *addFormat))
	}
	folders, _ := filepath.Glob("testdata/formats/*")
	if len(folders) == 0 {
		t.Fatal("there are no stored formats")
	}
	for _, folder := range folders {
		h, db := harnessOnFile(t)
		read := func(name string) []byte { return h.gunzip(filepath.Join(folder, name+".gz")) }
		h.ok(os.WriteFile(db, read("denizen.db"), 0o600))
		snapshot := bytes.NewReader(read("fork.snapshot"))
		_, err := h.LoadSnapshot(t.Context(), snapshot, snapshot.Size(), "loaded")
		h.ok(err)
		var known formatDigests
		h.ok(json.Unmarshal(read("digests.json"), &known))
		known["loaded"] = known["fork"]
		for name, tables := range known {
			run, err := h.Find(t.Context(), name)
			h.ok(err)
			got := digestTables(h, run, slices.Collect(maps.Keys(tables)))
			for table, columns := range tables {
				for column, digest := range columns {
					if got[table][column] != digest {
						t.Errorf("%s: run %s no longer reads the same in %s.%s", folder, name, table, column)
					}
				}
			}
			_, err = run.Interview(t.Context(), denizen.Question{Agent: "1", Text: "Well?", Tick: 1, Options: denizen.Options{Models: []string{fakeName}}})
			h.ok(err)
			h.fork(run, denizen.Fork{At: 1, Ticks: 1, Options: denizen.Options{Models: []string{fakeName}}})
		}
		e, err := h.FindExperiment(t.Context(), "experiment")
		h.ok(err)
		if c, err := e.Comparison(t.Context()); err != nil || c.Completed != 2 || len(c.Effects) == 0 {
			t.Errorf("%s: the experiment has %d replicates: %v", folder, c.Completed, err)
		}
	}
}

func writeFormat(t *testing.T, folder string) {
	h, path := harnessOnFile(t)
	known := formatDigests{}
	keep := func(run *denizen.Run, _ denizen.Result) *denizen.Run {
		setup, err := run.Setup(t.Context())
		h.ok(err)
		known[run.Name()] = digestTables(h, run, setup.Tables)
		return run
	}
	var city *denizen.Run
	for _, world := range []string{"city", "social", "hamlet"} {
		if run := keep(h.run(withModel(denizen.Spec{World: world, Name: world, Agents: 3, Ticks: 2}))); world == "city" {
			city = run
		}
	}
	var snapshot bytes.Buffer
	h.ok(keep(h.fork(city, denizen.Fork{Name: "fork", At: 1, Scenarios: []string{"recession"}})).SaveSnapshot(t.Context(), &snapshot))
	e, err := h.StartExperiment(t.Context(), denizen.ExperimentSpec{
		Spec: denizen.Spec{World: "city", Name: "experiment", Agents: 5, Ticks: 2}, Arms: []denizen.Arm{denizen.ParseArm("recession")}, Replicates: 2,
	})
	h.ok(err)
	_, err = e.Advance(t.Context(), denizen.Advance{})
	h.ok(err)
	h.ok(h.Close())
	db, err := os.ReadFile(path)
	h.ok(err)
	digests, err := json.Marshal(known)
	h.ok(err)
	h.ok(os.MkdirAll(filepath.Dir(folder), 0o750))
	h.ok(os.Mkdir(folder, 0o750)) // never over a released one
	for name, content := range map[string][]byte{"denizen.db": db, "fork.snapshot": snapshot.Bytes(), "digests.json": digests} {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(content) // to memory
		h.ok(w.Close())
		h.ok(os.WriteFile(filepath.Join(folder, name+".gz"), packed.Bytes(), 0o600))
	}
}
