package tests

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

// fakeName reaches a harness's model, as does any other openai/NAME.
const fakeName = "openai/meter"

// harness is a workspace with a store and a fake model of its own. It reads
// neither the environment nor the user's config.
type harness struct {
	*denizen.Workspace
	t     testing.TB
	dir   string
	db    string
	url   string
	meter *modelmeter.Service

	mu     sync.Mutex
	asked  []chatCall
	script func(chatCall) (reply string, scripted bool)
}

// harnessSetup varies a harness. The zero value is a model that answers at once.
type harnessSetup struct {
	Meter      modelmeter.Options
	Config     denizen.Config    // DB, ConfigFile and Getenv are filled in
	UserConfig string            // the user's config file, in which $URL is the fake model's
	Env        map[string]string // beside OPENAI_BASE_URL
}

// inFile keeps a store in SQLite, even under scripts/postgres.sh.
func inFile(t testing.TB) denizen.Config {
	return denizen.Config{DB: filepath.Join(t.TempDir(), "denizen.db")}
}

// chatCall is one request that the fake model got.
type chatCall struct {
	Model  string
	Prompt string // every message, in order
	Schema string
	Turns  int // how many messages
}

func newHarness(t testing.TB, setups ...harnessSetup) *harness {
	t.Helper()
	setup := append(setups, harnessSetup{})[0]
	h := &harness{t: t, dir: t.TempDir(), meter: modelmeter.New(setup.Meter)}
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	h.url = server.URL + "/v1"

	config := setup.Config
	if config.DB == "" {
		config.DB = testenv.Store(t)
	}
	h.db = config.DB
	config.ConfigFile = h.write("config.yaml", strings.ReplaceAll(setup.UserConfig, "$URL", h.url))
	config.Getenv = func(key string) string {
		return cmp.Or(setup.Env[key], map[string]string{"OPENAI_BASE_URL": h.url}[key])
	}
	var err error
	h.Workspace, err = denizen.Open(config)
	h.ok(err)
	t.Cleanup(func() { h.ok(h.Close()) })
	return h
}

func (h *harness) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	var request struct {
		Model    string
		Messages []struct{ Content string }
		Format   json.RawMessage `json:"response_format"`
	}
	if json.Unmarshal(body, &request) != nil || len(request.Messages) == 0 {
		h.meter.ServeHTTP(w, r)
		return
	}
	call := chatCall{Model: request.Model, Schema: string(request.Format), Turns: len(request.Messages)}
	for _, message := range request.Messages {
		call.Prompt += message.Content + "\n"
	}
	h.mu.Lock()
	h.asked = append(h.asked, call)
	script := h.script
	h.mu.Unlock()
	if script != nil {
		if reply, scripted := script(call); reply == modelRefuses {
			_, _ = io.WriteString(w, `{"choices":[{"message":{"refusal":"I cannot help with that."},"finish_reason":"stop"}]}`)
			return
		} else if scripted {
			modelmeter.New(modelmeter.Options{Replies: []string{reply}}).ServeHTTP(w, r)
			return
		}
	}
	h.meter.ServeHTTP(w, r)
}

// modelRefuses, as a scripted reply, is sent as a refusal.
const modelRefuses = "\x00"

// answer has script reply from now on, to the calls that it chooses. It is
// called concurrently, and its replies are not in the meter's figures.
func (h *harness) answer(script func(chatCall) (reply string, scripted bool)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.script = script
}

// calls lists the chat requests so far, in the order of their arrival.
func (h *harness) calls() []chatCall {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.asked)
}

