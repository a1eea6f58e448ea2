package server

import (
	"context"
	"io"

	"github.com/danielgtaylor/huma/v2"
)

type exportInput struct {
	OfRun
	Table  string `path:"table" maxLength:"100" doc:"one of the world's tables"`
	Format string `query:"format" maxLength:"20" default:"csv" doc:"one of the world's formats"`
	Tick   int    `query:"tick" minimum:"-1" default:"-1" doc:"the state then, or a log's rows of that tick; -1 for the last state or the whole log"`
}

func (s *Server) exportRoutes() {
	op := operation("GET /runs/{run}/exports/{table}", "export", "Download a table", givesFile)
	huma.Register(s.api, op, func(ctx context.Context, in *exportInput) (*huma.StreamResponse, error) {
		run, err := s.find(ctx, in.Run)
		if err != nil {
			return nil, s.problem(err)
		}
		return s.send(in.Run+"-"+in.Table+"."+in.Format, func(w io.Writer) error { return run.Export(ctx, w, in.Table, in.Tick, in.Format) }), nil
	})
}
