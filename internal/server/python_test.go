package server_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/server"
	"github.com/denizen-sim/denizen/internal/testenv"
)

func TestThePythonExample(t *testing.T) {
	t.Parallel()
	python := testenv.Python(t)
	s := serve(t, server.Config{}, modelmeter.New(modelmeter.Options{}))
	script, err := filepath.Abs("../../examples/python/recession.py")
	must(t, err)
	example := exec.CommandContext(t.Context(), python, script, s.url)
	example.Dir = t.TempDir()
	said, err := example.CombinedOutput()
	var before, after float64
	if n, _ := fmt.Sscanf(string(said), "city-1: unemployment went from %f%% to %f%% in 20 weeks", &before, &after); err != nil || n != 2 || after <= before {
		t.Errorf("%v: %s", err, said)
	}
}
