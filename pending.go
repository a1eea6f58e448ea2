package denizen

import (
	"context"
	"errors"

	"github.com/denizen-sim/denizen/sim"
)

var errPending = errors.ErrUnsupported

func (r *Run) Map(context.Context, int, string) (m Map, _ error)             { return m, errPending }
func (r *Run) Graph(context.Context, int, sim.Agent, int) (m Graph, _ error) { return m, errPending }
func (r *Run) Pulse(context.Context, int) (m Pulse, _ error)                 { return m, errPending }
func (r *Run) Trends(context.Context, TrendsQuery) (m Trends, _ error)       { return m, errPending }
func (r *Run) Feed(context.Context, int, string, Paging) (m Page[FeedItem], _ error) {
	return m, errPending
}
func (r *Run) Efficiency(context.Context) (m Efficiency, _ error) { return m, errPending }
func (r *Run) Search(context.Context, int, string, Paging) (m Page[Who], _ error) {
	return m, errPending
}
func (r *Run) Citizen(context.Context, int, sim.Agent) (m Citizen, _ error) { return m, errPending }
func (r *Run) Life(context.Context, int, sim.Agent) (m Trends, _ error)     { return m, errPending }
func (r *Run) Memories(context.Context, int, sim.Agent, Paging) (m Page[Memory], _ error) {
	return m, errPending
}
func (r *Run) Decisions(context.Context, int, sim.Agent, Paging) (m Page[Decision], _ error) {
	return m, errPending
}
func (r *Run) Explain(context.Context, int, sim.Agent) (m Explanation, _ error) { return m, errPending }
func (r *Run) Thread(context.Context, sim.Agent, Paging) (m Page[Reply], _ error) {
	return m, errPending
}
func (r *Run) Converse(context.Context, int, sim.Agent, string, Options) (m Reply, _ error) {
	return m, errPending
}
func (r *Run) Setup(context.Context) (m Setup, _ error)                         { return m, errPending }
func (r *Run) Schedule(context.Context, Scenario) (m int, _ error)              { return m, errPending }
func (r *Run) Act(context.Context, string, sim.Args) (m int, _ error)           { return m, errPending }
func (r *Run) Automatic(context.Context) (m float64, _ error)                   { return m, errPending }
func (r *Run) SetAutomatic(context.Context, float64) (m int, _ error)           { return m, errPending }
func (r *Run) Draft(context.Context, string, Options) (m Draft, _ error)        { return m, errPending }
func (s Scenario) YAML() (m string, _ error)                                    { return m, errPending }
func Diverge(context.Context, []*Run, int, TrendsQuery) (m Branching, _ error) { return m, errPending }
func (w *Workspace) Connect(provider, baseURL, key string) error                { return errPending }
func (w *Workspace) Disconnect(provider string) error                           { return errPending }
func (w *Workspace) LocalServers(context.Context) []LocalServer                 { return nil }
func (w *Workspace) Suggest(Checkup) Size                                       { return Size{} }

// TrendsQuery chooses Trends.
type TrendsQuery struct {
	Metrics  []string
	Zone     string
	From, To int
	Points   int
}
