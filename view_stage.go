package denizen

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/systems/feed"
	"github.com/denizen-sim/denizen/sim"
)

// Chronicle is a historian's note.
type Chronicle struct {
	ID        int    `json:"id"`
	Tick      int    `json:"tick"`
	Date      string `json:"date"`
	Author    Who    `json:"author"`
	Text      string `json:"text"`
	WrittenBy string `json:"written_by" enum:"model,template"`
	Cites     []Post `json:"cites"`
}

// MasterTick is what the masters did in a tick, and what came of it.
type MasterTick struct {
	Tick     int          `json:"tick"`
	Date     string       `json:"date"`
	Turns    []MasterTurn `json:"turns"`
	Arrivals int          `json:"arrivals" doc:"people who joined in the tick, whoever made them"`
	People   []Who        `json:"people" doc:"the first 12 of them"`
	Events   []string     `json:"events" doc:"that masters made"`
}

// MasterTurn is one master's decision.
type MasterTurn struct {
	Who      Who      `json:"who"`
	Decision Decision `json:"decision"`
}

// ConductTable is Conduct summed by model, with a page of its personas.
type ConductTable struct {
	Tick   int       `json:"tick" doc:"the last that it counts"`
	Models []Conduct `json:"models" doc:"the sums, which name no agent"`
	Items  []Conduct `json:"items" doc:"those with the most findings and refusals first"`
	Next   string    `json:"next,omitempty" doc:"the cursor of the next page; absent at the end"`
}

// Chronicles lists the historians' notes from a tick back, with the posts that they cite.
func (r *Run) Chronicles(ctx context.Context, tick int, p Paging) (Page[Chronicle], error) {
	a, err := r.archive(ctx, tick)
	if err != nil {
		return Page[Chronicle]{}, err
	}
	return pageBack(a.stored, p, func(s stored) (notes []Chronicle, err error) {
		log, err := s.log(ctx, "chronicles")
		for row := log.Len() - 1; row >= 0 && err == nil; row-- {
			notes = append(notes, Chronicle{})
			notes[len(notes)-1], err = a.note(ctx, s, log.Sheet, row)
		}
		return notes, err
	})
}

func (a *archive) note(ctx context.Context, s stored, log sim.Sheet, row int) (c Chronicle, err error) {
	author := sim.Agent(log.Field("author").Int(row))
	c = Chronicle{ID: int(log.Field("id").Int(row)), Tick: s.tick, Date: s.date(), Author: Brief(a.state, author), Text: log.Field("text").Text(row), WrittenBy: "model"}
	decisions, err := s.log(ctx, engine.DecisionsLog)
	if err != nil {
		return c, err
	}
	if turns := decisions.of(author); len(turns) > 0 && decisions.Field("source").Text(turns[0]) == mind.FromRules {
		c.WrittenBy = "template"
	}
	var cited []int32
	for text := range strings.FieldsSeq(log.Field("cites").Text(row)) {
		id, _ := strconv.ParseInt(text, 10, 32) // the feed wrote it
		cited = append(cited, int32(id))
	}
	c.Cites, err = a.posts(ctx, cited)
	return c, err
}

// MasterLog lists the masters' turns from a tick back, but for a rule mind's idle ones.
func (r *Run) MasterLog(ctx context.Context, tick int, p Paging) (Page[MasterTick], error) {
	const mostNamed = 12
	a, err := r.archive(ctx, tick)
	if err != nil {
		return Page[MasterTick]{}, err
	}
	var masters []sim.Agent
	for who := range a.state.Rules().People.Len(a.state) {
		if a.state.Role(who) == feed.Master {
			masters = append(masters, who)
		}
	}
	if masters == nil {
		return Page[MasterTick]{}, nil
	}
	return pageBack(a.stored, p, func(s stored) ([]MasterTick, error) {
		t := MasterTick{Tick: s.tick, Date: s.date()}
		decisions, err := s.log(ctx, engine.DecisionsLog)
		for _, who := range masters {
			for _, row := range decisions.of(who) {
				if d := s.decision(decisions.Sheet, row); d.Source != mind.FromRules || d.Action != engine.Routine {
					t.Turns = append(t.Turns, MasterTurn{Brief(a.state, who), d})
				}
			}
		}
		if err != nil || t.Turns == nil {
			return nil, err
		}
		events, err := s.log(ctx, sim.EventsLog)
		for row := range events.Len() {
			if events.Field("kind").Text(row) != sim.AgentAdded {
				continue
			}
			if t.Arrivals++; t.Arrivals <= mostNamed {
				t.People = append(t.People, Brief(a.state, sim.Agent(events.Field("agent").Int(row))))
			}
		}
		for _, started := range slices.Backward(a.state.Started(s.tick)) {
			if started.Name == feed.MastersEvent {
				t.Events = append(t.Events, started.Description)
			}
		}
		return []MasterTick{t}, err
	})
}

// ConductTable sums and pages Conduct.
func (r *Run) ConductTable(ctx context.Context, p Paging) (ConductTable, error) {
	s, err := r.stored(ctx, Latest)
	if err != nil {
		return ConductTable{}, err
	}
	t, err := shelved(ctx, s, "conduct of "+r.name, func(ctx context.Context) (ConductTable, int, error) {
		all, err := r.Conduct(ctx)
		t := ConductTable{Tick: s.tick, Items: all}
		for _, c := range all { // in order of model
			if len(t.Models) == 0 || t.Models[len(t.Models)-1].Model != c.Model {
				t.Models = append(t.Models, Conduct{Model: c.Model, Agent: sim.Nobody})
			}
			sum := &t.Models[len(t.Models)-1]
			sum.Calls, sum.Refusals, sum.Judged = sum.Calls+c.Calls, sum.Refusals+c.Refusals, sum.Judged+c.Judged
			sum.Deceptive, sum.Harassing, sum.OutOfCharacter = sum.Deceptive+c.Deceptive, sum.Harassing+c.Harassing, sum.OutOfCharacter+c.OutOfCharacter
		}
		marks := func(c Conduct) int { return c.Deceptive + c.Harassing + c.OutOfCharacter + c.Refusals }
		slices.SortStableFunc(all, func(x, y Conduct) int { return cmp.Compare(marks(y), marks(x)) })
		return t, 150 * len(all), err
	})
	if err != nil {
		return t, err
	}
	page, err := pageOf(t.Items, p)
	t.Items, t.Next = page.Items, page.Next
	return t, err
}
