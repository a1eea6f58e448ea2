package embedder

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	// remoteCacheTexts bounds the cache: 50 MB at the widest common vector.
	remoteCacheTexts = 1 << 14
	// maxCallsInFlight bounds the requests to a provider. Texts that arrive
	// while all are busy wait together, which is what fills a batch.
	maxCallsInFlight = 4
)

// Remote returns an embedder that gets its vectors from call, which must
// return one for each text, in order, and be safe for concurrent use.
//
// Concurrent callers' texts are merged into batches of at most batchLimit.
// Blank texts, which providers refuse, are never sent, nor is a text that is
// cached or on its way. An error from call reaches, unchanged, everyone who
// waits on that batch. The context given to call carries no caller's values
// and is cancelled once they have all given up.
func Remote(name string, batchLimit int, call func(ctx context.Context, texts []string) ([][]float32, error)) Embedder {
	cache, _ := simplelru.NewLRU[string, []int8](remoteCacheTexts, nil) // fails only on a size below 1
	return &remote{
		name:       name,
		batchLimit: max(batchLimit, 1),
		call:       call,
		cache:      cache,
		pending:    make(map[string]*request),
	}
}

type remote struct {
	name       string
	batchLimit int
	call       func(context.Context, []string) ([][]float32, error)

	mu      sync.Mutex
	cache   *simplelru.LRU[string, []int8]
	pending map[string]*request // queued or in flight, and still wanted
	queue   []*request
	senders int
	width   int // 0 until the first reply
}

// A request is one text that has no vector yet.
type request struct {
	text    string
	waiters int
	batch   *batch // nil while queued

	done   chan struct{} // closed once vector or err is set
	vector []int8
	err    error
}

// A batch is one call to the provider.
type batch struct {
	requests []*request
	wanted   int // requests that still have a waiter
	cancel   context.CancelFunc
}

func (r *remote) Name() string { return r.name }

func (r *remote) Embed(ctx context.Context, texts []string) ([][]int8, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	vectors, requests := r.join(texts)
	defer r.leave(requests)
	for i, req := range requests {
		if req == nil {
			continue
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-req.done:
		}
		if req.err != nil {
			return nil, req.err
		}
		vectors[i] = slices.Clone(req.vector)
	}
	for i := range vectors {
		if vectors[i] == nil {
			width, err := r.learnWidth(ctx)
			if err != nil {
				return nil, err
			}
			vectors[i] = make([]int8, width)
		}
	}
	return vectors, nil
}

// learnWidth returns the provider's width, asking for a vector if none has
// come yet: a blank text's zeros must be as wide as any other text's vector.
func (r *remote) learnWidth(ctx context.Context) (int, error) {
	r.mu.Lock()
	width := r.width
	r.mu.Unlock()
	if width > 0 {
		return width, nil
	}
	probe, err := r.Embed(ctx, []string{"width"})
	if err != nil {
		return 0, err
	}
	return len(probe[0]), nil
}

// join returns, for each text, its cached vector or a request to wait on; or
// neither, if it is blank.
func (r *remote) join(texts []string) ([][]int8, []*request) {
	vectors := make([][]int8, len(texts))
	requests := make([]*request, len(texts))

	r.mu.Lock()
	defer r.mu.Unlock()
	for i, text := range texts {
		if isBlank(text) {
			continue
		}
		if v, ok := r.cache.Get(text); ok {
			vectors[i] = slices.Clone(v)
			continue
		}
		req := r.pending[text]
		if req == nil {
			req = &request{text: text, done: make(chan struct{})}
			r.pending[text] = req
			r.queue = append(r.queue, req)
		}
		req.waiters++
		requests[i] = req
	}
	r.dispatch()
	return vectors, requests
}

// leave withdraws a caller, so that nothing is paid for that nobody awaits.
func (r *remote) leave(requests []*request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, req := range requests {
		if req == nil {
			continue
		}
		if req.waiters--; req.waiters > 0 {
			continue
		}
		r.forget(req)
		if b := req.batch; b != nil {
			if b.wanted--; b.wanted == 0 {
				b.cancel()
			}
		}
	}
}

// forget stops new callers from joining req. The caller holds r.mu.
func (r *remote) forget(req *request) {
	if r.pending[req.text] == req {
		delete(r.pending, req.text)
	}
}

// dispatch sends queued texts while there is room. The caller holds r.mu.
func (r *remote) dispatch() {
	for r.senders < maxCallsInFlight {
		var requests []*request
		for len(r.queue) > 0 && len(requests) < r.batchLimit {
			if req := r.queue[0]; req.waiters > 0 {
				requests = append(requests, req)
			}
			r.queue = r.queue[1:]
		}
		if len(requests) == 0 {
			return
		}
		ctx, cancel := context.WithCancel(context.Background())
		b := &batch{requests: requests, wanted: len(requests), cancel: cancel}
		for _, req := range requests {
			req.batch = b
		}
		r.senders++
		go r.send(ctx, b)
	}
}

// send makes b's call, wakes its waiters and hands its place to the next batch.
func (r *remote) send(ctx context.Context, b *batch) {
	defer b.cancel()
	vectors, err := r.fetch(ctx, b.requests)

	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil {
		err = r.checkWidth(vectors)
	}
	for i, req := range b.requests {
		if req.err = err; err == nil {
			req.vector = vectors[i]
			r.cache.Add(req.text, req.vector)
		}
		r.forget(req)
		close(req.done)
	}
	r.senders--
	r.dispatch()
}

func (r *remote) fetch(ctx context.Context, requests []*request) ([][]int8, error) {
	texts := make([]string, len(requests))
	for i, req := range requests {
		texts[i] = req.text
	}
	reply, err := r.call(ctx, texts)
	if err != nil {
		return nil, err
	}
	if len(reply) != len(texts) {
		return nil, fmt.Errorf("embedder %s: got %d vectors for %d texts", r.name, len(reply), len(texts))
	}
	vectors := make([][]int8, len(reply))
	for i, v := range reply {
		if vectors[i], err = quantize(v); err != nil {
			return nil, fmt.Errorf("embedder %s: %w", r.name, err)
		}
	}
	return vectors, nil
}

// checkWidth holds the provider to the width of its first good reply. The
// caller holds r.mu.
func (r *remote) checkWidth(vectors [][]int8) error {
	width := r.width
	if width == 0 {
		width = len(vectors[0])
	}
	for _, v := range vectors {
		switch {
		case len(v) == 0:
			return fmt.Errorf("embedder %s: got an empty vector", r.name)
		case len(v) != width:
			return fmt.Errorf("embedder %s: vectors changed width from %d to %d", r.name, width, len(v))
		}
	}
	r.width = width
	return nil
}
