package llm_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/testenv"
)

var fields = []string{"action", "mood", "memory"}

func sameJSON(a, b []byte) bool {
	var x, y any
	return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}

func TestReportedReplies(t *testing.T) {
	t.Parallel()
	for line := range bytes.Lines(readTestdata(t, "model-replies.jsonl")) {
		var c struct {
			Kind, Content string
			Expect        json.RawMessage
			HTTP          *struct {
				Status int
				Body   json.RawMessage
			}
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.Kind, func(t *testing.T) {
			if c.HTTP != nil {
				chain := chainTo(t, "openai", respond(c.HTTP.Status, string(c.HTTP.Body)), "patience: 40ms")
				if bytes.Contains(c.HTTP.Body, []byte(`"error"`)) {
					if pause := pauseOf(t, chain, nil); pause.Cause != llm.Outage {
						t.Fatalf("got %v, want an outage", pause.Cause)
					}
				} else if text := complete(t, chain, request(), nil).Text; text != c.Content {
					t.Fatalf("text is %q, want %q", text, c.Content)
				}
			}
			got, err := llm.Extract(c.Content, fields)
			if wantError := string(c.Expect) == "null"; wantError != (err != nil) || !wantError && !sameJSON(got, c.Expect) {
				t.Errorf("got %s, %v; want %s", got, err, c.Expect)
			}
		})
	}
}

