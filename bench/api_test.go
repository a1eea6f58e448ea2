package bench

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/server"
)

var apiRequests = []string{
	"GET runs/@", "GET runs/@/world", "GET runs/@/pulse", "GET runs/@/metrics", "GET runs/@/scenarios",
	"GET runs/@/map", "GET runs/@/map?tick=3&overlay=rent", "GET runs/@/feed", "GET runs/@/graph", "GET runs/@/efficiency",
	"GET runs/@/citizens?q=ma", "GET runs/@/citizens/7", "GET runs/@/citizens/7/history", "GET runs/@/citizens/7/memories",
	"GET runs/@/citizens/7/decisions", "GET runs/@/citizens/7/decisions/2", "GET runs/@/citizens/7/interview",
	"GET divergence?runs=@,@-fork", "GET runs/@/exports/metrics",
	`POST runs/@/scenarios {"name":"news","description":"Something happened."}`, `POST runs/@/forks {"at":3}`,
}

// BenchmarkEndpoints times the API over loopback at 1,000 and 100,000 citizens. It
// reports each endpoint's first request, which may open a tick, and the median
// of those after it, which fails past 3×.
func BenchmarkEndpoints(b *testing.B) {
	config := denizen.Config{DB: filepath.Join(b.TempDir(), "runs.db")}
	sizes := []string{storeForAPI(b, config, 1000), storeForAPI(b, config, 100_000)}
	s, err := server.New(server.Config{Workspace: config, RequestsPerSecond: 1e6})
	check(b, err)
	defer s.Close()
	site := httptest.NewServer(s)
	defer site.Close()
	for _, request := range apiRequests {
		b.Run(strings.ReplaceAll(strings.Join(strings.Fields(request)[:2], "_"), "/", "_"), func(b *testing.B) {
			var times [2][]float64
			ask := func() {
				for i, run := range sizes {
					times[i] = append(times[i], timeAPIRequest(b, site.URL, strings.ReplaceAll(request, "@", run)))
				}
			}
			for ask(); b.Loop(); {
				ask()
			}
			var medians [2]float64
			for i, run := range sizes {
				medians[i] = slices.Sorted(slices.Values(times[i][1:]))[(len(times[i])-1)/2]
				b.ReportMetric(times[i][0], "first-ms@"+run)
				b.ReportMetric(medians[i], "ms@"+run)
			}
			if b.ReportMetric(medians[1]/medians[0], "ratio"); medians[1] > 3*medians[0] {
				b.Errorf("%.2f ms at 100,000 citizens, and %.2f ms at 1,000", medians[1], medians[0])
			}
		})
	}
}

// BenchmarkFirstLook times the map of a tick that nobody has asked for: one far
// from any that is open, the one before the tick on show, and one just lived.
func BenchmarkFirstLook(b *testing.B) {
	const dwell = 3 * time.Second // as a person would, before the next click
	config := denizen.Config{DB: filepath.Join(b.TempDir(), "runs.db")}
	sizes := []string{storeForAPI(b, config, 1000), storeForAPI(b, config, 100_000)}
	times := map[string][]float64{}
	for b.Loop() {
		s, err := server.New(server.Config{Workspace: config, RequestsPerSecond: 1e6})
		check(b, err)
		site := httptest.NewServer(s)
		for _, run := range sizes {
			look := func(kind, query string) {
				times[kind+"-ms@"+run] = append(times[kind+"-ms@"+run], timeAPIRequest(b, site.URL, "GET runs/"+run+"/map"+query))
				time.Sleep(dwell)
			}
			look("jump", "?tick=4")
			look("neighbour", "?tick=3")
			timeAPIRequest(b, site.URL, "POST runs/"+run+"/step")
			time.Sleep(dwell)
			look("followed", "")
		}
		if site.Close(); s.Close() != nil {
			b.Fail()
		}
	}
	for name, taken := range times {
		b.ReportMetric(slices.Sorted(slices.Values(taken))[len(taken)/2], name)
	}
}

func storeForAPI(b *testing.B, config denizen.Config, agents int) string {
	w, err := denizen.Open(config)
	check(b, err)
	defer w.Close()
	advance := func(run *denizen.Run, err error) *denizen.Run {
		if err == nil {
			_, err = run.Advance(b.Context(), denizen.Advance{})
		}
		check(b, err)
		return run
	}
	run := advance(w.Start(b.Context(), denizen.Spec{World: "city", Name: fmt.Sprint(agents), Agents: agents, Ticks: 6, Seed: 1}))
	advance(run.Fork(b.Context(), denizen.Fork{Name: run.Name() + "-fork", At: 4, Scenarios: []string{"recession"}}))
	return run.Name()
}

func timeAPIRequest(b *testing.B, site, request string) (ms float64) {
	parts := append(strings.SplitN(request, " ", 3), "")
	r, err := http.NewRequestWithContext(b.Context(), parts[0], site+"/api/v1/"+parts[1], strings.NewReader(parts[2]))
	check(b, err)
	began := time.Now()
	reply, err := http.DefaultClient.Do(r)
	check(b, err)
	defer reply.Body.Close()
	if body, err := io.ReadAll(reply.Body); err != nil || reply.StatusCode > http.StatusCreated {
		b.Fatalf("%s: %v %s", request, err, body)
	}
	return time.Since(began).Seconds() * 1000
}
