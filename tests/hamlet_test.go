package tests

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

// hamletOf is the hamlet with its seats in Lubbock, and any more settings as KEY=VALUE.
func hamletOf(seats, ticks int, settings ...string) denizen.Spec {
	spec := denizen.Spec{World: "hamlet", Agents: seats, Ticks: ticks, Seed: 1, Settings: map[string]string{"streets.towns": "Lubbock, TX"}}
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		spec.Settings[key] = value
	}
	return spec
}

func hamletTurn(importance int, actions ...string) string {
	return fmt.Sprintf(`{"thought":"Well now.","actions":[%s],"doing":"Getting on.","mood":"steady","beliefs":[],"memory":"I got on.","importance":%d}`, strings.Join(actions, ","), importance)
}

// scriptSeats has each turn choose what actions gives for its prompt, and every other call say something plain.
func (h *harness) scriptSeats(actions func(prompt string) []string) {
	h.answer(func(c chatCall) (string, bool) {
		switch {
		case strings.Contains(c.Schema, `"thought"`):
			return hamletTurn(2, actions(c.Prompt)...), true
		case strings.Contains(c.Schema, `"say"`):
			return `{"say":"Morning to you.","feel":"same","beliefs":[],"done":true}`, true
		case strings.Contains(c.Schema, `"habit"`):
			return `{"reflection":"Life is short.","goal":"To see the ocean.","habit":"I mean to call my sister on Sundays"}`, true
		}
		return "", false
	})
}

func always(actions ...string) func(string) []string { return func(string) []string { return actions } }

func (h *harness) globe(run *denizen.Run, tick int) denizen.Globe {
	h.t.Helper()
	g, err := run.Globe(h.t.Context(), tick)
	h.ok(err)
	return g
}

func (h *harness) locale(run *denizen.Run, tick int, a sim.Agent) denizen.Locale {
	h.t.Helper()
	l, err := run.Locale(h.t.Context(), tick, a)
	h.ok(err)
	return l
}

func TestRuleMindsLiveAnOrdinaryDayInTheHamlet(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, result := h.run(denizen.Spec{World: "hamlet", Seed: 1})
	towns := map[string]int{}
	for _, b := range h.globe(run, 0).Bubbles {
		towns[b.Town]++
	}
	if result.Agents != 9 || len(towns) != 3 || result.Actions["refused"] > 0 || result.Metrics["map_generated"] != 1 {
		t.Errorf("%d seats in %v, with actions %v and metrics %v", result.Agents, towns, result.Actions, result.Metrics)
	}
	decisions := h.table(run, "decisions", denizen.Latest)
	for seat := range 9 {
		turns := decisions.where("agent", strconv.Itoa(seat))
		if meals := len(turns.where("action", "eat")); meals < 3 || meals > 5 || len(turns) > 32 {
			t.Errorf("seat %d ate %d times in %d turns", seat, meals, len(turns))
		}
	}
	share := func(tick int, activity string) float64 {
		people := h.locale(run, tick, 0).People
		return 1 - float64(len(slices.DeleteFunc(slices.Clone(people), func(p denizen.Inhabitant) bool { return p.Activity == activity })))/float64(len(people))
	}
	if asleep, working := share(80, "sleeping"), share(15, "working"); asleep < 1 || working < 0.4 {
		t.Errorf("%.2f of a bubble's people sleep at 3 at night, and %.2f work in the morning", asleep, working)
	}
	if len(h.table(run, "dialogues", denizen.Latest)) == 0 {
		t.Error("nobody talked all day")
	}
	h.replays(run)
}

func TestHoursInWhichEverySeatSleepsPassAtOnce(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	spec := withModel(hamletOf(2, 12, "start=1976-07-02 01:30", "era.judge=off"))
	spec.Interval = new(24 * time.Hour) // which no tick here waits for
	h.scriptSeats(always(`{"do":"sleep"}`))
	if _, result := h.run(spec); result.ModelCalls != 2 {
		t.Errorf("the night took %d calls", result.ModelCalls)
	}
}

