// Package gossip passes rumours along people's ties and among those who share a
// room, and keeps who told whom, and in what words.
package gossip

import (
	"cmp"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// System provides [sim.Rumours] and [sim.Eavesdropper].
var System = sim.SystemFunc(declare)

type gossip struct {
	people sim.People

	rumours          sim.Table[sim.Row]
	text             sim.Text[sim.Row]
	planted, reached sim.Column[sim.Row, int32]
	firstSeat        sim.Column[sim.Row, sim.Agent]

	carriers      sim.Table[sim.Row]
	rumour        sim.Column[sim.Row, sim.Row]
	carrier, from sim.Column[sim.Row, sim.Agent]
	heard         sim.Column[sim.Row, int32]
	words         sim.Text[sim.Row]

	known    sim.Lists
	knownRow sim.Column[sim.Row, sim.Row] // of carriers

	tellings, freshDays sim.Setting

	ties     sim.Ties
	memories sim.Memories
	// Each is nil if the world has none.
	seats   sim.Seats
	streets sim.Streets
	days    sim.Days
}

type planting struct {
	Text  string    `json:"text" min:"1" max:"280"`
	Agent sim.Agent `json:"agent,omitempty" doc:"who hears it first; a grown townsperson in some bubble if left out"`
}

func declare(s *sim.Schema) sim.Hooks {
	g := &gossip{people: s.People, rumours: sim.NewTable[sim.Row](s, "rumours"), carriers: sim.NewTable[sim.Row](s, "rumour_carriers"), known: sim.NewLists(s, "known_rumours")}
	g.text, g.planted = sim.NewText(g.rumours, sim.Spec{Name: "text"}), sim.Number[int32](g.rumours, sim.Spec{Name: "planted"})
	g.reached = sim.Number[int32](g.rumours, sim.Spec{Name: "reached_seat", Initial: -1, Max: 1 << 30})
	g.firstSeat = sim.Number[sim.Agent](g.rumours, sim.Spec{Name: "first_seat", Initial: int64(sim.Nobody)})
	g.rumour, g.carrier = sim.Number[sim.Row](g.carriers, sim.Spec{Name: "rumour"}), sim.Number[sim.Agent](g.carriers, sim.Spec{Name: "agent"})
	g.from, g.heard = sim.Number[sim.Agent](g.carriers, sim.Spec{Name: "from"}), sim.Number[int32](g.carriers, sim.Spec{Name: "tick"})
	g.words = sim.NewText(g.carriers, sim.Spec{Name: "words", Doc: "as they heard it, if not as it was planted"})
	g.knownRow = sim.Number[sim.Row](g.known.Table, sim.Spec{Name: "carrier"})
	g.tellings = s.Setting(sim.SettingSpec{Key: "gossip.tellings", Unit: sim.Factor, Default: "12", Max: "1000", Plausible: "4 to 24", Doc: "times in a waking day that someone of middling extraversion brings up a fresh rumour"})
	g.freshDays = s.Setting(sim.SettingSpec{Key: "gossip.fresh_days", Unit: sim.Count, Default: "4", Min: "1", Max: "3650", Doc: "days for which someone passes on what they heard"})

	sim.Provide[sim.Rumours](s, g)
	sim.Provide[sim.Eavesdropper](s, g)
	sim.Need(s, &g.ties)
	sim.Need(s, &g.memories)
	sim.Want(s, &g.seats)
	sim.Want(s, &g.streets)
	sim.Want(s, &g.days)
	sim.Declare(s, sim.Action[planting]{
		Name: "plant_rumour", Doc: "have someone hear a rumour, and pass it on", Roles: []sim.Role{sim.Operator},
		Check: func(v sim.View, _ sim.Agent, p planting) error {
			if first := g.firstHearer(v, p); first == sim.Nobody || !v.Present(first) {
				return sim.Refuse("name a living person to hear it first")
			}
			return nil
		},
		Apply: func(tx *sim.Tx, _ sim.Agent, p planting) { g.Start(tx, g.firstHearer(tx.View, p), p.Text) },
	})
	return sim.Hooks{Perceive: g.perceive, Step: g.step}
}

var forGossip = sim.NewPurpose("gossip.telling")

// isSeat is true of everyone in a world without seats.
func (g *gossip) isSeat(v sim.View, a sim.Agent) bool {
	return g.seats == nil || g.seats.Seat(v, a) > 0
}

// about is true of someone who is alive, awake and within a bubble.
func (g *gossip) about(v sim.View, a sim.Agent) bool {
	if !v.Present(a) || g.streets != nil && !g.streets.Live(v, g.streets.Where(v, a).At) {
		return false
	}
	if g.days == nil {
		return true
	}
	life := g.days.Life(v, a)
	return !life.Busy || life.Doing != sim.Sleeping
}

func (g *gossip) firstHearer(v sim.View, p planting) sim.Agent {
	if p.Agent != sim.Nobody {
		return p.Agent
	}
	r, count := v.Rand(sim.Nobody, forGossip+sim.NewPurpose(p.Text)), 0
	for a := range v.Living() {
		live := g.streets == nil || g.streets.Live(v, g.streets.Where(v, a).At)
		if live && g.people.Age.Get(v, a) >= 18 && (g.seats == nil || !g.isSeat(v, a)) {
			if count++; r.Intn(count) == 0 {
				p.Agent = a
			}
		}
	}
	return p.Agent
}

func (g *gossip) Start(tx *sim.Tx, teller sim.Agent, text string) {
	row := g.rumours.Add(tx)
	g.text.Set(tx, row, sim.Line(text))
	g.planted.Set(tx, row, int32(tx.Tick()))
	g.tell(tx, row, sim.Nobody, teller, g.text.Get(tx.View, row))
}

// version is a rumour in the words that a carrier heard.
func (g *gossip) version(v sim.View, carrier sim.Row) string {
	return cmp.Or(g.words.Get(v, carrier), g.text.Get(v, g.rumour.Get(v, carrier)))
}

// repeat has a carrier pass a rumour on word for word.
func (g *gossip) repeat(tx *sim.Tx, carrier sim.Row, to sim.Agent) {
	v := tx.View
	g.tell(tx, g.rumour.Get(v, carrier), g.carrier.Get(v, carrier), to, g.version(v, carrier))
}

func (g *gossip) knows(v sim.View, a sim.Agent, rumour sim.Row) bool {
	for row := range g.known.Of(v, a) {
		if g.rumour.Get(v, g.knownRow.Get(v, row)) == rumour {
			return true
		}
	}
	return false
}

// listener looks for someone who has not heard, in the room or among their ties.
func (g *gossip) listener(v sim.View, a sim.Agent, rumour sim.Row, r *sim.Rand) sim.Agent {
	const tries = 4
	var room []sim.Agent
	if g.streets != nil {
		room = g.streets.Occupants(v, g.streets.Where(v, a).Place)
	}
	for range tries {
		to := g.ties.Pick(v, a, r)
		if len(room) > 1 && r.Chance(sim.One/2) {
			to = sim.Pick(r, room)
		}
		if to != sim.Nobody && g.about(v, to) && !g.knows(v, to, rumour) {
			return to
		}
	}
	return sim.Nobody
}

func (g *gossip) tell(tx *sim.Tx, rumour sim.Row, from, to sim.Agent, words string) {
	v := tx.View
	if g.knows(v, to, rumour) {
		return
	}
	row := g.carriers.Add(tx)
	g.rumour.Set(tx, row, rumour)
	g.carrier.Set(tx, row, to)
	g.from.Set(tx, row, from)
	g.heard.Set(tx, row, int32(v.Tick()))
	if words != g.text.Get(v, rumour) {
		g.words.Set(tx, row, words)
	}
	g.knownRow.Set(tx, g.known.Push(tx, to), row)

	source := "I heard it said"
	if from != sim.Nobody {
		source = v.Name(from) + " told me"
	}
	g.memories.Remember(tx, to, sim.Memory{Kind: sim.Interaction, Importance: 500, Attention: sim.News, Text: source + ": " + sim.Quote(words)})
	if g.isSeat(v, to) && g.reached.Get(v, rumour) < 0 && (from != sim.Nobody || g.seats != nil) {
		g.reached.Set(tx, rumour, int32(v.Tick()))
		g.firstSeat.Set(tx, rumour, to)
		took := v.World().Clock.Span(v.Tick() - int(g.planted.Get(v, rumour)))
		tx.Record(sim.Event{Kind: "rumour_reached_seat", Agent: to, Text: "After " + took + ", " + v.Name(to) + " has heard: " + words})
	}
}

func (g *gossip) fresh(v sim.View, carrier sim.Row) bool {
	return v.Tick()-int(g.heard.Get(v, carrier)) <= max(v.Ticks(sim.Day)*g.freshDays.Int(v), 1)
}

// tellCallers has a townsperson tell what they have heard to a seat who speaks to them.
func (g *gossip) tellCallers(tx *sim.Tx) {
	v := tx.View
	if g.seats == nil || g.days == nil || g.carriers.Len(v) == 0 {
		return
	}
	for _, seat := range g.seats.Holders(v) {
		if with := g.days.Life(v, seat).With; with != sim.Nobody && v.Present(seat) && !v.ThinksWithModel(with) {
			for row := range g.known.Of(v, with) {
				if carrier := g.knownRow.Get(v, row); g.fresh(v, carrier) {
					g.repeat(tx, carrier, seat)
				}
			}
		}
	}
}

func (g *gossip) step(tx *sim.Tx) {
	v := tx.View
	g.tellCallers(tx)
	// Carriers are in the order that they heard, and those who hear now pass it on from the next tick.
	for row := g.carriers.Len(v) - 1; row >= 0 && g.fresh(v, row); row-- {
		a, rumour := g.carrier.Get(v, row), g.rumour.Get(v, row)
		if !g.about(v, a) || g.seats != nil && v.ThinksWithModel(a) {
			continue // a seat's model says what it likes, and is overheard
		}
		if g.days != nil {
			if with := g.days.Life(v, a).With; with != sim.Nobody && v.Present(with) {
				g.repeat(tx, row, with)
			}
		}
		purpose := forGossip + 2*sim.Purpose(rumour+1)
		if !v.Happens(a, purpose, g.tellings.Ratio(v).Times(2*g.people.Extraversion.Get(v, a).Ratio())) {
			continue
		}
		r := v.Rand(a, purpose+1)
		if to := g.listener(v, a, rumour, &r); to != sim.Nobody {
			g.repeat(tx, row, to)
		}
	}
}

func (g *gossip) perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	const most = 2
	var talk []string
	for row := range g.known.Of(v, a) {
		if carrier := g.knownRow.Get(v, row); g.fresh(v, carrier) && len(talk) < most {
			talk = append(talk, sim.Quote(g.version(v, carrier)))
		}
	}
	if talk != nil {
		p.Now("Talk that you have heard going around: %s", strings.Join(talk, " "))
	}
}
