package denizen

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// Draft is a scenario that a model wrote, for the user to confirm.
type Draft struct {
	Scenario Scenario `json:"scenario"`
	Dropped  []string `json:"dropped" doc:"what the model wrote that this world cannot take, and why"`
	Spend
}

// draftSchema takes the zones and the levers. Small models choose from lists far better than they write.
const draftSchema = `{"type":"object","additionalProperties":false,"required":["name","news","severity","duration","where","levers"],"properties":{
"name":{"type":"string","minLength":3,"maxLength":40},"news":{"type":"string","minLength":10,"maxLength":300},
"severity":{"type":"string","enum":["minor","notable","serious","grave"]},
"duration":{"type":"string","enum":["1 week","2 weeks","1 month","2 months","3 months","6 months","1 year","2 years","for good"]},
"where":{"type":"string","enum":%s},
"levers":{"type":"array","maxItems":3,"items":{"type":"object","additionalProperties":false,"required":["lever","value"],
"properties":{"lever":{"type":"string","enum":%s},"value":{"type":"string","maxLength":12}}}}}}`

var draftSeverities = map[string]float64{"minor": 0.2, "notable": 0.4, "serious": 0.7, "grave": 0.9}

type drafted struct {
	Name, News, Severity, Duration, Where string
	Levers                                []struct{ Lever, Value string }
}

// Draft has a model turn a sentence into a scenario that this run can take. Nothing
// is queued. Like an interview, the call is billed apart from the run's caps.
func (r *Run) Draft(ctx context.Context, sentence string, o Options) (d Draft, err error) {
	_, v, err := r.opened(ctx, Latest)
	if err != nil {
		return d, err
	}
	session, _, err := r.aside(ctx, o)
	if err != nil {
		return d, err
	}
	answer, err := outside.Oracle{Session: session}.Complete(ctx, mind.Call{Agent: sim.Nobody, Purpose: sim.Interviewing, Tier: sim.DefaultTier}, draftRequest(v, sentence))
	if err != nil {
		return d, err
	}
	var reply drafted
	if object, err := llm.Extract(answer.Text, []string{"name", "news", "levers"}); err != nil || json.Unmarshal(object, &reply) != nil {
		return d, errors.New("the model's draft could not be read; try again, or fill in the form")
	}
	d.fill(v, reply, sentence)
	d.Spend = spendOf(session.Spent())
	return d, nil
}

func draftRequest(v sim.View, sentence string) llm.Request {
	var task strings.Builder
	task.WriteString("Turn the user's sentence into a scenario for a simulated population, as JSON: a short name, the news as residents hear it, its severity, duration, where it happens, and only those levers that it directly moves.\nLevers:\n")
	keys := []string{"none"}
	for _, lever := range v.Rules().Levers() {
		fmt.Fprintf(&task, "- %s (%s, now %s): %s\n", lever.Key, lever.Unit, lever.Text(v), lever.Doc)
		keys = append(keys, lever.Key)
	}
	task.WriteString("Examples of levers' values:\n")
	for _, p := range presetsFor(v) {
		task.WriteString("- " + p.Name + ": " + strings.Join(sim.Names(slices.Sorted(maps.Keys(p.Levers)), func(key string) string { return key + " " + p.Levers[key] }), ", ") + "\n")
	}
	schema := fmt.Appendf(nil, draftSchema, toJSON(append([]string{"everywhere"}, v.World().ZoneNames()...)), toJSON(keys))
	return llm.Request{System: task.String(), Messages: []llm.Message{{Role: llm.User, Text: sim.Quote(sentence)}}, Schema: llm.NewSchema("scenario", schema), MaxTokens: 400}
}

// fill takes each part of a reply that the world accepts.
func (d *Draft) fill(v sim.View, reply drafted, sentence string) {
	d.Scenario = Scenario{
		Name: sim.Clip(cmp.Or(strings.TrimSpace(reply.Name), sentence), 60), Description: sim.Clip(cmp.Or(strings.TrimSpace(reply.News), sentence), 500),
		Severity: new(cmp.Or(draftSeverities[reply.Severity], 0.5)), Levers: map[string]string{},
	}
	try := func(change func(*Scenario)) {
		next := d.Scenario
		next.Levers = maps.Clone(next.Levers)
		change(&next)
		if _, err := schedule(v, []world.Planned{next.planned()}); err != nil {
			d.Dropped = append(d.Dropped, err.Error())
		} else {
			d.Scenario = next
		}
	}
	if reply.Duration != "for good" {
		try(func(s *Scenario) { s.Duration = reply.Duration })
	}
	if reply.Where != "everywhere" {
		try(func(s *Scenario) { s.Scope.Zones = []string{reply.Where} })
	}
	for _, l := range reply.Levers {
		if l.Lever != "none" {
			try(func(s *Scenario) { s.Levers[l.Lever] = l.Value })
		}
	}
}