func TestASeatReflectsOnceADayAndAFriendshipLastsForMonths(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.scriptSeats(always(`{"do":"radio"}`))
	run, _ := h.run(withModel(hamletOf(2, 100, "streets.radius_km=0.1", "townsfolk.per_quarter=0")))
	if reflections := h.table(run, "calls", denizen.Latest).where("purpose", "reflect").where("agent", "0"); len(reflections) != 1 || reflections[0].number("tick") < 96 {
		t.Errorf("in a day they reflected %v", reflections)
	}
	strength := func(tick int) float64 {
		return h.table(run, "relationships", tick).where("agent", "0").where("other", "1")[0].number("strength")
	}
	if days := strength(0) / (strength(0) - strength(96)); days < 90 || days > 400 {
		t.Errorf("without contact their friendship would last %.0f days", days)
	}
}

func TestEachSeatThinksWithItsOwnModelAndTownspeopleAnswerOnTheLightOne(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.scriptSeats(always(`{"do":"telephone","who":1,"words":"Is that you?"}`, `{"do":"sleep"}`))
	spec := withModel(hamletOf(4, 5, "streets.towns=Lubbock; Dallas; Austin; Denver"))
	spec.Tiers = map[string][]string{"heavy.1": {"openai/first"}, "heavy": {"openai/heavy"}, "strong.1": {"openai/second"}, "light": {"openai/light"}}
	run, _ := h.run(spec)
	calls, agents := h.table(run, "calls", denizen.Latest), h.table(run, "agents", 0)
	for seat, model := range []string{"openai/first", "openai/second", fakeName, "openai/heavy"} {
		// The call and the nap are one turn, and the nap outlasts the run.
		if turns := calls.where("agent", strconv.Itoa(seat)).where("purpose", "decide"); len(turns) != 1 || turns[0]["model"] != model {
			t.Errorf("seat %d had %d turns, want one with %s: %v", seat+1, len(turns), model, turns)
		}
	}
	answers := calls.where("model", "openai/light")
	for _, answer := range answers {
		if agents[int(answer.number("agent"))]["role"] != "townsperson" || answer["purpose"] != "talk" {
			t.Errorf("the light tier was asked %v", answer)
		}
	}
	kept := h.table(run, "memories", denizen.Latest).where("kind", "dialogue")
	if len(answers) == 0 || !slices.ContainsFunc(kept, func(m tableRow) bool {
		return strings.Contains(m["text"], "Me: “Is that you?”") && strings.Contains(m["text"], "“Morning to you.”")
	}) {
		t.Errorf("%d answers left the transcripts %v", len(answers), kept)
	}
	h.replays(run)
}

func TestAWhisperIsInItsTargetsNextPromptAndNobodyElses(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.scriptSeats(func(prompt string) []string {
		if strings.Contains(prompt, "1976, 07:00") {
			return []string{`{"do":"sleep"}`}
		}
		return []string{`{"do":"telephone","who":1,"words":"Hello."}`}
	})
	run := h.start(withModel(hamletOf(3, 12)))
	h.advance(run, denizen.Advance{Ticks: 2, KeepPlan: true})
	text := "The key is under the third flowerpot. " + strings.Repeat("Go and look. ", 40) + "Tell nobody."
	h.intervene(run, "whisper", "agent=1", "text="+text)
	h.finish(run)
	calls := h.table(run, "calls", denizen.Latest)
	next := calls.where("tick", "3").where("agent", "1").where("purpose", "decide")
	if len(next) != 1 || !strings.Contains(next[0]["prompt"], text) || strings.Contains(strings.ToLower(next[0]["prompt"]), "whisper") {
		t.Errorf("woken by it, they were told %v", next)
	}
	others := slices.DeleteFunc(calls, func(c tableRow) bool { return c["agent"] == "1" || c.number("tick") < 3 })
	for _, c := range others {
		if strings.Contains(c["system"]+c["prompt"], "flowerpot") {
			t.Errorf("agent %s was told it at tick %s", c["agent"], c["tick"])
		}
	}
	if len(others) < 5 {
		t.Errorf("only %d other prompts could have held it", len(others))
	}
}

