package server_test

import (
	"net/http"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/server"
)

func TestAStoreIsBackedUpEmptiedAndRestored(t *testing.T) {
	t.Parallel()
	const steer, watch = "Authorization: Bearer steer", "Authorization: Bearer watch"
	s := serve(t, server.Config{Token: "steer", ReadOnlyToken: "watch"}, http.NotFoundHandler())
	s.expect([]exchange{
		{"POST runs", `{"world":"city","name":"a","agents":3}`, 201, ""},
		{"POST runs/a/forks", `{"name":"b"}`, 201, ""},
		{"POST experiments", `{"world":"city","name":"e","agents":3,"arms":[{"settings":{"income_tax":"10%"}}]}`, 201, ""},
		{"GET storage", "", 200, `"runs":2,"experiments":1`},
		{"GET workers", "", 200, `"items":\[\]`},
	}, steer)
	s.expect([]exchange{{"POST storage/backup", "", 403, ""}, {"DELETE runs/a", "", 403, ""}}, watch)
	_, backup := s.send("POST storage/backup", "", steer)
	s.expect([]exchange{
		{"POST storage/restore", backup, 422, "nothing was restored"},
		{"POST storage/restore", "name,age", 422, "not a whole backup"},
		{"DELETE runs/e", "", 404, ""},
		{"DELETE runs/a", "", 200, `"runs":1`},
		{"GET runs/a", "", 404, ""},
		{"GET runs/b/exports/agents", "", 200, "name"},
		{"DELETE experiments/e", "", 200, `"experiments":0`},
		{"POST storage/reclaim", "", 200, "bytes_after"},
	}, steer)

	elsewhere, err := denizen.Open(s.config.Workspace)
	must(t, err)
	must(t, elsewhere.Delete(t.Context(), "b"))
	must(t, elsewhere.Close())
	s.expect([]exchange{
		{"POST storage/restore", backup, 200, `"runs":2,"experiments":1`},
		{"GET runs/b", "", 200, `"parent":"a"`},
	}, steer)
}
