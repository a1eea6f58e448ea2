package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/server"
)

// stage is a store with the runs and files that features work on.
type stage struct {
	*denizen.Workspace // open while the library is being timed
	ctx                context.Context
	config             denizen.Config
	dir, program       string
	meter              meterProcess
	agents, uses       int
	fresh, upload      string
}

func newStage(b *testing.B, dir, program string, meter meterProcess, agents int) *stage {
	s := &stage{dir: dir, program: program, meter: meter, agents: agents}
	s.config = denizen.Config{DB: filepath.Join(dir, "denizen.db"), ConfigFile: os.DevNull, Getenv: reaching(meter.url)}
	for _, command := range []string{
		"run city --name city --agents $agents --seed $seed --ticks 8 --scenario natural-disaster@2 --scenario tax-reform@4",
		"run social --name social --agents $few --seed $seed --ticks 8 --set social.active_users=0",
		"export city agents --format csv -o $dir/people.csv",
		"snapshot save city -o $dir/city.denizen",
	} {
		s.command(b, command)
	}
	return s
}

// few is the number of people where each costs much more.
func (s *stage) few() int { return s.agents / 10 }

// expand fills in $agents, $few, $seats, $seed, $dir, $new, a name not yet used, and $id, the last upload's.
func (s *stage) expand(text string) string {
	return os.Expand(text, func(name string) string {
		return map[string]string{
			"agents": fmt.Sprint(s.agents), "few": fmt.Sprint(s.few()), "seats": fmt.Sprint(s.agents / 100),
			"seed": fmt.Sprint(*seed), "dir": s.dir, "new": s.fresh, "id": s.upload,
		}[name]
	})
}

func (s *stage) command(b *testing.B, args string) measured {
	return measureProgram(b, s.program, s.config.DB, s.expand(args), s.meter.env())
}

func (s *stage) finish(run *denizen.Run, err error) error {
	if err != nil {
		return err
	}
	result, err := run.Advance(s.ctx, denizen.Advance{})
	if err == nil && result.Status != denizen.Done {
		err = errors.New(result.Reason)
	}
	return err
}

// time does a feature once, with nothing open beforehand.
func (s *stage) time(b *testing.B, f feature, front string) (cpu, wall time.Duration) {
	s.uses++
	if s.ctx, s.fresh = b.Context(), fmt.Sprint("new-", s.uses); front == "cli" {
		m := s.command(b, f.cli)
		return m.cpu, m.wall
	}
	before, began := processCPU(b), time.Now()
	if front == "library" {
		var err error
		s.Workspace, err = denizen.Open(s.config)
		check(b, err)
		check(b, errors.Join(f.library(s), s.Close()))
		return processCPU(b) - before, time.Since(began)
	}
	handler, err := server.New(server.Config{Workspace: s.config, RequestsPerSecond: 1e6})
	check(b, err)
	site := httptest.NewServer(handler)
	for _, step := range f.api {
		err = errors.Join(err, s.request(site.URL, s.expand(step)))
	}
	site.Close()
	check(b, errors.Join(err, handler.Close()))
	return processCPU(b) - before, time.Since(began)
}

// request takes one step: METHOD PATH, then any JSON or <FILE to send. The method WAIT
// asks until what is at the path is done.
func (s *stage) request(site, step string) error {
	const poll = 20 * time.Millisecond
	parts := append(strings.SplitN(step, " ", 3), "")
	body := io.Reader(strings.NewReader(parts[2]))
	path, isFile := strings.CutPrefix(parts[2], "<")
	if isFile {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		body = file // the client closes it
	}
	r, err := http.NewRequestWithContext(s.ctx, strings.Replace(parts[0], "WAIT", http.MethodGet, 1), site+"/api/v1/"+parts[1], body)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode > http.StatusCreated {
		problem, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s: %s", step, problem)
	} else if parts[0] != "WAIT" && !isFile {
		return only(io.Copy(io.Discard, response.Body))
	}
	var reply struct {
		ID, Status, Reason string
		Progress           *struct{}
	}
	switch err := json.NewDecoder(response.Body).Decode(&reply); {
	case err != nil || isFile:
		s.upload = reply.ID
		return err
	case reply.Progress != nil:
		time.Sleep(poll)
		return s.request(site, step)
	case reply.Status != string(denizen.Done):
		return fmt.Errorf("%s: it is %s: %s", step, reply.Status, reply.Reason)
	}
	return nil
}
