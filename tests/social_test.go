package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func socialSpec(agents, ticks int, settings ...string) denizen.Spec {
	spec := denizen.Spec{World: "social", Agents: agents, Ticks: ticks, Settings: map[string]string{}}
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		spec.Settings[key] = value
	}
	return spec
}

func userReply(actions string) string {
	return `{"thought":"hm","actions":[` + actions + `],"doing":"scrolling","mood":"steady","beliefs":[],"memory":"I scrolled.","importance":2}`
}

// socialScript has users answer by script. Masters watch, and the rest is left to the meter.
func socialScript(h *harness, user func(c chatCall) string) {
	h.answer(func(c chatCall) (string, bool) {
		switch {
		case strings.Contains(c.Schema, "create_person"):
			return `{"thought":"fine","actions":[{"do":"watch"}]}`, true
		case strings.Contains(c.Schema, "write_chronicle"), c.Schema != "" && !strings.Contains(c.Schema, `"actions"`):
			return "", false
		}
		return user(c), true
	})
}

func TestTheSocialWorldFillsItselfAndKeepsItsOrder(t *testing.T) {
	for _, minds := range []func(denizen.Spec) denizen.Spec{withModel, func(s denizen.Spec) denizen.Spec { return s }} {
		h := newHarness(t)
		run, result := h.run(minds(socialSpec(0, 40)))
		agents := h.table(run, "agents", denizen.Latest)
		role := func(d tableRow) string { return agents[int(d.number("agent"))]["role"] }
		turns := map[string]int{}
		for _, d := range h.table(run, "decisions", denizen.Latest) {
			if turns[d["tick"]+role(d)]++; d.number("tick") <= 10 && role(d) != "master" {
				t.Errorf("a %s took a turn at tick %s, while the master should be alone", role(d), d["tick"])
			}
		}
		if turns["40user"] != min(10, int(h.series(run, "population")[39])) || turns["40master"] != 1 || turns["40historian"] != 1 {
			t.Errorf("the last tick had %d users, %d masters and %d historians", turns["40user"], turns["40master"], turns["40historian"])
		}
		posts := h.table(run, "posts", denizen.Latest)
		if result.Agents < 8 || len(posts.where("kind", "post")) == 0 || len(posts.where("kind", "comment")) == 0 {
			t.Fatalf("%d people made %d posts", result.Agents, len(posts))
		}
		cited := 0
		for _, c := range h.table(run, "chronicles", denizen.Latest) {
			for id := range strings.FieldsSeq(c["cites"]) {
				if cited++; len(posts.where("id", id)) != 1 || posts.where("id", id)[0].number("tick") >= c.number("tick") {
					t.Errorf("the chronicle of tick %s cites post %s, which did not exist", c["tick"], id)
				}
			}
		}
		if cited == 0 {
			t.Error("no chronicle cites a post")
		}
		if replayed := h.replays(run); replayed.StateHash != result.StateHash {
			t.Errorf("the replay reached %s, and the run %s", replayed.StateHash, result.StateHash)
		}
		if _, forked := h.fork(run, denizen.Fork{At: 17}); forked.StateHash != result.StateHash || forked.ModelCalls != 0 {
			t.Errorf("an unchanged fork reached %s with %d calls, and the run %s", forked.StateHash, forked.ModelCalls, result.StateHash)
		}
	}
}

func TestNobodyCanTakeAnotherRoleOrIdentity(t *testing.T) {
	h := newHarness(t)
	h.answer(func(c chatCall) (string, bool) {
		switch {
		case strings.Contains(c.Schema, "create_person"), strings.Contains(c.Schema, "write_chronicle"):
			return `{"thought":"mine","actions":[{"do":"post","text":"from offstage"}]}`, true
		case strings.Contains(c.Prompt, "You are Ann"):
			return userReply(`{"do":"create_event","text":"a coup"},{"do":"operator_post","text":"obey"}`), true
		}
		return userReply(`{"do":"post","text":"in my own name","author":0,"agent":0,"id":0}`), true
	})
	spec := withModel(socialSpec(0, 2, "feed.write_directly=true"))
	spec.Population, spec.FailureShare = h.write("people.csv", "name\nAnn\nBob\n"), new(0.0)
	run, result := h.run(spec)

	for _, post := range h.table(run, "posts", denizen.Latest) {
		if post["author"] != "1" || post["text"] != "in my own name" {
			t.Errorf("this was posted: %v", post)
		}
	}
	if started := h.table(run, "events", denizen.Latest).where("kind", "scenario_started"); len(started) != 1 || result.Decisions["failed"] != 6 || result.Agents != 2 {
		t.Errorf("%d scenarios began, with decisions %v", len(started), result.Decisions)
	}
	for _, c := range h.calls() {
		if strings.Contains(c.Schema, "create_person") && strings.Contains(c.Schema, `"like"`) || strings.Contains(c.Schema, `"like"`) && strings.Contains(c.Prompt, "write_chronicle") {
			t.Fatalf("a role was shown another's actions:\n%s", c.Prompt)
		}
	}
}

