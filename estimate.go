package denizen

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// Estimate is what a run is expected to use.
type Estimate struct {
	Agents int `json:"agents"`
	Ticks  int `json:"ticks"`
	Spend
	Seconds     float64 `json:"seconds"`
	Concurrency int     `json:"concurrency"`
	// Measured is false if some model's speed and length of reply are assumed.
	Measured bool `json:"measured"`
	// Pilot is what measuring spent.
	Pilot *Spend `json:"pilot,omitempty"`
}

// What is assumed of a model that has not been tried, and of an embedder.
const (
	assumedBytesPerToken = 4
	assumedCallSeconds   = 3
	leastCachedTokens    = 1024 // hosted providers discount no shorter prefix
	sentenceModelSeconds = 0.006
)

// Estimate rehearses a sample of the run with a stand-in for the models, so it
// counts the real prompts, and scales up. Speed and length of reply come from the
// store's earlier calls to each model. With measure, they come from a few real
// calls made now; otherwise nothing is called or stored.
func (w *Workspace) Estimate(ctx context.Context, spec Spec, measure bool) (Estimate, error) {
	const sampleAgents, sampleTicks, pilotAgents = 300, 40, 4
	e := Estimate{Agents: spec.Agents, Measured: true}
	if spec.Agents > sampleAgents && spec.Agents <= MostAgents {
		spec.Agents = sampleAgents
	}
	f, err := w.found(spec)
	if err != nil {
		return e, err
	}
	sample := int(f.engine.Rules.People.Len(f.state.View()))
	if e.Agents = max(e.Agents, sample); sample > sampleAgents {
		sample, spec.Agents = sampleAgents, sampleAgents
		if f, err = w.found(spec); err != nil {
			return e, err
		}
	}
	if e.Ticks = f.planned; e.Ticks == Forever {
		return e, badInputf("a run with no end has no estimate; give --ticks")
	}
	session, err := w.session(ctx, f.options, f.origin, false)
	if err != nil {
		return e, err
	}
	e.Concurrency = cmp.Or(f.options.Concurrency, session.Concurrency())
	r := &rehearsal{Session: outside.Offline(embedder.Lexical), workspace: w, live: session, known: map[string]map[string]store.Total{}, seen: map[string]bool{}}
	if measure && len(f.options.Tiers) > 0 {
		spec.Agents, r.real = min(sample, pilotAgents), true
		pilot, err := w.found(spec)
		if err == nil {
			err = r.rehearse(ctx, pilot, 1, 1, func(tickUse) {})
		}
		if err != nil {
			return e, err
		}
		e.Pilot, r.real = new(spendOf(session.Spent())), false
	}

	var ticks []tickUse
	if err := r.rehearse(ctx, f, min(e.Ticks, sampleTicks), runtime.GOMAXPROCS(0), func(t tickUse) { ticks = append(ticks, t) }); err != nil {
		return e, err
	}
	e.total(ticks, float64(e.Agents)/float64(max(sample, 1)), f)
	return e, nil
}

// total scales the rehearsed ticks to the whole run. Later ticks are taken to
// be like the second half of those rehearsed.
func (e *Estimate) total(ticks []tickUse, scale float64, f founded) {
	var sum tickUse
	for i, t := range ticks {
		times, settled := 1.0, len(ticks)/2
		if i >= settled {
			times += float64(e.Ticks-len(ticks)) / float64(len(ticks)-settled)
		}
		work := t.ownSeconds * scale
		if embedder.IsLocal(f.Embedder) && f.Embedder != embedder.Lexical {
			work += t.texts * scale * sentenceModelSeconds / float64(runtime.GOMAXPROCS(0))
		}
		rounds := max(math.Ceil(t.calls*scale/float64(e.Concurrency)), t.longestJob)
		e.Seconds += times * max(rounds*t.callSeconds/max(t.calls, 1), work, f.options.Interval.Seconds())
		times *= scale
		sum.calls, sum.dollars = sum.calls+times*t.calls, sum.dollars+times*t.dollars
		sum.input, sum.cached, sum.output = sum.input+times*t.input, sum.cached+times*t.cached, sum.output+times*t.output
		sum.unpriced, e.Measured = sum.unpriced || t.unpriced, e.Measured && !t.assumed
	}
	e.Spend = Spend{ModelCalls: int(math.Round(sum.calls)), Tokens: Tokens{int64(sum.input), int64(sum.cached), int64(sum.output)}}
	if !sum.unpriced {
		e.CostUSD = &sum.dollars
	}
}

// tickUse is what one rehearsed tick would have used.
type tickUse struct {
	calls, longestJob, texts       float64
	input, cached, output, dollars float64
	callSeconds, ownSeconds        float64
	unpriced, assumed              bool
}

// rehearsal is an oracle that counts. It answers with filler, or for a pilot
// with the real models.
type rehearsal struct {
	*outside.Session
	workspace *Workspace
	live      *outside.Session
	real      bool

	mu    sync.Mutex
	known map[string]map[string]store.Total // by model, then purpose
	seen  map[string]bool                   // prefixes
	jobs  map[string]float64
	use   tickUse
}

