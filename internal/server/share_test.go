package server_test

import (
	"testing"

	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/server"
)

func TestReportsAndSnapshots(t *testing.T) {
	model := modelmeter.New(modelmeter.Options{})
	s := serve(t, server.Config{RequestsPerSecond: 10_000}, model)
	s.expect([]exchange{{"POST runs", `{"world":"city","name":"a","agents":6,"models":["openai/meter"]}`, 201, `"tick":0`}})
	_, file := s.send("GET runs/a/snapshot", "")
	s.expect([]exchange{
		{"GET reports/a", "", 200, `^%PDF-`},
		{"GET reports/a?format=html&title=%3Cb%3E", "", 200, `<h1>&lt;b&gt;</h1>`},
		{"GET reports/a?format=docx", "", 422, `"field":"format"`},
		{"GET reports/nobody", "", 404, "not_found"},
		{"GET runs/a/exports/agents?format=parquet", "", 200, `^PAR1`},
		{"POST snapshots", file, 422, "already a run"},
		{"POST snapshots?name=b", file[:len(file)-1], 422, "cut short"},
		{"POST snapshots?name=b", file, 201, `"unconfirmed":\["openai/meter"\]`},
		{"POST runs/b/step", "", 422, "came from a snapshot"},
		{"POST runs/b/confirm", `{"names":["folder:models"]}`, 403, "command line"},
		{"POST runs/b/confirm", `{"names":["openai/other"]}`, 422, "unknown model"},
	})
	if calls := model.Stats().Calls; calls > 0 {
		t.Errorf("%d calls were made before any was allowed", calls)
	}
	s.expect([]exchange{
		{"POST runs/b/confirm", `{"names":["openai/meter"]}`, 200, `"confirm":\["openai/meter"\]`},
		{"POST runs/b/step", "", 200, `"name":"b"`},
		{"POST reports/a", `{"models":["openai/meter"]}`, 200, `^%PDF-`},
	})
}
