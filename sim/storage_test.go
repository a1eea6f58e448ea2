package sim_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/denizen-sim/denizen/sim"
)

// failer is what testing.T and rapid.T share.
type failer interface{ Fatal(...any) }

func compile(t failer, declare func(*sim.Schema)) *sim.Rules {
	world := sim.World{
		Clock: sim.Clock{Tick: sim.Week}, Roles: []sim.RoleInfo{{Name: "citizen"}, {Name: "mayor"}},
		Zones: []sim.ZoneInfo{{Name: "North"}, {Name: "South"}},
	}
	rules, err := sim.Compile(world, sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		declare(s)
		return sim.Hooks{}
	}))
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func load(rules *sim.Rules, blocks ...[]byte) (*sim.State, error) {
	state := rules.NewState(1)
	return state, state.Load(func(load func([]byte) error) error {
		for _, block := range blocks {
			if err := load(block); err != nil {
				return err
			}
		}
		return nil
	})
}

// sampler is a table or log with a column of every kind.
type sampler struct {
	sim.Table[sim.Row]
	small  sim.Column[sim.Row, int8]
	level  sim.Column[sim.Row, sim.Level]
	serial sim.Column[sim.Row, int32]
	money  sim.Column[sim.Row, sim.Cents]
	flag   sim.Flags[sim.Row]
	label  sim.Labels[sim.Row]
	text   sim.Text[sim.Row]
}

func newSampler(t sim.Table[sim.Row]) sampler {
	return sampler{
		Table:  t,
		small:  sim.Number[int8](t, sim.Spec{Name: "small", Initial: -3}),
		level:  sim.Number[sim.Level](t, sim.Spec{Name: "level"}),
		serial: sim.Number[int32](t, sim.Spec{Name: "serial", Initial: 7, Sequential: true}),
		money:  sim.Number[sim.Cents](t, sim.Spec{Name: "money"}),
		flag:   sim.NewFlags(t, sim.Spec{Name: "flag", Initial: 1}),
		label:  sim.NewLabels(t, sim.Spec{Name: "label"}),
		text:   sim.NewText(t, sim.Spec{Name: "text"}),
	}
}

// edit adds some rows, and then writes a cell.
type edit struct {
	Log              bool
	Add, Row, Column int
	Number           int64
	Text             string
}

var edits = rapid.Custom(func(t *rapid.T) edit {
	return edit{
		Log: rapid.Bool().Draw(t, "log"), Add: rapid.SampledFrom([]int{0, 0, 0, 1, 70, 300}).Draw(t, "add"),
		Row: rapid.IntRange(0, 1000).Draw(t, "row"), Column: rapid.IntRange(0, 6).Draw(t, "column"),
		Number: rapid.OneOf(rapid.Int64(), rapid.SampledFrom([]int64{0, -3, 7, math.MinInt64})).Draw(t, "number"),
		Text:   rapid.SampledFrom([]string{"", "a", "b", "café\x00\xff"}).Draw(t, "text"),
	}
})

func (s sampler) apply(tx *sim.Tx, e edit) {
	for range max(e.Add, 1-int(s.Len(tx.View))) {
		s.Add(tx)
	}
	switch row := sim.Row(e.Row) % s.Len(tx.View); e.Column {
	case 0:
		s.small.Set(tx, row, int8(e.Number))
	case 1:
		s.level.Set(tx, row, sim.Level(e.Number))
	case 2:
		s.serial.Set(tx, row, int32(e.Number))
	case 3:
		s.money.Set(tx, row, sim.Cents(e.Number))
	case 4:
		s.flag.Set(tx, row, e.Number > 0)
	case 5:
		s.label.Set(tx, row, e.Text)
	default:
		s.text.Set(tx, row, e.Text)
	}
}

type samplerRow struct {
	id, small, level, serial int64
	money, label, text       string
	flag                     bool
}

func (s sampler) cells(v sim.View) (rows []samplerRow) {
	for r := range s.Len(v) {
		rows = append(rows, samplerRow{
			s.ID(v, r), int64(s.small.Get(v, r)), int64(s.level.Get(v, r)), int64(s.serial.Get(v, r)),
			s.money.Label(v, r), s.label.Get(v, r), s.text.Get(v, r), s.flag.Get(v, r),
		})
	}
	return rows
}

