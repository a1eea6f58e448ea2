package denizen

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/sim"
)

// mixedSample is what a sample needs where minds are mixed: the focus group, the
// cohorts and their audit do not grow with the population.
type mixedSample struct {
	whole               *Mix
	fixedCalls          bool
	focus, sampledFocus int
	cohorts             float64 // of the whole run, for each of the sample's
}

// peopleWithCohorts is enough for a sample to have cohorts of most kinds, and a whole audit.
const peopleWithCohorts = 2000

func usesCohorts(v sim.View) bool {
	for a := range v.Living() {
		if v.InCohort(a) {
			return true
		}
	}
	return false
}

// focusOf is the size of the focus group, if there is one.
func focusOf(v sim.View) (people int, mixed bool) {
	mix, _ := v.Rules().Setting(sim.MixSetting) // the kernel declares both
	focus, _ := v.Rules().Setting(sim.FocusSetting)
	return focus.Int(v), v.Rules().UseModels.On(v) && mix.Text(v) != sim.IndividualMix
}

// ofMix takes a sample with a focus group or cohorts.
func (s *sample) ofMix(w *Workspace, spec Spec) (err error) {
	s.people, s.fixedCalls = min(s.cast+peopleWithCohorts, s.population), true
	spec.Agents = s.people
	if err = s.found(w, spec); err != nil {
		return err
	}
	err = cmp.Or(s.narrowFocus(), s.narrowPairs())
	s.whole = s.mix()
	return err
}

// narrowFocus has part of a large focus group stand for all of it.
func (s *sample) narrowFocus() (err error) {
	const enough = 100
	focus, mixed := focusOf(s.state.View())
	if mixed && s.people < s.population {
		if s.focus, s.sampledFocus = min(focus, s.population), min(focus, s.cast+enough); s.focus == s.population {
			s.sampledFocus = s.people
		}
		s.state.Update(func(tx *sim.Tx) { err = tx.Set(sim.FocusSetting, strconv.Itoa(s.sampledFocus)) })
	}
	return err
}

// mix is the whole run's at its start, or nil if minds are not mixed.
func (s *sample) mix() *Mix {
	v := s.state.View()
	m := countMinds(v, s.standsFor).withCohorts(s.engine, v)
	if !m.mixed() {
		return nil
	}
	own := countMinds(v, func(sim.Agent) float64 { return 1 }).withCohorts(s.engine, v)
	s.cohorts, s.thinkers = float64(m.Cohorts)/float64(max(own.Cohorts, 1)), own.Focus+own.Cohorts+own.Audited
	return &m
}

// callsFor is how many of the whole run's calls one of the sample's stands for.
func (s *sample) callsFor(call mind.Call) float64 {
	switch {
	case call.Purpose == sim.Dividing:
		return max(s.cohorts, 1)
	case strings.HasPrefix(call.Job, engine.Auditing+"/"):
		return 1
	}
	return s.standsFor(call.Agent)
}
