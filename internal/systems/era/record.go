package era

import (
	"cmp"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// mostKept is how many of the latest slips stay at hand, of those discarded and of
// those queued. The log has them all.
const mostKept = 100

// slips are the columns of the log, and of the latest.
type slips struct {
	sim.Table[sim.Row]
	agent        sim.Column[sim.Row, sim.Agent]
	model, layer sim.Labels[sim.Row]
	text, reason sim.Text[sim.Row]
}

func newSlips(t sim.Table[sim.Row]) slips {
	return slips{
		t, sim.Number[sim.Agent](t, unhashed("agent")), sim.NewLabels(t, unhashed("model")), sim.NewLabels(t, unhashed("layer")),
		sim.NewText(t, unhashed("text")), sim.NewText(t, unhashed("reason")),
	}
}

func (s slips) set(tx *sim.Tx, row sim.Row, slip Slip) {
	s.agent.Set(tx, row, slip.Agent)
	s.model.Set(tx, row, slip.Model)
	s.layer.Set(tx, row, slip.Layer)
	s.text.Set(tx, row, slip.Text)
	s.reason.Set(tx, row, slip.Reason)
}

// A ring keeps the latest slips, numbered from 1.
type ring struct {
	slips
	id, tick sim.Column[sim.Row, int32]
	ruling   sim.Labels[sim.Row]
}

func newRing(s *sim.Schema, name string) ring {
	t := sim.Internal(sim.NewTable[sim.Row](s, name))
	return ring{newSlips(t), sim.Number[int32](t, unhashed("number")), sim.Number[int32](t, unhashed("at")), sim.NewLabels(t, unhashed("ruling"))}
}

func (r ring) push(tx *sim.Tx, slip Slip) {
	var last int32
	for row := range r.Len(tx.View) {
		last = max(last, r.id.Get(tx.View, row))
	}
	row := sim.Row(last % mostKept)
	if row == r.Len(tx.View) {
		r.Add(tx)
	}
	r.set(tx, row, slip)
	r.id.Set(tx, row, last+1)
	r.tick.Set(tx, row, int32(tx.Tick()))
	r.ruling.Set(tx, row, "")
}

func (r ring) find(v sim.View, id int) (sim.Row, bool) {
	row := sim.Row((id - 1) % mostKept)
	return row, id > 0 && row < r.Len(v) && int(r.id.Get(v, row)) == id
}

func (r ring) list(v sim.View) []Slip {
	all := []Slip{}
	for row := range r.Len(v) {
		s := Slip{
			ID: int(r.id.Get(v, row)), Tick: int(r.tick.Get(v, row)), Agent: r.agent.Get(v, row), Model: r.model.Get(v, row),
			Layer: r.layer.Get(v, row), Text: r.text.Get(v, row), Reason: r.reason.Get(v, row), Ruling: r.ruling.Get(v, row),
		}
		if s.Agent != sim.Nobody {
			s.Name = v.Name(s.Agent)
		}
		all = append(all, s)
	}
	slices.SortFunc(all, func(a, b Slip) int { return b.ID - a.ID })
	return all
}

type record struct {
	log              slips
	discarded, queue ring

	tally   sim.Table[sim.Row] // a row for each model
	model   sim.Text[sim.Row]
	replies sim.Column[sim.Row, int32]
	caught  [len(layers)]sim.Column[sim.Row, int32]
}

type review struct {
	ID     int    `json:"id" min:"1" doc:"its number in the era filter's queue"`
	Ruling string `json:"ruling" enum:"fine,anachronism"`
	Term   string `json:"term,omitempty" max:"60" doc:"words of it to add to the blocklist"`
}

func (e *era) declareRecord(s *sim.Schema) {
	e.log, e.discarded, e.queue = newSlips(sim.NewLog(s, "slips")), newRing(s, "era_discarded"), newRing(s, "era_queue")
	e.tally = sim.Internal(sim.NewTable[sim.Row](s, "era_tally"))
	e.model, e.replies = sim.NewText(e.tally, unhashed("model")), sim.Number[int32](e.tally, unhashed("replies"))
	for i, layer := range layers {
		e.caught[i] = sim.Number[int32](e.tally, unhashed(layer))
	}
	sim.Declare(s, sim.Action[review]{
		Name: "review_slip", Doc: "rule on a reply that the era filter queued", Roles: []sim.Role{sim.Operator},
		Check: func(v sim.View, _ sim.Agent, r review) error {
			if _, queued := e.queue.find(v, r.ID); !queued {
				return sim.Refuse("the queue has no number %d", r.ID)
			} else if r.Term != "" && r.Ruling == "fine" {
				return sim.Refuse("only an anachronism has a term to ban")
			}
			return nil
		},
		Apply: func(tx *sim.Tx, _ sim.Agent, r review) {
			row, _ := e.queue.find(tx.View, r.ID)
			e.queue.ruling.Set(tx, row, r.Ruling)
			if err := tx.Set(bannedKey, strings.Join(terms(e.banned.Text(tx.View)+","+r.Term), ",")); err != nil {
				tx.Record(sim.Event{Kind: sim.ActionRefused, Agent: sim.Nobody, Action: "review_slip", Text: err.Error()})
			}
		},
	})
}

func (r *record) rowOf(tx *sim.Tx, model string) sim.Row {
	for row := range r.tally.Len(tx.View) {
		if r.model.Get(tx.View, row) == model {
			return row
		}
	}
	row := r.tally.Add(tx)
	r.model.Set(tx, row, model)
	return row
}

func (r *record) slip(tx *sim.Tx, a sim.Agent, model, text string, f *Finding) {
	const mostBytes = 600
	slip := Slip{Agent: a, Model: model, Layer: f.Layer, Text: sim.Clip(cmp.Or(text, f.Words), mostBytes), Reason: f.Reason}
	r.caught[slices.Index(layers[:], f.Layer)].Add(tx, r.rowOf(tx, model), 1)
	if r.log.set(tx, r.log.Add(tx), slip); f.Rejects() {
		r.discarded.push(tx, slip)
	} else {
		r.queue.push(tx, slip)
	}
}

// Report is the filter's work so far.
type Report struct {
	Year             int
	Judge            string // off, on, or its grade
	Models           []Tally
	Discarded, Queue []Slip // the latest first
}

// Tally counts one model's replies, and what each layer caught.
type Tally struct {
	Model                               string
	Replies, Blocklist, Judge, Nearness int
}

// Slip is a reply that a layer caught.
type Slip struct {
	ID, Tick                                 int
	Agent                                    sim.Agent
	Name, Model, Layer, Text, Reason, Ruling string
}

func (e *era) Report(v sim.View) Report {
	r := Report{Year: e.yearOf(v), Judge: e.when.Text(v), Discarded: e.discarded.list(v), Queue: e.queue.list(v)}
	if r.Judge == "auto" {
		r.Judge = grades[e.result.Get(v, 0)]
	}
	for row := range e.tally.Len(v) {
		caught := func(layer int) int { return int(e.caught[layer].Get(v, row)) }
		r.Models = append(r.Models, Tally{e.model.Get(v, row), int(e.replies.Get(v, row)), caught(0), caught(1), caught(2)})
	}
	slices.SortFunc(r.Models, func(a, b Tally) int { return cmp.Compare(a.Model, b.Model) })
	return r
}
