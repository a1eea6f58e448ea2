package cli_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/denizen-sim/denizen/internal/testenv"
)

var (
	testedMark = regexp.MustCompile(`<!-- tested(.*?)-->`)
	fence      = regexp.MustCompile("(?ms)^```(\\w+)(?: (\\S+))?\n(.*?)^```$")
	outputFlag = regexp.MustCompile(` -o ([^\s-]\S*)`)
)

// TestTheDocsCommandsRun runs, in an empty folder, each page that has the mark
//
//	<!-- tested FILE... -->
//
// where the files are copied in from DENIZEN_TESTDATA. Each line of a ```sh block
// must succeed and write any file that it names with -o. A block with a name, as
// in ```yaml town.yaml, is saved under it. Each line of an ```output block must be
// in what the last command printed, with … for anything. Other blocks are passed over.
func TestTheDocsCommandsRun(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../docs/*.md")
	tested := 0
	for _, page := range append(pages, "../README.md") {
		text, _ := os.ReadFile(page) // one that is missing has no mark
		mark := testedMark.FindSubmatch(text)
		if mark == nil {
			continue
		}
		tested++
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			var script strings.Builder
			for name := range strings.FieldsSeq(string(mark[1])) {
				fmt.Fprintf(&script, "cp '%s' %s\n", testenv.Data(t, name), path.Base(name))
			}
			file := filepath.Join(t.TempDir(), "commands.txt")
			if err := os.WriteFile(file, []byte(script.String()+scriptOf(t, string(text))), 0o600); err != nil {
				t.Fatal(err)
			}
			testscript.Run(t, testscript.Params{Files: []string{file}, Setup: func(env *testscript.Env) error {
				env.Vars = append(env.Vars, noRaceSleep)
				return nil
			}})
		})
	}
	if tested == 0 {
		t.Error("no page is marked as tested")
	}
}

func scriptOf(t *testing.T, page string) string {
	var commands, files strings.Builder
	for _, block := range fence.FindAllStringSubmatch(page, -1) {
		switch language, name, body := block[1], block[2], block[3]; {
		case name != "":
			fmt.Fprintf(&files, "-- %s --\n%s", name, body)
		case language == "output":
			for line := range strings.Lines(body) {
				pattern := strings.Join(strings.Fields(regexp.QuoteMeta(line)), ` +`)
				fmt.Fprintf(&commands, "stdout '%s'\n", strings.ReplaceAll(strings.ReplaceAll(pattern, "…", ".*"), "'", "''"))
			}
		case language == "sh":
			for line := range strings.Lines(strings.ReplaceAll(body, "\\\n", " ")) {
				if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
					fmt.Fprintf(&commands, "exec sh -c '%s'\n", strings.ReplaceAll(line, "'", "''"))
				}
				if output := outputFlag.FindStringSubmatch(line); output != nil {
					fmt.Fprintf(&commands, "exec test -s %s\n", output[1])
				}
			}
		}
	}
	if commands.Len() == 0 {
		t.Error("the page has no sh block")
	}
	return commands.String() + files.String()
}
