package denizen

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// FeedItem is a decision, a dialogue or an event.
type FeedItem struct {
	Key      string    `json:"key" doc:"unique in the run"`
	Kind     string    `json:"kind" enum:"decision,dialogue,event" doc:"which of the three is present"`
	Tick     int       `json:"tick"`
	Date     string    `json:"date"`
	Who      *Who      `json:"who,omitempty" doc:"who decided, spoke first or was concerned"`
	Decision *Decision `json:"decision,omitempty"`
	Dialogue []Line    `json:"dialogue,omitempty"`
	Event    *Notice   `json:"event,omitempty"`
}

// Line is one turn of a dialogue.
type Line struct {
	Speaker  sim.Agent `json:"speaker"`
	Name     string    `json:"name"`
	Listener sim.Agent `json:"listener"`
	Mind     string    `json:"mind" enum:"rules,model"`
	Text     string    `json:"text"`
}

// Notice is an event of note.
type Notice struct {
	Kind string `json:"kind" doc:"such as scenario_started, or action_executed for the operator's"`
	Text string `json:"text"`
}

// The most that one tick adds to the feed. The exports have everything.
const (
	mostThoughtsFed = 500
	mostOthersFed   = 40 // each of rule minds' decisions, dialogues and events
)

// Feed lists events, decisions and dialogues from a tick back, or one kind of them.
func (r *Run) Feed(ctx context.Context, tick int, kind string, p Paging) (Page[FeedItem], error) {
	s, v, err := r.opened(ctx, tick)
	if err != nil {
		return Page[FeedItem]{}, err
	}
	page, err := pageBack(s, p, func(s stored) ([]FeedItem, error) {
		items, err := s.feed(ctx, s.readLog)
		return slices.DeleteFunc(slices.Clone(items), func(item FeedItem) bool { return kind != "" && item.Kind != kind }), err
	})
	for i := range page.Items {
		item := &page.Items[i]
		if item.Who != nil {
			item.Who = new(Brief(v, item.Who.ID))
		}
		item.Dialogue = slices.Clone(item.Dialogue)
		for j, line := range item.Dialogue {
			item.Dialogue[j].Name = v.Name(line.Speaker)
		}
	}
	return page, err
}

// feed is a tick's items, with people by id alone: events, then decisions and dialogues in turn.
func (s stored) feed(ctx context.Context, readLog func(context.Context, string) (sim.View, error)) ([]FeedItem, error) {
	return shelved(ctx, s, "feed", func(ctx context.Context) (items []FeedItem, bytes int, err error) {
		logs := make([]sim.Sheet, 3)
		for i, name := range []string{sim.EventsLog, engine.DecisionsLog, "dialogues"} {
			v, err := readLog(ctx, name)
			if err != nil {
				return nil, 0, err
			}
			logs[i] = v.Sheet(name)
		}
		items = s.fedEvents(logs[0])
		decisions, dialogues := s.fedDecisions(logs[1]), s.fedDialogues(logs[2])
		for i := range max(len(decisions), len(dialogues)) {
			items = append(items, decisions[min(i, len(decisions)):min(i+1, len(decisions))]...)
			items = append(items, dialogues[min(i, len(dialogues)):min(i+1, len(dialogues))]...)
		}
		return items, 1000 * len(items), nil
	})
}

func (s stored) feedItem(kind string, row int, agent int64) FeedItem {
	item := FeedItem{Key: fmt.Sprintf("%d-%s-%d", s.tick, kind, row), Kind: kind, Tick: s.tick, Date: s.date()}
	if agent >= 0 {
		item.Who = &Who{ID: sim.Agent(agent)}
	}
	return item
}

func (s stored) fedEvents(log sim.Sheet) (items []FeedItem) {
	kind, agent, action := log.Field("kind"), log.Field("agent"), log.Field("action")
	for row := range log.Len() {
		ofOperator := agent.Int(row) < 0
		decided := !ofOperator && strings.HasPrefix(kind.Text(row), "action_")
		started := kind.Text(row) == sim.ActionExecuted && action.Text(row) == sim.ScenarioAction // which has its own event
		if !decided && !started && len(items) < 2*mostOthersFed && (ofOperator || len(items) < mostOthersFed/8) {
			item := s.feedItem("event", row, agent.Int(row))
			item.Event = &Notice{kind.Text(row), log.Field("text").Text(row)}
			items = append(items, item)
		}
	}
	return items
}

// fedDecisions has models' decisions, and then a few of each action that rule minds and cohorts took.
func (s stored) fedDecisions(log sim.Sheet) (items []FeedItem) {
	var byModels, byRules []int
	source, action, taken := log.Field("source"), log.Field("action"), map[string]int{}
	for row := range log.Len() {
		if from := source.Text(row); from != mind.FromRules && from != mind.FromCohort {
			byModels = append(byModels, row)
		} else if name := action.Text(row); name != engine.Routine && taken[name] < mostOthersFed/8 {
			byRules, taken[name] = append(byRules, row), taken[name]+1
		}
	}
	for _, row := range slices.Concat(byModels[:min(len(byModels), mostThoughtsFed)], byRules[:min(len(byRules), mostOthersFed)]) {
		item := s.feedItem("decision", row, log.Field("agent").Int(row))
		item.Decision = new(s.decision(log, row))
		items = append(items, item)
	}
	return items
}

func (s stored) fedDialogues(log sim.Sheet) []FeedItem {
	var spoken, scripted []FeedItem
	turn, speaker, listener, by, text := log.Field("turn"), log.Field("speaker"), log.Field("listener"), log.Field("mind"), log.Field("text")
	for first, end := 0, 0; first < log.Len(); first = end {
		list := &scripted
		for ; end < log.Len() && (end == first || turn.Int(end) > 1); end++ {
			if by.Text(end) != sim.RuleMind {
				list = &spoken
			}
		}
		if len(*list) < mostOthersFed {
			item := s.feedItem("dialogue", first, speaker.Int(first))
			for row := first; row < end; row++ {
				item.Dialogue = append(item.Dialogue, Line{Speaker: sim.Agent(speaker.Int(row)), Listener: sim.Agent(listener.Int(row)), Mind: by.Text(row), Text: text.Text(row)})
			}
			*list = append(*list, item)
		}
	}
	return append(spoken, scripted[:min(len(scripted), mostOthersFed/4)]...)
}