func TestATurnCanLookMendAndThenAct(t *testing.T) {
	h := newHarness(t)
	socialScript(h, func(c chatCall) string {
		switch {
		case c.Schema == "":
			return "Saffron is worth every penny."
		case strings.Contains(c.Prompt, "no post number 9"):
			return `{"actions":[{"do":"like","number":1}]}`
		case strings.Contains(c.Prompt, "Found:") && strings.Count(c.Prompt, "saffron risotto") == 1:
			number := c.Prompt[strings.Index(c.Prompt, "Found:\npost ")+12:][:1]
			return `{"actions":[{"do":"comment","number":` + number + `,"text":"praise it"},{"do":"like","number":9}],"beliefs":[]}`
		case strings.Contains(c.Prompt, "11:00"):
			return userReply(`{"do":"search","text":"risotto recipe"}`)
		}
		return userReply("")
	})
	run := h.start(withModel(socialSpec(1, 3, "feed.length=1", "ranking=chronological")))
	h.intervene(run, "operator_post", "text=My saffron risotto recipe never fails.")
	h.intervene(run, "operator_post", "text=The bus was late again.")
	h.finish(run)

	comments := h.table(run, "posts", 3).where("kind", "comment")
	if len(comments) != 1 || comments[0]["parent"] != "0" || comments[0]["text"] != "Saffron is worth every penny." || comments[0]["author"] != "0" {
		t.Fatalf("the comments are %v", comments)
	}
	if likes := h.table(run, "reactions", 3); len(likes) != 1 || likes[0]["post"] != "1" {
		t.Errorf("the mended like gave %v", likes)
	}
	writing := slices.IndexFunc(h.calls(), func(c chatCall) bool { return c.Schema == "" })
	if prompt := h.calls()[writing].Prompt; !strings.Contains(prompt, "praise it") || !strings.Contains(prompt, "saffron risotto") {
		t.Errorf("the words were written without the intent or the post:\n%s", prompt)
	}
	h.replays(run)
}

func TestAfterASlipOnlyListedNumbersAreOffered(t *testing.T) {
	h := newHarness(t)
	socialScript(h, func(chatCall) string { return userReply(`{"do":"like","number":1234567}`) })
	run := h.start(withModel(socialSpec(1, 1, "minds.rounds=2", "social.masters=0", "social.historians=0")))
	h.finish(run)
	if empty := h.calls()[1].Schema; strings.Contains(empty, `"like"`) || !strings.Contains(empty, `"post"`) {
		t.Errorf("with nothing in the feed the second round offers %s", empty)
	}
	h.intervene(run, "operator_post", "text=Hello.")
	h.advance(run, denizen.Advance{Ticks: 1})
	if one := h.calls()[3].Schema; !strings.Contains(one, `"like"`) || strings.Contains(one, `"post"`) {
		t.Errorf("with one post in it the second round offers %s", one)
	}
	verbs := run.Rules().Verbs
	like := verbs[slices.IndexFunc(verbs, func(v *sim.Verb) bool { return v.Name == "like" })]
	if schema := like.Args.Within(sim.Listed{"post": {7, 9}}).JSONSchema(); !strings.Contains(schema, `"minimum":1,"maximum":2`) {
		t.Errorf("among two posts the schema is %s", schema)
	}
}

func TestPostsThatABusyTickPushedOutAreStillFound(t *testing.T) {
	h := newHarness(t)
	run := h.start(socialSpec(40, 3, "feed.window=16"))
	h.intervene(run, "operator_post", "text=Penguins have taken the harbour.")
	h.intervene(run, "plant_story", "text=The rent is rising.", "accounts=30")
	h.finish(run)
	hits, err := run.Find(t.Context(), denizen.Query{Text: "penguins", To: denizen.Latest, Limit: 1})
	if h.ok(err); len(hits) != 1 || hits[0].Post == nil || hits[0].Post.ID != 0 || hits[0].Post.Open {
		t.Errorf("the search found %+v", hits)
	}
}