type sampleWorld struct {
	*sim.Rules
	table, log sampler
}

func newSampleWorld(t failer) (w sampleWorld) {
	w.Rules = compile(t, func(s *sim.Schema) {
		w.table, w.log = newSampler(sim.NewTable[sim.Row](s, "things")), newSampler(sim.NewLog(s, "doings"))
	})
	return w
}

func (w sampleWorld) live(state *sim.State, changes []edit) {
	state.Next()
	state.Update(func(tx *sim.Tx) {
		for _, e := range changes {
			map[bool]sampler{false: w.table, true: w.log}[e.Log].apply(tx, e)
		}
	})
}

func TestAStoredTickOpensAsItWasAndGoesOnAlike(t *testing.T) {
	w := newSampleWorld(t)
	rapid.Check(t, func(t *rapid.T) {
		state, unstored := w.NewState(1), w.NewState(1)
		var chain [][]byte
		var reopened *sim.State
		for tick, changes := range rapid.SliceOfN(rapid.SliceOfN(edits, 0, 8), 1, 6).Draw(t, "ticks") {
			checkpoint := tick == 0 || rapid.IntRange(0, 3).Draw(t, "checkpoint") == 3
			w.live(state, changes)
			w.live(unstored, changes)
			hash, blocks := state.Seal(checkpoint)
			if replayed := unstored.Hash(); replayed != hash {
				t.Fatalf("sealed it hashes to %s, and unstored to %s", hash, replayed)
			}
			if reopened != nil {
				w.live(reopened, changes)
				var resumed string
				if resumed, blocks = reopened.Seal(checkpoint); resumed != hash { // the chain goes on from the reopened state
					t.Fatalf("unbroken it hashes to %s, and reopened to %s", hash, resumed)
				}
			}
			if checkpoint {
				chain = nil
			}
			chain = append(chain, blocks[0].Data)
			var err error
			if reopened, err = load(w.Rules, chain...); err != nil || !slices.Equal(w.table.cells(reopened.View()), w.table.cells(state.View())) {
				t.Fatalf("the table differs when reopened (%v)", err)
			}
			reader := w.NewState(1)
			for _, block := range blocks[1:] {
				if err := reader.LoadLog(block.Data); err != nil {
					t.Fatal(err)
				}
			}
			if !slices.Equal(w.log.cells(reader.View()), w.log.cells(state.View())) {
				t.Fatal("the log differs when read back")
			}
		}
	})
}

func TestTheHashSeesEveryCell(t *testing.T) {
	w := newSampleWorld(t)
	rapid.Check(t, func(t *rapid.T) {
		changes := rapid.SliceOfN(edits, 2, 8).Draw(t, "changes")
		a, b := w.NewState(1), w.NewState(1)
		last := changes[len(changes)-1]
		last.Add = 0
		w.live(a, changes)
		w.live(b, append(changes[:len(changes):len(changes)], edit{Log: last.Log, Row: last.Row, Column: last.Column, Number: last.Number ^ 1, Text: last.Text + "!"}))
		same := slices.Equal(w.table.cells(a.View()), w.table.cells(b.View())) && slices.Equal(w.log.cells(a.View()), w.log.cells(b.View()))
		for range 2 { // a log's rows stay in the hash after their tick
			if a.Hash() == b.Hash() && !same {
				t.Fatal("different states hash alike")
			}
			a.Next()
			b.Next()
		}
	})
}

