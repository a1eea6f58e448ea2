package world_test

import (
	"go/build"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestASystemImportsNoOtherSystemNorTheEngine(t *testing.T) {
	allowed := []string{"/sim", "/internal/data", "/internal/formula", "/internal/anachronism"}
	folders, _ := filepath.Glob("../systems/*") // the pattern is sound
	if len(folders) == 0 {
		t.Fatal("there are no systems")
	}
	for _, folder := range append(folders, "../memory") {
		system, err := build.ImportDir(folder, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range system.Imports {
			if inner, ours := strings.CutPrefix(path, "github.com/denizen-sim/denizen"); ours && !slices.Contains(allowed, inner) {
				t.Errorf("%s imports %s; what systems share is an interface in sim", system.Name, path)
			}
		}
	}
}