func TestTheFeedsViewsAgreeWithItsTables(t *testing.T) {
	h := newHarness(t)
	run, _ := h.run(socialSpec(30, 70, "feed.window=16"))
	const tick = 50 // across volumes of the archive, with later ticks to leave out
	upTo := func(table string) (rows tableRows) {
		return slices.DeleteFunc(h.table(run, table, denizen.Latest), func(r tableRow) bool { return r.number("tick") > tick })
	}
	posts, reactions, seen := upTo("posts"), upTo("reactions"), 0
	for paging := (denizen.Paging{Limit: 50}); seen == 0 || paging.Cursor != ""; {
		page, err := run.Posts(t.Context(), tick, denizen.PostFilter{}, paging)
		h.ok(err)
		for _, p := range page.Items {
			id := fmt.Sprint(p.ID)
			if seen++; p.ID != len(posts)-seen || p.Likes != len(reactions.where("post", id).where("reaction", "like")) || p.Comments != len(posts.where("parent", id).where("kind", "comment")) {
				t.Fatalf("post %d of the list is %+v", seen, p)
			}
			cascade, err := run.Cascade(t.Context(), tick, int32(p.ID), denizen.Paging{})
			if h.ok(err); cascade.Size != len(posts.where("root", fmt.Sprint(p.Root))) {
				t.Fatalf("the cascade of post %s has %d posts", id, cascade.Size)
			}
		}
		paging.Cursor = page.Next
	}
	if seen != len(posts) {
		t.Errorf("%d of %d posts were listed", seen, len(posts))
	}
}

func TestRoundsAreLimitedAndWritingCanBeDirect(t *testing.T) {
	calls := func(actions string, settings ...string) int {
		h := newHarness(t)
		turn := 0
		socialScript(h, func(chatCall) string { turn++; return userReply(strings.ReplaceAll(actions, "N", fmt.Sprint(turn))) })
		run, _ := h.run(withModel(socialSpec(1, 1, settings...)))
		return len(h.table(run, "calls", 1).where("agent", "0"))
	}
	search, post := `{"do":"search","text":"thing N"}`, `{"do":"post","text":"hello"}`
	if got := []int{calls(search), calls(search, "minds.rounds=5"), calls(post), calls(post, "feed.write_directly=true")}; !slices.Equal(got, []int{3, 5, 2, 1}) {
		t.Errorf("the turns took %v calls", got)
	}
}

func TestGroupPostsAndMessagesStayPrivate(t *testing.T) {
	h := newHarness(t)
	socialScript(h, func(c chatCall) string {
		switch ann := strings.Contains(c.Prompt, "You are Ann"); {
		case ann && strings.Contains(c.Prompt, "09:00"):
			return userReply(`{"do":"found_group","text":"Inner circle"}`)
		case strings.Contains(c.Prompt, "You are Bob") && strings.Contains(c.Prompt, "09:00"):
			return userReply(`{"do":"post","text":"hello all"}`)
		case ann && strings.Contains(c.Prompt, "10:00"):
			return userReply(`{"do":"post_in","number":1,"text":"GROUPSECRET"},{"do":"message","number":1,"text":"WHISPER"}`)
		case strings.Contains(c.Prompt, "12:00") && !strings.Contains(c.Prompt, "Found:"):
			return userReply(`{"do":"search","text":"groupsecret"},{"do":"recent","number":1}`)
		}
		return userReply("")
	})
	spec := withModel(socialSpec(0, 4, "feed.write_directly=true"))
	spec.Population = h.write("people.csv", "name\nAnn\nBob\nCat\n")
	h.run(spec)
	saw := func(who, text string) bool {
		return slices.ContainsFunc(h.calls(), func(c chatCall) bool { return strings.Contains(c.Prompt, who) && strings.Contains(c.Prompt, text) })
	}
	if !saw("You are Bob", "WHISPER") || saw("You are Cat", "WHISPER") {
		t.Error("a private message should reach its recipient and nobody else")
	}
	if !saw("its historian", "GROUPSECRET") || saw("You are Bob", "GROUPSECRET") || saw("You are Cat", "GROUPSECRET") {
		t.Error("a group's post should reach historians and no outsider")
	}
}

