package outside

import (
	"context"
	"errors"
	"time"

	"github.com/denizen-sim/denizen/internal/llm"
)

// patiently tries again after an outage or a spent quota, if the user chose to wait.
func (s *Session) patiently(try func() error) error {
	for {
		err := try()
		pause, paused := errors.AsType[*llm.Pause](err)
		if !paused || !pause.Passes() || !s.config.Wait {
			s.setWaiting("")
			return err
		}
		if s.setWaiting(pause.Error()) {
			s.config.Log.Warn("waiting for the provider", "model", pause.Model, "cause", pause.Cause, "message", pause.Message)
		}
		if err := s.Rest(min(max(time.Until(pause.RetryAt), time.Second), 5*time.Minute)); err != nil {
			return err
		}
	}
}

// Requested is the error of a rest that was cut short to leave the run in a status.
type Requested struct{ Status string }

func (r *Requested) Error() string { return "the run was asked to be " + r.Status }

// Rest sleeps, unless the run is cancelled or any process asks it to pause or stop.
func (s *Session) Rest(span time.Duration) error {
	const poll = 200 * time.Millisecond
	for end := time.Now().Add(span); time.Now().Before(end); {
		select {
		case <-time.After(min(time.Until(end), poll)):
		case <-s.stop.Done():
			return context.Cause(s.stop)
		}
		if status, err := s.store.Requested(s.stop, s.run); err != nil {
			return err
		} else if status != "" {
			return &Requested{status}
		}
	}
	return nil
}
