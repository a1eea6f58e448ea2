package sim

import (
	"slices"
	"sync"
	"unsafe"
)

type table struct {
	name    string
	log     bool
	rows    int
	first   int64     // rows that a log wrote in earlier ticks
	columns []*column // in the order declared
}

func (t *table) column(name string) *column {
	if i := slices.IndexFunc(t.columns, func(c *column) bool { return c.Name == name }); i >= 0 {
		return t.columns[i]
	}
	return nil
}

// State is a whole world at one tick. Any number may read it, or one write.
type State struct {
	rules   *Rules
	seed    int64
	tick    int
	tickKey uint64
	history uint64 // a digest of every log row so far
	tables  []*table
	columns []*column
	indexes []indexSlot
}

// NewState returns a world with nobody in it and every setting at its default.
func (r *Rules) NewState(seed int64) *State {
	s := &State{rules: r, seed: seed, indexes: make([]indexSlot, r.indexCount)}
	for _, t := range r.tables {
		s.tables = append(s.tables, &table{name: t.name, log: t.log})
	}
	for _, declared := range r.columns {
		c, t := newColumn(declared.columnInfo), s.tables[declared.table]
		s.columns, t.columns = append(s.columns, c), append(t.columns, c)
	}
	s.setTick(0)
	s.Update(func(tx *Tx) {
		r.People.firstSeed.Set(tx, r.settingsTable.Add(tx), seed)
		for _, setting := range r.Settings {
			s.columns[setting.id].assign(0, setting.standard)
		}
		for range r.World.Zones {
			r.Zones.Add(tx)
		}
	})
	return s
}

// Copy makes a state of one that was loaded or just sealed, to be read or to have
// later deltas loaded on it. Like a loaded one, it has no log rows in hand.
func (v View) Copy() *State {
	s := *v.state
	s.tables, s.columns, s.indexes = slices.Clone(s.tables), slices.Clone(s.columns), make([]indexSlot, len(s.indexes))
	copies := make(map[*column]*column, len(s.columns))
	for id, original := range s.columns {
		c := newColumn(original.columnInfo)
		c.raw = append(make([]byte, 0, len(original.raw)*33/32), original.raw...)
		c.pages, c.savedLabels, c.sum = slices.Clone(original.pages), original.savedLabels, original.sum
		for i, page := range c.pages {
			if page != nil {
				c.pages[i] = new(*page)
			}
		}
		s.columns[id], copies[original] = c, c
	}
	for id, original := range s.tables {
		t := new(*original)
		s.tables[id], t.columns = t, nil
		for _, c := range original.columns {
			t.columns = append(t.columns, copies[c])
		}
		if t.log {
			t.first += int64(t.rows)
			s.emptyLog(id)
		}
	}
	return &s
}

func (s *State) setTick(tick int) {
	s.tick, s.tickKey = tick, mix(mix(uint64(s.seed))+uint64(tick))
	clear(s.indexes)
}

// Reseed changes the draws from here on.
func (s *State) Reseed(seed int64) {
	s.seed = seed
	s.setTick(s.tick)
}

// Next begins the next tick, with empty logs.
func (s *State) Next() {
	for id, t := range s.tables {
		if t.log {
			t.first += int64(t.rows)
			s.emptyLog(id)
		}
	}
	s.setTick(s.tick + 1)
}

func (s *State) emptyLog(id int) {
	s.tables[id].rows = 0
	for _, c := range s.tables[id].columns {
		c.empty()
		if c.kind == labelColumn {
			c.Labels, c.codes = []string{""}, nil
		}
	}
}

func (s *State) table(name string) (int, *table) {
	if i := slices.IndexFunc(s.tables, func(t *table) bool { return t.name == name }); i >= 0 {
		return i, s.tables[i]
	}
	return -1, nil
}

// View reads the state.
func (s *State) View() View { return View{s} }

// Update lets one writer change the state.
func (s *State) Update(change func(*Tx)) {
	clear(s.indexes)
	change(&Tx{View: View{s}})
	clear(s.indexes)
}

// View reads a State. It is a small value: pass it as one.
type View struct{ state *State }

// Tick is the tick being lived, or looked at.
func (v View) Tick() int { return v.state.tick }

// Rules are what the world's systems declared.
func (v View) Rules() *Rules { return v.state.rules }

// World is the fixed description of the world.
func (v View) World() *World { return &v.state.rules.World }

// Tx is the right to change a State.
type Tx struct {
	View
	Cause Cause
}

// Index is a handle on something worked out from state, such as a spatial grid.
// It is built on first use, kept until the phase of the tick ends, and never
// stored. It does not see writes made after it was built.
type Index[T any] struct {
	id    int
	build func(View) T
}

type indexSlot struct {
	once  sync.Once
	value any
}

// NewIndex declares an index.
func NewIndex[T any](s *Schema, build func(View) T) Index[T] {
	s.rules.indexCount++
	return Index[T]{s.rules.indexCount - 1, build}
}

// Get returns the index, building it if need be.
func (i Index[T]) Get(v View) T {
	slot := &v.state.indexes[i.id]
	slot.once.Do(func() { slot.value = i.build(v) })
	return slot.value.(T)
}

// Bytes is about how much memory the state takes.
func (v View) Bytes() (n int) {
	for _, c := range v.state.columns {
		n += int(unsafe.Sizeof(*c)) + cap(c.raw) + cap(c.saved)
		for _, page := range c.pages {
			for i := 0; page != nil && i < pageRows; i++ {
				n += int(unsafe.Sizeof(page[i])) + len(page[i])
			}
		}
	}
	return n
}