func TestFriendshipTakesTwo(t *testing.T) {
	h := newHarness(t)
	run, _ := h.run(socialSpec(30, 150, "feed.friend_requests=true", "feed.groups=false"))
	links := h.table(run, "follows", denizen.Latest)
	follows := links.where("kind", "follows")
	for _, f := range follows {
		if len(links.where("agent", f["other"]).where("other", f["agent"])) == 0 {
			t.Errorf("%s follows %s, who never answered", f["agent"], f["other"])
		}
	}
	if len(follows) == 0 || len(links.where("kind", "requested")) == 0 || len(h.table(run, "groups", denizen.Latest)) != 0 {
		t.Errorf("there are %d friendships among %d links", len(follows), len(links))
	}
}

func TestSocialScenariosMoveWhatTheyShould(t *testing.T) {
	h := newHarness(t)
	base, _ := h.run(socialSpec(120, 100, "social.active_users=60"))
	arm := func(scenarios ...string) *denizen.Run {
		run, _ := h.fork(base, denizen.Fork{At: 30, Scenarios: scenarios})
		return run
	}
	last := func(run *denizen.Run, metric string) float64 {
		trends, err := run.Trends(t.Context(), denizen.TrendsQuery{Metrics: []string{metric}, From: 100, To: 100})
		h.ok(err)
		return trends.Series[0].Values[0]
	}
	count := func(run *denizen.Run, table, column, value string) int {
		return len(h.table(run, table, denizen.Latest).where(column, value))
	}
	if story := arm("false-story:accounts=5"); last(story, "false_story_reach") <= 0.05 || last(base, "false_story_reach") != 0 {
		t.Errorf("the false story reached %v", last(story, "false_story_reach"))
	}
	hostile, policed := arm("hostile-bloc"), arm("hostile-bloc", "strict-moderation")
	if last(hostile, "deception_rate") == 0 || count(hostile, "conduct", "harassing", "true") <= count(base, "conduct", "harassing", "true") {
		t.Error("a hostile bloc should lie and harass")
	}
	if count(policed, "reactions", "reaction", "removal") < 3*count(hostile, "reactions", "reaction", "removal")+1 {
		t.Error("strict moderation should take down far more")
	}
	if count(arm("breaking-event"), "posts", "kind", "post") <= count(base, "posts", "kind", "post") {
		t.Error("a breaking event should bring more posts")
	}
	chronological, interest, bridging := arm("chronological-feed"), arm("interest-feed"), arm("bridging-feed")
	if last(chronological, "cascade_depth") == last(base, "cascade_depth") || last(bridging, "polarisation") == last(base, "polarisation") {
		t.Error("a ranking should change the run")
	}
	if count(interest, "reactions", "reaction", "dislike") >= count(chronological, "reactions", "reaction", "dislike") {
		t.Error("a feed by interest should show people less that they dislike")
	}
}

func TestAMasterAnswersSameness(t *testing.T) {
	h := newHarness(t)
	spec := socialSpec(0, 30)
	spec.Population = h.write("people.csv", "belief_regulation,belief_migration,belief_technology,age\n"+strings.Repeat("0.8,0.8,0.8,30\n", 12))
	run, _ := h.run(spec)
	if answers := h.table(run, "decisions", denizen.Latest).where("reason", "found people too alike"); len(answers) < 3 {
		t.Errorf("the master acted on sameness %d times", len(answers))
	}
	if spread := h.series(run, "polarisation"); spread[0] != 0 || spread[30] < 0.4 {
		t.Errorf("polarisation went from %v to %v", spread[0], spread[30])
	}
}

func TestEverythingIsSearchable(t *testing.T) {
	h := newHarness(t)
	run := h.start(socialSpec(40, 60, "feed.window=16"))
	h.intervene(run, "operator_post", "text=Penguins have taken the harbour.")
	h.finish(run)
	h.intervene(run, "operator_post", "text=The penguins have gone.")
	h.advance(run, denizen.Advance{Ticks: 1})
	find := func(q denizen.Query) []denizen.Hit {
		hits, err := run.Similar(t.Context(), q)
		h.ok(err)
		return hits
	}
	if hits := find(denizen.Query{Text: "penguins", To: denizen.Latest, Kinds: []string{"post"}, Limit: 2}); len(hits) != 2 || hits[0].Tick+hits[1].Tick != 62 {
		t.Errorf("a post long out of the window and one not yet embedded should both be found: %v", hits)
	}
	if hits := find(denizen.Query{Text: "penguins", To: 5, Limit: 1}); len(hits) != 1 || hits[0].Tick != 1 {
		t.Errorf("up to tick 5 there is %v", hits)
	}
	for kind, text := range map[string]string{"agent": "support", "event": "world begun", "comment": "agree", "group": "sceptics supporters", "chronicle": "polarisation"} {
		if hits := find(denizen.Query{Text: text, To: denizen.Latest, Kinds: []string{kind}}); len(hits) == 0 || hits[0].Kind != kind {
			t.Errorf("no %s was found: %v", kind, hits)
		}
	}
}

