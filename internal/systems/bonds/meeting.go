package bonds

import (
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

var (
	forNetwork = sim.NewPurpose("bonds.network")
	forVisit   = sim.NewPurpose("bonds.visit")
)

type visit struct {
	Who sim.Agent `json:"who,omitempty"`
}

type newTie struct {
	Agent    sim.Agent `json:"agent"`
	Other    sim.Agent `json:"other"`
	Kind     string    `json:"kind,omitempty" default:"friend" min:"1" max:"40"`
	Strength sim.Level `json:"strength,omitempty" default:"0.6" min:"0" max:"1"`
}

// cheer is what a visit adds to the visitor's mood.
const cheer = 30

func (b *bonds) visitsPerDay(v sim.View, a sim.Agent) sim.Ratio {
	return b.people.Extraversion.Get(v, a).Ratio().Times(4 * sim.Percent)
}

func (b *bonds) declareMeeting(s *sim.Schema) {
	sim.Declare(s, sim.Action[visit]{
		Name: "visit", Doc: "spend time with someone you know; 0 goes out to see who is about", Safe: true,
		Offer: func(v sim.View, a sim.Agent) (visit, sim.Urge) {
			return visit{sim.Nobody}, sim.Urge{PerDay: b.visitsPerDay(v, a), Why: "wanted company"}
		},
		Draw:  func(sim.View, sim.Agent) (visit, bool) { return visit{sim.Nobody}, true },
		Apply: b.applyVisit,
	})
}

func (b *bonds) declareBinding(s *sim.Schema) {
	sim.Declare(s, sim.Action[newTie]{
		Name: "tie", Doc: "make or change the tie between two people", Roles: []sim.Role{sim.Operator},
		Check: func(_ sim.View, _ sim.Agent, t newTie) error {
			if t.Agent == t.Other {
				return sim.Refuse("a tie takes two different people")
			}
			return nil
		},
		Apply: func(tx *sim.Tx, _ sim.Agent, t newTie) {
			b.Bind(tx, t.Agent, sim.Tie{Other: t.Other, Kind: t.Kind, Strength: t.Strength})
		},
	})
}

func (b *bonds) applyVisit(tx *sim.Tx, a sim.Agent, to visit) {
	const warmth = 250
	v, r := tx.View, tx.Rand(a, forVisit)
	if to.Who == sim.Nobody && r.Chance(65*sim.Percent) {
		to.Who = b.Pick(v, a, &r)
	}
	if to.Who == sim.Nobody {
		to.Who = b.stranger(v, a, &r)
	}
	if to.Who == sim.Nobody {
		return
	}
	b.Meet(tx, a, to.Who, warmth)
	tx.Nudge(b.people.Mood, a, cheer)
	if v.Mind(to.Who) != sim.RuleMind { // to a rule mind, a visit is no life event
		b.memories.Note(tx, to.Who, sim.Memory{Kind: sim.Interaction, Importance: 200, Attention: sim.News, Text: "{who} spent some time with me."}, int64(a))
	}
}

// stranger is a friend of a friend, or else someone of the same zone.
func (b *bonds) stranger(v sim.View, a sim.Agent, r *sim.Rand) sim.Agent {
	if between := b.Pick(v, a, r); between != sim.Nobody {
		if other := b.Pick(v, between, r); other != sim.Nobody && other != a && b.shareGroup(v, a, other) {
			return other
		}
	}
	return b.nearby(v, a, r, func(other sim.Agent) bool { return b.people.Zone.Get(v, other) == b.people.Zone.Get(v, a) })
}

// nearby draws someone who fits from those with close ids. Ids say nothing of a
// person, so they serve as the street or workplace that makes ties cluster,
// with no index to keep.
func (b *bonds) nearby(v sim.View, a sim.Agent, r *sim.Rand, fits func(sim.Agent) bool) sim.Agent {
	const window, tries = 40, 16
	from, to := max(a-window, 0), min(a+window+1, b.people.Len(v))
	for range tries {
		if other := from + sim.Agent(r.Intn(int(to-from))); other != a && v.Present(other) && fits(other) && b.shareGroup(v, a, other) {
			return other
		}
	}
	return sim.Nobody
}

// shareGroup is true of two people who are in no group, or in one together.
func (b *bonds) shareGroup(v sim.View, a, other sim.Agent) bool {
	if b.groups.Codes.Get(v, a) == b.groups.Codes.Get(v, other) {
		return true
	}
	theirs := list(b.groups.Get(v, other))
	return slices.ContainsFunc(list(b.groups.Get(v, a)), func(group string) bool { return slices.Contains(theirs, group) })
}

func (b *bonds) neighbours(v sim.View, a sim.Agent) func(sim.Agent) bool {
	return func(other sim.Agent) bool { return b.shareGroup(v, a, other) }
}

// arrive ties a newcomer to people who came before. Neighbours and coworkers
// give clusters, friends of friends give triangles and hubs, and family far
// away keeps the world small.
func (b *bonds) arrive(tx *sim.Tx, a sim.Agent, given sim.Person) {
	v, p, r := tx.View, &b.people, tx.Rand(a, forNetwork)
	if !given.Gives(p.Mood) { // their last visits still cheer them
		const lingersDays = 14 // about what people.settling makes it
		tx.Nudge(p.Mood, a, sim.Level(b.visitsPerDay(v, a).Of(cheer*lingersDays)))
	}
	wanted := int(b.newTies.Get(v, a))
	if !given.Gives(b.newTies) {
		wanted = 2 + r.Intn(1+int(p.Extraversion.Get(v, a))/160)
	}
	for i := range wanted {
		tie := sim.Tie{Strength: sim.Level(300 + r.Intn(500))}
		switch draw := r.Intn(100); {
		case i > 0 && draw < 40:
			tie.Kind, tie.Other = friend, b.stranger(v, a, &r)
		case draw < 60:
			tie.Kind, tie.Other = neighbour, b.nearby(v, a, &r, func(o sim.Agent) bool { return p.Zone.Get(v, o) == p.Zone.Get(v, a) })
		case draw < 75 && p.Sector.Codes.Get(v, a) != 0:
			tie.Kind, tie.Other = coworker, b.nearby(v, a, &r, func(o sim.Agent) bool { return p.Sector.Codes.Get(v, o) == p.Sector.Codes.Get(v, a) })
		case draw < 85:
			tie.Kind, tie.Other = friend, b.nearby(v, a, &r, func(o sim.Agent) bool {
				gap := p.Age.Get(v, o) - p.Age.Get(v, a)
				return sim.Abs(gap) <= 8
			})
		default:
			tie.Kind, tie.Other = family, sim.Agent(r.Intn(int(a)+1))
		}
		if tie.Other == sim.Nobody || !b.shareGroup(v, a, tie.Other) {
			continue
		}
		if _, known := b.find(v, a, tie.Other); !known {
			b.Bind(tx, a, tie)
		}
	}
}
