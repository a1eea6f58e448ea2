// Package server is the HTTP API, the live stream and the console's files.
//
// It holds no rule and reads no store: it calls the library, as the command line
// does, so each sees the other's runs. No path that a client names is ever opened.
package server

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/danielgtaylor/huma/v2"
	"github.com/klauspost/compress/gzhttp"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/lru"
)

// Config sets up a Server.
type Config struct {
	Workspace denizen.Config
	// Token, if set, is needed by every client. Without it only loopback names are served.
	Token, ReadOnlyToken string
	Worlds               []string // files to offer beside the presets
	Models               []string // to offer
	Embedder             string   // for runs that name none
	Console              fs.FS
	// GoogleKey lets the globe show Google's 3D tiles, from the origin GoogleTiles if that is set.
	GoogleKey, GoogleTiles string
	// RequestsPerSecond is each client's limit, 200 by default. A fiftieth of it may be costly.
	RequestsPerSecond int
}

// Server is an http.Handler. It must be closed.
type Server struct {
	http.Handler
	config    Config
	api       huma.API
	workspace *denizen.Workspace
	log       *slog.Logger
	worlds    map[string]offeredWorld
	handles   lru.Cache[string, *denizen.Run] // few, since each may keep its run's state
	clients   lru.Cache[string, *allowance]
	uploads   uploads
	streams   atomic.Int64
	changed   signal

	life    context.Context
	end     context.CancelFunc
	playing sync.WaitGroup

	mu          sync.Mutex
	players     map[string]*player
	experiments map[string]*denizen.Experiment // that are playing
	models      []string
	thought     int64   // the last one's number
	ahead       *glance // while ticks are being opened ahead
}

// New opens the workspace. It contacts nobody.
func New(c Config) (s *Server, err error) {
	c.RequestsPerSecond = cmp.Or(c.RequestsPerSecond, 200)
	s = &Server{config: c, log: cmp.Or(c.Workspace.Logger, slog.New(slog.DiscardHandler)), players: map[string]*player{}, worlds: map[string]offeredWorld{}, models: slices.Clone(c.Models)}
	s.experiments = map[string]*denizen.Experiment{}
	s.handles.Budget, s.clients.Budget = 8, 4096
	c.Workspace.CacheBytes = cmp.Or(c.Workspace.CacheBytes, 1<<30)
	c.Workspace.Plugins = append(slices.Clip(c.Workspace.Plugins), s.plugin())
	if s.workspace, err = denizen.Open(c.Workspace); err != nil {
		return nil, err
	}
	for _, preset := range denizen.Worlds() {
		s.worlds[preset] = s.offer(preset)
	}
	for _, file := range c.Worlds {
		w := s.offer(file)
		d, err := w.describe()
		if err != nil {
			return nil, errors.Join(err, s.workspace.Close())
		}
		s.worlds[d.Name] = w
	}
	s.life, s.end = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	s.addRoutes(mux)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	mux.HandleFunc("/", s.console)
	measured := s.measure(mux)
	s.Handler = s.guard(gzhttp.GzipHandler(measured))
	return s, nil
}

func (s *Server) offer(source string) offeredWorld {
	return offeredWorld{source, sync.OnceValues(func() (denizen.Description, error) { return s.workspace.Describe(source) })}
}

func (s *Server) addRoutes(mux *http.ServeMux) {
	s.api = newAPI(mux)
	for _, add := range routeFiles {
		add(s)
	}
}

// Document describes the API.
func Document() *huma.OpenAPI {
	s := &Server{}
	s.addRoutes(http.NewServeMux())
	return s.api.OpenAPI()
}

// Close pauses the runs that are playing, and ends the streams.
func (s *Server) Close() error {
	s.mu.Lock()
	s.end()
	s.mu.Unlock()
	s.playing.Wait()
	return errors.Join(s.uploads.remove(), s.workspace.Close())
}

func (s *Server) find(ctx context.Context, name string) (*denizen.Run, error) {
	if run, kept := s.handles.Peek(name); kept && run.Deleted(ctx) { // perhaps by another process
		s.handles.Forget(name)
	}
	run, err := s.handles.Get(name, func() (*denizen.Run, int, error) {
		run, err := s.workspace.Find(context.WithoutCancel(ctx), name)
		return run, 1, err
	})
	if errors.Is(err, denizen.ErrInput) {
		err = refusal(http.StatusNotFound, "there is no run named "+name)
	}
	return run, err
}

// keep holds a new run's handle, whose state is then at hand when it plays.
func (s *Server) keep(run *denizen.Run) *denizen.Run {
	if run != nil {
		s.handles.Forget(run.Name()) // a deleted run may have had the name
		_, _ = s.handles.Get(run.Name(), func() (*denizen.Run, int, error) { return run, 1, nil })
	}
	return run
}

// console serves the bundle, and its page for any other path, since every view has a URL.
func (s *Server) console(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(path.Clean(r.URL.Path), "/")
	if s.config.Console == nil || strings.HasPrefix(r.URL.Path, "/api/") || !reads(r) {
		refuse(w, refusal(http.StatusNotFound, "there is no such operation; see /openapi.json"))
		return
	}
	file, err := fs.Stat(s.config.Console, name)
	switch hashed := strings.HasPrefix(name, "assets/"); {
	case hashed && err == nil:
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	case !hashed && (err != nil || file.IsDir()):
		name = "index.html"
	}
	s.admitGoogle(w.Header())
	http.ServeFileFS(w, r, s.config.Console, name)
}
