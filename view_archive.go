package denizen

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/internal/systems/feed"
	"github.com/denizen-sim/denizen/sim"
)

// archive finds posts, and the responses to them, as of a tick. State holds only
// the latest posts, so it indexes the logs, in volumes of 1, 16, 256 or 4,096 ticks.
// A volume is read when first needed and never changes, so the next tick, or a
// fork, shares nearly all of them.
type archive struct {
	stored
	state   sim.View
	network feed.Network
	volumes []*volume // the newest first; nil until read
	spans   [][2]int  // their first and last ticks
}

// volume is the posts of some ticks, without their words, and the responses made then.
type volume struct {
	first     int32 // the id of posts[0]
	posts     []filedPost
	responses []postResponse // by post, and then in order of time
}

type filedPost struct {
	tick, row, author, parent, root, group int32
	kind                                   int8
}

// postResponse is a reaction to a post, or else a comment on it or a repost of it.
type postResponse struct {
	to, post int32 // post is noPost for a reaction
	kind     int8
}

const (
	postsLog = "posts"
	noPost   = -1
)

func (r *Run) archive(ctx context.Context, tick int) (*archive, error) {
	const growth, longest = 16, 4096
	network, has := sim.Service[feed.Network](r.engine.Rules)
	if !has {
		return nil, badInputf("run %s has no feed; add feed to its world's systems", r.name)
	}
	s, v, err := r.opened(ctx, tick)
	a := &archive{stored: s, state: v, network: network}
	for end := s.tick + 1; end > 0; {
		length := 1
		for length < longest && end%(length*growth) == 0 {
			length *= growth
		}
		a.spans, end = append(a.spans, [2]int{end - length, end - 1}), end-length
	}
	a.volumes = make([]*volume, len(a.spans))
	return a, err
}

func (a *archive) volume(ctx context.Context, i int) (_ *volume, err error) {
	if from, last := a.spans[i][0], a.at(a.spans[i][1]); a.volumes[i] == nil {
		a.volumes[i], err = shelved(ctx, last, "posts since "+strconv.Itoa(from), func(ctx context.Context) (*volume, int, error) {
			vol, err := last.readVolume(ctx, from)
			return vol, 28*cap(vol.posts) + 12*cap(vol.responses), err
		})
	}
	return a.volumes[i], err
}

func (s stored) readVolume(ctx context.Context, from int) (*volume, error) {
	vol, state := &volume{}, s.run.engine.Rules.NewState(0)
	err := s.run.eachLog(ctx, s.line, state, postsLog, from, s.tick, func(tick int) error {
		log := state.View().Sheet(postsLog)
		id, author, parent, root, group, kind := log.Field("id"), log.Field("author"), log.Field("parent"), log.Field("root"), log.Field("group"), log.Field("kind")
		for row := range log.Len() {
			if len(vol.posts) == 0 {
				vol.first = int32(id.Int(row))
			}
			p := filedPost{int32(tick), int32(row), int32(author.Int(row)), int32(parent.Int(row)), int32(root.Int(row)), int32(group.Int(row)), int8(kind.Int(row))}
			if vol.posts = append(vol.posts, p); p.parent != noPost {
				vol.responses = append(vol.responses, postResponse{p.parent, int32(id.Int(row)), p.kind})
			}
		}
		return nil
	})
	err = cmp.Or(err, s.run.eachLog(ctx, s.line, state, "reactions", from, s.tick, func(int) error {
		log := state.View().Sheet("reactions")
		post, kind := log.Field("post"), log.Field("reaction")
		for row := range log.Len() {
			vol.responses = append(vol.responses, postResponse{int32(post.Int(row)), noPost, int8(kind.Int(row))})
		}
		return nil
	}))
	slices.SortFunc(vol.responses, func(x, y postResponse) int { return cmp.Or(cmp.Compare(x.to, y.to), cmp.Compare(x.post, y.post)) })
	return vol, err
}

// find gives a post, and all the responses to it so far, the oldest first.
func (a *archive) find(ctx context.Context, id int32) (p filedPost, responses []postResponse, err error) {
	for i := range a.volumes {
		vol, err := a.volume(ctx, i)
		if err != nil {
			return p, nil, err
		}
		from := func(id int64) int {
			at, _ := slices.BinarySearchFunc(vol.responses, id, func(r postResponse, id int64) int { return cmp.Compare(int64(r.to), id) })
			return at
		}
		responses = slices.Insert(responses, 0, vol.responses[from(int64(id)):from(int64(id)+1)]...)
		if len(vol.posts) > 0 && id >= vol.first {
			if int(id-vol.first) < len(vol.posts) {
				return vol.posts[id-vol.first], responses, nil
			}
			break
		}
	}
	return p, nil, badInputf("run %s has no post %d at tick %d", a.run.name, id, a.tick)
}

// newest lists at most so many posts that fit, from an id back.
func (a *archive) newest(ctx context.Context, from int32, most int, fits func(*filedPost) bool) (ids []int32, err error) {
	for i := 0; i < len(a.volumes) && len(ids) < most; i++ {
		vol, err := a.volume(ctx, i)
		if err != nil {
			return nil, err
		}
		for at := min(int(from-vol.first), len(vol.posts)-1); at >= 0 && len(ids) < most; at-- {
			if fits(&vol.posts[at]) {
				ids = append(ids, vol.first+int32(at))
			}
		}
	}
	return ids, nil
}
