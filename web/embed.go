// Package web holds the console's built bundle, so that the binary needs no Node.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var bundle embed.FS

// Dist returns the console's files, with index.html at the root.
func Dist() fs.FS {
	dist, err := fs.Sub(bundle, "dist")
	if err != nil {
		panic(err) // only an invalid name fails
	}
	return dist
}