func TestADeathIsMournedAndTheSeatWakesAsSomeoneNew(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.scriptSeats(always(`{"do":"radio"}`))
	run := h.start(withModel(hamletOf(2, 4)))
	h.advance(run, denizen.Advance{Ticks: 1, KeepPlan: true})
	h.intervene(run, "end_life", "agent=0", "cause=a stroke")
	h.finish(run)
	agents, seat := h.table(run, "agents", 4), h.globe(run, 4).Bubbles[0]
	if dead := agents[0]; dead["alive"] != "false" || dead["died_of"] != "a stroke" || seat.ID == 0 || seat.Lives != 2 || seat.Mind != dead["mind"] || seat.Thought == nil {
		t.Errorf("after %v, the seat is %+v", dead, seat)
	}
	memories := h.table(run, "memories", denizen.Latest)
	for _, m := range memories.where("agent", fmt.Sprint(seat.ID)) {
		if m.number("tick") < 3 {
			t.Errorf("the newcomer remembers %v", m)
		}
	}
	friend := memories.where("agent", "1").where("tick", "2")
	if len(friend) == 0 || !strings.Contains(friend[0]["text"], agents[0]["name"]+" (friend) has died of a stroke") || len(friend.where("kind", "reflection")) != 1 {
		t.Errorf("their friend should mourn, and reflect at once: %v", friend)
	}
	if agents[1]["goals"] != "to see the ocean" || agents[1]["routine"] != "You make it a habit to call my sister on Sundays." {
		t.Errorf("after reflecting they want %q, and %q", agents[1]["goals"], agents[1]["routine"])
	}
	h.replays(run)
}

func TestWithHazardsOffDeathsMatchTheLifeTable(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	world := h.write("cohort.yaml", "name: cohort\nstart: 1976-01-01\ntick: 1 month\nsystems: [almanac, death]\nsettings: {death.hazards: false, war_deaths: 1}\n")
	run, result := h.run(denizen.Spec{World: world, Agents: 30_000, Ticks: 12, Seed: 1})
	first, err := run.At(t.Context(), 0)
	h.ok(err)
	last, err := run.At(t.Context(), 12)
	h.ok(err)
	almanac, _ := sim.Service[sim.Almanac](first.Rules())
	people, expected, died := &first.Rules().People, map[string]float64{}, map[string]float64{}
	for a := range first.Living() {
		// A birthday falls anywhere in the year, so half of it is lived a year older.
		age, sex := int(people.Age.Get(first, a)), people.Sex.Get(first, a)
		now, _ := almanac.Mortality(first, age, sex)
		next, _ := almanac.Mortality(first, age+1, sex)
		for _, group := range []string{"all", fmt.Sprint(sex, " over 65: ", age >= 65)} {
			if expected[group] += (now + next).Float() / 2; !last.Present(a) {
				died[group]++
			}
		}
	}
	for group, want := range expected {
		t.Logf("%s: %v died, and the table expects %.1f", group, died[group], want)
		if math.Abs(died[group]-want) > 3*math.Sqrt(want) {
			t.Errorf("%s is beyond three standard errors", group)
		}
	}
	_, war := h.run(denizen.Spec{World: world, Agents: 300, Ticks: 12, Seed: 1, Settings: map[string]string{"death.hazards": "true"}})
	if result.Metrics["deaths"] != died["all"] || war.Metrics["deaths"] < 160 || war.Metrics["deaths"] > 220 {
		t.Errorf("deaths are %v, and %v of 300 in a war that should take 63%%", result.Metrics["deaths"], war.Metrics["deaths"])
	}
}

func TestABubbleTravelsAndItsOldTownKeepsItsPeople(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.scriptSeats(func(prompt string) []string {
		switch {
		case strings.Contains(prompt, "2 Jul 1976, 07:00"):
			return []string{`{"do":"telephone","who":1,"words":"I am off to Dallas."}`, `{"do":"leave_town","town":"Dallas"}`}
		case strings.Contains(prompt, "You are outside on") && strings.Contains(prompt, "I arrived in Dallas"):
			return []string{`{"do":"leave_town","town":"Lubbock, TX"}`}
		}
		return nil
	})
	run, _ := h.run(withModel(hamletOf(1, 60)))
	var stages []string
	for tick := range 61 {
		b := h.globe(run, tick).Bubbles[0]
		if b.Highway {
			b.Town = "highway"
		}
		stages = append(stages, b.Town)
	}
	tiles, inDallas := h.series(run, "live_tiles"), slices.Index(stages, "Dallas, TX")
	if got := strings.Join(slices.Compact(slices.Clone(stages)), "; "); got != "Lubbock, TX; highway; Dallas, TX; highway; Lubbock, TX" || inDallas < 24 || tiles[12] != 0 || slices.Max(tiles) > 30 {
		t.Fatalf("they went by %s, reached Dallas at tick %d, and held %v tiles", got, inDallas, tiles)
	}
	before, away, still, after := h.table(run, "agents", 1), h.table(run, "agents", 5), h.table(run, "agents", 50), h.locale(run, 60, 0)
	for a := 1; a < len(before); a++ {
		if away[a]["latitude"] != still[a]["latitude"] || away[a]["activity"] != still[a]["activity"] {
			t.Errorf("%s moved while no bubble held them", before[a]["name"])
		}
	}
	known := slices.DeleteFunc(slices.Clone(after.People), func(p denizen.Inhabitant) bool { return int(p.ID) >= len(before) })
	if len(known) < len(after.People)*9/10 {
		t.Errorf("only %d of the %d people in Lubbock were there before", len(known), len(after.People))
	}
	called := h.table(run, "dialogues", 2)[0]["listener"]
	v, err := run.At(t.Context(), 60)
	h.ok(err)
	memories, _ := sim.Service[sim.Memories](v.Rules())
	id, _ := strconv.Atoi(called)
	if m, _ := memories.Weightiest(v, sim.Agent(id), 0); !strings.Contains(m.Text, "I am off to Dallas.") {
		t.Errorf("whom they called now recalls %q", m.Text)
	}
}

