package denizen

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/internal/systems/era"
	"github.com/denizen-sim/denizen/internal/world"
	"github.com/denizen-sim/denizen/sim"
)

// EraVerdict is what the era filter makes of a text.
type EraVerdict struct {
	Text    string `json:"text"`
	Verdict string `json:"verdict" enum:"accept,reject,review"`
	Layer   string `json:"layer,omitempty" enum:"blocklist,judge,nearness"`
	Reason  string `json:"reason,omitempty"`
}

// EraChecker puts texts through the era filter, outside any run.
type EraChecker struct {
	filter  era.Filter
	engine  *engine.Engine
	state   *sim.State
	session *outside.Session
}

// EraChecker checks texts as if said on the last day of a year. A model, if the
// options name one, is the judge. The embedder is lexical unless one is named.
func (w *Workspace) EraChecker(ctx context.Context, year int, embedderName string, o Options) (c *EraChecker, err error) {
	if year < 1800 || year > 9999 {
		return nil, badInputf("give a year from 1800 on, such as 1976")
	}
	if o, err = w.merge(Options{}, o); err != nil {
		return nil, err
	}
	lastDay := time.Date(year, time.December, 31, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	design := world.Design{Name: "era", Start: lastDay, Tick: "1 day", Systems: []string{"era"}, Roles: []sim.RoleInfo{{Name: "person"}}}
	c, from := &EraChecker{}, origin{World: design, Embedder: cmp.Or(embedderName, embedder.Lexical), CustomSystems: -1}
	if c.engine, err = w.engine(from); err != nil {
		return nil, err
	}
	if c.session, err = w.session(ctx, o, from, false); err != nil {
		return nil, err
	} else if _, _, err = c.session.Embedder(); err != nil {
		return nil, badInput(err)
	}
	c.session.SetTick(noTick)
	c.filter, _ = sim.Service[era.Filter](c.engine.Rules)
	c.state = c.engine.Rules.NewState(1)
	keep, err := c.filter.Learn(c.thinker(ctx))
	if err == nil {
		c.state.Update(func(tx *sim.Tx) {
			keep(tx)
			err = cmp.Or(tx.Set(era.JudgeKey, "on"), tx.Set(c.engine.Rules.UseModels.Key, strconv.FormatBool(len(o.Tiers) > 0)))
		})
	}
	return c, err
}

func (c *EraChecker) thinker(ctx context.Context) *mind.Thinker {
	return c.engine.Minds.Thinker(ctx, c.state.View(), outside.Oracle{Session: c.session}, "era")
}

// Check gives the verdict of the first layer that has one.
func (c *EraChecker) Check(ctx context.Context, text string) (EraVerdict, error) {
	switch found, err := c.filter.Check(c.thinker(ctx), text); {
	case found == nil:
		return EraVerdict{Text: text, Verdict: "accept"}, err
	case found.Rejects():
		return EraVerdict{text, "reject", found.Layer, found.Reason}, err
	default:
		return EraVerdict{text, "review", found.Layer, found.Reason}, err
	}
}

// EraReport is what a run's era filter has caught.
type EraReport struct {
	Tick      int        `json:"tick"`
	Year      int        `json:"year"`
	Judge     string     `json:"judge" enum:"on,off,untested,passed,failed" doc:"a judge that failed its test is asked no more"`
	Models    []EraTally `json:"models"`
	Discarded []EraSlip  `json:"discarded" doc:"the latest hundred, newest first"`
	Queue     []EraSlip  `json:"queue" doc:"the latest hundred to review, newest first"`
}

// EraTally counts one model's replies, and what each layer caught.
type EraTally struct {
	Model     string `json:"model"`
	Replies   int    `json:"replies"`
	Blocklist int    `json:"blocklist"`
	Judge     int    `json:"judge"`
	Nearness  int    `json:"nearness"`
}

// EraSlip is a reply that a layer caught.
type EraSlip struct {
	ID     int       `json:"id"`
	Tick   int       `json:"tick"`
	Agent  sim.Agent `json:"agent"`
	Name   string    `json:"name"`
	Model  string    `json:"model"`
	Layer  string    `json:"layer" enum:"blocklist,judge,nearness"`
	Text   string    `json:"text"`
	Reason string    `json:"reason"`
	Ruling string    `json:"ruling,omitempty" enum:"fine,anachronism" doc:"the operator's, by review_slip"`
}

// Slips reports on the era filter up to a tick, or Latest.
func (r *Run) Slips(ctx context.Context, tick int) (EraReport, error) {
	_, v, err := r.opened(ctx, tick)
	if err != nil {
		return EraReport{}, err
	}
	filter, ok := sim.Service[era.Filter](v.Rules())
	if !ok {
		return EraReport{}, badInputf("the world of %s has no era filter; add era to its systems", r.Name())
	}
	found := filter.Report(v)
	report := EraReport{v.Tick(), found.Year, found.Judge, []EraTally{}, []EraSlip{}, []EraSlip{}}
	for _, tally := range found.Models {
		report.Models = append(report.Models, EraTally(tally))
	}
	for _, slip := range found.Discarded {
		report.Discarded = append(report.Discarded, EraSlip(slip))
	}
	for _, slip := range found.Queue {
		report.Queue = append(report.Queue, EraSlip(slip))
	}
	return report, nil
}
