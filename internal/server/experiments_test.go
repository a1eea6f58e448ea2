package server_test

import (
	"encoding/json"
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
		{"GET reports/e?format=html", "", 200, "the baseline too, has the scenario slump"},
		{"POST elasticities", `{"world":"city","models":["openai/fake"]}`, 422, "those of rule minds"},
	})
}

// The second server has only the first one's backup, so it is no better off than after a restart.
func TestAnExperimentOutlivesItsUploads(t *testing.T) {
	t.Parallel()
	first, second := serve(t, server.Config{}, http.NotFoundHandler()), serve(t, server.Config{}, http.NotFoundHandler())
	var upload server.Upload
	_, text := first.send("POST populations?name=ours.csv", "name,age\nAda Moss,40\nBen Hill,51\n")
	must(t, json.Unmarshal([]byte(text), &upload))
	first.expect([]exchange{{"POST experiments", `{"world":"city","name":"e","ticks":1,"replicates":2,"data":["` + upload.ID + `"],"arms":[{"settings":{"income_tax":"9%"}}]}`, 201, `"paused"`}})
	_, backup := first.send("POST storage/backup", "")
	for range 16 { // which push it out
		first.send("POST populations", "name\nCy\n")
	}
	second.expect([]exchange{{"POST storage/restore", backup, 200, `"experiments":1`}})
	for _, s := range []site{first, second} {
		s.expect([]exchange{{"POST experiments/e/play", "", 200, `"population":"ours.csv"`}})
		s.until("experiments/e", `"status":"done"`)
		s.expect([]exchange{{"GET runs/e~baseline~2/citizens?q=ada", "", 200, "Ada Moss"}, {"DELETE experiments/e", "", 200, `"experiments":0`}})
	}
}

func TestAnExperimentKeepsOnceAFileThatIsBothItsPeopleAndItsData(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{}, http.NotFoundHandler())
	var upload server.Upload
	_, text := s.send("POST populations", "name,age\nAda Moss,40\nBen Hill,51\n")
	must(t, json.Unmarshal([]byte(text), &upload))
	files := `"population":"` + upload.ID + `","data":["` + upload.ID + `"]`
	s.expect([]exchange{
		{"POST experiments", `{"world":"city","name":"e","ticks":1,"replicates":2,` + files + `,"arms":[{"settings":{"income_tax":"9%"}}]}`, 201, `"paused"`},
		{"POST experiments/e/play", "", 200, ""},
	})
	s.until("experiments/e", `"status":"done"`)
}
