package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"
)

const defaultMaxTokens = 1024

func (r *Request) validate() error {
	switch {
	case len(r.Messages) == 0:
		return errors.New("a request needs a message")
	case r.MaxTokens < 0 || r.Temperature < 0 || math.IsNaN(r.Temperature):
		return errors.New("a request's token cap and temperature must be 0 or more")
	case r.Schema != nil && r.Schema.full == "":
		return cmp.Or(r.Schema.err, errors.New("a schema must come from NewSchema"))
	}
	for _, m := range r.Messages {
		if m.Role != User && m.Role != Assistant {
			return fmt.Errorf("a message cannot have the role %q", m.Role)
		}
	}
	return nil
}

// chat asks the model once, and again in plainer forms while it calls the
// request bad. The caller holds a place at the door throughout, so that a queue
// of calls does not repeat the mistake.
func (m *model) chat(ctx context.Context, request *Request, gate Gate) (Reply, error) {
	for {
		form := m.form.Load()
		reply, err := m.chatIn(ctx, form, request, gate)
		refusal := rejection(err)
		if refusal == nil {
			return reply, err
		}
		select {
		case m.searching <- struct{}{}:
		case <-ctx.Done():
			return Reply{}, ctx.Err()
		}
		if m.form.Load() == form {
			reply, err = m.search(ctx, request, gate, refusal)
			<-m.searching
			return reply, err
		}
		<-m.searching // another call has found a form in the meantime
	}
}

// search tries plainer forms, and remembers the one that is answered.
func (m *model) search(ctx context.Context, request *Request, gate Gate, first *fault) (Reply, error) {
	s := search{
		form: m.form.Load(), schema: request.Schema,
		takesSome: m.takesSchema.Load(), mayGuess: time.Since(m.guessedAt) > time.Minute,
	}
	for refusal := first; s.next(refusal.body); {
		reply, err := m.chatIn(ctx, s.form, request, gate)
		if err == nil {
			m.form.Store(s.form)
			m.log.InfoContext(ctx, "asking more plainly from now on", "output", s.form.mode(request.Schema), "refused", first.message)
		}
		if refusal = rejection(err); refusal == nil {
			return reply, err
		}
	}
	if s.mayGuess {
		m.guessedAt = time.Now()
	}
	return Reply{}, first
}

// rejection returns the fault, if err is one that a plainer request might avoid.
func rejection(err error) *fault {
	if f, ok := errors.AsType[*fault](err); ok && f.cause == BadRequest && !f.redirect {
		return f
	}
	return nil
}

func (m *model) chatIn(ctx context.Context, form *form, request *Request, gate Gate) (Reply, error) {
	d := draft{
		Request: request, form: form, model: m.quotedName, mode: form.mode(request.Schema),
		system:        m.pool.systems.get(request.System),
		maxTokens:     cmp.Or(request.MaxTokens, defaultMaxTokens),
		temperature:   min(*cmp.Or(m.tuning.Temperature, &request.Temperature), m.tuning.MaxTemperature),
		contextTokens: m.tuning.ContextTokens,
	}
	if m.thinks.Load() {
		d.maxTokens += m.tuning.ThinkingTokens
	}
	dialect, b := m.provider.dialect, newBody(d.size())
	dialect.writeChat(b, &d)

	a, reply, err := m.attempt(ctx, exchange{
		path: dialect.chatPath(), payload: b.Bytes(), maxOutput: d.maxTokens,
		longest: longestChat, read: dialect.readChat, salvage: salvageChat,
	}, gate)
	if err != nil {
		return Reply{}, err
	}
	if request.Schema != nil {
		m.takesSchema.Store(true)
	}
	if a.showsThinking() && !m.thinks.Swap(true) {
		m.log.InfoContext(ctx, "model thinks unasked, so its replies get more room", "tokens", m.tuning.ThinkingTokens)
	}
	return reply, nil
}

// showsThinking also recognises a cap that was spent on nothing visible, or on inline thinking.
func (a answer) showsThinking() bool {
	endlessSpace := a.text != "" && strings.TrimSpace(a.text) == ""
	return a.thought || a.finish == Length && !endlessSpace && StripThinking(a.text) == ""
}

// salvageChat treats errors about one reply as that reply, so that they cost
// a re-ask or one decision and do not pause a run.
func salvageChat(f *fault) (answer, bool) {
	switch {
	case f.generation != nil:
		return answer{text: *f.generation, finish: Stop}, true
	case f.cause == filtered:
		return answer{text: f.message, finish: Refusal}, true
	case f.cause == garbled:
		return answer{finish: Stop}, true
	}
	return answer{}, false
}
