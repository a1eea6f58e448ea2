package server_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/server"
)

func TestOnlyAKeyOpensThePageToGoogleAndWatchersNeverGetIt(t *testing.T) {
	t.Parallel()
	keyed := serve(t, server.Config{Token: "steer", ReadOnlyToken: "watch", GoogleKey: "a key"}, http.NotFoundHandler())
	keyed.expect([]exchange{{"GET scenery", "", 200, `tile\.googleapis\.com/v1/3dtiles/root\.json\?key=a\+key`}}, "Authorization: Bearer steer")
	keyed.expect([]exchange{{"GET scenery", "", 200, `^\{\}`}}, "Authorization: Bearer watch")
	plain := serve(t, server.Config{}, http.NotFoundHandler())
	plain.expect([]exchange{
		{"GET scenery", "", 200, `^\{\}`},
		{"POST runs", `{"world":"city","name":"a","agents":3}`, 201, ""},
		{"GET runs/a/globe", "", 422, "no streets"},
		{"GET runs/a/slips", "", 422, "no era filter"},
	})
	for _, s := range []site{keyed, plain} {
		page := httptest.NewRecorder()
		s.handler.ServeHTTP(page, httptest.NewRequestWithContext(t.Context(), http.MethodGet, s.url+"/", nil))
		if policy := page.Header().Get("Content-Security-Policy"); strings.Contains(policy, "googleapis") != (s.config.GoogleKey != "") {
			t.Errorf("with the key %q, the policy is %s", s.config.GoogleKey, policy)
		}
	}
}
