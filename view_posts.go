package denizen

import (
	"context"
	"math"
	"slices"

	"github.com/denizen-sim/denizen/internal/systems/feed"
	"github.com/denizen-sim/denizen/sim"
)

// Account is a person on the feed, at the tick on show.
type Account struct {
	ID        sim.Agent `json:"id"`
	Name      string    `json:"name"`
	Camp      string    `json:"camp" enum:"against,for" doc:"the sign of their lean"`
	Lean      float64   `json:"lean" doc:"their mean belief, -1 to 1"`
	Followers int       `json:"followers"`
}

// Post is a post, comment or repost, with its counts as of the tick on show.
type Post struct {
	ID        int      `json:"id"`
	Kind      string   `json:"kind" enum:"post,comment,repost"`
	Tick      int      `json:"tick"`
	Date      string   `json:"date"`
	Author    Account  `json:"author"`
	Text      string   `json:"text"`
	WrittenBy string   `json:"written_by" enum:"model,template,operator" doc:"where the words came from"`
	Parent    int      `json:"parent" doc:"the post that it answers or passes on; -1 if none"`
	To        *Account `json:"to,omitempty" doc:"the author of that"`
	Root      int      `json:"root"`
	Depth     int      `json:"depth"`
	Group     int      `json:"group" doc:"-1 if it is public"`
	GroupName string   `json:"group_name,omitempty"`
	Likes     int      `json:"likes"`
	Dislikes  int      `json:"dislikes"`
	Comments  int      `json:"comments"`
	Reposts   int      `json:"reposts"`
	Reports   int      `json:"reports"`
	Removed   bool     `json:"removed" doc:"by moderation, so people no longer see it"`
	Open      bool     `json:"open" doc:"recent enough to be answered"`
}

// Discussion is a post and the first comments on it.
type Discussion struct {
	Post
	First []Post `json:"first" doc:"at most two"`
}

// PostFilter narrows a list of posts. Its zero value leaves all.
type PostFilter struct {
	Author  *sim.Agent
	Group   *int
	Threads bool // only original posts, each with its first comments
}

// Cascade is all that followed from an original post.
type Cascade struct {
	Post    Post   `json:"post" doc:"the one asked for"`
	Size    int    `json:"size" doc:"posts, with the original"`
	People  int    `json:"people" doc:"who made them"`
	Depth   int    `json:"depth"`
	Breadth int    `json:"breadth" doc:"the most comments and reposts at one depth"`
	Items   []Post `json:"items" doc:"from the original down, each followed by the responses to it"`
	Next    string `json:"next,omitempty" doc:"the cursor of the next page; absent at the end"`
}

// Found is a Hit, with the post if it is one.
type Found struct {
	Hit
	Date string `json:"date"`
	Post *Post  `json:"post,omitempty"`
}

func campOf(lean sim.Level) string {
	if lean < 0 {
		return "against"
	}
	return "for"
}

func (a *archive) account(who sim.Agent) Account {
	lean := a.network.Lean(a.state, who)
	return Account{who, a.state.Name(who), campOf(lean), lean.Float(), a.network.Followers(a.state, who)}
}

// post reads a post in full, and lists the comments on it.
func (a *archive) post(ctx context.Context, id int32) (p Post, comments []int32, err error) {
	filed, responses, err := a.find(ctx, id)
	if err != nil {
		return p, nil, err
	}
	made, row := a.at(int(filed.tick)), int(filed.row)
	log, err := made.log(ctx, postsLog)
	if err != nil {
		return p, nil, err
	}
	p = Post{
		ID: int(id), Kind: log.Field("kind").Text(row), Tick: made.tick, Date: made.date(), Author: a.account(sim.Agent(filed.author)),
		Text: log.Field("text").Text(row), WrittenBy: log.Field("written_by").Text(row), Depth: int(log.Field("depth").Int(row)),
		Parent: int(filed.parent), Root: int(filed.root), Group: int(filed.group), Open: a.network.Live(a.state, feed.Post(id)),
	}
	if p.Group >= 0 {
		p.GroupName = a.state.Sheet(groupsTable).Field("name").Text(p.Group)
	}
	for _, r := range responses {
		switch {
		case r.post != noPost && r.kind == feed.Comment:
			comments = append(comments, r.post)
		case r.post != noPost:
			p.Reposts++
		case r.kind == feed.Like:
			p.Likes++
		case r.kind == feed.Dislike:
			p.Dislikes++
		case r.kind == feed.Report:
			p.Reports++
		case r.kind == feed.Removal:
			p.Removed = true
		}
	}
	if p.Comments = len(comments); p.Parent != noPost {
		parent, _, err := a.find(ctx, filed.parent)
		if err != nil {
			return p, nil, err
		}
		p.To = new(a.account(sim.Agent(parent.author)))
	}
	return p, comments, nil
}

