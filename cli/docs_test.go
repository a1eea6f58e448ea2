package cli_test

import (
	"bufio"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/denizen-sim/denizen/cli"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/testenv"
)

var (
	testedMark = regexp.MustCompile(`<!-- tested(.*?)-->`)
	outputFlag = regexp.MustCompile(` -o ([^\s-]\S*)`)
	assignment = regexp.MustCompile(`^(?:export )?(\w+=\S+)$`)
)

const exampleStore = "postgres://denizen@db.example.org/denizen"

// standIns replace what a page's commands name and a test does not have.
var standIns = map[string]func(*testing.T) string{
	exampleStore:                 func(t *testing.T) string { return testenv.Postgres(t) },
	"http://127.0.0.1:7420":      serve,
	"bin/denizen":                buildWithGarden,
	"go run ./examples/":         buildExamples,
	" examples/":                 func(t *testing.T) string { return " " + inRepository(t, "examples") + "/" },
	"--model openai/gpt-4o-mini": func(*testing.T) string { return "--model openai/gpt-4o-mini --embedder lexical" },
}

// TestTheDocsCommandsRun runs, in an empty folder, each page that has the mark
//
//	<!-- tested FILE... LARGE=SMALL... -->
//
// where the files are copied in from DENIZEN_TESTDATA, and each large number gives
// way to the small one. The provider openai is a fake.
//
// Each line of a ```sh block must succeed and write any file that it names with -o;
// one that ends in & runs until the page's end. A block with a name, as in
// ```yaml town.yaml, is saved under it. Each line of an ```output block must be in
// what the last command printed, with … for anything. Other blocks are passed over.
func TestTheDocsCommandsRun(t *testing.T) { runPages(t, false) }

func TestTheDocsCommandsRunOnPostgres(t *testing.T) { runPages(t, true) }

func runPages(t *testing.T, onPostgres bool) {
	t.Parallel()
	tested := 0
	for page, text := range cli.Pages(t) {
		mark, script := testedMark.FindStringSubmatch(text), scriptOf(text)
		if mark == nil || strings.Contains(script, exampleStore) != onPostgres {
			continue
		}
		tested++
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			runScript(t, script, strings.Fields(mark[1]))
		})
	}
	if tested == 0 {
		t.Error("no page is marked as tested")
	}
}

func runScript(t *testing.T, script string, mark []string) {
	if !strings.Contains(script, "exec sh") {
		t.Fatal("the page has no sh block")
	}
	var copies string
	var swaps []string
	for _, word := range mark {
		if large, small, isSize := strings.Cut(word, "="); isSize {
			swaps = append(swaps, large, small)
		} else {
			copies += fmt.Sprintf("cp '%s' %s\n", testenv.Data(t, word), path.Base(word))
		}
	}
	for named, standIn := range standIns {
		if strings.Contains(script, named) {
			swaps = append(swaps, named, standIn(t))
		}
	}
	folder, provider := t.TempDir(), httptest.NewServer(modelmeter.New(modelmeter.Options{}))
	t.Cleanup(provider.Close)
	write(t, filepath.Join(folder, ".curlrc"), "fail-with-body\n")
	write(t, filepath.Join(folder, "commands.txt"), copies+strings.NewReplacer(swaps...).Replace(script))
	testscript.Run(t, testscript.Params{Dir: folder, Setup: func(env *testscript.Env) error {
		env.Vars = append(env.Vars, "OPENAI_BASE_URL="+provider.URL+"/v1", "HF_ENDPOINT="+provider.URL, "CURL_HOME="+folder, noRaceSleep)
		return nil
	}})
}

func scriptOf(page string) string {
	var commands, files strings.Builder
	for _, block := range cli.Blocks(page) {
		switch {
		case block.File != "":
			fmt.Fprintf(&files, "-- %s --\n%s", block.File, block.Text)
		case block.Language == "output":
			for line := range strings.Lines(block.Text) {
				pattern := strings.Join(strings.Fields(regexp.QuoteMeta(line)), ` +`)
				fmt.Fprintf(&commands, "stdout %s\n", quoted(strings.ReplaceAll(pattern, "…", ".*")))
			}
		case block.Language == "sh":
			for _, line := range block.Commands() {
				if variable := assignment.FindStringSubmatch(line); variable != nil {
					fmt.Fprintf(&commands, "env %s\n", variable[1])
				} else if lasting, ok := strings.CutSuffix(line, " &"); ok {
					fmt.Fprintf(&commands, "exec sh -c %s &\n", quoted("exec "+lasting))
				} else {
					fmt.Fprintf(&commands, "exec sh -c %s\n", quoted(line))
				}
				if output := outputFlag.FindStringSubmatch(line); output != nil {
					fmt.Fprintf(&commands, "exec test -s %s\n", output[1])
				}
			}
		}
	}
	return commands.String() + files.String()
}

func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

func write(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// serve starts a server that lasts as long as the test, and returns its address.
func serve(t *testing.T) string {
	testenv.Program(t, "curl", "your system's installer")
	server := exec.CommandContext(t.Context(), "denizen", "serve", "--addr", "127.0.0.1:0")
	server.Dir, server.Env = t.TempDir(), []string{noRaceSleep}
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it was killed
	address, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(address)
}
