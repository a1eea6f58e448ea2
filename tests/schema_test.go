package tests

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/denizen-sim/denizen"
)

func TestSchemasTakeGoodFilesAndRefuseMisspeltKeys(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	files := map[string][]string{
		"world":      {denizen.StarterWorld("world.yaml")},
		"experiment": {"world: city\nreplicates: 5\narms:\n  - recession\n  - {scenarios: rent-cap, sweep: {max_increase: [2%, 4%]}}\n"},
	}
	for kind, folder := range map[string]string{"world": "presets", "scenario": "scenarios"} {
		paths, _ := filepath.Glob("../internal/world/" + folder + "/*.yaml")
		for _, path := range paths {
			text, err := os.ReadFile(path)
			h.ok(err)
			files[kind] = append(files[kind], string(text))
		}
	}
	for _, kind := range denizen.FileKinds {
		text, err := h.Schema(kind)
		h.ok(err)
		var schema jsonschema.Schema
		h.ok(json.Unmarshal(text, &schema))
		resolved, err := schema.Resolve(nil)
		h.ok(err)
		validate := func(file string) error {
			var tree map[string]any
			h.ok(yaml.Unmarshal([]byte(file), &tree))
			return resolved.Validate(tree)
		}
		for _, file := range files[kind] {
			if err := validate(file); err != nil {
				t.Errorf("the %s %.60q: %v", kind, file, err)
			}
		}
		if validate(files[kind][0]+"\nagnets: 3\n") == nil {
			t.Errorf("the schema of a %s takes a misspelt key", kind)
		}
	}
}
