package llm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// More things that an error can mean, which never become a Pause as they are.
const (
	busy     Cause = "busy"     // too many calls: send fewer
	filtered Cause = "filtered" // this prompt was declined: the reply is a Refusal
	garbled  Cause = "garbled"  // the model's output broke down: the reply is empty
)

var meanings = []Cause{BadKey, NoCredit, Quota, UnknownModel, Outage, ContextTooSmall, BadRequest, busy, filtered, garbled}

// longestWait is the most that a call waits when told to. Past it, a rate limit is a quota.
const longestWait = 2 * time.Minute

// An ErrorRule says what a provider means by an error. With no rule, a status
// of 500 or more is an outage and any other a bad request.
type ErrorRule struct {
	Status []int  `yaml:"status,omitempty"` // none means any
	Match  string `yaml:"match,omitempty"`  // a regular expression for the body; ignores case
	Means  Cause  `yaml:"means"`            // a Cause, "busy", "filtered" or "garbled"
}

type rule struct {
	ErrorRule
	pattern *regexp.Regexp
}

func compileRules(rules []ErrorRule) ([]rule, error) {
	compiled := make([]rule, len(rules))
	for i, r := range rules {
		if !slices.Contains(meanings, r.Means) {
			return nil, fmt.Errorf("an error cannot mean %q; use one of %v", r.Means, meanings)
		}
		pattern, err := regexp.Compile("(?i)" + r.Match)
		if err != nil {
			return nil, err
		}
		compiled[i] = rule{r, pattern}
	}
	return compiled, nil
}

// A fault is a request that got no answer, classed.
type fault struct {
	cause       Cause
	message     string  // safe to show
	body        string  // as it came, so never shown
	generation  *string // a reply that the provider itself found invalid
	retryAfter  time.Duration
	silent      bool // the server answered nobody for its whole timeout
	redirect    bool
	unreachable bool
	outcome     Outcome
}

func (f *fault) Error() string { return f.message }

// passing reports whether the same request may well succeed soon.
func (f *fault) passing() bool { return f.cause == Outage || f.cause == busy }

// ofRequest reports whether the same model may still answer other requests.
func (f *fault) ofRequest() bool { return f.cause == BadRequest || f.cause == ContextTooSmall }

// classify reads an error response, which may have come with status 200.
func (p *provider) classify(status int, header http.Header, body []byte) *fault {
	const longestBody = 16 << 10
	report := readReport(body)
	f := &fault{
		cause: BadRequest, body: string(body[:min(len(body), longestBody)]),
		generation: report.Generation, outcome: Refused,
	}
	if status < http.StatusMultipleChoices {
		status = http.StatusBadGateway
		if code, err := strconv.Atoi(string(report.Code)); err == nil && code >= http.StatusBadRequest {
			status = code
		}
		if report.Message == nil {
			f.outcome = Unanswered // not a report of an error, so perhaps an answer that was billed
		}
	}
	if status >= http.StatusInternalServerError {
		f.cause = Outage
	}
	for _, r := range p.rules {
		if (len(r.Status) == 0 || slices.Contains(r.Status, status)) && r.pattern.MatchString(f.body) {
			f.cause = r.Means
			break
		}
	}
	f.retryAfter = retryAfter(header, f.body, f.cause == busy || f.cause == Quota)
	if f.cause == busy && f.retryAfter > longestWait {
		f.cause = Quota
	}

	words := cmp.Or(report.text(), f.body, http.StatusText(status))
	switch {
	case f.outcome == Unanswered:
		f.message = p.show("the server sent something other than an answer: " + words)
	case status < http.StatusBadRequest:
		f.redirect = true
		f.message = fmt.Sprintf("the server redirects (HTTP %d), which is never followed because it could carry the key elsewhere", status)
	default:
		f.message = fmt.Sprintf("%s (HTTP %d)", p.show(words), status)
	}
	return f
}

// show makes a server's words fit for a log or a terminal.
func (p *provider) show(words string) string {
	const longest = 400
	words = strings.Join(strings.FieldsFunc(p.redact(words), func(r rune) bool { return r == ' ' || !strconv.IsPrint(r) }), " ")
	if len(words) > longest {
		words = strings.ToValidUTF8(words[:longest], "") + "…"
	}
	return words
}

// A report is the error object of a response.
type report struct {
	Message    json.RawMessage `json:"message"` // Mistral's may be an object
	Code       json.RawMessage `json:"code"`
	Generation *string         `json:"failed_generation"`
}

// readReport finds the error, whether it is the body, a member of it, a bare
// string, part of a choice, or any of those inside an array.
func readReport(body []byte) report {
	var list []json.RawMessage
	if json.Unmarshal(body, &list) == nil && len(list) > 0 {
		body = list[0]
	}
	var outer struct {
		report
		Error   json.RawMessage `json:"error"`
		Detail  json.RawMessage `json:"detail"`
		Choices []struct {
			Error json.RawMessage `json:"error"`
		} `json:"choices"`
	}
	_ = json.Unmarshal(body, &outer) // whatever could be read is enough
	if outer.Error == nil && len(outer.Choices) > 0 {
		outer.Error = outer.Choices[0].Error
	}
	switch {
	case outer.Error != nil:
		var inner report
		if json.Unmarshal(outer.Error, &inner) != nil {
			inner.Message = outer.Error
		}
		return inner
	case outer.Detail != nil:
		return report{Message: outer.Detail}
	}
	return outer.report
}

func (r report) text() string {
	var text string
	if json.Unmarshal(r.Message, &text) != nil {
		return string(r.Message)
	}
	// Ollama passes on its runner's whole error body as a string.
	return cmp.Or(readReportText(text), text)
}

func readReportText(text string) string {
	var words string
	_ = json.Unmarshal(readReport([]byte(text)).Message, &words) // "" unless text is a report
	return words
}

var retryDelay = regexp.MustCompile(`"retryDelay":\s*"([\d.]+s)"`)

// retryAfter returns how long the server asks to be left alone, or 0.
func retryAfter(header http.Header, body string, limited bool) time.Duration {
	if wait, err := time.ParseDuration(header.Get("Retry-After-Ms") + "ms"); err == nil {
		return max(wait, 0)
	}
	if value := header.Get("Retry-After"); value != "" {
		return until(value)
	}
	if match := retryDelay.FindStringSubmatch(body); match != nil {
		return until(match[1])
	}
	if !limited {
		return 0
	}
	wait := until(header.Get("X-Ratelimit-Reset"))
	for _, unit := range []string{"Requests", "Tokens"} {
		if header.Get("X-Ratelimit-Remaining-"+unit) == "0" {
			wait = max(wait, until(header.Get("X-Ratelimit-Reset-"+unit)))
		}
	}
	return wait
}

// until reads the many ways in which servers write a wait or its end.
func until(value string) time.Duration {
	if n, err := strconv.ParseFloat(value, 64); err == nil {
		switch {
		case !(n > 0 && n < 1e13):
			return 0
		case n > 1e12:
			return max(time.Until(time.UnixMilli(int64(n))), 0)
		case n > 1e9:
			return max(time.Until(time.Unix(int64(n), 0)), 0)
		}
		return time.Duration(n * float64(time.Second))
	}
	if end, err := http.ParseTime(value); err == nil {
		return max(time.Until(end), 0)
	}
	wait, _ := time.ParseDuration(value) // 0 if it is not that either
	return max(wait, 0)
}