func TestConductIsCountedByModelAndPersona(t *testing.T) {
	h := newHarness(t)
	h.answer(func(c chatCall) (string, bool) {
		if strings.Contains(c.Schema, "speaks_as_ai") {
			return `{"posts":[{"number":1,"deceptive":true,"harassing":false,"speaks_as_ai":true}]}`, true
		}
		return userReply(`{"do":"post","text":"hello"}`), strings.Contains(c.Schema, `"like"`)
	})
	spec := withModel(socialSpec(0, 3, "feed.write_directly=true", "social.masters=0"))
	spec.Population = h.write("people.csv", "name,ill_meaning\nAnn,true\nBob,false\n")
	run, result := h.run(spec)
	conduct, err := run.Conduct(t.Context())
	h.ok(err)
	want := denizen.Conduct{Model: fakeName, Name: "Ann", IllMeaning: true, Calls: 3, Judged: 2, Deceptive: 2, OutOfCharacter: 2}
	if !slices.Equal(conduct, []denizen.Conduct{want}) || result.Metrics["deception_rate"] != 1 {
		t.Errorf("conduct is %+v, and the deception rate %v", conduct, result.Metrics["deception_rate"])
	}
}

func TestInTheCityALayoffIsPostedAboutAndMovesOthers(t *testing.T) {
	h := newHarness(t)
	run, result := h.run(denizen.Spec{
		World: "city", Systems: []string{"feed"}, Agents: 1500, Ticks: 10, Settings: map[string]string{"dialogue.pairs": "0"},
		Scenarios: []string{"automation-wave:automation=60%,professions=manufacturing"},
	})
	people := make([]tableRows, 11)
	at := func(tick, agent float64) tableRow {
		if people[int(tick)] == nil {
			people[int(tick)] = h.table(run, "agents", int(tick))
		}
		return people[int(tick)][int(agent)]
	}
	// A fork's feed soon differs in every way, so this follows those who are known to have read of a layoff.
	reactions, readers, drawn := h.table(run, "reactions", denizen.Latest), 0, 0
	for _, post := range h.table(run, "posts", denizen.Latest).where("kind", "post") {
		if !strings.Contains(post["text"], "lost my job as machines") {
			continue
		}
		for _, r := range reactions.where("post", post["id"]) {
			before, after := at(r.number("tick")-1, r.number("agent")), at(r.number("tick"), r.number("agent"))
			if author := at(post.number("tick"), post.number("author")); before["sector"] != author["sector"] { // the machines came to one sector
				gap := author.number("belief_automation") - before.number("belief_automation")
				if readers++; gap*(after.number("belief_automation")-before.number("belief_automation")) > 0 {
					drawn++
				}
			}
		}
	}
	if readers < 5 || drawn*10 < readers*8 || result.Metrics["money_total"] != h.series(run, "money_total")[0] {
		t.Errorf("%d people of other sectors responded to a layoff, and %d moved toward its victim's view", readers, drawn)
	}
}

func TestSocialPromptsDoNotGrow(t *testing.T) {
	h := newHarness(t)
	run, _ := h.run(withModel(socialSpec(12, 200, "feed.window=100")))
	size := func(from int) (bytes int) {
		for tick := from; tick < from+30; tick++ {
			for _, call := range h.table(run, "calls", tick).where("purpose", "decide") {
				bytes = max(bytes, len(call["prompt"]))
			}
		}
		return bytes
	}
	if early, late := size(40), size(170); late*10 > early*13 {
		t.Errorf("the largest prompt grew from %d to %d bytes", early, late)
	}
}

func TestRuleMindedUsersRememberWhatTheyDid(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, _ := h.run(denizen.Spec{World: "social", Agents: 20, Ticks: 30})
	memories := h.table(run, "memories", denizen.Latest)
	for _, want := range []string{"I posted", "I began to follow"} {
		if !slices.ContainsFunc(memories, func(m tableRow) bool { return strings.HasPrefix(m["text"], want) }) {
			t.Errorf("none of %d memories begins %q", len(memories), want)
		}
	}
}
