// Package memory is what people remember, and how they bring it to mind.
//
// Every memory goes to the memories log and stays there. Each agent also holds
// a bounded number in state, and recall looks only at those, so a turn costs
// the same at any tick.
package memory

import (
	"math"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// System is part of every world. It provides [sim.Memories].
var System = sim.SystemFunc(declare)

// content is the columns that say what a memory is, in the log and when held.
type content struct {
	kind       sim.Column[sim.Row, sim.MemoryKind]
	importance sim.Column[sim.Row, sim.Level]
	text       sim.Text[sim.Row]
	event      sim.Labels[sim.Row] // in place of text: a life event with a blank
	value      sim.Column[sim.Row, int32]
}

type memory struct {
	log     sim.Table[sim.Row]
	logged  content
	origins origins
	owner   sim.Column[sim.Row, sim.Agent]
	held    sim.Lists
	holding content
	id      sim.Column[sim.Row, int64]
	tick    sim.Column[sim.Row, int32]
	unseen  sim.Column[sim.Row, sim.Attention]
	vector  sim.Text[sim.Row]
	waiting sim.Flags[sim.Agent] // a message waits

	relevanceWeight, recencyWeight, importanceWeight sim.Setting
	halfLife, recallCount, capacity, ruleCapacity    sim.Setting

	reflections
}

func declareContent(t sim.Table[sim.Row]) content {
	return content{
		kind:       sim.Number[sim.MemoryKind](t, sim.Spec{Name: "kind", Labels: sim.MemoryKinds}),
		importance: sim.Number[sim.Level](t, sim.Spec{Name: "importance"}),
		text:       sim.NewText(t, sim.Spec{Name: "text"}),
		event:      sim.NewLabels(t, sim.Spec{Name: "event"}),
		value:      sim.Number[int32](t, sim.Spec{Name: "value"}),
	}
}

func declare(s *sim.Schema) sim.Hooks {
	m := &memory{log: sim.NewLog(s, MemoriesLog), held: sim.NewLists(s, "held_memories")}
	m.owner = sim.Number[sim.Agent](m.log, sim.Spec{Name: "agent", Sequential: true})
	m.logged, m.holding = declareContent(m.log), declareContent(m.held.Table)
	m.origins = declareOrigins(m.log)
	m.id = sim.Number[int64](m.held.Table, sim.Spec{Name: "id", Sequential: true})
	m.tick = sim.Number[int32](m.held.Table, sim.Spec{Name: "tick", Sequential: true})
	m.unseen = sim.Number[sim.Attention](m.held.Table, sim.Spec{Name: "attention"})
	m.vector = sim.NewText(m.held.Table, sim.Spec{Name: "vector"})
	m.waiting = sim.NewFlags(s.People.Table, sim.Spec{Name: "message_waiting", Hidden: true})

	weight := func(part, standard string) sim.Setting {
		return s.Setting(sim.SettingSpec{Key: "memory." + part + "_weight", Unit: sim.Share, Default: standard, Doc: "the weight of " + part + " in a memory's score"})
	}
	m.relevanceWeight, m.recencyWeight, m.importanceWeight = weight("relevance", "0.5"), weight("recency", "0.2"), weight("importance", "0.3")
	m.halfLife = s.Setting(sim.SettingSpec{Key: "memory.half_life", Unit: sim.Count, Default: "10", Min: "1", Max: "1000000", Doc: "ticks in which recency halves"})
	m.recallCount = s.Setting(sim.SettingSpec{Key: "memory.recall", Unit: sim.Count, Default: "6", Max: "50", Doc: "the best memories that go in a prompt"})
	m.capacity = s.Setting(sim.SettingSpec{Key: "memory.capacity", Unit: sim.Count, Default: "200", Min: "1", Max: "100000", Doc: "memories that a model mind can recall from; the oldest and slightest go first, and stay stored"})
	m.ruleCapacity = s.Setting(sim.SettingSpec{Key: "memory.rule_capacity", Unit: sim.Count, Default: "8", Min: "1", Max: "100000", Doc: "the same for a rule mind's life events"})
	m.declareReflections(s)

	sim.Provide[sim.Memories](s, m)
	sim.Provide[Archive](s, m)
	s.Export(sim.Export{Name: MemoriesLog, Columns: []string{"id", "tick", "agent", "kind", "importance", "text", "summarised"}, Rows: m.export})
	return sim.Hooks{Jobs: m.jobs, Acted: m.acted, Step: m.step}
}

func (m *memory) Remember(tx *sim.Tx, a sim.Agent, what sim.Memory) {
	if what.Text != "" {
		m.add(tx, a, what, sim.Line(what.Text), "", 0)
	}
}

func (m *memory) Note(tx *sim.Tx, a sim.Agent, event sim.Memory, value int64) {
	m.add(tx, a, event, "", event.Text, value)
}

func (m *memory) add(tx *sim.Tx, a sim.Agent, what sim.Memory, text, event string, value int64) (id int64) {
	v, capacity := tx.View, m.capacity
	if what.Attention == sim.Message {
		m.waiting.Set(tx, a, true)
	}
	if v.Mind(a) == sim.RuleMind {
		capacity, what.Attention = m.ruleCapacity, sim.Seen
	}
	write := func(c *content, row sim.Row) {
		c.kind.Set(tx, row, what.Kind)
		c.importance.Set(tx, row, sim.Clamp(what.Importance, 0, sim.Full))
		c.text.Set(tx, row, text)
		c.event.Set(tx, row, event)
		c.value.Set(tx, row, int32(sim.Clamp(value, math.MinInt32, math.MaxInt32)))
	}
	entry := m.log.Add(tx)
	m.owner.Set(tx, entry, a)
	write(&m.logged, entry)
	m.origins.record(tx, entry)

	row := m.makeRoom(tx, a, capacity.Int(v))
	write(&m.holding, row)
	id = m.log.ID(v, entry)
	m.id.Set(tx, row, id)
	m.tick.Set(tx, row, int32(v.Tick()))
	m.unseen.Set(tx, row, what.Attention)
	m.vector.Set(tx, row, "")
	if what.Kind != sim.Reflection {
		m.weight.Add(tx, a, int32(what.Importance))
		if grave := m.reflectOn.Ratio(v); grave > 0 && what.Importance.Ratio() >= grave {
			m.shaken.Set(tx, a, int32(v.Tick())+1)
		}
	}
	return id
}

// makeRoom returns a new row or, when the agent is full, that of the memory
// least worth keeping. Importance buys up to four half-lives, and what has not
// been seen yet goes last.
func (m *memory) makeRoom(tx *sim.Tx, a sim.Agent, capacity int) sim.Row {
	v, held := tx.View, 0
	for range m.held.Of(v, a) {
		held++
	}
	if held < capacity {
		return m.held.Push(tx, a)
	}
	weakest, least, bought := sim.NoRow, int64(math.MaxInt64), 4*int64(m.halfLife.Int(v))
	for row := range m.held.Of(v, a) {
		worth := int64(m.tick.Get(v, row)) + m.holding.importance.Get(v, row).Ratio().Of(bought) + int64(m.unseen.Get(v, row))<<32
		if worth <= least {
			weakest, least = row, worth
		}
	}
	return weakest
}

func (m *memory) Weightiest(v sim.View, a sim.Agent, since int) (what sim.Memory, found bool) {
	best := sim.NoRow
	for row := range m.held.Of(v, a) {
		if int(m.tick.Get(v, row)) >= since && m.holding.kind.Get(v, row) != sim.Reflection && m.holding.importance.Get(v, row) > what.Importance {
			best, what.Importance = row, m.holding.importance.Get(v, row)
		}
	}
	if best != sim.NoRow {
		what.Kind, what.Text = m.holding.kind.Get(v, best), m.holding.words(v, best)
	}
	return what, best != sim.NoRow
}

func (m *memory) HasMessage(v sim.View, a sim.Agent) bool { return m.waiting.Get(v, a) }

// acted notes whether a message still waits after an agent's turn.
func (m *memory) acted(tx *sim.Tx, a sim.Agent, _ int) {
	if mind := tx.Mind(a); mind != sim.RuleMind {
		m.lastTurn.Set(tx, a, int32(tx.Tick()))
		if tx.Rules().Minds[mind] != nil {
			m.passOverNews(tx, a)
		}
	}
	if !m.waiting.Get(tx.View, a) {
		return
	}
	for row := range m.held.Of(tx.View, a) {
		justHeard := int(m.tick.Get(tx.View, row)) == tx.Tick() && m.holding.kind.Get(tx.View, row) == sim.Interaction
		if m.unseen.Get(tx.View, row) == sim.Message || justHeard {
			return
		}
	}
	m.waiting.Set(tx, a, false)
}

// passOverNews counts as seen what a custom mind had its turn to recall.
func (m *memory) passOverNews(tx *sim.Tx, a sim.Agent) {
	for row := range m.held.Of(tx.View, a) {
		if int(m.tick.Get(tx.View, row)) < tx.Tick() {
			m.unseen.Set(tx, row, sim.Seen)
		}
	}
}

// words gives a memory's text, filling in a life event's blank.
func (c *content) words(v sim.View, row sim.Row) string {
	return Words(v, c.event.Get(v, row), c.text.Get(v, row), c.value.Get(v, row))
}

// Words spells a memory from its stored columns.
func Words(v sim.View, event, text string, value int32) string {
	before, rest, _ := strings.Cut(event, "{")
	blank, after, _ := strings.Cut(rest, "}")
	switch blank {
	case "n":
		return before + strconv.Itoa(int(value)) + after
	case "$":
		return before + sim.Cents(value).String() + after
	case "who":
		return before + v.Name(sim.Agent(value)) + after
	case "zone":
		return before + v.World().ZoneName(sim.Zone(value)) + after
	}
	return event + text
}
