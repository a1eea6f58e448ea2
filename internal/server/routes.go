package server

import (
	"context"
	"io"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// routeFiles has a line for each file of routes.
var routeFiles = []func(*Server){
	(*Server).sessionRoutes,
	(*Server).worldRoutes,
	(*Server).modelRoutes,
	(*Server).runRoutes,
	(*Server).streamRoutes,
	(*Server).viewRoutes,
	(*Server).mixRoutes,
	(*Server).globeRoutes,
	(*Server).eraRoutes,
	(*Server).citizenRoutes,
	(*Server).steerRoutes,
	(*Server).exportRoutes,
	(*Server).experimentRoutes,
	(*Server).shareRoutes,
	(*Server).socialRoutes,
	(*Server).upkeepRoutes,
	(*Server).surveyRoutes,
}

const prefix = "/api/v1"

// route adds an operation, such as "GET /runs", whose reply is JSON. The
// read-only token reaches GET alone, so a GET must change and spend nothing.
func route[I, O any](s *Server, pattern, id, summary string, handle func(context.Context, I) (O, error), changes ...func(*huma.Operation)) {
	huma.Register(s.api, operation(pattern, id, summary, changes...), func(ctx context.Context, in *I) (*struct{ Body O }, error) {
		body, err := handle(ctx, *in)
		if err != nil {
			return nil, s.problem(err)
		}
		return &struct{ Body O }{body}, nil
	})
}

func operation(pattern, id, summary string, changes ...func(*huma.Operation)) huma.Operation {
	method, path, _ := strings.Cut(pattern, " ")
	op := huma.Operation{Method: method, Path: prefix + path, OperationID: id, Summary: summary}
	for _, change := range changes {
		change(&op)
	}
	return op
}

func created(op *huma.Operation) { op.DefaultStatus = http.StatusCreated }

// none is the input of an operation that takes none.
type none struct{}

// OfRun is embedded in the input of an operation on a run.
type OfRun struct {
	Run string `path:"run" maxLength:"320" doc:"its name"`
}

func (in OfRun) runName() string { return in.Run }

// AtTick is embedded in the input of a view of one tick.
type AtTick struct {
	OfRun
	Tick int `query:"tick" minimum:"-1" default:"-1" doc:"-1 for the latest"`
}

// onRun finds the run that a handler's input names.
func onRun[I interface{ runName() string }, O any](s *Server, handle func(context.Context, *denizen.Run, I) (O, error)) func(context.Context, I) (O, error) {
	return func(ctx context.Context, in I) (out O, err error) {
		run, err := s.find(ctx, in.runName())
		if err != nil {
			return out, err
		}
		return handle(ctx, run, in)
	}
}

// encode writes an absent list or map as an empty one, as the document promises.
func encode(w io.Writer, value any) error {
	return json.MarshalWrite(w, value, jsonv1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false), json.FormatNilMapAsNull(false))
}

func init() { huma.DefaultArrayNullable, huma.NewError = false, newProblem }

func newAPI(mux *http.ServeMux) huma.API {
	config := huma.DefaultConfig("Denizen", "1")
	config.Info.Description = "Watch, question and steer simulated worlds. Errors are application/problem+json."
	config.CreateHooks, config.DocsPath, config.SchemasPath = nil, "", "" // the docs page would load scripts from another host
	format := huma.Format{Marshal: encode, Unmarshal: huma.DefaultJSONFormat.Unmarshal}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	config.Security = []map[string][]string{{}, {"token": {}}}
	schemas := config.Components.Schemas
	describeAs[denizen.Measurements, []*float64](schemas)
	describeAs[sim.Level, float64](schemas)
	describeAs[sim.Scenario, storedScenario](schemas) // the library has a Scenario too
	describeAs[denizen.Status, statusSchema](schemas)
	describeAs[sim.Unit, unitSchema](schemas)
	describeAs[sim.ShapeKind, shapeKindSchema](schemas)
	describeAs[sim.Reach, reachSchema](schemas)
	return humago.New(mux, config)
}

func describeAs[T, As any](r huma.Registry) {
	r.RegisterTypeAlias(reflect.TypeFor[T](), reflect.TypeFor[As]())
}

type (
	storedScenario  sim.Scenario
	statusSchema    string
	unitSchema      string
	shapeKindSchema string
	reachSchema     string
)

func (statusSchema) Schema(huma.Registry) *huma.Schema {
	return enum(denizen.Running, denizen.Paused, denizen.Done, denizen.Stopped)
}

func (unitSchema) Schema(huma.Registry) *huma.Schema {
	return enum(sim.Count, sim.Share, sim.Percentage, sim.Dollars, sim.Factor, sim.Switch, sim.Words)
}

func (shapeKindSchema) Schema(huma.Registry) *huma.Schema {
	return enum(sim.TextShape, sim.NumberShape, sim.FlagShape, sim.ChoiceShape, sim.PersonShape, sim.PointerShape, sim.ListShape, sim.MapShape, sim.ObjectShape, sim.DeedShape)
}

func (reachSchema) Schema(huma.Registry) *huma.Schema {
	return enum(sim.OnPeople, sim.OnEmployers, sim.OnZones)
}

func enum[T ~string](values ...T) *huma.Schema {
	s := &huma.Schema{Type: huma.TypeString}
	for _, v := range values {
		s.Enum = append(s.Enum, string(v))
	}
	return s
}
