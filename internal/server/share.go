package server

import (
	"context"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/denizen-sim/denizen"
)

// ReportQuery says which report is wanted.
type ReportQuery struct {
	Name   string `path:"name" maxLength:"320" doc:"a run or an experiment"`
	Format string `query:"format" enum:"pdf,html" default:"pdf"`
	Title  string `query:"title" maxLength:"200" doc:"made up if absent"`
}

// Narrator names who writes a report's opening paragraph.
type Narrator struct {
	Models []string `json:"models" minItems:"1" maxItems:"8" doc:"PROVIDER/NAME, in failover order"`
}

type narratedInput struct {
	ReportQuery
	Body Narrator
}

type snapshotInput struct {
	Name string `query:"name" maxLength:"80" doc:"the run's name in the snapshot if absent"`
	FileBody
}

// Confirmation allows what a snapshot named.
type Confirmation struct {
	Names []string `json:"names" minItems:"1" maxItems:"100" doc:"from the run's unconfirmed"`
}

func (s *Server) shareRoutes() {
	huma.Register(s.api, operation("GET /reports/{name}", "getReport", "Download a report on a run or an experiment", givesFile, s.costly),
		func(ctx context.Context, in *ReportQuery) (*huma.StreamResponse, error) {
			return s.report(ctx, *in, nil), nil
		})
	huma.Register(s.api, operation("POST /reports/{name}", "narrateReport", "Download a report with a model's narrative, checked against the records", givesFile, s.costly),
		func(ctx context.Context, in *narratedInput) (*huma.StreamResponse, error) {
			return s.report(ctx, in.ReportQuery, in.Body.Models), nil
		})
	huma.Register(s.api, operation("GET /runs/{run}/snapshot", "saveSnapshot", "Download a run and its past as one file", givesFile),
		func(ctx context.Context, in *OfRun) (*huma.StreamResponse, error) {
			run, err := s.find(ctx, in.Run)
			if err != nil {
				return nil, s.problem(err)
			}
			return s.send(in.Run+".denizen", func(w io.Writer) error { return run.SaveSnapshot(ctx, w) }), nil
		})
	fileRoute(s, "/snapshots", "loadSnapshot", "Check a snapshot and add its run, which calls nothing until that is confirmed", s.loadSnapshot, created)
	route(s, "POST /runs/{run}/confirm", "confirm", "Let a loaded run use the models and embedder that its snapshot named", onRun(s, s.confirm))
}

func (s *Server) report(ctx context.Context, in ReportQuery, narrator []string) *huma.StreamResponse {
	return s.send(in.Name+"."+in.Format, func(w io.Writer) error {
		if _, err := s.workspace.FindExperiment(ctx, in.Name); err != nil {
			if _, err := s.find(ctx, in.Name); err != nil {
				return err
			}
		}
		return s.workspace.Report(ctx, w, in.Name, denizen.Report{Format: in.Format, Title: in.Title, Narrator: narrator})
	})
}

func (s *Server) loadSnapshot(ctx context.Context, in snapshotInput) (Run, error) {
	var run *denizen.Run
	err := in.read(mostStoredBytes, "a snapshot sent here may have 2 GiB; load a larger one with denizen snapshot load", func(body io.Reader) error {
		file, err := os.CreateTemp("", "denizen-snapshot-")
		if err != nil {
			return err
		}
		defer os.Remove(file.Name())
		defer file.Close()
		size, err := io.Copy(file, body)
		if err == nil {
			run, err = s.workspace.LoadSnapshot(ctx, file, size, in.Name)
		}
		return err
	})
	return s.standing(ctx, run, err)
}

func (s *Server) confirm(ctx context.Context, run *denizen.Run, in withBody[Confirmation]) (Run, error) {
	for _, name := range in.Body.Names {
		// Or any client could have the server read its own folders, or fetch what it likes.
		if strings.HasPrefix(name, "folder:") || strings.HasPrefix(name, "hf:") {
			return Run{}, refusal(http.StatusForbidden, "the embedder "+name+" can be allowed only on the command line, with --confirm")
		}
	}
	return s.standing(ctx, run, run.Confirm(ctx, in.Body.Names...))
}
