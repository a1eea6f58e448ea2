package denizen

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/denizen-sim/denizen/sim"
)

// Trends are some measures over time.
type Trends struct {
	Ticks  []int    `json:"ticks" doc:"evenly spaced, and ending with the last asked for"`
	Dates  []string `json:"dates"`
	Series []Series `json:"series" doc:"each has a value for every one of ticks"`
}

// Pulse is a tick's measurements.
type Pulse struct {
	TickMetrics
	Date string `json:"date"`
}

// Branching sets branches beside the first of them.
type Branching struct {
	Tick     int      `json:"tick" doc:"where they are compared: one that all have reached"`
	Branches []Branch `json:"branches"`
}

// Branch is one run of a Branching.
type Branch struct {
	Run           Info               `json:"run"`
	Trends        Trends             `json:"trends" doc:"to its own last tick"`
	Scenarios     []ScenarioAccount  `json:"scenarios"`
	DivergedAt    *int               `json:"diverged_at" doc:"the first tick at which its state is not the first branch's; null if there is none"`
	Differences   map[string]float64 `json:"differences" doc:"by metric: its value less the first branch's"`
	PeopleChanged int                `json:"people_changed" doc:"whose zone, profession, employment, life or feeling differs from the first branch's"`
}

// TrendsQuery chooses Trends.
type TrendsQuery struct {
	Metrics  []string // all if empty
	Zone     string   // the whole world if empty
	From, To int      // To may be Latest
	Points   int      // the most ticks to give
}

func (s stored) pulse(ctx context.Context) (Pulse, error) {
	return shelved(ctx, s, "pulse", func(ctx context.Context) (p Pulse, bytes int, err error) {
		err = s.run.eachMetrics(ctx, s.line, s.tick, s.tick, func(m TickMetrics) error {
			p = Pulse{m, s.date()}
			return nil
		})
		return p, 64 * len(p.World) * (1 + len(p.Zones)), err
	})
}

// Pulse reads one tick's metrics. The caller must not change them.
func (r *Run) Pulse(ctx context.Context, tick int) (Pulse, error) {
	s, err := r.stored(ctx, tick)
	if err != nil {
		return Pulse{}, err
	}
	return s.pulse(ctx)
}

// spaced picks at most points ticks, ending with this one. The rest are multiples
// of a power of two, so that as a run grows the same ticks are asked for again.
func (s stored) spaced(from, points int) (t Trends) {
	stride := 1
	for (s.tick-from+stride-1)/stride+1 > max(points, 2) {
		stride *= 2
	}
	for tick := (from + stride - 1) / stride * stride; tick < s.tick; tick += stride {
		t.Ticks = append(t.Ticks, tick)
	}
	t.Ticks = append(t.Ticks, s.tick)
	t.Dates = sim.Names(t.Ticks, s.run.engine.Rules.World.Clock.Date)
	return t
}

// Trends reads metrics over time.
func (r *Run) Trends(ctx context.Context, q TrendsQuery) (Trends, error) {
	s, err := r.stored(ctx, q.To)
	if err != nil {
		return Trends{}, err
	}
	rules, t := r.engine.Rules, s.spaced(sim.Clamp(q.From, 0, s.tick), q.Points)
	if q.Zone != "" {
		z, err := sim.Choose("zone", q.Zone, rules.World.ZoneNames())
		if err != nil {
			return t, badInput(err)
		}
		q.Zone = rules.World.Zones[z].Name
	}
	names := sim.Names(rules.Metrics, func(m sim.Metric) string { return m.Name })
	if len(q.Metrics) == 0 {
		q.Metrics = names
	}
	for _, name := range q.Metrics {
		i, err := sim.Choose("metric", name, names)
		if err != nil {
			return t, badInput(err)
		}
		t.Series = append(t.Series, Series{Metric: rules.Metrics[i]})
	}
	for _, tick := range t.Ticks {
		p, err := s.at(tick).pulse(ctx)
		if err != nil {
			return t, err
		}
		values := p.World
		if q.Zone != "" {
			values = p.Zones[q.Zone]
		}
		for i, series := range t.Series {
			t.Series[i].Values = series.Values.with(values, series.Name)
		}
	}
	t.Series = slices.DeleteFunc(t.Series, func(s Series) bool { return s.Values.none() })
	return t, nil
}

