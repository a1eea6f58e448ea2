package llm

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"
)

// How many requests in a row must fail to show that it is not chance. With a
// fifth failing at random, 7 in a row happens about once in 100,000.
const (
	runWhenFull = 3 // of "too many requests" alone
	runWhenDown = 7
)

// A door admits calls to one model, in order of arrival: as many at once as its
// window allows, and only probes while its breaker is open.
type door struct {
	patience time.Duration
	log      *slog.Logger

	mu         sync.Mutex
	window     window
	breaker    breaker
	waiting    []chan ticket
	inFlight   int
	serial     uint64
	full, down streak
	lastAnswer time.Time
	doubts     int // failures before the first answer
}

// A ticket is a call's place in the window. The zero ticket is a refusal.
type ticket struct {
	serial uint64
	probe  bool
}

// A closure says why a door is shut.
type closure struct {
	fault    *fault
	hopeless bool
	retryAt  time.Time
}

// enter waits for a place, or says why there is none. The caller must pass a ticket to leave.
func (d *door) enter(ctx context.Context, start time.Time, stranded bool) (ticket, *closure, error) {
	for {
		t, shut, turn := d.knock(start, stranded)
		if turn == nil {
			return t, shut, nil
		}
		select {
		case t = <-turn:
			if t.serial != 0 {
				return t, nil, nil
			}
		case <-ctx.Done():
			d.withdraw(turn)
			return ticket{}, nil, ctx.Err()
		}
	}
}

// knock returns one of a ticket, a closure, and a place in the queue.
func (d *door) knock(start time.Time, stranded bool) (ticket, *closure, chan ticket) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch b := &d.breaker; {
	case !b.open() && d.hasRoom():
		return d.issue(false), nil, nil
	case !b.open():
		turn := make(chan ticket, 1)
		d.waiting = append(d.waiting, turn)
		return ticket{}, nil, turn
	case stranded && b.hopeless(start, d.patienceWith(b.fault)):
		return ticket{}, &closure{fault: b.fault, hopeless: true}, nil
	case b.mayProbe(time.Now(), stranded):
		return d.issue(true), nil, nil
	default:
		return ticket{}, &closure{fault: b.fault, retryAt: b.nextProbe}, nil
	}
}

func (d *door) withdraw(turn chan ticket) {
	d.mu.Lock()
	d.waiting = slices.DeleteFunc(d.waiting, func(c chan ticket) bool { return c == turn })
	d.mu.Unlock()
	select {
	case t := <-turn: // its turn came in the meantime
		if t.serial != 0 {
			d.leave(t, false, nil)
		}
	default:
	}
}

// leave gives a place back. A call that was neither answered nor at fault
// says nothing about the server. It reports whether the model is down.
func (d *door) leave(t ticket, answered bool, f *fault) (down bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.inFlight--
	if t.probe {
		d.breaker.probing = false
	}
	switch {
	case answered:
		d.noteAnswer()
	case f != nil:
		d.noteFault(t, f)
	}
	for len(d.waiting) > 0 && (d.breaker.open() || d.hasRoom()) {
		var next ticket
		if !d.breaker.open() {
			next = d.issue(false)
		}
		d.waiting[0] <- next
		d.waiting = d.waiting[1:]
	}
	return d.breaker.open()
}

func (d *door) noteAnswer() {
	if d.breaker.open() {
		d.log.Info("model is back")
		d.breaker = breaker{}
	}
	d.lastAnswer, d.doubts = time.Now(), 0
	if len(d.waiting) > 0 {
		d.window.widen()
	}
}

func (d *door) noteFault(t ticket, f *fault) {
	now, run := time.Now(), d.down.add(t.serial)
	if d.lastAnswer.IsZero() {
		d.doubts++
	}
	down := run >= runWhenDown || d.doubts >= firstInFlight
	switch {
	case f.cause == busy:
		if d.full.add(t.serial) >= runWhenFull {
			d.window.narrow(d.inFlight)
		}
		// A server that is working on our calls, or just was, is full and not down.
		down = down && d.inFlight == 0 && now.Sub(d.lastAnswer) > d.patience/8
	case f.silent, !f.passing() && !f.ofRequest():
		down = true
	}
	if down && !d.breaker.open() {
		d.log.Warn("model is not answering", "cause", f.cause, "message", f.message)
	}
	// Calls that were in flight when the breaker opened bring no news, unless it is worse.
	if d.breaker.open() && (t.probe || !f.passing()) || !d.breaker.open() && down {
		d.breaker.trip(f, now, d.patience)
	}
}

// hasRoom does not refill the places of calls that failed before any succeeded.
func (d *door) hasRoom() bool { return d.inFlight < max(d.window.size-d.doubts, 1) }

func (d *door) issue(probe bool) ticket {
	d.inFlight++
	d.serial++
	return ticket{d.serial, probe}
}

func (d *door) patienceWith(f *fault) time.Duration {
	patience := d.patience
	if f.cause == busy {
		patience *= 3 // by default, longer than a limit per minute lasts
	}
	if d.lastAnswer.IsZero() {
		patience /= 4 // more likely a wrong address than an outage
	}
	return patience
}

// quietFor returns how long it is since the model answered any call.
func (d *door) quietFor() time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	return time.Since(d.lastAnswer)
}
