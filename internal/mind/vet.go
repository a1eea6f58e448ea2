package mind

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/sim"
)

// vet puts a usable answer before each system that vets, until one objects.
func (t *Thinker) vet(f *form, r *sim.Request, a Answer) (sim.Vetting, error) {
	reply := sim.Reply{Agent: r.Agent, Purpose: r.Purpose, Model: a.Model}
	for i := range t.view.Rules().Hooks {
		vet := t.view.Rules().Hooks[i].Vet
		if vet == nil || r.Purpose == sim.Judging {
			continue
		} else if reply.Texts == nil {
			reply.Texts = f.texts(a)
		}
		vetting, err := vet(t, reply)
		if vetting.Keep != nil {
			t.vetted = append(t.vetted, vetting.Keep)
		}
		if err != nil || vetting.Objection != "" {
			return vetting, err
		}
	}
	return sim.Vetting{}, nil
}

// texts lists the words of an answer that has been read.
func (f *form) texts(a Answer) []string {
	if f.shape == nil {
		return []string{llm.StripThinking(a.Text)}
	}
	var tree any
	if object, err := llm.Extract(a.Text, f.fields); err != nil || json.Unmarshal(object, &tree) != nil {
		return []string{a.Text}
	}
	return textsIn(tree, nil)
}

func textsIn(node any, texts []string) []string {
	switch node := node.(type) {
	case string:
		return append(texts, node)
	case []any:
		for _, item := range node {
			texts = textsIn(item, texts)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			texts = textsIn(node[key], texts)
		}
	}
	return texts
}
