package server_test

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/server"
)

func TestRepliesAreAsTheDocumentSays(t *testing.T) {
	s, document := serve(t, server.Config{}, http.NotFoundHandler()), server.Document()
	s.expect([]exchange{{"POST runs", `{"world":"city","name":"a"}`, 201, ""}})
	operations := map[string]string{"runs/a/stream": "runs/{run}/stream", "runs/b/stream": "runs/{run}/stream"}
	for _, world := range denizen.Worlds() {
		operations["worlds/"+world] = "worlds/{world}"
	}
	for path, operation := range operations {
		status, text := s.send("GET "+path, "")
		responses := document.Paths["/api/v1/"+operation].Get.Responses
		promised := cmp.Or(responses[strconv.Itoa(status)], responses["default"])
		var reply any
		if err := json.Unmarshal([]byte(text), &reply); err != nil || promised == nil {
			t.Fatalf("%s gave %d %s, which is not described", path, status, text)
		}
		var result huma.ValidateResult
		for _, content := range promised.Content {
			huma.Validate(document.Components.Schemas, content.Schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, reply, &result)
		}
		if len(result.Errors) > 0 {
			t.Errorf("%s: %v", path, result.Errors[0])
		}
	}
}
