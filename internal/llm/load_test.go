package llm

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/denizen-sim/denizen/internal/modelmeter"
)

// pipes is a network in memory, on which a test's clock can run as fast as it likes.
type pipes struct {
	conns  chan net.Conn
	closed chan struct{}
}

func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }
func (p pipes) Close() error   { close(p.closed); return nil }

func (p pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.conns:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

// dial may come after Close, since a transport goes on dialling for a request that no longer needs it.
func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	client, server := net.Pipe()
	select {
	case p.conns <- server:
		return client, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

// load makes calls from 64 callers in simulated time, with the default
// settings, and returns the first error. It must run in a synctest bubble.
func load(t *testing.T, handler http.Handler, calls int64) error {
	t.Helper()
	network := pipes{make(chan net.Conn), make(chan struct{})}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Hour}
	go func() { _ = server.Serve(network) }()
	defer func() { _ = server.Close() }()

	pool, err := NewPool(Config{Providers: map[string]Profile{"meter": {BaseURL: "http://meter.test/v1"}}}, func(string) string { return "" }, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	pool.transport.Proxy, pool.transport.DialContext = nil, network.dial
	chain, err := pool.Chain([]string{"meter/m"})
	if err != nil {
		t.Fatal(err)
	}

	var made atomic.Int64
	group, ctx := errgroup.WithContext(t.Context())
	for range 64 {
		group.Go(func() (err error) {
			for err == nil && made.Add(1) <= calls {
				_, err = chain.Complete(ctx, Request{Messages: []Message{{User, "Hello."}}}, nil)
			}
			return err
		})
	}
	return group.Wait()
}

func TestServersAreKeptBusy(t *testing.T) {
	const latency = 200 * time.Millisecond
	for name, c := range map[string]struct {
		meter        modelmeter.Options
		calls        int64
		capacity     float64
		busy, wasted float64 // the least and the most, as shares
	}{
		"healthy":       {modelmeter.Options{Latency: latency}, 2560, 64, 0.93, 0},
		"8 slots":       {modelmeter.Options{Latency: latency, Slots: 8}, 800, 8, 0.9, 0.08},
		"8 uneven":      {modelmeter.Options{Latency: latency, Sigma: 0.5, Slots: 8}, 800, 8, 0.85, 0.08},
		"1 slow slot":   {modelmeter.Options{Latency: 5 * time.Minute, Slots: 1}, 200, 1, 0.95, 0.2},
		"a fifth fails": {modelmeter.Options{Latency: latency, Fail: 0.2}, 2560, 64, 0.4, 0.35},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				meter := modelmeter.New(c.meter)
				if err := load(t, meter, c.calls); err != nil {
					t.Fatal(err)
				}
				s := meter.Stats()
				busy, wasted := s.BusySeconds/c.capacity/s.SpanSeconds, float64(s.Calls-s.Answered)/float64(s.Answered)
				t.Logf("%.1f%% busy, %.1f%% extra calls", 100*busy, 100*wasted)
				if busy < c.busy || wasted > c.wasted {
					t.Errorf("want at least %v busy and at most %v extra", c.busy, c.wasted)
				}
			})
		})
	}
}

func TestWindowReopens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		narrow := modelmeter.New(modelmeter.Options{Latency: 200 * time.Millisecond, Slots: 2})
		wide := modelmeter.New(modelmeter.Options{Latency: 200 * time.Millisecond})
		start := time.Now()
		err := load(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if time.Since(start) < 10*time.Second {
				narrow.ServeHTTP(w, r)
			} else {
				wide.ServeHTTP(w, r)
			}
		}), 800)
		if peak := wide.Stats().PeakInFlight; err != nil || peak != 64 {
			t.Errorf("got %v and a peak of %d, want 64", err, peak)
		}
	})
}

func TestPatience(t *testing.T) {
	for name, c := range map[string]struct {
		status      int
		upFor       time.Duration
		least, most time.Duration
	}{
		"bad key":        {401, 0, 0, time.Second},
		"never answered": {503, 0, 5 * time.Second, 10 * time.Second},
		"goes down":      {503, time.Second, 24 * time.Second, 30 * time.Second},
		"rate limited":   {429, time.Second, time.Minute, 90 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				up := modelmeter.New(modelmeter.Options{Latency: 200 * time.Millisecond})
				down := modelmeter.New(modelmeter.Options{Status: c.status})
				start := time.Now()
				err := load(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					if time.Since(start) < c.upFor {
						up.ServeHTTP(w, r)
					} else {
						down.ServeHTTP(w, r)
					}
				}), 10_000)
				if _, paused := errors.AsType[*Pause](err); !paused || time.Since(start) < c.least || time.Since(start) > c.most {
					t.Errorf("got %v after %v and %d refusals", err, time.Since(start), down.Stats().Calls)
				}
			})
		})
	}
}
