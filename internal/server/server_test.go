package server_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/server"
	"github.com/denizen-sim/denizen/internal/testenv"
)

type site struct {
	*testing.T
	url     string
	config  server.Config
	handler http.Handler
}

// serve starts a server whose every provider is the given fake.
func serve(t *testing.T, c server.Config, model http.Handler) site {
	fake := httptest.NewServer(model)
	t.Cleanup(fake.Close)
	c.Workspace = denizen.Config{MaxCalls: c.Workspace.MaxCalls, DB: testenv.Store(t), ConfigFile: filepath.Join(t.TempDir(), "config.yaml"), Getenv: func(name string) string {
		if strings.HasSuffix(name, "_BASE_URL") {
			return fake.URL + "/v1"
		}
		return map[string]string{"OPENAI_API_KEY": "key-from-the-environment"}[name]
	}}
	must(t, os.WriteFile(c.Workspace.ConfigFile, []byte("providers:\n  hasty: {base_url: "+fake.URL+"/v1, output: [schema], patience: 100ms}\n"), 0o600))
	c.Embedder, c.Console = "lexical", fstest.MapFS{"index.html": {Data: []byte("the console")}}
	s, err := server.New(c)
	must(t, err)
	front := httptest.NewServer(s)
	t.Cleanup(func() { must(t, s.Close()); front.Close() })
	return site{t, front.URL, c, s}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// exchange is a request, and the status and pattern of its reply. A path that
// does not begin with a slash is under /api/v1.
type exchange struct {
	request, body string
	status        int
	reply         string
}

func (s site) send(request, body string, headers ...string) (int, string) {
	method, path, _ := strings.Cut(request, " ")
	if !strings.HasPrefix(path, "/") {
		path = "/api/v1/" + path
	}
	r, err := http.NewRequestWithContext(s.Context(), method, s.url+path, strings.NewReader(body))
	must(s.T, err)
	for _, h := range headers {
		name, value, _ := strings.Cut(h, ": ")
		if r.Header.Set(name, value); name == "Host" {
			r.Host = value
		}
	}
	reply, err := http.DefaultClient.Do(r)
	must(s.T, err)
	text, err := io.ReadAll(reply.Body)
	must(s.T, err)
	must(s.T, reply.Body.Close())
	return reply.StatusCode, string(text)
}

func (s site) expect(table []exchange, headers ...string) {
	s.Helper()
	for _, e := range table {
		if status, text := s.send(e.request, e.body, headers...); status != e.status || !regexp.MustCompile(e.reply).MatchString(text) {
			s.Errorf("%s %v: want %d %s, got %d %.900s", e.request, headers, e.status, e.reply, status, text)
		}
	}
}

// follow reads a run's stream until it is done, and gives the ticks that came.
func (s site) follow(path string, onThought func()) []int {
	conn, _, err := websocket.Dial(s.Context(), s.url+"/api/v1/runs/"+path, nil) //nolint:bodyclose // Dial does
	must(s.T, err)
	return s.read(conn, onThought)
}

func (s site) read(conn *websocket.Conn, onThought func()) (ticks []int) {
	defer conn.CloseNow() //nolint:errcheck // the test is over
	defer time.AfterFunc(time.Minute, func() { _ = conn.CloseNow() }).Stop()
	for {
		var m struct {
			Type string
			Tick int
			Run  server.Run
		}
		switch must(s.T, wsjson.Read(s.Context(), conn, &m)); {
		case m.Type == "tick":
			ticks = append(ticks, m.Tick)
		case m.Type == "thought":
			onThought()
		case m.Run.Status == denizen.Done:
			return ticks
		}
	}
}

func TestFromAnEmptyStoreToADownload(t *testing.T) {
	s := serve(t, server.Config{}, http.NotFoundHandler())
	s.expect([]exchange{
		{"GET runs", "", 200, `^{"items":\[\]}`},
		{"GET /runs/a/map", "", 200, "the console"},
		{"GET nothing", "", 404, "not_found"},
		{"GET worlds", "", 200, `"name":"city".*"economy"`},
		{"POST estimate", `{"world":"city"}`, 200, `"agents":16,"ticks":26`},
		{"POST runs", `{"world":"` + filepath.ToSlash(s.config.Workspace.ConfigFile) + `"}`, 404, "unknown world"},
		{"POST runs", `{"world":"city","embedder":"folder:models"}`, 422, `"field":"embedder"`},
		{"POST runs", `{"world":"city","population":"people.csv"}`, 422, "no such upload"},
		{"POST runs", `{"world":"city","name":"` + strings.Repeat("a", 2<<20) + `"}`, 413, "too_large"},
		{"POST runs", `{"world":"city","name":"a","ticks":8,"agents":60}`, 201, `"status":"paused"`},
		{"POST runs/a/step", "", 200, `"planned":8`},
		{"POST runs/a/scenarios", `{"name":"x","levers":{"demnd":"-9%"}}`, 422, `"field":"levers.demnd"`},
		{"POST runs/a/scenarios", `{"name":"slump","description":"Orders dry up.","levers":{"demand":"-30%"},"duration":"3","start":4}`, 201, `"tick":4`},
		{"POST runs/a/actions", `{"action":"scenario","args":{"name":"recession"}}`, 422, "needs a description"},
		{"POST runs/a/actions", `{"action":"set","args":{"key":"memory.recall","value":4}}`, 201, `"tick"`},
		{"POST scenarios/yaml", `{"name":"x","levers":{"demand":"-9%"}}`, 200, `name: x\\nlevers:`},
	})
	s.playOut("a")
	if ticks := s.follow("a/stream?after=5", nil); len(ticks) != 3 || ticks[0] != 6 {
		t.Errorf("rejoining after tick 5 gave %v", ticks)
	}
	s.expect([]exchange{
		{"GET runs/b", "", 404, "no run named b"},
		{"GET runs/a/world", "", 200, `"systems":\["economy".*"professions":\["`},
		{"GET runs/a/scenarios", "", 200, `"name":"slump","start":4,"end":6`},
		{"GET runs/a/metrics?metrics=sentiment&points=4", "", 200, `"ticks":\[0,4,8\]`},
		{"GET runs/a/pulse?tick=9", "", 422, "ticks 0 to 8"},
		{"GET runs/a/map?tick=2&overlay=rent", "", 200, `"tick":2.*"population":60.*Downtown.*"id":\[0,1,2`},
		{"GET runs/a/feed?kind=event", "", 200, `"scenario_started","text":"slump"`},
		{"GET runs/a/feed?kind=dialogue&limit=1", "", 200, `"name":"\w.*"next":"`},
		{"GET runs/a/feed?cursor=x", "", 422, "cursor"},
		{"GET runs/a/graph?limit=5&tick=0", "", 200, `"edges":\[{"source":0`},
		{"GET runs/a/citizens?q=delg+may", "", 200, `^{"items":\[{"id":0,"name":"Maya Delgado"`},
		{"GET runs/a/citizens/0?tick=0", "", 200, `"openness":0.62.*"dollars":700.*Priya Raman`},
		{"GET runs/a/citizens/0/history", "", 200, `"ticks":\[0,1,2,3,4,5,6,7,8\].*"values":\[0.85,`},
		{"GET runs/a/citizens/0/memories", "", 200, "Orders dry up"},
		{"GET runs/a/citizens/999", "", 422, "nobody"},
		{"POST runs/a/citizens/0/interview", `{"question":"Well?"}`, 409, "no_model"},
		{"POST runs/a/forks", `{"at":2,"name":"b","fresh":true}`, 201, `"parent":"a","forked_at":2`},
		{"POST runs/a/forks", `{"at":2,"name":"c"}`, 201, ""},
		{"PUT runs/c/automatic", `{"per_year":365}`, 200, `"tick":3`},
		{"GET runs/c/scenarios", "", 200, `"per_year":365`},
		{"GET runs?limit=2&cursor=2", "", 200, `^{"items":\[{"name":"c"`},
		{"GET runs/a/exports/agents", "", 200, "Maya Delgado"},
		{"GET runs/a/exports/agnets", "", 422, "agents"},
		{"GET /metrics", "", 200, `denizen_runs{status="done"} 1`},
	})
	s.playOut("b")
	s.playOut("c")
	s.expect([]exchange{
		{"GET divergence?runs=a,b&metrics=gdp", "", 200, `"diverged_at":null.*"diverged_at":[34].*"people_changed":[1-9]`},
		{"GET runs/c/scenarios", "", 200, `"start":3,"end":\d+,"started":true`},
	})

	var upload server.Upload
	_, text := s.send("POST populations?name=../our+people.csv", "name,age\nAda Moss,40\nBen Hill,51\n")
	must(t, json.Unmarshal([]byte(text), &upload))
	s.expect([]exchange{
		{"POST runs", `{"world":"city","name":"ours","population":"` + upload.ID + `"}`, 201, `"population":"_+our_people.csv"`},
		{"GET runs/ours/citizens?q=ada", "", 200, "Ada Moss"},
	})
}

// playOut plays a run to its planned end, once any step has finished.
func (s site) playOut(run string) {
	for _, text := s.send("GET runs/"+run, ""); strings.Contains(text, `"running"`); _, text = s.send("GET runs/"+run, "") {
		time.Sleep(20 * time.Millisecond)
	}
	s.expect([]exchange{{"POST runs/" + run + "/play", `{"speed":100}`, 200, ""}})
	s.follow(run+"/stream", func() {})
}

func TestAnotherProcessIsStreamed(t *testing.T) {
	s := serve(t, server.Config{}, http.NotFoundHandler())
	other, err := denizen.Open(s.config.Workspace)
	must(t, err)
	run, err := other.Start(t.Context(), denizen.Spec{World: "city", Name: "a", Ticks: 20})
	must(t, err)
	var wg sync.WaitGroup
	wg.Go(func() {
		if _, err := run.Advance(t.Context(), denizen.Advance{Options: denizen.Options{Interval: new(20 * time.Millisecond)}}); err != nil {
			t.Error(err)
		}
	})
	if ticks := s.follow("a/stream?after=-1", nil); len(ticks) != 21 {
		t.Errorf("got the ticks %v", ticks)
	}
	wg.Wait()
	must(t, other.Close())
}

func TestThoughtsArriveBeforeTheTickEndsAndCanBeExplained(t *testing.T) {
	meter, heard := modelmeter.New(modelmeter.Options{Latency: 2 * time.Millisecond}), make(chan struct{})
	s := serve(t, server.Config{}, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if meter.Stats().Calls >= 12 {
			<-heard // so the first tick cannot end until a thought has been streamed
		}
		meter.ServeHTTP(w, r)
	}))
	hear := sync.OnceFunc(func() { close(heard) })
	defer hear()
	s.expect([]exchange{
		{"POST runs", `{"world":"city","name":"a","ticks":3,"models":["openai/fake"],"concurrency":2}`, 201, ""},
		{"POST runs/a/play", `{"speed":100}`, 200, `"running".*"speed":100`},
		{"POST runs/a/step", "", 409, "busy"},
	})
	s.follow("a/stream", hear)
	s.expect([]exchange{
		{"GET runs/a/citizens/0/decisions", "", 200, `"tick":3.*"source":"model"`},
		{"GET runs/a/citizens/0/decisions/3", "", 200, `"recalled":\[{"id":\d+,"tick":[012],"text":".*"prompt":"[^"]*Maya`},
		{"GET runs/a/citizens/0/memories", "", 200, `"recalls":\[{"tick":3`},
		{"GET runs/a/efficiency", "", 200, `"model":[1-9].*"concurrency":[1-9].*"context_tokens":[1-9].*"world_tokens":[1-9]`},
		{"POST runs/a/citizens/0/interview", `{"question":"Well?","tick":1}`, 200, `"tick":1`},
		{"GET runs/a/citizens/0/interview", "", 200, `"question":"Well\?"`},
		{"POST runs/a/scenarios/draft", `{"sentence":"A flood"}`, 200, `"scenario":{"name":"`},
		{"POST models/test", `{"model":"openai/fake"}`, 200, `"ok":true.*"suggested":{"agents":\d`},
		{"POST runs/a/play", "", 200, `"planned":29`},
		{"POST runs/a/pause", "", 200, `it was asked to|"pausing":true`},
	})
}

