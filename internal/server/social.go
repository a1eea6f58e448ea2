package server

import (
	"context"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// PagedAt is the input of a list as of a tick.
type PagedAt struct {
	AtTick
	denizen.Paging
}

type postsInput struct {
	PagedAt
	Author  sim.Agent `query:"author" minimum:"-1" maximum:"2147483647" default:"-1" doc:"anyone's if absent"`
	Group   int       `query:"group" minimum:"-1" default:"-1" doc:"public and every group's if absent"`
	Threads bool      `query:"threads" doc:"only original posts, each with its first comments"`
}

func (in postsInput) filter() denizen.PostFilter {
	f := denizen.PostFilter{Threads: in.Threads}
	if in.Author != sim.Nobody {
		f.Author = &in.Author
	}
	if in.Group >= 0 {
		f.Group = &in.Group
	}
	return f
}

type cascadeInput struct {
	PagedAt
	ID int32 `path:"id" minimum:"0" maximum:"2147483647"`
}

type groupInput struct {
	AtTick
	ID int `path:"id" minimum:"0"`
}

type networkInput struct {
	AtTick
	Topic string `query:"topic" maxLength:"100" doc:"the belief that divides the camps; the mean of all if absent"`
	Limit int    `query:"limit" minimum:"1" maximum:"1000" default:"150" doc:"the most people"`
}

type conductInput struct {
	OfRun
	denizen.Paging
}

// Similarity is a search by meaning.
type Similarity struct {
	Text  string   `json:"text" minLength:"1" maxLength:"500"`
	Kinds []string `json:"kinds,omitempty" maxItems:"6" doc:"of agent, event, post, comment, group and chronicle; all if absent"`
	From  int      `json:"from,omitempty" minimum:"0" doc:"the first tick in which it may have been made"`
	Tick  *int     `json:"tick,omitempty" minimum:"-1" doc:"the last; the latest if absent"`
	Limit int      `json:"limit,omitempty" minimum:"0" maximum:"500" doc:"10 if absent"`
}

func (s *Server) socialRoutes() {
	route(s, "GET /runs/{run}/posts", "listPosts", "Posts, comments and reposts, from a tick back", onRun(s,
		func(ctx context.Context, run *denizen.Run, in postsInput) (denizen.Page[denizen.Discussion], error) {
			return run.Posts(ctx, in.Tick, in.filter(), in.Paging)
		}))
	route(s, "GET /runs/{run}/posts/{id}", "getCascade", "A post, and the tree of comments and reposts that it is in", onRun(s,
		func(ctx context.Context, run *denizen.Run, in cascadeInput) (denizen.Cascade, error) {
			return run.Cascade(ctx, in.Tick, in.ID, in.Paging)
		}))
	route(s, "GET /runs/{run}/citizens/{id}/profile", "getProfile", "Their page on the feed", onRun(s,
		func(ctx context.Context, run *denizen.Run, in CitizenAt) (denizen.Profile, error) {
			return run.Profile(ctx, in.Tick, in.ID)
		}))
	route(s, "GET /runs/{run}/groups", "listGroups", "The feed's groups, the largest first", onRun(s,
		func(ctx context.Context, run *denizen.Run, in PagedAt) (denizen.Page[denizen.Group], error) {
			return run.Groups(ctx, in.Tick, in.Paging)
		}))
	route(s, "GET /runs/{run}/groups/{id}", "getGroup", "A group at a tick", onRun(s,
		func(ctx context.Context, run *denizen.Run, in groupInput) (denizen.Group, error) {
			return run.Group(ctx, in.Tick, in.ID)
		}))
	route(s, "GET /runs/{run}/network", "getNetwork", "The most followed people, their camps and the follows among them", onRun(s,
		func(ctx context.Context, run *denizen.Run, in networkInput) (denizen.Network, error) {
			return run.Network(ctx, in.Tick, in.Topic, in.Limit)
		}))
	route(s, "GET /runs/{run}/chronicles", "listChronicles", "The historians' notes and the posts that they cite, from a tick back", onRun(s,
		func(ctx context.Context, run *denizen.Run, in PagedAt) (denizen.Page[denizen.Chronicle], error) {
			return run.Chronicles(ctx, in.Tick, in.Paging)
		}))
	route(s, "GET /runs/{run}/masters", "listMasterTicks", "What the masters did, from a tick back", onRun(s,
		func(ctx context.Context, run *denizen.Run, in PagedAt) (denizen.Page[denizen.MasterTick], error) {
			return run.MasterLog(ctx, in.Tick, in.Paging)
		}))
	route(s, "GET /runs/{run}/findings", "getFindings", "A study's results at a tick, beside the published ones", onRun(s,
		func(ctx context.Context, run *denizen.Run, in AtTick) (denizen.Findings, error) {
			return run.Findings(ctx, in.Tick)
		}))
	route(s, "GET /runs/{run}/conduct", "getConduct", "Deception, harassment, breaks of character and refusals, by model and persona", onRun(s,
		func(ctx context.Context, run *denizen.Run, in conductInput) (denizen.ConductTable, error) {
			return run.ConductTable(ctx, in.Paging)
		}))
	route(s, "POST /runs/{run}/search", "search", "Search by meaning; the run's embedder reads the text, and may charge for it", onRun(s,
		func(ctx context.Context, run *denizen.Run, in withBody[Similarity]) (page denizen.Page[denizen.Found], err error) {
			q := in.Body
			page.Items, err = run.Find(ctx, denizen.Query{Text: q.Text, Kinds: q.Kinds, From: q.From, To: orLatest(q.Tick), Limit: q.Limit})
			return page, err
		}), s.costly)
}
