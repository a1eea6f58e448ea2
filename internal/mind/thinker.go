package mind

import (
	"bytes"
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"image/png"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/sim"
)

const (
	attempts         = 3
	defaultMaxTokens = 400
)

// Thinker is one job's [sim.Thinker].
type Thinker struct {
	minds  *Minds
	ctx    context.Context
	view   sim.View
	oracle Oracle
	job    string

	exchanges  []exchange
	embeddings []exchange
	vetted     []func(*sim.Tx)
	halt       error
}

// exchange is a call and its answer.
type exchange struct {
	Call
	Answer
	source   string
	request  llm.Request
	prompt   string // as the transcript has it
	cacheKey string // set if the answer may be cached
}

// Thinker starts a job's thinking.
func (m *Minds) Thinker(ctx context.Context, v sim.View, oracle Oracle, job string) *Thinker {
	return &Thinker{minds: m, ctx: ctx, view: v, oracle: oracle, job: job}
}

// View is the frozen state.
func (t *Thinker) View() sim.View { return t.view }

// Halted is the error from outside that ended this job, if one did. The tick
// cannot go on, whatever the job made of it.
func (t *Thinker) Halted() error { return t.halt }

// Source says where the job's answers came from.
func (t *Thinker) Source() string {
	source := FromRules
	for i := range t.exchanges {
		if source = Reused; t.exchanges[i].source == FromModel {
			return FromModel
		}
	}
	return source
}

func digest(parts ...string) xxh3.Uint128 {
	var sum xxh3.Uint128
	for _, part := range parts {
		next := xxh3.HashString128(part)
		sum = xxh3.Uint128{Hi: sum.Hi*0x9e3779b97f4a7c15 + sum.Lo>>29 + next.Hi, Lo: sum.Lo*0xbf58476d1ce4e5b9 + sum.Hi>>31 + next.Lo}
	}
	return sum
}

func hexOf(sum xxh3.Uint128) string {
	b := sum.Bytes()
	return hex.EncodeToString(b[:])
}

// key identifies the job's nth call of a kind.
func (t *Thinker) key(n int, content string) xxh3.Uint128 {
	moment := t.view.Rand(sim.Nobody, 0) // depends on the seed and the tick
	return digest(strconv.FormatUint(moment.Uint64(), 16), t.job, strconv.Itoa(n), content)
}

func (t *Thinker) tier(r *sim.Request) string {
	if tier := cmp.Or(r.Tier, t.view.World().JobTiers[r.Purpose]); tier != "" {
		return tier
	}
	if r.Agent != sim.Nobody && t.view.ThinksWithModel(r.Agent) {
		return t.view.Mind(r.Agent)
	}
	return sim.DefaultTier
}

// roleOf is empty for a request on nobody's behalf.
func (t *Thinker) roleOf(a sim.Agent) sim.Role {
	if a == sim.Nobody {
		return ""
	}
	return t.view.Role(a)
}

// Ask puts a request to a model, and again with the reason if the reply is no use.
func (t *Thinker) Ask(r sim.Request, reply any) error {
	if t.halt != nil {
		return t.halt
	}
	v := t.view
	r.MaxTokens = cmp.Or(r.MaxTokens, defaultMaxTokens)
	rule := override(v, &r)
	if r.Agent != sim.Nobody {
		for i := range v.Rules().Hooks {
			if revise := v.Rules().Hooks[i].Revise; revise != nil {
				revise(v, r.Agent, &r)
			}
		}
	}
	f, err := t.minds.form(v.Rules(), formKey{r.Task, t.roleOf(r.Agent), reflect.TypeOf(reply).Elem(), t.minds.order.Int(v), strings.Join(r.Only, " "), rule}, &r)
	if err != nil {
		return err
	}
	return t.patiently(f, &r, reply)
}

// patiently asks afresh if all that it had were unusable replies from an earlier try.
func (t *Thinker) patiently(f *form, r *sim.Request, reply any) error {
	first, firstVetted := len(t.exchanges), len(t.vetted)
	err := t.converse(f, r, reply, true)
	if _, unusable := errors.AsType[*sim.Unusable](err); unusable && t.unsettledSince(first) {
		t.exchanges, t.vetted = t.exchanges[:first], t.vetted[:firstVetted]
		return t.converse(f, r, reply, false)
	}
	return err
}

// unsettledSince reports whether these exchanges all come from an earlier try at
// a tick that never committed.
func (t *Thinker) unsettledSince(first int) bool {
	for _, e := range t.exchanges[first:] {
		if e.source != Reused || e.Final {
			return false
		}
	}
	return true
}