func TestAShopkeeperWhoseShopFloodsDoesSomethingAboutIt(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(hamletOf(1, 40))
	h.advance(run, denizen.Advance{Ticks: 12, KeepPlan: true})
	people := h.locale(run, 12, 0).People
	keeper := people[slices.IndexFunc(people, func(p denizen.Inhabitant) bool {
		return p.Profession == "shopkeeper" && p.Activity == "working" && p.Seat == 0
	})]
	h.intervene(run, "spawn_event", "kind=flood", "at="+keeper.At, "radius_km=0.01", "hours=1")
	h.finish(run)
	var plans []string
	for tick := 13; tick <= 40; tick += 3 {
		plans = append(plans, h.table(run, "agents", tick)[keeper.ID]["plan"])
	}
	trouble := func(tick int) string { return h.table(run, "places", tick)[keeper.Place]["trouble"] }
	if plans[0] != "go home" || !slices.Contains(plans, "buy supplies, then repair the damage") || trouble(13) != "flood" || trouble(40) != "" {
		t.Errorf("the keeper's plans were %q, and the shop's trouble %q and then %q", plans, trouble(13), trouble(40))
	}
	if events := h.globe(run, 13).Events; events[0].Kind != "flood" || events[0].Where == nil {
		t.Errorf("the globe has %+v", events)
	}
}

func TestARumourPassesFromMouthToMouthUntilASeatHearsIt(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(hamletOf(3, 60))
	h.intervene(run, "plant_rumour", "text=The mill is closing.")
	h.finish(run)
	rumours, err := run.Rumours(t.Context(), denizen.Latest)
	h.ok(err)
	r, heard := rumours[0], map[sim.Agent]bool{sim.Nobody: true}
	for _, c := range r.Carriers {
		if !heard[c.From] || heard[c.ID] {
			t.Errorf("%s heard it twice, or from someone who had not", c.Name)
		}
		heard[c.ID] = true
	}
	first := slices.IndexFunc(r.Carriers, func(c denizen.Carrier) bool { return c.ID < 3 })
	if first < 1 || r.Reached == nil || *r.Reached != r.Carriers[first].Tick || r.Took == "" {
		t.Errorf("a seat was number %d to hear of %+v", first, r)
	}
}

func TestARumourThatAModelRepeatsGoesOnInItsWords(t *testing.T) {
	t.Parallel()
	const planted, retold = "The mill is closing.", "Hello there. They say the old mill is closing!"
	for words, told := range map[string]bool{retold: true, "Hello there. Hot enough for you?": false} {
		h := newHarness(t)
		h.scriptSeats(always(fmt.Sprintf(`{"do":"telephone","who":1,"words":%q}`, words)))
		run := h.start(withModel(hamletOf(1, 16, "gossip.tellings=100")))
		h.intervene(run, "plant_rumour", "text="+planted, "agent=0")
		h.finish(run)
		h.replays(run)
		rumours, err := run.Rumours(t.Context(), denizen.Latest)
		h.ok(err)
		carriers := rumours[0].Carriers
		chain := rumours[0].Chain(carriers[len(carriers)-1].ID)
		if !told && len(carriers) > 1 || told && (len(chain) < 3 || chain[0].Words != planted || chain[1].From != 0 || chain[len(chain)-1].Words != retold) {
			t.Errorf("after %q, it went by %+v", words, chain)
		}
	}
}

