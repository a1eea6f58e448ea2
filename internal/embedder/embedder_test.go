package embedder

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/denizen-sim/denizen/internal/testenv"
)

// tinyModels are folders in testdata, which reference.py writes.
var tinyModels = []string{"static", "static-mapped", "bert"}

func TestModelsMatchTheirReference(t *testing.T) {
	for _, name := range tinyModels {
		t.Run(name, func(t *testing.T) { checkReference(t, open(t, "folder:testdata/"+name), name) })
	}
}

func TestRealModelMiniLM(t *testing.T) {
	testenv.Model(t)
	e := open(t, hubPrefix+shortNames["minilm"])
	if e.Name() != "minilm" {
		t.Errorf("name = %q, want the short one", e.Name())
	}
	checkReference(t, e, "minilm")
	if got := loadRecallSet(t).score(t, e); got.top6 < 0.85 {
		t.Errorf("recall = %+v, want at least 0.85 in the top 6", got)
	}
}

// checkReference allows each component to round the other way, and no more.
func checkReference(t *testing.T, e Embedder, model string) {
	t.Helper()
	var cases []struct {
		Text    string
		Repeat  int
		Vectors map[string]string
	}
	if err := json.Unmarshal(readFile(t, "testdata/reference.json"), &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		got := embed(t, e, strings.Repeat(c.Text, c.Repeat))[0]
		want, err := hex.DecodeString(c.Vectors[model])
		if err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(got, want, func(g int8, w byte) bool { return math.Abs(float64(g)-float64(int8(w))) <= 1 }) {
			t.Errorf("%q:\n got %v\nwant %x", c.Text, got, want)
		}
	}
}

func TestContract(t *testing.T) {
	for _, name := range []string{Lexical, "folder:testdata/static", "folder:testdata/bert"} {
		t.Run(name, func(t *testing.T) {
			e := open(t, name)
			again := open(t, e.Name())
			if again.Name() != e.Name() || Fingerprint(again) != Fingerprint(e) {
				t.Errorf("opening %q again gave another embedder", e.Name())
			}
			width := len(embed(t, e, "rent")[0])
			for _, v := range embed(t, e, "", " \n\u3000") {
				if !slices.Equal(v, make([]int8, width)) {
					t.Errorf("a blank text gave %v", v)
				}
			}

			anyBytes := rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })
			text := rapid.Map(rapid.OneOf(rapid.String(), anyBytes), func(s string) string { return "rent " + s })
			rapid.Check(t, func(rt *rapid.T) {
				texts := rapid.SliceOfN(text, 0, 4).Draw(rt, "texts")
				for i, v := range embed(t, e, texts...) {
					if lo, hi := slices.Min(v), slices.Max(v); len(v) != width || lo < -127 || lo > -127 && hi < 127 {
						rt.Fatalf("%q gave %v", texts[i], v)
					}
					if !slices.Equal(v, embed(t, again, texts[i])[0]) {
						rt.Fatalf("%q depends on its batch", texts[i])
					}
				}
			})

			want := embed(t, e, "the bus is late")[0]
			var callers sync.WaitGroup
			for range 8 {
				callers.Go(func() {
					got, err := e.Embed(t.Context(), []string{"rent", "the bus is late"})
					if err != nil || !slices.Equal(got[1], want) {
						t.Errorf("a concurrent caller got %v, %v", got, err)
					}
				})
			}
			callers.Wait()
		})
	}
}

func TestModelStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := open(t, "folder:testdata/bert").Embed(ctx, []string{"rent"}); !errors.Is(err, context.Canceled) {
		t.Errorf("err = %v", err)
	}
}

func TestNames(t *testing.T) {
	for _, name := range []string{Lexical, Default, "potion", "hf:a/b", "folder:a/b"} {
		if !IsLocal(name) {
			t.Errorf("%q is not local", name)
		}
	}
	for _, name := range []string{"", "openai/text-embedding-3-small", "ollama/nomic:latest"} {
		if IsLocal(name) {
			t.Errorf("%q is local", name)
		}
	}
	if name := open(t, "folder:testdata/bert").Name(); !filepath.IsAbs(strings.TrimPrefix(name, folderPrefix)) {
		t.Errorf("%q depends on the working directory", name)
	}
	for name, want := range map[string]string{
		"minlm":           "unknown name",
		"folder:":         "unknown name",
		"folder:testdata": "config.json",
		"hf:minilm":       "hf:OWNER/NAME",
		"hf:../b":         "hf:OWNER/NAME",
		"hf:a/b/c":        "hf:OWNER/NAME",
	} {
		_, err := Open(t.Context(), name, Options{CacheDir: t.TempDir()})
		checkError(t, err, want)
	}
}

func TestFingerprint(t *testing.T) {
	if got := Fingerprint(open(t, Lexical)); got != "" {
		t.Errorf("lexical has the fingerprint %q", got)
	}
	// Stored runs hold fingerprints, so these may change only with the files.
	for model, want := range map[string]string{"bert": "c879c061622a176f5319e32e5bbb8992", "static": "3919c3f2a334214f475afeab95b750cb"} {
		if got := Fingerprint(open(t, folderPrefix+copyModel(t, model))); got != want {
			t.Errorf("%s has the fingerprint %s, want %s", model, got, want)
		}
	}
	for file, change := range map[string]edit{
		tokenizerFile: replace(`"rent"`, `"tent"`),
		weightsFile:   func(b []byte) []byte { b[len(b)-4]++; return b },
	} {
		dir := copyModel(t, "bert")
		before := Fingerprint(open(t, folderPrefix+dir))
		change.apply(t, dir, file)
		if Fingerprint(open(t, folderPrefix+dir)) == before {
			t.Errorf("the fingerprint ignores %s", file)
		}
	}
}

func open(t testing.TB, name string) Embedder {
	t.Helper()
	e, err := Open(t.Context(), name, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func embed(t testing.TB, e Embedder, texts ...string) [][]int8 {
	t.Helper()
	vectors, err := e.Embed(t.Context(), texts)
	if err != nil || len(vectors) != len(texts) {
		t.Fatalf("got %d vectors for %d texts: %v", len(vectors), len(texts), err)
	}
	return vectors
}

func cosine(a, b []int8) float64 {
	var ab, aa, bb float64
	for i := range a {
		x, y := float64(a[i]), float64(b[i])
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(max(aa*bb, 1))
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func checkError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("err = %v, want one with %q", err, want)
	}
}
