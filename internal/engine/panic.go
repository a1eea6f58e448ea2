package engine

import (
	"fmt"
	"runtime/debug"
)

// Panic is the error of a tick in which a system panicked. No check can tell
// every state that was edited in a snapshot, and one run must not end a server.
type Panic struct{ Cause, Stack string }

func (p *Panic) Error() string {
	return "the rules broke down (" + p.Cause + "); a system has a fault, or the run's state was edited"
}

// catch is deferred.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = &Panic{fmt.Sprint(cause), string(debug.Stack())}
	}
}