// Life reads a person's mood, beliefs, income and savings at up to 32 ticks, ending with the one given.
func (r *Run) Life(ctx context.Context, tick int, a sim.Agent) (life Trends, err error) {
	const points = 32
	s, v, err := r.openedWith(ctx, tick, a)
	if err != nil {
		return life, err
	}
	for _, spec := range v.Rules().Attributes() {
		switch belief := slices.ContainsFunc(v.World().Beliefs, func(b sim.BeliefInfo) bool { return spec.Name == "belief_"+b.Name }); {
		case belief || spec.Name == "mood":
			life.Series = append(life.Series, Series{Metric: sim.Metric{Name: spec.Name, Unit: sim.Factor, Doc: spec.Doc}})
		case spec.Name == "income" || spec.Name == "savings":
			life.Series = append(life.Series, Series{Metric: sim.Metric{Name: spec.Name, Unit: sim.Dollars, Doc: spec.Doc}})
		}
	}
	// One pass through the ticks keeps these columns for everyone, so the next person costs nothing.
	state, reached, all := r.engine.Rules.NewState(0), -1, s.spaced(0, points)
	for i, tick := range all.Ticks {
		cells, err := shelved(ctx, s.at(tick), "lives", func(ctx context.Context) ([]int32, int, error) {
			if tick == s.tick {
				return lifeCells(v, life.Series)
			}
			if err := r.store.Forward(ctx, s.line, reached, tick, state.LoadLog); err != nil { // only to read, so it needs no hashing
				return nil, 0, err
			}
			reached = tick
			return lifeCells(state.View(), life.Series)
		})
		if err != nil {
			return life, err
		}
		if first := int(a) * len(life.Series); first < len(cells) {
			life.Ticks, life.Dates = append(life.Ticks, tick), append(life.Dates, all.Dates[i])
			for j, series := range life.Series {
				life.Series[j].Values = append(life.Series[j].Values, float64(cells[first+j])/lifeScale[series.Unit])
			}
		}
	}
	return life, nil
}

// lifeScale keeps levels in thousandths and money in whole dollars.
var lifeScale = map[sim.Unit]float64{sim.Factor: float64(sim.Full), sim.Dollars: 1}

func lifeCells(v sim.View, series []Series) (cells []int32, bytes int, err error) {
	people := v.Sheet("agents")
	cells = make([]int32, people.Len()*len(series))
	for j, s := range series {
		f, unit := people.Field(s.Name), int64(1)
		if s.Unit == sim.Dollars {
			unit = int64(sim.Dollar)
		}
		for row := range people.Len() {
			cells[row*len(series)+j] = int32(sim.Clamp(f.Int(row)/unit, -1<<31, 1<<31-1))
		}
	}
	return cells, 4 * len(cells), nil
}

// Diverge sets runs beside the first at a tick, or with Latest at the last that all have reached.
func Diverge(ctx context.Context, runs []*Run, tick int, q TrendsQuery) (d Branching, err error) {
	d.Branches, d.Tick = make([]Branch, len(runs)), tick
	for i, r := range runs {
		b := &d.Branches[i]
		if b.Run, err = r.Info(ctx); err != nil {
			return d, err
		}
		if b.Trends, err = r.Trends(ctx, q); err != nil {
			return d, err
		}
		if b.Scenarios, err = r.Scenarios(ctx); err != nil {
			return d, err
		}
		if d.Tick == Latest || b.Run.Tick < d.Tick {
			d.Tick = b.Run.Tick
		}
	}
	var base stored
	for i, r := range runs {
		s, err := r.stored(ctx, d.Tick)
		if i == 0 {
			base = s
		}
		if err == nil {
			err = d.Branches[i].compare(ctx, base, s)
		}
		if err != nil {
			return d, err
		}
	}
	return d, nil
}

func (b *Branch) compare(ctx context.Context, base, other stored) (err error) {
	pulses := func(tick int) (theirs, ours Pulse) {
		if err == nil {
			theirs, err = base.at(tick).pulse(ctx)
		}
		if err == nil {
			ours, err = other.at(tick).pulse(ctx)
		}
		return theirs, ours
	}
	// A hash covers all the logs so far, so runs that have parted never meet again.
	if first := sort.Search(base.tick+1, func(tick int) bool { x, y := pulses(tick); return x.Hash != y.Hash }); first <= base.tick {
		b.DivergedAt = &first
	}
	theirs, ours := pulses(base.tick)
	b.Differences = map[string]float64{}
	for name, value := range ours.World {
		if from, has := theirs.World[name]; has {
			b.Differences[name] = value - from
		}
	}
	if err != nil || b.DivergedAt == nil {
		return err
	}
	b.PeopleChanged, err = shelved(ctx, other, fmt.Sprint("changed:", base.key("").owner), func(ctx context.Context) (int, int, error) {
		x, err := base.view(ctx)
		if err != nil {
			return 0, 0, err
		}
		y, err := other.view(ctx)
		if err != nil {
			return 0, 0, err
		}
		return peopleChanged(x, y), 0, nil
	})
	return err
}

func peopleChanged(x, y sim.View) int {
	xs, ys := x.Sheet("agents"), y.Sheet("agents")
	xWork, yWork, both := xs.Field("employment"), ys.Field("employment"), min(xs.Len(), ys.Len())
	changed := max(xs.Len(), ys.Len()) - both
	for row := range both {
		p, q := Brief(x, sim.Agent(row)), Brief(y, sim.Agent(row))
		if p.Zone != q.Zone || p.Profession != q.Profession || p.Alive != q.Alive || p.Feeling != q.Feeling || xWork.Text(row) != yWork.Text(row) {
			changed++
		}
	}
	return changed
}
