package server

import (
	"context"
	"errors"
	"io"
	"mime"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// Files that come in a request's body, or go in a reply's.

// mostStoredBytes is for a snapshot or a backup.
const mostStoredBytes = 2 << 30

// FileBody is embedded in the input of an operation that takes a file.
type FileBody struct{ request *http.Request }

// Resolve leaves the body a stream, which huma would read into memory.
func (in *FileBody) Resolve(c huma.Context) []error {
	in.request, _ = humago.Unwrap(c)
	return nil
}

// read hands over the file. One over the limit is refused: at once, if it says its length.
func (in FileBody) read(mostBytes int64, tooLarge string, use func(io.Reader) error) error {
	if in.request.ContentLength <= mostBytes {
		err := use(http.MaxBytesReader(nil, in.request.Body, mostBytes))
		if _, over := errors.AsType[*http.MaxBytesError](err); !over {
			return err
		}
	}
	return refusal(http.StatusRequestEntityTooLarge, tooLarge)
}

// fileRoute adds a costly POST whose input embeds a FileBody.
func fileRoute[I, O any](s *Server, path, id, summary string, handle func(context.Context, I) (O, error), changes ...func(*huma.Operation)) {
	route(s, "POST "+path, id, summary, handle, append(changes, s.costly)...)
	s.api.OpenAPI().Paths[prefix+path].Post.RequestBody = &huma.RequestBody{Required: true, Content: binary}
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
