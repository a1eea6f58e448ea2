package outside

import (
	"context"
	"errors"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/fetch"
	"github.com/denizen-sim/denizen/sim"
)

// ErrNoOverpass is the error of a run that wants a map, when only a file has asked for that.
var ErrNoOverpass = errors.New("this run would ask an Overpass server for maps, which you have not allowed; allow it with --confirm " + data.Overpass)

// Fetch gets something from a service that the user has allowed.
func (o Oracle) Fetch(ctx context.Context, source, key string) ([]byte, error) {
	switch {
	case source != data.Overpass:
		return nil, &sim.Unusable{Reason: "there is no source " + source}
	case !o.config.Overpass:
		return nil, ErrNoOverpass
	}
	// A fetch is not paid for, so it stops as soon as the run is asked to.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(o.stop, cancel)()
	tile, err := fetch.Tile(ctx, key, o.config.EmbedderOptions.Getenv)
	if err != nil && ctx.Err() == nil {
		return nil, &sim.Unusable{Reason: err.Error()}
	} else if err != nil {
		return nil, ctx.Err()
	}
	return tile, nil
}
