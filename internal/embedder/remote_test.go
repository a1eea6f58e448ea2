package embedder

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// A provider takes a second to embed the text "n" as (n, 127).
type provider struct {
	mu        sync.Mutex
	batches   [][]string
	cancelled int
	err       error
}

func (p *provider) call(ctx context.Context, texts []string) ([][]float32, error) {
	select {
	case <-ctx.Done():
	case <-time.After(time.Second):
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if ctx.Err() != nil {
		p.cancelled++
		return nil, ctx.Err()
	}
	p.batches = append(p.batches, texts)
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		n, _ := strconv.Atoi(text)
		vectors[i] = []float32{float32(n), 127}
	}
	return vectors, p.err
}

func TestRemoteMergesCallersAndSendsEachTextOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const distinct, limit = 100, 10
		var p provider
		e := Remote("acme/embed", limit, p.call)
		for range 2 { // the second round finds everything cached
			var callers sync.WaitGroup
			for i := range 3 * distinct {
				callers.Go(func() {
					n := i % distinct
					got, err := e.Embed(t.Context(), []string{strconv.Itoa(n)})
					if err != nil || !slices.Equal(got[0], []int8{int8(n), 127}) {
						t.Errorf("text %d gave %v, %v", n, got, err)
						return
					}
					clear(got[0]) // must reach neither the cache nor another caller
				})
			}
			callers.Wait()
		}
		if sent := len(slices.Concat(p.batches...)); sent != distinct {
			t.Errorf("sent %d texts, want %d", sent, distinct)
		}
		if most := maxCallsInFlight + distinct/limit; len(p.batches) > most {
			t.Errorf("made %d calls, want at most %d", len(p.batches), most)
		}
		if slices.ContainsFunc(p.batches, func(b []string) bool { return len(b) > limit }) {
			t.Errorf("a batch is over the limit: %v", p.batches)
		}
	})
}

func TestRemoteCacheIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p provider
		e := Remote("acme/embed", remoteCacheTexts, p.call)
		others := make([]string, remoteCacheTexts)
		for i := range others {
			others[i] = strconv.Itoa(i)
		}
		embed(t, e, "oldest")
		embed(t, e, others...)
		embed(t, e, "oldest", "0")
		if last := p.batches[len(p.batches)-1]; !slices.Equal(last, []string{"oldest"}) {
			t.Errorf("the last call had %d texts, want only the evicted one", len(last))
		}
	})
}

func TestRemoteNeverSendsBlanks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p provider
		e := Remote("acme/embed", 10, p.call)
		for _, texts := range [][]string{{""}, {" ", "1"}} {
			if got := embed(t, e, texts...)[0]; !slices.Equal(got, []int8{0, 0}) {
				t.Errorf("%q gave %v", texts[0], got)
			}
		}
		if slices.ContainsFunc(slices.Concat(p.batches...), isBlank) {
			t.Errorf("sent %q", p.batches)
		}
	})
}

func TestRemoteErrorsReachEveryWaiterAndAreNotCached(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		down := errors.New("down")
		p := provider{err: down}
		e := Remote("acme/embed", 10, p.call)
		var callers sync.WaitGroup
		for i := range 30 {
			callers.Go(func() {
				if _, err := e.Embed(t.Context(), []string{strconv.Itoa(i / 2)}); err != down { //nolint:errorlint // it must not be wrapped
					t.Errorf("err = %v", err)
				}
			})
		}
		callers.Wait()
		p.err = nil
		if got := embed(t, e, "1")[0]; got[0] != 1 {
			t.Errorf("after recovery got %v", got)
		}
	})
}

func TestRemoteCancelsOnlyWhatNobodyAwaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p provider
		e := Remote("acme/embed", 1, p.call)
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		go func() {
			if _, err := e.Embed(ctx, []string{"1", "2", "3", "4", "5", "6"}); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("err = %v", err)
			}
		}()
		synctest.Wait()
		embed(t, e, "1")
		if sent := slices.Concat(p.batches...); !slices.Equal(sent, []string{"1"}) || p.cancelled != maxCallsInFlight-1 {
			t.Errorf("finished %q and cancelled %d calls", sent, p.cancelled)
		}
		if got := embed(t, e, "2", "6"); got[0][0] != 2 || got[1][0] != 6 {
			t.Errorf("abandoned texts later gave %v", got)
		}
	})
}

func TestRemoteRefusesBadReplies(t *testing.T) {
	for want, bad := range map[string][][]float32{
		"changed width from 2 to 3": {{1, 2, 3}},
		"0 vectors for 1 texts":     {},
		"empty vector":              {{}},
		"not finite":                {{1, float32(math.NaN())}},
	} {
		reply := [][]float32{{0.25, -0.5}}
		e := Remote("acme/embed", 10, func(context.Context, []string) ([][]float32, error) { return reply, nil })
		if got := embed(t, e, "good")[0]; !slices.Equal(got, []int8{64, -127}) {
			t.Errorf("got %v", got)
		}
		reply = bad
		_, err := e.Embed(t.Context(), []string{"bad"})
		checkError(t, err, want)
	}
}
