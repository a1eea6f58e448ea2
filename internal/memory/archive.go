package memory

import (
	"iter"

	"github.com/denizen-sim/denizen/sim"
)

// origins are the columns of the log that say how a memory came about. They
// describe the record and nobody perceives them, so they are not hashed.
type origins struct {
	cause sim.Column[sim.Row, sim.CauseKind]
	actor sim.Column[sim.Row, sim.Agent]
	name  sim.Labels[sim.Row]
}

func declareOrigins(log sim.Table[sim.Row]) origins {
	return origins{
		cause: sim.Number[sim.CauseKind](log, sim.Spec{Name: "cause", Labels: sim.CauseKinds, Unhashed: true}),
		actor: sim.Number[sim.Agent](log, sim.Spec{Name: "cause_agent", Unhashed: true}),
		name:  sim.NewLabels(log, sim.Spec{Name: "cause_name", Unhashed: true}),
	}
}

func (o *origins) record(tx *sim.Tx, row sim.Row) {
	if tx.Cause.Kind != sim.ByMechanics {
		o.cause.Set(tx, row, tx.Cause.Kind)
		o.actor.Set(tx, row, tx.Cause.Agent)
		o.name.Set(tx, row, tx.Cause.Name)
	}
}

// Logs that an Archive reads.
const (
	MemoriesLog  = "memories"
	CitationsLog = "citations"
)

// Archive reads the rows of those logs that are in hand.
type Archive interface {
	Entries(sim.View) iter.Seq[Entry]
	// Words is the text of an entry that is still in hand.
	Words(sim.View, Entry) string
	// Citations yields each reflection's id with that of a memory that it rests on.
	Citations(sim.View) iter.Seq2[int64, int64]
}

// Entry is a row of the memories log.
type Entry struct {
	ID         int64
	Owner      sim.Agent
	Kind       sim.MemoryKind
	Importance sim.Level
	LifeEvent  string // with its blank unfilled; empty for free text
	Cause      sim.Cause

	row sim.Row
}

func (m *memory) Entries(v sim.View) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for row := range m.log.Len(v) {
			cause := sim.Cause{Kind: m.origins.cause.Get(v, row), Agent: m.origins.actor.Get(v, row), Name: m.origins.name.Get(v, row)}
			if !yield(Entry{m.log.ID(v, row), m.owner.Get(v, row), m.logged.kind.Get(v, row), m.logged.importance.Get(v, row), m.logged.event.Get(v, row), cause, row}) {
				return
			}
		}
	}
}

func (m *memory) Words(v sim.View, e Entry) string { return m.logged.words(v, e.row) }

func (m *memory) Citations(v sim.View) iter.Seq2[int64, int64] {
	return func(yield func(int64, int64) bool) {
		for row := range m.citations.Len(v) {
			if !yield(m.reflection.Get(v, row), m.cited.Get(v, row)) {
				return
			}
		}
	}
}

func (m *memory) export(h sim.History, emit func(...sim.Cell) error) error {
	v := h.View()
	var summarised []uint64 // a bit for each id
	if err := h.WholeLog(CitationsLog, func(tick int) error {
		for row := range m.citations.Len(v) {
			if id := m.cited.Get(v, row); m.replaced.Get(v, row) && tick <= v.Tick() {
				summarised = append(summarised, make([]uint64, max(int(id/64)+1-len(summarised), 0))...)
				summarised[id/64] |= 1 << (id % 64)
			}
		}
		return nil
	}); err != nil {
		return err
	}
	return h.Log(MemoriesLog, func(tick int) error {
		for row := range m.log.Len(v) {
			id := m.log.ID(v, row)
			err := emit(sim.NumberCell(id), sim.NumberCell(tick), sim.NumberCell(m.owner.Get(v, row)),
				sim.TextCell(sim.MemoryKinds[m.logged.kind.Get(v, row)]), sim.NumberCell(m.logged.importance.Get(v, row)),
				sim.TextCell(m.logged.words(v, row)), sim.FlagCell(int(id/64) < len(summarised) && summarised[id/64]>>(id%64)&1 == 1))
			if err != nil {
				return err
			}
		}
		return nil
	})
}
