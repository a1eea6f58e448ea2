package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"
)

// The largest responses that are read.
const (
	longestChat      = 8 << 20
	longestEmbedding = 256 << 20 // 2,048 vectors of 3,072 numbers, as indented text
)

// newTransport's result is used without an http.Client, which would follow
// redirects and put URLs in its errors.
func newTransport() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
		TLSHandshakeTimeout: 15 * time.Second,
		ForceAttemptHTTP2:   true,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 30 * time.Second}, // one dead connection would stall every call
		MaxIdleConnsPerHost: mostInFlight,
		IdleConnTimeout:     90 * time.Second,
		WriteBufferSize:     16 << 10, // a usual request in one system call
		DisableCompression:  true,     // replies are too short to gain by it
	}
}

// response is what came back with a status of 2xx.
type response struct {
	header http.Header
	body   []byte
}

// send makes one request, a GET if there is no payload.
func (p *Pool) send(ctx context.Context, to *provider, path string, payload []byte, longest int64) (response, *fault) {
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GetConn: func(string) { connected.Store(false) },
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	})
	target := to.base
	target.Path += path
	request := &http.Request{Method: http.MethodGet, URL: &target, Header: to.header}
	if payload != nil {
		request.Method, request.ContentLength = http.MethodPost, int64(len(payload))
		request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(payload)), nil }
		request.Body, _ = request.GetBody()
	}

	r, err := p.transport.RoundTrip(request.WithContext(ctx))
	if err != nil {
		if !connected.Load() {
			return response{}, &fault{cause: Outage, outcome: Refused, unreachable: true, message: to.show(fmt.Sprintf("cannot reach %s: %v", to.address(), err))}
		}
		return response{}, to.cutOff(err)
	}
	defer func() { _ = r.Body.Close() }() // nothing is lost if closing fails

	body := bytes.NewBuffer(make([]byte, 0, min(max(r.ContentLength, 0), longestChat)+bytes.MinRead))
	_, err = body.ReadFrom(io.LimitReader(r.Body, longest+1))
	switch {
	case r.StatusCode >= http.StatusMultipleChoices:
		return response{}, to.classify(r.StatusCode, r.Header, body.Bytes())
	case err != nil:
		return response{}, to.cutOff(err)
	case int64(body.Len()) > longest:
		return response{}, to.cutOff(fmt.Errorf("it passed %d MB", longest>>20))
	}
	return response{r.Header, body.Bytes()}, nil
}

func (p *provider) cutOff(err error) *fault {
	return &fault{cause: Outage, outcome: Unanswered, message: p.show("the response was cut off: " + err.Error())}
}

// fetcher returns the means to ask a provider about itself.
func (p *Pool) fetcher(from *provider) fetcher {
	return func(ctx context.Context, path string, request []byte, into any) error {
		ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
		defer cancel()
		r, fault := p.send(ctx, from, path, request, longestChat)
		if fault != nil {
			return fault
		}
		if json.Unmarshal(r.body, into) != nil {
			return from.classify(http.StatusOK, r.header, r.body)
		}
		return nil
	}
}
