package server

import (
	"context"
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/time/rate"
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; worker-src 'self' blob:; " +
		"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
	"X-Content-Type-Options":       "nosniff",
	"X-Frame-Options":              "DENY",
	"Referrer-Policy":              "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Cache-Control":                "no-store",
}

// Session is what a client may do.
type Session struct {
	ReadOnly bool `json:"read_only" doc:"only GET is allowed"`
}

type sessionKey struct{}

// IsLoopback reports whether a host, with or without a port, can only mean this machine.
func IsLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return strings.EqualFold(name, "localhost") || net.ParseIP(name).IsLoopback()
}

func reads(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }

// guard decides who may ask. The console's own files and /healthz need no token.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range securityHeaders {
			w.Header().Set(name, value)
		}
		if IsLoopback(r.Host) || r.Header.Get("X-Forwarded-Proto") == "https" { // elsewhere a browser ignores it, and logs an error
			w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		}
		private := strings.HasPrefix(r.URL.Path, "/api/") || r.URL.Path == "/metrics"
		signingIn := r.Method == http.MethodPost && r.URL.Path == prefix+"/session"
		session, known := s.admit(tokenOf(r))
		switch {
		case s.config.Token == "" && !IsLoopback(r.Host): // a page elsewhere can point its own name here
			refuse(w, refusal(http.StatusForbidden, "this server answers only as localhost; to reach it by another name, start it with a token"))
		case private && fromElsewhere(r):
			refuse(w, refusal(http.StatusForbidden, "pages from other sites may not use this server"))
		case !s.allowance(r).requests.Allow():
			tooMany(w)
		case !private && r.URL.Query().Has("token"):
			s.signInByLink(w, r)
		case private && !signingIn && !known:
			w.Header().Set("WWW-Authenticate", "Bearer")
			refuse(w, refusal(http.StatusUnauthorized, "a token is needed; open the link that denizen serve printed"))
		case session.ReadOnly && !signingIn && !reads(r):
			refuse(w, refusal(http.StatusForbidden, "this token can only watch"))
		default:
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), sessionKey{}, session)))
		}
	})
}

func fromElsewhere(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" && site != "same-origin" && site != "none" {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	return r.Header.Get("Origin") != "" && (err != nil || !strings.EqualFold(origin.Host, r.Host))
}

const cookieName = "denizen_token"

func tokenOf(r *http.Request) string {
	if token, given := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); given {
		return token
	}
	if c, err := r.Cookie(cookieName); err == nil {
		token, _ := url.QueryUnescape(c.Value) // a damaged one matches nothing
		return token
	}
	return ""
}

func tokenCookie(token string) http.Cookie {
	return http.Cookie{Name: cookieName, Value: url.QueryEscape(token), Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode}
}

func (s *Server) admit(token string) (session Session, known bool) {
	is := func(secret string) bool {
		return secret != "" && subtle.ConstantTimeCompare([]byte(token), []byte(secret)) == 1
	}
	if s.config.Token == "" || is(s.config.Token) {
		return Session{}, true
	}
	return Session{ReadOnly: true}, is(s.config.ReadOnlyToken)
}

// signInByLink moves a token from the address bar to a cookie.
func (s *Server) signInByLink(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if _, known := s.admit(query.Get("token")); known {
		http.SetCookie(w, new(tokenCookie(query.Get("token"))))
	}
	query.Del("token")
	http.Redirect(w, r, (&url.URL{Path: "/" + strings.TrimLeft(r.URL.Path, `/\`), RawQuery: query.Encode()}).String(), http.StatusSeeOther)
}

// Token is one of the server's tokens.
type Token struct {
	Token string `json:"token" maxLength:"500"`
}

type signedIn struct {
	Cookie http.Cookie `header:"Set-Cookie"`
	Body   Session
}

func (s *Server) sessionRoutes() {
	route(s, "GET /session", "getSession", "What this client may do; 401 if it needs a token", func(ctx context.Context, _ none) (Session, error) {
		session, _ := ctx.Value(sessionKey{}).(Session)
		return session, nil
	})
	huma.Register(s.api, operation("POST /session", "signIn", "Trade a token for a cookie, as opening any page with ?token= does", s.costly),
		func(_ context.Context, in *struct{ Body Token }) (*signedIn, error) {
			session, known := s.admit(in.Body.Token)
			if !known {
				return nil, refusal(http.StatusUnauthorized, "that is not one of this server's tokens")
			}
			return &signedIn{tokenCookie(in.Body.Token), session}, nil
		})
}

// allowance is one client's rate limits.
type allowance struct{ requests, costly *rate.Limiter }

func (s *Server) allowance(r *http.Request) *allowance {
	client, _, _ := net.SplitHostPort(r.RemoteAddr)
	if behind := net.ParseIP(r.Header.Get("X-Real-IP")); behind != nil && IsLoopback(r.RemoteAddr) {
		client = behind.String() // or all the clients of a proxy on this machine would share one limit
	}
	a, _ := s.clients.Get(client, func() (*allowance, int, error) {
		n := s.config.RequestsPerSecond
		return &allowance{rate.NewLimiter(rate.Limit(n), 5*n), rate.NewLimiter(rate.Limit(n)/50, max(n/5, 1))}, 1, nil
	})
	return a
}

// costly gives the lower limit to an operation that may call a model or take much work.
func (s *Server) costly(op *huma.Operation) {
	op.Middlewares = append(op.Middlewares, func(c huma.Context, next func(huma.Context)) {
		if r, w := humago.Unwrap(c); s.allowance(r).costly.Allow() {
			next(c)
		} else {
			tooMany(w)
		}
	})
}

func tooMany(w http.ResponseWriter) {
	w.Header().Set("Retry-After", "1")
	refuse(w, refusal(http.StatusTooManyRequests, "too many requests; wait a second"))
}
