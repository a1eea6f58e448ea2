package denizen

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/sim"
)

// Inquiry asks what lies behind a change in a metric.
type Inquiry struct {
	Metric string
	// From and To are the ticks to compare. With both Latest, they are the ends of
	// the metric's largest rise or fall; with one, that is the run's start or end.
	From, To int
	Zone     string // the whole world if empty
	// Follow is the name of a Lead whose people to follow, and Agent one person's id or name.
	Follow, Agent string
	People        int // how many to follow; 3 if 0
}

// Trace is what the record holds about a change in a metric. Movers, and the
// origins of memories, are facts of the record. Leads are what went with the
// change: only a comparison of branches can show what caused it.
type Trace struct {
	Run    string       `json:"run"`
	Metric sim.Metric   `json:"metric"`
	Zone   string       `json:"zone,omitempty"`
	From   Reading      `json:"from"`
	To     Reading      `json:"to"`
	Values Measurements `json:"values" doc:"at every tick of the run; null where the metric had no result"`

	Scenarios     []ScenarioAccount `json:"scenarios" doc:"in force in some of these ticks"`
	Interventions []sim.Event       `json:"interventions" doc:"the operator's other actions in them"`
	Movers        *Movers           `json:"movers,omitempty" doc:"absent if the world does not say what the metric counts"`
	Leads         []Lead            `json:"leads" doc:"the most marked first"`
	Followed      string            `json:"followed" doc:"how the cases were chosen"`
	Cases         []Case            `json:"cases"`
}

// Reading is a metric at a tick.
type Reading struct {
	Tick  int     `json:"tick"`
	Date  string  `json:"date"`
	Value float64 `json:"value"`
}

// Movers counts the people whose own part in a metric changed.
type Movers struct {
	sim.Basis
	With    int `json:"with" doc:"whose part moved as the metric did"`
	Against int `json:"against"`
	Main    int `json:"main" doc:"those of with who moved at least as far as their mean"`
	Others  int `json:"others" doc:"everyone but the main movers"`
}

// Lead is something that happened after From and up to To.
type Lead struct {
	Kind   string `json:"kind" enum:"action,refused action,life event,event"`
	Name   string `json:"name"`
	Count  int    `json:"count"`
	Before *int   `json:"before,omitempty" doc:"the count in as many ticks before; absent if the run has too few"`
	Movers int    `json:"movers" doc:"how many of the main movers it concerned"`
	Others int    `json:"others" doc:"and how many other people"`
}

// tracer is a trace under way. Its state is that of the last tick traced, with one tick's logs in hand.
type tracer struct {
	history
	Trace
	start sim.View
	zone  sim.Zone
	moved map[sim.Agent]float64 // the main movers, and how far
	leads map[leadKey]*leadTally
	lead  string // the name of the one followed, or else of the first
}

// Trace reads the stored run, and calls no model.
func (r *Run) Trace(ctx context.Context, in Inquiry) (Trace, error) {
	const usualPeople, mostPeople = 3, 50
	if in.People < 0 || in.People > mostPeople {
		return Trace{}, badInputf("follow 1 to %d people", mostPeople)
	}
	line, last, err := r.locate(ctx, Latest)
	if err != nil {
		return Trace{}, err
	}
	t := &tracer{history: history{ctx: ctx, run: r, line: line}, Trace: Trace{Run: r.name}, zone: sim.Nowhere}
	if err := t.measure(in, last); err != nil {
		return Trace{}, err
	}
	if t.start, err = r.At(ctx, t.From.Tick); err != nil {
		return Trace{}, err
	}
	end, err := r.load(ctx, line, t.To.Tick)
	if err != nil {
		return Trace{}, err
	}
	t.state = end.state
	if t.Scenarios, err = r.Scenarios(ctx); err != nil {
		return Trace{}, err
	}
	t.Scenarios = slices.DeleteFunc(t.Scenarios, func(s ScenarioAccount) bool { return s.Start > t.To.Tick || s.End != 0 && s.End < t.From.Tick })
	if err := t.findMovers(); err != nil {
		return Trace{}, err
	}
	if err := t.findLeads(); err != nil {
		return Trace{}, err
	}
	people, err := t.choose(in, cmp.Or(in.People, usualPeople))
	if err != nil {
		return Trace{}, err
	}
	err = t.follow(people)
	return t.Trace, err
}

func (t *tracer) measure(in Inquiry, last int) error {
	rules := t.run.engine.Rules
	i, err := sim.Choose("metric", in.Metric, sim.Names(rules.Metrics, func(m sim.Metric) string { return m.Name }))
	if err != nil {
		return badInput(err)
	}
	if t.Metric = rules.Metrics[i]; in.Zone != "" {
		if i, err = sim.Choose("zone", in.Zone, rules.World.ZoneNames()); err != nil {
			return badInput(err)
		}
		t.zone, t.Zone = sim.Zone(i), rules.World.Zones[i].Name
	}
	if err := t.run.eachMetrics(t.ctx, t.line, 0, last, func(m TickMetrics) error {
		values := m.World
		if t.zone != sim.Nowhere {
			values = m.Zones[t.Zone]
		}
		t.Values = t.Values.with(values, t.Metric.Name)
		return nil
	}); err != nil {
		return err
	}
	from, to := max(in.From, 0), in.To
	switch {
	case t.Values.none():
		return badInputf("%s is not measured in %s", t.Metric.Name, cmp.Or(t.Zone, "this run"))
	case in.From == Latest && to == Latest:
		if from, to = largestSwing(t.Values); from == to {
			return badInputf("%s never changes in %s, which has ticks 0 to %d", t.Metric.Name, t.Run, last)
		}
	case to == Latest:
		to = last
	}
	for from < min(to, last)-1 && math.IsNaN(t.Values[from]) {
		from++ // to its first result
	}
	if in.From < Latest || from >= to || to > last {
		return badInputf("a trace goes from a tick to a later one, and %s has ticks 0 to %d", t.Run, last)
	}
	for _, tick := range []int{from, to} {
		if math.IsNaN(t.Values[tick]) {
			return badInputf("%s has no result at tick %d; trace between ticks at which it has", t.Metric.Name, tick)
		}
	}
	t.From, t.To = Reading{from, rules.World.Clock.Date(from), t.Values[from]}, Reading{to, rules.World.Clock.Date(to), t.Values[to]}
	return nil
}

