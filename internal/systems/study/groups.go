package study

import "github.com/denizen-sim/denizen/sim"

// grouping is who is with whom in a tick.
type grouping struct {
	groups   [][]sim.Agent // in order of their first members
	key      map[sim.Agent]string
	index    map[string]int
	partners map[sim.Agent]sim.Agent
}

var forPairs = sim.NewPurpose("study.pairs")

func (st *study) declareGroups(top place) {
	st.grouping = sim.NewIndex(st.schema, st.group)
	st.schema.Finally(func(*sim.Rules) error {
		if _, known := st.persons.fields[st.GroupBy]; !known && st.GroupBy != "" {
			return top.in("group_by").fault(sim.Unknown("attribute", st.GroupBy, st.persons.names()))
		}
		return nil
	})
}

// group puts everyone in one group unless the study has group_by.
func (st *study) group(v sim.View) *grouping {
	g := &grouping{key: map[sim.Agent]string{}, index: map[string]int{}, partners: map[sim.Agent]sim.Agent{}}
	for a := range v.Living() {
		if st.GroupBy != "" {
			g.key[a] = spell(st.persons.fields[st.GroupBy].get(v, int(a)))
		}
		i, known := g.index[g.key[a]]
		if !known {
			i, g.groups = len(g.groups), append(g.groups, nil)
			g.index[g.key[a]] = i
		}
		g.groups[i] = append(g.groups[i], a)
	}
	for i := 0; st.Pairs && i < len(g.groups); i++ {
		for order := shuffled(v, g.groups[i], forPairs); len(order) > 1; order = order[2:] {
			g.partners[order[0]], g.partners[order[1]] = order[1], order[0]
		}
	}
	return g
}

func (g *grouping) groupOf(a sim.Agent) []sim.Agent {
	if i, known := g.index[g.key[a]]; known {
		return g.groups[i]
	}
	return nil
}

// partnerOf is Nobody for the odd one out.
func (g *grouping) partnerOf(a sim.Agent) sim.Agent {
	if partner, paired := g.partners[a]; paired {
		return partner
	}
	return sim.Nobody
}
