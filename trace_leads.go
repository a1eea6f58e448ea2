package denizen

import (
	"cmp"
	"math"
	"math/big"
	"regexp"
	"slices"

	"github.com/denizen-sim/denizen/internal/memory"
	"github.com/denizen-sim/denizen/sim"
)

// Kinds of Lead.
const (
	actionLead    = "action"
	refusalLead   = "refused action"
	lifeEventLead = "life event"
	eventLead     = "event"
)

type leadKey struct{ kind, name string }

type leadTally struct {
	count, before int
	concerned     big.Int // a bit for each person
}

func (l *leadTally) people() (people []sim.Agent) {
	for a := range l.concerned.BitLen() {
		if l.concerned.Bit(a) == 1 {
			people = append(people, sim.Agent(a))
		}
	}
	return people
}

func (t *tracer) archive() memory.Archive {
	archive, _ := sim.Service[memory.Archive](t.run.engine.Rules) // every world has it
	return archive
}

// befell reports whether a memory is of something that happened to its owner, and is not logged as their action.
func befell(e memory.Entry) bool {
	own := e.Cause.Kind == sim.ByTurn || e.Cause.Kind == sim.ByAction && e.Cause.Agent == e.Owner
	return !own && e.Kind != sim.Reflection
}

var lifeEventBlank = regexp.MustCompile(`\{(n|\$|who|zone)\}`)

func leadName(e memory.Entry) string { return lifeEventBlank.ReplaceAllString(e.LifeEvent, "…") }

// findLeads counts what happened in the traced ticks, and in as many before.
func (t *tracer) findLeads() error {
	const mostInterventions = 50
	t.leads, t.Interventions = map[leadKey]*leadTally{}, []sim.Event{}
	first := t.From.Tick + 1
	earlier := first - (t.To.Tick - t.From.Tick)
	since := first
	if earlier >= 1 {
		since = earlier
	}
	note := func(key leadKey, a sim.Agent, tick int) {
		if !t.concerns(a) {
			return
		}
		l := t.leads[key]
		if l == nil {
			l = &leadTally{}
			t.leads[key] = l
		}
		if tick < first {
			l.before++
		} else if l.count++; l.concerned.Bit(int(a)) == 0 {
			l.concerned.SetBit(&l.concerned, int(a), 1)
		}
	}
	if err := t.read(sim.EventsLog, since, t.To.Tick, func(tick int) {
		for _, e := range t.View().Events(math.MaxInt) {
			switch e.Tick = tick; {
			case e.Agent == sim.Nobody:
				if e.Kind == sim.ActionExecuted && e.Action != sim.ScenarioAction && tick >= first && len(t.Interventions) < mostInterventions {
					t.Interventions = append(t.Interventions, e)
				}
			case e.Kind == sim.ActionExecuted:
				note(leadKey{actionLead, e.Action}, e.Agent, tick)
			case e.Kind == sim.ActionRefused || e.Kind == sim.ActionBlocked:
				note(leadKey{refusalLead, e.Action}, e.Agent, tick)
			default:
				note(leadKey{eventLead, e.Kind}, e.Agent, tick)
			}
		}
	}); err != nil {
		return err
	}
	archive, spelt := t.archive(), map[string]string{}
	if err := t.read(memory.MemoriesLog, since, t.To.Tick, func(tick int) {
		for e := range archive.Entries(t.View()) {
			if e.LifeEvent == "" || !befell(e) {
				continue
			} else if spelt[e.LifeEvent] == "" {
				spelt[e.LifeEvent] = leadName(e)
			}
			note(leadKey{lifeEventLead, spelt[e.LifeEvent]}, e.Owner, tick)
		}
	}); err != nil {
		return err
	}
	t.rankLeads(since < first)
	return nil
}

// rankLeads puts first what most sets the main movers apart from other people.
// With no movers it is what changed most from the ticks before, or else is commonest.
func (t *tracer) rankLeads(hasBefore bool) {
	const mostLeads = 25
	t.Leads = []Lead{}
	for key, tally := range t.leads {
		if tally.count == 0 {
			continue
		}
		l := Lead{Kind: key.kind, Name: key.name, Count: tally.count}
		if hasBefore {
			l.Before = &tally.before
		}
		for _, a := range tally.people() {
			if t.moved[a] > 0 {
				l.Movers++
			} else {
				l.Others++
			}
		}
		t.Leads = append(t.Leads, l)
	}
	mark := func(l Lead) float64 {
		switch {
		case len(t.moved) > 0:
			return float64(l.Movers)/float64(t.Movers.Main) - float64(l.Others)/float64(max(t.Movers.Others, 1))
		case hasBefore:
			return math.Abs(float64(l.Count-*l.Before)) / math.Sqrt(float64(l.Count+*l.Before))
		}
		return float64(l.Count)
	}
	slices.SortFunc(t.Leads, func(a, b Lead) int {
		return cmp.Or(cmp.Compare(mark(b), mark(a)), b.Count-a.Count, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
	t.Leads = t.Leads[:min(len(t.Leads), mostLeads)]
}
