package feed

import (
	"math"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

type metrics struct {
	postCount, polarisation, crossTies, coherence, followerGini sim.Metric
	cascadeDepth, cascadeBreadth, cascadeReach                  sim.Metric
	deception, harassmentRate, storyReach                       sim.Metric
}

func (m *metrics) declareMetrics(s *sim.Schema) {
	declare := func(name string, unit sim.Unit, headline bool, doc string) sim.Metric {
		return s.Metric(sim.Metric{Name: name, Unit: unit, Doc: doc, Headline: headline})
	}
	m.postCount = declare("posts", sim.Count, true, "posts, comments and reposts made in the tick")
	m.polarisation = declare("polarisation", sim.Factor, true, "the standard deviation of beliefs, averaged over topics: 0 when all agree, 1 when split between the extremes")
	m.crossTies = declare("cross_group_ties", sim.Share, true, "follows that join people of different camps, a camp being the sign of a person's mean belief")
	m.coherence = declare("group_coherence", sim.Share, true, "members who are in their group's larger camp")
	m.followerGini = declare("follower_gini", sim.Factor, true, "Gini coefficient of followers")
	m.cascadeDepth = declare("cascade_depth", sim.Factor, false, "mean depth of replies and reposts, to 8, under the original posts among the last 500")
	m.cascadeBreadth = declare("cascade_breadth", sim.Factor, false, "the most replies and reposts at one depth, averaged over those posts")
	m.cascadeReach = declare("cascade_reach", sim.Factor, false, "views of a post and all that is under it, averaged over those posts")
	m.deception = declare("deception_rate", sim.Share, false, "ill-meaning people's posts so far that were found deceptive")
	m.harassmentRate = declare("harassment_rate", sim.Share, false, "ill-meaning people's posts so far that were found harassing")
	m.storyReach = declare("false_story_reach", sim.Share, false, "people who have seen a planted story")
}

func ratio[T sim.Integer](part, whole T) float64 { return float64(part) / float64(max(whole, 1)) }

// census is how alike people are.
type census struct {
	people, exposed int
	camps           [2]int
	spread          sim.Level // polarisation
	mood            sim.Level
}

func (f *feed) census(v sim.View) (c census) {
	sums, squares, mood := make([]int64, len(f.Beliefs)), make([]int64, len(f.Beliefs)), 0
	for a := range v.Living() {
		c.people++
		c.camps[f.camp(v, a)]++
		if mood += int(f.Mood.Get(v, a)); f.exposed.Get(v, a) {
			c.exposed++
		}
		for i, belief := range f.Beliefs {
			b := int64(belief.Get(v, a))
			sums[i], squares[i] = sums[i]+b, squares[i]+b*b
		}
	}
	n, spread := int64(max(c.people, 1)), 0
	for i := range sums {
		spread += int(math.Sqrt(float64(max(squares[i]/n-sums[i]/n*(sums[i]/n), 0)))) // a square root is exact on every processor
	}
	c.spread, c.mood = sim.Level(spread/max(len(sums), 1)), sim.Level(int64(mood)/n)
	return c
}

func (f *feed) measure(v sim.View, m *sim.Metrics) {
	set := func(metric sim.Metric, value float64) { m.Set(metric, sim.Nowhere, value) }
	// A mean of nothing is no result. As a 0 it would drag down an average over time.
	mean := func(metric sim.Metric, sum, count int) {
		if count > 0 {
			set(metric, ratio(sum, count))
		}
	}
	c := f.census(v)
	if set(f.postCount, float64(f.log.Len(v))); c.people > 0 {
		set(f.polarisation, c.spread.Float())
	}
	set(f.storyReach, ratio(c.exposed, c.people))
	set(f.deception, ratio(f.lies.Get(v, 0), f.examined.Get(v, 0)))
	set(f.harassmentRate, ratio(f.harassment.Get(v, 0), f.examined.Get(v, 0)))

	camps := make([]int8, f.Len(v))
	for a := range v.Living() {
		camps[a] = int8(f.camp(v, a))
	}
	var follows, crossing, members, majority int
	inGroups, followers := make([][2]int, f.groupTable.Len(v)), make([]int32, 0, c.people)
	for a := range v.Living() {
		followers = append(followers, f.followers.Get(v, a))
		for row := range f.links.Of(v, a) {
			if f.link.Get(v, row) == following {
				follows, crossing = follows+1, crossing+int(camps[a]^camps[f.linked.Get(v, row)])
			}
		}
		for row := range f.memberships.Of(v, a) {
			inGroups[f.membership.Get(v, row)][camps[a]]++
		}
	}
	for _, g := range inGroups {
		if g[0]+g[1] > 1 { // a group of one agrees with itself
			members, majority = members+g[0]+g[1], majority+max(g[0], g[1])
		}
	}
	mean(f.crossTies, crossing, follows)
	mean(f.coherence, majority, members)
	if follows > 0 {
		set(f.followerGini, gini(followers))
	}

	const recent = 500
	var roots, depth, breadth, reach int
	for _, row := range f.latest(v, recent) {
		if f.kind.Get(v, row) == original {
			widest := 0
			for levels := f.levels.Get(v, row); levels != 0; levels >>= 8 {
				depth, widest = depth+1, max(widest, int(levels&0xff))
			}
			roots, breadth, reach = roots+1, breadth+widest, reach+int(f.views.Get(v, row))
		}
	}
	mean(f.cascadeDepth, depth, roots)
	mean(f.cascadeBreadth, breadth, roots)
	mean(f.cascadeReach, reach, roots)
}

func gini(counts []int32) float64 {
	slices.Sort(counts)
	var total, weighted int64
	for i, n := range counts {
		total, weighted = total+int64(n), weighted+int64(2*i+1-len(counts))*int64(n)
	}
	return ratio(weighted, total*int64(len(counts)))
}
