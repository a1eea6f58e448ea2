package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// seating says which agent each node of a network is.
type seating struct {
	agents []int    // by node
	seated []bool   // by agent
	names  []string // by agent, when the nodes' labels name new people
}

// seat matches nodes to a table's people by id or name. Otherwise numbers take
// the first agents in rising order, and names in order of mention.
func (in *imports) seat() (s seating, err error) {
	nodes := in.network.Nodes
	numbered := !slices.ContainsFunc(nodes, func(label string) bool { _, err := strconv.ParseUint(label, 10, 64); return err != nil })
	order := make([]int, len(nodes))
	for i := range order {
		order[i] = i
	}
	if numbered {
		slices.SortFunc(order, func(a, b int) int { return cmp.Or(len(nodes[a])-len(nodes[b]), cmp.Compare(nodes[a], nodes[b])) })
	}
	s.agents = make([]int, len(nodes))
	for agent, node := range order {
		s.agents[node] = agent
	}
	switch table := in.people != nil && !in.census(); {
	case table && (!numbered || slices.Contains(in.people.Columns, "id")):
		if err := in.seatInTable(s.agents, numbered); err != nil {
			return s, err
		}
	case !numbered:
		s.names = nodes
	}
	s.seated = make([]bool, slices.Max(s.agents)+1)
	for _, agent := range s.agents {
		s.seated[agent] = true
	}
	const usualContacts, mostContacts = 50, 5000
	if most := in.network.MostTies(); most > mostContacts {
		return s, fmt.Errorf("a node of the network has %d ties, and a person can keep at most %d", most, mostContacts)
	} else if most > usualContacts {
		in.settings["ties.max_contacts"] = strconv.Itoa(most)
	}
	return s, nil
}

func (in *imports) seatInTable(agents []int, numbered bool) error {
	const twice = -1
	rows := map[string]int{}
	for row, p := range in.people.People {
		labels := []string{p.Extra["id"]}
		if !numbered && p.Name != labels[0] {
			labels = append(labels, p.Name)
		}
		for _, label := range labels {
			if _, seen := rows[label]; seen {
				rows[label] = twice
			} else {
				rows[label] = row
			}
		}
	}
	for node, label := range in.network.Nodes {
		row, found := rows[label]
		if !found || row == twice {
			return fmt.Errorf("the network's node %q must be the name or id of exactly one person in %s", label, in.peoplePath)
		}
		agents[node] = row
	}
	return nil
}

// adder returns how to add people: those in the network make no ties of their own.
func (s seating) adder(tx *sim.Tx) (func(sim.Person) sim.Agent, error) {
	if s.agents == nil {
		return tx.Add, nil
	}
	untied, err := tx.Rules().Person(map[string]string{"new_ties": "0"})
	if err != nil {
		return nil, errors.New("a network needs a world with the bonds system")
	}
	people := tx.Rules().People
	return func(p sim.Person) sim.Agent {
		next := int(people.Len(tx.View))
		if next < len(s.seated) && s.seated[next] {
			p = p.And(untied)
		}
		a := tx.Add(p)
		if next < len(s.names) {
			people.Name.Set(tx, a, sim.Clip(s.names[next], 80))
		}
		return a
	}, nil
}

// tie makes the network's ties. Weights above 1 are scaled, so that the heaviest is 1.
func (in *imports) tie(tx *sim.Tx, s seating) error {
	const usual, weakest = 0.6, 0.1
	heaviest := max(slices.MaxFunc(in.network.Edges, func(a, b data.Edge) int { return cmp.Compare(a.Weight, b.Weight) }).Weight, 1)
	total, left := int(tx.Rules().People.Len(tx.View)), 0
	for _, e := range in.network.Edges {
		a, b := s.agents[e.A], s.agents[e.B]
		if max(a, b) >= total {
			left++
		} else if err := bind(tx, a, b, cmp.Or(e.Kind, "friend"), fmt.Sprintf("%.3f", max(cmp.Or(e.Weight/heaviest, usual), weakest))); err != nil {
			return fmt.Errorf("the network's tie from %s to %s: %w", in.network.Nodes[e.A], in.network.Nodes[e.B], err)
		}
	}
	if left > 0 {
		in.note("%d of the network's %d ties are left out, with the people beyond --agents.", left, len(in.network.Edges))
	}
	return nil
}
