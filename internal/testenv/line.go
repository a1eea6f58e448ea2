package testenv

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
)

// Line is a network between a client and a test's server, which can be made to fail.
type Line struct {
	URL string // the server's, by way of the line

	open  sync.RWMutex
	fatal atomic.Pointer[[]byte]
}

// NewLine carries connections to the host of a URL.
func NewLine(t testing.TB, address string) *Line {
	t.Helper()
	u, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	target := u.Host
	u.Host = listener.Addr().String()
	l := &Line{URL: u.String()}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := net.Dial("tcp", target)
			if err != nil {
				_ = client.Close()
				continue
			}
			go l.carry(client, server, false)
			go l.carry(server, client, true)
		}
	}()
	return l
}

func (l *Line) carry(from, to net.Conn, answers bool) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if fatal := l.fatal.Load(); err != nil || answers && fatal != nil && bytes.Contains(buffer[:n], *fatal) && l.fatal.CompareAndSwap(fatal, nil) {
			return
		}
		l.open.RLock()
		_, _ = to.Write(buffer[:n]) // the other direction notices
		l.open.RUnlock()
	}
}

// Cut holds everything back, and tells neither end, until mend is called.
func (l *Line) Cut() (mend func()) {
	l.open.Lock()
	return sync.OnceFunc(l.open.Unlock)
}

// BreakAt loses the next answer that has a text in it, and its connection. The result tells whether it has.
func (l *Line) BreakAt(text string) (broke func() bool) {
	l.fatal.Store(new([]byte(text)))
	return func() bool { return l.fatal.Load() == nil }
}
