// Garden is the whole denizen program with one more system: people plant trees.
// The action, its setting and its metric appear in prompts, exports and describe.
//
//	go run ./examples/garden run city --agents 500 --set garden.plot=5
package main

import "github.com/denizen-sim/denizen/cli"

func main() { cli.Main(System) }
