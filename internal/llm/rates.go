package llm

import (
	"cmp"
	"context"
	"time"

	"golang.org/x/time/rate"
)

// rates keep to the limits that the user has stated. A nil limiter is no limit.
type rates struct{ requests, tokens *rate.Limiter }

// newRates shares the provider's limiters where a model states none of its own.
func newRates(t Tuning, shared rates) rates {
	return rates{
		requests: cmp.Or(perMinute(t.RequestsPerMinute), shared.requests),
		tokens:   cmp.Or(perMinute(t.TokensPerMinute), shared.tokens),
	}
}

// perMinute allows a burst of one second's worth, since providers enforce a
// minute's limit over shorter spans too.
func perMinute(n int) *rate.Limiter {
	if n == 0 {
		return nil
	}
	return rate.NewLimiter(rate.Limit(n)/60, max(n/60, 1))
}

func (r rates) wait(ctx context.Context, tokens int) error {
	return sleep(ctx, max(reserve(r.requests, 1), reserve(r.tokens, tokens)))
}

// reserve takes n from a limiter and returns the wait for the first of them.
// What exceeds the burst is a debt that delays later calls.
func reserve(limiter *rate.Limiter, n int) (wait time.Duration) {
	if limiter == nil {
		return 0
	}
	now, burst := time.Now(), limiter.Burst()
	wait = limiter.ReserveN(now, min(n, burst)).DelayFrom(now)
	for n -= burst; n > 0; n -= burst {
		limiter.ReserveN(now, min(n, burst))
	}
	return wait
}

func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
