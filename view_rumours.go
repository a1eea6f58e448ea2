package denizen

import (
	"cmp"
	"context"
	"slices"

	"github.com/denizen-sim/denizen/sim"
)

// Rumour is a piece of hearsay, and how it has travelled.
type Rumour struct {
	ID        int       `json:"id"`
	Text      string    `json:"text"`
	Planted   int       `json:"planted" doc:"a tick"`
	Reached   *int      `json:"reached,omitempty" doc:"the tick at which a seat first heard it"`
	Took      string    `json:"took,omitempty" doc:"how long that was, such as 3 hours"`
	FirstSeat *Who      `json:"first_seat,omitempty"`
	Carriers  []Carrier `json:"carriers" doc:"in the order that they heard"`
}

// Carrier is someone who has heard a rumour.
type Carrier struct {
	Who
	Where *Spot     `json:"where,omitempty" doc:"where they are now"`
	From  sim.Agent `json:"from" doc:"who told them; -1 for the first"`
	Tick  int       `json:"tick"`
	Date  string    `json:"date"`
	Words string    `json:"words" doc:"as they heard it"`
}

// Rumours lists every rumour up to a tick, oldest first.
func (r *Run) Rumours(ctx context.Context, tick int) ([]Rumour, error) {
	_, v, err := r.opened(ctx, tick)
	if err != nil {
		return nil, err
	}
	return rumoursIn(v), nil
}

func rumoursIn(v sim.View) []Rumour {
	table, carriers := v.Sheet("rumours"), v.Sheet("rumour_carriers")
	rumours := make([]Rumour, table.Len())
	for i := range rumours {
		rumours[i] = Rumour{ID: i, Text: table.Field("text").Text(i), Planted: int(table.Field("planted").Int(i))}
		if seat, reached := sim.Agent(table.Field("first_seat").Int(i)), int(table.Field("reached_seat").Int(i)); seat != sim.Nobody {
			rumours[i].Reached, rumours[i].FirstSeat, rumours[i].Took = &reached, new(Brief(v, seat)), v.World().Clock.Span(reached-rumours[i].Planted)
		}
	}
	streets, onEarth := sim.Service[sim.Streets](v.Rules())
	for row := range carriers.Len() {
		number := func(column string) int { return int(carriers.Field(column).Int(row)) }
		c := Carrier{Who: Brief(v, sim.Agent(number("agent"))), From: sim.Agent(number("from")), Tick: number("tick")}
		if onEarth && streets.Where(v, c.ID).Placed {
			c.Where = new(spotOf(streets.Where(v, c.ID).At))
		}
		if i := number("rumour"); i >= 0 && i < len(rumours) {
			c.Date, c.Words = v.World().Clock.Date(c.Tick), cmp.Or(carriers.Field("words").Text(row), rumours[i].Text)
			rumours[i].Carriers = append(rumours[i].Carriers, c)
		}
	}
	return rumours
}

// Chain is the way by which the rumour came to someone, from its first hearer to
// them. It is empty if they have not heard.
func (r Rumour) Chain(to sim.Agent) (chain []Carrier) {
	for _, c := range slices.Backward(r.Carriers) {
		if c.ID == to {
			chain, to = append(chain, c), c.From
		}
	}
	slices.Reverse(chain)
	return chain
}
