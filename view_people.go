package denizen

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// Who is a person in brief.
type Who struct {
	ID         sim.Agent `json:"id"`
	Name       string    `json:"name"`
	Age        int       `json:"age"`
	Profession string    `json:"profession"`
	Zone       string    `json:"zone"`
	Mood       float64   `json:"mood" doc:"-1 to 1"`
	Feeling    string    `json:"feeling" enum:"despairing,low,uneasy,steady,content,happy,elated"`
	Alive      bool      `json:"alive"`
	Offstage   sim.Role  `json:"offstage,omitempty" doc:"their role, if it is one that has no life in the world, such as a master's"`
}

// Citizen is a person at a tick.
type Citizen struct {
	Who
	Tick       int      `json:"tick"`
	Mind       string   `json:"mind" doc:"rules, a tier of models or a custom mind"`
	Energy     float64  `json:"energy" doc:"0 to 1"`
	Traits     Traits   `json:"traits"`
	Beliefs    []Belief `json:"beliefs"`
	Finances   []Amount `json:"finances" doc:"empty in a world without money"`
	Attributes []Fact   `json:"attributes" doc:"the rest of their record, such as background, goals and employment"`
	Ties       []Bond   `json:"ties" doc:"strongest first"`
}

// Traits are the Big Five, each 0 to 1.
type Traits struct {
	Openness          float64 `json:"openness"`
	Conscientiousness float64 `json:"conscientiousness"`
	Extraversion      float64 `json:"extraversion"`
	Agreeableness     float64 `json:"agreeableness"`
	Neuroticism       float64 `json:"neuroticism"`
}

// Belief is how far someone agrees with a statement.
type Belief struct {
	Name      string  `json:"name"`
	Statement string  `json:"statement"`
	Value     float64 `json:"value" doc:"-1 to 1"`
}

// Amount is a sum of someone's money.
type Amount struct {
	Attribute
	Dollars float64 `json:"dollars"`
}

// Fact is an attribute and its value.
type Fact struct {
	Attribute
	Value string `json:"value"`
}

// Bond is a tie to someone.
type Bond struct {
	Who
	Kind     string  `json:"kind"`
	Strength float64 `json:"strength" doc:"0 to 1"`
}

// Graph is a connected part of who knows whom.
type Graph struct {
	Tick       int    `json:"tick"`
	Population int    `json:"population"`
	Nodes      []Who  `json:"nodes"`
	Edges      []Edge `json:"edges"`
}

// Edge is a tie between two of a Graph's people, by id.
type Edge struct {
	Source   sim.Agent `json:"source"`
	Target   sim.Agent `json:"target"`
	Kind     string    `json:"kind"`
	Strength float64   `json:"strength"`
}

// Brief describes a person in a few words.
func Brief(v sim.View, a sim.Agent) Who {
	p := &v.Rules().People
	mood := p.Mood.Get(v, a)
	who := Who{a, v.Name(a), int(p.Age.Get(v, a)), p.Profession.Get(v, a), v.World().ZoneName(p.Zone.Get(v, a)), mood.Float(), string(sim.FeelingOf(mood)), p.Alive.Get(v, a), ""}
	if v.Offstage(a) {
		who.Offstage = v.Role(a)
	}
	return who
}

// openedWith is opened, for a tick that has the person.
func (r *Run) openedWith(ctx context.Context, tick int, a sim.Agent) (stored, sim.View, error) {
	s, v, err := r.opened(ctx, tick)
	if err == nil && (a < 0 || a >= v.Rules().People.Len(v)) {
		err = badInputf("run %s has nobody with the id %d at tick %d", r.name, a, s.tick)
	}
	return s, v, err
}

// briefed are the attributes that a Citizen has fields for.
var briefed = []string{"name", "age", "profession", "zone", "mood", "alive", "mind", "energy", "openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"}

// Citizen reads a person's record at a tick.
func (r *Run) Citizen(ctx context.Context, tick int, a sim.Agent) (Citizen, error) {
	s, v, err := r.openedWith(ctx, tick, a)
	if err != nil {
		return Citizen{}, err
	}
	p := &v.Rules().People
	c := Citizen{Who: Brief(v, a), Tick: s.tick, Mind: v.MindName(a), Energy: p.Energy.Get(v, a).Float(), Ties: bondsOf(v, a), Traits: Traits{
		p.Openness.Get(v, a).Float(), p.Conscientiousness.Get(v, a).Float(), p.Extraversion.Get(v, a).Float(), p.Agreeableness.Get(v, a).Float(), p.Neuroticism.Get(v, a).Float(),
	}}
	for i, b := range v.World().Beliefs {
		c.Beliefs = append(c.Beliefs, Belief{b.Name, b.Statement, p.Beliefs[i].Get(v, a).Float()})
	}
	_, hasMoney := sim.Service[sim.Ledger](v.Rules())
	for _, spec := range v.Rules().Attributes() {
		switch f, about := v.Sheet("agents").Field(spec.Name), (Attribute{spec.Name, spec.Doc}); {
		case spec.Hidden || slices.Contains(briefed, spec.Name) || strings.HasPrefix(spec.Name, "belief_") || f.Text(int(a)) == "":
		case f.IsMoney() && hasMoney:
			c.Finances = append(c.Finances, Amount{about, f.Float(int(a))})
		default:
			c.Attributes = append(c.Attributes, Fact{about, f.Text(int(a))})
		}
	}
	return c, nil
}

