package denizen

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"strconv"
	"time"

	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Estimate is what a run is expected to use.
type Estimate struct {
	Agents int `json:"agents"`
	Ticks  int `json:"ticks"`
	Spend
	Seconds     float64 `json:"seconds"`
	Concurrency int     `json:"concurrency"`
	// Measured is false if some model's speed and length of reply are assumed.
	Measured bool `json:"measured"`
	// Mix is absent unless a model speaks for some people, but not for each alone.
	Mix *Mix `json:"mix,omitempty"`
	// Pilot is what measuring spent.
	Pilot *Spend `json:"pilot,omitempty"`

	// Parts of Seconds that not every run of an experiment spends.
	foundingSeconds, storingSeconds float64
}

// What a rehearsal cannot time, as one core spent it on cities of 16 to 20,000.
const (
	secondsToStoreATick = 1e-3
	secondsToStoreAByte = 1e-8
	secondsToOpenARun   = 8e-3
	secondsToOpenAgent  = 5e-6 // to make a person, or to load and compare one
)

// Estimate rehearses a sample of the run with a stand-in for the models, so it
// counts the real prompts, and scales up. Speed and length of reply come from the
// store's earlier calls to each model. With measure, they come from a few real
// calls made now; otherwise nothing is called or stored.
func (w *Workspace) Estimate(ctx context.Context, spec Spec, measure bool) (Estimate, error) {
	spec, chosen, err := w.chooseMix(ctx, spec)
	if err != nil {
		return Estimate{}, err
	}
	e, err := w.estimate(ctx, spec, measure)
	if chosen != "" {
		e.Mix = cmp.Or(e.Mix, &Mix{Focus: e.Agents})
		e.Mix.Chosen = chosen
	}
	return e, err
}

func (w *Workspace) estimate(ctx context.Context, spec Spec, measure bool) (Estimate, error) {
	s, err := w.sample(spec)
	if err != nil {
		return Estimate{}, err
	}
	if err := needsModel(s.origin, s.state.View(), s.options); err != nil {
		return Estimate{}, err
	}
	if s.planned == Forever {
		return Estimate{}, badInputf("a run with no end has no estimate; give --ticks")
	}
	session, err := w.session(ctx, s.options, s.origin, false)
	if err != nil {
		return Estimate{}, err
	}
	e := Estimate{Agents: s.population, Ticks: s.planned, Mix: s.whole, Concurrency: cmp.Or(s.options.Concurrency, session.Concurrency())}
	r := newRehearsal(w, session)
	ticks, err := r.rehearse(ctx, s)
	if err != nil {
		return e, err
	}
	if measure && len(s.options.Tiers) > 0 {
		if err := r.measure(ctx, e.Concurrency); err != nil {
			return e, err
		}
		e.Pilot = new(spendOf(session.Spent()))
		// Budgets make the run itself depend on what was learnt.
		if s, err = w.sample(spec); err != nil {
			return e, err
		}
		if ticks, err = r.rehearse(ctx, s); err != nil {
			return e, err
		}
	}
	e.total(ticks, s)
	return e, nil
}

// sample is the first people of a run, who stand for all of them.
type sample struct {
	founded
	mixedSample
	population, people int
	cast               int  // those written in the world file, who stand only for themselves
	thinkers           int  // in a tick, with a model
	fixedTurns         bool // as many take a turn however many there are
	foundingSeconds    float64
}

func (s *sample) found(w *Workspace, spec Spec) (err error) {
	began := time.Now()
	s.founded, err = w.found(spec)
	s.foundingSeconds = time.Since(began).Seconds()
	return err
}

// sample takes the fewest people that hold enough model minds, which may be one
// in a thousand.
func (w *Workspace) sample(spec Spec) (s sample, err error) {
	const leastPeople, mostPeople, enoughThinkers = 300, 30_000, 100
	file, err := world.Load(spec.World)
	if err != nil {
		return s, badInput(err)
	}
	if s.population = spec.Agents; spec.Population == "" && len(spec.Data) == 0 {
		s.population, s.cast = cmp.Or(spec.Agents, file.PlannedAgents()), len(file.People)
	}
	if s.population <= 0 || s.population > MostAgents { // a file has to say, or it is refused
		if err = s.found(w, spec); err != nil {
			return s, err
		}
		s.population = headcount(s.state.View())
	}
	for people := leastPeople; people <= mostPeople && s.thinkers < enoughThinkers && s.people < s.population; people *= 10 {
		s.people = min(s.cast+people, s.population)
		spec.Agents, s.thinkers = s.people, 0
		if err = s.found(w, spec); err != nil {
			return s, err
		}
		if len(s.options.Tiers) == 0 && people > leastPeople {
			break // there are no model minds to look for
		}
		v := s.state.View()
		if _, mixed := focusOf(v); mixed || usesCohorts(v) {
			err = s.ofMix(w, spec)
			return s, err
		}
		if drawn, unknown := s.engine.Rules.Setting("social.active_users"); unknown == nil && drawn.Int(v) > 0 && drawn.Int(v) <= s.people {
			s.fixedTurns, s.thinkers = true, drawn.Int(v)
			break
		}
		for a := range v.Living() {
			if (int(a) >= s.cast || s.people == s.population) && v.ThinksWithModel(a) && v.Awake(a) {
				s.thinkers++
			}
		}
	}
	s.whole, err = s.mix(), s.narrowPairs()
	return s, err
}