func (t *Thinker) converse(f *form, r *sim.Request, reply any, reuse bool) error {
	opening := []llm.Message{{Role: llm.User, Text: r.Persona}, {Role: llm.User, Text: r.Situation}}
	if r.Persona == "" {
		opening = opening[1:]
	}
	request := llm.Request{System: f.system, Schema: f.schema, Messages: opening, MaxTokens: r.MaxTokens}
	if r.Image != nil {
		var file bytes.Buffer
		if err := png.Encode(&file, r.Image); err != nil {
			return err
		}
		request.Image = file.Bytes()
	}
	if r.Purpose != sim.Judging {
		request.Temperature = t.minds.temperature.Ratio(t.view).Float()
	}
	var fault error
	for attempt := range attempts {
		e, err := t.call(f, r, request, reuse, r.Plain && attempt == 0 && r.Purpose != sim.Deciding)
		if err != nil {
			t.halt = err
			return err
		}
		if fault = f.read(e.Answer, r.Listed, reply); fault == nil {
			at := len(t.exchanges) - 1 // a vetting system may add its own
			vetting, err := t.vet(f, r, e.Answer)
			if err != nil || vetting.Objection == "" {
				return err
			}
			reflect.ValueOf(reply).Elem().SetZero()
			t.exchanges[at].cacheKey, fault = "", errors.New(vetting.Objection)
			request.Messages = append(slices.Clip(opening), llm.Message{Role: llm.User, Text: cmp.Or(vetting.Advice, "Reply in other words.")})
			continue
		}
		e.cacheKey = ""
		switch e.Finish {
		case llm.Refusal:
			return &sim.Unusable{Reason: "the model refused"}
		case llm.Length:
			fault = errors.New("it was cut off")
			request.MaxTokens *= 2
			request.Messages = append(slices.Clip(opening), llm.Message{Role: llm.User, Text: "Keep your reply short."})
		default:
			request.Messages = append(slices.Clip(opening),
				llm.Message{Role: llm.Assistant, Text: cmp.Or(sim.Clip(llm.StripThinking(e.Text), 1000), "…")},
				llm.Message{Role: llm.User, Text: "That reply cannot be used: " + fault.Error() + ". Reply again, whole, in the form asked for."})
		}
	}
	return &sim.Unusable{Reason: fmt.Sprintf("no usable reply in %d tries; the last: %v", attempts, fault)}
}

// call gets one answer: recorded, cached or new.
func (t *Thinker) call(f *form, r *sim.Request, request llm.Request, reuse, cacheable bool) (_ *exchange, err error) {
	tier := t.tier(r)
	parts := append(make([]string, 0, 8), tier, fmt.Sprint(f.digest, request.MaxTokens, request.Temperature))
	for _, m := range request.Messages {
		parts = append(parts, m.Text)
	}
	if r.Image != nil { // by its pixels, since another release of Go may pack them otherwise
		parts = append(parts, string(r.Image.Pix))
	}
	content := hexOf(digest(parts...))
	key := t.key(len(t.exchanges), content)
	request.Seed = int32(t.key(len(t.exchanges), "").Lo >> 33) // a draw like any other: the same in a fork whose prompt differs

	e := exchange{Call: Call{hexOf(key), r.Agent, t.job, r.Purpose, tier}, request: request, prompt: spellAll(request.Messages)}
	found := false
	if reuse {
		e.Answer, found = t.oracle.Recorded(e.Call)
		e.source = Reused
	}
	if !found && cacheable {
		e.Answer, found = t.minds.lookUp(t.view, t.oracle.Chain(tier), content)
		e.source = Cached
	}
	if !found {
		e.Answer, err = t.oracle.Complete(t.ctx, e.Call, request)
		e.source = FromModel
	}
	if cacheable {
		e.cacheKey = e.Chain + " " + content
	}
	t.exchanges = append(t.exchanges, e)
	return &t.exchanges[len(t.exchanges)-1], err
}

// Embed gives a vector for each text.
func (t *Thinker) Embed(texts ...string) (vectors []sim.Vector, err error) {
	if t.halt != nil || len(texts) == 0 {
		return nil, t.halt
	}
	if t.oracle.EmbedsExactly() {
		vectors, t.halt = t.oracle.Embed(t.ctx, Call{}, texts)
		return vectors, t.halt
	}
	e := exchange{Call: Call{Key: hexOf(t.key(len(t.embeddings), hexOf(digest(texts...)))), Agent: sim.Nobody}}
	recorded, found := t.oracle.Recorded(e.Call)
	if e.Text = recorded.Text; !found {
		if vectors, t.halt = t.oracle.Embed(t.ctx, e.Call, texts); t.halt != nil {
			return nil, t.halt
		}
		e.Text = slices.Concat(vectors...).Text()
	}
	t.embeddings = append(t.embeddings, e)
	return unpack(e.Text, len(texts)), nil
}

func unpack(packed string, count int) []sim.Vector {
	all, vectors := slices.Clone(sim.AsVector(packed)), make([]sim.Vector, count)
	for i := range vectors {
		vectors[i] = all[i*len(all)/count : (i+1)*len(all)/count]
	}
	return vectors
}
