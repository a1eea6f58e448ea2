package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/denizen-sim/denizen/cli"
	"github.com/denizen-sim/denizen/internal/modelmeter"
)

// noRaceSleep keeps the race detector from waiting a second as each process ends.
const noRaceSleep = "GORACE=atexit_sleep_ms=0"

// TestMain puts denizen on the path of every test here.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"denizen": func() { cli.Main() }})
}

// TestStories runs testdata/*.txt, each with a fake model of its own as
// openai/NAME. Beside testscript's commands they have:
//
//	exits STATUS ARG...  run denizen, which must exit with this status
//	keys FIELD KEY...    the JSON just printed, or a field of it ("." for all), has these keys
//	keep NAME FIELD      put a field of the JSON just printed in $NAME
//	calls N              the model has had N calls since the last "calls"; "any" only starts the count
func TestStories(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			model := &countedModel{Service: modelmeter.New(modelmeter.Options{})}
			server := httptest.NewServer(model)
			env.Defer(server.Close)
			env.Values["model"] = model
			env.Vars = append(env.Vars, "OPENAI_BASE_URL="+server.URL+"/v1", noRaceSleep)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "keys": keys, "keep": keep, "calls": calls},
	})
}

type countedModel struct {
	*modelmeter.Service
	counted int
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	status, err := 0, ts.Exec("denizen", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d", status)
	}
}

func printed(ts *testscript.TestScript) (object map[string]json.RawMessage) {
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &object))
	return object
}

func keys(ts *testscript.TestScript, _ bool, args []string) {
	object := printed(ts)
	if field := object[args[0]]; args[0] != "." {
		clear(object)
		ts.Check(json.Unmarshal(field, &object))
	}
	for _, key := range args[1:] {
		if object[key] == nil {
			ts.Fatalf("no %q among %v", key, slices.Sorted(maps.Keys(object)))
		}
	}
}

func keep(ts *testscript.TestScript, _ bool, args []string) {
	keys(ts, false, []string{".", args[1]})
	ts.Setenv(args[0], strings.Trim(string(printed(ts)[args[1]]), `"`))
}

func calls(ts *testscript.TestScript, _ bool, args []string) {
	model := ts.Value("model").(*countedModel)
	made := model.Stats().Calls - model.counted
	if model.counted += made; args[0] != "any" && args[0] != fmt.Sprint(made) {
		ts.Fatalf("the model had %d calls", made)
	}
}
