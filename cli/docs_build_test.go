package cli_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/cli"
	"github.com/denizen-sim/denizen/internal/testenv"
)

func inRepository(t *testing.T, name string) string {
	path, err := filepath.Abs(filepath.Join("..", name))
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func source(t *testing.T, name string) string {
	text, err := os.ReadFile(inRepository(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// build returns the folder of the programs that it has built.
func build(t *testing.T, args ...string) string {
	testenv.Large(t)
	folder := t.TempDir() + "/"
	c := exec.CommandContext(t.Context(), "go", append([]string{"build", "-ldflags=-s -w", "-o", folder}, args...)...)
	c.Dir = ".."
	if said, err := c.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	return folder
}

func buildExamples(t *testing.T) string { return build(t, "./examples/...") }

// buildWithGarden does what the library's page says adds a system, and nothing else.
func buildWithGarden(t *testing.T) string {
	const list, folder = "internal/world/systems.go", "internal/systems/garden"
	blocks := cli.Blocks(source(t, "docs/library.md"))
	line := blocks[slices.IndexFunc(blocks, func(b cli.Block) bool { return strings.Contains(b.Text, "garden.System") })].Text
	files := map[string]string{
		folder + "/garden.go": strings.Replace(source(t, "examples/garden/garden.go"), "package main", "package garden", 1),
		list: strings.NewReplacer(
			"import (\n", "import (\n\"github.com/denizen-sim/denizen/"+folder+"\"\n",
			"map[string]sim.System{\n", "map[string]sim.System{\n"+line,
		).Replace(source(t, list)),
	}
	replaced := map[string]string{}
	for name, text := range files {
		file := filepath.Join(t.TempDir(), filepath.Base(name))
		write(t, file, text)
		replaced[inRepository(t, name)] = file
	}
	overlay := filepath.Join(t.TempDir(), "overlay.json")
	text, _ := json.Marshal(map[string]map[string]string{"Replace": replaced}) // any text can be
	write(t, overlay, string(text))
	return build(t, "-overlay", overlay, "./cmd/denizen") + "denizen"
}