func TestAKeyGoesOnlyWhereItWasMeantTo(t *testing.T) {
	s := serve(t, server.Config{}, http.NotFoundHandler())
	elsewhere := func() string {
		echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.WriteString(w, `{"data":[{"id":"got:`+strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")+`"}]}`)
		}))
		t.Cleanup(echo.Close)
		return `{"base_url":"` + echo.URL + `"}`
	}
	s.expect([]exchange{
		{"PUT providers/openai", elsewhere(), 200, ""},
		{"POST providers/openai/models", "", 200, `"openai/got:"`},
		{"PUT providers/openai", `{"key":"typed-key"}`, 200, ""},
		{"POST providers/openai/models", "", 200, `"openai/got:typed-key"`},
		{"PUT providers/openai", elsewhere(), 200, ""},
		{"POST providers/openai/models", "", 200, `"openai/got:"`},
		{"PUT providers/vllm", elsewhere(), 200, ""},
		{"POST models/discover", "", 200, `"provider":"vllm"`},
		{"DELETE providers/openai", "", 200, `"OPENAI_API_KEY","key_set":true`},
	})
	for _, body := range []string{`{"key":"typed-key"}`, `{"key":"typed-key","other":1}`, `{"key":"typed-key"`} {
		if _, text := s.send("PUT providers/openai", body); strings.Contains(text, "typed-key") {
			t.Errorf("the key came back in %s", text)
		}
	}
}

func TestWhoMayAsk(t *testing.T) {
	open := serve(t, server.Config{}, http.NotFoundHandler())
	for _, header := range []string{"Host: other.example", "Origin: https://other.example", "Origin: null", "Sec-Fetch-Site: cross-site"} {
		open.expect([]exchange{{"GET runs", "", 403, "forbidden"}, {"POST runs", `{"world":"city"}`, 403, ""}}, header)
	}
	open.expect([]exchange{{"GET runs", "", 200, ""}}, "Origin: "+open.url)

	s := serve(t, server.Config{Token: "steer", ReadOnlyToken: "watch"}, http.NotFoundHandler())
	s.expect([]exchange{
		{"GET runs", "", 401, "token_needed"}, {"GET /metrics", "", 401, ""}, {"GET /healthz", "", 200, "ok"},
		{"POST session", `{"token":"wrong"}`, 401, ""}, {"POST session", `{"token":"watch"}`, 200, `"read_only":true`},
	})
	s.expect([]exchange{{"GET runs", "", 200, ""}, {"POST runs", `{"world":"city"}`, 403, "only watch"}, {"POST models/test", `{"model":"openai/fake"}`, 403, ""}}, "Cookie: denizen_token=watch")
	s.expect([]exchange{{"POST runs", `{"world":"city"}`, 201, ""}}, "Authorization: Bearer steer", "Host: office.example")

	slow := serve(t, server.Config{RequestsPerSecond: 1}, http.NotFoundHandler())
	slow.expect([]exchange{{"POST session", `{"token":""}`, 200, ""}, {"POST session", `{"token":""}`, 429, "too_many"}})
}
