package denizen

import (
	"context"
	"slices"
	"sync"

	"github.com/denizen-sim/denizen/sim"
)

// ring is the latest events, over the stored log.
type ring struct {
	mu     sync.Mutex
	events []sim.Event // oldest first; trimmed when twice the size, so adding stays cheap
	size   int         // 0 until first asked for
	tick   int         // the last that it covers
}

func (r *ring) add(v sim.View, size int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.size != size || r.tick != v.Tick()-1 {
		r.size = 0 // it is read from the store when next wanted
		return
	}
	if r.events, r.tick = append(r.events, v.Events(size)...), v.Tick(); len(r.events) > 2*size {
		r.events = slices.Clone(r.events[len(r.events)-size:])
	}
}

// Events returns the run's latest events, oldest first: as many as the setting
// events.ring allows. While the run advances they come from memory. The whole
// log is in the events export.
func (r *Run) Events(ctx context.Context) ([]sim.Event, error) {
	line, last, err := r.locate(ctx, Latest)
	if err != nil {
		return nil, err
	}
	ring := &r.ring
	ring.mu.Lock()
	defer ring.mu.Unlock()
	if ring.size == 0 || ring.tick < last {
		l, err := r.load(ctx, line, last)
		if err != nil {
			return nil, err
		}
		size, events := r.engine.EventRing.Int(l.state.View()), []sim.Event(nil)
		for tick := last; tick >= 0 && len(events) < size; tick-- {
			if err := r.eachLog(ctx, line, l.state, sim.EventsLog, tick, tick, func(int) error {
				for _, e := range slices.Backward(l.state.View().Events(size - len(events))) {
					e.Tick = tick
					events = append(events, e)
				}
				return nil
			}); err != nil {
				return nil, err
			}
		}
		slices.Reverse(events)
		ring.events, ring.size, ring.tick = events, size, last
	}
	return slices.Clone(ring.events[max(len(ring.events)-ring.size, 0):]), nil
}
