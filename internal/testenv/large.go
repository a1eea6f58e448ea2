package testenv

import (
	"runtime/debug"
	"slices"
	"testing"
)

// Large skips a test of scale under -short, and under the race detector, which
// would make it ten times slower.
func Large(t testing.TB) {
	t.Helper()
	build, _ := debug.ReadBuildInfo()
	if testing.Short() || slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("too large for -short or -race")
	}
}
