package denizen

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/internal/lru"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Page is part of a list.
type Page[T any] struct {
	Items []T    `json:"items"`
	Next  string `json:"next,omitempty" doc:"the cursor of the next page, which may be empty; absent at the end"`
}

// Paging asks for a Page.
type Paging struct {
	Cursor string `query:"cursor" maxLength:"40" doc:"the last page's next"`
	Limit  int    `query:"limit" minimum:"1" maximum:"500" default:"50"`
}

func (p Paging) limit() int { return max(p.Limit, 1) }

// position reads the cursor, which is two numbers; without one, the first is start.
func (p Paging) position(start int) (major, minor int, err error) {
	if p.Cursor == "" {
		return start, 0, nil
	}
	first, second, _ := strings.Cut(p.Cursor, ".")
	a, errA := strconv.ParseUint(first, 10, 31)
	b, errB := strconv.ParseUint(second, 10, 31)
	if errA != nil || errB != nil {
		return 0, 0, badInputf("the cursor is not one that this list gave")
	}
	return int(a), int(b), nil
}

func cursorAt(major, minor int) string { return fmt.Sprintf("%d.%d", major, minor) }

// shelves keep what was read from committed ticks. Those never change, so nothing goes stale.
type shelves struct {
	states  lru.Cache[shelfKey, sim.View]
	derived lru.Cache[shelfKey, any]
}

type shelfKey struct {
	owner int64 // the run that lived the tick, so forks share their past
	tick  int
	what  string
}

// stored is a committed tick of a run.
type stored struct {
	run  *Run
	line store.Lineage
	tick int
}

func (r *Run) stored(ctx context.Context, tick int) (stored, error) {
	line, tick, err := r.locate(ctx, tick)
	return stored{r, line, tick}, err
}

// opened is stored, with the state.
func (r *Run) opened(ctx context.Context, tick int) (stored, sim.View, error) {
	s, err := r.stored(ctx, tick)
	if err != nil {
		return s, sim.View{}, err
	}
	v, err := s.view(ctx)
	return s, v, err
}

func (s stored) at(tick int) stored { return stored{s.run, s.line, tick} }

func (s stored) date() string { return s.run.engine.Rules.World.Clock.Date(s.tick) }

func (s stored) key(what string) shelfKey {
	owner := s.line
	for len(owner) > 1 && s.tick <= owner[0].ForkedAt {
		owner = owner[1:]
	}
	return shelfKey{owner[0].ID, s.tick, what}
}

func (s stored) view(ctx context.Context) (sim.View, error) {
	s.run.lookedAt.Store(time.Now().Unix())
	return s.run.workspace.states.Get(s.key(""), func() (sim.View, int, error) {
		ctx := context.WithoutCancel(ctx) // others may be waiting for it
		if v, stepped := s.stepForward(ctx); stepped {
			return v, v.Bytes(), nil
		}
		l, err := s.run.load(ctx, s.line, s.tick)
		if err != nil {
			return sim.View{}, 0, err
		}
		return l.state.View(), l.state.View().Bytes(), nil
	})
}

// stepForward opens a tick from one just before it that is open, as when someone
// follows a run. It gives up where a checkpoint lies between.
func (s stored) stepForward(ctx context.Context) (_ sim.View, stepped bool) {
	const mostSteps = 16
	for from := s.tick - 1; from >= max(s.tick-mostSteps, 0); from-- {
		earlier, open := s.run.workspace.states.Peek(s.at(from).key(""))
		if !open {
			continue
		}
		var deltas [][]byte
		if err := s.run.store.Blocks(ctx, s.line, sim.DeltaBlock, from+1, s.tick, func(_ int, delta []byte) error {
			deltas = append(deltas, delta)
			return nil
		}); err != nil || len(deltas) != s.tick-from {
			break
		}
		state := earlier.Copy()
		state.Reseed(s.run.origin.seedAt(s.tick))
		return state.View(), state.Load(func(load func([]byte) error) (err error) {
			for _, delta := range deltas {
				err = cmp.Or(err, load(delta))
			}
			return err
		}) == nil
	}
	return sim.View{}, false
}

// shelved works something out from a tick once. Whoever gets it must not change it.
func shelved[T any](ctx context.Context, s stored, what string, build func(context.Context) (value T, bytes int, err error)) (T, error) {
	const entryBytes = 300
	kept, err := s.run.workspace.derived.Get(s.key(what), func() (any, int, error) {
		value, bytes, err := build(context.WithoutCancel(ctx))
		return value, bytes + entryBytes, err
	})
	value, _ := kept.(T)
	return value, err
}

// readLog opens the tick's rows of a log, and none of its state.
func (s stored) readLog(ctx context.Context, name string) (sim.View, error) {
	state := s.run.engine.Rules.NewState(0)
	return state.View(), s.run.eachLog(ctx, s.line, state, name, s.tick, s.tick, func(int) error { return nil })
}

// personalLog is a tick's rows of a log, chained by agent.
type personalLog struct {
	sim.Sheet
	last, before []int32 // by agent and by row: a row + 1, or 0
}

func (s stored) log(ctx context.Context, name string) (personalLog, error) {
	return shelved(ctx, s, sim.LogPrefix+name, func(ctx context.Context) (personalLog, int, error) {
		v, err := s.readLog(ctx, name)
		l := personalLog{Sheet: v.Sheet(name)}
		l.before = make([]int32, l.Len())
		agent := l.Field("agent")
		for row := range l.before {
			if a := int(agent.Int(row)); a >= 0 && a < 2*MostAgents {
				l.last = append(l.last, make([]int32, max(a+1-len(l.last), 0))...)
				l.before[row], l.last[a] = l.last[a], int32(row+1)
			}
		}
		return l, v.Bytes() + 4*(cap(l.last)+len(l.before)), err
	})
}

// of lists an agent's rows, newest first.
func (l personalLog) of(a sim.Agent) (rows []int) {
	if int(a) < len(l.last) {
		for next := l.last[a]; next > 0; next = l.before[next-1] {
			rows = append(rows, int(next-1))
		}
	}
	return rows
}

// pageBack pages through what each tick has, from this one back. A page looks
// at only so many ticks, so that it is quick in a long, quiet run.
func pageBack[T any](s stored, p Paging, of func(stored) ([]T, error)) (page Page[T], err error) {
	const mostTicks = 100
	tick, skip, err := p.position(s.tick)
	if err != nil {
		return page, err
	}
	tick = min(tick, s.tick)
	for end := tick - mostTicks; tick >= 0; tick, skip = tick-1, 0 {
		room := p.limit() - len(page.Items)
		if room == 0 || tick == end {
			page.Next = cursorAt(tick, 0)
			break
		}
		items, err := of(s.at(tick))
		if err != nil {
			return page, err
		}
		items = items[min(skip, len(items)):]
		if page.Items = append(page.Items, items[:min(room, len(items))]...); len(items) > room {
			page.Next = cursorAt(tick, skip+room)
			break
		}
	}
	return page, nil
}
