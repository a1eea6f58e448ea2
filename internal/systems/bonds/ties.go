// Package bonds keeps who knows whom, and carries what they say to each other.
//
// A tie is stored from both ends, always alike. It fades without contact; the
// fading is worked out on reading, and a faded tie is removed when either end
// next meets someone.
package bonds

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// System provides [sim.Ties].
var System = sim.SystemFunc(declare)

const (
	friend       = "friend"
	family       = "family"
	neighbour    = "neighbour"
	coworker     = "coworker"
	acquaintance = "acquaintance"
)

type bonds struct {
	people   sim.People
	ties     sim.Lists
	other    sim.Column[sim.Row, sim.Agent]
	kind     sim.Labels[sim.Row]
	strength sim.Column[sim.Row, sim.Level] // at the last contact
	contact  sim.Column[sim.Row, int32]     // its tick
	groups   sim.Labels[sim.Agent]
	newTies  sim.Column[sim.Agent, int8]

	maxContacts, decay, prune, exempt sim.Setting
	lasting                           sim.Index[[]bool] // by kind's code
	meanTies                          sim.Metric

	speech
	dialogues

	memories sim.Memories
	places   sim.Places
	streets  sim.Streets // nil unless people must be in reach of each other
}

func declare(s *sim.Schema) sim.Hooks {
	b := declareTies(s)
	b.declareMeeting(s)
	b.declareBinding(s)
	b.declareSpeech(s)
	b.declarePairing(s)
	b.declareDialogues(s)
	return sim.Hooks{Arrive: b.arrive, Perceive: b.perceive, Jobs: b.jobs, Measure: b.measure}
}

func declareTies(s *sim.Schema) *bonds {
	b := &bonds{people: s.People, ties: sim.NewLists(s, "ties")}
	b.other = sim.Number[sim.Agent](b.ties.Table, sim.Spec{Name: "other", Sequential: true})
	b.kind = sim.NewLabels(b.ties.Table, sim.Spec{Name: "kind", Labels: []string{friend, family, neighbour, coworker, acquaintance}})
	b.strength = sim.Number[sim.Level](b.ties.Table, sim.Spec{Name: "strength", Sequential: true})
	b.contact = sim.Number[int32](b.ties.Table, sim.Spec{Name: "contact", Sequential: true})
	b.groups = sim.NewLabels(s.People.Table, sim.Spec{Name: "groups", Doc: "names with commas between; only those who share one are their neighbours", Input: sim.Anytime})
	b.newTies = sim.Number[int8](s.People.Table, sim.Spec{Name: "new_ties", Doc: "ties to make on arriving; by extraversion if not given", Max: 100, Input: sim.AtArrival, Hidden: true})

	b.maxContacts = s.Setting(sim.SettingSpec{Key: "ties.max_contacts", Unit: sim.Count, Default: "50", Min: "1", Max: "5000", Doc: "the most people that one person keeps up with; the weakest tie makes way"})
	b.decay = s.Setting(sim.SettingSpec{Key: "ties.decay", Unit: sim.Share, Default: "0.01", Doc: "strength that a tie loses in each tick without contact"})
	b.prune = s.Setting(sim.SettingSpec{Key: "ties.prune_below", Unit: sim.Share, Default: "0.05", Doc: "a tie weaker than this is gone"})
	b.exempt = s.Setting(sim.SettingSpec{Key: "ties.exempt", Unit: sim.Words, Default: family, Doc: "kinds of tie that never fade, with commas between"})
	b.lasting = sim.NewIndex(s, func(v sim.View) []bool {
		exempt := list(b.exempt.Text(v))
		var lasting []bool
		for _, kind := range b.kind.All(v) {
			lasting = append(lasting, slices.Contains(exempt, kind))
		}
		return lasting
	})
	b.meanTies = s.Metric(sim.Metric{Name: "contacts", Unit: sim.Factor, Doc: "mean ties a person, over at most 2,000 evenly spaced people"})

	sim.Provide[sim.Ties](s, b)
	sim.Provide[sim.Talks](s, b)
	sim.Need(s, &b.memories)
	sim.Need(s, &b.places)
	s.Export(sim.Export{Name: "relationships", Columns: []string{"agent", "other", "kind", "strength"}, Rows: b.export})
	return b
}

