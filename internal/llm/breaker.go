package llm

import "time"

const (
	divertedPerProbe = 50              // so that a dead primary costs 2% extra calls
	longestUnprobed  = 5 * time.Minute // however few calls there are
)

// A breaker keeps calls from a model that is down, except for one probe at a
// time. The zero value is closed.
type breaker struct {
	fault       *fault // the latest; nil while the model is up
	since, last time.Time
	cooldown    time.Duration
	nextProbe   time.Time
	probing     bool
	diverted    int // calls turned away since the last probe
}

func (b *breaker) open() bool { return b.fault != nil }

// trip opens the breaker, or keeps it open for longer.
func (b *breaker) trip(f *fault, now time.Time, patience time.Duration) {
	if !b.open() {
		b.since = now
	}
	b.fault, b.last = f, now
	b.cooldown = min(max(2*b.cooldown, 100*time.Millisecond), patience/8)
	b.nextProbe = now.Add(max(b.cooldown, min(f.retryAfter, longestWait)))
}

// mayProbe reports whether a call may try the model, and if so makes it the
// probe. A stranded call, which has no other model to go to, probes sooner.
func (b *breaker) mayProbe(now time.Time, stranded bool) bool {
	due := !now.Before(b.nextProbe)
	if stranded {
		// Waiting mends no key, but the user may just have done.
		due = due || !b.fault.passing()
	} else {
		b.diverted++
		due = due && (b.diverted >= divertedPerProbe || now.Sub(b.last) >= longestUnprobed)
	}
	if !due || b.probing {
		return false
	}
	b.probing, b.diverted = true, 0
	return true
}

// hopeless reports whether a call that began at start should give the model
// up. It takes a failure during the call, never the clock alone, so a slow
// probe is awaited and an old outage is checked again.
func (b *breaker) hopeless(start time.Time, patience time.Duration) bool {
	if b.last.Before(start) {
		return false
	}
	return !b.fault.passing() || min(b.last.Sub(b.since), b.last.Sub(start)) >= patience
}
