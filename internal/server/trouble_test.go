package server_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/server"
)

// until asks for something until the reply has the words.
func (s site) until(path, words string) {
	s.Helper()
	for end := time.Now().Add(2 * time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if _, text := s.send("GET "+path, ""); strings.Contains(text, words) {
			return
		} else if time.Now().After(end) {
			s.Fatalf("waited for %s, and have %s", words, text)
		}
	}
}

func TestARunGoesOnByItselfAfterAnOutage(t *testing.T) {
	t.Parallel()
	var back atomic.Bool
	meter := modelmeter.New(modelmeter.Options{})
	s := serve(t, server.Config{}, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if back.Load() {
			meter.ServeHTTP(w, r)
		} else {
			w.Header().Set("Retry-After", "1")
			http.Error(w, "down for repairs", http.StatusServiceUnavailable)
		}
	}))
	s.expect([]exchange{
		{"POST runs", `{"world":"city","name":"a","ticks":1,"agents":8,"models":["hasty/fake"]}`, 201, ""},
		{"POST runs/a/play", `{"speed":100}`, 200, `"running"`},
	})
	s.until("runs/a", "down for repairs")
	back.Store(true)
	s.until("runs/a", `"status":"done"`)
	s.expect([]exchange{{"GET runs/a/citizens/0/decisions", "", 200, `"source":"model"`}})
}

// A pipe has no buffer, so the server cannot write a byte that the reader does not take.
func TestAStalledReaderHoldsNothingBackAndMissesNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{}, http.NotFoundHandler())
	s.expect([]exchange{{"POST runs", `{"world":"city","name":"a","ticks":30}`, 201, ""}})
	near, far := net.Pipe()
	door := &oneConnection{conns: make(chan net.Conn, 1)}
	door.conns <- far
	go http.Serve(door, s.handler) //nolint:errcheck // it ends with the door
	defer close(door.conns)
	client := &http.Client{Transport: &http.Transport{Dial: func(_, _ string) (net.Conn, error) { return near, nil }}}
	conn, _, err := websocket.Dial(t.Context(), s.url+"/api/v1/runs/a/stream?after=0", &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // Dial does
	must(t, err)
	s.expect([]exchange{{"POST runs/a/play", `{"speed":100}`, 200, ""}})
	s.until("runs/a", `"status":"done"`)
	if ticks := s.read(conn, nil); len(ticks) != 30 || ticks[29] != 30 {
		t.Errorf("reading at last gave %v", ticks)
	}
}

type oneConnection struct {
	net.Listener
	conns chan net.Conn
}

func (l *oneConnection) Accept() (net.Conn, error) {
	if conn, open := <-l.conns; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l *oneConnection) Close() error { return nil }

func TestAnUploadPastTheLimitIsRefusedUnread(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{}, http.NotFoundHandler())
	host := strings.TrimPrefix(s.url, "http://")
	for _, path := range []string{"populations", "validate/files"} {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", host)
		must(t, err)
		must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
		_, err = fmt.Fprintf(conn, "POST /api/v1/%s HTTP/1.1\r\nHost: %s\r\nContent-Length: %d\r\n\r\n", path, host, 512<<20+1)
		must(t, err)
		if status, err := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(status, "413") {
			t.Errorf("%s: %s %v", path, status, err)
		}
		must(t, conn.Close())
	}
}
