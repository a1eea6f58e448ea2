package tests

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/embedder"
)

func TestRecallTakesTheBestByTheScore(t *testing.T) {
	t.Parallel()
	const question, ticks = "How is the rent on your flat?", 14
	subjects := []string{"the rent on my flat", "a long walk", "my flat tyre", "the café", "rent day"}
	for name, c := range map[string]struct {
		settings                              map[string]string
		relevance, recency, importance, halve float64
		count                                 int
	}{
		"by default": {nil, 0.5, 0.2, 0.3, 10, 6},
		"as set": {map[string]string{
			"memory.relevance_weight": "0.1", "memory.recency_weight": "0.8", "memory.importance_weight": "0.1", "memory.half_life": "3", "memory.recall": "4",
		}, 0.1, 0.8, 0.1, 3, 4},
	} {
		h := newHarness(t)
		mayaReplies(h, func(nth int) string { return scriptedDecision("", "I thought about "+subjects[nth%5]+".", 1+nth*7%9) })
		spec := withModel(denizen.Spec{World: h.write("one.yaml", "name: one\npeople: [{background: You live above a laundry.}]"), Ticks: ticks, Settings: c.settings})
		run, _ := h.run(spec)
		answer, err := run.Interview(t.Context(), denizen.Question{Agent: "0", Text: question, Tick: ticks})
		h.ok(err)

		lexical, err := embedder.Open(t.Context(), embedder.Lexical, embedder.Options{})
		h.ok(err)
		score := func(m tableRow) float64 {
			vectors, err := lexical.Embed(t.Context(), []string{question, m["text"]})
			h.ok(err)
			dot := func(a, b []int8) (sum float64) {
				for i := range a {
					sum += float64(a[i]) * float64(b[i])
				}
				return sum
			}
			cosine := dot(vectors[0], vectors[1]) / math.Sqrt(dot(vectors[0], vectors[0])*dot(vectors[1], vectors[1]))
			return c.relevance*cosine + c.recency*math.Exp2((m.number("tick")-ticks)/c.halve) + c.importance*m.number("importance")
		}
		memories := h.table(run, "memories", denizen.Latest)
		slices.SortFunc(memories, func(a, b tableRow) int { return int(1e9 * (score(b) - score(a))) })
		var want, got []string
		for _, m := range memories[:c.count] {
			want = append(want, m["id"])
		}
		for _, m := range answer.Memories {
			got = append(got, strconv.FormatInt(m.ID, 10))
		}
		if slices.Sort(want); !slices.Equal(want, slices.Sorted(slices.Values(got))) {
			t.Errorf("%s: recalled %v, and the formula gives %v", name, got, want)
		}
	}
}

func TestAModelSummarisesOldSlightMemories(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	weeks := 0
	h.answer(func(c chatCall) (string, bool) {
		if !c.isDecision() {
			return `{"reflection":"Those weeks ran together."}`, true
		}
		weeks++
		return scriptedDecision("", fmt.Sprintf("Week number %d.", weeks), 3+weeks%3/2), true // every third is 0.4
	})
	run, _ := h.run(withModel(denizen.Spec{World: h.write("one.yaml", "name: one\nagents: 1"), Ticks: 27}))
	memories := h.table(run, "memories", denizen.Latest)
	reflections := memories.where("kind", "reflection")
	if len(reflections) != 2 || reflections[0]["tick"] != "20" || reflections[1]["tick"] != "25" || reflections[0]["text"] != "Those weeks ran together." {
		t.Errorf("reflections: %v", reflections)
	}
	originals := memories.where("kind", "decision")
	for _, m := range originals {
		if due := 25-m.number("tick") > 15 && m.number("importance") < 0.4; strconv.FormatBool(due) != m["summarised"] {
			t.Errorf("summarised should be %t: %v", due, m)
		}
	}
	if len(originals) != 27 {
		t.Errorf("%d of 27 originals are still stored", len(originals))
	}
	answer, err := run.Interview(t.Context(), denizen.Question{Agent: "0", Text: "Week number 1.", Tick: denizen.Latest})
	h.ok(err)
	if strings.Contains(fmt.Sprint(answer.Memories), "Week number 1.") {
		t.Errorf("a summarised memory is still recalled: %v", answer.Memories)
	}
}

func TestARuleMindSummarisesByCounting(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, _ := h.run(denizen.Spec{Agents: 200, Ticks: 40})
	memories := h.table(run, "memories", denizen.Latest)
	byID, counts := map[string]tableRow{}, map[string]int{}
	for _, m := range memories {
		byID[m["id"]] = m
	}
	citations := h.table(run, "citations", denizen.Latest).where("summarised", "true")
	for _, c := range citations {
		original, reflection := byID[c["memory"]], byID[c["reflection"]]
		counts[c["reflection"]]++
		if original["agent"] != reflection["agent"] || original.number("importance") >= 0.4 ||
			reflection.number("tick")-original.number("tick") <= 15 || int(reflection.number("tick"))%5 != 0 {
			t.Errorf("%v became %v", original, reflection)
		}
	}
	for id, count := range counts {
		if byID[id]["kind"] != "reflection" || !strings.Contains(byID[id]["text"], strconv.Itoa(count)) {
			t.Errorf("%d memories became %v", count, byID[id])
		}
	}
	if marked := len(memories.where("summarised", "true")); marked == 0 || marked != len(citations) || len(h.calls()) > 0 {
		t.Errorf("%d memories are marked and %d cited, after %d calls", marked, len(citations), len(h.calls()))
	}
}
