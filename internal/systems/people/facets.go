package people

import "github.com/denizen-sim/denizen/sim"

// declareFacets has cohorts divided by temperament, spirits and age.
func (p *people) declareFacets(s *sim.Schema) {
	halves := func(rank int, c sim.Column[sim.Agent, sim.Level], middle sim.Level, low, high string) {
		s.Facet(sim.Facet{Rank: rank, Values: []string{low, high}, Of: func(v sim.View, a sim.Agent) int {
			if c.Get(v, a) < middle {
				return 0
			}
			return 1
		}})
	}
	halves(30, p.Neuroticism, sim.Full/2, "calm", "anxious")
	halves(35, p.Conscientiousness, sim.Full/2, "impulsive", "careful")
	halves(40, p.Extraversion, sim.Full/2, "reserved", "outgoing")
	halves(60, p.Mood, 0, "in low spirits", "in fair spirits")
	s.Facet(sim.Facet{Rank: 70, Values: []string{"under 35", "aged 35 to 59", "60 or over"}, Of: func(v sim.View, a sim.Agent) int {
		return sim.Clamp((int(p.Age.Get(v, a))-10)/25, 0, 2)
	}})
	halves(80, p.Openness, sim.Full/2, "set in their ways", "curious")
	halves(90, p.Agreeableness, sim.Full/2, "blunt", "warm")
}
