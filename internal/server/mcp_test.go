package server_test

import (
	"encoding/json"
	"regexp"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/server"
)

func TestAnAssistantRunsAStudyWithinTheUsersCap(t *testing.T) {
	t.Parallel()
	const allowed = 40
	model := modelmeter.New(modelmeter.Options{})
	s := serve(t, server.Config{Models: []string{"openai/meter"}, RequestsPerSecond: 10_000, Workspace: denizen.Config{MaxCalls: allowed}}, model)
	ours, theirs := mcp.NewInMemoryTransports()
	_, err := s.handler.(*server.Server).MCP().Connect(t.Context(), ours, nil)
	must(t, err)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "assistant"}, nil).Connect(t.Context(), theirs, nil)
	must(t, err)
	defer session.Close()

	listed, err := session.ListTools(t.Context(), nil)
	must(t, err)
	schemas, _ := json.Marshal(listed)
	if hidden := regexp.MustCompile(`"(\$ref|models|max_calls|max_cost|population)":`).Find(schemas); hidden != nil {
		t.Errorf("the tools' schemas have %s", hidden)
	}
	for _, step := range []struct {
		tool, args, reply string
		refused           bool
	}{
		{"describe_world", `{"world": "city"}`, `"name":"recession"`, false},
		{"start_run", `{"world": "city", "name": "a", "agents": 4, "ticks": 2}`, `"models":\["openai/meter"\]`, false},
		{"act", `{"run": "a", "action": "grant", "args": {"agent": 1, "dollars": 500}}`, `"tick":1`, false},
		{"play", `{"run": "a"}`, `"status":"done"`, false},
		{"interview", `{"run": "a", "id": 1, "question": "How are you?"}`, `"answer":"\w`, false},
		{"find_people", `{"run": "a", "q": "barista"}`, `"id":0`, false},
		{"start_comparison", `{"world": "city", "name": "e", "agents": 300, "ticks": 10, "replicates": 4, "rule_minds": true, "arms": [{"scenarios": [{"name": "basic-income"}]}]}`, `"paused"`, false},
		{"play_comparison", `{"experiment": "e"}`, `"status":"done"`, false},
		{"get_effects", `{"experiment": "e"}`, `"arm":"basic-income","metric":"disposable_income","effect":\d[^}]*"finding":true`, false},

		{"play", `{"run": "a", "max_calls": 0}`, `max_calls`, true},
		{"start_run", `{"world": "city", "models": ["openai/dear"]}`, `models`, true},
		{"start_run", `{"world": "/etc/world.yaml"}`, `world`, true},
		{"get_run", `{"run": "../worlds"}`, `no run named`, true},
		{"get_run", `{}`, `run is needed`, true},

		// Each new run has a cap of its own, but all share the user's.
		{"start_run", `{"world": "city", "name": "b", "agents": 16, "ticks": 5}`, `"paused"`, false},
		{"play", `{"run": "b"}`, `cap of 40 model calls`, false},
		{"interview", `{"run": "a", "id": 2, "question": "And you?"}`, `cap of 40 model calls`, true},
	} {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: step.tool, Arguments: json.RawMessage(step.args)})
		must(t, err)
		if text := result.Content[0].(*mcp.TextContent).Text; result.IsError != step.refused || !regexp.MustCompile(step.reply).MatchString(text) {
			t.Errorf("%s %s: want %s, got %.900s", step.tool, step.args, step.reply, text)
		}
	}
	if calls := model.Stats().Calls; calls != allowed {
		t.Errorf("%d calls were made", calls)
	}
}
