package llm

const (
	firstInFlight = 4 // all that is risked on a server that has never answered
	mostInFlight  = 1024
	longestCalm   = 64 // rounds
)

// A window finds how many calls a server will take at once.
//
// It quadruples every round trip until the server says that it is full, then
// shrinks to what the server is holding. From there it probes upward: by one
// at first, by twice as many after each round that passes, and ever more
// rarely while the first step keeps failing.
type window struct {
	size, most int
	step       int // of the next probe; 0 until the server has been full
	calm       int // rounds to wait before probing
	due        int // answers until the next probe
	stated     int // by the user, which is believed until the server is full
}

func newWindow(most int) window {
	return window{size: min(firstInFlight, most), most: most, calm: 1}
}

// widen takes note of an answer that arrived while calls were waiting.
func (w *window) widen() {
	if w.step == 0 {
		w.size = min(max(w.size+3, w.stated), w.most)
		return
	}
	if w.due--; w.due <= 0 {
		w.size = min(w.size+w.step, w.most)
		w.step, w.due = min(2*w.step, w.most), w.size
	}
}

// narrow takes note that the server is full with so many calls.
func (w *window) narrow(held int) {
	switch {
	case w.step == 2: // the first step up failed, so the ceiling is where it was
		w.calm = min(4*w.calm, longestCalm)
	case w.step > 2:
		w.calm = 1
	}
	w.size = max(min(w.size, held), 1)
	w.step, w.due = 1, w.calm*w.size
}

// A streak finds runs of requests that failed one after another in the order
// that they were sent. The order of arrival would mislead: errors return at
// once and answers slowly, so even random errors arrive in bunches.
type streak [mostInFlight]uint64

// add marks a request by its serial number, which is never 0, and returns the
// length of the run that it is part of.
func (s *streak) add(serial uint64) int {
	has := func(n uint64) bool { return n > 0 && s[n%mostInFlight] == n }
	s[serial%mostInFlight] = serial
	first, last := serial, serial
	for has(first - 1) {
		first--
	}
	for has(last + 1) {
		last++
	}
	return int(last - first + 1)
}
