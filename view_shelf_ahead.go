package denizen

import (
	"context"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// Opening a tick takes time in proportion to the population. These have the ticks
// that someone is about to look at open by the time they do.

// roomFor reports whether a few states of this size fit on the shelf together.
func (w *Workspace) roomFor(v sim.View) bool { return 3*v.Bytes() <= w.states.Budget }

// shelveLive copies a tick that was just lived, if someone is following the run.
// That is much less work than reading it back.
func (s stored) shelveLive(ctx context.Context, live sim.View) {
	const attention = time.Minute
	w := s.run.workspace
	if time.Since(time.Unix(s.run.lookedAt.Load(), 0)) > attention || w.config.CacheBytes == 0 || !w.roomFor(live) {
		return
	}
	_, _ = w.states.Get(s.key(""), func() (sim.View, int, error) {
		v := live.Copy().View()
		return v, v.Bytes(), nil
	})
	_, _ = s.feed(ctx, func(context.Context, string) (sim.View, error) { return live, nil }) // which cannot fail
	_, _ = s.run.Map(ctx, s.tick, "mood")                                                    // whoever asks for it is told of any fault
}

// OpenAround opens the ticks on either side of one, with their maps and feeds,
// so that a step to either is quick.
func (r *Run) OpenAround(ctx context.Context, tick int, overlay string) error {
	s, v, err := r.opened(ctx, tick)
	if err != nil || !r.workspace.roomFor(v) {
		return err
	}
	for _, near := range []int{s.tick - 1, s.tick + 1} {
		if near < 0 || near > s.line[0].Tick {
			continue
		} else if _, err := r.Map(ctx, near, overlay); err != nil {
			return err
		} else if _, err := r.Feed(ctx, near, "", Paging{}); err != nil {
			return err
		}
	}
	return nil
}
