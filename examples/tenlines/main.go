// Tenlines runs the city through a recession, and needs no key.
//
//	go run ./examples/tenlines
package main

import (
	"context"
	"fmt"

	"github.com/denizen-sim/denizen"
)

func main() {
	ctx := context.Background()
	w := must(denizen.Open(denizen.Config{}))
	defer w.Close()
	spec := denizen.Spec{World: "city", Agents: 1000, Ticks: 26, Scenarios: []string{"recession@4"}}
	// For people who think with a model: spec.Models = []string{"ollama/llama3.2"}
	run := must(w.Start(ctx, spec))
	result := must(run.Advance(ctx, denizen.Advance{}))
	fmt.Printf("%s is %s: %.1f%% are out of work\n", result.Run, result.Status, 100*result.Metrics["unemployment_rate"])
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