// largestSwing finds the ticks of the lowest and highest values, as near each other as ties allow.
func largestSwing(values Measurements) (from, to int) {
	low, high := values.extremes()
	to = max(slices.Index(values, low), slices.Index(values, high))
	other := low
	if values[to] == low {
		other = high
	}
	for from = to; values[from] != other; {
		from--
	}
	return from, to
}

func (t *tracer) read(log string, from, to int, each func(tick int)) error {
	return t.run.eachLog(t.ctx, t.line, t.state, log, from, to, func(tick int) error {
		each(tick)
		return t.ctx.Err()
	})
}

// inZone reports whether someone lived in the traced zone in a view.
func (t *tracer) inZone(v sim.View, a sim.Agent) bool {
	people := &v.Rules().People
	return a != sim.Nobody && a < people.Len(v) && (t.zone == sim.Nowhere || people.Zone.Get(v, a) == t.zone)
}

func (t *tracer) concerns(a sim.Agent) bool { return t.inZone(t.start, a) || t.inZone(t.View(), a) }

// parts gives everyone's part in the metric at one end of the trace.
func (t *tracer) parts(b sim.Basis, v sim.View) ([]float64, error) {
	parts := make([]float64, v.Rules().People.Len(t.View()))
	if b.Action != "" {
		err := t.read(sim.EventsLog, v.Tick(), v.Tick(), func(int) {
			for _, e := range t.View().Events(math.MaxInt) {
				if e.Kind == sim.ActionExecuted && e.Action == b.Action && t.inZone(v, e.Agent) {
					parts[e.Agent] = 1
				}
			}
		})
		return parts, err
	}
	part := v.NumberReader(b.Attribute)
	if text := v.TextReader(b.Attribute); b.Value != "" && text != nil {
		part = func(a sim.Agent) float64 { return lab.Indicator(text(a) == b.Value) }
	}
	if part == nil {
		return nil, badInputf("the metric %s is said to count the attribute %q, which this world lacks", t.Metric.Name, b.Attribute)
	}
	for a := range v.Living() {
		if t.inZone(v, a) {
			parts[a] = part(a)
		}
	}
	return parts, nil
}

func (t *tracer) findMovers() error {
	basis, declared := t.run.engine.Rules.Bases[t.Metric.Name]
	if !declared {
		return nil
	}
	before, err := t.parts(basis, t.start)
	if err != nil {
		return err
	}
	moves, err := t.parts(basis, t.View())
	if err != nil {
		return err
	}
	t.Movers, t.moved = &Movers{Basis: basis}, map[sim.Agent]float64{}
	total, direction := 0.0, math.Copysign(1, t.To.Value-t.From.Value)
	for a := range moves {
		if moves[a] = (moves[a] - before[a]) * direction; moves[a] > 0 {
			t.Movers.With, total = t.Movers.With+1, total+moves[a]
		} else if moves[a] < 0 {
			t.Movers.Against++
		}
	}
	const roundOff = 1e-9
	for a, move := range moves {
		if move > 0 && move >= total/float64(t.Movers.With)-roundOff {
			t.moved[sim.Agent(a)] = move
		} else if t.concerns(sim.Agent(a)) {
			t.Movers.Others++
		}
	}
	t.Movers.Main = len(t.moved)
	return nil
}

var forCases = sim.NewPurpose("trace.cases")

// choose says whom to follow, and why them.
func (t *tracer) choose(in Inquiry, most int) ([]sim.Agent, error) {
	if len(t.Leads) > 0 {
		t.lead = t.Leads[0].Name
	}
	if in.Agent != "" {
		a, err := t.View().FindAgent(in.Agent)
		t.Followed = "the person asked for"
		return []sim.Agent{a}, badInput(err)
	}
	var people []sim.Agent
	if in.Follow == "" && len(t.moved) > 0 {
		people, t.Followed = slices.Collect(maps.Keys(t.moved)), "those who moved furthest, and at random among equals"
	} else if in.Follow != "" || len(t.Leads) > 0 {
		names := sim.Names(t.Leads, func(l Lead) string { return l.Name })
		i := slices.Index(names, in.Follow)
		if i < 0 {
			i = slices.IndexFunc(names, func(name string) bool { return strings.Contains(strings.ToLower(name), strings.ToLower(in.Follow)) })
		}
		if i < 0 {
			return nil, badInput(sim.Unknown("lead", in.Follow, names))
		}
		t.lead = names[i]
		people, t.Followed = t.leads[leadKey{t.Leads[i].Kind, names[i]}].people(), "people with the "+t.Leads[i].Kind+" "+sim.Quote(names[i])+": movers first, then at random"
	}
	lot := func(a sim.Agent) uint64 {
		r := sim.NewRand(0, t.To.Tick, uint64(a), forCases)
		return r.Uint64()
	}
	slices.SortFunc(people, func(a, b sim.Agent) int {
		return cmp.Or(cmp.Compare(t.moved[b], t.moved[a]), cmp.Compare(lot(a), lot(b)))
	})
	return people[:min(len(people), most)], nil
}