// narrowPairs scales the one setting that counts for the whole world, and not for each person.
func (s *sample) narrowPairs() (err error) {
	if pairs, unknown := s.engine.Rules.Setting("dialogue.pairs"); unknown == nil && s.people < s.population {
		s.state.Update(func(tx *sim.Tx) {
			err = tx.Set(pairs.Key, strconv.Itoa((pairs.Int(tx.View)*s.people+s.population-1)/s.population))
		})
	}
	return err
}

// headcount leaves out those offstage, so a world can start with nobody.
func headcount(v sim.View) (people int) {
	if seats, has := sim.Service[sim.Seats](v.Rules()); has { // the townspeople come with them
		return len(seats.Holders(v))
	}
	for range v.Living() {
		people++
	}
	return people
}

// standsFor is how many of the whole run's people one of the sample's does.
func (s *sample) standsFor(a sim.Agent) float64 {
	switch {
	case s.people == s.population, s.fixedTurns, a != sim.Nobody && int(a) < s.cast:
		return 1
	case a == sim.Nobody:
		return float64(s.population) / float64(s.people)
	case int(a) < s.sampledFocus:
		return float64(s.focus-s.cast) / float64(s.sampledFocus-s.cast)
	}
	return float64(s.population-max(s.cast, s.focus)) / float64(s.people-max(s.cast, s.sampledFocus))
}

// ticks is how many to rehearse: all, if that is quick.
func (s *sample) ticks() int {
	const leastTicks, mostTicks, mostDecisions, mostTurns = 40, 1000, 10_000, 1_000_000
	return min(s.planned, sim.Clamp(min(mostDecisions/max(s.thinkers, 1), mostTurns/max(s.people, 1)), leastTicks, mostTicks))
}

// total adds up the rehearsed ticks. Later ones are taken to be like the second
// half of those.
func (e *Estimate) total(ticks []tickUse, s sample) {
	const sentenceModelSeconds = 0.006 // a text
	const personSeconds = 2e-6         // for one who makes no call
	var sum tickUse
	var calls float64
	e.foundingSeconds = s.foundingSeconds + secondsToOpenAgent*float64(s.population-s.people)
	e.Seconds = e.foundingSeconds + secondsToOpenARun
	for i, t := range ticks {
		times, settled := 1.0, len(ticks)/2
		if i >= settled {
			times += float64(e.Ticks-len(ticks)) / float64(len(ticks)-settled)
		}
		work := t.ownSeconds * s.standsFor(sim.Nobody)
		if s.fixedCalls {
			work = t.ownSeconds + personSeconds*float64(s.population-s.people)
		}
		if embedder.IsLocal(s.Embedder) && s.Embedder != embedder.Lexical {
			work += t.texts * sentenceModelSeconds / float64(runtime.GOMAXPROCS(0))
		}
		thinking := max(t.thinking.seconds(e.Concurrency)+t.judging.seconds(e.Concurrency), work)
		storing := secondsToStoreATick + secondsToStoreAByte*t.storedBytes*float64(s.population)/float64(max(s.people, 1))
		e.Seconds, e.storingSeconds = e.Seconds+times*max(thinking+storing, s.options.Interval.Seconds()), e.storingSeconds+times*storing
		calls, sum.dollars = calls+times*(t.thinking.calls+t.judging.calls), sum.dollars+times*t.dollars
		sum.input, sum.cached, sum.output = sum.input+times*t.input, sum.cached+times*t.cached, sum.output+times*t.output
		sum.unpriced, sum.assumed = sum.unpriced || t.unpriced, sum.assumed || t.assumed
	}
	e.Spend = Spend{ModelCalls: int(math.Round(calls)), Tokens: Tokens{int64(sum.input), int64(sum.cached), int64(sum.output)}}
	if e.Measured = !sum.assumed; !sum.unpriced {
		e.CostUSD = &sum.dollars
	}
}
