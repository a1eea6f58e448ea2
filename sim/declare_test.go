package sim_test

import (
	"testing"

	"github.com/denizen-sim/denizen/sim"
)

func TestAnActionThatDoesNothingIsRefusedInPlainWords(t *testing.T) {
	world := sim.World{Roles: []sim.RoleInfo{{Name: "person"}}, Clock: sim.Clock{Tick: sim.Day}}
	_, err := sim.Compile(world, sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		sim.Declare(s, sim.Action[struct{}]{Name: "idle"})
		return sim.Hooks{}
	}))
	if want := `action "idle": it needs a struct of arguments, and either Apply or Query`; err == nil || err.Error() != want {
		t.Errorf("it said: %v", err)
	}
}
