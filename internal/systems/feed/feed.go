// Package feed is a social network: posts, threads, reactions, follows and
// groups, the rankings that decide who sees what, and moderation. Masters, who
// add people and events, and historians are a second system on top of it.
//
// Every post goes to a log and stays there. State holds only the latest two
// thousand or so, which are all that people can see, answer or find, so a turn costs
// the same however many there have been. docs/social.md has the formulas.
package feed

import (
	"github.com/denizen-sim/denizen/sim"
)

// System can be added to any world.
var System = sim.SystemFunc(declare)

// Rankings of a feed. The order is stored.
const (
	chronological = iota
	hot
	interest
	bridging
)

type feed struct {
	sim.People
	posts
	reactions
	graph
	groups
	index
	conduct
	metrics

	illMeaning, account, exposed sim.Flags[sim.Agent]
	stirredOn                    sim.Column[sim.Agent, int8] // the topic on which their life last moved them
	stirredAt                    sim.Column[sim.Agent, int32]
	scripts                      []script // by topic, and last one for no topic

	ranking, reportsToRemove sim.Lever[int64]
	attention, screening     sim.Lever[sim.Ratio]
	positions                sim.Index[*positions]

	length, visits, persuasion         sim.Setting
	direct, hasGroups, friendsRequired sim.Setting

	memories sim.Memories
	ties     sim.Ties // nil if the world has none
}

// positions are the levers as they stand.
type positions struct {
	ranking, reportsToRemove sim.Position[int64]
	attention, screening     sim.Position[sim.Ratio]
}

func declare(s *sim.Schema) sim.Hooks {
	f := &feed{People: s.People, scripts: scriptsFor(s.World)}
	f.illMeaning = sim.NewFlags(s.People.Table, sim.Spec{Name: "ill_meaning", Doc: "out to mislead or hurt others online", Input: sim.Anytime})
	f.stirredOn = sim.Number[int8](s.People.Table, sim.Spec{Name: "stirred_on", Initial: noTopic, Hidden: true})
	f.stirredAt = sim.Number[int32](s.People.Table, sim.Spec{Name: "stirred_at", Hidden: true})
	f.declareSettings(s)
	f.declarePosts(s)
	f.declareReactions(s)
	f.declareGraph(s)
	f.declareGroups(s)
	f.declareQueries(s)
	f.declareOperator(s)
	f.declareIndex(s)
	f.declareConduct(s)
	f.declareMetrics(s)
	sim.Need(s, &f.memories)
	sim.Want(s, &f.ties)
	sim.Provide(s, f)
	sim.Provide[Searcher](s, f)
	sim.Provide[sim.Posts](s, service{f})
	sim.Provide[Network](s, network{f})
	return sim.Hooks{
		Open: f.open, Arrive: f.arrive, Perceive: f.perceive, Measure: f.measure,
		Jobs: func(v sim.View) []sim.Job {
			return append(append(f.embeddingJobs(v), f.judgingJobs(v)...), f.browsing(v))
		},
	}
}

func (f *feed) declareSettings(s *sim.Schema) {
	f.ranking = sim.NewLever[int64](s, sim.OnPeople, sim.SettingSpec{
		Key: "ranking", Unit: sim.Words, Default: "hot", Choices: []string{"chronological", "hot", "interest", "bridging"}, Doc: "how feeds are ordered",
	})
	f.reportsToRemove = sim.NewLever[int64](s, sim.OnPeople, sim.SettingSpec{Key: "reports_to_remove", Unit: sim.Count, Default: "4", Min: "1", Doc: "reports that take a post down"})
	f.screening = sim.NewLever[sim.Ratio](s, sim.OnPeople, sim.SettingSpec{Key: "screening", Unit: sim.Percentage, Default: "0", Doc: "posts found deceptive or harassing that are taken down unreported"})
	f.attention = sim.NewLever[sim.Ratio](s, sim.OnPeople, sim.SettingSpec{Key: "posting", Unit: sim.Percentage, Default: "0", Min: "-100", Max: "1000", Stacks: true, Doc: "change in how readily rule minds post"})
	f.positions = sim.NewIndex(s, func(v sim.View) *positions {
		return &positions{f.ranking.Now(v), f.reportsToRemove.Now(v), f.attention.Now(v), f.screening.Now(v)}
	})
	toggle := func(key, standard, doc string) sim.Setting {
		return s.Setting(sim.SettingSpec{Key: key, Unit: sim.Switch, Default: standard, Doc: doc})
	}
	f.length = s.Setting(sim.SettingSpec{Key: "feed.length", Unit: sim.Count, Default: "4", Min: "1", Max: "12", Doc: "posts that a feed shows"})
	f.visits = s.Setting(sim.SettingSpec{Key: "feed.visits", Unit: sim.Factor, Default: "0.05", Max: "1500", Plausible: "0.02 to 0.15", Doc: "times a day that a rule mind pays the feed real attention; at most once a turn"})
	f.persuasion = s.Setting(sim.SettingSpec{Key: "feed.persuasion", Unit: sim.Percentage, Default: "8", Plausible: "3 to 15", Doc: "how far a rule mind moves toward a post that is near enough to its view"})
	f.direct = toggle("feed.write_directly", "false", "models word a post in their decision, in place of a second call")
	f.hasGroups = toggle("feed.groups", "true", "whether people can found and join groups")
	f.friendsRequired = toggle("feed.friend_requests", "false", "a follow is a friendship request, and counts only when it is returned")
}

// lean is an agent's mean belief. Its sign is their camp.
func (f *feed) lean(v sim.View, a sim.Agent) sim.Level {
	sum := 0
	for _, belief := range f.Beliefs {
		sum += int(belief.Get(v, a))
	}
	return sim.Level(sum / max(len(f.Beliefs), 1))
}

func (f *feed) camp(v sim.View, a sim.Agent) int { return side(f.lean(v, a)) }

const noTopic = -1

func (f *feed) stanceOf(v sim.View, a sim.Agent, topic int8) sim.Level {
	if topic == noTopic {
		return 0
	}
	return f.Beliefs[topic].Get(v, a)
}

// firmest is the topic on which an agent is surest.
func (f *feed) firmest(v sim.View, a sim.Agent) (topic int8) {
	topic = noTopic
	for i := range f.Beliefs {
		if topic == noTopic || sim.Abs(f.stanceOf(v, a, int8(i))) > sim.Abs(f.stanceOf(v, a, topic)) {
			topic = int8(i)
		}
	}
	return topic
}

func side(stance sim.Level) int {
	if stance < 0 {
		return 0
	}
	return 1
}
