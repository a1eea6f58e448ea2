// Denizen simulates people who think with language models.
package main

import "github.com/denizen-sim/denizen/cli"

func main() { cli.Main() }
