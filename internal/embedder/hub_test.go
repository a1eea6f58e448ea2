package embedder

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

// A testHub serves testdata/bert as acme/tiny to those who have its token.
type testHub struct {
	*httptest.Server
	env  map[string]string
	opts Options
}

// newTestHub lets serveWeights, if not nil, answer for the weights.
func newTestHub(t *testing.T, serveWeights http.HandlerFunc) *testHub {
	files := http.StripPrefix("/acme/tiny/resolve/main", http.FileServer(http.Dir("testdata/bert")))
	h := &testHub{Server: httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Authorization") != "Bearer secret":
			w.WriteHeader(http.StatusUnauthorized)
		case serveWeights != nil && path.Base(r.URL.Path) == weightsFile:
			serveWeights(w, r)
		default:
			files.ServeHTTP(w, r)
		}
	}))}
	t.Cleanup(h.Close)
	h.env = map[string]string{"HF_ENDPOINT": h.URL + "/", "HF_TOKEN": "secret"}
	h.opts = Options{CacheDir: t.TempDir(), Getenv: func(key string) string { return h.env[key] }}
	return h
}

func (h *testHub) open(ctx context.Context) (Embedder, error) {
	return Open(ctx, "hf:acme/tiny", h.opts)
}

func (h *testHub) checkCache(t *testing.T, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join(h.opts.CacheDir, "embedders", "acme"))
	if err != nil || !slices.EqualFunc(entries, want, func(e os.DirEntry, name string) bool { return e.Name() == name }) {
		t.Errorf("the cache holds %v (%v), want %v", entries, err, want)
	}
}

func TestHubDownloadsOnceThenWorksOffline(t *testing.T) {
	h := newTestHub(t, nil)
	var progress []string
	h.opts.Progress = func(line string) { progress = append(progress, line) }
	want := Fingerprint(open(t, "folder:testdata/bert"))
	for range 2 {
		e, err := h.open(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if e.Name() != "hf:acme/tiny" || Fingerprint(e) != want {
			t.Errorf("got %s with the fingerprint %s", e.Name(), Fingerprint(e))
		}
		h.Close()
	}
	if !slices.Equal(progress, []string{"downloading acme/tiny (0 MB)"}) {
		t.Errorf("progress = %q", progress)
	}

	dir := filepath.Join(h.opts.CacheDir, "embedders", "acme", "tiny")
	truncate(9000).apply(t, dir, weightsFile)
	_, err := h.open(t.Context())
	checkError(t, err, "delete "+dir)
}

func TestHubDownloadsMayRace(t *testing.T) {
	h := newTestHub(t, nil)
	var openers sync.WaitGroup
	for range 4 {
		openers.Go(func() {
			if _, err := h.open(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	openers.Wait()
	h.checkCache(t, "tiny")
}

func TestHubFailuresLeaveNothing(t *testing.T) {
	begin := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "1000")
		_, _ = io.WriteString(w, "a start")
		w.(http.Flusher).Flush()
	}
	stall := func(w http.ResponseWriter, r *http.Request) {
		begin(w, r)
		<-r.Context().Done()
	}
	page := func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Please log in</html>") }
	tests := []struct {
		name    string
		weights http.HandlerFunc
		prepare func(*testHub)
		want    string
	}{
		{"unreachable", nil, (*testHub).Close, "use --embedder lexical"},
		{"no token", nil, func(h *testHub) { delete(h.env, "HF_TOKEN") }, "needs HF_TOKEN"},
		{"no weights", http.NotFound, nil, "model.safetensors: the hub answered 404"},
		{"cut short", begin, nil, "unexpected EOF"},
		{"stalled", stall, func(h *testHub) { h.env["HF_HUB_DOWNLOAD_TIMEOUT"] = "0.2" }, "sent nothing for 200ms"},
		{"a login page", page, nil, "not a safetensors file"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			h := newTestHub(t, tt.weights)
			if tt.prepare != nil {
				tt.prepare(h)
			}
			_, err := h.open(t.Context())
			checkError(t, err, tt.want)
			h.checkCache(t)
		})
	}

	t.Run("cancelled", func(t *testing.T) {
		h := newTestHub(t, stall)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		h.opts.Progress = func(string) { cancel() }
		if _, err := h.open(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("err = %v", err)
		}
		h.checkCache(t)
	})
}