func bondsOf(v sim.View, a sim.Agent) (bonds []Bond) {
	if ties, has := sim.Service[sim.Ties](v.Rules()); has {
		for tie := range ties.Of(v, a) {
			bonds = append(bonds, Bond{Brief(v, tie.Other), tie.Kind, tie.Strength.Float()})
		}
	}
	slices.SortStableFunc(bonds, func(x, y Bond) int { return cmp.Compare(y.Strength, x.Strength) })
	return bonds
}

// Graph gives at most limit people, outward from one, strongest ties first. Around
// Nobody, it starts from the first person, and gives everyone if there is room.
func (r *Run) Graph(ctx context.Context, tick int, around sim.Agent, limit int) (Graph, error) {
	s, v, err := r.openedWith(ctx, tick, max(around, 0))
	if err != nil {
		return Graph{}, err
	}
	pulse, err := s.pulse(ctx)
	g, place := Graph{Tick: s.tick, Population: int(pulse.World["population"])}, map[sim.Agent]int{}
	add := func(who Who) { place[who.ID], g.Nodes = len(g.Nodes), append(g.Nodes, who) }
	if around != sim.Nobody {
		add(Brief(v, around))
	} else {
		for a := range v.Living() {
			if add(Brief(v, a)); g.Population > limit && len(bondsOf(v, a)) > 0 || len(g.Nodes) >= limit {
				break
			}
		}
	}
	for i := 0; i < len(g.Nodes); i++ {
		for _, b := range bondsOf(v, g.Nodes[i].ID) {
			if _, in := place[b.ID]; !in && b.Alive && len(g.Nodes) < limit {
				add(b.Who)
			}
			if place[b.ID] > i {
				g.Edges = append(g.Edges, Edge{g.Nodes[i].ID, b.ID, b.Kind, b.Strength})
			}
		}
	}
	return g, err
}

func searchWords(text string) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(text), "-", " "))
}

func wordsOfPerson(v sim.View, a sim.Agent) []string {
	who := Brief(v, a)
	return searchWords(who.Name + " " + who.Profession + " " + who.Zone)
}

// Search finds people by id, or by the beginnings of words in their name, profession or zone.
func (r *Run) Search(ctx context.Context, tick int, query string, p Paging) (page Page[Who], err error) {
	from, _, err := p.position(0)
	if err != nil {
		return page, err
	}
	s, v, err := r.opened(ctx, tick)
	if err != nil {
		return page, err
	}
	var found []sim.Agent
	people, terms := int(v.Rules().People.Len(v)), searchWords(query)
	if id, err := strconv.ParseUint(strings.TrimSpace(query), 10, 31); err == nil && int(id) < people {
		found = append(found, sim.Agent(id))
	} else if len(terms) == 0 {
		for a := from; a < min(people, from+p.limit()+1); a++ {
			found = append(found, sim.Agent(a))
		}
	} else if found, err = s.search(ctx, v, terms, sim.Agent(from), p.limit()+1); err != nil {
		return page, err
	}
	if len(found) > p.limit() {
		found, page.Next = found[:p.limit()], cursorAt(int(found[p.limit()]), 0)
	}
	for _, a := range found {
		page.Items = append(page.Items, Brief(v, a))
	}
	return page, nil
}

// search has, in order, at least the first limit people from an id on who fit every term.
func (s stored) search(ctx context.Context, v sim.View, terms []string, from sim.Agent, limit int) (found []sim.Agent, err error) {
	index, err := shelved(ctx, s, "words", func(context.Context) (map[string][]sim.Agent, int, error) {
		index, people := map[string][]sim.Agent{}, v.Rules().People.Len(v)
		for a := range people {
			for _, word := range wordsOfPerson(v, a) {
				index[word] = append(index[word], a)
			}
		}
		return index, 40*int(people) + 100*len(index), nil
	})
	var rarest [][]sim.Agent
	fewest := -1
	for _, term := range terms {
		lists, total := [][]sim.Agent(nil), 0
		for word, people := range index {
			if strings.HasPrefix(word, term) {
				start, _ := slices.BinarySearch(people, from)
				lists, total = append(lists, people[start:]), total+len(people)-start
			}
		}
		if fewest < 0 || total < fewest {
			rarest, fewest = lists, total
		}
	}
	for _, people := range rarest {
		for i, taken := 0, 0; i < len(people) && taken < limit && (len(found) < limit || people[i] < found[limit-1]); i++ {
			if len(terms) == 1 || beginAll(wordsOfPerson(v, people[i]), terms) {
				if at, has := slices.BinarySearch(found, people[i]); !has {
					found, taken = slices.Insert(found, at, people[i]), taken+1
				}
			}
		}
	}
	return found, err
}

func beginAll(words, terms []string) bool {
	return !slices.ContainsFunc(terms, func(term string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, term) })
	})
}