func TestASeatMendsANumberThatItMadeUp(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.answer(func(c chatCall) (string, bool) {
		if strings.Contains(c.Prompt, "there is no person number 99") {
			return `{"actions":[{"do":"telephone","who":1,"words":"Hello."}]}`, true
		}
		return hamletTurn(2, `{"do":"telephone","who":99,"words":"Hello."}`), strings.Contains(c.Schema, `"thought"`)
	})
	run, _ := h.run(withModel(hamletOf(1, 1)))
	if turns := h.table(run, "decisions", 1); len(turns) != 1 || turns[0]["outcome"] != "executed" {
		t.Errorf("the turns were %v", turns)
	}
}

func TestARuleMindConfidesAWhisper(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(hamletOf(1, 4))
	h.intervene(run, "whisper", "agent=0", "text=The river will rise.")
	h.finish(run)
	calls := h.table(run, "decisions", denizen.Latest).where("action", "telephone")
	if told := h.table(run, "rumour_carriers", 4).where("from", "0"); len(calls) != 1 || calls[0]["tick"] != "1" || len(told) == 0 {
		t.Errorf("they made the calls %v, and told %v", calls, told)
	}
}

func TestTownspeopleAreNoPartOfTheMixOfMinds(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	h.scriptSeats(always())
	run, _ := h.run(withModel(hamletOf(1, 1)))
	if summary, err := run.Summary(t.Context()); err != nil || summary.Mix != nil {
		t.Errorf("the summary has the mix %v, and the error %v", summary.Mix, err)
	}
}

func TestSpawnedThingsReachPerception(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(hamletOf(2, 1, "streets.towns=Lubbock; Boston"))
	h.intervene(run, "spawn_weather", "kind=snow", "near=0")
	h.intervene(run, "spawn_item", "agent=0", "item=a brass key")
	h.intervene(run, "spawn_event", "text=A circus parade goes by.", "at=Lubbock", "radius_km=5")
	h.intervene(run, "spawn_person", "near=0", "name=Ada Quill", "age=44")
	h.intervene(run, "spawn_person", "at=Denver", "seat=true")
	h.intervene(run, "change_agent", "agent=0", "mood=-0.9")
	h.finish(run)
	bubbles := h.globe(run, 1).Bubbles
	for _, want := range []string{"snow", "a brass key", "circus parade", "despairing"} {
		if !strings.Contains(bubbles[0].Perceives, want) || strings.Contains(strings.ReplaceAll(bubbles[1].Perceives, "rain or snow", ""), want) {
			t.Errorf("%q should be only in the first of:\n%s\n%s", want, bubbles[0].Perceives, bubbles[1].Perceives)
		}
	}
	if !slices.ContainsFunc(h.locale(run, 1, 0).People, func(p denizen.Inhabitant) bool { return p.Name == "Ada Quill" && p.Seat == 0 }) || len(bubbles) != 3 || bubbles[2].Town != "Denver, CO" {
		t.Errorf("the strangers did not come: %+v", bubbles)
	}
	for action, args := range map[string]map[string]string{
		"spawn_event": {"kind": "flood", "at": "Atlantis"}, "move_person": {"agent": "0", "to": "95 10"}, "whisper": {"agent": "0", "text": ""},
	} {
		if _, err := run.Intervene(t.Context(), action, args); err == nil {
			t.Errorf("%s took %v", action, args)
		}
	}
}

func onAustin(t *testing.T, spec denizen.Spec) denizen.Spec {
	t.Helper()
	delete(spec.Settings, "streets.towns")
	spec.Data = []string{testenv.Data(t, "osm/austin_downtown.osm.gz")}
	return spec
}

