package denizen

import (
	"runtime/debug"
	"slices"
)

// release is set by the linker in a release's build.
var release string

// Version is Denizen's own: a release's number, what Go knows of the commit, or "devel".
func Version() string {
	const module = "github.com/denizen-sim/denizen"
	if build, known := debug.ReadBuildInfo(); known && release == "" {
		for _, m := range slices.Concat(build.Deps, []*debug.Module{&build.Main}) {
			if m.Path == module && m.Version != "" && m.Version != "(devel)" {
				return m.Version
			}
		}
	}
	if release == "" {
		return "devel"
	}
	return release
}
