package server_test

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/server"
)

func TestMain(m *testing.M) {
	db := os.Getenv("SERVE_FOR_TEST")
	if db == "" {
		os.Exit(m.Run())
	}
	s, err := server.New(server.Config{Workspace: denizen.Config{DB: db}})
	if err != nil {
		panic(err)
	}
	_, _ = os.Stdout.WriteString(httptest.NewServer(s).URL + "\n")
	time.Sleep(2 * time.Minute) // it is killed long before
}

func TestAKilledServerComesBack(t *testing.T) {
	db := filepath.Join(t.TempDir(), "runs.db")
	start := func() (site, func()) {
		child := exec.CommandContext(t.Context(), os.Args[0])
		child.Env = append(os.Environ(), "SERVE_FOR_TEST="+db)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		url, err := bufio.NewReader(out).ReadString('\n')
		must(t, err)
		return site{T: t, url: strings.TrimSpace(url)}, func() { must(t, child.Process.Kill()); _ = child.Wait() }
	}
	s, kill := start()
	s.expect([]exchange{
		{"POST runs", `{"world":"city","name":"a","ticks":60}`, 201, ""},
		{"POST runs", `{"world":"city","name":"whole","ticks":60}`, 201, ""},
		{"PUT runs/a/automatic", `{"per_year":12}`, 200, ""},
		{"PUT runs/whole/automatic", `{"per_year":12}`, 200, ""},
		{"POST runs/a/play", `{"speed":5}`, 200, "running"},
	})
	for status := 0; status != http.StatusOK; status, _ = s.send("GET runs/a/pulse?tick=2", "") {
		time.Sleep(20 * time.Millisecond)
	}
	kill()

	s, kill = start()
	defer kill()
	s.expect([]exchange{{"GET runs/a", "", 200, `"paused","reason":"its process ended"`}})
	s.playOut("a")
	s.playOut("whole")
	_, whole := s.send("GET runs/whole/pulse", "")
	s.expect([]exchange{{"GET runs/a/pulse", "", 200, regexp.QuoteMeta(whole)}})
}