func list(text string) []string {
	return sim.Names(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' }), strings.TrimSpace)
}

func (b *bonds) lasts(v sim.View, row sim.Row) bool {
	lasting, code := b.lasting.Get(v), int(b.kind.Codes.Get(v, row))
	return code < len(lasting) && lasting[code]
}

// now is a tie's strength at this tick, and whether it still holds.
func (b *bonds) now(v sim.View, row sim.Row) (sim.Level, bool) {
	strength := b.strength.Get(v, row)
	if b.lasts(v, row) {
		return strength, true
	}
	left := strength.Ratio() - b.decay.Ratio(v)*sim.Ratio(v.Tick()-int(b.contact.Get(v, row)))
	return sim.Level(max(left, 0).Of(int64(sim.Full))), left >= b.prune.Ratio(v) && left > 0
}

func (b *bonds) Of(v sim.View, a sim.Agent) iter.Seq[sim.Tie] {
	return func(yield func(sim.Tie) bool) {
		for row := range b.ties.Of(v, a) {
			if strength, holds := b.now(v, row); holds && !yield(sim.Tie{Other: b.other.Get(v, row), Kind: b.kind.Get(v, row), Strength: strength}) {
				return
			}
		}
	}
}

func (b *bonds) Pick(v sim.View, a sim.Agent, r *sim.Rand) sim.Agent {
	picked, total := sim.Nobody, 0
	for tie := range b.Of(v, a) {
		if weight := int(tie.Strength) + 1; v.Present(tie.Other) {
			if total += weight; r.Intn(total) < weight {
				picked = tie.Other
			}
		}
	}
	return picked
}

func (b *bonds) find(v sim.View, a, other sim.Agent) (sim.Tie, bool) {
	for row := range b.ties.Of(v, a) {
		if b.other.Get(v, row) == other {
			strength, holds := b.now(v, row)
			return sim.Tie{Other: other, Kind: b.kind.Get(v, row), Strength: strength}, holds
		}
	}
	return sim.Tie{}, false
}

func (b *bonds) Meet(tx *sim.Tx, a, other sim.Agent, change sim.Level) {
	const firstImpression, friendship = 150, 600
	tie, known := b.find(tx.View, a, other)
	if !known {
		tie = sim.Tie{Other: other, Kind: acquaintance, Strength: firstImpression}
	}
	if tie.Strength = max(tie.Strength.Plus(change), 0); tie.Kind == acquaintance && tie.Strength >= friendship {
		tie.Kind = friend
	}
	b.Bind(tx, a, tie)
}

func (b *bonds) Bind(tx *sim.Tx, a sim.Agent, tie sim.Tie) {
	if a == tie.Other {
		return
	}
	for _, end := range [2][2]sim.Agent{{a, tie.Other}, {tie.Other, a}} {
		row := b.makeRoom(tx, end[0], end[1])
		b.other.Set(tx, row, end[1])
		b.kind.Set(tx, row, tie.Kind)
		b.strength.Set(tx, row, tie.Strength)
		b.contact.Set(tx, row, int32(tx.Tick()))
	}
}

// makeRoom returns a's row for a tie with other, dropping what has faded and
// then, if a has too many, the weakest.
func (b *bonds) makeRoom(tx *sim.Tx, a, other sim.Agent) sim.Row {
	v := tx.View
	for {
		weakest, least, count := sim.NoRow, 3*sim.Full, 0
		for row := range b.ties.Of(v, a) {
			if b.other.Get(v, row) == other {
				return row
			}
			strength, holds := b.now(v, row)
			switch count++; {
			case !holds:
				strength = -1
			case b.lasts(v, row):
				strength += sim.Full
			}
			if strength < least {
				weakest, least = row, strength
			}
		}
		if least >= 0 && count < b.maxContacts.Int(v) {
			return b.ties.Push(tx, a)
		}
		dropped := b.other.Get(v, weakest)
		b.ties.Remove(tx, a, func(row sim.Row) bool { return row == weakest })
		b.ties.Remove(tx, dropped, func(row sim.Row) bool { return b.other.Get(v, row) == a })
	}
}

// closest lists an agent's living contacts, those met lately and then the
// strongest first.
func (b *bonds) closest(v sim.View, a sim.Agent, most int) []sim.Tie {
	type ranked struct {
		sim.Tie
		rank sim.Level
	}
	var all []ranked
	for row := range b.ties.Of(v, a) {
		strength, holds := b.now(v, row)
		if tie := (ranked{sim.Tie{Other: b.other.Get(v, row), Kind: b.kind.Get(v, row), Strength: strength}, strength}); holds && v.Present(tie.Other) {
			if met := int(b.contact.Get(v, row)); met > 0 && met >= v.Tick()-1 {
				tie.rank += sim.Full
			}
			all = append(all, tie)
		}
	}
	slices.SortStableFunc(all, func(x, y ranked) int { return cmp.Compare(y.rank, x.rank) })
	ties := make([]sim.Tie, min(len(all), most))
	for i := range ties {
		ties[i] = all[i].Tie
	}
	return ties
}

func (b *bonds) Witnesses(v sim.View, a sim.Agent) []sim.Agent {
	const most = 2
	var witnesses []sim.Agent
	if b.streets != nil {
		return slices.DeleteFunc(slices.Clone(b.streets.Occupants(v, b.streets.Where(v, a).Place)), func(other sim.Agent) bool { return other == a })
	}
	for _, tie := range b.closest(v, a, most) {
		witnesses = append(witnesses, tie.Other)
	}
	if witnesses == nil && b.radius.SettingSpec != nil && b.people.East.Get(v, a) != sim.Unplaced {
		return b.places.Near(v, a, max(b.radiusMetres(v), 1), most, b.neighbours(v, a))
	}
	return witnesses
}

func (b *bonds) perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	const mostListed = 5
	ties := b.closest(v, a, mostListed)
	if len(ties) == 0 {
		p.Now("You know nobody here well.")
		return
	}
	p.Now("People you know, by number: %s.", strings.Join(sim.Names(ties, func(t sim.Tie) string {
		return strconv.Itoa(p.Point(t.Other)) + " " + v.Name(t.Other) + " (" + t.Kind + ")"
	}), ", "))
}

func (b *bonds) measure(v sim.View, m *sim.Metrics) {
	const sample = 2000
	ties, people, count := sim.NewTally(v), sim.NewTally(v), b.people.Len(v)
	for a := sim.Agent(0); a < count; a += (count + sample - 1) / sample {
		if z := b.people.Zone.Get(v, a); v.Present(a) {
			people.Add(z, 1)
			for range b.Of(v, a) {
				ties.Add(z, 1)
			}
		}
	}
	m.SetMean(b.meanTies, ties, people, 1)
}

func (b *bonds) export(h sim.History, emit func(...sim.Cell) error) error {
	v := h.View()
	for a := range b.people.Len(v) {
		for tie := range b.Of(v, a) {
			if a > tie.Other {
				continue // each tie once
			}
			if err := emit(sim.NumberCell(a), sim.NumberCell(tie.Other), sim.TextCell(tie.Kind), sim.NumberCell(tie.Strength)); err != nil {
				return err
			}
		}
	}
	return nil
}
