package server

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/danielgtaylor/huma/v2"

	"github.com/denizen-sim/denizen"
)

// Server is the HTTP API.
type Server struct {
	api       huma.API
	workspace *denizen.Workspace
	config    struct{ Embedder string }
	log       *slog.Logger
	uploads   uploads
	mu        sync.Mutex
	models    []string
	worlds    map[string]offeredWorld
	streams   atomic.Int64
	life      context.Context
	changed   signal
}

// Document describes the API.
func Document() *huma.OpenAPI {
	s := &Server{api: newAPI(http.NewServeMux())}
	for _, add := range routeFiles {
		add(s)
	}
	return s.api.OpenAPI()
}

// Session is what a client may do.
type Session struct {
	ReadOnly bool `json:"read_only" doc:"only GET is allowed"`
}

// Token is one of the server's tokens.
type Token struct {
	Token string `json:"token" maxLength:"500"`
}

func (s *Server) sessionRoutes() {
	route(s, "GET /session", "getSession", "What this client may do; 401 if it needs a token", func(context.Context, none) (Session, error) { return Session{}, nil })
	route(s, "POST /session", "signIn", "Trade a token for a cookie, as opening any page with ?token= does", func(context.Context, struct{ Body Token }) (Session, error) { return Session{}, nil })
}

type signal struct{}
type thought struct {
	ThoughtMessage
	number int64
}

func (signal) next() <-chan struct{}                    { return nil }
func (s *Server) thoughtsAfter(string, int64) []thought { return nil }
func (s *Server) costly(*huma.Operation)                {}
func (s *Server) keep(r *denizen.Run) *denizen.Run      { return r }
func (s *Server) find(ctx context.Context, name string) (*denizen.Run, error) {
	return s.workspace.Find(ctx, name)
}
func (s *Server) withProgress(i denizen.Info) Run                 { return Run{Info: i} }
func (s *Server) play(context.Context, *denizen.Run, Play) error  { return nil }
func (s *Server) step(context.Context, *denizen.Run, Minds) error { return nil }
func (s *Server) pause(context.Context, *denizen.Run) error       { return nil }
