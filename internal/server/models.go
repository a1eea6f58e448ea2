package server

import (
	"context"
	"net/http"
	"slices"

	"github.com/denizen-sim/denizen"
)

// Providers are the services that have models.
type Providers struct {
	Providers []denizen.Provider `json:"providers"`
	Models    []string           `json:"models" doc:"ready to offer: those that passed a test, newest first, then those of --model and the config's rosters"`
}

// Connection is where a provider is, and its key. Both are held in memory until the server ends.
type Connection struct {
	BaseURL string `json:"base_url,omitempty" maxLength:"2000" doc:"a new address gets only the key that is sent with it"`
	Key     string `json:"key,omitempty" maxLength:"4000" doc:"never returned, logged or stored"`
}

// OfProvider is embedded in the input of an operation on a provider.
type OfProvider struct {
	Provider string `path:"provider" maxLength:"100"`
}

type connectInput struct {
	OfProvider
	Body Connection
}

// Installed are the models that a provider's server lists.
type Installed struct {
	Models []string `json:"models" doc:"each as PROVIDER/NAME"`
}

// Discovered are the local servers that answered.
type Discovered struct {
	Servers []denizen.LocalServer `json:"servers"`
}

// ModelName names a model.
type ModelName struct {
	Model string `json:"model" maxLength:"300" doc:"PROVIDER/NAME"`
}

// ModelTest is how a model did.
type ModelTest struct {
	denizen.Checkup
	Suggested *denizen.Size `json:"suggested,omitempty" doc:"if it passed"`
}

func (s *Server) modelRoutes() {
	route(s, "GET /providers", "listProviders", "Providers, and the models that are ready",
		func(context.Context, none) (Providers, error) { return s.providers(nil) })
	route(s, "PUT /providers/{provider}", "connectProvider", "Give a provider a key or an address",
		func(_ context.Context, in connectInput) (Providers, error) {
			return s.providers(s.workspace.Connect(in.Provider, in.Body.BaseURL, in.Body.Key))
		})
	route(s, "DELETE /providers/{provider}", "disconnectProvider", "Forget the key and address that were given here",
		func(_ context.Context, in OfProvider) (Providers, error) {
			return s.providers(s.workspace.Disconnect(in.Provider))
		})
	route(s, "POST /providers/{provider}/models", "listInstalled", "Ask a provider which models it has", s.installed, s.costly)
	route(s, "POST /models/discover", "discoverModels", "Look for model servers on the server's machine",
		func(ctx context.Context, _ none) (Discovered, error) {
			return Discovered{s.workspace.LocalServers(ctx)}, nil
		}, s.costly)
	route(s, "POST /models/test", "testModel", "Try a model with two short calls, and suggest a size", s.testModel, s.costly)
}

func (s *Server) providers(err error) (Providers, error) {
	if err != nil {
		return Providers{}, err
	}
	rostered, err := s.workspace.Models(denizen.Options{})
	s.mu.Lock()
	defer s.mu.Unlock()
	return Providers{s.workspace.Providers(), slices.Concat(s.models, slices.DeleteFunc(rostered, func(m string) bool { return slices.Contains(s.models, m) }))}, err
}

func (s *Server) installed(ctx context.Context, in OfProvider) (list Installed, err error) {
	if !slices.ContainsFunc(s.workspace.Providers(), func(p denizen.Provider) bool { return p.Name == in.Provider }) {
		return list, refusal(http.StatusNotFound, "there is no such provider")
	}
	names, err := s.workspace.Installed(ctx, in.Provider)
	for _, name := range names {
		list.Models = append(list.Models, in.Provider+"/"+name)
	}
	return blameModel(list, err)
}

func (s *Server) testModel(ctx context.Context, in struct{ Body ModelName }) (test ModelTest, err error) {
	const mostModels = 20
	if test.Checkup, err = s.workspace.Check(ctx, in.Body.Model); err != nil || !test.OK {
		return test, err
	}
	test.Suggested = new(s.workspace.Suggest(test.Checkup))
	s.mu.Lock()
	defer s.mu.Unlock()
	others := slices.DeleteFunc(s.models, func(m string) bool { return m == test.Model })
	s.models = append([]string{test.Model}, others[:min(len(others), mostModels)]...)
	return test, nil
}