func TestTheAustinMapIsLivedInAsOf1976(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run := h.start(onAustin(t, hamletOf(3, 10)))
	h.intervene(run, "move_person", "agent=0", "to=Texas Supreme Court Building")
	h.intervene(run, "pause_agent", "agent=0")
	h.finish(run)
	if b := h.globe(run, 1).Bubbles[0]; b.Town != "Austin, TX" || !strings.Contains(b.Perceives, "Texas State Law Library") {
		t.Errorf("in %s they perceive %s", b.Town, b.Perceives)
	}
	places := h.table(run, "places", 0)
	for name, want := range map[string]int{"Scholz Garten": 1, "7-Eleven": 1, "Starbucks": 0, "Quiznos Sub Sandwich Restaurant": 0, "Capitol Station / Congress & 11th": 0} {
		if got := len(places.where("name", name).where("generated", "false")); got != want {
			t.Errorf("%d places are named %s", got, name)
		}
	}
	scape, err := run.Townscape(t.Context(), 10, 0)
	h.ok(err)
	congress := slices.IndexFunc(scape.Streets, func(s denizen.Street) bool { return s.Name == "Congress Avenue" && !s.Generated })
	if congress < 0 || !strings.Contains(scape.Credit, "OpenStreetMap") || !scape.Generated {
		t.Errorf("Congress Avenue is street %d, with the credit %q", congress, scape.Credit)
	}
	// Every turn of a trip, but its two ends, is a point of some street.
	corners, turns := map[[2]float64]bool{}, 0
	for _, s := range scape.Streets {
		for p := range slices.Chunk(s.Path, 2) {
			corners[[2]float64(p)] = true
		}
	}
	for _, person := range h.locale(run, 5, 0).People {
		for i := 2; person.Trip != nil && i < len(person.Trip.Route)-2; i += 2 {
			p := [2]float64(person.Trip.Route[i : i+2])
			if near := math.Hypot(p[0]-scape.Centre.Lon, p[1]-scape.Centre.Lat) < 0.015; near && !corners[p] {
				t.Errorf("%s turns at %v, on no street", person.Name, p)
			}
			turns++
		}
	}
	if turns < 100 {
		t.Errorf("only %d turns were made", turns)
	}
	h.replays(run)
}

func TestSightSendsAPictureAndReplays(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	run, result := h.run(withModel(hamletOf(2, 1, "sight.enabled=true", "sight.tiers=heavy")))
	for seat, sighted := range []bool{true, false} {
		e, err := run.Explain(t.Context(), 1, sim.Agent(seat))
		h.ok(err)
		picture, err := png.Decode(bytes.NewReader(e.Calls[0].Image))
		if sighted != (err == nil) || result.Decisions["model"] != 2 {
			t.Fatalf("seat %d: %v, with decisions %v", seat+1, err, result.Decisions)
		}
		if sighted && picture.At(192, 0) == picture.At(192, 255) {
			t.Error("the sky is the colour of the road")
		}
	}
	h.replays(run)
}

func TestTheHamletsSystemsWorkInOtherWorlds(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	books := h.write("books.yaml", "extends: hamlet\nsystems: [death, seats, ties, almanac, economy, streets, gossip, powers, daily, townsfolk]\nzones: [{name: Town}]\n")
	spec := hamletOf(2, 50, "year=1981")
	spec.World = books
	run, _ := h.run(spec)
	money := h.series(run, "money_total")
	if date := h.globe(run, 1).Date; slices.Min(money) != slices.Max(money) || !strings.Contains(date, "2 Jul 1981") || len(h.table(run, "decisions", denizen.Latest).where("action", "eat")) < 4 {
		t.Errorf("from %s, with the city's economy, money ran from %v to %v", date, slices.Min(money), slices.Max(money))
	}

	city := h.start(denizen.Spec{World: h.write("city.yaml", "extends: city\nsystems: [economy, bonds, almanac, death, gossip, powers]\n"), Ticks: 6})
	h.intervene(city, "plant_rumour", "text=Rents will double.", "agent=0")
	h.intervene(city, "whisper", "agent=2", "text=Leave town.")
	h.intervene(city, "end_life", "agent=3")
	result := h.finish(city)
	if money := h.series(city, "money_total"); result.Agents != 15 || len(h.table(city, "rumour_carriers", 6)) < 2 || money[0] != money[6] {
		t.Errorf("the city has %d people, and money %v", result.Agents, money)
	}
}

func TestARealModelWakesInAustinAndReplays(t *testing.T) {
	spec := onAustin(t, hamletOf(1, 4))
	h, model := realHarness(t)
	spec.Models = model
	run, lived := h.run(spec)
	if replayed := h.replays(run); lived.Decisions["model"] == 0 || replayed.StateHash != lived.StateHash || replayed.ModelCalls != 0 {
		t.Errorf("it was lived as %+v, and replayed as %+v", lived, replayed)
	}
}
