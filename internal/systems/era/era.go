// Package era keeps people's words and knowledge within their time.
//
// Every reply that a model gives for someone meets three layers. A blocklist and
// then a judge can have it discarded and asked for again. Nearness to a corpus of
// anachronisms only puts it in a queue for the user to review.
//
// Slips say how a run was made, not what its world is, so they are not hashed.
package era

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/anachronism"
	"github.com/denizen-sim/denizen/sim"
)

// System provides [Filter].
var System = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	e := &era{
		year:    s.Setting(sim.SettingSpec{Key: "era.year", Unit: sim.Count, Default: "0", Max: "9999", Doc: "the year whose words people have; 0 is the year of the date"}),
		banned:  s.Setting(sim.SettingSpec{Key: bannedKey, Unit: sim.Words, Doc: "more terms for the blocklist, with commas between"}),
		allowed: s.Setting(sim.SettingSpec{Key: "era.allowed", Unit: sim.Words, Doc: "terms that the blocklist lets pass, with commas between"}),
	}
	e.declareJudge(s)
	e.declareNearness(s)
	e.declareRecord(s)
	sim.Provide[Filter](s, e)
	sim.Provide[sim.Period](s, e)
	return sim.Hooks{Vet: e.vet, Jobs: e.jobs}
})

const bannedKey = "era.banned"

// Filter is the service that checks a text, and reports on a run.
type Filter interface {
	// Check puts a text through every layer, and records nothing. It returns the
	// first finding, if there is one. The corpus must have been learnt.
	Check(th sim.Thinker, text string) (*Finding, error)
	// Learn embeds the corpus, and returns what keeps it.
	Learn(sim.Thinker) (func(*sim.Tx), error)
	Report(sim.View) Report
}

// Layers, in order.
const (
	Blocklist = "blocklist"
	Judge     = "judge"
	Nearness  = "nearness"
)

var layers = [...]string{Blocklist, Judge, Nearness}

// A Finding is what a layer made of a text.
type Finding struct {
	Layer, Reason string
	Words         string // the blocklist's only
}

// Rejects is false of a finding that only calls for review.
func (f *Finding) Rejects() bool { return f != nil && f.Layer != Nearness }

type era struct {
	year, banned, allowed sim.Setting
	judging
	nearness
	record
}

func (e *era) yearOf(v sim.View) int {
	return cmp.Or(e.year.Int(v), v.World().Clock.At(v.Tick()).Year())
}

func terms(list string) []string {
	return slices.DeleteFunc(strings.Split(list, ","), func(term string) bool { return strings.TrimSpace(term) == "" })
}

func (e *era) listed(v sim.View, text string) *Finding {
	if slip, found := anachronism.Find(text, e.yearOf(v), terms(e.allowed.Text(v))...); found {
		return &Finding{Blocklist, fmt.Sprintf("%s (%s) came about %d", sim.Quote(slip.Words), slip.Kind, slip.Year), slip.Words}
	} else if words, found := anachronism.Says(text, terms(e.banned.Text(v))...); found {
		return &Finding{Blocklist, sim.Quote(words) + " is in " + bannedKey, words}
	}
	return nil
}

func (e *era) Anachronistic(v sim.View, text string) bool { return e.listed(v, text) != nil }

func (e *era) Check(th sim.Thinker, text string) (*Finding, error) {
	if found := e.listed(th.View(), text); found != nil || strings.TrimSpace(text) == "" {
		return found, nil
	}
	if found, _, err := e.judge(th, text); found != nil || err != nil {
		return found, err
	}
	vectors, err := th.Embed(text)
	if err != nil {
		return nil, err
	}
	return e.nearest(th.View(), e.corpusOf(th.View()), vectors[0]), nil
}

func (e *era) vet(th sim.Thinker, r sim.Reply) (vetting sim.Vetting, err error) {
	v := th.View()
	if r.Agent != sim.Nobody && v.Offstage(r.Agent) {
		return vetting, nil
	}
	// Single words are mostly choices from a list, and say too little to judge.
	prose := slices.DeleteFunc(slices.Clone(r.Texts), func(text string) bool { return strings.Count(strings.TrimSpace(text), " ") < 2 })
	found, examined := e.listed(v, strings.Join(r.Texts, "\n")), untested
	if found == nil && len(prose) > 0 {
		if found, examined, err = e.judge(th, strings.Join(prose, " / ")); err != nil {
			return vetting, err
		}
	}
	vetting.Keep = func(tx *sim.Tx) {
		e.replies.Add(tx, e.rowOf(tx, r.Model), 1)
		if e.grade(tx, examined); found == nil {
			e.await(tx, r, prose)
		} else {
			e.slip(tx, r.Agent, r.Model, strings.Join(prose, " / "), found)
		}
	}
	if found != nil {
		vetting.Objection = "it is out of its time: " + found.Reason
		vetting.Advice = fmt.Sprintf("Remember that it is %d. Use only the plain words, things and knowledge that an ordinary person has in %[1]d.", e.yearOf(v))
	}
	return vetting, nil
}
