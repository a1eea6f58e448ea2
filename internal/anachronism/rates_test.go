package anachronism

import (
	"os"
	"strings"
	"testing"
)

// The sentences were written after the list, which has not been fitted to them.
// After extending the list, write fresh ones.
func TestTheListCatchesModernSentencesAndSparesInnocentOnes(t *testing.T) {
	t.Parallel()
	rejected := func(name string, expected bool) float64 {
		text, err := os.ReadFile("testdata/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		lines, count := strings.Split(strings.TrimSpace(string(text)), "\n")[1:], 0
		for _, line := range lines {
			slip, found := Find(line, 1976)
			if found {
				count++
			}
			if found != expected {
				t.Logf("%s: %s %s", name, line, slip.Words)
			}
		}
		t.Logf("%d of %d %s sentences are rejected, by %d terms", count, len(lines), name, countTerms())
		return float64(count) / float64(len(lines))
	}
	if modern, innocent := rejected("modern", true), rejected("innocent", false); modern < 0.8 || innocent > 0.02 {
		t.Errorf("rejected %.3f of modern sentences and %.3f of innocent ones", modern, innocent)
	}
}

func countTerms() int {
	all := map[*term]bool{}
	for _, terms := range builtIn().byFirst {
		for _, t := range terms {
			all[t] = true
		}
	}
	return len(all)
}
