package server

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// player is a run that this server is advancing.
type player struct {
	run     *denizen.Run
	life    context.Context
	pause   context.CancelCauseFunc
	speed   atomic.Int64
	retimed signal
	began   time.Time // the tick in hand
	started chan struct{}
	ended   chan struct{}
	err     error // once ended

	thoughts []thought // of the tick in hand, under Server.mu
}

type thought struct {
	ThoughtMessage
	number int64
}

const (
	mostPlayers  = 32
	mostThoughts = 500
	topSpeed     = 100
	encoreTicks  = 26 // for a run that is played at its planned end
	replyWithin  = 2 * time.Second
)

func (s *Server) player(run string) *player {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.players[run]
}

func (s *Server) play(ctx context.Context, run *denizen.Run, how Play) error {
	if p := s.player(run.Name()); p != nil && p.life.Err() == nil {
		p.speed.Store(int64(cmp.Or(how.Speed, 1)))
		p.retimed.raise()
		return nil
	} else if p != nil {
		p.await(ctx, time.Minute)
	}
	info, err := run.Info(ctx)
	if err != nil {
		return err
	}
	if how.Ticks == 0 && info.Planned != denizen.Forever && info.Tick >= info.Planned {
		how.Ticks = encoreTicks
	}
	_, err = s.advance(run, cmp.Or(how.Speed, 1), denizen.Advance{Ticks: how.Ticks, Wait: true, Options: how.options()})
	return err
}

func (s *Server) step(ctx context.Context, run *denizen.Run, minds Minds) error {
	p, err := s.advance(run, topSpeed, denizen.Advance{Ticks: 1, KeepPlan: true, Wait: true, Options: minds.options()})
	if err == nil {
		p.await(ctx, replyWithin)
	}
	return err
}

func (s *Server) pause(ctx context.Context, run *denizen.Run) error {
	p := s.player(run.Name())
	if p == nil {
		return run.Pause(ctx)
	}
	p.pause(denizen.ErrPauseAsked)
	p.await(ctx, replyWithin)
	return nil
}

func (p *player) await(ctx context.Context, most time.Duration) {
	select {
	case <-p.ended:
	case <-ctx.Done():
	case <-time.After(most):
	}
}

// advance returns once the run is under way, or has refused. It outlives the request.
func (s *Server) advance(run *denizen.Run, speed int, how denizen.Advance) (*player, error) {
	p := &player{run: run, began: time.Now(), started: make(chan struct{}), ended: make(chan struct{})}
	p.speed.Store(int64(speed))
	s.mu.Lock()
	switch {
	case s.players[run.Name()] != nil || s.life.Err() != nil:
		s.mu.Unlock()
		return nil, refusal(http.StatusConflict, "the run is already being advanced; pause it first")
	case len(s.players) >= mostPlayers:
		s.mu.Unlock()
		return nil, refusal(http.StatusConflict, "too many runs are playing; pause one")
	}
	p.life, p.pause = context.WithCancelCause(s.life)
	s.players[run.Name()] = p
	s.playing.Go(func() {
		_, p.err = run.Advance(p.life, how)
		p.pause(nil)
		s.mu.Lock()
		delete(s.players, run.Name())
		s.mu.Unlock()
		close(p.ended)
		s.changed.raise()
	})
	s.mu.Unlock()
	select {
	case <-p.started:
		return p, nil
	case <-p.ended:
		return p, p.err
	}
}

// plugin tells the streams of the runs that play here, and keeps each to its speed.
func (s *Server) plugin() denizen.Plugin {
	return denizen.Plugin{
		Name: "console",
		OnStart: func(info denizen.Info) {
			if p := s.player(info.Name); p != nil {
				close(p.started)
			}
			s.changed.raise()
		},
		OnDecision: s.hear,
		OnTick: func(t denizen.Tick) {
			if p := s.player(t.Run); p != nil {
				s.changed.raise()
				p.rest()
				s.mu.Lock()
				p.thoughts = nil
				s.mu.Unlock()
			}
		},
	}
}

// rest waits out the tick's share of a second. The speed is not kept with the run, so the command line never inherits it.
func (p *player) rest() {
	for progress, _ := p.run.Progress(); progress.Tick != progress.Planned && p.life.Err() == nil; {
		retimed := p.retimed.next()
		left := time.Second/time.Duration(p.speed.Load()) - time.Since(p.began)
		if left <= 0 {
			break
		}
		select {
		case <-time.After(left):
		case <-retimed:
		case <-p.life.Done():
		}
	}
	p.began = time.Now()
}

func (s *Server) hear(t denizen.Thought) {
	message := ThoughtMessage{"thought", t.View.Tick(), denizen.Brief(t.View, t.Agent), t.Thought, t.Doing, string(t.Mood), sim.Names(t.Actions, t.View.Describe)}
	defer s.changed.raise()
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.players[t.Run]; p != nil {
		s.thought++
		p.thoughts = append(p.thoughts[max(len(p.thoughts)+1-mostThoughts, 0):], thought{message, s.thought})
	}
}

func (s *Server) thoughtsAfter(run string, number int64) []thought {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.players[run]; p != nil {
		return slices.DeleteFunc(slices.Clone(p.thoughts), func(t thought) bool { return t.number <= number })
	}
	return nil
}

func (s *Server) withProgress(info denizen.Info) Run {
	run := Run{Info: info}
	if p := s.player(info.Name); p != nil && info.Status == denizen.Running {
		now, _ := p.run.Progress()
		run.Progress = &Progress{int(p.speed.Load()), now.Done, now.Jobs, now.Waiting, p.life.Err() != nil, now.Spend}
	}
	return run
}

// signal wakes all who wait, and never blocks the one who raises it.
type signal struct {
	mu     sync.Mutex
	raised chan struct{}
}

func (s *signal) next() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.raised == nil {
		s.raised = make(chan struct{})
	}
	return s.raised
}

func (s *signal) raise() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.raised != nil {
		close(s.raised)
		s.raised = nil
	}
}
