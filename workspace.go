package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"sync"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Config sets up a Workspace. The zero Config is ready to use.
type Config struct {
	// DB is the store: a file, which is made when the first run is, or a
	// postgres:// URL. It defaults to DENIZEN_DB, then denizen.db.
	DB string
	// ConfigFile has the user's providers, prices and rosters. It defaults to
	// DENIZEN_CONFIG, then denizen/config.yaml in the user's config folder.
	ConfigFile string
	// Systems are added to every world that is started here.
	Systems []sim.System
	// Plugins watch every run that is advanced here.
	Plugins []Plugin
	// Logger takes structured logs. With none they are dropped.
	Logger *slog.Logger
	// Notify, if set, is told in a line of anything slow, such as a download.
	Notify func(string)
	// CacheBytes is how much of opened ticks to keep for views. With 0 only the latest is kept.
	CacheBytes int
	// MaxCalls and MaxCost (in dollars) cap all that this Workspace spends on runs,
	// experiments, interviews and surveys, beside the caps of each. 0 is no cap.
	MaxCalls int
	MaxCost  float64
	// Getenv defaults to os.Getenv.
	Getenv func(string) string
}

// Workspace is safe for concurrent use. Its runs share the providers' limits.
type Workspace struct {
	config    Config
	user      userConfig
	pool      *llm.Pool
	allowance *outside.Allowance
	shelves

	mu    sync.Mutex
	store *store.Store // nil until needed
}

// Open reads the user's config. It makes no file and contacts nobody.
func Open(c Config) (w *Workspace, err error) {
	if c.Getenv == nil {
		c.Getenv = os.Getenv
	}
	if c.Logger == nil {
		c.Logger = slog.New(slog.DiscardHandler)
	}
	c.DB = cmp.Or(c.DB, c.Getenv("DENIZEN_DB"), "denizen.db")
	if err := store.CheckAddress(c.DB); err != nil {
		return nil, badInput(err)
	}
	if !validCaps(c.MaxCalls, c.MaxCost) {
		return nil, badInputf("--max-calls and --max-cost cannot be negative; 0 lifts them")
	}
	w = &Workspace{config: c, allowance: outside.NewAllowance(caps(c.MaxCalls, c.MaxCost))}
	w.states.Budget, w.derived.Budget = c.CacheBytes/2, c.CacheBytes/2
	if w.user, err = readUserConfig(c); err != nil {
		return nil, badInput(err)
	}
	if w.pool, err = llm.NewPool(w.user.Config, c.Getenv, c.Logger); err != nil {
		return nil, badInput(err)
	}
	return w, nil
}

// Close closes the store.
func (w *Workspace) Close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pool.Close()
	if w.store == nil {
		return nil
	}
	return w.store.Close()
}

// IsStore reports whether a path leads to the store's file, which must not be written over.
func (w *Workspace) IsStore(path string) bool {
	db, errDB := os.Stat(w.config.DB)
	other, errOther := os.Stat(path)
	return errDB == nil && errOther == nil && os.SameFile(db, other)
}

// open returns the store. Unless it is to be made, that is nil if there is none.
func (w *Workspace) open(ctx context.Context, create bool) (_ *store.Store, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.store != nil {
		return w.store, nil
	}
	if _, err := os.Stat(w.config.DB); !create && !store.IsPostgres(w.config.DB) && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if w.store, err = store.Open(context.WithoutCancel(ctx), w.config.DB, w.config.Logger); errors.Is(err, store.ErrUnusable) {
		err = badInput(err)
	}
	return w.store, err
}

func (w *Workspace) notify(format string, args ...any) {
	if w.config.Notify != nil {
		w.config.Notify(fmt.Sprintf(format, args...))
	}
}
