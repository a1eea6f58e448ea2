package llm

import (
	"cmp"
	"fmt"
	"time"
)

// Cause is the kind of trouble behind a [Pause].
type Cause string

// The causes of a pause.
const (
	BadKey          Cause = "bad_key"
	NoCredit        Cause = "no_credit"
	Quota           Cause = "quota"
	UnknownModel    Cause = "unknown_model"
	Outage          Cause = "outage"
	ContextTooSmall Cause = "context_too_small"
	BadRequest      Cause = "bad_request"
)

// A Pause is the error of a call that no model of its chain can answer for now.
type Pause struct {
	Cause   Cause
	Model   string    // provider/name
	Message string    // the provider's own words, without keys
	Fix     string    // what the user can do
	RetryAt time.Time // when to try again; zero unless the pause passes
}

func (p *Pause) Error() string { return p.Model + ": " + p.Message + "; " + p.Fix }

// Passes reports whether waiting may be enough.
func (p *Pause) Passes() bool { return p.Cause == Outage || p.Cause == Quota }

// missingKey returns the fault of a provider that cannot be called at all, or nil.
func (p *provider) missingKey() *fault {
	if p.hasKey || !p.needsKey {
		return nil
	}
	return &fault{cause: BadKey, message: p.KeyEnv + " is not set"}
}

// pause explains a fault that a call has given up on.
func (p *provider) pause(name string, f *fault) *Pause {
	pause := &Pause{Cause: f.cause, Model: p.id(name), Message: f.message, Fix: p.fix(name, f)}
	switch f.cause {
	case Outage:
		pause.RetryAt = time.Now().Add(cmp.Or(f.retryAfter, 15*time.Second))
	case busy:
		pause.Cause, pause.RetryAt = Quota, time.Now().Add(max(f.retryAfter, time.Minute))
	case Quota:
		pause.RetryAt = time.Now().Add(cmp.Or(f.retryAfter, 15*time.Minute))
	default:
	}
	return pause
}

func (p *provider) fix(name string, f *fault) string {
	id, isOllama := p.id(name), p.dialect == ollama{}
	switch {
	case f.redirect:
		return "set " + p.urlEnv() + " to the server's final address"
	case f.silent:
		return fmt.Sprintf("check the server, or raise timeout under models.%s in the config file", id)
	case f.cause == BadKey:
		return "set " + p.KeyEnv + " to a key that may use this model"
	case f.cause == NoCredit:
		return "add credit or raise the spending limit at " + p.name + ", or use another model"
	case f.cause == Quota, f.cause == busy:
		return "wait for the limit to reset, or add another model to fail over to"
	case f.cause == UnknownModel && isOllama:
		return "run `ollama pull " + name + "`, or pick one that `ollama list` shows"
	case f.cause == UnknownModel:
		return "check the model's name, and that " + p.address() + " is the API's base URL (most end in /v1)"
	case f.cause == ContextTooSmall && isOllama:
		return fmt.Sprintf("raise context_tokens under models.%s in the config file, or use a model with a larger context", id)
	case f.cause == ContextTooSmall:
		return "use a model with a larger context, or start the server with one"
	case f.cause == BadRequest:
		return fmt.Sprintf("check the settings under models.%s in the config file, or use another model", id)
	case f.unreachable && p.Start != "":
		return fmt.Sprintf("start the server (`%s`), or set %s to where it runs", p.Start, p.urlEnv())
	case isSet(p.Local):
		return "look in the server's log"
	}
	return "check that " + p.address() + " is up and reachable, or add another model to fail over to"
}