func TestExtractMends(t *testing.T) {
	t.Parallel()
	const plain = `{"action":"a","mood":1,"memory":"m"}`
	for name, c := range map[string]struct{ text, want string }{
		"python":              {`{'action': 'it's late', 'mood': None, 'memory': [True, 'x']}`, `{"action":"it's late","mood":null,"memory":[true,"x"]}`},
		"bare keys":           {`{action: "a", mood: +1, memory: "m"}`, plain},
		"short fraction":      {`So: {"action":"a","mood":-.5}`, `{"action":"a","mood":-0.5}`},
		"comments":            {"{\"action\":\"a\", // why\n\"mood\":1 /* so */,\"memory\":\"m\"}", plain},
		"missing commas":      {"{\"action\":\"a\"\n\"mood\":1\n\"memory\":\"m\"}", plain},
		"wide punctuation":    {`{“action”：“a”，“mood”：1，“memory”：“m”}`, plain},
		"bad escapes":         {`{"action":"it\'s C:\dir \u00e9"}`, `{"action":"it's C:\\dir é"}`},
		"quote at the end":    {`{"action":"I said "no"", "mood":1}`, `{"action":"I said \"no\"","mood":1}`},
		"quotes in a list":    {`{"action":["the "big" one","b",],}`, `{"action":["the \"big\" one","b"]}`},
		"two quoted words":    {`{"action":"chose "a", "b" and "c" too"}`, `{"action":"chose \"a\", \"b\" and \"c\" too"}`},
		"tags in a value":     {"```\n" + `{"action":"</think> <|im_end|> {"}` + "\n```", `{"action":"</think> <|im_end|> {"}`},
		"unopened thinking":   {`Maybe {"action":"x","mood":0,"memory":"y"}</think>` + plain, plain},
		"channels":            {`<|channel|>analysis<|message|>{"action":"x"}<|end|><|start|>assistant<|channel|>final<|message|>` + plain, plain},
		"stray object":        {`Shape {"a":1}: ` + plain + ` and {"mood":2}`, plain},
		"template first":      {`Form: {"action": ..., "mood": ...}. Answer: ` + plain, plain},
		"echoed schema":       {`{"type":"object","properties":{"action":{},"mood":{},"memory":{}}} ` + plain, plain},
		"in a list":           {`[` + plain + `]`, plain},
		"deep wrapper":        {`{"name":"decide","arguments":{"Decision":[` + plain + `]}}`, plain},
		"unknown field first": {`{"extra":{"mood":3},"action":"a"}`, `{"extra":{"mood":3},"action":"a"}`},
		"said twice":          {plain + "\n" + plain, plain},
		"encoded twice":       {`"{\"action\":\"a\",\"mood\":1,\"memory\":\"m\"}"`, plain},
	} {
		if got, err := llm.Extract(c.text, fields); err != nil || !sameJSON(got, []byte(c.want)) {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestExtractNeverGuesses(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		``:                                       "no JSON object",
		`{}`:                                     "action, mood, memory",
		`{"action":"a","mood":0.`:                "malformed",
		`{"action":"a","mood":1`:                 "stops before its end",
		`{"action":"a","memory":[{"mood":1},{"m`: "stops before its end",
		`{"action":go home}`:                     "expected a value",
		`{"action":"a","mood":NaN}`:              "expected a value",
		`{"action":"a","mood":1/2}`:              "malformed",
		`{"action":"he said "go"} and left"}`:    "unmatched quotes",
		`{"action":"a", so then, "mood":"b"}`:    "unmatched quotes",
		`{"action":?, "x":{"mood":1}}`:           "expected a value",
		`{"action":"a"} or {"action":"b"}`:       "more than one",
		`{"action":"a"} no wait: {"action":"b`:   "stops before its end",
	} {
		if got, err := llm.Extract(text, fields); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %s, %v; want an error with %q", text, got, err, want)
		}
	}
}

// The repairs must leave sound JSON alone, whatever its strings hold, and must refuse any part of it.
func TestExtractKeepsSoundJSON(t *testing.T) {
	t.Parallel()
	text := rapid.StringOf(rapid.RuneFrom([]rune("a1 \n\\\"'“”{}[],:/*<>é")))
	rapid.Check(t, func(t *rapid.T) {
		object, err := json.MarshalIndent(map[string]any{
			"action": text.Draw(t, "action"),
			"memory": rapid.SliceOfN(text, 0, 3).Draw(t, "memory"),
			"mood":   rapid.MapOfN(text, text, 0, 3).Draw(t, "mood"),
		}, "", rapid.SampledFrom([]string{"", " "}).Draw(t, "indent"))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := llm.Extract("Here:\n"+string(object)+"\nDone.", fields); err != nil || !sameJSON(got, object) {
			t.Fatalf("got %s, %v; want %s", got, err, object)
		}
		part := object[:rapid.IntRange(0, len(object)-1).Draw(t, "cut")]
		if got, err := llm.Extract(string(part), fields); err == nil {
			t.Fatalf("made %s of %s", got, part)
		}
	})
}

func TestExtractIsLinear(t *testing.T) {
	testenv.Large(t)
	t.Parallel()
	for _, unit := range []string{`{`, `{"a":`, `"`, `", "`, `" `, `{"action":1}`, `<think>`, `</think>`, `{/*`, `{a`, `[`, `'`, `\`, `",“`} {
		for _, prefix := range []string{``, `{"action":"`, `{"action":["`} {
			text := prefix + strings.Repeat(unit, 100_000/len(unit))
			start := time.Now()
			_, _ = llm.Extract(text, fields)
			// Quadratic work on this much text takes far longer, even with no race detector.
			if took := time.Since(start); took > 5*time.Second {
				t.Errorf("%s%s…: took %v", prefix, unit, took)
			}
		}
	}
}

func FuzzExtract(f *testing.F) {
	f.Add(`<think>{"a":1}</think> {'action': "a "b"", mood: +.5, /**/ “memory”: [None,],}`)
	f.Add("Sure!\n```json\n{\"action\": \"caf\\u00e9\\n\", \"mood\": -1e2, \"memory\": [{\"a\": true}]}\n```")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := llm.Extract(text, fields)
		if err == nil && (!json.Valid(got) || got[0] != '{') {
			t.Errorf("%q gave %q", text, got)
		}
		// Whatever a sound reply says within its quotation marks comes through unchanged.
		said := strings.ToValidUTF8(text, "")
		quoted, _ := json.Marshal(said) // any text can be
		var reply struct{ Action string }
		if got, err = llm.Extract(`{"action":`+string(quoted)+`}`, fields); err != nil || json.Unmarshal(got, &reply) != nil || reply.Action != said {
			t.Errorf("%s gave %q, %v", quoted, got, err)
		}
	})
}

func TestStripThinking(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		" 1 < 2 [really] ":                  "1 < 2 [really]",
		"<think>hm</think>\nHello.":         "Hello.",
		"hm, so</think>Hello.":              "Hello.",
		"[THINK]hm[/THINK]Héllo.":           "Héllo.",
		"<think>never done":                 "",
		"Hello.<|im_end|>\nuser: and then?": "Hello.",
	} {
		if got := llm.StripThinking(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
