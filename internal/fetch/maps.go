package fetch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
)

const openStreetMap = "OpenStreetMap contributors, by Overpass"

// A Town is a place to fetch the map of.
type Town struct {
	Name   string
	Middle data.Point
}

// overpass asks for what a map reader uses, in whole tiles.
func (r Request) overpass(from, to data.TileKey, file string) Download {
	degrees := func(tiles int32) float64 { return float64(tiles) * data.TileSide / 1e6 }
	query := fmt.Sprintf(`[out:json][timeout:90][bbox:%.2f,%.2f,%.2f,%.2f];`, degrees(from[1]), degrees(from[0]), degrees(to[1]+1), degrees(to[0]+1)) +
		`(way[highway][highway!~"footway|path|steps|cycleway"];wr[building];nwr[~"^(amenity|shop|tourism|leisure|office|craft)$"~"."];way[natural=wood];);out geom qt;`
	server := strings.TrimSuffix(r.base("OVERPASS_BASE_URL", "https://overpass-api.de/api"), "/interpreter")
	return Download{openStreetMap, server + "/interpreter?data=" + url.QueryEscape(query), file}
}

var notInAName = regexp.MustCompile(`[^a-z0-9.]+`)

// townMaps gets the tiles that a bubble in the middle of each town would hold.
func townMaps(r Request) (downloads []Download, _ error) {
	const reach = 2
	for _, town := range r.Towns {
		k, name := town.Middle.Tile(), notInAName.ReplaceAllString(strings.ToLower(town.Name), "_")
		downloads = append(downloads, r.overpass(data.TileKey{k[0] - reach, k[1] - reach}, data.TileKey{k[0] + reach, k[1] + reach}, "map_"+name+".json"))
	}
	return downloads, nil
}

// manners has a process put one request at a time to Overpass, with a rest between.
var manners struct {
	sync.Mutex
	last time.Time
}

func overpassRest(getenv func(string) string) (time.Duration, error) {
	rest, err := time.ParseDuration(cmp.Or(getenv("OVERPASS_INTERVAL"), "1s"))
	if err != nil {
		return 0, fmt.Errorf("OVERPASS_INTERVAL: %w", err)
	}
	return rest, nil
}

// Tile gets a tile of map as JSON, from the cache or else from Overpass.
func Tile(ctx context.Context, key string, getenv func(string) string) ([]byte, error) {
	k, err := data.ParseTileKey(key)
	if err != nil {
		return nil, err
	}
	rest, err := overpassRest(getenv)
	if err != nil {
		return nil, err
	}
	folder := getenv("DENIZEN_CACHE")
	if folder == "" {
		if folder, err = os.UserCacheDir(); err != nil {
			return nil, fmt.Errorf("%w; name a folder for the cache with DENIZEN_CACHE", err)
		}
		folder = filepath.Join(folder, "denizen")
	}
	folder = filepath.Join(folder, data.Overpass)
	d := Request{Getenv: getenv}.overpass(k, k, key+".json")
	path := filepath.Join(folder, d.File)

	manners.Lock()
	defer manners.Unlock()
	if _, err := os.Stat(path); err != nil {
		select {
		case <-time.After(rest - time.Since(manners.last)):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		_, err = Get(ctx, d, folder, getenv)
		if manners.last = time.Now(); err != nil {
			return nil, cmp.Or(errors.Unwrap(err), err) // without the address, which is the user's own and would be stored with the run
		}
	}
	file, err := data.Read(path)
	if m, ok := file.(*data.Map); ok && err == nil {
		return json.Marshal(cmp.Or(m.Tiles[k], &data.Tile{}))
	}
	return nil, fmt.Errorf("the cached file %s is not a map; remove it", d.File)
}
