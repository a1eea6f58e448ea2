package denizen

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/systems/era"
	"github.com/denizen-sim/denizen/sim"
)

// What is assumed of a model that has not been tried.
const (
	assumedBytesPerToken = 4
	assumedCallTime      = 3 * time.Second
	leastCachedTokens    = 1024 // hosted providers discount no shorter prefix
)

// tickUse is what one tick of the whole run would use.
type tickUse struct {
	thinking, judging              phase
	input, cached, output, dollars float64
	texts                          float64 // embedded
	ownSeconds, storedBytes        float64 // of the sample alone
	unpriced, assumed              bool
}

// phase is the calls that share a pool, which ends before the next begins.
type phase struct{ calls, callSeconds, squaredSeconds, longestJob float64 }

func (p phase) seconds(concurrency int) float64 {
	calls := max(p.calls, 1)
	mean := p.callSeconds / calls
	// The pool waits for the slowest of its last n calls: about √(2 ln n) deviations over the mean.
	straggler := math.Sqrt(max(p.squaredSeconds/calls-mean*mean, 0) * 2 * math.Log(min(calls, float64(concurrency))))
	return max(math.Ceil(p.calls/float64(concurrency))*mean+straggler, p.longestJob*mean)
}

// embedded is what the sample embedded in a tick, and the calls that it did so for.
type embedded struct{ texts, bytes, calls int }

// errand is one kind of call to one model.
type errand struct{ model, purpose string }

type specimen struct {
	mind.Call
	llm.Request
}

// rehearsal is an oracle that answers with filler, and counts.
type rehearsal struct {
	*outside.Session
	workspace *Workspace
	live      *outside.Session
	sample    sample

	mu        sync.Mutex
	known     map[errand]store.Total
	lookedUp  map[string]bool       // models, in the store
	specimens map[errand][]specimen // the first requests
	seen      map[string]bool       // prefixes
	jobs      map[string]float64
	use       tickUse
	embedded  embedded
}

func newRehearsal(w *Workspace, live *outside.Session) *rehearsal {
	return &rehearsal{Session: outside.Offline(embedder.Lexical), workspace: w, live: live, known: map[errand]store.Total{}, lookedUp: map[string]bool{}}
}

func (r *rehearsal) rehearse(ctx context.Context, s sample) (ticks []tickUse, err error) {
	r.sample, r.seen, r.specimens = s, map[string]bool{}, map[errand][]specimen{}
	s.state.Seal(true) // as a run's start is, so that the first tick holds only its own changes
	var began time.Time
	begin := func() { r.use, r.embedded, r.jobs, began = tickUse{}, embedded{}, map[string]float64{}, time.Now() }
	begin()
	err = s.live(ctx, s.state, r, s.inputs, s.ticks(), func(sim.Metrics) {
		defer begin()
		_, blocks := s.state.Seal(false)
		for _, b := range blocks {
			r.use.storedBytes += float64(len(b.Data))
		}
		r.use.ownSeconds = time.Since(began).Seconds()
		weight := r.use.thinking.calls / float64(max(r.embedded.calls, 1))
		if r.use.texts = weight * float64(r.embedded.texts); !embedder.IsLocal(s.Embedder) {
			r.charge(s.Embedder, llm.Usage{Input: r.embedded.bytes / assumedBytesPerToken}, weight)
		}
		ticks = append(ticks, r.use)
	})
	return ticks, err
}

func (r *rehearsal) Recorded(mind.Call) (mind.Answer, bool) { return mind.Answer{}, false }

func (r *rehearsal) Embed(ctx context.Context, call mind.Call, texts []string) ([]sim.Vector, error) {
	r.mu.Lock()
	for _, text := range texts {
		r.embedded.texts, r.embedded.bytes = r.embedded.texts+1, r.embedded.bytes+len(text)
	}
	r.mu.Unlock()
	return r.Session.Embed(ctx, call, texts)
}

func (r *rehearsal) charge(model string, usage llm.Usage, weight float64) {
	price, priced := r.workspace.pool.Price(model)
	r.use.dollars, r.use.unpriced = r.use.dollars+weight*price.Cost(usage).Dollars(), r.use.unpriced || !priced
}

const mostSpecimens = 32

