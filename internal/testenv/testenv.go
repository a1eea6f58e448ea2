// Package testenv finds what some tests need from outside the repository:
// real public data, a real language model, PostgreSQL and other programs.
//
// A test that lacks one is skipped, with the reason. When CI is set it
// fails instead, so that a green build has run everything.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Data returns the path of a slash-separated name under DENIZEN_TESTDATA.
func Data(t testing.TB, name string) string {
	t.Helper()
	dir := variable(t, "DENIZEN_TESTDATA", "needs real data: set DENIZEN_TESTDATA to the absolute path of a folder that holds "+name)
	path := filepath.Join(dir, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		missing(t, "needs real data: "+err.Error())
	}
	return path
}

// Model returns DENIZEN_TEST_MODEL, a real model as PROVIDER/NAME. Put
// RealModel in the name of a test that calls it: make test picks them by that.
func Model(t testing.TB) string {
	t.Helper()
	return variable(t, "DENIZEN_TEST_MODEL", "needs a real model: run under scripts/local-model.sh, or set DENIZEN_TEST_MODEL to PROVIDER/NAME")
}

// Python returns DENIZEN_TEST_PYTHON, an interpreter that has pyarrow.
func Python(t testing.TB) string {
	t.Helper()
	return variable(t, "DENIZEN_TEST_PYTHON", "needs Python with pyarrow: set DENIZEN_TEST_PYTHON to what scripts/python.sh prints")
}

// Program finds a program on PATH, which a script would have put there.
func Program(t testing.TB, name, script string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, "needs "+name+": run "+script)
	}
	return path
}

func variable(t testing.TB, name, whyNeeded string) string {
	t.Helper()
	value := os.Getenv(name)
	if value == "" {
		missing(t, whyNeeded)
	}
	return value
}

func missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}
