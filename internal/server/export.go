package server

import (
	"context"
	"io"
	"mime"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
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

func givesFile(op *huma.Operation) {
	op.Responses = map[string]*huma.Response{"200": {Description: "The file", Content: binary}}
}

// send replies with a file, or with the error that came before its first byte.
func (s *Server) send(name string, write func(io.Writer) error) *huma.StreamResponse {
	return &huma.StreamResponse{Body: func(c huma.Context) {
		_, w := humago.Unwrap(c)
		file := &download{to: w, name: name}
		switch err := write(file); {
		case err == nil:
			_, _ = file.Write(nil) // an empty file has its headers too
		case file.begun:
			panic(http.ErrAbortHandler) // or the client would take a part for the whole
		default:
			refuse(w, s.problem(err))
		}
	}}
}

var binary = map[string]*huma.MediaType{"application/octet-stream": {Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}}

// download sends its headers with its first bytes, so that until then it can be refused.
type download struct {
	to    http.ResponseWriter
	name  string
	begun bool
}

func (d *download) Write(data []byte) (int, error) {
	if !d.begun {
		d.begun = true
		d.to.Header().Set("Content-Type", "application/octet-stream")
		d.to.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.name}))
	}
	return d.to.Write(data)
}
