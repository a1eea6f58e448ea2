package llm

import (
	"cmp"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
)

//go:embed profiles.yaml
var profilesYAML []byte

// profileTable is the form of profiles.yaml.
type profileTable struct {
	Default   Profile            `yaml:"default"`
	Slow      Tuning             `yaml:"slow"`
	Providers map[string]builtin `yaml:"providers"`
}

// builtin is a profile with the few facts that users have no need to change.
type builtin struct {
	Profile     `yaml:",inline"`
	Alias       string `yaml:"alias"`
	OtherKeyEnv string `yaml:"other_key_env"`
	HostEnv     string `yaml:"host_env"` // holds host[:port]
	Start       string `yaml:"start"`    // the command that starts a local server
	Elsewhere   Tuning `yaml:"elsewhere"`
}

// A provider is a profile resolved against the config and the environment.
type provider struct {
	builtin
	name     string
	dialect  dialect
	rules    []rule
	rates    rates
	base     url.URL // without credentials
	header   http.Header
	secrets  []string
	hasKey   bool
	needsKey bool
	broken   error // a bad URL matters only to those who use this provider

	others []*provider // the same at further addresses

	given       string    // the address, with any credentials
	unconnected *provider // as it was before any Connect
	remake      func(getenv func(string) string) (*provider, error)
}

func newProvider(name string, table *profileTable, user Profile, getenv func(string) string) (*provider, error) {
	if err := user.validate(); err != nil {
		return nil, err
	}
	env := func(name string) string {
		if name == "" {
			return ""
		}
		return strings.TrimSpace(getenv(name))
	}
	p := &provider{name: name, builtin: table.Providers[name]}
	if user.KeyEnv != "" {
		p.OtherKeyEnv = ""
	}
	home := p.BaseURL
	address := cmp.Or(env(p.urlEnv()), env(envName(p.Alias, "BASE_URL")), user.BaseURL, hostURL(env(p.HostEnv), home), home)
	if address == "" {
		return nil, fmt.Errorf("a new provider needs base_url or %s", p.urlEnv())
	}
	moved := strings.TrimRight(address, "/") != home
	local := isSet(cmp.Or(user.Local, p.Local))

	base := table.Default
	base.KeyEnv = envName(name, "API_KEY")
	if moved || local {
		base.Tuning = table.Slow.over(base.Tuning)
	}
	base = p.over(base)
	if moved {
		base.Tuning = p.Elsewhere.over(base.Tuning)
	}
	p.Profile = user.over(base)
	p.rates = newRates(p.Tuning, rates{})

	var ok bool
	if p.dialect, ok = dialects[p.Dialect]; !ok {
		return nil, fmt.Errorf("unknown dialect %q; use openai, anthropic or ollama", p.Dialect)
	}
	var err error
	if p.rules, err = compileRules(p.Errors); err != nil {
		return nil, err
	}
	key := cmp.Or(env(p.KeyEnv), env(p.OtherKeyEnv))
	p.hasKey, p.needsKey = key != "", !moved && !local
	p.broken = p.connectAll(address, key)
	p.given, p.unconnected = address, p
	p.remake = func(getenv func(string) string) (*provider, error) { return newProvider(name, table, user, getenv) }
	return p, nil
}

// connect sets where requests go and what they carry, and notes the secrets in both.
func (p *provider) connect(address, key string) error {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		// Neither the address nor the parser's error is shown: both may hold a password.
		return fmt.Errorf("the base URL of %s is not of the form http://host:port/path; check %s and the config file", p.name, p.urlEnv())
	}
	if strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r == 0x7f }) {
		return errors.New(p.KeyEnv + " holds a line break or control character; set it to the key alone")
	}
	p.header = http.Header{"Content-Type": {"application/json"}, "User-Agent": {"denizen"}}
	p.secrets = []string{key, url.QueryEscape(key)}
	if u.User != nil {
		password, _ := u.User.Password()
		basic := base64.StdEncoding.EncodeToString([]byte(u.User.Username() + ":" + password))
		p.header.Set("Authorization", "Basic "+basic)
		p.secrets = append(p.secrets, basic, cmp.Or(password, u.User.Username()))
	}
	for _, values := range u.Query() {
		p.secrets = append(p.secrets, values...)
	}
	p.dialect.sign(p.header, key)
	p.base = url.URL{Scheme: u.Scheme, Host: u.Host, Path: p.dialect.root(strings.TrimRight(u.Path, "/")), RawQuery: u.RawQuery}
	return nil
}

func (p *provider) id(model string) string { return p.name + "/" + model }

func (p *provider) urlEnv() string { return envName(p.name, "BASE_URL") }

// address returns the base URL in a form that is safe to show.
func (p *provider) address() string {
	shown := p.base
	shown.RawQuery = ""
	return p.redact(shown.String())
}

// keyLike matches keys that are echoed in part, or that belong to a gateway's upstream.
var keyLike = regexp.MustCompile(`[\w-]*\*{3,}[\w-]+|\b(sk-|gsk_|AIza)[\w-]{8,}`)

func (p *provider) redact(text string) string {
	const (
		mask     = "[redacted]"
		shortest = 4 // anything shorter is a placeholder, and occurs in ordinary words
	)
	for _, secret := range p.secrets {
		if len(secret) >= shortest {
			text = strings.ReplaceAll(text, secret, mask)
		}
	}
	return keyLike.ReplaceAllString(text, mask)
}

func envName(provider, suffix string) string {
	if provider == "" {
		return ""
	}
	return strings.ToUpper(strings.NewReplacer("-", "_", ".", "_").Replace(provider)) + "_" + suffix
}

// hostURL turns a value like OLLAMA_HOST's, which may lack a scheme or a port
// and may be an address to listen on, into a URL to call.
func hostURL(host, home string) string {
	if host == "" {
		return ""
	}
	bare := !strings.Contains(host, "://")
	if bare {
		host = "http://" + host
	}
	u, err := url.Parse(host)
	usual, homeErr := url.Parse(home)
	if err != nil || homeErr != nil {
		return host
	}
	name, port := u.Hostname(), u.Port()
	if name == "" || net.ParseIP(name).IsUnspecified() {
		name = usual.Hostname()
	}
	if bare {
		port = cmp.Or(port, usual.Port())
	}
	u.Host = strings.TrimSuffix(net.JoinHostPort(name, port), ":")
	return u.String()
}
