package denizen

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Forever, as a number of ticks, runs until the run is paused or stopped.
const Forever = -1

// MostAgents is the largest population that a run can start with.
const MostAgents = world.MostAgents

// Spec describes a new run. Only World is needed.
type Spec struct {
	World      string            // a preset's name, or a file
	Name       string            // made up if empty
	Seed       int64             // equal specs give equal runs
	Ticks      int               // 0 for the world's, or Forever
	Agents     int               // 0 for the world's, or the population file's
	Population string            // a PUMS person file, or a CSV of people
	Data       []string          // files of public data, or folders of them: see docs/real-cities.md
	Region     Region            // which of their records to use, over the world's choice
	Systems    []string          // further ones to switch on, such as feed
	Scenarios  []string          // each as on the command line: "recession:demand=-5%@4"
	Written    []Scenario        // further scenarios, given in full
	Settings   map[string]string // by key, over the world's
	Embedder   string            // with a model, a sentence model by default; without, lexical
	Options

	chosenMix string
	cache     *data.Cache // shared by an experiment's replicates
}

func toJSON[T any](value T) string {
	text, _ := json.Marshal(value) // only ever plain data
	return string(text)
}

// Start checks a spec and stores its tick 0. It calls no model: Advance does.
func (w *Workspace) Start(ctx context.Context, spec Spec) (*Run, error) {
	if err := checkName(spec.Name); err != nil {
		return nil, err
	}
	spec, chosen, err := w.chooseMix(ctx, spec)
	if err != nil {
		return nil, err
	}
	if spec.chosenMix = chosen; chosen != "" {
		w.notify("%s", chosen)
	}
	return w.start(ctx, spec)
}

func (w *Workspace) start(ctx context.Context, spec Spec) (*Run, error) {
	f, err := w.found(spec)
	if err != nil {
		return nil, err
	}
	if err := needsModel(f.origin, f.state.View(), f.options); err != nil {
		return nil, err
	}
	session, err := w.session(ctx, f.options, f.origin, false)
	if err != nil {
		return nil, err
	}
	if f.Embedder, f.Fingerprint, err = session.Embedder(); err != nil {
		if spec.Embedder != "" {
			err = badInput(err)
		}
		return nil, err
	}
	record := store.Run{Name: spec.Name, ForkedAt: -1, Origin: toJSON(f.origin), Options: toJSON(f.options), Planned: f.planned}
	metrics, chain := f.state.View().Measure(), store.Chain{}
	first := seal(f.state, metrics, &chain, true)
	if err := w.create(ctx, &record, f.World.Name, f.inputs, first); err != nil {
		return nil, err
	}
	run := w.newRun(record, f.origin, f.engine)
	run.live = &live{state: f.state, chain: chain}
	return run, nil
}

func seal(state *sim.State, metrics sim.Metrics, chain *store.Chain, checkpoint bool) *store.Tick {
	t := &store.Tick{Tick: state.View().Tick(), Rules: world.RulesVersion, Metrics: []byte(toJSON(metrics))}
	collectGarbage(state.View())
	if t.Hash, t.Blocks = state.Seal(checkpoint); checkpoint {
		collectGarbage(state.View())
	}
	chain.Add(t.Blocks[0])
	return t
}

// collectGarbage keeps a large world's heap from doubling before the runtime would
// collect it. That is quick, as columns hold no pointers.
func collectGarbage(v sim.View) {
	const large = 250_000
	if v.Rules().People.Len(v) >= large {
		runtime.GC()
	}
}

var nameForm = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN ._+=-]*$`)

func checkName(name string) error {
	if name != "" && !nameForm.MatchString(name) || utf8.RuneCountInString(name) > 80 {
		return badInputf("%q cannot be a name; use up to 80 letters, digits, dots, dashes and underscores", name)
	}
	return nil
}

// create stores a run, naming it after stem if it has no name.
func (w *Workspace) create(ctx context.Context, record *store.Run, stem string, inputs []store.Input, first *store.Tick) error {
	st, err := w.open(ctx, true)
	if err != nil {
		return err
	}
	record.Created, record.Status = time.Now(), string(Paused)
	if record.Name != "" {
		if _, taken, _ := st.Experiment(ctx, record.Name); taken { // if the store is failing, Create says so
			return badInputf("there is already an experiment named %q; choose another name", record.Name)
		}
		if err = st.Create(ctx, record, inputs, first); errors.Is(err, store.ErrNameTaken) {
			return badInputf("there is already a run named %q; resume it, or choose another name", record.Name)
		}
		return err
	}
	if stem = strings.ReplaceAll(stem, " ", "-"); checkName(stem+"-0000") != nil {
		stem = "run"
	}
	others, err := st.Runs(context.WithoutCancel(ctx))
	for n := 1; err == nil || errors.Is(err, store.ErrNameTaken); n++ {
		if record.Name = stem + "-" + strconv.Itoa(n); !slices.ContainsFunc(others, func(r store.Run) bool { return r.Name == record.Name }) {
			if err = st.Create(ctx, record, inputs, first); err == nil {
				break
			}
		}
	}
	return err
}
