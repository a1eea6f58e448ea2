// Package llm asks language models for replies and embeddings, and hides how
// their servers differ and fail.
//
// A [Pool] holds what a process knows about every server. A [Chain] of models
// drawn from it answers a [Request]: it waits for a slot, retries, drops what a
// server will not take and fails over, and gives up only with a [*Pause] that
// says why and what to do. The caller's [Gate] sees every request that is put
// on the wire, so caps are hard. [Extract] finds the object in a damaged reply.
//
// Providers differ only in their rows of profiles.yaml, which a [Config]
// overrides; code differs only by wire dialect. No key appears in any error or
// log line.
package llm

import (
	"context"
	"time"
)

// The roles of a [Message].
const (
	User      = "user"
	Assistant = "assistant"
)

// A Message is one part of a conversation. Consecutive messages of one role
// make one turn, and should run from stable to changing so that servers can
// reuse the prefix.
type Message struct{ Role, Text string }

// A Request is what is asked of a model, before any provider's dialect.
type Request struct {
	System      string // expected to repeat from call to call
	Messages    []Message
	Image       []byte  // a PNG, shown at the end of the first turn
	Schema      *Schema // nil asks for plain text
	MaxTokens   int     // of the reply; 0 means 1,024
	Temperature float64
	Seed        int32
	Affinity    string // requests that share it go to the same one of a model's servers, whose cache has their prefix
}

// Usage counts the tokens of one call.
type Usage struct {
	Input      int // includes Cached and CacheWrite
	Cached     int // read from the provider's prefix cache
	Output     int // includes thinking
	CacheWrite int // stored in the prefix cache, which some providers charge extra for
}

// NanoUSD is money in billionths of a dollar, so that one token has a whole price.
type NanoUSD int64

// Dollars returns the amount for display.
func (n NanoUSD) Dollars() float64 { return float64(n) / 1e9 }

// Finish says why a model stopped writing.
type Finish string

// The ways in which a reply ends.
const (
	Stop    Finish = "stop"
	Length  Finish = "length"  // cut off at the token cap
	Refusal Finish = "refusal" // the model or its provider's filter declined
)

// A Reply is a model's answer. Its text may still be damaged: see [Extract].
type Reply struct {
	Text    string
	Finish  Finish
	Model   string // provider/name
	Usage   Usage
	Cost    NanoUSD // meaningless unless Priced
	Priced  bool
	Latency time.Duration
}

// A Hold is the most that one request can cost.
type Hold struct {
	Model  string
	Cost   NanoUSD // meaningless unless Priced
	Priced bool
}

// Outcome is what became of a request that was put on the wire.
type Outcome int

// The outcomes, by what they mean for the bill.
const (
	Answered   Outcome = iota + 1 // billed as the Reply says
	Refused                       // an error status or no connection: not billed
	Unanswered                    // sent, then cut, timed out or cancelled: may be billed
)

// A Gate keeps a run's caps and journal. It is called around every request,
// retries included, after any waiting for a slot, and from many goroutines. An
// error from either method ends the call and is returned unchanged. A nil Gate
// allows everything.
type Gate interface {
	Reserve(ctx context.Context, hold Hold) error
	// Settle is called exactly once for each Reserve that succeeded. Unless the
	// outcome is Answered, the reply has only its Model and Latency. An
	// Answered request is always the last of its call.
	Settle(hold Hold, outcome Outcome, reply Reply) error
}

type openGate struct{}

func (openGate) Reserve(context.Context, Hold) error { return nil }
func (openGate) Settle(Hold, Outcome, Reply) error   { return nil }

func orOpen(gate Gate) Gate {
	if gate == nil {
		return openGate{}
	}
	return gate
}
