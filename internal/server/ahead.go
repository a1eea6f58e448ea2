package server

import "github.com/denizen-sim/denizen"

// openAround opens a large map's neighbouring ticks in the background, one map at
// a time. It leaves the processors to a run that is playing.
func (s *Server) openAround(run *denizen.Run, m denizen.Map) {
	const leastPeople = 5000 // fewer open in no time
	s.mu.Lock()
	defer s.mu.Unlock()
	if m.Population < leastPeople || s.players[run.Name()] != nil || s.life.Err() != nil {
		return
	}
	idle := s.ahead == nil
	s.ahead = &glance{run, m.Tick, m.Overlay.Name}
	if idle {
		s.playing.Go(s.openAhead)
	}
}

// glance is the latest map that was looked at.
type glance struct {
	run     *denizen.Run
	tick    int
	overlay string
}

func (s *Server) openAhead() {
	for done := (*glance)(nil); ; {
		s.mu.Lock()
		next := s.ahead
		if next == done {
			s.ahead = nil
		}
		s.mu.Unlock()
		if next == done {
			return
		}
		_ = next.run.OpenAround(s.life, next.tick, next.overlay) // whoever asks for those ticks is told of any fault
		done = next
	}
}
