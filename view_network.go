package denizen

import (
	"cmp"
	"context"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// Profile is a person's page on the feed.
type Profile struct {
	Account
	Introduction string    `json:"introduction"`
	Joined       string    `json:"joined" doc:"a date"`
	IllMeaning   bool      `json:"ill_meaning" doc:"hidden from other people"`
	Follows      []Account `json:"follows" doc:"the latest first"`
	Groups       []Group   `json:"groups"`
}

// Camps counts people by the sign of their lean.
type Camps struct {
	Against int `json:"against"`
	For     int `json:"for"`
}

func (c *Camps) add(lean sim.Level) {
	if lean < 0 {
		c.Against++
	} else {
		c.For++
	}
}

// Group is a group on the feed.
type Group struct {
	ID      int     `json:"id"`
	Name    string  `json:"name"`
	Founder Account `json:"founder"`
	Founded string  `json:"founded" doc:"a date"`
	Members Camps   `json:"members"`
}

// Network is who follows whom, among the most followed.
type Network struct {
	Tick    int       `json:"tick"`
	Camps   Camps     `json:"camps" doc:"of everyone, not only these people"`
	People  []Account `json:"people" doc:"the most followed first; with a topic, camp and lean are by that belief alone"`
	Follows []Follow  `json:"follows"`
}

// Follow is one of a Network's people following another.
type Follow struct {
	Source sim.Agent `json:"source"`
	Target sim.Agent `json:"target"`
}

const groupsTable = "groups"

// groups lists every group by id.
func (a *archive) groups(ctx context.Context) ([]Group, error) {
	return shelved(ctx, a.stored, groupsTable, func(context.Context) ([]Group, int, error) {
		table := a.state.Sheet(groupsTable)
		groups := make([]Group, table.Len())
		for g := range groups {
			groups[g] = Group{
				ID: g, Name: table.Field("name").Text(g), Founder: a.account(sim.Agent(table.Field("founder").Int(g))),
				Founded: a.at(int(table.Field("founded").Int(g))).date(),
			}
		}
		for who := range a.state.Living() {
			for g := range a.network.GroupsOf(a.state, who) {
				groups[g].Members.add(a.network.Lean(a.state, who))
			}
		}
		return groups, 250 * len(groups), nil
	})
}

// pageOf cuts a page from a list that is all in hand.
func pageOf[T any](all []T, p Paging) (page Page[T], err error) {
	skip, _, err := p.position(0)
	if all = all[min(skip, len(all)):]; len(all) > p.limit() {
		all, page.Next = all[:p.limit()], cursorAt(skip+p.limit(), 0)
	}
	page.Items = slices.Clone(all)
	return page, err
}

// Groups lists the groups at a tick, the largest first.
func (r *Run) Groups(ctx context.Context, tick int, p Paging) (Page[Group], error) {
	a, err := r.archive(ctx, tick)
	if err != nil {
		return Page[Group]{}, err
	}
	groups, err := a.groups(ctx)
	if err != nil {
		return Page[Group]{}, err
	}
	size := func(g Group) int { return g.Members.Against + g.Members.For }
	return pageOf(slices.SortedStableFunc(slices.Values(groups), func(x, y Group) int { return cmp.Compare(size(y), size(x)) }), p)
}

// Group reads one group at a tick.
func (r *Run) Group(ctx context.Context, tick, id int) (Group, error) {
	a, err := r.archive(ctx, tick)
	if err != nil {
		return Group{}, err
	}
	groups, err := a.groups(ctx)
	if err != nil || id < 0 || id >= len(groups) {
		return Group{}, cmp.Or(err, badInputf("run %s has no group %d at tick %d", r.name, id, a.tick))
	}
	return groups[id], nil
}

// Profile reads a person's page at a tick. Posts lists what they wrote.
func (r *Run) Profile(ctx context.Context, tick int, who sim.Agent) (Profile, error) {
	a, err := r.archive(ctx, tick)
	if err != nil {
		return Profile{}, err
	}
	v, people := a.state, a.state.Sheet("agents")
	if who < 0 || int(who) >= people.Len() || v.Offstage(who) {
		return Profile{}, badInputf("run %s has no account with the id %d at tick %d", r.name, who, a.tick)
	}
	p := Profile{
		Account: a.account(who), Introduction: v.Introduce(who), Joined: a.at(int(people.Field("joined").Int(int(who)))).date(),
		IllMeaning: people.Field("ill_meaning").Int(int(who)) != 0,
	}
	for other := range a.network.Follows(v, who) {
		p.Follows = append(p.Follows, a.account(other))
	}
	groups, err := a.groups(ctx)
	if err != nil {
		return p, err
	}
	for g := range a.network.GroupsOf(v, who) {
		p.Groups = append(p.Groups, groups[g])
	}
	return p, nil
}

// Network gives at most limit people and the follows among them. Camps are by
// one of the world's beliefs, or with no topic by the mean of all.
func (r *Run) Network(ctx context.Context, tick int, topic string, limit int) (Network, error) {
	a, err := r.archive(ctx, tick)
	if err != nil {
		return Network{}, err
	}
	v, lean := a.state, a.network.Lean
	if topic != "" {
		i, err := sim.Choose("topic", topic, v.World().BeliefNames())
		if err != nil {
			return Network{}, badInput(err)
		}
		lean = v.Rules().People.Beliefs[i].Get
	}
	n, limit := Network{Tick: a.tick}, max(limit, 1)
	var top []sim.Agent
	for who := range v.Living() {
		n.Camps.add(lean(v, who))
		at, followers := len(top), a.network.Followers(v, who)
		for at > 0 && a.network.Followers(v, top[at-1]) < followers {
			at--
		}
		if at < limit {
			top = slices.Insert(top[:min(len(top), limit-1)], at, who)
		}
	}
	shown := slices.Sorted(slices.Values(top))
	for _, who := range top {
		account := a.account(who)
		account.Camp, account.Lean = campOf(lean(v, who)), lean(v, who).Float()
		n.People = append(n.People, account)
		for other := range a.network.Follows(v, who) {
			if _, in := slices.BinarySearch(shown, other); in {
				n.Follows = append(n.Follows, Follow{who, other})
			}
		}
	}
	return n, nil
}