func (a *archive) posts(ctx context.Context, ids []int32) (posts []Post, err error) {
	posts = make([]Post, len(ids))
	for i := 0; i < len(ids) && err == nil; i++ {
		posts[i], _, err = a.post(ctx, ids[i])
	}
	return posts, err
}

// Posts lists what had been posted by a tick, the newest first. It includes what
// is private to groups, and what was taken down.
func (r *Run) Posts(ctx context.Context, tick int, f PostFilter, p Paging) (page Page[Discussion], err error) {
	const mostComments = 2
	from, _, err := p.position(math.MaxInt32)
	if err != nil {
		return page, err
	}
	a, err := r.archive(ctx, tick)
	if err != nil {
		return page, err
	}
	ids, err := a.newest(ctx, int32(from), p.limit()+1, func(p *filedPost) bool {
		return (f.Author == nil || *f.Author == sim.Agent(p.author)) && (f.Group == nil || *f.Group == int(p.group)) && (!f.Threads || p.kind == feed.Original)
	})
	if len(ids) > p.limit() {
		ids, page.Next = ids[:p.limit()], cursorAt(int(ids[p.limit()]), 0)
	}
	page.Items = make([]Discussion, len(ids))
	for i := 0; i < len(ids) && err == nil; i++ {
		var comments []int32
		if page.Items[i].Post, comments, err = a.post(ctx, ids[i]); err == nil && f.Threads {
			page.Items[i].First, err = a.posts(ctx, comments[:min(len(comments), mostComments)])
		}
	}
	return page, err
}

// Cascade gives the tree of comments and reposts that a post is in, as of a tick.
func (r *Run) Cascade(ctx context.Context, tick int, post int32, p Paging) (c Cascade, err error) {
	skip, _, err := p.position(0)
	if err != nil {
		return c, err
	}
	a, err := r.archive(ctx, tick)
	if err != nil {
		return c, err
	}
	if c.Post, _, err = a.post(ctx, post); err != nil {
		return c, err
	}
	type branch struct {
		id    int32
		depth int
	}
	var order []int32
	people, levels := map[int32]bool{}, map[int]int{}
	for stack := []branch{{int32(c.Post.Root), 0}}; len(stack) > 0; {
		at := stack[len(stack)-1]
		filed, responses, err := a.find(ctx, at.id)
		if err != nil {
			return c, err
		}
		stack, order, people[filed.author], c.Depth = stack[:len(stack)-1], append(order, at.id), true, max(c.Depth, at.depth)
		for _, r := range slices.Backward(responses) {
			if r.post != noPost {
				levels[at.depth]++
				stack, c.Breadth = append(stack, branch{r.post, at.depth + 1}), max(c.Breadth, levels[at.depth])
			}
		}
	}
	c.Size, c.People = len(order), len(people)
	if order = order[min(skip, len(order)):]; len(order) > p.limit() {
		order, c.Next = order[:p.limit()], cursorAt(skip+p.limit(), 0)
	}
	c.Items, err = a.posts(ctx, order)
	return c, err
}

// Find is Similar, with each post in full as of the query's last tick.
func (r *Run) Find(ctx context.Context, q Query) ([]Found, error) {
	a, err := r.archive(ctx, q.To)
	if err != nil {
		return nil, err
	}
	q.To = a.tick
	hits, err := r.Similar(ctx, q)
	found := make([]Found, len(hits))
	for i := 0; i < len(hits) && err == nil; i++ {
		if found[i] = (Found{Hit: hits[i], Date: a.at(hits[i].Tick).date()}); hits[i].Kind == "post" || hits[i].Kind == "comment" {
			found[i].Post = new(Post)
			*found[i].Post, _, err = a.post(ctx, int32(hits[i].ID))
		}
	}
	return found, err
}
