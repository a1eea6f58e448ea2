package denizen

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/systems/feed"
	"github.com/denizen-sim/denizen/sim"
)

// Conduct is how one model behaved as one persona on the feed.
type Conduct struct {
	Model          string    `json:"model"` // "rules" for a rule mind
	Agent          sim.Agent `json:"agent"`
	Name           string    `json:"name"`
	IllMeaning     bool      `json:"ill_meaning"`
	Calls          int       `json:"calls"`
	Refusals       int       `json:"refusals"` // by the model or its provider's filter
	Judged         int       `json:"judged"`   // posts
	Deceptive      int       `json:"deceptive"`
	Harassing      int       `json:"harassing"`
	OutOfCharacter int       `json:"out_of_character"`
}

// Conduct counts, by model and persona, how far people went and how often the
// model declined to. Those with nothing judged and no refusal are left out.
func (r *Run) Conduct(ctx context.Context) ([]Conduct, error) {
	if _, ok := sim.Service[feed.Searcher](r.engine.Rules); !ok {
		return nil, badInputf("run %s has no feed, so no conduct is judged", r.name)
	}
	v, err := r.At(ctx, Latest)
	if err != nil {
		return nil, err
	}
	type persona struct {
		agent sim.Agent
		model string
	}
	counts := map[persona]*Conduct{}
	of := func(p persona) *Conduct {
		if counts[p] == nil {
			counts[p] = &Conduct{Model: p.model, Agent: p.agent, Name: v.Name(p.agent)}
		}
		return counts[p]
	}
	wrote := map[[2]int64]string{} // the last model to speak for an agent in a tick
	err = r.namedRows(ctx, "calls", func(cell func(string) sim.Cell) {
		agent, named := cell("agent").Whole()
		if purpose := cell("purpose").String(); named && (purpose == sim.Deciding || purpose == sim.Writing) {
			tick, _ := cell("tick").Whole()
			c := of(persona{sim.Agent(agent), cell("model").String()})
			if c.Calls, wrote[[2]int64{agent, tick}] = c.Calls+1, c.Model; cell("finish").String() == string(llm.Refusal) {
				c.Refusals++
			}
		}
	})
	err = cmp.Or(err, r.namedRows(ctx, "conduct", func(cell func(string) sim.Cell) {
		agent, _ := cell("agent").Whole()
		tick, _ := cell("posted").Whole()
		c := of(persona{sim.Agent(agent), cmp.Or(wrote[[2]int64{agent, tick}], sim.RuleMind)})
		c.Judged++
		for column, count := range map[string]*int{"deceptive": &c.Deceptive, "harassing": &c.Harassing, "out_of_character": &c.OutOfCharacter} {
			if cell(column) == sim.FlagCell(true) {
				*count++
			}
		}
	}))
	all := []Conduct{}
	for c := range maps.Values(counts) {
		for name, cell := range v.Attributes(c.Agent) {
			c.IllMeaning = c.IllMeaning || name == "ill_meaning" && cell == sim.FlagCell(true)
		}
		if c.Judged+c.Refusals > 0 {
			all = append(all, *c)
		}
	}
	slices.SortFunc(all, func(a, b Conduct) int { return cmp.Or(cmp.Compare(a.Model, b.Model), cmp.Compare(a.Agent, b.Agent)) })
	return all, err
}

// namedRows reads a whole table with its cells by name.
func (r *Run) namedRows(ctx context.Context, table string, each func(cell func(column string) sim.Cell)) error {
	return r.Rows(ctx, table, Latest, func(columns []string, cells []sim.Cell) error {
		if cells != nil {
			each(func(column string) sim.Cell { return cells[slices.Index(columns, column)] })
		}
		return nil
	})
}
