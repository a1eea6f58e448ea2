// Plugins watches a run: one prints each tick, and one counts actions beside it.
//
//	go run ./examples/plugins
package main

import (
	"context"
	"fmt"
	"log"
	"log/slog"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func main() {
	if err := watch(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func watch(ctx context.Context) error {
	ticker := denizen.Plugin{
		Name: "ticker", Parallel: true,
		OnStart: func(i denizen.Info) { fmt.Println(i.Name, "starts on", i.Date) },
		OnTick:  func(t denizen.Tick) { fmt.Printf("tick %d: sentiment %.3f\n", t.Tick, t.World["sentiment"]) },
	}
	done := map[string]int{}
	counter := denizen.Plugin{
		Name: "counter", Parallel: true,
		OnActions: func(events []sim.Event) {
			for _, e := range events {
				if e.Kind == sim.ActionExecuted {
					done[e.Action]++
				}
			}
		},
		OnStop: func(denizen.Result) { fmt.Println("actions:", done) },
	}

	w, err := denizen.Open(denizen.Config{Plugins: []denizen.Plugin{ticker, counter}, Logger: slog.Default()})
	if err != nil {
		return err
	}
	defer w.Close()
	run, err := w.Start(ctx, denizen.Spec{World: "city", Agents: 200, Ticks: 8})
	if err != nil {
		return err
	}
	_, err = run.Advance(ctx, denizen.Advance{})
	return err
}
