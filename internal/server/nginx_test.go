//go:build unix

package server_test

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/denizen-sim/denizen/internal/server"
	"github.com/denizen-sim/denizen/internal/testenv"
)

// nginx is the site of deploy/nginx, on loopback.
type nginx struct {
	*testing.T
	plain, secure, folder string
	client                *http.Client
}

func startNginx(t *testing.T, upstream string) nginx {
	program := testenv.Program(t, "nginx", "scripts/check-deploy.sh")
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1, and a client that trusts it
	t.Cleanup(lender.Close)
	address := func() string {
		port, err := testenv.FreePort()
		must(t, err)
		return fmt.Sprint("127.0.0.1:", port)
	}
	n := nginx{t, address(), address(), t.TempDir(), lender.Client()}
	n.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	write := func(name string, content []byte) string {
		path := filepath.Join(n.folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, content, 0o600))
		return path
	}
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	write(".well-known/acme-challenge/proof", []byte("it is ours"))
	here := strings.NewReplacer("@DOMAIN@", "example.com", "listen 80", "listen "+n.plain, "listen 443", "listen "+n.secure, "listen [::]", "# ",
		"127.0.0.1:7420", upstream, "/var/log/nginx", n.folder, "/var/www/denizen-acme", n.folder,
		"@CERTIFICATE@", write("certificate", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})),
		"@KEY@", write("key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	config := "daemon off; master_process off; pid pid; error_log stderr; events {} http { access_log off;"
	if os.Geteuid() == 0 {
		config = "user root; " + config // its default group may not exist
	}
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		config += kind + "_temp_path spool;\n"
	}
	for _, name := range []string{"http", "https"} {
		text, err := os.ReadFile("../../deploy/nginx/" + name + ".conf")
		must(t, err)
		config += here.Replace(string(text))
	}
	var said strings.Builder
	process := exec.CommandContext(t.Context(), program, "-p", n.folder, "-e", "stderr", "-c", write("nginx.conf", []byte(config+"}")))
	process.Stderr, process.Cancel = &said, func() error { return process.Process.Signal(syscall.SIGTERM) }
	must(t, process.Start())
	ended := make(chan struct{})
	go func() { _ = process.Wait(); close(ended) }()
	t.Cleanup(func() { <-ended })
	for {
		if conn, err := net.Dial("tcp", n.secure); err == nil {
			must(t, conn.Close())
			return n
		}
		select {
		case <-ended:
			t.Fatal(said.String())
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// ask gives a reply's status, headers and body as one text.
func (n nginx) ask(method, url, body string, headers ...string) string {
	r, err := http.NewRequestWithContext(n.Context(), method, url, strings.NewReader(body))
	must(n.T, err)
	for _, h := range headers {
		name, value, _ := strings.Cut(h, ": ")
		r.Header.Set(name, value)
	}
	reply, err := n.client.Do(r)
	must(n.T, err)
	defer reply.Body.Close()
	text := new(strings.Builder)
	fmt.Fprintln(text, reply.StatusCode)
	must(n.T, reply.Header.Write(text))
	_, err = io.Copy(text, reply.Body)
	must(n.T, err)
	return text.String()
}

func TestBehindNginx(t *testing.T) {
	t.Parallel()
	const token, bearer = "a-token-to-steer", "Authorization: Bearer a-token-to-steer"
	s := serve(t, server.Config{Token: token, RequestsPerSecond: 100_000}, http.NotFoundHandler())
	n := startNginx(t, strings.TrimPrefix(s.url, "http://"))
	site := "https://" + n.secure
	for _, c := range [][2]string{
		{n.ask("GET", "http://"+n.plain+"/runs/a?token="+token, ""), `^301.*Location: https://example.com/runs/a`},
		{n.ask("GET", "http://"+n.plain+"/.well-known/acme-challenge/proof", ""), `^200.*it is ours`},
		{n.ask("GET", site+"/", ""), `^200.*Content-Security-Policy.*Server: nginx\r.*Strict-Transport-Security.*X-Frame-Options: DENY.*the console`},
		{n.ask("GET", site+"/api/v1/runs", ""), `^401.*Strict-Transport-Security`},
		{n.ask("GET", site+"/metrics", ""), `^401`},
		{n.ask("GET", site+"/?token="+token, ""), `^303.*Set-Cookie: denizen_token=[^\n]*Secure`},
		{n.ask("GET", site+"/openapi.json", "", "Accept-Encoding: gzip"), `^200.*Content-Encoding: gzip`},
		{n.ask("POST", site+"/api/v1/runs", `{"world":"city","name":"a","agents":3,"ticks":2}`, bearer, "Origin: "+site), `^201`},
		{n.ask("POST", site+"/api/v1/runs/a/play", `{"speed":100}`, bearer), `^200`},
		{n.ask("POST", site+"/api/v1/populations?name=people.csv", "name,age\n"+strings.Repeat("Ann,30\n", 300_000), bearer), `^201`},
	} {
		if !regexp.MustCompile("(?s)" + c[1]).MatchString(c[0]) {
			t.Errorf("want %s, got %.900s", c[1], c[0])
		}
	}

	conn, _, err := websocket.Dial(t.Context(), site+"/api/v1/runs/a/stream?after=0", &websocket.DialOptions{ //nolint:bodyclose // Dial does
		HTTPClient: n.client, HTTPHeader: http.Header{"Cookie": {"denizen_token=" + token}, "Origin": {site}},
	})
	must(t, err)
	if ticks := s.read(conn, func() {}); !slices.Equal(ticks, []int{1, 2}) {
		t.Errorf("the stream had ticks %v", ticks)
	}

	limitedAfter := func(most int, method, path, body string) (sent int) {
		for sent < most && !strings.HasPrefix(n.ask(method, site+path, body), "429") {
			sent++
		}
		return sent
	}
	if sent := limitedAfter(30, "POST", "/api/v1/session", `{"token":"mistyped"}`); sent < 5 || sent == 30 {
		t.Errorf("%d sign-ins passed", sent)
	}
	if sent := limitedAfter(20_000, "GET", "/healthz", ""); sent < 400 || sent == 20_000 {
		t.Errorf("%d requests passed", sent)
	}
	if log, err := os.ReadFile(filepath.Join(n.folder, "denizen.log")); err != nil || !strings.Contains(string(log), `"GET /runs/a" 301`) || strings.Contains(string(log), token) {
		t.Errorf("the log is %.900s: %v", log, err)
	}
}

func TestClientsOfALocalProxyHaveLimitsOfTheirOwn(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{RequestsPerSecond: 1}, http.NotFoundHandler())
	status := http.StatusOK
	for sent := 0; sent < 100 && status == http.StatusOK; sent++ {
		status, _ = s.send("GET /healthz", "", "X-Real-IP: 192.0.2.1")
	}
	if other, _ := s.send("GET /healthz", "", "X-Real-IP: 192.0.2.2"); status != http.StatusTooManyRequests || other != http.StatusOK {
		t.Errorf("the busy client got %d, and the other %d", status, other)
	}
}
