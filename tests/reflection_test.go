package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
)

// diarists have one memory of this importance a turn, and cite the first and second.
func diarists(t *testing.T, importance int) *harness {
	h := newHarness(t)
	h.answer(func(c chatCall) (string, bool) {
		switch {
		case strings.Contains(c.Schema, `"from"`):
			return `{"from":[1,"2"],"reflection":"I see it now."}`, true
		case strings.Contains(c.Schema, `"reflection"`):
			return `{"reflection":"Quiet days."}`, true
		}
		return fmt.Sprintf(`{"thought":"Hm.","actions":[],"doing":"Nothing.","mood":"steady","memory":"Another day.","importance":%d}`, importance), true
	})
	return h
}

func TestReflectionFiresOnScheduleOrThresholdAndCites(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		person, setting string
		ticks           []int
	}{
		"never":         {"", "memory.reflect_every=0", nil},
		"on schedule":   {"", "memory.reflect_every=3", []int{3, 6, 9}},
		"on waking":     {"sleep_from: 0, sleep_to: 1, sleep_period: 4", "memory.reflect_every=4", []int{5, 9}},
		"by importance": {"", "memory.reflect_at=2", []int{5, 9}},
	} {
		h := diarists(t, 5)
		run, _ := h.run(withModel(h.village(9, "people: [{"+c.person+"}]", c.setting)))
		memories := h.logOf(run, "memories")
		reflections := memories.where("kind", "reflection").saying("I see it now.")
		if !slices.Equal(ticksOf(reflections), c.ticks) {
			t.Errorf("%s: reflected at %v, want %v", name, ticksOf(reflections), c.ticks)
		}
		for _, reflection := range reflections {
			if cited := h.logOf(run, "citations").where("reflection", reflection["id"]).valuesOf("memory"); !slices.Equal(cited, memories[:2].valuesOf("id")) {
				t.Errorf("%s: the reflection cites %v", name, cited)
			}
		}
	}
}

func TestConsolidatingOnDemandGivesFigures(t *testing.T) {
	t.Parallel()
	h := diarists(t, 1)
	run, _ := h.run(withModel(h.village(6, "people: [{name: Ada}, {name: Bo}]", "memory.summarise_age=2")))
	figures, _, err := run.Consolidate(t.Context(), "Bo", denizen.Options{})
	if h.ok(err); !slices.Equal(figures, []denizen.Consolidation{{Agent: 1, Held: 6, Summarised: 4, Reflections: 1}}) {
		t.Errorf("for one: %+v", figures)
	}
	figures, _, err = run.Consolidate(t.Context(), "", denizen.Options{})
	h.ok(err)
	slices.SortFunc(figures, func(a, b denizen.Consolidation) int { return int(a.Agent - b.Agent) })
	if len(figures) != 2 || figures[0].Summarised != 5 || figures[1].Reflections != 0 || len(h.logOf(run, "memories").saying("Quiet days.")) != 2 {
		t.Errorf("for all: %+v", figures)
	}
	h.replays(run)
}

func TestAProvidersVectorsArePaidForOnce(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, result := h.run(withModel(denizen.Spec{Ticks: 4, Embedder: "openai/vectors"}))
	paid := h.meter.Stats()
	if paid.EmbedCalls == 0 || paid.EmbedCalls*2 > paid.EmbeddedTexts || result.ModelCalls != paid.Calls {
		t.Errorf("the run counted %d calls, and the meter %+v", result.ModelCalls, paid)
	}
	fork, forked := h.fork(run, denizen.Fork{At: 1})
	info, err := fork.Info(t.Context())
	h.replays(run)
	if h.ok(err); info.Embedder != "openai/vectors" || forked.StateHash != result.StateHash || h.meter.Stats().EmbedCalls != paid.EmbedCalls {
		t.Errorf("a fork with %s and a replay made %d more calls", info.Embedder, h.meter.Stats().EmbedCalls-paid.EmbedCalls)
	}
}

func TestARunNeverMixesEmbeddersAndReplaysWithNone(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	folder := filepath.Join(h.dir, "model")
	h.ok(os.CopyFS(folder, os.DirFS("../internal/embedder/testdata/bert")))
	run, result := h.run(withModel(denizen.Spec{Agents: 4, Ticks: 3, Embedder: "folder:" + folder}))

	h.ok(os.RemoveAll(folder))
	if replayed := h.replays(run); replayed.StateHash != result.StateHash {
		t.Errorf("the replay ends in %s, and the run in %s", replayed.StateHash, result.StateHash)
	}
	h.ok(os.CopyFS(folder, os.DirFS("../internal/embedder/testdata/static")))
	if after, err := run.Advance(t.Context(), denizen.Advance{Ticks: 1}); err == nil || !strings.Contains(err.Error(), "never mixes two") || after.Tick != 3 {
		t.Errorf("with other files the run got to tick %d: %v", after.Tick, err)
	}
}