func (h *harness) ok(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// write makes a file and returns its path.
func (h *harness) write(name, text string) string {
	h.t.Helper()
	path := filepath.Join(h.dir, name)
	h.ok(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// withModel gives a spec's people the fake model's minds.
func withModel(spec denizen.Spec) denizen.Spec {
	spec.Models = []string{fakeName}
	return spec
}

// start stores a run's tick 0: of the city, with the lexical embedder, unless the spec says otherwise.
func (h *harness) start(spec denizen.Spec) *denizen.Run {
	h.t.Helper()
	spec.World, spec.Embedder = cmp.Or(spec.World, "city"), cmp.Or(spec.Embedder, "lexical")
	run, err := h.Start(h.t.Context(), spec)
	h.ok(err)
	return run
}

// advance returns when the run is done or paused.
func (h *harness) advance(run *denizen.Run, how denizen.Advance) denizen.Result {
	h.t.Helper()
	result, err := run.Advance(h.t.Context(), how)
	h.ok(err)
	return result
}

// finish takes a run to its planned end, and fails the test if it pauses.
func (h *harness) finish(run *denizen.Run) denizen.Result {
	h.t.Helper()
	result := h.advance(run, denizen.Advance{})
	if result.Status != denizen.Done {
		h.t.Fatalf("run %s is %s at tick %d: %s", result.Run, result.Status, result.Tick, result.Reason)
	}
	return result
}

// run starts a run and finishes it.
func (h *harness) run(spec denizen.Spec) (*denizen.Run, denizen.Result) {
	h.t.Helper()
	run := h.start(spec)
	return run, h.finish(run)
}

// fork branches a run and finishes the branch.
func (h *harness) fork(parent *denizen.Run, f denizen.Fork) (*denizen.Run, denizen.Result) {
	h.t.Helper()
	run, err := parent.Fork(h.t.Context(), f)
	h.ok(err)
	return run, h.finish(run)
}

// intervene queues an action, its arguments written KEY=VALUE.
func (h *harness) intervene(run *denizen.Run, action string, args ...string) {
	h.t.Helper()
	keyed := map[string]string{}
	for _, arg := range args {
		key, value, _ := strings.Cut(arg, "=")
		keyed[key] = value
	}
	_, err := run.Intervene(h.t.Context(), action, keyed)
	h.ok(err)
}

// replays fails the test unless the run replays, and without a call.
func (h *harness) replays(run *denizen.Run) denizen.Result {
	h.t.Helper()
	before := len(h.calls())
	result, err := run.Replay(h.t.Context())
	h.ok(err)
	if made := len(h.calls()) - before; made > 0 {
		h.t.Errorf("the replay of %s made %d calls", run.Name(), made)
	}
	return result
}

// series is a metric at every tick from 0.
func (h *harness) series(run *denizen.Run, metric string) (values []float64) {
	h.t.Helper()
	ticks, err := run.Metrics(h.t.Context(), 0, denizen.Latest)
	h.ok(err)
	for _, tick := range ticks {
		value, measured := tick.World[metric]
		if !measured {
			h.t.Fatalf("tick %d has no metric %s", tick.Tick, metric)
		}
		values = append(values, value)
	}
	return values
}

// tableRow is a row of an export, by column.
type tableRow map[string]string

type tableRows []tableRow

// table reads an export as of a tick, or denizen.Latest.
func (h *harness) table(run *denizen.Run, name string, tick int) (rows tableRows) {
	h.t.Helper()
	h.ok(run.Rows(h.t.Context(), name, tick, func(columns []string, cells []sim.Cell) error {
		if cells != nil {
			row := tableRow{}
			for i, cell := range cells {
				row[columns[i]] = cell.String()
			}
			rows = append(rows, row)
		}
		return nil
	}))
	return rows
}

// where keeps the rows that have this value in a column.
func (rows tableRows) where(column, value string) tableRows {
	return slices.DeleteFunc(slices.Clone(rows), func(row tableRow) bool { return row[column] != value })
}

// number panics unless the column holds one.
func (row tableRow) number(column string) float64 {
	value, err := strconv.ParseFloat(row[column], 64)
	if err != nil {
		panic("column " + column + ": " + err.Error())
	}
	return value
}
