package memory

import (
	"cmp"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

const (

	// ConsolidateAction is the operator's action that consolidates now.
	ConsolidateAction = "consolidate"
	// ConsolidationsLog has a row for each agent whom that action reached.
	ConsolidationsLog = "consolidations"
)

// There are two kinds of reflection. A summary takes the place of old, slight
// memories. An insight is drawn from recent ones, which stay.
type reflections struct {
	summariseEvery, summariseAge, summariseBelow, summariseLeast sim.Setting
	reflectEvery, reflectAt, reflectOn, revise                   sim.Setting

	weight sim.Column[sim.Agent, int32] // importance gathered since the last insight
	asked  sim.Column[sim.Agent, int32] // the tick at which the operator asked for a summary

	shaken sim.Column[sim.Agent, int32] // the last tick in which to reflect on something grave

	lastTurn sim.Column[sim.Agent, int32] // of any mind but a rule mind

	citations         sim.Table[sim.Row]
	reflection, cited sim.Column[sim.Row, int64]
	replaced          sim.Flags[sim.Row]

	figures                sim.Table[sim.Row]
	who                    sim.Column[sim.Row, sim.Agent]
	before, taken, written sim.Column[sim.Row, int32]
}

type consolidation struct {
	Agent sim.Agent `json:"agent,omitempty" doc:"everyone if left out"`
}

func (m *memory) declareReflections(s *sim.Schema) {
	count := func(key, standard, doc string) sim.Setting {
		return s.Setting(sim.SettingSpec{Key: "memory." + key, Unit: sim.Count, Default: standard, Doc: doc})
	}
	m.summariseEvery = count("summarise_every", "5", "ticks between consolidations; 0 is never")
	m.summariseAge = count("summarise_age", "15", "memories older than this many ticks can be summarised")
	m.summariseBelow = s.Setting(sim.SettingSpec{Key: "memory.summarise_below", Unit: sim.Share, Default: "0.4", Doc: "and only if their importance is under this"})
	m.summariseLeast = count("summarise_least", "2", "fewer memories than this wait for the next consolidation")
	m.reflectEvery = count("reflect_every", "0", "ticks between reflections on recent memories; 0 is never")
	m.reflectAt = s.Setting(sim.SettingSpec{Key: "memory.reflect_at", Unit: sim.Factor, Default: "12", Max: "100000", Doc: "reflect when new memories' importance adds up to this; 0 is never"})

	m.reflectOn = s.Setting(sim.SettingSpec{Key: "memory.reflect_on", Unit: sim.Share, Default: "0", Doc: "reflect at once on a memory of this importance or more; 0 is never"})
	m.revise = s.Setting(sim.SettingSpec{Key: "memory.revise", Unit: sim.Switch, Default: "false", Doc: "whether a model's reflection can change its person's goals and habits"})

	m.shaken = sim.Number[int32](s.People.Table, sim.Spec{Name: "shaken", Hidden: true})
	m.weight = sim.Number[int32](s.People.Table, sim.Spec{Name: "unreflected_importance", Hidden: true})
	m.asked = sim.Number[int32](s.People.Table, sim.Spec{Name: "consolidate_at", Hidden: true})
	m.lastTurn = sim.Number[int32](s.People.Table, sim.Spec{Name: "last_turn", Hidden: true, Unhashed: true})
	m.citations = sim.NewLog(s, CitationsLog)
	m.reflection = sim.Number[int64](m.citations, sim.Spec{Name: "reflection", Sequential: true})
	m.cited = sim.Number[int64](m.citations, sim.Spec{Name: "memory", Sequential: true})
	m.replaced = sim.NewFlags(m.citations, sim.Spec{Name: "summarised"})
	m.figures = sim.NewLog(s, ConsolidationsLog)
	m.who = sim.Number[sim.Agent](m.figures, sim.Spec{Name: "agent", Sequential: true})
	m.before = sim.Number[int32](m.figures, sim.Spec{Name: "held"})
	m.taken = sim.Number[int32](m.figures, sim.Spec{Name: "summarised"})
	m.written = sim.Number[int32](m.figures, sim.Spec{Name: "reflections"})

	sim.Declare(s, sim.Action[consolidation]{
		Name: ConsolidateAction, Doc: "summarise old, slight memories now", Roles: []sim.Role{sim.Operator},
		Apply: func(tx *sim.Tx, _ sim.Agent, c consolidation) {
			for a := range tx.Living() {
				if c.Agent == sim.Nobody || c.Agent == a {
					m.asked.Set(tx, a, int32(tx.Tick()))
				}
			}
		},
	})
}

func every(v sim.View, period sim.Setting) bool {
	return period.Int(v) > 0 && v.Tick()%period.Int(v) == 0
}

// cameRound reports whether a scheduled tick has come since an agent's last turn.
func (m *memory) cameRound(v sim.View, a sim.Agent, period sim.Setting) bool {
	ticks := period.Int(v)
	return ticks > 0 && v.Tick()/ticks > int(m.lastTurn.Get(v, a))/ticks
}

func (m *memory) askedNow(v sim.View, a sim.Agent) bool { return int(m.asked.Get(v, a)) == v.Tick() }

// slight appends the rows that a summary would take the place of.
func (m *memory) slight(v sim.View, a sim.Agent, rows []sim.Row) []sim.Row {
	newest, below := int32(v.Tick()-m.summariseAge.Int(v)), m.summariseBelow.Ratio(v)
	for row := range m.held.Of(v, a) {
		if m.tick.Get(v, row) < newest && m.holding.importance.Get(v, row).Ratio() < below &&
			m.holding.kind.Get(v, row) != sim.Reflection && m.unseen.Get(v, row) == sim.Seen {
			rows = append(rows, row)
		}
	}
	if len(rows) < m.summariseLeast.Int(v) {
		return rows[:0]
	}
	return rows
}

func (m *memory) insightDue(v sim.View, a sim.Agent, scheduled bool) bool {
	weight, threshold := int64(m.weight.Get(v, a)), m.reflectAt.Ratio(v).Of(int64(sim.Full))
	return weight > 0 && (threshold > 0 && weight >= threshold || scheduled || m.isShaken(v, a))
}

func (m *memory) isShaken(v sim.View, a sim.Agent) bool { return int(m.shaken.Get(v, a)) >= v.Tick() }

// recent appends the newest rows other than reflections.
func (m *memory) recent(v sim.View, a sim.Agent, rows []sim.Row) []sim.Row {
	for row := range m.held.Of(v, a) {
		if m.holding.kind.Get(v, row) != sim.Reflection {
			rows = append(rows, row)
		}
	}
	m.sortOldestFirst(v, rows)
	return rows[max(len(rows)-mostRecent, 0):]
}

func (m *memory) sortOldestFirst(v sim.View, rows []sim.Row) {
	slices.SortFunc(rows, func(x, y sim.Row) int { return cmp.Compare(m.id.Get(v, x), m.id.Get(v, y)) })
}

// jobs has models write the reflections of those who think with them. Sleepers
// wait, so they cost nothing.
func (m *memory) jobs(v sim.View) (jobs []sim.Job) {
	if !v.Rules().UseModels.On(v) {
		return nil
	}
	for a := range v.Living() {
		if !v.ThinksWithModel(a) {
			continue
		}
		if m.askedNow(v, a) || m.cameRound(v, a, m.summariseEvery) && v.Awake(a) {
			if rows := m.slight(v, a, nil); len(rows) > 0 {
				jobs = append(jobs, m.job(v, a, rows, true))
			}
		}
		if m.insightDue(v, a, m.cameRound(v, a, m.reflectEvery)) && (v.Awake(a) || m.isShaken(v, a) && v.Rules().People.Standing.Get(v, a) == sim.Active) {
			if rows := m.recent(v, a, nil); len(rows) > 0 {
				jobs = append(jobs, m.job(v, a, rows, false))
			}
		}
	}
	return jobs
}

// reflect stores a reflection, in words or as a counted life event.
func (m *memory) reflect(tx *sim.Tx, a sim.Agent, text, event string, ids []int64, summarise bool) {
	v, importance := tx.View, sim.Level(700)
	if summarise {
		importance = 400
		m.report(tx, a, len(ids))
		m.held.Remove(tx, a, func(row sim.Row) bool {
			gone := slices.Contains(ids, m.id.Get(v, row))
			if gone {
				m.holding.text.Set(tx, row, "")
				m.vector.Set(tx, row, "")
				m.id.Set(tx, row, -1)
			}
			return gone
		})
	} else {
		m.weight.Set(tx, a, 0)
		m.shaken.Set(tx, a, 0)
	}
	id := m.add(tx, a, sim.Memory{Kind: sim.Reflection, Importance: importance}, sim.Line(text), event, int64(len(ids)))
	for _, source := range ids {
		row := m.citations.Add(tx)
		m.reflection.Set(tx, row, id)
		m.cited.Set(tx, row, source)
		m.replaced.Set(tx, row, summarise)
	}
}

// report gives the operator the figures that they asked for, once.
func (m *memory) report(tx *sim.Tx, a sim.Agent, summarised int) {
	if !m.askedNow(tx.View, a) {
		return
	}
	m.asked.Set(tx, a, 0)
	row := m.figures.Add(tx)
	m.who.Set(tx, row, a)
	for range m.held.Of(tx.View, a) {
		m.before.Add(tx, row, 1)
	}
	m.taken.Set(tx, row, int32(summarised))
	m.written.Set(tx, row, int32(min(summarised, 1)))
}

// tallies are a rule mind's reflections, by the kind of memory that it had most of.
var tallies = [...]string{
	sim.Observation: "Looking back over {n} memories, most were of things that happened around me.",
	sim.Choice:      "Looking back over {n} memories, most were of choices that I made.",
	sim.Interaction: "Looking back over {n} memories, most were of dealings with other people.",
	sim.Dialogue:    "Looking back over {n} memories, most were of conversations.",
}

// step reflects, by counting, for those who have no model.
func (m *memory) step(tx *sim.Tx) {
	v, scheduled, reflects := tx.View, every(tx.View, m.summariseEvery), every(tx.View, m.reflectEvery)
	var rows []sim.Row
	var ids []int64
	count := func(a sim.Agent, about []sim.Row, summarise bool) {
		var kinds [len(tallies)]int
		ids = ids[:0]
		for _, row := range about {
			kinds[m.holding.kind.Get(v, row)]++
			ids = append(ids, m.id.Get(v, row))
		}
		if len(ids) > 0 {
			m.reflect(tx, a, "", tallies[slices.Index(kinds[:], slices.Max(kinds[:]))], ids, summarise)
		}
	}
	for a := range v.Living() {
		asked := m.askedNow(v, a)
		if (scheduled || asked) && !v.ThinksWithModel(a) {
			rows = m.slight(v, a, rows[:0])
			count(a, rows, true)
		}
		if m.insightDue(v, a, reflects) && !v.ThinksWithModel(a) {
			rows = m.recent(v, a, rows[:0])
			count(a, rows, false)
		}
		if asked {
			m.report(tx, a, 0)
		}
	}
}
