package server

import (
	"cmp"
	"context"
	"net/http"
	"net/url"

	"github.com/denizen-sim/denizen"
)

// Scenery says where the globe may get Google's Photorealistic 3D Tiles.
type Scenery struct {
	Tileset string `json:"tileset,omitempty" doc:"its address, with the key; absent with no key, and for a token that can only watch"`
}

func (s *Server) globeRoutes() {
	route(s, "GET /runs/{run}/globe", "getGlobe", "The seats on the Earth, and the world's events, at a tick", onRun(s,
		func(ctx context.Context, run *denizen.Run, in AtTick) (denizen.Globe, error) {
			return run.Globe(ctx, in.Tick)
		}))
	route(s, "GET /runs/{run}/rumours", "getRumours", "Each rumour, and who has carried it", onRun(s,
		func(ctx context.Context, run *denizen.Run, in AtTick) ([]denizen.Rumour, error) {
			return run.Rumours(ctx, in.Tick)
		}))
	route(s, "GET /runs/{run}/citizens/{id}/townscape", "getTownscape", "The streets and buildings around a person", onRun(s,
		func(ctx context.Context, run *denizen.Run, in CitizenAt) (denizen.Townscape, error) {
			return run.Townscape(ctx, in.Tick, in.ID)
		}))
	route(s, "GET /runs/{run}/citizens/{id}/locale", "getLocale", "The places and people around a person", onRun(s,
		func(ctx context.Context, run *denizen.Run, in CitizenAt) (denizen.Locale, error) {
			return run.Locale(ctx, in.Tick, in.ID)
		}))
	route(s, "GET /scenery", "getScenery", "Where the globe may get Google's 3D tiles", func(ctx context.Context, _ none) (Scenery, error) {
		if session, _ := ctx.Value(sessionKey{}).(Session); session.ReadOnly || s.config.GoogleKey == "" {
			return Scenery{}, nil
		}
		return Scenery{s.googleTiles() + "/v1/3dtiles/root.json?key=" + url.QueryEscape(s.config.GoogleKey)}, nil
	})
}

func (s *Server) googleTiles() string {
	return cmp.Or(s.config.GoogleTiles, "https://tile.googleapis.com")
}

// admitGoogle widens a page's policy, for a user who gave a key, to the tiles and their decoders.
func (s *Server) admitGoogle(h http.Header) {
	if s.config.GoogleKey != "" {
		const policy = "Content-Security-Policy"
		h.Set(policy, h.Get(policy)+"; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob: data: "+s.googleTiles())
		h.Set("Referrer-Policy", "strict-origin") // a key is often restricted by referrer
	}
}