func TestColumnsMatchByNameAcrossVersions(t *testing.T) {
	var things sim.Table[sim.Row]
	var count, dropped sim.Column[sim.Row, int16]
	old := compile(t, func(s *sim.Schema) {
		things = sim.NewTable[sim.Row](s, "things")
		dropped, count = sim.Number[int16](things, sim.Spec{Name: "dropped"}), sim.Number[int16](things, sim.Spec{Name: "count"})
	}).NewState(1)
	old.Update(func(tx *sim.Tx) {
		row := things.Add(tx)
		count.Set(tx, row, -300)
		dropped.Set(tx, row, 5)
	})
	_, blocks := old.Seal(true)

	var added, widened sim.Column[sim.Row, int64]
	state, err := load(compile(t, func(s *sim.Schema) {
		sim.NewTable[sim.Row](s, "newer")
		things := sim.NewTable[sim.Row](s, "things")
		added, widened = sim.Number[int64](things, sim.Spec{Name: "added", Initial: 42}), sim.Number[int64](things, sim.Spec{Name: "count"})
	}), blocks[0].Data)
	if v := state.View(); err != nil || widened.Get(v, 0) != -300 || added.Get(v, 0) != 42 {
		t.Errorf("count is %d and the new column %d (%v)", widened.Get(v, 0), added.Get(v, 0), err)
	}
	if !slices.ContainsFunc(state.Exports(), func(e sim.Export) bool { return e.Name == "things" && slices.Contains(e.Columns, "dropped") }) {
		t.Error("a column that is no longer declared cannot be exported")
	}

	_, err = load(compile(t, func(s *sim.Schema) { sim.NewText(sim.NewTable[sim.Row](s, "things"), sim.Spec{Name: "count"}) }), blocks[0].Data)
	if !strings.Contains(fmt.Sprint(err), "things.count") {
		t.Errorf("a column of another type gives %v", err)
	}
}

func TestADamagedBlockNeverPanics(t *testing.T) {
	w := newSampleWorld(t)
	rapid.Check(t, func(t *rapid.T) {
		state := w.NewState(1)
		w.live(state, rapid.SliceOfN(edits, 4, 12).Draw(t, "changes"))
		_, blocks := state.Seal(true)
		block := blocks[0].Data
		if _, err := load(w.Rules, block[:rapid.IntRange(0, len(block)-1).Draw(t, "cut")]); err == nil {
			t.Fatal("a block that was cut short loads")
		}
		noise := sim.NewRand(rapid.Int64().Draw(t, "noise"), 0, 0, 0)
		for range 20 { // a changed value can still be a valid block: the store's checksum is for that
			damaged := slices.Clone(block)
			damaged[noise.Intn(len(block))] = byte(noise.Uint64())
			_, _ = load(w.Rules, damaged)
		}
	})
}

func TestListsAgreeWithSlices(t *testing.T) {
	const people = 3
	var lists sim.Lists
	rules := compile(t, func(s *sim.Schema) { lists = sim.NewLists(s, "things") })
	rapid.Check(t, func(t *rapid.T) {
		rules.NewState(1).Update(func(tx *sim.Tx) {
			var want [people][]sim.Row
			for range people {
				tx.Add(sim.Person{})
			}
			most, anyone := 0, rapid.IntRange(0, people-1)
			t.Repeat(map[string]func(*rapid.T){
				"push": func(t *rapid.T) {
					a := anyone.Draw(t, "agent")
					row := lists.Push(tx, sim.Agent(a))
					if slices.Contains(slices.Concat(want[:]...), row) {
						t.Fatalf("row %d is given out twice", row)
					}
					want[a] = slices.Insert(want[a], 0, row)
				},
				"remove": func(t *rapid.T) {
					a, every := anyone.Draw(t, "agent"), sim.Row(rapid.IntRange(1, 4).Draw(t, "every"))
					match := func(row sim.Row) bool { return row%every == 0 }
					lists.Remove(tx, sim.Agent(a), match)
					want[a] = slices.DeleteFunc(want[a], match)
				},
				"": func(t *rapid.T) {
					for a := range want {
						if got := slices.Collect(lists.Of(tx.View, sim.Agent(a))); !slices.Equal(got, want[a]) {
							t.Fatalf("agent %d has %v, not %v", a, got, want[a])
						}
					}
					if most = max(most, len(slices.Concat(want[:]...))); int(lists.Len(tx.View)) != most {
						t.Fatalf("%d rows for at most %d held at once", lists.Len(tx.View), most)
					}
				},
			})
		})
	})
}
