package server_test

import (
	"net/http"
	"testing"

	"github.com/denizen-sim/denizen/internal/server"
)

func TestAnExperimentFromItsDesignToItsReport(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{}, http.NotFoundHandler())
	const design = `"world":"city","agents":60,"ticks":2,"replicates":4,"scenarios":[{"name":"slump","levers":{"demand":"-5%"}}]`
	s.expect([]exchange{
		{"GET experiments/e", "", 404, "no experiment named e"},
		{"POST experiments", `{` + design + `,"arms":[{"settings":{"incme_tax":"9%"}}]}`, 422, "income_tax"},
		{"POST experiments", `{` + design + `,"name":"e","arms":[{"name":"cut","sweep":{"income_tax":["5%","9%"]}}]}`, 201, `"paused".*"shared":\["slump"\],"runs":16`},
		{"POST experiments/e/play", "", 200, ""},
	})
	s.until("experiments/e", `"status":"done"`)
	s.expect([]exchange{
		{"GET experiments", "", 200, `"runs_done":16`},
		{"GET experiments/e/comparison", "", 200, `"arm":"cut[^"]*5%","metric":"disposable_income","effect":[1-9]`},
		{"GET reports/e?format=html", "", 200, "the baseline too, is under slump"},
		{"POST elasticities", `{"world":"city","models":["openai/fake"]}`, 422, "those of rule minds"},
	})
}