func (r *rehearsal) rehearse(ctx context.Context, f founded, ticks, concurrency int, each func(tickUse)) error {
	for tick := 1; tick <= ticks; tick++ {
		step, began := engine.Step{Oracle: r, Concurrency: concurrency}, time.Now()
		for _, in := range f.inputs {
			if args, err := sim.ParseArgs([]byte(in.Args)); in.Tick == tick && err == nil {
				step.Inputs = append(step.Inputs, engine.Input{Action: in.Action, Args: args})
			}
		}
		r.use, r.jobs = tickUse{}, map[string]float64{}
		if _, err := f.engine.Tick(ctx, f.state, step); err != nil {
			return err
		}
		f.state.Hash()
		r.use.ownSeconds = time.Since(began).Seconds()
		each(r.use)
	}
	return ctx.Err()
}

func (r *rehearsal) Recorded(mind.Call) (mind.Answer, bool) { return mind.Answer{}, false }

func (r *rehearsal) Embed(ctx context.Context, call mind.Call, texts []string) ([]sim.Vector, error) {
	r.mu.Lock()
	r.use.texts += float64(len(texts))
	r.mu.Unlock()
	return r.Session.Embed(ctx, call, texts)
}

func (r *rehearsal) Complete(ctx context.Context, call mind.Call, request llm.Request) (mind.Answer, error) {
	model := r.live.Primary(call.Tier)
	if r.real {
		began := time.Now()
		answer, err := r.live.Complete(ctx, call, request)
		r.learn(model, store.Total{
			Key: call.Purpose, Answered: 1, Latency: time.Since(began), PromptBytes: int64(outside.Size(request)),
			Input: int64(answer.Usage.Input), Output: int64(answer.Usage.Output),
		})
		return answer, err
	}
	answer := mind.Answer{Text: "Nothing much to say.", Finish: llm.Stop}
	if request.Schema != nil {
		answer.Text = modelmeter.Instance(request.Schema.JSON, rand.New(rand.NewPCG(uint64(request.Seed), 0)))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	like, tried, err := r.experience(ctx, model, call.Purpose)
	if !tried {
		like = store.Total{Answered: 1, Input: 1, PromptBytes: assumedBytesPerToken, Output: int64(len(answer.Text) / assumedBytesPerToken), Latency: assumedCallSeconds * time.Second}
	}
	tokens := func(bytes int) int { return int(int64(bytes) * like.Input / max(like.PromptBytes, 1)) }
	answer.Usage = llm.Usage{Input: tokens(outside.Size(request)), Output: int(like.Output) / like.Answered}
	if reused := tokens(r.reusable(request)); reused >= leastCachedTokens {
		answer.Usage.Cached = reused
	}
	price, priced := r.workspace.pool.Price(model)
	u := &r.use
	r.jobs[call.Job]++
	u.calls, u.longestJob, u.callSeconds = u.calls+1, max(u.longestJob, r.jobs[call.Job]), u.callSeconds+like.Latency.Seconds()/float64(like.Answered)
	u.input, u.cached, u.output = u.input+float64(answer.Usage.Input), u.cached+float64(answer.Usage.Cached), u.output+float64(answer.Usage.Output)
	u.dollars, u.unpriced, u.assumed = u.dollars+price.Cost(answer.Usage).Dollars(), u.unpriced || !priced, u.assumed || !tried
	return answer, err
}

// reusable is the bytes of a request that an earlier one began with.
func (r *rehearsal) reusable(request llm.Request) (bytes int) {
	whole := request.Messages
	for _, request.Messages = range [][]llm.Message{nil, whole[:min(len(whole)-1, 1)]} {
		key := request.System
		if len(request.Messages) > 0 {
			key = key[len(key)-min(len(key), 200):] + request.Messages[0].Text
		}
		if r.seen[key] {
			bytes = outside.Size(request)
		}
		r.seen[key] = true
	}
	return bytes
}

func (r *rehearsal) learn(model string, t store.Total) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.known[model] == nil {
		r.known[model] = map[string]store.Total{}
	}
	sum := r.known[model][t.Key]
	sum.Answered, sum.Latency, sum.PromptBytes = sum.Answered+t.Answered, sum.Latency+t.Latency, sum.PromptBytes+t.PromptBytes
	sum.Input, sum.Output = sum.Input+t.Input, sum.Output+t.Output
	r.known[model][t.Key] = sum
}

// experience is a model's earlier calls for a purpose, or else its decisions.
func (r *rehearsal) experience(ctx context.Context, model, purpose string) (like store.Total, tried bool, err error) {
	if r.known[model] == nil {
		r.known[model] = map[string]store.Total{}
		var totals []store.Total
		st, err := r.workspace.open(ctx, false)
		if st != nil {
			totals, err = st.Experience(ctx, model)
		}
		if err != nil {
			return like, false, err
		}
		for _, t := range totals {
			r.known[model][t.Key] = t
		}
	}
	like = cmp.Or(r.known[model][purpose], r.known[model][sim.Deciding])
	return like, like.Answered > 0, nil
}
