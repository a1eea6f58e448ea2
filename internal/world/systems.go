package world

import (
	"github.com/denizen-sim/denizen/internal/memory"
	"github.com/denizen-sim/denizen/internal/systems/almanac"
	"github.com/denizen-sim/denizen/internal/systems/bonds"
	"github.com/denizen-sim/denizen/internal/systems/budgets"
	"github.com/denizen-sim/denizen/internal/systems/civic"
	"github.com/denizen-sim/denizen/internal/systems/daily"
	"github.com/denizen-sim/denizen/internal/systems/death"
	"github.com/denizen-sim/denizen/internal/systems/economy"
	"github.com/denizen-sim/denizen/internal/systems/era"
	"github.com/denizen-sim/denizen/internal/systems/feed"
	"github.com/denizen-sim/denizen/internal/systems/gossip"
	"github.com/denizen-sim/denizen/internal/systems/governance"
	"github.com/denizen-sim/denizen/internal/systems/news"
	"github.com/denizen-sim/denizen/internal/systems/people"
	"github.com/denizen-sim/denizen/internal/systems/powers"
	"github.com/denizen-sim/denizen/internal/systems/schedule"
	"github.com/denizen-sim/denizen/internal/systems/seats"
	"github.com/denizen-sim/denizen/internal/systems/sight"
	"github.com/denizen-sim/denizen/internal/systems/space"
	"github.com/denizen-sim/denizen/internal/systems/streets"
	"github.com/denizen-sim/denizen/internal/systems/study"
	"github.com/denizen-sim/denizen/internal/systems/townsfolk"
	"github.com/denizen-sim/denizen/sim"
)

// RulesVersion rises with any change to the built-in systems or prompts that
// makes the same inputs give another run. A test of known hashes says when.
const RulesVersion = 2

// optional are the systems that a world file can pick.
var optional = map[string]sim.System{
	"almanac": almanac.System,
	"bonds":   bonds.System,
	"civic":   civic.System,
	"economy": economy.System,
	"era":     era.System,
	"feed":    feed.System,
	"stage":   feed.Stage,

	"daily":     daily.System,
	"death":     death.System,
	"gossip":    gossip.System,
	"powers":    powers.System,
	"seats":     seats.System,
	"sight":     sight.System,
	"streets":   streets.System,
	"ties":      bonds.Ties,
	"townsfolk": townsfolk.System,
}

// AllSystems lists those that every world has, and then those it picked.
func (d *Design) AllSystems() []sim.System {
	systems := []sim.System{presetDeck, people.System, space.System, memory.System, schedule.System, budgets.System, governance.New(d.Rules)}
	for _, name := range d.Systems {
		if system := optional[name]; system != nil {
			systems = append(systems, system)
		}
	}
	return append(systems, study.New(d.Study), checkPrompts, people.Attempts, news.System) // news ends what a person is told
}