func (r *rehearsal) Complete(ctx context.Context, call mind.Call, request llm.Request) (mind.Answer, error) {
	answer := mind.Answer{Text: "Nothing much to say.", Finish: llm.Stop}
	if usual, judging := era.UsualReply(request.System); judging {
		answer.Text = usual
	} else if request.Schema != nil {
		answer.Text = modelmeter.Instance(request.Schema.JSON, rand.New(rand.NewPCG(uint64(request.Seed), 0)))
	}
	kind := errand{r.live.Primary(call.Tier), call.Purpose}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.specimens[kind]) < mostSpecimens {
		r.specimens[kind] = append(r.specimens[kind], specimen{call, request})
	}
	like, tried, err := r.experience(ctx, kind, len(answer.Text))
	tokens := func(bytes int) int { return int(int64(bytes) * like.Input / max(like.PromptBytes, 1)) }
	answer.Usage = llm.Usage{Input: tokens(outside.Size(request)), Output: min(int(like.Output)/like.Answered, request.MaxTokens)}
	if reused := tokens(r.reusable(request)); reused >= leastCachedTokens {
		answer.Usage.Cached = reused
	}

	u, p, weight := &r.use, &r.use.thinking, r.sample.callsFor(call)
	if call.Purpose == sim.Judging {
		p = &u.judging
	} else {
		r.embedded.calls++
	}
	r.jobs[call.Job]++
	p.calls, p.longestJob = p.calls+weight, max(p.longestJob, r.jobs[call.Job])
	p.callSeconds += weight * like.Latency.Seconds() / float64(like.Answered)
	p.squaredSeconds += weight * like.SquaredSeconds / float64(like.Answered)
	u.input, u.cached, u.output = u.input+weight*float64(answer.Usage.Input), u.cached+weight*float64(answer.Usage.Cached), u.output+weight*float64(answer.Usage.Output)
	u.assumed = u.assumed || !tried
	r.charge(kind.model, answer.Usage, weight)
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

// experience is what earlier calls of a kind came to. Failing those, it is the
// model's decisions with a reply as long as the filler, or else assumed.
func (r *rehearsal) experience(ctx context.Context, kind errand, fillerBytes int) (like store.Total, tried bool, err error) {
	if !r.lookedUp[kind.model] {
		r.lookedUp[kind.model] = true
		var st *store.Store
		var totals []store.Total
		if st, err = r.workspace.open(ctx, false); st != nil {
			totals, err = st.Experience(ctx, kind.model)
		}
		for _, t := range totals {
			r.known[errand{kind.model, t.Key}] = t
		}
	}
	if like, tried = r.known[kind]; tried {
		return like, true, err
	}
	if like, tried = r.known[errand{kind.model, sim.Deciding}]; !tried {
		like = store.Total{Answered: 1, Input: 1, PromptBytes: assumedBytesPerToken, Latency: assumedCallTime}
	}
	like.Output = int64(like.Answered * fillerBytes / assumedBytesPerToken)
	return like, tried, err
}

// measure puts some of the last rehearsal's requests to the real models, as many
// at once as the run would, since a busy server is slower.
func (r *rehearsal) measure(ctx context.Context, concurrency int) error {
	// Latencies vary, so many are better; but a server that takes few at once is slow.
	decisions := sim.Clamp(2*concurrency, 6, mostSpecimens)
	kinds := slices.SortedFunc(maps.Keys(r.specimens), func(a, b errand) int {
		return cmp.Or(cmp.Compare(a.model, b.model), cmp.Compare(a.purpose, b.purpose))
	})
	warm, measured := map[string]bool{}, map[errand]store.Total{}
	calls, pool := errgroup.WithContext(ctx)
	calls.SetLimit(concurrency)
	for _, kind := range kinds {
		specimens := r.specimens[kind]
		if first := specimens[0]; !warm[kind.model] { // loading a model is no part of its speed
			warm[kind.model], first.MaxTokens = true, 16
			if _, err := r.live.Ask(pool, first.Call, first.Request); err != nil {
				return cmp.Or(calls.Wait(), err)
			}
		}
		most := decisions / 3
		if kind.purpose == sim.Deciding {
			most = decisions
		}
		for _, s := range specimens[:min(len(specimens), most)] {
			calls.Go(func() error {
				answer, err := r.live.Ask(pool, s.Call, s.Request)
				r.mu.Lock()
				defer r.mu.Unlock()
				t := measured[kind]
				t.Answered, t.Latency, t.PromptBytes = t.Answered+1, t.Latency+answer.Latency, t.PromptBytes+int64(outside.Size(s.Request))
				t.Input, t.Output = t.Input+int64(answer.Usage.Input), t.Output+int64(answer.Usage.Output)
				t.SquaredSeconds += answer.Latency.Seconds() * answer.Latency.Seconds()
				measured[kind] = t
				return err
			})
		}
	}
	err := calls.Wait()
	maps.Copy(r.known, measured)
	return err
}
